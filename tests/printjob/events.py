"""Small events, the reference figures, and ways to read what landed in a box."""

import csv

from typer.testing import CliRunner

from printgen.cli import app
from tests.paper import DATA, character

MM = 72 / 25.4
PAPERS = {"a4": (595.28, 841.89), "letter": (612, 792)}


def _table(name):
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


STOCK = {row["part"]: row for row in _table("stock.csv")}
ENVELOPES, CARDS = (
    {
        row["name"]: (float(row["short_pt"]), float(row["long_pt"]))
        for row in _table("sizes.csv")
        if row["kind"] == kind
    }
    for kind in ("envelope", "card")
)


def capacity(part):
    return int(STOCK[part]["cols"]) * int(STOCK[part]["rows"])


def cut(part, index):
    """Where the reference puts a sheet's label."""
    at = {key.removesuffix("_pt"): float(v) for key, v in STOCK[part].items() if "_pt" in key}
    row, column = divmod(index, int(STOCK[part]["cols"]))
    x, y = at["left"] + column * at["h_pitch"], at["top"] + row * at["v_pitch"]
    return [x, y, at["label_w"], at["label_h"]]


def cast(count, **fields):
    return [character(f"Ann{n} Lee", id=f"p{n}", **fields) for n in range(1, count + 1)]


def envelope(title, **fields):
    return {"title": title, "cost": "2♦", "contents": "A key.", **fields}


def words_in(letters, box, margin=0):
    return "".join(letter.text for letter in letters if letter.inside(box, margin))


def page_size(output, path, number=1):
    box = output.reader(path).pages[number - 1].mediabox
    return float(box.width), float(box.height)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
