"""Recognising a comment that says in plain English that a fix helped or failed.

A wrong reading withdraws a good fix or credits a bad one, so anything short of unmistakable is not recognised.
"""

import re
from typing import Literal

from bot.policy.conversation.sentences import CODE_BLOCK, clauses, sentences

# "none" says of several fixes that they all failed.
Verdict = Literal["helped", "failed", "none"]

_MAX_WORDS = 30  # A longer clause is an account, and no plain verdict.

_FIX = (
    r"(?:(?:the|your|that|this|the bot's)(?: suggested| proposed)?"
    r" (?:fix|suggestions?|workaround|solution|advice|steps|instructions|tip|hint))"
)
_IT = rf"(?:that|this|it|{_FIX})"
_PROBLEM = r"(?:(?:the|my|our|this|that)(?: first| original)? (?:issue|problem|error|failure|install(?:ation)?))"
_RUN = r"(?:it|everything|all|the (?:install(?:ation|er)?|playbook|deploy(?:ment)?|run|upgrade))"
_THANKS = (
    r"(?:(?:many |big )?(?:thanks?|thx|ty|cheers)(?: you)?(?: (?:so|very) much| a (?:lot|ton|million)| again| bot"
    r"| anyway){0,3}(?: for (?:the|your) (?:quick |fast )?"
    r"(?:help|reply|response|answer|hint|tip|pointer|suggestion|fix))?)"
)
_PLEASANTRY = (
    rf"(?:{_THANKS}|hi|hello|hey|yes|yep|yup|yeah|no|nope|ok|okay|great|perfect|awesome|nice|wow|hm+|sadly"
    r"|brilliant|excellent|cool|ah|oh|well|unfortunately|update|bot|good (?:bot|catch|call)|spot on|much appreciated"
    r"|sorry(?: for the (?:delay|late (?:reply|response|answer)))?|you(?:'re| are| were) right"
    r"|confirmed|(?:i )?can confirm(?: that)?|indeed|and|but|however)"
)
_TRIED = (
    r"(?:(?:(?:i|we)(?:'ve| have)? )?(?:just |already )?(?:tried|applied|did|followed)"
    rf"(?: {_IT}| all(?: of them| three|(?: of)? that)?| them all| both"
    r"| (?:what|as) (?:you|the bot) (?:suggested|said))?"
    r"(?: already| as (?:you )?(?:suggested|described))?"
    rf"|(?:even )?(?:after|with) (?:applying |trying |following |doing )?{_IT})"
)
_RERAN = r"(?:(?:i |we )?(?:re ?ran(?: it| the \w+)?|ran (?:it|the \w+) again))"
# These can split the same words in several ways, so an unlimited repeat would take exponential time.
_LEAD = rf"(?:(?:{_PLEASANTRY}|{_TRIED}) ){{0,4}}"
_TAIL = (
    r"(?: (?:for (?:me|us)|here|now|too|either|at all|a lot|perfectly|great|fine|successfully|like a charm"
    rf"|in my case|as well|{_PLEASANTRY})){{0,4}}"
)
_HELPED = (
    rf"{_IT} (?:has |really )?(?:(?:fixe[ds]|(?:re)?solve[ds]|sorted) (?:it|things|{_PROBLEM})|worked|helped|did it)"
    rf"|(?:{_IT} )?(?:did the (?:trick|job))|(?:fixed|(?:re)?solved) (?:my|our) (?:issue|problem)|(?:that|{_FIX}) works"
    r"|that was (?:exactly |indeed )?(?:it|the (?:cause|problem|issue))"
    r"|worked(?= for (?:me|us)| like a charm| perfectly)"
)
_NOT = r"(?:did ?n'?t|did not|does ?n'?t|does not)"
_SAME = (
    r"(?:(?:i |we |i'm |i am )?(?:still )?(?:get|got|see|getting|seeing) )?(?:still )?(?:exactly )?(?:the )?"
    r"(?:exact )?same (?:error(?: message)?|failure|result|problem|issue)(?: as before| again)?"
)
_FAILED = (
    rf"(?:{_IT} )?(?:{_NOT} (?:help|(?:fix|solve|resolve) (?:it|{_PROBLEM})|change anything|make (?:a|any) difference)"
    r"|(?:made|makes) no difference|ha[ds] no effect|changed nothing|has(?:n't| not) (?:helped|worked|fixed it))"
    rf"|(?:(?:that|{_FIX}) {_NOT}|(?:it |this )?(?:did ?n'?t|did not)) work|no luck(?: with {_IT})?"
    r"|that(?:'s not| (?:is|was)(?: ?n'?t| not)) (?:it|the (?:cause|problem|issue))"
)
_NONE = (
    r"(?:none|neither)(?: of (?:th[eo]se|them|that|the above|(?:the|your|these) (?:suggestions|fixes|solutions)))?"
    rf" (?:helped|helps|worked|works|(?:fixed|solved) (?:it|{_PROBLEM}))"
)
# These say how a run went, which is a verdict on the fix only once the comment has said that it was tried.
_WENT_WELL = (
    rf"(?:now )?(?:{_RUN}(?:'s| is)? (?:now )?)?(?:works|working)"
    rf"|(?:now )?{_RUN} (?:now )?(?:worked|succeeded|completed|finished|went through|ran (?:fine|through))"
    rf"|(?:{_PROBLEM}|problem|issue|error)(?: is| was)? (?:now )?(?:gone|went away|fixed|(?:re)?solved)"
)
_WENT_BADLY = (
    rf"{_SAME}|(?:{_RUN}(?:'s| is)? )?still (?:fails|failing|failed|{_NOT} work|not working)"
    rf"(?: the same way| with the same error)?|(?:it )?{_NOT} work|no change|nothing (?:has )?changed"
    rf"|{_PROBLEM} (?:is still there|(?:still )?(?:persists|remains)|is the same)"
)


