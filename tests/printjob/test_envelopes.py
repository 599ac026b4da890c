import re

import pytest
from pypdf.generic import ContentStream

import printgen
from tests.paper import build, write_event
from tests.printjob.events import ENVELOPES, PAPERS, cast, envelope, page_size, words_in

INSERTS, OUTSIDES = "print/envelope-inserts.pdf", "print/envelopes.pdf"
CLUES = [f"clue{n}z" for n in range(900)]


@pytest.fixture
def event(tmp_path):
    long = envelope("Ledger", contents=" ".join(CLUES), consequence="Doomed.", label="Dusty.")
    return write_event(tmp_path / "e", envelopes=[long, envelope("Door", cost="8♣")])


def creases(output, path, number):
    """The broken lines on a page: the `y` of level ones, with their kind, and the `x` of others."""
    reader = output.reader(path)
    page = reader.pages[number - 1]
    forms = page["/Resources"].get("/XObject", {})
    level, upright = {}, set()

    def read(stream):
        for operands, operator in ContentStream(stream, reader).operations:
            yield from read(forms[operands[0]]) if operator == b"Do" else [(operands, operator)]

    dash = None
    for operands, operator in read(page.get_contents()):
        if operator == b"cm":
            x, y, dash = float(operands[4]), float(page.mediabox.height) - float(operands[5]), None
        elif operator == b"d":
            dash = "back" if operands[0][0] > 2 else "forward"
        elif operator == b"l" and dash and operands[0]:
            level[round(y, 1)] = dash
        elif operator == b"l" and dash:
            upright.add(x)
    return dict(sorted(level.items())), sorted(upright)


def folded(y, lines):
    """Which layer a point ends up in, from the front, and how far down the folded sheet."""
    layer = sum(y > line for line in lines)
    for line in reversed(lines[:layer]):
        y = 2 * line - y
    return layer, y


@pytest.mark.parametrize(
    ("size", "paper"),
    [  # each size is quick on one paper
        pytest.param(size, paper, marks=[pytest.mark.slow] * ((n + m) % 2))
        for n, size in enumerate(ENVELOPES)
        for m, paper in enumerate(PAPERS)
    ],
)
def test_inserts_fit_their_envelope_once_folded_and_a_long_one_runs_on(
    event, tmp_path, size, paper
):
    output = build(event, tmp_path / "o", only="envelope-inserts", envelope_size=size, paper=paper)
    assert re.findall(r"clue\d+z", output.text(INSERTS)) == CLUES
    covers = output.pieces(INSERTS, kind="insert-cover")
    insides = output.pieces(INSERTS, kind="envelope-insert")
    count = len(covers) - 1
    assert count > 1 and f"Sheet {count} of {count}" in output.text(INSERTS)
    level, upright = creases(output, INSERTS, 1)
    left, top, width, height = 0, 0, *page_size(output, INSERTS)
    cover, inside = covers[0]["box"], insides[0]["box"]
    if cover[1] + cover[3] == pytest.approx(inside[1], abs=0.02):  # a strip, cut out
        left, top, width, height = *cover[:3], cover[3] + inside[3]
    lines = [y for y in level if top < y < top + height]
    assert [level[y] for y in lines] == ["back", "forward"]
    assert cover[1] + cover[3] < lines[0] + 0.1 < inside[1] + 0.2
    ys = [folded(y, lines)[1] for y in (top, *lines, top + height)]
    xs = [folded(x, upright)[1] for x in (left, *upright, left + width)]
    short, long = sorted((max(xs) - min(xs), max(ys) - min(ys)))
    assert short < ENVELOPES[size][0] - 6 and long < ENVELOPES[size][1] - 6
    outside = words_in(output.letters(INSERTS, 1), cover)
    assert "E1" in outside and "Ledger" not in outside and "clue" not in outside


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("options", [{}, {"ink_saver": True, "large_print": True}])
def test_a_fold_ups_contents_are_hidden_once_folded(event, tmp_path, paper, options):
    only = "envelopes,envelope-labels,envelope-inserts"
    output = build(
        event, tmp_path / "o", only=only, envelope_style="fold-up", paper=paper, **options
    )
    assert output.pdfs == [OUTSIDES]
    assert re.findall(r"clue\d+z", output.text(OUTSIDES)) == CLUES
    pages, shown = output.files[OUTSIDES]["pages"], []
    for number in (1, pages - 1, pages):
        level, _ = creases(output, OUTSIDES, number)
        # Back, forward, back: layers 0 and 3 face out, and 1 and 2 face each other.
        assert list(level.values()) == ["back", "forward", "back"]
        lines, outside = list(level), ""
        picture = output.picture(OUTSIDES, number, dpi=72).convert("L")
        for letter in output.letters(OUTSIDES, number):
            layer, down = folded((letter.top + letter.bottom) / 2, lines)
            if layer in (0, 3):
                outside += letter.text
                continue
            x, y = (letter.left + letter.right) / 2, lines[2] + lines[0] - down
            assert folded(y, lines) == (3, pytest.approx(down, abs=0.3))
            assert picture.crop((x - 4, y - 4, x + 4, y + 4)).getextrema()[0] < 215, letter
        shown.append(outside)
    assert not any(word in text for text in shown for word in ("clue", "Doomed", "Akey"))
    assert "2♦" in shown[0] and "Dusty." in shown[0] and "E1" in shown[1] and "8♣" in shown[2]


