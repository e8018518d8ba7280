"""Read what a paste tells about the run around its failure: the command, the recap, and what had passed.

Each function returns only the facts that the paste gives. The others are unknown to conditions.
"""

import re
from typing import Any

from bot.packs.conditions.values import UNKNOWN, UNSET, Partial, Scope
from bot.report.model import Failure

_COMMAND = re.compile(r"ansible-playbook[ \t]+((?:\\\n|[^\n`|;&]){1,1000})")
_ARGUMENT = re.compile(r"""(?:[^\s'"]|'[^']*'|"[^"]*")+""")
_PLAYBOOK = re.compile(r"([\w.-]+\.ya?ml)[.,:)]*$|^\w+\.\w+\.(\w+)$")
_LISTS = {"-l": "limit", "--limit": "limit", "-t": "tags", "--tags": "tags", "--skip-tags": "skip_tags"}
_TAKES_A_VALUE = {*_LISTS, "-i", "--inventory", "--inventory-file", "-e", "--extra-vars", "--vault-password-file"}
_BECOME = re.compile(r"--become|--sudo|-[vKk]*b[vKk]*")
_RECAP_LINE = re.compile(
    r"(?<!\S)(\S{1,200}+) *+: ok=(\d{1,9}) +changed=(\d{1,9}) +unreachable=(\d{1,9}) +failed=(\d{1,9})"
)
_STEP = re.compile(
    r"(?:TASK:?|RUNNING HANDLER) \[(?P<task>[^\n]{1,500}?)\](?= \*|\s*$)|(ok|changed): \[([^\]\n]{1,200})\]", re.M
)
_GATHERING = re.compile(r"^(?:setup|gather\w* .*facts)$", re.IGNORECASE)
_ITEM = re.compile(r"\(item=(.{1,500}?)\) +=>")


def run_facts(text: str, failure: Failure | None) -> dict[str, Any]:
    """Return the facts that conditions know as `run`."""
    facts = _command_facts(text)
    failed = list(failure.hosts) if failure else []
    if recap := _recap(text, failure):
        return facts | {
            "recap": Scope(recap, UNKNOWN),
            "failed_hosts": [host for host, counts in recap.items() if counts["failed"] or counts["unreachable"]],
            "unreachable_hosts": [host for host, counts in recap.items() if counts["unreachable"]],
            "ok_hosts": [
                host for host, n in recap.items() if not (n["failed"] or n["unreachable"] or host == "localhost")
            ],
        }
    return facts | {"failed_hosts": Partial(failed)}


def passed_everywhere(text: str) -> bool:
    """Tell whether the text has a recap, and no host failed in any."""
    return {(unreachable, failed) for *_, unreachable, failed in _RECAP_LINE.findall(text)} == {("0", "0")}


def failure_facts(text: str, failure: Failure) -> dict[str, Any]:
    """Return the facts that conditions know as `failure`, as far as they are read from the log."""
    rc = re.search(r"""\brc["']?(?:: |=)(-?\d{1,4})\b""", failure.output)
    items = list(dict.fromkeys(_ITEM.findall(failure.output)))
    facts = {
        "assertion": _field("assertion", failure.output),
        "command": _field("cmd", failure.output),
        "item": items[0] if items else None,
        "items": items or None,
        "rc": int(rc[1]) if rc else None,
        **_progress(text, failure),
    }
    return {name: value for name, value in facts.items() if value is not None}


def _field(name: str, output: str) -> str | None:
    """Read one field of a result that was printed as JSON or as YAML. A list's items are joined by spaces."""
    if found := re.search(rf'"{name}": (?:"((?:[^"\\]|\\.){{1,2000}})"|\[([^\]]{{1,2000}})\])', output):
        return " ".join((found[1] or re.sub(r'",?', " ", found[2])).replace('\\"', '"').split())
    found = re.search(rf"^( +){name}:(?: [|>]-?)?(.*(?:\n\1[ -].*){{0,40}})", output, re.MULTILINE)
    return " ".join(re.sub(r"\n +- ", " ", found[2]).split()) if found else None


