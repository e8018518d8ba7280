"""Tell whether the reporter names a branch of the installer where its version was asked for."""

import re

from bot.report.vocabulary import Vocabulary
from bot.report.writing import Writing

_NUMBERED = r"(?:release|stable)[-/]v?\d+\.\d+|\d+\.\d+-stable"
_TRUNK = r"(?:master|main|devel|develop)(?![\w-]| (?:nodes?|hosts?|servers?|vms?|is|\d))"
_ANY = re.compile(rf"\b(?:{_NUMBERED}|{_TRUNK}|branch\b)")
# Elsewhere "master" is far more often a host, so the words around it must say that it is a branch.
_CALLED_A_BRANCH = re.compile(
    rf"\b(?:{_NUMBERED})|\b(?:master|main|devel|develop|\d\.\d+)\W{{1,3}}branch"
    rf"|\b(?:branch|checkout|checked out|cloned?|pulled|latest|version)(?: is| from| of| the)*\W{{1,4}}{_TRUNK}"
)
_HOST_GROUP = re.compile(r"^ *\[[\w:-]+\] *\n(?:.+\n?)*+", re.MULTILINE)
_SHORT_ANSWER = re.compile(
    rf"^[ `*]{{0,8}}(?:(?:it'?s|it is|i'?m|i am|we are|we're|i|we|just|on|use|using|from|the|current) )*\W?{_TRUNK}"
    r"(?:[ .!`*]{0,8}$|,| \(| as of| from| of)",
    re.MULTILINE,
)


def names_a_branch(writing: Writing, vocabulary: Vocabulary) -> bool:
    """Say whether a branch is named under the version's heading, in a sentence, or as the whole of a reply."""
    answers = (" ".join(s.lines[:2]).lower() for s in writing.sections if s.topic == "installer_version")
    prose = writing.prose.lower()
    after_name = (rf"{re.escape(name.lower())}[ :@(`]{{1,3}}{_TRUNK}" for name in vocabulary.installer_names)
    return bool(
        any(map(_ANY.search, answers))
        or _CALLED_A_BRANCH.search(prose)
        or _SHORT_ANSWER.search(_HOST_GROUP.sub("", writing.replies.lower()))
        or any(re.search(pattern, prose) for pattern in after_name)
    )
