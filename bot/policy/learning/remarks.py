"""Reading what one comment does in a thread: it may advise, ask, thank, or say how an attempt went.

Only English is understood. A comment in another language does none of these.
"""

import re
from dataclasses import dataclass

from bot.policy.learning.own_words import CHANGE, CODE, LINK, own_words


def _any(*patterns: str) -> re.Pattern[str]:
    """Compile patterns that each match whole words."""
    return re.compile(rf"(?<![\w'-])(?:{'|'.join(patterns)})(?![\w-])")


_NOT = r"(?:\w+n't|(?:do|does|did|is|was|has|ca|wo)nt|not|never|cannot|no longer)"
_DO = (
    r"(?:set|use|add|remove|delete|change|(?:re|un)?install|upgrade|downgrade|update|disable|enable|switch|restart"
    r"|reboot|edit|replace|define|specify|pass|put|modify|increase|comment|uncomment|revert|pin|create|configure|move"
    r"|rename|unset|apply|clean|wipe|zap|purge|pull|checkout|check out|rebase|override|export|copy|leave|keep|stick"
    r"|assign)"
)
_DONE = (
    r"(?:(?:re-?|un)?(?:us|add|remov|delet|chang|install|upgrad|downgrad|updat|disabl|enabl|switch|restart|reboot|edit"
    r"|replac|defin|specif[yi]|modif[yi]|increas|comment|revert|pinn|creat|configur|mov|renam|appl[yi]|clean|wip|zapp"
    r"|purg|pull|correct|assign|export|cop[yi]|allow|turn|reduc|bump|stopp|flush|clear|mount|patch|roll)(?:ed|ing)"
    r"|(?:un|re)?set(?:ting)?|put(?:ting)?|(?:had|needed|need|have) to|by \w+ing"
    rf"|did an? (?:\w+ )?{_DO})"
)
_PROBLEM = r"(?:problem|issue|error|cause|reason|culprit|mistake|bug|failure)s?"
_SOLVED = r"(?:fix(?:ed|es)|(?:re)?solve[ds])"

# Questions and requests.
_ASKS = re.compile(
    r"\?|^\W*(?:(?:can|could|would|do|did|are|have) you|(?:what|which|how|why|where) (?:is|are|do|does|did|can|version)"
    r"|is (?:it|this|there)|any (?:idea|update|news|help|suggestion|luck|progress))|\bplease help\b"
)
_REQUESTS = _any(
    r"(?:share|paste|attach|post|provide|send|show|upload|give|gist|tell|fill)(?: \S+){0,7} "
    r"(?:logs?|output|inventory|details|info\w*|trace\w*|versions?|template|files?|config\w*|vars|variables|play\w*)",
    r"fill(?: \S+){0,4} form",
    r"(?:more|additional|further) (?:info\w*|details|context)|-v{2,}|(?:check|look at|see)(?: \S+){0,4} logs?",
    r"(?:need|like|want) to (?:see|know)|(?:the )?output of|verbos\w+|(?:have|any|got)(?: \w+){0,2} logs?",
)
_CHECKS_BACK = _any(
    r"(?:confirm|verify|(?:re)?test)(?!.*\b(?:which|what|how|where|who|your?)\b)",
    r"try (?:it|that|this|again)|(?:that|this|it) (?:help|work)s?|close",
)
_MORE_OUTPUT = re.compile(r"\b(?:with|use|add|run)\b[^\n]{0,80}?[ `]-vv", re.IGNORECASE)
_PROPOSES = _any(rf"try|tried|(?:can|could|did|have) you(?: \w+)? (?:{_DO}|{_DONE})|(?:how|what) about")

