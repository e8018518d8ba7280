"""Say in plain sentences why a pack's conditions do not hold for a report."""

import re
from collections.abc import Iterator

from jinja2 import nodes

from bot.diagnosis.quoting import code
from bot.packs.conditions.evaluator import Evaluator
from bot.packs.conditions.syntax import parse, written
from bot.packs.conditions.values import truth

MAX_SENTENCES = 2
MAX_PHRASES = 3

_SEARCHED = {"log": "report", "failure.message": "error", "failure.output": "error", "failure.task": "task's name"}
_PLAIN_WORDS = re.compile(r"(?:[\w :/,'=-]|\\?\.)+")


def unmet(conditions: list[str], evaluator: Evaluator) -> str:
    """Explain the first condition that is false or, if none is, the first that is unknown."""
    for result in (False, None):
        for condition in conditions:
            if evaluator.holds([condition]) is result:
                sentences = (_sentence(part, evaluator) for part in _deciding_parts(parse(condition), evaluator))
                return " ".join(list(dict.fromkeys(sentences))[:MAX_SENTENCES])
    return ""


def _deciding_parts(node: nodes.Node, evaluator: Evaluator) -> Iterator[nodes.Node]:
    """Yield the single tests to which a condition owes its result."""
    match node:
        case nodes.And() | nodes.Or():
            result = truth(evaluator.part(node)[0])
            for side in (node.left, node.right):
                if truth(evaluator.part(side)[0]) is result:
                    yield from _deciding_parts(side, evaluator)
        case nodes.Not(node=inner) | nodes.Filter(name="unless_false", node=inner) if inner:
            yield from _deciding_parts(inner, evaluator)
        case nodes.Filter(name="default", node=nodes.Test() as test):
            yield test
        case _:
            yield node


def _sentence(node: nodes.Node, evaluator: Evaluator) -> str:
    value, clues = evaluator.part(node)
    result = truth(value)
    if not (isinstance(node, nodes.Test) and node.name == "search"):
        if result is None:
            return f"The report does not say whether {code(written(node))}."
        return f"The condition {code(written(node))} is {'true, which speaks against it' if result else 'false'}."
    subject = written(node.node)
    place = _SEARCHED.get(subject) or f"value of {code(subject)}"
    if result is None:
        return f"The report does not give the {place}."
    if result and (found := [clue.name for clue in clues if clue.subject == "text"]):
        return f"The {place} shows {code(found[-1])}, which speaks against it."
    words = _phrases(getattr(node.args[0], "value", ""))
    if result:
        return f"The {place} shows {f'{words}, which' if words else 'something that'} speaks against it."
    return f"The {place} does not show {words or 'the words that would point to it'}."


def _phrases(pattern: str) -> str:
    """List what a pattern looks for. It is empty unless the pattern is a short choice of plain phrases."""
    choices = pattern.split("|")
    if len(choices) > MAX_PHRASES or not all(map(_PLAIN_WORDS.fullmatch, choices)):
        return ""
    return " or ".join(code(choice.replace("\\", "")) for choice in choices)
