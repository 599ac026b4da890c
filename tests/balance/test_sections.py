from dataclasses import replace

import pytest

from printgen.balance import analyse, report
from printgen.prose.tree import Table
from printgen.prose.wording import BLANK, bundled_words
from tests.balance.events import character, crowd, encounter, envelope, event, ka

PAIR = (character("ann", clubs=5, diamonds=4), character("ben", diamonds=4))


def sections(made):
    return {each.key: each.prose for each in report(analyse(made), made, bundled_words())}


def test_an_empty_event_has_no_sections():
    assert sections(event()) == {}


def test_a_shortage_is_given_in_cards():
    text = sections(event(PAIR, [envelope("a", diamonds=6), envelope("b", diamonds=6)]))[
        "evening"
    ].text
    assert (
        "2 cards short for E1 A and E2 B: 12♦ asked, against 8♦ 2♠ held by the whole cast" in text
    )
    assert "best case" in text


@pytest.mark.parametrize(
    ("shut", "why"),
    [
        (envelope("x", diamonds=11), "1 card beyond all who may try it (Ann and Ben)"),
        (envelope("x", diamonds=6, collaborate=False), "must be opened alone"),
        (envelope("x", clubs=1, holder="cy"), "held by Cy, who is absent"),
        (envelope("x", clubs=1, only_orders=("shamar",)), "nobody at the game"),
        (envelope("x", diamonds=6, inside="box"), "not after the envelopes around it"),
        (envelope("x", clubs=1, inside="vault"), "within E2 Vault, which stays shut"),
    ],
)
def test_the_report_says_why_an_envelope_stays_shut(shut, why):
    envelopes = [envelope("box", diamonds=6), envelope("vault", clubs=99), shut]
    assert (
        why in sections(event((*PAIR, character("cy", absent=True)), envelopes))["envelopes"].text
    )


def test_a_fight_says_who_falls_when_and_who_paid():
    made = event(
        PAIR,
        [envelope("door", clubs=3)],
        ka=(ka("imp", 1, 4, 3), ka("wall", 1, 50, 1)),
        encounters=(encounter("den", ["imp", "imp", "wall"], ["ann"]),),
    )
    text = sections(made)["fights"].text
    for words in ("Ann against Imp ×2 and Wall", "cannot wound Wall", "Imp (2)", "Ben paid 1♣ 1♠"):
        assert words in text


def test_names_are_never_read_as_emphasis_and_shared_short_names_are_spelt_out():
    cast = [replace(each, name=f"**{each.name}** {{x}}", short_name="Jo") for each in PAIR]
    assert "**Ann** {x}" in sections(event(cast, [envelope("a", clubs=7)]))["no_shows"].text


@pytest.mark.parametrize("dearest", [4, 30])
def test_a_large_report_has_no_gaps_and_stays_readable(dearest):
    found = sections(crowd(100, 200, dearest))
    assert list(found) == ["evening", "envelopes", "no_shows", "bids", "idle", "fights"]
    for prose in found.values():
        assert not BLANK.search(prose.text)
        assert max(map(len, prose.text.splitlines())) < 500
        for table in (block for block in prose.blocks if isinstance(block, Table)):
            assert {len(row) for row in table.rows} == {len(table.alignments)}
