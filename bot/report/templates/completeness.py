"""Work out what a template requires of a report, and which of its sections the report has answered."""

import re
from collections.abc import Collection

from bot.report.templates.parse import Field, Template
from bot.report.templates.topics import FACTS, heading_key, topic_of
from bot.report.vocabulary import Vocabulary
from bot.report.writing import Writing

_VERSION_OF = re.compile(r"version of (\w+)|(\w+) version")


def wanted_facts(
    template: Template, writing: Writing, given: Collection[str], vocabulary: Vocabulary
) -> tuple[str, ...]:
    """Return the facts and sections that the template requires.

    A description is never asked for by name, because `error_output` and `steps` cover it.
    """
    unasked = {"kind", "description"}
    if writing.blank or "error_output" in given:  # beside an error, it is plain what was expected
        unasked.add("expected")
    wanted = []
    for field in template.fields:
        topic = topic_of(field.heading, vocabulary.installer_names)
        listed = [t for prompt in field.prompts if (t := topic_of(prompt, vocabulary.installer_names)) in FACTS]
        if listed and topic not in FACTS:
            wanted += listed
        elif field.required and topic not in unasked:
            wanted.append(topic if topic in FACTS else _name(field))
    return tuple(dict.fromkeys(wanted))


def accepts_a_branch(template: Template) -> bool:
    """Say whether the template itself offers a branch as an answer to the question about a version."""
    prompts = (*template.phrases, *(field.heading for field in template.fields))
    return any("version" in prompt and "branch" in prompt for prompt in map(str.lower, prompts))


def answered_sections(template: Template, writing: Writing, lacking: set[str], vocabulary: Vocabulary) -> set[str]:
    """Return the sections in `lacking` that are filled in, or whose answer stands elsewhere in the report."""
    filled = {section.heading for section in writing.sections if section.answered}
    text = f"{writing.title}\n{writing.text}".lower()
    fields = {_name(field): field for field in template.fields if _name(field) in lacking}
    answered = {
        name
        for name, field in fields.items()
        if heading_key(field.heading) in filled or _answered_elsewhere(field, text, vocabulary)
    }
    # We cannot judge a free answer. Where one section is all that is left to ask, a reply is taken to be about it.
    replied = writing.replies.strip() and not writing.replies.rstrip().endswith("?")
    return set(fields) if replied and len(lacking - answered) == 1 else answered


def _answered_elsewhere(field: Field, text: str, vocabulary: Vocabulary) -> bool:
    """Say whether the text holds one of the field's options, a known answer, or the version that it asks for."""
    key = heading_key(field.heading)
    known = [word for heading, words in vocabulary.section_answers.items() if heading.lower() in key for word in words]
    present = [word for word in map(str.lower, [*known, *field.options]) if len(word) > 1 and word in text]
    patterns = [rf"(?<![a-z]){re.escape(word)}(?![a-z])" for word in present]
    patterns.append(rf"(?m)^[-* ]*{re.escape(key)}[ `*]{{1,4}}v?\d")  # the label was retyped without its colon
    if program := _VERSION_OF.fullmatch(key):
        patterns.append(rf"{program[1] or program[2]}(?: version)?\W{{0,4}}v?\d+\.\d")
    return any(re.search(pattern, text) for pattern in patterns)


def _name(field: Field) -> str:
    return f"section:{field.heading}"
