"""Telling the Action's comments from those of other workflows, which all write under the same login.

A workflow that repeats a user's text could otherwise plant a marker. Our comments therefore begin with a seal and end
with the marker, so that any words of the other workflow's own, before or after the user's, give it away. The seal holds
no secret: it cannot expose a workflow that lets a user write both the first line and the last.
"""

from bot.policy.markers import digest

WORKFLOW_LOGIN = "github-actions[bot]"


def seal(body: str, number: int | None) -> str:
    """Put a hidden line before a marked text, which ties its marker to one issue's comments.

    The number is None for an issue's own text, which is written before the issue has one.
    """
    return f"{_seal_line(body, number)}\n{body}"


def unseal(sealed: str, number: int | None) -> str | None:
    """Return the text without its seal, or None if it is not ours. A maintainer may edit the lines in between."""
    first, _, body = sealed.partition("\n")
    return body if first.rstrip() == _seal_line(body, number) else None


def _seal_line(body: str, number: int | None) -> str:
    marker = body.rstrip().rpartition("\n")[2]
    return f"<!-- triage-bot:seal {digest(f'{number} {marker}')} -->"
