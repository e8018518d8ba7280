"""A repository's issue templates, and how completely a report fills them in."""
