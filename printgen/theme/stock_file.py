"""Merges an event's layouts/stock.yaml, key by key, into the bundled catalogue."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from printgen.diagnostics import Problems
from printgen.drawing.geometry import Grid, Size, plain_grid
from printgen.inputs.nodes import Scalar
from printgen.model.parsing import kinds, shapes
from printgen.model.parsing.declarations import Declared
from printgen.model.parsing.typed_entries import Reading, TypedEntry, require
from printgen.text.odd_characters import one_line
from printgen.text.spelling import quoted
from printgen.theme.scripts import Covers, check_printable
from printgen.theme.settings_files import SettingsFile, by_name, hint_for, length, setting
from printgen.theme.stock import (
    Catalogue,
    Format,
    Paper,
    Sheet,
    Stock,
    bundled_catalogue,
    find,
    maker_sheets,
    plain_name,
)

_SIDES, _COUNTS = ("width", "height"), ("columns", "rows")
_SPACING = ("left", "top", "across", "down")
_LONGEST_SIDE, _LONGEST_NAME = 1440, 60
_UNITS = "a number alone is in points; write the unit, as in 63.5mm or 2.5in"
_SLACK = 0.05
_NAMES = replace(kinds.NAME, name="lines", read=shapes.texts)
_SPACE, _LABEL, _CARD, _ENVELOPE = (length(n, _LONGEST_SIDE, _UNITS) for n in (0, 18, 72, 108))


@dataclass(frozen=True, kw_only=True)
class StockEntry(Declared):
    noun, name_field = "stock", ""

    same_as: Any = setting(_NAMES, "Other names for it")


@dataclass(frozen=True, kw_only=True)
class SheetEntry(StockEntry):
    description: Any = setting(kinds.NAME, "What the organiser's plan calls it")
    paper: str = setting(kinds.choice("a4", "letter"), "The size of the sheet")
    width: float = setting(_LABEL, "Of one label")
    height: float = setting(_LABEL, "Of one label")
    columns: int = setting(kinds.whole(1, 60), "How many labels go across")
    rows: int = setting(kinds.whole(1, 60), "How many labels go down")
    left: float = setting(_SPACE, "From the edge to the first label. By default they are centred")
    top: float = setting(_SPACE, "The same, from the top")
    across: float = setting(
        _SPACE, "From one label's corner to the next one's. By default they touch"
    )
    down: float = setting(_SPACE, "The same, downwards")


@dataclass(frozen=True, kw_only=True)
class CardEntry(StockEntry):
    width: float = setting(_CARD, "One side")
    height: float = setting(_CARD, "The other side")
    nominal: Any = setting(kinds.NAME, "Its size in words")


@dataclass(frozen=True, kw_only=True)
class EnvelopeEntry(CardEntry):
    width: float = setting(_ENVELOPE, "One side")
    height: float = setting(_ENVELOPE, "The other side")


@dataclass(frozen=True, kw_only=True)
class PaperEntry(Declared):
    noun, name_field = "paper", ""

    name: Any = setting(kinds.NAME, "What the organiser's plan calls it")
    width: float = setting(_SPACE, "It cannot be changed")
    height: float = setting(_SPACE, "It cannot be changed")
    labels: Any = setting(kinds.NAME, "The labels to use with it, when none are named")
    badges: Any = setting(kinds.NAME, "The badges, likewise")
    envelope: Any = setting(kinds.NAME, "The envelopes, likewise")
    packet_envelope: Any = setting(kinds.NAME, "The envelope for a whole packet", name="packet")


@dataclass(frozen=True, kw_only=True)
class Papers(Declared):
    noun, name_field = "list of papers", ""

    a4: Any = setting(kinds.entry(PaperEntry), "A4")
    letter: Any = setting(kinds.entry(PaperEntry), "US Letter")


@dataclass(frozen=True, kw_only=True)
class StockFile(SettingsFile):
    papers: Any = setting(kinds.entry(Papers), "The defaults that go with each paper")
    sheets: Any = setting(kinds.named(kinds.entry(SheetEntry)), "Ready-cut labels and cards")
    cards: Any = setting(kinds.named(kinds.entry(CardEntry)), "Cards to cut from plain paper")
    envelopes: Any = setting(kinds.named(kinds.entry(EnvelopeEntry)), "Envelopes")


class StockMerger:
    """Checks an event's stock.yaml, and makes the catalogue with its changes."""

    def __init__(self, covers: Covers, problems: Problems) -> None:
        self._covers, self._base, self._problems = covers, bundled_catalogue(), problems

    def catalogue(self, typed: TypedEntry) -> Catalogue:
        """Return the bundled catalogue with the file's stock added or changed."""
        base, given = self._base, typed.values
        sheets, cards, envelopes = dict(base.sheets), dict(base.cards), dict(base.envelopes)
        for name, entry in self._entries(given.get("sheets", ()), base.sheets):
            if sheet := self._sheet(name, entry, sheets.values()):
                sheets[name] = sheet
        for section, formats in (("cards", cards), ("envelopes", envelopes)):
            for name, entry in self._entries(given.get(section, ()), formats):
                if made := self._format(name, entry, getattr(base, section), formats.values()):
                    formats[name] = made
        papers = dict(base.papers)
        for name, entry in given["papers"].values.items() if "papers" in given else ():
            papers[name] = self._paper(papers[name], entry, sheets, envelopes)
        return replace(base, papers=papers, sheets=sheets, cards=cards, envelopes=envelopes)

    def _entries(self, pairs: Any, known: Iterable[str]) -> Iterator[tuple[str, TypedEntry]]:
        names = {plain_name(name): name for name in known}

        def called(typed: str) -> str:
            return names.setdefault(plain_name(typed), one_line(typed))

        for name, key, entry in by_name(pairs, called, self._problems):
            if plain_name(name) in ("", "plain"):
                message = f"{quoted(name)} cannot be the name of a stock"
                self._problems.error("bad-value", message, key.location, "give it another name")
            elif self._name(key) and entry:
                yield name, entry

    def _name(self, typed: Scalar) -> str:
        """Return words that start-here.pdf prints, or "" with an error if it cannot."""
        text = one_line(typed.text)
        if len(text) > _LONGEST_NAME:
            message = f"this is over the limit of {_LONGEST_NAME} letters"
            self._problems.error("name-too-long", message, typed.location, "shorten it")
            return ""
        return text if check_printable(text, typed.location, self._covers, self._problems) else ""

    def _sheet(self, name: str, typed: TypedEntry, others: Iterable[Sheet]) -> Sheet | None:
        base = find(name, self._base.sheets.values())
        require(typed, () if base else ("paper", *_SIDES, *_COUNTS), self._problems)
        description = self._name(typed.text("description"))
        same_as = self._same_as(name, typed, base, others)
        if typed.failed:
            return None
        paper = self._base.papers.get(typed.values.get("paper", ""))
        paper = paper or (self._base.paper_of(base) if base else None)
        assert paper
        grid = _grid(paper.size, (_figures_of(base.grid) if base else {}) | typed.values)
        if not self._fits(grid, paper, typed):
            return None
        description = description or (base.description if base else "Labels")
        return Sheet(name, description, grid, same_as, base.maker if base else "")

    def _fits(self, grid: Grid, paper: Paper, typed: TypedEntry) -> bool:
        """Return whether the labels fit their sheet without overlapping, and report if not.

        Also warns if they are so small that the width has most likely lost its unit.
        """
        sound, spans = True, []
        for side, count, start, pitch in zip(_SIDES, _COUNTS, _SPACING, _SPACING[2:], strict=False):
            size, page = getattr(grid.cell, side), getattr(grid.page, side)
            many, edge, step = (getattr(grid, key) for key in (count, start, pitch))
            reach = edge + (many - 1) * step + size
            spans.append(reach / page - edge / page)
            if many > 1 and step < size - _SLACK:
                message = (
                    f"these labels overlap: `{pitch}` is {_mm(step)}, and `{side}` is {_mm(size)}"
                )
                hint = f"`{pitch}` runs from one label's corner to the same corner of the next"
            elif reach > page + _SLACK:
                message = (
                    f"{many} {count} of these reach {_mm(reach)}, "
                    f"and the {side} of {paper.name} is {_mm(page)}"
                )
                hint = f"check `paper`, `{count}`, `{side}`, `{start}` and `{pitch}`"
            else:
                continue
            blamed = next((key for key in (pitch, count, side, start) if key in typed.places), "")
            self._problems.error("stock-does-not-fit", message, typed.place_of(blamed), hint)
            sound = False
        width = typed.pairs["width"].value if "width" in typed.values else None
        if sound and max(spans) < 0.4 and isinstance(width, Scalar) and width.text[-1].isdigit():
            message = (
                f"these labels are {_mm(grid.cell.width)} wide, and leave most of the sheet bare"
            )
            self._problems.warn("bare-length", message, width.location, _UNITS)
        return sound

    def _format(
        self, name: str, typed: TypedEntry, bundled: Mapping[str, Format], others: Iterable[Format]
    ) -> Format | None:
        base = find(name, bundled.values())
        require(typed, () if base else _SIDES, self._problems)
        nominal = self._name(typed.text("nominal"))
        same_as = self._same_as(name, typed, base, others)
        if typed.failed:
            return None
        figures = (base.size._asdict() if base else {}) | typed.values
        size = Size(*sorted(figures[side] for side in _SIDES))
        if base and size.matches(base.size):
            nominal = nominal or base.nominal
        if typed.entry is CardEntry and name == "poker":  # the default, so must suit every paper
            for paper in self._base.papers.values():
                if not plain_grid(paper.size, size, upright=True):
                    message = f"a {name} card this large does not fit on {paper.name}"
                    hint = "give it another name"
                    self._problems.error("stock-does-not-fit", message, typed.location, hint)
                    return None
        in_mm = f"{_mm(size.width).removesuffix(' mm')} × {_mm(size.height)}"
        return Format(name, size, nominal or in_mm, same_as)

    def _same_as(
        self, name: str, typed: TypedEntry, base: Stock | None, others: Iterable[Stock]
    ) -> tuple[str, ...]:
        if "same_as" not in typed.pairs:
            return base.same_as if base and base.name == name else ()
        names = []
        for node in typed.values.get("same_as", ()):
            other = find(text, others) if (text := self._name(node)) else None
            if other and other.name != name:
                message = f"{quoted(text)} already names {other.name}"
                hint = "`same_as` gives other names for this stock; take that one out"
                self._problems.error("bad-value", message, node.location, hint)
            elif text:
                names.append(text)
        return tuple(names)

    def _paper(
        self,
        paper: Paper,
        typed: TypedEntry,
        sheets: Mapping[str, Sheet],
        envelopes: Mapping[str, Format],
    ) -> Paper:
        changes: dict[str, Any] = {}
        for key, value in typed.values.items():
            if key in _SIDES:
                size = round(getattr(paper.size, key))
                same = length(size - 1, size + 1, "a paper's size cannot be changed; delete this")
                same.read(typed.pairs[key].value, Reading(self._problems, typed, key))
            elif (text := self._name(value)) and key == "name":
                changes[key] = text
            elif text:
                known: Mapping[str, Any] = sheets if key in ("labels", "badges") else envelopes
                others = maker_sheets() if known is sheets else ()
                if stock := find(text, known.values()) or find(text, others):
                    changes["packet_envelope" if key == "packet" else key] = stock.name
                else:
                    message = f"{quoted(text)} is not a known choice for `{key}`"
                    hint = hint_for(text, known)
                    self._problems.error("unknown-stock", message, value.location, hint)
        return replace(paper, **changes)


def _figures_of(grid: Grid) -> dict[str, float]:
    return grid.cell._asdict() | {key: getattr(grid, key) for key in (*_COUNTS, *_SPACING)}


def _grid(page: Size, figures: Mapping[str, float]) -> Grid:
    """Make a sheet's grid. Labels touch, and are centred, unless the figures say otherwise."""
    cell = Size(figures["width"], figures["height"])
    columns, rows = int(figures["columns"]), int(figures["rows"])
    across, down = figures.get("across", cell.width), figures.get("down", cell.height)
    left = figures.get("left", max(page.width - (columns - 1) * across - cell.width, 0) / 2)
    top = figures.get("top", max(page.height - (rows - 1) * down - cell.height, 0) / 2)
    return Grid(page, cell, columns, rows, left, top, across, down)


def _mm(points: float) -> str:
    return f"{round(points * 25.4 / 72, 1):g} mm"
