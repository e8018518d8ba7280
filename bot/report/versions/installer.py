"""Read the version of the installer: a release, a commit, or only the major.minor that a branch names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.report.versions.mentions import Mention, is_among
from bot.report.vocabulary import Vocabulary

_DESCRIBED_COMMIT = re.compile(r"-\d+-g([0-9a-f]{7,40})|\.git\.\d+\.([0-9a-f]{7,40})")
_BUILD = re.compile(r"-(?:0(?:\.\d+){2}|\d++(?!-g))")
_CHECKOUT = re.compile(r"\b(?:tag|checked out|checkout|cloned?)\b\W{1,6}(?:(?:the |tags?[ /]|-b |b )+)?v?$")


@dataclass(frozen=True)
class Installer:
    """This is what is known of the installer's version. `series` is its major.minor."""

    version: str | None = None
    series: str | None = None
    tag: str | None = None
    commit: str | None = None


def read_installer(
    mentions: Sequence[Mention], answers: Sequence[Mention], vocabulary: Vocabulary, *, commit: str | None, asked: bool
) -> Installer:
    """Choose the installer's version among those that the report names.

    A command's output is preferred to an answer under a heading, and that to a remark in a sentence. `asked` says that
    `commit` stood under the heading for the installer's version.
    """
    pattern = vocabulary.installer_series
    remarks = [m for m in mentions if (m.owner == "installer" or (pattern and _is_checkout(m))) and not m.worked]
    candidates = [m for m in answers if m.owner == "installer"]
    candidates += [m for m in remarks if not asked or _BUILD.match(m.suffix)]
    candidates = [m for m in candidates if not pattern or is_among(pattern, m.series)]

    exact = [m for m in candidates if m.exact and not m.before.endswith("release-")]
    if not exact:
        branches = [m for m in mentions if is_branch(m) and is_among(pattern, m.series)]
        return Installer(series=next((m.series for m in [*candidates, *branches]), None), commit=commit)

    best = max(exact, key=lambda m: (bool(_BUILD.match(m.suffix)), m in answers, not m.left_behind, m.in_use))
    version = ".".join(best.number.split(".")[:3])
    if described := _DESCRIBED_COMMIT.search(best.suffix):
        commit = described[1] or described[2]
    return Installer(version, best.series, _tag(best, version, vocabulary.installer_tag), commit)


def unpacked_folders(text: str, vocabulary: Vocabulary) -> str:
    """Return the names of folders such as `installer-1.2.3/`, which an unpacked archive leaves in a log's paths."""
    found = (re.search(rf"{re.escape(name.lower())}-\d[\d.-]{{4,20}}/", text) for name in vocabulary.installer_names)
    return "\n".join(folder[0] for folder in found if folder)


def is_branch(mention: Mention) -> bool:
    """Say whether the number is part of a branch's name."""
    called_one = re.search(r"branch\W{1,3}v?$", mention.before) or re.match(r"\W+branch", mention.after)
    return mention.before.endswith("release-") or (mention.owner is None and bool(called_one))


def _is_checkout(mention: Mention) -> bool:
    """Say whether a number with no name is described as a git tag or a checkout."""
    described = re.search(r"-\d+-g[0-9a-f]{7}", mention.suffix)
    tagged = _CHECKOUT.search(mention.before) or re.match(r"\W{1,3}tag\b", mention.after)
    checked_out = tagged and "image" not in mention.before
    return mention.owner is None and bool(described or checked_out)


def _tag(mention: Mention, version: str, spelling: str) -> str | None:
    """Spell the git tag of this version.

    A missing build number is taken to be `-1`, except for x.y.0, which has too many pre-releases to guess.
    """
    build = _BUILD.match(mention.suffix)
    if "{build}" in spelling and not build and version.endswith(".0"):
        return None
    return spelling.replace("{version}", version).replace("{build}", mention.number + (build[0] if build else "-1"))
