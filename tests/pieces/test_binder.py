"""A storyteller runs the night from the binder alone."""

import json

from tests.gather.events import run
from tests.paper import build, character, squashed, write_event

BINDER = "storyteller/binder.pdf"


def test_it_has_the_words_of_handouts_briefings_and_cards_even_of_the_absent(tmp_path):
    rope = {"name": "Rope", "text": "Binds a willing KA."}
    song = {"name": "Song", "power": 6, "attribute": "Influence", "text": "Heard through walls."}
    event = write_event(
        tmp_path / "e",
        characters=[
            character("Ann", order="Chorus", items=[rope], marvels=[song]),
            character("Ben", items=[rope]),
        ],
        handouts=[{"title": "A Letter", "to": ["Ben"], "text": "The password is quince."}],
        orders=[{"name": "Chorus", "briefing": "Trust no tenor."}],
        cast=[{"character": "Ben", "absent": True}],
    )
    binder = squashed(build(event, tmp_path / "out", only="binder").text(BINDER))
    for words in ("The password is quince.", "Trust no tenor.", "Heard through walls."):
        assert squashed(words) in binder
    assert binder.count("RopeAnnandBenBindsawillingKA.") == 1
    assert "49with♥" in binder


def test_a_ka_fights_with_its_best_attack(tmp_path):
    gaze = {"name": "Gaze", "power": 15, "attribute": "Thought"}
    event = write_event(
        tmp_path / "e",
        characters=[character("Ann", hope=1)],
        ka=[character("Eye", physicality=2, thought=10, marvels=[gaze])],
        encounters=[{"name": "Attic", "ka": ["Eye"]}],
    )
    (fight,) = json.loads(run("balance", event, "--json").stdout)["encounters"]
    # Power 25 on Toughness 4 is 6 wounds, and Ann has five cards to pay with.
    assert {(one["result"], one["rounds"]) for one in fight["outcomes"]} == {("ka", 1)}


def test_the_bids_are_read_from_one_page(tmp_path):
    cast = [character(f"Bidder {n}", influence=n, thought=n) for n in range(1, 11)]
    envelopes = [{"title": f"Box {n}", "cost": "1♦", "contents": "Dust."} for n in range(6)]
    event = write_event(tmp_path / "e", characters=cast, envelopes=envelopes)
    pages = build(event, tmp_path / "out", only="binder").pages(BINDER)
    (page,) = (squashed(page) for page in pages if "The highest bid" in page)
    assert all(f"{n}Bidder{n}Bidder{n}" in page for n in range(1, 11))
