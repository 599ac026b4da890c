"""Rooms, signs, props that change hands, cued handouts, the run sheet and the wrap-up."""

import json
import math
import re
import shutil
from random import Random

import pytest

import printgen
from printgen.drawing.geometry import Size
from printgen.printjob.imposition.sign_sheets import place_signs, sign_size
from tests.paper import build, character, squashed, write_event
from tests.printjob.events import run

SIGNS, CARDS, PLAN = "print/room-signs.pdf", "print/cards.pdf", "start-here.pdf"
RUN_SHEET, WRAP_UP = "storyteller/run-sheet.pdf", "storyteller/wrap-up.pdf"


def sections():
    wine = {"name": "Poisoned Wine", "text": "It kills slowly.", "back": "A glass of claret."}
    return {
        "event": {"title": "The Vigil", "aftermath": "The miller rang it.", "notes": "Stall them."},
        "characters": [
            character("Ada Lark", id="ada", physicality=9, items=["Coin", wine]),
            character("Bo Finch", id="bo", items=["Coin"], secrets=["You cut the rope."]),
        ],
        "items": [{"name": "Coin", "text": "Worn smooth."}],
        "locations": [
            {"id": "top", "name": "The Roof", "description": "Wet slates.", "props": ["A lantern"]},
            {"name": "Cellar", "items": [{"name": "Anvil", "tags": "bulky", "count": 2}]},
        ],
        "signs": [
            {"title": "The Gap", "cost": "9♣", "size": "quarter", "location": "cellar, top"},
            {"title": "Scratches", "text": "Deep.", "size": "half", "location": "Under the stairs"},
        ],
        "envelopes": [{"title": "Crate", "cost": "1♣", "contents": "Straw.", "location": "roof"}],
        "schedule": [
            {"time": "8 pm", "text": "Soup is served.", "location": "top"},
            {"time": "00:30", "text": "Carriages arrive."},
        ],
        "handouts": [
            {"title": "A Wire", "text": "Come home at once.", "to": "everyone", "cue": "23:45"},
            {"title": "Whispers", "text": "Behind you now.", "to": "bo", "cue": "When lights fail"},
            {"title": "Seating", "text": "You sit by the fire.", "to": "ada", "when": "door"},
            {"title": "Last Will", "text": "All to the cat.", "to": "ada", "in_world": True},
            {"title": "Thanks", "text": "Stack the chairs please.", "when": "after"},
        ],
    }


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    folder = tmp_path_factory.mktemp("places")
    return build(write_event(folder / "event", **sections()), folder / "out", strict=True)


def words_on(output, path, piece):
    letters = output.letters(path, piece["page"])
    return squashed("".join(one.text for one in letters if one.inside(piece["box"])))


def in_order(text, *parts):
    places = [squashed(text).index(squashed(part)) for part in parts]
    return places == sorted(places)


def codes(tmp_path, **changes):
    found = printgen.check(write_event(tmp_path, **sections() | changes))
    assert all(problem.line and problem.hint for problem in found)
    return [problem.code for problem in found]


def test_signs_come_room_by_room_with_a_copy_for_each(output):
    pieces = output.pieces(SIGNS)
    ids = ["@top/top", "@top/the-gap", "@cellar/the-gap", "@under-the-stairs/scratches"]
    assert [piece["id"] for piece in pieces] == ids
    assert [piece["page"] for piece in pieces] == [1, 2, 2, 2]
    door, gap, _, scratches = (words_on(output, SIGNS, piece) for piece in pieces)
    assert "Wetslates." in door
    assert "9♣" in gap and "Payeachtime" in gap and "TheRoof" in gap
    assert "stairs" not in scratches and "Under the stairs" in output.text(PLAN)


@pytest.mark.parametrize("seed", range(5))
def test_signs_of_any_sizes_waste_no_sheet_and_never_overlap(seed):
    paper, quarters = Size(600, 840), {"page": 4, "half": 2, "quarter": 1}
    sizes = Random(seed).choices(list(quarters), k=76)
    places = place_signs((sign_size(size, paper) for size in sizes), paper)
    cells = [
        (page, x, y)
        for page, box, _ in places
        for x in range(int(box.x), int(box.x + box.width), 300)
        for y in range(int(box.y), int(box.y + box.height), 420)
    ]
    assert len(set(cells)) == len(cells) == sum(map(quarters.get, sizes))
    assert all(x < 600 and y < 840 for _, x, y in cells)
    assert max(cells)[0] + 1 == math.ceil(len(cells) / 4)


def test_an_item_has_a_code_for_an_owner_and_the_plan_places_it(output):
    plan = squashed(output.text(PLAN))
    for piece in output.pieces(CARDS, kind="item-card"):
        face = words_on(output, CARDS, piece)
        assert piece["revision"] in face and not re.search("Ada|Bo|Packet|Cellar", face)
        goes_to = {"ada": "Packet1", "bo": "Packet2", None: "Cellar"}[piece["owner"]]
        assert re.search(rf"{goes_to}Cards:(\w{{5}},)*{piece['revision']}", plan)
    assert len({piece["revision"] for piece in output.pieces(CARDS, id="coin")}) == 1
    assert "BULKY" in squashed(output.text(CARDS))


def test_two_props_that_get_one_code_by_chance_are_reported(tmp_path, monkeypatch):
    monkeypatch.setattr("printgen.typeset.typesetter.revision_mark", lambda digests: "BBBBB")
    key, cup = {"name": "Key"}, {"name": "Cup"}
    cast = [character("Ada", items=[key]), character("Bo", items=[key, cup])]
    event = write_event(tmp_path, characters=cast, event={"title": "Vigil", "system": "none"})
    (problem,) = (one for one in printgen.check(event) if one.code == "same-prop-code")
    assert "Cup has the same code as Key" in problem.message


