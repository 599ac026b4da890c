"""Small seeded events whose words mimic their numbers, each other, printgen and a PDF's syntax."""

import re

from printgen.prose.wording import BLANK, bundled_words

SUITS = dict(zip(("physicality", "influence", "thought", "hope"), "♣♥♦♠", strict=True))
SYNTAX = """Title Lang Alt Default Elements Description Part Adobe Identity Figure Span Metadata
    Producer Untitled False Normal Begin Xpacket Purl Link Page Font Button Section Viewport Width
    Hidden Script Index Manifest Partial Players Binder Packets Simplex Document Mail Subject Avery
    Letter Poker Cards Diamonds Boxes Circles Marked 1999 2000 5163 1000 en-GB x-default""".split()  # noqa: SIM905
NAMES = [
    *("Ada", "Ada Moss", "Ada Moss Hart", "Moss", "Bex Hart", "Hart", "Hope", "Power", "Hand"),
    *("Toughness", "Soft", "Doom", "E1", "E2 The chest", "7 of 9", "Agent 2", "The roster", "Dice"),
    *("Notes", "None", "Zoë Ångström", "Иван Грозный", "Ἑλένη", "O'Neill-Smythe", "Packet 2"),
]
TITLES = [
    *("The chest", "The chest", "The desk", "Chest", "E1", "E2", "E2 The chest", "3♦", "The 3♦"),
    *("Room 101", "2", "Sealed", "The envelope key", "Gun", "Gun +1", "Gun 2", "Might", "Power"),
    *("Held by Ada", "0–4", "A very long title that is bound to need a second line"),
]
FILLER = """the the a of to in you for only and is page packet key cards chest one more hand
    well-kept misunderstanding counterrevolutionaries 2 3 8♦ it's "so" rev by played""".split()  # noqa: SIM905
SETTINGS = {
    "paper": ["a4", "letter"],
    "duplex": ["long-edge", "short-edge"],
    "labels": ["5163", "5164", "L7165", "L7169", "5160"],
    "badges": ["5392", "5395", "L4785"],
    "cards": ["bridge", "mini", "3x5", "5371"],
    "envelope_style": ["direct", "fold-up", "stapled"],
    "envelope_size": ["C5", "C6", "DL"],
    "skip_labels": [1, 3],
    "offset": ["1mm,-1mm"],
    "ink_saver": [True],
    "large_print": [True],
    "packet": ["sheet, handouts, order", "rules, cast-list, order, sheet, handouts"],
}
SITES = ["https://example.org/q", "https://example.org/soft/", "http://example.org/a/index.html"]
# No other text has these words, so they can be planted and traced.
SECRET, NOTE = "Quillon zebras vex my jaded sphinx.", "Fjord nymphs waltz by the quartz."
_PHRASES = [
    item
    for phrase in bundled_words().phrases.values()
    for item in ((phrase,) if isinstance(phrase, str) else phrase)
]


def raised(cards):
    """Return the cards with one more of the first suit."""
    return re.sub(r"\d+", lambda count: str(int(count[0]) + 1), cards, count=1)


