"""Recognise the names of programs, however they are spaced or misspelt."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal

from bot.report.vocabulary import Vocabulary

Owner = Literal["ansible", "installer", "product", "tool", "other"]

WORD = re.compile(r"[a-z][a-z0-9]*|\d[\d.]*(?:[-+]\w+)*")

_NAMES_OF_ANSIBLE = ["ansible", "ansible-playbook", "ansible-engine", "ansible-galaxy", "ansible-pull"]
# Joined to "ansible" with a hyphen, these words name a part of Ansible, a tool for it or a machine, and no installer.
_NO_INSTALLER = re.compile(
    r"core|base|playbook|engine|galaxy|pull|lint|runner|navigator|builder|compat|vault|docs?|config|inventory|test|tower"
    r"|community|version|pylibssh|py(?:thon)?\d*|pip\d?|v?env|tmp|user|my|(?:host|node|server|master|vm|control\w*)\d*"
)
_INSTALLER_WITH_VERSION = re.compile(
    r"(?<![a-z0-9-])((?:[a-z][a-z0-9]*+-){1,3}ansible|ansible(?:-(?!v\d)[a-z][a-z0-9]*+){1,3}?)"
    r"(?=[ :`*(]{1,4}(?:version|branch|tag|release|commit|stable)|[ :`*(-]{1,4}v?\d+\.\d)"
)
_VERSION_OF_INSTALLER = re.compile(r"version of ([a-z0-9-]{1,60})")
# After any other prefix, a product's name is part of a package that has its own version numbers.
_HARMLESS_PREFIX = re.compile(r"(?:re)?(?:install|deploy|upgrade|setup)|release|atomic|my|new|test|prod")
_SHORTEST_MISSPELT = 7  # a shorter name is one letter away from too many ordinary words
_LIKENESS = 0.84
_MAX_NAMES = 5


def with_installer_names(vocabulary: Vocabulary, text: str) -> Vocabulary:
    """Give a pack that names no installer each NAME-ansible or ansible-NAME whose version the text speaks of."""
    if vocabulary.installer_names:
        return vocabulary
    found = _INSTALLER_WITH_VERSION.findall(_VERSION_OF_INSTALLER.sub(r"\1 version", text.lower()))
    names = [name for name in dict.fromkeys(found) if not any(map(_NO_INSTALLER.fullmatch, name.split("-")))]
    return vocabulary.model_copy(update={"installer_names": names[:_MAX_NAMES]})


class Names:
    """These are the programs that a pack knows. `some-installer`, "Some Installer" and "someinstaller" are one."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        names: dict[Owner, list[str]] = {
            "other": [*vocabulary.other_software, *(name for names in vocabulary.systems.values() for name in names)],
            "ansible": _NAMES_OF_ANSIBLE,
            "product": vocabulary.product_names,
            "tool": vocabulary.product_tools,
            "installer": ["installer", "playbooks", *vocabulary.installer_names],
        }
        self._owners = {"".join(WORD.findall(name.lower())): owner for owner in names for name in names[owner]}
        ours = WORD.findall(" ".join(["ansible", *vocabulary.installer_names, *vocabulary.product_names]).lower())
        self._spellings = tuple(word for word in ours if len(word) >= _SHORTEST_MISSPELT and word in self._owners)

    def owner(self, words: list[str], text: str = "") -> Owner | None:
        """Return the owner of the longest name that the words end with. `text` is where the words came from."""
        words = words[-5:]
        spelt = [word if word in self._owners else _respelt(word, self._spellings) for word in words]
        for length in range(min(4, len(words)), 0, -1):
            if owner := self._owners.get("".join(spelt[-length:])):
                prefix = words[-length - 1] if length < len(words) else ""
                joined = prefix and f"{prefix}-{words[-length]}" in text
                return "other" if joined and self._is_another_package(prefix, owner) else owner
        return None

    def _is_another_package(self, prefix: str, owner: Owner) -> bool:
        """Say whether a prefix makes the name another program's, as in `ceph-ansible` or `python-kubernetes`."""
        if owner == "ansible":
            return not _NO_INSTALLER.fullmatch(prefix)
        return owner == "product" and self._owners.get(prefix) != owner and not _HARMLESS_PREFIX.fullmatch(prefix)


@lru_cache(maxsize=4096)
def _respelt(word: str, spellings: tuple[str, ...]) -> str:
    alike = [name for name in spellings if name[0] == word[0] and abs(len(name) - len(word)) <= 1]
    return next(iter(get_close_matches(word, alike, 1, _LIKENESS)), word) if alike else word
