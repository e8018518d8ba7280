from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.policy.conversation.phrases import asks_for_logs, holds_output, says_already_given
from bot.policy.conversation.verdicts import verdict

FIX = "Empty the widget cache, set `widget_cache_size=2` and rerun."
PHRASINGS = yaml.safe_load(Path(__file__).with_name("phrasings.yaml").read_text(encoding="utf-8"))
HELPED = [
    "That fixed it",
    "that fixed it, thanks!",
    "Thanks, that fixed it! 🎉",
    "Thank you so much. That worked :tada:",
    "thanks that did the trick",
    "Yes, that was it.",
    "Your fix solved the problem.",
    "**That fixed it.**\r\n\r\n/close",
    "Worked like a charm, thanks",
    "It worked, thanks!",
    "This fixed it, thanks",
    "I emptied the cache and that fixed it.",
    "I set `widget_cache_size` and it works now",
    "I tried that and it works now.",
    "That fixed it, but now I get another error:\n```\nfatal: [a]: FAILED!\n```",
    "> Empty the cache and rerun the playbook now.\n\nThat fixed it.",
    "That fixed it.\n\nOn Monday, the bot wrote:\n> Wrong cause? It didn't help",
    "That fixed it.\n________________________________\nFrom: bot\nSent: Monday\nTo: a/b\n\nIt didn't help, same error.",
    "Thanks, that fixed it! Should I close this?",
]
FAILED = [
    "didn't help, same error",
    "That didn’t help, same error.",
    "Unfortunately this did not help.",
    "Didnt help",
    "Nope, that didn't work.",
    "I tried that, still the same error",
    "Tried it but it didn't help :(",
    "Thanks for the suggestion, but it made no difference.",
    "Same error after applying the fix",
    "I emptied the cache as suggested, but I get the same error.",
    "That didn't help. Any other ideas?",
]
UNCLEAR = [
    "Thanks!",
    "Thanks, I'll try that.",
    "I'll tell you if it didn't help",
    "I will let you know whether that fixed it.",
    "Has that fixed it?",
    "that fixed it?",
    "It didn't help?",
    "What if that didn't help",
    "> That fixed it",
    "> didn't help, same error\n\nWho said so",
    'My colleague said "that fixed it".',
    '"That fixed it"',
    "`that fixed it`",
    "```\nthat fixed it\n```",
    "<!-- that fixed it -->",
    "~~That fixed it~~",
    "I hope that fixed it",
    "I don't think that fixed it",
    "Not sure that helped.",
    "That fixed it partly",
    "That fixed it on one node only",
    "That fixed it. Edit: spoke too soon",
    "I reinstalled the OS and that fixed it.",
    "I upgraded Docker. That fixed it.",
    "This fixed it:\n```\nyum update\n```",
    "This worked for me: downgrade Ansible",
    "Fixed it.",
    "I fixed it myself.",
    "It works now.",
    "Rebooting didn't help.",
    "I rebooted, but that didn't help.",
    "I haven't emptied the cache, same error",
    "It doesn't work.",
    "Same error here",
    "That worked last time.",
    "@maintainer that fixed it",
]


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        *((comment, "helped") for comment in HELPED),
        *((comment, "failed") for comment in FAILED),
        *((comment, "none") for comment in ("None of these helped.", "Sorry, neither worked")),
        *((comment, None) for comment in UNCLEAR),
    ],
)
def test_a_verdict_must_be_unmistakable(comment, expected):
    assert verdict(comment, FIX) == expected


@pytest.mark.parametrize("label", ["helped", "failed", "none", "unclear"])
def test_the_many_ways_to_give_a_verdict(label):
    assert [comment for comment in PHRASINGS[label] if (verdict(comment, FIX) or "unclear") != label] == []


@pytest.mark.parametrize("label", ["given", "not given"])
def test_the_many_ways_to_say_that_a_fact_was_given(label):
    assert [comment for comment in PHRASINGS[label] if says_already_given(comment) != (label == "given")] == []


@pytest.mark.parametrize("words", ["thanks bot ", "tried that already ", "in the post above "])
def test_words_that_can_be_split_in_many_ways_are_still_read(words):
    assert verdict(f"{words * 200}x", FIX) is None
    assert not says_already_given(f"I posted {words * 200}x")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(HELPED + FAILED), st.text(max_size=40))
def test_nothing_counts_inside_a_quotation_or_code(comment, noise):
    lines = f"{comment}\n{noise}".replace("`", "").splitlines()
    assert verdict("\n".join(f"> {line}" for line in lines), FIX) is None
    assert verdict("\n".join(["```", *lines, "```"]), FIX) is None


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("I already gave that.", True),
        ("I've already provided the OS.", True),
        ("It's already in the report", True),
        ("The version is in my first post.", True),
        ("I gave you all of that above.", True),
        ("See above", True),
        ("You missed it.", True),
        ("Is it already in the report?", False),
        ("It's not in the report, I'll add it.", False),
        ("I already tried rebooting.", False),
        ("I already gave the OS and will send the rest.", False),
        ("> If I missed something you already gave, just say so.", False),
    ],
)
def test_saying_that_a_fact_was_given(comment, expected):
    assert says_already_given(comment) is expected


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("Can you paste the full log?", True),
        ("Please share the output of `journalctl`.", True),
        ("Logs please", True),
        ("Could you rerun with -vvv?", True),
        ("What is the exact error?", True),
        ("I am looking into it.", False),
        ("Set the proxy and run it again.", False),
    ],
)
def test_asking_for_logs(comment, expected):
    assert asks_for_logs(comment) is expected


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("[root@m1 ~]# journalctl -u belt\n-- No entries --", True),
        ("Jan 10 12:00:01 m1 belt[7]: stopped", True),
        ("```\n-- No entries --\n```", True),
        ("[root@m1 ~]# docker images\nREPOSITORY TAG", False),
        ("My inventory:\n```\n# host group for masters\n[masters]\nm1\n```", False),
        ("I will run journalctl -u belt tomorrow.", False),
    ],
)
def test_pasting_the_output_that_was_asked_for(comment, expected):
    assert holds_output(comment, "sudo journalctl -u belt") is expected
