"""This package reads a repository's issue templates, and checks how completely a report fills them in."""
