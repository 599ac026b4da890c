"""A fight that is tapped on a phone comes out as the rules say, unless it is overruled."""

from tests.app.running import edit
from tests.tonight.phones import ABBIE, BERT, BOAR, CARL, Phone, served

CRYPT = "the-crypt"


def start(phone, **targets):
    phone.tap("join", fight=CRYPT)
    phone.tap("join", fight=CRYPT, who=[BERT])
    return point(phone, 1, {BOAR: CARL, ABBIE: BOAR, CARL: BOAR, BERT: BERT})


def point(phone, round, targets):
    return phone.tap("point", fight=CRYPT, round=round, targets=targets)


def listed(night, part, *fields):
    return {one["name"]: tuple(one[f] for f in fields) for one in night["fights"][0][part]}


def test_the_boar_fight_comes_out_as_the_rules_tell_it(phone):
    start(phone)
    phone.tap("fighter", fighter=CARL, hand={"clubs": 2})  # he has one left once he has attacked
    night = phone.tap("round", fight=CRYPT, round=1)
    assert listed(night, "last", "power", "wounds", "discards", "falls", "escapes") == {
        "Boar": (25, 3, "3♣", False, False),
        "Carl": (18, 3, "1♣ 2♠", False, False),
        "Bert": (None, 0, "", False, True),
    }
    assert listed(night, "fighters", "cards", "power")["Boar"] == ("4♣ 1♠", 18)


def test_with_fresh_hands_carl_and_the_boar_both_fall_in_round_three(phone):
    start(phone)
    down = []
    for round in (1, 2, 3):
        point(phone, round, {BOAR: CARL, ABBIE: BOAR, CARL: BOAR})
        night = phone.tap("round", fight=CRYPT, round=round)
        down.append(
            [
                n
                for n, is_ in listed(night, "fighters", "down", "cards").items()
                if is_ == (True, "")
            ]
        )
    assert down == [[], [], ["Boar", "Carl"]]


def test_an_escape_must_be_declared_and_fails_for_whoever_is_pointed_at(phone):
    start(phone)
    night = point(phone, 1, {BOAR: BERT, ABBIE: "", CARL: CARL})
    assert listed(night, "coming", "escapes", "is_held", "falls") == {
        "Carl": (True, False, False),
        "Bert": (False, True, False),  # five wounds take his last card
    }
    night = phone.tap("round", fight=CRYPT, round=1)
    assert [n for n, (has,) in listed(night, "fighters", "escaped").items() if has] == ["Carl"]
    night = phone.tap("join", fight=CRYPT, who=[CARL])
    assert listed(night, "fighters", "escaped")["Carl"] == (False,)


def test_spades_may_pay_first_and_an_empty_hand_cannot_attack(phone):
    start(phone)
    phone.tap("fighter", fighter=CARL, spades_first=True)
    night = phone.tap("fighter", fighter=ABBIE, hand={"clubs": 0, "spades": 0})
    assert listed(night, "coming", "power", "discards", "cannot_pay", "falls") == {
        "Boar": (13, "1♣", False, False),
        "Abbie": (None, "", True, False),
        "Carl": (18, "3♠", False, False),
        "Bert": (None, "", False, False),
    }


def test_every_number_can_be_overruled(phone):
    start(phone)

    def on_boar(kind, **fields):
        return listed(phone.tap(kind, **fields), "coming", "power", "wounds")["Boar"]

    ruling = {"fight": CRYPT, "round": 1, "target": BOAR}
    assert on_boar("fighter", fighter=ABBIE, powers={"clubs": 11}) == (24, 2)
    assert on_boar("fighter", fighter=ABBIE, suit="diamonds") == (17, 2)
    assert on_boar("fighter", fighter=BOAR, toughness=4) == (17, 4)
    assert on_boar("ruling", **ruling, number="power", value=5) == (5, 1)
    assert on_boar("ruling", **ruling, number="wounds", value=0) == (5, 0)
    assert on_boar("ruling", **ruling, number="wounds", value=None) == (5, 1)
    phone.tap("round", fight=CRYPT, round=1)
    assert on_boar("point", fight=CRYPT, round=2, targets={CARL: BOAR}) == (13, 3)


def test_two_storytellers_start_one_fight_and_end_one_round(phone):
    start(phone)
    phone.tap("join", fight=CRYPT)
    phone.tap("round", fight=CRYPT, round=1)
    (fight,) = phone.tap("round", fight=CRYPT, round=1)["fights"]
    assert (fight["round"], len(fight["fighters"])) == (2, 4)
    late = phone.send_tap("point", fight=CRYPT, round=1, targets={BOAR: ABBIE})
    assert (late.status_code, late.text) == (409, "That was for round 1, and this is round 2.")


def test_a_hunter_keeps_their_hand_for_the_next_fight_and_each_ka_has_its_own(phone):
    start(phone)
    phone.tap("round", fight=CRYPT, round=1)
    phone.tap("join", fight="#1")
    night = phone.tap("join", fight="#1", who=[CARL, "ka/boar", "ka/boar"])
    hands = {one["name"]: one["cards"] for one in night["fights"][1]["fighters"]}
    assert hands == {"Carl": "1♣ 2♥ 3♦ 4♠", "Boar 1": "8♣ 1♠", "Boar 2": "8♣ 1♠"}


def test_whoever_is_not_coming_is_not_put_in_a_fight(phone):
    phone.tap("door", person=ABBIE, attendance="absent")
    assert list(listed(phone.tap("join", fight=CRYPT), "fighters")) == ["Boar", "Carl"]


def test_undoing_an_early_tap_works_the_fight_out_again(phone):
    start(phone)
    phone.tap("fighter", id="weak", fighter=BOAR, toughness=1)
    assert listed(phone.tap("round", fight=CRYPT, round=1), "fighters", "down")["Boar"] == (True,)
    night = phone.tap("undo", tap="weak", undone=True)
    assert listed(night, "fighters", "down", "cards")["Boar"] == (False, "4♣ 1♠")
    first = phone.ask("taps")[-1]["id"]
    assert phone.tap("undo", tap=first, undone=True)["fights"] == []
    assert phone.ask("taps")[0]["lapsed"]
    assert phone.tap("undo", tap=first, undone=False)["fights"] == night["fights"]


def test_a_later_edit_changes_no_round_that_was_played(event):
    with served(event) as serving, Phone(serving) as phone:
        start(phone)
        before = phone.tap("round", fight=CRYPT, round=1)["fights"]
    edit(event / "event.yaml", "18", "40")
    with served(event) as serving, Phone(serving) as phone:
        assert phone.ask()["fights"] == before
