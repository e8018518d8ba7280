"""Write a replay as JSON. Scripts rely on its keys, so none may be renamed or removed."""

import json
from typing import Any

from bot.policy.render.wording import Wording
from bot.policy.triage.summary import summarise
from bot.replay.export import UNDATED
from bot.replay.replayer import ReplayedIssue
from bot.replay.results import FailureGroup, Results


def as_json(results: Results, wording: Wording) -> str:
    """Return the document that docs/replay.md describes."""
    document = {
        "repository": results.repository,
        "stopped": results.stopped,
        "notes": results.notes,
        "outcomes": results.outcomes(),
        "missing": dict(results.missing()),
        "failures": [_failure(group) for group in results.failures()],
        "issues": [_issue(each, wording) for each in results.issues],
    }
    return json.dumps(document, indent=2, default=str)


def _failure(group: FailureGroup) -> dict[str, Any]:
    signature = group.signature
    return {
        "signature": signature.digest,
        "task": signature.task or None,
        "message": signature.message or None,
        "generic": signature.generic,
        "issues": [each.issue.number for each in group.issues],
        "knowledge": group.knowledge,
    }


def _issue(replayed: ReplayedIssue, wording: Wording) -> dict[str, Any]:
    issue = replayed.issue
    return {
        "number": issue.number,
        "title": replayed.diagnosis.report.title,
        "url": issue.url or None,
        "created_at": None if issue.created_at == UNDATED else issue.created_at.isoformat(),
        "outcome": replayed.outcome,
        "signature": replayed.signature and replayed.signature.digest,
        **summarise(replayed, wording),
    }
