"""Deciding what to write on an issue, from a snapshot of it, the repository's settings and the time."""
