from email import message_from_bytes, policy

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
