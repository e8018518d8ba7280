"""Taking out of an error what differs between clusters: hosts, addresses, chosen names, numbers, paths and times."""

import re
from collections.abc import Collection

from bot.report.model import MASK

PLACEHOLDER = re.compile(r"<(?:host|id|n|name|path|secret|time|url)>")

_URL = re.compile(r"\b[a-z][a-z0-9+]{1,15}://[^\s'\"<>]*[^\s'\"<>.,:;)\]]")
_PATH = re.compile(r"(?<![\w>/.-])(?:(?:~|\.{1,2})?/|(?=(?:[\w.-]+/){2,}[\w-]+\.[a-z]))(?:[\w.@+~*/-]|:(?=/))*[\w/]")
# The installer chooses these names, not the reporter, and `nerdctl` missing is not `crictl` missing.
_SYSTEM_FILE = re.compile(r"(?:/etc(?:/[^:]*)?|[^:]*/s?bin)/([^/]+)")
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_TIME = re.compile(
    rf"\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?(?:\d{{4}}[-/]\d\d[-/]\d\d[T ]|{_MONTH} +\d+ |\d+ {_MONTH} \d{{4}} )?"
    r"(?<!:)\d\d?:\d\d:\d\d(?!:\w)(?:[.,]\d+)?(?:Z| ?[+-]\d\d:?\d\d)?(?: [A-Z]{1,3}T\b| UTC)?"
)
_IPV6_OR_MAC = re.compile(
    r"(?<![\w:.])(?=\w*(?:(?::\w+)*::|(?::\w+){5}))(?:[0-9a-f]{0,4}:){2,}[0-9a-f]{0,4}(?:(?:\.\d+){3})?(?![\w:])",
    re.IGNORECASE,
)
_LOGIN = re.compile(r"(?<![\w.+-])[\w.+-]+@(?!sha\d)[\w.-]*\w")
_HOST_LIST = re.compile(r"(?<=\b(?:node|host)s: )[\w.-]+(?:, ?[\w.-]+)*(?=\.?$)", re.MULTILINE)
# People choose the names of these things. Without quotes, only what follows shows that a word is such a name.
_CHOSEN_NAME = re.compile(
    r"""(\b(?:pool|volume\ group|logical\ volume|vg|lv|user(?:name)?|namespace|project|bucket|realm|zone|interface
    |datastore|tenant|flavor|keypair)s?(?:\ name[ds]?)?:?\ )
    (?:(\\?["'`])[\w./@-]{1,80}\2
    |(?!(?:is|was|does|not|and|or|that|which|name|exists|found|failed|creation|specified|\w+ing)\b)\w(?:[\w.-]*\w)?
    (?=\ (?:does|doesn't|is|was|has|not|already)\b|[.,:;)]?$|:\ ))""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_NAME = re.compile(r"\w(?:[\w.+-]*\w)?")
_RUN = re.compile(rf"({PLACEHOLDER.pattern})(?:(?:[ ,:./_+-]{{0,2}}|['\"], ?['\"])\1)+")

# A dotted name is as often a file, a unit or a variable, so only its ending or a port shows that it is a host.
_DOMAIN = re.compile(
    r".+\.(?:com|net|org|edu|gov|mil|int|info|biz|cloud|dev|test|example|invalid|local|localdomain|novalocal|internal"
    r"|lan|lab|home|corp|intra|(?!py|sh|go|rb|so|gz|xz|md|db|js|rc|id|ip|ca|os)[a-z]{2})"
)
_PORT = re.compile(r":\d{2,5}\b(?![\]:]\d|\])")
_BEFORE_A_HOST = re.compile(r"(?:host(?:name)?:?|server|nodes?:|node|lookup|connect(?:ion)? to|for|on) ['\"]?$")
_IPV4 = re.compile(r"\d{1,3}(?:\.\d{1,3}){3}")
_TERM = re.compile(r"x509|ipv[46]|sha\d+|md5|(?:python|pip|etcd|ext|overlay|http|utf|base|nfs|lvm)\d+|k8s|s3|ec2|j2")
_NUMBER = re.compile(r"v?\d[\d.]*[a-z]{0,3}")
_VERSIONED = re.compile(r"(.*?)-v?\d+\.\d.*")
_POD_SUFFIX = re.compile(r"(.+?)(?:-[a-z]*\d[0-9a-z]*){0,2}-(?!https)[bcdfghj-np-tv-xz24-9]{5}")
_VARIABLE = re.compile(r"[a-z]+_\w*_[a-z]+")
_DIGIT = re.compile(r"\d")


def without_particulars(text: str, hosts: Collection[str]) -> str:
    """Replace each of the reporter's own details with a placeholder such as `<host>`, and a list of them with one."""
    known = {name for host in hosts for name in (host.lower(), host.lower().partition(".")[0])}
    domains = tuple({host[host.index(".") :].lower() for host in hosts if "." in host})

    def name(match: re.Match[str]) -> str:
        return "<host>" if _is_host(match, known, domains) else _without_numbers(match[0])

    text = _URL.sub("<url>", text).replace(MASK, "<secret>")
    text = _PATH.sub(_path, _TIME.sub("<time>", text))
    text = _CHOSEN_NAME.sub(r"\1<name>", _HOST_LIST.sub("<host>", text))
    text = _NAME.sub(name, _LOGIN.sub("<host>", _IPV6_OR_MAC.sub("<host>", text)))
    return "\n".join(_RUN.sub(r"\1", " ".join(line.split())) for line in text.splitlines())


def _path(match: re.Match[str]) -> str:
    file = _SYSTEM_FILE.fullmatch(match[0])
    return f"<path>/{file[1]}" if file else "<path>"


def _is_host(match: re.Match[str], known: Collection[str], domains: tuple[str, ...]) -> bool:
    name, text = match[0].lower(), match.string
    if name == "localhost" or (name[0].isalpha() and _PORT.match(text, match.end())):
        return True
    if name.isalpha():
        # A host may be called `master` or `etcd`, which the error also uses as words.
        return name in known and bool(_BEFORE_A_HOST.search(text, max(match.start() - 20, 0), match.start()))
    return name in known or name.endswith(domains) or bool(_IPV4.fullmatch(name) or _DOMAIN.fullmatch(name))


def _without_numbers(name: str) -> str:
    lower = name.lower()
    if _NUMBER.fullmatch(lower):
        return "<n>"
    if package := _VERSIONED.fullmatch(name):
        return f"{_without_numbers(package[1])}-<n>"
    if pod := _POD_SUFFIX.fullmatch(name):
        return f"{_without_numbers(pod[1])}-<id>"
    first, dot, _ = name.partition(".")
    if dot and not _DIGIT.search(first):  # a library or an API, with its version further on
        return ".".join(map(_without_numbers, name.split(".")))
    numbered = any(_DIGIT.search(part) and not _TERM.fullmatch(part) for part in re.split(r"[_.+-]", lower))
    return "<id>" if numbered and not _VARIABLE.fullmatch(name) else name
