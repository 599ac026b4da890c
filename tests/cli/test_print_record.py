"""Edits after which a slip, or the record behind it, could easily be wrong."""

import re
import shutil
from dataclasses import replace

import pytest

import printgen
from printgen.pieces import piles, registry
from printgen.pieces.kinds import handout
from printgen.pieces.subjects import Room, Subject
from tests.paper import build, character, write_event
from tests.printjob.events import envelope, run


class Game:
    def __init__(self, folder, ada=(), only=None, **sections):
        self.event, self.out = folder / "ev", folder / "out"
        self.ada, self.bex = (
            character("Ada Vale", id="ada", **dict(ada)),
            character("Bex", id="bex"),
        )
        self.sections = {"characters": [self.ada, self.bex], **sections}
        self.first = self.build(only=only)
        self.mark()

    def build(self, **options):
        return build(write_event(self.event, **self.sections), self.out, **options)

    def mark(self):
        result = run("mark-printed", self.event, "-o", self.out)
        assert result.exit_code == 0, result.output

    def slip(self):
        """Its words. What it prints is left in `printed`."""
        self.latest = output = self.build(changed=True)
        pieces = [p for path in output.pdfs if "/" in path for p in output.pieces(path)]
        self.printed = {(p["kind"], p.get("section") or p["owner"] or p["id"]) for p in pieces}
        return output.text("start-here.pdf")


def test_cards_are_reprinted_with_the_sheet_that_counts_them(tmp_path):
    key = {"name": "Key", "text": "The brass key is warm and hums. " * 30}
    game = Game(tmp_path, ada={"items": [key]})
    game.sections["print"] = {"cards": "tarot"}
    assert re.search(r"Item card: take out (\w{5}) ×\d, put in \1\.", game.slip())
    assert game.printed == {("character-sheet", "ada"), ("item-card", "ada")}


def test_a_fold_up_that_becomes_an_envelope_needs_one(tmp_path):
    game = Game(tmp_path, envelopes=[envelope("Box")], print={"envelope_style": "fold-up"})
    game.sections["print"] = {}
    slip = game.slip()
    assert "Get an envelope and stick label" in slip and "Move across any cards" in slip
    assert "take out" not in slip.partition("Envelope E1")[2]


@pytest.mark.parametrize("code", [{"code": "A1"}, {}])
def test_an_inner_envelope_survives_a_new_title_on_the_outer(tmp_path, code):
    outer, inner = envelope("Iron Bxo", **code), envelope("Tin", inside="Iron Bxo")
    game = Game(tmp_path, envelopes=[outer, inner])
    outer["title"] = inner["inside"] = "Iron Box"
    slip = game.slip()
    if code:
        assert "Envelope label (Iron Box): stick" in slip and "Withdraw" not in slip
    else:
        moved = slip.index("It is inside envelope E1, and now belongs inside envelope E3")
        assert slip.index("E3 This envelope is new") < moved < slip.index("E1 Withdraw it")


def test_the_record_is_found_by_the_events_file_as_by_its_folder(tmp_path):
    game = Game(tmp_path, envelopes=[envelope("Box", holder="ada")], only="badges")
    game.sections["characters"].insert(0, character("Zed"))
    game.sections["envelopes"].insert(0, envelope("New", holder="zed"))
    file = write_event(game.event, **game.sections) / "event.yaml"
    plan = build(file, game.out, people="zed").text("start-here.pdf")
    assert "3 · Zed" in plan and "E2" in plan and "E1" not in plan
    assert run("mark-printed", file, "-o", game.out).exit_code == 0
    assert [path.name for path in game.event.glob("*.json")] == ["printed.json"]
    shutil.copy(game.event / "printed.json", game.event / "event.printed.json")
    assert "other-record" in {problem.code for problem in printgen.check(game.event)}


