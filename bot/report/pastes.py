"""Find the stretches of a post that are Ansible's output, so that a whole run can be left out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_START = re.compile(
    r"(?:TASK:?|PLAY|RUNNING HANDLER) \[|PLAY RECAP|(?:fatal|failed): \[|FAILED - RETRYING|Failure summary:|ERROR! "
    r"|\[ERROR\]: |\b\d+\. Hosts: |\b(?:Play|Task):  "
)
_NEXT_RUN = re.compile(r"(?:TASK:?|PLAY) \[")
_GOES_ON = re.compile(
    r"\s|[\"{}\[\]<^]|(?:ok|changed|skipping|included): |[A-Z][A-Z_ ]{2,}+(?::|\*|$)|\S+ +: ok=|\.\.\."
    r"|The (?:error|offending|full traceback) |Origin: |- name:|to retry"
)
_FIELD = re.compile(r"[A-Z_]{3,}:|The offending line.*")  # its value follows after a blank line
_SENTENCE = re.compile(r"(?:[A-Za-z',]{1,20} ){3}")
_GROUP = re.compile(r"\s*\[[\w:-]+\]\s*")
_QUOTE_MARKS = re.compile(r"^ {0,3}(?:> ?)+")


class Paste(NamedTuple):
    """A paste is the output of one run, or a part of it, given as offsets into the post."""

    start: int
    end: int


def find_pastes(post: str) -> Iterator[Paste]:
    """Yield each paste in order. One ends with its code block, at an inventory, or where the reporter writes again."""
    start: int | None = None
    position, fenced, recapped, after_blank, previous = 0, False, False, False, ""
    for whole_line in post.split("\n"):
        line = _QUOTE_MARKS.sub("", whole_line)
        fence, marker = line.count("```") == 1, _START.search(whole_line)
        if start is not None and line.strip():
            resumes = not (fenced or marker) and _reporter_resumes(line, previous, after_blank=after_blank)
            if (fence and not marker) or resumes or _GROUP.fullmatch(line) or (recapped and _NEXT_RUN.search(line)):
                yield Paste(start, position)
                start = None
        if marker and start is None:
            in_a_sentence = not fenced and _SENTENCE.match(line)
            start, recapped = position + (marker.start() if in_a_sentence else 0), False
        recapped = recapped or "PLAY RECAP" in line
        fenced ^= fence
        after_blank, previous = not line.strip(), line.strip() or previous
        position += len(whole_line) + 1
    if start is not None:
        yield Paste(start, len(post))


def without_pastes(post: str, pastes: list[Paste]) -> str:
    """Return the post with a line break in place of each of these pastes, which must be in order."""
    starts = [0, *(paste.end for paste in pastes)]
    ends = [*(paste.start for paste in pastes), len(post)]
    return "\n".join(post[start:end] for start, end in zip(starts, ends, strict=True))


def _reporter_resumes(line: str, previous: str, *, after_blank: bool) -> bool:
    """Say whether a line outside a code block is the reporter's, and no longer Ansible's."""
    if _GOES_ON.match(line) or _FIELD.fullmatch(previous):
        return False
    return after_blank or (previous.endswith(("}", "`")) and bool(_SENTENCE.match(line)))
