import json
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.balance import SuitBudget, analyse, as_json
from printgen.model.event import Hero, HouseRules
from printgen.rules.cards import Cards, Suit
from tests.balance.events import character, crowd, encounter, envelope, event, gear, ka
from tests.rules import exhaustive

ANN = character("ann", clubs=5, diamonds=4, order="shamar")
BEN = character("ben", clubs=2, diamonds=4, order="league")
CY = character("cy", clubs=2, diamonds=2, order="league")


def document(*envelopes, cast=(ANN, BEN, CY), **sections):
    return json.loads(json.dumps(as_json(analyse(event(cast, envelopes, **sections)))))


def summary(entry):
    return [entry[key] for key in ("openable", "alone", "smallest_team", "indispensable")]


def test_who_can_open_each_kind_of_envelope():
    found = document(
        envelope("easy", diamonds=4),
        envelope("team", diamonds=9),
        envelope("order", diamonds=6, only_orders=("league",)),
        envelope("held", diamonds=2, holder="cy"),
        envelope("carried", diamonds=2, holder="cy", only_people=("ann", "ben")),
        envelope("solo", clubs=6, collaborate=False),
        envelope("timed", open_when="At ten"),
        envelope("dear", diamonds=14),
    )
    assert [summary(entry) for entry in found["envelopes"]] == [
        [True, ["ann", "ben"], 1, []],
        [True, [], 2, ["ann", "ben"]],
        [True, [], 2, ["ben", "cy"]],
        [True, ["cy"], 1, ["cy"]],
        [True, ["ann", "ben"], 1, ["cy"]],
        [True, ["ann"], 1, ["ann"]],
        [True, ["ann", "ben", "cy"], 1, []],
        [False, [], None, []],
    ]
    assert found["affordable"] is False


def test_a_nested_envelope_needs_the_cards_for_those_around_it():
    found = document(
        envelope("third", diamonds=5, inside="second"),
        envelope("first", diamonds=6),
        envelope("second", diamonds=3, inside="first"),
        envelope("fourth", open_when="At ten", inside="third"),
    )["envelopes"]
    assert [entry["obstacle"] for entry in found] == ["chain", None, None, "outer"]
    assert summary(found[2]) == [True, ["ann", "ben", "cy"], 1, ["ann", "ben"]]


def test_absent_characters_are_left_out():
    cast = (replace(ANN, absent=True), BEN, CY)
    found = document(envelope("held", clubs=1, holder="ann"), envelope("e", clubs=4), cast=cast)
    assert [entry["obstacle"] for entry in found["envelopes"]] == ["holder", None]
    assert summary(found["envelopes"][1]) == [True, [], 2, ["ben", "cy"]]
    assert "ann" not in found["bids"]["hearts"]


def test_a_hero_carries_an_envelope_but_pays_nothing():
    hero = Hero(id="hal", name="Hal", short_name="Hal", packet=9)
    found = document(
        envelope("paid", clubs=6, holder="hal"),
        envelope("timed", open_when="At ten", holder="hal"),
        heroes=(hero,),
    )
    assert [summary(entry) for entry in found["envelopes"]] == [
        [True, ["ann"], 1, ["hal"]],
        [True, ["hal"], 1, ["hal"]],
    ]


def test_the_envelopes_that_compete_are_named_and_no_others():
    found = document(
        envelope("one", diamonds=5, only_orders=("league",)),
        envelope("bystander", clubs=1),
        envelope("two", diamonds=5, only_people=("ben",)),
    )
    assert found["shortages"] == [
        {
            "envelopes": ["one", "two"],
            "asked": {"diamonds": 10},
            "payers": ["ben", "cy"],
            "short": 2,
        }
    ]


def test_solo_envelopes_that_do_not_pack_are_named():
    solo = [envelope(f"s{n}", diamonds=3, collaborate=False) for n in range(3)]
    found = document(envelope("bystander", clubs=1), *solo, cast=(ANN, BEN))
    assert found["affordable"] is False
    assert [(s["envelopes"], s["short"]) for s in found["shortages"]] == [
        (["s0", "s1", "s2"], None)
    ]


