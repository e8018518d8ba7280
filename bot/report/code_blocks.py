"""Write every code block in one way, so that the rest of the reader need know only that one."""

import re
from textwrap import dedent

# Each branch stops at the next mark of its own kind, so a block that was never closed is searched only once.
_BLOCK = re.compile(
    r"""`(?<!``)``++(?P<language>[\w+-]*+\ *+\n)?(?P<fenced>(?:[^`]++|`(?!``))*+)```++
      | \n\ *+~~~++[\w+-]*+\ *+\n(?P<tildes>(?:(?!\ *+~~~).*+\n)*+)\ *+~~~++(?=\ *+\n)
      | <pre>(?P<pre>(?:[^<]++|<(?!/?pre>))*+)</pre>
      | \n`(?P<span>[^`\n]*+\n\s*+[^`]++)`(?=\ *+\n)
    """,
    re.VERBOSE,
)
# Mail clients and some terminals put a blank line after every line.
_DOUBLE_SPACED = re.compile(r"(?:.++(?:\n\n)++){3,}+.*+\s*+")


def with_plain_fences(text: str) -> str:
    """Put each block between two lines of backticks, without the indentation that all its lines share.

    People also use tildes, `<pre>` or single backticks, or join the backticks to the first and last lines.
    """
    return _BLOCK.sub(_fenced, f"\n{text}\n")[1:-1]


def _fenced(block: re.Match[str]) -> str:
    text, code = block.string, block[block.lastgroup or 0]
    starts_line, ends_line = text[block.start() - 1] == "\n", text[block.end()] == "\n"
    in_a_sentence = "\n" not in block[0] and not (starts_line and ends_line)
    # Such a `<pre>` holds the reporter's sentences as well.
    holds_more = block.lastgroup == "pre" and ("```" in code or len(block[0]) >= len(text) - 3)
    if in_a_sentence or holds_more:
        return block[0]
    code = dedent(code).strip("\n")
    if _DOUBLE_SPACED.fullmatch(code):
        code = code.replace("\n\n", "\n")
    opening = "```" if block.lastgroup == "fenced" else "\n```"
    return f"{opening}{(block['language'] or '').strip()}\n{code}\n```" + ("" if ends_line else "\n")
