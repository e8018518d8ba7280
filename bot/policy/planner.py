"""Collecting the writes that a plan makes on one issue."""

from collections.abc import Iterable
from dataclasses import replace

from bot.policy import actions
from bot.policy.actions import Action, CloseReason, Label
from bot.policy.config.settings import Labels
from bot.policy.context import Context
from bot.policy.diagnosed_thread import DiagnosedThread
from bot.policy.markers import Marker, mark
from bot.policy.snapshot import Comment, Event, Reaction, Snapshot, User
from bot.policy.thread import DONE, REFUSED

# Above any real id, so a planned comment sorts after those that exist.
_PLANNED = 2**63

_LABEL_STYLES = {
    "needs_info": ("d876e3", "Waiting for information from the reporter"),
    "known_fix": ("0e8a16", "A known fix probably applies"),
    "stale": ("795548", "No activity for a long time"),
    "rotten": ("604460", "Will be closed unless someone replies"),
    "frozen": ("d3e2f0", "Never goes stale"),
    "active": ("8fc951", "Someone is working on it"),
    "help_wanted": ("008672", "Contributions are welcome"),
    "good_first_issue": ("7057ff", "Good for newcomers"),
}


def _label(name: str, labels: Labels) -> Label:
    return Label(name, *next((style for role, style in _LABEL_STYLES.items() if getattr(labels, role) == name), ()))


