from datetime import timedelta

from bot.reconcile.source import Key
from bot.service.db import sources
from bot.service.db.sources import StoredSources
from bot.service.db.tables import sources as table
from bot.source.index import Index
from bot.source.tasks import Task
from tests.service.deployment import wait_until
from tests.source.installer import FILES, TAG, report

INDEX = Index((Task("Align", "site.yml", 3),), frozenset({"widget_angle"}))


def key(ref, repository_id=1):
    return Key(repository_id, "example/installer", ref)


def test_answers_go_out_while_the_source_is_fetched_once(github, deployment):
    repo = github.add_repo("openshift/openshift-ansible")
    repo.refs[TAG] = FILES
    download = github.faults.hold("codeload", lands=True)
    deployment.start("serve")
    issues = [repo.open_issue(body=report())]
    assert download.reached.wait(60)
    issues.append(repo.open_issue(body=report()))
    wait_until(lambda: all(issue.bot_comments for issue in issues))
    assert not any(f"/blob/{TAG}" in issue.bot_comments[0].body for issue in issues)
    download.release()
    deployment.settle(github)
    for issue in issues:
        [comment] = issue.bot_comments
        assert f"({repo.url}/blob/{TAG}/roles/widget/tasks/main.yml#L3)" in comment.body
    assert sum("/tarball/" in request.path for request in github.requests) == 1


def test_the_cache_gives_back_what_was_put_for_that_repository(backend):
    cache = StoredSources(backend.database)
    cache[key("v1")] = "missing"
    assert cache.get(key("v1")) == "missing"
    cache[key("v1")] = INDEX
    assert (cache.get(key("v1")), cache.get(key("v2")), cache.get(key("v1", 2))) == (INDEX, None, None)


def test_an_index_of_another_format_is_not_read(backend, monkeypatch):
    cache = StoredSources(backend.database)
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(sources, "FORMAT", 0)
        cache[key("v1")] = INDEX
    assert cache.get(key("v1")) is None


def test_the_cache_is_bounded_and_bad_refs_evict_no_index(backend, monkeypatch):
    monkeypatch.setattr(sources, "MAX_ROWS", 2)
    cache = StoredSources(backend.database)
    for ref in ("v1", "v2", "v3"):
        cache[key(ref)] = INDEX
    for ref in ("a", "b", "c"):
        cache[key(ref)] = "missing"
    assert {row.ref for row in backend.database.read(table.select())} == {"v2", "v3", "b", "c"}
    monkeypatch.setattr(sources, "MAX_INDEX_BYTES", 10)
    cache[key("v4")] = INDEX
    assert cache.get(key("v4")) == "unreadable"


def test_pruning_drops_the_expired_and_the_uninstalled(backend, monkeypatch):
    monkeypatch.setattr(sources, "KEEP_FAILURE", timedelta(seconds=-1))
    backend.store.files_changed(installation_id=7, repository_id=1)
    cache = StoredSources(backend.database)
    cache[key("kept")] = cache[key("uninstalled", 2)] = INDEX
    cache[key("expired")] = "missing"
    assert cache.get(key("expired")) is None
    cache.prune()
    assert [row.ref for row in backend.database.read(table.select())] == ["kept"]
