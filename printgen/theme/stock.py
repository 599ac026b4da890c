"""Paper, sheets of labels, cards and envelopes, by the names that people buy them under."""

import csv
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeVar

from printgen.bundle import LAYOUTS, read_bundled
from printgen.drawing.geometry import Grid, Size

AVERY = "Avery"  # the maker of any part number that is given without one


@dataclass(frozen=True)
class Paper:
    """A size of paper, and the stock that goes with it by default."""

    name: str
    size: Size
    labels: str  # the stock to use with it when none is named
    badges: str
    envelope: str
    packet_envelope: str  # takes its sheets flat


@dataclass(frozen=True)
class Sheet:
    """A ready-cut sheet of labels or cards."""

    name: str
    description: str
    grid: Grid
    same_as: tuple[str, ...] = ()
    maker: str = ""  # none for an event's own


@dataclass(frozen=True)
class Format:
    """A size of card or envelope. Its width is the shorter side."""

    name: str
    size: Size
    nominal: str = ""
    same_as: tuple[str, ...] = ()


@dataclass(frozen=True)
class Catalogue:
    """The papers, sheets, cards and envelopes that an event can name.

    `sheets` are the usual ones and the event's own. The rest are in `maker_sheets`.
    """

    papers: Mapping[str, Paper]
    sheets: Mapping[str, Sheet]
    cards: Mapping[str, Format]
    envelopes: Mapping[str, Format]

    def paper_of(self, sheet: Sheet) -> Paper | None:
        """Return the paper that is the size of a sheet, if there is one."""
        return next((p for p in self.papers.values() if p.size.matches(sheet.grid.page)), None)

    def sheet(self, name: str) -> Sheet | None:
        """Return the sheet of any maker with this name, or None.

        The makers' list is read only if it is needed.
        """
        sheet = find(name, self.sheets.values())
        if sheet or plain_name(name) == "plain" or find(name, self.cards.values()):
            return sheet
        return find(name, maker_sheets())


Stock = TypeVar("Stock", Sheet, Format)


def find(name: str, choices: Iterable[Stock]) -> Stock | None:
    """Find stock by its own name, or else by an equivalent, however it is spaced or capitalised."""
    wanted, choices = plain_name(name), list(choices)
    own = (stock for stock in choices if plain_name(stock.name) == wanted)
    equivalent = (stock for stock in choices if wanted in map(plain_name, stock.same_as))
    return next(own, None) or next(equivalent, None)


def plain_name(name: str) -> str:
    """Reduce a stock's name for matching: no case, spaces, dashes, `Avery` or `No.`."""
    name = name.casefold().replace("×", "x").replace("¾", "3/4").replace("½", "1/2")
    return re.sub(r"^\s*(avery|no\.)|[\s#()_-]", "", name)


@cache
def bundled_catalogue() -> Catalogue:
    tree: dict[str, Any] = read_bundled(LAYOUTS / "stock.yaml")
    papers = {
        key: Paper(
            paper["name"],
            Size(paper["width"], paper["height"]),
            *(paper[default] for default in ("labels", "badges", "envelope", "packet")),
        )
        for key, paper in tree["papers"].items()
    }
    sheets = {
        name: Sheet(
            name,
            sheet["description"],
            Grid(
                papers[sheet["paper"]].size,
                Size(sheet["width"], sheet["height"]),
                *(sheet[key] for key in ("columns", "rows", "left", "top", "across", "down")),
            ),
            tuple(sheet.get("same_as", ())),
            AVERY,
        )
        for name, sheet in tree["sheets"].items()
    }
    cards, envelopes = (
        {
            name: Format(
                name,
                Size(entry["width"], entry["height"]),
                entry["nominal"],
                tuple(entry.get("same_as", ())),
            )
            for name, entry in tree[section].items()
        }
        for section in ("cards", "envelopes")
    )
    return Catalogue(papers, sheets, cards, envelopes)


@cache
def maker_sheets() -> tuple[Sheet, ...]:
    """Return every sheet in layouts/labels.csv.

    Avery's are named by number, and the others by maker and number.
    """
    with (LAYOUTS / "labels.csv").open(encoding="utf-8", newline="") as file:
        return tuple(map(_maker_sheet, csv.DictReader(file)))


def _maker_sheet(row: Mapping[str, str]) -> Sheet:
    catalogue, maker = bundled_catalogue(), row["brand"]
    names = [row["part"], *filter(None, row["same_as"].split(";"))]
    if maker != AVERY:
        names = [f"{maker} {part}" for part in names]
    elif usual := find(names[0], catalogue.sheets.values()):  # its figures are the better ones
        return replace(usual, name=names[0], same_as=tuple(names[1:]))
    else:
        names.sort(key=lambda name: name != f"L{row['part']}")  # as the box has it
    width, height, left, top, across, down = (
        float(row[f"{key}_pt"])
        for key in ("label_w", "label_h", "left", "top", "h_pitch", "v_pitch")
    )
    page, cell = catalogue.papers[row["paper"]].size, Size(width, height)
    grid = Grid(page, cell, int(row["cols"]), int(row["rows"]), left, top, across, down)
    return Sheet(names[0], "Labels", grid, tuple(names[1:]), maker)


def is_avery(name: str) -> bool:
    """Return whether a name is that of one of Avery's sheets."""
    sheet = bundled_catalogue().sheet(name)
    return sheet is not None and sheet.maker == AVERY
