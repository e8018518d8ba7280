"""Work out which facts a report's links, attachments and screenshots hold, from the words around them."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from bot.report.templates.sections import Section
from bot.report.templates.topics import FACTS, VERSION_FACTS
from bot.report.writing import Writing

_URL = re.compile(r"https?://[^\s<>()\"'\]]{1,500}")
# People upload their own files to these places.
_UPLOAD = re.compile(
    r"https?://(?:gist\.github(?:usercontent)?\.com/\w|[\w-]*\.?(?:user-images|cloud)\.githubusercontent\.com/"
    r"|private-user-images|[^/]+/user-attachments/|[^/]+/[^/]+/[^/]+/(?:files|assets)/\d"
    r"|[^/]*(?:paste|[a-z]bin\.|bpa\.st|ix\.io|sprunge|0x0\.st|imgur|ibb\.co|dropbox|drive\.google|1drv"
    r"|transfer\.sh)[^/]*/\w"
    r"|\S+\.(?:log|png|jpe?g|gif)$)"
)
_REFERENCE = re.compile(
    r"//docs\.|/docs?/|/documentation/|/(?:issues|pull|commit|wiki|solutions|questions)/|\.md\b|\.html\b"
)
_POINTER = re.compile(
    r"attach|gist|paste|screen ?shot|\blink|upload|anhang|adjunt|ci-joint|附件|вложени", re.IGNORECASE
)
_POINTS_AT = re.compile(r"(?:^|:|\]\(|\b(?:at|here|in))\s*$")
_MAX_LINKS = 20
_MAX_LEADING_WORDS = 8
_CONTENTS = {
    fact: re.compile(pattern, re.IGNORECASE)
    for fact, pattern in {
        "inventory": r"invent[aoá]|\bhosts?[ ._-](?:file|txt|ini|ya?ml)|[\[(]hosts"
        r"|hosts (?:\+|&|and)|^\W*hosts\W*$|hostvars"
        r"|\.ini\b|инвентар",
        "error_output": r"(?<![a-z])logs?(?![a-z])|output|error|erreur|fehler|fail|trace|-vv|journal|日志"
        r"|报错|错误|ошибк|\bлог",
        "ansible_version": r"ansible\W{1,4}version|\bversions\b|version (?:info|details)",
        "installer_version": r"git describe|rpm -q|\bversions\b|version (?:info|details)",
        "os": r"(?:os|redhat)-release|\bos (?:version|details|info)",
    }.items()
}


def linked_facts(writing: Writing) -> set[str]:
    """Return the facts that the report gives by a link. The link itself is not opened here."""
    text = writing.text
    if "://" not in text:
        return set()
    facts = set(_answered_by_link(writing.sections))
    uploads = []
    previous = ""
    for line in filter(str.strip, text.split("\n")):
        if "://" not in line:
            previous = line
            continue
        words = _URL.sub("", line)[:500]
        for url, lead in islice(_links(line), _MAX_LINKS):
            if _UPLOAD.match(url):
                uploads.append(_held(f"{words} {url.rpartition('/')[2]}") or _held(previous[-200:]))
            elif not _REFERENCE.search(url) and _POINTS_AT.search(lead):
                facts |= _held(lead[-60:] if lead.strip() else previous[-60:])
        previous = ""
    if uploads:
        sentences = re.split(r"\n|\. ", _URL.sub("", text))
        facts = facts.union(*uploads, *(_held(sentence) for sentence in sentences if _POINTER.search(sentence)))
    # What is uploaded with no word about it is nearly always the failure.
    return facts | {"error_output"} if len(uploads) > max(len(facts), sum(map(bool, uploads))) else facts


def _links(line: str) -> Iterator[tuple[str, str]]:
    """Yield each URL in the line, with the text that comes before it."""
    for match in _URL.finditer(line):
        yield match[0].rstrip(".,"), line[max(0, match.start() - 100) : match.start()]


def _held(words: str) -> set[str]:
    """Return the facts that these words say a link holds."""
    return {fact for fact, pattern in _CONTENTS.items() if pattern.search(words)}


def _answered_by_link(sections: Sequence[Section]) -> Iterator[str]:
    """Yield the fact of each section that opens with a link, unless the link is said to hold something else."""
    for section in sections:
        opening = "\n".join(section.lines[:2])[:1000]
        if not (url := _URL.search(opening)):
            continue
        said = _held(opening)
        uploaded = _UPLOAD.match(url[0])
        if section.topic == "versions" and uploaded and not said:
            yield from VERSION_FACTS
        elif section.topic in FACTS and (not said or section.topic in said):
            # Any other link must stand nearly alone, under a heading that asks for something long.
            alone = not _REFERENCE.search(url[0]) and len(opening[: url.start()].split()) <= _MAX_LEADING_WORDS
            if uploaded or (alone and section.topic in ("inventory", "error_output")):
                yield section.topic
