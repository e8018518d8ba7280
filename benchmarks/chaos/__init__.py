"""Runs the real service under injected faults, and checks what it left on the fake GitHub."""
