"""Evaluate conditions over one report's facts, within a budget, and note what each answer rests on."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import nodes

from bot.packs.conditions.functions import COMPARISONS, FILTERS, TESTS, Function, call
from bot.packs.conditions.syntax import parse
from bot.packs.conditions.values import UNKNOWN, UNSET, Clue, Gap, Partial, Scope, lookup, truth
from bot.packs.patterns import Searchable

# A step is one call of a filter or test, or one item of a list that it is given. Past the budget, all is unknown.
MAX_STEPS = 500_000
_VERSIONS = ("ansible", "installer", "release", "os")
_COLLECTIONS = {list, dict, Partial, Scope}


class _OverBudget(Exception):
    pass


class Evaluator:
    """An evaluator answers conditions about one report."""

    def __init__(self, facts: Mapping[str, Any], let: Mapping[str, str]) -> None:
        self._let = let
        self._names = {
            name: (value, [Clue(name, value=value)] if name in _VERSIONS and value is not UNKNOWN else [])
            for name, value in facts.items()
        }
        self._steps = 0
        self._item: Any = UNKNOWN
        self._clues: list[Clue] = []

    def value(self, source: str, item: Any = UNKNOWN) -> Any:
        """Return the value of an expression. It is unknown once the budget is spent."""
        return self._run(lambda run: _program(source)(run), item)

    def part(self, node: nodes.Node) -> tuple[Any, list[Clue]]:
        """Return the value of a part of a parsed condition, and the things in the report that decided it."""
        return self._run(_compile(node), UNKNOWN), self._clues

    def _run(self, program: "Program", item: Any) -> Any:
        self._item, self._clues = item, []
        self._steps += 1
        try:
            return program(self) if self._steps <= MAX_STEPS else UNKNOWN
        except (_OverBudget, RecursionError):
            return UNKNOWN

    def holds(self, conditions: Iterable[str]) -> bool | None:
        """Tell whether all the conditions are true. None stands for unknown."""
        result: bool | None = True
        for source in conditions:
            if (one := truth(self.value(source))) is False:
                return False
            result = result and one
        return result

    def surely(self, conditions: Iterable[str], item: Any = UNKNOWN) -> bool:
        """Tell whether all the conditions are known to be true."""
        return all(truth(self.value(source, item)) for source in conditions)

    def clues(self, conditions: Iterable[str]) -> list[Clue]:
        """Return the things in the report that decided these conditions."""
        found: list[Clue] = []
        for source in conditions:
            self.value(source)
            found += self._clues
        return found

    def _name(self, name: str) -> Any:
        """Return a fact or a named expression, which is evaluated only once."""
        if name not in self._names:
            start = len(self._clues)
            value = _program(self._let[name])(self)
            self._names[name] = value, list({clue[:2]: clue for clue in self._clues[start:]}.values())
            del self._clues[start:]
        value, clues = self._names[name]
        self._clues += clues
        return value

    def _either(self, sides: Iterable["Program"], wins: bool) -> Any:
        """Evaluate `or` (when `wins` is true) or `and`.

        If one side decides, only its clues are kept. Otherwise an unknown side makes the result unknown.
        """
        start, unknown = len(self._clues), False
        for side in sides:
            own = len(self._clues)
            result = truth(side(self))
            if result is wins:
                del self._clues[start:own]
                return wins
            unknown = unknown or result is None
        return UNKNOWN if unknown else not wins

    def _lookup(self, container: Any, key: Any) -> Any:
        value = lookup(container, key)
        if type(container) is Scope and container.subject and value is not UNKNOWN:
            self._clues.append(Clue("unset", key) if value is UNSET else Clue(container.subject, key, value))
        return value

    def _call(self, function: Function, arguments: list[Any], options: dict[str, Any]) -> Any:
        """Apply a filter or test, and charge its cost to the budget."""
        if type(text := arguments[0]) is Searchable and function is TESTS["search"]:
            if (found := text.search(arguments[1])) is not None:
                self._clues.append(Clue("text", found))
            return found is not None
        steps = 1
        for place, one in enumerate(arguments):
            if type(one) is Searchable:
                arguments[place] = one = f"{one.text}\n{one.rejoined}" if one.rejoined else one.text
            size = len(one) // 64 if type(one) is str else len(one) if type(one) in _COLLECTIONS else 0
            steps += size + steps * (size // 32)  # it may take each item of one list against all of another
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise _OverBudget
        return call(function, *arguments, **options)


Program = Callable[[Evaluator], Any]


@lru_cache(maxsize=4096)
def _program(source: str) -> Program:
    return _compile(parse(source))


def _compile(node: nodes.Node | None) -> Program:
    """Turn a parsed condition into a function, so that its tree is walked once and not for every report."""
    match node:
        case nodes.Const(value=value):
            return lambda run: value
        case nodes.Name(name=name):
            return (lambda run: run._item) if name == "item" else (lambda run: run._name(name))
        case nodes.Getattr() | nodes.Getitem():
            container = _compile(node.node)
            key = _compile(node.arg if isinstance(node, nodes.Getitem) else nodes.Const(node.attr))
            return lambda run: run._lookup(container(run), key(run))
        case nodes.List() | nodes.Tuple():
            items = [_compile(item) for item in node.items]
            return lambda run: [item(run) for item in items]
        case nodes.And() | nodes.Or():
            sides, wins = (_compile(node.left), _compile(node.right)), isinstance(node, nodes.Or)
            return lambda run: run._either(sides, wins)
        case nodes.Not():
            return _negation(_compile(node.node))
        case nodes.Compare(ops=[operand]):
            comparison = _application(COMPARISONS[operand.op.removeprefix("not")], [node.expr, operand.expr])
            return _negation(comparison) if operand.op == "notin" else comparison
        case nodes.Test() | nodes.Filter():
            function = (TESTS if isinstance(node, nodes.Test) else FILTERS)[node.name]
            return _application(function, [node.node, *node.args], node.kwargs)
    return lambda run: UNKNOWN


def _application(function: Function, operands: list[nodes.Expr | None], keywords: Iterable[Any] = ()) -> Program:
    arguments = [_compile(operand) for operand in operands]
    options = {keyword.key: _compile(keyword.value) for keyword in keywords}
    return lambda run: run._call(
        function, [argument(run) for argument in arguments], options and {k: v(run) for k, v in options.items()}
    )


def _negation(program: Program) -> Program:
    def negated(run: Evaluator) -> bool | Gap:
        result = truth(program(run))
        return UNKNOWN if result is None else not result

    return negated
