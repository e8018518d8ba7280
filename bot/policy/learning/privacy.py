"""Keeping one reporter's secrets, hosts and addresses out of an entry that every later reporter will read."""

import re
from collections.abc import Iterable
from ipaddress import ip_address

from bot.report.model import Report
from bot.report.secrets.find import mask_secrets
from bot.report.text import respell, with_plain_line_ends
from bot.report.vocabulary import Vocabulary

HOST = "<host>"

_NAME = re.compile(r"[^\W_](?:[\w.-]*[^\W_])?")
_ADDRESS = re.compile(
    r"(?<![\w.])(\d{1,3}(?:\.\d{1,3}){3}|(?:[0-9a-fA-F]{0,4}:){2,7}[0-9a-fA-F]{0,4})(?!\w|\.\d)(/\d)?"
)
_MAIL = re.compile(r"(?<![\w.+-])(?!git@)[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[A-Za-z]{2,}\b(?<!\.service)")
# People name hosts after their roles. These words are never hidden, because an answer needs them.
_JOBS = ("localhost", "host", "node", "master", "worker", "server", "registry", "proxy", "ansible", "test")


class Privacy:
    """Removes one issue's secrets, host names and addresses from text."""

    def __init__(self, report: Report, posts: Iterable[str], vocabulary: Vocabulary) -> None:
        """Collect what must be hidden.

        Pass `posts` unmasked, because a secret that is assigned in one post may appear without its name in another.
        """
        self._posts = _printable("\n\n".join(posts))
        self._vocabulary = vocabulary
        self._report = report.text
        groups = report.inventory.groups if report.inventory else {}
        self.hosts = {host for failure in report.failures for host in failure.hosts}.union(*groups.values())
        named = [host.lower() for host in self.hosts]
        jobs = {job.lower().removesuffix("s") for job in (*_JOBS, *vocabulary.host_groups, *vocabulary.product_names)}
        short = (host.partition(".")[0] for host in named if host[:1].isalpha())
        self._names = {name for name in (*named, *short) if len(name) > 1} - jobs
        self._short_names = tuple(f"-{name}" for name in self._names)
        self._domains = tuple(host[host.index(".") :] for host in named if host.count(".") > 1 and host[-1].isalpha())

    def without_secrets(self, text: str) -> str:
        """Mask the secrets in the text, including those that only the issue's posts show to be secrets."""
        text = _printable(text)
        masked = mask_secrets(f"{self._posts}\n\n{text}", self._vocabulary)
        return "\n".join(masked.split("\n")[-text.count("\n") - 1 :])  # masking keeps the lines

    def without_hosts(self, text: str) -> str:
        """Replace the reporter's hosts and addresses, and any email address, with placeholders.

        A public site or a network that an answer recommends is part of the fix, and stays.
        """
        text = _ADDRESS.sub(self._address, _MAIL.sub(f"<user>@{HOST}", text))
        return _NAME.sub(lambda name: HOST if self._is_theirs(name[0].lower()) else name[0], text)

    def _is_theirs(self, name: str) -> bool:
        short = name.partition(".")[0]
        # A static pod is named for its host.
        return f".{name}".endswith(self._domains) or f"-{short}".endswith(self._short_names) or name in self._names

    def _address(self, match: re.Match[str]) -> str:
        try:
            address = ip_address(match[1])
        except ValueError:
            return match[0]
        theirs = match[1] in self._report or (address.is_private and not match[2])
        return HOST + (match[2] or "") if theirs and not (address.is_loopback or address.is_unspecified) else match[0]


def _printable(text: str) -> str:
    return "".join(c for c in with_plain_line_ends(respell(text)) if c.isprintable() or c in "\n\t")
