"""Follow a reporter's replies to the failure that they have now, and let newer facts replace older ones."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.report.inventory import read_inventory
from bot.report.model import Failure, Inventory, Variables, Versions
from bot.report.output import read_failures
from bot.report.particulars import without_particulars
from bot.report.pastes import Paste, find_pastes, without_pastes
from bot.report.text import clean
from bot.report.vocabulary import Vocabulary

_MAX_PASTES = 20  # in one reply
_PLAYBOOK_ERROR = re.compile(r"fatal: \[|failed: \[|ERROR! |\[ERROR\]: ")
_OTHER_COMMAND = re.compile(r"\bansible(?:-(?:inventory|galaxy|config|vault|doc) | [^\n]{0,100}-[ma] )")
_ATTRIBUTION = re.compile(r"\b(?:wrote|said|posted|reported|commented|mentioned)\b")
_LOOKS_BACK = re.compile(r"\b(?:earlier|before|previous|first|original|old|was)\b")
_CAME_BACK = re.compile(r"\b(?:again|back|now|still)\b")
_LOG_LINE = re.compile(
    r"^\W{0,4}(?:\d{4}-\d\d-\d\d[ T]\d\d:\d\d|[A-Z][a-z]{2} +\d+ \d\d:\d\d:\d\d|[IWEF]\d{4} \d\d:).*", re.MULTILINE
)
_CODE_BLOCK = re.compile(r"```.*?```", re.DOTALL)
_SHORTEST_ERROR = 12  # a shorter line of a message could be anyone's words


class Thread(NamedTuple):
    """These are the reporter's replies, without the failures that they only quote."""

    replies: list[str]
    current: int  # the reply that brought the latest new failure, counted from 1; 0 if none did


def follow_replies(body: str, replies: Sequence[str]) -> Thread:
    """Find the last reply that pastes a failure other than the one before it."""
    kept: list[str] = []
    current = 0
    seen = _first_failure(body) if replies else []  # the current failure comes last
    for reply in replies:
        if not seen:
            seen = _first_failure(reply)
            kept.append(reply)
            continue
        new, dropped = _judge(reply, seen)
        if new:
            seen.append(new)
            current = len(kept) + 1
        kept.append(without_pastes(reply, dropped))
    return Thread(kept, current)


def without_old_run(post: str, vocabulary: Vocabulary) -> str:
    """Keep only the sentences, inventory and command of a post about an earlier failure, without its error."""

    def unless_output(block: re.Match[str]) -> str:
        return block[0] if "ansible-playbook" in block[0] or read_inventory(block[0], vocabulary) else ""

    rest = _LOG_LINE.sub("", without_pastes(post, list(find_pastes(post))))
    rest = _CODE_BLOCK.sub(unless_output, rest)
    failures = [*read_failures(_output(post))[1], *read_failures(rest)[1]]
    for message in dict.fromkeys(line.strip() for f in failures for line in (f.message or "").split("\n")):
        if len(message) >= _SHORTEST_ERROR:
            rest = rest.replace(message, "")
    return rest


def newer_versions(old: Versions, new: Versions) -> Versions:
    """Return the new versions, with the old ones where the new say nothing, or the same in less detail."""
    restated = new.installer or new.installer_series not in (None, old.installer_series)
    return replace(
        new if restated else old,
        ansible=_newer(old.ansible, new.ansible),
        release=new.release or old.release,
        os=_newer(old.os, new.os),
    )


def newer_inventory(old: Inventory | None, new: Inventory | None) -> Inventory | None:
    """Return the new inventory if it is whole, and otherwise the old one with what the new one restates."""
    if not (old and new) or new.whole:
        return new or old
    restated = {name: value for variables in new.vars.values() for name, value in variables.items()}
    kept = {group: {name: restated.get(name, value) for name, value in old.vars[group].items()} for group in old.vars}
    if new.all_groups:
        return replace(new, vars=_merged(kept, new.vars))
    merged = replace(old, vars=_merged(kept, new.vars), host_vars=_merged(old.host_vars, new.host_vars))
    if not (groups := {group: hosts for group, hosts in new.groups.items() if hosts}):
        return merged
    # Groups that contain the restated ones may be out of date, so nothing can be called absent any more.
    return replace(merged, groups=old.groups | groups, whole=False, all_groups=False)


