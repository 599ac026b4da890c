"""An event that is open for printing alone shows no secret, by any route that is declared."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from printgen.app.live import pictures
from printgen.app.modes import Mode
from printgen.app.screens import EVENT_ROUTES
from printgen.app.workspace import Workspace
from tests.app.running import edit, running
from tests.audit.marked import MARKED, MarkedEvent
from tests.paper import write_event

EVENT = MarkedEvent()
# The stuffing plan is the organiser's to read.
SECRETS = {word for word, mark in EVENT.marks.items() if not mark.readers & {"paper", "plan"}}
ROUTES = [route for routes in EVENT_ROUTES for route in routes.declared]
# What these save is for the printer or for a player, and the screen does not show it.
FOR_OTHERS = ("/print/file/", "/print/player", "/print/shop")
VIEWS = [
    *("characters/ada", "heroes/wren", "cast/ada", f"envelopes/{EVENT.outer}", "event/", "print/"),
    *(f"file/print/{name}.pdf" for name in ("packets", "cards", "badges", "envelope-inserts")),
    *("file/start-here.pdf", "file/storyteller/binder.pdf", "file/players/ada.pdf"),
]


def secrets_in(data):
    is_pdf = data.startswith(b"%PDF")
    pages = PdfReader(BytesIO(data)).pages if is_pdf else ()
    text = "".join(page.extract_text() for page in pages) if is_pdf else data.decode("latin-1")
    return {word.lower() for word in MARKED.findall(re.sub(r"\s+", "", text))} & SECRETS


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printing")
    with running(Workspace(folder / "own")) as app:
        yield app.open(write_event(folder / "event", **EVENT.sections), Mode.PRINT)


def leaks(opened, monkeypatch, routes=ROUTES):
    """Asks each route for everything, and reads each answer and each page that is drawn."""
    found, write_pdf = {}, pictures.write_pdf

    def note(where, data):
        if secrets := secrets_in(data):
            found[where] = secrets
        return data

    monkeypatch.setattr(pictures, "write_pdf", lambda *given: note("drawn", write_pdf(*given)))
    names = {view["view"]: view["name"] for view in opened.ask("contents")["views"]}
    build = (opened.ask("print")["printing"] or {}).get("build") or {"id": "0", "files": []}
    queries = [
        {"view": view, "key": view, "name": names.get(view, ""), "at": "1", "id": "ada"}
        | {"q": "zq", "file": "event.yaml", "path": "event.yaml", "setting": "labels"}
        for view in dict.fromkeys([*VIEWS, *names])
    ]
    for route in routes:
        path = route.path[1:].replace("{build}", build["id"])
        files = [row["path"] for row in build["files"]] if "{path" in path else [""]
        for file in files:
            address = re.sub(r"{.*?}", "96", path.replace("{path:path}", file))
            for query in queries if route.path in ("/pages", "/download") else queries[:1]:
                if "POST" in route.methods:
                    answer = opened.post(address, query | {"values": {}}, **query)
                else:
                    answer = opened.get(address, **query)
                assert answer.status_code != 500, answer.text
                is_saved = answer.headers.get("Content-Disposition", "").startswith("attachment")
                if not (is_saved and route.path.startswith(FOR_OTHERS)):
                    assert route.path == "/print/site" or not answer.content.startswith(b"PK")
                    note(address, answer.content.replace(query["view"].encode(), b"", 1))
    return found


def test_a_sound_event(opened, monkeypatch):
    opened.settled(errors=0)
    opened.send("print/build")
    assert opened.ask("print")["printing"]["build"]["files"]
    assert leaks(opened, monkeypatch) == {}


@pytest.mark.parametrize("fault", ["background: [[nobody]] ", "background: ["])
def test_an_event_with_errors(opened, monkeypatch, fault):
    file = opened.session.path / "event.yaml"
    sound = file.read_bytes()
    edit(file, "background: ", fault)
    try:
        assert opened.settled()["errors"]
        assert leaks(opened, monkeypatch) == {}
    finally:
        file.write_bytes(sound)


def test_the_same_search_finds_secrets_once_everything_is_shown(opened, monkeypatch):
    shown = opened.open(opened.session.path, Mode.FULL)
    shown.settled(errors=0)
    routes = [route for route in ROUTES if route.path in ("/pages", "/balance")]
    assert leaks(shown, monkeypatch, routes).keys() == {"pages", "balance", "drawn"}
    opened.open(opened.session.path, Mode.PRINT)
