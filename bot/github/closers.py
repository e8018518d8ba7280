"""Finding the pull requests that closed issues, which only GitHub's GraphQL API tells."""

from collections.abc import Iterable

from bot.github.client import PAGE_SIZE, Json
from bot.github.errors import Gone, Refused
from bot.github.tracker import Tracker

_CLOSER = """
fragment closer on Issue {
  number
  closed
  timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) {
    nodes { ... on ClosedEvent { closer { ... on PullRequest { url merged repository { id } } } } }
  }
}"""


def closing_pull_requests(tracker: Tracker, numbers: Iterable[int]) -> dict[int, str]:
    """Map each of these issues to the URL of the merged pull request of its own repository that closed it.

    An issue is left out if GitHub will not tell, as when the App may not read pull requests. `RateLimited` and
    `Transient` are raised as usual, because asking again later will help.
    """
    wanted = sorted(set(numbers))
    found: dict[int, str] = {}
    for start in range(0, len(wanted), PAGE_SIZE):
        try:
            found |= _ask(tracker, wanted[start : start + PAGE_SIZE])
        except (Refused, Gone):
            break
    return found


def _ask(tracker: Tracker, numbers: list[int]) -> dict[int, str]:
    owner, _, name = tracker.name.partition("/")
    fields = " ".join(f"i{number}: issue(number: {number}) {{ ...closer }}" for number in numbers)
    query = f"query($owner: String!, $name: String!) {{ repository(owner: $owner, name: $name) {{ id {fields} }} }}"
    repository = tracker.client.graphql(query + _CLOSER, owner=owner, name=name).get("repository") or {}
    issues = filter(None, (repository.get(f"i{number}") for number in numbers))
    return {issue["number"]: url for issue in issues if (url := _merged_closer(issue, repository["id"]))}


def _merged_closer(issue: Json, repository_id: str) -> str | None:
    """Read one issue of the answer, where anything that we may not see is null."""
    events = (issue["timelineItems"] or {}).get("nodes") or [None]
    closer = (events[-1] or {}).get("closer") or {}
    ours = issue["closed"] and closer.get("merged") and closer["repository"]["id"] == repository_id
    return closer["url"] if ours else None
