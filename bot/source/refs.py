"""Find the tag or commit in a report about an installer whose pack does not say how its versions are written."""

import re

_SUFFIX = r"-?(?:rc|alpha|beta)\.?\d{1,3}|-\d[\d.]{0,11}(?<!\.)(?!\d*-g)"
_TAG = rf"(?:[a-z][a-z-]{{0,40}}-)?v?\d{{1,4}}(?:\.\d{{1,4}}){{2,4}}(?:{_SUFFIX})?"
_COMMIT = r"(?=\d*[a-f])[0-9a-f]{7,40}"
_REF = rf"(?:(?P<tag>{_TAG})(?:-\d+-g(?P<above>[0-9a-f]{{7,40}}))?|(?P<commit>{_COMMIT}))(?![\w-]|\.\w)"
_CHECKOUT = r"git (?:checkout|describe)(?: -[\w-]+){0,3}|checked out|(?<!image )(?<!docker )(?<![\w-])tag(?= )"
_LINK = r"(?:[ \t:=@*`]|\([^()\n]{0,60}\)|\b(?:version|release|tag|commit|is|at|the)\b){1,12}+(?:\s|```){0,6}+"
_NOT_IN_USE = re.compile(r"\bwork(?:s|ed)\b|\bfine\b|\bfixed\b|\bupgrad", re.IGNORECASE)
_MAX_TEXT = 100_000


def named_refs(text: str, installer: str) -> tuple[str, ...]:
    """Return the commit and tag that follow the installer's name or a git command, if all such mentions agree."""
    text = text[:_MAX_TEXT]
    cue = rf"(?<![\w-]){re.escape(installer)}|{_CHECKOUT}" if installer else _CHECKOUT
    named = set()
    for found in re.finditer(rf"(?:{cue})(?:{_LINK}|\s{{1,6}}|-){_REF}", text, re.IGNORECASE | re.ASCII):
        line = text[: found.start()].rpartition("\n")[2] + text[found.start() :].partition("\n")[0]
        if not _NOT_IN_USE.search(line):
            named.add(_refs(found))
    return named.pop() if len(named) == 1 else ()


def whole_tag(text: str, version: str) -> str | None:
    """Return the tag as the report spells it, as one such as `v4.0.0rc3` is more than its three numbers."""
    tags = (found[0] for found in re.finditer(rf"(?<![\w.-]){_TAG}", text[:_MAX_TEXT], re.ASCII))
    return next((tag for tag in tags if re.match(rf"{re.escape(version)}(?!\d)", number_of(tag))), None)


def number_of(tag: str) -> str:
    """Drop whatever stands before a tag's first digit."""
    return re.sub(r"^\D+", "", tag)


def _refs(found: re.Match[str]) -> tuple[str, ...]:
    tag = found["tag"] and (f"v{found['tag']}" if found["tag"][0].isdigit() else found["tag"])
    return tuple(ref for ref in (found["above"] or found["commit"], tag) if ref)
