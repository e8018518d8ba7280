"""Building a repository's configuration from its own files, and reading its issues accordingly."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from bot.packs.files import PackError
from bot.packs.library import Library
from bot.packs.pack import Pack
from bot.policy.commands.parser import parse
from bot.policy.config.owners import read_owners
from bot.policy.config.settings import SETTINGS_PATH, Settings
from bot.policy.config.settings_file import InvalidConfiguration, SettingsFile
from bot.policy.snapshot import Comment, Snapshot, attached_secrets, with_attachments
from bot.policy.source import FINDING_IDS
from bot.report.model import Report
from bot.report.reader import read_report
from bot.report.templates.parse import Template, parse_templates

__all__ = ["InvalidConfiguration", "RepositoryConfig", "configure"]

SETTINGS_PATHS = (SETTINGS_PATH, ".github/triage.yaml")
KNOWLEDGE_FOLDER = ".github/triage/"


@dataclass(frozen=True)
class RepositoryConfig:
    """A repository's settings, maintainers, issue templates and knowledge packs."""

    name: str  # OWNER/REPO
    settings: Settings
    owners: frozenset[str]
    templates: tuple[Template, ...]
    library: Library
    packs: Mapping[str, Pack]  # one, or all of them where each report decides
    knowledge: Mapping[str, str]  # its own files, which those packs include

    def with_pack(self, pack: Pack) -> Self:
        """Use this pack in place of the repository's own. The fixes that its settings disable stay disabled."""
        return replace(self, packs={pack.name: _enabled(pack, self.settings)})

    def pack_for(self, snapshot: Snapshot) -> Pack:
        """Return the repository's pack or, if it has no single one, the pack that the report is about."""
        if len(self.packs) == 1:
            return next(iter(self.packs.values()))
        text = "\n".join(
            [
                snapshot.issue.title,
                with_attachments(snapshot.issue),
                *map(with_attachments, reporters_replies(snapshot)),
            ]
        )
        return self.packs[self.library.recognise(text)]

    def read(self, snapshot: Snapshot) -> Report:
        """Read the facts of an issue from its title, its body and the reporter's replies."""
        issue, vocabulary = snapshot.issue, self.pack_for(snapshot).vocabulary
        body, replies = with_attachments(issue), [with_attachments(reply) for reply in reporters_replies(snapshot)]
        report = read_report(issue.title, body, vocabulary, replies=replies, templates=self.templates)
        return replace(report, secrets=(*report.secrets, *attached_secrets(issue)))


def reporters_replies(snapshot: Snapshot) -> list[Comment]:
    """Return the reporter's comments that hold more than commands.

    Other people's comments are left out, because their versions and logs come from other clusters.
    """
    own = (comment for comment in snapshot.comments if comment.author.same_as(snapshot.issue.author))
    return [comment for comment in own if parse(comment.body).has_prose]


def unconfigured(library: Library, pack: Pack) -> RepositoryConfig:
    """Return the default settings with one pack, for a report that comes from no repository."""
    return RepositoryConfig("", Settings(), frozenset(), (), library, {pack.name: pack}, {})


def configure(name: str, files: Mapping[str, str], library: Library) -> RepositoryConfig:
    """Build a repository's configuration, or raise InvalidConfiguration.

    `files` holds the texts from its default branch, by their full paths.
    """
    path, *others = [path for path in SETTINGS_PATHS if path in files] or [SETTINGS_PATH]
    if others:
        raise InvalidConfiguration([f"{others[0]}: there is also {path}; keep one of them"])
    file = SettingsFile(files.get(path, ""), path)
    templates = parse_templates({path: text for path, text in files.items() if "issue_template" in path.lower()})
    own = {path: text for path, text in files.items() if path.startswith(KNOWLEDGE_FOLDER)}
    packs = _packs(name, file, own, library)
    return RepositoryConfig(name, file.settings, read_owners(files), templates, library, packs, own)


def _packs(repository: str, file: SettingsFile, own: Mapping[str, str], library: Library) -> dict[str, Pack]:
    settings = file.settings
    if problems := list(file.unknown_pack(library)):
        raise InvalidConfiguration(problems, dry_run=settings.dry_run)
    chosen = library.for_repository(repository) if settings.pack == "auto" else settings.pack
    try:
        packs = {name: library.customised(name, own) for name in ([chosen] if chosen else library.names)}
    except PackError as error:
        raise InvalidConfiguration(error.problems, dry_run=settings.dry_run) from None
    known = {*FINDING_IDS, *(id for pack in packs.values() for id in (*pack.fixes, *pack.rules))}
    if problems := list(file.unknown_fixes(known)):
        raise InvalidConfiguration(problems, dry_run=settings.dry_run)
    return {name: _enabled(pack, settings) for name, pack in packs.items()}


def _enabled(pack: Pack, settings: Settings) -> Pack:
    return pack.without(settings.disabled_fixes) if settings.disabled_fixes else pack
