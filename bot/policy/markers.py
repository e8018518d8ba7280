"""The hidden last line of each of the bot's comments, which records what that comment said and why.

Markers hold all the state of an issue, so the bot repeats nothing if its database is lost. They outlive releases: a
field may be added with a default, but never renamed or given a new meaning.
"""

import re
from datetime import date
from hashlib import sha256
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bot.source.notes import Notes

_OPEN, _CLOSE = "<!-- triage-bot:v1 ", " -->"
# The fields, of any kind of marker, that never change once its comment is posted.
_PURPOSE = {"kind", "follow_up", "to", "fix", "names", "reason", "closes", "after"}


class _Marker(BaseModel):
    model_config = ConfigDict(frozen=True)


class EarlierAnswer(_Marker):
    """The comment or pull request that answered an earlier issue."""

    number: int  # of that issue
    kind: str  # how its thread shows that this is the answer
    comment: int = 0
    pull: int = 0
    excerpt: str = ""  # only ever a maintainer's words


class Related(_Marker):
    """The earlier issues that the triage comment links."""

    digest: str  # of the signature that they share
    solved: tuple[int, ...] = ()
    unsolved: tuple[int, ...] = ()
    common: bool = False  # The failure has many causes, so sharing it proves nothing.
    signature_version: int = 1  # Digests of different versions cannot be compared.
    answers: tuple[EarlierAnswer, ...] = ()

    @property
    def numbers(self) -> tuple[int, ...]:
        """The issues in the order in which they are shown, answered ones first."""
        return tuple(sorted(self.solved + self.unsolved, key=lambda number: self.answer_in(number) is None))

    def answer_in(self, number: int) -> EarlierAnswer | None:
        return next((answer for answer in self.answers if answer.number == number), None)


class Shown(_Marker):
    """When a comment first showed a fix, and what its entry said then."""

    after: int = 0  # the last comment on the issue at that time; only later ones can be about the fix
    version: str = ""  # digest of the entry


class Outcome(_Marker):
    """One person's word on whether a fix helped."""

    fix: str
    version: str  # digest of the entry that they tried
    login: str  # casefolded
    helped: bool
    comment: int = 0  # where they said so, or 0 for a reaction


class OffersFixes(_Marker):
    """What the markers of comments that offer fixes have in common."""

    shown: dict[str, Shown] = {}  # every fix that the comment has shown
    outcomes: tuple[Outcome, ...] = ()
    thumbs: tuple[str, ...] = ()  # each reaction that has been counted, as "+1 login" or "-1 login"


class Answer(OffersFixes):
    """Marks a triage comment. An issue has one for its first error, and may have one for each further error."""

    kind: Literal["answer"] = "answer"
    basis: str = ""  # digest of what the diagnosis had to say
    text: str = ""  # digest of what we wrote, which shows whether a person has edited it
    asked: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()  # names, never values
    offered: tuple[str, ...] = ()  # the fixes that the comment shows
    retracted: dict[str, int] = {}  # each fix, and the comment that retracted it
    had_likely: bool = False
    needs_info: bool = False
    blank: bool = False
    related: Related | None = None
    source: Notes | None = None
    follow_up: int = 0  # how many triage comments came before this one
    error_in: int | None = None  # the reply that brought the error it answers; 0 for the first error
    outdated_by: int | None = None  # the reply that brought a newer error
    followed_up: bool = False  # the newer error got a comment of its own, even if that has been deleted since
    output_asked_after: int | None = None  # the last comment on the issue when it asked for a command's output
    attachments: int = 0  # how many attached files it read


class FixFound(_Marker):
    """Marks the comment that tells the reporter that the triage comment now holds a likely fix."""

    kind: Literal["fix-found"] = "fix-found"
    fix: str
    follow_up: int = 0  # that of the triage comment
    retracted_by: int | None = None


class SecretWarning(_Marker):
    """Marks a warning that someone has pasted a secret."""

    kind: Literal["secret"] = "secret"
    to: int  # here and below, the comment that this one answers
    names: tuple[str, ...]


class Reply(_Marker):
    """Marks the reply to the commands of one comment."""

    kind: Literal["reply"] = "reply"
    to: int


class InfoRequest(_Marker):
    """Marks a request for information that `/needs-info` posted."""

    kind: Literal["request"] = "request"
    to: int
    report: str  # digest of the text, because an edit to it is an answer too


class PostedFix(OffersFixes):
    """Marks a fix that `/known-fix` posted."""

    kind: Literal["fix"] = "fix"
    to: int
    fix: str
    retracted_by: int | None = None


class OtherFailure(_Marker):
    """Marks a request that a commenter open a separate issue for their failure."""

    kind: Literal["other-failure"] = "other-failure"
    to: int
    login: str  # casefolded, and still known when their comment has been deleted


class ClosingWarning(_Marker):
    """Marks the sweep's warning that the issue will be closed."""

    kind: Literal["closing"] = "closing"
    reason: Literal["stale", "needs-info"]
    closes: date
    after: int | None = None  # the last comment on the issue when the sweep decided


class Notice(_Marker):
    """Marks the body of the issue that reports invalid settings."""

    kind: Literal["notice"] = "notice"
    problems: str  # their digest


class Dashboard(_Marker):
    """Marks the body of the issue that shows the repository's status."""

    kind: Literal["dashboard"] = "dashboard"


Marker = (
    Answer
    | FixFound
    | SecretWarning
    | Reply
    | InfoRequest
    | PostedFix
    | OtherFailure
    | ClosingWarning
    | Notice
    | Dashboard
)
_MARKER: TypeAdapter[Marker] = TypeAdapter(Annotated[Marker, Field(discriminator="kind")])


def purpose(marker: Marker) -> str:
    """Return what a comment was posted for. Two comments with one purpose on one issue are a double."""
    return marker.model_dump_json(include=_PURPOSE)


def digest(text: str) -> str:
    """Return a short hash of the text. White space is ignored, because GitHub's editor changes it."""
    return sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:12]


def mark(text: str, marker: Marker) -> str:
    """Return the text with the marker appended as an HTML comment."""
    # Names come from reports. Escaped, they can neither end the HTML comment nor mention anyone.
    state = re.sub(r"[<>@]|-(?=-)", lambda match: f"\\u{ord(match[0]):04x}", marker.model_dump_json())
    return f"{text.rstrip()}\n\n{_OPEN}{state}{_CLOSE}"


def unmark(body: str) -> tuple[str, Marker | None]:
    """Split a comment into its text and its marker.

    Anyone can paste a marker, so call this only on the bot's own comments.
    """
    before, found, rest = body.rpartition(_OPEN)
    state, _, after = rest.partition(_CLOSE)
    try:
        return ((before + after).strip(), _MARKER.validate_json(state)) if found else (body, None)
    except ValidationError:
        return body, None
