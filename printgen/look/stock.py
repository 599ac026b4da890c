"""Paper, sheets of labels, cards and envelopes, by the names that people buy them under."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from printgen.bundle import LAYOUTS, read_bundled
from printgen.impose.grid import Grid, Size


@dataclass(frozen=True)
class Paper:
    name: str
    size: Size
    labels: str  # the stock to use with it when none is named
    badges: str
    envelope: str
    packet_envelope: str  # takes its sheets flat


@dataclass(frozen=True)
class Sheet:
    """Ready-cut stock."""

    name: str
    description: str
    grid: Grid
    same_as: tuple[str, ...] = ()


@dataclass(frozen=True)
class Format:
    """A size of card or envelope. Its width is the shorter side."""

    name: str
    size: Size
    nominal: str = ""
    same_as: tuple[str, ...] = ()


@dataclass(frozen=True)
class Catalogue:
    papers: Mapping[str, Paper]
    sheets: Mapping[str, Sheet]
    cards: Mapping[str, Format]
    envelopes: Mapping[str, Format]

    def paper_of(self, sheet: Sheet) -> Paper | None:
        return next((p for p in self.papers.values() if p.size.matches(sheet.grid.page)), None)


Stock = TypeVar("Stock", Sheet, Format)


def find(name: str, choices: Iterable[Stock]) -> Stock | None:
    """By its own name first, then by an equivalent, however it is spaced or capitalised."""
    wanted, choices = plain_name(name), list(choices)
    own = (stock for stock in choices if plain_name(stock.name) == wanted)
    equivalent = (stock for stock in choices if wanted in map(plain_name, stock.same_as))
    return next(own, None) or next(equivalent, None)


def plain_name(name: str) -> str:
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
