"""A repository's latest release."""

from weakref import WeakKeyDictionary

from tests.fake_github import render
from tests.fake_github.http import ApiError
from tests.fake_github.routing import Router

route = Router()
_latest = WeakKeyDictionary()  # by repository: the release's id, tag and time


def publish(repo, tag):
    _latest[repo] = repo.github.next_id(), tag, repo.github.clock()


@route("GET", "/repos/{owner}/{repo}/releases/latest", "contents")
def get_latest_release(repo, request):
    if repo not in _latest:
        raise ApiError(404, "Not Found")
    id, tag, published_at = _latest[repo]
    url = f"{repo.github.url}/repos/{repo.name}/releases/{id}"
    return {
        "id": id,
        "node_id": f"N_{id}",
        "url": url,
        **{f"{name}_url": f"{url}/{name}" for name in ("assets", "upload", "tarball", "zipball")},
        "html_url": f"{repo.url}/releases/tag/{tag}",
        "tag_name": tag,
        "name": tag,
        "target_commitish": repo.default_branch,
        "draft": False,
        "prerelease": False,
        "created_at": render.time(published_at.replace(year=2015, day=1)),  # This is its commit's date.
        "published_at": render.time(published_at),
        "author": render.user(repo.github, "maintainer"),
        "assets": [],
    }
