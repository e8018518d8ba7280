"""Holds the fake GitHub to the descriptions that GitHub publishes.

They are `generated/api.github.com.json` in the npm packages @octokit/openapi and @octokit/openapi-webhooks.
"""

import json
import os
from pathlib import Path

import pytest
import requests
from jsonschema import Draft202012Validator

from bot.github.auth import AppToken
from tests.fake_github import api_files, api_graphql, api_releases
from tests.fake_github.hub import ROUTES

REPO = "/repos/example/installer"
ISSUE = f"{REPO}/issues/1"
# These are not in the description, or the fake gives only the few fields that the bot reads.
DOWNLOADS = {"/codeload/{repository_id}/{ref}", *(route.operation for route in api_files.route.all)}
GRAPHQL = {route.operation for route in api_graphql.route.all}
WEB_PAGES = {"/settings/apps/new", "/organizations/{org}/settings/apps/new", "/apps/{slug}/installations/new"}


def description(variable):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} does not name a copy of GitHub's OpenAPI description")
    return json.loads(Path(os.environ[variable]).read_bytes(), object_hook=_allow_null)


def _allow_null(schema):
    """OpenAPI 3.0's `nullable`, in JSON Schema's terms."""
    return {"anyOf": [schema, {"type": "null"}]} if schema.get("nullable") is True else schema


def violations(document, carrier, value):
    """`carrier` is a response or a request body."""
    if "$ref" in carrier:
        carrier = document["components"]["responses"][carrier["$ref"].rpartition("/")[2]]
    if "content" not in carrier:
        return []
    schema = carrier["content"]["application/json"]["schema"] | {"components": document["components"]}
    return [f"{error.json_path}: {error.message[-200:]}" for error in Draft202012Validator(schema).iter_errors(value)]


def live_through_everything(github, repo):
    repo.push({"docs/a.md": "text"})
    api_releases.publish(repo, "v1")
    issue = repo.open_issue("Title", "Body", labels=["kind/bug"])
    issue.comment("First").edit("Changed")
    issue.comment("Second").delete()
    issue.edit("New body", "New title")
    issue.add_label("area/dns")
    issue.remove_label("area/dns")
    issue.assign("maintainer")
    issue.unassign("maintainer")
    issue.set_milestone("v1")
    issue.set_milestone(None)
    issue.close()
    issue.reopen()
    repo.open_issue(pull_request=True).comment("On a pull request")
    repo.open_issue().delete()
    repo.open_issue().lock()
    other = github.add_repo("other/installer")
    repo.open_issue().transfer(other)
    other.installation.uninstall()
    return issue


def installation_calls(comment):
    reads = ["", "/contents/docs", "/contents/docs/a.md", "/contents/absent", "/labels", "/milestones", "/issues"]
    reads += ["/collaborators", "/collaborators/triager/permission", "/assignees/triager", "/issues/comments"]
    reads += ["/issues/3", "/issues/5", "/issues/99", "/tarball/v1", "/git/matching-refs/tags/v", "/releases/latest"]
    return [
        ("POST", f"{REPO}/labels", {"name": "new", "color": "ffffff"}),
        ("POST", f"{REPO}/labels", {"name": "new"}),
        ("POST", f"{REPO}/issues", {"title": "Notice", "body": "Text"}),
        ("POST", f"{ISSUE}/comments", {"body": "Text"}),
        ("POST", f"{ISSUE}/labels", {"labels": ["new"]}),
        ("DELETE", f"{ISSUE}/labels/new", None),
        ("POST", f"{ISSUE}/assignees", {"assignees": ["maintainer", "triager"]}),
        ("DELETE", f"{ISSUE}/assignees", {"assignees": ["triager"]}),
        ("PATCH", ISSUE, {"state": "closed", "state_reason": "not_planned", "milestone": 1}),
        ("POST", f"{ISSUE}/reactions", {"content": "eyes"}),
        ("POST", f"{comment}/reactions", {"content": "+1"}),
        ("GET", f"{comment}/reactions", None),
        ("PATCH", comment, {"body": "Text"}),
        ("GET", "/installation/repositories", None),
        *pull_request_calls(),
        *[("GET", REPO + path, None) for path in reads],
        *[("GET", ISSUE + path, None) for path in ("", "/comments", "/events", "/reactions", "/assignees/triager")],
        ("DELETE", comment, None),
    ]


