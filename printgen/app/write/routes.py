"""The routes of the Write screen."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Literal

from pydantic import BaseModel, Field
from starlette.responses import Response
from typing_extensions import TypedDict

from printgen import limits
from printgen.app.event_editor import editing
from printgen.app.launching import launch
from printgen.app.problems import Quote
from printgen.app.routing import Call, Refusal, Routes
from printgen.app.write import mentions, views
from printgen.app.write.form_view import FormsView, forms_view
from printgen.app.write.mention_words import quote_as_read
from printgen.app.write.search import search
from printgen.app.write.typed_values import stored_values
from printgen.app.write.views import EntryChange, EntryView, Outline, SavedView
from printgen.editing import uploads
from printgen.editing.editor import Editor, Saved
from printgen.editing.forms import Value
from printgen.editing.meanings import shown_values
from printgen.editing.names import Mention
from printgen.editing.values import cleaned
from printgen.editing.versions import Version
from printgen.inputs.event_files import READABLE
from printgen.merging.links import take_out, take_over

routes = Routes()

_MOST_RESULTS = 100


class OneEntry(BaseModel):
    key: str


class NewValues(OneEntry):
    values: dict[str, Value]
    was: dict[str, Value] = {}


class NewEntry(BaseModel):
    section: str
    values: dict[str, Value] = {}


class Deleting(OneEntry):
    with_cast: bool = False  # for a run


class SeveralEntries(BaseModel):
    keys: list[str] = Field(min_length=1)
    action: Literal["delete", "copy", "move"]
    before: str | None = None


class NewCopy(OneEntry):
    name: str = ""


class ChosenPlaces(OneEntry):
    places: list[tuple[str, str, int]]  # each an entry's key, a field, and a number within it


class NewPosition(OneEntry):
    before: str | None = None


class OneFile(BaseModel):
    file: str


class NewText(OneFile):
    text: str
    stamp: str


class Restoring(BaseModel):
    id: str
    key: str | None = None


class SearchResultView(mentions.MentionPlace):
    quote: Quote


class SearchResults(TypedDict):
    results: list[SearchResultView]
    more: bool


class StampedText(TypedDict):
    text: str
    stamp: str  # which must be sent with a new text, to show what that was made from


class Uploaded(TypedDict):
    path: str


def _change(call: Call, make: Callable[[Editor], Saved]) -> SavedView:
    """Make one edit with the event's editor, and return the entry as saved."""
    with editing(call.session) as editor:
        return views.saved(editor, make(editor), call.session.live.chosen_run)


@routes.get("/write/form")
def form(call: Call) -> FormsView:
    with editing(call.session) as editor:
        return forms_view(editor.contents().names.is_invictus)


@routes.get("/write/outline")
def outline(call: Call) -> Outline:
    with editing(call.session) as editor:
        return views.outline(editor)


@routes.get("/write/entry")
def entry(call: Call) -> EntryView:
    with editing(call.session) as editor:
        contents = editor.contents()
        found = contents.entry(call.query.get("key", ""))
        return views.entry_view(found, contents, call.session.live.chosen_run)


@routes.get("/write/mentions")
def list_mentions(call: Call) -> list[mentions.MentionPlace]:
    with editing(call.session) as editor:
        return list(mentions.mentions_of(editor.contents(), call.query.get("key", "")))


@routes.get("/write/former-name")
def list_former_names(call: Call) -> list[mentions.FormerNamePlace]:
    with editing(call.session) as editor:
        return list(mentions.former_name_places(editor.contents(), call.query.get("key", "")))


@routes.post("/write/former-name")
def replace_former_names(call: Call, asked: ChosenPlaces) -> SavedView:
    """Replace a person's typed-out former names with mentions, at the chosen places."""
    chosen: dict[tuple[str, str], set[int]] = {}
    for key, field, number in asked.places:
        chosen.setdefault((key, field), set()).add(number)
    return _change(call, lambda editor: editor.mention(asked.key, chosen))


@routes.get("/write/search")
def search_entries(call: Call) -> SearchResults:
    with editing(call.session) as editor:
        contents = editor.contents()
        found = search(contents, call.query.get("q", ""))
        return {
            "results": [
                {
                    **views.name_of(one, contents.names),
                    "field": field,
                    "quote": quote_as_read(quote, contents.names),
                }
                for one, field, quote in found[:_MOST_RESULTS]
            ],
            "more": len(found) > _MOST_RESULTS,
        }


@routes.post("/write/set", most_bytes=limits.FILE_BYTES)
def set_values(call: Call, asked: NewValues) -> SavedView:
    """Save fields, merging each with any change that was made to it since `was`."""
    with editing(call.session) as editor:
        contents = editor.contents()
        entry = contents.entry(asked.key)
        values = stored_values(entry, asked.values)
        change = editor.set(asked.key, values, asked.was)
        reply = views.saved(editor, change, call.session.live.chosen_run)
        shown = shown_values(contents, entry)
        reply["unmerged"] = {
            name: cleaned(entry.form.fields[name], value)
            for name, value in values.items()
            if name in asked.was and (shown.get(name) or "") != (asked.was[name] or "")
            if name in entry.form.fields
        }
        return reply