def _whole_clause(pattern: str) -> str:
    """Let pleasantries surround a phrase. It is left uncompiled, because only a reply to a fix needs it."""
    return rf"{_LEAD}(?:{pattern}){_TAIL}"


_VERDICTS: dict[Verdict, str] = {
    "helped": _whole_clause(_HELPED),
    "none": _whole_clause(_NONE),
    "failed": _whole_clause(_FAILED),
}
_RESULTS: dict[Verdict, str] = {"helped": _whole_clause(_WENT_WELL), "failed": _whole_clause(_WENT_BADLY)}
_FILLER = re.compile(rf"(?:(?:{_PLEASANTRY}|{_TRIED}|{_RERAN})(?: |$)){{1,6}}")
_SAYS_TRIED = re.compile(rf"\b{_TRIED}\b")
_SAYS_THANKS = re.compile(r"(?<!no )\b(?:thanks|thank you|thx)\b(?! anyway)")
_WILL_TRY = _whole_clause(
    rf"(?:(?:i|we)(?:'ll| will|'m going to| am going to)|let me|will) (?:try|test|check|run|do)(?: {_IT})?(?: out)?"
    r"(?: today| tomorrow| later)?|(?:i'll |i will |will )?(?:report back|let you know|get back to you)"
)
_PLAN = re.compile(r"\b(?:will|going to|gonna|let me|instead|try|trying|tried|meanwhile|maybe|(?:i|we) \w+ed)\b|'ll\b")

# What may follow a verdict, besides thanks and the same verdict in other words. A question may follow a failure.
_AFTER_HELPED = _whole_clause(
    r"(?:(?:i'll|i will|i'm|you can|we can|(?:should|shall|can) i|feel free to) )?"
    r"clos(?:e|ing)(?: it| (?:this|the)(?: issue| one)?)?"
    r"|have a \w+ (?:day|weekend)|(?:great|nice) (?:work|job)|(?:i )?(?:really )?appreciate (?:it|(?:the|your) help)"
    r"|you saved (?:me|my day)|(?:the|my|our) cluster is (?:now )?(?:up|running)"
)
_AFTER_FAILED = _whole_clause(
    r"any (?:other |more )?(?:ideas?|suggestions?)|i think it(?:'s| is) something else|please (?:help|advise)"
    r"|i(?:'ll| will) try (?!.*again).+|(?:here(?:'s| is| are)|see) (?:the|my) (?:\w+ )?(?:logs?|output|inventory)"
)
_SIGN_OFF = re.compile(r"(?:(?:best|kind) )?regards|best|sent from my .+")
_NEXT_ERROR = re.compile(
    r"\bnow (?:i|we|it|there)\b.{0,30}\b(?:error|fails|get)|\b(?:another|new|next|different) error"
)
_TAKEN_BACK = re.compile(r"\b(?:same (?:error|failure|message)|spoke too soon|never ?mind|came back|is back|still)\b")

_DOING = re.compile(rf"(?:(?:{_PLEASANTRY}|i|we|i've|we've|have|just|already|even|after|tried) )*(.+)")
_AS_SUGGESTED = re.compile(r" as (?:you |the bot )?(?:suggested|said|advised|proposed|described)$")
_HEDGE = re.compile(
    r"\b(?:not|no|never|cannot|without|instead|other|another|if|unless|only|before|should|would|may|might|can|could"
    r"|will|must)\b|n't\b"
)
_SMALL_WORD = re.compile(r"an?|all|command|every|for|from|hosts?|in|inventory|it|my|nodes?|of|on|our|the|to|with")


