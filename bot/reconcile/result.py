"""What a job did, for the log, the metrics and a dry run's summary."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self, assert_never

from bot.policy import actions
from bot.policy.actions import Action, NoticeAction, Proposed
from bot.policy.markers import Answer, Marker, PostedFix, unmark
from bot.policy.snapshot import Snapshot
from bot.source.revision import Revision


@dataclass(frozen=True)
class JobResult:
    """What one job wrote, or would have written in a dry run."""

    actions: tuple[str, ...] = ()
    dry_run: bool = False
    invalid_settings: bool = False  # so nothing was done, and the maintainers are owed a notice
    answered: bool = False  # the first triage comment was posted
    offered: tuple[str, ...] = ()  # the fixes that the issue did not show before
    retracted: tuple[str, ...] = ()
    wanted_source: Revision | None = None  # once it is fetched, the comment may have more to say
    texts: tuple[str, ...] = field(default=(), repr=False)  # of what it wrote. They quote reports, so never log them.

    @classmethod
    def of(
        cls,
        plan: Sequence[Action],
        snapshot: Snapshot,
        *,
        dry_run: bool,
        pull_requests: Mapping[str, Proposed | None] | None = None,
        wanted_source: Revision | None = None,
    ) -> Self:
        """Sum up a plan. `pull_requests` holds each one's result by branch, or None for one that was only planned."""
        pulls = [
            f"propose {branch}" + (f": {pull.state}" if pull else "") for branch, pull in (pull_requests or {}).items()
        ]
        posted = [unmark(action.body)[1] for action in plan if isinstance(action, actions.PostComment)]
        edits = {action.comment_id: action.body for action in plan if isinstance(action, actions.EditComment)}
        before = [unmark(comment.body)[1] for comment in snapshot.comments if comment.id in edits]
        after = posted + [unmark(body)[1] for body in edits.values()]
        return cls(
            actions=(*pulls, *map(describe, plan)),
            wanted_source=wanted_source,
            dry_run=dry_run,
            texts=texts_of(plan),
            answered=any(isinstance(marker, Answer) and not marker.follow_up for marker in posted),
            offered=tuple(sorted(_offered(after) - _offered(before))),
            retracted=tuple(sorted(_retracted(after) - _retracted(before))),
        )


def texts_of(plan: Iterable[Action | NoticeAction]) -> tuple[str, ...]:
    """Return what a plan's comments and issues say, without their markers."""
    return tuple(unmark(action.body)[0] for action in plan if hasattr(action, "body"))


def _offered(markers: Iterable[Marker | None]) -> set[str]:
    fixes: set[str] = set()
    for marker in markers:
        if isinstance(marker, Answer):
            fixes.update(marker.offered)
        elif isinstance(marker, PostedFix):
            fixes.add(marker.fix)
    return fixes


def _retracted(markers: Iterable[Marker | None]) -> set[str]:
    fixes: set[str] = set()
    for marker in markers:
        if isinstance(marker, Answer):
            fixes.update(marker.retracted)
        elif isinstance(marker, PostedFix) and marker.retracted_by is not None:
            fixes.add(marker.fix)
    return fixes


def describe(action: Action | NoticeAction) -> str:
    """Describe an action in a few words. Comment texts and titles are left out, because they may quote the report."""
    match action:
        case actions.PostComment():
            return "comment"
        case actions.EditComment(comment_id):
            return f"edit comment {comment_id}"
        case actions.DeleteComment(comment_id):
            return f"delete comment {comment_id}"
        case actions.React(_, reaction):
            return f"react {reaction}"
        case actions.AddLabels(labels):
            return f"add {', '.join(label.name for label in labels)}"
        case actions.RemoveLabel(name):
            return f"remove {name}"
        case actions.Close(reason):
            return f"close as {reason.replace('_', ' ')}"
        case actions.Reopen():
            return "reopen"
        case actions.Assign(logins):
            return f"assign {', '.join(logins)}"
        case actions.Unassign(logins):
            return f"unassign {', '.join(logins)}"
        case actions.Retitle():
            return "retitle"
        case actions.SetMilestone(number):
            return "clear the milestone" if number is None else f"set milestone {number}"
        case actions.OpenDashboard():
            return "open the dashboard"
        case actions.EditDashboard(number):
            return f"edit dashboard #{number}"
        case actions.OpenNotice():
            return "open a notice of invalid settings"
        case actions.EditNotice(number):
            return f"edit notice #{number}"
        case actions.CloseNotice(number):
            return f"close notice #{number}"
        case _:
            assert_never(action)
