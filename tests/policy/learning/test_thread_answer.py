"""Which comment of a thread is its answer. A line starts with its writer, and `*` marks the answer."""

from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.policy.learning.thread_answer import find_answer
from bot.policy.snapshot import Comment, Issue, User

NOW = datetime(2024, 1, 1, tzinfo=UTC)
PULL = "https://github.com/acme/installer/pull/9"
ADVICE = "Set `etcd_deployment_type: host` in your inventory."
PIECES = st.sampled_from([ADVICE, "That worked.", "Thanks!", "Solved by rebooting.", "\n```", "\n> ", "?", "@other"])
ANY_TEXT = st.lists(PIECES | st.text(max_size=3), max_size=3).map(" ".join)


def answer_of(lines, *, asked=None, **options):
    def is_maintainer(user):
        if asked is not None:
            asked.append(user.login)
        return user.login.startswith("maintainer")

    posts = [line.removeprefix("*").split(": ", 1) for line in lines]
    comments = [Comment(id, User(who, who == "bot"), body, NOW, f"#{id}") for id, (who, body) in enumerate(posts)]
    issue = Issue(1, 1, "It fails", "", User("reporter"), NOW, is_open=False)
    return find_answer(issue, comments, is_maintainer=is_maintainer, is_robot=lambda user: user.is_bot, **options)


ANSWERED = {
    "confirmed": [
        [f"*maintainer: {ADVICE}", "reporter: That worked, thanks!", "maintainer: Glad to hear it, closing."],
        ["*other: Could you try with Ansible 2.9?", "reporter: Works now."],
        [f"*other: {ADVICE}", "another: Try a reboot.", "reporter: @other that did the trick"],
        [f"*maintainer: {ADVICE}", "reporter: Thanks, it works after setting etcd_deployment_type. I will close this."],
        [f"*other: {ADVICE}", "reporter: Thank you!"],
        ["*other: See #7. Could you check your firewall?", "reporter: Thanks a lot"],
        ["*other: Can you try `serial: 1`?", "reporter: That does work."],
        [f"*other: {ADVICE}", "bot: This issue is stale.", "another: Same problem here.", "reporter: It worked."],
        ["*other: Can you try the patch in #12?", "reporter: Thanks, reverting the code helped, it works."],
        ["*maintainer: I believe #12 fixes it.", "reporter: Yes, this is fixed by #12."],
        ["bot: Free some disk space.", f"*maintainer: {ADVICE}", "reporter: That fixed it."],
    ],
    "own-account": [
        ["maintainer: Which version is this?", "*reporter: Solved it by removing the old etcd data."],
        [f"maintainer: {ADVICE}", "reporter: Same error.", "*reporter: It turned out that our proxy dropped the call."],
        [f"maintainer: {ADVICE}", "*reporter: That did not help. I got it working by upgrading to 2.24."],
        ["*reporter: The cause was a typo in my inventory.", "maintainer: Glad to hear it.", "reporter: All good now."],
        ["*reporter: I changed `ceph_stable` to true.", "reporter: It worked after changing that."],
        ["reporter: As a start, I changed the `mtu` default.", "*reporter: This was fixed in #53"],
        ["other: Mine has two network cards.", "*reporter: This was fixed in #53"],
        ["*reporter: The clone was broken due to a full disk. It works fine now."],
        ["*reporter: **Workaround:**\nOpen port 2379 on every etcd host."],
    ],
    "maintainer": [
        [f"*maintainer: {ADVICE}", "maintainer: Glad to hear it, closing."],
        ["*maintainer: Fixed in #12.\n/close", "other: +1, same here"],
        [f"maintainer: {ADVICE}", "reporter: It did not help.", "*maintainer: You need to upgrade Jinja to 2.11."],
        ["*maintainer: This was fixed by #12, can you confirm?"],
        ["*maintainer: The supported releases are listed in https://example.test/docs."],
        [f"*maintainer: {ADVICE}", "other: Mine hangs.", "maintainer: @other You need to add more memory."],
        ["*maintainer: Alpine 3.19 is currently not supported."],
        ["*maintainer: You can assign `ip` for each host."],
        ["*maintainer: You need to install python-netaddr first."],
        ["*maintainer: Please read https://example.test/docs/proxy"],
        ["*maintainer: This is a duplicate of #7. Disabling `firewalld` should fix it."],
        ["*maintainer: Running `make clean` will solve that."],
        [f"*maintainer: {ADVICE} Next time, ask on Slack."],
    ],
}

