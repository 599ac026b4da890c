"""An organiser's evening after the printing: mark-printed, a change, and `build --changed`."""

import re

import pytest

from tests.paper import Output, build, character, write_event
from tests.printjob.events import envelope, run

LABELS = "print/envelope-labels.pdf"


class Game:
    def __init__(self, folder, **settings):
        self.event, self.folder = folder / "e", folder / "o"
        self.sections = {
            "characters": [
                character("Abbie Thorne", id="abbie", pronouns="she/her"),
                character("Carl Okafor", id="carl", secrets=["You owe [[abbie]] a Zircon."]),
                character("Dee Marsh", id="dee", goals=["Ask who [[abbie.they]] met."]),
                character("Eli Stone", id="eli", items=[{"name": "Quince", "count": 2}]),
            ],
            "envelopes": [
                envelope("Xebec", contents="[[abbie]] did it."),
                envelope("Yarrow", holder="eli", items=[{"name": "Wombat"}, {"name": "Key"}]),
                envelope("Vellum", inside="yarrow"),
            ],
            "print": settings,
        }
        self.first = self.build()
        self.mark()

    def build(self, **options):
        return build(write_event(self.event, **self.sections), self.folder, **options)

    def mark(self):
        result = run("mark-printed", self.event, "-o", self.folder)
        assert result.exit_code == 0, result.output

    def changed(self, **options):
        """What is printed again, by kind and owner or id, and the words of the slip."""
        output = self.build(changed=True, **options)
        assert output.folder == self.folder / "partial"
        files = [path for path in output.files if path.startswith("print/")]
        pieces = {(p["kind"], p["owner"] or p["id"]) for f in files for p in output.pieces(f)}
        self.latest = output
        return pieces, output.text("start-here.pdf")


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path)


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "partial" not in path.parts)
    return {path: path.read_bytes() for path in files}


def revisions(output):
    files = [path for path in output.files if path.startswith(("print/", "storyteller/"))]
    return {
        (p["kind"], p["id"], p["owner"]): p["revision"] for f in files for p in output.pieces(f)
    }


def test_a_recast_reprints_those_who_mention_the_character_and_nobody_else(game):
    recast = {"character": "abbie", "player": "Jo", "name": "Abe Thorne", "pronouns": "he/him"}
    game.sections["cast"] = [recast]
    pieces, slip = game.changed()
    assert {piece for piece in pieces if piece[1] != "abbie"} == {
        ("character-sheet", "carl"),
        ("character-sheet", "dee"),
        ("envelope-insert", "xebec"),
        ("insert-cover", "xebec"),
        ("cast-list", "cast-list"),
        ("door", "door"),
    }
    was, now = revisions(game.first), revisions(game.latest)
    kept = {key[0] for key in was if key[2] == "abbie" and key not in now}
    assert kept == {"combat-card"}  # which has no name on it
    paper = game.latest.text("print/packets.pdf")
    assert "owe Abe Thorne" in paper and "who he met" in paper and "Abbie" not in paper
    carl = "character-sheet", "carl", "carl"
    assert (
        f"Packet 2 · Carl Okafor Character sheet: take out {was[carl]}, put in {now[carl]}" in slip
    )
    assert "Packet 1 · Abe Thorne Primer: take out" in slip and "new who’s who" in slip
    assert re.findall(r"players/(\w+)", slip) == ["abbie", "carl", "dee"]
    assert not any(word in slip for word in ("Eli", "Zircon", "Xebec"))
    assert not any(path.startswith(("players/", "site/")) for path in game.latest.files)


def test_a_new_player_in_the_same_part_touches_one_packet(game):
    game.sections["cast"] = [{"character": "abbie", "player": "Jo"}]
    pieces, slip = game.changed()
    assert {owner for _, owner in pieces} <= {"abbie", "cast-list", "door"}
    assert re.search(r"Packet label: stick \w{5} over \w{5}", slip) and "Empty" not in slip


def test_a_drop_out_and_a_return(game):
    game.sections["cast"] = [{"character": "eli", "absent": True}]
    pieces, slip = game.changed()
    assert pieces == {("cast-list", "cast-list"), ("door", "door")}
    assert "Eli" not in game.latest.text("print/signs.pdf")
    moved = slip.index(
        "Envelope E2 Move it. It is in packet 4, and now belongs with the storyteller"
    )
    assert moved < slip.index("Packet 4 · Eli Stone Withdraw the whole packet")
    assert "With Eli Stone absent, the game loses" in run("check", game.event).output
    game.mark()
    assert "Nothing has changed" in game.changed()[1]
    assert not any(key[2] == "eli" for key in revisions(game.build()))
    del game.sections["cast"]
    _, slip = game.changed()
    assert "Packet 4 · Eli Stone This packet is new" in slip and re.search(
        r"Item card \w{5} ×2", slip
    )


@pytest.mark.parametrize(
    ("count", "line"),
    [
        (1, r"take out \w{5} ×2, put in \w{5} (?!×)"),
        (3, r"take out \w{5} ×2, put in \w{5} ×3"),
        (None, r"take out \w{5} ×2"),
    ],
)
def test_the_slip_counts_the_old_copies_and_the_new(game, count, line):
    game.sections["characters"][3]["items"] = [{"name": "Quince", "count": count}] if count else []
    assert re.search(f"Item card: {line}", game.changed()[1])


