"""Find the passwords that are given to a command, such as `curl -u`, `mysql -p` or any `--password`."""

import re
from collections.abc import Iterator

from bot.report.secrets.masks import looks_real
from bot.report.secrets.value import QUOTED, Value

_BARE = r"""((?:[^\s"'`\\]|\\[^nr"\s]){1,2000}+)"""
_ARGUMENT = rf"(?:{QUOTED}|[\"']?{_BARE})"
# Between two arguments stands a space or, where Ansible prints the command as a list, `", "`.
_GAP = r"""(?: ++(?:\\\n *+)?|",\s{0,40}+(?:"(?=-))?)"""
_WORD = r"""[^\s|;&`]{1,200}+"""
_USER = r"""\\?["']?[^\s:"']{1,100}+"""
_FLAGS = r"(?: -[A-Za-z]{1,5}+(?: \d\d?\b)?)"
_ECHO = rf"echo (?:-[ne] )?{_ARGUMENT} ?\| ?(?:sudo )?"


def _command(name: str, ending: str = "") -> str:
    """Return a pattern for a command and the arguments that come before the one with the password."""
    argument = rf"""(?:(?!{name})[^\s|;&`"]|"(?!,)){{1,200}}+"""
    return f"{name}{ending}(?:{_GAP}{argument}){{0,20}}?{_GAP}"


# Each pattern opens with a literal, so that a search costs next to nothing where it is absent.
_COMMANDS = [
    re.compile(pattern)
    for pattern in [
        _command("curl") + rf"(?:-[a-zA-Z]{{0,4}}[uU]|--(?:proxy-)?user)(?:{_GAP}|=)?{_USER}:{_BARE}",
        _command("etcdctl") + rf"(?:-u|--user)(?:{_GAP}|=){_USER}:{_BARE}",
        rf"-creds[= ]{_USER}:([^\s\"'\\\]]{{1,200}}+)",
        _command("login", rf"(?=(?: ++{_WORD})? ++[-\\]|\",)") + rf"-p(?:{_GAP}|=|(?![a-z]++\b)){_ARGUMENT}",
        rf"sshpass -p ?{_ARGUMENT}",
        # With a space after its `-p`, MySQL takes the next word for a database.
        _command("mysql", "(?:dump|admin)?") + rf"-p(?!\d++:){_ARGUMENT}",
        _command("mariadb") + rf"-p(?!\d++:){_ARGUMENT}",
        _command("mongo", "(?:sh|dump|restore)?") + rf"-p{_GAP}(?!\d++:){_ARGUMENT}",
        _command("redis-cli") + rf"-a{_GAP}{_ARGUMENT}",
        _command("ldap", "(?:search|add|modify|delete|whoami|passwd)") + rf"-w{_GAP}?{_ARGUMENT}",
        _command("ipmitool") + rf"-P{_GAP}{_ARGUMENT}",
        _command("smbclient") + rf"-U ?[^\s%]{{1,100}}+%{_BARE}",
        # `-b` puts the password last, after a file and a user or, with `-n`, after a user alone.
        rf"htpasswd(?={_FLAGS}{{0,4}} -[A-Za-z]{{0,4}}b)(?:(?={_FLAGS}{{0,4}} -[A-Za-z]{{0,4}}n){_FLAGS}{{1,5}}+"
        rf"|{_FLAGS}{{1,5}}+ ++(?=\S{{0,100}}?(?:[/.$]|pass|user|auth|file)){_WORD}) ++{_WORD} ++{_ARGUMENT}",
        rf"openssl passwd(?: -salt \S{{1,40}}+| -\w{{1,10}}+){{1,4}}+ {_ARGUMENT}",
        rf"-pass(?:in|out|word)? pass:{_ARGUMENT}",
        rf"-(?:src|dest)?(?:store|key)pass {_ARGUMENT}",
        rf"rabbitmqctl (?:add_user|change_password) {_WORD} {_ARGUMENT}",
        rf"ac-user-(?:create|set-password) (?![-{{]){_WORD} {_ARGUMENT}",
        rf"echo (?:-[ne] )?{_USER}:{_BARE}\\?[\"']? ?\| ?(?:sudo )?chpasswd",
        rf"{_ECHO}(?:passwd --stdin|sudo -S|kinit|\w{{1,20}}+ login\b)",
        rf"--activationkey[= ]{_ARGUMENT}",
        # These are settings of keepalived, Redis and HAProxy.
        rf"auth_pass (?=\S++ *+(?:\r?\n|\Z)){_ARGUMENT}",
        rf"requirepass (?=\S++ *+(?:\r?\n|\Z)){_ARGUMENT}",
        rf"stats auth {_USER}:{_BARE}",
        rf"IDENTIFIED BY (?:{QUOTED})",
        rf"identified by (?='\S)(?:{QUOTED})(?=;)",
        rf"PASSWORD (?=')(?:{QUOTED})",
    ]
]
# etcd's cluster token is only a name.
_OPTION = re.compile(
    r"--(?!initial-cluster-token)((?:[a-z]{1,20}+-){0,3}?(?:password|passwd|passphrase|secret|token|(?:certificate|secret|access|api)-key))"
    rf"(=| |\",\s{{0,40}}(?=\")){_ARGUMENT}"
)
PATTERNS = [*_COMMANDS, _OPTION]


def passwords(text: str) -> Iterator[Value]:
    for pattern in _COMMANDS:
        for found in pattern.finditer(text):
            if value := _value(found):
                yield value
    for found in _OPTION.finditer(text):
        value = _value(found)
        # In "use the --token option", the next word is no value.
        if value and (found[2] == "=" or not value.text.rstrip(".,:)").isalpha()):
            yield value._replace(kind=found[1].rpartition("-")[2].replace("passwd", "password"), name=f"--{found[1]}")


def _value(found: re.Match[str]) -> Value | None:
    group = found.lastindex or 0
    if not looks_real(found[group]) or found[group].startswith("-"):
        return None
    line = found.string[max(0, found.start() - 500) : found.start()].rpartition("\n")[2]
    echoed = '"cmd": ' in line or '",' in found.string[found.start() : found.start(group)]
    return Value(*found.span(group), found[group], "password", echoed=echoed)
