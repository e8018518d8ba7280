"""The notes record what the source says about one report."""

from dataclasses import dataclass, field

from bot.source.revision import Location


@dataclass(frozen=True)
class Fact:
    """A fact is one statement about the failure that was read from the source, as the comment words it."""

    id: str
    message: str
    variables: tuple[str, ...] = ()


@dataclass(frozen=True)
class Notes:
    """Notes let us write the same comment again when the index is no longer cached.

    They are kept in the comment's marker, so a field may be added with a default but never renamed.
    """

    # These are digests of the version and the failing task. The notes hold for as long as they stay the same.
    revision: str
    task: str
    location: Location | None = None
    unread: dict[str, str | None] = field(default_factory=dict)  # each variable, and its near miss
    facts: tuple[Fact, ...] = ()
    error: str = ""  # digest of the error and the inventory that the facts were drawn from
