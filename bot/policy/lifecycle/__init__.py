"""Whose turn it is on an issue, and what happens when nobody replies."""
