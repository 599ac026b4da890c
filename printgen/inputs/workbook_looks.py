"""Reads how the cells of an xlsx workbook look, and which of its rows and columns are hidden."""

import io
import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, iterparse

from printgen import limits
from printgen.inputs import workbook_parts
from printgen.inputs.looks import BLACK, WHITE, Colour, Look, colour_of
from printgen.inputs.office_colours import SHIFTS, ThemeColours, relit
from printgen.inputs.zipped_xml import without_namespaces

_THEME = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_MAY_HIDE = re.compile(rb"""\s(?:hidden=["'](?:1|true)|(?:ht|width)=["'][0-2][."'])""")
_RUN = re.compile(rb"<(?:\w+:)?rPr[ >]")
_LEAST_HEIGHT = 3  # in points
_LEAST_WIDTH = 0.5  # in letters


class WorkbookLooks:
    """The fonts and fills of a workbook that openpyxl has loaded."""

    def __init__(self, book: Any) -> None:
        self._book = book
        theme = without_namespaces(book.loaded_theme or b"<theme/>")
        self._theme, self._looks = ThemeColours(theme), dict[int, Look]()
        strings = workbook_parts.shared_strings(book._archive)
        texts = _elements(strings, "si") if _RUN.search(strings) else ()
        self.rich = {str(n): text for n, text in enumerate(texts) if _has_runs(text)}

    def of(self, cell: Any) -> Look:
        """Return the look that a cell's style gives it."""
        if cell._style_id not in self._looks:
            fill, behind = cell.fill, None
            if fill.tagname == "patternFill":
                behind = self._colour(fill.fgColor) if fill.patternType == "solid" else WHITE
            look = self._in_font(cell.font, cell.font.name, Look(behind=behind))
            self._looks[cell._style_id] = look._replace(is_hidden=cell.number_format == ";;;")
        return self._looks[cell._style_id]

    def runs(self, text: Element, look: Look) -> Iterator[tuple[str, Look]]:
        """Yield each stretch of a cell's rich text with its look, given the cell's own."""
        from openpyxl.cell.text import Text

        rich: Any = Text.from_tree(text)  # type: ignore[arg-type]
        yield rich.t or "", look
        for run in rich.r:
            yield run.t or "", self._in_font(run.rPr, run.rPr.rFont, look) if run.rPr else look

    def _in_font(self, font: Any, name: str | None, look: Look) -> Look:
        return look._replace(
            is_struck=bool(font.strike),
            ink=self._colour(font.color) or BLACK,  # Excel turns no automatic ink white
            size=font.sz or look.size,
            font=name or "",
            shift=SHIFTS.get(font.vertAlign, ""),
        )

    def _colour(self, given: Any) -> Colour | None:
        kind, colour = given.type if given else "", None
        if kind == "rgb":
            colour = colour_of(given.rgb)
        elif kind == "theme" and given.theme < len(_THEME):
            colour = self._theme.named(_THEME[given.theme])
        elif kind == "indexed":  # of which 64 and 65 are the system's ink and paper
            codes = [*list(self._book._colors)[:64], "000000", "FFFFFF"]
            colour = colour_of(codes[given.indexed]) if given.indexed < len(codes) else None
        return colour and relit(colour, 1 - abs(given.tint), max(0, given.tint))


class SheetLayout:
    """What openpyxl's streaming reader leaves out of a worksheet: hiding, filters and rich text."""

    def __init__(self, xml: bytes, looks: WorkbookLooks, tables: list[Element]) -> None:
        self.rich: dict[tuple[int, int], Element] = {}
        self.hidden_columns: set[int] = set()
        self._hidden_rows: set[int] = set()
        self._filters = [one for table in tables for one in table.iterfind("{*}autoFilter")]
        if not (looks.rich or _MAY_HIDE.search(xml) or _RUN.search(xml)):
            return
        row = column = 0
        for element in _elements(xml, "row", "col", "autoFilter"):
            tag = element.tag.rpartition("}")[2]
            if tag == "row":
                row = int(float(element.get("r", row + 1)))
                self._read_row(element, row, looks)
            elif tag == "col" and _is_hidden(element, "width", _LEAST_WIDTH):
                first, last = (min(int(element.get(e, 1)), limits.COLUMNS) for e in ("min", "max"))
                self.hidden_columns.update(range(max(first, column), last + 1))
                column = max(column, last)  # they come in order, so none need be counted twice
            elif tag == "autoFilter":
                self._filters.append(element)

    def hidden_rows(self, rows: dict[int, list[str]]) -> frozenset[int]:
        """Return the rows that someone hid, which leaves out those that a filter hides."""
        hidden = self._hidden_rows & rows.keys()
        for one in self._filters[: limits.NESTING]:
            hidden -= set(_filtered_out(one, {row: rows[row] for row in hidden}))
        return frozenset(hidden)

    def _read_row(self, element: Element, row: int, looks: WorkbookLooks) -> None:
        from openpyxl.utils.cell import coordinate_to_tuple

        if _is_hidden(element, "ht", _LEAST_HEIGHT):
            self._hidden_rows.add(row)
        column = 0
        for cell in element:
            column = coordinate_to_tuple(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
            text = cell.find("{*}is")
            if cell.get("t") == "s":
                text = looks.rich.get(cell.findtext("{*}v", ""))
            if text is not None and _has_runs(text):
                self.rich[row, column] = text
        element.clear()


def _filtered_out(auto_filter: Element, rows: dict[int, list[str]]) -> Iterator[int]:
    """Yield the rows that a filter may be hiding. One that its lists of values let by is not."""
    from openpyxl.utils.cell import range_boundaries

    left, top, _, bottom = (edge or 1 for edge in range_boundaries(auto_filter.get("ref", "A1")))
    for test in auto_filter.findall("{*}filterColumn")[: limits.NESTING]:
        at = left - 1 + int(test.get("colId", 0))
        wanted = {one.get("val", "").casefold() for one in test.iterfind("{*}filters/{*}filter")}
        wanted |= {"" for one in test.iterfind("{*}filters") if one.get("blank") in ("1", "true")}
        for row, cells in rows.items() if len(test) else ():
            if top < row <= bottom and "".join(cells[at : at + 1]).casefold() not in wanted:
                yield row


def _is_hidden(element: Element, size: str, least: float) -> bool:
    return element.get("hidden") in ("1", "true") or float(element.get(size, least)) < least


def _has_runs(text: Element) -> bool:
    return text.find("{*}r/{*}rPr") is not None


def _elements(xml: bytes, *tags: str) -> Iterator[Element]:
    return (e for _, e in iterparse(io.BytesIO(xml)) if e.tag.rpartition("}")[2] in tags)
