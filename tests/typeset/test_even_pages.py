"""Faults that show at a glance: uneven labels, a parted goal, stray pips and half-empty pages."""

from itertools import pairwise

import pytest

from printgen.drawing.marks import Drawing
from printgen.typeset import figures, lists
from printgen.typeset.blocks import Border, Frame, PageBreak, Stack
from printgen.typeset.pages import flow
from printgen.typeset.rows import SHARE, Columns
from printgen.typeset.shaped_text import ShapedText
from printgen.typeset.style_context import TextStyle
from tests.paper import build, character, write_event
from tests.typeset.setting import bundled, paragraph


def sizes_of(out, path, initials):
    return {one.text: one.size for one in out.letters(path, 1) if one.text in initials}


@pytest.mark.parametrize("badges", ["L4785", "L7160"])
def test_names_on_a_sheet_of_badges_are_one_size_unless_one_is_very_long(tmp_path, badges):
    names = ["Zoe", "Quentin Marsh", "Xavier Oakeley", "Yolanda " + "Featherstonehaugh " * 3]
    event = write_event(tmp_path / "e", characters=[character(name) for name in names])
    out = build(event, tmp_path / "out", only="badges", badges=badges)
    sizes = {}
    for letter in out.letters("print/badges.pdf", 1):
        sizes[letter.text] = max(letter.size, sizes.get(letter.text, 0))
    assert sizes["Z"] == sizes["Q"] == sizes["X"] > sizes["Y"]


def test_labels_on_a_sheet_have_one_size_of_text(tmp_path):
    envelopes = [
        {"title": f"Box {len(label)}", "cost": "2♦", "label": label, "contents": "Hi."}
        for label in ("å short one", "ø " + "rather long label " * 7)
    ]
    event = write_event(tmp_path / "e", characters=[character("Ann")], envelopes=envelopes)
    out = build(event, tmp_path / "out", only="envelope-labels")
    sizes = sizes_of(out, "print/envelope-labels.pdf", "åø")
    assert sizes["å"] == sizes["ø"] < 11.5


def test_a_goal_is_not_parted_between_columns():
    goals = [(paragraph("•"), paragraph("Find out who did it. " * 9)) for _ in range(3)]
    listed = lists.item_list(bundled(), TextStyle(), goals, 0)
    columns = Columns(Stack([listed]), 2, 20, None, 0, False).whole(500)
    goal = goals[0][1].whole(220).height
    assert goal > 50
    assert all(round(mark.drawing.height / goal, 2) % 1 == 0 for mark in columns.marks)


def test_nine_pips_stand_in_one_row(tmp_path):
    event = write_event(tmp_path / "e", characters=[character("Ann", influence=9)])
    out, path = build(event, tmp_path / "out", only="players"), "players/ann.pdf"
    letters = out.letters(path, out.pieces(path, kind="character-sheet")[0]["page"])
    pips = [one for one in letters if one.text == "♥" and one.size == 9.5 and one.top < 250]
    assert len(pips) == 9 and len({round(one.top) for one in pips}) == 1
    assert all(a.right < b.left for a, b in pairwise(pips))


def test_pips_that_need_two_rows_share_them_evenly():
    rows = figures.Pips([Drawing(8, 8)] * 13, 0, 0.5, 0).whole(76).marks
    assert [len(row.drawing.marks) for row in rows] == [7, 6]


def test_no_page_of_a_binders_section_is_left_half_empty(tmp_path):
    envelopes = [{"title": f"Box {n}", "cost": "2♦", "contents": "Hi."} for n in range(24)]
    event = write_event(tmp_path / "e", characters=[character("Ann")], envelopes=envelopes)
    out, path = build(event, tmp_path / "out", only="binder"), "storyteller/binder.pdf"
    for piece in out.pieces(path, kind="binder")[1:]:
        lower = out.picture(path, piece["page"], dpi=36).convert("L").crop((0, 280, 297, 380))
        assert lower.getextrema()[0] < 250, piece["page"]


@pytest.mark.parametrize("within", ["quotation", "item", "cell"])
def test_a_long_block_is_not_drawn_again_for_every_page(monkeypatch, within):
    text, drawn = paragraph("A long and winding sentence. " * 600), []
    lines = ShapedText.lines
    monkeypatch.setattr(ShapedText, "lines", lambda *line: drawn.append(line) or lines(*line))
    block = {
        "quotation": Frame(text, Border((1, 0, 1, 10))),
        "item": lists.item_list(bundled(), TextStyle("body"), [(paragraph("1."), text)], 0),
        "cell": lists.table(bundled(), None, [[text]], [SHARE], "plain", 0),
    }[within]
    assert len(flow(block, 200, 200)) > 30
    assert len(text.last_lines()) <= len(drawn) < 2.1 * len(text.last_lines())


def test_a_break_ends_a_page_on_which_something_grows():
    growing = paragraph("Grows")
    growing.grow = True
    pages = flow(Stack([paragraph("First"), PageBreak(), growing]), 200, 400)
    assert [page.height == 400 for page in pages] == [False, True]


def rows_of(within, texts):
    if within == "list":
        return lists.item_list(
            bundled(), TextStyle("body"), [(paragraph("•"), t) for t in texts], 0
        )
    return lists.table(bundled(), None, [[text] for text in texts], [SHARE], "plain", 0)


@pytest.mark.parametrize("within", ["list", "table"])
@pytest.mark.parametrize("count", [2, 4, 8])
@pytest.mark.parametrize("place", [0, -2])
@pytest.mark.parametrize("room", [300, 400])
def test_a_long_item_or_row_starts_where_it_is_and_leaves_no_hole(within, count, place, room):
    texts = [paragraph("Short.") for _ in range(count)]
    texts[place] = paragraph("A long and winding sentence. " * 30)
    assert 250 < texts[place].whole(200).height < 400
    first, *_ = flow(Stack([figures.space(100), rows_of(within, texts)]), 200, room)
    assert first.height > room - 50


@pytest.mark.parametrize("within", ["list", "table"])
@pytest.mark.parametrize(("fit", "first_page"), [(1, 0), (2, 2), (7, 6)])
def test_no_short_item_or_row_is_parted_from_all_the_rest(within, fit, first_page):
    texts = [paragraph("Short.") for _ in range(8)]
    line = texts[0].line_height
    first, *_ = flow(Stack([figures.space(100), rows_of(within, texts)]), 200, 101 + fit * line)
    assert first.height == pytest.approx(100 + first_page * line)
