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


def write_signups(path: Path, characters: list[str], wishes: int) -> None:
    """A few parts are far more wanted than the rest, as in any real game.

    Every player asks to be kept from `wishes` others, or with 0 every third player from one.
    """
    rng, size = random.Random(1), len(characters)
    wanted = [1 / rank for rank in range(1, size + 1)]
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["player", "email", "choices", "vetoes", "avoid"])
        for number in range(size + size // 5):
            choices, vetoes = rng.choices(characters, wanted, k=4), rng.sample(characters, 3)
            others = [rng.randrange(size) for _ in range(wishes or number % 3 == 0)]
            avoid = "; ".join(f"Player {other}" for other in others)
            who = f"Player {number}", f"player{number}@example.org"
            table.writerow([*who, "; ".join(choices), "; ".join(vetoes), avoid])


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for size, wishes in ((30, 0), (40, 2), (300, 0), (300, 2)):
            write_event(event := Path(scratch, f"{size}-{wishes}"), size)
            write_signups(
                Path(scratch, "signups.csv"), list(read_event(event, Problems()).people), wishes
            )
            command = [*PRINTGEN, "cast", str(event), "--signups", "signups.csv"]
            cost = measure({"cast": command}, Path(scratch), 5)["cast"]
            print(f"{size:>4} players, {wishes or '1/3':>3} wishes each {cost}")


if __name__ == "__main__":
    main()
