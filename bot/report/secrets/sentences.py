"""Find a password that a sentence gives away, as in "my password is ...", in the languages that reporters use most."""

import re
from collections.abc import Iterator
from functools import cache
from heapq import merge

from bot.report.secrets.masks import looks_random, looks_real
from bot.report.secrets.value import Value

_WORDS = (
    *("password", "PASSWORD", "passphrase", "passwd", "token", "credentials"),
    *("passwort", "kennwort", "wachtwoord", "contraseña", "senha", "mot de passe", "hasło", "пароль", "паролем"),
    *("密码", "密碼", "口令", "パスワード", "비밀번호", "암호"),
)
_IS = r"(?:is|IS|was|are|to|as|ist|lautet|es|est|é|è|это)"
_LINK = (
    rf"(?:(?: (?:for|of|de|do|für|для|I)(?: [\w@.'-]{{1,40}}+){{1,3}}?)? {_IS}(?: set to| now| just)?(?::| ) *+"
    r"| for(?: user)? [\w@.'-]{1,40}+: | ?=> ?| ++\| ++|\** ?(?:[:=是为為は는은]|设置为|改为|[-—] )[:* ]{0,4}+| )"
)
_VALUE = r"""[`"'«(]?(?P<value>[^\s`"'«»\\<\u3000-\u9fff\uac00-\ud7af\uff00-\uffef]{4,200}+)"""
_LOGIN = re.compile(
    rf"og(?:ged|ging)? ?in (?:with|as|using) [`\"']?(?:admin|root|developer|user)\w{{0,9}} ?[/:] ?{_VALUE}"
)
_USER = re.compile(r"[A-Za-z][\w.-]*+[/:]")
# These have digits, but they are encodings, versions, sizes, names of things and addresses.
_NO_PASSWORD = re.compile(
    r"(?i:base|sha|md|aes|rsa|utf|apr|pbkdf|argon|x|oauth|ipv|tls|v)-?\d+(?:[-.].*)?|#\d+|\d+-?[a-z]{1,10}"
    r"|[a-z0-9]+(?:[_-][a-z0-9]+)+|[\d:.-]*[:.-][\d:.-]*"
    r"|(?:node|master|worker|host|server|user|vm|etcd)\d{1,2}|[\w@-]+(?:\.[\w-]+)+|.*[/=\[{(].*"
)


def mentions(text: str) -> Iterator[re.Match[str]]:
    """Yield, in order, each place where a word for a password is followed by something that could be one."""
    patterns = [_pattern_for(word) for word in _WORDS if word[1:] in text]
    return merge(*(pattern.finditer(text) for pattern in [*patterns, _LOGIN]), key=re.Match.start)


def passwords(text: str) -> Iterator[Value]:
    for found in mentions(text):
        start, value = found.start("value"), found["value"].rstrip(".,;:?)*")
        if user := found[0].startswith("redentials") and _USER.match(value):
            start, value = start + user.end(), value[user.end() :]
        kind = "token" if found[0].startswith("oken") else "password"
        # With a longer name before it, this is a variable, and the rules for names decide.
        in_a_name = "_" in text[max(0, found.start() - 2) : found.start()] or text.endswith("htp", 0, found.start())
        if in_a_name or text.startswith("'s password:", found.end()):  # SSH asks once for each host, on one line
            continue
        if _looks_like_password(value) and (kind == "password" or looks_random(value)):
            yield Value(start, start + len(value), value, kind)


@cache
def _pattern_for(word: str) -> re.Pattern[str]:
    """Build the pattern for one word when a text first has it, since most languages are never met."""
    # The first letter may be a capital. It is checked last, because a pattern that opens with a literal is much faster.
    return re.compile(f"{word[1:]}(?<=(?i:{word})){_LINK}{_VALUE}")


def _looks_like_password(word: str) -> bool:
    """Tell a password from the next word of a sentence, which has no digit or symbol in it."""
    marked = any(character.isdigit() for character in word) or bool(re.search(r"\w[@#$%^&!]+\w", word))
    return len(word) >= 6 and marked and looks_real(word) and not _NO_PASSWORD.fullmatch(word)
