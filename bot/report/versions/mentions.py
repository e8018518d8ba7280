"""Find each version number in a text, and the program that it belongs to."""

import re
from dataclasses import dataclass, replace
from itertools import dropwhile

import re2

from bot.report.versions.names import WORD, Names, Owner
from bot.report.vocabulary import Vocabulary

_NUMBER = re.compile(
    r"(?P<number>\d(?<!\d\d)(?<![^vV]\.\d)\d?(?:\.\d{1,4}){1,4})(?!\.?\d)"
    r"(?P<suffix>(?:[-+.]?[A-Za-z]|[-+]\d)[A-Za-z0-9_.+-]{0,60})?"
)
_CLAUSE_END = re.compile(r"[,;.!?] |[，。、]")
_ARROW = re.compile(r"-+>|(?<=\d) > |^ > |=>|→|到|至")
# These words may stand between a name and its number. Words in other scripts are skipped anyway.
_LINKING_WORD = re.compile(
    r"v|ver\w{0,5}|n|is|was|at|en|de|la|es|est|ist|the|of|my|our|now|also|currently|installed|used|using|running"
    r"|releases?|tags?|tagged|branch|latest|stable|git|describe|commit|rpm|package|core|base|community|cluster"
    r"|tree|archive|refs|from|to|noarch|checkout|pinned|still|here"
)
_REQUIREMENT_BEFORE = re.compile(
    r"(?:[<>]=?|!=|~=) ?v?$|version(?:_compare)?\(['\"]v?$|(?<![a-z])(?:min|max)(?:imal|imum)?_\w+\W+v?$"
    r"|\b(?:requires?|required|needs|at least|minimum|must be|between|recommends?|supports? only"
    r"|(?:should|shall|do|must) i|says? to (?:use|install))\b[^.,;:]{0,25}$"
    r"|\be\.g\.,? [\"'`]v?(?:[\d.]+[\"'`],? (?:or )?[\"'`]v?)?$"  # an error's example of a valid value
    r"|(?:collecting|the requirement|distribution found for) ansible(?:-core|-base)?==$"  # what pip is asked for
)
_REQUIREMENT_AFTER = re.compile(
    r" \(?(?:or|and) (?:later|newer|higher|above|greater|up)\b| (?:is|are) (?:required|recommended|needed)"
)
_WORKED_BEFORE = re.compile(
    r"(?<!not )(?<!n't )\b(?:work(?:s|ed|ing)|should work|fine|ok|succeed\w+|previously|unlike"
    r"|\w*(?:not|n't) (?:happen|occur)|no (?:problem|issue)s?)\b"
    r"(?:(?!but|now)[^.,;:(]){0,25}$"
)
_WORKED_AFTER = re.compile(
    r"[`)]{0,2},? (?:it |this |there is |there was |everything |all )?"
    r"(?:the same (?:command|inventory|playbook|run|set-?up) )?"
    r"(?:(?:goes|went|gets|got) through|(?:still )?work(?:s|ed)"
    r"|(?:is|was|ran|went|installs|installed|deploys|deployed|runs) (?:fine|ok|well)"
    r"|(?:(?:ha[sd] )?no(?= such)|ha[sd] no|did ?n[o']t have) (?:such |this |that |the )?(?:problem|issue|error))"
)
_ASIDE = re.compile(r"(?<=ansible version )(?:that|i|we|o[nf]|in|used)\b[a-z' ]{1,40}?(?= is v?$|: v?$)")
_AT_LEAST = re.compile(r"\+(?!\w)")
_PAST = re.compile(
    r"\b(?:since|until|before|introduced|added|removed|changed|fixed|originally|initially|old|previous|earlier|ago"
    r"|(?:was|were|been) (?:\w+ed|built|set up))\b(?:(?!\bnow\b|\bto\b)[^.,;:]){0,40}$"
)
_ACTION = re.compile(r"(?:upgrade|update|downgrade)d?|was|has|been|got|gets")
_EPOCH = re.compile(r"(?<=[ -])\d:$")
# `pip show` and `rpm -qi` print a package's name some lines above its version, and `docker version` prints none.
_LISTED = re.compile(
    r"(?:name *: *(\S+)|(?:client|server|engine|containerd|runc):.*)\n(?:\s*+[a-z]+ *:.*\n){0,2}\s*+version *: *\Z"
)
# `vagrant version` and its like do not repeat the program's name in their output.
_ASKED_OF = re.compile(r"(?:^|\n)[>$# \t]*+(\S+) (?:--)?version\n(?:[a-z \t]+: *\S+\n){0,2}[a-z \t]+: *v?\Z")
_OPTION = re.compile(r" (?:install|upgrade|pull|template) .*--version[ =]v?$")
_IMAGE_TAG = re.compile(r"""['"]tag['"]: $""")
# After any other word, a number may well be the version of that word.
_NEUTRAL_WORD = re.compile(
    r"|an?|and|or|for|but|on|in|with|(?:re)?(?:install|deploy|upgrad|updat|try|tri|us|mov|switch|migrat)\w*|fresh|new"
    r"|clean|setup|up|existing|this|it|them|everything|nodes?|masters?|workers?|plane|run|ran|since|after|only"
    r"|[a-z]{3,}(?:ing|ed|ly)|env(?:ironment)?|prod(?:uction)?|system|platform|lab|thing|one|offline|online"
)
_IN_USE = re.compile(
    r"\b(?:now|currently|using|i use|(?:am|i'm|are) (?:on|running)|fail\w* (?:with|on))\b[^.,;]{0,30}$"
)
_LEFT_AFTER = re.compile(r" ?(?:\([^)]*\) )?(?:cluster )?(?:to|auf|nach|до|на) (?:[a-z]+ )?v?\d")
_NAME_AFTER = re.compile(r"\)? (?:(?:version|release|tag) )?(?:of )?([a-z][a-z-]++)(?!\W{0,3}(?:v|version )?\d|:)")
_KERNEL_SUFFIX = re.compile(r"-\d.*(?:\.el\d|generic|amd64|x86_64|-aws|-azure)")
_CONTEXT = 70
_MAX_LABEL_WORDS = 3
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
    def alone(self) -> bool:
        """Say whether the number is all that its line holds."""
        return not (self.before.strip("`v ") or self.after.strip("` "))

    @property
    def past(self) -> bool:
        """Say whether the number is part of the history, as in "changed in 2.6" or "was built with 2.6"."""
        return self.left_behind or bool(_PAST.search(self.before))

    @property
    def unclaimed(self) -> bool:
        """Say whether the word before the number is an everyday one, which cannot be the name of a program."""
        return self.owner is None and bool(_NEUTRAL_WORD.fullmatch(self.word))

    @property
    def in_use(self) -> bool:
        """Say whether the reporter calls this the version that is being run."""
        return bool(_IN_USE.search(self.before))

    @property
    def left_behind(self) -> bool:
        """Say whether this is the first number of a phrase such as "from 2.6 to 2.7"."""
        return bool(_LEFT_AFTER.match(self.after.replace("`", "")))


