import pytest

from printgen.theme.stock import bundled_catalogue, find
from tests.paper import build, character
from tests.theme.events import event_with, look_of, places

MM = 72 / 25.4
BADGES = "print/badges.pdf"


def stock(text):
    return {"stock.yaml": f"format: 1\n{text}\n"}


def sheet(**figures):
    exact = {"paper": "A4", "width": "70mm", "height": "37.125mm", "columns": 3, "rows": 8}
    lines = (f"    {key}: {value}" for key, value in (exact | figures).items() if value is not None)
    return stock("sheets:\n  mine:\n" + "\n".join(lines))


def test_pieces_land_in_a_users_own_grid(tmp_path):
    files = sheet(columns=2, rows=3, height="2in", left="1cm", top=20, across="80mm", down="2.5in")
    cast = [character(f"Guest {letter}") for letter in "ABCDEFG"]
    event = event_with(tmp_path / "event", files, characters=cast)
    out = build(event, tmp_path / "out", only="badges", badges="Mine")
    pieces = out.pieces(BADGES)
    assert [piece["page"] for piece in pieces] == [1] * 6 + [2]
    assert pieces[5]["box"] == pytest.approx([90 * MM, 380, 70 * MM, 144], abs=0.01)
    assert all(any(one.inside(p["box"]) for p in pieces) for one in out.letters(BADGES, 1))


@pytest.mark.parametrize(
    "figures",
    [
        {},
        {"left": 0, "top": 0},
        {"width": '"6,9 cm"', "left": "3mm"},
        {"paper": "letter", "width": "4.25in", "height": "1.1in", "columns": 2, "rows": 10},
    ],
)
def test_a_grid_that_fits_exactly_fits(tmp_path, figures):
    look, problems = look_of(tmp_path, sheet(**figures))
    grid = look.catalogue.sheets["mine"].grid
    last = grid.slot(grid.capacity - 1)
    assert problems == []
    assert (last.x + last.width, last.y + last.height) == pytest.approx(grid.page, abs=0.01)


@pytest.mark.parametrize(
    ("figures", "code", "line", "said"),
    [
        ({"left": "0.1mm"}, "stock-does-not-fit", 7, "210.1 mm"),
        ({"rows": 9}, "stock-does-not-fit", 8, "9 rows"),
        ({"across": "3mm"}, "stock-does-not-fit", 9, "overlap"),
        ({"rows": None}, "missing-field", 3, "`rows`"),
        ({"rows": 0}, "number-range", 8, "`rows`"),
        ({"rows": 2.5}, "bad-value", 8, "whole"),
        ({"top": "-1mm"}, "number-range", 9, "`top`"),
        ({"width": "7 cubits"}, "bad-value", 5, "not a length"),
        ({"paper": "A3"}, "bad-value", 4, "`A3`"),
        ({"width": 70, "height": 37}, "bare-length", 5, "24.7 mm"),
        ({"same_as": 8163}, "bad-value", 9, "5163"),
        ({"colums": 2}, "unknown-field", 9, "`colums`"),
    ],
)
def test_a_mistake_in_a_sheet_is_reported_at_its_line(tmp_path, figures, code, line, said):
    (problem,) = look_of(tmp_path, sheet(**figures))[1]
    assert (problem.code, problem.file, problem.line) == (code, "layouts/stock.yaml", line)
    assert said in problem.message


def test_bundled_stock_is_changed_key_by_key(tmp_path):
    text = "sheets: {l7163: {top: 40}, 8163: {left: 12}}\npapers: {a4: {labels: J8160}}"
    look, problems = look_of(tmp_path, stock(text))
    own, base = look.catalogue.sheets, bundled_catalogue().sheets
    assert problems == []
    assert (own["L7163"].grid.top, own["L7163"].grid.cell) == (40, base["L7163"].grid.cell)
    assert find("8163", own.values()).grid.left == 12 and own["5163"] == base["5163"]
    assert look.catalogue.papers["a4"].labels == "L7160"


def test_a_card_or_envelope_may_be_given_either_way_round(tmp_path):
    look, _ = look_of(tmp_path, stock("envelopes: {wage: {width: 15cm, height: 100mm}}"))
    wage = look.catalogue.envelopes["wage"]
    assert (wage.size, wage.nominal) == (pytest.approx((100 * MM, 150 * MM)), "100 × 150 mm")


def test_the_default_card_must_fit_the_paper(tmp_path):
    _, problems = look_of(tmp_path, stock("cards: {poker: {height: 12in}}"))
    assert places(problems) == [("stock-does-not-fit", 2, 9)]
