"""`triage-bot jobs` lists unfinished jobs and retries parked ones."""

import click

from bot.cli import BadInput
from bot.cli.startup import configured
from bot.service.config import Config, ConfigError
from bot.service.db.database import Database
from bot.service.jobs.queue import STATUSES, Queue


@click.group(invoke_without_command=True)
@click.pass_context
def jobs(context: click.Context) -> None:
    """List unfinished jobs, or retry parked ones."""
    if context.invoked_subcommand:
        return
    with configured() as config:
        queue = _queue(config)
        entries = [(state, entry) for state in STATUSES for entry in queue.entries(state)]
    if not entries:
        click.echo("No unfinished jobs.")
    for state, entry in entries:
        job = entry.job
        columns = (f"{state:7}", job.id, f"{job.received_at:%F %T}Z", job.kind, job.subject, entry.error)
        click.echo("  ".join(filter(None, columns)))


@jobs.command()
@click.argument("ids", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Retry every parked job.")
def retry(ids: tuple[str, ...], everything: bool) -> None:
    """Put parked jobs back in the queue."""
    if bool(ids) == everything:
        raise BadInput("give either the ids of parked jobs or --all")
    with configured() as config:
        queue = _queue(config)
        parked = {entry.job.id: entry.job for entry in queue.entries("parked")}
        if unknown := [job_id for job_id in ids if job_id not in parked]:
            raise BadInput(f"not a parked job: {', '.join(unknown)}")
        chosen = set(ids or parked)
        for job_id in chosen:
            queue.retry(parked[job_id])
    click.echo(f"Queued again: {len(chosen)}")


def _queue(config: Config) -> Queue:
    database = Database(config)
    if not database.has_tables():
        raise ConfigError(f"{database} is not migrated: check DATABASE_URL and TRIAGE_DATA_DIR")
    return Queue(database)
