"""Turning the bytes of a user's file into text."""

import json


def decode(content: bytes) -> str:
    """Decode UTF-8, or the UTF-16 that PowerShell writes. Bytes that fit neither are replaced."""
    return content.decode(json.detect_encoding(content), errors="replace")
