"""Stapled notes as paper, and the audit of their copies."""

import re
from collections import Counter
from math import ceil
from random import Random

import pytest

import printgen
from printgen.drawing.geometry import Size
from printgen.printjob.imposition.folds import note_corners, note_sizes
from tests.audit.spoiling import codes, findings, retype, swap_pages
from tests.paper import build, write_event
from tests.printjob.events import PAPERS, cast, envelope, words_in

NOTES = "print/stapled.pdf"
FORTY = (
    "You remember standing beneath these windows as a small frightened child, while somebody whom "
    "you trusted carried the lantern downstairs, unlocked the cellar, and promised faithfully that "
    "nothing was waiting there. Afterwards nobody would mention your brother again at home."
)
TRIGGER = "You see the portrait in the east gallery, or hear anybody speak of the Marchmain fire"


def note(number, **fields):
    usual = {"open_when": TRIGGER, "contents": FORTY, "style": "stapled"}
    return {"title": f"An old memory {number}", **usual, **fields}


@pytest.mark.parametrize(("paper", "duplex"), [("a4", "off"), ("letter", "long-edge")])
def test_four_notes_of_forty_words_fold_with_only_the_trigger_outside(tmp_path, paper, duplex):
    assert len(FORTY.split()) == 40
    event = write_event(tmp_path / "e", envelopes=[note(n, cost="2♦") for n in range(4)])
    output = build(event, tmp_path / "o", only="stapled", paper=paper, duplex=duplex)
    assert output.files[NOTES]["pages"] == 1
    letters, (width, height) = output.letters(NOTES, 1), PAPERS[paper]
    assert all(letter.inside((0, 0, width, height - 24), 18) for letter in letters)
    covers, insides = (output.pieces(NOTES, kind=f"stapled-{k}") for k in ("cover", "note"))
    for cover, inside in zip(covers, insides, strict=True):
        outside = words_in(letters, cover["box"])
        assert TRIGGER.replace(" ", "") in outside and "2♦" in outside and "child" not in outside
        assert FORTY.replace(" ", "") in words_in(letters, inside["box"])
        # Folded edge to edge, the words meet themselves, and neither the cover nor a cut.
        x, y, across, depth = inside["box"]
        assert (y + depth / 2) % (height / 2) == pytest.approx(height / 4, abs=0.1)
        assert cover["box"][1] + cover["box"][3] < y and x % (width / 2) + across < width / 2


def test_longer_notes_take_more_paper_and_lose_no_word(tmp_path):
    lengths = {"a": 10, "b": 170, "c": 400, "d": 1200, "e": 10, "f": 10}
    words = {name: [f"{name}x{n}" for n in range(count)] for name, count in lengths.items()}
    notes = [note(name, id=name, contents=" ".join(some)) for name, some in words.items()]
    notes[-1]["items"] = [{"name": "Key"}]
    output = build(write_event(tmp_path / "e", envelopes=notes), tmp_path / "o", only="stapled")
    for name, some in words.items():
        assert re.findall(rf"\b{name}x\d+", output.text(NOTES)) == some
    boxes = {name: output.pieces(NOTES, kind="stapled-note", id=name) for name in words}
    areas = {name: sum(p["box"][2] * p["box"][3] for p in some) for name, some in boxes.items()}
    assert areas["a"] == areas["e"] < areas["b"] == areas["f"] < areas["c"] < areas["d"]
    assert output.files[NOTES]["pages"] == 3 + len(boxes["d"])


@pytest.mark.parametrize("seed", range(5))
def test_no_sheet_is_wasted_and_no_two_notes_overlap(seed):
    paper = Size(400, 800)
    notes = Random(seed).choices(note_sizes(paper), [8, 2, 1], k=66)
    quarters = Counter(
        (page, x + across, y + down)
        for one, (page, x, y) in zip(notes, note_corners(notes, paper), strict=True)
        for across in range(0, int(one.size.width), 200)
        for down in range(0, int(one.size.height), 400)
    )
    assert set(quarters.values()) == {1} and all(x < 400 and y < 800 for _, x, y in quarters)
    assert 1 + max(page for page, _, _ in quarters) == ceil(len(quarters) / 4)


def test_an_outside_that_cannot_fit_is_an_error_and_is_never_clipped(tmp_path):
    event = write_event(tmp_path / "e", envelopes=[note(1, label=FORTY * 20)])
    with pytest.raises(printgen.BuildError, match="the outside of An old memory 1 does not fit"):
        build(event, tmp_path / "o", only="stapled")


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copies")
    pages = [{"open_when": "Dusk", "contents": f"The {w} tide took him."} for w in ("neap", "ebb")]
    event = write_event(
        folder / "e",
        characters=cast(3),
        envelopes=[
            note(1, holder=["p1", "p3"], cost="2♦", open_when="Day 3"),
            envelope("Orders", holder=["p1", "p2"], items=[{"name": "Whistle"}]),
            envelope("Bare door", contents=None),
            note(2, contents="The heir is a changeling."),
            note(3, contents="The will is forged."),
        ],
        notebooks=[{"title": "Tide tables", "holder": ["p2", "p3"], "pages": pages}],
    )
    return event, build(event, folder / "o")


def test_each_holder_is_told_of_their_own_copies_and_the_plan_places_them(shared):
    _, output = shared
    plan = output.text("start-here.pdf")
    assert "Keep for packet 3 E1-3 N1.1-3 N1.2-3" in plan and "3 envelopes" in plan
    assert "Tide tables" not in plan and "stapler" in plan
    assert "Stapled notes N1.1-2, N1.2-2" in output.text("players/p2.pdf")
    assert not re.search("E1-|tide took", output.text("players/p2.pdf"))
    assert output.text("print/cards.pdf").count("Whistle") == 2
    assert output.text(NOTES).count("Open page 1 first") == 2
    binder = output.text("storyteller/binder.pdf")
    assert binder.count("ebb tide") == 1 and "Copies: E1-1, E1-3" in binder


def test_an_envelope_with_nothing_inside_has_a_label_and_no_insert(shared):
    _, output = shared
    assert output.pieces("print/envelope-labels.pdf", id="bare-door")
    assert not output.pieces("print/envelope-inserts.pdf", id="bare-door")


def test_a_partial_build_has_only_that_players_copies(shared, tmp_path):
    output = build(shared[0], tmp_path, people="p3")
    assert set(re.findall(r"[EN][\d.]+-\d", output.text(NOTES))) == {"E1-3", "N1.1-3", "N1.2-3"}
    assert not findings(shared[0], output.folder)


def test_the_audit_knows_each_copy(shared):
    event, output = shared
    path = output.folder / NOTES
    sound = path.read_bytes()
    assert not findings(event, output.folder)
    retype(path, 1, "2", "3", nth=1)
    (wrong,) = findings(event, output.folder)
    assert wrong.code == "wrong-number" and "E1-3" in wrong.message
    path.write_bytes(sound)
    swap_pages(path, [1], [2])
    found = findings(event, output.folder)
    path.write_bytes(sound)
    assert "leak" in codes(found)
    assert all(any(code in one.message for one in found) for code in ("N1.2-2", "N1.2-3"))
