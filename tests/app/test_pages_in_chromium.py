"""The Pages screen."""

import pytest
from playwright.sync_api import expect

from printgen.app.server import address
from tests.app.running import edit, opened, small_event, whole_builds_held
from tests.paper import character

pytestmark = pytest.mark.slow

CARLS_SHEET = "figure[data-key='character-sheet/carl-okafor/carl-okafor/0']"


@pytest.fixture
def file(event):
    return event / "event.yaml"


@pytest.fixture
def client(event):
    with opened(event) as client:
        yield client


def shows(page, name):
    expect(page.locator("h1")).to_have_text(name)
    page.wait_for_selector("figure img")


def top_of(page, selector):
    return page.locator(selector).first.bounding_box()["y"]


def scroll_into(page, selector):
    page.locator(selector).evaluate("f => f.closest('.sheets').scrollTop = f.offsetTop + 90")
    page.locator(selector).locator("img").wait_for()
    return pytest.approx(top_of(page, selector), abs=2)


def has_visible_focus(page):
    return page.evaluate(
        "document.activeElement !== document.body"
        " && document.activeElement.checkVisibility({visibilityProperty: true})"
    )


def test_a_save_fetches_the_changed_pages_alone_and_nothing_from_elsewhere(page, client, file):
    asked = []
    page.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
    page.goto(client.address + "#/pages/envelopes/ledger")
    expect(page.locator("figure img")).to_have_count(3)
    assert all(url.startswith(address(client.server.port)) for url in asked)
    sides = {side: side.get_attribute("src") for side in page.locator("figure img").all()[1:]}
    asked.clear()
    edit(file, "All paid", "None paid")
    for side, old in sides.items():
        expect(side).not_to_have_attribute("src", old)
    assert len([url for url in asked if "/picture/" in url]) == 2  # the insert's, and not the label
    page.get_by_role("link", name="The Narrator’s site").click()
    expect(page.frame_locator("iframe").locator("h1")).to_have_text("Narrator moves")
    assert all(url.startswith((address(client.server.port), "data:")) for url in asked)


def test_it_keeps_the_place_when_pages_are_added_above_and_across_a_reload(page, client, file):
    page.goto(f"{client.address}#/pages/file/print/packets.pdf")
    shows(page, "Packets")
    assert not page.locator(f"{CARLS_SHEET} img").count()  # too far off to be drawn yet
    top, pages = scroll_into(page, CARLS_SHEET), page.locator("figure").count()
    edit(file, "The oar.", "She rowed on and on. " * 400)
    page.wait_for_selector(f"figure >> nth={pages}")
    assert top_of(page, CARLS_SHEET) == top
    page.reload()
    page.wait_for_selector(f"{CARLS_SHEET} img")
    assert top_of(page, CARLS_SHEET) == top


def test_a_rename_keeps_the_place_and_the_focus(page, client, file):
    page.goto(f"{client.address}#/pages/characters/carl-okafor")
    shows(page, "Carl Okafor")
    top = scroll_into(page, "figure >> nth=1")
    page.get_by_role("link", name="Carl Okafor").focus()
    edit(file, "Carl Okafor", "Aarl Okafor")
    shows(page, "Aarl Okafor")
    assert page.url.endswith("/characters/aarl-okafor")
    assert top_of(page, "figure >> nth=1") == top
    assert has_visible_focus(page)


def test_a_download_outlasts_the_update_that_it_was_asked_for_in(page, client, file):
    page.goto(client.address + "#/pages")
    shows(page, "Abbie Thorne")
    with page.expect_download() as download, whole_builds_held():
        edit(file, "The Vigil", "The Wake")
        expect(page.locator(".status")).to_contain_text("Updating")
        page.get_by_role("button", name="Download PDF").click()
        edit(file, "The Wake", "The Feast")
        expect(page.locator(".event-title")).to_contain_text("The Feast")
    assert download.value.suggested_filename == "abbie-thorne.pdf"
    assert download.value.path().read_bytes() == client.download("characters/abbie-thorne").content


def test_it_says_when_the_server_hangs_even_in_a_narrow_window(page, client):
    page.set_viewport_size({"width": 400, "height": 700})
    # The browser gives up sooner, though not before a heartbeat.
    page.add_init_script("{const t = AbortSignal.timeout; AbortSignal.timeout = () => t(2500)}")
    page.goto(client.address + "#/pages")
    expect(page.locator(".status")).to_contain_text("Up to date")
    held = []
    page.route("**/api/state*", lambda route: held.append(route))
    expect(page.locator(".status")).to_have_text("Not answering")
    expect(page.locator(".status")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Download PDF")).to_be_disabled()
    assert held


def test_after_a_restart_with_an_error_the_contents_still_work(page, event, file):
    with opened(event) as client:
        page.goto(client.address + "#/pages")
        shows(page, "Abbie Thorne")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    assert page.locator("figure img").count()
    edit(file, "contents: All", "contnets: All")
    with opened(event, client.server.port) as again:
        page.context.new_page().goto(again.address)  # as starting the app does
        expect(page.locator("#problems mark")).to_have_text("contnets")
        assert page.inner_text("#problems pre").startswith("  contnets")
        expect(page.get_by_role("alert")).to_have_count(0)
        page.get_by_role("link", name="Carl Okafor").click()
        shows(page, "Carl Okafor")
        expect(page.get_by_role("button", name="Download PDF")).to_be_disabled()
        edit(file, "contnets", "contents")
        expect(page.get_by_role("button", name="Download PDF")).to_be_enabled()


def test_finding_by_keyboard_at_twice_the_size(page, tmp_path):
    names = ["Joanna Reed", "Ann Lee", "Pat O’Brien", "Søren Dahl"]
    small_event(tmp_path, characters=[character(name) for name in names], envelopes=[])
    page.set_viewport_size({"width": 640, "height": 400})
    with opened(tmp_path) as client:
        page.goto(client.address + "#/pages")
        shows(page, "Joanna Reed")
        contents, links = page.locator(".contents"), page.locator(".contents a")
        every = links.count()
        expect(contents).to_be_hidden()
        assert page.evaluate("document.documentElement.scrollWidth") == 640
        found = {"O'Brien": names[2], "soren": names[3], "Ann": names[1], "packet 3": names[2]}
        for typed, name in found.items():
            page.keyboard.press("/")
            page.keyboard.type(typed)
            page.keyboard.press("Enter")
            shows(page, name)
            assert has_visible_focus(page)
        page.keyboard.press("/")
        page.keyboard.type("soren")
        expect(links).to_have_count(1)
        page.keyboard.press("Escape")
        expect(links).to_have_count(every)
        expect(contents).to_be_hidden()
        for key in ("Shift+Tab",) * 7:
            assert has_visible_focus(page)
            page.keyboard.press(key)
        for key in ("/", "ArrowDown", "ArrowDown", "Enter"):
            page.keyboard.press(key)
        shows(page, "Ann Lee")
        page.keyboard.press("[")
        shows(page, "Joanna Reed")
        paper = page.locator("figure").first
        fitted = paper.bounding_box()["width"]
        page.keyboard.press("+")
        page.wait_for_selector(".zoom :text('%')")
        assert paper.bounding_box()["width"] > fitted
        page.keyboard.press("0")
        page.wait_for_selector(".zoom :text('Fit')")
        assert paper.bounding_box()["width"] == fitted
