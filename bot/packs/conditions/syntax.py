"""Parse a condition, and refuse one that is malformed or uses what we do not evaluate."""

import inspect
import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from bot.packs.conditions import releases
from bot.packs.conditions.functions import FILTERS, TESTS, Function

MAX_LENGTH = 500
FACTS = frozenset(
    {"ansible", "installer", "release", "os", "log", "failure", "run", "vars", "groups", "hosts", "children", "data"}
)
PLACEHOLDER = re.compile(r"\{\{(.+?)\}\}", re.DOTALL)

_ENVIRONMENT = Environment()
_PLAIN = (nodes.Const, nodes.List, nodes.Tuple, nodes.Getattr, nodes.Getitem, nodes.And, nodes.Or, nodes.Not)
_OPERATORS = {"eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">=", "in": "in", "notin": "not in"}
_STRING = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")


class BadCondition(ValueError):
    """A condition cannot be evaluated. The message says why."""

    pass


@lru_cache(maxsize=4096)
def parse(source: str) -> nodes.Expr:
    """Return the condition's syntax tree. Raises BadCondition if it is malformed."""
    if len(source) > MAX_LENGTH:
        raise BadCondition(f"longer than {MAX_LENGTH} characters: split it into a list, or name a part under `let`")
    try:
        parser = Parser(_ENVIRONMENT, _STRING.sub(_keep_backslashes, source), state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            raise BadCondition(f"unexpected {parser.stream.current.value!r}")
    except TemplateSyntaxError as error:
        raise BadCondition(str(error.message).replace("template", "condition")) from None
    except RecursionError:
        raise BadCondition("nested too deeply") from None
    return tree


def _keep_backslashes(string: re.Match[str]) -> str:
    r"""As in Ansible's `when:`, '\b' reaches a pattern as it was typed, and does not become a backspace."""
    return re.sub(r"\\(.)", lambda escape: escape[0] if escape[1] in "\\'\"" else "\\" + escape[0], string[0])


def written(node: nodes.Node | None) -> str:
    """Write a part of a parsed condition as a pack's author would."""
    match node:
        case nodes.Name(name=name):
            return name
        case nodes.Const(value=value):
            return repr(value)
        case nodes.Getattr():
            return f"{written(node.node)}.{node.attr}"
        case nodes.Getitem():
            return f"{written(node.node)}[{written(node.arg)}]"
        case nodes.List() | nodes.Tuple():
            return f"[{', '.join(map(written, node.items))}]"
        case nodes.Keyword():
            return f"{node.key}={written(node.value)}"
        case nodes.Test() | nodes.Filter():
            arguments = ", ".join(map(written, (*node.args, *node.kwargs)))
            call = f"{node.name}({arguments})" if arguments else node.name
            return f"{written(node.node)} {'is' if isinstance(node, nodes.Test) else '|'} {call}"
        case nodes.Compare(ops=[operand]):
            return f"{written(node.expr)} {_OPERATORS[operand.op]} {written(operand.expr)}"
        case nodes.And() | nodes.Or():
            return f"({written(node.left)} {node.operator} {written(node.right)})"
        case nodes.Not():
            return f"(not {written(node.node)})"
    return "…"


def walk(source: str) -> Iterator[nodes.Node]:
    """Yield every node of the condition's syntax tree."""
    tree = parse(source)
    yield tree
    yield from tree.find_all(nodes.Node)


def check(source: str, names: Collection[str]) -> list[str]:
    """Check that the condition can be evaluated with these extra names, and return the patterns in it.

    Raises BadCondition if it cannot.
    """
    patterns: list[str] = []
    for node in walk(source):
        match node:
            case nodes.Name(name=name) if name not in FACTS and name not in names:
                raise BadCondition(f"unknown name {name!r}; an inventory variable is written vars.{name}")
            case nodes.Compare(ops=[_, _, *_]):
                raise BadCondition("compare two values at a time")
            case nodes.Compare(expr=nodes.Name(name="ansible" | "installer" | "release"), ops=[operand]):
                if operand.op.startswith(("lt", "gt")):
                    raise BadCondition("compare versions with `is since('2.8')` or `is before('2.8')`")
            case nodes.Test() | nodes.Filter() if not (node.dyn_args or node.dyn_kwargs):
                patterns += _check_call(node)
            case nodes.Name() | nodes.Compare() | nodes.Operand() | nodes.Keyword():
                pass
            case _ if not isinstance(node, _PLAIN):
                raise BadCondition(f"{type(node).__name__.lower()} expressions are not supported")
    return patterns


def _check_call(node: nodes.Test | nodes.Filter) -> list[str]:
    if isinstance(node, nodes.Test):
        return _check_test(node.name, node.args)
    _check_signature("filter", FILTERS, node.name, len(node.args), [str(keyword.key) for keyword in node.kwargs])
    if node.name == "map" and node.args:
        _check_signature("filter", FILTERS, getattr(node.args[0], "value", ""), 0, [])
    if node.name.startswith(("select", "reject")):
        match node.args[node.name.endswith("attr") :]:
            case [nodes.Const(value=str(test)), *arguments]:
                return _check_test(test, arguments)
            case [_, *_]:
                raise BadCondition(f"{node.name} takes the name of a test, in quotes")
    return []


def _check_test(name: str, arguments: list[nodes.Expr]) -> list[str]:
    _check_signature("test", TESTS, name, len(arguments), [])
    constants = [argument.value for argument in arguments if isinstance(argument, nodes.Const)]
    if name in ("since", "before", "series"):
        if not arguments or not all(isinstance(version, str) for version in constants):
            raise BadCondition(f"{name} takes versions in quotes, since 3.10 would be read as 3.1")
        for version in constants:
            releases.numbers(version)
    if name == "search":
        if not (constants and isinstance(constants[0], str)):
            raise BadCondition("search takes a pattern in quotes")
        return constants
    return []


def _check_signature(kind: str, known: Mapping[str, Function], name: str, count: int, keywords: list[str]) -> None:
    if name not in known:
        raise BadCondition(f"unknown {kind} {name!r}; the {kind}s are {', '.join(known)}")
    try:
        inspect.signature(known[name]).bind(*[None] * (1 + count), **dict.fromkeys(keywords))
    except TypeError as error:
        raise BadCondition(f"{name}: {error}") from None
