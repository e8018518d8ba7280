"""Read a report's facts from its title, its body and the reporter's replies."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.report.evidence import names_a_system, shows_an_error, tells_what_was_run
from bot.report.inventory import read_inventory
from bot.report.kind import read_kind
from bot.report.links import linked_facts
from bot.report.model import Failure, Inventory, Report, Versions
from bot.report.output import read_failures
from bot.report.prose import without_version_complaints
from bot.report.replies import follow_replies, newer_inventory, newer_versions, without_old_run
from bot.report.secrets.find import find_secrets, mask_secrets
from bot.report.templates.boilerplate import split_passages
from bot.report.templates.completeness import accepts_a_branch, answered_sections, wanted_facts
from bot.report.templates.parse import Template, bug_template, followed_template
from bot.report.templates.sections import Section, split_sections
from bot.report.templates.topics import heading_key
from bot.report.text import ends, respell, with_plain_line_ends, without_markup, without_quoted_speech
from bot.report.versions import read_versions
from bot.report.versions.answers import bare_output
from bot.report.versions.branches import names_a_branch
from bot.report.versions.names import with_installer_names
from bot.report.vocabulary import Vocabulary
from bot.report.writing import Writing

MAX_BYTES = 10 * 1024 * 1024

_MAX_TITLE = 256  # as on GitHub
_SEPARATOR = "\n\x1e\n"
_AD_HOC_ERROR = re.compile(r"(?:```\w*+\s++)?\S++ \| (?:FAILED|UNREACHABLE)! ")


class _Post(NamedTuple):
    """This is the body or one reply, without the templates' words."""

    text: str
    sections: list[Section]


def read_report(
    title: str, body: str, vocabulary: Vocabulary, *, replies: Sequence[str] = (), templates: Sequence[Template] = ()
) -> Report:
    """Read the facts of one issue. `replies` are the reporter's own comments, oldest first."""
    title, body = respell(title), respell(body)
    secrets = (*find_secrets(title, vocabulary), *find_secrets(body, vocabulary))
    thread = follow_replies(body, [with_plain_line_ends(respell(reply)) for reply in replies])
    title, *texts = _masked_and_cleaned([title, body, *map(without_quoted_speech, thread.replies)], vocabulary)
    fields = (field.heading for template in templates for field in template.fields)
    vocabulary = with_installer_names(vocabulary, "\n".join([*fields, title, ends("\n".join(texts))]))
    posts = [_own_words(text, vocabulary, templates) for text in texts]
    writing = _writing(title, posts[0], posts[1:])

    text = _without_inventory_errors(_joined(posts[thread.current :]), writing)
    failure, failures, error = _failures(title, text, is_first=not thread.current)
    # An error that is only quoted in a sentence names neither host nor task.
    failed = bool(failure and (failure.hosts or failure.task or failure.output.startswith("FAILED!")))
    error = error or shows_an_error(writing)
    versions, inventory = _newest_facts(writing, posts, thread.current, vocabulary)
    earlier = tuple(one for post in posts[: thread.current] for one in read_failures(post.text)[1])
    text = "\n\n".join([*(without_old_run(post.text, vocabulary) for post in posts[: thread.current]), text])
    stated = {
        "ansible_version": versions.ansible,
        "installer_version": versions.installer,
        "os": versions.os or names_a_system(writing),
        "inventory": inventory and any(inventory.groups.values()),
        "error_output": error,
        "steps": tells_what_was_run(writing, vocabulary, failed=failed),
    }
    given = {fact for fact, value in stated.items() if value} | linked_facts(writing)

    followed = followed_template(templates, {section.heading for section in posts[0].sections})
    kind = read_kind(writing, followed.kind if followed else None, failed=failed, error=error)
    template = followed if followed and followed.kind == "failure" else bug_template(templates)
    # A branch is less than we ask for, but once the reporter has replied it is all that we will get.
    if (replies or (template and accepts_a_branch(template))) and names_a_branch(writing, vocabulary):
        given.add("installer_version")
    wanted: tuple[str, ...] = ()
    if template and kind == "failure":
        wanted = wanted_facts(template, writing, given, vocabulary)
        given |= answered_sections(template, writing, set(wanted) - given, vocabulary)
    failure = failure if failed or kind == "failure" else None
    return Report(
        title,
        text,
        kind,
        versions,
        inventory,
        failure,
        failures,
        secrets,
        frozenset(given),
        wanted,
        writing.blank,
        thread.current,
        earlier,
    )


