"""Fill the {{ expressions }} in a pack's sentences with a report's values."""

from typing import Any

from bot.diagnosis.quoting import show
from bot.packs.conditions.evaluator import Evaluator
from bot.packs.conditions.syntax import PLACEHOLDER
from bot.packs.conditions.values import UNKNOWN, Gap


def fill(template: str, evaluator: Evaluator, item: Any = UNKNOWN) -> str:
    """Return the text with each value shown as code. A line that needs a value which the report lacks is left out."""
    lines = []
    for line in template.splitlines():
        parts = PLACEHOLDER.split(line)
        values = [evaluator.value(source, item) for source in parts[1::2]]
        if not any(isinstance(value, Gap) or value in (None, []) for value in values):
            parts[1::2] = map(show, values)
            lines.append("".join(parts))
    return " ".join(lines)
