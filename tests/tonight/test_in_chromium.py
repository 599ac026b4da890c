"""The storytellers' pages in a browser that is 320 px wide, and the app's Tonight screen."""

import socket
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image

from printgen.app.modes import Mode
from printgen.app.workspace import Workspace
from tests.app.running import PATIENCE, edit, running, until
from tests.tonight.phones import CARL, Phone, served

expect = pytest.importorskip("playwright.sync_api").expect
# Each reading is a second later, so that no two of a test's taps are taken for a double one.
SLOW_THUMB = "{ let now = 0; performance.now = () => (now += window.thumb ?? 1000); }"


@pytest.fixture
def visit(browser):
    """Opens an address on a new phone. A script that throws fails the test."""
    expect.set_options(timeout=PATIENCE * 1000)
    contexts, faults = [], []

    def open_page(where, width=320):
        context = browser.new_context(viewport={"width": width, "height": 640}, has_touch=True)
        contexts.append(context)
        context.add_init_script(SLOW_THUMB)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
        page = context.new_page()
        page.goto(where if isinstance(where, str) else where.own_address + where.storytellers_path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def tab(page, name):
    return page.get_by_role("navigation").get_by_role("link", name=name)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def test_the_boar_fight_takes_under_fifteen_taps_and_shows_on_another_phone(visit, serving):
    page, other = visit(serving), visit(serving)

    def pointing(who, whom):
        return button(page.get_by_role("group", name=f"{who} points at"), whom)

    taps = [
        tab(page, "fight"),
        page.get_by_role("link", name="The Crypt"),
        page.get_by_text("Bring someone in"),
        button(page, "Bert"),
        *(pointing("Boar", "Carl"), pointing("Abbie", "Boar"), pointing("Carl", "Boar")),
        pointing("Bert", "Self"),
        page.get_by_role("region", name="Carl").locator("summary"),
    ]
    for target in taps:
        target.tap()
    page.get_by_label("♣ in hand").select_option("2")  # two taps
    button(page, "End round 1").tap()
    assert len(taps) + 3 < 15
    tab(other, "fight").tap()
    other.get_by_role("link", name="The Crypt").tap()
    for phone in (page, other):
        expect(phone.get_by_role("region", name="Round 1 ended").locator("p")).to_have_text(
            [
                "Boar is struck with Power 25, for 3 wounds. Discards 3♣, leaving 4♣ 1♠.",
                "Carl is struck with Power 18, for 3 wounds. Discards 1♣ 2♠, leaving 2♥ 3♦ 2♠.",
                "Bert may take a fair escape.",
            ]
        )
    tab(other, "undo").tap()
    button(other, "Undo: The Crypt: round 1 ends").tap()
    expect(button(page, "End round 1")).to_be_visible()


def test_every_tab_fits_a_small_phone_and_a_thumb(visit, serving):
    page = visit(serving)
    page.locator(".next .tick").tap()
    expect(page.locator(".next")).to_contain_text("Telegram")
    for name in ("now", "door", "find", "clues", "fight", "undo"):
        tab(page, name).tap()
        expect(tab(page, name)).to_have_attribute("aria-current", "true")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        sizes = page.locator("a, button, summary").evaluate_all(
            "all => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight))"
        )
        assert min(sizes) >= 44, name


def test_a_double_tap_ticks_one_cue(visit, serving, phone):
    page = visit(serving)
    page.evaluate("window.thumb = 100")
    for _ in range(2):
        page.locator(".next .tick").tap(position={"x": 20, "y": 20})
        expect(page.locator(".next")).to_contain_text("Telegram")
    page.evaluate("window.thumb = 1000")
    button(page.get_by_role("region", name="Dawn"), "2").tap()
    assert len(until(lambda: (night := phone.ask())["clocks"] and night)["cues"]) == 1


def test_a_note_made_while_the_laptop_is_away_says_so_and_is_saved_later(visit, event):
    with served(event) as first:
        page, port = visit(first), first.port
        tab(page, "find").tap()
        page.get_by_role("searchbox").fill("car")
        page.locator(".result").first.tap()
        page.get_by_label("A quick note").fill("Limps <b>badly</b>")
        page.reload()
        expect(page.get_by_label("A quick note")).to_have_value("Limps <b>badly</b>")
    button(page, "Save the note").tap()
    expect(page.get_by_role("alert")).to_contain_text("1 tap not saved yet")
    assert not page.locator(".note").count()
    address = page.url
    page.goto("about:blank")  # as when a sleeping phone's tab is thrown away
    with served(event, port) as second, Phone(second) as phone:
        page.goto(address)
        expect(page.locator(".note")).to_contain_text("Limps <b>badly</b>")
        assert [note["person"] for note in phone.ask()["notes"]] == [CARL]
        second.open_storytellers(new_key=True)
        expect(page.get_by_role("alert")).to_contain_text("Scan the new code")


def test_a_tap_that_comes_too_late_says_that_it_was_not_saved(visit, serving, phone):
    page = visit(serving)
    tab(page, "fight").tap()
    page.get_by_role("link", name="The Crypt").tap()
    target = button(page.get_by_role("group", name="Boar points at"), "Carl")
    target.wait_for()
    page.route("**/tap", lambda route: route.abort())
    target.tap()
    phone.tap("point", fight="the-crypt", round=1, targets={CARL: CARL})
    phone.tap("round", fight="the-crypt", round=1)
    page.unroute("**/tap")
    expect(page.get_by_role("alert")).to_contain_text("Not saved. Round 1: Boar points at Carl.")


@pytest.mark.parametrize("path", ["soft/", ""])
def test_a_page_of_the_site_goes_on_working_once_the_laptop_has_gone(visit, event, path):
    with served(event, storytellers=False) as serving:
        page = visit(serving.own_address + path)
    page.tap('.hero .keys [data-face="2"]')
    page.tap('.danger .keys [data-face="6"]')
    for tier in ("hard", "doom"):
        tab(page, tier).tap()
        expect(page.locator(f"#{tier}")).to_be_in_viewport()
        assert page.url == f"{serving.own_address}{tier}/index.html"
    assert (page.inner_text("#outcome"), page.inner_text("#fate")) == ("Miss", "1")


def test_a_screen_that_could_not_be_fetched_says_so_and_opens_later(visit, event, tmp_path):
    with running(Workspace(tmp_path / "own")) as app:
        page = visit("about:blank", width=1200)
        page.route("**/static/tonight.js*", lambda route: route.abort())
        page.goto(f"{app.open(event).address}#/tonight")
        expect(page.get_by_text("This screen could not be fetched")).to_be_visible()
        page.unroute("**/static/tonight.js*")
        button(page, "Try again").click()
        expect(page.get_by_role("switch")).to_have_count(2)


def test_the_screen_serves_at_one_press_and_stops_at_another(visit, event, tmp_path):
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        page = visit(f"{client.address}#/tonight", width=1200)
        first, second = (page.get_by_role("switch").nth(n) for n in (0, 1))
        expect(second).to_be_disabled()
        first.click()
        picture = Image.open(BytesIO(page.get_by_role("img", name="Narrator").screenshot()))
        (address,) = (code.text for code in zxingcpp.read_barcodes(picture))
        expect(page.get_by_text("No phone has connected yet")).to_be_visible()
        second.click()
        secret = page.get_by_role("link", name="Open on this computer").get_attribute("href")
        with Phone(secret) as phone:
            assert "Narrator" in phone.get(address).text
            built = client.settled()["files"]
            phone.tap("note", person=CARL, text="Limps")
            assert client.settled()["files"] == built
            edit(event / "event.yaml", "Supper.", "Dinner.")
            until(lambda: "Dinner" in phone.get("book").text)
            button(page, "Start the night afresh").click()
            button(page, "Start afresh").click()
            until(lambda: phone.ask()["notes"] == [])
            assert "Limps" in next(event.glob("_played*.json")).read_text()
            button(page, "Change the key").click()
            button(page, "Change it").click()
            until(lambda: phone.get("night").status_code == 404)
        expect(page.get_by_role("link", name="Open on this")).not_to_have_attribute("href", secret)
        first.click()
        expect(first).not_to_be_checked()
        with pytest.raises(ConnectionError):
            socket.create_connection(("127.0.0.1", int(address.strip("/").rpartition(":")[2])))

        printing = app.open(event, Mode.PRINT)
        assert printing.send("tonight/serve", {"on": True})["site"]
        assert printing.post("tonight/storytellers", {"on": True}).status_code == 403