class Planner(DiagnosedThread):
    """A thread that records planned writes.

    Each write shows in the thread at once, so later steps see the issue as it will be. A change to the issue that would
    have no effect is dropped.
    """

    def __init__(self, snapshot: Snapshot, context: Context) -> None:
        super().__init__(snapshot, context)
        self.actions: list[Action] = []
        self.proposals: list[actions.Propose] = []
        self._me = User(context.me, is_bot=True)

    def render(self, template: str, **values: object) -> str:
        """Render a comment template. It is given the reporter's login, unless that is a bot or a deleted account."""
        author = self.issue.author
        return self.context.wording.render(
            template, reporter=None if self.settings.is_robot(author) else author.login, **values
        )

    def post(self, text: str, marker: Marker) -> None:
        body = mark(text, marker)
        self._remember(Comment(_PLANNED + len(self.actions), self._me, body, self.context.now))
        self.actions.append(actions.PostComment(body))

    def edit(self, comment: Comment, text: str, marker: Marker) -> None:
        """Edit one of the bot's comments. If it is only planned so far, change what will be posted."""
        body = mark(text, marker)
        self._remember(replace(comment, body=body))
        if comment.id >= _PLANNED:
            self.actions[comment.id - _PLANNED] = actions.PostComment(body)
        elif (place := self._latest_edit(comment)) is not None:
            self.actions[place] = actions.EditComment(comment.id, body)
        else:
            self.actions.append(actions.EditComment(comment.id, body))

    def _latest_edit(self, comment: Comment) -> int | None:
        """Find a planned edit that a further one can join. A marker must never land before a post that it records."""
        for place, action in reversed(list(enumerate(self.actions))):
            if isinstance(action, actions.PostComment):
                break
            if isinstance(action, actions.EditComment) and action.comment_id == comment.id:
                return place
        return None

    def delete(self, comment: Comment) -> None:
        """Delete one of the bot's comments."""
        del self._ours[comment.id]
        self.actions.append(actions.DeleteComment(comment.id))

    def react(self, post: Comment, reaction: Reaction) -> None:
        if (action := actions.React(post.id, reaction)) not in self.actions:
            self.actions.append(action)

    def add_labels(self, *names: str) -> None:
        new = [name for name in dict.fromkeys(names) if not self.issue.has_label(name)]
        new = [name for name in new if not self._is_overruled("labeled", "unlabeled", name)]
        self.issue = replace(self.issue, labels=(*self.issue.labels, *new))
        if new := [name for name in new if not self._cancel_label_change(name)]:
            self.events += [Event("labeled", self._me, self.context.now, name) for name in new]
            self.actions.append(actions.AddLabels(tuple(_label(name, self.settings.labels) for name in new)))

    def remove_labels(self, *names: str) -> None:
        for label in self.issue.labels:
            if label.casefold() in map(str.casefold, names) and not self._is_overruled("unlabeled", "labeled", label):
                self.issue = replace(self.issue, labels=tuple(kept for kept in self.issue.labels if kept != label))
                if not self._cancel_label_change(label):
                    self.events.append(Event("unlabeled", self._me, self.context.now, label))
                    self.actions.append(actions.RemoveLabel(label))

    def _cancel_label_change(self, name: str) -> bool:
        """Drop the change to this label that the same comment's commands have planned, and say if there was one.

        Otherwise a comment that keeps flipping labels would need more writes than pacing allows, on every run.
        """
        for place, action in reversed(list(enumerate(self.actions))):
            match action:
                # A reaction ends the previous comment's commands, and a planned comment's id is its place.
                case actions.React() | actions.PostComment():
                    break
                case actions.RemoveLabel(label) if label.casefold() == name.casefold():
                    del self.actions[place]
                case actions.AddLabels(labels) if any(label.name.casefold() == name.casefold() for label in labels):
                    others = tuple(label for label in labels if label.name.casefold() != name.casefold())
                    self.actions[place : place + 1] = [actions.AddLabels(others)] if others else []
                case _:
                    continue
            planned = self.label_events(name)[-1]
            self.events = [event for event in self.events if event is not planned]
            return True
        return False

    def _is_overruled(self, change: str, opposite: str, label: str | None = None) -> bool:
        """Say whether a person has done the opposite by hand since the command that asks for this change.

        A command can run late, or again if a run stopped before its reaction. The person's later word then stands.
        """
        events = self.label_events(label) if label else self.events
        events = [event for event in events if event.kind in (change, opposite)]
        if not events or events[-1].kind != opposite or self.context.is_me(events[-1].actor):
            return False
        # Posts are run in order, so the first that has yet to be run is the one that asks for this change.
        if (post := next(filter(self.has_commands_to_run, self.posts), None)) is None:
            return False
        ours = (event for event in events if event.kind == change and self.context.is_me(event.actor))
        has_run = any(event.created_at >= post.created_at for event in ours)
        # An edit may have added the command at any time.
        return has_run or (events[-1].created_at > post.created_at and not post.edited)

    def has_commands_to_run(self, post: Comment) -> bool:
        """Say whether a new post has commands, and still lacks the reaction that shows that they have run."""
        if post.author.login is None or not self.is_new(post.created_at) or not self.invocations(post):
            return False
        return not any(
            actions.React(post.id, reaction) in self.actions or self.we_reacted(post, reaction)
            for reaction in (DONE, REFUSED)
        )

    def set_lifecycle_label(self, label: str) -> None:
        """Add this lifecycle label and remove the other three."""
        labels = self.settings.labels
        self.add_labels(label)
        self.remove_labels(*{labels.active, labels.frozen, labels.stale, labels.rotten} - {label})

    def close(self, reason: CloseReason, duplicate_of: int | None = None) -> None:
        if self.issue.is_open and not self._is_overruled("closed", "reopened"):
            self.issue = replace(self.issue, is_open=False)
            self.events.append(Event("closed", self._me, self.context.now))
            self.actions.append(actions.Close(reason, duplicate_of))

    def reopen(self) -> None:
        if not self.issue.is_open and not self._is_overruled("reopened", "closed"):
            self.issue = replace(self.issue, is_open=True)
            self.events.append(Event("reopened", self._me, self.context.now))
            self.actions.append(actions.Reopen())

    def is_assigned(self, login: str) -> bool:
        return login.lower() in map(str.lower, self.issue.assignees)

    def assign(self, logins: Iterable[str]) -> None:
        if new := tuple(login for login in logins if not self.is_assigned(login)):
            self.issue = replace(self.issue, assignees=self.issue.assignees + new)
            self.actions.append(actions.Assign(new))

    def unassign(self, logins: Iterable[str]) -> None:
        named = {login.lower() for login in logins}
        if gone := tuple(login for login in self.issue.assignees if login.lower() in named):
            self.issue = replace(self.issue, assignees=tuple(x for x in self.issue.assignees if x not in gone))
            self.actions.append(actions.Unassign(gone))

    def retitle(self, title: str) -> None:
        if title != self.issue.title:
            self.issue = replace(self.issue, title=title)
            self.actions.append(actions.Retitle(title))

    def set_milestone(self, title: str | None, number: int | None) -> None:
        if title != self.issue.milestone:
            self.issue = replace(self.issue, milestone=title)
            self.actions.append(actions.SetMilestone(number))
