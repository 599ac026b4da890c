"""Several holders, and notebooks. Ada can reach 5♦, and Bo 3♦."""

import pytest

from printgen.balance import analyse, as_json, report
from printgen.checks.playable import check_playable
from printgen.diagnostics import Problems
from printgen.prose.wording import bundled_words
from printgen.reading.event import read_event
from tests.paper import character, write_event

BOTH = ["ada", "bo"]


@pytest.fixture
def judge(tmp_path):
    def judge(**sections):
        people = [character("Ada", thought=4, hope=1), character("Bo", thought=2, hope=1)]
        event = read_event(write_event(tmp_path, characters=people, **sections), Problems())
        analysis, problems = analyse(event), Problems()
        check_playable(event, problems)
        said = " ".join(one.prose.text for one in report(analysis, event, bundled_words()))
        return as_json(analysis), said, [problem.message for problem in problems]

    return judge


def letter(cost, **fields):
    return {"title": "Letter", "cost": cost, "holder": BOTH, **fields}


def diary(*costs, holder="ada"):
    pages = [{"cost": cost, "open_when": "Now", "contents": "Rain."} for cost in costs]
    return {"title": "Diary", "holder": holder, "pages": pages}


def test_each_copy_is_paid_for_and_neither_holder_is_indispensable(judge):
    found, said, warnings = judge(envelopes=[letter("3♦", style="stapled")])
    (result,) = found["envelopes"]
    assert found["affordable"] and found["suits"]["diamonds"]["asked"] == 6 and not warnings
    assert (result["id"], result["copies"], result["alone"]) == ("letter", 2, BOTH)
    assert not result["indispensable"] and "all 2 envelopes" in said
    assert [(each["lost"], each["rest_affordable"]) for each in found["no_shows"]] == [
        ([], True)
    ] * 2


def test_a_holder_who_cannot_pay_is_named_and_the_other_is_then_needed(judge):
    found, said, (warning,) = judge(envelopes=[letter("4♦")])
    (result,) = found["envelopes"]
    assert found["affordable"] is False and result["openable"]
    assert (result["shut_for"], result["indispensable"]) == (["bo"], ["ada"])
    assert "stays shut for Bo" in said and "Bo's copy of Letter" in warning


def test_no_copy_can_be_opened(judge):
    found, said, _ = judge(envelopes=[letter("6♦")])
    assert found["envelopes"][0]["obstacle"] == "short" and "none of its holders" in said


def test_a_copy_competes_with_its_holders_other_envelopes(judge):
    found, _, _ = judge(envelopes=[letter("2♦"), letter("2♦", title="Own", holder="bo")])
    (shortage,) = found["shortages"]
    assert (shortage["envelopes"], shortage["payers"]) == (["letter", "own"], ["bo"])


def test_an_absent_holders_copy_is_neither_asked_for_nor_missed(judge):
    found, _, warnings = judge(envelopes=[letter("4♦")], cast=[{"character": "bo", "absent": True}])
    assert found["affordable"] and found["suits"]["diamonds"]["asked"] == 4 and not warnings


def test_a_page_needs_the_cards_of_those_before_it_even_if_it_is_free(judge):
    found, said, warnings = judge(notebooks=[diary("3♦", "3♦", None)])
    assert [(each["id"], each["obstacle"]) for each in found["envelopes"]] == [
        ("diary#1", None),
        ("diary#2", "chain"),
        ("diary#3", "outer"),
    ]
    assert "not after the pages before it" in said and "comes after N1.2" in said
    assert "page 3 of Diary: it comes after page 2" in warnings[1]


def test_a_notebook_goes_with_its_holder(judge):
    found, _, _ = judge(notebooks=[diary("2♦", "3♦")])
    assert found["affordable"] and found["no_shows"][0]["lost"] == ["diary#1", "diary#2"]
    absent = [{"character": "ada", "absent": True}]
    (warning,) = judge(notebooks=[diary("2♦", "3♦")], cast=absent)[2]
    assert warning.endswith("loses the notebook Diary")


def test_each_holder_reads_as_far_as_their_own_cards_go(judge):
    found, _, _ = judge(notebooks=[diary("2♦", "2♦", holder=BOTH)])
    assert [each["shut_for"] for each in found["envelopes"]] == [[], ["bo"]]
