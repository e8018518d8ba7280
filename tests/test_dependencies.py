"""What `bot` imports is declared in pyproject.toml, so that no other package's upgrade can take it away."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest

from bot.resources import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
# SQLAlchemy imports this driver because the database's URL names it.
LOADED_BY_NAME = {"psycopg"}


def names(requirements):
    return {re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower() for requirement in requirements}


def imported_modules():
    for path in (ROOT / "bot").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def test_the_declared_dependencies_are_exactly_those_that_are_imported():
    packages = {module.partition(".")[0] for module in imported_modules()} - sys.stdlib_module_names - {"bot"}
    providers = packages_distributions()
    imported = names(name for package in packages for name in providers.get(package, [package]))
    assert names(PROJECT["dependencies"]) == imported | LOADED_BY_NAME


@pytest.mark.parametrize(
    ("file", "extra"), [("requirements.txt", []), ("requirements-dev.txt", PROJECT["optional-dependencies"]["dev"])]
)
def test_every_declared_dependency_is_pinned(file, extra):
    pinned = names((ROOT / file).read_text().splitlines())
    assert names(PROJECT["dependencies"] + extra) <= pinned, "run: make lock"
