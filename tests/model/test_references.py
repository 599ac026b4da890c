"""References to NPCs and things, and the words that follow a character's gender."""

import pytest

from tests.model.events import read_with_cast

THINGS = """\
npcs: [{name: Len Tuck, pronouns: he/him}, {name: Abbie Stone}, {name: Dr. Key}]
items: [{name: Cellar Key}, {name: Abbie}, {name: Len}, {name: Box, silence: unused-entry}]
envelopes:
  - {title: The Cold Bed, code: B1, cost: 1D, items: [Cellar Key, Abbie, Len, {name: Old Map}]}
  - {title: Box, cost: 1D}
locations: [{name: Lamp Room}]
"""


def with_notes(folder, text, more=THINGS):
    return read_with_cast(folder, f"event:\n  notes: |\n    {text}\n{more}")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("[[cellar-key]], [[the cold bed]], [[B1]]", "Cellar Key, The Cold Bed, The Cold Bed"),
        ("[[lamp-room]], [[old map]], [[cellar-key.NAME]]", "Lamp Room, Old Map, CELLAR KEY"),
        ("[[len-tuck.short_name]]: [[len.They]] [[len.is/are]]", "Len: He is"),
        ("[[abbie]], [[len]], [[abbie-stone]]", "Abbie Thorne, Len Tuck, Abbie Stone"),
        ("[[len.brother/sister/sibling]], [[abbie.son/daughter/child]]", "brother, daughter"),
        ("[[carl.son/daughter/child]], [[Dr. Key.Mr./Ms./Mx.]]", "child, Mx."),
        ("[[abbie.confesses/confess]], [[carl.is/are]]", "confesses, are"),
    ],
)
def test_what_a_reference_prints(tmp_path, typed, printed):
    assert with_notes(tmp_path, typed).clean.details.notes.text == printed


def test_a_triple_follows_the_cast(tmp_path):
    cast = "cast: [{character: abbie, pronouns: he/they}]"
    assert (
        with_notes(tmp_path, "[[abbie.son/daughter/child]]", cast).clean.details.notes.text == "son"
    )


@pytest.mark.parametrize(
    ("pair", "hers", "theirs"),
    [
        ("brother/sister", "sister", "sibling"),
        ("Sister/Brother", "Sister", "Sibling"),
        ("KING/QUEEN", "QUEEN", "MONARCH"),
        ("he/she", "she", "they"),
    ],
)
def test_a_gendered_pair_prints_the_word_that_fits(tmp_path, pair, hers, theirs):
    assert with_notes(tmp_path, f"[[abbie.{pair}]]").clean.details.notes.text == hers
    outcome = with_notes(tmp_path, f"[[carl.{pair}]]")
    assert outcome.event.details.notes.text == theirs
    assert (outcome.only.code, outcome.only.severity) == ("gendered-pair", "warning")


@pytest.mark.parametrize(
    ("typed", "code", "fix"),
    [
        ("[[cellar-key.they]]", "unknown-reference", "write [[cellar-key]]"),
        ("[[celar-key]]", "unknown-reference", "cellar-key"),
        ("[[box]]", "ambiguous-reference", "an `id` of its own"),
        ("[[abbie.a/b/c/d]]", "unknown-reference", "brother/sister/sibling"),
    ],
)
def test_a_bad_reference_has_a_place_and_a_fix(tmp_path, typed, code, fix):
    problem = with_notes(tmp_path, typed).only
    assert (problem.code, problem.line) == (code, 3)
    assert fix in problem.hint


def test_an_item_cannot_be_named_after_itself(tmp_path):
    items = 'items: [{id: key, name: "A [[key]]", silence: unused-entry}]'
    assert read_with_cast(tmp_path, items).only.code == "reference-loop"


def test_an_npc_cannot_have_a_characters_id(tmp_path):
    assert read_with_cast(tmp_path, "npcs: [{name: Carl Voss}]").only.code == "duplicate-id"
