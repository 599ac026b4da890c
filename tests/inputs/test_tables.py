import csv
import io
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest

from printgen.inputs.cell_formats import shown_text
from tests.model.events import read_files, read_path

ROWS = [
    ["name", "physicality", "influence", "thought", "hope", "gear", "goals", "contacts"],
    [
        "Zoë, the Bold",
        8,
        3,
        4,
        2,
        "Gun; Rope",
        "Find him; tell nobody\nGo home",
        'Carl: Says: "no"',
    ],
    ["Carl", 5, 2, 3, 4, "", "", ""],
]
ACCOUNTING = r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)'
TELEPHONE = r"[<=9999999]###\-####;\(###\)\ ###\-####"
GEAR = {"gear.yaml": "gear: [Gun, Rope]"}
AS_YAML = """
characters:
  - {name: "Zoë, the Bold", physicality: 8, influence: 3, thought: 4, hope: 2, gear: [Gun, Rope],
     goals: [Find him; tell nobody, Go home], contacts: {Carl: 'Says: "no"'}}
  - {name: Carl, physicality: 5, influence: 2, thought: 3, hope: 4}
"""


def table(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if change:
        change(sheet)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


UNTIDY = [
    ["", "The cast, draft 2"],
    [],
    ["", *(f" {heading.upper()} " for heading in ROWS[0]), "", "_paid"],
    ["", *ROWS[1], "", "yes"],
    ["", "", " "],
    ["", *ROWS[2]],
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("characters.csv", table(ROWS)),
        ("characters.csv", table(ROWS, ";")),
        ("characters.csv", table(ROWS, "\t")),
        ("characters.csv", "sep=;\r\n" + table(ROWS, ";")),
        ("Characters.CSV", table(UNTIDY, ";")),
        ("characters.csv", table([*ROWS[:2], ROWS[0], ROWS[2]])),
        ("characters.tsv", table(ROWS, "\t").encode("utf-16")),
        ("characters.csv", table(ROWS).replace("\r\n", "\r").encode("utf-8-sig")),
        ("characters.xlsx", workbook(Notes=[["ideas"]], Sheet1=ROWS)),
        ("deep/plans.xlsx", workbook(Budget=[["item", "price"]], Characters=UNTIDY)),
    ],
    ids=range(10),
)
def test_a_table_gives_the_same_event_as_yaml(tmp_path, name, content):
    expected = read_files(tmp_path / "a" / "game", {"characters.yaml": AS_YAML, **GEAR}).exported
    assert read_files(tmp_path / "b" / "game", {name: content, **GEAR}).exported == expected


def test_a_problem_names_the_row_that_the_spreadsheet_shows(tmp_path):
    rows = [["Title"], [], ["name", "goals", "luck"], ["A", "one\ntwo", 1], ["B", "", "lots"]]
    files = {"heroes.csv": "sep=,\n" + table(rows), "x.xlsx": workbook(Gear=[["name"], ["C"]])}
    assert [str(problem.location) for problem in read_files(tmp_path, files).problems] == [
        "heroes.csv, row 5, column C",
        "x.xlsx, sheet Gear, row 2, column A",
    ]


def test_unknown_columns_are_reported_once_and_a_slip_is_an_error(tmp_path):
    outcome = read_files(tmp_path, {"heroes.csv": "name,email,secrest\nA,a@x,s\nB,b@x,t"})
    assert [(p.severity, p.line, p.column) for p in outcome.problems] == [
        ("warning", 1, 2),
        ("error", 1, 3),
    ]
    assert outcome.problems[1].suggestion == "secrets"


@pytest.mark.parametrize(
    ("text", "code", "row"),
    [
        ("name,concept\nA,Big, loud", "surplus-cell", 2),
        ('name,concept\nA,b\nB,"open\nC,c', "table-syntax", 3),
        ('name,concept\nA,"Hi," he said', "table-syntax", 2),
        ("name,,luck\nA,words,1", "unread-cell", 2),
        ("name,luck,Luck\nA,1,2", "duplicate-key", 1),
        ("Abbie,3\nCarl,4", "no-header", 1),
        ("name,goals\nA,#NAME?", "broken-cell", 2),
        ("name,luck\n,3", "missing-field", 2),
        ("name,actions\nA,Sneak 3", "wrong-shape", 2),
    ],
)
def test_nothing_in_a_table_is_dropped_in_silence(tmp_path, text, code, row):
    problem = read_files(tmp_path, {"heroes.csv": text}).only
    assert (problem.code, problem.line) == (code, row)


def test_a_newline_in_a_cell_of_prose_is_a_line_break(tmp_path):
    rows = [
        ["name", "background", "actions", "powers"],
        ["A", "a\nb", "Run: 2\nHide: 1", "Fly: Up"],
    ]
    hero = read_files(tmp_path, {"heroes.csv": table(rows)}).clean.heroes[0]
    assert hero.background.blocks[0].spans[0].text == "a\nb"
    assert hero.actions == (("Run", 2), ("Hide", 1))
    assert (hero.powers[0].name, hero.powers[0].text.text) == ("Fly", "Up")


def test_a_table_with_only_headings_is_an_empty_section(tmp_path):
    assert read_files(tmp_path, {"heroes.csv": "name,luck\n"}).clean.heroes == ()


def test_a_tsv_that_quotes_nothing(tmp_path):
    event = read_files(tmp_path, {"heroes.tsv": 'name\tconcept\nA\t"Hi," he said'}).clean
    assert event.heroes[0].concept.text == '"Hi," he said'


