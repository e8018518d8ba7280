"""What a handler is given, and how it answers."""

from dataclasses import dataclass, field
from typing import Any

from bot.policy.commands.parser import Invocation
from bot.policy.planner import Planner
from bot.policy.snapshot import Comment, Issue


class Refusal(Exception):
    """`reason` names a sentence of templates/comments/refusal.md.j2, and `details` fill it in."""

    def __init__(self, reason: str, **details: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


@dataclass(frozen=True)
class Call:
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
        """Never empty: a deleted account gives no commands."""
        return self.post.author.login or ""

    def did_already(self, kind: str, label: str | None = None) -> bool:
        """Whether a look that was cut short before its receipt has made this change."""
        events = self.planner.label_events(label) if label else self.planner.events
        ours = (event for event in events if event.kind == kind and self.planner.context.is_me(event.actor))
        return any(event.created_at >= self.post.created_at for event in ours)
