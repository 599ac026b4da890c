"""An event's layouts/stock.yaml, merged key by key into the bundled catalogue."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from printgen.diagnostics import Location, Problems
from printgen.impose.grid import Grid, Size, plain_grid
from printgen.look.reader import Reader, hint_for
from printgen.look.scripts import Covers, check_printable
from printgen.look.stock import (
    Catalogue,
    Format,
    Paper,
    Sheet,
    Stock,
    bundled_catalogue,
    find,
    plain_name,
)
from printgen.sources import Node, Scalar, parse_whole
from printgen.sources.characters import one_line
from printgen.sources.spelling import quoted

SECTIONS = ("papers", "sheets", "cards", "envelopes")
_SIDES, _COUNTS = ("width", "height"), ("columns", "rows")
_SPACING = ("left", "top", "across", "down")
_SHEET = ("description", "paper", *_SIDES, *_COUNTS, *_SPACING, "same_as")
_DEFAULTS = {
    "labels": "labels",
    "badges": "badges",
    "envelope": "envelope",
    "packet": "packet_envelope",
}
_LEAST_SIDE = {"sheets": 18, "cards": 72, "envelopes": 108}
_LONGEST_SIDE, _LONGEST_NAME = 1440, 60
_UNITS = "a number alone is in points; write the unit, as in 63.5mm or 2.5in"
_SLACK = 0.05


class StockReader(Reader):
    def __init__(self, covers: Covers, problems: Problems) -> None:
        super().__init__(problems)
        self._covers, self._base = covers, bundled_catalogue()

    def catalogue(self, given: Mapping[str, Node]) -> Catalogue:
        base = self._base
        sheets, cards, envelopes = dict(base.sheets), dict(base.cards), dict(base.envelopes)
        for name, place, node in self._entries(given.get("sheets"), base.sheets):
            if sheet := self._sheet(name, place, node, sheets.values()):
                sheets[name] = sheet
        for section, formats in (("cards", cards), ("envelopes", envelopes)):
            for name, place, node in self._entries(given.get(section), formats):
                if made := self._format(section, name, place, node, formats.values()):
                    formats[name] = made
        papers = dict(base.papers)
        for name, node in self.fields(given.get("papers"), papers).items():
            papers[name] = self._paper(papers[name], node, sheets, envelopes)
        return Catalogue(papers, sheets, cards, envelopes)

    def _entries(
        self, node: Node | None, known: Iterable[str]
    ) -> Iterator[tuple[str, Location, Node]]:
        names = {plain_name(name): name for name in known}
        entries = self.named(
            node, lambda typed: names.setdefault(plain_name(typed), one_line(typed))
        )
        for name, (key, value) in entries:
            if plain_name(name) in ("", "plain"):
                message = f"{quoted(name)} cannot be the name of a stock"
                self.problems.error("bad-value", message, key.location, "give it another name")
            elif self._name(key):
                yield name, key.location, value

    def _name(self, node: Node | None) -> str:
        """Words that start-here.pdf prints."""
        scalar = None if node is None else self.text(node)
        if scalar is None:
            return ""
        text = one_line(scalar.text)
        if len(text) > _LONGEST_NAME:
            message = f"this is over the limit of {_LONGEST_NAME} letters"
            self.problems.error("name-too-long", message, scalar.location, "shorten it")
            return ""
        return text if check_printable(text, scalar.location, self._covers, self.problems) else ""

    def _figures(
        self, section: str, place: Location, given: Mapping[str, Node], known: Mapping[str, float]
    ) -> dict[str, float] | None:
        """The numbers that are known, with those given in their place; None if any is wrong."""
        figures: dict[str, float | None] = dict(known)
        for key, node in given.items():
            if key in _COUNTS:
                figures[key] = self.within(node, key, (1, 60), "count the labels", parse_whole)
            elif key in _SIDES or key in _SPACING:
                least = _LEAST_SIDE[section] if key in _SIDES else 0
                figures[key] = self.within(node, key, (least, _LONGEST_SIDE), _UNITS)
        needed = ("paper", *_SIDES, *_COUNTS) if section == "sheets" else _SIDES
        missing = [f"`{key}`" for key in needed if key not in given and not known]
        if missing:
            hint = f"a new one needs: {', '.join(needed)}"
            self.problems.error(
                "missing-field", f"this stock has no {', '.join(missing)}", place, hint
            )
        sound = {key: value for key, value in figures.items() if value is not None}
        return None if missing or len(sound) < len(figures) else sound

    def _sheet(
        self, name: str, place: Location, node: Node, others: Iterable[Sheet]
    ) -> Sheet | None:
        given, base = self.fields(node, _SHEET), find(name, self._base.sheets.values())
        figures = self._figures("sheets", place, given, _figures_of(base.grid) if base else {})
        paper = self._base.paper_of(base) if base else None
        if "paper" in given:
            paper = self._base.papers.get(
                self.choice(given["paper"], self._base.papers, "paper") or ""
            )
        description = self._name(given.get("description")) or (
            base.description if base else "Labels"
        )
        same_as = self._same_as(name, given, base, others)
        if figures is None or paper is None:
            return None
        grid = _grid(paper.size, figures)
        if not self._fits(grid, paper, place, given):
            return None
        return Sheet(name, description, grid, same_as)

    def _fits(self, grid: Grid, paper: Paper, place: Location, given: Mapping[str, Node]) -> bool:
        sound, spans = True, []
        for side, count, start, pitch in zip(_SIDES, _COUNTS, _SPACING, _SPACING[2:], strict=False):
            size, page = getattr(grid.cell, side), getattr(grid.page, side)
            many, edge, step = (getattr(grid, key) for key in (count, start, pitch))
            reach = edge + (many - 1) * step + size
            spans.append(reach / page - edge / page)
            at = next((given[k].location for k in (pitch, count, side, start) if k in given), place)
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
            self.problems.error("stock-does-not-fit", message, at, hint)
            sound = False
        width = given.get("width")
        if sound and max(spans) < 0.4 and isinstance(width, Scalar) and width.text[-1].isdigit():
            message = (
                f"these labels are {_mm(grid.cell.width)} wide, and leave most of the sheet bare"
            )
            self.problems.warn("bare-length", message, width.location, _UNITS)
        return sound

    def _format(
        self, section: str, name: str, place: Location, node: Node, others: Iterable[Format]
    ) -> Format | None:
        given = self.fields(node, (*_SIDES, "nominal", "same_as"))
        base: Format | None = find(name, getattr(self._base, section).values())
        figures = self._figures(section, place, given, base.size._asdict() if base else {})
        nominal, same_as = (
            self._name(given.get("nominal")),
            self._same_as(name, given, base, others),
        )
        if figures is None:
            return None
        size = Size(*sorted(figures.values()))
        if base and size.matches(base.size):
            nominal = nominal or base.nominal
        if section == "cards" and name == "poker":  # the default, so it must suit every paper
            for paper in self._base.papers.values():
                if not plain_grid(paper.size, size, upright=True):
                    message = f"a {name} card this large does not fit on {paper.name}"
                    self.problems.error(
                        "stock-does-not-fit", message, place, "give it another name"
                    )
                    return None
        in_mm = f"{_mm(size.width).removesuffix(' mm')} × {_mm(size.height)}"
        return Format(name, size, nominal or in_mm, same_as)

    def _same_as(
        self, name: str, given: Mapping[str, Node], base: Stock | None, others: Iterable[Stock]
    ) -> tuple[str, ...]:
        if "same_as" not in given:
            return base.same_as if base and base.name == name else ()
        names = []
        for node in self.items(given["same_as"]):
            other = find(typed, others) if (typed := self._name(node)) else None
            if other and other.name != name:
                message = f"{quoted(typed)} already names {other.name}"
                hint = "`same_as` gives other names for this stock; take that one out"
                self.problems.error("bad-value", message, node.location, hint)
            elif typed:
                names.append(typed)
        return tuple(names)

    def _paper(
        self, paper: Paper, node: Node, sheets: Mapping[str, Sheet], envelopes: Mapping[str, Format]
    ) -> Paper:
        for key, value in self.fields(node, ("name", *_SIDES, *_DEFAULTS)).items():
            if key in _SIDES:
                size = getattr(paper.size, key)
                why = "the size of a paper cannot be changed; delete this line"
                self.within(value, key, (round(size) - 1, round(size) + 1), why)
            elif (typed := self._name(value)) and key == "name":
                paper = replace(paper, name=typed)
            elif typed:
                is_sheet = key in ("labels", "badges")
                stock = (
                    find(typed, sheets.values()) if is_sheet else find(typed, envelopes.values())
                )
                if stock:
                    paper = replace(paper, **{_DEFAULTS[key]: stock.name})  # type: ignore[arg-type]
                else:
                    hint = hint_for(typed, sheets if is_sheet else envelopes)
                    message = f"{quoted(typed)} is not a known choice for `{key}`"
                    self.problems.error("unknown-stock", message, value.location, hint)
        return paper


def _figures_of(grid: Grid) -> dict[str, float]:
    return grid.cell._asdict() | {key: getattr(grid, key) for key in (*_COUNTS, *_SPACING)}


def _grid(page: Size, figures: Mapping[str, float]) -> Grid:
    """Labels touch, and are centred on the sheet, unless the figures say otherwise."""
    cell = Size(figures["width"], figures["height"])
    columns, rows = int(figures["columns"]), int(figures["rows"])
    across, down = figures.get("across", cell.width), figures.get("down", cell.height)
    left = figures.get("left", max(page.width - (columns - 1) * across - cell.width, 0) / 2)
    top = figures.get("top", max(page.height - (rows - 1) * down - cell.height, 0) / 2)
    return Grid(page, cell, columns, rows, left, top, across, down)


def _mm(points: float) -> str:
    return f"{round(points * 25.4 / 72, 1):g} mm"