def test_a_record_that_was_copied_to_a_new_event_is_a_warning(tmp_path):
    game = Game(tmp_path, only="badges")
    write_event(game.event, **game.sections, event={"title": "The Wake"})
    (found,) = (p for p in printgen.check(game.event) if p.code == "other-record")
    assert "'the-vigil', and this event is 'the-wake'" in found.message


def test_another_folders_build_is_not_recorded(tmp_path):
    out = tmp_path / "out"
    for day, player in (("saturday", "Sam"), ("sunday", "Sue")):
        event = write_event(tmp_path / day, characters=[character("Ada", player=player)])
        said = run("build", event, "-o", out, "--only", "badges").output
        assert ("warning[other-build]" in said) == (day == "sunday")
    refused = run("mark-printed", tmp_path / "saturday", "-o", out)
    assert refused.exit_code == 1 and "'sunday'" in refused.output
    assert not (tmp_path / "saturday/printed.json").exists()


def test_words_that_have_become_secret_are_taken_back(tmp_path):
    move = {"tier": "soft", "text": "The weir gives way at last."}
    game = Game(tmp_path, ada={"concept": "A baker who poisoned the old abbot."}, moves=[move])
    game.ada |= {"concept": "A baker.", "secrets": ["You poisoned the old abbot."]}
    move["secret"] = True
    slip = game.slip()
    assert {("cast-list", "ada"), ("cast-list", "bex")} <= game.printed
    assert "An old who’s who has words that are now secret" in slip and "Put up" not in slip
    assert "their players are in players/bex.pdf. Do not send" in slip
    assert "site has words that are now secret" in slip and "abbot" not in slip
    assert [p.code for p in printgen.check(game.event)].count("words-now-secret") == 2
    game.mark()
    assert "words-now-secret" not in {problem.code for problem in printgen.check(game.event)}
    slip = game.slip()  # it has been told, and the new ones are still owed
    assert "now secret" not in slip and "players/bex.pdf · Bex" in slip
    game.build()
    assert "Nothing has changed since" in game.slip()


def test_a_newer_pdf_does_not_unsay_the_one_that_was_sent(tmp_path):
    game = Game(tmp_path, ada={"concept": "A baker who poisoned the old abbot."})
    game.ada["concept"], game.bex["goals"] = "A baker.", ["Win."]
    assert "now secret" not in game.slip()
    game.mark()
    game.build()
    game.ada["secrets"] = ["You poisoned the old abbot."]
    assert "their players are in players/bex.pdf. Do not send" in game.slip()


def test_one_sentence_that_passes_to_another_player_is_out(tmp_path):
    game = Game(tmp_path, ada={"background": "You bake. The ledger is under the mill. You sing."})
    game.ada["background"], game.bex["secrets"] = "You bake.", ["The ledger is under the mill."]
    assert "their players are in players/ada.pdf. Do not send" in game.slip()


def test_a_new_player_and_a_new_note_reprint_little(tmp_path):
    ada = {"contacts": {"bex": "Your sister."}, "secrets": ["You lie."]}
    game = Game(tmp_path, ada=ada, envelopes=[envelope("Box")])
    game.bex["player"] = "Jo"
    slip = game.slip()
    own = {(kind, "bex") for kind in ("character-sheet", "badge", "packet-label")}
    assert game.printed == own | {("cast-list", "cast-list"), ("door", "door")}
    assert "Print nothing from an earlier set" in slip
    assert "cards.pdf" not in slip
    game.ada["notes"] = "Watch her."
    game.mark()
    assert re.search(r"binder, section B–. \(.*\)", game.slip())
    assert [kind for kind, _ in game.printed] == ["binder"]
    assert run("audit", game.event, "-o", game.out).exit_code == 0


def test_a_part_of_the_event_says_what_it_outdates(tmp_path):
    game = Game(tmp_path)
    game.bex["player"] = "Jo"
    write_event(game.event, **game.sections)
    said = " ".join(run("build", game.event, "-o", game.out, "--only", "badges").output.split())
    assert "print/badges.pdf, start-here.pdf The event has changed since the rest" in said
    game.bex["player"] = "Mo"
    assert "never marked as printed" in game.slip()
    game.mark()
    assert "never marked as printed" not in game.slip()


