"""The workflow of docs/action.md, and what GitHub gives one of its runs."""

import json
import re

import yaml

from bot.resources import ROOT
from tests.fake_github.accounts import WORKFLOW_LOGIN

WORKFLOW_TEXT = re.search(r"```yaml\n(.*?)```", (ROOT / "docs" / "action.md").read_text(), re.DOTALL)[1]
# This loader keeps every value a string, as GitHub does for the key `on`.
WORKFLOW = yaml.load(WORKFLOW_TEXT, yaml.BaseLoader)
EXAMPLE = (ROOT / "docs" / "example-report.md").read_text()


def latest_event(github):
    """Return the name and payload of the latest event that a person caused. A workflow's has no installation."""
    delivery = next(d for d in reversed(github.webhooks.deliveries) if d.payload["sender"]["login"] != WORKFLOW_LOGIN)
    return delivery.event, {key: value for key, value in delivery.payload.items() if key != "installation"}


def variables(repo, folder, name, payload):
    """Return the variables that a runner sets, and write the files that they name."""
    (folder / "event.json").write_text(json.dumps(payload))
    (folder / "summary.md").write_text("")
    return {
        "GITHUB_EVENT_NAME": name,
        "GITHUB_EVENT_PATH": str(folder / "event.json"),
        "GITHUB_REPOSITORY": repo.name,
        "GITHUB_API_URL": repo.github.url,
        "GITHUB_STEP_SUMMARY": str(folder / "summary.md"),
    }


def workflows_comments(issue):
    return [comment for comment in issue.comments if comment.author == WORKFLOW_LOGIN]


def workflows_reactions(post):
    return [reaction.content for reaction in post.reactions if reaction.user == WORKFLOW_LOGIN]
