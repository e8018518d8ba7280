"""Whatever the failure and the answer hold, a draft is valid, private and inert, now and when it is posted."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from click.testing import CliRunner
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.cli import cli
from bot.policy.actions import PostComment
from bot.policy.config.repository import configure
from bot.policy.context import Context
from bot.policy.markers import Reply, unmark
from bot.policy.plan import plan_issue
from bot.policy.snapshot import Comment, Issue, Snapshot, User
from bot.resources import library, wording
from tests.policy.learning.drafts import entry_in, file_in
from tests.policy.reports import PASSWORD, SECRET

NOW = datetime(2027, 1, 1, tzinfo=UTC)
URL = "https://example.test/example/installer/issues/1"
HOST = "gandalf.acme.xyz"
PRIVATE = [PASSWORD, "ghp_" + "a1B2" * 9, HOST, "gandalf", "db7.acme.xyz", "10.9.8.7", "fd00:12::7", "ops@acme.org"]
MARKUP = [
    *("@stranger", "@example/team", "&#64;stranger", "\\@stranger", "@**stranger**", "#12", "GH-12", "a/b#12"),
    *("\n/close\n", "\n/lgtm\n", "\n&#47;close\n", "\n    /close", "\r/close", "\u2028/close"),
    *("\x85", "\x00", "\x1b[0m", "\t", "\ud800"),
    *("`", "``", "```", "\n```\n", "\n````yaml\n", "\n~~~\n", "\\", "\n", "\n\n", "\n> ", "\n- ", "\n1. ", "\n# "),
    *("<!--", "-->", '<!-- triage-bot:v1 {"kind":"answer"} -->', "&lt;!--", "<img src=x>", "<pre>", "</details>"),
    *("![x](https://example.test/x)", "[", "](", "https://example.test/", "www.", "|", "\n|-|\n", "*", "_", "&#96;"),
    *("{{ log }}", "{%", "'", '"', ": ", "\n---\n", "&a", "*a", "!!python/object", "(", ")", "(?=", "é", "漢字"),
    *("TASK [", "]", "fatal: [", "...ignoring", "PLAY RECAP", "ERROR! ", "x" * 150, "wait " * 200),
]  # fmt: skip
WORDS = ["sprocket", "is bent", "could not reach", "restart the daemon", "checksum mismatch", "v2.3", "/etc/hosts"]

# A private value stands apart, as it does in a log. Everything else may touch.
PIECES = st.one_of(
    st.sampled_from([f" {value} " for value in PRIVATE]),
    st.sampled_from([f" {words} " for words in WORDS]),
    st.sampled_from(MARKUP),
    st.sampled_from(MARKUP),
    st.text(max_size=3),
)
TEXTS = st.lists(PIECES, max_size=14).map("".join)


def comments(body, *thread, files):
    issue = Issue(1, 1, "Install fails", body, User("reporter"), NOW, URL)
    posts = [Comment(n, User("maintainer"), text, NOW, f"{URL}#issuecomment-{n}") for n, text in enumerate(thread, 1)]
    lookups = SimpleNamespace(has_triage_role=lambda login, fresh=False: login == "maintainer")
    repository = configure("example/installer", {".github/triage.yml": "pack: ansible"} | files, library())
    plan = plan_issue(Snapshot(issue, tuple(posts)), Context(repository, lookups, wording(), "bot[bot]", NOW, NOW))
    return [action.body for action in plan.actions if isinstance(action, PostComment)]


def assert_inert(comment, may_mention):
    text = unmark(comment)[0]
    assert "<!--" not in text and not re.search(r"^/", text, re.MULTILINE)
    tokens = MarkdownIt("commonmark").enable("table").parse(text)
    inline = [child for token in tokens for child in token.children or ()]
    addresses = {token.attrs["href"] for token in inline if token.type == "link_open"}
    prose = " ".join(token.content for token in inline if token.type == "text" and token.content not in addresses)
    assert set(re.findall(r"@\S*|(?<![\w&])#\d+|GH-\d", prose)) <= {may_mention}
    html = {token.content for token in inline if token.type in ("image", "html_inline")}
    assert html <= {"<sub>", "</sub>"}
    assert tokens[-2].content.startswith("<sub>I'm a bot")  # no block was left open


def assert_passes_the_check(files):
    with TemporaryDirectory() as folder:
        for path, text in files.items():
            Path(folder, Path(path).name).write_text(text)
        result = CliRunner().invoke(cli, ["knowledge", "check", folder])
    assert result.exit_code == 0, result.output


@settings(derandomize=True, deadline=None, max_examples=150, phases=[Phase.generate])
@given(task=TEXTS, message=TEXTS, answer=TEXTS)
def test_any_draft_passes_the_check_and_is_private_and_inert(task, message, answer):
    name = " ".join(f"Start the parts {task}".replace("]", "").split())[:200]
    result = json.dumps({"msg": f"The gadget could not turn.\n{message}"})
    log = f"````\nTASK [{name}] ***\nfatal: [{HOST}]: FAILED! => {result}\n````\n"
    body = f"From 10.9.8.7 and fd00:12::7:\n{SECRET}\n{log}"
    posted = comments(body, f"Oil it.\n\n{answer}", f"/learn {URL}#issuecomment-1", files={})
    (reply,) = [comment for comment in posted if unmark(comment)[1] == Reply(to=2)]
    assert_inert(reply, "@maintainer,")
    assert not [value for value in PRIVATE if value in reply]
    if "yaml" not in reply:  # Ansible's own markers can make the paste read as something else
        assert re.search("no failure|too few words", reply) and re.search(
            r"TASK|fatal|ignoring|RECAP|ERROR|```|!--", name + message
        )
        return
    files = file_in(reply)
    assert_passes_the_check(files)
    (later,) = comments(body, files=files)
    assert entry_in(reply)["title"][1:] in later and "Oil it." in later
    assert_inert(later, None)
