"""Find the secrets in a text, and mask them."""

import re

from bot.report.model import MASK, Secret
from bot.report.secrets.owners import owner
from bot.report.secrets.values import Value, find_values, plain
from bot.report.vocabulary import Vocabulary

MAX_SECRETS = 200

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
    pieces, position = [], 0
    for value in values:
        pieces += [text[position : value.start], MASK, "\n" * value.text.count("\n")]
        position = value.end
    masked = "".join([*pieces, text[position:]])
    for secret in sorted(_recurring(values, vocabulary), key=len, reverse=True):
        masked = _mask_recurrences(masked, secret)
    return masked


def _recurring(values: list[Value], vocabulary: Vocabulary) -> list[str]:
    """Return the values that are to be masked wherever else they appear."""
    products = {name.lower() for name in (*vocabulary.product_names, *vocabulary.installer_names)}
    return [
        secret
        for secret in list(dict.fromkeys(value.text for value in values))[:MAX_SECRETS]
        if len(secret) >= _SHORTEST_RECURRING and "\n" not in secret
        if not (_EVERYDAY_WORDS.fullmatch(secret) or secret.lower() in products)
    ]


def _mask_recurrences(text: str, secret: str) -> str:
    if len(secret) >= 12 or (len(secret) >= 6 and not secret.isalpha() and not secret.isdigit()):
        return text.replace(secret, MASK)
    # A short word or number is the secret only where it stands alone, not inside a path or a host name.
    word = re.escape(secret)
    return re.sub(rf"{word}(?<![\w./-]{word})(?![\w/-]|\.\w)", MASK, text)