@pytest.mark.parametrize("size", ENVELOPES)
def test_printing_straight_onto_each_envelope(event, tmp_path, size):
    only = "envelopes,envelope-labels"
    output = build(event, tmp_path / "o", only=only, envelope_style="direct", envelope_size=size)
    height, width = ENVELOPES[size]
    assert output.pdfs == [OUTSIDES] and len(output.pages(OUTSIDES)) == 2
    assert page_size(output, OUTSIDES) == pytest.approx((width, height))
    letters = output.letters(OUTSIDES, 1)
    printable = words_in(letters, (0, 0, width, height), margin=18)
    assert len(printable) == len(letters) and "clue" not in printable
    assert all(word in printable for word in ("2♦", "Ledger", "Dusty.", "E1"))


@pytest.mark.parametrize(("size", "warned"), [("C6", False), ("#1 coin", True)])
def test_what_will_not_go_on_or_in_the_envelope_is_a_warning(tmp_path, size, warned):
    envelopes = [envelope("Door", items=[{"name": "Key"}])]
    event = write_event(tmp_path / "e", characters=cast(1), envelopes=envelopes)
    codes = {problem.code for problem in printgen.check(event, envelope_size=size)}
    assert ("card-overhangs" in codes, "label-overhangs" in codes) == (warned, warned)


def test_one_players_large_print_reaches_the_envelopes_within_theirs(tmp_path):
    envelopes = [envelope("Box", holder="p1"), envelope("Tin", inside="box"), envelope("Door")]
    event = write_event(tmp_path / "e", characters=cast(1, large_print=True), envelopes=envelopes)
    output = build(event, tmp_path / "o", only="envelope-inserts")
    sizes = []
    for id in ("box", "tin", "door"):
        (insert,) = output.pieces(INSERTS, kind="envelope-insert", id=id)
        letters = output.letters(INSERTS, insert["page"])
        sizes.append(next(a.size for a in letters if a.text == "k" and a.inside(insert["box"])))
    assert [size >= 18 for size in sizes] == [True, True, False]


@pytest.mark.parametrize(("size", "paper"), [("DL", "a4"), ("C6", "a4"), ("#10", "letter")])
def test_short_inserts_share_a_sheet_in_the_same_type_and_fold_shut(tmp_path, size, paper):
    lines = (1, 9, 3, 1, 6, 40)
    envelopes = [envelope(f"Box{n}", contents="A key.\n\n" * some) for n, some in enumerate(lines)]
    event = write_event(tmp_path / "e", envelopes=envelopes)
    output = build(event, tmp_path / "o", only="envelope-inserts", envelope_size=size, paper=paper)
    covers = output.pieces(INSERTS, kind="insert-cover")
    insides = output.pieces(INSERTS, kind="envelope-insert")
    assert len({one["page"] for one in insides if one["id"] != "box5"}) <= 3
    type_sizes, ends = {}, {}
    for cover, inside in zip(covers, insides, strict=True):
        letters = output.letters(INSERTS, inside["page"])
        sealed = [letter for letter in letters if letter.inside(inside["box"])]
        type_sizes[inside["id"]] = {letter.size for letter in sealed if letter.text == "k"}
        if inside["id"] == "box5":
            continue
        top, foot = ends.get(inside["page"], 0), inside["box"][1] + inside["box"][3] + 4
        ends[inside["page"]] = foot
        level, _ = creases(output, INSERTS, inside["page"])
        back, forward = (y for y in level if top < y < foot)
        assert (level[back], level[forward]) == ("back", "forward")
        assert forward - back == pytest.approx(foot - forward, abs=0.2)
        assert forward - back < ENVELOPES[size][0] - 6
        assert top <= cover["box"][1] and all(back < letter.top for letter in sealed)
        assert max(letter.bottom for letter in sealed) <= PAPERS[paper][1] - 42
        outside = words_in(letters, cover["box"])
        assert f"E{int(inside['id'][3:]) + 1}" in outside and "key" not in outside
    assert {min(sizes) for id, sizes in type_sizes.items() if id != "box5"} == {15}
