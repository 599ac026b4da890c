"""A small event, and the app running on a free loopback port."""

import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from unittest.mock import patch

import httpx

from printgen.app.guard import KEY_HEADER
from printgen.app.live.snapshot import LiveBuildSession
from printgen.app.server import Server, address, listen
from printgen.app.workspace import Workspace
from tests.paper import character, write_event

PATIENCE = 40


def small_event(folder, **sections):
    usual = {
        "characters": [
            character("Abbie Thorne", player="Sam", background="The oar.", gear=[{"name": "Gun"}]),
            character("Carl Okafor", player="Zoë", background="The crypt."),
        ],
        "envelopes": [
            {"title": "Letter", "cost": "1♦", "contents": "Burn it.", "holder": "abbie"},
            {"title": "Key", "cost": "1♣", "contents": "It is cold.", "inside": "letter"},
            {"title": "Ledger", "cost": "2♦", "contents": "All paid."},
        ],
    }
    return write_event(folder, **usual | sections)


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def until(condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class Client:
    """Calls the routes of one event, or with no event those of the start page."""

    def __init__(self, server, http, event=""):
        self.server, self.http, self.id = server, http, event
        self.address = address(server.port, server.key, event)
        self._api = f"/event/{event}/api/" if event else "/api/"

    @property
    def session(self):
        return self.server.workspace.session(self.id)

    def open(self, path, mode=None):
        return Client(self.server, self.http, self.server.workspace.open(path, mode))

    def get(self, route, /, **query):
        return self.http.get(self._api + route, params=query)

    def post(self, route, body=None, /, **query):
        sent = {"content": body} if isinstance(body, bytes) else {"json": body or {}}
        return self.http.post(self._api + route, params=query, **sent)

    def ask(self, route, /, **query):
        return _json(self.get(route, **query))

    def send(self, route, body=None, /, **query):
        return _json(self.post(route, body, **query))

    def pictures(self, view):
        """The address of each of a view's pages, by its key."""
        keys = [page["key"] for page in self.ask("pages", view=view)["pages"]]
        pages = self.ask("pages", view=view, near=keys)["pages"]
        return {page["key"]: page["picture"] for page in pages}

    def download(self, view):
        return self.get("download", view=view, name=self.ask("pages", view=view)["name"])

    def settled(self, **wanted):
        """The state, once the files as they now are have been built, and it has these values."""

        def state():
            self.session.live.final_plan()
            now = self.ask("state")
            return now if (wanted | {"busy": False}).items() <= now.items() else None

        return until(state)


@contextmanager
def running(workspace, port=0):
    workspace.host_for_phones = "127.0.0.1"  # no test may listen on the machine's own network
    with Server(workspace, listen(port)) as server:
        base = address(server.port)
        with httpx.Client(base_url=base, trust_env=False, timeout=PATIENCE, verify=False) as http:
            http.headers[KEY_HEADER] = server.key
            yield Client(server, http)


@contextmanager
def opened(path, port=0):
    """The app with that event open, and a folder of its own that is thrown away."""
    with TemporaryDirectory() as own, running(Workspace(Path(own)), port) as app:
        client = app.open(path)
        client.settled()
        yield client


@contextmanager
def whole_builds_held():
    """Each is kept from ending, as that of a large event would be."""
    plan_and_files, go = LiveBuildSession.plan_and_files, Event()

    def held(session, *arguments):
        result = plan_and_files(session, *arguments)
        go.wait(PATIENCE)
        return result

    with patch.object(LiveBuildSession, "plan_and_files", held):
        try:
            yield
        finally:
            go.set()


def _json(response):
    assert response.status_code == 200, response.text
    return response.json()
