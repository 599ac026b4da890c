"""The Write screen's routes that work on the words within a field."""

from http import HTTPStatus

from pydantic import BaseModel

from printgen.app.event_editor import editing
from printgen.app.routing import Call, Refusal, Routes
from printgen.app.write import views
from printgen.app.write.field_headings import field_headings, with_words_moved
from printgen.app.write.views import SavedView
from printgen.editing.contents import StoredEntry
from printgen.editing.forms import Control

routes = Routes()


class OneField(BaseModel):
    key: str
    field: str


class OneHeading(OneField):
    start: int
    to: str


@routes.post("/write/move-words")
def move_words(call: Call, asked: OneHeading) -> SavedView:
    """Move the words under a heading to the field that it names."""
    with editing(call.session) as editor:
        contents = editor.contents()
        entry = contents.entry(asked.key)
        _control(entry, asked.field)
        for heading in field_headings(entry, asked.field, contents.names.is_invictus):
            if (heading.start, heading.to) == (asked.start, asked.to):
                saved = editor.set(entry.key, with_words_moved(entry, asked.field, heading))
                return views.saved(editor, saved, call.session.live.chosen_run)
    raise Refusal("That heading is no longer there.", "", HTTPStatus.CONFLICT)


def _control(entry: StoredEntry, field: str) -> Control:
    if field not in entry.form.fields:
        raise Refusal("There is no such field.", "Reload the page.", HTTPStatus.NOT_FOUND)
    return entry.form.fields[field]
