"""A small event, and a preview of it on a free loopback port."""

import gc
import json
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from threading import Thread
from urllib.parse import urlencode

from printgen.preview.live import Live
from printgen.preview.server import Server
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


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class Preview:
    def __init__(self, path, port):
        self.builds = []
        self.live = Live(path, self.builds.append)
        self.server = Server(self.live, port)
        self.address, self.port = self.server.address, self.server.server_address[1]

    def get(self, target, headers=(), method="GET"):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, target, headers=dict(headers))
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def ask(self, path, **query):
        response = self.get(f"{path}?{urlencode(query, doseq=True)}")
        assert response.status == 200
        return json.loads(response.body)

    def addresses(self, view):
        keys = (leaf["key"] for leaf in self.ask("/leaves", view=view))
        return {key: self.ask("/address", view=view, key=key) for key in keys}

    def settled(self, **wanted):
        def state():
            now = self.ask("/state")
            return now if (wanted | {"busy": False}).items() <= now.items() else None

        return until(state)

    @contextmanager
    def rebuilding(self):
        before = len(self.builds)
        yield
        until(lambda: len(self.builds) > before)
        self.settled()


@contextmanager
def previewing(path, port=0):
    preview = Preview(path, port)
    serving = Thread(target=preview.server.serve_forever, args=[0.01])
    building = Thread(target=preview.live.run)
    serving.start()
    building.start()
    try:
        until(lambda: preview.builds)
        yield preview
    finally:
        preview.server.shutdown()
        preview.server.server_close()
        preview.live.stop()
        building.join()
        gc.unfreeze()