def test_only_some_files_move_no_envelope(tmp_path):
    box = envelope("Box", holder="ada")
    game = Game(tmp_path, envelopes=[box])
    box |= {"holder": "bex", "code": "B2"}
    game.sections["envelopes"].append(envelope("Tin", holder="bex"))
    game.build(only="envelope-labels,envelope-inserts")
    game.mark()
    slip = game.slip()
    assert "Envelope B2 Move it. It is in packet 1, and now belongs in packet 2" in slip
    assert "Envelope E2 Move it. It is with the storyteller, and now belongs in packet 2" in slip
    assert not any(kind.startswith("envelope") for kind, _ in game.printed)


def test_a_slip_is_not_recorded_over_a_later_record(tmp_path):
    game = Game(tmp_path, only="badges")
    game.bex["player"] = "Jo"
    game.build(only="badges")
    build(game.event, tmp_path / "other", only="packet-labels")
    assert run("mark-printed", game.event, "-o", tmp_path / "other").exit_code == 0
    assert "has changed since the build" in run("mark-printed", game.event, "-o", game.out).output


def test_a_piece_declared_in_a_room_is_swapped_in_that_room(tmp_path, monkeypatch):
    rooms = [Room("crypt", "The Crypt"), Room("hall", "The Hall")]
    in_rooms = replace(
        handout.KIND,
        file=piles.FILES["signs"],
        subjects=lambda event: (Subject(event.handouts[0], room=room) for room in rooms),
    )
    monkeypatch.setattr(registry, "KINDS", (*registry.KINDS, in_rooms))
    game = Game(tmp_path, handouts=[{"title": "Rules", "to": "ada", "text": "No fire."}])
    rooms[:] = Room("hall", "The Great Hall"), Room("yard", "The Yard")
    slip = game.slip()
    assert re.search(r"The Crypt Handout: take out \w{5} The Yard Handout: add \w{5}", slip)
    assert "Hall" not in slip
    assert len(game.latest.pieces("print/signs.pdf")) == 1


@pytest.mark.parametrize("only", [None, "players"])
def test_a_pdf_that_a_slip_asked_for_is_remembered_when_another_build_replaces_it(tmp_path, only):
    game = Game(tmp_path)
    game.ada["secrets"] = ["Bex strangled the vicar in the vestry."]
    assert "players/ada.pdf" in game.slip()
    game.mark()
    game.build(only=only)
    game.bex["secrets"] = game.ada.pop("secrets")
    for _ in range(2):
        game.build(only=only)
    assert "their players are in players/ada.pdf. Do not send" in game.slip()
    game.mark()
    game.build()
    assert "Nothing has changed since" in game.slip()


def test_a_brochure_that_has_changed_or_gives_a_secret_away_is_on_the_slip(tmp_path):
    teaser = "A baker who poisoned the old abbot."
    game = Game(tmp_path, ada={"teaser": teaser})
    game.ada["teaser"] += " She sings."
    slip = game.slip()
    assert "The brochure has changed" in slip
    assert run("audit", game.event, "-o", game.out).exit_code == 0
    game.ada |= {"teaser": "A baker.", "secrets": [teaser]}
    assert "The brochure has words that are now secret" in game.slip()
    assert "words-now-secret" in {problem.code for problem in printgen.check(game.event)}
    game.mark()
    game.build()
    assert "Nothing has changed since" in game.slip()


def test_a_brochure_that_is_no_longer_made_may_still_give_a_secret_away(tmp_path):
    game = Game(tmp_path, ada={"teaser": "A baker who poisoned the old abbot."})
    game.ada["secrets"] = [game.ada.pop("teaser")]
    assert "The brochure has words that are now secret" in game.slip()
    said = run("build", game.event, "-o", game.out, "--changed").output
    assert "print/brochure.pdf. See the slip" in said and "printgen mark-printed" in said
