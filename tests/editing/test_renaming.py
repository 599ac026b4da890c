"""Mentions follow a new name, even while it is being typed."""

import json

import pytest

from printgen.app.write import views
from printgen.diagnostics import Problems
from printgen.editing.versions import changes_since
from printgen.reading.event import read_event
from tests.editing.styles import snapshot, text_of

EVENT = r"""characters:
  - name: Abbie Thorne
    gear: Lamp, Rope
  - name: Carl Okafor
    background: "[[Abbie]] and [[abbie.their]] oar, [[abbie-thorne.is/are]], not \\[[Abbie]]"
    contacts:
      Abbie Thorne: She knows [[Carl]].
gear: [Lamp, Rope]
envelopes:
  - {title: Letter, cost: 1♦, holder: Abbie}
cast:
  abbie: Sam
"""
ABBIE = "characters/abbie-thorne"


def event_of(editor):
    problems = Problems()
    event = read_event(editor.folder, problems)
    assert {problem.code for problem in problems} <= {"missing-field"}
    return event


def test_each_mention_follows_in_its_own_spelling_and_in_one_step(editor_of):
    editor = editor_of(EVENT)
    assert editor.set(ABBIE, {"name": "Bea Stone"}) == (ABBIE, "")
    expected = EVENT.replace("bbie", "ea").replace("Aea", "Bea").replace("aea", "bea")
    expected = expected.replace("Thorne", "Stone").replace("thorne", "stone")
    assert text_of(editor) == expected.replace(r"\\[[Bea]]", r"\\[[Abbie]]")
    editor.undo()
    assert text_of(editor) == EVENT


@pytest.mark.parametrize("key", [ABBIE, "characters/carl-okafor"])
def test_mentions_survive_a_blank_name_and_another_persons(editor_of, key):
    editor = editor_of(EVENT)
    other = "Carl Okafor" if key == ABBIE else "Abbie Thorne"
    for name in ("", other[0], other.split()[0], other, "A [x], y.they", "Zed Zero"):
        assert editor.set(key, {"name": name}).note == ""
    first, second = event_of(editor).characters
    assert "zed-zero" in (first.id, second.id) and "id:" not in text_of(editor)
    assert second.background.text.startswith(f"{first.name} and their oar")
    assert second.contacts[0].person == event_of(editor).envelopes[0].holder == first.id
    assert second.contacts[0].text.text == f"She knows {second.name}."
    assert first.player == "Sam"


def test_a_namesake_does_not_take_or_blur_a_mention(editor_of):
    editor = editor_of(EVENT)
    editor.add("characters", {"name": "Abbie Vane"})
    assert event_of(editor).envelopes[0].holder == "abbie-thorne"


def test_one_of_several_names_with_commas_follows(editor_of):
    editor = editor_of(EVENT)
    editor.set("gear/rope", {"name": "Chain"})
    assert [gear.name for gear in event_of(editor).characters[0].gear] == ["Lamp", "Chain"]


def test_an_id_that_is_on_paper_stays(editor_of):
    record = {"format": 1, "packets": {"abbie-thorne": 7}, "codes": {}, "pieces": []}
    editor = editor_of(EVENT, {"printed.json": json.dumps(record)})
    editor.set(ABBIE, {"name": "Bea"})
    assert event_of(editor).characters[0].id == "abbie-thorne"


def test_a_mention_in_a_table_keeps_its_meaning_or_is_named(editor_of):
    table = "title,text,to\nNote,Hush,{}\n"
    editor = editor_of(EVENT, {"handouts.csv": table.format("Abbie Thorne")})
    assert editor.set(ABBIE, {"name": "Bea"}).note == ""
    assert event_of(editor).handouts[0].readers == ("abbie-thorne",)
    (editor.folder / "handouts.csv").write_text(table.format("Carl"), "utf-8")
    assert "1 mention in handouts.csv" in editor.set("characters/carl-okafor", {"name": "Di"}).note
    assert snapshot(editor.folder)["handouts.csv"].decode().split()[-1] == "Note,Hush,Carl"


def test_what_mentions_an_entry_is_listed(editor_of):
    found = views.mentions(editor_of(EVENT), ABBIE)["mentions"]
    assert [(one["key"], one["field"]) for one in found] == [
        ("characters/carl-okafor", "background"),
        ("characters/carl-okafor", "contacts"),
        ("envelopes/letter", "holder"),
        ("cast/abbie", "character"),
    ]


def test_mentions_of_npcs_and_things_follow(editor_of):
    event = """characters:
  - name: Abbie Thorne
    background: "[[len.Mr./Ms./Mx.]] [[Len]] put the [[cellar-key]] in [[Cold Bed]]."
    contacts:
      Len Tuck: He saw.
npcs:
  - name: Len Tuck
    items: [Cellar Key]
items:
  - name: Cellar Key
envelopes:
  - {title: Cold Bed, cost: 1♦}
plots:
  - name: Theft
    envelopes: [Cold Bed]
    parts:
      Len: You took it from [[abbie]].
"""
    editor = editor_of(event)
    editor.set("npcs/len-tuck", {"name": "Ron Tuck"})
    editor.set("items/cellar-key", {"name": "Attic Key"})
    editor.set("envelopes/cold-bed", {"title": "Warm Bed"})
    for old, new in (("Len", "Ron"), ("len", "ron"), ("Cellar", "Attic"), ("cellar", "attic")):
        event = event.replace(old, new)
    assert text_of(editor) == event.replace("Cold", "Warm")


def test_a_restored_entry_follows_the_renames_since(editor_of):
    editor = editor_of(EVENT)
    editor.delete("characters/carl-okafor")
    editor.set(ABBIE, {"name": "Noah Reed", "background": "You row."})
    version = editor.versions.listed()[0]["id"]
    since = changes_since(editor.version(version), editor.contents())
    assert [one["change"] for one in since if one["section"] == "characters"] == [
        "changed",
        "deleted",
    ]
    editor.restore(version, "characters/carl-okafor")
    assert event_of(editor).people["carl-okafor"].background.text.startswith("Noah Reed and their")


def test_a_locations_new_name_shows_in_the_forms_though_its_id_stays(editor_of):
    text = "locations: [{id: cellar, name: Cellar}]\n"
    text += "schedule: [{time: '21:00', location: Cellar, text: 'Open [[cellar]].'}]\n"
    editor = editor_of(text)
    for name in ("", "L", "Lobby"):
        editor.set("locations/cellar", {"name": name})
    (row,) = (one for one in views.outline(editor)["entries"] if one["section"] == "schedule")
    assert views.entry(editor, row["key"])["values"]["location"] == "Lobby"
    assert row["name"] == "Open Lobby."
