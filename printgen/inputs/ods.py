"""Reads an OpenDocument spreadsheet into worksheets. The file stores the text each cell shows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from printgen import limits
from printgen.diagnostics import Problems
from printgen.inputs.grid import Worksheet
from printgen.inputs.looks import Look
from printgen.inputs.ods_looks import OdsLooks
from printgen.inputs.zipped_xml import TooLargeError, ZippedXml, reporting_damage

_ROW_GROUPS = ("table-header-rows", "table-rows", "table-row-group")
_SPACES = {"tab": "\t", "line-break": "\n"}
_SAVED_VALUES = ("value", "date-value", "time-value", "string-value")


def parse_ods(data: bytes, name: str, problems: Problems) -> list[Worksheet] | None:
    """Return the worksheets whose names do not start with _, or None with an error."""
    with reporting_damage(name, "an .ods spreadsheet", "unreadable-workbook", problems):
        package = ZippedXml(data)
        content = package.xml("content.xml")
        (sheets,) = content.findall("body/spreadsheet")
        named = package.xml("styles.xml").findall("styles/style") if "styles.xml" in package else []
        reader = _Reader(name, OdsLooks([*named, *content.findall("automatic-styles/style")]))
        return [reader.grid(s) for s in sheets.findall("table") if s.get("name", "")[:1] != "_"]
    return None


@dataclass
class _Reader:
    file: str
    looks: OdsLooks
    cells: int = 0
    letters: int = 0

    def grid(self, sheet: Element) -> Worksheet:
        grid = Worksheet(self.file, sheet.get("name", ""), [])
        rows: dict[int, list[str]] = {}
        merges: list[tuple[int, int, int, int]] = []
        column_styles: list[str | None] = []
        hidden_rows, hidden_columns = set[int](), set[int]()
        for column in sheet.iter("table-column"):
            count = min(_count(column, "columns-repeated"), limits.COLUMNS - len(column_styles))
            if column.get("visibility") == "collapse":
                hidden_columns.update(range(len(column_styles) + 1, len(column_styles) + count + 1))
            column_styles += [column.get("default-cell-style-name")] * count
        # What is anchored to the page is over no cell in particular.
        top, floating = (
            1,
            [(1, 1, what) for page in sheet.iterfind("shapes") for what in _over(page)],
        )
        for row in _rows(sheet):
            height, left = _count(row, "rows-repeated"), 1
            for cell in row:
                width = _count(cell, "columns-repeated")
                style = cell.get("style-name") or row.get("default-cell-style-name")
                style = style or next(iter(column_styles[left - 1 : left]), None)
                runs, fault = self._shown(cell, style) if cell.tag == "table-cell" else ([], "")
                if (text := "".join(words for words, _ in runs)).strip():
                    self._spend(height * width, len(text), len(rows) + height, left + width - 1)
                    for place in _places(top, height, left, width):
                        self._put(rows, *place, grid.as_shown(*place, runs))
                        if fault:
                            grid.faults[place] = fault
                        if row.get("visibility") == "collapse":  # and not "filter"
                            hidden_rows.add(place[0])
                    down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                    if down > 1 or across > 1:
                        merges.append((top, left, down, across))
                floating += ((top, left, what) for what in _over(cell))
                left += width
            top += height
        bands = frozenset(self._spread(merges, rows, grid))
        return replace(
            grid,
            rows=sorted(rows.items()),
            subheadings=bands,
            floating=(*floating,),
            is_hidden=self.looks.is_sheet_hidden(sheet.get("style-name")),
            hidden_rows=frozenset(hidden_rows),
            hidden_columns=frozenset(hidden_columns),
        )

    def _shown(self, cell: Element, style: str | None) -> tuple[list[tuple[str, Look]], str]:
        """Return a cell's runs of text, without any comment on it, and its fault, or ""."""
        look = self.looks.inside(style or "Default", Look())
        lines = (run for p in cell.iterfind("p") for run in (("\n", look), *self._runs(p, look)))
        runs = list(lines)[1:]
        shown = "".join(words for words, _ in runs)
        text, fault = _value(cell, shown)
        if not text and cell.get("value-type") == "string":  # its format hides it
            text, look = cell.get("string-value", ""), look._replace(is_hidden=True)
        return runs if text == shown else [(text, look)], fault

    def _runs(self, element: Element, outer: Look) -> Iterator[tuple[str, Look]]:
        look = self.looks.inside(element.get("style-name"), outer)
        yield element.text or "", look
        for child in element:
            if child.tag == "s":
                yield " " * min(int(child.get("c", 1)), 50), look
            elif child.tag in _SPACES:
                yield _SPACES[child.tag], look
            elif child.tag != "annotation":
                yield from self._runs(child, look)
            yield child.tail or "", look

    def _spread(
        self, merges: list[tuple[int, int, int, int]], rows: dict[int, list[str]], grid: Worksheet
    ) -> Iterator[int]:
        """Copy each cell that is merged down into the other rows that it covers.

        Yields the rows that hold nothing but a cell merged across columns.
        """
        for top, left, down, _ in merges:
            if down == 1 and len(rows[top]) == left and not any(rows[top][:-1]):
                yield top
            text = rows[top][left - 1]
            self._spend(down - 1, len(text))
            for row in filter(rows.__contains__, range(top + 1, top + down)):
                self._put(rows, row, left, text)
                grid.merged.add((row, left))

    def _put(self, rows: dict[int, list[str]], row: int, column: int, text: str) -> None:
        cells = rows.setdefault(row, [])
        self._spend(max(0, column - len(cells) - 1), 0)
        cells += [""] * (column - len(cells))
        cells[column - 1] = text

    def _spend(self, cells: int, length: int, rows: int = 0, columns: int = 0) -> None:
        """Count cells and letters against the limits, and raise if one is passed.

        This comes before they are made, since one cell can say that it is repeated a million times.
        """
        self.cells += cells
        self.letters += cells * length
        if self.cells > limits.NODES or rows > limits.ROWS or columns > limits.COLUMNS:
            raise TooLargeError("100,000 rows, 16,384 columns or 1,000,000 cells")
        if self.letters > limits.FILE_BYTES:
            raise TooLargeError("20 MB of text")


def _places(top: int, height: int, left: int, width: int) -> Iterator[tuple[int, int]]:
    return ((r, c) for r in range(top, top + height) for c in range(left, left + width))


def _rows(group: Element) -> Iterator[Element]:
    for child in group:
        if child.tag == "table-row":
            yield child
        elif child.tag in _ROW_GROUPS:
            yield from _rows(child)


def _over(anchor: Element) -> Iterator[str]:
    """Yield "picture" or "text box" for each one that is anchored to a cell or a page."""
    for child in anchor:
        if child.tag not in ("p", "annotation") and child.find(".//object") is None:  # not a chart
            if child.find(".//image") is not None:
                yield "picture"
            elif any("".join(paragraph.itertext()).strip() for paragraph in child.iter("p")):
                yield "text box"


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"number-{what}", 1)))


def _value(cell: Element, text: str) -> tuple[str, str]:
    """Return what is read from a cell that shows this text, and what is wrong with it, or ""."""
    if cell.get("value-type") == "error":
        return text or "#N/A", f"this cell shows the error {text}"
    if truth := cell.get("boolean-value"):  # it is shown in the author's language
        return truth.upper(), ""
    if cell.find("p") is None:
        text = next((cell.attrib[key] for key in _SAVED_VALUES if key in cell.attrib), "")
        if not text and "formula" in cell.attrib and "value-type" not in cell.attrib:
            return cell.attrib["formula"], "this formula's result was not saved in the workbook"
    return text, ""
