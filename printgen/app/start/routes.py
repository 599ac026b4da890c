"""The routes of the start page. Those that open an event answer with its id."""

import os
from io import BytesIO
from pathlib import Path
from time import monotonic
from typing import BinaryIO, Literal

import yaml
from pydantic import BaseModel
from typing_extensions import TypedDict

from printgen.app import zips
from printgen.app.modes import Mode
from printgen.app.routing import Call, Routes
from printgen.app.start import folders
from printgen.bundle import EXAMPLES
from printgen.disk import making_folder, write_atomically, writing
from printgen.editing.starter import start_event
from printgen.model.schema import json_schema
from printgen.model.sections.details import FORMAT

routes = Routes(of_event=False)


class Opening(BaseModel):
    path: str
    for_printing: bool | None = None  # None opens it as it last was


class Starting(BaseModel):
    name: str
    parent: str
    example: Literal["minimal", "parlor", "tabletop", "mystery"] | None = None
    for_printing: bool = False


class RecentView(TypedDict):
    id: str
    path: str
    mode: Mode
    title: str
    found: bool


class StartPage(TypedDict):
    recent: list[RecentView]
    folder: str  # where new events go


class Forgetting(BaseModel):
    id: str


@routes.get("/start")
def start_page(call: Call) -> StartPage:
    recent = [
        RecentView(
            id=one.id, path=one.path, mode=one.mode, title=one.title, found=_is_there(one.path)
        )
        for one in call.workspace.recent.all()
    ]
    return {"recent": recent, "folder": str(folders.usual_folder())}


@routes.get("/folder")
def list_folder(call: Call) -> folders.FolderListing:
    path = folders.typed_path(call.query.get("path", ""))
    return folders.listing(path if path.is_dir() else path.parent)


@routes.post("/open")
def open_event(call: Call, asked: Opening) -> str:
    """Open the event at a path, unpacking it first if it is a zip."""
    path = folders.typed_path(asked.path)
    if path.suffix.lower() == ".zip" and path.is_file():
        with path.open("rb") as source:
            path = _unpacked(source, path.stem)
    mode = {True: Mode.PRINT, False: Mode.FULL, None: None}[asked.for_printing]
    return call.workspace.open(folders.event_at(path), mode)


@routes.post("/open-zip", most_bytes=zips.MOST_BYTES)
def open_zip(call: Call) -> str:
    """Unpack an uploaded zip, and open the event in it."""
    path = _unpacked(BytesIO(call.body), Path(call.query.get("name", "")).stem)
    return call.workspace.open(path, Mode.PRINT if call.query.get("for_printing") else Mode.FULL)


@routes.post("/new")
def new_event(call: Call, asked: Starting) -> str:
    """Start an event in a new folder, blank or from an example, and open it."""
    parent = folders.typed_path(asked.parent)
    folders.check_is_outside_events(parent)
    folder = folders.new_folder(parent, asked.name)
    if asked.example:
        start_event(folder, EXAMPLES / asked.example, json_schema())
    else:
        blank = {"event": {"format": FORMAT, "title": asked.name}}
        text = yaml.safe_dump(blank, encoding="utf-8", allow_unicode=True)
        with writing(folder), making_folder(folder):
            write_atomically(folder / "event.yaml", text)
    return call.workspace.open(folder, Mode.PRINT if asked.for_printing else Mode.FULL)


@routes.post("/forget")
def forget_event(call: Call, asked: Forgetting) -> None:
    """Take an event off the list of recent ones. Its files are left alone."""
    call.workspace.recent.forget(asked.id)


@routes.get("/open-events")
def open_events(call: Call) -> dict[str, str]:
    """Return the id of each open event by its path, for a second `printgen open` to find."""
    return {str(session.path): id for id, session in list(call.workspace.sessions.items())}


@routes.post("/still-open")
def note_open_tab(call: Call) -> None:
    call.workspace.last_heard = monotonic()


@routes.post("/quit")
def quit_app(call: Call) -> None:
    call.workspace.quit.set()


def _unpacked(source: BinaryIO, name: str) -> Path:
    """Unpack a zip into a new folder among the user's documents, and return its event."""
    return folders.unpack_event(source, folders.new_folder(folders.usual_folder(), name))


def _is_there(path: str) -> bool:
    return os.path.exists(path)  # noqa: PTH110, as it never raises
