"""`triage-bot knowledge draft` drafts a pack from a repository's past issues."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from bot.cli import BadInput
from bot.cli.access import open_for_reading, plain_errors, repository_name
from bot.cli.files import read_text
from bot.drafting.backtest import Backtest, backtest
from bot.drafting.download import Download, Downloader
from bot.drafting.entries import Drafter, Undrafted
from bot.drafting.failures import PastReport, lacks_a_fix, past_report, recurring
from bot.drafting.folder import ENTRIES, UNANSWERED, Folder
from bot.drafting.installer import describe_installer, known_installer
from bot.drafting.resume import ResumeFile
from bot.drafting.texts import entries_file, unanswered_file
from bot.drafting.threads import Threads
from bot.github.retries import with_retries
from bot.github.tarball import tags_starting_with
from bot.packs.files import PackError
from bot.packs.library import BASE, HEAD
from bot.policy.config.repository import RepositoryConfig, configure
from bot.replay.export import FIELDS_WITH_COMMENTS, UNDATED, InvalidExport, command_for, read_export
from bot.replay.listing import triagers
from bot.replay.results import counted
from bot.resources import library, wording

GH_DEFAULT_LIMIT = 30
# Without a terminal, progress is a line for each step, and another whenever its count has grown by this much.
COUNT_PER_LINE = 1000


@dataclass(frozen=True)
class Past:
    """A repository's threads and configuration, and how to ask GitHub for the little that may still be needed."""

    threads: Threads
    config: RepositoryConfig
    tags: Callable[[], Sequence[str]] = tuple
    refetch: Callable[[Iterable[int]], int] = lambda numbers: 0