# How an attempt went.
_WORKS = _any(
    rf"(?:it|that|this|which|everything|all|now|{CODE}|{CHANGE}|fix|workaround|solution|suggestion)"
    r"(?:'s| is| has| was)?(?: \w+ly| now| all| also| did| does| seem(?:s|ed) to(?: be| have)?)?"
    r" (?:work(?:s|ed|ing)?|help(?:s|ed))",
    r"work(?:s|ed|ing)?(?: fine| well)? (?:now|again|after|for (?:me|us)|like a charm|perfectly|great)",
    rf"{_SOLVED} (?:it|this|that|by|after|with|now|for me|(?:the|my|our)(?: \w+)? {_PROBLEM})|^\W*{_SOLVED}(?! in\b)",
    rf"(?:it|this|{_PROBLEM})(?:'s| is| was| has been| got| seems| now| to be)* (?:fix|(?:re)?solv)ed(?! to\b)",
    r"(?:able|managed) to (?:fix|(?:re)?solve (?:it|this|the)|get past|work around)|worked around",
    r"did the (?:trick|job)|that (?:was|did) it|looks good|back to work|figured (?:it |this )?out",
    r"(?:is|it's) (?:running|ok|okay|fine|good) now|now (?:it's|it is|everything is) (?:running|ok|okay|fine|good)",
    r"^\W*work(?:s|ed)|you(?:'re| were) right|found (?:a|the) (?:fix|solution|workaround)",
    r"(?:got|made) (?:it|this|things) (?:to )?(?:work\w*|running)|got (?:past|around)|all (?:is )?(?:good|fine)",
    rf"{_PROBLEM} (?:is |has |was )?(?:now )?(?:gone|went away|disappeared)",
    r"(?:install|deploy|complet|finish|pass|ran)\w* successfully|successfully (?:install|deploy|complet|upgrad)\w+",
)
_UNSURE = _any(
    r"if|whether|unless|until|once|hope\w*|will|\w+'ll|going to|gonna|let me|not sure|should|would|might|may|could|can"
    r"|supposed|expect\w*|maybe|perhaps|how|wonder\w*|(?:trying|want|need) to"
)
# That it works somewhere else, or once did, is part of describing the problem.
_ELSEWHERE = _any(r"used to|previous\w*|before|yesterday|ago|earlier|was working|(?:other|another) \w+|when i run")
_FAILS = _any(
    rf"{_NOT} (?:\w+ ){{0,2}}(?:work\w*|help\w*|fix\w*|(?:re)?solv\w+|the (?:case|{_PROBLEM})|change anything)",
    r"still|no (?:luck|change|difference|effect|success|avail)|persists?|stuck|spoke too soon|came back|re-?opening",
    rf"same (?:\w+ )?(?:{_PROBLEM}|result|thing)|(?:another|new|different|next|following|this) (?:error|failure)",
    rf"(?:another|new|different) {_PROBLEM}|(?:i|it|we)(?: am|'m| now)? (?:get|getting|fails|hangs)",
    r"(?:fails?|failed|failing|happen\w*) (?:again|at|on|with)|now (?:i|it|we) (?:got|fail\w*)",
    r"already (?:tried|did|have|had|set|done|use|using|installed)|(?:is|was|are) already|tried (?:it|that|this)",
)
_FAILED_RUN = re.compile(r"^[` ]*+(?:fatal|failed): \[", re.MULTILINE)
_BUT = _any(r"but|however|although|though|except|unfortunately|only|sometimes|randomly")
_SNAG = _any(rf"(?:but|however|although|though)\b.*\b(?:{_NOT}|now|fail\w*|{_PROBLEM})|except|only|sometimes|randomly")
_NO_REASON = _any(
    r"(?:by|fixed|(?:re)?solved) itself|on its own|somehow|magically|no idea",
    rf"{_NOT} (?:know|sure|understand) (?:why|what|how)",
    rf"(?:{_NOT}|unable to) (?:\w+ ){{0,2}}(?:reproduc|replicat)\w+|from scratch|g[ai]v(?:e|ing) up",
    r"(?:moved|switched|went) (?:on|to (?:another|a different) (?:tool|installer))|no longer (?:need|use|using)",
)
# "After changing that" leaves it to an earlier comment to say what was changed.
_ACTION = _any(rf"{_DONE}(?! (?:that|this|it|those|these|them|your|the above|what|as)\b)")
_CAUSE = _any(
    rf"(?:{_PROBLEM}|fix|solution|workaround) (?:here |for me )?(?:was|is to|turned out)",
    r"turn(?:s|ed) out|was (?:caused by|due to|because)|i (?:had )?(?:forgot to (?!mention|say|add that)\w+|missed)",
    rf"(?:found|reali[sz]ed)(?: out)?(?: that)? (?:it's|its|it is|it was) (?:an?|my|the)(?: \S+){{1,3}} {_PROBLEM}",
    r"i was (?:missing|using (?:the wrong|an old\w*))|(?:solution|workaround|fix) ?(?=:)",
)
_HEADS_SOLUTION = re.compile(r"\W*(?:solution|workaround|fix)\W*")
_BECAUSE = _any(r"due to(?! lack| inactiv)|because of|caused by")
_THANKS = _any(r"thanks?|thank you|thankyou|thx|ths|tks|thanx|cheers")
_WILL_TRY = _any(r"will|\w+'ll|going to|gonna|let me|try(?:ing)?|anyway|wait\w*|in advance|here is|here's|attach\w+")

