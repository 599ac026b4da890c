"""Each fault is planted in a sound build, and the audit must name it."""

import json
import os
import re
import shutil
from dataclasses import replace

import pytest
from pypdf import PdfReader
from pypdf.annotations import FreeText, Link
from pypdf.generic import DecodedStreamObject, NameObject
from typer.testing import CliRunner

from printgen.bundle import LAYOUTS
from printgen.cli import app
from printgen.pieces.piles import Piles
from tests.audit.marked import MarkedEvent
from tests.audit.spoiling import (
    codes,
    editing,
    findings,
    keep_pages,
    rewrite_page,
    stamp,
    swap_pages,
)
from tests.paper import Output, build, character, write_event

SECRET = "I drowned the abbot in the millrace."
PACKETS, CARDS, INSERTS = "print/packets.pdf", "print/cards.pdf", "print/envelope-inserts.pdf"


def sections():
    gun = {"name": "Revolver", "power": 2, "text": "One chamber sticks."}
    ada = character("Ada Lark", id="ada", player="Philippa", secrets=[SECRET], gear=[gun])
    bo = character("Bo Finch", id="bo", secrets=["My brother still lives."])
    return {
        # The faults are planted by page number, with each player's secrets on their first page.
        "print": {"packet": "sheet, order, handouts, primer, cast-list, rules"},
        "characters": [ada, bo | {"items": [{"name": "Candle", "count": 2}]}],
        "envelopes": [
            {"title": "Runes", "cost": "2♦", "contents": "They spell a drowned man's name."},
            {"title": "Trapdoor", "cost": "1♣", "inside": "Runes", "contents": "Seven steps down."},
        ],
        "moves": [
            {"tier": "soft", "text": "A cracked bell rings."},
            {"tier": "doom", "text": "The weir gives way at last.", "secret": True},
        ],
    }


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    event = write_event(folder / "event", **sections())
    assert not findings(event, build(event, folder / "out").folder)
    return folder


@pytest.fixture
def event(sound, tmp_path):
    return shutil.copytree(sound / "event", tmp_path / "event")


@pytest.fixture
def out(sound, tmp_path):
    return shutil.copytree(sound / "out", tmp_path / "out")


def pages_of(out, path, **wanted):
    return sorted({piece["page"] for piece in Output(out).pieces(path, **wanted)})


def the(code, found, *words):
    chosen = [d for d in found if d.code == code and all(word in d.message for word in words)]
    assert len(chosen) == 1, [d.message for d in found]
    return chosen[0]


def test_two_players_files_swapped(event, out):
    ada, bo = out / "players/ada.pdf", out / "players/bo.pdf"
    theirs = ada.read_bytes(), bo.read_bytes()
    bo.write_bytes(theirs[0]), ada.write_bytes(theirs[1])
    found = findings(event, out)
    leak = the("leak", found, "bo.pdf, page 1", "`secrets` of Ada Lark", SECRET)
    assert SECRET in (event / leak.file).read_text("utf-8").splitlines()[leak.line - 1]
    the("missing-text", found, "ada.pdf", SECRET)
    the("leak", found, "ada.pdf", "My brother still lives.")


def test_a_leak_is_laid_to_the_text_that_leaked(tmp_path):
    event = write_event(tmp_path, **sections(), clocks=[{"name": "Millrace", "segments": 4}])
    out = build(event, tmp_path / "out").folder
    (out / "print/stray.txt").write_text(SECRET)
    assert ["Ada Lark" in found.message for found in findings(event, out)] == [True]


def test_two_packets_swapped_within_their_file(event, out):
    ada, bo = (pages_of(out, PACKETS, owner=name) for name in ("ada", "bo"))
    swap_pages(out / PACKETS, ada, bo)
    found = findings(event, out)
    the("leak", found, f"packets.pdf, page {bo[0]} (Bo Finch's character sheet)", SECRET)
    the("missing-text", found, "packets.pdf, page 1", SECRET)


