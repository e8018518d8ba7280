"""Work out which version of the source the reporter ran, and make links into it."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from bot.packs.pack import Pack
from bot.report.model import Report
from bot.source.refs import named_refs, whole_tag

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

    @property
    def tag(self) -> str | None:
        """Return the tag among the refs, if there is one."""
        return next((ref for ref in self.refs if "." in ref), None)

    def location(self, ref: str, path: str, line: int) -> Location:
        url = f"{self.host}/{self.repository}/blob/{quote(ref)}/{quote(path, errors='replace')}#L{line}"
        return Location(path, line, url if self.repository else None)

    def history(self, ref: str, path: str) -> str | None:
        """Return the address of the commits that changed a file, up to this ref."""
        url = f"{self.host}/{self.repository}/commits/{quote(ref)}/{quote(path, errors='replace')}"
        return url if self.repository else None


@dataclass(frozen=True)
class UnknownRevision(Revision):
    """This has no refs, as we do not know the installer's name. A clone does, and can look for it in the text."""

    text: str = ""


def revision_of(report: Report, pack: Pack, issue_url: str = "") -> Revision | None:
    """Return the revision that the report names. A branch alone gives None, because it may have moved since."""
    repository, host = _repository(pack, issue_url)
    versions = report.versions
    refs: tuple[str | None, ...] = (versions.installer_commit, versions.installer_tag)
    if not pack.vocabulary.installer_names:
        text = f"{report.title}\n{report.text}"
        if versions.installer_tag and (tag := whole_tag(text, versions.installer or "")):
            spelt = pack.vocabulary.installer_tag.replace("{version}", tag).replace("{build}", tag)
            refs = (versions.installer_commit, spelt if tag[0].isdigit() else tag)
        elif not any(refs) and repository:
            refs = named_refs(text, repository.partition("/")[2])
        elif not any(refs):
            return UnknownRevision(None, (), text=text)
    valid = tuple(ref for ref in refs if ref and _REF.fullmatch(ref))
    return Revision(repository, valid, host) if valid else None


def _repository(pack: Pack, issue_url: str) -> tuple[str | None, str]:
    """Return the installer's repository and its host. That is the issue's own, unless the pack names another."""
    upstream = pack.source if _REPOSITORY.fullmatch(pack.source or "") else None
    if not (issue := _ISSUE_URL.match(issue_url)):
        return upstream, GITHUB
    host, own = issue.groups()
    is_installer = upstream is None or own.partition("/")[2].lower() == upstream.partition("/")[2].lower()
    return own if is_installer else upstream, host
