import pytest

from bot.report.templates.parse import parse_templates
from tests.report.reading import FATAL, read

MARKDOWN = """\
---
name: Something broke
labels: bug
---
<!-- Fill in every part. -->
## Summary
Tell us in a sentence or two what went wrong.

## Environment
- Ansible version, from `ansible --version`:
- Operating system, e.g. Debian 11 or Rocky 8:

## Cluster size
How many hosts are there in total?

## Expected behaviour
Tell us what should have happened.

## Log
```
paste the failing task here
ERROR! such as this one
```

## Storage backend (optional)

## Additional context
"""
FORM = """\
name: Bug
labels: [kind/bug]
body:
  - type: markdown
    attributes: {value: Thank you.}
  - {type: textarea, attributes: {label: "What happened?"}, validations: {required: true}}
  - {type: input, attributes: {label: Ansible version}, validations: {required: true}}
  - {type: input, attributes: {label: Python version}, validations: {required: true}}
  - {type: dropdown, attributes: {label: Database, options: [MariaDB, PostgreSQL]}, validations: {required: true}}
  - {type: textarea, attributes: {label: Topology, value: "Two nodes behind one proxy"}, validations: {required: true}}
  - {type: textarea, attributes: {label: Inventory}, validations: {required: false}}
"""
IDEA = """\
name: Idea
labels: enhancement
body:
  - {type: textarea, attributes: {label: The change}, validations: {required: true}}
  - {type: textarea, attributes: {label: Who benefits}, validations: {required: true}}
"""
FLAKE = """\
name: Failing job
body:
  - {type: input, attributes: {label: Job name}, validations: {required: true}}
  - {type: input, attributes: {label: Red since}, validations: {required: true}}
"""
FORMS = parse_templates({"bug.yml": FORM, "idea.yml": IDEA, "flake.yaml": FLAKE, "config.yml": "contact_links: []"})
UNTOUCHED = MARKDOWN.split("---\n")[2]


def missing(body, templates, **options):
    report = read(body, "ansible", templates=templates, **options)
    return [fact for fact in report.wanted if fact not in report.given]


def form(**answers):
    return "\n\n".join(f"### {label.replace('_', ' ')}\n\n{answer}" for label, answer in answers.items())


@pytest.fixture
def markdown():
    return parse_templates({".github/ISSUE_TEMPLATE/broke.md": MARKDOWN})