def test_swapped_pages_that_have_none_of_the_authors_words(event, out):
    ada, bo = (pages_of(out, PACKETS, owner=name, kind="card-rules") for name in ("ada", "bo"))
    swap_pages(out / PACKETS, ada, bo)
    assert codes(findings(event, out)) == {"wrong-piece"}


@pytest.mark.parametrize("path", [PACKETS, "players/ada.pdf"])
def test_a_dropped_page(event, out, path):
    keep_pages(out / path, range(2, len(PdfReader(out / path).pages) + 1))
    found = findings(event, out)
    assert codes(found) == {"page-count", "missing-text"}
    the("missing-text", found, SECRET)


def test_a_leak_is_found_in_a_file_that_has_gained_a_page(event, out):
    theirs = pages_of(out, PACKETS, owner="bo")[0]
    with editing(out / PACKETS) as pdf:
        pdf.pages[theirs - 1].merge_page(stamp(out.parent, SECRET))
        pdf.add_blank_page()
    the("leak", findings(event, out), f"packets.pdf, page {theirs}", SECRET)


def test_a_blank_page(event, out):
    rewrite_page(out / PACKETS, pages_of(out, PACKETS, kind="card-rules")[0], lambda *page: b"")
    assert codes(findings(event, out)) == {"blank-piece"}


def test_type_that_is_off_the_paper_is_missing(event, out):
    rewrite_page(out / PACKETS, 1, lambda data, height: b"1 0 0 1 0 -2000 cm\n" + data)
    the("missing-text", findings(event, out), SECRET)


def test_one_line_lost_from_the_binder(event, out):
    path = out / "storyteller/binder.pdf"
    texts = [page.extract_text() for page in PdfReader(path).pages]
    number = next(n for n, text in enumerate(texts, 1) if "Seven steps down." in text)
    seventeen_letters = re.compile(rb"\[\((?:[^()](?:\)[-+ 0-9]+\()?){17}\)\]TJ")
    rewrite_page(path, number, lambda data, height: seventeen_letters.sub(b"", data))
    the("missing-text", findings(event, out), "binder.pdf", "Seven steps down.")


def test_one_of_two_like_cards_dropped(event, out):
    x, y, width, depth = Output(out).pieces(CARDS, id="candle")[1]["box"]

    def without_it(data, height):
        def keep(block):
            left, up = map(float, re.search(rb"(\S+) (\S+) Tm", block[0]).groups())
            return b"" if x < left < x + width and y < height - up < y + depth else block[0]

        return re.sub(rb"(?s)BT\s.*?\sET", keep, data)

    rewrite_page(out / CARDS, 1, without_it)
    the("missing-text", findings(event, out), "cards.pdf", "Bo Finch's item card for Candle")


@pytest.mark.parametrize("stem", ["cards", "badges", "envelope-inserts", "combat-cards"])
def test_a_piece_that_the_manifest_leaves_out_too(event, tmp_path, monkeypatch, stem):
    pile = Piles.pile
    monkeypatch.setattr(Piles, "pile", lambda *given: pile(*given)[given[1] == stem :])
    found = findings(event, build(event, tmp_path / "short").folder)
    assert the("missing-piece", found, f"{stem}.pdf").file == "event.yaml"


def test_a_secret_that_the_build_itself_gives_to_the_wrong_player(event, tmp_path, monkeypatch):
    pile = Piles.pile

    def with_one_story(*given):
        pieces = pile(*given)
        return [
            replace(p, view=replace(p.view, story=pieces[0].view.story))
            if p.kind == "character-sheet"
            else p
            for p in pieces
        ]

    monkeypatch.setattr(Piles, "pile", with_one_story)
    found = findings(event, build(event, tmp_path / "crossed").folder)
    the("leak", found, "packets.pdf", SECRET), the("leak", found, "bo.pdf", SECRET)


def test_swapped_inserts(tmp_path):
    long = sections()
    for envelope in long["envelopes"]:  # so that each has a sheet to itself
        envelope["contents"] += "\n\nHush." * 12
    event = write_event(tmp_path / "long", **long)
    out = build(event, tmp_path / "out", only="envelope-inserts").folder
    swap_pages(out / INSERTS, [1], [2])
    found = findings(event, out)
    the("leak", found, "page 2 (E2's insert)", "`contents` of Runes")
    the("missing-text", found, "page 1 (E1's insert)", "drowned man")


