"""Cells that their author could not see never reach a player, and the rest read as they looked."""

import io
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Color, Font, PatternFill

from tests.documents.word import zipped
from tests.model.events import read_files

EVENT = {"event.yaml": "event: {title: Fair, format: 2, system: none}\ncharacters: [Ada]\n"}
ROWS = [
    ["title", "text", "notes", "silence", "to"],
    ["Map", "North", "a", None, "Ada"],
    ["Will", "South", "b", None, "Ada"],
]


def workbook(*changes):
    book = Workbook()
    book.create_sheet("_own")
    book.active.title = "handouts"
    for row in ROWS:
        book.active.append(row)
    for change in changes:
        change(book["handouts"])
    book.save(data := io.BytesIO())
    return data.getvalue()


def read(folder, *changes):
    return read_files(folder, EVENT | {"handouts.xlsx": workbook(*changes)})


def put(cell, **looks):
    return lambda sheet: [setattr(sheet[cell], name, value) for name, value in looks.items()]


def hide_row(sheet):
    sheet.row_dimensions[3].hidden = True


def hide_column(letter):
    return lambda sheet: setattr(sheet.column_dimensions[letter], "hidden", True)


def filter_to(*names):
    def change(sheet):
        sheet.auto_filter.ref = "A1:E3"
        sheet.auto_filter.add_filter_column(0, names)

    return change


def rich(text, **font):
    return CellRichText("10", TextBlock(InlineFont(**font), text))


BLACK = PatternFill("solid", fgColor="000000")


@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ([hide_row], 3),
        ([hide_row, filter_to("Map", "Will")], 3),
        ([lambda sheet: setattr(sheet.row_dimensions[3], "height", 0.75)], 3),
        ([hide_column("B")], 1),
        ([lambda s: (setattr(s.parent, "active", 1), setattr(s, "sheet_state", "hidden"))], 1),
        ([put("B3", font=Font(color="FFFFFF"))], 3),
        ([put("B3", font=Font(color=Color(theme=0, tint=-0.05)))], 3),
        ([put("B3", font=Font(color=Color(indexed=9)))], 3),
        ([put("B3", fill=BLACK)], 3),
        ([put("B3", number_format=";;;")], 3),
        ([put("B3", value=rich("he did it", color="FFFFFF"))], 3),
    ],
)
def test_unseen_words_are_an_error(tmp_path, changes, line):
    problem = read(tmp_path, *changes).only
    assert (problem.code, problem.severity, problem.line) == ("unseen-words", "error", line)


@pytest.mark.parametrize(
    "changes",
    [
        [hide_row, filter_to("Map")],
        [hide_row, put("D3", value="unseen-words")],
        [hide_column("C")],
        [put("C3", fill=BLACK)],
        [put("B3", fill=BLACK, font=Font(color="FFFFFF"))],
    ],
)
def test_what_is_filtered_accepted_legible_or_private_is_read(tmp_path, changes):
    assert [one.text.text for one in read(tmp_path, *changes).clean.handouts] == ["North", "South"]


def test_symbols_and_raised_digits(tmp_path):
    changes = (
        put("B2", value=rich("3", vertAlign="superscript")),
        put("B3", value=rich("¨", rFont="Symbol")),
    )
    assert [one.text.text for one in read(tmp_path, *changes).clean.handouts] == ["10³", "10♦"]
    outcome = read(tmp_path, put("B3", value=rich("a", rFont="Marlett")))
    assert (outcome.only.code, outcome.event.handouts[1].text.text) == ("left-out", "10")


@pytest.mark.parametrize("respell", [str.upper, lambda name: name.replace("/", "\\")])
def test_the_names_of_a_workbooks_parts_are_read_loosely(tmp_path, respell):
    with zipfile.ZipFile(io.BytesIO(workbook())) as archive:
        data = zipped({respell(name): archive.read(name) for name in archive.namelist()})
    assert len(read_files(tmp_path, EVENT | {"handouts.xlsx": data}).clean.handouts) == 2


def ods(row="", cell="", column="", sheet=""):
    def cells(*texts, own=""):
        return "".join(f"<table-cell {own}><p>{text}</p></table-cell>" for text in texts)

    styles = (
        '<style name="Pale"><text-properties color="#ffffff"/></style>'
        '<style name="Dark" parent-style-name="Pale">'
        '<table-cell-properties background-color="#000000"/></style>'
        '<style name="Gone"><table-properties display="false"/></style>'
    )
    xml = (
        f"<document><automatic-styles>{styles}</automatic-styles><body><spreadsheet>"
        f'<table name="handouts" {sheet}><table-column/><table-column {column}/>'
        f"<table-row>{cells('title', 'text', 'to')}</table-row>"
        f"<table-row {row}>{cells('Map')}{cells('North', own=cell)}{cells('Ada')}</table-row>"
        "</table></spreadsheet></body></document>"
    )
    return zipped({"content.xml": xml})


@pytest.mark.parametrize(
    ("marks", "is_seen"),
    [
        ({"row": 'visibility="collapse"'}, False),
        ({"column": 'visibility="collapse"'}, False),
        ({"sheet": 'style-name="Gone"'}, False),
        ({"cell": 'style-name="Pale"'}, False),
        ({"row": 'visibility="filter"'}, True),
        ({"cell": 'style-name="Dark"'}, True),
    ],
)
def test_an_ods_is_judged_alike(tmp_path, marks, is_seen):
    outcome = read_files(tmp_path, EVENT | {"handouts.ods": ods(**marks)})
    assert [problem.code for problem in outcome.problems] == ([] if is_seen else ["unseen-words"])
