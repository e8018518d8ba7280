"""The issue that tells maintainers of invalid settings. The bot writes nothing else until they are corrected."""

from collections.abc import Sequence

from bot.policy.actions import CloseNotice, EditNotice, NoticeAction, OpenNotice
from bot.policy.markers import Notice, digest, mark, unmark
from bot.policy.render.wording import Wording
from bot.policy.snapshot import Issue


def plan_notice(problems: Sequence[str], our_issues: Sequence[Issue], wording: Wording) -> list[NoticeAction]:
    """Open or update the issue that lists the problems, or close it when none is left."""
    markers = {issue: marker for issue in our_issues if isinstance(marker := unmark(issue.body)[1], Notice)}
    latest = max(markers, key=lambda issue: issue.number, default=None)
    if not problems:
        return [CloseNotice(issue.number) for issue in markers if issue.is_open]
    marker = Notice(problems=digest("\n".join(problems)))
    if latest and markers[latest] == marker:  # If it is closed, the maintainers have seen it.
        return []
    body = mark(wording.render("notice", problems=[problem.partition(": ") for problem in problems]), marker)
    if latest and latest.is_open:
        return [EditNotice(latest.number, body)]
    return [OpenNotice(wording.render("notice-title"), body)]
