"""Write a replay as one HTML page that needs no other file and makes no request."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from bot.policy.render.html import render_comment
from bot.replay.export import UNDATED
from bot.replay.results import OUTCOMES, Results, counted, fact_name, share

# The page shows only this much of each report, so that it opens quickly with thousands of them.
MAX_CHARACTERS = 6000


def as_page(results: Results, pages: Path) -> str:
    """Return the page's HTML. `pages` is the folder of page templates."""
    environment = Environment(
        loader=FileSystemLoader(pages), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(comment=render_comment, counted=counted, ends=_ends, fact_name=fact_name, share=share)
    environment.globals.update(OUTCOMES=OUTCOMES, UNDATED=UNDATED)
    script = (pages / "replay" / "filters.js").read_text(encoding="utf-8")
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    template = environment.get_template("replay/page.html")
    return template.render(results=results, script=Markup(script), script_hash=script_hash)


def _ends(text: str) -> tuple[str, int, str]:
    """Shorten a report to its start, the number of characters left out, and its end."""
    text, half = text.strip(), MAX_CHARACTERS // 2
    if len(text) <= MAX_CHARACTERS:
        return text, 0, ""
    return text[:half], len(text) - 2 * half, text[-half:]