def pull_request_calls():
    """Each write twice, for the answer to a repeat."""
    writes = [
        ("POST", f"{REPO}/git/refs", {"ref": "refs/heads/topic/new", "sha": f"{1:040x}"}),
        ("PUT", f"{REPO}/contents/docs/b.md", {"message": "Add", "content": "dGV4dA==", "branch": "topic/new"}),
        ("POST", f"{REPO}/pulls", {"title": "Add", "head": "topic/new", "base": "main"}),
    ]
    reads = ("/git/ref/heads/main", "/git/ref/heads/absent", "/pulls?head=example:topic/new")
    return [*writes, *writes, *[("GET", REPO + path, None) for path in reads]]


def app_calls(github, repo):
    delivery = github.webhooks.deliveries[0]
    delivery.status = 503
    github.manifests["code"] = {}
    reads = ("/app", "/app/installations", "/app/hook/config", "/app/hook/deliveries", f"{REPO}/installation")
    return [
        *[("GET", path, None) for path in reads],
        ("POST", f"/app/installations/{repo.installation.id}/access_tokens", None),
        ("POST", f"/app/hook/deliveries/{delivery.id}/attempts", None),
        ("POST", "/app-manifests/code/conversions", None),
    ]


def test_every_endpoint_answers_as_described(github, repo):
    document = description("OPENAPI_REST")
    # The description wants an account to be both a user and an enterprise, where GitHub sends one or the other.
    account = document["components"]["schemas"]["installation"]["properties"]["account"]["anyOf"][0]
    account["anyOf"] = account.pop("allOf")
    comment = live_through_everything(github, repo).comments[0]
    repo.installation.permissions.update(contents="write", pull_requests="write")
    callers = {
        github.tokens.mint(repo.installation)[0]: installation_calls(f"{REPO}/issues/comments/{comment.id}"),
        AppToken(str(github.app.id), github.app.private_key).token(): app_calls(github, repo),
    }
    for token, calls in callers.items():
        for method, path, body in calls:
            headers = {"Authorization": f"Bearer {token}"}
            requests.request(method, github.url + path, json=body, headers=headers, allow_redirects=False, timeout=30)

    problems = []
    for request in github.requests:
        responses = document["paths"][request.operation][request.method.lower()]["responses"]
        described = responses[str(request.response.status)]
        problems += [f"{request}: {each}" for each in violations(document, described, request.response.body)]
    assert not problems, "\n".join(problems)
    undescribed = WEB_PAGES | DOWNLOADS | GRAPHQL
    endpoints = {(route.method, route.operation) for route in ROUTES if route.operation not in undescribed}
    assert {(each.method, each.operation) for each in github.requests if each.response.status <= 302} == endpoints


def test_every_webhook_is_as_described(github, repo):
    document = description("OPENAPI_WEBHOOKS")
    github.app.events += ["label", "repository"]
    live_through_everything(github, repo)
    repo.rename("example/renamed")
    repo.archive()
    repo.delete()
    problems = []
    for delivery in github.webhooks.deliveries:
        name = "-".join(filter(None, (delivery.event, delivery.payload.get("action")))).replace("_", "-")
        described = document["webhooks"][name]["post"]["requestBody"]
        problems += [f"{name}: {each}" for each in violations(document, described, delivery.payload)]
    assert len(github.webhooks.deliveries) > 20
    assert not problems, "\n".join(problems)
