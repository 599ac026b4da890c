"""A marked word in every field reaches its own audience and no other. The audit takes no part."""

import re
from collections import defaultdict
from copy import deepcopy
from pathlib import Path

import pypdfium2
import pytest
from pypdf.generic import IndirectObject, StreamObject

from printgen.diagnostics import Problems
from printgen.model.event import SECTIONS
from printgen.model.parsing.declarations import fields_of
from printgen.reading.loading import load
from tests.audit.marked import MARKED, MarkedEvent
from tests.paper import build, write_event

EVENT = MarkedEvent().with_casting().with_places()
OPTIONS = {
    "plain": {},
    "direct": {"envelope_style": "direct", "duplex": "long-edge", "paper": "letter"},
    "fold-up": {"envelope_style": "fold-up", "large_print": True},
    "stapled": {"envelope_style": "stapled", "duplex": "long-edge"},
    "one packet": {"people": "ada"},
}


@pytest.fixture(scope="module", params=OPTIONS)
def output(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("secrets")
    event = write_event(folder / "event", **EVENT.sections)
    output = build(event, folder / "out", **OPTIONS[request.param])
    output.partial = "people" in OPTIONS[request.param]
    output.faces = list(faces(output))
    return output


def marks_in(text):
    """Even one that is parted between two lines."""
    return {word.lower() for word in MARKED.findall(re.sub(r"\s+", "", text))} & EVENT.marks.keys()


def faces(output):
    """Each file, each piece in it, and the marks in that piece's box; last, those on the page."""
    for path in output.pdfs:
        with pypdfium2.PdfDocument(output.folder / path) as document:
            for number, page in enumerate(document, 1):
                text, height, placed = page.get_textpage(), page.get_height(), set()
                for piece in output.pieces(path, page=number):
                    x, y, width, depth = piece["box"]
                    found = text.get_text_bounded(x, height - y - depth, x + width, height - y)
                    placed |= marks_in(found)
                    yield path, piece, marks_in(found)
                yield path, None, marks_in(text.get_text_range()) - placed


def readers_of(path, piece=None):
    """Who sees a piece, or with none, who sees the rest of the file."""
    folder, stem = Path(path).parts[0], Path(path).stem
    if folder in ("site", "players"):
        return {"site"} if folder == "site" else {"paper", stem, f"PDF of {stem}"}
    kind, name = (piece["kind"], piece["id"].split("/")[0]) if piece else (None, None)
    if stem == "brochure":
        return {"site"}
    if stem == "start-here":
        return {"paper", "plan"}
    if piece and stem == "cued":
        return {"paper", f"cued for {piece['owner']}"}
    if piece and stem == "packets":
        return {"paper", piece["owner"], f"packet of {piece['owner']}"}
    if piece and stem in ("cards", "combat-cards", "handouts"):
        return {"paper", piece["owner"] or f"inside {name}"}
    if kind == "hidden-sign":
        return {"paper", "beneath"}
    if kind == "badge" and name != piece["owner"]:
        return {"paper", f"badge of {piece['owner']}"}
    sides = {"envelope-label": f"outside {name}", "envelope-insert": f"inside {name}"}
    sides |= {"stapled-cover": f"outside {name}", "stapled-note": f"inside {name}"}
    return {"paper", sides.get(kind, "paper")}


def astray(words, readers):
    return sorted(EVENT.marks[w].field for w in words if EVENT.marks[w].readers.isdisjoint(readers))


def is_secret(path):
    return path.startswith("storyteller/") or path == "manifest.json"


def test_every_field_that_holds_words_is_marked():
    """So that a new field cannot be added without saying who may read it."""
    wordless = {
        *(
            "formerly",
            "ignore",
            "silence",
            "format",
            "pronouns",
            "portrait",
            "image",
            "large_print",
            "order",
            "office",
        ),
        *(
            "physicality",
            "influence",
            "thought",
            "hope",
            "power",
            "toughness",
            "attribute",
            "count",
        ),
        *("health", "harm", "exhaustion", "encumbered", "luck", "collaborate", "form", "cards"),
        *("colour", "sigil", "hunters", "filled", "system", "optional", "runs"),
    }
    marked = defaultdict(set)
    for section, entries in EVENT.sections.items():
        for entry in entries if isinstance(entries, list) else [entries]:
            marked[SECTIONS[section].entry] |= entry.keys()
    unmarked = {
        f"{section}.{name}"
        for section, form in SECTIONS.items()
        for name in set(fields_of(form.entry)) - marked[form.entry] - wordless
        if section not in ("rules", "print")
    }
    # These are other ways into fields that are marked, and ids that the Orders' names make public.
    assert unmarked == {
        *("ka.traits", "ka.marvels", "cast.id", "cast.short_name", "orders.id", "orders.short_name")
    }


def test_no_page_card_or_label_has_a_word_that_its_reader_may_not_see(output):
    for path, piece, words in output.faces:
        assert is_secret(path) or not astray(words, readers_of(path, piece)), (path, piece)


def test_each_word_reaches_all_of_its_audience(output):
    reached = defaultdict(set)
    for path, piece, words in output.faces:
        folder = Path(path).parts[0]
        for word in words:
            readers = readers_of(path, piece)
            if piece and piece["kind"] == "stapled-cover":  # it is one sheet with the inside
                readers.add(f"inside {piece['id']}")
            reached[word] |= {folder, *(f"{folder} {reader}" for reader in readers)}
    short = []
    for word, mark in EVENT.marks.items():
        wanted = {f"print {reader}" for reader in mark.readers - {"site", "paper", "PDF of bo"}}
        wanted |= {"players bo"} if "PDF of bo" in mark.readers else set()
        wanted |= {f"players {name}" for name in mark.readers & {"ada", "bo", "wren"}}
        wanted = wanted if mark.readers else {"storyteller"}
        if output.partial:
            wanted &= {"print ada", "players ada", f"print inside {EVENT.deep}"}
        is_nowhere = not reached[word] and not output.partial
        if mark.printed and (wanted - reached[word] or is_nowhere):
            short.append(mark.field)
    assert not short


def fields_in(output, found):
    """Those that any file has, the storytellers' too."""
    others = (file for file in output.folder.rglob("*.*") if file.suffix != ".pdf")
    words = set().union(
        *(words for _, _, words in found), *(marks_in(file.read_text("latin-1")) for file in others)
    )
    return {EVENT.marks[word].field for word in words}


def test_no_file_has_an_address_a_theme_or_a_run_that_was_not_asked_for(output):
    listed = {f"{run} {one}" for run in ("saturday", "sunday") for one in ("name", "date", "venue")}
    brochure = [face for face in output.faces if face[0] == "print/brochure.pdf"]
    rest = [face for face in output.faces if face not in brochure]
    assert output.partial or listed <= fields_in(output, brochure)
    fields = fields_in(output, rest) | (fields_in(output, brochure) - listed)
    starts = {field.split()[0] for field in fields}
    assert "ada" in starts and starts.isdisjoint({"unprinted", "saturday", "sunday"})


def test_a_run_keeps_its_notes_to_the_storytellers_and_has_nothing_of_another(tmp_path):
    event = write_event(tmp_path / "event", **EVENT.sections)
    output = build(event, tmp_path / "out", run="saturday")
    found = list(faces(output))
    for path, piece, words in found:
        assert is_secret(path) or not astray(words, readers_of(path, piece)), (path, piece)
    fields = fields_in(output, found)
    assert {"saturday notes", "saturday date", "saturday venue", "saturday player"} <= fields
    assert {field.split()[0] for field in fields}.isdisjoint({"unprinted", "sunday"})


def test_the_site_has_its_moves_and_nothing_that_is_not_public(output):
    files = [file for file in (output.folder / "site").rglob("*") if file.is_file()]
    words = set().union(*(marks_in(file.read_bytes().decode("latin-1")) for file in files))
    expected = set() if output.partial else {"event title", "move text"}
    assert not astray(words, {"site"})
    assert {EVENT.marks[word].field for word in words} >= expected


def test_nothing_restricted_travels_unseen_in_a_file(output):
    """Bookmarks, metadata and links are objects, and so is anything else that could hold a word."""
    seen = set()
    for path in (path for path in output.pdfs if not is_secret(path)):
        pdf, words = output.reader(path), marks_in((output.folder / path).read_text("latin-1"))
        for number in pdf.xref[0]:
            thing = pdf.get_object(IndirectObject(number, 0, pdf))
            data = thing.get_data() if isinstance(thing, StreamObject) else b""
            words |= marks_in(str(thing)) | marks_in(data.replace(b"\0", b"").decode("latin-1"))
        assert not astray(words, readers_of(path)), path
        seen |= {EVENT.marks[word].field for word in words}
    assert {"event title", "ada name", "envelope code"} <= seen  # so titles and bookmarks were read


def test_every_form_in_a_file_is_on_one_of_its_pages(output):
    """Type is stored as glyph numbers, so an unplaced form's words would not show in its stream."""
    for path in output.pdfs:
        pdf, drawn = output.reader(path), set()
        for page in pdf.pages:
            names = re.findall(rb"(/\S+) Do", page.get_contents().get_data())
            drawn |= {page["/Resources"]["/XObject"].raw_get(n.decode()).idnum for n in names}
        things = {number: pdf.get_object(number) for number in pdf.xref[0]}
        forms = {
            n for n, t in things.items() if isinstance(t, dict) and t.get("/Subtype") == "/Form"
        }
        assert forms <= drawn, path


def test_no_file_is_named_for_anything_restricted(output):
    names = [file.relative_to(output.folder).as_posix() for file in output.folder.rglob("*")]
    assert "players/ada.pdf" in names and "players/cy.pdf" not in names
    assert not astray(marks_in(" | ".join(names)), {"site"})


def test_the_manifest_has_ids_but_no_prose(output):
    words = marks_in((output.folder / "manifest.json").read_text(encoding="utf-8"))
    assert {field.split()[-1] for field in astray(words, {"paper", "plan"})} == {"id"}


def test_a_label_names_neither_its_holder_nor_who_may_try_it(output):
    for _, piece, words in output.faces:
        if piece and piece["kind"] in (
            "envelope-label",
            "insert-cover",
            "envelope-insert",
            "stapled-cover",
            "stapled-note",
        ):
            fields = {EVENT.marks[word].field.split()[0] for word in words}
            assert fields and fields.isdisjoint({"ada", "bo", "cast"}), piece


def test_a_swap_slip_spoils_nothing(tmp_path):
    from printgen.reprints.marking import mark_printed

    event, again = write_event(tmp_path / "event", **EVENT.sections), deepcopy(EVENT.sections)
    mark_printed(event, build(event, tmp_path / "out").folder, load(event, Problems()).event)
    again["handouts"].pop(0)
    again["characters"][0]["gear"][0]["text"] += " Reloaded."
    again["envelopes"][1]["contents"] += " And more."
    output = build(write_event(event, **again), tmp_path / "out", changed=True)
    found = list(faces(output))
    assert any(words for path, _, words in found if path == "start-here.pdf")
    for path, piece, words in found:
        assert is_secret(path) or not astray(words, readers_of(path, piece)), (path, piece)