class Inventor:
    """Makes one event. Its prose quotes its numbers as they are, and as they are when one more."""

    def __init__(self, chance):
        self._chance, self._echoes, self._said = chance, [], []
        self.system = chance.choice(["cards", "cards", "cards", "dice", "both", "none"])
        self._names = chance.sample(NAMES, 8)

    def event(self):
        chance, plays_cards = self._chance, self.system in ("cards", "both")
        count = 0 if self.system == "dice" else chance.choice([1, 2, 2, 3])
        characters = [self._character(f"c{n}") for n in range(count)]
        count = chance.randint(1, 2) * (self.system in ("dice", "both"))
        heroes = [self._hero(f"h{n}") for n in range(count)]
        ids = [one["id"] for one in characters + heroes]
        npcs = [{"id": "n0", "name": self._names.pop()}] * self._maybe()
        envelopes = [self._envelope(n, ids) for n in range(chance.choice([0, 1, 2, 3, 4]))]
        ka = [self._ka()] if plays_cards and self._maybe() else []
        signs = self._few(self._sign, 1)
        # The words come last, when there are numbers and names to echo.
        for person in characters + heroes:
            person |= self._story([id for id in ids + ["n0"] * len(npcs) if id != person["id"]])
        (characters + heroes)[0].setdefault("secrets", []).append(SECRET)
        for npc in npcs:
            npc |= self._some(concept=self._line, brief=self._prose, listed=self._maybe)
            npc |= self._some(player=self._name, items=self._items)
        for one in envelopes:
            one |= {"contents": self._prose()}
            one |= self._some(label=self._brief, consequence=self._prose, notes=self._prose)
        for one in ka:
            one |= self._some(appearance=self._prose, weakness=self._prose, notes=self._prose)
        for one in signs:
            one |= self._some(text=self._line)
        sections = {
            "event": self._details(),
            "characters": characters,
            "heroes": heroes,
            "npcs": npcs,
            "envelopes": envelopes,
            "ka": ka,
            "encounters": [{"name": self._title(), "ka": ["k0"], "location": "Yard"}] * len(ka),
            "signs": signs,
            **self._other_sections(ids),
            "print": self.settings(),
        }
        return {name: section for name, section in sections.items() if section}

    def settings(self):
        chosen = (name for name in SETTINGS if self._maybe(0.2))
        return {name: self._chance.choice(SETTINGS[name]) for name in chosen}

    def _details(self):
        details = {"title": self._title(), "format": 2, "notes": f"{self._prose()}\n\n{NOTE}"}
        details |= self._some(subtitle=self._brief, date=self._brief, venue=self._title)
        details |= self._some(introduction=self._prose, aftermath=self._prose)
        if self.system == "none":
            return details | {"system": "none"}
        return details | ({"site": self._chance.choice(SITES)} if self._maybe(0.6) else {})

    def _other_sections(self, ids):
        chance, some, prose, title = self._chance, self._some, self._prose, self._title

        def handout():
            timing = chance.choice([{}, {}, {"when": "door"}, {"when": "after"}, {"cue": title()}])
            to = chance.choice(["everyone", *ids])
            return {"title": title(), "text": prose(), "to": to, "in_world": self._maybe()} | timing

        def notebook():
            pages = [{"open_when": self._brief(), "contents": self._line()} for _ in range(2)]
            return {"title": title(), "holder": ids[:2], "pages": pages}

        def place():
            return {"name": title()} | some(description=prose, props=title, items=self._items)

        def move():
            tier = chance.choice(["soft", "soft", "soft", "hard", "doom"])
            text = "![](code.png)" if self._maybe(0.03) else ""
            return {"tier": tier, "text": f"{self._line()}\n\n{text}", "secret": self._maybe()}

        def plot():
            return {"name": title(), "summary": prose(), "parts": {id: prose() for id in ids[:2]}}

        cast = [
            {"character": id, "player": f"Pat {id}", "email": f"{id}@example.org"} for id in ids
        ]
        for casting in cast[1:]:
            casting |= chance.choice([{}, {}, {}, {"absent": True}, {"large_print": True}])
        moves = 0 if self.system == "none" else chance.choice([0, 2, 14])
        return {
            "orders": [{"id": "watch", "name": title()} | some(briefing=prose, motto=self._brief)],
            "handouts": self._few(handout),
            "notebooks": self._few(notebook, 1),
            "locations": self._few(place, 1),
            "plots": self._few(plot, 1),
            "moves": self._few(move, moves),
            "schedule": self._few(lambda: {"time": title(), "text": self._line()}),
            "clocks": self._few(lambda: {"name": title(), "segments": 4, "text": prose()}, 1),
            "cast": cast * self._maybe(0.6),
        }

    def _character(self, id):
        chance = self._chance
        made = {"id": id, "name": self._names.pop()} | self._some(order=lambda: "watch")
        if self.system == "none":
            return made
        made |= {name: chance.choice([1, 2, 3, 3, 5, 11]) for name in SUITS}
        for clubs in (made["physicality"], made["physicality"] + 1):
            counts = clubs, *map(made.get, [*SUITS][1:])
            hand = " ".join(f"{n}{suit}" for n, suit in zip(counts, SUITS.values(), strict=True))
            self._echoes += (
                f"Draw this hand {hand}",
                f"{made['name']} {hand} {clubs} {clubs}",
                f"{clubs} Power {clubs} Toughness",
                " ".join(f"{n} {name}" for n, name in zip(counts, SUITS, strict=True)),
                f"0–{clubs} none {clubs + 1}–{2 * clubs} 1♣",
                f"One more ♣ for each further {clubs}.",
            )
        return made | self._some(gear=self._assets, marvels=self._assets)

    def _assets(self):
        def asset():
            made = {"name": self._title(), "power": self._chance.choice([-2, 1, 2, 10])}
            made |= self._some(toughness=lambda: 1, attribute=lambda: "thought")
            self._echoes += (f"{made['name']} {made['power'] + n:+} Power" for n in (0, 1))
            return made | self._some(text=self._line, back=self._line)

        return self._few(asset)

    def _hero(self, id):
        made = {"id": id, "name": self._names.pop()}
        for kind in ("attributes", "actions"):
            names = self._chance.sample(["Might", "Wits", "Dice", "Luck", "Mighty", "Rank 2"], 2)
            made[kind] = {name: self._chance.randint(0, 3) for name in names}
            for more in (0, 1):
                ratings = ", ".join(f"{name} {n + more}" for name, n in made[kind].items())
                self._echoes += (ratings, f"{made['name']} {ratings}")
        powers = self._few(lambda: {"name": self._title(), "text": self._line()})
        return made | {"powers": powers} | self._some(health=lambda: 6, luck=lambda: 2)

    def _story(self, others):
        def disguises():
            return [{"name": self._title()} | self._some(concept=self._line)]

        def stats():
            return {self._word(): self._chance.choice([self._word(), "3", self._brief()])}

        def lines():
            return self._few(self._line, 3)

        return {"secrets": lines(), "stats": stats()} | self._some(
            concept=self._line,
            teaser=self._line,
            background=lambda: self._prose(self._chance.choice([1, 1, 2, 25])),
            goals=lines,
            contacts=lambda: {id: self._line() for id in others[:2]},
            costume=self._line,
            items=self._items,
            notes=self._prose,
            disguises=disguises,
            portrait=lambda: "map.png",
        )

    def _items(self):
        def item():
            fields = self._some(text=self._line, back=self._line, tags=self._word, count=lambda: 2)
            return {"name": self._chance.choice([self._word, self._title])()} | fields

        return self._few(item)

    def _envelope(self, index, ids):
        chance = self._chance
        made = {"id": f"v{index}", "title": self._title()}
        if self.system != "none" and self._maybe(0.8):
            made["cost"] = self._cards()
        if "cost" not in made or self._maybe():
            made["open_when"] = self._brief()
        for cost in (made.get("cost", "2♣"), raised(made.get("cost", "2♣"))):
            code, title = f"E{index + 1}", made["title"]
            self._echoes += (cost, f"{code} · {title} {cost}", f"{code} · {cost} {title}")
        places = [{}, {"location": self._title()}, {"holder": ids[:1]}, {"holder": ids[:2]}]
        made |= chance.choice(places + [{"inside": f"v{index - 1}"}] * 2 * bool(index))
        return made | self._some(items=self._items, collaborate=self._maybe)

    def _ka(self):
        power, toughness = self._chance.choice([3, 12]), self._chance.choice([2, 4])
        self._echoes += (f"{power + n} Power {toughness} Toughness" for n in (0, 1))
        made = {"id": "k0", "name": self._name(), "power": power, "toughness": toughness}
        return made | {"cards": self._cards()} | self._some(gear=self._assets)

    def _sign(self):
        made = {"title": self._title(), "size": self._chance.choice(["page", "half", "quarter"])}
        if self.system != "none" and self._maybe(0.7):
            made["cost"] = self._cards()
            self._echoes += (made["cost"], raised(made["cost"]))
        return made

    def _cards(self):
        return self._chance.choice(["3♦", "3♦", "2♣", "11♥", "2♣ 3♦", "1♣ 1♥ 3♦ 1♠"])

    def _prose(self, blocks=1):
        def block():
            one, other = self._line(), self._line()
            cells = self._line().split()[:6]
            table = (
                f"| {' | '.join(cells)} |\n|{'---|' * len(cells)}\n| {' | '.join(cells[::-1])} |"
            )
            shapes = [f"# {one}\n\n{other}", f"- {one}\n- {other}", f"> {one}\n> {other}", table]
            shapes += (f"**{one}** {other}", f"![{self._word()}](map.png)\n\n{one}")
            return self._chance.choice([one, one, f"{one} {other}", f"{one}\n\n{other}", *shapes])

        return "\n\n".join(block() for _ in range(blocks))

    def _line(self):
        chance = self._chance
        kinds = [self._echo] * 4 + [self._wording] * 3 + [self._filler] * 2
        line = chance.choice([*kinds, self._word, self._name, self._repeat])()
        self._said.append(line)
        return line

    def _brief(self):
        return " ".join(self._line().split()[:4])

    def _echo(self):
        return self._chance.choice(self._echoes or TITLES)

    def _repeat(self):
        """Say again the end of one line and the start of another."""
        first, second = (self._chance.choice(self._said or NAMES).split() for _ in range(2))
        return " ".join(first[-3:] + second[:3])

    def _wording(self):
        """Quote printgen's own phrases, filled in and run together as a page might have them."""
        chance = self._chance
        fillers = [self._name(), self._name(), "1", "2", "E1"]
        text = " ".join(chance.choice([chance.choice(_PHRASES), self._name()]) for _ in range(3))
        text = BLANK.sub(lambda _: chance.choice(fillers), text)
        words = re.sub(r"[*|#\[\]<>]", "", text).split()
        start = chance.randrange(len(words))
        return " ".join(words[start : start + chance.randint(1, 8)])

    def _filler(self):
        return " ".join(self._chance.choices(FILLER, k=self._chance.choice([2, 4, 6, 12, 40])))

    def _word(self):
        return self._chance.choice(SYNTAX)

    def _name(self):
        return self._chance.choice(NAMES)

    def _title(self):
        return self._chance.choice(TITLES)

    def _maybe(self, odds=0.4):
        return self._chance.random() < odds

    def _some(self, **fields):
        return {name: make() for name, make in fields.items() if self._maybe()}

    def _few(self, make, most=2):
        return [make() for _ in range(self._chance.randint(0, most))]
