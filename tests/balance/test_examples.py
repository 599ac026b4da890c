from pathlib import Path

from printgen.balance import analyse, as_json
from printgen.bundle import EXAMPLES
from printgen.diagnostics import Problems
from printgen.reading.event import read_event

BOAR = Path(__file__).parents[1] / "data" / "boar.yaml"


def read(path):
    problems = Problems()
    event = read_event(path, problems)
    assert not problems.has_errors
    return event


def test_the_boar_hunt_gives_the_answers_in_its_header():
    event = read(BOAR)
    abbie, _, carl = event.characters
    assert (abbie.power().total, carl.power().total, carl.toughness.total) == (12, 13, 5)
    found = as_json(analyse(event))
    (runes,), (crypt,) = found["envelopes"], found["encounters"]
    assert found["affordable"] is True
    assert (runes["alone"], runes["smallest_team"], runes["indispensable"]) == ([], 2, [])
    assert crypt["first_round"] == {"power": 25, "wounds": 3}
    assert [
        (each["targeting"], each["result"], each["rounds"], each["down_in_round"])
        for each in crypt["outcomes"]
        if each["hands"] == "fresh"
    ] == [("weakest", "hunters", 3, {"carl": 3}), ("strongest", "hunters", 3, {})]


def test_the_parlor_example_is_affordable_needs_collaboration_and_survives_any_no_show():
    event = read(EXAMPLES / "parlor")
    analysis = analyse(event)
    assert analysis.affordable is True
    assert any(result.smallest_team > 1 for result in analysis.envelopes)
    assert len(analysis.no_shows) == len(event.characters)
    for no_show in analysis.no_shows:
        assert no_show.rest_affordable is True
        assert not no_show.lost
    assert not any(result.indispensable for result in analysis.envelopes)
