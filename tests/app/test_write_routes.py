from io import BytesIO
from unittest.mock import ANY

import pytest
import yaml
from PIL import Image

from printgen.app.modes import Mode
from printgen.bundle import LAYOUTS
from tests.app.running import edit
from tests.editing.styles import snapshot

ABBIE = "characters/abbie-thorne"
SLIPS = """\
handouts:
  - title: Room #3
    txet: Hush
    to: [Abie]
  - title: Second
    text: "[[Abbie.thier]] oar"
    to: everyone
heroes:
  - name: Hild
    goals:
      - Find this: the oar
items: [Spare]
moves:
  - {text: Bang, tier: harde}
"""


@pytest.fixture
def client(app, event):
    return app.open(event)


def problems(client):
    return client.settled()["problems"]


def problems_in(client, file):
    return [one for one in problems(client) if one["place"]["file"].startswith(file)]


def mend(client, problem):
    client.send(
        "problems/mend", {"id": problem["id"], "how": "fix" if problem["fix"] else "silence"}
    )


def test_a_save_reaches_the_pages_and_a_half_finished_entry_blanks_none(client):
    key = client.send("write/add", {"section": "characters"})["entry"]["key"]
    saved = client.send("write/set", {"key": key, "values": {"background": "No name yet"}})
    assert saved["entry"]["values"] == {"id": "character", "background": "No name yet"}
    client.send("write/add", {"section": "envelopes"})
    client.send("write/set", {"key": ABBIE, "values": {"background": 'Room # 3: "go"'}})
    snapshot = client.session.live.current_snapshot()
    assert snapshot.event.people["abbie-thorne"].background.text == 'Room # 3: "go"'
    assert all(
        one.proof for one in snapshot.set(snapshot.choose(lambda _, of: of.owner == "abbie-thorne"))
    )
    assert (key, "name") in {(one["key"], one["field"]) for one in problems(client)}


def test_each_problem_is_at_its_field_and_its_fix_mends_it(client, event):
    (event / "slips.yaml").write_text(SLIPS, "utf-8")
    found = problems_in(client, "slips.yaml")
    assert [(one["key"], one["field"], one["fix"]) for one in found] == [
        ("handouts/room", "title", "Keep it as it was typed"),
        ("handouts/room", "txet", "Change it to text"),
        ("handouts/room", "to", "Change it to Abbie"),
        ("handouts/second", "text", "Change it to their"),
        ("heroes/hild", "goals", "Keep it as it was typed"),
        ("moves/bang", "tier", "Change it to hard"),
        ("items/spare", "name", ""),
    ]
    for one in reversed(found):  # the title last, since the others' messages quote it
        mend(client, one)
        mend(client, one)  # a double click
    assert not problems_in(client, "slips.yaml")
    assert 'title: "Room #3"\n' in (event / "slips.yaml").read_text("utf-8")


def test_words_that_would_print_wrongly_can_be_mended_or_accepted(client, event):
    texts = "&c and so on", r'"Say yes\no now"', "Ask [[abbie] now"
    rows = (f"  - title: T{n}\n    to: everyone\n    text: {one}\n" for n, one in enumerate(texts))
    (event / "slips.yaml").write_text("handouts:\n" + "".join(rows), "utf-8")
    found = problems_in(client, "slips.yaml")
    assert [(one["severity"], one["may_silence"]) for one in found] == [("error", True)] * 3
    for one in found:
        mend(client, one)
    assert not problems_in(client, "slips.yaml")
    handouts = {one.title: one.text.text for one in client.session.live.snapshot.event.handouts}
    assert (handouts["T0"], handouts["T1"]) == ("&c and so on", r"Say yes\no now")


def test_a_hint_at_a_field_names_no_command(client, event):
    (event / "stock.yaml").write_text("print:\n  badges: Nonesuch 9\n", "utf-8")
    (found,) = (one for one in problems(client) if one["code"] == "unknown-stock")
    assert found["field"] == "badges" and "printgen stock" not in found["hint"]


WORDS = """\
heroes:
  - name: Hild Roe
    concept: |
      A baker.
      # note to self: she did it
    background: "Say yes\\no to Hild Roe."
    goals:
      - Press 4 4 1 # then turn it
moves:
  - tier: doom
    text: |
      He rises.
      secret: true
cast:
  - {character: hild-roe, name: Kat Jones}
"""


def test_fixes_that_change_the_words_of_a_text(client, event):
    (event / "slips.yaml").write_text(WORDS, "utf-8")
    for _ in range(5):
        first, *_ = problems_in(client, "slips.yaml")
        mend(client, first)
    assert not problems_in(client, "slips.yaml")
    mended = yaml.safe_load((event / "slips.yaml").read_text("utf-8"))
    assert mended["moves"] == [{"tier": "doom", "text": "He rises.\n", "secret": True, "id": ANY}]
    assert mended["heroes"][0] == {
        "name": "Hild Roe",
        "concept": "A baker.\n",
        "background": r"Say yes\no to [[hild-roe]].",
        "goals": ["Press 4 4 1 # then turn it"],
        "notes": "note to self: she did it",
    }


