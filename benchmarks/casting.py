"""Times `printgen cast`, as a whole process, on seeded sign-ups with vetoes and wishes to be apart.

python benchmarks/casting.py
"""

import csv
import random
import tempfile
from pathlib import Path

from events import write_event
from speed import PRINTGEN, measure

from printgen.diagnostics import Problems
from printgen.reading.event import read_event


def write_signups(path: Path, characters: list[str]) -> None:
    """A few parts are far more wanted than the rest, as in any real game."""
    rng, size = random.Random(1), len(characters)
    wanted = [1 / rank for rank in range(1, size + 1)]
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["player", "choices", "vetoes", "avoid"])
        for number in range(size + size // 5):
            choices, vetoes = rng.choices(characters, wanted, k=4), rng.sample(characters, 3)
            avoid = f"Player {rng.randrange(size)}" if number % 3 == 0 else ""
            table.writerow([f"Player {number}", "; ".join(choices), "; ".join(vetoes), avoid])


with tempfile.TemporaryDirectory() as scratch:
    for size in (30, 300):
        write_event(event := Path(scratch, str(size)), size)
        write_signups(Path(scratch, "signups.csv"), list(read_event(event, Problems()).people))
        command = [*PRINTGEN, "cast", str(event), "--signups", "signups.csv"]
        print(f"{size:>4} players {measure({'cast': command}, Path(scratch), 5)['cast']}")
