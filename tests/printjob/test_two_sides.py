import pytest

import printgen
from tests.paper import build, write_event
from tests.printjob.events import MM, PAPERS, cast, page_size, words_in

COMBAT, PACKETS = "print/combat-cards.pdf", "print/packets.pdf"
FLIPS = ["long-edge", "short-edge"]


def sides(output):
    return zip(*(output.pieces(COMBAT, side=side) for side in ("front", "back")), strict=True)


def foot_of(output, piece):
    """Which way the card's foot lies from its middle, told by where its revision mark is."""
    letters = [a for a in output.letters(COMBAT, piece["page"]) if a.inside(piece["box"])]
    mark = letters["".join(a.text for a in letters).index(piece["revision"])]
    x, y, width, height = piece["box"]
    along = mark.left - x - width / 2, mark.top - y - height / 2
    return tuple(
        (1 if far > 0 else -1) if side == max(width, height) else 0
        for far, side in zip(along, (width, height), strict=True)
    )


@pytest.mark.parametrize("flip", FLIPS)
@pytest.mark.parametrize("stock", [{"paper": "a4"}, {"paper": "letter"}, {"cards": "5392"}])
def test_backs_lie_behind_their_own_fronts_with_a_part_row(tmp_path, flip, stock):
    event = write_event(tmp_path / "e", characters=cast(11))
    output = build(event, tmp_path / "o", only="combat-cards", duplex=flip, **stock)
    width, height = page_size(output, COMBAT)
    assert len(output.pages(COMBAT)) == 4
    for number, (front, back) in enumerate(sides(output), 1):
        x, y, w, h = front["box"]
        through = [width - x - w, y, w, h] if flip == "long-edge" else [x, height - y - h, w, h]
        assert front["page"] % 2 == 1 and back["page"] == front["page"] + 1
        assert back["box"] == pytest.approx(through, abs=0.02)
        if number in (1, 6, 11):
            assert front["owner"] == back["owner"] == f"p{number}"
            for page, box in ((front["page"], front["box"]), (back["page"], through)):
                assert front["revision"] in words_in(output.letters(COMBAT, page), box)
            right, down = foot_of(output, front)
            seen = (-right, down) if flip == "long-edge" else (right, -down)
            assert foot_of(output, back) == seen
    preferences = output.reader(COMBAT).trailer["/Root"]["/ViewerPreferences"]
    assert preferences["/Duplex"] == f"/DuplexFlip{flip.title().replace('-', '')}"
    assert preferences["/PrintScaling"] == "/None"


@pytest.mark.parametrize("paper", PAPERS)
def test_with_duplex_off_a_back_folds_over_from_beside_its_front(tmp_path, paper):
    event = write_event(tmp_path / "e", characters=cast(5))
    output = build(event, tmp_path / "o", only="combat-cards", paper=paper, back_offset="3mm,3mm")
    assert len(output.pages(COMBAT)) == 2
    for front, back in sides(output):
        x, y, w, h = front["box"]
        assert (back["page"], back["owner"]) == (front["page"], front["owner"])
        assert back["box"] == pytest.approx([x + w, y, w, h], abs=0.02)
        assert foot_of(output, back) == foot_of(output, front) == (0, 1)


@pytest.mark.parametrize("flip", FLIPS)
def test_no_sheet_has_two_owners_or_a_secret_behind_a_prop(tmp_path, flip):
    people = cast(3)
    for number, person in enumerate(people):
        person["background"] = "A long winter, and nobody came.\n\n" * 45 * number
    handouts = [
        {"title": t, "to": ["p1", "p2", "p3"][n:], "text": "Hi."} for n, t in enumerate("AB")
    ]
    event = write_event(tmp_path / "e", characters=people, handouts=handouts)
    output = build(event, tmp_path / "o", duplex=flip, only="packets,start-here")
    lengths = [len(output.pieces(PACKETS, kind="character-sheet", owner=p["id"])) for p in people]
    assert {length % 2 for length in lengths} == {0, 1}
    sheets, pages = {}, output.pages(PACKETS)
    for piece in output.pieces(PACKETS):
        sheets.setdefault((piece["page"] + 1) // 2, []).append(piece)
        assert f"For Ann{piece['owner'][1:]} Lee only" in pages[piece["page"] - 1]
    assert all(len({piece["owner"] for piece in own}) == 1 for own in sheets.values())
    backed = {tuple(piece["kind"] for piece in own) for own in sheets.values()}
    beside = {kind for one in backed if "handout" in one for kind in one}
    assert "cast-list" in beside and beside <= {"handout", "primer", "cast-list", "card-rules"}
    assert ("primer", "character-sheet") in backed
    for person in people:
        count = sum(own[0]["owner"] == person["id"] for own in sheets.values())
        assert f"{person['name']} {count} " in output.text("start-here.pdf")
    assert len(pages) == 2 * len(sheets)
    used = {piece["page"] for piece in output.pieces(PACKETS)}
    assert not any(text.strip() for n, text in enumerate(pages, 1) if n not in used)


@pytest.mark.parametrize("flip", FLIPS)
def test_offset_moves_all_on_stock_and_back_offset_the_backs_further(tmp_path, flip):
    event = write_event(tmp_path / "e", characters=cast(2))
    true = build(event, tmp_path / "a", duplex=flip)
    moved = build(event, tmp_path / "b", duplex=flip, offset="1mm,-2mm", back_offset="3mm,1mm")
    for path, page, shift in (
        (COMBAT, 1, (1, -2)),
        (COMBAT, 2, (4, -1)),
        ("print/badges.pdf", 1, (1, -2)),
        ("print/packet-labels.pdf", 1, (1, -2)),
        (PACKETS, 1, (0, 0)),
        ("players/p1.pdf", true.files["players/p1.pdf"]["pages"], (0, 0)),
    ):
        was, now = (output.letters(path, page)[0] for output in (true, moved))
        wanted = pytest.approx([mm * MM for mm in shift], abs=0.05)
        assert [now.left - was.left, now.top - was.top] == wanted
        was, now = (output.pieces(path, page=page)[0] for output in (true, moved))
        assert [now["box"][n] - was["box"][n] for n in (0, 1)] == wanted
        assert now["revision"] == was["revision"]


@pytest.mark.parametrize("setting", ["offset", "back_offset"])
def test_an_offset_that_loses_words_is_an_error(tmp_path, setting):
    event = write_event(tmp_path / "e", characters=cast(1))
    found = printgen.check(event, duplex="long-edge", **{setting: "0,-3cm"})
    assert [f"`{setting}`" in p.message for p in found if p.code == "offset-too-large"] == [True]
