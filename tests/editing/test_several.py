"""Several entries at once, and an entry that comes back as it was typed."""

import pytest

from tests.editing.styles import BLOCK, STYLES, snapshot, text_of


def names(editor):
    return [one.name for one in editor.contents().of("characters")]


@pytest.mark.parametrize("style", ["block", "flow", "headings", "markdown"])
def test_several_are_copied_moved_and_deleted_each_as_one_step(editor_of, style):
    editor = editor_of("", STYLES[style])
    original, (abbie, carl) = snapshot(editor.folder), names(editor)
    editor.copy_several([one.key for one in editor.contents().of("characters")])
    assert sorted(names(editor)) == [abbie, carl, f"Copy of {abbie}", f"Copy of {carl}"]
    copies = [one.key for one in editor.contents().of("characters") if "Copy" in one.name]
    editor.move_several(copies, next(editor.contents().of("characters")).key)
    assert names(editor) == [f"Copy of {abbie}", f"Copy of {carl}", abbie, carl]
    editor.delete(*copies)
    assert names(editor) == [abbie, carl]
    for _ in range(3):
        editor.undo()
    assert snapshot(editor.folder) == original


def test_a_deleted_entry_is_restored_with_its_comments(editor_of):
    editor = editor_of(BLOCK)
    editor.delete("characters/abbie-thorne")
    editor.set("event", {"title": "Later"})
    editor.restore(editor.versions.listed()[-1]["id"], "characters/abbie-thorne")
    assert text_of(editor).split() == BLOCK.replace("The Vigil", "Later").split()
