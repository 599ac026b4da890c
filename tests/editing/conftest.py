import pytest

from printgen.editing.editor import Editor
from tests.editing.styles import write


@pytest.fixture
def editor_of(tmp_path):
    """An editor of an event with this event.yaml, and any other files."""

    def make(text, others=None, **saved_as):
        folder = write(tmp_path / "event", {"event.yaml": text} | (others or {}), **saved_as)
        return Editor(folder, tmp_path / "own")

    return make
