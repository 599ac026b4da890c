"""An entry keeps its id and its mentions through any rename."""

import json

import pytest

from printgen.app.write import views
from printgen.app.write.mentions import mentions_of
from printgen.diagnostics import Problems
from printgen.editing import disk
from printgen.editing.editor import Editor
from printgen.editing.errors import EditError
from printgen.reading.event import read_event
from tests.app.running import edit
from tests.editing.styles import snapshot, text_of
from tests.inputs.test_tables import workbook

EVENT = r"""event: {format: 2}
characters:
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
PLAIN = """event: {format: 2, system: none}
characters:
  - name: Ada Moss
    items: [{name: Brass Key}]
  - name: Bex Hart
    background: You hid the [[brass-key]].
"""
ABBIE, CARL = "characters/abbie-thorne", "characters/carl-okafor"
ADA, BEX = "characters/ada-moss", "characters/bex-hart"


def event_of(editor):
    problems = Problems()
    event = read_event(editor.folder, problems)
    assert {problem.code for problem in problems} <= {"missing-field"}, list(problems)
    return event


def codes_of(editor):
    problems = Problems()
    read_event(editor.folder, problems)
    return [problem.code for problem in problems]


def test_a_rename_changes_only_its_own_entry_and_is_one_step(editor_of):
    editor = editor_of(EVENT)
    assert editor.set(ABBIE, {"name": "Bea Stone"}) == (ABBIE, "")
    assert text_of(editor).partition("  - name: Carl")[2] == EVENT.partition("  - name: Carl")[2]
    bea, carl = event_of(editor).characters
    assert (bea.id, bea.name, bea.player) == ("abbie-thorne", "Bea Stone", "Sam")
    assert "Abbie Thorne" in bea.formerly
    assert carl.background.text.startswith("Bea Stone and their oar")
    editor.undo()
    assert text_of(editor) == EVENT


@pytest.mark.parametrize("key", [ABBIE, CARL])
def test_mentions_survive_a_blank_name_and_another_persons(editor_of, key):
    editor = editor_of(EVENT)
    other = "Carl Okafor" if key == ABBIE else "Abbie Thorne"
    for name in ("", other[0], other.split()[0], other, "A [x], y.they", "Zed Zero"):
        assert editor.set(key, {"name": name}) == (key, "")
    first, second = event_of(editor).characters
    assert (first.id, second.id) == ("abbie-thorne", "carl-okafor")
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


def test_a_new_entry_never_takes_an_id_that_is_on_paper(editor_of):
    record = {"format": 1, "packets": {"dee": 7}, "codes": {}, "pieces": []}
    editor = editor_of(PLAIN, {"printed.json": json.dumps(record)})
    assert editor.add("characters", {"name": "Dee"}).key != "characters/dee"


def test_a_key_means_the_same_entry_after_a_restart_though_another_has_its_old_name(editor_of):
    editor = editor_of(PLAIN)
    rex = editor.add("characters", {"name": "Quentin"}).key
    editor.set(rex, {"name": "Rex"})
    editor.add("characters", {"name": "Quentin"})
    Editor(editor.event).set(rex, {"secrets": ["You did it."]})
    assert [(one.name, len(one.secrets)) for one in event_of(editor).characters[2:]] == [
        ("Rex", 1),
        ("Quentin", 0),
    ]


def test_an_entry_made_here_keeps_its_key_through_a_rename_in_another_program(editor_of):
    editor = editor_of(PLAIN)
    key = editor.add("characters", {"name": "Quentin"}).key
    edit(editor.folder / "event.yaml", "name: Quentin", "name: Rex")
    assert editor.contents().entry(key).name == "Rex"


@pytest.mark.parametrize("reader", ["Ada", "Ada Moss", "ada-moss"])
def test_a_name_in_a_table_is_never_handed_to_someone_else(editor_of, reader):
    editor = editor_of(PLAIN, {"handouts.csv": f"title,text,to\nLetter,Hush,{reader}\n"})
    for key, name in ((ADA, "Ida Moss"), (BEX, "Ada Hart"), (BEX, "Ada Moss"), (BEX, "Ada")):
        assert editor.set(key, {"name": name}).note == ""
        assert event_of(editor).handouts[0].readers == ("ada-moss",)


def test_a_rename_that_would_hand_on_a_name_in_a_workbook_is_refused(editor_of):
    editor = editor_of(PLAIN)
    rows = [["title", "text", "to"], ["Letter", "Hush", "Ada"]]
    (editor.folder / "handouts.xlsx").write_bytes(workbook(Sheet1=rows))
    editor.set(ADA, {"name": "Ida Moss"})
    before = snapshot(editor.folder)
    with pytest.raises(EditError, match=r"handouts\.xlsx"):
        editor.set(BEX, {"name": "Ada Hart"})
    assert snapshot(editor.folder) == before
    assert event_of(editor).handouts[0].readers == ("ada-moss",)


def test_a_former_name_that_another_takes_by_hand_is_an_error_and_not_a_guess(editor_of):
    editor = editor_of(PLAIN, {"handouts.csv": "title,text,to\nLetter,Hush,Ada\n"})
    editor.set(ADA, {"name": "Ida Moss"})
    edit(editor.folder / "event.yaml", "name: Bex Hart", "name: Ada Hart")
    assert "ambiguous-reference" in codes_of(editor)


def test_a_mention_of_a_deleted_entry_does_not_pass_to_a_namesake(editor_of):
    editor = editor_of(PLAIN + "handouts: [{title: Letter, text: Hush, to: Ada Moss}]\n")
    editor.add("characters", {"name": "Ada Moss"})
    editor.delete(ADA)
    assert "unknown-reference" in codes_of(editor)


@pytest.mark.parametrize("writes", range(3))
def test_a_kill_between_two_files_leaves_every_mention_as_it_was(editor_of, monkeypatch, writes):
    others = {
        "handouts.csv": "title,text,to\nLetter,Hush,Ada\n",
        "envelopes.yaml": "envelopes: [{title: Box, open_when: Dusk, contents: Hi, holder: Ada}]",
    }
    editor, put, done = editor_of(PLAIN, others), disk._put, []

    def put_until_killed(path, data):
        if len(done) == writes:
            raise KeyboardInterrupt
        done.append(put(path, data))

    monkeypatch.setattr(disk, "_put", put_until_killed)
    with pytest.raises(KeyboardInterrupt):
        editor.set(BEX, {"name": "Ada Hart"})
    event = event_of(editor)
    assert (event.handouts[0].readers, event.envelopes[0].holder) == (("ada-moss",), "ada-moss")
    assert event.characters[1].name == "Bex Hart"


def test_an_item_that_is_written_in_place_keeps_its_mentions(editor_of):
    editor = editor_of(PLAIN)
    for name in ("Iron", "Iron Key"):
        editor.set(ADA, {"items": [{"name": name}]})
    assert event_of(editor).characters[1].background.text == "You hid the Iron Key."


def test_an_orders_members_follow_its_new_name_and_are_listed_as_mentions(editor_of):
    text = "characters: [{name: Ada, order: Shamar}]\norders: [{name: Shamar, briefing: Hush.}]\n"
    editor = editor_of(text)
    editor.set("orders/shamar", {"name": "The Watch"})
    event = event_of(editor)
    order = event.orders_by_id[event.characters[0].order]
    assert (order.name, order.briefing.text) == ("The Watch", "Hush.")
    found = mentions_of(editor.contents(), "orders/shamar")
    assert [(one["key"], one["field"]) for one in found] == [("characters/ada", "order")]


def test_a_run_keeps_its_id_and_its_cast(editor_of):
    editor = editor_of(PLAIN + "runs: [Sunday]\ncast: [{character: Ada, run: Sunday, player: Jo}]")
    editor.set("runs/sunday", {"name": "Second day"})
    event = read_event(editor.folder, Problems(), run="Second day")
    assert (event.run.id, event.characters[0].player) == ("sunday", "Jo")


def test_what_mentions_an_entry_is_listed(editor_of):
    found = mentions_of(editor_of(EVENT).contents(), ABBIE)
    assert [(one["key"], one["field"]) for one in found] == [
        (CARL, "background"),
        (CARL, "contacts"),
        ("envelopes/letter", "holder"),
        ("cast/abbie", "character"),
    ]


def test_mentions_of_npcs_and_things_follow(editor_of):
    editor = editor_of("""characters:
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
""")
    editor.set("npcs/len-tuck", {"name": "Ron Tuck"})
    editor.set("items/cellar-key", {"name": "Attic Key"})
    editor.set("envelopes/cold-bed", {"title": "Warm Bed"})
    event = event_of(editor)
    assert event.characters[0].background.text == "Mx. Ron Tuck put the Attic Key in Warm Bed."
    assert (event.plots[0].envelopes, event.plots[0].parts[0].person) == (("cold-bed",), "len-tuck")


def test_a_restored_entry_follows_the_renames_since(editor_of):
    editor = editor_of(EVENT)
    editor.delete(CARL)
    editor.set(ABBIE, {"name": "Noah Reed", "background": "You row."})
    version = editor.versions.listed()[0]["id"]
    since = views.changes_since(editor.version(version), editor.contents())
    assert [one["change"] for one in since if one["section"] == "characters"] == [
        "changed",
        "deleted",
    ]
    editor.restore(version, CARL)
    assert event_of(editor).people["carl-okafor"].background.text.startswith("Noah Reed and their")


@pytest.mark.parametrize("location", ["{id: cellar, name: Cellar}", "Cellar"])
def test_a_locations_new_name_shows_in_the_forms_though_its_id_stays(editor_of, location):
    text = f"locations: [{location}]\n"
    text += "schedule: [{time: '21:00', location: Cellar, text: 'Open [[cellar]].'}]\n"
    editor = editor_of(text)
    for name in ("", "L", "Lobby"):
        editor.set("locations/cellar", {"name": name})
    (row,) = (one for one in views.outline(editor)["entries"] if one["section"] == "schedule")
    contents = editor.contents()
    assert (
        views.entry_view(contents.entry(row["key"]), contents, "")["values"]["location"] == "Lobby"
    )
    assert row["name"] == "Open Lobby."
