"""Read the output of a fix's check, which the reporter pasted in reply, to confirm the cause or to rule it out."""

import re
from typing import NamedTuple

from bot.diagnosis.evidence import whole_phrase
from bot.diagnosis.names import is_placeholder
from bot.diagnosis.passages import Passage, ends
from bot.packs.schema import Fix, Sign
from bot.report.text import SHELL_PROMPT

_TYPED = re.compile(rf"^[ >`]*+{SHELL_PROMPT}.*", re.MULTILINE)
# A line in which the reporter asks or wonders about the cause is no output.
_WONDERING = re.compile(
    r"^.*\b(?:I (?:don't|do not|wonder|doubt)|[Nn]ot sure)\b.*|^[A-Z][a-z]* [^\n:=]*\?\s*$", re.MULTILINE
)
_BETWEEN_COMMANDS = re.compile(r"\n|; | \|\|? | && | +# ")


class CheckResult(NamedTuple):
    """What the output of a check settles."""

    confirms: bool  # if not, it rules the cause out
    quote: str


def read_check_output(fix: Fix, reply: str) -> CheckResult | None:
    """Return None if the reply settles nothing, which is also so when it has signs of both kinds."""
    output = Passage(_WONDERING.sub("", _TYPED.sub("", without_echo(fix, ends(reply)))).strip())
    confirming, ruling_out = _first_found(fix.output_confirms, output), _first_found(fix.output_rules_out, output)
    words = confirming or ruling_out
    if not words or (confirming and ruling_out):
        return None
    return CheckResult(bool(confirming), whole_phrase(words, [output.searchable]))


def without_echo(fix: Fix, text: str) -> str:
    """Remove the check's commands, and our own sentences about the cause, where a reply repeats them."""
    commands = [command.strip().removeprefix("sudo ") for command in _BETWEEN_COMMANDS.split(fix.check or "")]
    sentences = [sentence.strip()[1:].rstrip(".") for sentence in (fix.title, fix.cause, fix.expect or "")]
    for echo in sorted([(fix.check or "").strip(), *commands, *sentences], key=len, reverse=True):
        if " " in echo or (echo and echo == (fix.check or "").strip()):
            first, *rest = echo.split()
            words = (r"\S{1,400}" if is_placeholder(word) else re.escape(word) for word in rest)
            text = re.sub(r"[\s>]+".join([re.escape(first), *words]), " ", text)
    return text


def _first_found(signs: list[Sign], output: Passage) -> str | None:
    return next(filter(None, map(output.find, signs)), None)