class Scanner:
    """A scanner finds the mentions in a text, knowing the names in one pack's vocabulary."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._names = Names(vocabulary)

    def mentions(self, prose: str, *, answer: bool = False) -> list[Mention]:
        """Return the version numbers in the text, leaving out requirements such as "2.6 or later".

        In an `answer` to a question about a version, "2.6+" is the version and no requirement.
        """
        found: list[Mention] = []
        for match in _NUMBER.finditer(prose):
            before = prose[max(0, match.start() - _CONTEXT) : match.start()].rpartition("\n")[2]
            after = prose[match.end() : match.end() + _CONTEXT].partition("\n")[0]
            before, after = (_ARROW.sub(" to ", side.lower()).replace("  ", " ") for side in (before, after))
            at_least = _AT_LEAST.match(after) and not answer
            if at_least or _REQUIREMENT_BEFORE.search(before) or _REQUIREMENT_AFTER.match(after):
                continue
            suffix = (match["suffix"] or "").rstrip(".-")
            words = _leading_words(_EPOCH.sub("", _ASIDE.sub("", before)))
            above = prose[max(0, match.start() - 2 * _CONTEXT) : match.start()].lower()
            owner = self._owner_before(words, before) if words else self._owner_above(above, match["number"])
            owner = owner or self._owner_of_command(above) or ("other" if _IMAGE_TAG.search(before) else None)
            owner = owner or ("other" if _KERNEL_SUFFIX.match(suffix) else self._owner_after(after))
            if not (owner or words) and found and found[-1].worked and f"{found[-1].number} " in before:
                owner = found[-1].owner  # "Ansible 2.7 works, 2.8 does not"
            mention = Mention(owner, match["number"], suffix, before, after, "".join(words[-1:]))
            found.append(replace(mention, owner="other") if found and _continues(mention, found[-1]) else mention)
            if len(found) == _MAX_MENTIONS:
                break
        return found

    def _owner_before(self, words: list[str], before: str) -> Owner | None:
        """Return the owner that is named before the number."""
        if owner := self._names.owner(words, before):
            return owner
        # In "cilium upgrade to 1.17" and `helm install chart --version 1.17`, the number is not the product's.
        subject = list(dropwhile(_ACTION.fullmatch, reversed(words)))[::-1]
        return "other" if _OPTION.search(before) or self._names.owner(subject, before) == "other" else None

    def _owner_above(self, above: str, number: str) -> Owner | None:
        """Return the owner that an earlier line names, for a number with no name on its own line."""
        if listed := _LISTED.search(above):
            return self._names.owner(WORD.findall(listed[1] or ""), above) or "other"
        line = above.rpartition("\n")[0].rstrip("`\n ").rpartition("\n")[2]
        label = len(line.split()) <= _MAX_LABEL_WORDS and (line.endswith(":") or number.count(".") > 1)
        starts_line = not above.rpartition("\n")[2].strip("`v ")
        return "other" if label and starts_line and self._names.owner(_leading_words(line)) == "other" else None

    def _owner_of_command(self, above: str) -> Owner | None:
        """Return `other` for a number in the output of another program's version command."""
        asked = _ASKED_OF.search(above)
        return "other" if asked and self._names.owner(WORD.findall(asked[1])) == "other" else None

    def _owner_after(self, after: str) -> Owner | None:
        """Return the owner that is named after the number, as in "version 2.6 of Ansible"."""
        if not (named := _NAME_AFTER.match(after)):
            return None
        owner = self._names.owner(WORD.findall(named[1]), named[1])
        return None if owner == "other" else owner


def _continues(mention: Mention, previous: Mention) -> bool:
    """Say whether a number is a second version of another program, as in "CoreDNS 1.11.1 and 1.11.3"."""
    alike = previous.owner == "other" and previous.series == mention.series
    return alike and mention.unclaimed and previous.number in mention.before


def is_among(pattern: str | None, series: str) -> bool:
    """Say whether a major.minor is one of those that a pack's pattern describes."""
    return bool(pattern and re2.fullmatch(pattern, series))


def _leading_words(before: str) -> list[str]:
    """Return the words of the number's clause, up to the one that may name its program.

    In "ansible 2.6 to 2.7", one name serves both numbers.
    """
    words = WORD.findall(_CLAUSE_END.split(before)[-1])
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
