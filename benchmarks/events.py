"""Seeded events of any size, so that every benchmark measures the same work."""

import random
import re
from pathlib import Path

import yaml

from printgen.bundle import EXAMPLES

ORDERS = ("Chorus", "Orthodoxy", "Shamar", "League", "Division Six")
ATTRIBUTES = ("physicality", "influence", "thought", "hope")
_SYLLABLES = ("al", "bel", "cor", "dan", "el", "fen", "gar", "hal", "is", "jon", "kes", "lor")
_BEYOND_THE_STORY = 3 * 16 + 2 * 24 + 2 * 24  # words in the goals, secrets and contacts


class Writer:
    """Sentences drawn from the example's own words, at their own frequencies."""

    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        stories = sorted((EXAMPLES / "parlor" / "characters").glob("*.md"))
        text = " ".join(path.read_text("utf-8").split("---")[-1] for path in stories)
        self._words = re.findall(r"\b[a-z]+(?:'[a-z]+)?\b", re.sub(r"\[\[.*?]]", "", text))

    def passage(self, count: int) -> str:
        words = self._chance.choices(self._words, k=count)
        for start in range(0, count, 14):
            words[start] = words[start].capitalize()
            words[min(start + 13, count - 1)] += "."
        if count > 40:
            words[20], words[33] = f"*{words[20]}*", f"**{words[33]}**"
        return " ".join(words)

    def story(self, count: int) -> str:
        return "\n\n".join(self.passage(min(84, left)) for left in range(count, 0, -84))


def cast(characters: int, words: int = 900, seed: int = 1) -> list[dict]:
    """`words` is all the prose on one sheet: story, goals, secrets and contacts."""
    chance = random.Random(seed)
    writer = Writer(chance)

    def name(number: int) -> str:
        parts = [_SYLLABLES[number // 12**place % 12] for place in range(4)]
        return f"{''.join(parts[:2])} {''.join(parts[2:])}ton".title()

    names = [name(number) for number in range(characters)]
    return [
        {
            "name": own,
            "order": ORDERS[number % 5],
            "concept": writer.passage(9),
            **{attribute: chance.randint(2, 8) for attribute in ATTRIBUTES},
            "gear": [{"name": "Service pistol", "power": 2, "text": writer.passage(14)}],
            "traits": [{"name": "Hard to kill", "toughness": 1, "text": writer.passage(14)}],
            "background": writer.story(words - _BEYOND_THE_STORY),
            "goals": [writer.passage(16) for _ in range(3)],
            "secrets": [writer.passage(24) for _ in range(2)],
            "contacts": {
                names[(number + step) % characters]: writer.passage(24) for step in (-1, 1)
            },
        }
        for number, own in enumerate(names)
    ]


def clues(count: int, seed: int = 1) -> list[dict]:
    """Among them are mixed costs, and envelopes that are restricted, solo or inside another."""
    chance = random.Random(f"clues {seed}")
    writer = Writer(chance)
    envelopes = []
    for number in range(1, count + 1):
        suits = chance.choice(("♣", "♦", "♦", "♣♦"))
        envelope = {
            "title": f"Clue {number}",
            "cost": " ".join(f"{chance.randint(1, 4)}{suit}" for suit in suits),
            "label": writer.passage(14),
            "contents": writer.story(90),
        }
        if chance.random() < 0.2:
            envelope["only"] = [chance.choice(ORDERS)]
        if chance.random() < 0.2:
            envelope["collaborate"] = False
        if number > 1 and chance.random() < 0.2:
            envelope["inside"] = f"Clue {chance.randrange(1, number)}"
        envelopes.append(envelope)
    return envelopes


def write_event(folder: Path, characters: int, envelopes: int | None = None, seed: int = 1) -> Path:
    """With one fight and, unless told, four envelopes for three characters, as in the example."""
    writer = Writer(random.Random(f"introduction {seed}"))  # or it would repeat a secret
    files = {
        "event.yaml": {
            "event": {"title": "The Long Vigil", "introduction": writer.story(150)},
            "envelopes": clues(envelopes or characters * 4 // 3, seed),
            "ka": [{"name": "The Boar", "power": 18, "toughness": 8, "cards": "8♣ 1♠"}],
            "encounters": [{"name": "The Crypt", "ka": ["The Boar"]}],
        },
        "characters.yaml": {"characters": cast(characters, seed=seed)},
    }
    return write_files(folder, files)


def write_quotation(folder: Path, words: int) -> Path:
    """One character, whose story is a single quoted paragraph."""
    story = f"> {Writer(random.Random(1)).passage(words)}"
    character = {**cast(1)[0], "background": story, "contacts": {}}
    return write_files(
        folder, {"event.yaml": {"event": {"title": "Said"}, "characters": [character]}}
    )


def write_files(folder: Path, files: dict[str, dict]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    for name, sections in files.items():
        text = yaml.dump(sections, Dumper=dumper, allow_unicode=True, sort_keys=False, width=100)
        (folder / name).write_text(text, encoding="utf-8")
    return folder
