"""Reading what one comment does in a thread: it may advise, ask, thank, or say how an attempt went.

Only the writer's own English sentences count. Quotations, logs, code and commands to bots are left out.
"""

import re
from dataclasses import dataclass

from bot.report.prose import without_logs
from bot.report.text import respell, with_plain_line_ends

MAX_CHARACTERS = 1500  # from each end of a comment's prose, because people write around a log and not inside it

# These stand for what is taken out. The prose is in lower case, so they cannot be mistaken for its words.
_CODE, _LINK, _CHANGE = "CODE", "LINK", "CHANGE"

_FENCE = re.compile(r"```.*?(?:```|\Z)|<(pre|details)>.*?(?:</\1>|\Z)", re.DOTALL)
_NOT_THEIRS = re.compile(
    r"<!--.*?(?:-->|\Z)|^on [^\n]{0,200}\n?[^\n]{0,100}wrote:.*|^ *>[^\n]*|^/[a-z-]+(?: [^\n]*)?$|~~[^~]*~~",
    re.DOTALL | re.MULTILINE,
)
_INLINE_CODE = re.compile(r'`[^`\n]+`|"[^"\n]{12,}"')
_PULL_OR_COMMIT = re.compile(r"https?://\S+/(?:pull|commit)/\w+|(?<![\w&/])#\d+|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b")
_URL = re.compile(r"https?://\S*[^\s.,)?]")
_MENTION = re.compile(r"(?<![\w.])@([a-z0-9][\w-]*)")
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.](?=\w))+[.!?]*")


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(rf"(?<![\w'-])(?:{pattern})(?![\w-])" for pattern in patterns))


_START = r"(?:^\W*|[,;:] | - )(?:(?:hi|hey|ok|so|then|and|also|just|please|pls|simply|first|yes|no|maybe)\W+)*"
_NOT = r"(?:\w+n't|(?:do|does|did|is|was|has|ca|wo)nt|not|never|cannot|no longer)"
_DO = (
    r"(?:set|use|add|remove|delete|change|(?:re|un)?install|upgrade|downgrade|update|disable|enable|switch|restart"
    r"|reboot|edit|replace|define|specify|pass|put|modify|increase|comment|uncomment|revert|pin|create|configure|move"
    r"|rename|unset|apply|clean|wipe|purge|open|pull|checkout|check out|rebase|override|provide a|have|be|run|re-?run)"
)
_DONE = (
    r"(?:(?:re-?|un)?(?:us|add|remov|delet|chang|install|upgrad|downgrad|updat|disabl|enabl|switch|restart|reboot|edit"
    r"|replac|defin|specif[yi]|pass|modif[yi]|increas|comment|revert|pinn|creat|configur|mov|renam|appl[yi]|clean|wip"
    r"|purg|open|pull|correct|assign|export|cop[yi]|allow|turn|reduc|bump|stopp|flush|clear|mount|patch)(?:ed|ing)"
    r"|(?:un|re)?set(?:ting)?|put(?:ting)?|had to|needed to|gave|giving)"
)
_PROBLEM = r"(?:problem|issue|error|cause|reason|culprit|mistake|bug|failure)"

