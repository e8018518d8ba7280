"""Reducing a failure to what two reports of it have in common, so that one can be looked up from the other."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from hashlib import sha256

from bot.report.innermost_error import innermost_error
from bot.report.model import Report
from bot.report.particulars import PLACEHOLDER, without_particulars

_WORD = re.compile(r"\w+")
# Tools and their releases word one error in several ways. The digest is of one wording.
_REWORDINGS = (
    (re.compile(r"'[\w.]+ object'|(?<=Error from server) \(\w+\)"), ""),
    (re.compile(r"(No [Pp]ackage) (?:matching )?(\S+) (?:found |is )?available(?:, installed or updated)?"), r"\1 \2"),
    (re.compile(r"(No [Pp]ackage \S+)-<n>"), r"\1 version"),  # the package may exist in another
    (re.compile(r": (?:command )?not found$", re.MULTILINE), ": No such file or directory"),
    (re.compile(r"\b([a-z]+)s(?= \S+ not found)"), r"\1"),
)
_SAYS_NOTHING = re.compile(
    r"an?|the|to|of|for|in|on|with|was|is|has|when|after|see|above|below|details|logs?|unknown|unexpected|fatal|errors?"
    r"|fail(?:ed|ure|s)?|occurred|exception|command|task|exit(?:ed)?|status|code|rc|timed?|out|timeout|waiting|seconds"
    r"|condition|retries|attempts|changed|false|true|msg"
)
# Any task can fail in these words. They tell two errors of one task apart, but not what was being done.
_OF_ANY_TASK = re.compile(
    r"no|not|t|s|and|or|but|it|this|that|be|are|were|been|have|at|by|from|as|if|you|your|did|do|does|doesn|can|cannot"
    r"|could|couldn|unable|please|try|again|check|make|sure|using|via|while|during|too|already|any|all|one|more|yet"
    r"|such|file|directory|path|source|destination|dest|src|exists?|found|find|access|read(?:able)?|write|open|stat"
    r"|create|remove|copy|get|post|run(?:ning)?|execut\w+|start|missing|invalid|required|available|valid|empty|none"
    r"|permission|denied|operation|permitted|errno|device|resources?|busy|temporar\w+|unavailable|usage|argument"
    r"|requests?|response|urlopen|url|https?|content|connect(?:ion|ing)?|refused|reset|closed|peer|remote|local|hosts?"
    r"|port|server|service|name|known|network|unreachable|route|dial|tcp|i|o|resol\w+|forbidden|unauthorized|bad"
    r"|internal|download|context|deadline|exceeded|specify|right|searched|expect(?:ing|ed)?|module|option|ansible"
    r"|controller|dict|list|str|unicode|object|attribute|element|index|range|key|value|type|undefined|variable|item"
    r"|(?:key|index|type|value|attribute|os|io)error|nonetype|json|decoded|line|column|char|results?|conditional"
    r"|std(?:out|err)(?:_lines)?|ansible_facts|evaluating|template|templating|string|bin|sh|bash|curl|silent|cacert"
    r"|package"
)
_NAMES_SOMETHING = re.compile(r"[a-z]_[a-z]|(?:undefined|attribute|Job for|No [Pp]ackage|module named)\b")
_ENOUGH_WORDS = 2
_ENOUGH_WORDS_WITHOUT_TASK = 4
_ENOUGH_WORDS_OF_ITS_OWN = 3


@dataclass(frozen=True)
class Signature:
    """A failure without all that is the reporter's own."""

    digest: str  # equal for two reports of one failure
    task: str  # empty for an error outside any task
    message: str
    generic: bool  # it says little more than that something failed, so sharing it shows nothing


def signature(report: Report) -> Signature | None:
    """Return the signature of the failure that stopped the run, if the report shows one."""
    failure = report.failure
    if failure is None or report.kind == "feature":
        return None
    hosts = {host for each in (failure, *report.failures) for host in each.hosts}
    if report.inventory:
        hosts.update(*report.inventory.groups.values())
    return signature_of(failure.task or "", failure.message or "", hosts)


def signature_of(task: str, message: str, hosts: Collection[str] = ()) -> Signature | None:
    """Return the signature of a failure whose secrets are already masked.

    Tasks get renamed, and one cause can stop several, so the digest leaves the task out if the message is distinctive.
    """
    task = without_particulars(task, hosts)
    lines = without_particulars(innermost_error(message), hosts).splitlines()
    message = "\n".join(dict.fromkeys(line for line in lines if _WORD.search(line)))
    if not (task or message):
        return None
    # As a set, the words are the same however the lines were wrapped and however many hosts repeated them.
    words = set(_words(_reworded(message)))
    telling = [word for word in words if not _SAYS_NOTHING.fullmatch(word)]
    distinctive = _is_distinctive(message, telling)
    digest = sha256(" ".join([*_words("" if distinctive else task), "|", *sorted(words)]).encode()).hexdigest()[:16]
    generic = not distinctive and len(telling) < (_ENOUGH_WORDS if task else _ENOUGH_WORDS_WITHOUT_TASK)
    return Signature(digest, task, message, generic)


def _is_distinctive(message: str, telling: list[str]) -> bool:
    """Say whether a message has several words of its own, or one that names a variable, a unit or a package."""
    own = [word for word in telling if not _OF_ANY_TASK.fullmatch(word)]
    return len(own) >= (1 if _NAMES_SOMETHING.search(message) else _ENOUGH_WORDS_OF_ITS_OWN)


def _reworded(message: str) -> str:
    for wording, replacement in _REWORDINGS:
        message = wording.sub(replacement, message)
    return message


def _words(text: str) -> list[str]:
    return _WORD.findall(PLACEHOLDER.sub(" ", text).casefold())
