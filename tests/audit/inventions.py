"""Seeded prose and whole events, odder than any that an author would write."""

import copy
from itertools import count
from pathlib import Path

import yaml
from PIL import Image

from tests.paper import character

EVERYTHING = Path(__file__).parents[1] / "model" / "everything.yaml"
ALPHABETS = [
    *["abcdefghijklmnopqrstuvwxyz"] * 8,
    "WMQJ",
    "áéîõüçñøåßłžğı",
    "αβγδεζηθλξς",
    "бвгджзийщъя",
    "ạảấầễộớừỹ",
    "აბგდევზ",
    "աբգդեզ",
]
ODDMENTS = [*"%&$#@~^=+/?!;:,.'\"’—–…♦♠½→✓😀", "&amp;", "<b>", "</text>", "{{x}}", "{%", "a-b-c"]
PRINT_OPTIONS = {
    "paper": ["a4", "letter"],
    "duplex": ["long-edge", "short-edge"],
    "labels": ["5160", "5163", "5164", "5167", "L7160", "L7165", "L7169"],
    "badges": ["5160", "5371", "5392", "5395", "L4785", "L7418"],
    "cards": ["poker", "bridge", "mini", "3x5", "5371", "5388"],
    "envelope_style": ["direct", "fold-up", "stapled"],
    "envelope_size": ["C5", "C6", "C7", "DL", "#10"],
    "skip_labels": [1, 3],
    "offset": ["1mm,-1mm"],
    "back_offset": ["2mm,1mm"],
    "ink_saver": [True],
    "large_print": [True],
}


def print_options(chance):
    options = {
        name: chance.choice(values)
        for name, values in PRINT_OPTIONS.items()
        if chance.random() < 0.2
    }
    return options | ({"large_print": True} if chance.random() < 0.2 else {})


