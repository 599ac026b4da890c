"""The start page, Will it play?, and the frame round every screen."""

import re

import pytest
from playwright.sync_api import expect

from printgen.app.start import folders
from tests.app.running import edit, small_event
from tests.paper import character

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    (tmp_path / "Documents").mkdir()
    monkeypatch.setattr(folders, "usual_folder", lambda: tmp_path / "Documents")
    return tmp_path / "Documents"


def from_the_menu(page, item):
    page.locator(".event-title").click()
    page.get_by_role("button", name=item).click()


def test_from_blank_to_a_zip_that_is_opened_for_printing_alone(app, page, documents, tmp_path):
    page.goto(app.address)
    page.get_by_role("button", name="A blank event").press("Enter")
    expect(page.get_by_label("Title")).to_be_focused()
    page.keyboard.type("The Wake\n")
    expect(page.locator(".event-title")).to_contain_text("The Wake")
    assert "key" not in page.url
    assert (documents / "The Wake" / "event.yaml").is_file()
    with page.expect_download() as download:
        from_the_menu(page, "Save as a zip")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    from_the_menu(page, "Open another event")
    page.get_by_label("I am playing too").check()
    page.locator("input[type=file]").set_input_files(tmp_path / "The Wake.zip")
    expect(page.locator(".top nav a")).to_have_text(["Print", "Pages", "Tonight"])
    from_the_menu(page, "Quit")
    expect(page.locator("h1")).to_have_text("printgen has stopped")
    assert app.server.workspace.quit.is_set()


def test_will_it_play_leads_to_the_entry_to_change_and_follows_it(app, page, tmp_path):
    envelopes = [
        {"title": "Vault", "cost": "40♦", "contents": "Gold."},
        {"title": "Door", "cost": "9♣", "contents": "Stairs."},
    ]
    ka = character("The Boar", power=6, toughness=4, cards="3♣")
    fights = [{"name": "The Crypt", "ka": ["The Boar"]}]
    pages = [{"cost": "1♥", "contents": "Rain."}] * 2
    diary = {"title": "Diary", "holder": "everyone", "pages": pages}
    event = small_event(
        tmp_path / "event", envelopes=envelopes, notebooks=[diary], ka=[ka], encounters=fights
    )
    page.goto(app.open(event).address + "#/play")
    shut = page.locator("tr.shut a")
    expect(shut).to_have_attribute("href", "#/write/envelopes/vault?field=cost")
    expect(page.locator("#supply")).to_contain_text("30 short")
    expect(page.locator("#openers")).to_contain_text("N1.2 Diary after N1.1 · 2 copies")
    expect(page.locator("#supply a[href='#/write/notebooks/diary?field=pages']")).to_have_count(2)
    expect(page.locator("#no-shows article").first).to_contain_text("E2 Door stays shut")
    for part, entry in (("fights", "ka/the-boar"), ("no-shows", "characters/abbie-thorne")):
        expect(page.locator(f"#{part} a[href^='#/write/{entry}']").first).to_be_visible()
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.locator("main").evaluate("main => main.scrollWidth <= main.clientWidth")
    edit(event / "event.yaml", "40♦", "1♦")
    expect(shut).to_have_count(0)


def test_an_authors_text_stays_text_on_every_screen(app, page, tmp_path):
    markup = '<img src=x id="stray">'
    envelopes = [{"title": markup, "cost": "1♦", "contents": markup}]
    event = small_event(
        tmp_path / "event",
        event={"title": markup},
        characters=[character(markup)],
        envelopes=envelopes,
    )
    opened = app.open(event)
    opened.settled()
    page.goto(app.address)
    page.get_by_role("button", name=markup).first.click()
    expect(page.locator(".event-title .name")).to_have_text(markup)
    for tab in page.locator(".top nav a").all():
        tab.click()
        if tab.text_content() == "Players":  # its other step is empty until there are sign-ups
            page.get_by_role("link", name="Ask for sign-ups").click()
        expect(page.locator("main")).to_contain_text(re.compile(f"{markup}|Start here|Serve the"))
        assert not page.locator("#stray").count()
    (event / "more.yaml").write_text(f"{markup}: 1\n")
    page.locator("#tally.error").click()
    expect(page.locator("#problems .error pre")).to_contain_text(markup)
    assert not page.locator("#stray").count()


def test_an_event_with_two_meanings_asks_which_and_says_what_was_done(app, event, page):
    (event / "locations.csv").write_text("name\nAttic\n", "utf-8")
    opened = app.open(event)
    page.goto(opened.address)
    expect(page.locator(".banner")).to_contain_text("locations.csv")
    page.get_by_role("button", name="Keep what they meant").click()
    expect(page.get_by_role("dialog")).to_contain_text("_locations.csv")
    opened.settled(errors=0)


def test_plots_and_contacts_are_shown_with_whoever_is_left_out(app, page, tmp_path):
    heroes = [{"name": name} for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")]
    heroes[0]["contacts"] = {"Cy": "A cousin.", "Len": "The porter."}
    heroes[3]["contacts"], heroes[4]["contacts"] = {"Ed": "A twin."}, {"Di": "A twin."}
    heroes[5]["contacts"] = {"Len": "An uncle."}
    plots = [{"name": "The Will", "parts": {"Ada": "You burnt it.", "Bo": "You want it."}}]
    sections = {"heroes": heroes, "plots": plots, "npcs": [{"name": "Len"}]}
    event = small_event(tmp_path / "event", characters=[], envelopes=[], **sections)
    page.goto(app.open(event).address + "#/play")
    expect(page.locator("#plots tbody td")).to_have_text(["●", "●", "", "", "", ""])
    expect(page.locator("#plots .note")).to_have_text("In no plot: Cy, Di, Ed, Flo")
    expect(page.locator("#plots")).to_contain_text("Without Ada or Bo, the other is alone in it.")
    adas = page.locator("#contacts tbody tr").first.locator("td")
    expect(adas).to_have_text(["", "·", "→", "", "", "", "→"])
    expect(page.locator("#contacts .note")).to_have_text(
        [
            "Tied to no other player, by a contact or a plot: Flo",
            "2 players are tied only to each other: Di, Ed",
        ]
    )
