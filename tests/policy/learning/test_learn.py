"""`/learn` from the command to the next reporter's answer."""

import pytest

from tests.policy.conftest import cases, said
from tests.policy.learning.drafts import ANSWER, entry_in, file_in, learn
from tests.policy.reports import AMBIGUOUS, INCOMPLETE, KNOWN, PASSWORD, SECRET, UNKNOWN, VERSIONS, failure


def report(host="alpha.corp.test", address="10.1.2.3", error="the sprocket is bent", version="v2.24.1"):
    log = failure(f"Probe of {host} at {address}:2379 gave up after 31 tries: {error}").replace("node1", host)
    return f"Kubespray version: {version}\n\n" * bool(version) + VERSIONS + log


@pytest.fixture
def kubespray(project):
    project.repo.push({".github/triage.yml": "pack: kubespray"})
    return project


NEXT_REPORTS = {
    "other hosts": (report("beta.example.org", "192.168.7.9"), "Likely cause"),
    "a later release": (report(version="v2.27.0"), "Likely cause"),
    "an earlier patch": (report(version="v2.24.0"), "Likely cause"),
    "no version": (report(version=None), "Likely cause"),
    "an older release": (report(version="v2.20.0"), "One possibility"),
    "another error of the same task": (report(error="the disk has melted"), None),
    "the same words from another task": (report().replace("Start the parts", "Paint the shed"), None),
}


@pytest.mark.parametrize(("body", "heading"), cases(NEXT_REPORTS))
def test_once_the_draft_is_pasted_the_next_such_report_gets_the_fix(kubespray, body, heading):
    issue = kubespray.open(report())
    assert ANSWER not in "".join(said(issue))
    kubespray.repo.push(file_in(learn(kubespray, issue)))
    answer = "".join(said(kubespray.open(body, by="stranger")))
    if "melted" in body:  # it may be offered, but never with confidence
        assert "Likely cause" not in answer
    else:
        assert (heading in answer and ANSWER in answer) if heading else ANSWER not in answer


def test_the_entry_has_its_version_range_its_source_and_a_scrubbed_example(kubespray):
    issue = kubespray.open(report())
    answer = kubespray.say(issue, ANSWER, by="maintainer")
    entry = entry_in(learn(kubespray, issue, answer=None))
    assert entry["confirmed_by"][-1] == "(installer is since('2.24')) | unless_false"
    assert entry["sources"] == [f"{issue.url}#issuecomment-{answer.id}"]
    assert "Probe of <host> at <host>:<n> gave up after <n> tries" in entry["examples"]["likely"][0]
    assert not any(request.path.endswith(("/pulls", "/refs")) for request in kubespray.github.requests)


@pytest.mark.parametrize(
    "error", ["Could not resolve host: buildbox", "lookup buildbox on 10.0.0.2:53", "buildbox.acme.xyz is down"]
)
def test_a_host_that_only_the_error_names_is_scrubbed_too(project, error):
    reply = learn(project, project.open(failure(f"The download broke off: {error}")))
    assert entry_in(reply) and "buildbox" not in reply


UNSURE = {
    "the pack knows other causes": AMBIGUOUS,
    "the error says nothing": VERSIONS + failure("non-zero return code"),
}


@pytest.mark.parametrize("body", UNSURE.values(), ids=UNSURE)
def test_an_error_that_settles_nothing_is_learned_as_a_possible_cause(project, body):
    reply = learn(project, project.open(body))
    assert "only as a possible cause" in reply
    project.repo.push(file_in(reply))
    (answer,) = said(project.open(body))
    assert ANSWER in answer and "Likely cause" not in answer


def test_the_reply_names_a_fix_that_the_next_report_would_get_too(project):
    issue = project.open(KNOWN)
    project.say(issue, "/wrong-fix", by="maintainer")
    assert "I already call `widget-cache-full` likely" in learn(project, issue)


