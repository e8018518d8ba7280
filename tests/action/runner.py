"""A stand-in for GitHub's runner, which runs the workflow of docs/action.md and the steps of action.yml.

The scripts run for real. `actions/setup-python` yields the Python that made this environment, without the packages
installed here, and `actions/cache` keeps tar files in a folder.
"""

import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from bot.resources import ROOT
from tests.action.workflow import WORKFLOW, variables

ACTION = yaml.load((ROOT / "action.yml").read_text(), yaml.BaseLoader)
[JOB] = WORKFLOW["jobs"].values()


@dataclass
class Job:
    """What one run of the workflow did."""

    seconds: dict = field(default_factory=dict)  # that each step took, by its name
    log: str = ""
    summary: str = ""


def evaluate(expression, context):
    """Evaluate the few kinds of expression that the two files use."""
    expression = expression.removeprefix("${{").removesuffix("}}").strip()
    if "||" in expression:
        return next(filter(None, (evaluate(part, context) for part in expression.split("||"))), None)
    if "!=" in expression:
        left, right = expression.split("!=")
        return evaluate(left, context) != evaluate(right, context)
    if expression.startswith("!"):
        return not evaluate(expression[1:], context)
    if expression.startswith("'"):
        return expression.strip("'")
    for key in expression.split("."):
        context = (context or {}).get(key)
    return context


def expand(text, context):
    return re.sub(r"\$\{\{.*?\}\}", lambda found: str(evaluate(found[0], context) or ""), text)


def is_triggered(name, payload):
    """Say whether this event starts the workflow's job."""
    trigger = WORKFLOW["on"].get(name)
    if trigger is None or (isinstance(trigger, dict) and payload["action"] not in trigger["types"]):
        return False
    return evaluate(JOB["if"], {"github": {"event": payload}})


class Runner:
    """Runs jobs on one repository. Only the cache lasts from one job to the next."""

    def __init__(self, repo, cache):
        self._repo = repo
        self._cache = cache

    def run(self, name, payload, **inputs):
        """Run the job for an event, and fail if one of its steps does. `inputs` replace those of the workflow."""
        assert is_triggered(name, payload)
        [use] = JOB["steps"]
        inputs = {key: spec["default"] for key, spec in ACTION["inputs"].items()} | use["with"] | inputs
        assert inputs.keys() == ACTION["inputs"].keys()
        with tempfile.TemporaryDirectory(prefix="a runner ") as folder:
            return self._job(Path(folder), name, payload, inputs)

    def _job(self, folder, name, payload, inputs):
        _lay_out(folder)
        token = self._repo.github.tokens.workflow(self._repo, WORKFLOW["permissions"])
        context = {
            "github": {"event": payload, "token": token},
            "runner": {"temp": str(folder / "temp"), "os": platform.system(), "arch": platform.machine()},
            "inputs": inputs,
            "steps": {},
        }
        env = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "COVERAGE"))}
        env |= variables(self._repo, folder, name, payload)
        env |= {"GITHUB_ACTION_PATH": str(folder / "action"), "RUNNER_TEMP": str(folder / "temp")}
        job, to_save = Job(), []
        for step in ACTION["runs"]["steps"]:
            if "if" in step and not evaluate(step["if"], context):
                continue
            started = time.perf_counter()
            given = {key: expand(value, context) for key, value in step.get("with", step.get("env", {})).items()}
            if "run" in step:
                outputs = _script(step["run"], folder, env | given, job)
            elif step["uses"].startswith("actions/setup-python@"):
                outputs = {"python-path": sys._base_executable, "python-version": platform.python_version()}
            else:
                assert step["uses"].startswith("actions/cache@")
                outputs = self._restore(given, to_save)
            context["steps"][step.get("id")] = {"outputs": outputs}
            job.seconds[step["name"]] = time.perf_counter() - started
        for archive, path in to_save:
            subprocess.run(["tar", "-cf", archive, "-C", path, "."], check=True)
        job.summary = (folder / "summary.md").read_text()
        return job

    def _restore(self, given, to_save):
        archive, path = self._cache / f"{given['key']}.tar", Path(given["path"])
        if not archive.exists():
            to_save.append((archive, path))
            return {}
        path.mkdir()
        subprocess.run(["tar", "-xf", archive, "-C", path], check=True)
        return {"cache-hit": "true"}


def _lay_out(folder):
    """Make the job's folders. The Action's files are a fresh copy, and the workspace has a `bot` of its own."""
    for name in ("bot", "knowledge", "templates"):
        shutil.copytree(ROOT / name, folder / "action" / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "requirements.txt", folder / "action")
    (folder / "temp").mkdir()
    (folder / "workspace").mkdir()
    (folder / "workspace" / "bot.py").write_text("raise SystemExit('the workspace was imported')")


def _script(script, folder, env, job):
    outputs = folder / "outputs"
    outputs.write_text("")
    done = subprocess.run(
        ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script],
        cwd=folder / "workspace",
        env=env | {"GITHUB_OUTPUT": str(outputs)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
        check=False,
    )
    job.log += done.stdout
    assert done.returncode == 0, job.log
    return dict(line.split("=", 1) for line in outputs.read_text().splitlines())
