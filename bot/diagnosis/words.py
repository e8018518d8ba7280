"""Find a phrase in a text, however it was typed, escaped or wrapped."""

import re
import string
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise

# The first backslash stands alone, because a fixed first character is sought faster.
_ESCAPES = re.compile(r"\\\\*+(?:[nrt]|u00[0-9a-f]{2})")
_WORD = re.compile(r"[^\W_]+")
_SPACES = str.maketrans(string.punctuation, " " * len(string.punctuation))
_ARTICLES = frozenset({"a", "an", "the"})
# "does" is stemmed like a plural.
_CONTRACTIONS = {"cannot": "can not", "cant": "can not", "doesnt": "doe not"} | {
    f"{verb}nt": f"{verb} not" for verb in ("are", "could", "did", "do", "has", "is", "was")
}
# In a shorter phrase or word, one changed letter is too likely to be another message.
_TYPO_MIN_WORDS = 4
_TYPO_MIN_LETTERS = 4


@lru_cache(maxsize=16384)
def _stem(word: str) -> str:
    if word in _ARTICLES:
        return ""
    return _CONTRACTIONS.get(word) or (word[:-1] if len(word) > 3 and word[-1] == "s" else word)


def _plain(text: str) -> str:
    """Reduce a text to its words in lower case, without punctuation, articles or plurals."""
    text = _ESCAPES.sub(" ", text.lower()).replace("n't", "nt").replace("n\\'t", "nt")
    # For ASCII, several times quicker than the regular expression.
    words = text.translate(_SPACES).split() if text.isascii() else _WORD.findall(text)
    return " ".join(filter(None, map(_stem, words)))


@lru_cache(maxsize=16384)
def _phrase(text: str) -> tuple[str, frozenset[str], int]:
    """Return the phrase's plain form, the set of its words, and their number."""
    plain = _plain(text)
    return f" {plain} ", frozenset(plain.split()), plain.count(" ") + 1


@lru_cache(maxsize=16384)
def key_pairs(phrase: str) -> list[tuple[str, ...]]:
    """Return the pairs of neighbouring words by which a phrase is indexed.

    A text that has the phrase holds at least one of them, because a typo spoils only one half of the phrase.
    """
    words = _phrase(phrase)[0].split()
    middle = len(words) // 2
    parts = [words[:middle], words[middle:]] if len(words) >= _TYPO_MIN_WORDS else [words]
    return [max(pairwise(part), key=lambda pair: len("".join(pair)), default=tuple(part)) for part in parts]


class Words:
    """The words of a text, prepared so that many phrases can be sought in it."""

    def __init__(self, text: str) -> None:
        self._text = f" {_plain(text)} "
        self._words = self._text.split()
        self._vocabulary = frozenset(self._words)

    def pairs(self) -> Iterator[tuple[str, ...]]:
        """Return each pair of neighbouring words, and each word alone, to be looked up among `key_pairs`."""
        return chain(pairwise(self._words), zip(self._vocabulary))

    def has(self, phrase: str) -> bool:
        """Tell whether the text has the phrase. A phrase of four words or more may have one typo."""
        plain, words, count = _phrase(phrase)
        absent = words - self._vocabulary
        if not absent:
            return plain in self._text
        return len(absent) == 1 and count >= _TYPO_MIN_WORDS and self._has_with_typo(plain, *absent)

    def _has_with_typo(self, plain: str, word: str) -> bool:
        if len(word) < _TYPO_MIN_LETTERS or not word.isalpha():
            return False
        head, _, tail = plain.partition(f" {word} ")
        if head not in self._text or tail not in self._text:
            return False
        from rapidfuzz import process  # slow to import, and seldom needed
        from rapidfuzz.distance import OSA

        near = process.extract(word, self._vocabulary, scorer=OSA.distance, score_cutoff=1, limit=None)
        return any(f"{head} {typed} {tail}" in self._text for typed, *_ in near if typed.isalpha())
