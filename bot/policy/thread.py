"""Who has said and done what on one issue."""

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
# On a text that we have answered. If the answer is gone and this remains, a person has deleted it.
ANSWERED: Reaction = "eyes"

_QUESTIONS = ("bot help", "bot status")

M = TypeVar("M", bound=Marker)


class Moment(NamedTuple):
    """GitHub's times are whole seconds, so comments of one second go by id, and events after them."""

    time: datetime
    order: float = inf


def moment(of: Comment | Event) -> Moment:
    return Moment(of.created_at, of.id) if isinstance(of, Comment) else Moment(of.created_at)


@dataclass(frozen=True)
class BotComment(Generic[M]):
    comment: Comment
    text: str
    marker: M


@dataclass(frozen=True)
class LabelChange:
    added: bool
    by: User
    at: Moment


class Thread:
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
        """The issue's own text, then everyone's comments but ours."""
        return [self.opening, *self.comments]

    def ours(self, kind: type[M]) -> list[BotComment[M]]:
        return [
            BotComment(own.comment, own.text, own.marker) for own in self._ours.values() if isinstance(own.marker, kind)
        ]

    @property
    def answer(self) -> BotComment[Answer] | None:
        return next(iter(self.ours(Answer)), None)

    @property
    def we_have_spoken(self) -> bool:
        return bool(self._ours)

    @cached_property
    def pack(self) -> Pack:
        return self.context.config.pack_for(Snapshot(self.issue, tuple(self.comments)))

    @cached_property
    def report_digest(self) -> str:
        """Of the masked text: otherwise a password that has been edited out could be guessed from it."""
        return digest(mask_secrets(self.issue.body, self.pack.vocabulary))

    @property
    def report(self) -> Report:
        """The facts of the issue. They are read once, or again if `/retitle` changes the title."""
        if self.issue.title not in self._reports:
            self._reports[self.issue.title] = self.context.config.read(Snapshot(self.issue, tuple(self.comments)))
        return self._reports[self.issue.title]

    def diagnosis(self, retracted: Collection[str] | None = None) -> Diagnosis:
        """By default without the fixes that the triage comment has retracted."""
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
        return time >= self.context.live_since

    def we_reacted(self, post: Comment, reaction: Reaction) -> bool:
        return reaction in post.reactions and self.context.lookups.we_reacted(post.id, reaction)

    def is_reporter(self, user: User) -> bool:
        return user.same_as(self.issue.author)

    def is_maintainer(self, user: User, *, fresh: bool = False) -> bool:
        if user.login is None:
            return False
        in_owners = user.login.lower() in self.context.config.owners
        return in_owners or self.context.lookups.has_triage_role(user.login, fresh=fresh)

    def belongs(self, user: User, who: Who, *, fresh: bool = False) -> bool:
        if user.login is None:
            return False
        return (
            who is Who.ANYONE
            or (who is Who.REPORTER and self.is_reporter(user))
            or self.is_maintainer(user, fresh=fresh)
        )

    def invocations(self, post: Comment) -> list[Invocation]:
        return [each for each in self._parsed[post.id].invocations if available(each.command, self.settings)]

    def _given(self) -> Iterator[tuple[Comment, Invocation]]:
        """The commands that are well formed enough to have run."""
        for post in self.posts:
            if len(invocations := self.invocations(post)) <= MAX_COMMANDS:
                yield from ((post, each) for each in invocations if each.command.arguments or not each.argument)

    def orders(self, *names: str) -> Iterator[tuple[Comment, Invocation]]:
        """The commands of those names that stand, oldest first. Their comments are the record of them."""
        return ((post, each) for post, each in self._given() if each.command.name in names and self._stands(post, each))

    def _stands(self, post: Comment, invocation: Invocation) -> bool:
        # Our receipt outlasts its author's role, but says nothing of what an edit has put there since.
        allowed = self.belongs(post.author, audience(invocation, self.settings))
        return allowed or (not post.edited and self.we_reacted(post, DONE))

    @property
    def silenced(self) -> bool:
        switches = [invocation.command.name for _, invocation in self.orders("bot off", "bot on")]
        return switches[-1:] == ["bot off"]

    def replies(self) -> list[Comment]:
        """People's comments. Asking the bot for its status must not change that status."""
        return [
            comment
            for comment in self.comments
            if not comment.author.is_bot and (self.has_prose(comment) or self._commands(comment) - {*_QUESTIONS})
        ]

    def has_prose(self, post: Comment) -> bool:
        return self._parsed[post.id].has_prose

    def _commands(self, post: Comment) -> set[str]:
        return {invocation.command.name for invocation in self._parsed[post.id].invocations}

    def is_maintainers_reply(self, comment: Comment) -> bool:
        """Sorting an issue with `/kind` or `/assign` is no reply to its reporter."""
        speaks = self.has_prose(comment) or self._commands(comment) & {"needs-info", "known-fix"}
        return bool(speaks) and not self.is_reporter(comment.author) and self.is_maintainer(comment.author)

    def label_events(self, label: str) -> list[Event]:
        return [event for event in self.events if (event.label or "").casefold() == label.casefold()]

    def label_changes(self, label: str) -> list[LabelChange]:
        """What others have done with a label, by hand or through our commands, oldest first."""
        by_hand = [
            LabelChange(event.kind == "labeled", event.actor, moment(event))
            for event in self.label_events(label)
            if not self.context.is_me(event.actor)
        ]
        by_command = [
            LabelChange(adds(invocation), post.author, moment(post))
            for post, invocation in self._given()
            if label.casefold() in map(str.casefold, labels_named(invocation, self.settings.labels))
            and self._stands(post, invocation)
        ]
        return sorted(by_hand + by_command, key=lambda change: change.at)
