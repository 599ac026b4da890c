"""What is written reads back as it was meant, for the same readers, and can be edited again."""

import pytest

from printgen.diagnostics import Problems
from printgen.editing.editor import Editor
from printgen.reading.event import read_event

ADA = "characters/ada"
FILES = {"characters/ada.md": "---\nname: Ada\ngoals: [Live.]\n---\n\nYou row.\n"}


@pytest.mark.parametrize(
    "line", ["# Notes", "## Goals", "**Costume**", "Secrets\n---", "# GM only", "---", "Concept: x"]
)
@pytest.mark.parametrize("top", ["", "You row.\n\n"])
def test_words_stay_in_the_field_that_they_were_typed_in(editor_of, line, top):
    editor = editor_of("event: {format: 2, system: none}", FILES)
    background = f"{top}{line}\n\nThe tide turned."
    editor.set(ADA, {"background": background})
    restarted = Editor(editor.event)
    entry = restarted.contents().entry(ADA)
    assert entry.values == {"name": "Ada", "goals": ["Live."], "background": background}
    assert not entry.is_read_only
    restarted.set(ADA, {"background": "The tide turned."})
    (ada,) = read_event(editor.folder, Problems()).characters
    assert (ada.background.text, ada.notes.text) == ("The tide turned.", "")
