"""What each change does to a file, byte for byte."""

import pytest

from printgen.editing.editor import Editor
from printgen.editing.errors import EditError
from tests.editing.styles import ANCHORS, BLOCK, HEADINGS, MARKDOWN, snapshot, text_of, write

ABBIE, CARL = "characters/abbie-thorne", "characters/carl-okafor"


@pytest.mark.parametrize(
    ("text", "key", "values", "old", "new"),
    [
        (BLOCK, ABBIE, {"physicality": "4"}, "3  # comment 5", "4  # comment 5"),
        (BLOCK, ABBIE, {"short_name": "O'Ab"}, "'Abs'", "'O''Ab'"),
        (BLOCK, "event", {"title": 'Room # 3: "go"'}, "The Vigil", "'Room # 3: \"go\"'"),
        (BLOCK, CARL, {"concept": "A dull text that runs on"}, "plain", "dull"),
        (BLOCK, ABBIE, {"goals": ["Find the oar", "Sell it"]}, "Hide", "Sell"),
        (BLOCK, CARL, {"secrets": ["Only two"]}, "Only one", "Only two"),
        (BLOCK, CARL, {"contacts": [["Abbie", "She forgot."]]}, "knows", "forgot"),
        (BLOCK, CARL, {"hope": "2"}, "kept\n", "kept\n    hope: 2\n"),
        (BLOCK, "gear/rope", {"text": "Short"}, "Long, and thin", "Short"),
        (HEADINGS, "cast/abbie", {"player": "Jo"}, "Sam", "Jo"),
        (HEADINGS, "event", {"title": "Dawn"}, "The Vigil", "Dawn"),
        (ANCHORS, CARL, {"hope": "5"}, "# comment 2\n", "# comment 2\n    hope: 5\n"),
    ],
)
def test_only_the_edited_bytes_change(editor_of, text, key, values, old, new):
    editor = editor_of(text)
    editor.set(key, values)
    assert text_of(editor) == text.replace(old, new)


def test_a_field_that_is_cleared_and_typed_again_keeps_its_place(editor_of):
    editor = editor_of(BLOCK)
    for key, name, value in (ABBIE, "physicality", "3"), (CARL, "hope", "1"):
        for typed in ("", value) if key == ABBIE else (value, ""):
            editor.set(key, {name: typed})
    assert text_of(editor) == BLOCK


def test_a_moved_entry_takes_its_comments(editor_of):
    editor = editor_of("gear:\n  # Bright\n  - Lamp  # oil\n  - Rope\n# End\n")
    editor.move("gear/lamp", None)
    assert text_of(editor) == "gear:\n  - Rope\n  # Bright\n  - Lamp  # oil\n# End\n"


def test_mixed_line_ends_stay_on_their_lines(tmp_path):
    file = tmp_path / "event.yaml"
    file.write_bytes(b"event:\r\n  title: A\n  venue: B\r\n  date: C\n")
    Editor(file).set("event", {"title": "Z"})
    assert file.read_bytes() == b"event:\r\n  title: Z\n  venue: B\r\n  date: C\n"


def test_an_old_encoding_stays_until_a_letter_needs_more(editor_of):
    editor = editor_of("event:\n  title: Café\n", encoding="cp1252")
    assert editor.set("event", {"venue": "Hôtel"}).note == ""
    assert snapshot(editor.folder)["event.yaml"].endswith(b"Caf\xe9\n  venue: H\xf4tel\n")
    assert "UTF-8" in editor.set("event", {"venue": "♦"}).note
    assert text_of(editor) == "event:\n  title: Café\n  venue: ♦\n"


def test_prose_that_looks_like_front_matter_stays_prose(tmp_path):
    editor = Editor(write(tmp_path, MARKDOWN))
    editor.set("envelopes/letter", {"contents": "---\ncost: 1♦\n---"})
    assert Editor(tmp_path).contents().entry("envelopes/letter").values == {
        "contents": "---\ncost: 1♦\n---"
    }


def test_a_new_markdown_file_is_named_after_its_entry_and_keeps_that_name(tmp_path):
    editor = Editor(write(tmp_path, MARKDOWN))
    key = editor.add("characters", {"name": "Carla Bell"}).key
    assert text_of(editor, "characters/carla-bell.md") == "---\nname: Carla Bell\n---\n"
    editor.set(key, {"name": "Dora Bell"})
    assert snapshot(tmp_path).keys() - MARKDOWN.keys() == {"characters/carla-bell.md"}


def test_markdown_files_are_numbered_to_reorder_them_and_keep_their_ids(tmp_path):
    editor = Editor(write(tmp_path, MARKDOWN))
    assert "numbers" in editor.move("characters/carl", "characters/abbie").note
    found = [(entry.id, entry.file) for entry in Editor(tmp_path).contents().of("characters")]
    assert found == [("carl", "characters/01-carl.md"), ("abbie", "characters/02-abbie.md")]


def test_an_entry_is_not_moved_into_another_file(editor_of):
    editor = editor_of("gear: [Lamp]\n", {"more.yaml": "gear: [Rope]\n"})
    with pytest.raises(EditError, match=r"among the entries of event\.yaml"):
        editor.move("gear/lamp", None)


def test_a_new_section_has_a_file_of_its_own_if_the_others_do(editor_of):
    editor = editor_of("event: A\n", {"gear.yaml": "gear: [Rope]\n"})
    editor.add("cast", {"character": "abbie", "player": "Jo"})
    editor.set("print", {"paper": "a4", "labels": ""})
    assert (
        text_of(editor, "cast.yaml")
        == "cast:\n  - character: abbie\n    player: Jo\n    id: abbie\n"
    )
    assert text_of(editor) == "event: A\nprint:\n  paper: a4\n"


def test_the_theme_and_the_words_keep_their_own_spellings(editor_of):
    theme = 'format: 1\ncolors:\n  Accent: "#111111"  # dark\n'
    words = "format: 1\nwords:\n  sheet:\n    goals: Aims  # short\n"
    editor = editor_of("event: A\n", {"layouts/theme.yaml": theme, "layouts/words.yml": words})
    editor.set("theme", {"colours": [["ink", ""], ["accent", "#222222"]]})
    editor.set("words", {"words": [["sheet.secrets", "Hush"], ["sheet.goals", "Ends"]]})
    assert text_of(editor, "layouts/theme.yaml") == theme.replace("111111", "222222")
    expected = words.replace("Aims", "Ends") + "  sheet.secrets: Hush\n"
    assert text_of(editor, "layouts/words.yml") == expected


@pytest.mark.parametrize(
    "values",
    [
        {"name": ["a list"]},
        {"hope": 3},
        {"nonsense": "x"},
        {"contacts": [["Carl", "One"], ["Carl", "Two"]]},
        {"contacts": [["<<", "One"]]},
    ],
)
def test_what_cannot_be_stored_is_refused_and_changes_nothing(editor_of, values):
    editor = editor_of(BLOCK)
    with pytest.raises(EditError):
        editor.set(ABBIE, values)
    assert text_of(editor) == BLOCK
