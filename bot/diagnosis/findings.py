"""Run a pack's rules over the inventory and the versions."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, get_args

from bot.diagnosis.model import Finding
from bot.diagnosis.placeholders import fill
from bot.diagnosis.signs import Signs
from bot.packs.conditions.evaluator import Evaluator
from bot.packs.conditions.syntax import PLACEHOLDER
from bot.packs.conditions.values import UNKNOWN
from bot.packs.pack import Pack
from bot.packs.schema import Rule, Severity

MAX_PER_RULE = 20

# These parts of an error name variables that need not be at fault: the last one that a check looked at, and the
# excerpt of the playbook.
_BYSTANDERS = re.compile(r"last_checked_var: \w+|The offending line appears to be(?s:.*)")


def find_mistakes(pack: Pack, signs: Signs, evaluator: Evaluator) -> tuple[Finding, ...]:
    """Return the rules' findings. Those that explain the failure come first, and then the gravest."""
    named_in_error = set(re.findall(r"\w+", _BYSTANDERS.sub("", signs.passages.message)))
    findings = []
    for rule in pack.rules.values():
        for message, variables in islice(breaches(rule, evaluator), MAX_PER_RULE):
            named = rule.severity != "note" and not named_in_error.isdisjoint(variables)
            explains = named or bool(signs.matches(pack.signs(rule.explains)))
            findings.append(Finding(rule.id, rule.severity, variables, message, explains))
    severities = get_args(Severity)
    return tuple(sorted(dict.fromkeys(findings), key=lambda f: (not f.explains_failure, severities.index(f.severity))))


def breaches(rule: Rule, evaluator: Evaluator) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield the message and the variables at fault for each way in which the report breaks the rule."""
    items = evaluator.value(rule.each) if rule.each else [UNKNOWN]
    for item in items if isinstance(items, list) else ():
        if evaluator.surely(rule.when, item) and (message := fill(rule.message, evaluator, item)):
            yield message, tuple(name for source in rule.variables for name in _names(source, evaluator, item))


def _names(source: str, evaluator: Evaluator, item: Any) -> list[str]:
    """Resolve one item of a rule's `variables`, which is a name or an expression that gives names."""
    placeholder = PLACEHOLDER.fullmatch(source)
    value = evaluator.value(placeholder[1], item) if placeholder else source
    return [name for name in (value if isinstance(value, list) else [value]) if isinstance(name, str)]
