"""However a report is pasted, it gives the same facts; and no text breaks the reader."""

import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.report.templates.parse import parse_templates
from bot.report.text import clean
from tests.report.reading import FATAL, read

PASSWORD = "Vq7!marrow-2291"
REPORT = f"""\
I ran deploy_cluster.yml on CentOS 7.6 hosts.

```
$ ansible --version
ansible 2.6.5
$ git describe
openshift-ansible-3.11.43-1-8-gf82a3a6
```

```
{FATAL}```

```
[masters]
m1

[nodes]
m1 openshift_node_group_name='node-config-master'

[OSEv3:vars]
oreg_auth_password="{PASSWORD}"
```
"""


def each_line(shape):
    return lambda text: "\n".join(shape.format(line) for line in text.split("\n"))


DAMAGE = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "no fences": lambda text: text.replace("```", ""),
    "unclosed fence": lambda text: text.replace("```\n", "", 1),
    "pre": lambda text: "<pre>" + text.replace("```", "") + "</pre>",
    "blockquote": each_line("> {}"),
    "indented": each_line("    {}"),
    "trailing spaces": each_line("{}  "),
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "details": lambda text: f"<details><summary>All of it</summary>\n<p>\n\n{text}\n</p></details>",
    "comment": lambda text: f"<!-- for example: ansible 2.4.0 on Fedora 23 -->\n{text}",
    "unclosed comment": lambda text: f"<!-- fill this in\n{text}\n<!-- thanks -->",
    "colour": each_line("\x1b[0;31m{}\x1b[0m"),
    "colour without escape": each_line("[0;31m{}[0m"),
    "curly quotes": lambda text: text.replace('"', "”").replace("'", "’"),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "zero-width spaces": lambda text: text.replace("_", "_\u200b"),
    "entities": html.escape,
    "escaped underscores": lambda text: text.replace("_", "\\_"),
}


def facts(report):
    failure, inventory = report.failure, report.inventory
    return (
        report.kind,
        report.versions,
        report.given,
        (failure.task, failure.message),
        inventory.groups,
        inventory.host_vars,
    )


def test_the_clean_report():
    report = read(REPORT)
    assert report.given == {"ansible_version", "installer_version", "os", "inventory", "error_output", "steps"}
    assert [(secret.name, secret.line) for secret in report.secrets] == [("oreg_auth_password", 23)]


@pytest.mark.parametrize("name", DAMAGE)
def test_a_damaged_paste_gives_the_same_facts(name):
    report = read(DAMAGE[name](REPORT))
    assert facts(report) == facts(read(REPORT))
    assert [secret.name for secret in report.secrets] == ["oreg_auth_password"]
    assert "marrow" not in repr(report)


def test_a_secrets_line_is_counted_in_the_text_as_given():
    report = read(f"<!--\nhidden\n-->\r\n<details>\r\nansible_ssh_pass={PASSWORD}")
    assert [(secret.name, secret.line) for secret in report.secrets] == [("ansible_ssh_pass", 5)]


@pytest.mark.parametrize("place", ["title", "body", "reply"])
def test_a_secret_set_in_one_place_is_masked_in_all(place):
    texts = dict.fromkeys(["title", "body", "reply"], f"login with {PASSWORD} fails")
    texts[place] = f"ansible_ssh_pass={PASSWORD}"
    report = read(texts["body"], title=texts["title"], replies=[texts["reply"]])
    assert "marrow" not in repr(report)


@pytest.mark.parametrize("title", ["password:", "-----BEGIN RSA PRIVATE KEY-----", "<!--", "a\n\x1e\nb"])
def test_a_title_cannot_swallow_the_body(title):
    assert facts(read(REPORT, title=title)) == facts(read(REPORT))


def test_replies_supply_the_log_and_the_inventory():
    report = read("The install fails.", replies=[FATAL, "[masters]\nm1\n\n[nodes]\nm1"])
    assert report.failure.task == "Start etcd"
    assert {"inventory", "error_output"} <= report.given


def test_quoting_the_request_does_not_answer_it():
    reply = "> It looks as if the report was sent too early.\n> - The command you ran\n\nSorry, will do"
    assert read("", replies=[reply]).given == frozenset()


def test_both_ends_of_a_huge_report_are_read():
    report = read("ansible 2.6.5\n" + "skipping: [m1]\n" * 10_000 + FATAL + "skipping: [m1]\n" * 10_000 + "RHEL 7.6")
    assert (report.versions.ansible, report.failure.task, report.versions.os) == ("2.6.5", "Start etcd", "rhel 7.6")


PIECES = st.sampled_from(
    [
        *REPORT.split("\n"),
        *(
            "### OS",
            "**Version**:",
            "Inventory:",
            "git describe",
            "<!--",
            "-->",
            "```",
            "\n",
            "\n",
            " ",
            "…",
            "İ",
            "\ud800",
        ),
        *("3.11", "2.9.6", " to ", "ansible", "CentOS", "https://gist.github.com/a", "---", "* [step 1]", "e.g."),
    ]
)
TEXTS = st.lists(PIECES | st.text(max_size=8), max_size=25).map("".join)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(title=TEXTS, body=TEXTS, reply=TEXTS, template=TEXTS)
def test_any_text_is_read_and_every_version_comes_from_it(title, body, reply, template):
    templates = parse_templates({"bug.md": template, "bug.yml": template})
    report = read(body, title=title, replies=[reply], templates=templates)
    for version in (report.versions.ansible, report.versions.installer):
        assert version is None or version in f"{report.title}\n{report.text}"


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.text("abc=[]:#.-_ 019\n", max_size=70))
def test_cleaning_takes_only_the_spaces_that_end_a_line_from_plain_text(text):
    assert clean(text).split("\n") == [line.rstrip(" ") for line in text.split("\n")]
