"""`doctor`, and how the service's commands refuse a bad configuration."""

import os
import socket
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import cli
from bot.service.config import Config, ConfigError
from tests.service.deployment import free_port


@pytest.fixture
def invoke(github, tmp_path):
    def invoke(*arguments, **env):
        return CliRunner().invoke(cli, arguments, env=github.env | {"TRIAGE_DATA_DIR": str(tmp_path)} | env)

    return invoke


@pytest.fixture
def healthy(github, repo, invoke):
    github.webhooks.url = "http://127.0.0.1:1/webhook"
    github.webhooks.muted = True
    assert invoke("migrate").exit_code == 0


def test_doctor_passes_a_healthy_installation_and_writes_nothing(github, healthy, invoke):
    result = invoke("doctor")
    assert result.exit_code == 0, result.output
    assert "example/installer: its settings are valid" in result.output
    assert github.writes == []


ILLS = {
    "permission": (
        lambda github, repo: github.app.permissions.update(issues="read"),
        "App lacks the permission issues",
    ),
    "event": (lambda github, repo: github.app.events.remove("push"), "App lacks the event push"),
    "not accepted": (lambda github, repo: repo.installation.permissions.pop("contents"), "installation lacks"),
    "suspended": (lambda github, repo: setattr(repo.installation, "suspended", True), "suspended"),
    "not installed": (lambda github, repo: repo.installation.uninstall(), "installations/new"),
    "no webhook": (lambda github, repo: setattr(github.webhooks, "url", None), "no webhook URL"),
    "settings": (lambda github, repo: repo.push({".github/triage.yml": "pack: auto\ndry_rum: true"}), "dry_rum"),
}


@pytest.mark.parametrize(("break_it", "said"), ILLS.values(), ids=ILLS)
def test_doctor_finds_what_is_wrong_at_github(github, repo, healthy, invoke, break_it, said):
    break_it(github, repo)
    result = invoke("doctor")
    assert result.exit_code == 1 and said in result.output


def test_doctor_warns_of_what_github_retires_without_failing(github, repo, healthy, invoke):
    repo.push({".github/ISSUE_TEMPLATE.md": "### Version"})
    github.faults.headers = {"Sunset": "Fri, 10 Mar 2028 00:00:00 GMT"}
    result = invoke("doctor")
    template, api = (line for line in result.output.splitlines() if line.startswith("warn"))
    assert result.exit_code == 0 and ".github/ISSUE_TEMPLATE.md" in template and "10 Mar 2028" in api


ENVIRONMENTS = {
    "no App": ({"GITHUB_APP_ID": "", "GITHUB_PRIVATE_KEY": ""}, "/setup"),
    "another App's id": ({"GITHUB_APP_ID": "1"}, "GITHUB_APP_ID"),
    "broken key": ({"GITHUB_PRIVATE_KEY": "-----BEGIN"}, ".pem file"),
    "no secret": ({"GITHUB_WEBHOOK_SECRET": ""}, "Set GITHUB_WEBHOOK_SECRET"),
    "unknown database": ({"DATABASE_URL": "mysql://127.0.0.1/triage"}, "PostgreSQL database or a SQLite file"),
}


@pytest.mark.parametrize(("env", "said"), ENVIRONMENTS.values(), ids=ENVIRONMENTS)
def test_doctor_finds_what_is_wrong_here(healthy, invoke, env, said):
    result = invoke("doctor", **env)
    assert result.exit_code == 1 and said in result.output


def test_doctor_says_to_migrate(invoke):
    assert "Run `triage-bot migrate`" in invoke("doctor").output


BAD_STARTS = {
    "half the credentials": ({"GITHUB_PRIVATE_KEY": ""}, "GITHUB_PRIVATE_KEY_PATH"),
    "no key file": ({"GITHUB_PRIVATE_KEY_PATH": "nowhere.pem"}, "nowhere.pem"),
    "not a boolean": ({"TRIAGE_PACE_WRITES": "perhaps"}, "TRIAGE_PACE_WRITES"),
    "not a schedule": ({"TRIAGE_SWEEP_SCHEDULE": "nightly"}, "TRIAGE_SWEEP_SCHEDULE"),
    "not a URL": ({"DATABASE_URL": "triage"}, "DATABASE_URL"),
    "not a port": ({"PORT": "http"}, "PORT"),
}


@pytest.mark.parametrize(("env", "said"), BAD_STARTS.values(), ids=BAD_STARTS)
def test_a_bad_configuration_stops_the_start_and_is_named(invoke, env, said):
    result = invoke("serve", **env)
    assert result.exit_code == 2 and said in result.stderr


def test_a_read_only_data_folder_is_named():
    user = os.geteuid()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o555)
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            with pytest.raises(ConfigError, match=f"TRIAGE_DATA_DIR: cannot write to {folder}"):
                Config.model_validate({"TRIAGE_DATA_DIR": folder}).create_data_dir()
        finally:
            os.seteuid(user)


def test_a_worker_that_cannot_write_its_id_names_the_file(deployment):
    lock = Path(deployment.env["TRIAGE_DATA_DIR"], "worker-0.lock")
    lock.mkdir(parents=True)
    result = deployment.run("worker")
    [line] = result.stderr.splitlines()
    assert result.returncode == 2 and str(lock) in line


def test_a_busy_port_is_named(invoke):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = invoke("serve", "--port", str(taken.getsockname()[1]))
    assert result.exit_code == 2 and "already in use" in result.stderr


def test_an_unreachable_database_is_one_line_without_its_password(invoke):
    result = invoke("migrate", DATABASE_URL=f"postgres://triage:hush-hush@127.0.0.1:{free_port()}/triage")
    assert result.exit_code == 1
    [line] = result.stderr.splitlines()
    assert "refused" in line and "hush-hush" not in line


@pytest.mark.parametrize("arguments", [(), ("nonesuch",), ("nonesuch", "--all")])
def test_retry_needs_parked_jobs(healthy, invoke, arguments):
    assert invoke("jobs", "retry", *arguments).exit_code == 2


def test_a_key_may_come_on_one_line_or_from_a_file(github, monkeypatch, tmp_path):
    config = Config.model_validate({"TRIAGE_DATA_DIR": tmp_path})
    (tmp_path / "app.pem").write_text(github.app.private_key)
    monkeypatch.setenv("GITHUB_PRIVATE_KEY_PATH", str(tmp_path / "app.pem"))
    from_file = config.credentials().private_key
    monkeypatch.setenv("GITHUB_PRIVATE_KEY", github.app.private_key.replace("\n", "\\n"))
    assert from_file == config.credentials().private_key == github.app.private_key


@pytest.mark.parametrize("granted", [False, True])
def test_doctor_tells_a_repository_that_wants_pull_requests_what_it_lacks(repo, healthy, invoke, granted):
    repo.push({".github/triage.yml": "learn: {pull_requests: true}"})
    repo.installation.permissions.update({"contents": "write", "pull_requests": "write"} if granted else {})
    result = invoke("doctor")
    lacks = "lacks the permission contents: write and the permission pull_requests: write" in result.output
    assert (result.exit_code, lacks) == ((0, False) if granted else (1, True)), result.output
