"""Work out which version of the source the reporter ran, and make links into it."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from bot.packs.pack import Pack
from bot.report.model import Versions

GITHUB = "https://github.com"

_ISSUE_URL = re.compile(r"(https?://[^/]+)/([^/]+/[^/]+)/issues/")
_REPOSITORY = re.compile(r"[\w-]+/(?!\.\.?\Z)[\w.-]+", re.ASCII)
_REF = re.compile(r"(?!.*\.\.)\w[\w.+/-]{0,99}", re.ASCII)


@dataclass(frozen=True)
class Location:
    """A location is one line of a file in the source."""

    path: str
    line: int
    url: str | None  # None for a clone whose repository we do not know


@dataclass(frozen=True)
class Revision:
    """A revision says where to fetch the source that the reporter ran."""

    repository: str | None  # OWNER/REPO
    refs: tuple[str, ...]  # the exact one, then the tag below a commit that may never have been pushed
    host: str = GITHUB

    def location(self, ref: str, path: str, line: int) -> Location:
        url = f"{self.host}/{self.repository}/blob/{quote(ref)}/{quote(path, errors='replace')}#L{line}"
        return Location(path, line, url if self.repository else None)


def revision_of(versions: Versions, pack: Pack, issue_url: str = "") -> Revision | None:
    """Return the revision that the report names. A branch alone gives None, because it may have moved since."""
    refs = tuple(ref for ref in (versions.installer_commit, versions.installer_tag) if ref and _REF.fullmatch(ref))
    if not refs:
        return None
    upstream = pack.source if _REPOSITORY.fullmatch(pack.source or "") else None
    if not (issue := _ISSUE_URL.match(issue_url)):
        return Revision(upstream, refs)
    host, own = issue.groups()
    is_installer = upstream is None or own.partition("/")[2].lower() == upstream.partition("/")[2].lower()
    return Revision(own if is_installer else upstream, refs, host)
