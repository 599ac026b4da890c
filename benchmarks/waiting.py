"""Times each thing that a user waits for, at the command line and through the app."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import httpx
from app import running
from casting import write_signups
from events import write_event
from rebuilding import seconds
from sheets import write_game

from printgen.app.guard import KEY_HEADER
from printgen.bundle import EXAMPLES
from printgen.diagnostics import Problems
from printgen.reading.event import read_event

Times = dict[str, float]  # seconds, or megabytes where the name says so
_SCREENS = {
    "Write": ("write/form", "write/outline"),
    "Play": ("balance",),
    "Players": ("cast/board", "mail"),
    "Pages": ("contents",),
    "Print": ("print", "print/settings"),
    "Tonight": ("tonight",),
}


def prepare(folder: Path, size: str) -> None:
    """Write an event twice, for the command line and the app, and sign-ups for its parts."""
    event = folder / "event"
    if size == "example":
        shutil.copytree(EXAMPLES / "parlor", event)
    elif size == "game":
        write_game(event, "email")
    else:
        write_event(event, int(size))
    write_signups(
        folder / "signups.csv", [one.id for one in read_event(event, Problems()).characters], 0
    )
    shutil.copytree(event, folder / "opened")


def add_word(event: Path) -> None:
    """Put a word at the start of the story of a character in the middle of the cast."""
    if stories := sorted(event.glob("characters/*.md")):
        file, start = stories[len(stories) // 2], r"(?s)\A---.*?\n---\s*"
    else:
        start = r"background: ['\"]?"
        file = min(one for one in event.glob("*.yaml") if re.search(start, one.read_text("utf-8")))
    text = file.read_text("utf-8")
    places = [match.end() for match in re.finditer(start, text)]
    at = places[len(places) // 2]
    file.write_text(f"{text[:at]}So {text[at:]}", "utf-8")


def command_line(folder: Path) -> Times:
    def run(line: str) -> float:
        command = [sys.executable, "-m", "printgen", *line.split()]
        home = dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(folder / "home"))
        started = time.perf_counter()
        done = subprocess.run(command, cwd=folder, capture_output=True, env=os.environ | home)
        assert not done.returncode, (line, done.stderr.decode()[-2000:])
        return time.perf_counter() - started

    times = {
        "`--help`": run("--help"),
        "`export`, which only reads": run("export event"),
        "`cast`": run("cast event --signups signups.csv --write"),
        "`build`": run("build event -o out"),
        "`audit`": run("audit event -o out"),
        "`mail`, with its audit": run("mail event -o out"),
        "`mark-printed`": run("mark-printed event -o out"),
    }
    add_word(folder / "event")
    return times | {"`build --changed`": run("build event -o out --changed")}


def the_app(folder: Path) -> Times:
    started, peaks = time.perf_counter(), []
    with running(folder / "opened", peaks) as (address, _):
        times, parts = {"Starting the server": time.perf_counter() - started}, urlsplit(address)
        base, key = f"http://{parts.netloc}{parts.path}api/", parse_qs(parts.query)["key"][0]
        with httpx.Client(base_url=base, headers={KEY_HEADER: key}, trust_env=False) as http:
            http.timeout = httpx.Timeout(600)
            times |= {name: seconds(step) for name, step in _steps(_Routes(http), folder)}
    return times | {"Peak memory, MB": peaks[0]}


class _Routes:
    def __init__(self, http: httpx.Client) -> None:
        self._http = http

    def get(self, route: str, **query: object) -> httpx.Response:
        return self._checked(self._http.get(route, params=query))

    def post(self, route: str, body: bytes | dict | None = None, **query: object) -> httpx.Response:
        sent = {"content": body} if isinstance(body, bytes) else {"json": body or {}}
        return self._checked(self._http.post(route, params=query, **sent))

    def settle(self) -> None:
        while (state := self.get("state").json())["busy"]:
            time.sleep(0.1)
        assert not state["errors"], state["problems"][:3]

    def _checked(self, response: httpx.Response) -> httpx.Response:
        assert response.status_code == 200, (response.url, response.text[:2000])
        return response


def _steps(app: _Routes, folder: Path) -> Iterator[tuple[str, Callable[[], object]]]:
    """Yield each step with its name. What is done between them is not timed."""

    def bring_in(name: str, data: bytes) -> None:
        arrival = {"id": app.post("review/file", data, name=name).json()}
        stamp = app.post("review/show", arrival).json()["stamp"]
        app.post("review/take", arrival | {"stamp": stamp})

    def cast() -> None:
        board = app.post("cast/signups", (folder / "signups.csv").read_bytes()).json()
        fields = {column["heading"]: column["field"] for column in board["columns"]}
        assert any(
            one["player"] for one in app.post("cast/columns", fields).json()["casting"]["parts"]
        )

    def write_drafts() -> None:
        written = app.post("mail/write").json()
        assert written["drafts"] == "current", {one["fault"] for one in written["players"]}

    def edit() -> None:
        story = app.get("write/entry", key=key).json()["values"]["background"]
        app.post("write/set", {"key": key, "values": {"background": f"So {story}"}})

    yield "Opening the event", lambda: app.get("write/outline")
    yield "Then setting and checking all of it", app.settle
    for screen, routes in _SCREENS.items():
        yield f"The {screen} screen", lambda routes=routes: list(map(app.get, routes))
    yield "Search", lambda: app.get("write/search", q="the morning")
    keys = [one["key"] for one in app.get("write/outline").json()["entries"]]
    people = [key for key in keys if key.startswith("characters/")]
    key = people[len(people) // 2]
    yield "Making the files, with their audit", lambda: app.post("print/build", {"scope": "all"})
    yield "Saving an edit", edit
    yield "Then checking all of it", app.settle
    yield "Making the files again", lambda: app.post("print/build", {"scope": "all"})
    app.post("print/mark", {"build": app.get("print").json()["printing"]["build"]["id"]})
    edit()
    app.settle()
    yield "A reprint", lambda: app.post("print/build", {"scope": "changes"})
    table = b"title,text,to\n" + b"".join(b"Leaf %d,Word %d.,everyone\n" % (n, n) for n in (1, 2))
    theirs = folder / "theirs"
    shutil.unpack_archive(_saved(folder / "sent.zip", app.get("zip").content), theirs)
    add_word(next(theirs.rglob("event.yaml")).parent)
    returned = Path(shutil.make_archive(str(theirs), "zip", theirs)).read_bytes()
    app.settle()
    yield "Merging a co-writer's zip", lambda: bring_in("theirs.zip", returned)
    app.settle()
    yield "Casting", cast
    app.post("cast/move", {"action": "save"})
    app.settle()
    yield "Drafts, with their audit", write_drafts
    app.settle()
    yield "Bringing in a table", lambda: bring_in("handouts.csv", table)


def _saved(file: Path, data: bytes) -> Path:
    file.write_bytes(data)
    return file
