"""Keeping one reporter's secrets, hosts and addresses out of an entry that every later reporter will read."""

import re
from collections.abc import Iterable
from ipaddress import ip_address, ip_network

from bot.policy.learning.chosen_names import chosen_names, without_chosen_names
from bot.report.model import Report
from bot.report.secrets.find import mask_secrets
from bot.report.text import respell, with_plain_line_ends
from bot.report.vocabulary import Vocabulary

HOST = "<host>"

_NAME = re.compile(r"[^\W_](?:[\w.-]*[^\W_])?")
_ADDRESS = re.compile(
    r"(?<![\w.])(\d{1,3}(?:\.\d{1,3}){3}|(?:[0-9a-fA-F]{0,4}:){2,7}[0-9a-fA-F]{0,4})(?<!\w:)(?!\w|\.\d)(/\d{1,3})?"
)
_MAIL = re.compile(r"(?<![\w.+-])(?!git@)[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[A-Za-z]{2,}\b(?<!\.service)")
# These mean the same to everyone: documentation's ranges, link-local addresses, netmasks and public name servers.
_COMMON_NETWORKS = tuple(
    map(
        ip_network,
        (
            *("192.0.2.0/24", "198.51.100.0/24", "203.0.113.0/24", "2001:db8::/32"),
            *("127.0.0.0/8", "0.0.0.0", "::/127", "169.254.0.0/16", "255.0.0.0/8"),
            *("8.8.8.8", "8.8.4.4", "1.1.1.1", "9.9.9.9"),
        ),
    )
)
_WIDE_PREFIX = 18  # A private network this wide is a product's default or a whole private range.
_COMMON_DOMAIN = re.compile(r"(?:^|[.@])(?:example(?:\.(?:com|net|org))?|cluster\.local)$", re.IGNORECASE)
# People name hosts after their roles. These words are never hidden, because an answer needs them.
_JOBS = ("localhost", "host", "node", "master", "worker", "server", "registry", "proxy", "ansible", "test")


class Privacy:
    """Removes one issue's secrets, host names and addresses from text."""

    def __init__(
        self, report: Report, posts: Iterable[str], vocabulary: Vocabulary, *, own_posts: Iterable[str] = ()
    ) -> None:
        """Collect what must be hidden.

        Pass `posts` unmasked, because a secret that is assigned in one post may appear without its name in another.
        `own_posts` are the reporter's. An address in them is theirs, even where the report leaves that part out.
        """
        self._posts = _printable("\n\n".join(posts))
        self._vocabulary = vocabulary
        self._addresses = {
            address for address, _ in _ADDRESS.findall("\n".join([report.title, report.text, *own_posts]))
        }
        groups = report.inventory.groups if report.inventory else {}
        self.hosts = {host for failure in report.failures for host in failure.hosts}.union(*groups.values())
        named = [host.lower() for host in self.hosts]
        jobs = {job.lower().removesuffix("s") for job in (*_JOBS, *vocabulary.host_groups, *vocabulary.product_names)}
        short = (host.partition(".")[0] for host in named if host[:1].isalpha())
        self._names = {name for name in (*named, *short) if len(name) > 1} - jobs
        self._chosen = {name for name in chosen_names(report) if name.lower().removesuffix("s") not in jobs}
        self._short_names = tuple(f"-{name}" for name in self._names)
        self._domains = tuple(host[host.index(".") :] for host in named if host.count(".") > 1 and host[-1].isalpha())

    def without_secrets(self, text: str) -> str:
        """Mask the secrets in the text, including those that only the issue's posts show to be secrets."""
        text = _printable(text)
        masked = mask_secrets(f"{self._posts}\n\n{text}", self._vocabulary)
        return "\n".join(masked.split("\n")[-text.count("\n") - 1 :])  # masking keeps the lines

    def without_hosts(self, text: str) -> str:
        """Replace the reporter's hosts and addresses, and any email address, with placeholders.

        An address that the report does not show is an example or a recommendation. It is part of the fix, and stays.
        """
        text = _MAIL.sub(lambda mail: mail[0] if _COMMON_DOMAIN.search(mail[0]) else f"<user>@{HOST}", text)
        text = _ADDRESS.sub(self._address, text)
        return _NAME.sub(lambda name: HOST if self._is_theirs(name[0].lower()) else name[0], text)

    def without_chosen_names(self, text: str) -> str:
        """Replace the names that the reporter gave to pools, volumes, users and the like, and quoted values."""
        return without_chosen_names(text, self._chosen)

    def _is_theirs(self, name: str) -> bool:
        if _COMMON_DOMAIN.search(name):
            return name in self._names
        short = name.partition(".")[0]
        # A static pod is named for its host.
        return f".{name}".endswith(self._domains) or f"-{short}".endswith(self._short_names) or name in self._names

    def _address(self, match: re.Match[str]) -> str:
        try:
            address = ip_address(match[1])
        except ValueError:
            return match[0]
        prefix = match[2] or ""
        is_default = prefix and address.is_private and int(prefix[1:]) <= _WIDE_PREFIX and match[1].endswith(".0")
        if match[1] not in self._addresses or is_default or any(address in network for network in _COMMON_NETWORKS):
            return match[0]
        return f"<address>{prefix}" if prefix else HOST


def _printable(text: str) -> str:
    return "".join(c for c in with_plain_line_ends(respell(text)) if c.isprintable() or c in "\n\t")
