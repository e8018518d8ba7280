"""Heed what the reporter says in their own words: what they have solved or tried, and what they dispute."""

import re
from functools import cached_property

from bot.diagnosis.installer_fault import blames_installer, is_installers_fault
from bot.packs.schema import Fix
from bot.report.output.sentences import FAILING
from bot.report.prose import without_code, without_logs
from bot.report.text import ends

DISPUTED = "The reporter says that the check itself is wrong."

_MAX_SENTENCE = 600
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_SOLVED = re.compile(
    r"\b(?:(?:I|[Ww]e)(?:'ve| have)? (?:fixed|(?:re)?solved|got (?:past|around)|worked around) (?:it|that|this|with|by)"
    r"|(?:which|that) (?:is|was) (?:now )?(?:fixed|(?:re)?solved|gone))\b"
)
_GOES_ON = re.compile(r"\b(?:[Bb]ut|[Nn]ow|[Tt]hen|[Nn]ext|[Aa]fter)\b")
_LOOKS_BACK = re.compile(r"\b(?:[Ff]irst|[Ee]arlier|[Ii]nitially|[Pp]reviously|[Bb]efore|I had)\b")
_QUOTED = r"""[`"]([^`"\n]{1,300}+)[`"]"""
_DENIED = re.compile(
    rf"(?:(?:not|n't|no longer) (?:get|see|getting|seeing)|(?:is not|isn't|it's not) the)"
    rf"(?: (?:the|any|an?|usual|known|error|message)){{0,2}} {_QUOTED}"
    rf"|{_QUOTED}\)?,? but I (?:do not|don't) (?:get|see) (?:that|this|it)\b"
)
_TRIED = re.compile(
    r"\b(?:(?:I|we)(?:'ve| have| had)? (?:already|did (?:run|set|add|install))|(?:is|are|was|were) already"
    r"|even (?:though|after|with)|although|despite|(?:is|are) (?:installed and|set in)|ha(?:s|ve) no effect)\b",
    re.IGNORECASE,
)
_DISPUTE = re.compile(
    r"\b(?:false (?:positive|alarm)|(?:check|assertion|validation|comparison)(?: (?:whether|for|of)(?: \S+){1,6})?"
    r" (?:is|seems|looks) (?:wrong|broken|incorrect|too strict)"
    r"|(?:wrongly|incorrectly|mistakenly|falsely) (?:fail|reject|refus|report|detect|flag)"
    r"|(?:check|assertion) (?:fails|failed) (?:wrongly|incorrectly)|(?:check|assertion) (?:should not|gets it wrong))",
    re.IGNORECASE,
)
_RUN = re.compile(
    r"(?<![\w/-])(?:playbooks?|ansible(?:-playbook)?|tasks?|(?:the|my) (?:run|play|install)"
    r"|[\w-]{1,60}\.yml)(?![\w/-])",
    re.IGNORECASE,
)
_CODE = re.compile(r"`([^`\n]+)`")
_NAME = re.compile(r"(?<![\w./-])[A-Za-z][\w-]{6,}(?![\w/-]|\.\w)")
# Many fixes name these, and so do many reporters who have tried something else.
_COMMON_NAMES = re.compile(
    r"ansible(?:-playbook)?|install|systemctl|kubectl|kubeadm|python3|checkout|restart|inventory|upgrade|release"
    r"|default|group_vars|version"
)


class Remarks:
    """These are the sentences that the reporter wrote, without logs and code blocks."""

    def __init__(self, title: str, text: str) -> None:
        self._title = title
        self._text = text

    @cached_property
    def _prose(self) -> str:
        return f"{self._title}\n{without_logs(without_code(ends(self._text)))}"

    @cached_property
    def _sentences(self) -> list[str]:
        return [one for one in _SENTENCE_END.split(self._prose) if 0 < len(one) <= _MAX_SENTENCE]

    def set_aside(self) -> str:
        """Return the words that tell of an error which the reporter has got past, or says that they do not get."""
        found = []
        for sentence in self._sentences:
            if (solved := _SOLVED.search(sentence)) and _LOOKS_BACK.search(sentence, 0, solved.start()):
                found.append(_GOES_ON.split(sentence[: solved.start()])[-1])
        found += ["".join(quoted) for quoted in _DENIED.findall(self._prose)]
        return "\n".join(found)

    @cached_property
    def _blames_installer(self) -> bool:
        return blames_installer(self._title, "\n".join(self._sentences), ends(self._text))

    def blame_elsewhere(self, fix: Fix) -> bool:
        """Tell whether the reporter blames the installer, while this cause blames their set-up."""
        return self._blames_installer and not is_installers_fault(fix)

    @cached_property
    def _disputes_the_check(self) -> bool:
        return any(_DISPUTE.search(sentence) for sentence in self._sentences)

    def dispute(self, fix: Fix) -> bool:
        """Tell whether the reporter says that the installer's check is wrong, while this cause believes the check."""
        return self._disputes_the_check and not is_installers_fault(fix)

    def tell_of_a_failed_run(self) -> bool:
        """Tell whether the reporter says that a playbook failed, as opposed to something that it installed."""
        return any(_RUN.search(sentence) and FAILING.search(sentence.lower()) for sentence in self._sentences)

    def objection(self, fix: Fix) -> str:
        """Say why the reporter's own words keep this cause from being likely. It is empty if they do not."""
        if self.dispute(fix):
            return DISPUTED
        first_step = _SENTENCE_END.split(fix.fix, maxsplit=1)[0]
        names = {
            name for name in _NAME.findall(" ".join(_CODE.findall(first_step))) if not _COMMON_NAMES.fullmatch(name)
        }
        for sentence in self._sentences if names else ():
            if _TRIED.search(sentence) and (tried := names.intersection(_NAME.findall(sentence))):
                return f"The reporter says that they have already tried `{min(tried)}`."
        return ""