UNANSWERED = [
    [],
    ["maintainer: Glad to hear it, closing."],
    ["maintainer: Did you set `etcd_deployment_type`?"],
    ["maintainer: Please attach the output of `journalctl -u etcd`."],
    ["maintainer: Closing for inactivity. Use the latest release and reopen if needed."],
    ["bot: This issue is stale. Remove the label to keep it open."],
    ["other: Same problem here.", "another: +1"],
    [f"other: {ADVICE}"],
    [f"maintainer: {ADVICE}", "reporter: Thanks, but it still fails."],
    [f"maintainer: {ADVICE}", "reporter: That worked!", "reporter: I spoke too soon, the error came back."],
    ["reporter: I gave up and installed it from scratch with another tool, which works."],
    ["reporter: It works now, no idea why."],
    [f"maintainer: {ADVICE}", "reporter: It somehow works now."],
    [f"maintainer: {ADVICE}", 'reporter: ```\nfatal: [node1]: FAILED! => {"msg": "bent"}\n```'],
    [f"maintainer: {ADVICE}", "maintainer: Hm. Please post the logs of etcd."],
    ["maintainer: Which version do you use?", "reporter: It works now."],
    ["maintainer: Fixed in #12.", "other: Reopening.", "maintainer: @other do you have a recent log?"],
    ["maintainer: Update the docs. Thanks!"],
    ["maintainer: Can you confirm which user you connect as? Use `ssh -l` for that."],
    ["maintainer: Use `ansible-playbook cluster.yml -vvvv` this time."],
    ["maintainer: Hm, this looks related to #12."],
    ["maintainer: I will add a check for this."],
    ["maintainer: With those settings you should have reached the second play."],
    ["maintainer: You must have hit a timeout somewhere."],
    ["maintainer: Somebody should fix that."],
    ["maintainer: After updating the role I will fix the docs."],
    ["maintainer: This is a duplicate of #7."],
    ["maintainer: Please use our Slack channel for questions like this one."],
    ["maintainer: Too little to go on, please use the bug report template next time."],
    ["maintainer: Make sure that you give us something to work with."],
    ["maintainer: My test gave:\n```\nfatal: [mon0]: FAILED! => {}\n```\nThis is because `fsid` is read too late."],
    ["maintainer: The role requires `fsid` too early. I will move that task."],
    ["reporter: Solution:"],
    ["maintainer: This is not fixed in 2.24 either."],
    [f"maintainer: > {ADVICE}\n\nWho told you that?"],
    [f"other: {ADVICE}", "reporter: Thanks, I will try that."],
    [f"other: {ADVICE}", "reporter: I hope that it works after changing that."],
    ["reporter: It worked before I upgraded Ansible."],
    ["reporter: I added the name, and it resolves to the right address."],
    ["reporter: Changing the port fixed it, but now I get another error."],
    [f"maintainer: {ADVICE}", "bot: Free some disk space.", "reporter: That fixed it."],
    [f"bot: {ADVICE}", "reporter: That fixed it, thanks.", "maintainer: Glad to hear it, closing."],
]


@pytest.mark.parametrize(("kind", "lines"), [(kind, lines) for kind, threads in ANSWERED.items() for lines in threads])
def test_the_answer_is_found(kind, lines):
    (place,) = (place for place, line in enumerate(lines) if line.startswith("*"))
    answer = answer_of(lines)
    assert answer and (answer.kind, answer.url, answer.comment.id) == (kind, f"#{place}", place)
    assert answer.by_maintainer == lines[place].startswith("*maintainer")


@pytest.mark.parametrize("lines", UNANSWERED)
def test_there_is_no_answer(lines):
    assert answer_of(lines) is None


def test_the_closing_pull_request_ranks_between_confirmed_and_unconfirmed_advice():
    answer = answer_of([f"maintainer: {ADVICE}"], closing_pull=PULL)
    assert (answer.kind, answer.url, answer.comment) == ("pull-request", PULL, None)
    assert answer_of([f"maintainer: {ADVICE}", "reporter: That worked."], closing_pull=PULL).kind == "confirmed"


def test_only_the_author_of_a_possible_answer_is_looked_up():
    asked = []
    answer_of([f"maintainer: {ADVICE}", *(f"user{n}: Same here, any news?" for n in range(20))], asked=asked)
    assert asked == ["maintainer"]


def test_a_maintainer_who_vouches_for_a_thread_lowers_the_bar_but_not_for_a_pleasantry_or_failed_advice():
    plain = "maintainer: That mirror is often down at night."
    assert answer_of([plain]) is None
    assert answer_of([plain, "maintainer: Glad to hear it, closing."], vouched_for=True).url == "#0"
    assert answer_of([plain, "reporter: It still fails."], vouched_for=True) is None


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.sampled_from(["reporter", "maintainer", "other", "bot"]), ANY_TEXT), max_size=5))
def test_whatever_is_said_the_answer_is_never_a_robots_or_an_unconfirmed_strangers(thread):
    if answer := answer_of([f"{who}: {words}" for who, words in thread]):
        writers = {"confirmed": ("maintainer", "other"), "own-account": ("reporter",), "maintainer": ("maintainer",)}
        assert answer.comment.author.login in writers[answer.kind]
        assert answer.kind != "confirmed" or "reporter" in dict(thread[answer.comment.id :])
