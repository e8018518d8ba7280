import re

import pytest

from bot.resources import ROOT
from tests.cli.running import triage_bot

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def test_the_readme_shows_what_the_bot_really_says():
    comment = triage_bot("check", ROOT / "docs" / "example-report.md")[1]
    quoted = "".join(f"> {line}".rstrip() + "\n" for line in comment.splitlines())
    assert quoted.startswith("> **Likely cause")
    assert quoted in (ROOT / "README.md").read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
