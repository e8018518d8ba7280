import json

import pytest

from bot.cli.files import read_text
from bot.replay.export import read_export
from tests.fake_github import render
from tests.replay.reports import FIX, KNOWN, THIN, failing, fill


def entry(number, **changes):
    return {
        "author": {"id": "U_1", "is_bot": False, "login": "reporter", "name": ""},
        "body": KNOWN,
        "createdAt": "2024-03-01T10:00:00Z",
        "number": number,
        "state": "CLOSED",
        "title": "Arrêt",
        "url": f"https://github.example.test/example/installer/issues/{number}",
    } | changes


def dumps(value, **options):
    return json.dumps(value, ensure_ascii=False, **options)


BOTH = [entry(2), entry(1)]
SAVED = {
    "by PowerShell 5": (dumps(BOTH) + "\r\n").encode("utf-16"),
    "by Notepad": dumps(BOTH, indent=2).replace("\n", "\r\n").encode("utf-8-sig"),
    "with colours": dumps(BOTH).replace('"title"', '\x1b[1;34m"title"\x1b[m').encode(),
    "one to a line": "\n".join(map(dumps, BOTH)).encode(),
    "appended and overlapping": f"{dumps(BOTH[1:])}\n{dumps(BOTH)}\n".encode(),
    "oldest first": dumps(BOTH[::-1]).encode(),
    "with more fields": dumps([each | {"labels": [{"name": "bug"}], "comments": []} for each in BOTH]).encode(),
    "with a pull request": dumps([entry(3, url="https://example.test/example/installer/pull/3"), *BOTH]).encode(),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_an_export_reads_the_same_however_it_was_saved(content, tmp_path):
    (tmp_path / "issues.json").write_bytes(content)
    export = read_export(read_text(str(tmp_path / "issues.json")))
    assert [(issue.number, issue.title, issue.body) for issue in export.issues] == [(n, "Arrêt", KNOWN) for n in (2, 1)]
    assert export == read_export(dumps(BOTH))


def test_an_export_needs_no_network(github, replay, tmp_path):
    entries = [
        entry(4, author={"is_bot": True, "login": "app/nightly"}),
        entry(3, author={"is_bot": True, "login": "app/"}),
        entry(2, body=THIN),
        entry(1),
    ]
    (tmp_path / "issues.json").write_text(dumps(entries))
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/quokka.yaml").write_text(FIX)
    result = replay("--from", tmp_path / "issues.json", "--pack", tmp_path / "pack", "--json", "--limit", 3)
    assert [issue["outcome"] for issue in json.loads(result.stdout)["issues"]] == ["silent", "fix", "request"]
    assert github.requests == []


def test_what_gh_api_saves_gives_what_github_gives(github, replay):
    repo = github.add_repo("example/kubespray")
    fill(repo)
    saved = dumps([render.issue(issue) for issue in repo.issues.values()])
    live, exported = (replay("--json", *source, name=repo.name, stdin=saved) for source in ([], ["--from", "-"]))
    assert json.loads(exported.stdout)["issues"] == json.loads(live.stdout)["issues"] != []


def test_three_fields_are_enough_and_the_limits_of_the_export_are_told(replay, tmp_path):
    entries = [{"number": number, "title": "Stops", "body": None} for number in range(1, 31)]
    result = replay("--from", "-", "--html", tmp_path / "page.html", stdin=dumps(entries))
    for text in (result.stdout, (tmp_path / "page.html").read_text()):
        assert "on 30 issues" in text and "lacks the field author" in text and "--limit 100000" in text


def test_control_characters_do_not_reach_the_terminal(replay):
    result = replay("--from", "-", stdin=dumps([entry(1, body=failing("Ring \a\x9b bells", "wombat census refused"))]))
    assert "bells" in result.stdout
    assert result.stdout.replace("\n", "").isprintable()


BAD = {
    "empty": ("\n", "is empty"),
    "no body": (dumps([{"number": 1, "title": "Stops"}]), "lacks the field body in entry 1"),
    "only titles": (dumps([entry(2), {"title": "Stops"}]), "lacks the fields number, body in entry 2"),
    "the table": ("12\tOPEN\tStops\t\t2024-03-01", "table that gh prints"),
    "gh's complaint": ("Specify one or more comma-separated fields", "is not JSON"),
    "cut short": (dumps(BOTH)[:-30], "cut short"),
    "only bodies": (dumps([KNOWN]), "not a list of issues"),
    "nested too deep": ("[" * 100_000, "not a list of issues"),
    "a date that is none": (dumps([entry(1, createdAt="yesterday")]), "invalid createdAt"),
    "an address that is no page": (dumps([entry(1, url="javascript:void(0)")]), "invalid url"),
}


@pytest.mark.parametrize(("content", "words"), BAD.values(), ids=BAD)
def test_a_bad_export_gets_its_cause_and_the_command(replay, content, words):
    result = replay("--from", "-", stdin=content)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr
    assert "gh issue list --repo example/installer --state all --limit 100000 --json number,title,body" in result.stderr