def test_a_back_folds_behind_its_card_or_is_printed_behind_it(output, tmp_path):
    front, back = output.pieces(CARDS, id="poisoned-wine")
    assert back["page"] == front["page"] and back["box"][0] == front["box"][0] + front["box"][2]
    assert words_on(output, CARDS, back) == f"Aglassofclaret.{back['revision']}"
    assert "fold on the dashes" in output.text(PLAN).partition(CARDS)[2].partition("print/")[0]
    both = build(output.folder.parent / "event", tmp_path, only="cards", duplex="long-edge")
    front, back = both.pieces(CARDS, id="poisoned-wine")
    assert (front["page"], back["page"]) == (1, 2)
    assert front["box"][0] + front["box"][2] + back["box"][0] == pytest.approx(595.28, abs=0.1)


def test_an_in_world_handout_has_nothing_from_outside_the_story(output, tmp_path):
    event, path = output.folder.parent / "event", "print/packets.pdf"
    both = build(event, tmp_path, only="packets", duplex="long-edge")
    (will,) = both.pieces(path, id="last-will")
    front, back = both.pages(path)[will["page"] - 1 : will["page"] + 1]
    assert squashed(front) == f"LastWillAlltothecat.{will['revision']}·1"
    assert will["page"] % 2 and not back.strip()
    assert f"Inpackets.pdf:{will['revision']}" in squashed(output.text(PLAN))


@pytest.mark.parametrize(
    ("words", "files"),
    [
        (("A Wire", "Come home at once"), {"print/cued.pdf"}),
        (("Seating", "You sit by the fire"), {"print/packets.pdf"}),
        (("Stack the chairs", "The miller rang it"), set()),
    ],
)
def test_a_handout_reaches_nobody_early(output, words, files):
    paths = [path for path in output.pdfs if not path.startswith("storyteller/")]
    for phrase in words:
        assert {path for path in paths if squashed(phrase) in squashed(output.text(path))} == files


def test_the_run_sheet_has_the_evening_in_order_and_then_each_room(output):
    text = output.text(RUN_SHEET)
    assert in_order(text, "Soup is served. The Roof", "23:45 Hand A Wire to everyone", "Carriages")
    assert in_order(text, "Carriages", "When lights fail Hand Whispers to Bo Finch", "A lantern")
    assert in_order(text, "A lantern", "The Gap · 9♣", "E1 Crate", "Cellar", "Anvil ×2", "stairs")


def test_the_wrap_up_tells_all_but_the_storytellers_notes(output):
    text = output.text(WRAP_UP)
    assert in_order(text, "The miller rang it.", "Bo Finch You cut the rope.", "Stack the chairs")
    assert "Stall" not in text and "Storytellers only" not in text


def test_balance_says_who_can_pay_for_a_marker(output):
    event = output.folder.parent / "event"
    (gap,) = json.loads(run("balance", event, "--json").stdout)["signs"]
    assert (gap["id"], gap["alone"], gap["smallest_team"]) == ("the-gap", ["ada"], 1)
    assert "TheGap9♣Ada1" in squashed(output.text("storyteller/binder.pdf"))


def test_the_audit_passes_and_then_sees_a_handout_that_is_out_too_soon(output, tmp_path):
    event = shutil.copytree(output.folder.parent / "event", tmp_path / "event")
    assert run("audit", output.folder.parent / "event", "-o", output.folder).exit_code == 0
    for later in ({"when": "door"}, {"cue": "21:00"}):
        changed = sections()
        changed["handouts"][3] |= later
        said = run("audit", write_event(event, **changed), "-o", output.folder, "--json").stdout
        leaks = " ".join(
            d["message"] for d in json.loads(said)["diagnostics"] if d["code"] == "leak"
        )
        assert "ada.pdf" in leaks and ("packets.pdf" in leaks) == ("cue" in later)


def test_a_slip_swaps_a_sign_in_each_of_its_rooms_and_one_packet_leaves_them(output, tmp_path):
    folder = shutil.copytree(output.folder.parent, tmp_path / "copy")
    event, out, changed = folder / "event", folder / "out", sections()
    assert run("mark-printed", event, "-o", out).exit_code == 0
    build(event, out, people="ada")
    assert run("audit", event, "-o", out).exit_code == 0
    changed["signs"][0]["text"] = "It is wider now."
    changed["handouts"][2]["text"] = "You sit by the door."
    slip = build(write_event(event, **changed), out, changed=True)
    assert set(slip.pdfs) == {PLAN, SIGNS, "print/packets.pdf", "storyteller/binder.pdf"}
    assert in_order(slip.text(PLAN), "Cellar Room sign: take out", "The Roof Room sign: take out")
    assert "players/ada.pdf" not in slip.text(PLAN)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"signs": [{"title": "A", "size": "huge"}]}, "bad-value"),
        ({"signs": [{"title": "A", "cost": "60♣"}]}, "unpayable-sign"),
        ({"signs": [{"title": "A", "cost": "1♥"}]}, "house-rule-cost"),
        ({"signs": [{"title": "A", "location": "Celar"}]}, "similar-location"),
        ({"handouts": [{"title": "A", "to": "bo", "when": "22:15"}]}, "bad-value"),
        ({"handouts": [{"title": "A", "to": "bo", "when": "door", "cue": "9"}]}, "when-and-cue"),
        ({"schedule": [{"time": "20:00"}]}, "missing-field"),
        ({"locations": [{"name": "Hall"}, {"name": "hall", "id": "b"}]}, "duplicate-name"),
    ],
)
def test_a_bad_value_has_a_place_and_a_fix(tmp_path, changes, code):
    assert codes(tmp_path, **changes) == [code]
