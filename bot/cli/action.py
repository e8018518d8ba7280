"""`triage-bot action` handles the event of a GitHub workflow, with no App and no database."""

import os
import traceback
from datetime import UTC, datetime
from pathlib import Path

import click
from pydantic import ValidationError

from bot.action.event import ISSUE_EVENTS, SWEEP_EVENTS, IssueEvent
from bot.action.output import Output
from bot.action.run import Run
from bot.cli import BadInput
from bot.cli.access import explained_absence, repository_name
from bot.github.client import Connections
from bot.github.errors import GitHubError
from bot.github.workflow import WorkflowAccess
from bot.reconcile.state import LocalState
from bot.service.config import Config


@click.command()
@click.option(
    "--dry-run",
    is_flag=True,
    envvar="TRIAGE_DRY_RUN",
    show_envvar=True,
    help="Write nothing to GitHub, and put what would have been said in the job summary.",
)
def action(dry_run: bool) -> None:
    """Handle the event of a GitHub workflow.

    Reads GITHUB_EVENT_NAME, GITHUB_EVENT_PATH, GITHUB_REPOSITORY, GITHUB_API_URL and GITHUB_TOKEN.
    """
    event_name, name = _variable("GITHUB_EVENT_NAME"), repository_name(_variable("GITHUB_REPOSITORY"))
    summary = os.environ.get("GITHUB_STEP_SUMMARY")
    output = Output(Path(summary) if summary else None)
    run = _prepare(name, output, dry_run)
    event = _read_event() if event_name in ISSUE_EVENTS else None
    try:
        with explained_absence(name):
            _handle(run, output, event_name, event)
    except GitHubError as error:
        output.fail(str(error))
    except Exception as error:  # Its message may quote the report, so only its type and place are logged.
        for frame in traceback.extract_tb(error.__traceback__):
            output.say(f"at {Path(frame.filename).name}:{frame.lineno} {frame.name}")
        output.fail(f"unexpected {type(error).__name__}: `triage-bot check` on the issue's URL may show its message")
    raise click.exceptions.Exit(int(output.failed))


def _handle(run: Run, output: Output, event_name: str, event: IssueEvent | None) -> None:
    if event_name in SWEEP_EVENTS:
        run.upkeep(scheduled=event_name == "schedule")
    elif event is None:
        output.warn(f"nothing to do on {event_name}: the events are {', '.join(ISSUE_EVENTS + SWEEP_EVENTS)}")
    elif event.why_ignored:
        output.say(f"nothing to do on #{event.issue.number}: {event.why_ignored}")
    else:
        run.issue(event.issue.number, event.live_since(datetime.now(UTC)))


def _prepare(name: str, output: Output, dry_run: bool) -> Run:
    try:
        config = Config.load()
        access = WorkflowAccess(Connections(config.api_url), _variable("GITHUB_TOKEN"))
    except ValueError as error:
        raise BadInput(str(error)) from None
    return Run(access, LocalState(config.pace_writes), name, output, dry_run=dry_run)


def _variable(name: str) -> str:
    if value := os.environ.get(name, "").strip():
        return value
    raise BadInput(f"{name} is not set: this command is for a GitHub workflow, as docs/action.md describes")


def _read_event() -> IssueEvent:
    try:
        return IssueEvent.model_validate_json(Path(_variable("GITHUB_EVENT_PATH")).read_bytes())
    except OSError as error:
        raise BadInput(f"GITHUB_EVENT_PATH cannot be read: {error.strerror}") from None
    except ValidationError as error:  # Its own message would quote the payload.
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"])) or "the file"
        raise BadInput(f"GITHUB_EVENT_PATH holds no event on an issue: {place}: {problem['msg']}") from None
