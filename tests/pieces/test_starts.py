"""Things that start in a room, in an envelope, under a sign or by email; badges; items' codes."""

import json
import shutil

import pytest

import printgen
from tests.paper import build, character, squashed, write_event
from tests.printjob.events import run

PLAN, HANDOUTS, RUN_SHEET = "start-here.pdf", "print/handouts.pdf", "storyteller/run-sheet.pdf"
SIGNS, CARDS = "print/room-signs.pdf", "print/cards.pdf"


def sections():
    grey = {"name": "Mrs Grey", "badge": "No. 118. A stooped charwoman"}
    key = {"name": "Brass key", "code": "4471"}
    knife = {"name": "Silver knife", "power": 3, "text": "Cold to hold."}
    return {
        "characters": [
            character(
                "Ada Lark", id="ada", badge="No. 532. Intense", disguises=[grey], items=[key]
            ),
            character("Bo Finch", id="bo", badge="No. 207. A young man in a wet coat"),
        ],
        "npcs": [{"name": "The Verger", "badge": "No. 900. Keys at his belt"}],
        "locations": [{"name": "Library", "items": [{"name": "Candle"}]}, {"name": "Cellar"}],
        "signs": [
            {"title": "A bookcase", "text": "It stands out from the wall.", "location": "Library"},
            {"title": "Dead rector", "text": "Cold since Tuesday. " * 6, "under": "A bookcase"},
            {"title": "Bloody thumbprint", "cost": "2♦", "under": "Dead rector"},
        ],
        "envelopes": [
            {"title": "Strongbox", "cost": "2♣", "location": "Cellar", "gear": [knife]},
            {
                "title": "Pill",
                "cost": "1♦",
                "count": 4,
                "contents": "You sleep.",
                "items": ["Cork"],
            },
            {"title": "Parcel", "open_when": "At ten", "holder": ["ada", "bo"]},
        ],
        "items": [{"name": "Cork"}],
        "notebooks": [
            {"title": "Diary", "inside": "Strongbox", "pages": ["1♦: Wet.", "1♦: Wetter."]},
            {"title": "Visitors", "location": "Library", "pages": ["1♦: Nobody came."]},
        ],
        "handouts": [
            {"title": "House rules", "text": "Never run on the stairs.", "to": "everyone"}
            | {"when": "email", "location": ["Library", "Cellar"]},
            {
                "title": "Torn letter",
                "text": "By the font.",
                "in_world": True,
                "location": "Cellar",
            },
            {"title": "The will", "text": "Everything goes to the cat.", "inside": "Parcel"},
        ],
    }


def written(folder, changed=None):
    changed = changed or sections()
    for book in changed["notebooks"]:
        book["pages"] = "\n".join(book["pages"])
    return write_event(folder, **changed)


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starts")
    return build(written(folder / "event"), folder / "out")


@pytest.fixture
def printed(output, tmp_path):
    folder = shutil.copytree(output.folder.parent, tmp_path / "copy")
    assert run("mark-printed", folder / "event", "-o", folder / "out").exit_code == 0
    return folder / "event", folder / "out"


def files_with(output, words):
    return {path for path in output.pdfs if squashed(words) in squashed(output.text(path))}


def test_the_audit_passes(output):
    assert run("audit", output.folder.parent / "event", "-o", output.folder).exit_code == 0


@pytest.mark.parametrize(
    "options", [{"large_print": True}, {"envelope_style": "stapled", "duplex": "long-edge"}]
)
def test_the_audit_passes_in_other_styles(tmp_path, options):
    event = written(tmp_path / "event")
    build(event, tmp_path / "out", **options)
    assert run("audit", event, "-o", tmp_path / "out").exit_code == 0


def test_a_handout_has_a_copy_in_each_room_and_each_copy_of_its_envelope(output):
    assert sorted(piece["id"] for piece in output.pieces(HANDOUTS)) == [
        *("@cellar/house-rules", "@cellar/torn-letter", "@library/house-rules"),
        *("parcel@ada/the-will", "parcel@bo/the-will"),
    ]
    assert files_with(output, "goes to the cat") == {HANDOUTS, "storyteller/binder.pdf"}
    assert "handout: torn letter" in output.text(RUN_SHEET).lower()


def test_an_emailed_handout_is_in_the_players_files_and_no_packet(output):
    players = {"players/ada.pdf", "players/bo.pdf"}
    assert files_with(output, "Never run") == {*players, HANDOUTS}
    assert "Send each player their PDF" in output.text(PLAN)
    assert "House rules" not in output.text("print/packets.pdf")


def test_an_edit_to_an_emailed_handout_opens_no_packet(printed):
    event, out = printed
    changed = sections()
    changed["handouts"][0]["text"] = "Run if you like."
    slip = build(written(event, changed), out, changed=True)
    assert "print/packets.pdf" not in slip.pdfs and len(slip.pieces(HANDOUTS)) == 2
    assert "players/ada.pdf" in slip.text(PLAN)


def test_a_hidden_sign_is_sealed_and_lies_with_the_upper_one(output):
    assert files_with(output, "Dead rector") == {SIGNS, RUN_SHEET}
    assert "rector" not in str(output.reader(SIGNS).outline)
    signs = output.pieces(SIGNS)
    assert {piece["id"].partition("/")[0] for piece in signs} == {"@library"}
    assert len(signs) == 3 and len({tuple(piece["box"][2:]) for piece in signs}) == 1
    assert "Dead rector · Under “A bookcase”" in output.text(RUN_SHEET)


