"""This package reads the inventory that a report pastes, in whatever form and however incomplete."""

import re

from bot.report.inventory.builder import Budget, InventoryBuilder
from bot.report.inventory.flattened import read_flattened
from bot.report.inventory.ini import read_ini
from bot.report.inventory.lines import is_elision
from bot.report.inventory.loose import read_extra_variables, read_loose
from bot.report.inventory.numbered import without_line_numbers
from bot.report.inventory.structured import read_structured
from bot.report.model import Inventory
from bot.report.vocabulary import Vocabulary

# How reporters say, just above it, that what follows is not all there is.
_EXCERPT = re.compile(
    r"\b(?:relevant|excerpt|snippet|extract|partial|parts? of|portion|section of|fragment|abridged|shortened|trimmed"
    r"|simplified|stripped|truncated|omitted|something like)",
    re.IGNORECASE,
)
_TAB_INDENT = re.compile(r"\n\t++")


def read_inventory(text: str, vocabulary: Vocabulary) -> Inventory | None:
    """Return the reporter's inventory with any variables pasted beside it, or None if there is neither."""
    text = text.replace("\n\\[", "\n[").replace("\\]\n", "]\n")  # headers that were escaped for Markdown
    text = without_line_numbers(text)
    text = _TAB_INDENT.sub(lambda tabs: tabs[0].expandtabs(2), text)  # YAML allows no tabs, but editors paste them
    known_groups = {"all", *vocabulary.host_groups, *vocabulary.required_groups, *vocabulary.group_aliases}
    parts = [*read_ini(text, known_groups, Budget()), *read_structured(text, Budget()), *read_flattened(text, Budget())]
    parts.sort(key=lambda part: part.start)
    inventories = _assemble([part for part in parts if not part.empty], text)
    for inventory in inventories:
        _add_aliases(inventory, vocabulary.group_aliases)
    # The first is the reporter's own, unless it is only a few lines of one that follows.
    builder = max(inventories, key=lambda one: _fills_required(one, vocabulary), default=InventoryBuilder(Budget()))
    _add_loose(builder, _without(parts, text))
    if builder.empty:
        return None
    groups = builder.resolved()
    children = {group: list(names) for group, names in builder.children.items()}
    undefined = any(child not in groups for names in children.values() for child in names)
    unabridged = any(groups.values()) and not (builder.lacks_hosts or undefined)
    has_required = bool(vocabulary.required_groups) and groups.keys() >= set(vocabulary.required_groups)
    all_groups = unabridged and (has_required or _lists_its_groups(builder, vocabulary))
    variables_elsewhere = builder.lacks_vars or len(inventories) > 1 or "group_vars" in text or "host_vars" in text
    has_variables = bool(builder.vars.get(vocabulary.variables_group or "")) and not variables_elsewhere
    whole = all_groups and has_required and has_variables
    return Inventory(groups, children, builder.vars, builder.host_vars, whole=whole, all_groups=all_groups)


def _lists_its_groups(builder: InventoryBuilder, vocabulary: Vocabulary) -> bool:
    """Tell whether the file lists its groups and its variables, and so is complete even without a required group."""
    top = vocabulary.variables_group or ""
    begun = any(builder.hosts.get(group) for group in vocabulary.required_groups)
    return begun and bool(builder.children.get(top)) and top in builder.vars


def _assemble(parts: list[InventoryBuilder], text: str) -> list[InventoryBuilder]:
    """Join the parts of one inventory, and keep different inventories apart."""
    inventories: list[InventoryBuilder] = []
    for part in parts:
        if _is_excerpt(part, text):
            part.lacks_hosts = part.lacks_vars = True
        if inventories and not inventories[-1].conflicts_with(part):
            inventories[-1].absorb(part)
        else:
            inventories.append(part)
    return inventories


def _is_excerpt(part: InventoryBuilder, text: str) -> bool:
    """Tell whether the lines just above say that this is only a part of the inventory."""
    above = text[max(0, part.start - 300) : part.start].rstrip().split("\n")[-3:]
    return any(is_elision(line) or (_EXCERPT.search(line) and not line.startswith("# ")) for line in above)


def _add_aliases(builder: InventoryBuilder, aliases: dict[str, str]) -> None:
    """Make each renamed group a child of its new name, as the installer does."""
    for old, new in aliases.items():
        if old in builder.hosts or old in builder.children:
            builder.children.setdefault(new, {})[old] = None


def _fills_required(builder: InventoryBuilder, vocabulary: Vocabulary) -> bool:
    return all(builder.hosts.get(group) or builder.children.get(group) for group in vocabulary.required_groups)


def _without(parts: list[InventoryBuilder], text: str) -> str:
    """Return the text with these parts cut out."""
    pieces, position = [], 0
    for part in parts:
        pieces.append(text[position : part.start])
        position = max(position, part.end)
    return "\n".join([*pieces, text[position:]])


def _add_loose(builder: InventoryBuilder, text: str) -> None:
    """Add the variables that the text sets outside any inventory."""
    loose = read_loose(text, Budget())
    for own, others in ((builder.vars, loose.vars), (builder.host_vars, loose.host_vars)):
        for key, variables in others.items():
            own[key] = variables | own.get(key, {})
    extra, from_file = read_extra_variables(text, Budget())
    builder.lacks_vars |= from_file
    if extra:
        # Extra variables win over every other definition.
        for variables in (*builder.vars.values(), *builder.host_vars.values()):
            variables.update({name: extra[name] for name in variables if name in extra})
        builder.vars.setdefault("all", {}).update(extra)
