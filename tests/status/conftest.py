import json

import pytest
from click.testing import CliRunner

from bot.cli import cli
from tests.policy.conftest import Project
from tests.policy.reports import KNOWLEDGE


@pytest.fixture
def project(github, repo):
    """Its clock starts 80 days back, because the command goes by the real time."""
    github.clock.freeze(github.clock())
    github.clock.advance(days=-80)
    repo.push(KNOWLEDGE | {".github/triage.yml": "pack: ansible"})
    return Project(github, repo)


@pytest.fixture
def run(github, tmp_path):
    def run(*arguments, env=None):
        env = {"GITHUB_API_URL": github.url, "TRIAGE_DATA_DIR": str(tmp_path), **(github.env if env is None else env)}
        return CliRunner().invoke(cli, arguments, env=env, catch_exceptions=False)

    return run


@pytest.fixture
def status(github, run):
    def status(*options, env=None):
        github.requests.clear()
        result = run("status", "example/installer", "--json", *options, env=env)
        assert (result.exit_code, github.writes) == (0, [])
        return json.loads(result.stdout)

    return status
