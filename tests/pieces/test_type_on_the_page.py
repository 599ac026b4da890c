"""Sizes, capitals and lead-ins that suit whatever an author writes."""

import re

import pytest

from printgen.text.capitals import in_capitals
from tests.model.events import write
from tests.paper import build, squashed

SIGNS = "print/room-signs.pdf"
SENTENCE = "The floor is awash with sour milk, straw and eggs. "


def built(folder, more, nell=""):
    head = "event: {title: Case, system: none, format: 2}\n"
    write(folder / "event", {"event.yaml": f"{head}characters: [{{name: Nell, {nell}}}]\n{more}"})
    return build(folder / "event", folder / "out")


def size_of(output, letter):
    (size,) = {round(one.size, 1) for one in output.letters(SIGNS, 1) if one.text == letter}
    return size


def test_a_longer_sign_keeps_the_largest_type_that_fits(tmp_path):
    output = built(tmp_path, f"signs: [{{title: A, size: half, text: '{SENTENCE * 5}'}}]")
    assert size_of(output, "w") == 24


def test_a_long_sign_shrinks_to_one_sheet_with_headings_as_large_as_its_text(tmp_path):
    text = f"## Q\\n\\n{SENTENCE * 8}\\n\\n" * 6
    output = built(tmp_path, f'signs: [{{title: Using the lift, text: "{text}"}}]')
    assert len(output.pages(SIGNS)) == 1
    assert size_of(output, "Q") >= size_of(output, "w") >= 12


@pytest.mark.parametrize(
    ("typed", "language", "printed"),
    [
        ("Débuter", "fr", "DÉBUTER"),
        ("η", "en", "η"),
        ("5 µg", "en", "5 µg"),
        ("Maße", "de", "Maße"),
        ("bilgi", "tr", "bilgi"),
    ],
)
def test_capitals_never_change_a_letter_into_another(typed, language, printed):
    assert in_capitals(typed, language) == printed


def test_stats_are_as_typed_on_the_sheet_and_in_columns_on_the_roster(tmp_path):
    output = built(tmp_path, "", "stats: {η: 3, pH: 7}, concept: A maid.")
    assert {"η", "pH"} <= set(output.text("players/nell.pdf").split())
    roster = squashed(output.text("storyteller/binder.pdf"))
    assert squashed("Known as η pH 1 Nell A maid. 3 7") in roster


@pytest.mark.parametrize("style", ["stapled", "envelope"])
def test_a_trigger_that_says_when_is_not_told_twice(tmp_path, style):
    triggers = "Open if you hear it", "When you see it", "Open flames are lit", "Whence he came"
    rows = (
        f"  - {{title: T{n}, open_when: {one}, contents: X, style: {style}}}\n"
        for n, one in enumerate(triggers)
    )
    output = built(tmp_path, "envelopes:\n" + "".join(rows))
    outside = "print/stapled.pdf" if style == "stapled" else "print/envelope-labels.pdf"
    for path in (outside, "storyteller/binder.pdf"):
        text = squashed(output.text(path))
        assert all(squashed(one) in text for one in triggers)
        led = [squashed(f"Open when: {one}") in text for one in triggers]
        assert led == [False, False, True, True]


def test_no_card_names_its_owner_and_the_plan_places_each(tmp_path):
    stats = "physicality: 5, influence: 3, thought: 3, hope: 3"
    people = f"characters: [{{name: Ada Moss, {stats}, gear: [{{name: Gun, power: 2}}]}}]\n"
    heroes = "heroes: [{name: Wren Hale, powers: [{name: Vanish, text: Be gone.}]}]"
    write(tmp_path / "event", {"event.yaml": people + heroes})
    output = build(tmp_path / "event", tmp_path / "out")
    cards = output.text("print/cards.pdf") + output.text("print/combat-cards.pdf")
    assert not [word for word in ("ada", "wren", "packet") if word in cards.lower()]
    codes = set(re.findall(r"rev (\w{5})", cards))
    assert len(codes) == 3 and all(code in output.text("start-here.pdf") for code in codes)