def test_a_table_is_shown_and_opened_but_never_written(client, event, monkeypatch):
    table = 'name,luck,goals\nHild,lots,"Fly\nLand"\n'
    (event / "heroes.csv").write_text(table, "utf-8")
    entry = client.ask("write/entry", key="heroes/hild")
    assert "goals" in entry["linked"] and entry["values"]["goals"] == ["Fly", "Land"]
    assert ("heroes/hild", "luck") in {(one["key"], one["field"]) for one in problems(client)}
    for route in ("write/set", "write/delete"):
        assert client.post(route, {"key": entry["key"], "values": {"luck": "1"}}).status_code == 409
    assert (event / "heroes.csv").read_text("utf-8") == table
    opened = []
    monkeypatch.setattr("printgen.app.write.routes.launch", lambda file: [opened.append(file)])
    (event / "run.bat").write_text("")
    names = ("heroes.csv", "run.bat", "../heroes.csv")
    assert [client.post("write/open", {"file": n}).status_code for n in names] == [200, 404, 404]
    assert [path.name for path in opened] == ["heroes.csv"]


@pytest.mark.parametrize(("meaning", "email"), [("old", None), ("new", "sam@example.org")])
def test_either_button_settles_what_a_column_means(client, event, meaning, email):
    (event / "cast.csv").write_text("character,email\nAbbie,sam@example.org\n", "utf-8")
    assert [one["code"] for one in problems(client)] == ["ambiguous-format"]
    client.send("problems/format", {"meaning": meaning})
    client.settled(errors=0)
    assert client.ask("write/entry", key="cast/abbie")["values"].get("email") == email


@pytest.mark.parametrize("name", ["binder.xml", "start-here.xml"])
def test_a_template_that_no_longer_fits_is_named_and_can_be_set_aside(client, event, name):
    (event / "layouts").mkdir()
    (event / "layouts" / name).write_text('<page format="1">Mine.</page>', "utf-8")
    first, *_ = problems_in(client, f"layouts/{name}")
    assert (first["severity"], first["fix"]) == ("error", f"Set layouts/{name} aside")
    mend(client, first)
    client.settled(errors=0)
    assert [path.name for path in (event / "layouts").iterdir()] == [f"_{name}"]


def test_a_file_that_does_not_parse_is_mended_as_text(client, event):
    (event / "more.yaml").write_bytes(b"items:\r\n  - name: [Oar\r\n")
    assert client.ask("write/outline")["broken"] == ["more.yaml"]
    stale = client.ask("write/text", file="more.yaml")
    (event / "more.yaml").write_bytes(b"items:\r\n  - name: [Oars\r\n")
    mended = stale | {"file": "more.yaml", "text": "items:\n  - name: Oar\n"}
    clash = client.post("write/text", mended).json()["clash"]
    assert clash["theirs"] == "items:\n  - name: [Oars\n"
    client.send("write/text", mended | {"stamp": clash["stamp"]})
    assert (event / "more.yaml").read_bytes() == b"items:\r\n  - name: Oar\r\n"
    assert client.ask("write/outline")["broken"] == []
    assert client.get("write/text", file="../more.yaml").status_code == 404


def test_a_clash_is_a_refusal_that_carries_both_texts(client, event):
    was = client.ask("write/entry", key=ABBIE)["values"]
    edit(event / "event.yaml", "The oar.", "Theirs.")
    answer = client.post("write/set", {"key": ABBIE, "values": {"background": "Mine."}, "was": was})
    assert answer.status_code == 409
    sides = {"mine": "Mine.", "theirs": "Theirs."}
    assert answer.json()["clash"] == sides | {"results": sides | {"both": "Mine.\n\nTheirs."}}


def test_uploads_are_checked_bounded_and_stay_in_the_event(client, event):
    def upload(data, name, key=ABBIE):
        return client.post("write/upload", data, key=key, name=name)

    pictures = [BytesIO(), BytesIO()]
    for picture, colour in zip(pictures, ("red", "blue"), strict=True):
        Image.new("RGB", (600, 600), colour).save(picture, "PNG")
    red, blue = (picture.getvalue() for picture in pictures)
    paths = [upload(data, "..\\../My Face.yaml").json()["path"] for data in (red, blue, red)]
    assert paths == ["pictures/my-face.png", "pictures/my-face-2.png", "pictures/my-face.png"]
    assert client.get("write/picture", key=ABBIE, path=paths[1]).content == blue
    assert client.get("write/picture", key=ABBIE, path="event.yaml").status_code == 404
    before = snapshot(event)
    assert "face.png is damaged" in upload(b"<html>", "face.png").json()["message"]
    assert "not a font" in upload(red, "font.ttf", "theme").json()["message"]
    assert upload(bytes(20_000_001), "face.png").status_code == 413
    assert snapshot(event) == before
    font = upload((LAYOUTS / "fonts/Cinzel-Bold.ttf").read_bytes(), "Mine.ttf", "theme").json()
    logo = upload(red, "logo.png", "theme").json()
    values = {"logo": logo["path"], "fonts": [["display", {"regular": font["path"]}]]}
    client.send("write/set", {"key": "theme", "values": values})
    assert client.session.live.current_snapshot().loaded.layouts.theme.logo.width == 600
    assert not problems_in(client, "layouts")


def test_search_covers_every_word_whatever_its_accents(client):
    def found(query):
        return [
            (one["key"], one["field"]) for one in client.ask("write/search", q=query)["results"]
        ]

    assert found("ZOE") == [("characters/carl-okafor", "player")]
    assert found("gun") == [(ABBIE, "gear")]
    assert found("letter") == [("envelopes/letter", "title"), ("envelopes/key", "inside")]
    assert client.ask("write/search", q="is cold")["results"][0]["quote"] == ["It ", "is cold", "."]


def test_an_event_that_is_open_for_printing_shows_and_takes_nothing(app, event):
    client = app.open(event, Mode.PRINT)
    assert client.get("write/entry", key=ABBIE).status_code == 403
    assert client.post("write/delete", {"key": ABBIE}).status_code == 403
