"""/setup, in a real browser and over plain HTTP."""

import html
import re
import stat
import threading
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
import requests
from playwright.sync_api import expect
from werkzeug.middleware.http_proxy import ProxyMiddleware
from werkzeug.serving import make_server

from bot.service.backend import Backend
from bot.service.config import Config
from bot.service.web.app import create_app
from tests.fake_github import FakeGitHub
from tests.service.deployment import THIN_REPORT, Deployment

expect.set_options(timeout=30_000)

FORM = {"name": "example-triage", "organization": "", "webhook_url": "https://triage.example.test/webhook"}


@pytest.fixture
def client_for(tmp_path):
    def client_for(**env):
        return create_app(Backend(Config.model_validate({"TRIAGE_DATA_DIR": tmp_path} | env)), "token").test_client()

    return client_for


def test_setup_on_enterprise_server_ends_in_a_bot_that_answers_without_a_restart(page, tmp_path):
    with FakeGitHub("/api/v3") as github, Deployment(tmp_path, {"GITHUB_API_URL": github.url}) as deployment:
        serve = deployment.start("serve")
        link = re.search(r"http\S+token=\S+", serve.output)[0]
        page.goto(link)
        page.get_by_label("Name").fill("example-triage")
        page.get_by_label("Organization").fill("example")
        page.get_by_label("Webhook address").fill("https://triage.example.test")
        page.get_by_role("button", name="Continue").click()
        expect(page.locator("table")).to_contain_text("https://triage.example.test/webhook", use_inner_text=True)
        page.get_by_role("button", name="Create it on GitHub").click()
        page.get_by_role("link", name="Install the App").click()
        expect(page.locator("h1")).to_have_text("Install triage-bot", use_inner_text=True)

        assert github.app.permissions == {"contents": "read", "issues": "write", "metadata": "read"}
        assert set(github.app.events) == {"issue_comment", "issues", "push", "repository"}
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
    "not an IPv6 address": ({"webhook_url": "http://[triage]/webhook"}, "whole URL"),
    "localhost": ({"webhook_url": "http://localhost:8000/webhook"}, "cannot reach this machine"),
}


@pytest.mark.parametrize(("form", "shown"), BAD_FORMS.values(), ids=BAD_FORMS)
def test_setup_explains_a_bad_answer(client_for, form, shown):
    response = client_for().post("/setup?token=token", data=FORM | form)
    assert response.status_code == 400 and shown in response.text


PRIVATE = ["0.0.0.0:8000", "[::]", "10.1.2.3", "192.168.1.5:8000", "100.64.0.1", "[fd00::1]", "triage", "Laptop.local."]
PUBLIC = ["triage.example.com", "172.32.0.1", "local.example.com", "10.example.com"]


@pytest.mark.parametrize("host", PRIVATE + PUBLIC)
def test_setup_warns_of_a_webhook_address_that_is_not_public(client_for, host):
    response = client_for().post("/setup?token=token", data=FORM | {"webhook_url": f"http://{host}/webhook"})
    assert response.status_code == 200
    assert ("github.com cannot reach" in response.text) == (host in PRIVATE)


@contextmanager
def serving(application, **options):
    """Serve a WSGI application on loopback, and yield its port."""
    server = make_server("127.0.0.1", 0, application, threaded=True, **options)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield server.port
    finally:
        server.shutdown()


@pytest.fixture
def site(github, client_for):
    """The address of a server that has no App yet."""
    with serving(client_for(GITHUB_API_URL=github.url).application) as port:
        yield f"http://127.0.0.1:{port}"


def fill_in(page, site, webhook_url=FORM["webhook_url"]):
    page.goto(f"{site}/setup?token=token")
    page.get_by_label("Name").fill("example-triage")
    page.get_by_label("Organization").fill("example")
    page.get_by_label("Webhook address").fill(webhook_url)
    page.get_by_role("button", name="Continue").click()
    page.wait_for_load_state()


