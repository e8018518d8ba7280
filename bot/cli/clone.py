"""Read the installer's source from a local clone. Git is only asked to read, so the clone stays as it is."""

import os
import subprocess
from pathlib import Path

import click

from bot.cli import BadInput
from bot.source.archive import unpack
from bot.source.index import Checkout, Index, Unreadable
from bot.source.revision import Revision


class Clone:
    """A clone supplies the source for `check --source`."""

    def __init__(self, folder: str) -> None:
        self._name = folder
        self._path = Path(folder).expanduser().resolve()
        if not self._path.is_dir():
            raise BadInput(f"--source: {folder} is not a folder")
        if (answer := self._git("rev-parse", "--git-dir")).returncode:
            raise BadInput(f"--source: {folder} is not the top of a git clone that we can read: {_reason(answer)}")

    def checkout(self, revision: Revision) -> Checkout | None:
        """Index the first of the revision's refs that the clone has, or warn that it has none."""
        for ref in revision.refs:
            if self._git("rev-parse", "--verify", f"{ref}^{{commit}}").returncode == 0:
                return Checkout(ref, self._index(ref))
        click.echo(f"triage-bot: {self._name} lacks {' and '.join(revision.refs)}: try `git fetch --tags`", err=True)
        return None

    def _index(self, ref: str) -> Index:
        # We ask for an uncompressed tar.gz, so that the same code reads it and GitHub's archive.
        answer = self._git("archive", "--format=tar.gz", "-0", "--prefix=source/", ref)
        try:
            if answer.returncode:
                raise Unreadable(_reason(answer))
            return Index.of(unpack(answer.stdout))
        except Unreadable as error:
            raise BadInput(f"--source: cannot read {ref} in {self._name}: {error}") from None

    def _git(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        """Run git in the folder. It must not fall back on a clone above it, or on one that a git hook's caller set."""
        environment = {name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_WORK_TREE")}
        environment |= {"GIT_CEILING_DIRECTORIES": str(self._path.parent), "GIT_NO_LAZY_FETCH": "1"}
        try:
            command = ["git", "-C", str(self._path), *arguments]
            return subprocess.run(command, env=environment, capture_output=True, check=False)
        except FileNotFoundError:
            raise BadInput("--source needs git, which is not installed") from None


def _reason(answer: subprocess.CompletedProcess[bytes]) -> str:
    return answer.stderr.decode(errors="replace").partition("\n")[0].removeprefix("fatal: ")
