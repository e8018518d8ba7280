"""The endpoints of a repository: itself, its files, labels, milestones and people."""

import re
from functools import partial

from tests.fake_github import render
from tests.fake_github.http import ApiError, Response, invalid, page
from tests.fake_github.routing import Router

route = Router()
REPO = "/repos/{owner}/{repo}"
ROLES = {"read": "pull", "triage": "triage", "write": "push", "maintain": "maintain", "admin": "admin"}
CUSTOM_ROLES = {"support": "triage", "auditor": "read"}  # each with the role that it is based on


@route("GET", REPO, "metadata")
def get_repository(repo, request):
    return render.repository(repo)


@route("GET", REPO + "/contents/{path}", "contents")
def get_content(repo, request, path):
    if not repo.files:
        raise ApiError(404, "This repository is empty.")
    if path in repo.files:
        return render.content(repo, path, whole=True)
    folder = f"{path.rstrip('/')}/".lstrip("/")
    names = {name.removeprefix(folder).partition("/")[0] for name in repo.files if name.startswith(folder)}
    if not names:
        raise ApiError(404, "Not Found")
    return [render.content(repo, folder + name, whole=False) for name in sorted(names)[:1000]]


@route("GET", REPO + "/labels", "issues")
def list_labels(repo, request):
    return page(repo.github, request, list(repo.labels.values()), partial(render.label, repo))


@route("POST", REPO + "/labels", "issues")
def create_label(repo, request):
    name, color, description = (request.json.get(key) for key in ("name", "color", "description"))
    if not name or len(name) > 50:
        raise invalid("Label", "name")
    if name.casefold() in repo.labels:
        raise invalid("Label", "name", "already_exists")
    if color and not re.fullmatch("[0-9a-fA-F]{6}", color):
        raise invalid("Label", "color")
    if len(description or "") > 100:
        raise invalid("Label", "description")
    return Response(201, render.label(repo, repo.add_label(name, color or "ededed", description, request.caller.login)))


@route("GET", REPO + "/milestones", "issues")
def list_milestones(repo, request):
    return page(repo.github, request, repo.milestones, partial(render.milestone, repo))


@route("GET", REPO + "/collaborators", "collaborators")
def list_collaborators(repo, request):
    def collaborator(login):
        rank = list(ROLES).index(_base(repo.roles[login]))
        permissions = {name: index <= rank for index, name in enumerate(ROLES.values())}
        return render.user(repo.github, login) | {"role_name": repo.roles[login], "permissions": permissions}

    return page(repo.github, request, list(repo.roles), collaborator)


@route("GET", REPO + "/collaborators/{username}/permission", "collaborators")
def get_permission(repo, request, username):
    """`permission` knows neither triage nor maintain, and everyone may read a public repository."""
    if username == "ghost" or username.endswith("[bot]"):
        raise ApiError(404, f"{username} is not a user")
    roles = {login.casefold(): role for login, role in repo.roles.items()}
    role = roles.get(username.casefold(), "none" if repo.private else "read")
    permission = {"triage": "read", "maintain": "write"}.get(_base(role), _base(role))
    user = render.user(repo.github, username) | {"role_name": role}
    return {"permission": permission, "role_name": role, "user": user}


@route("GET", REPO + "/assignees/{assignee}", "issues")
def check_assignee(repo, request, assignee):
    if assignee.casefold() not in map(str.casefold, repo.roles):
        raise ApiError(404, "Not Found")
    return Response(204)


def _base(role):
    return CUSTOM_ROLES.get(role, role)
