"""The page that `--html` writes, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.replay.reports import FIX, KNOWN, LEAKY, PASSWORD, THIN, failing, fill, unknown

expect.set_options(timeout=30_000)


@pytest.fixture
def show(replay, page, tmp_path):
    """Opens the page, which must then load nothing and raise no complaint."""
    path, trouble = tmp_path / "page.html", []
    page.on("request", lambda request: request.url.startswith(path.as_uri()) or trouble.append(request.url))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(error.message))

    def show(place=""):
        assert replay("--html", path).exit_code == 0
        page.goto(path.as_uri() + place)
        return path

    yield show
    assert trouble == []


def expect_listed(page, *numbers):
    expect(page.locator(".issue > summary > :first-child")).to_have_text([f"#{number}" for number in numbers])


def test_the_overview_counts_and_each_row_leads_to_its_issues(repo, page, show):
    fill(repo)
    show()
    expect(page.locator(".headline")).to_contain_text("33% of issues get a likely fix")
    expect(page.locator("#failures .task")).to_have_text(["Count the wombats", "Feed the quokka"])
    three, two = (bar.bounding_box()["width"] for bar in page.locator("#failures .bar > *").all())
    assert two / three == pytest.approx(2 / 3, abs=0.01)
    expect(page.locator("#unknown .measure")).to_have_text(
        ["Count the wombats wombat census refused on <host> 3 issues"]
    )

    rows = {
        "#unknown a": (5, 4, 3),
        "#failures a >> nth=1": (2, 1),
        "#missing a": (6,),
        ".outcomes a >> nth=0": (2, 1),
    }
    for row, numbers in rows.items():
        page.click(row)
        expect_listed(page, *numbers)
        expect(page.locator("#filters")).to_be_in_viewport()
    page.go_back()
    expect_listed(page, 6)
    page.get_by_role("link", name="Clear the filters").click()
    expect_listed(page, 6, 5, 4, 3, 2, 1)


def test_search_and_filters_combine_and_survive_a_reload(repo, page, show):
    fill(repo)
    show()
    page.get_by_label("Order").select_option("commonest")
    expect_listed(page, 5, 4, 3, 2, 1, 6)
    for words, numbers in {"#4": (4,), "platypus": (), "WOMBAT node2": (5,), "asleep stops": (2, 1)}.items():
        page.get_by_label("Search").fill(words)
        expect_listed(page, *numbers)
        assert page.get_by_text("No issue fits").is_visible() == (not numbers)
    page.get_by_label("Kind").select_option("open")
    expect_listed(page, 2)
    page.reload()
    expect_listed(page, 2)
    expect(page.get_by_role("status")).to_have_text("1 of 6")


def test_a_long_list_grows_on_demand_and_is_searched_whole(repo, page, show):
    for index in range(60):
        repo.open_issue(f"Trouble{index}.", THIN)
    show()
    expect(page.locator(".issue")).to_have_count(50)
    page.get_by_label("Search").fill("trouble0.")
    expect_listed(page, 1)
    page.get_by_label("Search").clear()
    page.get_by_role("button", name="Show more").click()
    expect_listed(page, *range(60, 0, -1))
    expect(page.get_by_role("button", name="Show more")).to_be_hidden()


def test_an_issue_stands_beside_its_comment_and_above_it_on_a_phone(repo, page, show):
    repo.open_issue("W" * 200, KNOWN + "x" * 9000 + " the end")
    show()
    report, comment = page.locator("article").all()
    expect(report).to_contain_text("characters not shown")
    expect(report).to_contain_text("the end")
    expect(comment).to_contain_text("Likely cause: the quokka is asleep")
    expect(comment.locator(".label")).to_have_text("solved")
    assert report.bounding_box()["y"] == comment.bounding_box()["y"]

    page.set_viewport_size({"width": 360, "height": 700})
    assert report.bounding_box()["y"] < comment.bounding_box()["y"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(13, 17, 23)")


def test_silence_is_explained(repo, page, show):
    repo.open_issue(body=KNOWN, by="maintainer")
    show()
    expect(page.locator(".issue .empty")).to_contain_text("an issue that a maintainer opened")


def test_text_stays_text_and_secrets_stay_out(repo, page, show):
    markup = "</details></script><img src=x><marquee>{{ 7 }}"
    repo.push({".github/triage/quokka.yaml": FIX.replace("Wake it.", "Wake <marquee>it ![now](/now.png)")})
    repo.open_issue(f'"> {markup}', failing("<img src=x><marquee>", markup))
    repo.open_issue(f"Fails with {PASSWORD}", LEAKY)
    path = show()
    assert PASSWORD not in path.read_text()
    assert page.locator("img, marquee").count() == 0
    for place in (".title bdi", ".report", "#unknown .task"):
        expect(page.locator(place).last).to_contain_text("<img src=x><marquee>")
    expect(page.locator(".comment").first).to_contain_text("Wake <marquee>it")


def test_html_in_a_code_block_is_shown_as_text_and_brings_no_secret_back(repo, page, show):
    block = "```html\n<div><b>503</b><br><!-- from the proxy --></div>\n```"
    repo.open_issue("Proxy", f"<details><summary>Log</summary>\n\n{block}\n{block}\n</details>\n~~~\n<p>unclosed\n")
    repo.open_issue("Plain", f"```\n\x1b[0;31m<p>\nansible_ssh_pass={PASSWORD}\n<!-- {PASSWORD} --></p>\n```")
    repo.open_issue("Disguised", f"```\nansible_ssh_<b>pass</b>={PASSWORD}\n```\n```\n<p><!-- {PASSWORD} -->\n```")
    assert PASSWORD not in show().read_text()
    shown = row(page, 1).locator(".report").text_content()
    assert f"{block}\n{block}" in shown and shown.endswith("<p>unclosed") and "summary" not in shown
    assert "```\n<p>\nansible_ssh_pass=********" in row(page, 2).locator(".report").text_content()
    assert page.locator(".report :is(div, b, br, p)").count() == 0
    page.get_by_label("Search").fill("<b>503")
    expect_listed(page, 1)


def test_the_page_can_be_read_without_scripts(repo, browser, show):
    fill(repo)
    with browser.new_context(java_script_enabled=False) as context:
        plain = context.new_page()
        plain.goto(show().as_uri())
        plain.get_by_text("Stops early").click()
        expect(plain.locator(".comment").last).to_be_visible()


def row(page, number):
    return page.locator(f'.issue[data-number="{number}"]')


def expect_arrived_at(page, number):
    expect(row(page, number).locator(".report")).to_be_in_viewport()
    expect(row(page, number).locator("> summary")).to_be_focused()


def expect_address(page, fragment):
    """`page.url` would not do: Playwright learns of a script's change to the address only some time later."""
    expect(page).to_have_url(re.compile(f"{re.escape(fragment)}$"))


