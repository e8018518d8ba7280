"""Tell which names of variables and keys hold secrets."""

import re
from fnmatch import translate
from functools import lru_cache

from bot.report.vocabulary import Vocabulary

_HINTS = "pass|pw|secret|token|key|cred|auth"
_REST_OF_NAME = r"[a-z0-9_\\-]{0,40}+"  # a backslash escapes an underscore or the closing quote
_SIGN = r"(?:[\"']|\*\*|`)?[ \t]{0,40}+[=:][ \t]{0,40}+"
_SECRET_NAME = re.compile(
    r"(?:(?P<password>(?<!no)(?<!ht)passw(?:or)?ds?|passphrase|(?<![a-z])(?:pass|pwd?)|bindpw|rootpw)"
    r"|(?P<secret>secrets?)|(?P<token>(?<!initial_cluster_)token)"
    r"|(?P<key>(?:access|account|admin|api|auth|certificate|client|encryption|license|private|secret|user)"
    r"_?key(?:_id|_data)?)"
    r"|(?P<doubtful>key|auth|credentials?))$"
)
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|-")


class Names:
    """This applies the general rules for secret names, with a pack's own additions and exceptions."""

    def __init__(self, secret: tuple[str, ...], harmless: tuple[str, ...]) -> None:
        self.secret = re.compile("|".join(map(translate, secret)) or "(?!)")
        self.harmless = re.compile("|".join(map(translate, harmless)) or "(?!)")
        listed = (max(re.findall(r"\w+", name.lower()), key=len, default="") for name in secret)
        hints = "|".join([_HINTS, *(word for word in listed if word and not re.search(_HINTS, word))])
        self.assignment = re.compile(f"(?:{hints}){_REST_OF_NAME}(?P<sign>{_SIGN})")

    def kind(self, name: str) -> str | None:
        """Return the kind of secret that a name holds, or None.

        The kind "doubtful" means that the value is a secret only if it looks random.
        """
        if self.harmless.match(name):
            return None
        found = _SECRET_NAME.search(_WORD_START.sub("_", name).lower())
        kind = found.lastgroup if found else None
        if self.secret.match(name):
            return kind if kind not in (None, "doubtful") else "key" if "key" in name.lower() else "password"
        # In Kubernetes' own output a bare `secret` is the name of one.
        return "doubtful" if kind and kind != "password" and name.lower() in ("secret", "secrets", "token") else kind


_compiled = lru_cache(maxsize=32)(Names)


def names_of(vocabulary: Vocabulary) -> Names:
    return _compiled(tuple(vocabulary.secret_variables), tuple(vocabulary.not_secret_variables))
