"""Tell what a template's heading or prompt asks for."""

import re
from collections.abc import Sequence

VERSION_FACTS = ("ansible_version", "installer_version")
FACTS = (*VERSION_FACTS, "os", "inventory", "error_output", "steps")

_PROJECT = r"(?:installer|playbooks?|role|collection)"
_CONTROL_MACHINE = r"(?:workstation|laptop|bastion|control(?:ler| machine| node| host)|ansible (?:host|machine|node))"

# The first that matches decides.
_WORDINGS = {
    "kind": (r"bug\b.{0,20}\bfeature", r"^(?:issue|request) type", r"^(?:type|kind) of (?:issue|request)"),
    "expected": (r"\bexpect",),
    "steps": (r"reproduc|\bsteps\b", r"\bcommands? (?:used|you|run|line)|^commands?$", r"what did you (?:do|run)"),
    "inventory": (r"\binventor(?:y|ies)|\bhosts file",),
    "installer_version": (
        r"git (?:describe|log)|rev-parse|rpm -q|^(?:git )?commit\b|version.{0,20}\bcommit",
        rf"(?<!ansible-){_PROJECT}\W{{1,3}}version|version of (?:the |this )?{_PROJECT}",
    ),
    "ansible_version": (r"(?<![\w-])ansible(?:-core|-playbook)?\W{1,4}version|version (?:of )?ansible(?!-)|^ansible$",),
    "os": (rf"^(?!.*{_CONTROL_MACHINE}).*(?:\bos\b|operating sys?tem|\bdistr(?:o|ibution)\b|/etc/[a-z]+-release)",),
    "error_output": (
        r"(?<!the )\boutput\b|\blogs?\b|\berrors?\b|traceback",
        r"^(?:observed|actual|current) (?:result|behavio)",
    ),
    "description": (
        r"^(?:bug |issue |problem )?(?:description|summary)|what happened",
        r"^describe the (?:bug|issue|problem)|^(?:the )?(?:problem|issue)$",
        # A heading that is only the template's title has nothing under it but the description.
        r"^\W*(?:new )?(?:(?:bug|issue|problem|defect)(?: report| template| details)?|report(?:ing)?(?: an? \w+)?)\W*$",
    ),
    "versions": (r"^versions?(?: info\w{0,7})?$|^environment$",),
}
_TOPICS = {topic: re.compile("|".join(wordings)) for topic, wordings in _WORDINGS.items()}
_HINT = re.compile(r"[(\[]e\.?g\b|\(|\be\.g\b")
_DECORATION = " \t\n#*_`>-•:?."


def topic_of(label: str, installer_names: Sequence[str] = ()) -> str | None:
    """Return the fact that a label asks for, or `kind`, `expected`, `description`, `versions` or None."""
    words = label[:200].lower().strip(_DECORATION)
    for name in map(str.lower, installer_names):
        if words == name or (name in words and "version" in words):
            return "installer_version"
    return next((topic for topic, pattern in _TOPICS.items() if pattern.search(words)), None)


def heading_key(heading: str) -> str:
    """Reduce a heading to its words in lower case, without markup or the hint that follows it, for comparison."""
    return " ".join(re.findall(r"[^\W_]+", _HINT.split(heading[:200].lower())[0]))
