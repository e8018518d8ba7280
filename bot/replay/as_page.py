"""Write a replay as one HTML page that needs no other file and makes no request."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from bot.policy.render.html import render_comment
from bot.replay.code_blocks import with_tags_in_code_blocks
from bot.replay.excerpt import excerpt
from bot.replay.export import UNDATED
from bot.replay.results import KNOWLEDGE, OUTCOMES, Results, counted, fact_name, share

SCRIPTS = ("search.js", "filters.js")


def as_page(results: Results, pages: Path) -> str:
    """Return the page's HTML. `pages` is the folder of page templates."""
    environment = Environment(
        loader=FileSystemLoader(pages), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(comment=render_comment, counted=counted, fact_name=fact_name, share=share)
    environment.filters.update(excerpt=excerpt, with_tags_in_code_blocks=with_tags_in_code_blocks)
    environment.globals.update(KNOWLEDGE=KNOWLEDGE, OUTCOMES=OUTCOMES, UNDATED=UNDATED)
    script = "\n".join((pages / "replay" / name).read_text(encoding="utf-8") for name in SCRIPTS)
    # The page's Content-Security-Policy lets only the script with this hash run.
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    template = environment.get_template("replay/page.html")
    return template.render(results=results, script=Markup(script), script_hash=script_hash)