@routes.post("/write/add")
def add(call: Call, asked: NewEntry) -> SavedView:
    return _change(call, lambda editor: editor.add(asked.section, asked.values))


@routes.post("/write/copy")
def copy(call: Call, asked: NewCopy) -> SavedView:
    return _change(call, lambda editor: editor.copy(asked.key, asked.name))


@routes.post("/write/delete")
def delete(call: Call, asked: Deleting) -> SavedView:
    def delete_with_cast(editor: Editor) -> Saved:
        contents = editor.contents()
        runs = ((one, Mention(one.text("run"), ("runs",))) for one in contents.of("cast"))
        cast = [
            e.key for e, run in runs if (t := contents.names.target(run)) and t.key == asked.key
        ]
        return editor.delete(asked.key, *cast * asked.with_cast)

    return _change(call, delete_with_cast)


@routes.post("/write/several")
def change_several(call: Call, asked: SeveralEntries) -> SavedView:
    """Delete, copy or move several entries, as one step."""
    actions: dict[str, Callable[[Editor], Saved]] = {
        "delete": lambda editor: editor.delete(*asked.keys),
        "copy": lambda editor: editor.copy_several(asked.keys),
        "move": lambda editor: editor.move_several(asked.keys, asked.before),
    }
    return _change(call, actions[asked.action])


@routes.post("/write/move")
def move(call: Call, asked: NewPosition) -> SavedView:
    return _change(call, lambda editor: editor.move(asked.key, asked.before))


@routes.post("/write/undo")
def undo(call: Call) -> SavedView:
    return _change(call, Editor.undo)


@routes.post("/write/redo")
def redo(call: Call) -> SavedView:
    return _change(call, lambda editor: editor.undo(forwards=True))


@routes.get("/write/text")
def text(call: Call) -> StampedText:
    """Return the text of one of the event's files, with the stamp that `set_text` needs."""
    with editing(call.session) as editor:
        text, stamp = editor.text(call.query.get("file", ""))
        return {"text": text, "stamp": stamp}


@routes.post("/write/text", most_bytes=2 * limits.FILE_BYTES)
def set_text(call: Call, asked: NewText) -> StampedText:
    with editing(call.session) as editor:
        _, stamp = editor.set_text(asked.file, asked.text, asked.stamp)
        return {"text": asked.text, "stamp": stamp}


@routes.get("/write/versions")
def versions(call: Call) -> list[Version]:
    with editing(call.session) as editor:
        return editor.versions.listed() if editor.versions else []


@routes.get("/write/version")
def version(call: Call) -> list[EntryChange]:
    """Return how the entries have changed since an earlier version."""
    with editing(call.session) as editor:
        then = editor.version(call.query.get("id", ""))
        return list(views.changes_since(then, editor.contents()))


@routes.post("/write/restore")
def restore(call: Call, asked: Restoring) -> SavedView:
    """Bring back an earlier version of the whole event, or of the one entry `key`."""
    return _change(call, lambda editor: editor.restore(asked.id, asked.key))


@routes.post("/write/upload", most_bytes=uploads.MOST_BYTES)
def upload(call: Call) -> Uploaded:
    """Store an uploaded file in the event's folder for an entry, and return its path."""
    with editing(call.session) as editor:
        entry = editor.contents().entry(call.query.get("key", ""))
        return {"path": uploads.store(editor.folder, entry, call.query.get("name", ""), call.body)}


@routes.post("/write/take-over")
def take_over_text(call: Call, asked: OneEntry) -> SavedView:
    return _change(call, lambda editor: take_over(editor, asked.key))


@routes.post("/write/take-out")
def take_out_file(call: Call, asked: OneFile) -> SavedView:
    return _change(call, lambda editor: take_out(editor, asked.file))


@routes.get("/write/picture")
def picture(call: Call) -> Response:
    """Send a picture that an entry names, for its form to show."""
    with editing(call.session) as editor:
        entry = editor.contents().entry(call.query.get("key", ""))
        data = uploads.picture(editor.folder, entry, call.query.get("path", ""))
    # Any image type will do: a browser goes by the bytes, and will never then show them as a page.
    return Response(data, media_type="image/png")


@routes.post("/write/open")
def open_file(call: Call, asked: OneFile) -> None:
    """Open one of the event's files in the user's usual program for it.

    Only a file that the event is read from can be opened, and so never a program.
    """
    name = asked.file
    with editing(call.session) as editor:
        file = editor.contents().files.get(name)
    if not file or file.source.suffix not in READABLE:
        raise Refusal(f"{name} is not one of the event's files.", "", HTTPStatus.NOT_FOUND)
    if not launch(file.source.path.absolute()):
        raise Refusal(f"No program would open {name}.", f"It is in {file.source.path.parent}.")
