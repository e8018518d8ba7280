"""Find the secrets in XML elements, and in pairs of `name` and `value` such as a container's environment."""

import re
from collections.abc import Iterator

from bot.report.secrets.masks import looks_random, looks_real
from bot.report.secrets.names import Names
from bot.report.secrets.value import Value

_NAME = r"(?i:(?=[\w.:-]{0,60}?(?:pass|pwd|secret|token|key|cred)))([\w.:-]{1,80}+)"
_ELEMENT = re.compile(
    rf"<{_NAME}(?: [^<>\n]{{0,200}}+)?>\s{{0,80}}+(?:<!\[CDATA\[)?([^\s<]{{1,2000}}?)(?:\]\]>)?\s{{0,80}}+</\1>"
)
_ATTRIBUTES = re.compile(rf'name="{_NAME}"(?: value="|>)([^"<\n]{{1,2000}}+)["<]')
_YAML_PAIR = re.compile(rf"""name: ["']?{_NAME}["']?\s{{1,80}}+value: ["']?([^\s"']{{1,2000}}+)""")
_JSON_PAIR = re.compile(rf'"name": ?"{_NAME}",\s{{0,80}}+"value": ?"((?:[^"\\\n]|\\.){{1,2000}}+)"')
PATTERNS = [_ELEMENT, _ATTRIBUTES, _YAML_PAIR, _JSON_PAIR]


def secrets(text: str, names: Names) -> Iterator[Value]:
    for pattern in PATTERNS:
        for found in pattern.finditer(text):
            name, value = found.groups()
            kind = names.kind(name)
            # A variable such as HTTPS_SECRET often holds the name of a Kubernetes secret.
            if kind and looks_real(value) and (kind not in ("doubtful", "secret") or looks_random(value)):
                kind = "secret" if kind == "doubtful" else kind
                # A pair in JSON is nearly always part of a pod that a task printed.
                yield Value(*found.span(2), value, kind, name, echoed=pattern is _JSON_PAIR)
