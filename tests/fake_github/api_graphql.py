"""The one GraphQL query that the bot sends, which asks what closed some issues."""

import re

from tests.fake_github.faults import Quota
from tests.fake_github.http import ApiError, Response
from tests.fake_github.routing import Router

route = Router()
_ISSUE_FIELD = re.compile(r"(\w+): issue\(number: (\d+)\)")


class Closers:
    """The pull requests that closed issues, and the separate rate limit for asking about them."""

    def __init__(self, github):
        self.github = github
        self.quota = Quota()
        self.error = None  # an entry of `errors` that is sent, with HTTP 200, in place of any data
        self._pulls = {}  # by the id of the event that closed an issue: the pull request, and whether it is merged

    def close_by_pull_request(self, issue, *, repo=None, merged=True, by="maintainer"):
        """Close an issue by a new pull request, in `repo` or else the issue's own, and return the pull request."""
        with self.github.lock:
            with self.github.quietly():
                pull = (repo or issue.repo).open_issue(f"Fix #{issue.number}", by=by, pull_request=True)
                pull.close(by=by)
            issue.close(by=by)
            self._pulls[issue.events[-1].id] = pull, merged
            return pull

    def closer(self, event):
        pull, merged = self._pulls.get(event.id, (None, False))
        return pull and {"url": pull.url, "merged": merged, "repository": {"id": f"R_{pull.repo.id}"}}


@route("POST", "/graphql")
@route("POST", "/api/graphql")
def graphql(github, request):
    if request.path != ("/api/graphql" if github.url.endswith("/api/v3") else "/graphql"):
        raise ApiError(404, "Not Found")
    if request.caller.login is None:
        raise ApiError(401, "This endpoint requires you to be authenticated.")
    try:
        headers = github.closers.quota.spend(request.caller)
    except ApiError as spent:
        headers, body = spent.response.headers, _failure({"type": "RATE_LIMITED", "message": "API rate limit exceeded"})
    else:
        body = _failure(github.closers.error) if github.closers.error else _answer(github, request)
    return Response(200, body, headers | {"X-RateLimit-Resource": "graphql"})


def _failure(error):
    return {"errors": [error]}


def _answer(github, request):
    repo = github.find_repo("{owner}/{name}".format(**request.json["variables"]))
    if repo is None or not request.caller.sees(repo):
        return {"data": {"repository": None}, "errors": [_error("NOT_FOUND")]}
    data, errors = {"id": f"R_{repo.id}"}, []
    for alias, number in _ISSUE_FIELD.findall(request.json["query"]):
        issue = repo.issues.get(int(number))
        if issue is None or issue.gone or issue.pull_request:
            data[alias] = None
            errors.append(_error("NOT_FOUND", alias))
            continue
        nodes = [{"closer": github.closers.closer(event)} for event in issue.events if event.kind == "closed"][-1:]
        if nodes and nodes[0]["closer"] and not _reads_pull_requests(request.caller, repo):
            nodes = [{"closer": None}]
            errors.append(_error("FORBIDDEN", alias, "timelineItems", "nodes", 0, "closer"))
        data[alias] = {"number": issue.number, "closed": issue.state == "closed", "timelineItems": {"nodes": nodes}}
    return {"data": {"repository": data}} | ({"errors": errors} if errors else {})


def _reads_pull_requests(caller, repo):
    try:
        caller.require(repo, "pull_requests", "read")
    except ApiError:
        return False
    return True


def _error(kind, *path):
    message = "Resource not accessible by integration" if kind == "FORBIDDEN" else "Could not resolve to a node."
    return {"type": kind, "path": ["repository", *path], "message": message}
