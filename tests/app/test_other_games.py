"""The app, for an event with `system: none`."""

import pytest
import yaml

from printgen.model.systems import INVICTUS_SECTIONS
from tests.app.running import until
from tests.paper import character, write_event
from tests.test_system_none import INVICTUS, mystery

SHOWN = (
    "label",
    "noun",
    "about",
    "help",
    "default",
    "owner_noun",
    "name",
    "note",
    "paragraphs",
    "bullets",
)


def shown(data, is_shown=False):
    """Each text that a screen would show."""
    if isinstance(data, dict):
        for key, value in data.items():
            is_a_key = key in ("name", "label") and "." in data.get("name", "")  # of a phrase
            is_a_key |= key == "name" and "label" in data
            yield from shown(value, key in SHOWN and not is_a_key)
    elif isinstance(data, list):
        for value in data:
            yield from shown(value, is_shown)
    elif is_shown and isinstance(data, str):
        yield data


def test_no_form_or_screen_speaks_of_invictus(app, tmp_path):
    client = app.open(mystery(tmp_path / "mystery"))
    client.settled()
    form, outline = client.ask("write/form"), client.ask("write/outline")
    assert set(outline["unoffered"]) == set(INVICTUS_SECTIONS)
    offered = [one for one in form["sections"] if one["name"] not in outline["unoffered"]]
    balance = client.ask("balance")
    assert not any(person["hand"] for _, person in balance["people"])
    said = [offered, outline, balance, client.ask("contents"), client.ask("print/settings")]
    # The choice of system has to name the other one.
    assert {text for text in shown(said) if INVICTUS.search(text)} == {"invictus"}


def test_a_field_that_a_change_of_system_strands_can_be_seen_and_removed(app, tmp_path):
    ann, chorus = character("Ann", order="Chorus"), {"name": "Chorus", "motto": "Sing."}
    event = write_event(tmp_path / "e", characters=[ann], orders=[chorus])
    client, before = app.open(event), (event / "event.yaml").read_text("utf-8")
    client.send("write/set", {"key": "event", "values": {"system": "none"}})
    after = (event / "event.yaml").read_text("utf-8").replace("  system: none\n", "")
    assert after == before + "  id: chorus-of-legend\n"  # which its name would no longer give
    assert ["hope", "2"] in client.ask("write/entry", key="characters/ann")["unknown"]
    saved = client.send("write/set", {"key": "characters/ann", "values": {"hope": ""}})
    assert "hope" not in dict(saved["entry"]["unknown"])


@pytest.mark.slow
def test_the_example_on_each_screen_and_a_shorter_packet(app, tmp_path, page):
    from playwright.sync_api import expect

    app.send("new", {"name": "Fete", "parent": str(tmp_path), "example": "mystery"})
    (file,) = tmp_path.glob("*/event.yaml")
    address = app.open(file.parent).address
    screens = (
        ("write/characters/tom", "Stats"),
        ("play", "Who knows whom"),
        ("pages", "The groups"),
        ("print", "The groups"),
    )
    for screen, sign in screens:
        page.goto(f"{address}#/{screen}")
        expect(page.get_by_text(sign).first).to_be_visible()
        assert not INVICTUS.findall(page.locator("main").text_content())
    page.get_by_text("Pages in a packet").click()
    page.get_by_role("checkbox", name="Who’s who").click()
    expect(page.get_by_text("4 of 5")).to_be_visible()
    page.get_by_role("button", name="Move Character sheet earlier").click()
    wanted = ["sheet", "primer", "order", "handouts"]
    until(lambda: yaml.safe_load(file.read_bytes())["print"]["packet"] == wanted)
