"""An event with a different marked word in every field, each with the only places it may reach.

A place is `paper` (anything printed), `site`, a player, or the inside or outside of an envelope.
"""

import re
from collections import namedtuple
from itertools import product

from tests.paper import character

Mark = namedtuple("Mark", "field readers printed")
MARKED = re.compile("zq[b-z]{2}j", re.IGNORECASE)
ANYWHERE, ROOM, NOBODY = ("paper", "site"), ("paper",), ()


class MarkedEvent:
    def __init__(self):
        self.marks = {}
        self._fresh = (f"zq{a}{b}j" for a, b in product("bcdefghiklmnoprstuvwxy", repeat=2))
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
            **self._fields(name, ANYWHERE, "concept teaser", there),
            **self._fields(name, ROOM, "player", there and not recast),
            "goals": [self.word(f"{name} goal", own, there) for _ in range(2)],
            "secrets": [f"I hid the {self.word(f'{name} secret', own, there)} well."],
            "contacts": {other: self.word(f"{name} contact", own, there) for other in others},
            **self._fields(name, own, "costume", there),
            "stats": {
                self.word(f"{name} stat", own, there): self.word(f"{name} rating", own, there)
            },
            "disguises": [
                self._entry(f"{name} disguise", own, "concept", there)
                | self._fields(f"{name} disguise", [name, f"badge of {name}"], "name", there)
            ],
            "items": [self._entry(f"{name} item", own, "name text back tags", there)],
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
            "items": [self._entry("sealed item", sealed, "name text back tags")],
            "id": name,
            "cost": "1♦",
            **({"inside": within} if within else {}),
            **plain,
        }

    def _note(self):
        """Ada and Bo each hold a copy."""
        copies = [f"inside note@{name}" for name in ("ada", "bo")]
        note = self._fields("note", ANYWHERE, "title open_when label")
        note |= self._fields("note", copies, "contents consequence")
        return note | {"id": "note", "style": "stapled", "holder": ["ada", "bo", "cy"]}

    def _notebook(self):
        pages = [
            self._entry("page", [f"inside diary#{number}"], "contents", cost="1♦")
            | self._fields("page", ANYWHERE, "open_when")
            for number in (1, 2)
        ]
        outsides = ["outside diary#1", "outside diary#2"]
        return self._entry("notebook", outsides, "title", id="diary", holder="bo", pages=pages)

    def _sections(self):
        ada, bo = self._character("ada", "Shamar"), self._character("bo", "Watch", recast=True)
        shared = self._entry("shared gear", ["ada", "bo"], "name text back", toughness=1)
        twice = self._entry(
            "shared item", ["bo", f"inside {self.loose}"], "name text back tags", count=2
        )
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
        npcs = [self._npc(["ada"]), self._npc(ANYWHERE, listed=True), self._npc(NOBODY)]
        ada["contacts"][npcs[0]["id"]] = self.word("ada contact", ["ada"])
        parts = {name: self.word(f"{name} part", [name]) for name in ("ada", "bo", "wren")}
        parts |= {name: self.word("unread part", NOBODY) for name in ("cy", npcs[0]["id"])}
        plot = self._entry("plot", NOBODY, "name summary", parts=parts, envelopes=[self.outer])
        details = self._fields("event", ANYWHERE, "title subtitle date venue canton introduction")
        site = f"https://example.org/{self.word('event site', ANYWHERE)}"
        return {
            "event": details | self._fields("event", NOBODY, "notes aftermath") | {"site": site},
            "characters": [ada, bo, self._character("cy", "Shamar")],
            "heroes": [wren],
            "npcs": npcs,
            "plots": [plot],
            "gear": [shared, self._entry("spare gear", NOBODY, "name text", printed=False)],
            "items": [twice],
            "envelopes": [
                self._envelope(self.outer, holder="ada"),
                self._envelope(self.inner, self.outer),
                self._envelope(self.deep, self.inner),
                loose,
                self._note(),
            ],
            "notebooks": [self._notebook()],
            "ka": [character("") | ka],
            "orders": [self._order("Shamar", "ada"), self._order("Watch", "bo")],
            "handouts": [
                self._entry("handout", readers, "title text", to=to)
                for to, readers in (
                    (["bo"], ["bo"]),
                    (["Shamar", "wren"], ["ada", "wren"]),
                    (["everyone"], ["ada", "bo", "wren"]),
                )
            ]
            + self._later_handouts(),
            "locations": [
                self._entry("location", ANYWHERE, "name description", id="hall")
                | self._fields("location", NOBODY, "props")
                | {"items": [self._entry("room item", ["inside @hall"], "name text back tags")]}
            ],
            "signs": [
                self._entry("sign", ANYWHERE, "title text", cost="1♣", size="half")
                | {"location": ["hall", self.word("sign location", ["plan"], printed=False)]}
            ],
            "schedule": [self._entry("moment", NOBODY, "time text location")],
            "encounters": [self._entry("encounter", NOBODY, "name location", ka=[ka["id"]])],
            "moves": [
                self._entry("move", ANYWHERE, "text", tier="soft"),
                self._entry("secret move", NOBODY, "text", tier="hard", secret=True),
            ],
            "clocks": [self._entry("clock", NOBODY, "name text", segments=4)],
            "cast": [
                {"character": "bo", **self._fields("cast", ROOM, "player")}
                | self._fields("cast", ANYWHERE, "name")
                | self._fields("cast", NOBODY, "notes"),
                {"character": "cy", "absent": True},
            ],
        }

    def with_casting(self):
        """Adds what casting needs, most of which is for no paper, and two runs."""
        recast = self.sections["cast"][0]
        recast |= self._fields("cast", ROOM, "player_pronouns")
        recast["email"] = f"{self.word('unprinted email', NOBODY, False)}@example.org"
        for person in (*self.sections["characters"], *self.sections["heroes"]):
            person |= self._fields("unprinted", NOBODY, "themes", False)
        columns = "player email pronouns choices likes vetoes avoid"
        self.sections["signups"] = self._fields("unprinted", NOBODY, columns, False)
        self.sections["runs"] = [
            {"id": run}
            | self._fields(run, ANYWHERE, "name date venue", False)
            | self._fields(run, NOBODY, "notes", False)
            for run in ("saturday", "sunday")
        ]
        self.sections["cast"] += (
            {"character": "ada", "run": run} | self._fields(run, ROOM, "player", False)
            for run in ("saturday", "sunday")
        )
        return self

    def with_places(self):
        """Adds badges' lines, and things that start in an envelope, in a room or under a sign."""
        sections, sealed = self.sections, [f"inside {self.loose}"]
        for person in (*sections["characters"], *sections["heroes"]):
            name, there = person["id"], person["id"] != self.absent
            person |= self._fields(name, ANYWHERE, "badge", there)
            worn = self._fields(f"{name} disguise", [f"badge of {name}"], "badge", there)
            person["disguises"][0] |= worn
        sections["npcs"][0] |= self._fields("npc", NOBODY, "badge")
        sections["items"][0] |= self._fields("item", ANYWHERE, "code")
        for kind in ("gear", "traits", "marvels"):
            sections["envelopes"][3][kind] = [self._entry(f"sealed {kind}", sealed, "name text")]
        sections["handouts"] += [
            self._entry("enclosed", sealed, "title text", inside=self.loose),
            self._entry("lying", ["inside @hall"], "title text", location="hall"),
            self._entry("emailed", ["PDF of bo"], "title text", to="bo", when="email"),
        ]
        for id_, place in (("log", {"location": "hall"}), ("ledger", {"inside": self.loose})):
            page = self._entry("page", [f"inside {id_}#1"], "contents", cost="1♦")
            book = self._entry("notebook", [f"outside {id_}#1"], "title", id=id_, pages=[page])
            sections["notebooks"].append(book | place)
        upper = sections["signs"][0]["id"]
        lower = self._entry("hidden sign", ["beneath"], "text", title="Lower", under=upper)
        sections["signs"].append(lower)
        return self

    def _later_handouts(self):
        return [
            self._entry("door", ["packet of bo"], "title text", to="bo", when="door"),
            self._entry("prop", ["bo"], "title text", to="bo", in_world=True),
            self._entry("after", NOBODY, "title text", when="after"),
            self._entry("cued", ["cued for bo"], "title text", to="bo")
            | self._fields("cued", NOBODY, "cue"),
        ]

    def _npc(self, readers, listed=False):
        return {
            **self._entry("npc", NOBODY, "brief goals", listed=listed),
            **self._fields("npc", readers, "name concept"),
            **self._fields("npc", readers, "short_name", printed=False),
            **(self._fields("npc", NOBODY, "player") if readers else {}),
            "items": [self._entry("npc item", NOBODY, "name text")],
        }

    def _order(self, name, member):
        return {
            "name": name,
            **self._fields("order", NOBODY, "notes"),
            **self._fields("order", ANYWHERE, "motto description archetypes virtues aliases"),
            **self._fields("order", [member], "briefing"),
        }
