import pytest

import printgen
from tests.paper import character, write_event

CAST = [character("Ada", optional=True), character("Bo"), character("Cy")]
BOAR = character("The Boar", power=1, toughness=1, cards="1♣")


def envelope(**fields):
    return {"envelopes": [{"title": "Vault", "contents": "Gold.", "cost": "1♦", **fields}]}


def fight(*hunters, **boar):
    return {
        "ka": [BOAR | boar],
        "encounters": [{"name": "Sty", "ka": "The Boar", "hunters": [*hunters]}],
    }


@pytest.mark.parametrize(
    ("sections", "needed"),
    [
        ({"plots": [{"name": "Debt", "parts": ["Ada", "Bo"]}]}, "the plot Debt"),
        ({"plots": [{"name": "Debt", "parts": ["Ada", "Bo", "Cy"]}]}, ""),
        (envelope(holder="Ada"), "the envelope Vault"),
        (envelope(cost="15♦"), "the envelope Vault"),
        (envelope(holder="everyone"), ""),
        (envelope(), ""),
        (fight("Ada"), "the fight Sty"),
        (fight("Ada", "Bo", toughness=6), "the fight Sty"),
        (fight("Ada", "Bo"), ""),
    ],
)
def test_an_optional_part_that_something_needs_is_a_warning(tmp_path, sections, needed):
    found = printgen.check(write_event(tmp_path, characters=CAST, **sections))
    assert not [one for one in found if one.severity == "error"]
    warned = [one.message for one in found if one.code == "optional-needed"]
    assert warned == [f"Ada is optional, but is needed by {needed}"] * bool(needed)