@pytest.mark.parametrize(
    "body",
    [
        pytest.param(UNTOUCHED, id="as it is"),
        pytest.param(UNTOUCHED.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(UNTOUCHED.replace("two what", "two\nwhat"), id="rewrapped"),
        pytest.param(UNTOUCHED.replace("## ", "").replace("`", "").replace("\n- ", "\n• "), id="copied as rendered"),
    ],
)
def test_an_untouched_template_gives_nothing(markdown, body):
    report = read(body, "ansible", templates=markdown)
    assert report.blank
    assert (report.given, report.failure, report.versions.os) == (frozenset(), None, None)
    assert report.wanted == ("ansible_version", "os", "section:Cluster size", "error_output")


def test_answers_beside_and_inside_the_templates_sentences(markdown):
    body = UNTOUCHED.replace("--version`:", "--version`: 2.16.3").replace("Debian 11 or Rocky 8", "Ubuntu 22.04")
    body = body.replace("in total?", "in total? 12").replace("paste the failing task here", FATAL)
    report = read(body, "ansible", templates=markdown)
    assert (report.versions.ansible, report.versions.os) == ("2.16.3", "ubuntu 22.04")
    assert missing(body, markdown) == []


def test_what_was_expected_is_asked_only_where_no_error_shows_it(markdown):
    assert "section:Expected behaviour" in missing("The port is 80.", markdown)
    assert "section:Expected behaviour" not in missing(FATAL, markdown)


@pytest.mark.parametrize("filler", ["_No response_", "n/a", "N/A", ".", "-", "TODO", "none", "?", "```\n\n```", ""])
def test_filler_answers_nothing(filler):
    body = form(Ansible_version="2.16.3", Python_version="3.11", Database="MariaDB", Topology=filler)
    assert missing(body, FORMS) == ["section:Topology"]


def test_a_prefilled_value_answers_nothing():
    body = form(Ansible_version="2.16.3", Python_version="3.11", Database="MariaDB")
    assert missing(f"{body}\n\n{form(Topology='Two nodes behind one proxy')}", FORMS) == ["section:Topology"]
    assert missing(f"{body}\n\n{form(Topology='One node')}", FORMS) == []


def test_a_section_may_be_answered_elsewhere():
    body = f"PostgreSQL will not start.\n{FATAL}\nansible [core 2.16.3]\n  python version = 3.11.2"
    assert missing(body, FORMS) == ["section:Topology"]


@pytest.mark.parametrize("reply", ["Topology: one node", "**Topology**\none node", "topology\n\none node", "One node."])
def test_a_reply_may_answer_a_section(reply):
    body = form(Ansible_version="2.16.3", Python_version="3.11", Database="MariaDB", Topology="n/a") + "\n\n### Log\n"
    assert missing(body + FATAL, FORMS, replies=[reply]) == []


def test_a_reply_that_only_asks_answers_nothing():
    body = form(Ansible_version="2.16.3", Python_version="3.11", Database="MariaDB", Topology="n/a")
    assert missing(body, FORMS, replies=["Any news?"]) == ["section:Topology"]


def test_the_form_that_was_followed_decides():
    assert missing(form(Job_name="nightly", Red_since="n/a"), FORMS) == ["section:Red since"]
    idea = read(form(The_change="A second proxy", Who_benefits="n/a"), "ansible", templates=FORMS)
    assert (idea.kind, idea.wanted) == ("feature", ())


def test_a_failure_in_the_wrong_form_is_held_to_the_bug_form():
    assert missing(form(The_change=FATAL, Who_benefits="me"), FORMS)[0] == "ansible_version"


def test_a_heading_that_only_groups_others_is_no_section():
    (template,) = parse_templates({"bug.md": "**Setup**:\n- **Proxy:**\n\n- **OS (`uname`):**\n\n**Note** that we…"})
    assert [field.heading for field in template.fields] == ["Proxy", "OS"]


def test_a_templates_example_inventory_does_not_eat_the_reporters():
    templates = parse_templates({"bug.md": "## Inventory\n```\n[masters]\nexample1\n[nodes]\nexample2\n```\n"})
    assert read("## Inventory\n```\n[masters]\nexample1\n[nodes]\nexample2\n```", templates=templates).blank
    inventory = read("## Inventory\n```\n[masters]\nm1\n[nodes]\nn1\n```", templates=templates).inventory
    assert (inventory.groups["masters"], inventory.groups["nodes"]) == (["m1"], ["n1"])


@pytest.mark.parametrize(
    "text",
    ["", "- a list", "body: 3", "body: [1, {attributes: []}]", "a: [", "a: &a [x]\nbody: *a", "[" * 50_000, "\x00"],
    ids=["empty", "list", "scalar body", "odd elements", "unclosed", "alias", "deep", "control character"],
)
def test_what_is_no_form_is_passed_over(text):
    assert parse_templates({"bug.yml": text}) == ()


# This template has a title in bold, plain lines for headings, and a list of blanks to fill in.
PLAIN = """\
**Bug Report**

What happened:

Steps to reproduce (as few as possible):
<!-- Anything unusual? -->

Attach your inventory and the **whole** log

**Environment**:
* OS (e.g. the name in /etc/os-release):
* Kernel (e.g. `uname -r`):
* Podman version if applicable (e.g. `podman -v`):
* Ansible version (e.g. `ansible-playbook --version`):
* NAME version (e.g. a commit, a tag or a branch):
* Depot version (e.g. `depot -v`):
"""
EVERYTHING = [
    "steps",
    "inventory",
    "os",
    "section:Kernel",
    "ansible_version",
    "installer_version",
    "section:Depot version",
]


def filled(name, answers):
    body = template = PLAIN.replace("NAME", name)
    for after, answer in {"What happened:": f"\n{FATAL}", **answers}.items():
        body = body.replace(after, f"{after} {answer}")
    return body, parse_templates({"bug_report.md": template})


@pytest.mark.parametrize("name", ["depot-ansible", "ansible-depot"])
@pytest.mark.parametrize(
    ("answers", "versions", "answered"),
    [
        ({}, (None, None), []),
        ({"--version`):": "2.9.6"}, ("2.9.6", None), ["ansible_version"]),
        ({"a branch):": "v2.4.1"}, (None, "2.4.1"), ["installer_version"]),
        (
            {"a branch):": "\n7c1e94b", "-r`):": "\n5.14.0-70"},
            (None, "7c1e94b"),
            ["installer_version", "section:Kernel"],
        ),
        ({"a branch):": "stable-4.0"}, (None, None), ["installer_version"]),
        ({"depot -v`):": "2.1.0", "os-release):": "Debian 12"}, (None, None), ["section:Depot version", "os"]),
        (
            {"possible):": "\nReboot.", "** log": "\n[stores]\ns1 ansible_host=192.0.2.1"},
            (None, None),
            ["steps", "inventory"],
        ),
    ],
)
def test_an_installer_with_no_pack_is_asked_for_the_empty_blanks(name, answers, versions, answered):
    body, templates = filled(name, answers)
    found = read(body, "ansible", templates=templates).versions
    assert (found.ansible, found.installer) == versions
    assert missing(body, templates) == [fact for fact in EVERYTHING if fact not in answered]


@pytest.mark.parametrize(
    ("template", "wanted"),
    [
        ("## Bug Report\nThank you for filing one.\n\n## Topology\n", ["section:Topology"]),
        ("### 🐛 Bug report\n\n### Role version\n", ["installer_version"]),
        ("# Trouble with the Foo installer\nRead the FAQ first.\n\n## Topology\n", ["section:Topology"]),
        (
            "**Report a bug**\n\n**Server (please fill in):**\n - OS: [e.g. Debian]\n - Disks: [e.g. NVMe]\n",
            ["os", "section:Disks"],
        ),
        (
            "##### ANSIBLE VERSION\n```paste below\n\n```\n##### CONFIGURATION\n```paste below\n\n```\n",
            ["ansible_version", "section:CONFIGURATION"],
        ),
        (
            "Issue report\n===\n\nAnsible version:\n\nOperating system:\n\nSteps to reproduce:\n",
            ["ansible_version", "os", "steps"],
        ),
        (
            "## Versions\n- Ansible:\n- Collection version:\n- Python (optional):\n",
            ["ansible_version", "installer_version"],
        ),
    ],
)
def test_other_styles_of_template_and_titles_that_ask_for_nothing(template, wanted):
    templates = parse_templates({"bug.md": template})
    assert missing(template, templates) == missing(FATAL, templates) == wanted
