"""Read what an error says is missing, in the wording of any version of Ansible."""

import re
from typing import Literal, NamedTuple

from bot.report.model import Failure
from bot.source.lookups import Lookup, find_lookups

_QUOTE = r"""\\{0,3}['"]{1,2}"""
_UNDEFINED = re.compile(rf"{_QUOTE}(?P<name>[A-Za-z_]\w{{0,99}}){_QUOTE}\s+is\s+undefined", re.ASCII)
# Python's own "'dict' object has no attribute" is about a method, not a key, and is left out on purpose.
_NO_KEY = re.compile(
    rf"(?:(?:{_QUOTE})?(?:[\w.]{{1,60}}\.)?(?P<old>\w{{1,40}})\s+object(?:{_QUOTE})?"
    rf"|object\s+of\s+type\s+{_QUOTE}(?P<new>\w{{1,40}}){_QUOTE})"
    rf"\s+has\s+no\s+(?:attribute|element)\s+(?:u?{_QUOTE}(?P<name>[\w.+:/-]{{1,80}}){_QUOTE}|(?P<number>\d+\.\d+))",
    re.ASCII,
)
_MAPPING = re.compile(r"dict|Mapping|HostVarsVars", re.IGNORECASE)
# Ansible puts the value that it was filling in before the error. Only a value of one expression says which one failed.
_ONE_EXPRESSION = re.compile(r"(?:^|: )[^{}:]{0,20}\{\{((?:(?!\{\{).)*)\}\}: $", re.DOTALL)
_TEMPLATE_ERROR = re.compile(r"template error while templating|Syntax error in template|TemplateSyntaxError")
_ITEM = re.compile(r"""\(item=([\w.-]{1,60})\)|\bitem["']?: ["']?([\w.-]{1,60})["']?,?$""", re.MULTILINE)
_ASSERTION = re.compile(r"""\bassertion\\?["']?: (.+)""")
_ASSERTION_FAILED = re.compile(r"Assertion failed|evaluated_to")


class Missing(NamedTuple):
    """This is the variable or key whose absence stopped the task."""

    kind: Literal["variable", "host variable", "key"]
    name: str
    lookups: tuple[Lookup, ...] = ()  # in the expression that failed, if Ansible quotes it
    nearby: tuple[Lookup, ...] = ()  # in all that Ansible quotes before the error


def read_missing(failure: Failure) -> Missing | None:
    message = failure.message or ""
    if found := _UNDEFINED.search(message):
        return Missing("variable", found["name"])
    if not (found := _NO_KEY.search(message)) or not _MAPPING.search(holder := found["old"] or found["new"]):
        return None
    name = found["name"] or found["number"]
    if holder == "HostVarsVars":
        return Missing("host variable", name)
    before = message[: found.start()]
    expression = _ONE_EXPRESSION.search(before)
    return Missing("key", name, find_lookups(expression[1]) if expression else (), find_lookups(before))


def is_template_error(failure: Failure) -> bool:
    """Tell whether a template is malformed, or asks for an attribute that its value lacks."""
    return any(pattern.search(failure.message or "") for pattern in (_TEMPLATE_ERROR, _NO_KEY))


def is_failed_assertion(failure: Failure) -> bool:
    return bool(_ASSERTION_FAILED.search(f"{failure.message}\n{failure.output}"))


def failed_item(failure: Failure) -> str | None:
    """Return the loop item that failed, if there is just one and it is a plain word."""
    items = {first or second for first, second in _ITEM.findall(failure.output)}
    return items.pop() if len(items) == 1 else None


def logged_assertion(failure: Failure) -> str:
    """Return the log's text from where it names the condition that was false, or nothing if it does not."""
    found = _ASSERTION.search(failure.output)
    return failure.output[found.start(1) :][:1000] if found else ""