@pytest.mark.parametrize("change", [{"absent": True}, None])
def test_the_file_of_one_who_has_left_is_out_of_date_and_no_leak(game, change):
    if change:
        game.sections["cast"] = [{"character": "dee", **change}]
    else:
        game.sections["characters"][2]["id"] = "delia"
    assert "Do not send the PDF of a withdrawn packet" in game.changed()[1]
    audit = run("audit", game.event, "-o", game.folder)
    assert audit.exit_code == 0, audit.output
    assert "is out of date, and older than the reprint" in audit.output


def test_a_late_addition_and_a_removal_renumber_nothing(game):
    del game.sections["characters"][1], game.sections["envelopes"][0]
    game.sections["characters"].insert(0, character("Fay Late", id="fay"))
    game.sections["envelopes"].insert(0, envelope("Umbra"))
    pieces, slip = game.changed()
    assert {owner for _, owner in pieces} == {"fay", "umbra", "cast-list", "door"}
    assert "Packet 2 Withdraw the whole packet" in slip and "Packet 5 · Fay Late This" in slip
    assert "Envelope E1 Withdraw it" in slip and "Envelope E4 This envelope is new" in slip
    game.mark()
    game.sections["characters"].insert(0, character("Gil Later"))
    full = game.build()
    badges = re.findall(r"(Abbie|Dee|Eli|Fay|Gil) .*?Packet (\d)", full.text("print/badges.pdf"))
    assert ["".join(badge) for badge in badges] == ["Abbie1", "Dee3", "Eli4", "Fay5", "Gil6"]
    assert re.findall(r"\bE\d\b", full.text(LABELS)) == ["E4", "E2", "E3"]


def test_an_envelope_with_a_new_code_is_found_by_its_old_one(game):
    game.sections["envelopes"][1] |= {"code": "X9", "items": [{"name": "Key"}]}
    _, slip = game.changed()
    assert "Envelope X9 Find it in packet 4. It is still marked E2." in slip
    assert "no longer in the game" not in slip


@pytest.mark.parametrize(
    ("style", "called"),
    [("direct", "Printed envelope (Yarrow): move all"), ("fold-up", "Fold-up: replace")],
)
def test_a_new_outside_takes_over_the_old_ones_contents(tmp_path, style, called):
    game = Game(tmp_path, envelope_style=style)
    game.sections["envelopes"][1]["cost"] = "4♣"
    assert called in game.changed()[1]
    assert game.latest.files["print/envelopes.pdf"]["pages"] == 1


def test_part_of_the_changes_leaves_the_rest_for_later(game):
    del game.sections["characters"][3]["items"]
    game.sections["characters"][2]["goals"] = ["Win."]
    pieces, slip = game.changed(people="eli")
    assert pieces == {("character-sheet", "eli")}
    assert "Item card: take out" in slip and "Withdraw" not in slip and "covers only" in slip
    game.mark()
    pieces, slip = game.changed()
    assert pieces == {("character-sheet", "dee")} and "Packet 4" not in slip


def test_for_prints_a_packet_with_the_envelopes_in_it(game):
    output = game.build(people="Eli")
    assert {key[2] for key in revisions(output)} == {"eli", None}
    assert [piece["id"] for piece in output.pieces(LABELS)] == ["yarrow", "vellum"]
    assert revisions(output).items() <= revisions(game.first).items()


def test_a_partial_build_never_replaces_a_full_one(game):
    before = snapshot(game.folder)
    game.sections["cast"] = [{"character": "abbie", "name": "Abe Thorne"}]
    for options in ({"only": "badges"}, {"people": "abbie"}, {"changed": True}):
        assert "Abe Thorne" in game.build(**options).text("print/badges.pdf")
        assert snapshot(game.folder) == before
    assert "Abbie" in Output(game.folder).text("print/badges.pdf")


def test_marking_only_a_partial_build_says_that_the_rest_is_not_recorded(game):
    (game.event / "printed.json").unlink()
    assert (
        "nothing is marked as printed"
        in run("build", game.event, "--changed", "-o", game.folder).output
    )
    game.build(only="badges")
    assert "Nothing else is recorded" in run("mark-printed", game.event, "-o", game.folder).output


def test_a_flag_forgotten_on_a_reprint_is_a_warning(tmp_path):
    event = write_event(tmp_path / "e", characters=[character("Abbie")])
    assert run("build", event, "-o", tmp_path / "o", "--paper", "letter").exit_code == 0
    assert run("mark-printed", event, "-o", tmp_path / "o").exit_code == 0
    same = run("build", event, "-o", tmp_path / "o", "--changed", "--paper", "letter")
    assert "warning" not in same.output
    assert "Nothing has changed" in same.output
    forgotten = run("build", event, "-o", tmp_path / "o", "--changed")
    assert "warning[settings-changed]" in forgotten.output
    assert "paper was letter and is a4" in forgotten.output
