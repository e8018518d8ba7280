"""Choosing the phrases by which a later report of the same failure can be recognised."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.diagnosis.words import Words
from bot.policy.learning.privacy import HOST, Privacy
from bot.report.model import Failure
from bot.report.signature import signature_of

MAX_PHRASES = 3
MAX_WORDS = 12  # the longer a phrase, the likelier that the next release rewords it
MAX_CHARACTERS = 120
ENOUGH_WORDS = 4
_LEAD = 3  # words before a complaint, which say what it is about

_SENTENCE_END = re.compile(r"\n|(?<=[a-z>][.!?]) (?=[A-Z])")
# A phrase ends at a placeholder, at a sign of data or markup, and at the words that Ansible uses for any condition.
_GAP = re.compile(r"<[^<>]*>|[<>{}\[\]|`\\@*&;]|\. |The conditional check|error while evaluating conditional")
_WORD = re.compile(r"[^\W\d_]{4}")
_EDGES = re.compile(r"^[\W_]+|[\W_]+$")
# A signature takes out what is surely a host. An entry is published, so it also loses what only looks like one.
_HOSTLIKE = re.compile(
    r"(?<![\w.-])(?!ansible\.|community\.)(?:[a-z0-9-]+\.){2,}[a-z]{2,}(?![\w-])"
    r"|(?:(?<=host: )|(?<=resolve hostname )|(?<=connect to host ))[\w.-]+|(?<=lookup )[\w.-]+(?= on |: no such)",
    re.IGNORECASE,
)
_COMPLAINT = re.compile(
    r"\b(?:no|not|cannot|unable|fail\w*|invalid|undefined|missing|denied|refused|unknown|unsupported|must|requires)\b|n't\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class FailurePhrases:
    """The task name and message phrases that identify a failure, with an example log that has them."""

    task: str  # empty for an error outside any task
    phrases: tuple[str, ...]  # of the message, the most specific first
    example: str
    generic: bool  # it says little more than that something failed


def failure_phrases(failure: Failure, privacy: Privacy) -> FailurePhrases | None:
    """Choose the phrases that identify a failure.

    Return None if too little is left once the reporter's hosts, names and secrets are taken out.
    """
    task, message = (privacy.without_secrets(text or "") for text in (failure.task, failure.message))
    signature = signature_of(task, message, privacy.hosts)
    if signature is None:
        return None
    task, message = (
        _HOSTLIKE.sub(HOST, privacy.without_chosen_names(privacy.without_hosts(text)))
        for text in (signature.task, signature.message)
    )
    name = max(_phrases(task, failure.task or ""), key=len, default="")
    sentences = {
        phrase: sentence
        for sentence in _SENTENCE_END.split(message)
        for phrase in _phrases(sentence, failure.message or "")
    }
    phrases = tuple(sorted(sentences, key=_specificity, reverse=True)[:MAX_PHRASES])
    kept = signature_of(name, "\n".join(phrases))
    if kept is None or (kept.generic and " " not in name):
        return None
    shown = "\n".join(dict.fromkeys(sentence for phrase, sentence in sentences.items() if phrase in phrases))
    return FailurePhrases(name, phrases, _example(task if name else "", shown), kept.generic)


def as_pattern(phrase: str) -> str:
    """Turn a phrase into a regular expression.

    Punctuation becomes dots, so it needs no escapes in RE2 or in a condition.
    """
    return re.sub("  +", " +", re.sub(r"[^\w :,/=-]", ".", phrase))


def _phrases(scrubbed: str, original: str) -> Iterator[str]:
    """Yield the phrases of the scrubbed text as the original spells them.

    Scrubbing can join words that stood apart. Such a phrase would match nothing, so it is skipped.
    """
    for run in _GAP.split(scrubbed):
        spelling = " +".join(map(re.escape, _EDGES.sub("", _shorten(run.split())).split()))
        found = re.search(rf"""['"(]?{spelling}['")]?""", original) if _WORD.search(run) else None
        if found and len(found[0]) <= MAX_CHARACTERS and Words(original).has(found[0]):
            yield found[0]


def _shorten(words: list[str]) -> str:
    """Shorten a long sentence to the part around its last word of complaint, such as "cannot" or "denied"."""
    complaints = [index for index, word in enumerate(words) if _COMPLAINT.search(word)]
    start = max(complaints[-1] - _LEAD, 0) if complaints and len(words) > MAX_WORDS else 0
    return " ".join(words[start : start + MAX_WORDS])


def _specificity(phrase: str) -> tuple[bool, int]:
    """Return a sort key that favours phrases with a complaint, and then longer ones."""
    return bool(_COMPLAINT.search(phrase)), min(len(phrase.split()), ENOUGH_WORDS)


def _example(task: str, message: str) -> str:
    result = json.dumps({"msg": message or "non-zero return code"}, ensure_ascii=False)
    banner = f"TASK [{task.replace('[', '(').replace(']', ')')}] ***\n" if task else ""
    return f"{banner}fatal: [{HOST}]: FAILED! => {result}\n".replace("<!--", "<! --")