@pytest.mark.parametrize(
    "rows", [[["title", "venue"], ["Vigil", "Mill"]], [["Title", "Vigil"], ["Venue", "Mill"]]]
)
def test_a_workbook_alone_can_be_a_whole_event(tmp_path, rows):
    (tmp_path / "all.xlsx").write_bytes(workbook(Event=rows, Heroes=[["name"], ["A"]]))
    event = read_path(tmp_path / "all.xlsx").clean
    assert (event.details.title, event.details.venue, len(event.heroes)) == ("Vigil", "Mill", 1)


def test_a_workbook_gives_the_text_that_each_cell_shows(tmp_path):
    def formats(sheet):
        for cell, shape in zip(sheet[2], ["0.00", "0000", "h:mm", "0%", "General"], strict=True):
            cell.number_format = shape

    rows = [
        ["title", "code", "open_when", "label", "collaborate"],
        [1.1, 451, time(21, 30), 0.5, False],
    ]
    box = read_files(tmp_path, {"envelopes.xlsx": workbook(formats, S=rows)}).clean.envelopes[0]
    assert (box.title, box.code, box.open_when, box.label.text) == ("1.10", "0451", "21:30", "50%")
    assert not box.collaborate


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (5.0, "General", "5"),
        (0.1 + 0.2, "General", "0.3"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (-2, "0", "-2"),
        (2.5, "0", "3"),
        (1234.5, "#,##0.00", "1,234.50"),
        (3, '[$£-809]#,##0.00;[Red]"no"', "£3.00"),
        (8, '0"♦"', "8♦"),
        (5550123, "000\\-0000", "555-0123"),
        (1.5, "# ?/?", "1 1/2"),
        (0.123, "# ?/?", "1/8"),
        (0.123, "# ??/??", "8/65"),
        (2.99, "# ?/?", "3"),
        (0.5, ".00", ".50"),
        (12.5, ".00", "12.50"),
        (0.125, "0.0#%", "12.5%"),
        (-0.2, "0", "0"),
        (0, ACCOUNTING, "$-"),
        (1234.5, ACCOUNTING, "$1,234.50"),
        (-3, ACCOUNTING, "$(3.00)"),
        (1234567, "#,##0\\ [$€-407]", "1,234,567 €"),
        (5550123, TELEPHONE, "555-0123"),
        (2025550123, TELEPHONE, "(202) 555-0123"),
        (7, '"Room; "0" (0.0%)"', "Room; 7 (0.0%)"),
        (True, "0.00", "TRUE"),
        (451, "@", "451"),
        (date(2027, 3, 14), "DD.MM.YY;@", "14.03.27"),
        (1500, "0.0,", None),
        (1500, "0.00E+00", None),
        (0.3, "# ?/4", None),
        (5, '[>3]"many";0', None),
        (-5, '0;[<-9]"low";0', None),
        (0, "0;-0;", None),
        (5, "[DBNum1][$-804]General", None),
        (date(2027, 3, 14), "ggge", None),
        (time(0, 4, 7, 500_000), "mm:ss.0", None),
        (date(2027, 3, 14), "dd/mm/yyyy", "14/03/2027"),
        (datetime(2027, 3, 14), "mm-dd-yy", "2027-03-14"),
        (datetime(2027, 3, 4), "d-mmm", "4-Mar"),
        (datetime(2027, 3, 14, 9, 5), "[$-409]dddd, mmmm d h:mm", "Sunday, March 14 9:05"),
        (time(21, 30), "h:mm AM/PM", "9:30 PM"),
        (time(0, 4, 7), "mm:ss", "04:07"),
        (timedelta(hours=25, minutes=3), "[h]:mm:ss", "25:03:00"),
    ],
)
def test_number_formats(value, number_format, shown):
    assert shown_text(value, number_format) == shown


def test_an_unknown_format_gives_the_plain_number_and_a_warning(tmp_path):
    def in_thousands(sheet):
        sheet["B2"].number_format = sheet["C2"].number_format = "0.0,"

    data = workbook(in_thousands, S=[["name", "concept", "_paid"], ["A", 1500, 1500]])
    outcome = read_files(tmp_path, {"heroes.xlsx": data})
    assert (outcome.only.code, outcome.only.line, outcome.only.column) == ("unknown-format", 2, 2)
    assert outcome.event.heroes[0].concept.text == "1500"


def test_a_cell_merged_down_is_in_each_row(tmp_path):
    data = workbook(lambda s: s.merge_cells("B2:B3"), S=[["name", "luck"], ["A", 2], ["B"], ["C"]])
    assert [h.luck for h in read_files(tmp_path, {"heroes.xlsx": data}).clean.heroes] == [2, 2, 0]


@pytest.mark.parametrize("value", ["#REF!", "=A2&A2"])
def test_a_broken_or_uncomputed_cell_is_an_error(tmp_path, value):
    data = workbook(S=[["name", "concept"], ["A", value]])
    problem = read_files(tmp_path, {"heroes.xlsx": data}).only
    assert (problem.code, problem.line, problem.column) == ("broken-cell", 2, 2)


def test_files_that_are_not_what_their_names_say(tmp_path):
    files = {"heroes.xlsx": "name\nA", "clocks.csv": workbook(S=[["name"]])}
    assert read_files(tmp_path, files).codes == ["not-text", "unreadable-workbook"]
