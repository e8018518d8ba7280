"""Tell what kind of error stopped a task, from the task's own message."""

import re

from bot.packs.schema import ErrorKind
from bot.report.model import Failure

# After one of these the task never got to do its job, so the task's name says nothing about the cause.
# Each has a sample, with which `knowledge check` crosses the signs that name a task.
OVERRIDING: dict[ErrorKind, str] = {
    "unreachable": "Failed to connect to the host via ssh: Host key verification failed.",
    "sudo": "Missing sudo password",
    "bad-inventory": "Unable to parse /srv/hosts as an inventory source",
    "yaml-syntax": "Syntax Error while loading YAML.",
    "bad-playbook": "'colour' is not a valid attribute for a Task",
    "missing-role": "the role 'sample' was not found in /srv/roles",
    "missing-module": "couldn't resolve module/action 'sample.tools.thing'.",
    "bad-arguments": "Unsupported parameters for (thing) module: colour",
    "missing-python": "/bin/sh: /opt/sample/python: not found",
    "missing-library": "Failed to import the required Python library (sample)",
    "disk-full": "[Errno 28] No space left on device",
    "module-crash": "MODULE FAILURE\nTraceback (most recent call last):\nKeyError: 'sample'",
    "missing-attribute": "The task includes an option with an undefined variable. 'dict object' has no attribute 'z'",
    "undefined-variable": "The task includes an option with an undefined variable. 'sample' is undefined",
    "template-error": "template error while templating string: unexpected '}'",
    "command-not-found": "/bin/sh: sample: command not found",
    "no-such-file": "Source /srv/sample not found",
    "permission-denied": "[Errno 13] Permission denied: '/srv/sample'",
}

# These say only that something else did not work. The reason is in that thing's own log.
VAGUE: frozenset[ErrorKind] = frozenset({"service-failed", "connection-failed", "timeout", "hidden"})

UNDEFINED_VARIABLE = re.compile(r"'(\w{1,100})' is undefined")

# Ansible's own wording, which is sought in the opening of the message. The first kind that fits wins.
_FROM_ANSIBLE: dict[ErrorKind, str] = {
    "hidden": r"^the output has been hidden",
    "service-failed": r"^Unable to (?:re)?(?:start|load) service|^(?:non-zero return code )?Job for \S+ failed",
    "sudo": r"(?:Missing|Incorrect) (?:sudo|su|become) password|waiting for privilege escalation prompt"
    r"|sudo: (?:a password is required|a terminal is required|no tty|sorry, you must|(?:command )?not found)"
    r"|is not in the sudoers file|sudo: (?:effective uid is not 0|The \W*no new privileges)",
    "unreachable": r"^(?:Data could not be sent.{0,200})?Failed to connect to the host via|^SSH Error",
    "bad-inventory": r"Failed to parse \S+ with \w+ plugin|Unable to parse \S+ as an inventory source",
    "yaml-syntax": r"Syntax Error while loading YAML|unable to read either as JSON nor YAML|YAML parsing failed",
    "bad-playbook": r"is not a valid attribute for a|conflicting action statements|is not a legal parameter"
    r"|^the playbook: \S+ could not be found|must contain a list of tasks|^The requested handler '"
    r"|^failed at splitting arguments",
    "missing-role": r"the role '[^']+' was not found",
    "missing-module": r"couldn't resolve module/action|no action detected in task"
    r"|The (?:module \S+|requested action) was not found in configured module paths",
    "bad-arguments": r"^Unsupported parameters for|^missing required arguments|^parameters are mutually exclusive",
    "missing-python": r"/(?:platform-)?python[\d.]*: (?:(?:command )?not found|No such file)"
    r"|The module interpreter '[^']+' was not found",
    "missing-library": r"Failed to import the required Python library|requires python'?s?.\w+ be installed"
    r"|^(?:Failed to|Could not) import (?:python modules|docker)",
    "missing-attribute": r"(?:object|None)'? has no element|(?:object|None)' has no attribute"
    r"|object of type '\w+' has no attribute|^'dict' object has no attribute"
    r"|No (?:first|last) item, sequence was empty",
    "undefined-variable": r"' is undefined|option with an undefined variable(?!.*inline if-expression)"
    r"|AnsibleUndefinedVariable(?!.*inline if-expression)"
    r"|One or more undefined variables|appears to include a variable that is undefined"
    r"|^\S+ is undefined$|got AnsibleUndefined",
    "template-error": r"template error while templating|Unexpected templating type error|[Nn]o (?:filter|test) named"
    r"|^The conditional check|AnsibleFilterError|recursive loop detected|Syntax error in (?:template|expression)"
    r"|inline if-expression|unhandled exception occurred while templating|^the field '\w+' has an invalid value",
    "command-not-found": r"^Failed to find required executable",
    "no-such-file": r"^Could not find or access|^Source \S+ not found|^(?:[Pp]ath|Destination(?: directory)?) \S+ does"
    r" not exist|^file not found: |^file \(\S+\) is absent|^could not locate file in lookup"
    r"|^(?:the file_name|Source) '[^']+' does not exist|^Unable to retrieve file contents|AnsibleFileNotFound: ",
    "permission-denied": r"^Destination \S+ (?:is )?not writable",
    "package-not-found": r"^(?:Failed to install some of the specified packages )?"
    r"No [Pp]ackage (?:matching|\S+ available)",
    "assertion": r"^Assertion failed",
}
# The wording of any program. It is sought only in the last line of a short message, and never in a dump of a log.
_FROM_PROGRAM: dict[ErrorKind, str] = {
    "missing-library": r"No module named|ImportError: ",
    # The kernel gives the same error when it runs out of watches or semaphores.
    "disk-full": r"(?<!watch: )(?<!semget: )(?<!shmget: )no space left on device|disk quota exceeded",
    "name-not-resolved": r"could not resolve host|name or service not known|no such host|failure in name resolution",
    "certificate": r"x509: (?:certificate|cannot validate)|certificate.verify.failed",
    "connection-failed": r"connection refused|was refused|no route to host|network is unreachable|dial unix"
    r"|cannot connect to the docker daemon",
    "command-not-found": r": command not found|sh: (?:line )?\d+: \S+: (?:not found|No such file)"
    r"|sh: \S*bin/\S+: No such file|executable file not found"
    r"|\[Errno 2\] No such file or directory: b?'[a-z][\w-]*'",
    # A compiler's header, a shared library and a script's interpreter are not files that a task should have made.
    "no-such-file": r"(?<!execvp: )(?<!object file: )(?<!\.h: )(?<!\\r': )no such file or directory",
    "permission-denied": r"permission denied(?! for (?:database|schema|table|relation))|operation not permitted",
    "timeout": r"timed out|\btimeout (?:when|waiting|exceeded)|i/o timeout|deadline exceeded",
}
_OPENING = 600
_SHORT_LINES = 4
_SHORT_LENGTH = 1000
_NO_NEWS = re.compile(r"non-zero return code|Shared connection to|command terminated with|See stdout/stderr|\s*$")
_LOG_LINE = re.compile(
    r"(?:^|\s)(?:[A-Z][a-z]{2} +\d+ \d\d:\d\d:\d\d \S+ \S+:|[IWE]\d{4} \d\d:)|-- Logs begin|^\W*WARN"
)
# A service's log and Terraform's output are not the error of any task, even if the reporter says that one failed.
_OTHER_PROGRAM = re.compile(r"\blevel=\w+ msg=|\(local-exec\)|Error applying plan")
# A file or a program that a container lacks is not one that its host lacks.
_IN_A_CONTAINER = re.compile(r"\boci runtime (?:\w+ )?(?:error|failed)|starting container process", re.IGNORECASE)
_CRASH = re.compile(r"MODULE FAILURE|Unexpected failure during module execution|Module result deserialization failed")
# This is how Python 2's `subprocess` ends when the program does not exist.
_PROGRAM_NOT_STARTED = re.compile(r"raise child_exception\s++OSError: \[Errno 2\] ")
_COULD_NOT_START = re.compile(r"\[Errno 2\] No such file or directory")