def test_the_address_holds_the_open_issue_with_the_filters_and_the_search(repo, page, show):
    for index in range(60):
        repo.open_issue(f"Trouble{index}.", THIN)
    show("#issue=3")  # It is beyond the rows that are listed at first.
    expect_arrived_at(page, 3)

    page.get_by_label("Search").fill("trouble")
    page.get_by_label("Outcome", exact=True).select_option("request")
    row(page, 20).locator("> summary").click()
    expect_address(page, "&issue=20")
    page.reload()
    expect_arrived_at(page, 20)
    expect(page.locator("#active a")).to_have_text(["Text: trouble", "Outcome: Asked for more"])

    row(page, 20).get_by_role("link", name="Link to this row").click()
    expect(page.locator("#filtered")).to_be_hidden()
    expect_address(page, "#issue=20")
    row(page, 20).locator("> summary").click()
    expect_address(page, "#all")


def test_a_link_made_for_another_replay_says_what_is_absent(repo, page, show):
    fill(repo)
    show("#issue=99&failure=0123&missing=gone")
    expect(page.get_by_role("alert")).to_contain_text("is not in this list")
    expect_listed(page, 6, 5, 4, 3, 2, 1)


def test_the_error_in_the_middle_of_a_long_report_is_shown_and_searched(repo, page, show):
    chatter = "ok: [node1.example.test]\n" * 400
    repo.open_issue("Long", f"{chatter}{unknown('node7.example.test')}{chatter}")
    repo.open_issue("Longer", f"{chatter}kubelet said\nError: numbat is offline\n{chatter}")
    show()
    for words, number in {'"wombat census refused"': 1, '"fatal: [node7"': 1, "numbat": 2}.items():
        page.get_by_label("Search").fill(words)
        expect_listed(page, number)
        expect(page.locator(".report")).to_contain_text(words.strip('"'))
        expect(page.locator(".gap")).to_have_count(2)
    show("#issue=1")
    expect(row(page, 1).locator(".found")).to_contain_text("Count the wombats wombat census refused")
    expect(row(page, 1).locator(".found")).to_be_in_viewport()


