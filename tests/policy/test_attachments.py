"""Attached logs and gists are read as part of the report, from our own GitHub alone."""

import gzip
import time

import pytest

from bot.github import attachments
from bot.github.attachments import Downloader, DownloadError
from bot.github.client import API_URL
from bot.reconcile.attachments import MAX_FILES
from tests.fake_github import FakeGitHub
from tests.fake_github.http import Response
from tests.policy.conftest import cases, said
from tests.policy.reports import KNOWN, PASSWORD, SECOND, SECRET, UNKNOWN, VERSIONS, failure

LOG = failure("widget cache overflow").replace("```", "")
FIX, PLEASE_PASTE = "Empty the cache", "Please paste its last lines"


def report(link):
    return f"{VERSIONS}The install fails. The log: {link}"


def downloads(github):
    return [request for request in github.requests if request.path.startswith(("/user-attachments", "/gist"))]


READABLE = {
    "text": (lambda uploads: uploads.attach("run.log", LOG),),
    "gzipped": (lambda uploads: uploads.attach("run.log.gz", gzip.compress(LOG.encode())),),
    "saved by PowerShell": (lambda uploads: uploads.attach("run.txt", LOG.replace("\n", "\r\n").encode("utf-16")),),
    "a gist": (lambda uploads: uploads.gist({"notes.txt": "Hello", "run.log": LOG}),),
    "a gist that the API cuts short": (lambda uploads: uploads.gist({"run.log": "ok: [node1]\n" * 90_000 + LOG}),),
}


@pytest.mark.parametrize("upload", cases(READABLE))
def test_a_linked_log_is_read_once_and_without_a_token(github, project, upload):
    issue = project.open(report(upload(github.uploads)))
    assert (FIX in said(issue)[0], issue.labels) == (True, ["known-fix"])
    project.say(issue, "Any news?")
    assert len({request.path for request in downloads(github)}) == len(downloads(github))
    assert not any("Authorization" in request.headers for request in downloads(github))


def test_a_second_error_in_an_attachment_gets_a_follow_up(github, project):
    issue = project.open(KNOWN)
    project.say(issue, "Now this: " + github.uploads.attach("run.log", SECOND.replace("```", "")))
    assert "Install the licence" in said(issue)[1]


UNREADABLE = {
    "deleted": (None, "`run.log`."),
    "empty": (b"", "`run.log`."),
    "an outage": (Response(503), "`run.log`."),
    "binary": (b"PK\x03\x04\0\0" * 50, "not plain or gzipped text"),
    "a damaged archive": (gzip.compress(LOG.encode())[:30], "not plain or gzipped text"),
    "too large": (b"x" * 5001, "over 10 MB"),
    "too large once unpacked": (gzip.compress(b"x" * 5001), "over 10 MB"),
    "a loop of redirects": (Response(302, None, {"Location": "run.log"}), "`run.log`."),
}


@pytest.mark.parametrize(("content", "words"), cases(UNREADABLE))
def test_an_unreadable_file_is_asked_for_as_text(github, project, monkeypatch, content, words):
    monkeypatch.setattr(attachments, "MAX_BYTES", 5000)
    issue = project.open(report(github.uploads.attach("run.log", content)))
    assert [expected for expected in (PLEASE_PASTE, words) if expected not in said(issue)[0]] == []
    project.say(issue, KNOWN)
    assert PLEASE_PASTE not in said(issue)[0]


def test_an_unreadable_file_beside_a_pasted_error_is_not_mentioned(github, project):
    assert said(project.open(UNKNOWN + github.uploads.attach("run.log", None))) == []


@pytest.mark.parametrize(("words", "asks"), [("Now there is another error:", True), ("My inventory:", False)])
def test_a_further_error_in_an_unreadable_file_is_asked_for_as_text(github, project, words, asks):
    issue = project.open(KNOWN)
    project.say(issue, f"{words} {github.uploads.attach('run.zip', None)}")
    assert (PLEASE_PASTE in said(issue)[0]) is asks


def test_an_outage_does_not_take_back_an_answer(github, project):
    issue = project.open(report(github.uploads.attach("run.log", LOG)))
    project.lose_database()
    github.faults.fail("/user-attachments/", 503)
    assert project.reconcile(issue) == ()


