"""Read the release of the product that is being installed or upgraded to."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from itertools import islice

import re2

from bot.report.versions.installer import is_branch
from bot.report.versions.mentions import Mention, is_among
from bot.report.vocabulary import Vocabulary

_TARGET = re.compile(
    r"(?:\d\S* (?:cluster )?(?:to|auf|nach|vers|à|a|para|до|на)|升级 to|\bbecome"
    r"|\b(?:upgrad|updat|migrat|mov)\w+\b(?:(?![.,;] ).){0,30} to|\bupgrade playbooks? for) (?:[a-z]+ ){0,2}v?$"
)
_UPGRADE = re.compile(r"upgrad|updat|migrat")
_ORIGIN = re.compile(r"\b(?:from|von|depuis|desde|until) (?:\w+ )?v?$")
_HISTORY = re.compile(r"\b(?:(?:fixed|added|introduced|removed|deprecated) in|same as (?:for|in)) v?$")
_SINCE = re.compile(r"\bsince (?:\w+ )?v?$")
_INSTALLING = re.compile(r"install|deploy|cluster|upgrade")
_INSTALLING_ABROAD = re.compile(r"instal|actuali[sz]|atualiz|aktualis|nach|vers|para")
_LONGEST_SMALL_WORD = 3
# After these, a variable is commented out, part of a longer name, or an error's example.
_NO_SETTING = re.compile(r"(?:[#;] {0,3}|\w|suggestion: add |\be\.g\.,? )\Z")
_A_LIST = 3  # so many releases with equal evidence are a list of what exists
_PART_OF_A_DOCUMENT = ("section", "step", "chapter", "figure", "table")
_UNIT = re.compile(r" ?(?:[kmgt]i?b?|[gm]hz|m?s|sec\w*|min\w*|hours?|%|v?cpus?|cores?|times)(?![a-z])", re.IGNORECASE)


class Weight(IntEnum):
    """Each sort of evidence has a weight, which counts once for each release that it points to."""

    FORMER = 1
    STRAY = 2  # a number that could be the release, after a word that we do not know
    RUNNING = 3
    LOGGED = 4
    BRANCH = 5
    BARE = 8
    INSTALLER = 9
    NAMED = 12
    TARGET = 50


def read_release(
    mentions: Sequence[Mention], installer_series: str | None, text: str, vocabulary: Vocabulary
) -> str | None:
    """Return the major.minor that has the most evidence.

    An inventory variable decides, except in an upgrade, where it often still names the old release.
    """
    possible = [mention for mention in mentions if is_among(vocabulary.releases, mention.series)]
    evidence = [(m.series, weight) for m in possible if (weight := _weight(m, vocabulary))]
    if shown := _shown(vocabulary.upgrade_clues, text, vocabulary, matches_each=20):
        newest = max(shown, key=lambda release: [int(number) for number in re.findall(r"\d+", release)])
        # Two editions may share a playbook and differ in their major number, as 1.5 and 3.5 do.
        minor = newest.partition(".")[2]
        targets = (series for series, weight in evidence if weight is Weight.TARGET and series.endswith(f".{minor}"))
        return next(targets, newest)
    # A bare number that the report elsewhere gives as another program's version is that program's.
    of_others = {mention.series for mention in possible if mention.owner == "other"}
    evidence = [(series, weight) for series, weight in evidence if weight is not Weight.BARE or series not in of_others]
    # In "1.31 to 1.32 went well, 1.32 to 1.33 does not", the first upgrade is history.
    left = {m.series for m in possible if m.left_behind and m.series not in m.after}
    if any(weight is Weight.TARGET and series not in left for series, weight in evidence):
        evidence = [(series, weight) for series, weight in evidence if series not in left]
    has_target = any(weight is Weight.TARGET for _, weight in evidence)
    upgrading = has_target and any(_UPGRADE.search(m.before + m.after) for m in possible)
    if not upgrading and (chosen := _chosen_by_variable(text, vocabulary)):
        return chosen

    if vocabulary.release_follows_installer and installer_series:
        evidence.append((installer_series, Weight.INSTALLER))
        if "upgrad" not in text.lower():  # then the cluster stays at the release that its server reports
            evidence += [(m.series, Weight.NAMED) for m in possible if m.owner == "product" and m.suffix[:1] == "+"]
    evidence += [(series, Weight.LOGGED) for series in _shown(vocabulary.release_clues, text, vocabulary)]
    votes: Counter[str] = Counter()
    for series, weight in dict.fromkeys(evidence):
        votes[series] += weight
    best = [series for series, weight in votes.items() if weight == max(votes.values())]
    return best[0] if 0 < len(best) < _A_LIST else None


def _shown(clues: Sequence[str], text: str, vocabulary: Vocabulary, matches_each: int = 1) -> list[str]:
    """Return the releases that these patterns find first, each in its last group."""
    encoded = text.encode()
    matches = (m for clue in clues for m in islice(re2.finditer(clue.encode(), encoded), matches_each))
    releases = (m.group(m.lastindex or 0).decode(errors="replace").replace("_", ".") for m in matches)
    return [release for release in releases if is_among(vocabulary.releases, release)]


def _weight(mention: Mention, vocabulary: Vocabulary) -> Weight | None:
    """Weigh a mention as evidence of the release, or return None if it is none."""
    no_version = mention.word in _PART_OF_A_DOCUMENT or _UNIT.match(mention.suffix or mention.after)
    if mention.owner == "other" or (mention.owner is None and no_version):
        return None
    if mention.owner == "ansible" and mention.series.startswith("1."):
        return None
    if mention.owner == "installer" and not is_among(vocabulary.installer_series, mention.series):
        # Where the two have numbers of their own, "the installer 1.20" is as often a slip for 2.20 as the release.
        return Weight.BARE if vocabulary.release_follows_installer else None
    if mention.owner == "installer" and vocabulary.release_follows_installer:
        return None  # counted once, as the installer's series
    if mention.owner in ("ansible", "installer") or is_branch(mention):
        return Weight.BRANCH if vocabulary.release_follows_installer else Weight.STRAY
    if mention.owner == "tool" or mention.suffix.startswith("+"):
        running = Weight.LOGGED if mention.owner == "product" else Weight.RUNNING  # a client may be of any release
        return Weight.FORMER if mention.past else running
    if mention.owner is None and mention.number.count(".") > 2:
        return None
    # An unknown word may be the name of a program, or a small word of another language.
    named = mention.owner is None and not mention.unclaimed and len(mention.word) > _LONGEST_SMALL_WORD
    describes = re.match(r" (?:cluster|install)", mention.after)  # "an air-gapped 3.11 cluster"
    if named and not (describes or mention.word[0].isdigit() or _INSTALLING_ABROAD.match(mention.word)):
        return None
    if _TARGET.search(mention.before.replace("`", "")):
        return Weight.TARGET
    if mention.owner is None and not mention.unclaimed:
        stands_apart = mention.before.removesuffix("v").endswith(" ") and not mention.exact
        return Weight.STRAY if stands_apart else None
    if (mention.owner is None and _HISTORY.search(mention.before)) or _SINCE.search(mention.before):
        return None
    if mention.worked or mention.left_behind or _ORIGIN.search(mention.before):
        return Weight.FORMER
    installed = _INSTALLING.match(mention.word) or _INSTALLING.match(mention.after.lstrip())
    return Weight.NAMED if mention.owner == "product" or installed else Weight.BARE


def _chosen_by_variable(text: str, vocabulary: Vocabulary) -> str | None:
    """Return the release that one of the pack's variables is set to, outside a comment."""
    for name in vocabulary.release_variables:
        for match in re.finditer(rf"""{re.escape(name)}\\?["']? ?[=:] ?\\?["']?[v-]?(\d\.\d\d?)(?!\d)""", text):
            before = text[max(0, match.start() - 20) : match.start()]
            if not _NO_SETTING.search(before) and is_among(vocabulary.releases, match[1]):
                return match[1]
    return None