class Steps:
    """This shows on standard error how far the draft has come."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._task = progress.add_task("Starting")
        self._printed: tuple[str, int] | None = None

    def show(self, what: str, count: int) -> None:
        self._progress.update(self._task, description=f"{what}: {count:,}")
        if self._progress.disable and self._printed != (printed := (what, count // COUNT_PER_LINE)):
            self._printed = printed
            self.tell(f"{what}: {count:,}")

    def tell(self, message: str) -> None:
        self._progress.console.out(message, highlight=False)


def run(repository: str, out: Path, export: str | None, extends: str | None) -> None:
    """Draft the pack into `out`, and print what was written and the backtest."""
    name, console = repository_name(repository), Console(stderr=True)
    _check_destination(out)
    if extends and extends not in library().names:
        raise BadInput(f"there is no pack {extends!r}; the packs are {', '.join(library().names)}")
    columns = SpinnerColumn(), TextColumn("{task.description}"), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        steps = Steps(progress)
        with plain_errors(), _folder_errors(out):
            opened = _from_export(name, export, out, steps) if export else _from_github(name, out, steps)
            with opened as (past, folder):
                summary = _draft(past, folder, extends, steps)
    click.echo("\n".join(summary))


def _check_destination(out: Path) -> None:
    """Refuse an unusable folder at the start, rather than after minutes of reading."""
    nearest = next(each for each in (out.resolve(), *out.resolve().parents) if each.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise BadInput(f"cannot write to {out}: {nearest} is not a folder that you can write to")


@contextmanager
def _folder_errors(out: Path) -> Iterator[None]:
    try:
        yield
    except PackError as error:
        raise BadInput(f"cannot add to {out}: {error}. Put that right, or give --out a new folder") from None
    except OSError as error:
        raise BadInput(f"cannot write {error.filename or out}: {error.strerror}") from None


@contextmanager
def _from_export(name: str, path: str, out: Path, steps: Steps) -> Iterator[tuple[Past, Folder]]:
    config, command = configure(name, {}, library()), command_for(name, FIELDS_WITH_COMMENTS)
    folder = Folder(out, config)
    try:
        export = read_export(read_text(path), with_comments=True)
    except InvalidExport as error:
        raise BadInput(f"{'the input' if path == '-' else path} {error}. Export with: {command}") from None
    steps.tell("An export has no templates, tags, settings or closing pull requests, so the draft goes without them.")
    if len(export.issues) == GH_DEFAULT_LIMIT:
        steps.tell(f"gh stops at {GH_DEFAULT_LIMIT} issues unless told otherwise. For all: {command}")
    if path != "-" and out.resolve() in Path(path).resolve().parents:
        steps.tell(f"{path} is inside {out}. It holds people's secrets, so do not push it.")
    threads = Threads(maintainers=export.maintainers)
    for issue in export.issues:
        url = issue.url or f"https://github.com/{name}/issues/{issue.number}"
        threads.issues[issue.number] = replace(issue, url=url)
        threads.comments[issue.number] = [replace(each, url=each.url or url) for each in export.comments[issue.number]]
    yield Past(threads, config), folder


@contextmanager
def _from_github(name: str, out: Path, steps: Steps) -> Iterator[tuple[Past, Folder]]:
    """Read the repository. If anything stops the draft before the block ends, keep what was read for the next run."""
    repository = open_for_reading(name)
    tracker, config = repository.tracker, repository.config
    folder, resume_file = Folder(out, config), ResumeFile(tracker.client.api_url, tracker.name)
    people = with_retries(lambda: triagers(tracker), steps.tell)
    if people is None:
        steps.tell("These credentials may not see roles, so only those in OWNERS count as maintainers.")
    if download := resume_file.load():
        steps.tell(f"Going on from the {counted(len(download.threads.issues), 'issue')} in {resume_file.path}.")
    downloader = Downloader(tracker, download := download or Download(), steps.show, steps.tell)
    download.threads.maintainers = {*config.owners, *(people or ())}

    def tags() -> list[str]:
        return with_retries(lambda: tags_starting_with(tracker.client, tracker.name, ""), steps.tell)

    try:
        downloader.fetch(has_token=bool(repository.me or os.environ.get("GITHUB_TOKEN", "").strip()))
        yield Past(download.threads, config, tags, downloader.refetch), folder
    except (Exception, KeyboardInterrupt):
        if download.issue_cursor != "":
            steps.tell("Saving what was read.")
            resume_file.save(download, config)
            steps.tell(f"Saved it in {resume_file.path}. Run the same command again to go on.")
        raise
    resume_file.remove()


def _draft(past: Past, folder: Folder, extends: str | None, steps: Steps) -> list[str]:
    """Write the files, and return the lines of the summary."""
    issues = [past.threads.issues[number] for number in sorted(past.threads.issues, reverse=True)]
    base = extends or known_installer(past.config, issues) or BASE
    head = {}
    if not (folder.base or HEAD in folder.own):
        known = f"extends: {base}\n" if base != BASE else None
        head[HEAD] = folder.pushed.get(HEAD) or known or describe_installer(past.config, issues, past.tags())
    pack = folder.pack(base, head)  # It includes the disabled fixes, so that they are not drafted again.
    config = replace(past.config, packs={pack.name: pack})

    reports = list(_reports(past.threads, config, steps))
    failures = recurring(reports)
    open_failures = list(filter(lacks_a_fix, failures))
    if unread := past.refetch(each.number for failure in open_failures for each in failure):
        steps.tell(f"The comments of {counted(unread, 'issue')} were not kept for resuming, so they are left out.")

    steps.show("Failures to draft for", len(open_failures))
    drafter = Drafter(past.threads, config, pack, wording())
    drafted, left = drafter.draft(reports)
    room = folder.room_for(drafted, base, head)
    drafted, left = drafted[:room], left + [Undrafted(each.failure, "no room", each.answer) for each in drafted[room:]]
    is_dated = all(each.created_at != UNDATED for each in reports)
    result = backtest(reports, drafter) if is_dated else None

    unanswered = sum(each.obstacle == "unanswered" for each in left)
    files = [(HEAD, text, f"the pack {pack.name}") for text in head.values()]
    if drafted:
        covered = counted(sum(len(each.failure) for each in drafted), "report")
        files.append((ENTRIES, entries_file(drafted), f"{_entries(len(drafted))}, unconfirmed, for {covered}"))
    others = f", and {len(left) - unanswered} that got no entry" if len(left) > unanswered else ""
    listed = f"{counted(unanswered, 'recurring failure')} that nobody answered{others}"
    files.append((UNANSWERED, unanswered_file(left, drafter), listed))
    return [
        f"Issues read: {len(issues):,}. With a failure: {len(reports):,}. Failures that recur: {len(failures):,}, "
        f"of which the pack has a fix for {len(failures) - len(open_failures):,}.",
        *(f"{folder.add(name, text)}: {holds}" for name, text, holds in files),
        _backtest(result) if is_dated else "No backtest: the export lacks the field createdAt.",
        f"Next: read the files, and run `triage-bot knowledge check {folder.path}`.",
    ]


def _reports(threads: Threads, config: RepositoryConfig, steps: Steps) -> Iterator[PastReport]:
    """Yield the issues that show a failure, newest first."""
    for count, number in enumerate(sorted(threads.issues, reverse=True), 1):
        try:
            report = past_report(threads.snapshot(number), config)
        except Exception as error:  # One odd report must not cost the thousands around it. The message may quote it.
            steps.tell(f"#{number} is left out: the bot failed on it with {type(error).__name__}.")
            continue
        steps.show("Reports read", count)
        if report:
            yield report


def _backtest(result: Backtest | None) -> str:
    if result is None:
        return "No backtest: too few issues show a failure."
    return (
        f"Backtest: the {result.older:,} older reports gave {_entries(result.entries)}, which matched "
        f"{result.matched:,} of the {result.newer:,} newer ({result.matched / result.newer:.0%}). "
        f"The pack had a fix for {result.had_fix:,} of them already. A match does not show that the answer is right."
    )


def _entries(count: int) -> str:
    return f"{count:,} {'entry' if count == 1 else 'entries'}"