_ASKS = re.compile(
    r"\?|^\W*(?:(?:can|could|would|do|did|are|have) you|(?:what|which|how|why|where) (?:is|are|do|does|did|can|version)"
    r"|is (?:it|this|there)|any (?:idea|update|news|help|suggestion|luck|progress))"
)
_REQUESTS = _any(
    r"(?:share|paste|attach|post|provide|send|show|upload|give|gist|tell|fill)(?: \S+){0,7} "
    r"(?:logs?|output|inventory|details|info\w*|trace\w*|versions?|template|files?|config\w*|vars|variables|play\w*)",
    r"(?:more|additional|further) (?:info\w*|details|context)|-v{2,}|(?:check|look at|see)(?: \S+){0,4} logs?",
    r"(?:open|file|create|submit|send|raise)(?: \S+){0,3} (?:issue|bug|ticket|pr|pull request|patch)",
    r"(?:need|like|want) to (?:see|know)",
)
_UNSURE = _any(
    r"if|whether|unless|hope\w*|will|\w+'ll|going to|gonna|let me|not sure|should|would|might|may|supposed|expect\w*"
)
_WORKS = _any(
    r"(?:it|that|this|which|everything|all|now|CODE|CHANGE|fix|workaround|solution|suggestion)(?:'s| is| has| was)?"
    r"(?: \w+ly| now| all| also)? (?:work(?:s|ed|ing)|helped)",
    r"work(?:s|ed|ing)? (?:now|again|for (?:me|us)|like a charm|perfectly|fine|great|well|as expected)|^\W*worked",
    r"(?:fix(?:ed|es)|(?:re)?solve[ds])(?! in\b)|did the (?:trick|job)|that (?:was|did) it|looks good|back to work",
    r"(?:got|get|made) (?:it|this|things) (?:to )?(?:work\w*|running)|(?:got|get) (?:past|around)|figured (?:it )?out",
    rf"work(?:ed)? around|{_PROBLEM} (?:is |has |was )?(?:now )?(?:gone|went away|disappeared)",
    r"(?:install|deploy|complet|finish|pass|ran)\w* successfully|successfully (?:install|deploy|complet|upgrad)\w+",
    r"succeeded|all (?:is )?(?:good|fine)|you(?:'re| are| were) right",
)
_FAILS = _any(
    rf"{_NOT} (?:\w+ ){{0,2}}(?:work\w*|help\w*|fix\w*|(?:re)?solv\w+|the (?:case|{_PROBLEM})|change anything)",
    r"still|no (?:luck|change|difference|effect|success|avail)|persists?|stuck|spoke too soon|came back",
    rf"same (?:\w+ )?(?:{_PROBLEM}|result|thing)|(?:another|new|different|next|following) (?:{_PROBLEM})",
    r"(?:fails?|failed|failing|happen\w*) again|now (?:i|it|we)(?: am|'m)? (?:get|getting|got|fail\w*)",
    r"already (?:tried|did|have|set|done)|tried (?:it|that|this)|re-?opening|give up|gave up",
)
_BUT = _any(r"but|however|although|though|except|unfortunately|only|sometimes|randomly")
_NO_REASON = _any(
    r"(?:by|on) (?:itself|its own)|itself|somehow|magically|no idea|(?:n't|not|dont) (?:know|sure|understand)",
    rf"(?:{_NOT}|unable to) (?:\w+ ){{0,2}}(?:reproduc|replicat)\w+|from scratch|gave up|give up|giving up",
)
_ACTION = _any(_DONE)
_CAUSE = _any(
    rf"(?:{_PROBLEM}|fix|solution|workaround) (?:here |for me )?(?:was|is that|is to|is because|turned out)",
    r"turn(?:s|ed) out|(?:caused by|was due to|was because)|i (?:had )?(?:forgot\w*|missed)|i was (?:missing|using)",
    r"my (?:bad|fault|mistake)|(?:solution|workaround|fix) ?(?=:)",
)
_THANKS = _any(r"thanks?|thank you|thankyou|thx|ths|tks|thanx|cheers|appreciated?")
_WILL_TRY = _any(r"will|\w+'ll|going to|gonna|let me|trying|anyway|wait\w*|in advance")
_INSTRUCTS = _any(
    r"you(?:'ll| will|'d| would)?(?: \w+ly| also| just)? (?:need|have|want|should|must|can|could)"
    rf"(?: to)?(?: \w+)? {_DO}",
    r"you(?:'ll| will)? need|you(?:'re| are) missing|work-?around|make sure|ensure|the (?:fix|solution) is",
    rf"(?:must|should|needs? to|has to) be (?:set|{_DONE}|at least|run)",
    rf"(?:recommend|suggest)(?: you| to)* (?:{_DO}|{_DONE})",
)
_IMPERATIVE = re.compile(rf"{_START}(?:try (?:to |with )?)?(?!have|be|run|re-?run|open)(?:{_DO})(?![\w:=-]) \S")
_SUGGESTS = _any(rf"try|tried|(?:can|could|did|have) you(?: \w+)? (?:{_DO}|{_DONE})|{_DO}|{_DONE}")
_FIXED = _any(
    r"(?:fixed|(?:re)?solved|addressed|implemented|done|corrected|merged|added) (?:\w+ )?(?:in|by|with|via|on|since)",
    rf"{_CHANGE}\W* (?:\w+ )?(?:fix(?:es|ed)?|(?:re)?solve[sd]?|addresse[sd])|fix(?: is)?(?: here| in)?:? {_CHANGE}",
)
_EXPLAINS = _any(
    rf"the {_PROBLEM} (?:here )?(?:is|was) (?:that|because|caused)|(?:is|was|it's|that's) (?:caused by|due to|because)",
    r"(?:is|are)(?: not|n't| no longer| only) supported|(?:n't|not|only|no longer) supports?|unsupported|requires",
)
_DISMISSES = _any(
    r"inactiv\w+|stale|no (?:activity|response|feedback|reply|update)s?|lack of|duplicate|dupe?|end of life|eol",
    r"(?:old|outdated) issues?|not (?:the right|a support)|slack|mailing list|prs? (?:is |are )?welcome",
)
_PROMISES = _any(r"(?:i|we)(?:'ll| will| should| need to| could| can| might| plan|'m going| am going)|working on|let's")


