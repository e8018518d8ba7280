import json
import math

import pytest

from bot.github import retries
from bot.policy.markers import unmark
from bot.replay.replayer import Replayer
from bot.replay.results import share
from tests.replay.reports import KNOWN, LEAKY, PASSWORD, THIN, fill

LISTING = r"GET /repos/\S+/issues\b"


def issues(result):
    return json.loads(result.stdout)["issues"]


def numbers(result):
    return [issue["number"] for issue in issues(result)]


@pytest.fixture
def two_pages(repo, monkeypatch):
    """Issue 3 is on the first page, and issues 2 and 1 on the second."""
    monkeypatch.setattr(retries, "RETRY_PAUSES", (0, 0))
    for index in range(102):
        repo.open_issue(body=KNOWN, pull_request=index > 2)


@pytest.fixture
def meanwhile(monkeypatch):
    """Makes something happen as the replay reaches an issue."""

    def meanwhile(number, happen):
        replay = Replayer.replay

        def interfered(stage, issue):
            if issue.number == number:
                happen()
            return replay(stage, issue)

        monkeypatch.setattr(Replayer, "replay", interfered)

    return meanwhile


@pytest.mark.parametrize("who", ["token", "app", "nobody"])
def test_anyone_can_replay_from_listings_and_nothing_is_written(github, repo, replay, who):
    fill(repo)
    result = replay("--json", env={"token": None, "app": github.env, "nobody": {}}[who])
    document = json.loads(result.stdout)
    assert (result.exit_code, github.writes, numbers(result)) == (0, [], [6, 5, 4, 3, 2, 1])
    assert not [request for request in github.requests if "{issue_number}" in request.operation]
    assert document["outcomes"] == {"fix": 2, "possible": 0, "request": 1, "warning": 0, "silent": 3}
    assert document["missing"] == {"error_output": 1}
    assert [(failure["task"], failure["issues"], failure["knowledge"]) for failure in document["failures"]] == [
        ("Count the wombats", [5, 4, 3], {"fix": 0, "possible": 0, "unknown": 3}),
        ("Feed the quokka", [2, 1], {"fix": 2, "possible": 0, "unknown": 0}),
    ]
    assert ("OWNERS" in " ".join(document["notes"])) == (who == "nobody")
    assert PASSWORD not in result.output


MANNERS = {
    "a known failure": ({"body": KNOWN}, "fix", None),
    "a thin report": ({"body": THIN}, "request", None),
    "a maintainer by role": ({"body": KNOWN, "by": "triager"}, "silent", "maintainer"),
    "a maintainer by OWNERS": ({"body": KNOWN, "by": "approver"}, "silent", "maintainer"),
    "a maintainer's secret": ({"body": LEAKY, "by": "maintainer"}, "warning", "maintainer"),
    "a bot": ({"body": KNOWN, "by": "nightly[bot]"}, "silent", "bot"),
    "told to keep out": ({"body": f"{KNOWN}\n/bot off"}, "silent", "bot off"),
}


@pytest.mark.parametrize(("opened", "outcome", "held_back"), MANNERS.values(), ids=MANNERS)
def test_it_says_what_the_running_bot_says(repo, bot, replay, opened, outcome, held_back):
    repo.push({"OWNERS": "approvers: [approver]"})
    issue = repo.open_issue(**opened)
    bot.reconcile(issue)
    said, labels = [unmark(comment.body)[0] for comment in issue.bot_comments], list(issue.labels)
    issue.comment("That is wrong.", by="maintainer")
    issue.close("completed", "maintainer")

    [replayed] = issues(replay("--json"))
    assert (replayed["outcome"], replayed["held_back"]) == (outcome, held_back)
    assert ([replayed["comment"]], replayed["labels"]) == (said or [None], labels)


def test_the_repositorys_templates_and_settings_count(repo, replay):
    form = "name: Bug\nbody:\n- {type: input, attributes: {label: Storage backend}, validations: {required: true}}"
    settings = "pack: ansible\ndisabled_fixes: [quokka-asleep]"
    repo.push({".github/ISSUE_TEMPLATE/bug.yml": form, ".github/triage.yml": settings})
    repo.open_issue(body=f"{KNOWN}\n### Storage backend\n\n_No response_")
    [issue] = issues(replay("--json"))
    assert (issue["fixes"], issue["missing"]) == ([], ["section:Storage backend"])


def test_another_pack_can_be_tried(repo, replay):
    repo.open_issue(body=KNOWN)
    [issue] = issues(replay("--json", "--pack", "kubespray"))
    assert (issue["pack"], issue["fixes"]) == ("kubespray", [])


def test_the_summary(repo, replay):
    fill(repo)
    result = replay()
    assert [" ".join(line.split()) for line in result.stdout.splitlines() if line] == [
        "What the bot would have said on 6 issues of example/installer:",
        "2 33% Likely fix",
        "0 0% Possible causes",
        "1 17% Asked for more",
        "0 0% Warning only",
        "3 50% Silent",
        "33% of the 6 failure reports get a likely fix.",
        "Facts most often missing:",
        "1 17% Error output",
        "Commonest failures with no known fix:",
        "3 Count the wombats",
        "wombat census refused on <host>",
        "#5 #4 #3",
    ]
    assert result.stderr == "Replayed 6 issues.\n"


