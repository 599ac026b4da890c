"""A sound build passes, however it was printed and whatever its secrets happen to say."""

import os
import random

import pytest

from printgen.audit.text_matching import PrintedText
from printgen.bundle import EXAMPLES
from tests.audit import inventions
from tests.audit.marked import MarkedEvent
from tests.audit.spoiling import findings
from tests.paper import build, character, write_event

OPTIONS = [
    {"large_print": True, "ink_saver": True, "envelope_style": "direct"},
    {"duplex": "long-edge", "envelope_style": "fold-up", "paper": "letter", "cards": "5371"},
    {"duplex": "short-edge", "back_offset": "3mm,0", "envelope_size": "C7", "cards": "mini"},
    {"labels": "5163", "badges": "5160", "skip_labels": 9, "offset": "1mm,1mm"},
    {"only": "packets,envelope-inserts,site"},
]
# With PRINTGEN_FUZZ set, every event is tried under every option alone, which takes minutes.
EVERY_OPTION = [
    {name: value}
    for name, values in inventions.PRINT_OPTIONS.items()
    for value in values
    if "PRINTGEN_FUZZ" in os.environ and value != "5167"  # too small for these events' labels
]


def messages(event, folder):
    return [diagnostic.message for diagnostic in findings(event, folder)]


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, *EVERY_OPTION], ids=str)
@pytest.mark.parametrize("name", ["minimal", "parlor", "tabletop", "mystery"])
def test_the_examples(tmp_path, name, options):
    assert not messages(EXAMPLES / name, build(EXAMPLES / name, tmp_path, **options).folder)


@pytest.mark.parametrize("options", OPTIONS + EVERY_OPTION, ids=str)
@pytest.mark.slow
def test_flags_that_the_event_does_not_hold(tmp_path, options):
    event = write_event(tmp_path / "event", **inventions.everything())
    assert not messages(event, build(event, tmp_path / "out", **options).folder)


def test_an_absent_player_and_partial_builds(tmp_path):
    event, out = write_event(tmp_path / "event", **MarkedEvent().sections), tmp_path / "out"
    for options in ({"people": "ada"}, {}, {"people": "bo", "large_print": True}):
        build(event, out, **options)
        assert not messages(event, out)


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.slow
def test_prose_that_runs_over_pages_columns_and_cards(tmp_path, large_print):
    scribe, sections = inventions.Scribe(random.Random(5)), inventions.small_event()
    for field in ("background", "secrets.0", "gear.0.text"):
        inventions.put(sections, f"characters.0.{field}", scribe.prose(5))
    inventions.put(sections, "envelopes.0.contents", scribe.prose(5))
    inventions.add_pictures(tmp_path / "event")
    event = write_event(tmp_path / "event", **sections)
    output = build(event, tmp_path / "out", large_print=large_print)
    assert len(output.pieces("print/cards.pdf", id="gun")) > 1
    assert not messages(event, output.folder)


def test_secrets_that_say_what_is_printed_anyway(tmp_path):
    both = "We buried it under the north stair."
    mimics = ["For Bo Finch only", "Packet 2", "Played by Sam", "Hope", "3", "the lamp went out"]
    names = ["Letter", "Poker", "Button", "Reportlab", "Packets", "Stair", "Index", "Watch"]
    ada = character("Ada Lark", secrets=[both, *mimics], items=[{"name": n} for n in names])
    bo = character("Bo Finch", player="Sam", secrets=[both], order="Watch")
    bo["background"] = "Then the lamp went out. " + "stairs" * 60
    event = write_event(tmp_path / "event", characters=[ada, bo], orders=[{"name": "Watch"}])
    assert not messages(event, build(event, tmp_path / "out", paper="letter").folder)


def _column_that_runs_on():
    text = "A bell rings in the mill for time number {}, and the miller looks up from his work."
    moves = [{"tier": "soft", "text": text.format(number)} for number in range(8)]
    event = {"title": "Case", "site": "https://example.org/q"}
    return {"event": event, "heroes": [{"name": "Wren"}], "moves": moves}


def _costs_that_the_balance_adds_up():
    held = {"cost": "3D", "contents": "Ink.", "holder": "Ada Moss"}
    people = [character("Ada Moss", thought=3, hope=1), character("Bex Hart", thought=8)]
    return {"characters": people, "envelopes": [held | {"title": t} for t in ("Desk", "Chest")]}


def _stats_named_like_keys_of_a_pdf():
    stats = dict.fromkeys(["Title", "Lang", "Alt", "Default", "Elements"], "Duchess")
    people = [{"name": "Ada Moss", "stats": stats}, {"name": "Bex Hart"}]
    return {"event": {"title": "Case", "system": "none"}, "characters": people}


@pytest.mark.parametrize(
    "sections",
    [_column_that_runs_on, _costs_that_the_balance_adds_up, _stats_named_like_keys_of_a_pdf],
)
def test_what_only_lies_near_a_number_a_code_or_a_secret(tmp_path, sections):
    event = write_event(tmp_path / "event", **sections())
    assert not messages(event, build(event, tmp_path / "out").folder)


def test_a_cast_so_long_that_its_list_is_posted(tmp_path):
    heroes = [{"name": f"Hero {number}", "concept": f"Rank {number}"} for number in range(61)]
    event = write_event(tmp_path / "event", heroes=heroes)
    output = build(event, tmp_path / "out", only="signs,packets")
    assert output.pieces("print/signs.pdf", kind="cast-list")
    assert not messages(event, output.folder)


@pytest.mark.parametrize(
    ("runs", "held"),
    [
        (["SECRET It’s the\nKEY to 2 doors"], True),
        (["Note: it's the", "page 1", "2", "Heading", "key to", "2", "2 doors. And"], True),
        (["It's the k", "footer", "ey to 2 doors"], True),
        (["It's the k-", "ey to 2 do\u00ad", "o-", "footer", "rs"], True),
        (["It's the key to 2 do-ors"], False),
        (["It's the key to", "doors"], False),
        (["key to 2 doors", "It's the"], False),
        (["It's the monkey to 2 doors"], False),
        (["It's the key to 2 doorsteps"], False),
    ],
)
def test_what_counts_as_printed(runs, held):
    assert PrintedText(runs).holds("It's the key to 2 doors") is held


@pytest.mark.parametrize("duplex", ["off", "long-edge"])
def test_a_back_that_runs_on_to_another_card(tmp_path, duplex):
    back = " ".join(f"Turn the key {number} times to the left." for number in range(45))
    ann = character("Ann", items=[{"name": "Key", "text": "It is warm.", "back": back}])
    event = write_event(tmp_path / "e", characters=[ann])
    out = build(event, tmp_path / "o", duplex=duplex)
    assert len(out.pieces("print/cards.pdf", kind="item-card")) > 2
    assert not findings(event, tmp_path / "o")