def test_two_players_on_one_sheet(event, out):
    manifest = json.loads((out / "manifest.json").read_text("utf-8"))
    packets = next(file for file in manifest["files"] if file["path"] == PACKETS)
    second = pages_of(out, PACKETS, owner="bo")[0]
    if second % 2:  # a page in front puts Bo's first on the back of Ada's last
        keep_pages(out / PACKETS, [1, *range(1, packets["pages"] + 1)])
        packets["pages"] += 1
        moved = [piece | {"page": piece["page"] + 1} for piece in packets["pieces"]]
        packets["pieces"] = [packets["pieces"][0], *moved]
        (out / "manifest.json").write_text(json.dumps(manifest), "utf-8")
    with editing(out / PACKETS) as pdf:
        pdf.create_viewer_preferences().duplex = "/DuplexFlipLongEdge"
    assert codes(findings(event, out)) == {"shared-sheet"}


def test_a_prop_with_a_private_back(tmp_path):
    letter = {"title": "A Letter", "to": "ada", "text": "Come alone."}
    event = write_event(tmp_path / "event", **sections(), handouts=[letter])
    out = build(event, tmp_path / "out", only="packets").folder
    assert pages_of(out, PACKETS, kind="handout") == [2]  # behind Ada's sheet, if on two sides
    with editing(out / PACKETS) as pdf:
        pdf.create_viewer_preferences().duplex = "/DuplexFlipLongEdge"
    the("shared-sheet", findings(event, out), "pages 1 and 2", "prop")


HIDING_PLACES = {
    "a bookmark": lambda pdf: pdf.add_outline_item(title=SECRET.upper(), page_number=0),
    "the file's properties": lambda pdf: pdf.add_metadata({"/Title": f"Packets: {SECRET}"}),
    "a link": lambda pdf: pdf.add_annotation(
        0, Link(rect=(0, 0, 9, 9), url="https://example.org/?drowned%20the%20abbot%20in")
    ),
    "a comment": lambda pdf: pdf.add_annotation(0, FreeText(text=SECRET, rect=(0, 0, 9, 9))),
    "an attachment": lambda pdf: pdf.add_attachment("a.txt", SECRET.encode()),
}


@pytest.mark.parametrize("place", HIDING_PLACES)
def test_a_secret_that_no_page_shows(event, out, place):
    for path in (PACKETS, "players/bo.pdf", "players/ada.pdf", "storyteller/binder.pdf"):
        with editing(out / path) as pdf:
            HIDING_PLACES[place](pdf)
    found = [one for one in findings(event, out) if one.code != "wrong-job"]
    assert len(found) == 2  # Ada and the storyteller may read it
    the("leak", found, f"packets.pdf, in {place}"), the("leak", found, f"bo.pdf, in {place}")


def test_a_secret_in_a_form_that_is_never_placed(event, out):
    sheet = PdfReader(out / "players/ada.pdf").pages[0]
    with editing(out / "players/bo.pdf") as pdf:
        form = DecodedStreamObject()
        form.set_data(sheet.get_contents().get_data())
        form[NameObject("/Subtype")] = NameObject("/Form")
        form[NameObject("/Resources")] = sheet["/Resources"].clone(pdf)
        pdf._add_object(form)
    the("leak", findings(event, out), "bo.pdf, in a drawing that no page shows", SECRET)


def test_a_secret_on_a_page_that_was_deleted_but_is_still_in_the_file(event, out):
    with editing(out / "players/bo.pdf") as pdf:
        PdfReader(out / "players/ada.pdf").pages[0].clone(pdf, ignore_fields=["/Parent"])
    the("leak", findings(event, out), "bo.pdf, in a deleted page", SECRET)


@pytest.mark.parametrize("text", [SECRET, "I drowned the ab-\nbot in the mill-\nrace."])
def test_a_secret_stamped_on_by_another_program(event, out, tmp_path, text):
    with editing(out / "players/bo.pdf") as pdf:
        pdf.pages[0].merge_page(stamp(tmp_path, text))
    assert [(d.code, SECRET in d.message) for d in findings(event, out)] == [("leak", True)]


