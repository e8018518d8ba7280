"""Put the names from a reporter's error into an entry's command, so that it can be run as it stands."""

import re

from bot.diagnosis.errors import UNDEFINED_VARIABLE
from bot.packs.schema import Fix

# A name goes into a shell command, so it holds nothing that a shell or a program's options would act on.
_NAME = r"(\w[\w.@+-]{0,99})"
_PATH = r"(/\w[\w./@+-]{0,199})"
_PROGRAM = r"(/?\w[\w./@+-]{0,199})"
_IMAGE = r"(\w[\w.:-]{0,99}/\w[\w./-]{0,199}:\w[\w.-]{0,99})"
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
    "PACKAGE": [rf"No package matching '{_NAME}'", rf"No package {_NAME} available"],
    "ACCOUNT": [rf"failed to look up (?:user|group) {_NAME}$"],
    "HOST_NAME": [rf"Could not resolve host: {_NAME}(?:;|\s|$)", rf"lookup {_NAME}(?: on \S+)?: no such host"],
    "IMAGE_FROM_THE_ERROR": [rf"\bpull(?: image)?(?:\W{{1,4}}--[\w-]+)*\W{{1,4}}{_IMAGE}(?![\w.@-])"],
    "URL_FROM_THE_ERROR": [rf'\burl"?: "?{_URL}(?="|$)'],
    "PATH_FROM_THE_ERROR": [
        rf"(?:No such file or directory|Permission denied): b?'{_PATH}'",
        rf"(?<!\S){_PATH}: (?i:no such file or directory|permission denied)",
        rf"^(?:Source|Path|Destination(?: directory)?) {_PATH} (?:not found|does not exist|not writable)",
    ],
}
_PLACEHOLDER = re.compile(rf"(?<![\w$-])(?:{'|'.join(_NAMED_BY)})(?![\w=])")


def with_names(fix: Fix, message: str) -> Fix:
    """Return the entry with the placeholders in its cause and its check filled."""
    return fix.model_copy(update={"cause": named(fix.cause, message), "check": fix.check and named(fix.check, message)})


def named(text: str, error: str) -> str:
    """Fill the placeholders in a text. One stays if the error gives no name for it, or several."""

    def name(placeholder: re.Match[str]) -> str:
        names = {name for pattern in _NAMED_BY[placeholder[0]] for name in re.findall(pattern, error, re.MULTILINE)}
        return names.pop() if len(names) == 1 else placeholder[0]

    return _PLACEHOLDER.sub(name, text)
