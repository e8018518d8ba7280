"""The Dockerfile's steps, run in a temporary folder in place of an image, with the settings of compose.yaml."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from string import Template

import pytest
import requests
import sqlalchemy as sa
import yaml

from bot.resources import ROOT
from bot.service.config import Config
from tests.service.deployment import free_port, wait_until

DOCKERFILE = re.sub(r"\\\n\s*", "", (ROOT / "Dockerfile").read_text())
SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
[USER] = re.findall(r"^USER (\d+)$", DOCKERFILE, re.MULTILINE)


def instructions(text):
    return re.findall(r"^([A-Z]+) (.*)", text, re.MULTILINE)


def python_and_user():
    """Return a Python for the image, and the user to run as: the image's own, where we may become that user."""
    for python in (sys._base_executable, "/usr/bin/python3") if os.getuid() == 0 else ():
        probe = f"{python} -c 'import ensurepip, tomllib'"
        if subprocess.run(probe, shell=True, user=int(USER), cwd="/", capture_output=True, check=False).returncode == 0:
            return python, int(USER)
    return sys._base_executable, os.getuid()


class Image:
    """What the Dockerfile's instructions leave behind, with its folders moved under `root`."""

    def __init__(self, root):
        python, self.user = python_and_user()
        (root / "bin").mkdir()
        (root / "bin" / "python3").symlink_to(python)
        self.env = {"PATH": f"{root / 'bin'}:{os.defpath}"}
        self.last = {}  # the argument of each kind of instruction
        text = re.sub(r"(?<=[ =])/(src|opt|data)\b", rf"{root}/\1", DOCKERFILE)
        for name, argument in instructions(text.replace(USER, str(self.user)).replace("0.0.0.0", "127.0.0.1")):
            self.last[name] = argument
            self._follow(name, argument)

    def _follow(self, name, argument):
        match name:
            case "WORKDIR":
                Path(argument).mkdir(exist_ok=True)
            case "COPY":
                self._copy(*argument.split())
            case "RUN":
                subprocess.run(argument, shell=True, cwd=self.last["WORKDIR"], env=os.environ | self.env, check=True)
            case "ENV":
                self.env |= dict(pair.split("=", 1) for pair in shlex.split(Template(argument).substitute(self.env)))
            case _:
                assert name in ("FROM", "USER", "VOLUME", "EXPOSE", "HEALTHCHECK", "CMD")

    def _copy(self, source, destination):
        """Copy only what .dockerignore lets through."""
        kept = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
        assert source in (".", *kept)
        for name in kept if source == "." else [source]:
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(
                ROOT / name, Path(self.last["WORKDIR"], destination, name)
            )

    def start(self, instruction, env):
        command = json.loads(self.last[instruction][self.last[instruction].index("[") :])
        return subprocess.Popen(command, cwd=self.last["WORKDIR"], env=self.env | env, user=self.user)


@pytest.fixture
def image():
    with tempfile.TemporaryDirectory() as root:
        Path(root).chmod(0o755)
        yield Image(Path(root))


def compose_environment(postgres_url):
    """Return the environment that compose.yaml gives the bot, with the tests' server for its database."""
    server, given = sa.make_url(postgres_url), SERVICES["bot"]["environment"]
    place = {"username": server.username, "host": server.host, "port": server.port, "database": server.database}
    url = sa.make_url(given["DATABASE_URL"]).set(**place)
    return {"DATABASE_URL": str(url), "PGPASSWORD": server.password or "unused"}


def test_the_image_answers_an_issue_and_reports_its_health(github, postgres_url, image):
    port = free_port()
    env = github.env | compose_environment(postgres_url) | {"PORT": str(port)}
    assert image.start("HEALTHCHECK", env).wait() == 1
    with image.start("CMD", env) as server:
        try:
            wait_until(lambda: image.start("HEALTHCHECK", env).wait() == 0, poll=1)
            assert requests.get(f"http://127.0.0.1:{port}/static/style.css", timeout=60).ok
            github.webhooks.url = f"http://127.0.0.1:{port}/webhook"
            repo = github.add_repo("example/openshift-ansible")
            issue = repo.open_issue(body=(ROOT / "docs" / "example-report.md").read_text())
            assert "Likely cause" in wait_until(lambda: issue.bot_comments)[0].body
        finally:
            server.terminate()
    assert server.returncode == 0
    assert {path.stat().st_uid for path in Path(image.last["VOLUME"]).iterdir()} == {image.user}


def test_the_image_does_not_run_as_root():
    assert int(USER) != 0


def test_compose_fits_the_image_and_its_database():
    image, bot, database = dict(instructions(DOCKERFILE)), SERVICES["bot"], SERVICES["database"]["environment"]
    assert bot["volumes"] == [f"data:{image['VOLUME']}"]
    assert bot["ports"][0].endswith(f":{image['EXPOSE']}")
    url = sa.make_url(bot["environment"]["DATABASE_URL"])
    assert (url.host, url.username, url.database) == ("database", database["POSTGRES_USER"], database["POSTGRES_DB"])
    assert bot["environment"]["PGPASSWORD"] == database["POSTGRES_PASSWORD"]
    known = {field.alias for field in Config.model_fields.values()}
    assert {name for name in bot["environment"] if name.startswith("TRIAGE_")} <= known
