"""Finding the names that a reporter chose, such as a pool's or a user's, which the next report will not share.

A signature takes out only what is surely such a name. A sign loses little by being shorter, but one name in it stops
it from ever matching again, so this also takes out what only looks like one.
"""

import re
from collections.abc import Collection

from bot.report.model import Report

NAME = "<name>"

_THING = r"(?:pool|vg|lv|volume|user|owner|cluster|namespace|domain|bucket|project|zone|realm|interface)"
_VALUE = r"\w(?:[\w.@-]{0,80}\w)?"
_SETTING = re.compile(
    rf"""(?:{_THING}(?:_?name)?|\b(?:data|journal|wal|db))["']? ?[:=] ?u?["']?({_VALUE})(?=["',}}]| *$| \w+=)"""
    rf"""|{_THING}s?["']?[:=][\s\[{{-]{{1,20}}u?["']?name["']?: u?["']?({_VALUE})""",
    re.MULTILINE,
)
_INTRODUCED = re.compile(
    r"\b(?:pool|volume group|logical volume|vg|lv|user|namespace|bucket|interface)"
    rf"""(?: (?:create|get|set|delete|rm|named?|called|application enable))?:? \\?["'`]?({_VALUE})""",
    re.IGNORECASE,
)
_ORDINARY_WORD = re.compile(
    r"an?|the|is|was|are|has|had|have|does|doesn|did|do|not|no|can|cannot|could|must|should|will|and|or|but|that|which"
    r"|to|for|in|on|of|with|from|at|by|as|if|already|exists?|found|names?|size|create|creation|error|true|false|yes"
    r"|none|\w+(?:ed|ing)",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"""(?<!\w)(["'`])([\w./@:-]{1,80})\\?\1(?!\w)""")
# What Ansible, Python and package managers quote after or before these words is the installer's name for something.
_BEFORE_CODE = re.compile(
    r"(?:attribute|matching|module named|filter named|test named|role|check|kind|version|module|package|service|unit"
    r"|command|executable|plugin|action|parameter|option|variable|field|type|flag|[a-z]Error|set to):? u?$"
)
_AFTER_CODE = re.compile(r" (?:object|is (?:undefined|not defined|not a valid|unavailable))")
_TOKEN = re.compile(_VALUE)


def chosen_names(report: Report) -> set[str]:
    """Return the names that a report's variables and errors give to pools, volumes, users and the like."""
    errors = "\n".join(f"{failure.task or ''}\n{failure.message or ''}" for failure in report.failures)
    names = {one or other for one, other in _SETTING.findall(report.text)}.union(_INTRODUCED.findall(errors))
    return {name for name in names if not _ORDINARY_WORD.fullmatch(name)}


def without_chosen_names(text: str, names: Collection[str]) -> str:
    """Replace these names, and every quoted value that is not the installer's own name for something."""
    text = _QUOTED.sub(_unless_code, text)
    return _TOKEN.sub(lambda word: NAME if word[0] in names and not _is_placeholder(word) else word[0], text)


def _unless_code(quoted: re.Match[str]) -> str:
    text, start = quoted.string, quoted.start()
    is_code = _BEFORE_CODE.search(text, max(start - 20, 0), start) or _AFTER_CODE.match(text, quoted.end())
    return quoted[0] if is_code else NAME


def _is_placeholder(word: re.Match[str]) -> bool:
    return word.string[word.start() - 1 : word.end() + 1] == f"<{word[0]}>"
