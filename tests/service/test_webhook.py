import hmac
import json
from datetime import UTC, datetime
from urllib.parse import urlencode

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.service.backend import Backend
from bot.service.config import Config
from bot.service.web import webhook
from bot.service.web.app import create_app

SECRET = "a secret"
CREATED = datetime(2024, 5, 1, 12, tzinfo=UTC)
OPENED = {
    "action": "opened",
    "issue": {"number": 7, "body": None, "user": None, "created_at": "2024-05-01T12:00:00Z"},
    "repository": {"id": 20, "full_name": "example/installer", "default_branch": "main"},
    "installation": {"id": 10},
    "sender": {"login": "reporter"},
}


@pytest.fixture
def backend(tmp_path):
    backend = Backend(Config.model_validate({"TRIAGE_DATA_DIR": tmp_path}))
    backend.database.migrate()
    return backend


@pytest.fixture
def deliver(backend, monkeypatch):
    monkeypatch.setenv("GITHUB_WEBHOOK_SECRET", SECRET)
    client = create_app(backend, "token").test_client()

    def send(payload=OPENED, event="issues", *, secret=SECRET, headers=None):
        body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        usual = {
            "Content-Type": "application/json",
            "X-GitHub-Event": event,
            "X-GitHub-Delivery": "delivery-1",
            "X-Hub-Signature": "sha1=" + hmac.new(secret.encode(), body, "sha1").hexdigest(),
            "X-Hub-Signature-256": "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest(),
        }
        sent = {name: value for name, value in (usual | (headers or {})).items() if value is not None}
        return client.post("/webhook", data=body, headers=sent).status_code

    return send


def queued(backend):
    return [entry.job for entry in backend.queue.entries("queued")]


def test_a_delivery_is_stored_once(backend, deliver):
    assert [deliver(), deliver()] == [202, 202]
    [job] = queued(backend)
    assert (job.id, job.installation_id, job.repository_id, job.subject) == (
        "delivery-1",
        10,
        20,
        "example/installer#7",
    )


def test_a_form_encoded_delivery_is_read(backend, deliver):
    body = urlencode({"payload": json.dumps(OPENED)}).encode()
    assert deliver(body, headers={"Content-Type": "application/x-www-form-urlencoded"}) == 202
    assert len(queued(backend)) == 1


NO_JOB = {
    "wrong secret": (401, {"secret": "another"}),
    "no signature": (401, {"headers": {"X-Hub-Signature-256": None, "X-Hub-Signature": None}}),
    "SHA-1 alone": (401, {"headers": {"X-Hub-Signature-256": None}}),
    "signature not in ASCII": (401, {"headers": {"X-Hub-Signature-256": "sha256=é"}}),
    "bad JSON with a wrong secret": (401, {"payload": b"{", "secret": "another"}),
    "bad JSON": (400, {"payload": b"{"}),
    "not UTF-8": (400, {"payload": b'{"a": "\xff"}'}),
    "deep JSON": (400, {"payload": b"[" * 100_000}),
    "empty body": (400, {"payload": b""}),
    "a list": (400, {"payload": []}),
    "no event": (400, {"headers": {"X-GitHub-Event": None}}),
    "no delivery id": (400, {"headers": {"X-GitHub-Delivery": None}}),
    "blank delivery id": (400, {"headers": {"X-GitHub-Delivery": " "}}),
    "action is a list": (400, {"payload": OPENED | {"action": []}}),
    "null issue": (400, {"payload": OPENED | {"issue": None}}),
    "no installation": (400, {"payload": OPENED | {"installation": None}}),
    "huge id": (400, {"payload": OPENED | {"installation": {"id": 10**30}}}),
    "name that is a path": (400, {"payload": OPENED | {"repository": {"id": 20, "full_name": "a/b/../c"}}}),
    "plain text": (415, {"headers": {"Content-Type": "text/plain"}}),
    "no content type": (415, {"headers": {"Content-Type": None}}),
    "unknown charset": (415, {"headers": {"Content-Type": "application/json; charset=nonesuch"}}),
    "ping": (200, {"payload": {"zen": "Keep it simple."}, "event": "ping"}),
    "unknown event": (200, {"event": "sponsorship"}),
    "unknown action": (200, {"payload": OPENED | {"action": "pinned"}}),
    "comment on a pull request": (
        200,
        {
            "payload": OPENED | {"action": "created", "issue": {"number": 7, "pull_request": {}}},
            "event": "issue_comment",
        },
    ),
    "push to another branch": (200, {"payload": OPENED | {"ref": "refs/heads/topic"}, "event": "push"}),
}


