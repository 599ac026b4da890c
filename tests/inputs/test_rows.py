"""Tables whose rows, columns or files are not what they seem."""

import io
import zipfile

import pytest
from openpyxl.drawing.image import Image as Drawing
from openpyxl.worksheet.table import Table
from PIL import Image

from printgen.inputs.cell_formats import shown_text
from tests.inputs.test_tables import workbook
from tests.model.events import CAST, read_files

HEROES = [["name", "health", "luck"], ["Wren", 6, 1], ["Ash", 5, 2]]
ROWS = "name,health,luck\nWren,6,1\nAsh,5,2\n"


def names(outcome):
    return [hero.name for hero in outcome.event.heroes]


def rewritten(data, *changes):
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(copy, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            for before, after in changes:
                part = part.replace(before.encode(), after.encode())
            new.writestr(name, part)
    return copy.getvalue()


@pytest.mark.parametrize(
    "row",
    [
        "Totals,11,3",
        "TOTAL:,11,",
        "Summe,11,3",
        "Average,5.5,1.5",
        "Total points,11,3",
        "# act two",
        "-- Act two --,,",
        "```\nAnything else?",
    ],
)
def test_a_row_that_is_no_entry_is_skipped_with_a_warning(tmp_path, row):
    outcome = read_files(tmp_path, {"heroes.csv": ROWS + row})
    assert (names(outcome), outcome.only.code) == (["Wren", "Ash"], "unread-cell")


@pytest.mark.parametrize(
    "text",
    [
        f"```csv\n{ROWS}```\n",
        ROWS + "_Total,11,3",
        ROWS + "---,---,---\n,-,-",
        ROWS + ",,FALSCH\n,,ONWAAR",
        "name|luck\n---|---:\nWren|1\nAsh|2",
    ],
)
def test_rows_with_no_words_of_the_author_are_skipped(tmp_path, text):
    outcome = read_files(tmp_path, {"heroes.csv": text})
    assert (names(outcome), outcome.problems) == (["Wren", "Ash"], [])


@pytest.mark.parametrize("name", ["Total Eclipse", "Summer", "Max"])
def test_an_entry_may_be_named_like_a_total(tmp_path, name):
    assert read_files(tmp_path, {"heroes.csv": f"{ROWS}{name},6,1"}).clean.heroes[2].name == name


def test_the_total_row_of_an_excel_table(tmp_path):
    def change(sheet):
        sheet.add_table(Table(displayName="Heroes", ref="A1:C4", totalsRowCount=1))

    data = workbook(change, Heroes=[*HEROES, ["All", 11, 3]])
    outcome = read_files(tmp_path, {"plot.xlsx": data})
    assert (names(outcome), outcome.problems) == (["Wren", "Ash"], [])


def test_a_strict_workbook(tmp_path):
    old, new = "http://schemas.openxmlformats.org/{}/2006/", "http://purl.oclc.org/ooxml/{}/"
    changes = ((old.format(part), new.format(part)) for part in ("spreadsheetml", "officeDocument"))
    data = rewritten(workbook(Heroes=HEROES), *changes)
    assert names(read_files(tmp_path, {"plot.xlsx": data})) == ["Wren", "Ash"]


def test_a_workbook_in_which_no_sheet_is_found_is_an_error(tmp_path):
    data = rewritten(workbook(Heroes=HEROES), ("xl/worksheets/sheet1.xml", "xl/lost.xml"))
    assert read_files(tmp_path, {"plot.xlsx": data}).only.code == "unreadable-workbook"


def test_a_picture_over_a_cell_is_mentioned_but_not_a_logo_above_the_table(tmp_path):
    Image.new("RGB", (4, 4)).save(face := io.BytesIO(), "png")

    def change(sheet):
        for cell in ("A1", "B3"):
            sheet.add_image(Drawing(io.BytesIO(face.getvalue())), cell)

    data = workbook(change, Heroes=[["Vigil"], ["name", "portrait"], ["Wren"]])
    problem = read_files(tmp_path, {"plot.xlsx": data}).only
    assert (problem.line, problem.column, "picture" in problem.message) == (3, 2, True)


def test_a_picture_in_a_cell_is_not_called_a_broken_formula(tmp_path):
    data = workbook(Heroes=[["name", "portrait"], ["Wren", "#VALUE!"]])
    data = rewritten(data, ('t="e"', 't="e" vm="1"'))
    assert "picture" in read_files(tmp_path, {"plot.xlsx": data}).only.message


def merged(folder, rows):
    data = workbook(lambda sheet: sheet.merge_cells("A2:A3"), Heroes=rows)
    return read_files(folder, {"plot.xlsx": data})


def test_a_name_merged_down_rows_is_one_entry(tmp_path):
    rows = [["name", "luck", "goals"], ["Wren", 1, "Fly"], [None, None, "Land"], ["Ash", 2, "Go"]]
    found = merged(tmp_path, rows).exported["heroes"]
    assert [(h["name"], h["goals"]) for h in found] == [("Wren", ["Fly", "Land"]), ("Ash", ["Go"])]


def test_a_name_merged_down_rows_of_an_ods(tmp_path):
    cell = '<table-cell number-rows-spanned="{}"><p>{}</p></table-cell>'.format
    rows = (
        cell(1, "name") + cell(1, "goals"),
        cell(2, "Wren") + cell(1, "Fly"),
        "<covered-table-cell/>" + cell(1, "Land"),
    )
    table = "".join(f"<table-row>{row}</table-row>" for row in rows)
    with zipfile.ZipFile(tmp_path / "plot.ods", "w") as archive:
        sheet = f'<spreadsheet><table name="Heroes">{table}</table></spreadsheet>'
        archive.writestr(
            "content.xml", f"<document-content><body>{sheet}</body></document-content>"
        )
        archive.writestr("styles.xml", "<document-styles/>")
    found = read_files(tmp_path, {"event.yaml": "event: {format: 2}"}).exported
    assert found["heroes"][0]["goals"] == ["Fly", "Land"]


def test_merged_rows_that_disagree(tmp_path):
    problem = merged(tmp_path, [["name", "luck"], ["Wren", 1], [None, 2]]).only
    assert (problem.severity, problem.line, "merged" in problem.message) == ("error", 3, True)
    twins = merged(tmp_path, [["name", "id"], ["Twin", "a"], [None, "b"]]).clean
    assert [hero.id for hero in twins.heroes] == ["a", "b"]


@pytest.mark.parametrize("shown", ["#BEZUG!", "#NOM?", "#NV", "Err:502", "#¡VALOR!", "#ЗНАЧ!"])
def test_errors_in_other_languages(tmp_path, shown):
    assert read_files(tmp_path, {"heroes.csv": f"name;concept\nA;{shown}"}).codes == ["broken-cell"]


@pytest.mark.parametrize(
    ("number_format", "shown"),
    [('@" the Bold"', "Wren the Bold"), ("0;0;0;_(@_)", "Wren"), ("0.00", "Wren"), (";;;", None)],
)
def test_a_format_for_text(number_format, shown):
    assert shown_text("Wren", number_format) == shown


@pytest.mark.parametrize("heading", ["secert", "Secrets", "Hidden", "GM only", "Keep this secret?"])
def test_a_slip_in_the_secret_column_stops_the_build(tmp_path, heading):
    problem = read_files(tmp_path, {"moves.csv": f"tier,text,{heading}\ndoom,He rises,yes"}).only
    assert (problem.severity, problem.code, problem.column) == ("error", "unknown-column", 3)


def test_a_slip_in_the_inside_column_stops_the_build(tmp_path):
    table = "title,open_when,contents,Inside envelope\nTin,At dusk,A moth,Box"
    problem = read_files(tmp_path, {"envelopes.csv": table}).only
    assert (problem.severity, problem.code, problem.column) == ("error", "unknown-column", 4)


def test_other_unknown_columns_are_warnings(tmp_path):
    for table in (
        "tier,text,used\ndoom,A,yes",
        "tier,text,section\ndoom,A,Act 1",
        "tier,text,hidden,secret\ndoom,A,yes,",
    ):
        assert read_files(tmp_path, {"moves.csv": table}).only.severity == "warning"


@pytest.mark.parametrize(
    ("name", "table", "code", "words"),
    [
        ("cast", "Name,Character\nSam,Abbie", "cast-renames", "head it `player`"),
        ("cast", "Your name,Character\nSam,Abbie", "unknown-column", "`player`?"),
        ("cast", "Who,Part\nSam,Abbie", "no-header", "`character` and `player`"),
        ("cast", "Timestamp,What is your name?\n1,Sam", "no-header", "printgen cast"),
        ("cast", "Timestamp,Name,First choice\n1,Sam,Abbie", "missing-field", "printgen cast"),
        (
            "Form Responses 1",
            "Timestamp,Player,Character\n1,Sam,Abbie",
            "unread-file",
            "printgen cast",
        ),
        ("who", "Player,Character\nSam,Abbie", "unread-file", "name it `cast`"),
    ],
)
def test_a_sign_up_sheet(tmp_path, name, table, code, words):
    problem = read_files(tmp_path, {"event.yaml": CAST, f"{name}.csv": table}).only
    assert (problem.code, words in problem.hint) == (code, True)
