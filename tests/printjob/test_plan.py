"""start-here.pdf and each sheet's own list, against what is really in the files."""

import re
from itertools import groupby
from pathlib import Path

import pytest
import yaml
from typer.main import get_command

from printgen.cli import app
from tests.paper import build, squashed, write_event
from tests.printjob.events import cast, envelope

PACKETS, CARDS = "print/packets.pdf", "print/cards.pdf"
SECRETS = ["Zircon", "Quince", "Yarrow", "Xebec", "Wombat", "Vellum", "Umbra", "Tansy", "Sorrel"]


def an_event(folder):
    people = cast(4)
    people[0] |= {"order": "Shamar", "gear": [{"name": "Zircon", "power": 2}]}
    people[1] |= {"items": [{"name": "Quince", "count": 3}], "secrets": ["Yarrow"]}
    people[2] |= {"items": [{"name": "Diary", "text": "It goes on and on. " * 70}]}
    people[2] |= {"large_print": True}
    envelopes = [
        envelope("Xebec", holder="p2", items=[{"name": "Wombat", "count": 2}]),
        envelope("Vellum", inside="xebec", contents="Umbra " * 900),
        envelope("Door", location="Tansy"),
    ]
    return write_event(
        folder,
        characters=people[::-1],
        envelopes=envelopes,
        handouts=[{"title": "Sorrel", "text": "Hush.", "to": ["p1", "p3"]}],
        ka=[{"name": "Boar", "power": 9, "toughness": 4, "cards": "5♣"}],
    )


