"""Rewrite Ansible's output into its usual form after a cow, another program or the reporter's typing has changed it."""

import re

from bot.report.output.results import unescape

_BUBBLE = re.compile(r"\n *+(?:< (.{1,500}) >|/ (.{1,200}) \\((?: *+\n *+\| .{1,200} \|){0,9}) *+\n *+\\ (.{1,200}) /)")
_COW_HEADER = re.compile(r"(TASK:?|RUNNING HANDLER|NOTIFIED:|PLAY(?! RECAP)) (?:\[(.*)\]|(.*))")
# AWX copies each line's number as a line of its own.
_NUMBERED_RESULT = re.compile(r"\n\d{1,6}+\n(?:fatal|failed): \[")
_LINE_NUMBER = re.compile(r"\n\d{1,6}+(?=\n)")
_ESCAPED_MARKER = re.compile(r"(?<=[K:] )\\\[([^\n\\]{1,500}+)\\\]")
# The first letters of a header are often missed when it is selected. Its stars still show what it is.
_DAMAGED_HEADER = re.compile(
    r"\n *+(?:(?:Task|task|ASK|SK|K|HANDLER|) ?\[([^\n]{1,500})\]|TASK (\w[^\n*\[]{1,500}+))(?= ?\*\*\*)"
)
# Ansible 1 gives the gathering of facts a header of its own.
_OLD_GATHERING = re.compile(r"\n *+GATHERING FACTS(?= ?\*\*\*)")
# Markdown takes a line above dashes for a heading, and a copy of the page keeps that.
_FIELD_AS_HEADING = re.compile(r"\n#{1,2} (?=(?:msg|stderr|stdout): |(?:fatal|failed): \[|TASK:? \[)")
_TYPED_RESULT = re.compile(
    r"\n *+(?:[Ff]atal:? (\w[\w.-]{0,200}+):? (?:FAILED|UNREACHABLE)!?|(\w[\w.-]{0,200}+) (?:\| )?FAILED(?= [=>]>))"
)
_FENCED_RESULT = re.compile(r"=>\s{1,6}+```\w*+\s++(?=\{)")
_QUOTED_RESULT = re.compile(r"""(?:\\n|")(?:fatal|failed): \[""")
_QUOTED_ERROR = re.compile(r"""(?:\\n|")(?:ERROR!|\[ERROR\]:) """)
_PLAIN_JSON = re.compile(r'FAILED! => \{"\w')
_STRING_BOUNDARY = re.compile(r'(?<!\\)"(?:,\s{0,80}+"|,? *+$)|^ *+"|\["', re.MULTILINE)


def in_usual_form(text: str) -> str:
    """Return the text with its headers and results spelt as Ansible's default callback prints them."""
    text = f"\n{text}".replace("=\\u003e", "=>")
    if " ___" in text or "^__^" in text:
        text = _BUBBLE.sub(_out_of_bubble, text)
    if _NUMBERED_RESULT.search(text):
        text = _LINE_NUMBER.sub("", text)
    if " \\[" in text:
        text = _ESCAPED_MARKER.sub(r"[\1]", text)
    text = _FIELD_AS_HEADING.sub("\n", text)
    text = _OLD_GATHERING.sub("\nTASK [GATHERING FACTS]", text)
    text = _DAMAGED_HEADER.sub(lambda found: f"\nTASK [{found[1] or found[2].rstrip()}]", text)
    if "FAILED" in text or "UNREACHABLE" in text:
        text = _FENCED_RESULT.sub("=> ", _TYPED_RESULT.sub(_as_printed, text))
    return text[1:]


def quoted_log(text: str, *, errors_too: bool) -> str | None:
    """Return a failed run that another program printed as a string or a list of strings, or None if there is none."""
    if not (_QUOTED_RESULT.search(text) or (errors_too and _QUOTED_ERROR.search(text))):
        return None
    if not _PLAIN_JSON.search(text):  # if there is any, the double quotes are the log's own
        text = _STRING_BOUNDARY.sub("\n", text)
    return unescape(text)


def _out_of_bubble(bubble: re.Match[str]) -> str:
    lines = [bubble[1] or bubble[2], *(bubble[3] or "").split("\n"), bubble[4] or ""]
    said = " ".join(filter(None, (line.strip(" |") for line in lines)))
    if header := _COW_HEADER.fullmatch(said):
        return f"\n{header[1]} [{header[2] or header[3] or ''}] ***"
    return bubble[0]


def _as_printed(result: re.Match[str]) -> str:
    return f"\nfatal: [{result[1] or result[2]}]: {'UNREACHABLE' if 'UNREACHABLE' in result[0] else 'FAILED'}!"