@pytest.mark.parametrize(("status", "delivery"), NO_JOB.values(), ids=NO_JOB)
def test_what_queues_nothing(backend, deliver, status, delivery):
    assert deliver(**delivery) == status
    assert queued(backend) == []


def test_without_a_secret_even_a_signature_with_the_empty_key_is_refused(backend, deliver, monkeypatch):
    monkeypatch.setenv("GITHUB_WEBHOOK_SECRET", "")
    assert deliver(secret="") == 401
    assert queued(backend) == []


def test_an_oversized_delivery_is_refused(deliver):
    assert deliver(b" " * (webhook.MAX_BYTES + 1)) == 413


def test_what_cannot_be_stored_is_not_acknowledged(backend, deliver):
    with backend.database.transaction() as connection:
        connection.exec_driver_sql("ALTER TABLE workflow_status RENAME TO elsewhere")
    assert deliver() == 503


@pytest.mark.parametrize(("login", "status"), [("triage-bot[bot]", 200), ("another[bot]", 202), ("triage-bot", 202)])
def test_only_our_own_events_are_dropped(backend, deliver, login, status):
    backend.store.set_note("login", "triage-bot[bot]")
    assert deliver(OPENED | {"sender": {"login": login}}) == status


WRITTEN = {
    "new issue": ("issues", {}, CREATED),
    "by a deleted user": ("issues", {"sender": None}, CREATED),
    "transferred issue": ("issues", {"changes": {"old_issue": {}}}, None),
    "edited issue": ("issues", {"action": "edited"}, None),
    "new comment": ("issue_comment", {"action": "created", "comment": {"created_at": CREATED.isoformat()}}, CREATED),
    "edited comment": ("issue_comment", {"action": "edited", "comment": {"created_at": CREATED.isoformat()}}, None),
}


@pytest.mark.parametrize(("event", "changes", "event_at"), WRITTEN.values(), ids=WRITTEN)
def test_only_something_new_can_move_the_start_of_the_bot_back(backend, deliver, event, changes, event_at):
    assert deliver(OPENED | changes, event) == 202
    assert queued(backend)[0].event_at == event_at


def test_a_push_to_the_default_branch_drops_the_cache_before_it_is_acknowledged(backend, deliver):
    before = backend.store.files_version(20)
    assert deliver(OPENED | {"ref": "refs/heads/main"}, "push") == 202
    assert backend.store.files_version(20) != before
    assert [job.kind for job in queued(backend)] == ["settings"]


README = {"added": [], "modified": ["README.md"], "removed": []}
PUSHES = {
    "other files": ({"commits": [README, {"added": [".github/workflows/ci.yml", "roles/OWNERS"]}]}, 200),
    "the settings": ({"commits": [README, {"modified": [".github/triage.yml"]}]}, 202),
    "a removed fix": ({"commits": [{"removed": [".github/triage/dns.yaml"]}, README]}, 202),
    "forced, which may undo anything": ({"commits": [README], "forced": True}, 202),
    "more commits than GitHub lists": ({"commits": [README] * 2048}, 202),
    "a commit that lists no files": ({"commits": [README, {}]}, 202),
}


@pytest.mark.parametrize(("push", "status"), PUSHES.values(), ids=PUSHES)
def test_only_a_push_that_may_change_our_files_drops_the_cache(backend, deliver, push, status):
    assert deliver(OPENED | {"ref": "refs/heads/main"} | push, "push") == status
    assert bool(backend.store.files_version(20)) == bool(queued(backend)) == (status == 202)


@pytest.mark.parametrize(("event", "action"), [("installation", "deleted"), ("installation_repositories", "removed")])
def test_a_repository_is_forgotten_when_the_app_leaves_it(backend, deliver, event, action):
    backend.store.live_since(10, 20, CREATED)
    assert deliver({"action": action, "installation": {"id": 10}, "repositories_removed": [{"id": 20}]}, event) == 200
    later = datetime.now(UTC).replace(microsecond=0)
    assert backend.store.live_since(10, 20, later) == later


KEYS = st.sampled_from([*OPENED, "comment", "changes", "ref", "id", "number", "login", "full_name", "created_at"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(["issues", "issue_comment", "push", "installation"]), st.dictionaries(KEYS, VALUES, max_size=2))
def test_no_signed_payload_is_a_server_error(deliver, event, changes):
    assert deliver(OPENED | changes, event) in (200, 202, 400)