@pytest.fixture(
    scope="module",
    params=[
        {},
        {"paper": "letter", "duplex": "long-edge", "envelope_style": "fold-up", "skip_labels": 8},
        {"duplex": "short-edge", "envelope_style": "direct", "envelope_size": "#7 coin"},
    ],
)
def output(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("plan")
    return build(an_event(folder / "e"), folder / "o", **request.param)


def two_sided(output, path):
    return output.reader(path).trailer["/Root"]["/ViewerPreferences"]["/Duplex"] != "/Simplex"


def sheets(output, path, **wanted):
    pages = {piece["page"] for piece in output.pieces(path, **wanted)}
    return len({(page + 1) // 2 for page in pages} if two_sided(output, path) else pages)


def test_the_sheet_counts_and_sides_are_the_files_own(output):
    plan = output.text("start-here.pdf")
    rows = re.findall(r"(jobs/[\w-]+\.pdf) · (.+?) · Sides: (One|Both, \w+ edge) ?(\d+)", plan)
    assert [row[0] for row in rows] == [path for path in output.files if path.startswith("jobs/")]
    printed = [path for path in output.pdfs if path.startswith(("print/", "storyteller/"))]
    piles = re.findall(r"Sheets? (\d+)(?:–(\d+))? (\w+/[\w-]+\.pdf)", plan)
    counted = {path: int(last or first) - int(first) + 1 for first, last, path in piles}
    assert counted == {path: sheets(output, path) for path in printed}
    totals = {}
    for path, stock, sides, count in rows:
        assert (sides != "One") == two_sided(output, path)
        assert len(output.pages(path)) == int(count) * (1 + two_sided(output, path))
        totals[stock] = totals.get(stock, 0) + int(count)
    for stock, count in totals.items():
        wanted = f"{count} envelopes" if "envelopes" in stock else rf"{count} sheets? of {stock}"
        assert re.search(rf"\b{wanted}", plan)
    assert "5 decks" in plan and "Actual size" in plan


def test_the_stuffing_plan_counts_what_each_packet_and_envelope_gets(output):
    plan = output.text("start-here.pdf")
    for packet, owner in enumerate(["p4", "p3", "p2", "p1"], 1):
        paper, cards = sheets(output, PACKETS, owner=owner), len(output.pieces(CARDS, owner=owner))
        held = "E1" if owner == "p2" else "–"
        assert f"{packet} · Ann{owner[1]} Lee {paper} 1 {cards or '–'} {held}" in plan
    path = next(p for p in output.pdfs if output.pieces(p, kind="envelope-insert"))
    long = len(output.pieces(path, kind="envelope-insert", id="vellum"))
    assert f"E2 {long} sheets – – Keep for E1 E1 1 sheet 2 E2 Keep for packet 3" in plan


def test_the_plan_and_the_bookmarks_name_nothing_restricted(output):
    seen = output.text("start-here.pdf")
    for path in output.pdfs:
        if output.files[path]["audience"] == "organiser":
            seen += str(output.reader(path).outline)
    everything = " ".join(map(output.text, output.pdfs))
    assert [word for word in SECRETS if word in everything and word not in seen] == SECRETS
    assert "Boar" not in seen


def test_every_pile_is_in_the_same_packet_order(output):
    for stem in ("packets", "combat-cards", "cards", "badges", "packet-labels"):
        fronts = output.pieces(f"print/{stem}.pdf", side="front")
        fronts.sort(key=lambda piece: (piece["page"], piece["box"][1], piece["box"][0]))
        owners = [owner for owner, _ in groupby(piece["owner"] for piece in fronts)]
        assert owners == (["p3", "p2", "p1", None] if stem == "cards" else ["p4", "p3", "p2", "p1"])


@pytest.mark.parametrize("owner", ["p1", "p2", "p3", "p4"])
@pytest.mark.slow
def test_each_sheet_lists_what_its_packet_holds(output, owner):
    pages = output.pages(PACKETS)
    own = output.pieces(PACKETS, kind="character-sheet", owner=owner)
    listed = squashed("".join(pages[piece["page"] - 1] for piece in own)).casefold()
    listed = listed[listed.index("inyourpacket") :]
    files = [path for path in output.pdfs if path.startswith("print/")]
    kinds = {piece["kind"] for path in files for piece in output.pieces(path, owner=owner)}
    names = {
        "order-briefing": "write-up",
        "handout": "handout:sorrel",
        "primer": "primer",
        "cast-list": "who'swho",
        "card-rules": "rulessummary",
        "combat-card": "combatcard",
        "badge": "badge",
    }
    unlisted = {"character-sheet", "packet-label", "asset-card", "item-card"}
    assert {kind for kind, name in names.items() if name in listed} == kinds - unlisted
    cards = re.search(r"(\d+)othercard", listed)
    assert int(cards[1] if cards else 0) == len(output.pieces(CARDS, owner=owner))
    assert owner != "p3" or int(cards[1]) > 1  # the diary runs on
    assert ("envelopee1" in listed) == (owner == "p2")


def test_every_pdf_has_a_title_a_language_and_bookmarks(output):
    for path in output.pdfs:
        reader = output.reader(path)
        assert reader.metadata.title.endswith("The Vigil") and reader.outline, path
        assert reader.trailer["/Root"]["/Lang"] == "en"


def test_large_print_reaches_one_player_alone(output):
    for owner, large in (("p3", True), ("p4", False)):
        page = output.pieces(PACKETS, kind="card-rules", owner=owner)[0]["page"]
        sizes = sorted(letter.size for letter in output.letters(PACKETS, page))
        assert (sizes[len(sizes) // 4] >= 16) == large


def test_ink_saver_prints_no_colour_and_the_same_revisions(tmp_path):
    event, only = an_event(tmp_path / "e"), "badges,envelope-labels,envelope-inserts,start-here"
    colour, saver = (
        build(event, tmp_path / str(on), only=only, ink_saver=on) for on in (False, True)
    )
    for path in saver.pdfs:
        for output in (colour, saver):
            red, _, blue = output.picture(path, 1, dpi=40).split()
            assert (red.tobytes() == blue.tobytes()) == (output is saver)
        assert saver.pieces(path) == colour.pieces(path)


def test_heroes_are_told_to_bring_dice_and_no_decks(tmp_path):
    event = write_event(tmp_path / "e", heroes=[{"name": "Wick"}, {"name": "Corin"}])
    plan = build(event, tmp_path / "o", only="start-here", badges="plain").text("start-here.pdf")
    assert "Danger dice" in plan and "deck" not in plan and "2 badge holders" in plan


def test_no_paper_tells_anyone_to_type_a_command():
    for file in (Path(__file__).parents[2] / "content/rulebook").glob("*.yaml"):
        phrases = " ".join(str(yaml.safe_load(file.read_text("utf-8"))).split())
        commands = "|".join(get_command(app).commands)
        assert not re.findall(rf"printgen (?:{commands})\b|--[a-z]+|\W-o\b", phrases), file.name