def _writing(title: str, body: _Post | None, replies: Sequence[_Post]) -> Writing:
    posts = [body, *replies] if body else replies
    sections = tuple(section for post in posts for section in post.sections)
    return Writing(title[:_MAX_TITLE], ends(_joined(posts)), ends(_joined(replies)), sections)


def _joined(posts: Sequence[_Post]) -> str:
    return "\n\n".join(post.text for post in posts)


def _newest_facts(
    writing: Writing, posts: Sequence[_Post], current: int, vocabulary: Vocabulary
) -> tuple[Versions, Inventory | None]:
    """Read the versions and the inventory. Once a reply has brought a new failure, later posts overrule earlier."""
    versions = read_versions(writing, vocabulary)
    if not current:
        return versions, _inventory(posts, vocabulary)
    inventory = _inventory(posts[:1], vocabulary)
    for replies in [*([post] for post in posts[1:current]), posts[current:]]:
        versions = newer_versions(versions, read_versions(_writing("", None, replies), vocabulary))
        inventory = newer_inventory(inventory, _inventory(replies, vocabulary))
    return versions, inventory


def _inventory(posts: Sequence[_Post], vocabulary: Vocabulary) -> Inventory | None:
    """Read the inventory, without taking a version that was added at the end of a post for its last host."""
    texts = []
    for post in posts:
        rest, _, last = post.text.rstrip().rpartition("\n")
        is_version = last.strip() in bare_output(post.sections[-1:]) or _is_package(last, vocabulary)
        texts.append(rest if is_version else post.text)
    return read_inventory("\n\n".join(texts), vocabulary)


def _is_package(line: str, vocabulary: Vocabulary) -> bool:
    return any(re.fullmatch(rf"{re.escape(name)}-\d+\.\d+\.\d\S*", line) for name in vocabulary.installer_names)


def _without_inventory_errors(text: str, writing: Writing) -> str:
    """Remove the errors of the ad hoc command that a template gives to print the inventory."""
    answers = (section.answer.strip() for section in writing.sections if section.topic == "inventory")
    errors = (answer for answer in answers if _AD_HOC_ERROR.match(answer) and "TASK" not in answer)
    return text.replace(error, "", 1) if (error := next(errors, "")) else text


def _failures(title: str, text: str, *, is_first: bool) -> tuple[Failure | None, tuple[Failure, ...], bool]:
    """Return the failure that stopped the run, every failure, and whether they count as error output."""
    failure, failures = read_failures(text)
    if failure and is_first and not (failure.task or failure.output.startswith(("ERROR", "[ERROR"))):
        failure, failures = _with_titles_task(failure, failures, title)
    if failures:
        return failure, failures, any(one.output for one in failures)  # a task that is only named has none
    # A task that only the title names can point to a known cause, but its error is still to be asked for.
    failure, failures = read_failures(title)
    return failure, failures, bool(failure and failure.message)


def _with_titles_task(stop: Failure, failures: tuple[Failure, ...], title: str) -> tuple[Failure, tuple[Failure, ...]]:
    """Give an error that was pasted without its task the one that the title names."""
    titled = read_failures(title)[0]
    named = replace(stop, task=titled.task, role=titled.role) if titled and titled.task else stop
    return named, tuple(named if failure is stop else failure for failure in failures)


def _masked_and_cleaned(parts: list[str], vocabulary: Vocabulary) -> list[str]:
    """Mask the secrets in each part, and remove its markup."""
    masked = _masked([with_plain_line_ends(part) for part in parts], vocabulary)
    cleaned = [without_markup(part) for part in masked]
    # Removing markup can reveal a secret that the first pass did not recognise.
    return cleaned if cleaned == masked else _masked(cleaned, vocabulary)


def _masked(parts: list[str], vocabulary: Vocabulary) -> list[str]:
    """Mask the parts as one text, so that a secret found in one is hidden in all."""
    masked = mask_secrets(_SEPARATOR.join(parts), vocabulary).split(_SEPARATOR)
    return masked + [""] * (len(parts) - len(masked))


def _own_words(text: str, vocabulary: Vocabulary, templates: Sequence[Template]) -> _Post:
    """Remove the templates' words from the text, and return the rest both whole and as sections."""
    phrases = dict.fromkeys([*vocabulary.placeholders, *(p for template in templates for p in template.phrases)])
    headings = {heading_key(field.heading) for template in templates for field in template.fields} - {""}
    text = without_version_complaints(text)
    passages = split_passages(text, phrases)
    own = "\n".join(passage.text for passage in passages)
    if (near := ends(text)) != text:
        passages = split_passages(near, phrases)
    return _Post(own, split_sections(passages, headings, vocabulary.installer_names))
