"""Recognising the other things that a comment may do: say that a fact was given, advise, or ask for or paste a log."""

import re

from bot.policy.conversation.sentences import clauses, sentences
from bot.report.text import SHELL_PROMPT, without_quoted_speech

_FACT = (
    r"(?:(?:all (?:of )?)?(?:it|that|this|them|they|th[eo]se)(?: all)?|everything|(?:all )?(?:the|my|that|this|these)"
    r" (?:\w+ ){0,2}?(?:versions?|os|system|logs?|output|errors?|inventory|info|information|details|command|commit))"
)
_POST = (
    r"(?:the|my) (?:original |first |initial |opening |previous )?(?:bug |issue )?"
    r"(?:report|issue|description|post|title|comment|message)(?: body| text)?"
)
_PLACE = rf"(?:(?:right )?(?:above|at the top(?: of {_POST})?|in {_POST}(?: above)?))"
_GAVE = (
    r"(?:gave|given|provided|posted|pasted|included|mentioned|stated|said|listed|wrote|written|added|attached|shared"
    r"|told|sent|specified|answered|put)"
)
_I = r"(?:(?:i|we)(?:'ve| have)? )?"
_GIVEN = re.compile(
    r"(?:(?:but|hi|bot|please|thanks|sorry|no|well|i think) )*(?:"
    rf"{_I}already {_GAVE}(?: you)?(?: {_FACT})?(?: {_PLACE})?"
    rf"|(?:as )?{_I}{_GAVE}(?: you)?(?: {_FACT})?(?: already| {_PLACE}){{1,3}}"
    rf"|{_FACT}(?:'s|'re| is| are| was| were| ha(?:s|ve)(?: already)? been)"
    rf"(?:(?: all| already)*(?: {_GAVE}| there)? {_PLACE}(?: already)?|(?: all| already)+ (?:{_GAVE}|there))"
    rf"|(?:it|that)(?:'s| is) right there|already {_PLACE}"
    rf"|(?:i|we) did (?:give|provide|include|post|paste|mention|attach)(?: you)? {_FACT}(?: {_PLACE})?"
    rf"|you(?:'ve| have)? (?:missed|already (?:have|got)) {_FACT}(?: {_PLACE})?"
    rf"|(?:see|look|look at) (?:{_PLACE}|{_POST}|the top of {_POST})"
    r")(?: thanks)?"
)
_MORE_TO_COME = re.compile(r"\b(?:not|never|forgot|if|will|rest|others?)\b|n't\b(?! i\?)|'ll\b")
_ME_TOO = re.compile(
    r"(?:(?:i|we)(?:'m| am| are)? )?(?:also )?(?:have |having |see |seeing |get |getting |hit |facing )?(?:the )?"
    r"(?:same(?: issue| problem| error)?|me|this)(?: here| too| for me| as well)*|any (?:news|updates?)|thanks|hi"
)
_PROMPT = re.compile(rf"^{SHELL_PROMPT}\w", re.MULTILINE)
_OUTPUT = re.compile(r"^ {0,3}```|\d\d:\d\d:\d\d", re.MULTILINE)
_INVENTORY = re.compile(r"^\[[\w:-]+\]\s*$|ansible_host|^ *hosts:\s*$", re.MULTILINE)
_LOG = r"\b(?:logs?|output|errors?|trace(?:back)?|journal)\b"
_REQUEST = re.compile(
    rf"\b(?:paste|post|attach|share|send|provide|show|add|upload|include|give|need|(?:like|have|help) to see)\b"
    rf".{{0,80}}{_LOG}"
    rf"|\b(?:see|get|have|what)\b.{{0,80}}{_LOG}.*\?|-vv|\b(?:logs?|output)\b.{{0,20}}(?:please|\?|would help)"
)
_ASKS = re.compile(r"\?$|\b(?:paste|post|attach|share|send|provide|inventory|version)\b")
_FAILURE = re.compile(r"\b(?:errors?|fail\w*|output)\b")


def says_already_given(comment: str) -> bool:
    """Tell whether a comment says that the facts we asked for are in the report already."""
    return any(
        _GIVEN.fullmatch(clause)
        for sentence in sentences(comment)
        if not _MORE_TO_COME.search(sentence)
        for clause in clauses(sentence)[: -1 if sentence.endswith("?") else None]
    )


def may_give_advice(comment: str) -> bool:
    """Tell whether a later "that fixed it" could be about this comment, as it could about anything but a "me too"."""
    said = [clause for sentence in sentences(comment) for clause in clauses(sentence)]
    return not all(map(_ME_TOO.fullmatch, said)) or (not said and "```" in comment)


def holds_output(comment: str, commands: str) -> bool:
    """Tell whether a comment pastes the output of these commands, and not of others, an inventory or only words."""
    text = without_quoted_speech(comment)
    if _PROMPT.search(text):
        starts = (" ".join(line.removeprefix("sudo ").split()[:2]) for line in commands.splitlines())
        return any(start in text for start in starts if start)
    return bool(_OUTPUT.search(text)) and not _INVENTORY.search(text)


def asks_for_logs(comment: str) -> bool:
    """Tell whether a comment asks for a log, an error or a command's output."""
    return any(map(_REQUEST.search, sentences(comment)))


def only_asks(comment: str) -> bool:
    """Tell whether a comment does nothing but ask questions or ask for facts."""
    return all(map(_ASKS.search, sentences(comment)))


def speaks_of_a_failure(comment: str) -> bool:
    """Tell whether a comment's own words mention an error or some output."""
    return any(map(_FAILURE.search, sentences(comment)))
