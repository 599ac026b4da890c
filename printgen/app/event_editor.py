"""The one editor of an open event, which every screen that writes to the event shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from printgen.app.routing import Refusal
from printgen.app.session import Session
from printgen.editing.editor import Editor
from printgen.editing.errors import EditError, MissingError


def _editor(session: Session) -> Editor:
    return Editor(session.path, session.own_folder)


@contextmanager
def editing(session: Session) -> Iterator[Editor]:
    """The event's editor, for one request at a time. The pages follow whatever it writes."""
    editor = session.part(_editor)
    with session.live.answering(), editor.lock:
        writes = editor.writes
        try:
            yield editor
        except EditError as error:
            status = HTTPStatus.NOT_FOUND if type(error) is MissingError else HTTPStatus.CONFLICT
            raise Refusal(error.message, error.hint, status, **error.more) from error
        finally:
            if editor.writes != writes:
                session.live.saved()
