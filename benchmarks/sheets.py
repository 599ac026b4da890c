"""Counts the sheets of paper for an event of a published twelve-player game's size.

    python benchmarks/sheets.py [--release FOLDER]

FOLDER is an earlier checkout. It builds the same event, with the rulebook and without it.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from events import Writer, cast, write_files

HERE = Path(__file__).resolve().parent
PLAYERS, ROOMS, SIGNS, NOTES, NPCS = 12, 20, 88, 96, 4
SIZES = ({}, {"size": "half"}, {}, {"size": "quarter"}, {"size": "half"})  # of the signs, in turn
RULEBOOK_WORDS = 5600
# Each handout's length in words, and how many players get it.
HANDOUTS = ((900, 4), (750, 3), (600, 3), (420, 4), (300, 5), (140, 6), (110, 5), (90, 4), (70, 5))


def write_game(folder: Path, rulebook: str) -> Path:
    """`rulebook` is `email`, `packets` or `none`. Nothing else is newer than the second format."""
    chance = random.Random(2)  # `cast` has the first, and the two must not say the same
    writer = Writer(chance)
    rooms = [f"Room {number}" for number in range(1, ROOMS + 1)]

    def items(owner: str, kinds: int, most: int) -> list[dict]:
        return [
            {"name": f"{owner} thing {n}", "text": writer.passage(22), "count": count}
            for n in range(kinds)
            for count in [chance.randint(1, most)]
        ]

    told = ("name", "concept", "background", "goals", "secrets", "contacts")
    people = [{key: one[key] for key in told} for one in cast(PLAYERS)]
    names = [person["name"] for person in people]
    for person in people:
        person["background"] = writer.story(chance.randint(950, 1750))
        person["items"] = items(person["name"], 8, 1)
    handouts = [
        {"title": f"Paper {n}", "text": writer.story(words), "to": chance.sample(names, readers)}
        for n, (words, readers) in enumerate(HANDOUTS)
    ]
    sections = {
        "event": {"title": "Twenty Rooms", "system": "none", "introduction": writer.story(70)},
        "characters": people,
        "npcs": [
            {"name": f"Warden {name}", "player": f"Helper {name}", "brief": writer.story(350)}
            for name in "ABCD"[:NPCS]
        ],
        "locations": [
            {"name": room, "description": writer.passage(35), "items": items(room, 3, 6)}
            for room in rooms
        ],
        "signs": [
            {
                "title": f"Sign {n}",
                "text": writer.passage(chance.randint(20, 60)),
                **SIZES[n % len(SIZES)],
                "location": rooms[n % ROOMS],
            }
            for n in range(SIGNS)
        ],
        "envelopes": [
            {
                "title": f"Note {n}",
                "open_when": writer.passage(6),
                "contents": writer.story(chance.randint(25, 110)),
                "style": "stapled",
                **({"holder": names[n % PLAYERS]} if n < 60 else {"location": rooms[n % ROOMS]}),
            }
            for n in range(NOTES)
        ],
        "handouts": handouts,
    }
    if rulebook != "none":
        book = {"title": "The rules", "text": writer.story(RULEBOOK_WORDS), "to": "everyone"}
        handouts.append(book | ({"when": "email"} if rulebook == "email" else {}))
    sections["event"]["format"] = 2
    return write_files(folder, {"event.yaml": sections})


def sheets(checkout: Path, event: Path) -> Counter[str]:
    """The sheets of each file that is printed, on one side. The jobs add only their covers."""
    command = [sys.executable, "-m", "printgen", "build", str(event), "-o", str(event / "output")]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    subprocess.run(command, cwd=checkout, env=environment, check=True, capture_output=True)
    files = json.loads((event / "output/manifest.json").read_text(encoding="utf-8"))["files"]
    pages = {file["path"]: file.get("pages", 0) for file in files}
    found = Counter({"start-here": pages["start-here.pdf"]})
    for file in files:
        path = Path(file["path"])
        if path.parts[0] in ("print", "storyteller") and path.stem != "brochure":
            found[path.stem] = file["pages"]
        elif path.parts[0] == "jobs":
            found["covers"] += file["pages"] - sum(pages[part] for part in file["parts"])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", type=Path, help="an earlier checkout")
    release = parser.parse_args().release
    builds = {"now, emailed": (HERE.parent, "email")}
    if release:
        builds |= {f"then, {how}": (release.resolve(), how) for how in ("none", "packets")}
    with tempfile.TemporaryDirectory() as scratch:
        counts = {
            name: sheets(checkout, write_game(Path(scratch, rulebook), rulebook))
            for name, (checkout, rulebook) in builds.items()
        }
    print(f"{'The rulebook:':<16}", *(f"{name:>14}" for name in counts))
    for stem in dict.fromkeys(stem for count in counts.values() for stem in count):
        print(f"{stem:<16}", *(f"{count[stem]:>14}" for count in counts.values()))
    print(f"{'In all':<16}", *(f"{count.total():>14}" for count in counts.values()))


if __name__ == "__main__":
    main()
