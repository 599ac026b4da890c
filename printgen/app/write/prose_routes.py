"""The Write screen's routes that work on the words within a field."""

from http import HTTPStatus

from pydantic import BaseModel
from typing_extensions import TypedDict

from printgen import limits
from printgen.app.event_editor import editing
from printgen.app.routing import Call, Refusal, Routes
from printgen.app.write import views
from printgen.app.write.field_headings import field_headings, with_words_moved
from printgen.app.write.mention_words import MentionWords, words_of
from printgen.app.write.pasting import read_paste
from printgen.app.write.routes import Uploaded
from printgen.app.write.trees import tree_of
from printgen.app.write.typed_values import too_deep
from printgen.app.write.views import SavedView
from printgen.editing import uploads
from printgen.editing.contents import StoredEntry
from printgen.editing.forms import Control, Value
from printgen.prose.editable import runs_in
from printgen.prose.markdown import TooDeepError
from printgen.theme.font_checks import SUFFIXES as FONT_SUFFIXES

routes = Routes()


class OneField(BaseModel):
    key: str
    field: str


class OneHeading(OneField):
    start: int
    to: str


class Clipboard(BaseModel):
    key: str
    html: str = ""
    text: str = ""
    google: str = ""  # what Google Docs adds to its HTML


class CopiedPicture(BaseModel):
    key: str
    source: str  # the key of the entry that it was copied from
    path: str


class PastedView(TypedDict):
    tree: Value  # empty if there is nothing to put in
    mentions: dict[str, MentionWords]
    notes: list[str]


@routes.post("/write/paste", most_bytes=2 * limits.PASTE_BYTES)
def paste(call: Call, asked: Clipboard) -> PastedView:
    """Read a paste as a tree. Its pictures are stored, and no entry is changed."""
    with editing(call.session) as editor:
        contents, folder = editor.contents(), editor.folder

    def store(data: bytes) -> str:
        with editing(call.session):
            return uploads.store(folder, contents.entry(asked.key), "pasted picture", data)

    try:
        blocks, notes = read_paste(asked.html, asked.text, asked.google, store)
    except TooDeepError:
        raise too_deep() from None
    mentioned = {run.text for run in runs_in(blocks) if run.is_mention}
    return {
        "tree": tree_of(blocks, "") if blocks else "",
        "mentions": {typed: words_of(typed, contents.names) for typed in mentioned},
        "notes": notes,
    }


@routes.post("/write/copy-picture")
def copy_picture(call: Call, asked: CopiedPicture) -> Uploaded:
    """Return the path by which one entry can use a picture that was copied from another."""
    with editing(call.session) as editor:
        contents = editor.contents()
        image = uploads.picture_of(editor.folder, contents.entry(asked.source), asked.path)
        name = asked.path.replace(":", " ")
        return {"path": uploads.store(editor.folder, contents.entry(asked.key), name, image.read())}


@routes.post("/write/fallback-font", most_bytes=uploads.MOST_BYTES)
def add_fallback_font(call: Call) -> Uploaded:
    """Store an uploaded font, and use it for the letters that the theme's others lack."""
    name = call.query.get("name", "")
    if not name.lower().endswith(FONT_SUFFIXES):
        raise Refusal(f"{name} is not a font.", "Choose a .ttf file.")
    with editing(call.session) as editor:
        theme = editor.contents().entry("theme")
        path = uploads.store(editor.folder, theme, name, call.body)
        fonts = dict(theme.values.get("fonts", ()))
        fonts["fallback"] = list(dict.fromkeys((*fonts.get("fallback", ()), path)))
        editor.set(theme.key, {"fonts": [list(pair) for pair in fonts.items()]})
        return {"path": path}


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
