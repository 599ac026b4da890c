"""Sheets of labels from every maker in layouts/labels.csv."""

import csv

import pytest

import printgen
from printgen.bundle import LAYOUTS
from printgen.theme.stock import bundled_catalogue, maker_sheets
from printgen.theme.stock_search import search
from tests.paper import build, character, write_event
from tests.printjob.events import MM, PAPERS, STOCK, cast, cut, envelope, run, words_in

with (LAYOUTS / "labels.csv").open(encoding="utf-8", newline="") as file:
    ROWS = list(csv.DictReader(file))
LABELS = "print/envelope-labels.pdf"
CATALOGUE = bundled_catalogue()


@pytest.fixture
def event(tmp_path):
    envelopes = [envelope("The Cellar", label="Runes run round the lintel.")]
    return write_event(tmp_path / "e", characters=[character("Abbie Thorne")], envelopes=envelopes)


def test_every_part_has_a_name_of_its_own_that_gives_its_figures():
    usual = {number for part, row in STOCK.items() for number in (part, *row["same_as"].split())}
    for row in ROWS:
        if row["brand"] == "Avery" and row["part"] in usual:
            continue
        part = row["same_as"].split(";")[-1] or row["part"]
        grid = CATALOGUE.sheet(f"{row['brand']} {part}").grid
        figures = grid.columns, grid.rows, *grid.cell, grid.left, grid.top, grid.across, grid.down
        assert figures == tuple(map(float, list(row.values())[3:11])), row
        last = grid.slot(grid.capacity - 1)
        width, height = PAPERS[row["paper"]]
        assert last.x + last.width < width + 0.5 and last.y + last.height < height + 0.5, row


@pytest.mark.parametrize(("typed", "part"), [("Avery 7160", "L7160"), ("5510", "5160")])
def test_the_usual_parts_keep_their_figures_under_any_number(typed, part):
    assert CATALOGUE.sheet(typed).grid.slot(4) == pytest.approx(cut(part, 4), abs=0.02)


@pytest.mark.parametrize("typed", ["4625", "Hrema 4625"])
def test_another_makers_number_is_never_guessed(event, typed):
    (problem,) = printgen.check(event, labels=typed)
    assert problem.code == "unknown-stock" and "did you mean `Herma 4625`?" in problem.hint


def test_a_sheet_that_runs_to_the_edge_has_its_words_where_a_printer_can_reach(tmp_path):
    doors = [envelope(f"Door {n}", label="Runes.") for n in range(14)]
    event = write_event(tmp_path / "e", characters=cast(1), envelopes=doors)
    out = build(event, tmp_path / "o", labels="herma4625", badges="Avery L7162")
    assert out.pieces(LABELS)[1]["box"] == pytest.approx(
        [105 * MM, 0, 105 * MM, 42.3 * MM], abs=1.5
    )
    width, height = PAPERS["a4"]
    assert all(letter.inside((0, 0, width, height), 17) for letter in out.letters(LABELS, 1))
    plan = out.text("start-here.pdf")
    assert "2 sheets of Herma 4625, for" in plan and "1 sheet of Avery L7162" in plan
    assert run("audit", event, "-o", out.folder).exit_code == 0


def extremes():
    measures = (min, max, lambda cell: cell.width * cell.height, lambda c: c.width / c.height)
    sheets = [sorted(maker_sheets(), key=lambda s: measure(s.grid.cell)) for measure in measures]
    return sorted({ranked[n].name for ranked in sheets for n in (0, 40, 80, -1)})


@pytest.mark.parametrize("name", [*extremes(), "Online Labels OL114"])
def test_an_odd_shape_holds_whole_words_or_names_a_stock_that_does(event, tmp_path, name):
    try:
        out = build(event, tmp_path / "o", only="envelope-labels", labels=name)
    except printgen.BuildError as error:
        (problem,) = error.diagnostics
        instead = problem.hint.split("(--labels ")[1].split(")")[0]
        out = build(event, tmp_path / "o", only="envelope-labels", labels=instead)
    letters = out.letters(LABELS, 1)
    assert len(words_in(letters, out.pieces(LABELS)[0]["box"], margin=8)) == len(letters)
    assert "Cellar" in out.text(LABELS) and "lintel" in out.text(LABELS)


def test_an_events_own_sheet_wins_over_a_makers(event, tmp_path):
    (event / "layouts").mkdir()
    sheet = "{paper: a4, width: 200, height: 100, columns: 2, rows: 3, left: 50, top: 40}"
    (event / "layouts/stock.yaml").write_text(
        f"format: 1\nsheets: {{Herma 4625: {sheet}}}", "utf-8"
    )
    out = build(event, tmp_path / "o", only="envelope-labels", labels="Herma 4625")
    assert out.pieces(LABELS)[0]["box"] == [50, 40, 200, 100]
    listed = run("stock", event, "herma", "4625").stdout
    assert "6 a sheet" in listed and "14 a sheet" not in listed


def test_a_makers_sheet_can_be_the_events_default(event, tmp_path):
    (event / "layouts").mkdir()
    (event / "layouts/stock.yaml").write_text(
        "format: 1\npapers: {a4: {labels: Herma 4625}}", "utf-8"
    )
    assert "of Herma 4625" in build(event, tmp_path / "o", only="start-here").text("start-here.pdf")


def test_an_ordinary_build_does_not_read_the_list(event, tmp_path):
    maker_sheets.cache_clear()
    build(event, tmp_path / "o", labels="plain", badges="5163", cards="bridge")
    assert maker_sheets.cache_info().misses == 0


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("HERMA 4625", "Herma 4625"),
        ("5057", "Herma 5057"),
        ("herma 105 x 42.3 mm", "Herma 4625"),
        ("herma 4,2×10,5cm", "Herma 4625"),
        ("avery 4x2 letter", "5163"),
        ("Avery Zweckform 3475", "Zweckform 3475"),
        ("l7160", "L7160"),
        ("name badge a4", "L4785"),
    ],
)
def test_search_finds_what_is_on_the_box(query, first):
    assert search(CATALOGUE, query)[0].name == first


def test_search_gives_each_name_once_and_only_names_that_work():
    found = search(CATALOGUE, "")
    names = [name for sheet in found for name in (sheet.name, *sheet.same_as)]
    assert len(names) == len(set(names)) > len(ROWS)
    assert all(CATALOGUE.sheet(sheet.name).grid == sheet.grid for sheet in found[::10])
    assert search(CATALOGUE, "herma letter") == []


def test_the_command_searches(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert '--labels "Herma 4625"' in run("stock", "herma", "105x42").stdout
    assert "Herma" in run("stock").stdout
    result = run("stock", "hrema")
    assert result.exit_code == 1 and "no labels match `hrema`" in result.stderr
