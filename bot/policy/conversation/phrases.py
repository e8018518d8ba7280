"""Recognising what a comment says in plain English: that a fix worked or failed, or that a fact was already given.

A wrong reading withdraws a good fix or credits a bad one, so anything short of unmistakable is not recognised.
"""

import re
from typing import Literal

from markdown_it import MarkdownIt

from bot.report.text import respell, with_plain_line_ends, without_quoted_speech

# "none" says of several fixes that they all failed.
Verdict = Literal["helped", "failed", "none"]

MAX_CHARACTERS = 4000  # Whoever answers the bot does so at the start of a comment.

_MARKDOWN = MarkdownIt("commonmark").enable("strikethrough")
_QUOTED = re.compile(r'"[^"]*"|(?<!\w)\'[^\']*\'(?!\w)')
_SENTENCE = re.compile(r"(?:[^.!?\n]|\.(?=\w))+[.!?]*")
_CLAUSE_END = re.compile(r"[,;:()–—]| - | (?:and|but|so(?! much)|though) ")

_FIX = r"(?:(?:the|your|that|this|the bot's)(?: suggested| proposed)? (?:fix|suggestion|workaround|solution|advice))"
_IT = rf"(?:that|this|it|{_FIX})"
_PROBLEM = r"(?:it|things|(?:the|my|our|this) (?:issue|problem|error|install(?:ation)?))"
_PLEASANTRY = (
    r"(?:(?:many |big )?(?:thanks?|thx|ty|cheers)(?: you)?(?: (?:so|very) much| a lot| again| bot| anyway)*"
    r"(?: for (?:the|your) (?:quick |fast )?(?:help|reply|answer|hint|tip|suggestion|fix))?"
    r"|hi|hello|hey|yes|yep|yeah|no|nope|ok|okay|great|perfect|awesome|nice|wow|hm+|sorry|sadly|unfortunately|update"
    r"|bot|good bot|confirmed|(?:i )?can confirm(?: that)?|indeed|and|but)"
)
_TRIED = rf"(?:(?:i|we)(?:'ve| have)? )?(?:just |already )?(?:tried|applied|did|followed)(?: {_IT}| all of them| both)?"
_FILLER = re.compile(rf"(?:(?:{_PLEASANTRY}|{_TRIED}|reran(?: the playbook)?)(?: |$))*")
_LEAD = rf"(?:(?:{_PLEASANTRY}|{_TRIED}) )*"
_TAIL = rf"(?: (?:for (?:me|us)|here|now|too|at all|perfectly|great|fine|like a charm|{_PLEASANTRY}))*"
_HELPED = (
    rf"(?:{_IT} (?:has |really )?)?(?:(?:fixed|solved|resolved) {_PROBLEM}(?<!^fixed it)(?<!^solved it)|did the trick)"
    rf"|{_IT} (?:has |really )?(?:worked|helped)|(?:that|{_FIX}) works|that was (?:it|the (?:cause|problem|issue))"
    r"|worked(?= for (?:me|us)| like a charm| perfectly)"
)
_NOT = r"(?:did ?n'?t|did not|does ?n'?t|does not)"
_SAME = (
    r"(?:(?:i |we )?(?:still )?(?:get|got|see|getting) )?(?:still )?(?:exactly )?(?:the )?"
    r"same (?:error|failure|result|problem|issue)"
)
_FAILED = (
    rf"(?:{_IT} )?(?:{_NOT} (?:help|(?:fix|solve|resolve) {_PROBLEM}|change anything)|(?:made|makes) no difference)"
    rf"|(?:(?:that|{_FIX}) {_NOT}|(?:it |this )?(?:did ?n'?t|did not)) work"
    rf"|no luck(?: with {_IT})?|that (?:was ?n'?t|was not) it"
    rf"|{_SAME} (?:after|with) (?:applying |trying )?{_IT}"
)
_NONE = (
    r"(?:none|neither)(?: of (?:th[eo]se|them|that|the above|(?:the|your|these) \w+))?"
    r" (?:helped|helps|worked|works|fixed it)"
)
_VERDICTS: dict[Verdict, re.Pattern[str]] = {
    "helped": re.compile(rf"{_LEAD}(?:{_HELPED}){_TAIL}"),
    "none": re.compile(rf"{_LEAD}(?:{_NONE}){_TAIL}"),
    "failed": re.compile(rf"{_LEAD}(?:{_FAILED}){_TAIL}"),
}
# These say how a run went, which is a verdict on the fix only once the comment has said that it was tried.
_RESULTS: dict[Verdict, re.Pattern[str]] = {
    "helped": re.compile(
        rf"{_LEAD}(?:(?:it|everything|all) (?:is )?)?(?:works|working) now{_TAIL}|{_LEAD}now it works{_TAIL}"
    ),
    "failed": re.compile(rf"{_LEAD}(?:{_SAME}|(?:it )?still fails(?: the same way)?|no change){_TAIL}"),
}
_SAYS_TRIED = re.compile(rf"\b{_TRIED}\b")
_AS_SUGGESTED = re.compile(r"\bas (?:you |the bot )?(?:suggested|said|advised|proposed|described)\b")
_DOUBT = re.compile(
    r"\?|\b(?:if|whether|unless|hope\w*|maybe|perhaps|probably|think|thought|guess|seems?|seemed|not sure|at first"
    r"|part(?:ly|ially)|only|last time|in the past|will|going to|yet)\b|'ll\b"
)
_TAKEN_BACK = re.compile(
    r"\b(?:same (?:error|failure)|spoke too soon|never ?mind|came back|is back|still fails|kidding)\b"
)

