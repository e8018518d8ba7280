"""Downloading the attachments and gists that a report links.

Anyone can put any address in an issue, so every request, redirects included, must go to a listed place on the GitHub
that we are connected to. No request carries a token: GitHub's storage refuses one, and a gist opens without.
"""

import gzip
import io
import re
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import unquote, urljoin, urlsplit

import requests
import urllib3
from pydantic import BaseModel, ValidationError

from bot.encoding import decode
from bot.github.client import API_URL
from bot.policy.snapshot import Unreadable

MAX_BYTES = 10_000_000  # Both as downloaded and as unpacked.
MAX_REDIRECTS = 3
MAX_GIST_FILES = 5
SILENCE_SECONDS = 5

_URL = re.compile(r"""https?://[^\s<>()\[\]"'`]{1,500}""")
_FILE = r"/files/\d+/[^/?#]+"
_GIST_ID = r"(?P<gist>[0-9a-f]{20,40}|\d{1,12})"
_RAW_GIST = r"/[\w-]+/[0-9a-f]+/raw(?:/[^/?#]*){0,2}"
_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|svg|webp|mp4|mov|webm)$", re.IGNORECASE)
_STORAGE = (
    r"https://objects\.githubusercontent\.com/github-production-repository-file-5c1aeb/.+",
    r"https://github-production-repository-file-5c1aeb\.s3\.amazonaws\.com/.+",
)


class DownloadError(Exception):
    """A file could not be read. The message is only the reason, because a signed address is a credential."""

    def __init__(self, reason: Unreadable) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Link:
    """An attachment or a gist that a post links."""

    url: str  # Where we ask for it, which for a gist is the API.
    name: str


class _GistFile(BaseModel):
    content: str = ""
    truncated: bool = False
    raw_url: str = ""


class _Gist(BaseModel):
    files: dict[str, _GistFile]


class Downloader:
    """Finds and downloads the linked files that live on one GitHub."""

    def __init__(self, api_url: str) -> None:
        self._gists = f"{api_url}/gists/"
        if api_url == API_URL:
            files = [rf"https://github\.com/(?:user-attachments|[\w.-]+/[\w.-]+){_FILE}"]
            files.append(rf"https://gist\.githubusercontent\.com{_RAW_GIST}")
            gist_pages, storage = r"https://gist\.github\.com", list(_STORAGE)
        else:
            api = urlsplit(api_url)
            origin = re.escape(f"{api.scheme}://{api.netloc}")
            files = [rf"{origin}/user-attachments{_FILE}"]
            # Whichever host the link names, the gist is asked for only from our own API.
            gist_pages, storage = rf"(?:{origin}/gist|https://gist\.[\w.-]+)", [rf"{origin}/gist{_RAW_GIST}"]
        self._file = re.compile("|".join(files))
        self._gist = re.compile(rf"{gist_pages}(?:/[\w-]+)?/{_GIST_ID}(?:/.*)?")
        self._allowed = re.compile("|".join([*files, *storage, re.escape(self._gists) + "[0-9a-f]+"]))

    def links(self, text: str) -> Iterator[Link]:
        """Yield the files that a post links, in order. Pictures and other sites' files are passed over."""
        for found in _URL.findall(text):
            url = re.split("[?#]", found)[0].rstrip(".,;:!*_")
            if self._file.fullmatch(url):
                if not _PICTURE.search(url):
                    yield Link(url, unquote(url.rstrip("/").rpartition("/")[2]))
            elif gist := self._gist.fullmatch(url):
                yield Link(self._gists + gist["gist"], f"gist {gist['gist'][:7]}")

    def download(self, link: Link, deadline: float) -> str:
        """Return a file's text, or that of a gist's files together. `deadline` is on the monotonic clock."""
        content = self._get(link.url, deadline)
        if not link.url.startswith(self._gists):
            return _as_text(content)
        try:
            files = list(_Gist.model_validate_json(content).files.values())[:MAX_GIST_FILES]
        except ValidationError:
            raise DownloadError("unavailable") from None
        # The API cuts a long file short, and a log's failure is at its end.
        return "\n\n".join(_as_text(self._get(f.raw_url, deadline)) if f.truncated else f.content for f in files)

    def _get(self, url: str, deadline: float) -> bytes:
        try:
            for _ in range(1 + MAX_REDIRECTS):
                # The address is checked as it will be sent, after `..` and escapes have been resolved.
                url = requests.Request("GET", url).prepare().url or ""
                if not self._allowed.fullmatch(url):
                    break
                with _request(url, deadline) as response:
                    if not response.is_redirect:
                        return _body(response, deadline)
                    url = urljoin(url, response.headers["location"])
        except ValueError:  # The address is malformed.
            pass
        except (requests.RequestException, urllib3.exceptions.HTTPError):
            raise DownloadError("unavailable") from None
        raise DownloadError("inaccessible")


def _request(url: str, deadline: float) -> requests.Response:
    if time.monotonic() > deadline:
        raise DownloadError("unavailable")
    return requests.get(
        url,
        headers={"Accept-Encoding": "identity", "User-Agent": "triage-bot"},
        auth=lambda request: request,  # Otherwise requests would send the credentials in ~/.netrc.
        allow_redirects=False,
        stream=True,
        timeout=SILENCE_SECONDS,
    )


def _body(response: requests.Response, deadline: float) -> bytes:
    if response.status_code != HTTPStatus.OK:
        raise DownloadError("inaccessible" if response.status_code == HTTPStatus.NOT_FOUND else "unavailable")
    content = bytearray()
    # `read1` returns whatever has arrived, so a slow sender cannot keep us past the deadline.
    while chunk := response.raw.read1(64 * 1024):
        content += chunk
        if len(content) > MAX_BYTES:
            raise DownloadError("too large")
        if time.monotonic() > deadline:
            raise DownloadError("unavailable")
    return bytes(content)


def _as_text(content: bytes) -> str:
    if content.startswith(b"\x1f\x8b"):
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise DownloadError("not text") from None
        if len(content) > MAX_BYTES:
            raise DownloadError("too large")
    text = decode(content)
    if "\0" in text[:4096]:
        raise DownloadError("not text")
    if not text.strip():  # Otherwise the report would pass for one that has its log.
        raise DownloadError("inaccessible")
    return text