@pytest.mark.parametrize(
    "name", ["site/i-drowned-the-abbot.png", "print/trapdoor.txt", "site/Philippa/a.txt"]
)
def test_a_secret_in_a_files_name(event, out, name):
    (out / name).parent.mkdir(exist_ok=True)
    (out / name).write_bytes(b"\0")
    the("leak", findings(event, out), "the name of")


@pytest.mark.parametrize(
    "html",
    [
        "<p>The weir <em>gives</em> way at&nbsp;last.</p>",
        "<p>With thanks to Philippa</p>",
        f"<!-- {SECRET} -->",
        f'<img alt="{SECRET}">',
        '<script type="application/json">{"a": ["Seven steps\\u0020down."]}</script>',
    ],
)
def test_a_secret_on_the_site(event, out, html):
    page = out / "site/hard/index.html"
    page.write_text(page.read_text("utf-8").replace("<main>", f"<main>{html}"), "utf-8")
    assert [(d.code, "index.html" in d.message) for d in findings(event, out)] == [("leak", True)]


def test_a_move_missing_from_the_site(event, out):
    page = out / "site/soft/index.html"
    page.write_text(page.read_text("utf-8").replace("cracked ", ""), "utf-8")
    the("missing-text", findings(event, out), "A cracked bell rings.")


def test_every_restricted_field_is_seen_on_a_public_page(tmp_path):
    marked = MarkedEvent()
    event = write_event(tmp_path / "event", **marked.sections)
    out = build(event, tmp_path / "out").folder
    words = {w: m for w, m in marked.marks.items() if not m.field.endswith(" id")}
    for word, mark in words.items():
        text = f"I hid the {word} well." if mark.field.endswith(" secret") else word
        (out / f"print/{list(words).index(word)}.txt").write_text(text, "utf-8")
    caught = {int(re.search(r"(\d+)\.txt", d.message)[1]) for d in findings(event, out)}
    secret = {n for n, mark in enumerate(words.values()) if "paper" not in mark.readers}
    assert {list(words.values())[n].field for n in caught ^ secret} == set()


def test_a_missing_file_and_a_damaged_one(event, out):
    (out / "players/bo.pdf").unlink()
    (out / CARDS).write_bytes((out / CARDS).read_bytes()[:3000])
    (out / INSERTS).write_bytes(b"")
    found = findings(event, out)
    the("missing-file", found, "bo.pdf"), the("unreadable-file", found, "cards.pdf")
    assert len(found) == 3


def test_a_renamed_file(event, out):
    (out / "players/ada.pdf").rename(out / "players/cy.pdf")
    found = findings(event, out)
    assert the("unexpected-file", found, "cy.pdf").severity == "error"
    the("missing-file", found, "ada.pdf"), the("leak", found, "cy.pdf", SECRET)


def test_other_peoples_files_are_no_error(event, out):
    shutil.copy(out / "print/signs.pdf", out / "more-signs.pdf")
    shutil.copy(out / "storyteller/binder.pdf", out / "storyteller/spare.pdf")
    (out / "to-do.txt").write_text(SECRET)
    assert [(d.code, d.severity) for d in findings(event, out)] == [("unexpected-file", "warning")]


@pytest.mark.parametrize("manifest", [None, "{", '{"format": 1, "files": [{"path": "a"}]}'])
def test_without_a_manifest_whole_files_are_still_checked(event, out, manifest):
    path = out / "manifest.json"
    path.write_text(manifest) if manifest else path.unlink()
    assert codes(findings(event, out)) == {"missing-manifest"}
    shutil.copy(out / "players/ada.pdf", out / "players/bo.pdf")
    the("leak", findings(event, out), "bo.pdf", SECRET)


def test_no_build_and_another_events(event, out, tmp_path):
    assert codes(findings(event, tmp_path / "nowhere")) == {"no-build"}
    other = write_event(tmp_path / "other", **sections(), event={"title": "Another"})
    assert codes(findings(other, out)) == {"other-event"}


