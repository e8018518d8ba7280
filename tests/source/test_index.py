import gzip
import io
import tarfile
from dataclasses import fields, replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.source import archive
from bot.source.archive import unpack
from bot.source.index import Index, Unreadable
from bot.source.tasks import Task
from tests.fake_github.api_archives import tarball
from tests.source.installer import FILES, JOIN, WIDGET
from tests.source.shop import SHOP


def read_tasks(path, text):
    return Index.of([(path, text)]).tasks


def test_a_playbooks_tasks_know_their_play_and_line():
    assert list(read_tasks("join.yml", JOIN)) == [
        Task("Approve certificates", "join.yml", 4, "Join the nodes"),
        Task("Approve certificates", "join.yml", 10, "Join new masters"),
        Task("Explain the refusal", "join.yml", 13, "Join new masters"),
    ]


def test_line_endings_change_nothing():
    assert list(read_tasks("a.yml", WIDGET.replace("\n", "\r\n"))) == list(read_tasks("a.yml", WIDGET))


@pytest.mark.parametrize(
    "text",
    ["", "name: a mapping", "- a string", "- name: [unclosed", "[" * 100_000, "- &a {block: [*a, *a]}", "- {[a]: b}"],
    ids=["empty", "mapping", "strings", "invalid", "deep", "alias loop", "list as key"],
)
def test_a_file_that_is_not_a_task_list_has_no_tasks(text):
    assert list(read_tasks("a.yml", text)) == []


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [*JOIN.splitlines(), *WIDGET.splitlines(), *"".join(SHOP.values()).splitlines(), "---", "- *x", "\0"]
        ),
        max_size=8,
    )
)
def test_any_text_gives_tasks_within_it(lines):
    assert all(task.name and 1 <= task.line <= len(lines) for task in read_tasks("a.yml", "\n".join(lines)))


def test_names_come_from_what_runs():
    names = Index.of(unpack(tarball(FILES))).names
    assert {"widget_alignment_angle", "widget_is_fragile", "widget_owner_name"} <= names
    assert not names & {"widget_old_colour", "widget_documented_only", "widget_in_a_picture"}


def test_an_index_survives_storage():
    index = Index.of(unpack(tarball(FILES)))
    assert len(index.tasks) == 11
    assert Index.from_bytes(index.to_bytes()) == index


def test_variables_and_tables_survive_storage():
    index = replace(Index.of(SHOP.items()), newer_tag="v1.2.9")
    assert all(getattr(index, field.name) for field in fields(index))
    assert Index.from_bytes(index.to_bytes()) == index


KEYS = ["hosts", "roles", "role", "tasks", "block", "name", "when", "tags", "vars", "vars_files", "vars_prompt", "args"]
KEYS += ["set_fact", "register", "include", "include_role", "include_vars", "assert", "that", "dependencies", "a_b"]
NODES = st.recursive(
    st.sampled_from([None, "", "a_b", "{{ a_b[c] }}", "a_b=1", "main.yml", "../*", "r"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(NODES, st.sampled_from(["site.yml", *(f"roles/r/{folder}/main.yml" for folder in ("tasks", "vars", "meta"))]))
def test_any_yaml_gives_an_index_that_survives_storage(node, path):
    index = Index.of([(path, yaml.safe_dump(node)), ("other.yml", yaml.safe_dump([node]))])
    assert Index.from_bytes(index.to_bytes()) == index


def test_links_in_an_archive_are_not_followed():
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as tar:
        link = tarfile.TarInfo("top/playbooks/roles")
        link.type, link.linkname = tarfile.SYMTYPE, "../roles"
        tar.addfile(link)
    assert list(unpack(packed.getvalue())) == []


@pytest.mark.parametrize(
    "packed", [b"", b"<html>", gzip.compress(b"no tar"), tarball(FILES)[:400]], ids=["empty", "page", "gzip", "cut"]
)
def test_a_broken_archive_is_refused(packed):
    with pytest.raises(Unreadable, match="not a whole"):
        list(unpack(packed))


@pytest.mark.parametrize(("limit", "value"), [("MAX_UNPACKED_BYTES", 100_000), ("MAX_FILES", 3)])
def test_an_archive_past_a_limit_is_refused(monkeypatch, limit, value):
    monkeypatch.setattr(archive, limit, value)
    with pytest.raises(Unreadable, match="more than"):
        list(unpack(tarball(FILES | {"padding": " " * 200_000})))
