"""Words that would reach other people than those they were written for, or nobody."""

import pytest

import printgen
from tests.paper import character, write_event

LETTER = {"title": "Letter", "text": "Come alone.", "to": "Ada"}


def found(folder, **sections):
    event = write_event(folder, characters=[character("Ada Vale", order="Watch")], **sections)
    return [(one.code, one.message) for one in printgen.check(event)]


WATCH = [{"name": "Watch"}]


@pytest.mark.parametrize(("to", "codes"), [("Ada", ["after-is-for-everyone"]), ("everyone", [])])
def test_a_handout_for_afterwards_cannot_be_for_one_reader(tmp_path, to, codes):
    handout = LETTER | {"when": "after", "to": to}
    assert [code for code, _ in found(tmp_path, orders=WATCH, handouts=[handout])] == codes


def test_what_the_chosen_pages_leave_out(tmp_path):
    handouts = [
        LETTER,
        LETTER | {"title": "Wire", "cue": "Dusk"},
        LETTER | {"title": "Bill", "silence": "not-in-packet"},
    ]
    orders = [{"name": "Watch", "briefing": "Marzipan."}]
    assert found(tmp_path, orders=orders, handouts=handouts, print={"packet": ["sheet"]}) == [
        (
            "not-in-packet",
            "no player gets the briefing of Watch, since `packet` leaves out `order`",
        ),
        ("not-in-packet", "no player gets Letter, since `packet` leaves out `handouts`"),
    ]


def test_an_npc_is_not_said_not_to_exist(tmp_path):
    box = {"title": "Box", "open_when": "Dusk", "holder": "Len"}
    assert found(tmp_path, orders=WATCH, npcs=[{"name": "Len Tuck"}], envelopes=[box]) == [
        ("unknown-reference", "`Len` is an NPC, who has no packet to put this in")
    ]