def test_a_sign_is_reprinted_when_it_has_more_to_hide(printed):
    event, out = printed
    changed = sections()
    changed["signs"][2]["text"] = "A whorl, a loop and a scar across both of them. " * 4
    signs = build(written(event, changed), out, changed=True).pieces(SIGNS)
    assert len(signs) == 3 and len({tuple(piece["box"][2:]) for piece in signs}) == 1


def test_the_audit_sees_a_sign_that_has_since_been_hidden(output, tmp_path):
    changed = sections()
    changed["signs"][0]["under"] = "A curtain"
    changed["signs"].append({"title": "A curtain", "location": "Library"})
    said = run("audit", written(tmp_path, changed), "-o", output.folder, "--json").stdout
    leaks = [d["message"] for d in json.loads(said)["diagnostics"] if d["code"] == "leak"]
    assert any("room-signs.pdf" in leak and "bookcase" in leak for leak in leaks)


def test_envelopes_that_are_alike_have_one_code_and_are_each_counted(output):
    labels = output.pieces("print/envelope-labels.pdf", id="pill")
    assert len(labels) == 4 == len(output.pieces(CARDS, id="pill/cork"))
    assert len(output.pieces("print/envelope-inserts.pdf", id="pill", kind="envelope-insert")) == 4
    plan = output.text(PLAN)
    assert "7 envelopes" in plan and "E2 ×4" in plan and "1 more envelope" in plan
    report = json.loads(run("balance", output.folder.parent / "event", "--json").stdout)
    assert '"asked": 7' in json.dumps(report)


def test_sealed_gear_is_a_card_that_counts_on_no_sheet(output):
    assert files_with(output, "Cold to hold") == {CARDS, "storyteller/binder.pdf"}
    assert "Silver knife" in output.text("print/envelope-inserts.pdf")
    assert "knife" not in output.text("print/packets.pdf")


def test_a_notebook_waits_for_its_envelope(tmp_path):
    changed = sections()
    changed["envelopes"][0]["cost"] = "30♣"
    said = [problem.message for problem in printgen.check(written(tmp_path, changed))]
    assert any("page 1 of Diary: it lies within Strongbox" in one for one in said)


def test_the_set_up_is_in_the_run_sheet_alone(output):
    assert "N2 Visitors" in output.text(RUN_SHEET)
    assert "Put each envelope in its place" not in output.text("storyteller/binder.pdf")


def test_badges_have_their_lines_and_an_item_its_own_number(output):
    badges = output.text("print/badges.pdf")
    assert "No. 532. Intense" in badges and "No. 118. A stooped charwoman" in badges
    assert "No. 900" in output.text("storyteller/npcs.pdf")
    (key,) = output.pieces(CARDS, id="brass-key")
    assert "4471" in output.text(CARDS) and "4471" in output.text(PLAN)
    assert key["revision"] not in output.text(CARDS) + output.text(PLAN)


def test_a_slip_names_an_item_by_the_number_that_it_bears(printed):
    event, out = printed
    changed = sections()
    changed["characters"][0]["items"][0]["text"] = "It is bent."
    assert "take out 4471" in build(written(event, changed), out, changed=True).text(PLAN)


@pytest.mark.parametrize(
    ("section", "number", "fields", "code"),
    [
        ("signs", 0, {"under": "Bloody thumbprint", "location": None}, "sign-loop"),
        ("signs", 1, {"location": "Cellar"}, "two-places"),
        ("signs", 1, {"under": "A door"}, "unknown-reference"),
        ("signs", 0, {"size": "half"}, None),
        ("handouts", 2, {"to": "ada"}, "two-places"),
        ("handouts", 2, {"location": "Cellar"}, "two-places"),
        ("handouts", 1, {"cue": "21:00"}, "two-places"),
        ("handouts", 1, {"when": "after"}, "two-places"),
        ("handouts", 1, {"when": "email"}, "no-readers"),
        ("notebooks", 0, {"holder": "ada"}, "held-and-inside"),
        ("notebooks", 1, {"holder": "ada"}, "two-places"),
        ("envelopes", 1, {"inside": "Strongbox", "location": "Library"}, "two-places"),
        ("envelopes", 1, {"inside": "Strongbox", "location": "In the lid"}, None),
        ("envelopes", 1, {"count": 0}, "number-range"),
        ("items", 0, {"code": "4471"}, "duplicate-code"),
        ("characters", 0, {"disguises": [{"name": "Mrs Grey"}]}, "disguise-stands-out"),
    ],
)
def test_a_loop_or_a_contradiction_has_a_place_and_a_fix(tmp_path, section, number, fields, code):
    changed = sections()
    changed[section][number] |= fields
    found = printgen.check(written(tmp_path, changed))
    assert [problem.code for problem in found] == [code] * bool(code)
    assert all(problem.line and problem.hint for problem in found)


def test_a_hidden_sign_may_not_be_larger_than_its_cover(tmp_path):
    changed = sections()
    changed["signs"][0]["size"], changed["signs"][1]["size"] = "half", "page"
    assert [problem.code for problem in printgen.check(written(tmp_path, changed))] == [
        "sign-shows"
    ]
