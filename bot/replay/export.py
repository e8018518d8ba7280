"""Reading issues from a file that `gh issue list --json` wrote."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AliasChoices, AwareDatetime, BaseModel, Field, ValidationError

from bot.policy.snapshot import Issue, User

FIELDS = "number,title,body,author,createdAt,state,url"
UNDATED = datetime.min.replace(tzinfo=UTC)

# JSON holds no raw escape character, so these can only be the colours that gh gives a terminal.
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_SPACE = re.compile(r"[\s\ufeff]*")


class InvalidExport(Exception):
    """Raised for a file that is not a usable export. The message is worded to follow the file's name."""


@dataclass(frozen=True)
class Export:
    """The issues of an export, and whether it says who opened them."""

    issues: list[Issue]  # newest first, without pull requests
    has_authors: bool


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
    url: str = Field("", pattern=r"^(https?://\S+)?$", validation_alias=AliasChoices("html_url", "url"))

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


def command_for(repository: str) -> str:
    """Return the `gh` command that exports all of a repository's issues."""
    return f"gh issue list --repo {repository} --state all --limit 100000 --json {FIELDS} > issues.json"


def read_export(text: str) -> Export:
    """Parse an export's text, or raise InvalidExport."""
    text = _COLOUR.sub("", text)
    if not text.strip():
        raise InvalidExport("is empty")
    entries = [_entry(place, item) for place, item in enumerate(_items(text), 1)]
    issues = {entry.number: entry.issue() for entry in entries}
    return Export(
        issues=[issue for _, issue in sorted(issues.items(), reverse=True) if not issue.is_pull_request],
        has_authors=all("author" in entry.model_fields_set for entry in entries),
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


def _entry(place: int, item: Any) -> _Entry:
    if not isinstance(item, dict):
        raise InvalidExport("is not a list of issues")
    try:
        return _Entry.model_validate(item)
    except ValidationError as error:
        problems = error.errors()
    if absent := [str(problem["loc"][0]) for problem in problems if problem["type"] == "missing"]:
        raise InvalidExport(f"lacks the field{'s' * (len(absent) > 1)} {', '.join(absent)} in entry {place}")
    raise InvalidExport(f"has an invalid {problems[0]['loc'][0]} in entry {place}")
