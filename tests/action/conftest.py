import pytest
from click.testing import CliRunner

from bot.cli.action import action
from bot.github import retries, workflow
from tests.action.workflow import WORKFLOW, latest_event, variables


@pytest.fixture
def repo(github):
    return github.add_repo("example/openshift-ansible")


@pytest.fixture
def run(github, repo, tmp_path, monkeypatch):
    """Run the command in this process, on the latest event or on the one given."""
    monkeypatch.setattr(retries, "RETRY_PAUSES", (0, 0))
    monkeypatch.setattr(workflow, "LANDING_SECONDS", 0)

    def run(name=None, payload=None, *, permissions=WORKFLOW["permissions"], **overrides):
        event = (name, payload or {}) if name else latest_event(github)
        token = github.tokens.workflow(repo, permissions)
        env = variables(repo, tmp_path, *event) | {"GITHUB_TOKEN": token, "TRIAGE_PACE_WRITES": "false"}
        github.requests.clear()
        result = CliRunner().invoke(action, env=env | overrides, catch_exceptions=False)
        result.summary = (tmp_path / "summary.md").read_text()
        assert token not in result.output + result.summary
        return result

    return run
