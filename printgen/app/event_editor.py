"""The one editor of an open event, which every screen that writes to the event shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from printgen.app.session import Session
from printgen.editing.editor import Editor


def _editor(session: Session) -> Editor:
    return Editor(session.path, session.own_folder, session.has_signups)


@contextmanager
def editing(session: Session) -> Iterator[Editor]:
    """Lend the event's editor to one request at a time, and refresh the pages if it writes."""
    editor = session.part(_editor)
    with session.live.pausing_build(), editor.lock, session.live.writing():
        writes = editor.writes
        try:
            yield editor
        finally:
            if editor.writes != writes:
                session.live.saved()
