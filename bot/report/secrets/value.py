"""Describe a secret's value where it stands in a text, and the quotes that may be around it."""

from typing import NamedTuple

# The three groups hold a string inside a JSON string, one in double quotes and one in single quotes.
# A single quote inside single quotes is doubled in YAML, escaped in Python and written in two ways for a shell.
QUOTED = (
    r"""\\"((?:[^\\\n]|\\\\\\.|\\[^"\n]){0,4000}+)\\"|"((?:[^"\\\n]|\\.){0,20000}+)"|"""
    r"""'((?:[^'\\\n]|'"'"'|'\\''|''|\\\\|\\'(?![\s,\]}]|$|"'"'|'\w)|\\){0,4000}+)'"""
)


class Value(NamedTuple):
    """This is a secret's value and its place in the text."""

    start: int
    end: int
    text: str
    kind: str
    name: str | None = None  # the key or option right before it
    reported: bool = True  # if not, it is only masked
    echoed: bool = False  # Ansible printed it, in a command or a result
