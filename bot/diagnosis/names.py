"""Put the names from a reporter's error into an entry's command, so that it can be run as it stands."""

import re

from bot.diagnosis.errors import UNDEFINED_VARIABLE
from bot.diagnosis.passages import ends
from bot.packs.schema import Fix
from bot.report.model import Failure

# A name goes into a shell command, so it holds nothing that a shell or a program's options would act on.
_NAME = r"(\w[\w.@+-]{0,99})"
_PATH = r"(/\w[\w./@+-]{0,199})"
_PROGRAM = r"(/?\w[\w./@+-]{0,199})"
_IMAGE = r"(\w[\w.:-]{0,99}/\w[\w./-]{0,199}:\w[\w.-]{0,99})"
_HOST = r"(\w[\w-]{0,62}\.[\w.-]{1,99}(?::\d{1,5})?)"
_PULL = r"\bpull(?: image)?(?:\W{1,4}--[\w-]+)*\W{1,4}"
_URL = r"(https?://\w[\w.:-]{0,99}/[\w./%+-]{0,299})"

_NAMED_BY = {
    "VARIABLE": [UNDEFINED_VARIABLE.pattern],
    "KEY": [rf"has no attribute u?'{_NAME}'"],
    "PROGRAM": [
        rf"sh: (?:(?:line )?\d+: )?{_PROGRAM}: (?:(?:command )?not found|No such file)",
        rf"\[Errno 2\] No such file or directory: b?'{_PROGRAM}'",
        rf"Failed to find required executable \"?{_PROGRAM}(?=\"| in )",
    ],
    "SERVICE": [rf"(?:Unable to \w+ service|find the requested service) {_NAME}:", rf"Job for {_NAME}\.service failed"],
    "PACKAGE": [rf"No [Pp]ackage matching '{_NAME}'", rf"No package {_NAME} available"],
    "ACCOUNT": [rf"failed to look up (?:user|group) {_NAME}$"],
    "HOST_NAME": [rf"Could not resolve host: {_NAME}(?:;|\s|$)", rf"lookup {_NAME}(?: on \S+)?: no such host"],
    "USER@HOST": [r"(?<!\S)(\w[\w.-]{0,63}@\w[\w.-]{0,99}): Permission denied \("],
    "IMAGE_FROM_THE_ERROR": [rf"{_PULL}{_IMAGE}(?![\w.@-])"],
    # An image of Docker Hub names `docker.io` or no host at all, and neither is where its registry answers.
    "REGISTRY_FROM_THE_ERROR": [
        rf"https?://{_HOST}/v[12]/",
        rf"(?:{_PULL}|resolve reference\W{{1,4}})(?!docker\.io/){_HOST}/",
    ],
    "URL_FROM_THE_ERROR": [rf'\burl"?: "?{_URL}(?="|$)', rf'"curl",[^\]]{{0,300}}?"{_URL}"'],
    "PATH_FROM_THE_ERROR": [
        rf"(?:No such file or directory|Permission denied): [bu]?'{_PATH}'",
        rf"(?<!\S){_PATH}: (?i:no such file or directory|permission denied)",
        rf"^(?:Source|Path|Destination(?: directory)?) {_PATH} (?:not found|does not exist|not writable)",
    ],
}
_PLACEHOLDER = re.compile(rf"(?<![\w$-])(?:{'|'.join(_NAMED_BY)})(?![\w=])")


def with_names(fix: Fix, failure: Failure | None) -> Fix:
    """Return the entry with the placeholders filled in its check and, if it is general, in its cause."""
    if failure is None:
        return fix
    message = ends(failure.message or "")
    check = fix.check and named(named(fix.check, message), ends(failure.output))
    return fix.model_copy(update={"cause": named(fix.cause, message) if fix.general else fix.cause, "check": check})


def unfilled(command: str) -> list[str]:
    """Return the placeholders that a command still holds, because the error gave no name for them."""
    return list(dict.fromkeys(_PLACEHOLDER.findall(command)))


def is_placeholder(word: str) -> bool:
    """Tell whether a word of a command holds a placeholder, and so may have been shown with a name in its place."""
    return bool(_PLACEHOLDER.search(word))


def named(text: str, error: str) -> str:
    """Fill the placeholders in a text. One stays if the error gives no name for it, or several."""

    def name(placeholder: re.Match[str]) -> str:
        names = {name for pattern in _NAMED_BY[placeholder[0]] for name in re.findall(pattern, error, re.MULTILINE)}
        return names.pop() if len(names) == 1 else placeholder[0]

    return _PLACEHOLDER.sub(name, text)
