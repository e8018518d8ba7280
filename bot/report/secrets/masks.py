"""Tell a real secret from what people put in its place: masks, placeholders, lookups and paths."""

import re

_LONG = 100  # nobody types a placeholder this long

_QUALIFIER = (
    r"my|your|the|some|an?|our|aws|s3|secret|access|user|admin|bind|ldap|client|api|registry|root|real|super|strong"
    r"|valid|ssh|sudo|proxy|very|rhn|redhat|docker|github|vcenter"
)
_STAND_IN = re.compile(
    rf"""  [\W_]*+ | x+ | (.)\1+ | .*(?:\*\*\*|\.\.\.|…|•••|xxx).*                                    # masks
        | .*(?:redact|remov|hidden|masked|censor|obfusc|omitted|snip|sanitiz|scrub|no_log|not.?logging|not.?shown).*
        | <.*> | \[.*\] | \(.*\) | \{{\w*\}} | %\w+% | %\(?\w*\)?s | @\w+@ | __\w+__                    # placeholders
        | .*(?:change.?(?:me|it|this)|replace.?me|example|placeholder|dummy|dont.use|goes.?here).*
        | (?:(?:{_QUALIFIER})[ _-]?)* (?:pass(?:word|wd|phrase)?|pwd?|secret|token|key|id|hash|value|credentials?)
          (?:[ _-]?(?:id|here|hash|value))?
        | foo | bar | foobar | xyz | abc | todo | tbd
        | play | playbook | task | error | become | (?:ok|changed|skipping|fatal|failed):  # what follows a prompt
        | [\w.-]+@[\w.:-]+'s                                                        # SSH's next prompt
        | true | false | yes | no | on | off | none | null | nil | n/a | omit | always | on_create | required | optional
        | .*(?:\{{\{{|\{{%|lookup\().* | \$(?:[{{(].*|(?-i:[A-Z_][A-Z_0-9]*|[a-z_]+)(?:/.*)?) | --.*   # lookups
        | (?-i:(?:self|module|args|opts|options|item)\.[a-z_.]+(?:[\[(),].*)? | [a-z_.]+\[['"].*)       # source code
    """,
    re.VERBOSE | re.IGNORECASE,
)
_PATH = re.compile(r"(?:~|\.{0,2})/[\w./-]*|[\w./-]+\.(?:pem|key|crt|pub|json|ya?ml|txt|conf|keytab)")
# Certificates, requests for them and public keys are public, and a vault is encrypted.
_PUBLIC = ("-----BEGIN", "LS0tLS1CRUdJTi", "ssh-rsa", "ssh-ed25519", "!vault", "$ANSIBLE_VAULT", "{{", "http", "file:")
_PADDING = re.compile(r" {4,}")  # a terminal leaves it where it wrapped the line
_DEFACED = re.compile(r"x{6}|\.\.\.|example|redacted", re.IGNORECASE)
_ALTERNATION = re.compile(r"[a-z][A-Z0-9]|[0-9][A-Za-z]|[A-Z][0-9]")
_GENERATED_NAME = re.compile(r"(?:[a-z]++[-/.])++\w{1,10}|.*[a-z]\.[a-z]{2,}[/.].*")


def looks_real(text: str) -> bool:
    """Tell whether a value could be a real secret, and not a mask, placeholder, lookup or path."""
    text = _PADDING.sub("", text)
    if len(text) <= 2 or text.startswith(_PUBLIC):
        return False
    if len(text) >= _LONG or _PATH.fullmatch(text):  # base64 may start with a slash too
        return looks_random(text) and not (text.startswith(("/", "~")) and "." in text)
    return not _STAND_IN.fullmatch(text)


def looks_random(text: str) -> bool:
    """Tell whether a value looks generated: its letters and digits keep alternating, or its case does."""
    start = text[:_LONG]
    if len(start) < 12 or " " in start or _GENERATED_NAME.fullmatch(start):
        return False
    return len(_ALTERNATION.findall(start)) >= max(4, len(start) // 6)


def is_defaced(text: str) -> bool:
    """Tell whether a hash or token of the right shape was partly overwritten by the reporter."""
    return bool(_DEFACED.search(text, 0, _LONG))
