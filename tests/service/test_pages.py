"""The page at / and the error pages, in a real browser and over plain HTTP."""

import json
import re
import socket
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest
import requests
from playwright.sync_api import expect
from werkzeug.exceptions import TooManyRequests

from bot.service.backend import Backend
from bot.service.config import Config
from bot.service.web import try_report
from bot.service.web.app import create_app
from bot.service.web.server import GUNICORN
from tests.service.deployment import THIN_REPORT, Deployment, wait_until

expect.set_options(timeout=30_000)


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
    expect(page.locator("article")).to_contain_text(shown, use_inner_text=True)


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
    "too long": ({"body": "x" * (try_report.MAX_BYTES + 1)}, 413, "1 MB"),
    "too long in bytes, and kept": ({"body": "é" * 500_001}, 413, "é</textarea>"),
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


@contextmanager
def stalled_uploads(site):
    """Begin more uploads than the server has threads, and finish none."""
    start = (
        b"POST / HTTP/1.1\r\nHost: x\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\n"
    )
    with ExitStack() as stack:
        for _ in range(GUNICORN["threads"] * 2):
            stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(site.url).port))).sendall(start)
        wait_until(lambda: requests.post(site.url, data={}, timeout=10).status_code == 429)
        yield
    wait_until(lambda: requests.post(site.url, data={}).status_code == 400)


def test_stalled_uploads_to_the_page_leave_threads_for_webhooks(site):
    with stalled_uploads(site):
        assert requests.post(site.webhook_url, json={}, timeout=10).status_code == 401


def test_a_reading_that_takes_too_long_is_stopped_and_the_paste_kept(client_for, monkeypatch):
    monkeypatch.setattr(try_report, "MAX_SECONDS", 0.001)
    response = client_for().post("/", data={"body": THIN_REPORT})
    assert response.status_code == 503 and THIN_REPORT in response.text


def test_the_page_can_be_switched_off(client_for):
    client = client_for(TRIAGE_TRY_PAGE="false")
    assert [client.get(path).status_code for path in ("/", "/healthz")] == [404, 200]


def submit(page, body=None):
    if body is not None:  # Entering a long text with `fill` would take minutes.
        page.get_by_label("Report").evaluate("(field, text) => field.value = text", body)
    page.get_by_role("button", name="Show the comment").click()


@pytest.fixture(params=["with scripts", "without scripts"])
def any_page(request, browser):
    with browser.new_context(java_script_enabled=request.param == "with scripts") as context:
        yield context.new_page()


def test_after_an_example_another_installers_report_is_recognised_afresh(site, any_page):
    any_page.goto(f"{site.url}/?example=known-fix")
    expect(any_page.locator(".byline")).to_contain_text("openshift-ansible pack")
    submit(any_page, "Kubespray's cluster.yml fails with an error.")
    expect(any_page.locator(".byline")).to_contain_text("kubespray pack")
    expect(any_page.locator("nav [aria-current]")).to_have_count(0)


def test_the_limit_is_on_the_text_however_much_encoding_lengthens_it(site, any_page):
    longest = ("The install fails.\n" + f'ok: [node1] => {{"é": "{"*" * 976}"}}\n' * 1000).encode()[:1_000_000].decode()
    assert len(longest.encode()) == try_report.MAX_BYTES
    any_page.goto(site.url)
    submit(any_page, longest)
    expect(any_page.locator(".byline")).to_contain_text("would comment")
    submit(any_page, f"{longest}!")
    expect(any_page.get_by_role("alert")).to_contain_text("up to 1 MB")
    assert any_page.get_by_label("Report").input_value() == f"{longest}!"


def test_three_clicks_send_one_request_and_show_a_busy_sign(site, page):
    page.goto(site.url)
    held = []
    page.route(f"{site.url}/", lambda route: held.append(route))
    page.get_by_label("Report").fill(THIN_REPORT)
    page.get_by_role("button", name="Show the comment").click(click_count=3)
    expect(page.get_by_text("Reading the report")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Show the comment")).to_be_disabled()
    wait_until(lambda: page.title() and held)  # Playwright runs its handlers only during a call.
    held[0].continue_()
    expect(page.locator("article")).to_contain_text("needs/info")
    expect(page.get_by_role("button", name="Show the comment")).to_be_enabled()
    assert len(held) == 1


def test_the_text_outlasts_a_busy_server_a_proxys_error_and_a_lost_connection(site, page):
    page.goto(site.url)
    with stalled_uploads(site):
        submit(page, THIN_REPORT)
        expect(page.get_by_role("alert")).to_contain_text("Other reports are being read")
    page.route(f"{site.url}/", lambda route: route.fulfill(status=504, body="<h1>Gateway Time-out</h1>"), times=1)
    submit(page)
    expect(page.get_by_role("alert")).to_contain_text("status 504")
    page.route(f"{site.url}/", lambda route: route.abort(), times=1)
    submit(page)
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    expect(page.get_by_label("Report")).to_have_value(THIN_REPORT)


def test_a_paste_past_the_rate_limit_comes_back_in_the_form(client_for, monkeypatch):
    monkeypatch.setattr(try_report, "PER_MINUTE", 1)
    client = client_for()
    first, second = (client.post("/", data={"body": THIN_REPORT}) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 429)
    assert f"{THIN_REPORT}</textarea>" in second.text and 0 < int(second.headers["Retry-After"]) <= 61


def test_silence_on_a_feature_request_is_explained(site, page):
    page.goto(site.url)
    submit(page, "Feature request: it would be nice to add support for numbats.")
    expect(page.locator("#answer")).to_contain_text("This is a feature request")


@pytest.mark.parametrize("path", ["/nowhere", "/?example=none", "/setup", "/setup/done", "/webhook"])
def test_an_error_page_has_a_way_back(site, page, path):
    assert page.goto(site.url + path).status >= 400
    page.get_by_role("link", name="Go to the start page").click()
    expect(page.locator("h1")).to_have_text("Try a report")


def test_without_the_try_page_an_error_page_links_to_a_page_that_exists(client_for):
    client = client_for(TRIAGE_TRY_PAGE="false")
    (link,) = re.findall(r'<a href="(.*?)"', client.get("/nowhere").text)
    assert client.get(link).status_code == 200


def test_on_a_phone_the_header_the_answer_and_its_table_can_be_read(site, page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(f"{site.url}/?example=known-fix")
    expect(page.get_by_text("answers issues on Ansible-based installers")).to_be_in_viewport()
    submit(page)
    expect(page.locator(".byline")).to_be_in_viewport()
    page.get_by_text("What I read", exact=True).click()
    expect(page.locator(".comment table")).to_be_visible()
    overflowing = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.tagName)"
    assert page.locator("html, .comment, th, td").evaluate_all(overflowing) == []


def test_the_output_of_the_requested_command_is_accepted_as_it_was_printed(site, page):
    report = "Kubespray's cluster.yml fails with an error after ten minutes."
    page.goto(site.url)
    submit(page, report)
    expect(page.locator(".comment")).to_contain_text("git describe")
    submit(page, f"{report}\n\nv2.28.0\n")
    expect(page.locator(".comment table")).to_contain_text("2.28.0")
    expect(page.locator(".comment")).not_to_contain_text("git describe")