@dataclass(frozen=True)
class Remark:
    """What a comment says, as far as finding a thread's answer needs to know."""

    mentions: frozenset[str]  # logins, in lower case
    asks: bool  # a question, or a request for information
    works: bool  # the problem is gone
    fails: bool  # the problem remains, or there is a new one
    tells_how: bool  # what the writer changed, or what the cause was
    names_cause: bool
    thanks: bool  # and nothing is left to try
    answers: bool  # an instruction, an explanation or the change that fixed it, stated outright
    suggests: bool  # something that could be tried, however tentatively


def read_remark(comment: str) -> Remark:
    """Read one comment's Markdown."""
    prose = _prose(comment)
    mentions = frozenset(_MENTION.findall(prose))
    sentences = [words for each in _SENTENCE.findall(_MENTION.sub("", prose)) if (words := each.strip())]
    statements = [each for each in sentences if not (_ASKS.search(each) or _REQUESTS.search(each))]
    facts = [each for each in statements if not _UNSURE.search(each)]
    asks = len(statements) < len(sentences)
    good = [place for place, each in enumerate(facts) if _WORKS.search(each) and not _FAILS.search(each)]
    # An account of a fix often starts with what did not work, so only what follows the good news takes it back.
    after = facts[good[-1] :] if good else sentences
    fails = any(map(_FAILS.search, after)) or (bool(good) and any(map(_BUT.search, after)))
    unexplained = bool(_NO_REASON.search(prose))
    names_cause = not unexplained and any(_CAUSE.search(each) and len(each.split()) > 5 for each in facts)
    answers = not _DISMISSES.search(prose) and any(map(_is_answer, statements))
    tentative = (each for each in sentences if not _REQUESTS.search(each))
    return Remark(
        mentions=mentions,
        asks=asks,
        works=bool(good) and not fails,
        fails=fails,
        tells_how=names_cause or (not unexplained and any(map(_ACTION.search, facts))),
        names_cause=names_cause,
        thanks=bool(_THANKS.search(prose)) and not (asks or fails or _WILL_TRY.search(prose) or _BUT.search(prose)),
        answers=answers,
        suggests=answers or any(_SUGGESTS.search(each) or _LINK in each or _CHANGE in each for each in tentative),
    )


def _is_answer(sentence: str) -> bool:
    """Say whether a statement gives an instruction, an explanation or the change that fixed the problem."""
    if _PROMISES.search(sentence):
        return False
    if _FIXED.search(sentence):
        return not re.search(rf"\b{_NOT}\b", sentence)
    return bool(_INSTRUCTS.search(sentence) or _IMPERATIVE.search(sentence) or _EXPLAINS.search(sentence))


def _prose(comment: str) -> str:
    """Return the writer's own words in lower case, with a stand-in for each piece of code and each link."""
    text = without_logs(_FENCE.sub("\n`code`\n", with_plain_line_ends(respell(comment))))
    if len(text) > 2 * MAX_CHARACTERS:
        text = f"{text[:MAX_CHARACTERS]}\n{text[-MAX_CHARACTERS:]}"
    text = _INLINE_CODE.sub(_CODE, _NOT_THEIRS.sub("", text.lower()))
    return _URL.sub(_LINK, _PULL_OR_COMMIT.sub(_CHANGE, text))