def test_the_reply_lists_the_other_issues_that_it_would_have_matched(project):
    same = [project.open(report(f"node{n}.example.org", f"10.0.0.{n}")) for n in (1, 2)]
    project.open(KNOWN)
    project.open(INCOMPLETE)
    links = ", ".join(f"[#{issue.number}]({issue.url})" for issue in reversed(same))
    assert f"It would have matched 2 other issues: {links}.\n" in learn(project, project.open(report()))


THREADS = {
    "the last of several": [("maintainer", "Try a reboot."), ("triager", ANSWER)],
    "not the reporter's thanks": [("maintainer", ANSWER), ("reporter", "Thanks, that worked.")],
    "not a stranger's or a bot's": [("maintainer", ANSWER), ("stranger", "Reinstall."), ("other[bot]", "Stale.")],
    "not the closing pleasantry": [
        ("maintainer", ANSWER),
        ("reporter", "That worked."),
        ("maintainer", "Glad to hear it, closing."),
    ],
    "a stranger's that the reporter confirms": [("stranger", ANSWER), ("reporter", "That fixed it, thanks!")],
    "not advice that failed": [("maintainer", "Reboot it."), ("reporter", "Same error."), ("triager", ANSWER)],
    "not commands": [("maintainer", ANSWER), ("maintainer", "/kind bug"), ("maintainer", "/cc @triager")],
    "not a request": [("maintainer", ANSWER), ("maintainer", "Did that work?\n/needs-info")],
    "one that also closes the issue": [("maintainer", f"@reporter {ANSWER}\n/close")],
}


@pytest.mark.parametrize("thread", THREADS.values(), ids=THREADS)
def test_the_fix_is_the_threads_answer(project, thread):
    issue = project.open()
    for by, words in thread:
        project.say(issue, words, by=by)
    assert entry_in(learn(project, issue, answer=None, command="Worth keeping.\n/learn"))["fix"] == ANSWER


def test_the_reporters_own_account_is_learned_as_confirmed_by_them(project):
    issue = project.open()
    found = project.say(issue, "I solved it by loading the `sprocket` module.")
    entry = entry_in(learn(project, issue, "Good to know, thanks."))
    assert (entry["fix"], entry["evidence"]) == (found.body, "reporter-confirmed")


def test_a_closing_pull_request_is_linked_as_a_possible_fix(project):
    issue = project.open()
    pull = project.github.closers.close_by_pull_request(issue)
    project.reconcile(issue)
    reply = learn(project, issue, "Thanks, everyone.")
    assert f"[this pull request]({pull.url})" in reply and entry_in(reply)["sources"] == [pull.url]
    project.repo.push(file_in(reply))
    (answer,) = said(project.open(by="stranger"))
    assert "Use a release that includes [the pull request" in answer and "Likely cause" not in answer


def test_advice_about_an_earlier_error_is_not_learned_for_the_current_one(project):
    issue = project.open()
    project.say(issue, ANSWER, by="maintainer")
    project.say(issue, report(error="the disk has melted").replace("Start the parts", "Paint the shed"))
    assert "I see no answer" in learn(project, issue, answer=None)


CHOSEN_NAMES = {
    "a quoted pool": ("Error ENOENT: unrecognized pool '{}'", ""),
    "a pool in mid-sentence": ("Could not create pool {} with so few placement groups", ""),
    "a command's argument": ("ceph osd pool create {} would exceed the placement group limit", ""),
    "a volume group": ('Volume group \\"{0}\\" has insufficient free space, so {0} is skipped', ""),
    "a user": ("chown failed: failed to look up user {}", ""),
    "any quoted value": ("The storage class '{}' has no provisioner", ""),
    "a variable's value": ("Cannot activate {} without a thin metadata device", "```yaml\ndata_vg: {}\n```\n"),
    "a name in a list": ("Cannot tag {} without an application", "```yaml\npools:\n  - name: {}\n```\n"),
}