def verdict(comment: str, fix: str = "") -> Verdict | None:
    """Return what a comment says of the fix that was just offered, whose text is `fix`.

    Only thanks and an account of trying that fix may come first. After "I rebooted", "that fixed it" is not about ours.
    """
    said = sentences(comment)
    if any(re.search(r"(?<!\w)@\w", sentence) for sentence in said):  # It is addressed to a person.
        return None
    tried, thanked = False, any(map(_SAYS_THANKS.search, said))
    for place, sentence in enumerate(said):
        parts = clauses(sentence)
        for number, clause in enumerate(parts, 1):
            tried = tried or bool(_SAYS_TRIED.match(clause))
            if found := _read_clause(clause, fix, tried=tried, thanked=thanked):
                rest, later = parts[number:], said[place + 1 :]
                asks = sentence.endswith("?") and not rest
                unclear = asks or _points_ahead(clause, sentence, rest, later)
                return found if not unclear and _stands(found, rest, later, fix) else None
            if sentence.endswith("?") and number == len(parts):
                return None
            if _FILLER.fullmatch(clause):
                tried = tried or bool(_SAYS_TRIED.search(clause))
            elif _retells(clause, fix) or clause.removeprefix("i ") == "spoke too soon":
                tried = True
            else:
                return None
    return None


def tells_of_another_attempt(comment: str, fix: str) -> bool:
    """Tell whether the writer has done, or means to do, something other than the fix whose text is `fix`."""
    return any(
        _PLAN.search(clause)
        and not (_FILLER.fullmatch(clause) or re.fullmatch(_WILL_TRY, clause) or _retells(clause, fix))
        for sentence in sentences(comment)
        for clause in clauses(sentence)
    )


def _read_clause(clause: str, fix: str, *, tried: bool, thanked: bool = False) -> Verdict | None:
    """Read a clause that is a verdict, or that joins the fix to one, as "emptying the cache didn't help" does."""
    words = clause.split()
    if len(words) > _MAX_WORDS:
        return None
    result = _match(_RESULTS, clause)
    if found := _match(_VERDICTS, clause) or (result if tried or (thanked and result == "helped") else None):
        return found
    for cut in range(1, len(words)):
        start, end = " ".join(words[:cut]), " ".join(words[cut:])
        if (found := _match(_VERDICTS, f"that {end}") or _match(_RESULTS, end)) and _retells(start, fix):
            return found
        joined = re.fullmatch(r"(?:even )?(?:after|with) (.+)", end)
        if joined and (found := _match(_RESULTS, start)) and (_FILLER.fullmatch(end) or _retells(joined[1], fix)):
            return found
    return None


def _match(patterns: dict[Verdict, str], clause: str) -> Verdict | None:
    return next((name for name, pattern in patterns.items() if re.fullmatch(pattern, clause)), None)


def _points_ahead(clause: str, sentence: str, rest: list[str], later: list[str]) -> bool:
    """Tell whether a verdict introduces the writer's own attempt, as "This fixed it:" does."""
    if rest:
        return False
    shows_more = sentence.endswith(":") or later[:1] == [CODE_BLOCK]
    if "this" in clause.split():
        return shows_more or not all(_FILLER.fullmatch(part) for each in later[:1] for part in clauses(each))
    return sentence.endswith(":") and not re.search(r"\b(?:help|same|still)\b", clause)


def _stands(found: Verdict, rest: list[str], later: list[str], fix: str) -> bool:
    """Tell whether all that follows a verdict agrees with it. `rest` holds the other clauses of its own sentence.

    There are too many ways to take a verdict back to list them, so words that are not recognised leave it unclear.
    """
    helped = found == "helped"
    statements = (sentence for sentence in later if helped or not sentence.endswith("?"))
    following = [*rest, *(clause for sentence in statements for clause in clauses(sentence))]
    for place, clause in enumerate(following):
        if _SIGN_OFF.fullmatch(clause):
            break
        if _NEXT_ERROR.search(clause) and not _TAKEN_BACK.search(clause):
            # A run that now stops elsewhere has probably got past the error, whatever the reporter calls it.
            return helped and not any(map(_TAKEN_BACK.search, following[place:]))
        if again := _read_clause(clause, fix, tried=True):
            agrees = (again == "helped") == helped
        else:
            aside = _FILLER.fullmatch(clause) or re.fullmatch(_AFTER_HELPED if helped else _AFTER_FAILED, clause)
            agrees = bool(aside) and not (helped and clause.split()[-1] in ("no", "nope"))
        if not agrees:
            return False
    return True


def _retells(clause: str, fix: str) -> bool:
    """Tell whether a clause describes doing what the fix says, in the fix's own words."""
    doing = _DOING.fullmatch(clause)
    if not doing or _HEDGE.search(clause):
        return False
    if _AS_SUGGESTED.search(clause):
        return True
    known = {_stem(word) for word in re.findall(r"\w+", fix.lower())}
    words = [word for word in doing[1].split() if not _SMALL_WORD.fullmatch(word)]
    if any("_" in word for word in words):  # A variable's name is enough, however the writer says that they set it.
        known |= {_stem(verb) for verb in ("set", "add", "use", "change")}
    elif len(words) < 2 or not re.search(r"(?:ed|ing|^set|^ran)$", words[0]):
        return False
    return all(_stem(word) in known for word in words)


def _stem(word: str) -> str:
    return re.sub(r"(\w)\1$", r"\1", re.sub(r"(?<=\w\w)(?:ied|ying|ing|ed|es|e|y|s)$", "", word))
