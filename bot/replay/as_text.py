"""Summarise a replay in one screen of a terminal."""

from collections.abc import Iterator

from bot.replay.results import OUTCOMES, Results, counted, fact_name, share

TOP = 5  # Each list is cut to this many entries.
WIDTH = 100


def as_text(results: Results) -> str:
    """Return the outcomes, the facts most often missing and the commonest failures that have no known fix."""
    if not results.issues:
        return "\n".join([f"{results.repository}: no issues to replay.", *results.notes])
    stopped = [f"Older issues are missing. The run stopped early: {results.stopped}."] if results.stopped else []
    sections = (_outcomes(results), _missing(results), _unknown(results), results.notes + stopped)
    return "\n\n".join(filter(None, map("\n".join, sections)))


def _outcomes(results: Results) -> Iterator[str]:
    total = len(results.issues)
    yield f"What the bot would have said on {counted(total, 'issue')} of {results.repository}:"
    for outcome, count in results.outcomes().items():
        yield _row(count, total, OUTCOMES[outcome])
    if reports := len(results.failure_reports()):
        fixed = share(results.fixed_failure_reports(), reports)
        yield f"{fixed} of the {counted(reports, 'failure report')} get a likely fix."


def _missing(results: Results) -> Iterator[str]:
    if facts := results.missing()[:TOP]:
        yield "Facts most often missing:"
    for fact, count in facts:
        yield _row(count, len(results.failure_reports()), fact_name(fact))


def _unknown(results: Results) -> Iterator[str]:
    if groups := results.unknown_failures()[:TOP]:
        yield "Commonest failures with no known fix:"
    for group in groups:
        numbers = " ".join(f"#{each.issue.number}" for each in group.issues[:TOP])
        first, *rest = filter(None, (group.signature.task, group.signature.message, numbers))
        yield f"{len(group.issues):7,}  {_line(first)}"
        yield from (f"{'':9}{_line(text)}" for text in rest)


def _row(count: int, whole: int, name: str) -> str:
    return f"{count:7,} {share(count, whole):>5}  {_line(name)}"


def _line(text: str) -> str:
    """Fit a report's text on one line, without control characters that the terminal would act on."""
    line = "".join(character if character.isprintable() else " " for character in text[:WIDTH])
    return f"{line[:-3]}..." if len(text) > WIDTH else line