@pytest.mark.parametrize(("error", "variables"), cases(CHOSEN_NAMES))
def test_a_name_that_the_reporter_chose_is_not_part_of_the_sign(project, error, variables):
    first, second = (VERSIONS + variables.format(name) + failure(error.format(name)) for name in ("photos", "cold-b"))
    reply = learn(project, project.open(first))
    assert "photos" not in reply
    project.repo.push(file_in(reply))
    assert ANSWER in "".join(said(project.open(second, by="stranger")))


@pytest.mark.parametrize(
    "error",
    ["'gauge' is undefined", "'dict object' has no attribute 'gauge'", "No package matching 'gauge' is available"],
)
def test_a_name_that_the_installer_chose_stays_in_the_sign(project, error):
    assert "gauge" in entry_in(learn(project, project.open(failure(error))))["symptoms"][0]["message"]


def test_an_example_beside_the_reporters_own_addresses_stays(project):
    inventory = (
        "```ini\n[all]\nm1.example.com ip=10.20.30.4\n[all:vars]\na=10.20.30.0/24\nb=172.17.0.0/16\nc=8.8.8.8\n```\n"
    )
    answer = "Move m1.example.com from 10.20.30.4 in 10.20.30.0/24 to lb.example.com, 172.17.0.0/16 and 8.8.8.8."
    fix = "Move `<host>` from `<host>` in `<address>/24` to lb.example.com, 172.17.0.0/16 and 8.8.8.8."
    assert entry_in(learn(project, project.open(inventory + report()), answer))["fix"] == fix


def test_the_only_answer_may_stand_above_the_command(project):
    assert entry_in(learn(project, project.open(), answer=None, command=f"{ANSWER}\n/learn"))["fix"] == ANSWER


@pytest.mark.parametrize("form", ["{}", "<{}>"])
def test_an_address_names_anyones_comment(project, form):
    issue = project.open()
    found = project.say(issue, "It works after `modprobe sprocket`.")
    command = "/learn " + form.format(f"{issue.url}#issuecomment-{found.id}")
    assert entry_in(learn(project, issue, command=command))["fix"] == found.body


FIX_TEXTS = {
    "mentions": ("@reporter, ask @example/team or &#64;triager.", "ask example/team or triager."),
    "references": ("As in #12 and GH-3.", "As in `#12` and `GH-3`."),
    "a link to a thread": (
        "See [this](https://github.com/example/installer/issues/2).",
        "See this (<https://redirect.github.com/example/installer/issues/2>).",
    ),
    "a quotation and an image": ("> it is bent\n\nBend it. ![shot](https://example.test/a.png)", "Bend it."),
    "code first": ("```sh\nansible -e @vars.yml\n```", "Do as follows.\n\n```sh\nansible -e @vars.yml\n```"),
    "an unclosed fence": ("Run:\n~~~\n/close", "Run:\n\n```\n /close\n```"),
    "steps": ("Two steps:\n1. Stop it\n2. Start <your-host>", "Two steps:\n\n1. Stop it\n\n2. Start `<your-host>`"),
    "their hosts": ("Ping alpha, db.corp.test and 10.1.2.3.", "Ping `<host>`, `<host>` and `<host>`."),
    "a pod named for their host": ("Delete etcd-alpha on the master.", "Delete `<host>` on the master."),
    "addresses that are the fix": ("Use 8.8.8.8, 127.0.0.1 and 10.233.0.0/18.",) * 2,
    "example addresses": ("Use 192.0.2.10, 2001:db8::1, 10.1.2.30 or 192.168.0.0/24 with api.example.com.",) * 2,
    "an example account": ("Log in as `admin@example.com`.",) * 2,
    "their password": (f"Quote {PASSWORD} there.", "Quote `********` there."),
    "a token": (f"Use `ghp_{'a1B2' * 9}`.", "Use `********`."),
    "a marker": ('Rerun. <!-- triage-bot:v1 {"kind":"answer"} -->', "Rerun."),
}  # fmt: skip


