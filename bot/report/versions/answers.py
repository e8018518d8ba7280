"""Read version numbers that answer a heading or our request, and so need no name before them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.report.templates.sections import Section
from bot.report.versions.installer import is_branch, is_built
from bot.report.versions.mentions import Mention, Scanner, is_among
from bot.report.versions.names import Owner
from bot.report.vocabulary import Vocabulary

_ASKED: dict[str | None, Owner] = {"ansible_version": "ansible", "installer_version": "installer"}
_BARE_OUTPUT = re.compile(r"v?\d+\.\d+\.\d+(?:-[\w.-]+)?|[0-9a-f]{7,11}|[0-9a-f]{40}")
_ASKS_FOR_ANOTHER = re.compile(r"version|kernel|[:=]\W*$|^\W*[$#] |[$#] \w|^ *\[[\w:-]+\] *$")
_SMALL_TALK = re.compile(
    r"[a-z]{1,3}|\d.*|says?|gives?|shows?|prints?|output|sure|sorry|thanks|have|that|mine|playbooks?"
)
_VERSION = re.compile(r"\d\.\d")
_MAX_LINES = 6
_MAX_LEADING_WORDS = {"ansible": 3, "installer": 8, None: 6}


def asked_for(sections: Sequence[Section], scanner: Scanner, vocabulary: Vocabulary) -> Iterator[Mention]:
    """Yield the numbers under headings that ask for a version.

    Each belongs to the program that its heading names, or to none if it cannot be a version of that program.
    """
    for section in sections:
        owner = _ASKED.get(section.topic)
        if not (owner or (section.topic == "versions" and vocabulary.installer_series)):
            continue
        for mention in scanner.mentions("\n".join(section.lines[:_MAX_LINES]), answer=bool(owner)):
            if owner and (mention.owner == owner or _is_bare(mention, owner)):
                series = vocabulary.installer_series
                misplaced = owner == "installer" and series and not is_among(series, mention.series)
                yield replace(mention, owner=None if misplaced else owner)
            elif mention.owner is None and not mention.word:
                yield mention


def bare_output(sections: Sequence[Section]) -> list[str]:
    """Return the lines that hold only a version or a commit, as when the output of `git describe` is added alone.

    A line is left out if the heading, label or command above it says what it is.
    """
    found = []
    for section in sections:
        # Until a question about a version has its answer, `asked_for` reads the numbers under it.
        waiting = section.topic in (*_ASKED, "versions")
        for index, (above, line) in enumerate(zip([section.heading, *section.lines], section.lines, strict=False)):
            output = line.strip(" \t`")
            answers_heading = waiting and index < _MAX_LINES and "." in output
            if _BARE_OUTPUT.fullmatch(output) and not (answers_heading or _names_its_output(above)):
                found.append(output)
            waiting = waiting and not _VERSION.search(line)
    # A name that recurs is a host that is in several groups.
    return [output for output, times in Counter(found).items() if times == 1]


def _names_its_output(line: str) -> bool:
    return bool(_ASKS_FOR_ANOTHER.search(line[-200:].lower())) and not _VERSION.search(line)


def replied(replies: str, scanner: Scanner) -> list[Mention]:
    """Return the x.y.z numbers that stand in the replies with no name before them."""
    bare = (mention for mention in scanner.mentions(replies) if mention.exact and _is_bare(mention, None))
    # An unknown word just before the number may be its program, as in "Harbor 2.10.1".
    return [mention for mention in bare if mention.unclaimed or _SMALL_TALK.fullmatch(mention.word)]


def by_elimination(
    asked: Sequence[Mention], replies: Sequence[Mention], named: Sequence[Mention], vocabulary: Vocabulary
) -> Iterator[Mention]:
    """Give each answer with no owner to the one version that is still unknown and that it could be."""
    answers = [*asked, *replies]
    known = {mention.owner for mention in [*answers, *named] if mention.exact}
    for answer in answers:
        if answer.owner:
            yield answer
            continue
        # A listing's "Version :" looks like a heading, but the lines above it name its package.
        owners = {mention.owner for mention in named if mention.number == answer.number}
        if owners and owners <= {"product", "other"}:
            continue
        # Where the two are numbered alike, x.y.0 is how the product calls itself, unless it is bare output.
        printed = is_built(answer) or (answer.alone and answer in replies)
        release = is_among(vocabulary.releases, answer.series) and answer.number.endswith(".0") and not printed
        tagged = answer.before.endswith("v") or "-g" in answer.suffix
        series = vocabulary.installer_series
        fits = is_among(series, answer.series) if series else tagged and answer.unclaimed
        installer = "installer" not in known and fits and not release
        ansible = "ansible" not in known and answer.series.startswith("2.") and not (tagged and fits)
        if installer and not ansible:
            yield replace(answer, owner="installer")
        elif ansible and not installer:
            yield replace(answer, owner="ansible")


def _is_bare(mention: Mention, asked: Owner | None) -> bool:
    """Say whether the number has no name, and stands near the start of its line."""
    labelled = mention.word and mention.before.endswith(("/", "-", "= ")) and not is_branch(mention)
    labelled = labelled or (mention.before == f"{mention.word}: " and not mention.unclaimed)
    return mention.owner is None and not labelled and len(mention.before.split()) <= _MAX_LEADING_WORDS[asked]
