"""Drafting a knowledge pack from the answers in a repository's past issues."""
