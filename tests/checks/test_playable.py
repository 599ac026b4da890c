import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from printgen.checks.playable import check_playable
from printgen.diagnostics import Location, Problems
from printgen.model.event import Contact, Handout, Hero, Item
from tests.balance.events import character, encounter, envelope, event, ka, prose

ANN, BEN = character("ann", clubs=5, diamonds=4), character("ben", clubs=2, diamonds=4)


def found(made):
    problems = Problems()
    check_playable(made, problems)
    assert not problems.has_errors
    return list(problems)


@pytest.mark.parametrize(
    ("shut", "field", "why"),
    [
        (envelope("x", diamonds=11), "cost", "the whole cast is 1 card short of 11♦"),
        (envelope("x", clubs=8, diamonds=10), "cost", "1 card short"),
        (envelope("x", diamonds=6, collaborate=False), "cost", "opened alone"),
        (envelope("x", diamonds=7, holder="ben"), "cost", "Ben, who holds it, is 2 cards short"),
        (envelope("x", diamonds=6, only_people=("ben",)), "cost", "those in `only`"),
        (envelope("x", open_when="Later", only_orders=("shamar",)), "only", "nobody at the game"),
        (envelope("x", diamonds=5, inside="box"), "cost", "envelopes around it"),
    ],
)
def test_an_envelope_that_nobody_can_open(shut, field, why):
    place = Location("envelopes.yaml", 9)
    box = envelope("box", diamonds=6)
    (warning,) = found(event([ANN, BEN], [box, replace(shut, places={field: place})]))
    assert (warning.code, warning.location) == ("unopenable-envelope", place)
    assert why in warning.message
    assert found(event([ANN, BEN], [box, replace(shut, silence=(warning.code,))])) == []


def test_silencing_an_outer_envelope_covers_those_within():
    outer, inner = envelope("outer", clubs=99), envelope("inner", clubs=1, inside="outer")
    assert len(found(event([ANN], [outer, inner]))) == 2
    assert found(event([ANN], [replace(outer, silence=("unopenable-envelope",)), inner])) == []


def test_an_event_with_no_characters_yet_is_not_measured():
    assert found(event([], [envelope("x", clubs=1)], ka=(ka("k", 1, 1, 1),))) == []


def test_a_ka_that_nobody_can_wound():
    assert found(event([ANN, BEN], ka=(ka("k", 1, 6, 1),))) == []
    (warning,) = found(event([ANN, BEN], ka=(ka("k", 1, 7, 1),)))
    assert warning.code == "unwoundable-ka"
    assert found(event([ANN, BEN], ka=(ka("k", 1, 7, 1, silence=(warning.code,)),))) == []
    den = encounter("den", ["k", "k"], ["ann"])
    (warning,) = found(event([ANN, BEN], ka=(ka("k", 1, 6, 1),), encounters=(den,)))
    assert "The hunters in Den cannot wound K" in warning.message


def test_a_contact_that_runs_one_way():
    place = Location("cast.yaml", 4)
    ann = replace(ANN, contacts=(Contact("ben", prose("A friend."), place),))
    (warning,) = found(event([ann, BEN]))
    assert (warning.code, warning.location) == ("one-way-contact", place)
    assert found(event([ann, replace(BEN, contacts=(Contact("ann", prose("A foe.")),))])) == []
    assert found(event([replace(ann, silence=(warning.code,)), BEN])) == []


def test_an_absence_says_what_only_they_had():
    key, lamp = Item(id="key", name="Key"), Item(id="lamp", name="Lamp")
    ann = replace(
        ANN,
        absent=True,
        order="league",
        office=("synod", "magnate"),
        items=(key, lamp),
        secrets=(prose("Shared."), prose("Hers.")),
    )
    ben = replace(
        BEN, items=(lamp,), secrets=(prose("Shared."),), contacts=(Contact("ann", prose("Hi.")),)
    )
    envelopes = [
        envelope("diary", open_when="Later", holder="ann"),
        envelope("page", clubs=1, inside="diary"),
        envelope("gate", clubs=6),
        envelope("easy", clubs=1),
    ]
    handouts = (
        Handout(id="a", title="Letter", readers=("ann",)),
        Handout(id="b", title="Notice", readers=("ann", "ben")),
    )
    (warning,) = found(event([ann, ben], envelopes, handouts=handouts))
    assert warning.code == "absent-loses"
    assert warning.message == (
        "With Ann absent, the game loses the envelopes Diary, Gate and Page; the item Key; "
        "the handout Letter; a secret; the Synod seat of League; its Magnate; a contact of Ben"
    )


def test_an_absence_that_costs_nothing_is_quiet():
    assert found(event([replace(ANN, absent=True), BEN], [envelope("e", clubs=1)])) == []


def test_the_checks_never_import_networkx():
    script = (
        "import sys; from tests.balance.events import crowd;"
        "from printgen.checks.playable import check_playable, Problems;"
        "problems = Problems(); check_playable(crowd(12, 80, dearest=30), problems);"
        "assert len(problems) and 'networkx' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2])


def test_heroes_cannot_pay_a_cost():
    wren = Hero(id="wren", name="Wren", short_name="Wren", packet=1)
    (problem,) = found(event([], [envelope("x", diamonds=5)], heroes=(wren,)))
    assert problem.code == "unopenable-envelope" and "Heroes have no cards" in problem.message
