"""Quoting a report in a list of issues, without giving away that it holds a secret."""

import re

from bot.report.model import MASK

_MASKS = (MASK, "<secret>")  # in a report, and in a failure's signature
_LEADS_TO_A_SECRET = re.compile(r"pass|pwd|secret|token|key|credential|^-p$|\*{3}", re.IGNORECASE)


def without_trace_of_secrets(masked: str) -> str:
    """End a masked text before its first secret, and before the words that announce one.

    A mask in a list of issues would tell a thief which of them to open.
    """
    if not any(mask in masked for mask in _MASKS):
        return masked
    first = next(word for word in re.finditer(r"\S+", masked) if _LEADS_TO_A_SECRET.search(word[0]))
    return masked[: first.start()].rstrip()