_GIVEN = re.compile(
    r"\balready (?:\w+ ){0,2}?(?:gave|given|provided|posted|pasted|included|mentioned|stated|said|listed|wrote|added"
    r"|attached|shared|told|there|above|in (?:the|my) (?:report|issue|description|post|first))\b"
    r"|\b(?:gave|provided|posted|pasted|included|mentioned|stated|listed|wrote|told you)\b.{0,40}\b(?:already|above)\b"
    r"|(?:\b(?:is|are)|'s|'re) (?:all |right |already )*(?:there )?"
    r"(?:above|at the top|in (?:the|my) (?:original |first )?(?:report|issue|description|post|title))\b"
    r"|^(?:please )?see (?:above|the (?:report|description|title))\b|\byou(?:'ve| have)? missed (?:it|that|them)\b"
)
_NOT_GIVEN = re.compile(r"\?|n't\b|\b(?:not|never|forgot|if|will|rest|others?)\b|'ll\b")
_ADVICE = re.compile(
    r"`|^ {4}\S|https?://|\b(?:try|use|using|set|run|should|need|add|change|remove|delete|(?:re)?install|upgrade"
    r"|downgrade|update|restart|reboot|disable|enable|check|make sure|did you|have you|workaround|by \w+ing)\b",
    re.IGNORECASE | re.MULTILINE,
)
_PROMPT = re.compile(r"^(?:\$|\S*@[^\n$#]{1,80}[$#]) \w", re.MULTILINE)
_OUTPUT = re.compile(r"^ {0,3}```|\d\d:\d\d:\d\d", re.MULTILINE)
_INVENTORY = re.compile(r"^\[[\w:-]+\]\s*$|ansible_host|^ *hosts:\s*$", re.MULTILINE)
_REQUEST = re.compile(
    r"(?:\b(?:paste|post|attach|share|send|provide|show|add|upload|include|give|need|see|get|have|what)\b.{0,80}"
    r"\b(?:logs?|output|errors?|trace(?:back)?|journal)\b)|-vv|\b(?:logs?|output)\b.{0,20}(?:please|\?)"
)


