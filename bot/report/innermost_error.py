"""Reducing a failure's message to the error itself, without what Ansible and other tools wrap around it.

The wrapping changes from one release to the next, and the progress output from one run to the next.
"""

import re

from bot.report.output.results import unescape

# Ansible says these of any failure, and words them differently in each release.
_WRAPPING = re.compile(
    r"""The\ error\ appears\ to\ (?:have\ been|be)\ in\ [\s\S]*
    | (?:The\ command\ exited\ with\ a\ )?non-zero\ return\ code\.?
    | command\ terminated\ with\ exit\ code\ \d+
    | The\ task\ includes\ an\ option\ with\ an\ undefined\ variable\.*
    | The\ field\ '\w+'\ has\ an\ invalid\ value,\ which\ [a-z ]+\ undefined(?:\ variable)?\.
    | One\ or\ more\ undefined\ variables: | \b(?:AnsibleUndefinedVariable|AnsibleError): | ERROR!
    | The\ conditional\ check\ '.{1,500}?'\ failed\.(?=\s+\S) | error\ while\ evaluating\ conditional\ \(.{1,500}?\):
    | Failed\ to\ template\ \{\{.{1,500}?\}\}: | An\ unhandled\ exception\ occurred\ .{1,1000}?original\ message:
    | The\ module\ failed\ to\ execute\ correctly,.*
    | exception\ type:\ <class\ '[\w.]+'> | ^exception:
    | The\ error\ was: | (?:Task|Module|Action)\ failed: | MODULE\ FAILURE:? | Assertion\ failed
    | Unexpected\ failure\ during\ module\ execution[.:] | Task\ failed\ as\ maximum\ retries\ was\ encountered
    | See\ stdout/stderr\ for\ the\ [a-z ]+ | Failed\ without\ returning\ a\ message\.?
    | All\ items\ completed | One\ or\ more\ (?:items|checks)\ failed | last_checked_host:\ [^;\n]{0,300};
    | the\ output\ has\ been\ hidden\ due\ to\ .* | (?:Shared\ c|C)onnection\ to\ \S+\ closed\.
    | Traceback\ \(most\ recent\ call\ last\): | ^\ *File\ ".*",\ line\ \d+.*(?:\n\ {4}.*)*
    | To\ see\ the\ (?:stack\ trace\ of\ this\ error|full\ traceback).*
    | Unable\ to\ (?:re)?start\ service\ \S+\ (?=Job\ for)
    | \ because\ the\ control\ process\ exited\ with\ error\ code
    | (?:\S+\ providing|Package)\ \S+\ (?:is\ )?already\ installed.*
    | See\ \W{0,2}systemctl\ +status\ [\s\S]{0,200}?for\ details\.?
    | (?:\S{1,80}\n)?\[…\](?:\n\S+)? | \[\.\.\.(?:snip\.\.\.)?\] | \b[bu](?=['"][\w/])""",
    re.VERBOSE | re.MULTILINE,
)
# Which warnings and debugging lines a tool prints depends on the host, and they are not what stopped it.
_WARNING = re.compile(
    r"^[ \t]*(?:[IW]\d{4} \d\d:|\[?(?:DEPRECATION )?(?:WARNING|[Ww]arning)\b|OpenSSH_\d|debug\d: ).*", re.MULTILINE
)
# A module that runs a command may print that command's whole result inside its own message.
_NESTED = re.compile(
    r"""\b(?:std)?err(?:=|["']: ?)[bu]?(["'])(?!\1)(.+?)(?:\1(?=, ?u?["']?\w+["']?[:=]|\s*[})]|\s*$)|\Z)""", re.DOTALL
)
# An undefined name is the error, whichever condition or template came upon it.
_UNDEFINED = re.compile(r"'[\w. ]{1,80}' (?:is undefined|has no attribute u?'[^'\n]{1,80}')")
_COMPLAINT = re.compile(
    r"\b(?:no|not|cannot|unable|fail\w*|fatal|invalid|missing|denied|refused|unknown|unsupported|must|requires"
    r"|time[d ]*out|exceeded|unhealthy|already|conflicts?)\b|n't\b|error\b|exception\b|^E: ",
    re.IGNORECASE,
)
_SHORT = 4  # lines; a longer message is a program's output, of which most is progress


def innermost_error(message: str) -> str:
    """Return the part of a message that says what went wrong."""
    nested = "\n".join(unescape(match[2]) for match in _NESTED.finditer(message))
    message = _unwrapped(nested) or _unwrapped(message)
    if undefined := _UNDEFINED.findall(message):
        return str(undefined[-1])
    lines = [line for line in message.splitlines() if line.strip()]
    return "\n".join((_complaints(lines) if len(lines) > _SHORT else []) or lines)


def _unwrapped(message: str) -> str:
    return _WARNING.sub("", _WRAPPING.sub("", message)).strip()


def _complaints(lines: list[str]) -> list[str]:
    """Return the lines that complain, and each line that one of them introduces with a colon."""
    return [
        line
        for before, line in zip(["", *lines], lines, strict=False)
        if _COMPLAINT.search(line) or (before.rstrip().endswith(":") and _COMPLAINT.search(before))
    ]
