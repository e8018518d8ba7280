"""Add what the installer's source says to a diagnosis, from the index if it is cached and otherwise from the marker."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import islice

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.model import Diagnosis, Finding
from bot.policy.markers import digest
from bot.policy.render.wording import Wording
from bot.policy.source_facts import FACT_IDS, NEWER_TAG, FactFinder
from bot.report.model import Failure, Report
from bot.source.errors import read_missing
from bot.source.index import Checkout
from bot.source.locate import find_task, logged_path
from bot.source.notes import Fact, Notes
from bot.source.revision import Location, Revision, revision_of
from bot.source.unread import find_unread, settings_of

UNREAD = "variable-never-read"
HISTORY = "failing-file-history"
# `disabled_fixes` and `/wrong-fix` accept these ids, as they do those of a pack.
FINDING_IDS = frozenset({UNREAD, HISTORY, *FACT_IDS})
MAX_UNREAD = 5

# This looks up a revision's index without waiting for a download. It returns None if the index is not cached.
Sources = Callable[[Revision], Checkout | None]


def no_sources(revision: Revision) -> None:
    """Stand in for `Sources` where no source is available."""
    return


@dataclass(frozen=True)
class SourceReader:
    """The reader looks a report up in the installer's source."""

    sources: Sources
    wording: Wording
    issue_url: str = ""

    def annotate(
        self, diagnosis: Diagnosis, earlier: Notes | None = None, retracted: Collection[str] = ()
    ) -> Diagnosis:
        """Return the diagnosis with the source's notes and findings added.

        `earlier` holds the notes in our existing comment. They stand in for an index that is no longer cached, so that
        the comment does not change.
        """
        report, failure = diagnosis.report, diagnosis.report.failure
        revision = revision_of(report, diagnosis.pack, self.issue_url)
        if report.kind == "feature" or revision is None or not (_can_be_looked_up(failure) or _unflagged(diagnosis)):
            return diagnosis
        checkout = self.sources(revision)
        if not (revision := (checkout and checkout.revision) or revision).refs:
            return diagnosis
        task = (failure.task, failure.role, failure.path, failure.line) if failure else ()
        notes = Notes(digest(f"{revision.repository} {revision.refs}"), digest(str(task)))
        if checkout:
            facts = FactFinder(report, diagnosis.pack, revision, checkout, self.wording).facts()
            notes = _with_facts(_read(notes, diagnosis, revision, checkout), facts, report, earlier)
        else:
            notes = _recalled(replace(notes, location=_logged(diagnosis, revision)), diagnosis, earlier)
        findings = [Finding(fact.id, "note", fact.variables, fact.message, from_source=True) for fact in notes.facts]
        findings += [self._finding(name, meant, diagnosis) for name, meant in notes.unread.items()]
        if notes.location:
            path = notes.location.path
            message = self.wording.render("source-history", path=path, url=revision.history("HEAD", path))
            findings.append(Finding(HISTORY, "note", (), message))
        kept = (finding for finding in findings if finding.id not in retracted)
        return replace(diagnosis, source=notes, findings=(*diagnosis.findings, *kept))

    def _finding(self, name: str, meant: str | None, diagnosis: Diagnosis) -> Finding:
        """Report an unread variable. It is only a note, unless the error names the variable that was meant."""
        failure = diagnosis.report.failure
        explains = failure is not None and meant in re.findall(r"\w+", failure.message or "")
        message = self.wording.render("answer-unread", name=name, meant=meant)
        return Finding(UNREAD, "warning" if explains else "note", (name,), message, explains)


def _can_be_looked_up(failure: Failure | None) -> bool:
    return bool(failure and (failure.task or read_missing(failure)))


def _error_digest(report: Report) -> str:
    """Digest what the facts depend on, apart from the revision and the task. The report's secrets are masked."""
    failure = report.failure
    return digest(str((failure and (failure.message, failure.output, failure.hosts), report.inventory)))


def _with_facts(notes: Notes, facts: list[Fact], report: Report, earlier: Notes | None) -> Notes:
    """Add the facts. A newer tag that we have named stays, so that a later release does not edit old comments."""
    if not facts:
        return notes
    error = _error_digest(report)
    if earlier and (earlier.revision, earlier.task, earlier.error) == (notes.revision, notes.task, error):
        named = [fact for fact in earlier.facts if fact.id == NEWER_TAG]
        facts = [fact for fact in facts if fact.id != NEWER_TAG] + named
    return replace(notes, facts=tuple(facts), error=error)


def _read(notes: Notes, diagnosis: Diagnosis, revision: Revision, checkout: Checkout) -> Notes:
    """Fill in the notes from the index."""
    report = diagnosis.report
    if report.failure and (task := find_task(report.failure, checkout.index)):
        notes = replace(notes, location=revision.location(checkout.ref, task.path, task.line))
    if checkout.ref != revision.refs[0]:  # the commits above this tag may read anything
        return notes
    unread = _without_bad_advice(find_unread(_unflagged(diagnosis), report, diagnosis.pack, checkout.index), diagnosis)
    near_misses_first = sorted(unread.items(), key=lambda item: item[1] is None)
    return replace(notes, unread=dict(islice(near_misses_first, MAX_UNREAD)))


def _logged(diagnosis: Diagnosis, revision: Revision) -> Location | None:
    """Return the location that the log itself gives, which needs no index."""
    failure = diagnosis.report.failure
    if failure and failure.line and (path := logged_path(failure, diagnosis.pack.vocabulary.installer_names)):
        return revision.location(revision.refs[0], path, failure.line)
    return None


def _recalled(notes: Notes, diagnosis: Diagnosis, earlier: Notes | None) -> Notes:
    """Fill in the notes from our earlier comment, dropping whatever an edit to the report has outdated."""
    if earlier is None or earlier.revision != notes.revision:
        return notes
    if (earlier.task, earlier.error) == (notes.task, _error_digest(diagnosis.report)):
        notes = replace(notes, facts=earlier.facts, error=earlier.error)
    still_set = _unflagged(diagnosis)
    return replace(
        notes,
        location=earlier.location if earlier.task == notes.task else notes.location,
        unread={name: meant for name, meant in earlier.unread.items() if name in still_set},
    )


def _flagged(diagnosis: Diagnosis) -> set[str]:
    return {name for finding in diagnosis.findings for name in finding.variables}


def _unflagged(diagnosis: Diagnosis) -> list[str]:
    """List the inventory's variables that no rule has reported already."""
    flagged = _flagged(diagnosis)
    return [name for name in settings_of(diagnosis.report) if name not in flagged]


def _without_bad_advice(unread: dict[str, str | None], diagnosis: Diagnosis) -> dict[str, str | None]:
    """Drop each near miss that the pack's rules would flag. A source also names the variables that it refuses."""
    inventory = diagnosis.report.inventory
    if not (inventory and any(unread.values())):
        return unread
    renamed = {
        scope: {
            owner: {unread.get(name) or name: value for name, value in variables.items()}
            for owner, variables in getattr(inventory, scope).items()
        }
        for scope in ("vars", "host_vars")
    }
    mended = replace(inventory, vars=renamed["vars"], host_vars=renamed["host_vars"])
    refused = _flagged(diagnose(replace(diagnosis.report, inventory=mended), diagnosis.pack)) - _flagged(diagnosis)
    return {name: None if meant in refused else meant for name, meant in unread.items()}
