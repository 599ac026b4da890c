"""One value, changed by two people."""

import random

import pytest

from printgen.editing.forms import forms
from printgen.editing.three_way import merge_order, merge_results

FIELDS = forms()["characters"].fields


def results(field, base, mine, theirs):
    return merge_results(FIELDS[field], base, mine, theirs)


def story(*paragraphs):
    return "\n\n".join(paragraphs)


ONE, TWO, THREE = "You rowed the boat.", "The tide came in fast.", "Nobody saw the lamp go out."


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        (
            (f"{ONE} Hard.", TWO, THREE),
            (ONE, f"{TWO} Cold.", THREE),
            (f"{ONE} Hard.", f"{TWO} Cold.", THREE),
        ),
        ((ONE, THREE), (ONE, TWO, THREE, "Dawn."), (ONE, THREE, "Dawn.")),
        ((THREE, ONE, TWO), (ONE, TWO, f"{THREE} Yet."), (f"{THREE} Yet.", ONE, TWO)),
        (
            (ONE, "Mine.", TWO, THREE),
            (ONE, "Theirs.", TWO, THREE),
            (ONE, "Mine.", "Theirs.", TWO, THREE),
        ),
        (
            (ONE, TWO, THREE, "Same."),
            ("First.", ONE, TWO, THREE, "Same."),
            ("First.", ONE, TWO, THREE, "Same."),
        ),
    ],
)
def test_changes_to_different_paragraphs_are_both_kept(mine, theirs, merged):
    found = results("background", story(ONE, TWO, THREE), story(*mine), story(*theirs))
    assert found == {"theirs": story(*merged)}


def test_a_clash_in_one_paragraph_leaves_the_other_changes_in_every_result():
    mine, theirs = story("You rowed the raft.", TWO, "Mine."), story("You sank the boat.", TWO)
    assert results("background", story(ONE, TWO), mine, theirs) == {
        "mine": mine,
        "theirs": story("You sank the boat.", TWO, "Mine."),
        "both": story("You rowed the raft.", "You sank the boat.", TWO, "Mine."),
    }


def test_what_one_deleted_and_the_other_edited_is_asked_about():
    found = results("goals", [ONE, TWO], [ONE], [ONE, f"{TWO} Run."])
    assert found == {"mine": [ONE], "theirs": [ONE, f"{TWO} Run."]}


def test_four_goals_of_which_each_changed_one_stay_four():
    base = ["Live.", "Love.", "Win.", "Go."]
    found = results("goals", base, ["Die.", *base[1:]], [*base[:3], "Stay."])
    assert found == {"theirs": ["Die.", "Love.", "Win.", "Stay."]}


def test_bullets_contacts_and_things_are_merged_in_their_parts():
    assert results("background", "- a\n- b", "- A\n- b", "- a\n- b\n- c") == {
        "theirs": "- A\n- b\n- c"
    }
    contacts = [["ada", "Hi."]], [["ada", "Hello."]], [["ada", "Hi."], ["bo", "Yo."]]
    assert results("contacts", *contacts) == {"theirs": [["ada", "Hello."], ["bo", "Yo."]]}
    gun = {"name": "Gun"}
    found = results("gear", [gun], [gun | {"power": "2"}, "Rope"], [gun | {"text": "Old."}])
    assert found == {"theirs": [gun | {"power": "2", "text": "Old."}, "Rope"]}


def test_two_stories_written_apart_are_a_clash_as_a_whole():
    for base in ("", None):
        assert results("background", base, ONE, TWO) == {
            "mine": ONE,
            "theirs": TWO,
            "both": story(ONE, TWO),
        }


@pytest.mark.parametrize("seed", range(30))
def test_an_order_has_every_key_once_and_one_sides_order_if_the_other_kept_still(seed):
    chance, base = random.Random(seed), list(range(8))
    mine, theirs = (chance.sample(base + new, 7 + len(new)) for new in ([10, 11], [11, 20]))
    assert sorted(merge_order(base, mine, theirs)) == sorted({*mine, *theirs})
    assert [key for key in merge_order(base, base, theirs) if key in theirs] == theirs
    assert [key for key in merge_order(base, mine, base) if key in mine] == mine
