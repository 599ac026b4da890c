from dataclasses import replace

import pytest

from printgen.checks.canton import check_canton
from printgen.diagnostics import Location, Problems
from printgen.model.event import HouseRules
from tests.balance.events import character, envelope, event, ka

OFFICE = Location("cast.yaml", 7, 3)


def found(made):
    problems = Problems()
    check_canton(made, problems)
    assert not problems.has_errors
    return list(problems)


def officer(id_, order, *office, **fields):
    return character(id_, order=order, office=office, places={"office": OFFICE}, **fields)


FAULTS = {
    "synod-seat-shared": event([officer("a", "league", "synod"), officer("b", "league", "synod")]),
    "synod-without-seat": event([officer("a", "moths", "synod")]),
    "two-magnates": event([officer("a", None, "magnate"), officer("b", None, "magnate")]),
    "attribute-points": event([character("a", 9)], rules=HouseRules(attribute_points=11)),
    "house-rule-cost": event(envelopes=[envelope("e", clubs=1, hearts=1)]),
    "ka-over-a-deck": event(ka=(ka("k", 1, 1, 14),)),
}


@pytest.mark.parametrize("code", FAULTS)
def test_each_warning_is_given_once_and_can_be_silenced(code):
    made = FAULTS[code]
    (warning,) = found(made)
    assert warning.code == code
    assert f"silence: {code}" in warning.hint
    quiet = {
        section: tuple(replace(entry, silence=(code,)) for entry in getattr(made, section))
        for section in ("characters", "envelopes", "ka")
    }
    assert found(replace(made, **quiet)) == []


def test_a_seat_needs_an_order_and_the_warning_points_at_the_office():
    (warning,) = found(event([officer("a", None, "synod")]))
    assert (warning.code, warning.location) == ("synod-without-seat", OFFICE)


def test_a_lawful_canton_with_a_stand_in_is_quiet():
    cast = [
        officer("a", "league", "synod", "magnate", absent=True),
        officer("b", "league", "synod", "magnate"),
        officer("c", "shamar", "synod"),
    ]
    rules = HouseRules(attribute_points=4)
    assert found(event(cast, [envelope("e", 1, 0, 1)], ka=(ka("k", 1, 1, 13),), rules=rules)) == []
