"""Read the installer's source from a local clone. Git is only asked to read, so the clone stays as it is."""

import os
import re
import subprocess
from dataclasses import replace
from pathlib import Path

import click

from bot.cli import BadInput
from bot.source.archive import unpack
from bot.source.index import Checkout, Index, Unreadable
from bot.source.refs import named_refs, number_of
from bot.source.revision import Revision, UnknownRevision
from bot.source.tags import newer_tag

_ON_GITHUB = re.compile(r"[/@]github\.com[:/]([\w-]+/[\w.-]+?)(?:\.git)?/?$", re.ASCII)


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
        tags = self._output("tag", "--list").split()
        if not (revision := self._completed(revision, tags)).refs:
            return None
        for ref in revision.refs:
            if self._git("rev-parse", "--verify", f"{ref}^{{commit}}").returncode == 0:
                return Checkout(ref, replace(self._index(ref), newer_tag=newer_tag(revision.tag or "", tags)), revision)
        click.echo(f"triage-bot: {self._name} lacks {' and '.join(revision.refs)}: try `git fetch --tags`", err=True)
        return None

    def _completed(self, revision: Revision, tags: list[str]) -> Revision:
        """Add what the clone knows and a pack may not: the repository, the installer's name, and how tags are spelt."""
        origin = _ON_GITHUB.search(self._output("config", "remote.origin.url"))
        repository = revision.repository or (origin[1] if origin else None)
        refs = revision.refs
        if isinstance(revision, UnknownRevision):
            name = repository.partition("/")[2] if repository else self._path.name.removesuffix(".git")
            refs = named_refs(revision.text, name)
        return Revision(repository, tuple(_respelt(ref, tags) for ref in refs), revision.host)

    def _output(self, *arguments: str) -> str:
        return self._git(*arguments).stdout.decode(errors="replace").strip()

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


def _respelt(ref: str, tags: list[str]) -> str:
    """Return the one tag with this version's number, in place of a tag that the clone spells differently."""
    same = [tag for tag in tags if number_of(tag) == number_of(ref)] if "." in ref and ref not in tags else []
    return same[0] if len(same) == 1 else ref


def _reason(answer: subprocess.CompletedProcess[bytes]) -> str:
    return answer.stderr.decode(errors="replace").partition("\n")[0].removeprefix("fatal: ")