def _judge(reply: str, seen: Sequence[Failure]) -> tuple[Failure | None, list[Paste]]:
    """Return the reply's new failure, if it has one, and the pastes that tell of some other run."""
    new: Failure | None = None
    others, repeats = [], []
    for paste in list(find_pastes(reply))[:_MAX_PASTES]:
        before, text = reply[: paste.start], reply[paste.start : paste.end]
        if not (failures := _pasted_failures(text)):
            continue
        lead = _introduction(before)
        no_playbook = not failures[0].hosts and _OTHER_COMMAND.search(before[-200:])
        if any(_is_same(failure, seen[-1]) for failure in failures):
            repeats.append(paste)
        elif no_playbook or _is_someone_elses(text, lead) or _is_recalled(failures[0], lead, seen):
            others.append(paste)
        else:
            new = new or failures[0]
    return new, sorted(others + repeats if new else others)


def _first_failure(post: str) -> list[Failure]:
    """Return the failure that a post pastes, if any. Only a damaged paste is read with the words around it."""
    return (_pasted_failures(_output(post)) or _pasted_failures(post))[:1]


def _output(post: str) -> str:
    """Return the post's pastes without the reporter's words between them."""
    return "\n".join(post[start:end] for start, end in find_pastes(post))


def _pasted_failures(text: str) -> list[Failure]:
    """Return the failures that a playbook printed, led by the one that stopped it. A retold one does not count."""
    text = clean(text)
    stopper, failures = read_failures(text)
    if not (stopper and stopper.outcome in ("fatal", "retrying")):
        return []
    printed = (stopper.task and stopper.hosts) or (stopper.message and _PLAYBOOK_ERROR.search(text))
    return [stopper, *(f for f in failures if f.outcome in ("fatal", "retrying"))] if printed else []


def _is_same(one: Failure, other: Failure) -> bool:
    """Say whether two failures are one, allowing for other hosts and times, and for a shortened paste."""
    named = one.task and other.task and "{{" not in one.task + other.task
    if named and _gist(one.task or "", one) != _gist(other.task or "", other):
        return False
    if not (one.message and other.message):
        return bool(one.task and other.task)
    shorter, longer = sorted((one, other), key=lambda failure: len(failure.message or ""))
    whole = _gist(longer.message or "", longer)
    return all(_gist(line, shorter) in whole for line in (shorter.message or "").split("\n"))


def _gist(text: str, failure: Failure) -> str:
    """Reduce text to what stays the same from one run to the next."""
    return "".join(without_particulars(text, failure.hosts).split()).strip(".…")


def _introduction(before: str) -> str:
    """Return the reporter's last line before a paste, in lower case."""
    lines = (line.strip() for line in reversed(before[-2000:].split("\n")))
    return next((line.lower() for line in lines if line and not line.startswith((">", "```"))), "")


def _is_someone_elses(paste: str, introduction: str) -> bool:
    """Say whether a paste is a quotation. People also paste their own output as one, but then they introduce it."""
    introduced = introduction.endswith(":") or re.search(r"\b(?:now|new|next|another|different)\b", introduction)
    return paste.lstrip().startswith(">") and (not introduced or bool(_ATTRIBUTION.search(introduction)))


def _is_recalled(failure: Failure, introduction: str, seen: Sequence[Failure]) -> bool:
    """Say whether an earlier failure is pasted for comparison, and not because it has come back."""
    looks_back = _LOOKS_BACK.search(introduction) and not _CAME_BACK.search(introduction)
    return bool(looks_back) and any(_is_same(failure, earlier) for earlier in seen)


def _newer(old: str | None, new: str | None) -> str | None:
    return old if not new or (old or "").startswith((f"{new}.", f"{new} ")) else new


def _merged(old: dict[str, Variables], new: dict[str, Variables]) -> dict[str, Variables]:
    return {owner: old.get(owner, {}) | new.get(owner, {}) for owner in old | new}
