"""Reading an issue's conversation: who has said and done what, and what the bot has already written."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from math import inf
from typing import Generic, NamedTuple, TypeVar

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.model import Diagnosis
from bot.packs.pack import Pack
from bot.policy.commands.meaning import adds, audience, available, labels_named
from bot.policy.commands.parser import Invocation, parse
from bot.policy.commands.table import MAX_COMMANDS, Who
from bot.policy.context import Context
from bot.policy.markers import Answer, Marker, digest, unmark
from bot.policy.snapshot import OPENING, Comment, Event, Reaction, Snapshot, User
from bot.policy.source import SourceReader
from bot.report.model import Report
from bot.report.secrets.find import mask_secrets
from bot.source.index import Checkout
from bot.source.revision import Revision

DONE: Reaction = "+1"
REFUSED: Reaction = "confused"
# The bot leaves this on a post that it has answered. If only the reaction remains, a person has deleted the answer.
ANSWERED: Reaction = "eyes"

_QUESTIONS = ("bot help", "bot status")

M = TypeVar("M", bound=Marker)


class Moment(NamedTuple):
    """A position in an issue's timeline.

    GitHub's times are whole seconds, so comments of the same second are ordered by id, and events come after them.
    """

    time: datetime
    order: float = inf


def moment(of: Comment | Event) -> Moment:
    return Moment(of.created_at, of.id) if isinstance(of, Comment) else Moment(of.created_at)


@dataclass(frozen=True)
class BotComment(Generic[M]):
    """One of the bot's own comments, split into its text and its marker."""

    comment: Comment
    text: str
    marker: M


@dataclass(frozen=True)
class LabelChange:
    """Someone's adding or removing of a label, by hand or with a command."""

    added: bool
    by: User
    at: Moment


