import pytest

import printgen
from printgen.app.write import views
from printgen.app.write.mentions import former_name_places
from printgen.editing.editor import Editor
from tests.paper import character, write_event

ABBIE, CARL = "characters/abbie-thorne", "characters/carl-okafor"
STORY = "_Abbie Thorne_ took Abbie's oar to [[Abbie Thorne]], not ![Abbie](Abbie.png) or Abbies."


def editor_of(folder, *more, **sections):
    carl = character("Carl Okafor", background=STORY, contacts={"abbie": "Abbie Thorne lies."})
    return Editor(
        write_event(folder, characters=[character("Abbie Thorne"), carl, *more], **sections)
    )


def form_of(editor, key):
    return views.entry_view(editor.contents().entry(key), editor.contents(), "")


def test_a_whole_name_in_prose_is_offered_as_a_mention(tmp_path):
    editor = editor_of(tmp_path)
    found = {name: one["value"] for name, one in form_of(editor, CARL)["typed_out"].items()}
    assert found == {
        "background": STORY.replace("_Abbie Thorne_", "_[[abbie-thorne]]_"),
        "contacts": [["abbie", "[[abbie-thorne]] lies."]],
    }
    editor.set(CARL, found)
    assert form_of(editor, CARL)["typed_out"] == {}


def test_after_a_rename_the_old_name_is_listed_replaced_and_brought_back_by_undo(tmp_path):
    editor = editor_of(tmp_path)
    key = editor.set(ABBIE, {"name": "Tess Vane"}).key
    places = list(former_name_places(editor.contents(), key))
    assert [one["quote"][1] for one in places] == ["Abbie Thorne", "Abbie", "Abbie Thorne"]
    before = (tmp_path / "event.yaml").read_bytes()
    editor.mention(key, {(CARL, "background"): {0, 1}})
    assert form_of(editor, CARL)["values"]["background"] == (
        "_[[abbie-thorne]]_ took [[abbie-thorne.short_name]]'s oar to [[Abbie Thorne]], "
        "not ![Abbie](Abbie.png) or Abbies."
    )
    editor.undo()
    assert (tmp_path / "event.yaml").read_bytes() == before


def test_a_first_name_that_someone_still_has_is_left(tmp_path):
    editor = editor_of(tmp_path, character("Mad Abbie"))
    key = editor.set(ABBIE, {"name": "Tess Vane"}).key
    places = list(former_name_places(editor.contents(), key))
    assert {one["quote"][1] for one in places} == {"Abbie Thorne"}


def test_a_persons_form_says_what_the_cast_overrules(tmp_path):
    editor = editor_of(tmp_path, cast=[{"character": "Abbie", "player": "Sam"}])
    assert form_of(editor, ABBIE)["recast"]["player"]["value"] == "Sam"
    assert form_of(editor, CARL)["recast"] == {}
    assert "Sam as Abbie Thorne" in [one["name"] for one in views.outline(editor)["entries"]]


@pytest.mark.parametrize(
    "name", ["Abbie Thorne the Younger", "Dame Abbie Thorne", "Abbie Thorne-Vane"]
)
def test_a_name_that_grows_is_not_its_own_old_name(tmp_path, name):
    def old_names(story):
        carl = character("Carl Okafor", background=story)
        event = write_event(tmp_path, characters=[character(name, formerly="Abbie Thorne"), carl])
        return [one.message for one in printgen.check(event) if one.code == "old-name"]

    assert old_names(f"Trust {name}, or {name.split()[-1]}.") == []
    assert old_names("Trust Abbie Thorne.") == [
        f"`Abbie Thorne` is typed out here, but that character is now {name}"
    ]
