"""Put the HTML tags of a report's code blocks back for the replay page.

The bot reads a report without its HTML tags, but GitHub shows those in a code block as text, and so does the page.
"""

import re
from collections import defaultdict
from itertools import islice, zip_longest

from bot.replay.replayer import ReplayedIssue
from bot.report.secrets.find import mask_secrets
from bot.report.text import respell, with_plain_line_ends, without_markup

_CODE_BLOCK = re.compile(r"(`{3,}+|~{3,}+).*?(?:\1|\Z)", re.DOTALL)
_MAX_BLOCKS = 200


def with_tags_in_code_blocks(replayed: ReplayedIssue) -> str:
    """Return the report's masked text, with the tags that its code blocks had.

    A block is put back only where it is the masked text apart from its tags, so no recognised secret can return.
    """
    issue, text, vocabulary = replayed.issue, replayed.diagnosis.report.text, replayed.diagnosis.pack.vocabulary
    written = with_plain_line_ends(respell(f"{issue.title}\n\n{issue.body}"))
    if not _blocks_that_lost_tags(written):
        return text  # Most reports end here, which saves masking them again.
    masked = mask_secrets(written, vocabulary)
    cleaned = without_markup(masked)
    if mask_secrets(cleaned, vocabulary) != cleaned:
        return text  # Markup disguises a secret, which an HTML comment in a block might repeat.
    for as_read, blocks in _blocks_that_lost_tags(masked).items():
        around = text.split(as_read)
        if len(around) == len(blocks) + 1:
            text = "".join(before + block for before, block in zip_longest(around, blocks, fillvalue=""))
    return text


def _blocks_that_lost_tags(text: str) -> dict[str, list[str]]:
    """Map the text that the bot read of a code block to each block that reads so, with its tags."""
    blocks = defaultdict(list)
    for match in islice(_CODE_BLOCK.finditer(text), _MAX_BLOCKS):
        block = match[0].rstrip()
        if "<" not in block:
            continue
        # While NUL stands for `<`, only the other markup, such as colour codes, is removed.
        with_tags = without_markup(block.replace("<", "\0")).replace("\0", "<")
        if (as_read := without_markup(block)) != with_tags:
            blocks[as_read].append(with_tags)
    return blocks
