"""Any event ends in paper or a diagnostic, and any prose that is accepted is all on the paper.

PRINTGEN_FUZZ multiplies how many are tried.
"""

import os
import random
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

import printgen
from tests.audit import inventions
from tests.paper import Output, squashed, write_event

ROUNDS = int(os.environ.get("PRINTGEN_FUZZ", "1"))
MARGIN, FOOT, INSIDE_A_CARD = 33, 26, 5  # points, less what a letter's ink may overhang
SHEET, BINDER = ("packets", "character-sheet"), ("binder", "binder")
KA, INSERT = ("ka", "ka"), ("envelope-inserts envelopes", "envelope-insert")
ON_STOCK = "combat-cards badges packet-labels envelope-labels envelopes"
# Each prose field, and the file and piece of each place where it is printed.
FIELDS = {
    "event.introduction": [("packets", "primer")],
    "event.notes": [BINDER],
    "characters.0.concept": [SHEET, ("packets", "cast-list")],
    "characters.0.background": [SHEET, BINDER],
    "characters.0.goals.0": [SHEET, BINDER],
    "characters.0.secrets.0": [SHEET, BINDER],
    "characters.0.contacts.Wren": [SHEET],
    "characters.0.notes": [BINDER],
    "characters.0.gear.0.text": [("cards", "asset-card")],
    "characters.0.gear.0.notes": [BINDER],
    "characters.0.items.0.text": [("cards", "item-card")],
    "heroes.0.background": [("packets", "hero-sheet")],
    "heroes.0.powers.0.text": [("packets", "hero-sheet"), ("cards", "power-card")],
    "envelopes.0.label": [("envelope-labels envelopes", "envelope-label"), BINDER],
    "envelopes.0.contents": [INSERT, BINDER],
    "envelopes.0.consequence": [INSERT, BINDER],
    "envelopes.0.items.0.text": [("cards", "item-card"), BINDER],
    "ka.0.appearance": [KA],
    "ka.0.doorway": [KA],
    "ka.0.weakness": [KA],
    "ka.0.notes": [KA],
    "ka.0.abilities.0.text": [KA],
    "ka.0.gear.0.text": [KA],
    "orders.0.description": [("orders", "order"), ("packets", "order-briefing")],
    "orders.0.briefing": [("packets", "order-briefing")],
    "handouts.0.text": [("packets", "handout")],
    "moves.0.text": [("narrator-moves", "narrator-moves")],
    "clocks.0.text": [BINDER],
}


def built(tmp_path, event, **options):
    """The output, or None once it is seen that the refusal says where and why."""
    inventions.add_pictures(tmp_path / "event")
    folder = write_event(tmp_path / "event", **event)
    try:
        return Output(printgen.build(folder, tmp_path / "out", **options).folder)
    except printgen.BuildError as error:
        errors = [found for found in error.diagnostics if found.severity == "error"]
        assert errors and all(found.message and found.hint and found.file for found in errors)
        assert not (tmp_path / "out").exists()
        return None


def paths_of(output, stems):
    return [path for path in output.pdfs if Path(path).stem in stems.split()]


def faces(output, stems, kind=None):
    """Each placement with its letters. None may stand outside every piece on its page."""
    for path in paths_of(output, stems):
        pages = defaultdict(list)
        for piece in output.pieces(path):
            pages[piece["page"]].append(piece)
        for page, pieces in pages.items():
            if kind in (None, *(piece["kind"] for piece in pieces)):
                letters = output.letters(path, page)
                own = [[c for c in letters if c.inside(piece["box"])] for piece in pieces]
                stray = set(letters).difference(*own)
                assert not stray, f"{path}, page {page}: off its piece: {spelt(letters, stray)}"
                yield from (
                    f for f in zip(pieces, own, strict=True) if kind in (None, f[0]["kind"])
                )


def spelt(letters, chosen):
    return "".join(letter.text for letter in letters if letter in chosen)[:80]


def assert_within_margins(piece, letters):
    x, y, width, height = piece["box"]
    if (x, y) == (0, 0) and width > 590 and height > 590:
        box = MARGIN, MARGIN, width - 2 * MARGIN, height - MARGIN - FOOT
        stray = {letter for letter in letters if not letter.inside(box)}
    else:
        stray = {letter for letter in letters if not letter.inside(piece["box"], INSIDE_A_CARD)}
    assert not stray, (
        f"{piece['kind']}, page {piece['page']}: past a margin: {spelt(letters, stray)}"
    )
    stray = set(overprinted(letters))
    assert not stray, f"{piece['kind']}, page {piece['page']}: overprinted: {spelt(letters, stray)}"


