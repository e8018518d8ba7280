import pytest
import yaml
from click.testing import CliRunner

from bot.cli import cli
from bot.github import retries
from tests.drafting.tracker import NAME, TAGS, TEMPLATE


@pytest.fixture
def repo(github):
    repo = github.add_repo(NAME, files={".github/ISSUE_TEMPLATE/bug_report.md": TEMPLATE})
    repo.refs |= {tag: {} for tag in TAGS}
    return repo


@pytest.fixture
def out(tmp_path):
    return tmp_path / "triage"


@pytest.fixture
def run(github, tmp_path, monkeypatch):
    """Runs a command against the fake GitHub, by default with a maintainer's token."""
    monkeypatch.setattr(retries, "RETRY_PAUSES", (0, 0))

    def run(*arguments, stdin=None, token=None):
        env = {
            "GITHUB_API_URL": github.url,
            "GITHUB_TOKEN": github.tokens.personal() if token is None else token,
            "TRIAGE_DATA_DIR": str(tmp_path / "data"),
            "XDG_CACHE_HOME": str(tmp_path / "cache"),
        }
        return CliRunner().invoke(cli, list(map(str, arguments)), env=env, input=stdin, catch_exceptions=False)

    return run


@pytest.fixture
def draft(run, out):
    def draft(*options, name=NAME, out=out, **more):
        return run("knowledge", "draft", name, "--out", out, *options, **more)

    return draft


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()}


def entries_in(folder, name="drafted.yaml"):
    return yaml.safe_load((folder / name).read_text()) if (folder / name).exists() else []


def push(repo, folder):
    repo.push({f".github/triage/{name}": text for name, text in files_in(folder).items()})