def edit(event, out, **changed):
    write_event(event, **sections() | changed)
    later = (out / "manifest.json").stat().st_mtime + 0.001
    os.utime(event / "event.yaml", (later, later))


def test_an_event_edited_since_the_build(event, out):
    edit(event, out, moves=[{"tier": "soft", "text": "A dog barks twice."}])
    found = findings(event, out)
    assert the("edited-since-build", found, "event.yaml").severity == "warning"
    assert "edited" in the("missing-text", found, "narrator-moves.pdf").hint


def test_a_reprint_explains_why_the_full_build_is_out_of_date(event, out):
    runner, cast = CliRunner(), sections()["characters"]
    assert runner.invoke(app, ["mark-printed", str(event), "-o", str(out)]).exit_code == 0
    cast[1]["secrets"].append(cast[0]["secrets"].pop())
    edit(event, out, characters=cast)
    partial = build(event, out, changed=True).folder
    found = findings(event, out)
    assert codes(found) == {"replaced-by-partial", "leak"}
    the("leak", found, "ada.pdf", SECRET)
    assert not findings(event, partial)
    swap_pages(partial / PACKETS, [1], [2])
    the("leak", findings(event, out), "partial", "page 1", "My brother still lives.")


def own_layout(event, name, old, new):
    text = (LAYOUTS / name).read_text("utf-8")
    assert old in text
    (event / "layouts").mkdir(exist_ok=True)
    (event / "layouts" / name).write_text(text.replace(old, new), "utf-8")


def test_an_events_own_layout_that_leaves_out_the_secrets(event, out):
    own_layout(event, "sheet-parts.xml", "{% if story.secrets %}", "{% if false %}")
    found = findings(event, build(event, out).folder)
    assert codes(found) == {"missing-text"} and len(found) == 4
    assert "layout" in the("missing-text", found, "ada.pdf", SECRET).hint


def test_a_layouts_own_words_are_no_leak_unless_they_are_a_whole_secret(event, out):
    own_layout(event, "footer.xml", "{{ event.title }}", "Bring a candle. I drowned the abbot!")
    assert not findings(event, build(event, out).folder)
    own_layout(event, "footer.xml", "{{ event.title }}", SECRET)
    the("leak", findings(event, build(event, out).folder), "signs.pdf, page 1", SECRET)


@pytest.mark.parametrize("name", ["Layouts/combat-card.xml", "layouts/Combat_Card.XML"])
def test_an_own_layout_is_known_by_any_name_that_the_build_takes(event, out, name):
    (event / name).parent.mkdir()
    (event / name).write_text('<card format="1"><text>{{ piece.name }}</text></card>', "utf-8")
    assert not findings(event, build(event, out).folder)


def test_a_layout_that_is_set_aside_excuses_no_blank_page(event, out):
    (event / "layouts").mkdir()
    (event / "layouts/_old.xml").write_text("<page/>", "utf-8")
    build(event, out)
    rewrite_page(out / PACKETS, pages_of(out, PACKETS, kind="card-rules")[0], lambda *page: b"")
    assert codes(findings(event, out)) == {"blank-piece"}


def test_the_command(event, out):
    def run(*flags):
        return CliRunner().invoke(app, ["audit", str(event), "-o", str(out), *flags])

    assert (run().exit_code, json.loads(run("--json").stdout)) == (0, {"diagnostics": []})
    assert "No file repeats" in run().stdout and "Not looked for" in run().stdout
    shutil.copy(out / "players/ada.pdf", out / "players/bo.pdf")
    assert run().exit_code == run("--json").exit_code == 1
    assert "error[leak]" in run().stderr and "No file repeats" not in run().stdout
    assert f"see: {out / 'players/bo.pdf'}, page 1" in run().stderr
    assert f"words: {SECRET}" in run().stderr and SECRET not in run().stdout
    keys = {"severity", "code", "message", "hint", "file", "line", "column"}
    assert {frozenset(d) for d in json.loads(run("--json").stdout)["diagnostics"]} == {
        frozenset(keys)
    }
