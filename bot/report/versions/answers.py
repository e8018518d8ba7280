"""Read version numbers that answer a heading or our request, and so need no name before them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.report.templates.sections import Section
from bot.report.versions.mentions import Mention, Owner, Scanner, is_among
from bot.report.vocabulary import Vocabulary

_ASKED: dict[str | None, Owner] = {"ansible_version": "ansible", "installer_version": "installer"}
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
        for mention in scanner.mentions("\n".join(section.lines[:_MAX_LINES])):
            if owner and (mention.owner == owner or _is_bare(mention, owner)):
                series = vocabulary.installer_series
                misplaced = owner == "installer" and series and not is_among(series, mention.series)
                yield replace(mention, owner=None if misplaced else owner)
            elif mention.owner is None and not mention.word:
                yield mention


def replied(replies: str, scanner: Scanner) -> list[Mention]:
    """Return the x.y.z numbers that stand in the replies with no name before them."""
    return [mention for mention in scanner.mentions(replies) if mention.exact and _is_bare(mention, None)]


def by_elimination(answers: Sequence[Mention], named: Sequence[Mention], vocabulary: Vocabulary) -> Iterator[Mention]:
    """Give each answer with no owner to the one version that is still unknown and that it could be."""
    known = {mention.owner for mention in [*answers, *named] if mention.exact}
    for answer in answers:
        if answer.owner:
            yield answer
            continue
        # Where the two are numbered alike, x.y.0 is how the product calls itself.
        release = is_among(vocabulary.releases, answer.series) and answer.number.endswith(".0")
        installer = "installer" not in known and is_among(vocabulary.installer_series, answer.series) and not release
        ansible = "ansible" not in known and answer.series.startswith("2.")
        if installer and (not ansible or answer.before.endswith("v")):
            yield replace(answer, owner="installer")
        elif ansible and not installer:
            yield replace(answer, owner="ansible")


def _is_bare(mention: Mention, asked: Owner | None) -> bool:
    """Say whether the number has no name, and stands near the start of its line."""
    labelled = mention.word and mention.before.endswith(("/", "-", "= ")) and not mention.before.endswith("release-")
    return mention.owner is None and not labelled and len(mention.before.split()) <= _MAX_LEADING_WORDS[asked]