def create(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Create it on GitHub").click()


def expect_a_retry_to_finish(page):
    """The form holds the earlier answers, and they lead to an App."""
    expect(page.get_by_label("Name")).to_have_value("example-triage")
    expect(page.get_by_label("Organization")).to_have_value("example")
    expect(page.get_by_label("Webhook address")).to_have_value(FORM["webhook_url"])
    page.get_by_role("button", name="Continue").click()
    create(page)
    expect(page.locator("h1")).to_have_text("Install it on your repositories")


def registrations(github):
    return sum(request.path.endswith("/settings/apps/new") for request in github.requests)


def test_after_the_setup_reloading_going_back_and_an_older_tab_create_no_second_app(github, site, page):
    older_tab = page.context.new_page()
    fill_in(older_tab, site)
    fill_in(page, site)
    create(page)
    for step in (page.reload, page.go_back, page.go_back):
        step()
        expect(page.locator("h1")).to_have_text("Already set up")
        expect(page.locator("main")).to_contain_text("triage-bot doctor")
        expect(page.get_by_role("alert")).to_have_count(0)
    create(older_tab)
    expect(older_tab.locator("h1")).to_have_text("Already set up")
    assert registrations(github) == 1

    page.get_by_role("link", name="Install the App").click()
    expect(page.locator("h1")).to_have_text("Install triage-bot")
    page.goto(f"{site}/setup")
    expect(page.locator("h1")).to_have_text("Already set up")
    assert github.web_url not in page.content()


def test_a_second_app_that_was_confirmed_on_github_is_pointed_out(site, page):
    fill_in(page, site)
    create(page)
    expect(page).to_have_url(re.compile("code="))
    page.goto(page.url.replace("code=", "code=another"))
    expect(page.get_by_role("alert")).to_contain_text("a second App")


def test_when_github_refuses_the_code_the_setup_starts_again_with_the_answers(github, site, page):
    github.faults.fail("/conversions", 404, message="Not Found")
    fill_in(page, site)
    create(page)
    expect(page.get_by_role("alert")).to_contain_text("over an hour old")
    assert page.get_by_role("link", name="list of Apps").get_attribute("href").endswith("/example/settings/apps")
    assert "token=" not in page.content()
    page.get_by_role("link", name="Start again").click()
    expect_a_retry_to_finish(page)


def test_when_github_is_down_the_same_code_is_tried_again(github, site, page):
    outage = github.faults.fail("/conversions", 503, times=99)
    fill_in(page, site)
    create(page)
    expect(page.get_by_role("alert")).to_contain_text("503 to POST /app-manifests/…/conversions")
    outage.release()
    page.get_by_role("link", name="Ask GitHub again").click()
    expect(page.locator("h1")).to_have_text("Install it on your repositories")
    assert registrations(github) == 1


def test_when_the_name_is_taken_back_leads_to_the_answers(github, site, page):
    github.faults.fail("/settings/apps/new", 422, message="Name has already been taken")
    fill_in(page, site)
    create(page)
    page.go_back()
    expect(page.locator("main")).to_contain_text("If GitHub says that the name is taken")
    page.get_by_role("link", name="Change the answers").click()
    expect_a_retry_to_finish(page)


def test_coming_back_from_github_without_a_code_offers_a_retry(site, page):
    fill_in(page, site)
    page.goto(f"{site}/setup/done?{urlsplit(page.locator('form').get_attribute('action')).query}")
    expect(page.get_by_role("alert")).to_contain_text("cancelled")
    page.get_by_role("link", name="Start again").click()
    expect_a_retry_to_finish(page)


def test_the_warning_of_a_private_address_leads_back_to_the_form(site, page):
    page.set_viewport_size({"width": 320, "height": 640})
    fill_in(page, site, "http://0.0.0.0:8000/a_long_path_that_must_wrap_on_a_phone/webhook")
    expect(page.get_by_role("alert")).to_contain_text("github.com cannot reach 0.0.0.0")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.get_by_role("link", name="Give a public address").click()
    expect(page.get_by_label("Name")).to_have_value("example-triage")


def test_setup_finishes_behind_a_tls_proxy_that_tells_the_server_neither_its_scheme_nor_its_host(site, browser):
    proxy = ProxyMiddleware(None, {"/any": {"target": site}})
    proxy.targets = {"/": proxy.targets["/any/"]}  # Its constructor cannot mount a target at the root.
    with serving(proxy, ssl_context="adhoc") as port, browser.new_context(ignore_https_errors=True) as context:
        page = context.new_page()
        fill_in(page, f"https://127.0.0.1:{port}")
        create(page)
        expect(page.locator("h1")).to_have_text("Install it on your repositories")
        expect(page).to_have_url(re.compile(rf"^https://127\.0\.0\.1:{port}/setup/done"))


def test_without_scripts_the_proxys_header_gives_the_scheme(client_for):
    response = client_for().post("/setup?token=token", data=FORM, headers={"X-Forwarded-Proto": "https"})
    assert "https://localhost/setup/done" in response.text