@pytest.mark.parametrize(
    ("part", "whole", "shown"), [(0, 0, "0%"), (1, 999, "<1%"), (998, 999, ">99%"), (9, 9, "100%")]
)
def test_a_share_is_never_rounded_to_none_or_all(part, whole, shown):
    assert share(part, whole) == shown


def test_a_repository_without_issues(repo, replay, tmp_path):
    assert "no issues" in replay("--html", tmp_path / "page.html").stdout
    assert "no issues" in (tmp_path / "page.html").read_text()


@pytest.mark.parametrize(("limit", "replayed", "pages"), [(1, [3], 1), (2, [3, 2], 2), (9, [3, 2, 1], 2)])
def test_the_limit_counts_issues_and_spares_pages(github, two_pages, replay, limit, replayed, pages):
    assert numbers(replay("--json", "--limit", limit)) == replayed
    assert sum(request.path.endswith("/issues") for request in github.requests) == pages


def test_progress_goes_to_standard_error(two_pages, replay, monkeypatch):
    monkeypatch.setattr("bot.cli.replay.ISSUES_PER_LINE", 2)
    assert replay("--json").stderr.splitlines() == ["2 issues so far, back to #2", "Replayed 3 issues."]


PASSING = {
    "a bad gateway": lambda repo: repo.github.faults.fail(LISTING, times=2),
    "a short rate limit": lambda repo: repo.github.faults.rate_limit(LISTING, retry_after=1),
    "a new issue shifts the pages": lambda repo: repo.open_issue(),
}


@pytest.mark.parametrize("mishap", PASSING.values(), ids=PASSING)
def test_passing_trouble_changes_nothing(repo, two_pages, replay, meanwhile, mishap):
    meanwhile(3, lambda: mishap(repo))
    result = replay("--json")
    assert (result.exit_code, numbers(result)) == (0, [3, 2, 1])


LASTING = {
    "the hourly limit": (lambda faults: faults.rate_limit(LISTING, retry_after=1800), "again in 1800 s"),
    "an outage": (lambda faults: faults.fail(LISTING, times=math.inf), "502"),
    "a revoked token": (lambda faults: faults.fail(LISTING, 401, message="Bad credentials"), "Bad credentials"),
}


@pytest.mark.parametrize(("mishap", "words"), LASTING.values(), ids=LASTING)
def test_lasting_trouble_keeps_what_was_read(github, two_pages, replay, meanwhile, tmp_path, mishap, words):
    meanwhile(3, lambda: mishap(github.faults))
    result = replay("--json", "--html", tmp_path / "page.html")
    assert (result.exit_code, numbers(result)) == (1, [3])
    for text in (result.stderr, json.loads(result.stdout)["stopped"], (tmp_path / "page.html").read_text()):
        assert words in text


def raising(error):
    def happen():
        raise error

    return happen


def test_ctrl_c_keeps_what_was_read(two_pages, replay, meanwhile):
    meanwhile(1, raising(KeyboardInterrupt()))
    result = replay("--json")
    assert (numbers(result), json.loads(result.stdout)["stopped"]) == ([3, 2], "interrupted")
    assert result.exit_code
    assert "stopped early: interrupted" in replay().stdout


def test_an_issue_that_the_bot_fails_on_is_named_and_passed_over(two_pages, replay, meanwhile):
    meanwhile(2, raising(ValueError(PASSWORD)))
    result = replay("--json")
    assert numbers(result) == [3, 1]
    assert "#2 is left out" in result.stdout and PASSWORD not in result.output


def test_a_run_that_reads_nothing_leaves_an_earlier_page_alone(github, two_pages, replay, tmp_path):
    (tmp_path / "page.html").write_text("earlier")
    github.faults.rate_limit(LISTING, retry_after=1800)
    result = replay("--html", tmp_path / "page.html")
    assert (result.exit_code, result.stdout, (tmp_path / "page.html").read_text()) == (1, "", "earlier")


def test_an_absent_repository(replay):
    result = replay(name="example/absent")
    assert result.exit_code == 1 and "does not exist" in result.stderr


BAD_USAGE = {
    "no issues": (["--limit", "0"], "--limit"),
    "no such pack": (["--pack", "absent"], "there is no pack"),
    "no such folder": (["--html", "absent/page.html"], "cannot write"),
    "a folder": (["--html", "."], "directory"),
    "no such export": (["--from", "absent.json"], "cannot read"),
    "over the export": (["--from", "issues.json", "--html", "./issues.json"], "is the export"),
}


@pytest.mark.parametrize(("options", "words"), BAD_USAGE.values(), ids=BAD_USAGE)
def test_bad_usage_is_refused_before_any_request(github, repo, replay, options, words):
    result = replay(*options)
    assert (result.exit_code, github.requests) == (2, [])
    assert words in result.stderr
