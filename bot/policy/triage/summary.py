"""A diagnosis as the JSON that `check` and `replay` print. Its keys are public."""

from typing import Any

from bot.diagnosis.model import Offer
from bot.policy.preview import Preview
from bot.policy.render.wording import Wording
from bot.report.model import Failure, Inventory
from bot.source.revision import Location


def summarise(preview: Preview, wording: Wording) -> dict[str, Any]:
    """Return a preview as the JSON object that `check` and `replay` print for one issue."""
    diagnosis = preview.diagnosis
    report = diagnosis.report
    location = diagnosis.source.location if diagnosis.source else None
    return {
        "pack": diagnosis.pack.name,
        "kind": report.kind,
        "versions": {name: getattr(report.versions, name) for name in ("ansible", "installer", "release", "os")},
        "inventory": _inventory(report.inventory) if report.inventory else None,
        "failure": _failure(report.failure, location) if report.failure else None,
        "missing": list(diagnosis.missing),
        "secrets": [{"name": one.name, "line": one.line} for one in report.secrets if not one.echoed],
        "echoed_secrets": [{"name": one.name, "line": one.line} for one in report.secrets if one.echoed],
        "findings": [
            {
                "id": finding.id,
                "severity": finding.severity,
                "variables": list(finding.variables),
                "message": finding.message,
                "explains_failure": finding.explains_failure,
            }
            for finding in diagnosis.findings
        ],
        "fixes": [_offer(offer, wording) for offer in diagnosis.offers],
        "labels": list(preview.labels),
        "comment": preview.comment,
        "held_back": preview.held_back,
        **({"explanation": preview.explanation} if preview.explanation else {}),
    }


def _inventory(inventory: Inventory) -> dict[str, Any]:
    return {
        "groups": inventory.groups,
        "vars": inventory.vars,
        "host_vars": inventory.host_vars,
        "whole": inventory.whole,
    }


def _failure(failure: Failure, location: Location | None) -> dict[str, Any]:
    return {
        "task": failure.task,
        "role": failure.role,
        "hosts": list(failure.hosts),
        "message": failure.message,
        "phase": failure.phase,
        "restart": failure.restart,
        "path": location and location.path,
        "line": location and location.line,
        "url": location and location.url,
    }


def _offer(offer: Offer, wording: Wording) -> dict[str, Any]:
    entry = offer.entry
    return {
        "id": entry.id,
        "confidence": offer.confidence,
        "title": entry.title,
        "cause": entry.cause,
        "check": entry.check,
        "fix": offer.fix,
        "destructive": entry.destructive,
        "evidence": [wording.render("answer-clue", clue=clue) for clue in offer.evidence],
        "sources": entry.sources,
    }
