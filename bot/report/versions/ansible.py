"""Read the version of Ansible."""

import re
from collections.abc import Sequence

from bot.report.versions.mentions import Mention, is_among
from bot.report.vocabulary import Vocabulary

_CORE_SERIES = re.compile(r"1\.9|2\.\d\d?")
_EARLY_SERIES = re.compile(r"1\.[0-8]")
_PACKAGE_VERSION = re.compile(r"(?:[3-9]|1\d)\.\d\d?(?:\.\d)?")
_PRINTED = re.compile(r"(?:^\W*|--version\W+)ansible(?:-playbook)? (?:\[core )?$")
_CORE_NAMED = re.compile(r"\b(?:core|base)\W{1,20}$")
_NUMBER = r"(2\.\d\d?(?:\.\d{1,2}){0,2})"
_IN_LOG = (
    re.compile(rf'"full": "{_NUMBER}",\s+"major"'),
    re.compile(rf"Current Ansible version \({_NUMBER}\)"),
    re.compile(rf"ansible-playbook (?:\[core )?{_NUMBER}"),
    re.compile(r"/Cellar/ansible/((?:1\.9|2\.\d\d?)(?:\.\d{1,2}){1,2})"),
    re.compile(
        rf"Ansible (?:version:? |must be between [\d.]+ and [\d.]+ exclusive - you have ){_NUMBER}(?! or|\.?\d)"
    ),
)


def read_ansible(
    mentions: Sequence[Mention], answers: Sequence[Mention], text: str, vocabulary: Vocabulary
) -> str | None:
    """Choose Ansible's version among those that the report names.

    ansible-core's number is preferred to the pip package's, and a command's output to the reporter's words.
    """
    # After a slash, the number is a folder of the documentation. In `ansible-playbook-2.7` it is Python's.
    named = [m for m in mentions if m.owner == "ansible" and not m.worked and not m.before.endswith(("/", "playbook-"))]
    stated = [*(answer for answer in answers if answer.owner == "ansible"), *named]
    if core := [m for m in stated if _CORE_SERIES.fullmatch(m.series)]:
        return max(core, key=_rank).number
    for pattern in _IN_LOG:
        if logged := pattern.search(text):
            return logged[1]
    # The first releases are numbered like some products, so only the command's own output settles it.
    early = [m for m in stated if _EARLY_SERIES.fullmatch(m.series)]
    if early := [m for m in early if _is_printed(m) or not is_among(vocabulary.releases, m.series)]:
        return max(early, key=_rank).number
    packages = (m for m in stated if _PACKAGE_VERSION.fullmatch(m.number))
    return next((m.number for m in packages if not is_among(vocabulary.releases, m.series)), None)


def _rank(mention: Mention) -> tuple[bool, ...]:
    """Rank a mention by how likely it is to be the version that was run."""
    core = bool(_CORE_NAMED.search(mention.before)) and mention.exact
    return core, _is_printed(mention), not mention.past, mention.exact, mention.in_use


def _is_printed(mention: Mention) -> bool:
    return bool(_PRINTED.search(mention.before)) and mention.exact and not mention.after.strip("]` ")
