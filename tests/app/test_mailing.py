from email import message_from_bytes, policy

import pytest
from playwright.sync_api import expect

from tests.app.running import edit, small_event
from tests.paper import character


def test_drafts_take_new_wording_and_are_refused_once_the_event_has_changed(app, tmp_path):
    (folder := tmp_path / "event").mkdir()
    event = small_event(
        folder,
        characters=[character("Abbie Thorne", teaser="She keeps the light.")],
        envelopes=[],
        cast=[{"character": "Abbie", "player": "Jo Park", "email": "jo@example.org"}],
    )
    client = app.open(event)
    assert client.get("mail/brochure").content.startswith(b"%PDF")
    assert client.post("mail/wording", {"subject": "For {name}"}).status_code == 400
    client.send("mail/wording", {"subject": "For {character}", "closing": "Bye,\nRo"})
    client.send("mail/wording", {"closing": ""})
    assert client.get("mail/file").status_code == 409
    written = client.send("mail/write")
    name = written["players"][0]["file"]
    draft = message_from_bytes(client.get("mail/file", name=name).content, policy=policy.default)
    assert written["drafts"] == "current" and draft["Subject"] == "For Abbie Thorne"
    assert "reply and tell us" in draft.get_body().get_content()

    edit(event / "event.yaml", "jo@", "joe@")
    assert client.get("mail/file", name=name).status_code == 409
    assert client.ask("mail")["drafts"] == "old"

    client.send("write/set", {"key": "event", "values": {"title": "Another Title"}})
    client.send("mail/write")
    assert [path.parents[1].name for path in event.rglob("*.eml")] == ["another-title"]


@pytest.mark.slow
def test_each_run_sends_to_its_own_players_in_chromium(app, tmp_path, page):
    (folder := tmp_path / "event").mkdir()
    event = small_event(
        folder,
        characters=[character("Abbie Thorne"), character("Carl Okafor")],
        envelopes=[],
        runs=[{"name": "Friday"}, {"name": "Sunday"}],
        cast=[
            {"character": "Abbie", "player": "Jo", "email": "jo@example.org", "run": "friday"},
            {"character": "Abbie", "player": "Max", "email": "max@example.org", "run": "sunday"},
        ],
    )
    page.goto(app.open(event).address + "#/cast/send")
    expect(page.get_by_text("No run is chosen")).to_be_visible()
    expect(page.get_by_role("button", name="Write 0 drafts")).to_be_disabled()
    take = page.get_by_role("button", name="Download the draft for Abbie Thorne")
    for run, address in (("friday", "jo@example.org"), ("sunday", "max@example.org")):
        page.get_by_label("Run", exact=True).select_option(run)
        expect(page.get_by_text(f"To: {address}")).to_be_visible()
        expect(page.get_by_text("nobody plays them yet")).to_be_visible()
        expect(take).to_be_disabled()
        page.get_by_role("button", name="Write 1 draft").click()
        with page.expect_download() as saved:
            take.click()
        draft = message_from_bytes(saved.value.path().read_bytes(), policy=policy.default)
        assert [one.addr_spec for one in draft["To"].addresses] == [address]