def test_nothing_is_fetched_from_another_host_or_another_path(github, project):
    with FakeGitHub() as other:
        elsewhere = other.uploads.attach("run.log", LOG)
        targets = [elsewhere.partition("(")[2][:-1], "/rate_limit", "/user-attachments/files/1/../../../rate_limit"]
        redirects = [github.uploads.attach("a.log", Response(302, None, {"Location": to})) for to in targets]
        issue = project.open(report(" ".join([elsewhere, other.uploads.gist({"run.log": LOG}), *redirects])))
        assert other.requests == []
    assert len(downloads(github)) == len(redirects)
    assert not any("rate_limit" in request.path for request in github.requests)
    assert FIX not in said(issue)[0]


def test_a_redirect_within_the_attachments_is_followed(github, project):
    stored = github.uploads.attach("run.log", LOG).partition("(")[2][:-1]
    issue = project.open(report(github.uploads.attach("run.log", Response(302, None, {"Location": stored}))))
    assert FIX in said(issue)[0]


def test_only_the_reporters_newest_files_are_read(github, project):
    issue = project.open(report(" ".join(github.uploads.attach(f"{n}.log", "ok") for n in range(MAX_FILES + 3))))
    project.say(issue, github.uploads.attach("theirs.log", LOG), by="stranger")
    assert [request.path.rpartition("/")[2] for request in downloads(github)] == [f"{n}.log" for n in range(3, 8)]


def test_a_setting_turns_it_off(github, project):
    project.configure("read_attachments: false")
    assert (said(project.open(report(github.uploads.attach("run.log", LOG)))), downloads(github)) == ([], [])


@pytest.mark.parametrize("where", ["report", "reply"])
def test_a_secret_in_a_file_is_warned_of_and_not_kept(github, project, where):
    link = github.uploads.attach("hosts.txt", SECRET.replace("```ini", "").replace("```", ""))
    issue = project.open(KNOWN + link if where == "report" else KNOWN)
    project.say(issue, link)
    [warning] = [text for text in said(issue) if "[!WARNING]" in text]
    assert "`ansible_become_password`, in `hosts.txt`" in warning
    assert PASSWORD not in repr([project.bot.attachments, *(comment.body for comment in issue.bot_comments)])


def test_a_secret_of_the_report_is_not_kept_where_it_recurs_in_a_file(github, project):
    project.open(SECRET + github.uploads.attach("run.log", failure(f"{PASSWORD} was refused")))
    assert "was refused" in repr(project.bot.attachments)
    assert PASSWORD not in repr(project.bot.attachments)


def test_nothing_is_requested_after_the_deadline(github):
    downloader = Downloader(github.url)
    [link] = downloader.links(github.uploads.attach("run.log", LOG))
    with pytest.raises(DownloadError, match="unavailable"):
        downloader.download(link, deadline=time.monotonic() - 1)
    assert github.requests == []


GIST = "0123456789abcdef0123456789abcdef"


@pytest.mark.parametrize(
    ("text", "fetched"),
    [
        ("[a](https://github.com/user-attachments/files/12/a%20b.log)", "same"),
        ("https://github.com/example/installer/files/12/run.log.", "same"),
        (f"https://gist.githubusercontent.com/someone/{GIST}/raw/abc/run.log", "same"),
        (f"https://gist.github.com/someone/{GIST}#file-run-log", f"{API_URL}/gists/{GIST}"),
        (f"<https://gist.github.com/{GIST}>", f"{API_URL}/gists/{GIST}"),
        ("http://github.com/user-attachments/files/12/run.log", None),
        ("https://github.com.example.test/user-attachments/files/12/run.log", None),
        ("https://github.com@example.test/user-attachments/files/12/run.log", None),
        ("https://github.com/user-attachments/files/12/screen.png", None),
        ("https://github.com/user-attachments/assets/0a1b", None),
        ("https://paste.example.test/abc", None),
    ],
)
def test_which_links_count_on_github_com(text, fetched):
    """Only the links are found here. Nothing is requested."""
    urls = [link.url for link in Downloader(API_URL).links(text)]
    assert urls == ([text.removeprefix("[a](").rstrip(").")] if fetched == "same" else [fetched] if fetched else [])
