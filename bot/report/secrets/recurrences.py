"""Find where a known secret appears again, however a log, a URL, a shell or YAML has escaped it."""

import re
from base64 import b64encode
from collections.abc import Iterator
from urllib.parse import unquote

_LONGEST_ESCAPED = 200  # a longer value is a key or a token, whose characters need no escapes
_ESCAPE = re.compile(r"""\\(?:u([0-9a-fA-F]{4})|(\W))|'"'"'|'\\''|''""")
_BACKSLASH = r"(?:\\|%(?:25)?5[Cc])"
_PLAIN_RUN = re.compile(r"[A-Za-z0-9]+")
_JOINED_BEFORE = re.compile(r"(?<=[\w./-])(?<!\\[nt])(?<!%\w\w)")
_JOINED_AFTER = re.compile(r"[\w/-]|\.\w")


def recurrences(text: str, secret: str) -> Iterator[tuple[int, int]]:
    """Yield the span of each place where the secret stands. The secret may itself have been found in escaped form."""
    once = _unescaped(secret)
    for spelling in {secret, once, _unescaped(once), unquote(secret)}:
        if len(spelling) >= 4:
            yield from _places(text, spelling)
    if 8 <= len(once) <= _LONGEST_ESCAPED:  # as a Kubernetes secret holds it
        yield from exact_recurrences(text, b64encode(once.encode(errors="replace")).decode())


def exact_recurrences(text: str, secret: str) -> Iterator[tuple[int, int]]:
    """Yield the span of each place where the secret stands in this very spelling."""
    end = 0
    while (start := text.find(secret, end)) >= 0:
        end = start + len(secret)
        yield start, end


def _unescaped(secret: str) -> str:
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else found[2] or "'", secret)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # JSON writes an emoji as two halves


def _places(text: str, secret: str) -> Iterator[tuple[int, int]]:
    # No escaping changes letters and digits, and a wrapped line splits only one half of a run of them.
    run = max(_PLAIN_RUN.findall(secret), key=len, default="")
    if text.count(run[: len(run) // 2]) < 2 and text.count(run[len(run) // 2 :]) < 2:
        return
    # A short word or number is the secret only where it stands alone, not inside a path or a host name.
    anywhere = len(secret) >= 12 or (len(secret) >= 6 and not secret.isalpha() and not secret.isdigit())
    for found in re.finditer(_pattern(secret, wrapped=anywhere), text):
        if anywhere or not (_JOINED_BEFORE.match(text, found.start()) or _JOINED_AFTER.match(text, found.end())):
            yield found.span()


def _pattern(secret: str, *, wrapped: bool) -> str:
    """Return a pattern for every spelling of the secret. It never backtracks, so a search stays linear."""
    # At either end, a quote or backslash could as well belong to the string around the secret, so it is left there.
    inner = secret.strip("'\"\\")
    if not 4 <= len(inner) <= _LONGEST_ESCAPED:
        return re.escape(secret)
    pieces = map(_spellings, re.findall(r"""['"\\]+|.""", inner, re.DOTALL))
    return ("" if _PLAIN_RUN.match(inner) else r"(?<!\\)") + ("\n?+" if wrapped else "").join(pieces)


def _spellings(piece: str) -> str:
    """Return a pattern for one character, or for a run of quotes and backslashes, escaped any number of times."""
    if _PLAIN_RUN.match(piece):
        return piece
    if piece[0] in "'\"\\":  # quoting turns such a run into a longer one
        return rf"""(?:\\u002[27]|['"]|{_BACKSLASH}|%(?:25)?2[27]){{1,200}}+"""
    code, utf8 = ord(piece), piece.encode(errors="replace")
    utf16 = piece.encode("utf-16-be", errors="replace").hex(" ", 2).split()
    slashes = f"{_BACKSLASH}{{0,16}}+"
    spellings = [
        slashes.join(f"u{unit}" for unit in utf16),
        slashes.join(f"x{byte:02x}" for byte in utf8),
        f"x{code:02x}|u{code:08x}",
        "".join(f"%(?:25){{0,2}}{byte:02x}" for byte in utf8),
        r"[ +]|%2b" if piece == " " else re.escape(piece),
    ]
    return f"{slashes}(?>(?i:{'|'.join(spellings)}))"