def overprinted(letters):
    near = defaultdict(list)
    for before, one in pairwise([None, *letters]):
        in_ligature = before and before == replace(one, text="f")  # its letters share one box
        if in_ligature or not one.text.isalnum():
            continue
        cell = near[(one.left + one.right) // 16, (one.top + one.bottom) // 16]
        for other in cell:
            across = min(one.right, other.right) - max(one.left, other.left)
            down = min(one.bottom, other.bottom) - max(one.top, other.top)
            areas = ((c.right - c.left) * (c.bottom - c.top) for c in (one, other))
            if across > 0 and across * down > 0.6 * max(areas):
                yield from (one, other)
        cell.append(one)


def first_lost(words, text):
    at = 0
    for word in map(squashed, words):
        at = end_of(word, text, at, breaks=len(word) // 20 + 1)
        if at is None:
            return word
    return None


def end_of(word, text, at, breaks):
    """A word that is wider than its line is parted, and a footer or heading may come between."""
    for length in range(len(word), 0, -1) if breaks else [len(word)]:
        if (found := text.find(word[:length], at)) >= 0:
            if length == len(word):
                return found + length
            if end := end_of(word[length:], text, found + length, breaks - 1):
                return end
            if length > 8:  # too long to be a coincidence
                break
    return None


def text_of(output, stems, kind):
    """In the order drawn, which pdfium does not keep."""
    texts = []
    for path in paths_of(output, stems):
        pages = output.reader(path).pages
        numbers = dict.fromkeys(piece["page"] for piece in output.pieces(path, kind=kind))
        texts += (pages[number - 1].extract_text() for number in numbers)
    return squashed("".join(texts))


def try_prose(tmp_path, field, seed):
    chance = random.Random(f"{field} {seed}")
    scribe, event = inventions.Scribe(chance), inventions.small_event()
    is_label = field.endswith("label") and chance.random() < 0.7
    inventions.put(event, field, scribe.line(6) if is_label else scribe.prose(chance.randint(1, 5)))
    event["print"] = inventions.print_options(chance)
    places = FIELDS[field]
    if event["print"].get("envelope_style") == "stapled":
        notes = {"envelope-insert": "stapled-note", "envelope-label": "stapled-cover"}
        places = [("stapled", notes[k]) if k in notes else (stems, k) for stems, k in places]
    stems = " ".join(stems for stems, _ in places).split()
    output = built(tmp_path, event, only=stems)
    for stems, kind in places if output else ():
        text = text_of(output, stems, kind)
        for piece, letters in faces(output, stems, kind):
            assert_within_margins(piece, letters)
        for thread in scribe.threads:
            lost = first_lost(thread, text)
            assert lost is None, f"{kind} lacks {lost}, or has it out of order"
    return output


@pytest.mark.parametrize("field", FIELDS)
def test_accepted_prose_is_all_there_in_order_and_inside_its_margins(tmp_path, field):
    accepted = [try_prose(tmp_path / str(seed), field, seed) for seed in range(ROUNDS)]
    spares = (try_prose(tmp_path / str(seed), field, seed) for seed in range(-1, -6, -1))
    assert any(accepted) or any(spares), "all were refused, so nothing was tested"


def try_event(tmp_path, invent, seed):
    output = built(tmp_path, invent(random.Random(seed)))
    errors = [found for found in printgen.check(tmp_path / "event") if found.severity == "error"]
    assert bool(errors) == (output is None), "check and build disagree"
    for piece, letters in faces(output, ON_STOCK) if output else ():
        assert_within_margins(piece, letters)
    return output


@pytest.mark.parametrize("invent", [inventions.any_event, inventions.mutated_event])
@pytest.mark.parametrize("seeds", [range(3, 6), range(6, 12 * ROUNDS)], ids=str)
@pytest.mark.slow
def test_any_event_ends_in_paper_or_a_diagnostic(tmp_path, invent, seeds):
    outputs = [try_event(tmp_path / str(seed), invent, seed) for seed in seeds]
    assert any(outputs), "all were refused, so nothing was drawn"


def test_the_reading_notices_a_lost_word_and_a_moved_one():
    words = ["one100x", "two101x", "three102x"]
    assert first_lost(words, "one100xtw" + "Page1" + "o101xthree102x") is None
    assert first_lost(words, "one100xthree102x") == "two101x"
    assert first_lost(words, "two101xone100xthree102x") == "two101x"


def test_a_fight_with_no_place_and_a_lone_envelope_with_no_cost(tmp_path):
    event = inventions.small_event() | {"characters": [], "handouts": []}
    event["encounters"] = [{"name": "The Crypt", "ka": ["Boar"]}]
    event["envelopes"] = [{"title": "Box", "open_when": "Midnight", "collaborate": False}]
    output = built(tmp_path, event, only="binder,envelope-labels")
    assert "The Crypt" in output.text("storyteller/binder.pdf")
    assert "Midnight" in output.text("print/envelope-labels.pdf").split()
