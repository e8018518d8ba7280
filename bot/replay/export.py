"""Reading issues from a file that `gh issue list --json` wrote."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AliasChoices, AwareDatetime, BaseModel, Field, ValidationError

from bot.policy.markers import unmark
from bot.policy.snapshot import Comment, Issue, User

FIELDS = "number,title,body,author,createdAt,state,url"
FIELDS_WITH_COMMENTS = "number,title,body,author,createdAt,state,stateReason,url,comments"
UNDATED = datetime.min.replace(tzinfo=UTC)

# JSON holds no raw escape character, so these can only be the colours that gh gives a terminal.
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_SPACE = re.compile(r"[\s\ufeff]*")
_URL = r"^(https?://\S+)?$"
_MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")
# gh gives only the login of a comment's author, and leaves `[bot]` off it.
_COMMON_BOTS = ("github-actions", "stale", "dependabot", "mergify", "openshift-ci")


class InvalidExport(Exception):
    """Raised for a file that is not a usable export. The message is worded to follow the file's name."""


@dataclass(frozen=True)
class Export:
    """The issues of an export, and whether it says who opened them."""

    issues: list[Issue]  # newest first, without pull requests
    has_authors: bool
    comments: dict[int, list[Comment]] = field(default_factory=dict)  # by issue number, oldest first
    maintainers: set[str] = field(default_factory=set)  # the casefolded logins of those among the commenters


class _Author(BaseModel):
    login: Annotated[str, Field(pattern=r"^[\w./\[\]-]*$")] = ""
    is_bot: bool = False
    type: str = "User"

    def user(self) -> User:
        # gh calls a bot app/NAME, and takes a deleted account for a bot without a name.
        login = self.login.removeprefix("app/")
        return User(None) if login in ("", "ghost") else User(login, self.is_bot or self.type == "Bot")


class _Entry(BaseModel):
    """One issue of an export. The alternative field names are those that `gh api` prints."""

    number: int
    title: str
    body: str | None
    author: _Author | None = Field(None, validation_alias=AliasChoices("author", "user"))
    created_at: AwareDatetime = Field(UNDATED, validation_alias=AliasChoices("createdAt", "created_at"))
    state: str = "closed"  # so that none is shown as open on no evidence
    url: str = Field("", pattern=_URL, validation_alias=AliasChoices("html_url", "url"))

    def issue(self) -> Issue:
        return Issue(
            id=self.number,
            number=self.number,
            title=self.title,
            body=self.body or "",
            author=self.author.user() if self.author else User(None),
            created_at=self.created_at,
            url=self.url,
            is_open=self.state.lower() == "open",
            is_pull_request=self.url.endswith(f"/pull/{self.number}"),
        )


class _Comment(BaseModel):
    """One comment of an export. gh gives its number only as the end of its address."""

    body: str | None
    author: _Author | None = Field(None, validation_alias=AliasChoices("author", "user"))
    association: str = Field("", validation_alias=AliasChoices("authorAssociation", "author_association"))
    created_at: AwareDatetime = Field(UNDATED, validation_alias=AliasChoices("createdAt", "created_at"))
    url: str = Field("", pattern=_URL, validation_alias=AliasChoices("html_url", "url"))
    hidden: bool = Field(False, validation_alias="isMinimized")

    def comment(self, place: int) -> Comment:
        body, author = self.body or "", self.author.user() if self.author else User(None)
        if author.login in _COMMON_BOTS or unmark(body)[1]:
            author = User(author.login, is_bot=True)
        number = re.search(r"#issuecomment-(\d{1,18})$", self.url)
        return Comment(int(number[1]) if number else place, author, body, self.created_at, self.url)


class _Thread(_Entry):
    """One issue of an export that must have comments."""

    comments: list[_Comment]


def command_for(repository: str, fields: str = FIELDS) -> str:
    """Return the `gh` command that exports all of a repository's issues."""
    return f"gh issue list --repo {repository} --state all --limit 100000 --json {fields} > issues.json"


def read_export(text: str, *, with_comments: bool = False) -> Export:
    """Parse an export's text, or raise InvalidExport. Comments that a moderator has hidden are left out."""
    text = _COLOUR.sub("", text)
    if not text or text.isspace():
        raise InvalidExport("is empty")
    model = _Thread if with_comments else _Entry
    entries = [_entry(model, place, item) for place, item in enumerate(_items(text), 1)]
    issues = {entry.number: entry.issue() for entry in entries}
    threads = {entry.number: entry.comments for entry in entries if isinstance(entry, _Thread)}
    return Export(
        issues=[issue for _, issue in sorted(issues.items(), reverse=True) if not issue.is_pull_request],
        has_authors=all("author" in entry.model_fields_set for entry in entries),
        comments={
            number: [each.comment(place) for place, each in enumerate(comments, 1) if not each.hidden]
            for number, comments in threads.items()
        },
        maintainers={
            each.author.login.casefold()
            for comments in threads.values()
            for each in comments
            if each.author and each.association in _MAINTAINERS
        },
    )


def _items(text: str) -> Iterator[Any]:
    """Yield the entries of all the JSON values in the text.

    Appending with `>>` or using `--paginate` leaves several lists in one file, and `--jq '.[]'` leaves bare objects.
    """
    decoder, position = json.JSONDecoder(), 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        try:
            value, position = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            fault = "is cut short or damaged" if text[space.end()] in "[{" else "is not JSON"
            raise InvalidExport(f"{fault} (line {error.lineno}, column {error.colno})") from None
        except RecursionError:
            raise InvalidExport("is not a list of issues") from None
        if isinstance(value, int):
            raise InvalidExport("is not JSON, but may be the table that gh prints without --json")
        yield from value if isinstance(value, list) else [value]


def _entry(model: type[_Entry], place: int, item: Any) -> _Entry:
    if not isinstance(item, dict):
        raise InvalidExport("is not a list of issues")
    try:
        return model.model_validate(item)
    except ValidationError as error:
        problems = error.errors()
    if absent := [str(each["loc"][0]) for each in problems if each["type"] == "missing" and len(each["loc"]) == 1]:
        raise InvalidExport(f"lacks the field{'s' * (len(absent) > 1)} {', '.join(absent)} in entry {place}")
    if (name := problems[0]["loc"][0]) == "comments":
        raise InvalidExport(f"does not list the comments of entry {place} as gh does")
    raise InvalidExport(f"has an invalid {name} in entry {place}")
