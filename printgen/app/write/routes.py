"""The routes of the Write screen."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

import typer
from pydantic import BaseModel, JsonValue
from starlette.responses import Response

from printgen import limits
from printgen.app.event_editor import editing
from printgen.app.hints import without_commands
from printgen.app.routing import Call, Refusal, Routes
from printgen.app.session import Session
from printgen.app.write import views
from printgen.editing import uploads
from printgen.editing.bringing_in import bring_in, take_out
from printgen.editing.editor import Editor, Saved
from printgen.editing.problems import Placer
from printgen.editing.versions import changes_since
from printgen.inputs.event_files import READABLE

routes = Routes()


class _Key(BaseModel):
    key: str


class _Set(_Key):
    values: dict[str, JsonValue]
    was: dict[str, JsonValue] = {}


class _Add(BaseModel):
    section: str
    values: dict[str, JsonValue] = {}


class _Former(_Key):
    name: str


class _Move(_Key):
    before: str | None = None


class _File(BaseModel):
    file: str


class _Text(_File):
    text: str
    stamp: str


class _Restore(BaseModel):
    id: str
    key: str | None = None


def _placer(_: Session) -> Placer:
    return Placer()


def _change(call: Call, make: Callable[[Editor], Saved]) -> dict[str, Any]:
    with editing(call.session) as editor:
        return views.saved(editor, make(editor), call.session.live.chosen_run)


@routes.get("/write/form")
def form(call: Call) -> object:
    with editing(call.session) as editor:
        return views.form(editor)


@routes.get("/write/outline")
def outline(call: Call) -> object:
    with editing(call.session) as editor:
        return views.outline(editor)


@routes.get("/write/entry")
def entry(call: Call) -> object:
    with editing(call.session) as editor:
        return views.entry(editor, call.query.get("key", ""), call.session.live.chosen_run)


@routes.get("/write/mentions")
def mentions(call: Call) -> object:
    with editing(call.session) as editor:
        return views.mentions(editor, call.query.get("key", ""))


@routes.get("/write/former-name")
def former_name(call: Call) -> object:
    with editing(call.session) as editor:
        return views.former_name(editor, call.query.get("key", ""), call.query.get("name", ""))


@routes.post("/write/former-name")
def replace_former_name(call: Call) -> object:
    asked = call.json(_Former)
    return _change(call, lambda editor: editor.mention(asked.key, asked.name))


@routes.get("/write/search")
def search(call: Call) -> object:
    with editing(call.session) as editor:
        return views.results(editor, call.query.get("q", ""))


@routes.get("/write/problems")
def problems(call: Call) -> object:
    session = call.session
    session.live.current_snapshot()
    with editing(session) as editor:
        shown = views.problems(editor, session.part(_placer), session.live.problems)
    for problem in shown["problems"]:
        problem["hint"] = without_commands(problem["hint"])
    return shown


@routes.post("/write/set")
def set_values(call: Call) -> object:
    asked = call.json(_Set)
    return _change(call, lambda editor: editor.set(asked.key, asked.values, asked.was))


@routes.post("/write/add")
def add(call: Call) -> object:
    asked = call.json(_Add)
    return _change(call, lambda editor: editor.add(asked.section, asked.values))


@routes.post("/write/copy")
def copy(call: Call) -> object:
    return _change(call, lambda editor: editor.copy(call.json(_Key).key))


@routes.post("/write/delete")
def delete(call: Call) -> object:
    return _change(call, lambda editor: editor.delete(call.json(_Key).key))


@routes.post("/write/move")
def move(call: Call) -> object:
    asked = call.json(_Move)
    return _change(call, lambda editor: editor.move(asked.key, asked.before))


@routes.post("/write/undo")
def undo(call: Call) -> object:
    return _change(call, Editor.undo)


@routes.post("/write/redo")
def redo(call: Call) -> object:
    return _change(call, lambda editor: editor.undo(forwards=True))


@routes.get("/write/text")
def text(call: Call) -> object:
    with editing(call.session) as editor:
        text, stamp = editor.text(file := call.query.get("file", ""))
        return {"file": file, "text": text, "stamp": stamp}


@routes.post("/write/text", most_bytes=2 * limits.FILE_BYTES)
def set_text(call: Call) -> object:
    asked = call.json(_Text)
    with editing(call.session) as editor:
        saved, stamp = editor.set_text(asked.file, asked.text, asked.stamp)
        return views.saved(editor, saved, call.session.live.chosen_run) | {"stamp": stamp}


@routes.get("/write/versions")
def versions(call: Call) -> object:
    with editing(call.session) as editor:
        return {"versions": editor.versions.listed() if editor.versions else []}


@routes.get("/write/version")
def version(call: Call) -> object:
    with editing(call.session) as editor:
        then = editor.version(call.query.get("id", ""))
        return {"changes": list(changes_since(then, editor.contents()))}


@routes.post("/write/restore")
def restore(call: Call) -> object:
    asked = call.json(_Restore)
    return _change(call, lambda editor: editor.restore(asked.id, asked.key))


@routes.post("/write/upload", most_bytes=uploads.MOST_BYTES)
def upload(call: Call) -> object:
    with editing(call.session) as editor:
        entry = editor.contents().entry(call.query.get("key", ""))
        return {"path": uploads.store(editor.folder, entry, call.query.get("name", ""), call.body)}


@routes.post("/write/bring-in", most_bytes=limits.FILE_BYTES)
def bring_in_file(call: Call) -> object:
    name, section = call.query.get("name", ""), call.query.get("section", "")
    answers = call.query.get("replace") == "yes", call.query.get("replace") == "no"
    return _change(call, lambda editor: bring_in(editor, name, call.body, section, *answers))


@routes.post("/write/take-out")
def take_out_file(call: Call) -> object:
    name = call.json(_File).file
    return _change(call, lambda editor: take_out(editor, name))


@routes.get("/write/picture")
def picture(call: Call) -> object:
    with editing(call.session) as editor:
        entry = editor.contents().entry(call.query.get("key", ""))
        data = uploads.picture(editor.folder, entry, call.query.get("path", ""))
    # A browser knows a picture by its bytes, and must never take one for a page.
    return Response(data, media_type="image/png")


@routes.post("/write/open")
def open_file(call: Call) -> object:
    """Only a file that the event is read from, so never a program."""
    name = call.json(_File).file
    with editing(call.session) as editor:
        file = editor.contents().files.get(name)
    if not file or file.source.suffix not in READABLE:
        raise Refusal(f"{name} is not one of the event's files.", "", HTTPStatus.NOT_FOUND)
    if typer.launch(str(file.source.path.absolute())):
        raise Refusal(f"No program would open {name}.", f"It is in {file.source.path.parent}.")
    return {}
