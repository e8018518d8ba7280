"""Read the version of the installer: a release, a commit, or only the major.minor that a branch names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.report.versions.mentions import Mention, is_among
from bot.report.vocabulary import Vocabulary

# `git describe` also counts the commits since the tag. A package's name gives only the commit.
_DESCRIBED_COMMIT = re.compile(r"(?:-(?P<ahead>\d{1,6})-g|\.git\.\d+\.)(?P<commit>[0-9a-f]{7,40})")
_BUILD = re.compile(r"-(?:0(?:\.\d+){2}|\d++(?!-g))")
_A_LIST = 5  # so many different versions are the output of `git tag` or `yum list`
_CHECKOUT = re.compile(r"\b(?:tag|checked out|checkout|cloned?)\b\W{1,6}(?:(?:the |tags?[ /]|-b |b |branch )+)?v?$")


@dataclass(frozen=True)
class Installer:
    """This is what is known of the installer's version. `series` is its major.minor."""

    version: str | None = None
    series: str | None = None
    tag: str | None = None
    commit: str | None = None
    commits_ahead: int = 0


def read_installer(
    mentions: Sequence[Mention], answers: Sequence[Mention], vocabulary: Vocabulary, *, commit: str | None, asked: bool
) -> Installer:
    """Choose the installer's version among those that the report names.

    A command's output is preferred to an answer under a heading, and that to a remark in a sentence. `asked` says that
    `commit` stood under the heading for the installer's version.
    """
    pattern = vocabulary.installer_series
    remarks = [m for m in mentions if (m.owner == "installer" or (pattern and _is_checkout(m))) and not m.worked]
    remarks = [m for m in remarks if not _is_a_reference(m)]
    answered = [m for m in answers if m.owner == "installer"]
    if not (answered or any(m.exact and not m.past for m in remarks)):
        remarks += [m for m in mentions if _could_only_be_the_installers(m, vocabulary, has_commit=asked)]
    remarks, answered = ([m for m in ms if not pattern or is_among(pattern, m.series)] for ms in (remarks, answered))
    if asked:  # beside a commit, a sentence counts only if it names one version as the present one
        present = [m for m in remarks if not m.past]
        remarks = present if len({m.number for m in present}) == 1 else [m for m in remarks if is_built(m)]
    candidates = [*answered, *remarks]

    exact = [m for m in candidates if m.exact]
    if vocabulary.release_follows_installer:  # then `release-3.11.0` names the product's release
        exact = [m for m in exact if not m.before.endswith("release-")]
    if asked:  # a folder keeps its name after a `git pull`
        exact = [m for m in exact if m in answered or not m.after.startswith("/")]
    if not exact:
        return _without_patch_number(candidates, mentions, vocabulary, commit)
    if len({m.number for m in exact}) >= _A_LIST and not (answered or any(m.in_use for m in exact)):
        return Installer(commit=commit)

    if any("upgrad" in m.before + m.after for m in exact):  # of two versions, the newer one does the upgrade
        exact.sort(key=lambda m: [int(part) for part in m.number.split(".")], reverse=True)
    best = max(exact, key=lambda m: (is_built(m) and not m.past, m in answers, not m.past, m.in_use, _is_ahead(m)))
    version = ".".join(best.number.split(".")[:3])
    tag = _tag(best, version, vocabulary.installer_tag)
    if described := _DESCRIBED_COMMIT.search(best.suffix):
        return Installer(version, best.series, tag, described["commit"], int(described["ahead"] or 0))
    return Installer(version, best.series, tag, commit)


def _without_patch_number(
    candidates: Sequence[Mention], mentions: Sequence[Mention], vocabulary: Vocabulary, commit: str | None
) -> Installer:
    """Return what a branch or a major.minor says. Where the product has the same numbers, it is no version."""
    branches = [m for m in mentions if is_branch(m) and is_among(vocabulary.installer_series, m.series)]
    # `git branch` lists them all, and stars the one that is checked out.
    best = max(
        [*candidates, *branches],
        key=lambda m: (m.before.startswith("* release-"), not m.past, not is_branch(m)),
        default=None,
    )
    if best is None:
        return Installer(commit=commit)
    if described := _DESCRIBED_COMMIT.match(best.suffix):  # the tag itself has only two parts
        return Installer(best.number, best.series, commit=described["commit"])
    listed = len({m.series for m in branches}) > 2 and not (candidates or best.before.startswith("* "))
    if listed:
        return Installer(commit=commit)
    branch = is_branch(best) or best.before.endswith("release ")
    only_series = commit or best.past or best.suffix or branch or vocabulary.release_follows_installer
    return Installer(None if only_series else best.number, best.series, commit=commit)


def _is_a_reference(mention: Mention) -> bool:
    """Say whether the number is in a link to a file, or in a question about a release, and so not the one in use."""
    linked = mention.before.endswith("/tree/v") and bool(re.match(r"/\w", mention.after))
    return linked or (not mention.exact and mention.after.startswith("?"))


def _could_only_be_the_installers(mention: Mention, vocabulary: Vocabulary, *, has_commit: bool) -> bool:
    """Say whether a number with no name is written like the installer's tags, and cannot be the product's.

    Beside a commit, it counts only if it is called a release or its line names the installer.
    """
    fits = is_among(vocabulary.installer_series, mention.series) and not is_among(vocabulary.releases, mention.series)
    named = any(name.lower() in mention.before for name in vocabulary.installer_names)
    tagged = named or (
        mention.before.endswith("release " if has_commit else ("v", "release ", "with version ")) and not mention.alone
    )
    ours = mention.unclaimed and not mention.worked and (named or "ansible" not in mention.before)
    return fits and (mention.exact or not has_commit) and tagged and ours and (mention.left_behind or not mention.past)


def is_built(mention: Mention) -> bool:
    """Say whether a build number follows, which only a package or `git describe` prints."""
    return bool(_BUILD.match(mention.suffix))


def _is_ahead(mention: Mention) -> bool:
    """Say whether `git describe` printed it. Whoever has both a clone and a package runs the clone."""
    described = _DESCRIBED_COMMIT.search(mention.suffix)
    return bool(described and described["ahead"])


def unpacked_folders(text: str, vocabulary: Vocabulary) -> str:
    """Return the names of folders such as `installer-1.2.3/`, which an unpacked archive leaves in a log's paths."""
    found = (re.search(rf"{re.escape(name.lower())}-v?\d[\d.-]{{4,20}}/", text) for name in vocabulary.installer_names)
    return "\n".join(folder[0] for folder in found if folder)


def is_branch(mention: Mention) -> bool:
    """Say whether the number is part of a branch's name."""
    called_one = re.search(r"branch\W{1,3}v?$", mention.before) or re.match(r"\W+branch", mention.after)
    spelt_as_one = mention.before.endswith(("release-", "stable-", "stable/")) or mention.suffix == "-stable"
    return spelt_as_one or (mention.owner in (None, "installer") and bool(called_one))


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
