"""A small event, served on a free loopback port, and a phone that taps it."""

from contextlib import closing, contextmanager
from itertools import count

import httpx

from printgen.diagnostics import Problems
from printgen.reading.loading import load
from printgen.tonight.serving import Serving, night_files
from tests.app.running import until
from tests.paper import character, write_event

ABBIE, BERT, CARL = (f"characters/{name}" for name in ("abbie", "bert", "carl"))
BOAR = "ka/boar/the-crypt/1"
_IDS = count()


def hunter(name, *attributes, **fields):
    names = ("physicality", "influence", "thought", "hope")
    return character(name, **dict(zip(names, attributes, strict=True)), **fields)


def hunt(folder, **sections):
    """The rules' own fight with the Boar, with a little of everything else."""
    usual = {
        "event": {"title": "The Boar Hunt", "format": 2},
        "characters": [
            hunter(
                *("Abbie", 8, 3, 4, 2),
                player="Sam",
                gear=[{"name": "Gun", "power": 2}],
                traits=[{"name": "Sharpshooter", "power": 2}],
                secrets=["She opened the zanzibar door."],
            ),
            hunter("Bert", 3, 4, 5, 2, items=[{"name": "Brass key"}]),
            hunter(
                *("Carl", 5, 2, 3, 4),
                gear=[{"name": "Brass Knuckles", "power": 1}],
                traits=[{"name": "Brawny", "power": 2}],
                marvels=[{"name": "Alchemical Fire", "power": 5}],
            ),
        ],
        "envelopes": [
            {"title": "Runes", "cost": "8♦", "contents": "They spell a name.", "location": "Nave"},
            {"title": "Letter", "cost": "1♦", "contents": "Burn it.", "holder": "bert"},
        ],
        "locations": [{"name": "Nave", "description": "Cold stone."}],
        "plots": [
            {
                "name": "The Door",
                "parts": {"abbie": "You did.", "bert": "You saw."},
                "envelopes": ["runes"],
            },
            {"name": "The Feud", "parts": {"bert": "Hate him.", "carl": "Hate him back."}},
        ],
        "schedule": [{"time": "20:00", "text": "Supper."}, {"time": "22:00", "text": "The hunt."}],
        "handouts": [{"title": "Telegram", "text": "Come.", "to": "carl", "cue": "21:00"}],
        "clocks": [{"name": "Dawn", "segments": 6, "text": "It rises."}],
        "ka": [{"name": "Boar", "power": 18, "toughness": 8, "cards": "8♣ 1♠"}],
        "encounters": [{"name": "The Crypt", "ka": ["Boar"], "hunters": ["Abbie", "Carl"]}],
    }
    return write_event(folder, **usual | sections)


def loaded(path, run=""):
    problems = Problems()
    found = load(path, problems, run=run)
    assert not problems.has_errors, list(problems)
    return found


@contextmanager
def served(path, port=0, storytellers=True, run=""):
    """`serving.read_again()` returns once the phones have the event's files as they now are."""
    latest = [loaded(path, run)]
    files = night_files(latest[0], path.parent / "own")

    def read_again():
        latest[0] = loaded(path, run)
        until(lambda: serving.loaded is latest[0])

    with closing(Serving(lambda: latest[0], files, "127.0.0.1", port)) as serving:
        serving.read_again = read_again
        if storytellers:
            serving.open_storytellers()
        yield serving


class Phone(httpx.Client):
    def __init__(self, address):
        self.run = ""
        if not isinstance(address, str):
            self.run = address.loaded.event.details.run
            address = address.own_address + address.storytellers_path
        super().__init__(base_url=address, trust_env=False, timeout=30, verify=False)

    def send_tap(self, kind, id=None, **fields):
        sent = {
            "run": self.run,
            "id": id or f"t{next(_IDS)}",
            "words": kind,
            "tap": {"kind": kind, **fields},
        }
        return self.post("tap", json=sent)

    def tap(self, kind, **fields):
        """Returns the night as it then stands."""
        reply = self.send_tap(kind, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def ask(self, route="night"):
        return self.get(route).raise_for_status().json()