def verdict(comment: str, fix: str = "") -> Verdict | None:
    """Return what a comment says of the fix that was just offered, whose text is `fix`.

    Only thanks and an account of trying that fix may come first. After "I rebooted", "that fixed it" is not about ours.
    """
    sentences = _sentences(comment)
    tried = False
    for place, sentence in enumerate(sentences):
        if _DOUBT.search(sentence):
            return None
        for clause in filter(None, map(_words, _CLAUSE_END.split(sentence))):
            patterns = [*_VERDICTS.items(), *(_RESULTS.items() if tried or _SAYS_TRIED.match(clause) else ())]
            if found := next((name for name, pattern in patterns if pattern.fullmatch(clause)), None):
                return None if found == "helped" and _is_about_more(sentences[place:], clause) else found
            if _AS_SUGGESTED.search(clause) or _retells(clause, fix):
                tried = True
            elif _FILLER.fullmatch(clause):
                tried = tried or bool(_SAYS_TRIED.search(clause))
            else:
                return None
    return None


def says_already_given(comment: str) -> bool:
    """Tell whether a comment says that the facts we asked for are in the report already."""
    return any(_GIVEN.search(sentence) and not _NOT_GIVEN.search(sentence) for sentence in _sentences(comment))


def may_give_advice(comment: str) -> bool:
    """Tell whether a comment might suggest something to do, which a later "that fixed it" could be about."""
    return bool(_ADVICE.search(comment))


def holds_output(comment: str, commands: str) -> bool:
    """Tell whether a comment pastes the output of these commands, and not of others, an inventory or only words."""
    text = without_quoted_speech(comment)
    if _PROMPT.search(text):
        starts = (" ".join(line.removeprefix("sudo ").split()[:2]) for line in commands.splitlines())
        return any(start in text for start in starts if start)
    return bool(_OUTPUT.search(text)) and not _INVENTORY.search(text)


def asks_for_logs(comment: str) -> bool:
    """Tell whether a comment asks for a log, an error or a command's output."""
    return any(map(_REQUEST.search, _sentences(comment)))


def _is_about_more(rest: list[str], clause: str) -> bool:
    """Tell whether good news is taken back later, or introduces the writer's own fix, as "This fixed it:" does."""
    introduces = rest[0].endswith(":") or (("this" in clause.split()) and (":" in rest[0] or len(rest) > 1))
    return (introduces and "error" not in rest[0]) or any(map(_TAKEN_BACK.search, rest))


def _retells(clause: str, fix: str) -> bool:
    """Tell whether a clause describes doing what the fix says, by sharing two of its words or a variable's name."""
    shared = _stems(clause) & _stems(fix.lower())
    return "not" not in clause.split() and "n't" not in clause and (len(shared) >= 2 or any("_" in s for s in shared))


def _stems(text: str) -> set[str]:
    words = set(re.findall(r"\w{4,}", text)) - {"that", "this", "then", "with", "your", "from", "again", "rerun"}
    return {word if "_" in word else word[:4] for word in words}


def _words(clause: str) -> str:
    return " ".join(re.findall(r"[\w']+", re.sub(r"(?<!\w)[+-]1\b", "", clause)))


def _sentences(comment: str) -> list[str]:
    """Split the writer's own prose into lower-case sentences, leaving out quotations, code blocks and commands."""
    text = without_quoted_speech(with_plain_line_ends(respell(comment[:MAX_CHARACTERS])))
    pieces, quoted = [], 0
    for token in _MARKDOWN.parse(re.sub(r":(?:[a-z_]+|[+-]1):|:-?[()D]", "", text)):
        if token.tag == "blockquote":
            quoted += token.nesting
        elif token.type == "inline" and not quoted:
            struck = 0
            for child in token.children or ():
                struck += child.nesting * (child.tag == "s")
                if child.type.endswith("break"):
                    pieces.append("\n")
                elif not struck and (
                    child.type == "text" or (child.type == "code_inline" and " " not in child.content)
                ):
                    pieces.append(child.content)
            pieces.append("\n")
    prose = re.sub(r"^/[a-z-]+(?: .*)?$", "", _QUOTED.sub("a quotation", "".join(pieces).lower()), flags=re.MULTILINE)
    return [sentence.strip() for sentence in _SENTENCE.findall(prose) if sentence.strip()]
