"""Attachments and gists. Like GitHub's, they refuse an installation's token."""

from tests.fake_github.http import ApiError, Response
from tests.fake_github.routing import Router

route = Router()
GIST_FILE_LIMIT = 1024 * 1024


class Uploads:
    def __init__(self, github):
        self._github = github
        self.files = {}  # by number: its bytes, or the Response to give
        self.gists = {}  # by id: its files by name

    def attach(self, name, content):
        """Return the Markdown that GitHub's editor inserts for an uploaded file."""
        number = self._github.next_id()
        self.files[number] = content.encode() if isinstance(content, str) else content
        return f"[{name}]({self._github.web_url}/user-attachments/files/{number}/{name})"

    def gist(self, files):
        id = f"{self._github.next_id():032x}"
        self.gists[id] = files
        return f"{self._github.web_url}/gist/reporter/{id}"


@route("GET", "/user-attachments/files/{number}/{name}")
def download_attachment(github, request, number, name):
    if "Authorization" in request.headers:
        raise ApiError(400, "Only one auth mechanism allowed")
    found = _found(github.uploads.files.get(int(number)))
    return found if isinstance(found, Response) else Response(200, found)


@route("GET", "/gists/{gist_id}")
def get_gist(github, request, gist_id):
    if "Authorization" in request.headers:
        raise ApiError(403, "Resource not accessible by integration")

    def file(name, text):
        raw_url = f"{github.web_url}/gist/reporter/{gist_id}/raw/{name}"
        return {"content": text[:GIST_FILE_LIMIT], "truncated": len(text) > GIST_FILE_LIMIT, "raw_url": raw_url}

    return {"files": {name: file(name, text) for name, text in _found(github.uploads.gists.get(gist_id)).items()}}


@route("GET", "/gist/{login}/{gist_id}/raw/{name}")
def download_gist_file(github, request, login, gist_id, name):
    return Response(200, github.uploads.gists[gist_id][name].encode())


def _found(value):
    if value is None:
        raise ApiError(404, "Not Found")
    return value
