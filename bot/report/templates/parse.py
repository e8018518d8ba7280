"""Parse a repository's issue templates and forms, and find the one that a report follows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

import yaml

from bot.report.model import Kind
from bot.report.templates.topics import FACTS, heading_key, topic_of
from bot.report.text import clean, with_plain_line_ends

_MAX_CHARACTERS = 65_536  # the longest issue that GitHub accepts
_MAX_DEPTH = 10
_MAX_FIELDS = 50
_MAX_PHRASES = 150

_FRONT_MATTER = re.compile(r"\A\s*+---[ \t]*\n(.*?)\n---[ \t]*(?:\n|\Z)", re.DOTALL)
_HEADING = re.compile(r" {0,3}(?P<level>#{1,6}) +(?P<hashed>.+)|(?P<bullet>[-*] +)?\*\*(?P<bold>[^*]+)\*\*(?P<rest>.*)")
_UNDERLINED = re.compile(r"^(\w.*)\n(?:-{3,}|={3,}) *$", re.MULTILINE)
_FENCE = re.compile(r"^ *(?:```|~~~).*\n?", re.MULTILINE)
_BULLET = re.compile(r"^ *(?:[-*+]|\d+\.) +")
_PLAIN_LABEL = re.compile(
    r"(?:(?<=\n\n)|\A)(?:[A-Z][\w'/ ]{1,40}(?:\([^)\n]{1,80}\))?[:?]"
    r"|(?P<request>(?:Please )?(?:[Ss]hare|[Aa]ttach|[Pp]rovide|[Pp]aste) [^\n]{1,100}))(?= *$)",
    re.MULTILINE,
)
# A label with a colon, and at most a hint or an example around it.
_BLANK = re.compile(r"(\w[\w/ .-]{0,40}?)(?: ?\(.*\)|,? (?:e\.g\.|from) .*)? ?:(?: *[\[(_].*[\])_])?")
_EXAMPLE = re.compile(r"\b(?:e\.?g\b|i\.?e\b|for example|such as|example:).*", re.IGNORECASE)
_OPTIONAL = re.compile(r"optional|if (?:applicable|any|relevant|possible|known|available)", re.IGNORECASE)
_AFTERTHOUGHT = re.compile(
    r"additional|anything else|\bother\b|\bextra\b|screenshot|\bnotes?\b|context|solution|workaround|suggest|related"
    r"|checklist|\bthank",
    re.IGNORECASE,
)
_KINDS: dict[Kind, re.Pattern[str]] = {
    "failure": re.compile(r"bug|fail|crash|defect|problem"),
    "feature": re.compile(r"feature|enhancement|proposal|\brfe\b|\bidea|\bdoc(?:s|umentation)?\b"),
    "question": re.compile(r"question|support|help"),
}


@dataclass(frozen=True)
class Field:
    """A field is one heading of a Markdown template, or one input of a form."""

    heading: str
    required: bool
    prompts: tuple[str, ...] = ()  # the items that a Markdown template lists under the heading
    options: tuple[str, ...] = ()  # a dropdown's


@dataclass(frozen=True)
class Template:
    """This is one Markdown template or YAML form, with the kind of report that it is for."""

    path: str
    kind: Kind
    fields: tuple[Field, ...]
    phrases: tuple[str, ...] = ()  # the text that it leaves in a report


def parse_templates(files: Mapping[str, str]) -> tuple[Template, ...]:
    """Parse the templates among these files. As on GitHub, `config.yml` and broken forms are skipped."""
    found = []
    for path, text in sorted(files.items()):
        parse = _parse_form if path.lower().endswith((".yml", ".yaml")) else _parse_markdown
        template = parse(path, with_plain_line_ends(text[:_MAX_CHARACTERS].lstrip("\ufeff")))
        if template.fields or template.phrases:
            found.append(template)
    return tuple(found)


def followed_template(templates: Sequence[Template], headings: set[str]) -> Template | None:
    """Return the template that shares most headings with a report, which gives them as `heading_key` does.

    It must share two, because one heading in common may be chance.
    """

    def shared(template: Template) -> int:
        return sum(heading_key(field.heading) in headings for field in template.fields)

    followed = [t for t in templates if t.fields and shared(t) >= min(2, len(t.fields))]
    return max(followed, key=lambda t: (shared(t), -len(t.fields)), default=None)


def bug_template(templates: Sequence[Template]) -> Template | None:
    """Return the template that a report of a failure should have followed."""
    failures = [template for template in templates if template.kind == "failure"]
    return max(failures, key=lambda t: ("bug" in t.path.lower(), len(t.fields)), default=None)


def _parse_form(path: str, text: str) -> Template:
    form = _mapping(text)
    fields: list[Field] = []
    phrases: list[str] = []
    for element in _listed(form.get("body"))[:_MAX_FIELDS]:
        attributes = _member(element, "attributes")
        label = _member(attributes, "label")
        if not isinstance(label, str):
            continue
        options = _listed(_member(attributes, "options"))
        required = _member(_member(element, "validations"), "required") == "true"
        fields.append(Field(label.strip(), required, options=tuple(o for o in options if isinstance(o, str))))
        if isinstance(prefilled := _member(attributes, "value"), str):
            phrases += _phrases(clean(prefilled))
    return Template(path, _kind(path, form), tuple(fields), tuple(phrases[:_MAX_PHRASES]))


def _parse_markdown(path: str, text: str) -> Template:
    front = _FRONT_MATTER.match(text)
    body = _UNDERLINED.sub(r"## \1", clean(text[front.end() :] if front else text))
    marked = _PLAIN_LABEL.sub(_as_heading, "\n".join(_FENCE.split(body)[::2]))
    sections: list[tuple[re.Match[str], list[str]]] = []
    for line in marked.split("\n"):
        # Bold words that run on into a sentence are emphasis, not a heading.
        if (heading := _HEADING.match(line)) and not re.match(r" *\w", heading["rest"] or ""):
            if sections and _only_groups(*sections[-1], heading):
                sections.pop()
            sections.append((heading, [heading["rest"] or ""]))
        elif sections:
            sections[-1][1].append(line)
    top_level = [heading for heading, _ in sections if heading["level"] == "#"]
    if len(sections) > 1 and top_level == [sections[0][0]] and topic_of(top_level[0]["hashed"]) not in FACTS:
        del sections[0]  # it is the template's title
    fields = tuple(f for h, lines in sections for f in _markdown_fields(h["hashed"] or h["bold"], lines))[:_MAX_FIELDS]
    kind = _kind(path, _mapping(front[1]) if front else {})
    return Template(path, kind, fields, tuple(dict.fromkeys(_phrases(body)))[:_MAX_PHRASES])


def _as_heading(label: re.Match[str]) -> str:
    """Mark a plain line as a heading if it asks for something that we know, as "What happened:" does."""
    topic = topic_of(label[0])
    asks = topic == "inventory" if label["request"] else topic not in (None, "versions")
    return f"**{label[0].replace('*', '')}**" if asks else label[0]


def _markdown_fields(heading: str, lines: list[str]) -> list[Field]:
    """Return the field for a heading, and one for each item under it that is a blank to fill in: `- Kernel:`."""
    field = _markdown_field(heading, lines)
    blanks = {prompt: found[1].strip() for prompt in field.prompts if (found := _BLANK.fullmatch(prompt.strip()))}
    if not blanks or topic_of(field.heading) not in (None, "versions", "description"):
        return [field]
    others = tuple(prompt for prompt in field.prompts if prompt not in blanks)
    own = [
        Field(name, (field.required or topic_of(name) in FACTS) and not _OPTIONAL.search(prompt))
        for prompt, name in blanks.items()
    ]
    return [Field(field.heading, required=False, prompts=others), *own]


def _only_groups(heading: re.Match[str], lines: list[str], following: re.Match[str]) -> bool:
    """Say whether a heading has nothing under it but subheadings."""

    def depth(match: re.Match[str]) -> int:
        return len(match["level"]) if match["level"] else 7 + bool(match["bullet"])

    return depth(following) > depth(heading) and not "".join(lines).strip(" :")


def _markdown_field(heading: str, lines: list[str]) -> Field:
    """Build the field for a heading. Markdown cannot mark one as required, so it is unless its words say not."""
    name = heading.partition(" (`")[0].strip(" #*_:")
    if _OPTIONAL.search(" ".join([heading, *(line for line in lines[:3] if not _BULLET.match(line))])):
        return Field(name, required=False)
    prompts = tuple(line[bullet.end() :] for line in lines if (bullet := _BULLET.match(line)))
    return Field(name, required=not _AFTERTHOUGHT.search(name), prompts=prompts)


def _phrases(text: str) -> Iterator[str]:
    """Yield the pieces of text that a template leaves in a report.

    Each line and each example is a piece, because reporters keep some and replace others. A code block is one piece.
    """
    for number, part in enumerate(_FENCE.split(text)):
        if number % 2:
            yield part.strip()
            continue
        for line in part.split("\n"):
            heading = _HEADING.match(line)
            line = (heading["rest"] or "") if heading else _BULLET.sub("", line)
            example = _EXAMPLE.search(line)
            parts = [line, line[: example.start()], example[0]] if example else [line]
            yield from (part.strip() for part in parts if any(map(str.isalpha, part)))


def _kind(path: str, header: Mapping[str, Any]) -> Kind:
    """Tell the kind of report that a template is for from its file name, name and labels."""
    words = f"{PurePosixPath(path).stem} {header.get('name')} {header.get('labels')}".lower().replace("_", " ")
    return next((kind for kind, pattern in _KINDS.items() if pattern.search(words)), "failure")


def _mapping(text: str) -> dict[str, Any]:
    """Load a YAML mapping with every scalar as a string.

    The result is empty for invalid YAML, for aliases, which GitHub refuses too, and for deep nesting.
    """
    depth = 0
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_DEPTH or isinstance(event, yaml.AliasEvent):
                return {}
        loaded = yaml.load(text, yaml.CBaseLoader)
    except (yaml.YAMLError, UnicodeError):
        return {}
    return loaded if isinstance(loaded, dict) else {}


def _member(mapping: object, key: str) -> object:
    return mapping.get(key) if isinstance(mapping, dict) else None


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []
