"""This package finds the failures in pasted Ansible output."""

from dataclasses import replace

from bot.report.model import Failure
from bot.report.output.prose import described_failure, named_task
from bot.report.output.runs import read_runs
from bot.report.output.verdict import judge


def read_failures(text: str) -> tuple[Failure | None, tuple[Failure, ...]]:
    """Return the failure that stopped the run, if any did, and every failure in order."""
    runs = read_runs(text)
    stopping, failures = judge(runs)
    if stopping and stopping.hosts and not stopping.task:  # its header was left out, but a sentence may name it
        role, task = named_task(text)
        named = replace(stopping, role=role, task=task)
        return named, tuple(named if failure is stopping else failure for failure in failures)
    if failures or (runs and runs[-1].succeeded):
        return stopping, failures
    described = described_failure(text, runs)
    return described, (described,) if described else ()