class Thread:
    """Answers questions about one issue and its comments. It plans no writes; `Planner` adds those."""

    def __init__(self, snapshot: Snapshot, context: Context) -> None:
        self.context = context
        self.settings = context.config.settings
        self.issue = issue = snapshot.issue
        self.events = list(snapshot.events)
        # GitHub does not say whether an issue's text has been edited, so assume that it has.
        self.opening = Comment(
            OPENING, issue.author, issue.body, issue.created_at, issue.url, edited=True, reactions=issue.reactions
        )
        comments = sorted(snapshot.comments, key=lambda comment: comment.id)
        self.comments = [comment for comment in comments if not context.is_me(comment.author)]
        self._parsed = {post.id: parse(post.body) for post in self.posts}
        self.missing_source: Revision | None = None
        self._reports: dict[str, Report] = {}
        self._diagnoses: dict[tuple[str, frozenset[str]], Diagnosis] = {}
        self._ours: dict[int, BotComment[Marker]] = {}
        for comment in comments:
            if context.is_me(comment.author):
                self._remember(comment)

    def _remember(self, comment: Comment) -> None:
        text, marker = unmark(comment.body)
        if marker:
            self._ours[comment.id] = BotComment(comment, text, marker)

    @property
    def posts(self) -> list[Comment]:
        """The issue's own text, followed by all comments except the bot's."""
        return [self.opening, *self.comments]

    def ours(self, kind: type[M]) -> list[BotComment[M]]:
        """Return the bot's comments that have this kind of marker, oldest first."""
        return [
            BotComment(own.comment, own.text, own.marker) for own in self._ours.values() if isinstance(own.marker, kind)
        ]

    @property
    def answer(self) -> BotComment[Answer] | None:
        """The triage comment, if there is one."""
        return next(iter(self.ours(Answer)), None)

    @property
    def we_have_spoken(self) -> bool:
        return bool(self._ours)

    @cached_property
    def pack(self) -> Pack:
        return self.context.config.pack_for(Snapshot(self.issue, tuple(self.comments)))

    @cached_property
    def report_digest(self) -> str:
        """A hash that shows whether the issue's text has been edited.

        Secrets are masked first, or a password that has been edited out could be guessed from the hash.
        """
        return digest(mask_secrets(self.issue.body, self.pack.vocabulary))

    @property
    def report(self) -> Report:
        """The facts of the issue. They are read once, or again if `/retitle` changes the title."""
        if self.issue.title not in self._reports:
            self._reports[self.issue.title] = self.context.config.read(Snapshot(self.issue, tuple(self.comments)))
        return self._reports[self.issue.title]

    def diagnosis(self, retracted: Collection[str] | None = None) -> Diagnosis:
        """Diagnose the report, leaving out the `retracted` fixes: by default, those retracted on this issue."""
        if retracted is None:
            retracted = self.answer.marker.retracted if self.answer else ()
        key = (self.issue.title, frozenset(retracted))
        if key not in self._diagnoses:
            diagnosis = diagnose(self.report, self.pack, retracted=retracted)
            reader = SourceReader(self._checkout, self.context.wording, self.issue.url)
            earlier = self.answer.marker.source if self.answer else None
            self._diagnoses[key] = reader.annotate(diagnosis, earlier, {*retracted, *self.settings.disabled_fixes})
        return self._diagnoses[key]

    def _checkout(self, revision: Revision) -> Checkout | None:
        checkout = self.context.sources(revision)
        if checkout is None and revision.repository:
            self.missing_source = revision
        return checkout

    def is_new(self, time: datetime) -> bool:
        """Say whether something of this time happened after the bot went live in the repository."""
        return time >= self.context.live_since

    def we_reacted(self, post: Comment, reaction: Reaction) -> bool:
        return reaction in post.reactions and self.context.lookups.we_reacted(post.id, reaction)

    def is_reporter(self, user: User) -> bool:
        return user.same_as(self.issue.author)

    def is_maintainer(self, user: User, *, fresh: bool = False) -> bool:
        """Say whether the user is named in OWNERS, or has the triage role or a higher one."""
        if user.login is None:
            return False
        in_owners = user.login.lower() in self.context.config.owners
        return in_owners or self.context.lookups.has_triage_role(user.login, fresh=fresh)

    def belongs(self, user: User, who: Who, *, fresh: bool = False) -> bool:
        """Say whether the user is among those whom `who` allows to give a command."""
        if user.login is None:
            return False
        return (
            who is Who.ANYONE
            or (who is Who.REPORTER and self.is_reporter(user))
            or self.is_maintainer(user, fresh=fresh)
        )

    def invocations(self, post: Comment) -> list[Invocation]:
        """Return the commands in a post, except those that the repository leaves to Prow."""
        return [each for each in self._parsed[post.id].invocations if available(each.command, self.settings)]

    def _given(self) -> Iterator[tuple[Comment, Invocation]]:
        """Yield the commands that are well enough formed to have run."""
        for post in self.posts:
            if len(invocations := self.invocations(post)) <= MAX_COMMANDS:
                yield from ((post, each) for each in invocations if each.command.arguments or not each.argument)

    def orders(self, *names: str) -> Iterator[tuple[Comment, Invocation]]:
        """Yield the commands of these names that were allowed, oldest first. Their comments are the only record."""
        return (
            (post, each) for post, each in self._given() if each.command.name in names and self._was_allowed(post, each)
        )

    def _was_allowed(self, post: Comment, invocation: Invocation) -> bool:
        # The bot's thumbs-up shows that the author had the role at the time, unless the post has been edited since.
        allowed = self.belongs(post.author, audience(invocation, self.settings))
        return allowed or (not post.edited and self.we_reacted(post, DONE))

    @property
    def silenced(self) -> bool:
        """Whether `/bot off` is in force."""
        switches = [invocation.command.name for _, invocation in self.orders("bot off", "bot on")]
        return switches[-1:] == ["bot off"]

    def replies(self) -> list[Comment]:
        """Return the comments that count as a person's reply.

        A comment that only asks for the bot's help or status does not count, because asking must not change the status.
        """
        return [
            comment
            for comment in self.comments
            if not self.settings.is_robot(comment.author)
            and (self.has_prose(comment) or self._commands(comment) - {*_QUESTIONS})
        ]

    def has_prose(self, post: Comment) -> bool:
        """Say whether a post has any text besides commands."""
        return self._parsed[post.id].has_prose

    def _commands(self, post: Comment) -> set[str]:
        return {invocation.command.name for invocation in self._parsed[post.id].invocations}

    def is_maintainers_reply(self, comment: Comment) -> bool:
        """Say whether a maintainer addresses the reporter here. A bare `/kind` or `/assign` does not."""
        speaks = self.has_prose(comment) or self._commands(comment) & {"needs-info", "known-fix"}
        return bool(speaks) and not self.is_reporter(comment.author) and self.is_maintainer(comment.author)

    def label_events(self, label: str) -> list[Event]:
        return [event for event in self.events if (event.label or "").casefold() == label.casefold()]

    def label_changes(self, label: str) -> list[LabelChange]:
        """Return what others have done with a label, by hand or with the bot's commands, oldest first."""
        by_hand = [
            LabelChange(event.kind == "labeled", event.actor, moment(event))
            for event in self.label_events(label)
            if not self.context.is_me(event.actor)
        ]
        by_command = [
            LabelChange(adds(invocation), post.author, moment(post))
            for post, invocation in self._given()
            if label.casefold() in map(str.casefold, labels_named(invocation, self.settings.labels))
            and self._was_allowed(post, invocation)
        ]
        return sorted(by_hand + by_command, key=lambda change: change.at)
