"""How many requests a draft makes, and how it goes on after it had to stop."""

import os

import pytest

from bot.drafting import download
from bot.github.tracker import Tracker
from tests.drafting.conftest import entries_in, files_in
from tests.drafting.tracker import LABELS, LEDGER, PASSWORD, THANKS, fill, thread

SECRET = f"\n[all:vars]\nbrine_admin_password={PASSWORD}"


@pytest.fixture
def two_pages(github, repo):
    """The issues and the comments take two pages each. An answer on the second repeats a secret from the first."""
    fill(repo)
    leaky = thread(repo, LEDGER, extra=SECRET)
    for _ in range(100):
        repo.open_issue("A change", pull_request=True).comment("Looks good.")
    leaky.comment(f"You need to run `brine unlock` and type {PASSWORD} at the prompt.", by="maintainer")
    leaky.comment(THANKS, by=leaky.author)


@pytest.fixture
def stop_at(monkeypatch):
    """Makes something happen just before the second page of a listing is asked for, once."""

    def stop_at(listing, happen):
        fetch = getattr(Tracker, listing)

        def interfered(tracker, cursor):
            if cursor:
                monkeypatch.setattr(Tracker, listing, fetch)
                happen()
            return fetch(tracker, cursor)

        monkeypatch.setattr(Tracker, listing, interfered)

    return stop_at


def press_ctrl_c():
    raise KeyboardInterrupt


def pages_read(github):
    listings = (each for each in github.requests if each.path.endswith(("/issues", "/issues/comments")))
    return [(each.path.rpartition("/")[2], each.query.get("page")) for each in listings if each.response.status == 200]


def test_requests_grow_with_pages_and_not_with_issues(github, repo, draft, tmp_path):
    fill(repo)
    draft()
    first = len(github.requests)
    for _ in range(8):
        fill(repo)
    draft(out=tmp_path / "second")
    assert len(github.requests) == 2 * first


@pytest.mark.parametrize("listing", ["page_of_issues", "page_of_comments"])
@pytest.mark.parametrize("cause", ["rate limit", "Ctrl-C"])
def test_a_stopped_draft_goes_on_and_gives_the_same_files(
    github, two_pages, draft, out, tmp_path, stop_at, listing, cause
):
    draft(out=tmp_path / "unbroken")
    github.requests.clear()
    stop_at(listing, press_ctrl_c if cause == "Ctrl-C" else lambda: github.faults.rate_limit("GET", retry_after=3000))
    stopped = draft()
    assert stopped.exit_code != 0 and "Run the same command again" in stopped.stderr
    assert not out.exists()
    (saved,) = (tmp_path / "cache/triage-bot").iterdir()
    assert PASSWORD not in saved.read_text() and "ghp" not in saved.read_text()
    assert saved.stat().st_mode & 0o077 == 0

    assert draft().exit_code == 0
    assert pages_read(github) == [("issues", None), ("issues", "2"), ("comments", None), ("comments", "2")]
    assert files_in(out) == files_in(tmp_path / "unbroken")
    assert "brine unlock" in files_in(out)["drafted.yaml"] and PASSWORD not in files_in(out)["drafted.yaml"]
    assert not saved.exists()


def test_a_secret_that_a_later_comment_repeats_is_not_saved_at_a_second_stop(
    github, two_pages, draft, tmp_path, stop_at
):
    stop_at("page_of_comments", press_ctrl_c)
    draft()
    github.faults.rate_limit("matching-refs", retry_after=3000)
    assert "try again in 3000 s" in draft().stderr
    (saved,) = (tmp_path / "cache/triage-bot").iterdir()
    assert LABELS[1] in saved.read_text() and PASSWORD not in saved.read_text()


def test_only_a_few_threads_are_fetched_again(two_pages, draft, out, stop_at, monkeypatch):
    monkeypatch.setattr(download, "MAX_REFETCHED", 1)
    stop_at("page_of_comments", press_ctrl_c)
    draft()
    assert "The comments of 1 issue were not kept" in draft().stderr
    assert len(entries_in(out)) == 2


@pytest.mark.parametrize("spoil", [lambda path: path.write_text('{"threads": [1'), lambda path: os.utime(path, (0, 0))])
def test_a_damaged_or_old_file_starts_the_download_afresh(github, two_pages, draft, out, tmp_path, stop_at, spoil):
    stop_at("page_of_comments", press_ctrl_c)
    draft()
    spoil(*(tmp_path / "cache/triage-bot").iterdir())
    github.requests.clear()
    assert draft().exit_code == 0
    assert len(pages_read(github)) == 4 and len(entries_in(out)) == 3


def test_a_long_listing_of_comments_starts_again_from_a_date(github, repo, draft, out, monkeypatch):
    monkeypatch.setattr(download, "PAGES_PER_LISTING", 1)
    github.clock.freeze(github.clock())  # a second that passed within a thread would give one more date
    for _ in range(2):
        thread(repo, LEDGER, *[("passer-by", "Same here.")] * 120)
    fill(repo)
    draft()
    assert len(entries_in(out)) == 2
    assert len({each.query["since"] for each in github.requests if "since" in each.query}) == 2
