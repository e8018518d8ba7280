"""Find each version number in a text, and the program that it belongs to."""

import re
from dataclasses import dataclass
from typing import Literal

import re2

from bot.report.vocabulary import Vocabulary

Owner = Literal["ansible", "installer", "product", "tool", "other"]

_NUMBER = re.compile(
    r"(?P<number>\d(?<![\d.]\d)\d?(?:\.\d{1,4}){1,4})(?!\.?\d)"
    r"(?P<suffix>(?:[-+.]?[A-Za-z]|[-+]\d)[A-Za-z0-9_.+-]{0,60})?"
)
_WORD = re.compile(r"[a-z][a-z0-9]*|\d[\d.]*(?:[-+]\w+)*")
_CLAUSE_END = re.compile(r"[,;.!?] |[，。、]")
_ARROW = re.compile(r"-+>|=>|→|到|至")
# These words may stand between a name and its number. Words in other scripts are skipped anyway.
_LINKING_WORD = re.compile(
    r"v|ver\w{0,5}|n|is|was|at|en|de|la|es|est|ist|the|of|my|our|now|also|currently|installed|used|using|running"
    r"|releases?|tags?|tagged|branch|latest|stable|git|describe|commit|rpm|package|core|base|community|cluster"
    r"|tree|archive|refs|from|to|noarch"
)
_NAMES_OF_ANSIBLE = ["ansible", "ansible-playbook", "ansible-engine", "ansibe", "ansbile", "anisble", "asible"]
_REQUIREMENT_BEFORE = re.compile(
    r"(?:[<>]=?|!=|~=) ?v?$|\b(?:requires?|required|needs|at least|minimum|must be|between|recommends?|supports? only"
    r"|(?:should|shall|do|must) i|says? to use)\b[^.,;:]{0,25}$"
)
_REQUIREMENT_AFTER = re.compile(
    r"\+(?!\w)| (?:or|and) (?:later|newer|higher|above|greater|up)\b| (?:is|are) (?:required|recommended|needed)"
)
_WORKED_BEFORE = re.compile(
    r"(?<!not )(?<!n't )\b(?:work(?:s|ed|ing)|fine|ok|succeed\w+|previously|unlike)\b(?:(?!but|now)[^.,;:(]){0,25}$"
)
_WORKED_AFTER = re.compile(r",? (?:it |this |everything )?(?:work(?:s|ed)|(?:is|was) (?:fine|ok))")
_IN_USE = re.compile(
    r"\b(?:now|currently|using|i use|(?:am|i'm|are) (?:on|running)|fail\w* (?:with|on))\b[^.,;]{0,30}$"
)
_LEFT_AFTER = re.compile(r" ?(?:cluster )?(?:to|auf|nach|до|на) (?:[a-z]+ )?v?\d")
_NAME_AFTER = re.compile(r" (?:(?:version|release|tag) )?(?:of )?([a-z][a-z-]++)(?!\W{0,3}(?:v|version )?\d|:)")
_KERNEL_SUFFIX = re.compile(r"-\d.*(?:\.el\d|generic|amd64|x86_64|-aws|-azure)")
_CONTEXT = 70
_MAX_MENTIONS = 2000


@dataclass(frozen=True)
class Mention:
    """A mention is one version number with the words around it. Its `owner` is the program that it belongs to."""

    owner: Owner | None
    number: str
    suffix: str  # as in `-1.el7.noarch`
    before: str  # the nearest part of its line, in lower case
    after: str
    word: str  # the last word before it that is no linking word

    @property
    def series(self) -> str:
        """Return the major.minor."""
        return ".".join(self.number.split(".")[:2])

    @property
    def exact(self) -> bool:
        """Say whether the number has at least three parts."""
        return self.number.count(".") > 1

    @property
    def worked(self) -> bool:
        """Say whether this version is named as one that does not have the problem."""
        return bool(_WORKED_BEFORE.search(self.before) or _WORKED_AFTER.match(self.after))

    @property
    def in_use(self) -> bool:
        """Say whether the reporter calls this the version that is being run."""
        return bool(_IN_USE.search(self.before))

    @property
    def left_behind(self) -> bool:
        """Say whether this is the first number of a phrase such as "from 2.6 to 2.7"."""
        return bool(_LEFT_AFTER.match(self.after))


class Scanner:
    """A scanner finds mentions. It compares names word by word, so `some-installer` equals "Some Installer"."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        names: dict[Owner, list[str]] = {
            "other": [*vocabulary.other_software, *(name for names in vocabulary.systems.values() for name in names)],
            "ansible": _NAMES_OF_ANSIBLE,
            "product": vocabulary.product_names,
            "tool": vocabulary.product_tools,
            "installer": ["installer", *vocabulary.installer_names],
        }
        self._owners = {tuple(_WORD.findall(name.lower())): owner for owner in names for name in names[owner]}

    def mentions(self, prose: str) -> list[Mention]:
        """Return the version numbers in the text, leaving out requirements such as "2.6 or later"."""
        found: list[Mention] = []
        for match in _NUMBER.finditer(prose):
            before = prose[max(0, match.start() - _CONTEXT) : match.start()].rpartition("\n")[2]
            after = prose[match.end() : match.end() + _CONTEXT].partition("\n")[0]
            before, after = (_ARROW.sub(" to ", side.lower()).replace("  ", " ") for side in (before, after))
            if _REQUIREMENT_BEFORE.search(before) or _REQUIREMENT_AFTER.match(after):
                continue
            suffix = (match["suffix"] or "").rstrip(".-")
            words = _leading_words(before)
            owner = self._owner(words) or ("other" if _KERNEL_SUFFIX.match(suffix) else self._owner_after(after))
            if not (owner or words) and found and found[-1].worked and f"{found[-1].number} " in before:
                owner = found[-1].owner  # "Ansible 2.7 works, 2.8 does not"
            found.append(Mention(owner, match["number"], suffix, before, after, "".join(words[-1:])))
            if len(found) == _MAX_MENTIONS:
                break
        return found

    def _owner(self, words: list[str]) -> Owner | None:
        """Return the owner of the longest name that the words end with."""
        return next((self._owners[end] for n in (4, 3, 2, 1) if (end := tuple(words[-n:])) in self._owners), None)

    def _owner_after(self, after: str) -> Owner | None:
        """Return the owner that is named after the number, as in "version 2.6 of Ansible"."""
        if not (named := _NAME_AFTER.match(after)):
            return None
        owner = self._owners.get(tuple(_WORD.findall(named[1])))
        return None if owner == "other" else owner


def is_among(pattern: str | None, series: str) -> bool:
    """Say whether a major.minor is one of those that a pack's pattern describes."""
    return bool(pattern and re2.fullmatch(pattern, series))


def _leading_words(before: str) -> list[str]:
    """Return the words of the number's clause, up to the one that may name its program.

    In "ansible 2.6 to 2.7", one name serves both numbers.
    """
    words = _WORD.findall(_CLAUSE_END.split(before)[-1])
    dropped = ""
    while words and (_LINKING_WORD.fullmatch(words[-1]) or _leads_to(words[-1], dropped)):
        word = words.pop()
        dropped = dropped if word == "v" or word[-1].isdigit() else word
    return words


def _leads_to(word: str, following: str) -> bool:
    """Say whether the word only joins a name to its number, as "in" does in "Ansible in version 2.6"."""
    if following.startswith("ver"):
        return word in ("in", "with", "has", "have", "hat", "mit", "con", "com", "avec", "na", "a")
    return following == "to" and bool(re.match(r"v?\d", word))
