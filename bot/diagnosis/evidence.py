"""Quote the evidence for a cause as a whole phrase of the report, which makes sense by itself."""

import re
from collections.abc import Iterable

from bot.diagnosis.passages import Passages
from bot.diagnosis.quoting import MAX_LENGTH
from bot.packs.conditions.values import Clue
from bot.packs.patterns import Searchable

MAX_CLUES = 3

_SENTENCE_END = re.compile(
    r"""(?<!\ of)(?<!\ to)(?<!\ in)\n | \\+[nrt] | `+                    # the end of a line or of a code span
      | (?<=\w\w[.!?])\ + | (?<=["']\.)[ ] | (?<=\.\.\.)"[ ] | "\ \.[ ]  # the end of a sentence
      | (?<=\])\ (?=[A-Z][a-z]+\ ) | ;(?=[A-Za-z]) | \ ?@{5,}            # a sentence that follows with no full stop
      | ["']?[:,]\ u?"(?=[^"]{30}) | ":\ \[?" | ",\ +" | ",?(?=[\]}\n])  # the edge of a string in a result
      | \ =>[ ] | The\ error\ was:[ ]                                    # Ansible's own lead-ins
      | (?<=[}\]])[:.]\ (?='|[a-z]+\ object) | (?<=\W\}):[ ]             # the end of a template or of dumped data
      | \]:\ (?=[A-Z]\d{4}\ ) | \.go:\d+\][ ]                            # the prefix of a log's line
    """,
    re.VERBOSE,
)
_LINE_END_OR_FRAME = re.compile(r"(?:\\+r)?\\+n@*|@{5,}| @(?![\w/.])")  # SSH frames a warning with `@`.
_START_OF_VALUE = re.compile(r'": \[?"(?=[\w\[])')
_SAYS_NOTHING = ("Assertion failed", "non-zero return code", "MODULE FAILURE")
# A link, a command's prompt, Ansible's advice on retrying, a lone word and a result's number show the reader nothing.
_SHOWS_NOTHING = re.compile(r"https?://\S+|\[?[\w.-]+@[^$#]+[$#] .*|.*--limit @\S+\.retry|[a-z]+|\W*\w+\": \d.*")
_CLAUSE_END = re.compile(r"[:;,] ")
_BOLD_TYPE = re.compile(r'\A\*\*(?=\w)|"?\*\*\Z')
_OPENS_LAST_WORD = re.compile(r' "[^\s"]+\Z')
_WORD_END = re.compile(r" ")


def quoted(clues: Iterable[Clue], passages: Passages) -> tuple[Clue, ...]:
    """Widen what each sign or condition matched to its phrase, and drop what shows nothing or is said twice."""
    sources = [Searchable(passages.message), passages.error.searchable, passages.whole.searchable]
    whole = [_widened(clue, sources) for clue in clues]
    whole = [Clue("task", passages.task) if c.name in _SAYS_NOTHING and passages.task else c for c in whole]
    whole = [c for c in whole if not (c.subject == "text" and _SHOWS_NOTHING.fullmatch(c.name))]
    texts = {clue.name for clue in whole if clue.subject == "text"}
    kept = [c for c in whole if not (c.subject == "text" and any(c.name in text for text in texts - {c.name}))]
    return tuple({clue[:2]: clue for clue in kept}.values())[:MAX_CLUES]


def _widened(clue: Clue, sources: list[Searchable]) -> Clue:
    if clue.subject == "error":  # the evidence for a kind of error is the error itself
        lines = (line for line in sources[0].text.split("\n") if line.strip() not in ("", *_SAYS_NOTHING))
        return Clue(
            "text", " ".join(next(lines, sources[0].text).rpartition("The error was: ")[2].split(". ")[0].split())
        )
    return Clue("text", whole_phrase(clue.name, sources)) if clue.subject == "text" else clue


def whole_phrase(words: str, sources: Iterable[Searchable]) -> str:
    """Return the sentence or clause that holds these words, from the first source that has them."""
    words = _START_OF_VALUE.split(words)[-1]  # a pattern may have matched across several fields of a result
    parts = re.findall(r"[^\W_]+", words[:MAX_LENGTH])
    # As signs are matched, this passes over punctuation, articles and plurals.
    loosely = re.compile(r"s?[\W_]{1,12}(?:(?:an?|the) )?".join(map(re.escape, parts)), re.IGNORECASE)
    for source in sources if parts else ():
        for text in (source.rejoined, source.text):
            if found := loosely.search(text):
                phrase = _in_one_line(_around(text, *found.span())).rstrip(".,;:")
                return _without_stray_quote(_BOLD_TYPE.sub("", phrase))
    return _in_one_line(words)


def _in_one_line(text: str) -> str:
    return " ".join(_LINE_END_OR_FRAME.sub(" ", text).replace('\\"', '"').split())


def _without_stray_quote(phrase: str) -> str:
    """Mend a phrase that was cut out of a quoted string, or that ends inside one."""
    if phrase.count('"') % 2 == 0:
        return phrase
    if phrase.startswith('"'):
        return phrase[1:]
    if phrase.endswith('"'):
        return phrase[:-1]
    return f'{phrase}"' if _OPENS_LAST_WORD.search(phrase) else phrase


def _around(text: str, start: int, end: int) -> str:
    """Take the sentence. If it is too long, take whole clauses around the match, or failing that whole words."""
    left, right = max(0, start - 2 * MAX_LENGTH), min(len(text), end + 2 * MAX_LENGTH)
    earlier = [found.end() for found in _SENTENCE_END.finditer(text, left, right) if found.end() <= start]
    left = max(earlier, default=left)
    if found := _SENTENCE_END.search(text, end, right):
        right = found.start()
    for boundary in (_CLAUSE_END, _WORD_END):
        starts = [left, *(found.end() for found in boundary.finditer(text, left, start))]
        stops = [*(found.start() for found in boundary.finditer(text, end, right)), right]
        # Programs put the reason after what they were doing, so the text that follows is kept first.
        for stop in reversed(stops):
            if fitting := [first for first in starts if stop - first < MAX_LENGTH]:
                return text[fitting[0] : stop] + ("…" if boundary is _WORD_END and stop < right else "")
    return text[start:end]
