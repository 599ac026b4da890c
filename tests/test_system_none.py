"""A parlour game that is not Invictus."""

import json
import re

import pytest
import yaml

from printgen.bundle import EXAMPLES
from printgen.diagnostics import Problems
from printgen.reading.event import read_event
from tests.paper import build, squashed, write_event
from tests.printjob.events import run

INVICTUS = re.compile(
    r"(?i:invictus|unconquered|codex|canton|synod|magnate|narrator|hunter|combat|marvel|dreamer"
    r"|physicality|toughness|incapacitat|shamar|chorus|spades|\bhero(es)?\b|\bdecks?\b|\bdice\b)"
    r"|\bKA\b|\bOrders?\b|\bORDERS?\b|\bPower\b|[♣♥♦♠]"
)
NONE = {"title": "The Fête", "system": "none", "format": 2}
MORE = {
    "npcs": [{"name": "The Constable", "player": "Sam", "brief": "Knock.", "listed": True}],
    "plots": [
        {
            "name": "The Bet",
            "parts": dict.fromkeys(("edith", "tom", "ravi", "bea", "colin"), "Odds."),
        }
    ],
    "locations": [{"name": "Kitchen", "description": "Steam.", "items": [{"name": "Pan"}]}],
    "signs": [{"title": "Wet Floor", "text": "Mind.", "location": "Kitchen"}],
    "notebooks": [
        {"title": "Diary", "holder": "tom", "pages": [{"open_when": "Dusk", "contents": "Oh."}]}
    ],
    "handouts": [{"title": "Minutes", "to": "Committee", "text": "Carried."}],
    "clocks": [{"name": "Tea", "segments": 4}],
    "characters": [
        {
            "name": "Una",
            "traits": [{"name": "Sharp", "text": "You hear all."}],
            "silence": "no-plot",
        }
    ],
    "envelopes": [
        {
            "title": "Memo",
            "open_when": "Now",
            "style": "stapled",
            "contents": "Hm.",
            "only": "Committee",
        }
    ],
}


def problems_of(folder, **sections):
    problems = Problems()
    event = read_event(write_event(folder, event=NONE, **sections), problems)
    return event, [(problem.severity, problem.code) for problem in problems], list(problems)


def mystery(folder):
    folder.mkdir()
    (folder / "event.yaml").write_bytes((EXAMPLES / "mystery/event.yaml").read_bytes())
    (folder / "more.yaml").write_text(yaml.safe_dump(MORE), "utf-8")
    return folder


def test_nothing_of_invictus_is_in_any_file(tmp_path):
    event = mystery(tmp_path / "e")
    out = build(event, tmp_path / "out")
    assert not [path for path in out.files if re.search("site/|combat|narrator|/ka", path)]
    for path in out.pdfs:
        reader = out.reader(path)
        text = f"{out.text(path)} {reader.outline} {reader.metadata}"
        assert not INVICTUS.findall(text), path
    for path in ("print/signs.pdf", "players/tom.pdf"):
        assert "okcheck-in" in squashed(out.text(path)).lower()
    assert "agroup" in squashed(out.text("print/orders.pdf")).lower()
    assert "charm4nerve1gossip2" in squashed(out.text("players/tom.pdf")).lower()
    assert run("audit", event, "-o", out.folder).exit_code == 0
    assert run("mark-printed", event, "-o", out.folder).exit_code == 0
    file = event / "event.yaml"
    file.write_text(file.read_text("utf-8").replace("Charm: 4", "Charm: 5"), "utf-8")
    slip = build(event, out.folder, changed=True)
    assert {one["owner"] for one in slip.pieces("print/packets.pdf")} == {"tom"}
    sections = {one["section"] for one in slip.pieces("storyteller/binder.pdf")}
    assert sections == {"A–C", "S1–Z"}  # the pages with the roster, and with Tom's sheet
    assert not INVICTUS.findall(slip.text("start-here.pdf"))
    balance = run("balance", event).output
    assert "The Bet" in balance
    assert not INVICTUS.findall(balance)


def test_a_name_is_enough_and_a_major_orders_name_is_only_a_name(tmp_path):
    cast = ["Ann", {"name": "Ben", "order": "Chorus"}]
    event, found, _ = problems_of(tmp_path, characters=cast, orders=["Chorus"])
    assert not found
    assert [(one.name, one.major, one.motto) for one in event.orders] == [("Chorus", False, "")]
    files = build(tmp_path, tmp_path / "out").files
    assert "players/ann.pdf" in files
    assert "print/orders.pdf" not in files


@pytest.mark.parametrize(
    "sections",
    [
        {"envelopes": [{"title": "Box", "cost": "five gold", "contents": "Dust."}]},
        {"signs": [{"title": "Gap", "cost": "2♣"}]},
        {
            "notebooks": [
                {"title": "Diary", "holder": "Ann", "pages": [{"cost": "1♦", "contents": "Oh."}]}
            ]
        },
        {"ka": [{"name": "Boar"}]},
        {"heroes": ["Wren"], "handouts": [{"title": "Map", "to": "Wren", "text": "North."}]},
        {"encounters": [{"name": "Attic"}]},
    ],
)
def test_what_needs_invictus_is_one_error_that_says_why(tmp_path, sections):
    _, found, (problem,) = problems_of(tmp_path, characters=["Ann"], **sections)
    assert found == [("error", "invictus-only")]
    assert "`system: none`" in problem.message
    assert problem.line > 1


def test_the_rest_of_invictus_is_left_out_with_a_warning(tmp_path):
    ann = {"name": "Ann", "hope": 20, "office": "synod", "gear": [{"name": "Gun", "power": 2}]}
    event, found, _ = problems_of(tmp_path, characters=[ann], moves=[{"text": "Bang"}])
    assert found == [("warning", "invictus-only")] * 4
    (ann,) = event.characters
    assert (ann.hope, ann.office, ann.gear[0].power, event.moves) == (0, (), 0, ())


@pytest.mark.parametrize(
    "stats",
    [
        {"Nerve": "03", "Purse": "Thin, alas"},
        "Nerve: 03, Purse: Thin, alas",
        "Nerve: 03\nPurse: Thin, alas",
    ],
)
def test_stats_are_kept_as_typed(tmp_path, stats):
    assert not problems_of(tmp_path, characters=[{"name": "Ann", "stats": stats}])[1]
    (ann,) = json.loads(run("export", tmp_path).stdout)["characters"]
    assert ann["stats"] == {"Nerve": "03", "Purse": "Thin, alas"}


@pytest.mark.parametrize(
    "stats", [{"Nerve": None}, {"Nerve": [1, 2]}, "Nerve: 1, nerve: 2", "Brave"]
)
def test_a_bad_stat_is_an_error(tmp_path, stats):
    _, found, _ = problems_of(tmp_path, characters=[{"name": "Ann", "stats": stats}])
    assert [severity for severity, _ in found] == ["error"]


def test_an_events_own_wording_wins_over_the_stand_in(tmp_path):
    write_event(tmp_path, event=NONE, characters=["Ann"], orders=[{"name": "Wu", "motto": "Hi"}])
    (tmp_path / "layouts").mkdir()
    (tmp_path / "layouts/words.yaml").write_text("words: {order: {eyebrow: Familie}}", "utf-8")
    assert (
        "familie"
        in squashed(
            build(tmp_path, tmp_path / "out", only="orders").text("print/orders.pdf")
        ).lower()
    )
