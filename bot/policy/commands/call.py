"""What a command's handler is given, and how it refuses."""

from dataclasses import dataclass, field
from typing import Any

from bot.policy.commands.parser import Invocation
from bot.policy.planner import Planner
from bot.policy.snapshot import Comment, Issue


class Refusal(Exception):
    """Raised by a handler that will not carry out a command.

    `reason` names a sentence in templates/comments/refusal.md.j2, and `details` fill it in.
    """

    def __init__(self, reason: str, **details: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


@dataclass(frozen=True)
class Call:
    """One use of a command, as its handler receives it."""

    planner: Planner
    post: Comment
    invocation: Invocation
    before: Issue  # as it was before this comment's commands
    says: list[str] = field(default_factory=list)  # paragraphs of the one reply to this comment

    @property
    def argument(self) -> str:
        return self.invocation.argument

    @property
    def author(self) -> str:
        """The login of whoever gave the command. It is never empty, because deleted accounts' commands are ignored."""
        return self.post.author.login or ""

    def did_already(self, kind: str, label: str | None = None) -> bool:
        """Say whether the bot has made this change since the command was given.

        That happens when an earlier run stopped before it could react to the command.
        """
        events = self.planner.label_events(label) if label else self.planner.events
        ours = (event for event in events if event.kind == kind and self.planner.context.is_me(event.actor))
        return any(event.created_at >= self.post.created_at for event in ours)
