"""A repository's source at a ref: the API's redirect, and the host that it leads to."""

import io
import tarfile

from tests.fake_github.http import ApiError, Response
from tests.fake_github.routing import Router

route = Router()


def tarball(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", pax_headers={"comment": "0" * 40}) as archive:
        for path, text in files.items():
            content = text.encode() if isinstance(text, str) else text
            member = tarfile.TarInfo(f"owner-repo-0000000/{path}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


@route("GET", "/repos/{owner}/{repo}/tarball/{ref}", "contents")
def redirect_to_archive(repo, request, ref):
    """As on GitHub, it is the download that finds a ref to be missing."""
    return Response(302, None, {"Location": f"{repo.github.web_url}/codeload/{repo.id}/{ref}?token=short-lived"})


@route("GET", "/repos/{owner}/{repo}/git/matching-refs/{ref}", "contents")
def matching_refs(repo, request, ref):
    """As on GitHub, the answer is not paged, and is empty if nothing matches."""
    url, sha = f"{repo.github.url}/repos/{repo.name}/git", "0" * 40
    commit = {"type": "commit", "sha": sha, "url": f"{url}/commits/{sha}"}
    names = [f"refs/tags/{tag}" for tag in sorted(repo.refs) if f"tags/{tag}".startswith(ref)]
    return [{"ref": name, "node_id": f"R_{name}", "url": f"{url}/{name}", "object": commit} for name in names]


@route("GET", "/codeload/{repository_id}/{ref}")
def download_archive(github, request, repository_id, ref):
    found = github.repos[int(repository_id)].refs.get(ref)
    if found is None:
        raise ApiError(404, "Not Found")
    return Response(200, found if isinstance(found, bytes) else tarball(found))
