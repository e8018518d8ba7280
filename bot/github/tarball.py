"""Download a repository's source at one ref, and list its tags."""

import time
from urllib.parse import quote

import requests

from bot.github.client import TIMEOUT, Client
from bot.github.errors import NotFound, RateLimited, Refused, Transient, error_for
from bot.source.index import Unreadable

MAX_BYTES = 50_000_000
MAX_SECONDS = 120


def download_source(client: Client, repository: str, ref: str, *, must_be_public: bool) -> bytes:
    """A tar.gz archive. Raises NotFound, Unreadable, and GitHub's other errors apart from RateLimited."""
    try:
        if must_be_public and client.get(f"/repos/{repository}")["private"]:
            raise NotFound(f"{repository} is private")
        return _download(client.redirect(f"/repos/{repository}/tarball/{quote(ref)}"))
    except RateLimited as error:  # archives have a limit of their own, which must not hold up answers
        raise Transient(str(error)) from None


def tags_starting_with(client: Client, repository: str, prefix: str) -> list[str]:
    """List the tags with this prefix, in one request. A refusal gives none, as the source is of use without them."""
    try:
        refs = client.get(f"/repos/{repository}/git/matching-refs/tags/{quote(prefix)}")
    except (NotFound, Refused):
        return []
    return [ref["ref"].removeprefix("refs/tags/") for ref in refs]


def _download(url: str) -> bytes:
    """The address is its own credential: it gets no token, is followed no further, and is in no message."""
    deadline = time.monotonic() + MAX_SECONDS
    content = bytearray()
    try:
        with requests.get(url, stream=True, allow_redirects=False, timeout=TIMEOUT) as response:
            if response.status_code != requests.codes.ok:
                raise error_for("the download of an archive", response.status_code, response.headers, "")
            for chunk in response.iter_content(64 * 1024):
                content += chunk
                if len(content) > MAX_BYTES or time.monotonic() > deadline:
                    raise Unreadable(f"its download is over {MAX_BYTES:,} bytes or {MAX_SECONDS} seconds")
    except requests.RequestException as error:
        raise Transient(f"the download of an archive failed ({type(error).__name__})") from None
    return bytes(content)
