import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.policy.commands.parser import parse
from bot.policy.commands.table import COMMANDS
from tests.policy.conftest import cases

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def found(body):
    return [f"{each.command.name} {each.argument}".strip() for each in parse(body).invocations]


FIRES = {
    "alone": ("/close", ["close"]),
    "case and spacing": ("/BOT \xa0 Off\t", ["bot off"]),
    "several, from Windows": ("/kind bug\r\n/area dns\r\n", ["kind bug", "area dns"]),
    "straight after prose": ("Thanks!\n/close", ["close"]),
    "straight after a list": ("- one\n/close", ["close"]),
    "straight after details": ("<details>log</details>\n/close", ["close"]),
    "above a rule": ("/close\n---", ["close"]),
    "after a quote": ("> /reopen\n\n/close", ["close"]),
    "after a template's comment": ("<!-- choose one\n/kind feature\n-->\n/kind bug", ["kind bug"]),
    "before a comment": ("/kind bug <!-- or feature -->", ["kind bug"]),
    "after a comment opened in code": ("`<!--`\n\n/close", ["close"]),
    "after a marked section": ("<div>\n<![x[ y ]]>\n</div>\n\n/close", ["close"]),
    "bare bot": ("/bot", ["bot help"]),
}
INERT = {
    "a path": "/etc/hosts",
    "a path that starts like one": "/close/x\n/help.txt\n/label: x",
    "a longer word": "/kindly help",
    "mid-sentence": "type /close",
    "indented": " /close\n\n    /close",
    "quoted": "> /close",
    "the tail of a quote": "> they said\n/close",
    "fenced": "```\n/close\n```",
    "fenced with tildes": "~~~sh\n/close\n~~~",
    "a fence in a fence": "````\n```\n/close\n```\n````",
    "an unclosed fence": "```\n/close",
    "a code span over lines": "`a\n/close\nb`",
    "an HTML comment": "<!--\n\n/close\n\n-->",
    "an HTML comment that starts mid-line": "text <!--\n/close\n-->",
    "an unclosed HTML comment": "<!--\n/close",
    "pre": "<pre>\n\n/close\n</pre>",
    "an HTML quote": "<blockquote>\n\n/close\n\n</blockquote>",
    "a forged tag": "\ue0002\ue000 &#xe000;2&#xe000;\n```\n/close\n```",
}


@pytest.mark.parametrize(("body", "expected"), cases(FIRES))
def test_fires(body, expected):
    assert found(body) == expected


@pytest.mark.parametrize("body", INERT.values(), ids=INERT)
def test_inert(body):
    assert found(body) == []


@pytest.mark.parametrize(("body", "prose"), [("/close\n\n", False), ("Done.\n/close", True), ("> /close", True)])
def test_prose(body, prose):
    assert parse(body).has_prose is prose


WRAPPERS = ["```\n{}\n```", "~~~\n{}\n~~~", "> {}", "    {}", "<!--\n{}\n-->", "<pre>\n{}\n</pre>", "`{}`", "so {}"]
blocks = st.tuples(
    st.sampled_from(sorted(COMMANDS)),
    st.lists(st.text("abc@#123", min_size=1, max_size=5), max_size=3),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.text(" \t\xa0", min_size=1, max_size=3),
    st.none() | st.sampled_from(WRAPPERS),
)


@seeded
@given(st.lists(blocks, max_size=8), st.sampled_from(["\n", "\r\n"]))
def test_exactly_the_unwrapped_commands_fire_in_order(blocks, newline):
    texts, expected = [], []
    for name, words, case, gap, wrapper in blocks:
        line = "/" + gap.join([*case(name).split(), *words]) + gap
        texts.append(wrapper.format(line) if wrapper else line)
        expected += [] if wrapper else [" ".join([name, *words])]
    assert found("\n\n".join(texts).replace("\n", newline)) == expected


scraps = st.sampled_from(
    ["\n", "\n/close\n", "`", "```", "<", ">", "<!", "<![", "<!--", "-->", "<pre>", "&#", "[", "]("]
)


@seeded
@given(st.lists(scraps | st.text(max_size=4), max_size=20).map("".join))
def test_any_text_parses_and_none_fires_from_a_long_fence(text):
    assert len(found(text)) <= text.count("/")
    assert found(f"{'~' * 99}\n{text}\n{'~' * 99}") == []


@pytest.mark.parametrize("rule", ["", "________________________________\r\n", "-----Original Message-----\r\n"])
def test_nothing_runs_from_the_copy_under_a_reply_by_mail(rule):
    copy = f"{rule}From: A maintainer\r\nSent: Monday 9:00\r\nTo: a/b\r\n\r\nDone.\r\n\r\n/close"
    parsed = parse(f"/reopen\r\n\r\n{copy}")
    assert [each.command.name for each in parsed.invocations] == ["reopen"]
    assert not parsed.has_prose
