"""Split a report into sections: each heading or prompt, with what the reporter put under it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.report.templates.boilerplate import Passage
from bot.report.templates.topics import heading_key, topic_of

# This quickly rules out code, Ansible's progress and the lines of an inventory, which are most of a report.
# The indented fields of `docker version` are ruled out too.
_MAY_BE_LABELLED = re.compile(
    r" {0,4}+(?![\w.-]*+(?: \w++)?=|(?<= )(?:Git commit|Version):  |(?:ok:|changed:|skipping:|TASK) \[)[^\s\"{}]"
)
_HASHED = re.compile(r" {0,3}(#{1,6}) +(.*)")
_BOLD = re.compile(r"[-*• ]{0,4}?(?:\*\*|__)([^*]{1,200}?)(?:\*\*|__)(?: ?\([^)]{0,100}\))?:?(.*)")
_LABELLED = re.compile(r"[-*•|\d.)` ]{0,6}([^\W\d][^:={}|\"]{0,100}+)[:|](?!//)(.*)")
_VERSION_COMMAND = re.compile(
    r"(?:ansible(?:-playbook)? --version|git describe|git (?:rev-parse|log)|rpm -q )[A-Za-z1 -]{0,50}+[`*: ]*$"
)
_PROMPT = re.compile(r"[\w.-]+@[\w.-]+:")  # a shell's prompt, which would pass for a label
# A page that was copied as rendered has lost the marks of its headings.
_PLAIN_HEADING = re.compile(
    r"description|versions?|environment|steps to reproduce|additional info(?:rmation)?|inventory(?: file)?"
    r"|(?:expected|observed|actual|current) (?:results?|behaviou?r)"
)
_MAX_LABEL_WORDS = 6
_NO_RESPONSE = "_No response_"  # GitHub's own words for an empty field, so whatever follows is not that field's

_NOT_CONTENT = re.compile(
    r"^ *(?:(?:```|~~~)\w*(?: \(?(?:paste )?below\)?)? *$|/[a-z-]+ [\w/@-]+ *$|[-*] \[[ xX]\].*|\d+[.)](?!\d))",
    re.MULTILINE,
)
_FILLER = re.compile(
    r"(?:no response|n ?[ar]|none|nil|null|nothing|nope|no|not (?:applicable|available|relevant|needed|sure"
    r"|known|required)"
    r"|irrelevant|unknown|idk|(?:i )?(?:don ?t|do not) know|no idea|tbd|todo|later|empty|skip(?:ped)?|x+|test|asdf"
    r"|other unsupported|default|same|any|all|无|нет)?"
)


@dataclass(frozen=True)
class Section:
    """A section is the answer to one heading or prompt. Its `topic` is what that asks for."""

    heading: str  # the key of the heading that it falls under
    topic: str | None
    answer: str

    @cached_property
    def lines(self) -> list[str]:
        """Return the lines of the answer that hold more than markup."""
        return [line for line in _NOT_CONTENT.sub("", self.answer).split("\n") if line.strip(" \t`*:")]

    @cached_property
    def answered(self) -> bool:
        """Say whether the answer is more than markup, ticked boxes, slash commands and filler such as "n/a"."""
        return not all(_FILLER.fullmatch(heading_key(line.replace("(", " "))) for line in self.lines)


def split_sections(
    passages: Sequence[Passage], headings: Collection[str], installer_names: Sequence[str]
) -> list[Section]:
    """Start a section at each heading, and at each label that asks for a fact.

    `headings` are the keys of the headings in the repository's templates, which count whatever their markup.
    """
    sections = []
    heading, topic = "", None
    lines: list[str] = []
    for label, is_heading, answer in _labelled_lines(passages, headings, installer_names):
        asked = topic_of(label, installer_names) if label else None
        if is_heading or asked:
            sections.append(Section(heading, topic, "\n".join(lines)))
            heading, topic, lines = heading_key(label) if is_heading else heading, asked, []
        lines.append(answer)
    return [*sections, Section(heading, topic, "\n".join(lines))]


def _labelled_lines(
    passages: Sequence[Passage], headings: Collection[str], names: Sequence[str]
) -> Iterator[tuple[str, bool, str]]:
    """Yield each prompt and each line in the form that `_label` returns."""
    for prompt, text in passages:
        yield prompt, heading_key(prompt) in headings or prompt.lstrip("- ").startswith(("#", "**")), ""
        for line in text.split("\n"):
            yield _label(line, headings, names) if _MAY_BE_LABELLED.match(line) else ("", False, line)


def _label(line: str, headings: Collection[str], installer_names: Sequence[str]) -> tuple[str, bool, str]:
    """Return the label that opens a line, whether it is a heading, and the rest of the line."""
    if line == _NO_RESPONSE:
        return "", True, ""
    if len(line) <= 120 and _PROMPT.match(line.lstrip()) and (command := _VERSION_COMMAND.search(line)):
        return command[0], False, ""
    if hashed := _HASHED.match(line):
        # A single # is far more often a comment or a root prompt.
        if len(hashed[1]) > 1 or _is_known(hashed[2], headings):
            label, _, answer = hashed[2].partition(": ")
            # Some reporters write their whole complaint as a heading.
            is_sentence = label.count(" ") > 3 and not (
                label.endswith("?") or _is_known(label, headings) or topic_of(label)
            )
            return label, True, hashed[2] if is_sentence else answer
    elif bold := _BOLD.match(line):
        if _is_known(bold[1], headings) or line.rstrip().endswith((":", ":**")):
            return bold[1], True, bold[2]
        return bold[1], False, bold[2] if topic_of(bold[1], installer_names) else line
    elif (labelled := _LABELLED.match(line)) and _is_short(labelled[1]):
        if _is_known(labelled[1], headings):
            return labelled[1], True, labelled[2]
        return labelled[1], False, labelled[2] if topic_of(labelled[1], installer_names) else line
    if len(line) <= 120:
        if line[0].isupper() and _is_known(line, headings) and line.partition(")")[2] in ("", ":"):
            return line, True, ""
        if command := _VERSION_COMMAND.search(line):
            return command[0], False, line[: command.start()]
    return "", False, line


def _is_short(label: str) -> bool:
    """Say whether these words are few enough for a label, not counting a hint in brackets at their end."""
    words = label.partition("(")[0] if label.rstrip().endswith(")") else label
    return words.strip().count(" ") < _MAX_LABEL_WORDS


def _is_known(label: str, headings: Collection[str]) -> bool:
    key = heading_key(label)
    return key in headings or bool(_PLAIN_HEADING.fullmatch(key))