def error_kind(failure: Failure | None) -> ErrorKind | None:
    """Return the kind of the failure's error: `other` if it is of no known kind, and None if it has no message."""
    if failure is None or not failure.message:
        return None
    lines = [line for line in failure.message.split("\n") if not _NO_NEWS.match(line)]
    own_words = _LOG_LINE.split(failure.message, maxsplit=1)[0]
    opening = " ".join(own_words.split())[:_OPENING]
    if not opening.startswith("One or more checks failed") and (kind := _first_kind(_FROM_ANSIBLE, opening)):
        return kind
    if "UNREACHABLE!" in failure.output.partition("=>")[0]:
        return "unreachable"
    if re.search(r'\bassertion"?:\s', failure.output):
        return "assertion"
    if _CRASH.search(opening):
        if _PROGRAM_NOT_STARTED.search(failure.message):
            return "command-not-found"
        kind = _first_kind(_FROM_PROGRAM, failure.message, re.IGNORECASE)
        return kind if kind in ("missing-library", "disk-full", "permission-denied") else "module-crash"
    if _COULD_NOT_START.match(opening) and re.search(r'\bcmd"?:\s', failure.output):
        return "command-not-found"
    from_elsewhere = not (failure.task or failure.hosts) and _OTHER_PROGRAM.search(failure.message)
    if not lines or _LOG_LINE.search(lines[-1]) or from_elsewhere:
        return "other"
    kind = _first_kind(_FROM_PROGRAM, lines[-1], re.IGNORECASE)
    if kind in ("no-such-file", "command-not-found", "permission-denied") and _IN_A_CONTAINER.search(lines[-1]):
        return "other"
    is_short = len(lines) <= _SHORT_LINES and len(failure.message) <= _SHORT_LENGTH
    return kind if kind and (is_short or kind not in OVERRIDING) else "other"


def could_be_any_programs(failure: Failure) -> bool:
    """Tell whether the error has no mark of Ansible's, and is in words that a pod or a service prints as well."""
    if failure.task or failure.hosts or not failure.message or failure.output != failure.message:
        return False
    message = failure.message[:_SHORT_LENGTH]
    return not _first_kind(_FROM_ANSIBLE, message) and bool(_first_kind(_FROM_PROGRAM, message, re.IGNORECASE))


def _first_kind(patterns: dict[ErrorKind, str], text: str, flags: int = 0) -> ErrorKind | None:
    return next((kind for kind, pattern in patterns.items() if re.search(pattern, text, flags)), None)