def add_pictures(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, size in (("wide.png", (900, 60)), ("tall.png", (60, 900)), ("map.png", (400, 300))):
        Image.new("RGB", size, "tan").save(folder / name)


class Scribe:
    """Writes Markdown in which no two words are alike.

    Each of `threads` is words that must be read in that order. The first is the main text; a
    table's later cells have their own, since a row that breaks over a page interleaves them.
    """

    def __init__(self, chance, odd=True):
        self._chance, self._serial, self._odd = chance, count(100), odd
        self.threads = [[]]

    def prose(self, blocks):
        return "\n\n".join(self._block(0) for _ in range(blocks))

    def line(self, words, thread=None, plain=False):
        chance, typed = self._chance, []
        for _ in range(words):
            word = self._word()
            (self.threads[0] if thread is None else thread).append(word)
            stars = (
                "" if plain or not word[-1].isalnum() else chance.choice([""] * 12 + ["*", "**"])
            )
            typed.append(f"{stars}{word}{stars}")
        return " ".join(typed)

    def _word(self):
        chance = self._chance
        length = chance.choice([40, 90, 300]) if chance.random() < 0.015 else chance.randint(1, 7)
        letters = "".join(chance.choices(chance.choice(ALPHABETS), k=length))
        ending = chance.choice(ODDMENTS) if self._odd and chance.random() < 0.1 else ""
        return f"{letters}{next(self._serial)}x{ending}"

    def _words(self):
        return self._chance.choice([1, 2, 5, 12, 12, 30, 30, 80, 250])

    def _block(self, depth):
        chance = self._chance
        kinds = ["paragraph"] * 5 + [
            "heading",
            "list",
            "quote",
            "table",
            "stairs",
            "verse",
            "plate",
        ]
        match chance.choice(kinds) if depth < 3 else "paragraph":
            case "heading":
                return f"{'#' * chance.randint(1, 6)} {self.line(min(self._words(), 80))}"
            case "list":
                marker = chance.choice(["- ", "1. ", "999999) "])
                items = [self._block(depth + 1) for _ in range(chance.randint(1, 4))]
                return "\n\n".join(_indented(item, marker, " " * len(marker)) for item in items)
            case "quote":
                return _indented(self._block(depth + 1), "> ", "> ")
            case "table":
                return self._table()
            case "stairs":
                marker, steps = chance.choice(["- ", "> "]), chance.choice([3, 8, 18])
                lines, text = [self.line(3) for _ in range(steps)], ""
                for line in reversed(lines):
                    hang = marker.replace("-", " ")
                    text = _indented(f"{line}\n\n{text}".strip(), marker, hang)
                return text
            case "verse":
                return "  \n".join(self.line(3) for _ in range(chance.choice([2, 9, 70])))
            case "plate":
                picture = chance.choice(["wide.png", "tall.png", "map.png"])
                odd, self._odd = self._odd, False
                caption = self.line(chance.choice([0, 3, 40]), plain=True)
                self._odd = odd
                return f"![{caption}]({picture})\n\n***"
        return self.line(self._words())

    def _table(self):
        chance, lines = self._chance, []
        columns = chance.choice([1, 2, 3, 3, 6, 14])
        for row in range(chance.choice([1, 2, 4, 9, 40 if columns < 4 else 3])):
            cells = []
            for column in range(columns):
                words = chance.choice([1, 1, 1, 2, 6]) if chance.random() < 0.97 else 120
                if column or not row:
                    self.threads.append([])
                cells.append(self.line(words, self.threads[-1] if column or not row else None))
            lines.append(f"| {' | '.join(cells)} |")
        rule = "|".join(chance.choice(["---", ":-:", "--:"]) for _ in range(columns))
        return "\n".join([lines[0], f"|{rule}|", *lines[1:]])


def _indented(text, first, rest):
    return first + text.replace("\n", f"\n{rest}")


def small_event():
    """One of everything that has prose."""
    ada = character("Ada Lark", order="Watch", goals=["Win."], secrets=["None."])
    ada |= {"gear": [{"name": "Gun", "power": 2}], "items": [{"name": "Key"}]}
    boar = {"name": "Boar", "power": 9, "toughness": 4, "cards": "3♣"}
    return {
        "event": {"title": "The Vigil"},
        "characters": [ada | {"contacts": {"Wren": "A friend."}}],
        "heroes": [{"name": "Wren", "powers": [{"name": "Vanish"}]}],
        "envelopes": [{"title": "Runes", "cost": "2♦", "items": [{"name": "Map"}]}],
        "ka": [boar | {"abilities": [{"name": "Gore"}], "gear": [{"name": "Tusk"}]}],
        "orders": [{"name": "Watch"}],
        "handouts": [{"title": "A Letter", "text": "Come.", "to": ["Ada"]}],
        "moves": [{"tier": "soft", "text": "A bell rings."}],
        "clocks": [{"name": "Dawn", "segments": 6}],
    }


def put(event, path, value):
    """`path` is keys and indexes with dots between."""
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        event = event[step]
    event[last] = value


def everything():
    event = yaml.safe_load(EVERYTHING.read_text(encoding="utf-8"))
    event["envelopes"][1]["open_when"] = "21:30"  # which this reader takes for a number
    del event["print"]
    return event


def any_event(chance):
    """Mostly sound, so that it reaches the pages."""
    scribe = Scribe(chance)

    def line():
        return scribe.line(chance.choice([1] * 9 + [2] * 9 + [4, 12]), plain=True)

    def prose():
        return scribe.prose(1) if chance.random() < 0.1 else scribe.line(chance.randint(1, 12))

    def some(**fields):
        return {name: make() for name, make in fields.items() if chance.random() < 0.5}

    def few(make, most=3):
        return [make() for _ in range(chance.randint(0, most))]

    def number(low=0):
        return chance.choice([low, 1, 2, 3, 3, 5, 8, 13, 13, chance.choice([40, 1000])])

    def picture():
        return chance.choice(["wide.png", "tall.png", "map.png"])

    def cards():
        return " ".join(
            f"{number(1)}{suit}" for suit in chance.sample("♣♥♦♠", chance.randint(1, 4))
        )

    def thing(**more):
        return {"name": line(), **some(text=prose, notes=prose, **more)}

    def assets():
        return few(lambda: thing(power=number, toughness=number, back=prose))

    def items():
        return few(
            lambda: thing(
                image=picture, back=prose, tags=line, count=lambda: chance.randint(1, 12)
            ),
            2,
        )

    def flag():
        return chance.random() < 0.4

    def ratings():
        return dict(few(lambda: (line(), number()), 9))

    def choice(options):
        return lambda: chance.choice(options)

    def person(name, **more):
        story = {"goals": lambda: few(prose), "secrets": lambda: few(prose), "background": prose}
        known = {"player": line, "concept": prose, "portrait": picture, "large_print": flag}
        story["contacts"] = lambda: {other: prose() for other in contacts if other != name}
        story |= {"costume": prose, "teaser": prose, "disguises": lambda: few(disguise, 2)}
        return {"id": name, "name": line(), **some(**story, **known, **more, notes=prose)}

    def disguise():
        return {"name": line(), **some(concept=prose, order=choice(orders), notes=prose)}

    def npc(name):
        known = some(concept=prose, portrait=picture, listed=flag, player=line, notes=prose)
        own = some(brief=prose, goals=lambda: few(prose), items=items)
        return {"id": name, "name": line(), **known, **own}

    def plot():
        parts = {name: prose() for name in people + npcs if flag()}
        return {"name": line(), "parts": parts, **some(summary=prose, notes=prose)}

    def envelope(index):
        made = {"id": f"e{index}", "title": line(), "contents": prose()}
        made |= some(cost=cards, consequence=prose, items=items, notes=prose, collaborate=flag)
        made |= some(label=line, code=lambda: scribe.line(1, plain=True))
        made |= some(only=lambda: chance.sample([*people, *orders], 2))
        made |= {} if "cost" in made else {"open_when": line()}
        made |= some(style=choice(["stapled", "envelope"]))
        places = [{}, {"location": line()}, *({"holder": people[:n]} for n in (1, 2) if people)]
        return made | chance.choice(places + [{"inside": f"e{index - 1}"}] * 2 * bool(index))

    def page():
        return {"open_when": line(), "contents": prose(), **some(cost=cards, notes=prose)}

    characters, heroes = ([f"{p}{n}" for n in range(chance.choice([0, 1, 3]))] for p in "ch")
    people, orders = characters + heroes, ["Shamar", "League", "watch"]
    npcs = [f"n{n}" for n in range(chance.randint(0, 2))]
    contacts = people[:2] + npcs[:1]
    words = {"subtitle": line, "date": line, "venue": line, "canton": line, "introduction": prose}
    writes = {"motto": line, "description": prose, "briefing": prose, "notes": prose}
    fights = {"gear": assets, "traits": assets, "marvels": assets}
    ka = [
        {"id": f"k{n}", "name": line(), "power": number(), "toughness": number(1), "cards": cards()}
        | some(appearance=prose, doorway=prose, weakness=prose, image=picture, notes=prose)
        | some(abilities=lambda: few(thing))
        for n in range(chance.randint(0, 2))
    ]
    site = choice(["https://example.org/v", "http://example.org/" + "long/" * 12])
    return {
        "event": {"title": line(), **some(**words, notes=prose, site=site, aftermath=prose)},
        "characters": [
            person(name, **fights, items=items, order=choice(orders), office=choice(["synod"]))
            | {
                key: chance.randint(1, 13)
                for key in ("physicality", "influence", "thought", "hope")
            }
            for name in characters
        ],
        "heroes": [
            person(name, attributes=ratings, actions=ratings, powers=lambda: few(thing))
            | some(health=lambda: number(1), exhaustion=number, luck=number, encumbered=flag)
            for name in heroes
        ],
        "envelopes": [envelope(index) for index in range(chance.choice([0, 1, 2, 5]))],
        "notebooks": few(
            lambda: {"title": line(), "holder": people[:2], "pages": [page(), *few(page, 2)]}, 1
        ),
        "npcs": list(map(npc, npcs)),
        "plots": few(plot),
        "ka": ka,
        "orders": [
            {"name": "Shamar", **some(**writes)},
            {"id": "watch", "name": line(), **some(**writes, sigil=picture)},
        ],
        "handouts": few(
            lambda: (
                {"title": line(), "text": prose(), "to": [chance.choice(["everyone", *people])]}
                | some(in_world=flag)
                | chance.choice([{}, {}, {"when": "door"}, {"when": "after"}, {"cue": line()}])
            )
        ),
        "locations": few(
            lambda: {"name": line(), **some(description=prose, props=line, items=items)}, 2
        ),
        "signs": few(
            lambda: (
                {"title": line()}
                | some(text=prose, cost=cards, location=line, size=choice(["half", "quarter"]))
            )
        ),
        "schedule": few(lambda: {"text": prose(), **some(time=line, location=line, notes=prose)}),
        "encounters": [
            {"name": line(), "ka": [one["id"]] * chance.randint(1, 3), **some(location=line)}
            for one in ka
        ],
        "moves": few(lambda: {"tier": chance.choice(["soft", "doom"]), "text": prose()}),
        "clocks": few(lambda: thing() | {"segments": number(1)}, 2),
        "cast": [{"character": name, **some(absent=flag, name=line)} for name in people[:2]],
        "rules": some(spades_raise_bids=flag, max_danger_dice=lambda: number(1)),
        "print": print_options(chance),
    }


def mutated_event(chance):
    """The event that has every field, with a few values dropped, doubled, swapped or spoilt."""
    event = everything() | {"print": print_options(chance)}
    for _ in range(chance.choice([1, 1, 2, 4])):
        places = list(_places(event))
        (holder, key), (other, other_key) = chance.choice(places), chance.choice(places)
        scribe, value = Scribe(chance), holder[key]
        if chance.random() < 0.2:
            del holder[key]
        elif chance.random() < 0.2:
            strays = [
                None,
                [],
                {},
                "",
                "-",
                "[[abbie]]",
                "\u200b",
                "***",
                "![](map.png)",
                "| |\n|-|",
            ]
            holder[key] = chance.choice([copy.deepcopy(other[other_key]), *strays])
        elif isinstance(value, bool):
            holder[key] = not value
        elif isinstance(value, int):
            holder[key] = chance.choice([-3, 0, 1, 13, 14, 99, 1000])
        elif isinstance(value, list) and value:
            value += [copy.deepcopy(value[0]) for _ in range(chance.choice([1, 30]))]
        elif isinstance(value, str):
            long_ones = [f"{value} " * 60, value * 40, scribe.line(1), scribe.prose(2)]
            holder[key] = chance.choice(long_ones)
    return event


def _places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])