# Answers.
_INSTRUCTS = _any(
    r"you(?:'ll| will|'d| would)?(?: \w+ly| also| just)? (?:need|have|want|should|should be able|must|can|could)"
    # "You should have reached this task" says what was expected to happen, and not what to do.
    rf"(?: to)?(?: \w+)? (?:{_DO}|run|have(?! (?:\w+ed|been|seen|got|gotten|had|hit)\b)|be (?:using|running))",
    r"you(?:'ll| will)? need|you(?:'re| are) missing|work-?around|make sure|the (?:fix|solution) is",
    rf"(?:must|should|needs? to|has to) be (?:{_DONE}|at least|run)",
    rf"(?:recommend|suggest)(?: you| to)* (?:{_DO}|{_DONE})|please (?:see|read|check|follow|refer to) {LINK}",
    rf"(?:{CODE}|{CHANGE}|{_DONE})(?: \S+){{0,4}} (?:should|will) (?:fix|(?:re)?solve)",
)
_IMPERATIVE = re.compile(
    r"(?:^\W*|[,;:] | - )(?:(?:hi|hey|ok|so|then|and|also|just|please|pls|simply|first|yes|no)\W+)*"
    rf"(?:(?:try to )?{_DO}|try (?:{_DONE}|with)) (?!(?:is|was|of|fails|failed|up|me|us)\b)"
    # "Update the docs" is as likely a note to oneself, so an instruction names something or says more.
    rf"(?:.*(?:{CODE}|{LINK}|{CHANGE}|\d|\w[_./=]\w)|(?:\S+ ){{3}}\S)"
)
_FIXED = _any(
    r"(?:fixed|(?:re)?solved|addressed|implemented|done|corrected|added) (?:\w+ )?(?:in|by|with|via|on|since)",
    rf"{CHANGE}\W* (?:\w+ )?(?:fix(?:es|ed)?|(?:re)?solve[sd]?|addresse[sd])|fix(?: is)?(?: here| in)?:? {CHANGE}",
    rf"closed (?:by|via|with) {CHANGE}",
)
_EXPLAINS = _any(
    rf"the {_PROBLEM} (?:here )?(?:is|was) (?:that|because|caused)|(?:is|was|it's|that's) (?:caused by|due to|because)",
    r"(?:(?:is|are)(?: \w+ly)? (?:not|no longer|only)|isn't|aren't)(?: \w+ly)? supported",
    r"(?:\w+n't|not|only|no longer) supports?|unsupported",
    r"requires|(?:is|are) required|happens (?:when|because)|(?:this|that|error|which) means|(?:is|are) too old",
    r"(?:there is|there's|you (?:now )?have)(?: now)? an? (?:option|variable|flag|setting|playbook)",
)

# Comments that move a thread along without answering it.
_DISMISSES = _any(
    r"inactiv\w+|stale|no (?:activity|response|feedback|reply|update)s?|lack of|end of life|eol",
    r"(?:old|outdated) issues?|not (?:the right|a support)|prs? (?:is |are )?welcome",
    r"(?:open|file|create|submit|raise)(?: \S+){0,3} (?:issue|bug|ticket)|(?:can't|cannot|unable to) reproduce",
)
# A sentence that sends the reporter elsewhere is no answer, but another one in the same comment may be.
_REDIRECTS = _any(r"duplicate|dupe?|slack|mailing list")
_PROMISES = _any(r"(?:i|we)(?:'ll| will| should| need to| could| can| might| plan|'m going| am going)|working on|let's")
_ME_TOO = _any(rf"same (?:\w+ )?(?:{_PROBLEM}|here|thing)|me too|\+1|(?:also|too) (?:see|hit|get|hav|fac)\w*")
_PLEASANTRY = _any(
    r"glad|happy to|(?:good|great|nice) to (?:hear|know)|welcome|no (?:problem|worries)|clos(?:e|ed|ing)|re-?open\w*",
    r"thanks?|sorry|worth \w+ing|good (?:catch|luck)|let (?:me|us) know|looking (?:into|now)",
)
_SAYS_SOMETHING = _any(rf"\w+\W+\w+|{_DO}|re-?run|retry")
_MUSES = _any(
    r"i|we|our|hm+|hum+|weird|strange|odd|interesting|maybe|perhaps|probably|might|may|could|should(?:n't)?|seems?"
    r"|looks|guess|related|similar|ref|cc|ping|fyi|bug|todo"
)
_NAME_OR_VERSION = re.compile(r"\w[_./=]\w|\w{3}-\w{3}")  # not "re-open"
_FULL_SENTENCE = 4  # words
_FEW_WORDS = 25  # A longer comment that thanks is also about something else.


@dataclass(frozen=True)
class Remark:
    """What a comment says, as far as finding a thread's answer needs to know."""

    mentions: frozenset[str]  # logins, in lower case
    asks: bool  # it has a question or a request, other than whether its own advice worked
    requests: bool  # it asks for logs or details
    works: bool  # the problem is gone
    fails: bool  # the problem remains, or there is a new one
    unexplained: bool  # the problem went away by itself, or the writer gave up
    tells_how: bool  # it says what the writer changed, or what the cause was
    names_cause: bool
    thanks: bool  # it does little but thank, and leaves nothing to try
    answers: bool  # it states an instruction, an explanation or the change that fixed the problem
    names_change: bool
    points: bool  # it holds code, a link or a pull request
    specific: bool  # it points to something, or names a variable, file, package or version
    unfinished: bool  # it shows a failed run, or says what its writer has yet to do
    informs: bool  # it points to something in a full, plain statement, and is sure of it
    suggests: bool  # it says something that could have helped, however tentatively


