"""Working out the `pack.yaml` of an installer from its repository's name, templates, tags and reports."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from bot.packs.library import BASE, Library
from bot.packs.writing import as_yaml
from bot.policy.config.repository import RepositoryConfig
from bot.policy.snapshot import Issue, Snapshot
from bot.report.model import Report
from bot.report.templates.completeness import wanted_facts
from bot.report.templates.parse import bug_template
from bot.report.templates.topics import FACTS
from bot.report.versions.names import with_installer_names
from bot.report.vocabulary import Vocabulary
from bot.report.writing import Writing

# The newest issues are enough to learn from, and show how the installer is used now.
SAMPLE = 300
MAX_GROUPS = 30
MAX_MAJORS = 30
# The version pattern allows for this many major releases after the newest.
FUTURE_MAJORS = 2

_TAG = re.compile(r"(?P<prefix>[A-Za-z_/-]{0,60})(?P<major>\d{1,4})\.\d")


def known_installer(config: RepositoryConfig, issues: Sequence[Issue]) -> str | None:
    """Return the shipped pack that the repository uses or, as in a renamed fork, that most of its issues name."""
    library = config.library
    chosen = library.for_repository(config.name) if config.settings.pack == "auto" else config.settings.pack
    chosen = chosen or _named_by_most(issues[:SAMPLE], library)
    return None if chosen == BASE else chosen


def _named_by_most(issues: Sequence[Issue], library: Library) -> str | None:
    texts = [f"{issue.title}\n{issue.body}".lower() for issue in issues]
    counts = {name: sum(name in text for text in texts) for name in library.names if name != BASE}
    return next((name for name, count in counts.items() if 2 * count > len(texts)), None)


def describe_installer(config: RepositoryConfig, issues: Sequence[Issue], tags: Sequence[str]) -> str:
    """Return the `pack.yaml` of an installer that no shipped pack knows. `issues` are newest first."""
    name = config.name.partition("/")[2]
    config = config.with_pack(config.library.pack(BASE))
    read = ((issue, config.read(Snapshot(issue))) for issue in issues[:SAMPLE])
    # One report for each person, so that nobody's own names pass for the installer's.
    reports = list({issue.author.login: report for issue, report in read if report.kind == "failure"}.values())
    vocabulary = {
        "installer_names": _names(name, config, reports),
        **_versions(tags, reports),
        "host_groups": _host_groups(reports),
    }
    return as_yaml(
        {
            "name": re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:80] or "installer",
            "extends": BASE,
            "source": config.name,
            "requires": _required_facts(config, reports, Vocabulary.model_validate(vocabulary)),
            "requests": {
                "installer_version": {
                    "what": f"The {name} version",
                    "how": "`git describe --tags --always` in your clone",
                }
            },
            "vocabulary": {key: value for key, value in vocabulary.items() if value},
        }
    )


def _names(repository: str, config: RepositoryConfig, reports: Sequence[Report]) -> list[str]:
    """Return the repository's name, and any other whose version a template asks for or many reports give."""

    def named_in(text: str) -> list[str]:
        return with_installer_names(Vocabulary(), text).installer_names

    fields = [field for template in config.templates for field in template.fields]
    asked = named_in("\n".join(words for field in fields for words in (field.heading, *field.prompts)))
    given = _common((named_in(report.text) for report in reports), share=0.25)
    names = dict.fromkeys([repository.lower(), *asked, *given])
    return [name for name in names if name != "ansible" and any(map(str.isalnum, name))]


def _versions(tags: Sequence[str], reports: Sequence[Report]) -> dict[str, Any]:
    """Return the pattern of the installer's versions and the spelling of its tags, as far as they are known."""
    spelt = [found for tag in tags if (found := _TAG.match(tag))]
    stated = (report.versions.installer_series for report in reports)
    majors = {int(found["major"]) for found in spelt} or {
        int(major) for major in _common([series.partition(".")[0]] for series in stated if series)
    }
    if not majors:
        return {}
    every = sorted({*majors, *(max(majors) + 1 + later for later in range(FUTURE_MAJORS))})[-MAX_MAJORS:]
    versions = {"installer_series": rf"(?:{'|'.join(map(str, every))})\.\d+"}
    if spelt:
        versions["installer_tag"] = Counter(found["prefix"] for found in spelt).most_common(1)[0][0] + "{version}"
    return versions


def _host_groups(reports: Sequence[Report]) -> list[str]:
    inventories = (report.inventory.groups for report in reports if report.inventory and report.inventory.groups)
    groups = (group for group in _common(inventories, share=0.05) if group not in ("all", "ungrouped"))
    return [group for group in groups if re.fullmatch(r"[A-Za-z][\w.-]{0,99}", group)][:MAX_GROUPS]


def _required_facts(config: RepositoryConfig, reports: Sequence[Report], vocabulary: Vocabulary) -> list[str]:
    """Return the error, and the facts that the bug template asks for or, without one, that most reports give."""
    if template := bug_template(config.templates):
        wanted = list(wanted_facts(template, Writing("", "", "", ()), (), vocabulary))
    else:
        wanted = _common((report.given for report in reports), share=0.5)
    return ["error_output", *(fact for fact in FACTS if fact in wanted and fact != "error_output")]


def _common(collections: Iterable[Iterable[str]], share: float = 0) -> list[str]:
    """Return the items that are in at least two of the collections and in that share of them, commonest first."""
    lists = [list(dict.fromkeys(collection)) for collection in collections]
    counts = Counter(item for items in lists for item in items)
    return [item for item, count in counts.most_common() if count >= max(2, share * len(lists))]