def test_no_shows():
    found = document(
        envelope("a", diamonds=5), envelope("b", diamonds=4), envelope("c", clubs=1, holder="cy")
    )
    assert found["no_shows"] == [
        {"id": "ann", "lost": [], "rest_affordable": False},
        {"id": "ben", "lost": [], "rest_affordable": False},
        {"id": "cy", "lost": ["c"], "rest_affordable": True},
    ]


def test_bids_idle_suits_and_the_budget():
    made = event((ANN, BEN, CY), [envelope("e", diamonds=2, only_orders=("league",))])
    found = as_json(analyse(made))
    assert found["bids"]["diamonds"] == {"ann": 4, "ben": 4, "cy": 2}
    assert found["idle"]["diamonds"] == found["idle"]["spades"] == ["ann"]
    assert analyse(made).suits[2] == SuitBudget(Suit.DIAMONDS, 10, 2)
    raised = replace(made, rules=HouseRules(spades_raise_bids=True))
    assert as_json(analyse(raised))["bids"]["diamonds"]["cy"] == 3


def test_spent_hands_are_paid_from_outside_the_fight_first_and_with_spades_last():
    sections = {"ka": (ka("imp", 1, 4, 7),), "encounters": (encounter("den", ["imp"], ["ann"]),)}
    found = document(envelope("door", clubs=10), **sections)["encounters"][0]
    assert found["hunters_paid"] == {"ann": {"clubs": 4}}
    results = [(each["hands"], each["result"]) for each in found["outcomes"]]
    assert results == [("fresh", "hunters")] * 2 + [("spent", "stalemate")] * 2
    assert found["indispensable"] == ["ann"]


def test_a_hunter_attacks_with_another_attribute_only_when_armed_for_it():
    seer = character("seer", clubs=1, diamonds=9, gear=(gear(2, Suit.DIAMONDS),))
    sections = {
        "ka": (ka("imp", 1, 4, 7),),
        "encounters": (encounter("den", ["imp"], ["seer", "ben"]),),
    }
    found = document(cast=(seer, BEN), **sections)["encounters"][0]
    assert found["first_round"] == {"power": 13, "wounds": 3}


@st.composite
def small_events(draw):
    small = st.integers(1, 2)
    cast = [character(id_, draw(small), 1, draw(small), 1) for id_ in ("a", "b", "c")]
    envelopes = []
    for n in range(draw(st.integers(1, 4))):
        envelopes.append(
            envelope(
                f"e{n}",
                clubs=draw(st.integers(0, 2)),
                diamonds=draw(st.integers(0, 3)),
                collaborate=draw(st.booleans()),
                holder=draw(st.sampled_from([None, None, "a", "b"])),
                only_people=tuple(draw(st.sampled_from(["", "", "ab", "bc", "c"]))),
                inside=draw(st.sampled_from([None, *(each.id for each in envelopes)])),
            )
        )
    return event(cast, envelopes)


def can_open(made, envelopes, here):
    challenges = []
    for each in envelopes:
        may = each.only_people or each.holder or "abc"
        payers = [n for n, id_ in enumerate("abc") if id_ in may and id_ in here]
        if not payers or (each.holder and each.holder not in here):
            return False
        challenges.append((each.cost or Cards(), payers, not each.collaborate))
    return exhaustive.affordable([each.hand for each in made.characters], challenges)


@settings(max_examples=150)
@given(small_events())
def test_a_whole_event_agrees_with_exhaustive_search(made):
    analysis = analyse(made)
    assert analysis.affordable is can_open(made, made.envelopes, "abc")
    for result in analysis.envelopes:
        chain = [made.envelopes_by_id[result.id]]
        while chain[-1].inside:
            chain.append(made.envelopes_by_id[chain[-1].inside])
        assert result.openable is can_open(made, chain, "abc")
        needed = [id_ for id_ in "abc" if not can_open(made, chain, "abc".replace(id_, ""))]
        assert list(result.indispensable) == (needed if result.openable else [])
    for each in analysis.no_shows if analysis.affordable else ():
        rest = [one for one in made.envelopes if one.id not in each.lost]
        assert each.rest_affordable is can_open(made, rest, "abc".replace(each.id, ""))


def test_a_large_event_is_decided_within_its_steps():
    analysis = analyse(crowd(100, 200, dearest=12))
    assert analysis.affordable is True
    assert all(result.exact for result in analysis.envelopes)
    assert {each.rest_affordable for each in analysis.no_shows} == {True}