def _command_facts(text: str) -> dict[str, Any]:
    """Of several commands, only what they all agree on is known."""
    commands = [facts for line in _COMMAND.findall(text)[:20] if (facts := _read_command(line))]
    if not commands:
        return {}
    return {name: value for name, value in commands[0].items() if all(other[name] == value for other in commands)}


def _read_command(line: str) -> dict[str, Any] | None:
    facts: dict[str, Any] = {"playbook": None, "become": False, **dict.fromkeys(_LISTS.values(), UNSET)}
    arguments = iter(_ARGUMENT.findall(line.replace("\\\n", " ")))
    for argument in arguments:
        option, _, value = argument.partition("=")
        if argument[:2] in _LISTS and option not in _LISTS:  # as in -lnode1
            option, value = argument[:2], argument[2:]
        if option in _TAKES_A_VALUE:
            value = value or next(arguments, "")
            if name := _LISTS.get(option):
                earlier = [] if facts[name] is UNSET else facts[name]
                facts[name] = earlier + re.findall(r"[^\s,:'\"]+", value)
        elif _BECOME.fullmatch(argument):
            facts["become"] = True
        elif not argument.startswith("-") and (found := _PLAYBOOK.search(argument[-200:].strip("'\""))):
            facts["playbook"] = facts["playbook"] or found[1] or f"{found[2]}.yml"
    # A sentence that names the program and a playbook need not give the whole command.
    if " -" not in f" {line}":
        facts |= dict.fromkeys(["become", *_LISTS.values()], UNKNOWN)
    return facts if facts["playbook"] else None


def _recap(text: str, failure: Failure | None) -> dict[str, dict[str, int]]:
    """Read the first recap in which the failing hosts failed. Any other one belongs to another run."""
    hosts = failure.hosts if failure else ()
    for part in text.split("PLAY RECAP") if ": ok=" in text else ():
        recap = {
            host: dict(zip(("ok", "changed", "unreachable", "failed"), map(int, counts), strict=True))
            for host, *counts in _RECAP_LINE.findall(part)
        }
        failed = {host for host, counts in recap.items() if counts["failed"] or counts["unreachable"]}
        if recap and (not hosts or failed.intersection(hosts)):
            return recap
    return {}


def _progress(text: str, failure: Failure) -> dict[str, Any]:
    """Find what had passed on the failing hosts, and which other hosts passed the failing task."""
    start = text.find(failure.output.partition("\n")[0][:200]) if failure.hosts and failure.output else -1
    before, after = (text[:start].rpartition("PLAY RECAP")[2], text[start:]) if start >= 0 else ("", "")
    after = re.split(r"TASK:? \[|PLAY |RUNNING HANDLER|```", after, maxsplit=1)[0]
    task, connected = "", False
    tasks: dict[str, None] = {}
    others: dict[str, None] = {}
    for banner, result, host in _STEP.findall(before + after):
        if banner:
            task, others = banner.partition(" : ")[2] or banner, {}
        elif host.partition(" -> ")[0] not in failure.hosts:
            others[host.partition(" -> ")[0]] = None
        elif task != failure.task:
            tasks[task] = None
            # Many tasks, such as `assert` and `set_fact`, pass without logging in to the host.
            connected |= " -> " not in host and (result == "changed" or bool(_GATHERING.match(task)))
    counts = [counts for host, counts in _recap(text, failure).items() if host in failure.hosts]
    connected |= any(one["changed"] for one in counts)
    nothing_passed = bool(counts) and not any(one["ok"] for one in counts)
    return {
        "passed_tasks": [] if nothing_passed else Partial(filter(None, tasks)),
        "passed_hosts": Partial(others),
        "logged_in": True if connected else False if nothing_passed else None,
    }
