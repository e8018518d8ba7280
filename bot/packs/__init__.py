"""This package defines knowledge packs and their conditions, and builds them from the text of their files."""
