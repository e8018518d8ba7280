"""Find the faults that the schema cannot see: bad conditions, patterns and references, and repeated ids."""

from collections import Counter
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from jinja2 import nodes

from bot.packs import patterns
from bot.packs.conditions import syntax
from bot.packs.pack import Pack
from bot.packs.schema import Fix, PackFile, Rule, Sign

# Every pattern may run over every report.
MAX_TOTAL_PATTERN_SIZE = 60_000


class _Field(NamedTuple):
    """One value in a pack file that needs checking, and where it stands."""

    entry: str
    name: str
    content: str | Sign
    kind: (
        str  # "condition", "item condition" where `item` is set too, "symptom", "fix", "output" or "output of no check"
    )


def find_problems(files: Mapping[str, PackFile], pack: Pack) -> list[str]:
    """Return the faults of these files. `pack` must already include them."""
    problems, total = list(_repeats(files)), 0
    for path, file in files.items():
        for field in _fields(file):
            try:
                total += sum(map(patterns.size, _check(field, pack)))
            except ValueError as error:
                problems.append(f"{path}: {field.entry}: {field.name}: {error}")
            if total > MAX_TOTAL_PATTERN_SIZE:
                return [*problems, f"{path}: {field.entry}: {field.name}: too many patterns: use `message` for some"]
    return problems or list(_cycles(files, pack))


def replaced_names(files: Mapping[str, PackFile], base: Pack) -> Iterator[str]:
    """Describe each name that replaces one of the pack beneath, whose own entries then get the new meaning too."""
    for path, file in files.items():
        for section in ("let", "data", "symptoms"):
            for name, value in getattr(file, section).items():
                if getattr(base, section).get(name, value) != value:
                    yield (
                        f"{path}: {section}: {name}: this replaces the one in the pack {base.name}, "
                        "also for that pack's own entries. Rename it unless you mean that."
                    )


def _check(field: _Field, pack: Pack) -> list[str]:
    """Check one value, and return the patterns in it. Raises ValueError for a fault."""
    if isinstance(field.content, Sign):
        if not all(any(map(str.isalnum, words)) for words in field.content.task + field.content.message):
            raise ValueError("a task or message needs at least one word")
        if field.kind == "output of no check":
            raise ValueError("the fix has no `check` whose output this could be")
        if field.kind == "output" and (field.content.task or field.content.error):
            raise ValueError("a sign in a check's output has only a message or a pattern")
        return [field.content.pattern] if field.content.pattern else []
    if field.kind == "symptom":
        if field.content not in pack.symptoms:
            raise ValueError(f"no shared symptom is named {field.content!r}")
        return []
    if field.kind == "fix":
        if field.content not in pack.fixes.keys() - {field.entry}:
            raise ValueError(f"no other fix is named {field.content!r}")
        return []
    return syntax.check(field.content, [*pack.let, "item"] if field.kind == "item condition" else pack.let)


def _fields(file: PackFile) -> Iterator[_Field]:
    for name, source in file.let.items():
        yield _Field("let", name, source, "condition")
    for name, symptom in file.symptoms.items():
        yield from (_Field(name, "signs", sign, "symptom") for sign in symptom.signs)
        for part, text in (("note", symptom.note), ("where", symptom.where)):
            yield from (_Field(name, part, source, "condition") for source in syntax.PLACEHOLDER.findall(text or ""))
    for fix in file.fixes:
        yield from _fix_fields(fix)
    for rule in file.rules:
        yield from _rule_fields(rule)


def _fix_fields(fix: Fix) -> Iterator[_Field]:
    yield from (_Field(fix.id, "symptoms", symptom, "symptom") for symptom in fix.symptoms)
    yield from (_Field(fix.id, "instead_of", id, "fix") for id in fix.instead_of)
    yield from (_Field(fix.id, "excludes", id, "fix") for id in fix.excludes)
    for name, signs in (("output_confirms", fix.output_confirms), ("output_rules_out", fix.output_rules_out)):
        yield from (_Field(fix.id, name, sign, "output" if fix.check else "output of no check") for sign in signs)
    conditions = {
        "applies": fix.applies,
        "confirmed_by": fix.confirmed_by,
        "hinted_by": fix.hinted_by,
        "because": syntax.PLACEHOLDER.findall(fix.because or ""),
        "fix_for": [source for variant in fix.fix_for for source in variant.when],
    }
    for name, sources in conditions.items():
        yield from (_Field(fix.id, name, source, "condition") for source in sources)


def _rule_fields(rule: Rule) -> Iterator[_Field]:
    yield from (_Field(rule.id, "explains", symptom, "symptom") for symptom in rule.explains)
    if rule.each:
        yield _Field(rule.id, "each", rule.each, "condition")
    conditions = {
        "when": rule.when,
        "message": syntax.PLACEHOLDER.findall(rule.message),
        "variables": syntax.PLACEHOLDER.findall(" ".join(rule.variables)),
    }
    for name, sources in conditions.items():
        yield from (_Field(rule.id, name, source, "item condition" if rule.each else "condition") for source in sources)


def _repeats(files: Mapping[str, PackFile]) -> Iterator[str]:
    """Describe each id or name that the files give twice."""
    seen: Counter[tuple[str, str]] = Counter()
    for path, file in files.items():
        sections = {
            "fix": [fix.id for fix in file.fixes],
            "rule": [rule.id for rule in file.rules],
            "symptom": list(file.symptoms),
            "let": list(file.let),
        }
        for section, names in sections.items():
            for name in names:
                seen[section, name] += 1
                if seen[section, name] == 2:
                    yield f"{path}: {name}: id: another {section} has this name"


def _cycles(files: Mapping[str, PackFile], pack: Pack) -> Iterator[str]:
    """Describe a named expression that depends on itself, if there is one."""
    uses = {
        name: {node.name for node in syntax.walk(source) if isinstance(node, nodes.Name)}
        for name, source in pack.let.items()
    }
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        cycle = error.args[1]
        path = next((path for path, file in files.items() if file.let.keys() & set(cycle)), "let")
        yield f"{path}: let: {cycle[0]}: it depends on itself: {' > '.join(cycle)}"
