"""The maintainers that a repository names in its root OWNERS file."""

from collections.abc import Mapping
from typing import Any

import yaml

from bot.packs.files import load_yaml

_ROLES = ("approvers", "reviewers", "required_reviewers")


def read_owners(files: Mapping[str, str]) -> frozenset[str]:
    """Return the maintainers' logins in lower case, with aliases expanded.

    These files belong to Prow, so one that cannot be read grants nothing and is not reported as an error.
    """
    try:
        owners, aliases = (_mapping(load_yaml(files.get(path, ""))) for path in ("OWNERS", "OWNERS_ALIASES"))
    except yaml.YAMLError:  # without the aliases, an alias would pass for a login that anyone can register
        return frozenset()
    names = _named_in(owners) or _named_in(_mapping(_mapping(owners.get("filters")).get(".*")))
    members = {_login(alias): _logins(logins) for alias, logins in _mapping(aliases.get("aliases")).items()}
    return frozenset(login for name in names for login in members.get(name, [name]))


def _mapping(value: object) -> Mapping[Any, Any]:
    return value if isinstance(value, dict) else {}


def _named_in(section: Mapping[Any, Any]) -> list[str]:
    return [login for role in _ROLES for login in _logins(section.get(role))]


def _logins(value: object) -> list[str]:
    # A login may be all digits. An empty item, read as None, must not become the user `none`.
    return [_login(name) for name in value if type(name) in (str, int)] if isinstance(value, list) else []


def _login(name: object) -> str:
    return str(name).strip().removeprefix("@").lower()
