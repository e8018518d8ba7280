"""Find the secrets in a text, and mask them."""

import re

from bot.report.model import MASK, Secret
from bot.report.secrets.owners import owner
from bot.report.secrets.recurrences import exact_recurrences, recurrences
from bot.report.secrets.value import Value
from bot.report.secrets.values import find_values, plain
from bot.report.vocabulary import Vocabulary

MAX_SECRETS = 200
# The search for escaped forms is slow. This is how many characters it may read, over all the secrets of a text.
MAX_ESCAPED_SEARCH = 50_000_000

# Masking these everywhere would hide versions and host names, and the gaps would reveal the word.
_EVERYDAY_WORDS = re.compile(
    r"admin|ansible|centos|cluster|debian|docker|fedora|kubernetes|master|redhat|root|ubuntu|vagrant", re.IGNORECASE
)
_SHORTEST_RECURRING = 4


def find_secrets(raw_text: str, vocabulary: Vocabulary) -> tuple[Secret, ...]:
    """Return the secrets in a text, one for each variable on each line.

    A value that no variable holds is named after its key, its option or its kind.
    """
    text = plain(raw_text).replace("\\_", "_")
    values = [value for value in find_values(text, vocabulary) if value.reported][:MAX_SECRETS]
    owners = [owner(text, value) for value in values]
    owned = {value.text for value, name in zip(values, owners, strict=True) if name}
    secrets: dict[tuple[str, int], Secret] = {}
    line, counted = 1, 0
    for value, name in zip(values, owners, strict=True):
        line += text.count("\n", counted, value.start)
        counted = value.start
        if name or value.text not in owned:
            name = name or value.name or value.kind
            secrets.setdefault((name, line), Secret(name, line, value.kind, value.echoed))
    return tuple(secrets.values())


def mask_secrets(text: str, vocabulary: Vocabulary) -> str:
    """Mask each secret where it is set and wherever it recurs. Quotes, brackets and line numbers stay as they were."""
    values = find_values(plain(text), vocabulary)
    spans = {(value.start, value.end) for value in values}
    for searched, secret in enumerate(_recurring(values, vocabulary)):
        affordable = searched * len(text) <= MAX_ESCAPED_SEARCH
        spans.update(recurrences(text, secret) if affordable else exact_recurrences(text, secret))
    pieces, position = [], 0
    for start, end in sorted(spans):
        if start >= position:
            pieces += [text[position:start], MASK]
        pieces.append("\n" * text.count("\n", max(start, position), end))
        position = max(position, end)
    return "".join([*pieces, text[position:]])


def _recurring(values: list[Value], vocabulary: Vocabulary) -> list[str]:
    """Return the values that are to be masked wherever else they appear."""
    products = {name.lower() for name in (*vocabulary.product_names, *vocabulary.installer_names)}
    return [
        secret
        for secret in list(dict.fromkeys(value.text for value in values))[:MAX_SECRETS]
        if len(secret) >= _SHORTEST_RECURRING and "\n" not in secret
        if not (_EVERYDAY_WORDS.fullmatch(secret) or secret.lower() in products)
    ]
