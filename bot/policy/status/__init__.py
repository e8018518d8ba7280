"""The maintainers' view of a repository: who waits, what keeps failing, and which fixes work."""
