"""A storyteller runs the night from the binder alone."""

import json
import shutil

from printgen.bundle import EXAMPLES
from tests.paper import build, character, squashed, write_event
from tests.printjob.events import run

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


def seven(tmp_path, last_story="You came by the night boat."):
    cast = [character(f"Guest {n}", background=f"You sleep in room {n}.") for n in range(1, 7)]
    zoe = character("Zoë", background=last_story, contacts={"Guest 1": "He snores."})
    zoe |= {"silence": "one-way-contact", "secrets": ["You are the heir."]}
    box = {
        "title": "The Iron Box",
        "cost": "1♦",
        "contents": "Dust.",
        "items": [{"name": "Élan Vital"}],
    }
    return write_event(tmp_path / "e", characters=[*cast, zoe], envelopes=[box])


def test_it_has_each_story_and_an_index_that_an_edit_does_not_reprint(tmp_path):
    before = build(seven(tmp_path), tmp_path / "a", only="binder")
    binder = squashed(before.text(BINDER))
    assert (
        squashed("You came by the night boat. knows Guest 1: He snores.").lower() in binder.lower()
    )
    listed = ("Élan Vital in E1 · D", "Guest 6 6 · B, S1", "The Iron Box envelope E1 · D")
    places = [binder.index(squashed(line)) for line in (*listed, "Zoë 7 · B, C, S2")]
    assert places == sorted(places)
    before, after = (
        build(seven(tmp_path, "You rowed. " * times), tmp_path / str(times), only="binder")
        for times in (900, 1800)
    )
    marks = (
        {(piece.get("section"), piece["revision"]) for piece in one.pieces(BINDER)}
        for one in (before, after)
    )
    assert {section for section, _ in set.symmetric_difference(*marks)} == {"S2"}


def test_short_sections_share_a_page_and_an_edit_reprints_only_that(tmp_path):
    event = shutil.copytree(EXAMPLES / "mystery", tmp_path / "e")
    full = build(event, tmp_path / "out")
    sections = [piece.get("section") for piece in full.pieces(BINDER, kind="binder")]
    assert sections[:3] == [None, "A–C", "D–N"] and len(full.pages(BINDER)) <= 6
    assert run("mark-printed", event, "-o", tmp_path / "out").exit_code == 0
    text = (event / "event.yaml").read_text("utf-8")
    (event / "event.yaml").write_text(text.replace("talk stalls", "talk flags"), "utf-8")
    (page,) = build(event, tmp_path / "new", changed=True).pages(BINDER)
    assert "talk flags" in page and "Go home with the cup" in page


def test_every_ka_has_its_grid_and_cards_alone_need_no_page_of_dice(tmp_path):
    boar = character("Boar", notes="It hates salt.")
    event = write_event(tmp_path / "e", characters=[character("Ann")], ka=[boar])
    out = build(event, tmp_path / "out", only="ka,combat-cards,narrator-moves")
    assert "roundbyround" in squashed(out.text("storyteller/ka.pdf")).lower()
    assert "discardyourwholehand" in squashed(out.text("print/combat-cards.pdf"))
    assert len(out.pages("storyteller/narrator-moves.pdf")) == 1
