"""The page at / and /setup, in a real browser and over plain HTTP."""

import html
import json
import re
import socket
import stat
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
import requests
from werkzeug.exceptions import TooManyRequests

from bot.service.backend import Backend
from bot.service.config import Config
from bot.service.web import try_report
from bot.service.web.app import create_app
from bot.service.web.server import GUNICORN
from tests.fake_github import FakeGitHub
from tests.service.deployment import THIN_REPORT, Deployment, wait_until

FORM = {"name": "example-triage", "organization": "", "webhook_url": "https://triage.example.test/webhook"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """As after `make run`: no App, no secret."""
    with Deployment(tmp_path_factory.mktemp("site"), {}) as deployment:
        deployment.start("serve")
        yield deployment


@pytest.fixture
def client_for(tmp_path):
    def client_for(**env):
        return create_app(Backend(Config.model_validate({"TRIAGE_DATA_DIR": tmp_path} | env)), "token").test_client()

    return client_for


def test_without_an_app_the_service_is_ready_and_refuses_webhooks(site):
    assert [requests.get(f"{site.url}/{path}").status_code for path in ("healthz", "readyz", "metrics")] == [200] * 3
    assert requests.post(site.webhook_url, json={}).status_code == 401


EXAMPLES = {
    "A known fix": "Likely cause: the LDAP CA file",
    "An exposed password": "Your report shows a password",
    "Kubespray": "Likely cause",
    "Too little to go on": "needs/info",
}


@pytest.mark.parametrize(("label", "shown"), EXAMPLES.items())
def test_each_example_shows_what_its_label_promises(site, page, label, shown):
    page.goto(site.url)
    page.get_by_role("link", name=label).click()
    assert shown in page.locator("article").inner_text()


def test_a_paste_gets_the_comment_of_check_stays_text_and_is_not_stored(site, page, tmp_path):
    body = '\nTASK [<img src=x> *quokka* </textarea><b>] ****\nfatal: [h]: FAILED! => {"msg": "é"}\nansible 2.9.6'
    page.goto(site.url)
    page.get_by_label("Title").fill('--help "><i>')
    page.get_by_label("Report").fill(body)
    page.get_by_label("Installer").select_option("kubespray")
    page.get_by_role("button", name="Show the comment").click()

    (tmp_path / "report.md").write_text(body)
    checked = site.run("check", str(tmp_path / "report.md"), "--json", "--pack=kubespray", '--title=--help "><i>')
    assert page.locator(".source pre").text_content() == json.loads(checked.stdout)["comment"]
    assert "<img src=x> *quokka*" in page.locator(".comment").text_content()
    assert page.locator("img, b, i, em").count() == 0
    assert page.get_by_label("Report").input_value() == body
    assert not any(b"quokka" in path.read_bytes() for path in site.folder.rglob("*") if path.is_file())


BAD_PASTES = {
    "empty": ({"body": " "}, 400, "Paste a report"),
    "a folder as the pack": ({"body": "kept", "pack": "knowledge/ansible"}, 400, ">\nkept</textarea>"),
    "binary": ({"body": "\0\0"}, 400, "binary"),
    "too long": ({"body": "x" * try_report.MAX_BYTES}, 413, "1 MB"),
}


@pytest.mark.parametrize(("form", "status", "shown"), BAD_PASTES.values(), ids=BAD_PASTES)
def test_a_bad_paste_gets_a_reason(site, form, status, shown):
    response = requests.post(site.url, data=form)
    assert response.status_code == status and shown in response.text


def test_the_page_has_a_rate_limit():
    gate = try_report.RateLimiter()
    for _ in range(try_report.PER_MINUTE):
        with gate.admit():
            pass
    with pytest.raises(TooManyRequests, match="a minute"), gate.admit():
        pass


def test_stalled_uploads_to_the_page_leave_threads_for_webhooks(site):
    start = (
        b"POST / HTTP/1.1\r\nHost: x\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\n"
    )
    with ExitStack() as stack:
        for _ in range(GUNICORN["threads"] * 2):
            stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(site.url).port))).sendall(start)
        assert requests.post(site.webhook_url, json={}, timeout=10).status_code == 401
        assert requests.post(site.url, data={"body": THIN_REPORT}, timeout=10).status_code == 429
    wait_until(lambda: requests.post(site.url, data={}).status_code == 400)