def test_the_search_finds_what_people_type_and_not_the_bots_stock_words(repo, page, show):
    first = repo.open_issue("Mirror", failing("Fetch", "the mirror is\n  not ready, code 3"), by="Ada")
    repo.open_issue("Ready or not", "The install fails, please help. The mirror is 10.3.0.1, see other/repo#1.")
    repo.open_issue("Stops early", KNOWN)
    repo.open_issue("Broken", THIN)
    show()
    searches = {
        "mirror not ready": (2, 1),
        '"is not ready"': (1,),
        "“is not ready” fetch": (1,),
        "'is not ready'": (1,),
        '"is not re': (1,),
        '"msg": "the quokka is asleep"': (3,),
        "3": (3, 1),
        "1": (1, 2),
        "#3": (3,),
        row(page, first.number).locator("a", has_text="On GitHub").get_attribute("href"): (1,),
        "https://github.com/Example/Installer/issues/4#issuecomment-7": (4,),
        "example/installer#2": (2,),
        "other/repo#1": (2,),
        "@ada": (1,),
        "quokka-asleep": (3,),
        "please": (2,),
        "bot": (),
        "report": (),
        "github": (),
        "(": (),
    }
    for words, numbers in searches.items():
        page.get_by_label("Search").fill(words)
        listed = page.locator(".issue > summary > :first-child").all_text_contents()
        assert listed == [f"#{number}" for number in numbers], words


def test_with_a_keyboard_the_focus_follows_and_a_charts_filter_is_named_and_removed(repo, page, show):
    for index in range(55):
        repo.open_issue(f"Trouble{index}.", THIN)
    repo.open_issue("Census", unknown("node1.example.test"))
    show()
    chart_row, heading = page.locator("#unknown .measure"), page.locator("#heading")
    chart_row.press("Enter")
    expect(heading).to_be_focused()
    named = ["Known fix: No known fix", "Failure: Count the wombats \N{EN DASH} wombat census refused on <host>"]
    expect(page.locator("#active a")).to_have_text(named)
    page.keyboard.press("Tab")
    expect(page.get_by_label("Search")).to_be_focused()
    page.go_back()
    expect(chart_row).to_be_focused()

    page.keyboard.press("Enter")
    page.get_by_role("link", name="Remove the filter Failure").press("Enter")
    expect(page.locator("#active a")).to_have_text(named[:1])
    expect(heading).to_be_focused()
    page.get_by_role("button", name="Show more").press("Enter")
    expect(row(page, 6).locator("> summary")).to_be_focused()
    page.keyboard.press("Enter")
    expect_address(page, "#knowledge=unknown&issue=6")


def test_the_page_warns_before_it_is_shared_and_says_what_it_counts(repo, page, show):
    fill(repo)
    repo.open_issue("Feature request: support for numbats", "It would be nice to add support for numbats.")
    show()
    expect(page.get_by_role("note")).to_be_in_viewport()
    expect(page.get_by_role("note")).to_contain_text("any that it missed can still be read")
    expect(page.locator(".headline")).to_contain_text("it is 33%: 2 of 6 failure reports")
    expect(page.locator(".outcomes a").first).to_contain_text("Likely fix 2 issues, 29%")
    expect(page.locator("#failures .amount")).to_have_text(["3 issues", "2 issues"])
    expect(page.locator("#missing")).to_contain_text("The share of the 6 failure reports")