def read_remark(comment: str) -> Remark:
    """Read one comment's Markdown."""
    sentences, mentions = own_words(comment)
    prose = "\n".join(sentences)
    requests = bool(_REQUESTS.search(prose) or _MORE_OUTPUT.search(comment))
    questions = [each for each in sentences if _ASKS.search(each)]
    statements = [each for each in sentences if each not in questions and not _REQUESTS.search(each)]
    asks = requests or not all(map(_CHECKS_BACK.search, questions))
    since = _since_good_news(statements)
    # An account of a fix often starts with what did not work, so only what follows the good news takes it back.
    if since is None:
        fails = bool(_FAILS.search(prose) or _FAILED_RUN.search(comment))
    else:
        fails = bool(_FAILS.search(since) or _SNAG.search(since.partition("\n")[0]))
    names_cause = any(_states(_CAUSE, each) and len(each.split()) > 5 for each in statements)
    names_cause = names_cause or any(map(_HEADS_SOLUTION.fullmatch, statements[:-1]))
    tells_how = names_cause or any(_states(_ACTION, each) or _BECAUSE.search(each) for each in statements)
    dismisses = bool(_DISMISSES.search(prose) or _REDIRECTS.search(prose))
    # "Fixed in #12, can you confirm?" states something before it asks.
    leads = [each.rpartition(",")[0] for each in questions if not asks]
    firm = [each for each in (*statements, *leads) if not (_PROMISES.search(each) or _REDIRECTS.search(each))]
    names_change = any(_FIXED.search(each) and not re.search(rf"\b{_NOT}\b", each) for each in firm)
    answers = not _DISMISSES.search(prose) and (names_change or any(map(_instructs_or_explains, firm)))
    points = _points(prose)
    proposes = not requests and (any(map(_PROPOSES.search, questions)) or (points and asks and _points(" ".join(firm))))
    speaks = not (asks or _ME_TOO.search(prose)) and any(map(_has_substance, firm))
    leaves_nothing = not (questions or fails or _WILL_TRY.search(prose) or _BUT.search(prose) or CODE in prose)
    return Remark(
        mentions=mentions,
        asks=asks,
        requests=requests,
        works=since is not None and not fails,
        fails=fails,
        unexplained=bool(_NO_REASON.search(prose)),
        tells_how=tells_how,
        names_cause=names_cause,
        thanks=bool(_THANKS.search(prose)) and leaves_nothing and len(prose.split()) <= _FEW_WORDS,
        answers=answers,
        names_change=names_change,
        points=points,
        specific=points or bool(_NAME_OR_VERSION.search(prose)),
        unfinished=bool(_FAILED_RUN.search(comment) or _PROMISES.search(prose)),
        informs=speaks and not (dismisses or _MUSES.search(prose)) and any(_is_full_pointer(each) for each in firm),
        suggests=answers or (not dismisses and (proposes or speaks or (since is not None and tells_how))),
    )


def _since_good_news(statements: list[str]) -> str | None:
    """Return the text from the last statement that the problem is gone, or None if there is no such statement."""
    for place, sentence in reversed(list(enumerate(statements))):
        if (found := _states(_WORKS, sentence)) and not _ELSEWHERE.search(sentence):
            return "\n".join([sentence[found.start() :], *statements[place + 1 :]])
    return None


def _states(pattern: re.Pattern[str], sentence: str) -> re.Match[str] | None:
    """Find the pattern where it is stated as a fact, and is neither hoped for, supposed nor denied."""
    found = pattern.search(sentence)
    before = sentence[: found.start()] if found else ""
    return (
        None if _UNSURE.search(before) or re.search(rf"\b(?:{_NOT}|nothing|none)(?: \w+){{0,3}} $", before) else found
    )


def _instructs_or_explains(sentence: str) -> bool:
    return bool(_INSTRUCTS.search(sentence) or _IMPERATIVE.search(sentence) or _EXPLAINS.search(sentence))


def _has_substance(sentence: str) -> bool:
    """Say whether a statement is more than a courtesy or an exclamation."""
    return not _PLEASANTRY.search(sentence) and (_points(sentence) or bool(_SAYS_SOMETHING.search(sentence)))


def _is_full_pointer(sentence: str) -> bool:
    return _points(sentence) and len(sentence.split()) >= _FULL_SENTENCE and not _PLEASANTRY.search(sentence)


def _points(text: str) -> bool:
    return any(mark in text for mark in (CODE, LINK, CHANGE))
