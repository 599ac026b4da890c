import yaml
from playwright.sync_api import expect

from tests.app.running import until


def test_a_character_is_marked_absent_from_their_own_form_in_one_entry(app, event, page):
    def cast():
        files = (yaml.safe_load(file.read_text("utf-8")) for file in event.glob("*.yaml"))
        return [entry for file in files for entry in file.get("cast", [])]

    page.goto(app.open(event).address + "#/write/characters/carl-okafor")
    page.get_by_role("button", name="Absent…").dblclick()
    box = page.get_by_role("checkbox", name="Absent")
    expect(box).to_be_focused()
    box.check()
    until(lambda: [one["character"] for one in cast() if one.get("absent")] == ["carl-okafor"])
    page.go_back()
    page.get_by_role("button", name="Absent…").click()
    expect(box).to_be_checked()
    assert len(cast()) == 1