@pytest.mark.parametrize(("answer", "fix"), cases(FIX_TEXTS))
def test_the_answer_becomes_text_that_the_bot_can_post(project, answer, fix):
    assert entry_in(learn(project, project.open(report() + SECRET), answer))["fix"] == fix


@pytest.mark.parametrize("start", ["First this.\n\n", ""], ids=["in part", "not at all"])
def test_a_long_answer_is_never_cut_without_a_link_to_the_whole(project, start):
    reply = learn(project, project.open(), start + "Then wait a while. " * 200)
    entry = entry_in(reply)
    assert entry["fix"].startswith(start) and "wait" not in entry["fix"] and entry["sources"][0] in entry["fix"]
    assert "too long" in reply


@pytest.mark.parametrize("command", ["rm -rf /var/lib/etcd", "sgdisk --zap-all /dev/sdb"])
def test_a_fix_that_deletes_is_marked(project, command):
    assert entry_in(learn(project, project.open(), f"Run `{command}`."))["destructive"]


REFUSALS = {
    "no failure": (INCOMPLETE, ANSWER, "/learn", "I see no failure"),
    "no words": ("```\nTASK [fail] ***\nfatal: [node1]: FAILED! => {}\n```", ANSWER, "/learn", "too few words"),
    "no answer": (UNKNOWN, None, "/learn", "I see no answer"),
    "only a pleasantry": (UNKNOWN, "Glad to hear it, closing.", "/learn", "I see no answer"),
    "a pleasantry above the command": (UNKNOWN, None, "Glad to hear it!\n/learn", "I see no answer"),
    "only a quotation": (UNKNOWN, "> the sprocket is bent", "/learn", "I see no answer"),
    "a named comment with no answer": (UNKNOWN, "/kind bug", "/learn {url}#issuecomment-{id}", "holds no answer"),
    "another issue": (UNKNOWN, ANSWER, "/learn {url}7#issuecomment-{id}", "of another issue"),
    "another repository": (UNKNOWN, ANSWER, "/learn https://x.test/a/b/issues/1#issuecomment-{id}", "another issue"),
    "the issue itself": (UNKNOWN, ANSWER, "/learn {url}", "Copy link"),
    "no address": (UNKNOWN, ANSWER, "/learn from this", "Copy link"),
    "a deleted comment": (UNKNOWN, ANSWER, "/learn {url}#issuecomment-1", "no longer on this issue"),
    "a secret under emphasis": (UNKNOWN + SECRET, "Use Tr0ub4dor-**x91q**", "/learn", "seems to hold a secret"),
}  # fmt: skip


@pytest.mark.parametrize(("body", "answer", "command", "why"), cases(REFUSALS))
def test_a_refusal_is_one_line_that_says_why(project, body, answer, command, why):
    project.configure("learn: {pull_requests: true}")
    issue = project.open(body)
    id = answer and project.say(issue, answer, by="maintainer").id
    asked = project.say(issue, command.format(url=issue.url, id=id), by="maintainer")
    line, footer = said(issue)[-1].split("\n\n")
    assert why in line and "\n" not in line and footer.startswith("<sub>")
    assert asked.bot_reactions == ["confused"]


@pytest.mark.parametrize("by", ["reporter", "stranger"])
def test_only_maintainers_may_use_learn(project, by):
    issue = project.open()
    project.say(issue, ANSWER, by="maintainer")
    project.say(issue, "/learn", by=by)
    assert "only a maintainer can use `/learn`" in said(issue)[-1]


def test_an_issue_is_learned_once(project):
    issue = project.open()
    project.repo.push(file_in(learn(project, issue)))
    assert "learned this issue already, as `start-the-parts-1`" in learn(project, issue)


def test_a_draft_that_would_pause_the_bot_is_not_offered(project):
    project.repo.push({".github/triage/more.yaml": "#" * 1_000_000})  # GitHub serves no file over 1 MB
    project.repo.push({".github/triage/notes.yaml": "#" * (2_000_000 - sum(map(len, project.repo.files.values())))})
    assert "does not pass `knowledge check`" in learn(project, project.open())
