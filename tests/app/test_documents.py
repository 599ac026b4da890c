"""Documents in the app: dropped in, shown, and followed as they change."""

import pytest
from playwright.sync_api import expect

from printgen.editing.bringing_in import bring_in, take_out
from printgen.editing.editor import Editor
from printgen.editing.errors import EditError
from tests.app.writing import Writer
from tests.documents.events import EVENT
from tests.documents.word import docx, heading, p, picture
from tests.editing.styles import snapshot
from tests.model.events import write

STORY = docx("It began.", p(picture()), heading("Goals"), "Find [[kitt]].")


@pytest.fixture
def fair(tmp_path):
    write(tmp_path / "fair", EVENT)
    return tmp_path / "fair"


@pytest.mark.slow
def test_a_dropped_story_fills_in_its_character_and_shows_live(app, fair, page):
    (fair / "event.yaml").write_text("event: {title: Salt Fair}\n")
    writer = Writer(page, app.open(fair), fair, "event")
    writer.drop(writer.field("Introduction"), "Hal (1).docx", STORY)
    expect(page.get_by_role("dialog").get_by_label("Section")).to_have_value("characters")
    writer.click("Bring it in")
    writer.shows("Hal Brandt")
    assert (fair / "characters/hal.docx").read_bytes() == STORY
    expect(page.locator(".entries li a[href*=characters]")).to_have_count(2)
    expect(page.get_by_role("button", name="Open hal.docx")).to_be_visible()
    expect(page.locator(".run:has([data-field=goals]) .note")).to_contain_text("kitt")
    (fair / "characters/hal.docx").write_bytes(docx("It ended."))
    expect(writer.field("Background")).to_contain_text("It ended.")
    writer.drop(page.locator("header.top"), "hal.docx", STORY)
    writer.click("Replace it")
    expect(writer.field("Background")).to_contain_text("It began.")
    assert (fair / "_replaced/hal-1.docx").read_bytes() == docx("It ended.")
    writer.click("Take hal.docx out of the event")
    expect(page.get_by_text("characters/hal.docx is taken out")).to_be_visible()
    assert not (fair / "characters/hal.docx").exists()


@pytest.mark.parametrize(
    ("name", "data", "section", "path"),
    [
        ("..\\..\\_Hal Brandt.DOCX", STORY, "npcs", "npcs/hal-brandt.docx"),
        ("Items.docx", docx(heading("Lamp")), "", "items.docx"),
        ("Fair - Sheet1.csv", b"name\nLamp\n", "items", "items.csv"),
        ("more.yaml", b"items: [Lamp]", "", "more.yaml"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_where_a_file_goes_and_undoing_it(fair, name, data, section, path):
    before, editor = snapshot(fair), Editor(fair)
    saved = bring_in(editor, name, data, section, may_replace=False)
    assert (editor.contents().entry(saved.key).file, (fair / path).read_bytes()) == (path, data)
    editor.undo()
    assert snapshot(fair) == before


@pytest.mark.parametrize(
    ("name", "section", "said"),
    [
        ("hal.docx", "characters", "damaged"),
        ("hal.docx", "../outside", "which section"),
        ("hal.doc", "", "cannot be brought in"),
        ("characters.csv", "", "was not brought in"),
    ],
)
def test_a_file_that_is_refused_changes_nothing(fair, name, section, said):
    before = snapshot(fair)
    with pytest.raises(EditError, match=said):
        bring_in(Editor(fair), name, b"?", section, may_replace=True)
    assert snapshot(fair) == before


def test_markdown_with_headings_as_fields_is_shown_but_not_edited(fair):
    write(fair, {"plots/a.md": "---\nname: A\n---\nIt.\n# Notes\nHush.", "plots/b.md": "It."})
    first, second = Editor(fair).contents().of("plots")
    assert (first.is_read_only, first.values["notes"], second.is_read_only) == (
        True,
        "Hush.",
        False,
    )


def test_a_second_table_or_document_is_kept_beside_the_first_and_can_be_taken_out(fair):
    editor, table = Editor(fair), "title,open_when,contents\n{},At dusk,A moth.\n"
    for act in ("1", "2"):
        bring_in(editor, f"Act {act}.csv", table.format(act).encode(), "envelopes", False, True)
        bring_in(editor, "Letter.docx", docx(f"Dear {act}."), "handouts", False, True)
    bring_in(editor, "Act 2.csv", table.format("Two").encode(), "", may_replace=True)
    assert sorted(one.name for one in editor.contents().of("envelopes")) == ["1", "Two"]
    assert len(list(editor.contents().of("handouts"))) == 2
    take_out(editor, "handouts/letter-2.docx")
    assert [one.file for one in editor.contents().of("handouts")] == ["handouts/letter.docx"]
    assert (fair / "_replaced/letter-2-1.docx").read_bytes() == docx("Dear 2.")
    editor.undo()
    assert (fair / "handouts/letter-2.docx").is_file()
