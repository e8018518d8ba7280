"""Reading one repository's issue tracker."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from itertools import islice
from urllib.parse import parse_qsl, quote, urlsplit

from bot.github.client import Client, Json
from bot.github.errors import Gone, Moved, NotFound, Transient
from bot.github.payloads import RepositoryInfo, to_comment, to_event, to_issue, to_repository, to_user
from bot.policy.snapshot import OPENING, Comment, Event, Issue, Reaction, Snapshot, User

# An issue form's labels and assignees arrive within this of the issue.
_OPENING_TAKES = timedelta(seconds=5)


class Tracker:
    """Reads one repository's issues, comments, labels and roles from GitHub."""

    def __init__(self, client: Client, name: str) -> None:
        self.client = client
        self.name = name
        self.path = f"/repos/{name}"

    def repository(self) -> RepositoryInfo:
        """Fetch the repository's id and the name that it has now."""
        return to_repository(self.client.get(self.path))

    def issue(self, number: int) -> Issue:
        return to_issue(self._issue(number))

    def snapshot(
        self, number: int, *, watched_labels: Collection[str] | None = None, first_time: bool = False
    ) -> Snapshot:
        """Fetch an issue with its comments and events, leaving out the requests that an untouched issue does not need.

        Given `watched_labels`, its events are skipped if it has none of those labels. Its comments are skipped only
        the `first_time`, when we cannot have written one. After that, GitHub's count may lag behind our own comment.
        """
        data = self._issue(number)
        issue = to_issue(data)
        if issue.is_pull_request:
            return Snapshot(issue)
        untouched = (
            not issue.comment_count
            and not (data.get("reactions") or {}).get("total_count")
            and datetime.fromisoformat(data["updated_at"]) - issue.created_at <= _OPENING_TAKES
        )
        comments = () if untouched and first_time else self.comments(number)
        if untouched and not comments and watched_labels is not None and not any(map(issue.has_label, watched_labels)):
            return Snapshot(issue)
        return Snapshot(issue, comments, self.events(number))

    def comments(self, number: int) -> tuple[Comment, ...]:
        return tuple(map(to_comment, self.client.each(f"{self.path}/issues/{number}/comments")))

    def events(self, number: int) -> tuple[Event, ...]:
        return tuple(map(to_event, self.client.each(f"{self.path}/issues/{number}/events")))

    def open_issues(self) -> Iterator[Issue]:
        """List the open issues and pull requests, oldest first."""
        return map(to_issue, self.client.each(f"{self.path}/issues", state="open", sort="created", direction="asc"))

    def page_of_issues(self, cursor: str) -> tuple[list[Issue], str | None]:
        """Return one page of all issues, newest first, and the next page's cursor. The first page's cursor is empty."""
        query = {"state": "all", "sort": "created", "direction": "desc"} | dict(parse_qsl(cursor))
        reply = self.client.first_page(f"{self.path}/issues", **query)
        following = urlsplit(reply.links["next"]).query if "next" in reply.links else None
        return [to_issue(data) for data in reply.data], following

    def page_of_comments(self, cursor: str) -> tuple[list[tuple[int, Comment]], str | None]:
        """Return one page of all comments, oldest first with their issues' numbers, and the next page's cursor."""
        reply = self.client.first_page(f"{self.path}/issues/comments", **dict(parse_qsl(cursor)))
        following = urlsplit(reply.links["next"]).query if "next" in reply.links else None
        return [(_number_of(data), to_comment(data)) for data in reply.data], following

    def issues_by(self, login: str) -> list[Issue]:
        """List the open and closed issues that this account opened."""
        issues = map(to_issue, self.client.each(f"{self.path}/issues", state="all", creator=login))
        return [issue for issue in issues if issue.author.login == login and not issue.is_pull_request]

    def comments_on(self, issues: Collection[Issue]) -> dict[int, list[Comment]]:
        """Fetch these issues' comments, by issue number, from the listing of all the repository's comments.

        The result is empty if asking issue by issue would be cheaper.
        """
        numbers = {issue.number for issue in issues}
        since = min(issue.created_at for issue in issues).strftime("%Y-%m-%dT%H:%M:%SZ")
        first = self.client.first_page(f"{self.path}/issues/comments", since=since)
        found = defaultdict(list)
        if (first.page_count or 1) < len(numbers):
            for page in islice(self.client.pages(first), len(numbers)):
                for data in page:
                    if (number := _number_of(data)) in numbers:
                        found[number].append(to_comment(data))
        return dict(found)

    def comments_since(self, since: datetime) -> Iterator[tuple[int, Comment]]:
        """List the repository's comments that were written or edited since then, each with its issue's number."""
        listing = self.client.each(f"{self.path}/issues/comments", since=f"{since:%Y-%m-%dT%H:%M:%SZ}")
        return ((_number_of(data), to_comment(data)) for data in listing)

    def labels(self) -> list[str]:
        return [label["name"] for label in self.client.each(f"{self.path}/labels")]

    def milestones(self) -> dict[str, int]:
        return {each["title"]: each["number"] for each in self.client.each(f"{self.path}/milestones", state="open")}

    def has_triage_role(self, login: str) -> bool:
        try:
            answer = self.client.get(f"{self.path}/collaborators/{quote(login, safe='')}/permission")
        except NotFound:
            return False
        # `permission` reports maintain as write and triage as read.
        role = answer.get("role_name")
        if answer["permission"] in ("admin", "write") or role == "triage":
            return True
        # A custom role goes by its own name, and only the listing tells whether it is based on triage.
        is_custom = answer["permission"] == "read" and role not in ("read", "none", "", None)
        return is_custom and login.casefold() in self.triagers()

    def triagers(self) -> set[str]:
        """Return the casefolded logins of everyone with the triage role or a higher one."""
        people = self.client.each(f"{self.path}/collaborators")
        return {each["login"].casefold() for each in people if each.get("permissions", {}).get("triage")}

    def assignable(self, number: int, login: str) -> bool:
        try:
            self.client.get(f"{self.path}/issues/{number}/assignees/{quote(login, safe='')}")
        except NotFound:
            return False
        return True

    def who_reacted(self, number: int, comment_id: int, reaction: Reaction) -> list[User]:
        reactions = self.client.each(self.reactions_path(number, comment_id), content=reaction)
        try:
            return [to_user(each["user"]) for each in reactions if each["content"] == reaction]
        except Gone:
            raise Transient(f"a comment of #{number} was deleted while it was being read") from None

    def reactions_path(self, number: int, comment_id: int) -> str:
        """Return the API path of a comment's reactions, or of the issue's own for `OPENING`."""
        subject = number if comment_id == OPENING else f"comments/{comment_id}"
        return f"{self.path}/issues/{subject}/reactions"

    def _issue(self, number: int) -> Json:
        data: Json = self.client.get(f"{self.path}/issues/{number}")
        # A redirect is followed silently, so only the answer's own address shows that it is another issue's.
        owner, name, _, found = data["url"].split("/")[-4:]
        if (f"{owner}/{name}".casefold(), int(found)) != (self.name.casefold(), number):
            raise Moved(f"{owner}/{name}", int(found))
        return data


def _number_of(comment: Json) -> int:
    return int(comment["issue_url"].rpartition("/")[2])
