"""Read the commit of the installer that the reporter has checked out."""

import re
from collections.abc import Sequence
from itertools import islice

from bot.report.templates.sections import Section

# A hash is seven or more hex digits that stand alone, and are neither a date nor another program's build number.
_HASH = re.compile(
    r"\b(?=[0-9a-f]{7})(?<![./@=+-])(?<!build )(?!20[12]\d{5}\b|[a-f]+\b)[0-9a-f]{7,40}(?![\w/-]|\.\w)"
    r"(?!\) last updated)"  # Run from a clone, `ansible --version` prints Ansible's own commit.
)
_LINKED_HASH = re.compile(r"(?:commit|tree|master|main)[/=-](?!20[12]\d{5}\b)([0-9a-f]{7,40})|@([0-9a-f]{7,40})\b")
# Elsewhere this would be a word, or a number that only starts like a date.
_ALONE = re.compile(r"\W*(?!20[12]\d(?:0[1-9]|1[0-2])[0-3]\d\b)([0-9a-f]{7,12})\W*")
_OWN = re.compile(
    r"\b(?:commit|rev-parse|head|revision|sha|tip|version found|checked out|checkout|master|branch)\b[^.,]{0,20}$"
)
_ANOTHER = re.compile(
    r"\b(?:introduced|caused|broken?|since|after|before|fixed|revert\w*|by|in commit|(?<!at )git commit)\b"
)
_OWN_LINK = re.compile(
    r"\b(?:(?:newest|latest|current) master,?|[Dd]eploying [\w ]{0,30}from) https://\S{1,100}/(?:commit|tree)/([0-9a-f]{7,40})\b"
)
_PULLED = re.compile(r"\bUpdating [0-9a-f]{7,40}\.\.([0-9a-f]{7,40})\b")  # as `git pull` prints it
_OWN_AFTER = re.compile(r" refs/heads/| \((?:HEAD|master|main)\b")
_ANOTHER_AFTER = re.compile(
    r"`? (?:has |that |which )?(?:introduc|remov|add|put|renam|mov|chang|caus|br(?:oke|eaks)|fix)"
)
_NAME_END = re.compile(r"(?: (?:at|is at|version|ver))?[\s:@`(*]*\Z")
_MAX_HASHES = 200
_CONTAINER_ID = 12  # hex digits


def answered_commit(sections: Sequence[Section]) -> str | None:
    """Return the hash under a heading that asks for the installer's version, where any hash counts."""
    for section in sections:
        if section.topic == "installer_version":
            answer = "\n".join(section.lines[:3])[:300]
            if found := _HASH.search(answer) or _LINKED_HASH.search(answer) or _ALONE.fullmatch(answer):
                return found[found.lastindex or 0]
    return None


def mentioned_commit(prose: str, replies: str, installer_names: Sequence[str]) -> str | None:
    """Return a hash that follows words such as "commit" or the installer's name, opens a reply's line or is listed."""
    names = tuple(name.lower() for name in installer_names)
    for found in islice(_HASH.finditer(prose), _MAX_HASHES):
        lead = prose[max(0, found.start() - 60) : found.start()].lower()
        before = lead.rpartition("\n")[2]
        if _ANOTHER_AFTER.match(prose, found.end()):
            continue
        named = _OWN.search(before) or _OWN_AFTER.match(prose, found.end())
        opens_line = not before.strip("` ") and found[0] in replies
        listed = before in ("- ", "* ") and prose.startswith("\n", found.end()) and len(found[0]) < _CONTAINER_ID
        # Only here is a run of digits surely a hash.
        surely = found[0] in replies.split("\n") or _NAME_END.sub("", lead).endswith(names)
        probably = (named or opens_line or listed) and not found[0].isdigit()
        if (surely or probably) and not _ANOTHER.search(before[-40:]):
            return found[0]
    linked = _OWN_LINK.search(prose) or _PULLED.search(prose)
    return linked[1] if linked else None
