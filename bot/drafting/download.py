"""Reading a repository's issues and comments from GitHub page by page, in a way that can stop and go on."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import parse_qsl, urlencode

from bot.drafting.threads import Threads
from bot.github.client import PAGE_SIZE
from bot.github.closers import closing_pull_requests
from bot.github.errors import Gone
from bot.github.retries import with_retries
from bot.github.tracker import Tracker

# GitHub refuses to page beyond 40,000 comments, so the listing starts again from a later date before it gets there.
PAGES_PER_LISTING = 250
# Each takes two requests, so these fit into the hourly limit even without a token.
MAX_REFETCHED = 20


@dataclass
class Download:
    """What has been read so far, and where to go on. A cursor is empty at its listing's start, and None at its end."""

    threads: Threads = field(default_factory=Threads)
    issue_cursor: str | None = ""
    comment_cursor: str | None = ""
    comment_pages: int = 0
    closers_asked: int = 0  # how many of the closed issues GitHub has been asked about
    withheld: set[int] = field(default_factory=set)  # issues whose comments were not saved, as the thread has a secret


@dataclass(frozen=True)
class Downloader:
    """This fills in a download. After an error or an interruption, the download says where to go on."""

    tracker: Tracker
    download: Download
    show: Callable[[str, int], None]  # It is given what is being counted, and how many there are so far.
    tell: Callable[[str], None]

    def fetch(self, *, has_token: bool) -> None:
        """Read all that is still lacking, at one request for each hundred issues or comments."""
        self._fetch_issues()
        self._fetch_comments()
        if has_token:  # GraphQL, which alone tells what closed an issue, answers nobody without one
            self._fetch_closers()

    def refetch(self, numbers: Iterable[int]) -> int:
        """Fetch again the first few of these threads that were withheld, and return how many others were."""
        threads = self.download.threads
        wanted = [number for number in numbers if number in self.download.withheld]
        for number in wanted[:MAX_REFETCHED]:
            try:
                issue = with_retries(partial(self.tracker.issue, number), self.tell)
                comments = with_retries(partial(self.tracker.comments, number), self.tell)
            except Gone:
                continue
            threads.issues[number], threads.comments[number] = issue, list(comments)
            self.download.withheld.remove(number)
        return len(wanted[MAX_REFETCHED:])

    def _fetch_issues(self) -> None:
        download = self.download
        while download.issue_cursor is not None:
            issues, following = with_retries(partial(self.tracker.page_of_issues, download.issue_cursor), self.tell)
            download.threads.issues |= {issue.number: issue for issue in issues if not issue.is_pull_request}
            download.issue_cursor = following
            self.show("Issues fetched", len(download.threads.issues))

    def _fetch_comments(self) -> None:
        download, threads = self.download, self.download.threads
        seen = {comment.id for thread in threads.comments.values() for comment in thread}
        while download.comment_cursor is not None:
            page, following = with_retries(partial(self.tracker.page_of_comments, download.comment_cursor), self.tell)
            for number, comment in page:
                if number in threads.issues and number not in download.withheld and comment.id not in seen:
                    seen.add(comment.id)
                    threads.comments.setdefault(number, []).append(comment)
            download.comment_pages += 1
            if following and page and download.comment_pages % PAGES_PER_LISTING == 0:
                since = f"{page[-1][1].created_at:%Y-%m-%dT%H:%M:%SZ}"
                if since > dict(parse_qsl(following)).get("since", ""):
                    following = urlencode({"since": since})
            download.comment_cursor = following
            self.show("Comments fetched", len(seen))

    def _fetch_closers(self) -> None:
        download = self.download
        closed = sorted(number for number, issue in download.threads.issues.items() if issue.completed_by)
        while numbers := closed[download.closers_asked : download.closers_asked + PAGE_SIZE]:
            download.threads.closing_pulls |= with_retries(
                partial(closing_pull_requests, self.tracker, numbers), self.tell
            )
            download.closers_asked += len(numbers)
            self.show("Closed issues looked up", download.closers_asked)
