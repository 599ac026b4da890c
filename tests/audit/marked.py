"""An event with a different marked word in every field, each with the only places it may reach.

A place is `paper` (anything printed), `site`, a player, or the inside or outside of an envelope.
"""

import re
from collections import namedtuple
from itertools import product

from tests.paper import character

Mark = namedtuple("Mark", "field readers printed")
MARKED = re.compile("zq[b-t]{2}j", re.IGNORECASE)
ANYWHERE, ROOM, NOBODY = ("paper", "site"), ("paper",), ()


class MarkedEvent:
    def __init__(self):
        self.marks = {}
        self._fresh = (f"zq{a}{b}j" for a, b in product("bcdefghiklmnoprst", repeat=2))
        self.absent = "cy"
        self.outer, self.inner, self.deep, self.loose = (
            self.word(f"envelope {n} id", NOBODY, printed=False).lower() for n in range(4)
        )
        self.sections = self._sections()

    def word(self, field, readers, printed=True):
        """`printed` is for a word that must reach each reader, or with none, the storytellers."""
        word = next(self._fresh)
        self.marks[word] = Mark(field, frozenset(readers), printed)
        return word.title()

    def _fields(self, what, readers, names, printed=True):
        return {name: self.word(f"{what} {name}", readers, printed) for name in names.split()}

    def _entry(self, what, readers, names, printed=True, **plain):
        entry = self._fields(what, NOBODY, "id", False) | self._fields(what, NOBODY, "notes")
        return entry | self._fields(what, readers, names, printed) | plain

    def _person(self, name, recast=False):
        own, others = [name], [other for other in ("ada", "bo") if other != name]
        there = name != self.absent
        return {
            **self._entry(name, own, "background", there, id=name),
            **self._fields(name, ANYWHERE, "name", printed=False),
            **self._fields(name, ANYWHERE, "short_name", printed=False),
            **self._fields(name, ANYWHERE, "concept", there),
            **self._fields(name, ROOM, "player", there and not recast),
            "goals": [self.word(f"{name} goal", own, there) for _ in range(2)],
            "secrets": [f"I hid the {self.word(f'{name} secret', own, there)} well."],
            "contacts": {other: self.word(f"{name} contact", own, there) for other in others},
            "items": [self._entry(f"{name} item", own, "name text", there)],
        }

    def _character(self, name, order, recast=False):
        assets = {
            kind: [self._entry(f"{name} {kind}", [name], "name text", name != self.absent, power=1)]
            for kind in ("gear", "traits", "marvels")
        }
        return character("", order=order) | self._person(name, recast) | assets

    def _envelope(self, name, within=None, **plain):
        label = [f"outside {name}", f"inside {name}"] if within else ANYWHERE
        sealed = [f"inside {name}"]
        return {
            **self._fields("envelope", NOBODY, "notes"),
            **self._fields("envelope", sealed, "contents consequence"),
            **self._fields("envelope", ROOM, "code"),
            **self._fields("envelope", label, "title"),
            **self._fields("envelope", label[:1] if within else label, "label open_when"),
            "items": [self._entry("sealed item", sealed, "name text")],
            "id": name,
            "cost": "1♦",
            **({"inside": within} if within else {}),
            **plain,
        }

    def _sections(self):
        ada, bo = self._character("ada", "Shamar"), self._character("bo", "Watch", recast=True)
        shared = self._entry("shared gear", ["ada", "bo"], "name text", toughness=1)
        twice = self._entry("shared item", ["bo", f"inside {self.loose}"], "name text", count=2)
        ada["gear"].append(shared["id"])
        bo["gear"].append(shared["id"])
        bo["items"].append(twice["id"])
        loose = self._envelope(self.loose, only=["bo", "Shamar"])
        loose |= self._fields("envelope", NOBODY, "location")
        loose["items"].append(twice["id"])
        wren = self._person("wren") | {"powers": [self._entry("power", ["wren"], "name text")]}
        wren |= {kind: {self.word(kind, ["wren"]): 2} for kind in ("attributes", "actions")}
        ka = self._entry("ka", NOBODY, "name appearance doorway weakness")
        ka |= {"abilities": [self._entry("ability", NOBODY, "name text")]}
        ka |= {"gear": [self._entry("ka gear", NOBODY, "name text", power=1)]}
        details = self._fields("event", ANYWHERE, "title subtitle date venue canton introduction")
        site = f"https://example.org/{self.word('event site', ANYWHERE)}"
        return {
            "event": details | self._fields("event", NOBODY, "notes") | {"site": site},
            "characters": [ada, bo, self._character("cy", "Shamar")],
            "heroes": [wren],
            "gear": [shared, self._entry("spare gear", NOBODY, "name text", printed=False)],
            "items": [twice],
            "envelopes": [
                self._envelope(self.outer, holder="ada"),
                self._envelope(self.inner, self.outer),
                self._envelope(self.deep, self.inner),
                loose,
            ],
            "ka": [character("") | ka],
            "orders": [self._order("Shamar", "ada"), self._order("Watch", "bo")],
            "handouts": [
                self._entry("handout", readers, "title text", to=to)
                for to, readers in (
                    (["bo"], ["bo"]),
                    (["Shamar", "wren"], ["ada", "wren"]),
                    (["everyone"], ["ada", "bo", "wren"]),
                )
            ],
            "encounters": [self._entry("encounter", NOBODY, "name location", ka=[ka["id"]])],
            "moves": [
                self._entry("move", ANYWHERE, "text", tier="soft"),
                self._entry("secret move", NOBODY, "text", tier="hard", secret=True),
            ],
            "clocks": [self._entry("clock", NOBODY, "name text", segments=4)],
            "cast": [
                {"character": "bo", **self._fields("cast", ROOM, "player name")}
                | self._fields("cast", NOBODY, "notes"),
                {"character": "cy", "absent": True},
            ],
        }

    def _order(self, name, member):
        return {
            "name": name,
            **self._fields("order", NOBODY, "notes"),
            **self._fields("order", ANYWHERE, "motto description archetypes virtues aliases"),
            **self._fields("order", [member], "briefing"),
        }