def test_a_reading_that_takes_too_long_is_stopped_and_the_paste_kept(client_for, monkeypatch):
    monkeypatch.setattr(try_report, "MAX_SECONDS", 0.001)
    response = client_for().post("/", data={"body": THIN_REPORT})
    assert response.status_code == 503 and THIN_REPORT in response.text


def test_the_page_can_be_switched_off(client_for):
    client = client_for(TRIAGE_TRY_PAGE="false")
    assert [client.get(path).status_code for path in ("/", "/healthz")] == [404, 200]


def test_setup_on_enterprise_server_ends_in_a_bot_that_answers_without_a_restart(page, tmp_path):
    with FakeGitHub("/api/v3") as github, Deployment(tmp_path, {"GITHUB_API_URL": github.url}) as deployment:
        serve = deployment.start("serve")
        link = re.search(r"http\S+token=\S+", serve.output)[0]
        page.goto(link)
        page.get_by_label("Name").fill("example-triage")
        page.get_by_label("Organization").fill("example")
        page.get_by_label("Webhook address").fill("https://triage.example.test")
        page.get_by_role("button", name="Continue").click()
        assert "https://triage.example.test/webhook" in page.inner_text("table")
        page.get_by_role("button", name="Create it on GitHub").click()
        page.get_by_role("link", name="Install the App").click()
        assert page.inner_text("h1") == "Install triage-bot"

        assert github.app.permissions == {"contents": "read", "issues": "write", "metadata": "read"}
        assert stat.S_IMODE((tmp_path / "data/credentials.json").stat().st_mode) == 0o600
        assert requests.get(link).status_code == 404
        github.webhooks.url = deployment.webhook_url
        issue = github.add_repo().open_issue(body=THIN_REPORT)
        deployment.settle(github)
        assert len(issue.bot_comments) == 1
        assert github.app.webhook_secret not in serve.output


@pytest.mark.parametrize(
    "path", ["/setup", "/setup?token=wrong", "/setup?token=é", "/setup/done?code=1", "/setup/done?code=1&state=token"]
)
def test_setup_needs_its_token_and_its_state(github, client_for, path):
    assert client_for(GITHUB_API_URL=github.url).get(path).status_code == 403
    assert github.requests == []


def registration_url(client, **form):
    return html.unescape(re.search(r'action="(.*?)"', client.post("/setup?token=token", data=FORM | form).text)[1])


def test_setup_leads_to_github_com_by_default(client_for):
    assert registration_url(client_for()).startswith("https://github.com/settings/apps/new?state=")


def test_setup_stays_open_when_github_does_not_know_the_code(github, client_for):
    client = client_for(GITHUB_API_URL=github.url)
    response = client.get(f"/setup/done?code=used&{urlsplit(registration_url(client)).query}")
    assert response.status_code == 502 and "used already" in response.text
    assert client.get("/setup?token=token").status_code == 200


BAD_FORMS = {
    "no name": ({"name": " "}, "a name"),
    "organization as a path": ({"organization": "a/b"}, "organization as it appears"),
    "not a URL": ({"webhook_url": "triage.example.test"}, "whole URL"),
    "localhost": ({"webhook_url": "http://localhost:8000/webhook"}, "cannot reach this machine"),
}


@pytest.mark.parametrize(("form", "shown"), BAD_FORMS.values(), ids=BAD_FORMS)
def test_setup_explains_a_bad_answer(client_for, form, shown):
    response = client_for().post("/setup?token=token", data=FORM | form)
    assert response.status_code == 400 and shown in response.text
