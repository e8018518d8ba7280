"""Reading an issue's conversation: who has said and done what, and what the bot has already written."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from math import inf
from typing import Generic, NamedTuple, TypeVar

from bot.packs.pack import Pack
from bot.policy.commands.meaning import adds, audience, available, labels_named
from bot.policy.commands.parser import Invocation, parse
from bot.policy.commands.table import MAX_COMMANDS, Who
from bot.policy.config.repository import reporters_replies
from bot.policy.context import Context
from bot.policy.markers import Answer, Marker, Outcome, PostedFix, Shown, digest, unmark
from bot.policy.snapshot import OPENING, Attachment, Comment, Event, Reaction, Snapshot, User, with_attachments
from bot.report.model import Report
from bot.report.secrets.find import mask_secrets

DONE: Reaction = "+1"
REFUSED: Reaction = "confused"
# The bot leaves this on a post that it has answered. If only the reaction remains, a person has deleted the answer.
ANSWERED: Reaction = "eyes"

_QUESTIONS = ("bot help", "bot status", "bot why")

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

    @property
    def offered(self) -> dict[str, Shown]:
        """The fixes that the comment shows now."""
        marker = self.marker
        if isinstance(marker, PostedFix):
            return {marker.fix: self.shown[marker.fix]} if marker.retracted_by is None else {}
        return (
            {id: self.shown[id] for id in marker.offered if id not in marker.retracted}
            if isinstance(marker, Answer)
            else {}
        )

    @property
    def shown(self) -> dict[str, Shown]:
        """Every fix that the comment has shown. For a marker that does not say when, it is since it was posted."""
        marker = self.marker
        if not isinstance(marker, Answer | PostedFix):
            return {}
        ids = [marker.fix] if isinstance(marker, PostedFix) else [*marker.retracted, *marker.offered]
        recorded = dict.fromkeys(ids, Shown()) | marker.shown
        return {id: Shown(after=max(one.after, self.comment.id), version=one.version) for id, one in recorded.items()}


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
            OPENING,
            issue.author,
            issue.body,
            issue.created_at,
            issue.url,
            edited=True,
            reactions=issue.reactions,
            attachments=issue.attachments,
        )
        comments = sorted(snapshot.comments, key=lambda comment: comment.id)
        self.comments = [comment for comment in comments if not context.is_me(comment.author)]
        self.last_comment_id = comments[-1].id if comments else OPENING
        self._parsed = {post.id: parse(post.body) for post in self.posts}
        self._reports: dict[str, Report] = {}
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

    def all_ours(self) -> list[BotComment[Marker]]:
        """Return the bot's comments, oldest first."""
        return list(self._ours.values())

    def ours(self, kind: type[M]) -> list[BotComment[M]]:
        """Return the bot's comments that have this kind of marker, oldest first."""
        return [
            BotComment(own.comment, own.text, own.marker) for own in self._ours.values() if isinstance(own.marker, kind)
        ]

    @property
    def answer(self) -> BotComment[Answer] | None:
        """The latest triage comment, if there is one."""
        return max(self.ours(Answer), key=lambda own: own.marker.follow_up, default=None)

    @property
    def offering(self) -> list[BotComment[Answer | PostedFix]]:
        """The bot's comments that offer fixes, oldest first."""
        return [
            BotComment(own.comment, own.text, own.marker)
            for own in self._ours.values()
            if isinstance(own.marker, Answer | PostedFix)
        ]

    @property
    def outcomes(self) -> list[Outcome]:
        """What people have said of the fixes that were offered here."""
        return [outcome for own in self.offering for outcome in own.marker.outcomes]

    @property
    def retracted(self) -> dict[str, int]:
        """The fixes that the triage comments have withdrawn for good, each with the comment that caused it."""
        return {fix: by for own in self.ours(Answer) for fix, by in own.marker.retracted.items()}

    @cached_property
    def reporters_replies(self) -> list[Comment]:
        return reporters_replies(Snapshot(self.issue, tuple(self.comments)))

    @property
    def attachments(self) -> list[Attachment]:
        """The files that the reporter has linked, oldest first."""
        return [file for post in self.posts for file in post.attachments]

    @property
    def current_error(self) -> Comment:
        """The reply in which the reporter last pasted a new failure, or else the issue's own text."""
        replies = self.reporters_replies
        return [self.opening, *replies][self.report.current_reply if replies else 0]

    def is_outdated(self, answer: BotComment[Answer]) -> bool:
        """Say whether the reporter has pasted a newer error than the one that a triage comment answers."""
        error_in = answer.marker.error_in
        return self.current_error.id > (answer.comment.id if error_in is None else error_in)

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

    def written_after(self, comment_id: int) -> list[str]:
        """Return what the reporter has written after that comment, with its attachments."""
        return [with_attachments(reply) for reply in self.reporters_replies if reply.id > comment_id]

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
        # Under a shared login it shows nothing, because any workflow may have left it.
        allowed = self.belongs(post.author, audience(invocation, self.settings))
        return allowed or (not (post.edited or self.context.shares_login) and self.we_reacted(post, DONE))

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
