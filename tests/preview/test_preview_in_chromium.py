import pytest

from tests.paper import character
from tests.preview.previews import PATIENCE, edit, previewing, small_event

CARLS_SHEET = "figure[data-key='character-sheet/carl-okafor/carl-okafor/0']"


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    page, faults = context.new_page(), []
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    yield page
    context.close()
    assert not faults


@pytest.fixture
def file(tmp_path):
    return small_event(tmp_path) / "event.yaml"


def at_rest(page):
    page.wait_for_selector("body:not(.busy) figure img")
    page.wait_for_timeout(100)
    page.wait_for_selector("figure[aria-busy]", state="detached")


def top_of(page, selector):
    return page.locator(selector).bounding_box()["y"]


def test_a_save_renews_the_changed_page_and_fetches_no_other(page, file):
    with previewing(file.parent) as preview:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(preview.address)
        page.wait_for_selector("#name:text-is('Abbie Thorne')")
        for _ in range(5):
            page.keyboard.press("-")
        at_rest(page)
        assert page.locator("figure img").count() > 3
        assert all(url.startswith(preview.address) for url in asked)
        old = page.locator("figure img").first.get_attribute("src")
        asked.clear()
        edit(file, "The oar", "The boat")
        page.wait_for_selector(f"img[src='{old}']", state="detached")
        at_rest(page)
        new = page.locator("figure img").first.get_attribute("src")
        assert [url for url in asked if "/picture/" in url] == [preview.address + new[1:]]


def test_it_keeps_the_place_when_pages_are_added_above_and_across_a_reload(page, file):
    with previewing(file.parent) as preview:
        page.goto(f"{preview.address}#file/print/packets.pdf")
        at_rest(page)
        assert not page.locator(f"{CARLS_SHEET} img").count()  # too far off to be drawn yet
        page.locator(CARLS_SHEET).evaluate("f => f.closest('#desk').scrollTop = f.offsetTop + 90")
        page.wait_for_selector(f"{CARLS_SHEET} img")
        top, pages = top_of(page, CARLS_SHEET), page.locator("figure").count()
        edit(file, "The oar.", "She rowed on and on. " * 400)
        page.wait_for_selector(f"figure >> nth={pages}")
        at_rest(page)
        assert top_of(page, CARLS_SHEET) == pytest.approx(top, abs=2)
        page.reload()
        page.wait_for_selector(f"{CARLS_SHEET} img")
        assert top_of(page, CARLS_SHEET) == pytest.approx(top, abs=2)


def test_it_stays_with_a_character_who_is_renamed(page, file):
    with previewing(file.parent) as preview:
        page.goto(f"{preview.address}#player/carl-okafor")
        at_rest(page)
        edit(file, "Carl Okafor", "Karl Okafor")
        page.wait_for_selector("#name:text-is('Karl Okafor')")
        assert page.url.endswith("#player/karl-okafor")


def test_broken_from_the_first_then_mended_then_broken_again(page, file):
    edit(file, "contents: All", "contnets: All")
    with previewing(file.parent) as preview:
        page.goto(preview.address)
        page.wait_for_selector("#empty:has-text('no pages yet')")
        assert page.inner_text("#problems mark") == "contnets"
        assert page.inner_text("#problems .place").startswith("event.yaml:")
        assert "contents" in page.inner_text("#problems .hint")
        edit(file, "contnets", "contents")
        at_rest(page)
        assert page.inner_text("#notice") == ""
        address = page.locator("figure img").first.get_attribute("src").partition("-")[0]
        with page.expect_download() as download:
            page.click("#download")
        assert download.value.suggested_filename == "abbie-thorne.pdf"
        edit(file, "background: The oar.", "background: [The boat.")
        page.wait_for_selector("#notice:has-text('These pages are old')")
        at_rest(page)
        assert page.locator("figure img").first.get_attribute("src").startswith(address)
        assert page.get_attribute("#download", "href") is None


def test_it_says_when_the_server_has_gone_and_finds_it_again(page, file):
    with previewing(file.parent) as preview:
        page.goto(preview.address)
        at_rest(page)
    page.wait_for_selector("#notice:has-text('has stopped')")
    assert page.locator("figure img").count()
    edit(file, "The Vigil", "The Wake")
    with previewing(file.parent, preview.port):
        page.wait_for_selector("#title:text-is('The Wake')")
        assert page.inner_text("#notice") == ""


def test_by_keyboard_in_half_a_window(page, file):
    page.set_viewport_size({"width": 640, "height": 800})
    with previewing(file.parent) as preview:
        page.goto(preview.address)
        at_rest(page)
        assert not page.is_visible("nav")
        assert page.evaluate("desk.scrollWidth <= desk.clientWidth")
        assert page.evaluate("document.body.scrollWidth") == 640
        page.keyboard.press("/")
        page.keyboard.type("ZOE")  # Carl's player, Zoë
        assert page.locator("nav a:visible").count() == 1
        page.keyboard.press("Enter")
        page.wait_for_selector("#name:text-is('Carl Okafor')")
        assert not page.is_visible("nav")
        for key in ("/", "Backspace", "ArrowDown", "ArrowDown", "Enter"):
            page.keyboard.press(key)
        page.wait_for_selector("#name:text-is('Packets')")
        page.keyboard.press("[")
        page.wait_for_selector("#name:text-is('Start here')")
        fitted = page.locator("figure").first.bounding_box()["width"]
        page.keyboard.press("+")
        assert page.locator("figure").first.bounding_box()["width"] > fitted
        page.keyboard.press("0")
        assert page.locator("figure").first.bounding_box()["width"] == fitted


def test_an_authors_text_stays_text(page, tmp_path):
    markup = '<img src=x id="stray">'
    small_event(tmp_path, event={"title": markup}, characters=[character(markup)], envelopes=[])
    with previewing(tmp_path) as preview:
        page.goto(preview.address)
        at_rest(page)
        for shown in ("#title", "#name", "#players .words"):
            assert page.text_content(shown) == markup
        (tmp_path / "more.yaml").write_text(f"{markup}: 1\n")
        page.wait_for_selector("#problems li.error")
        assert markup in page.text_content("#problems .error pre")
        assert not page.locator("#stray").count()
