import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.drawing.geometry import UNPRINTABLE, Box, Size, plain_grid
from printgen.printjob.imposition.folds import fold_up, insert_for
from printgen.printjob.imposition.slots import Position, behind, impose

A4, LETTER, POKER = Size(595.28, 841.89), Size(612, 792), Size(180, 252)
papers = st.sampled_from([A4, LETTER])


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_poker_cards_go_three_by_three(paper):
    grid = plain_grid(paper, POKER)
    assert (grid.columns, grid.rows, grid.page) == (3, 3, paper)


def test_a_grid_that_fits_exactly_fits_and_one_that_cannot_is_refused():
    assert plain_grid(LETTER, Size(576, 756)).capacity == 1
    assert plain_grid(LETTER, Size(577, 757)) is None


@pytest.mark.parametrize(
    ("page", "flip", "box", "turn"),
    [
        (Size(600, 800), "long-edge", (490, 20, 100, 50), 0),
        (Size(600, 800), "short-edge", (10, 730, 100, 50), 180),
        (Size(800, 600), "long-edge", (10, 530, 100, 50), 180),
        (Size(800, 600), "short-edge", (690, 20, 100, 50), 0),
    ],
)
def test_where_a_back_goes(page, flip, box, turn):
    assert behind(Position(0, Box(10, 20, 100, 50)), page, flip) == (1, box, turn)


@given(
    papers,
    st.builds(Size, st.integers(60, 280), st.integers(60, 400)),
    st.lists(st.booleans(), max_size=40),
    st.sampled_from(["off", "long-edge", "short-edge"]),
)
def test_no_two_faces_overlap_and_all_can_be_printed(paper, cell, two_sided, duplex):
    grid = plain_grid(paper, cell, in_pairs=duplex == "off", upright=duplex != "off")
    imposed = impose(two_sided, grid, duplex)
    assert [one.back is not None for one in imposed] == two_sided
    faces = [face for one in imposed for face in one if face]
    for index, (page, (x, y, width, height), _) in enumerate(faces):
        room = x, y, grid.page.width - x - width, grid.page.height - y - height
        assert min(room) > UNPRINTABLE - 0.1
        for other in faces[:index]:
            apart = abs(other.box.x - x) > width - 0.01 or abs(other.box.y - y) > height - 0.01
            assert other.page != page or apart
    for front, back in imposed:
        if back and duplex == "off":
            assert (back.page, back.box.y) == (front.page, front.box.y)
            assert back.box.x == pytest.approx(front.box.x + cell.width)


@given(papers, st.integers(100, 700), st.integers(0, 400))
def test_an_insert_fits_an_envelope_of_any_size(paper, short, more):
    printable = Size(paper.width - 2 * UNPRINTABLE, paper.height - 2 * UNPRINTABLE)
    sheet = insert_for(paper, Size(short, short + more), printable)
    assert min(sheet.folded) < short and max(sheet.folded) < short + more
    assert not sheet.cut_out or plain_grid(paper, sheet.size)


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_a_fold_ups_panels_make_up_its_sheet(paper):
    sheet = fold_up(paper)
    panels = sheet.cover, sheet.contents, sheet.shield
    ends = [panel.y + panel.height for panel in panels]
    assert ends == pytest.approx([sheet.contents.y, sheet.shield.y, paper.height])
    assert sheet.creases[1] == (pytest.approx(paper.height / 2), True)
