"""Writing to a workflow's log and job summary, so that no text can pass for a workflow command."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from bot.diagnosis.quoting import code


class Output:
    """The log and the job summary of one run."""

    def __init__(self, summary: Path | None) -> None:
        self.failed = False
        self._summary = summary

    def say(self, message: str) -> None:
        """Log a line. The runner obeys one that starts with `::`, so each starts with our name."""
        print(f"triage-bot: {_one_line(message)}", flush=True)

    def warn(self, message: str) -> None:
        self._annotate("warning", message)

    def fail(self, message: str) -> None:
        """Report an error. The run goes on with its other work, and then exits with status 1."""
        self.failed = True
        self._annotate("error", message)

    def result(self, subject: str, actions: Sequence[str], *, dry_run: bool, texts: Sequence[str] = ()) -> None:
        """Report what was written, or in a dry run what would have been, with the texts of its comments."""
        label = f"{subject} (dry run)" if dry_run else subject
        self.say(f"{label}: {'; '.join(actions) or 'nothing to write'}")
        if self._summary and actions:
            quotes = ["\n".join(f"> {line}".rstrip() for line in text.split("\n")) for text in texts]
            with self._summary.open("a", encoding="utf-8", errors="replace") as summary:
                print(f"### {label}", ", ".join(map(code, actions)), *quotes, sep="\n\n", end="\n\n", file=summary)

    def _annotate(self, level: Literal["warning", "error"], message: str) -> None:
        print(f"::{level}::{_one_line(message).replace('%', '%25')}", flush=True)


def _one_line(message: str) -> str:
    """Join the lines, and break up `##[`, which the runner takes for a command anywhere in a line."""
    return " ".join("".join(c if c.isprintable() else " " for c in message).split()).replace("##[", "## [")
