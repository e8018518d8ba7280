"""Render a comment for the try page and the replay page, much as GitHub would show it."""

import re
from collections.abc import Sequence
from functools import cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

_OUR_TAGS = re.compile(r"&lt;(/?(?:details|summary|sub))&gt;")


def render_comment(markdown: str) -> Markup:
    """Turn a comment's Markdown into HTML that is safe to put in a page.

    Anyone may have written the pack, so images are not shown, and only the tags that our templates use stay HTML.
    """
    html = _renderer().render(markdown)
    return Markup(re.sub(r"<blockquote>\n<p>\[!(\w+)\]<br />", r'<blockquote data-alert="\1"><p>', html))


@cache
def _renderer() -> MarkdownIt:
    renderer = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).disable("image")
    renderer.add_render_rule("html_block", _only_our_tags)
    renderer.add_render_rule("html_inline", _only_our_tags)
    return renderer


def _only_our_tags(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    """Show raw HTML as text, except for the tags that our templates use."""
    return _OUR_TAGS.sub(r"<\1>", escape(tokens[index].content))
