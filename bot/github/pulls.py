"""Opens a pull request that adds one file. Each step skips what an earlier attempt has already done."""

import base64
from contextlib import suppress
from urllib.parse import quote

from bot.github.errors import Invalid, NotFound, Refused
from bot.github.files import has_room_for_knowledge
from bot.github.tracker import Tracker
from bot.policy.actions import Propose, Proposed

WRITES = 3  # the branch, the file and the pull request


def open_pull_request(tracker: Tracker, proposal: Propose) -> Proposed:
    """Open the proposal's pull request, or find the one that exists.

    A refusal is returned as a result, because raising it would hold up every later command on the issue.
    """
    try:
        if found := _find(tracker, proposal.branch):
            return found
        if not has_room_for_knowledge(tracker.client, tracker.name):
            return Proposed("full")
        return _create(tracker, proposal)
    except (Refused, NotFound) as error:
        return Proposed("refused", str(error))


def _find(tracker: Tracker, branch: str) -> Proposed | None:
    owner = tracker.name.partition("/")[0]
    for pull in tracker.client.get(f"{tracker.path}/pulls", head=f"{owner}:{branch}", state="all"):
        return Proposed("open" if pull["state"] == "open" else "closed", pull["html_url"])
    return None


def _create(tracker: Tracker, proposal: Propose) -> Proposed:
    client, path, branch = tracker.client, tracker.path, proposal.branch
    base = client.get(path)["default_branch"]
    tip = client.get(f"{path}/git/ref/heads/{quote(base)}")["object"]["sha"]
    with suppress(Invalid):  # the branch is there already
        client.request("POST", f"{path}/git/refs", {"ref": f"refs/heads/{branch}", "sha": tip})
    file = {"message": proposal.title, "content": base64.b64encode(proposal.text.encode()).decode(), "branch": branch}
    with suppress(Invalid):  # so is the file, which GitHub does not replace unless it is given the old one's hash
        client.request("PUT", f"{path}/contents/{quote(proposal.path)}", file)
    pull = {"title": proposal.title, "body": proposal.body, "head": branch, "base": base}
    try:
        return Proposed("open", client.request("POST", f"{path}/pulls", pull).data["html_url"])
    except Invalid:
        if found := _find(tracker, branch):  # a request that timed out has landed since
            return found
        raise
