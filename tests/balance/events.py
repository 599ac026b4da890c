"""Small events made in code, and a large seeded one."""

import random
from dataclasses import replace

from printgen.model.event import Asset, Character, Details, Encounter, Envelope, Event, Ka, Order
from printgen.prose.tree import Paragraph, Prose, Span
from printgen.rules.cards import Cards, Suit

ORDERS = tuple(
    Order(id=name, name=name.title(), short_name=name.title(), major=name != "moths")
    for name in ("chorus", "orthodoxy", "league", "shamar", "division", "moths")
)


def prose(text):
    return Prose((Paragraph((Span(text),)),))


def character(id_, clubs=1, hearts=1, diamonds=1, spades=1, **fields):
    fields = {"name": id_.title(), "short_name": id_.title(), "packet": 0} | fields
    fields |= {"physicality": clubs, "influence": hearts, "thought": diamonds, "hope": spades}
    return Character(id=id_, **fields)


def gear(power=0, attribute=Suit.CLUBS):
    return Asset(id="gear", name="Gear", kind="gear", power=power, attribute=attribute)


def envelope(id_, clubs=0, hearts=0, diamonds=0, spades=0, **fields):
    cost = Cards(clubs, hearts, diamonds, spades)
    fields = {"title": id_.title(), "code": ""} | fields
    return Envelope(id=id_, cost=cost if cost.total else None, **fields)


def ka(id_, power, toughness, clubs, **fields):
    return Ka(
        id=id_, name=id_.title(), power=power, toughness=toughness, cards=Cards(clubs), **fields
    )


def encounter(id_, foes, hunters, **fields):
    return Encounter(id=id_, name=id_.title(), ka=tuple(foes), hunters=tuple(hunters), **fields)


def event(characters=(), envelopes=(), **sections):
    return Event(
        details=Details(id="test", title="Test"),
        characters=tuple(replace(each, packet=n) for n, each in enumerate(characters, 1)),
        envelopes=tuple(replace(each, code=f"E{n}") for n, each in enumerate(envelopes, 1)),
        **{"orders": ORDERS} | sections,
    )


def crowd(people, envelopes, dearest=6, seed=1):
    """Mixed, restricted, held, nested and solo envelopes, and three fights."""
    dice = random.Random(seed)
    characters = [
        character(f"c{n}", *(dice.randint(1, 9) for _ in Suit), order=dice.choice(ORDERS).id)
        for n in range(people)
    ]
    ids = [each.id for each in characters]
    made = []
    for n in range(envelopes):
        suits = dice.choice([["clubs"], ["diamonds"], ["diamonds"], ["clubs", "diamonds"]])
        cost = {suit: dice.randint(1, dearest) for suit in suits}
        fields = {}
        kind = dice.random()
        if kind < 0.15:
            fields["only_orders"] = (dice.choice(ORDERS).id,)
        elif kind < 0.25:
            fields["only_people"] = tuple(dice.sample(ids, 4))
        elif kind < 0.32:
            fields["holder"] = ids[n * 7 % people]
            cost = {"diamonds": 2}
        if dice.random() < 0.2:
            fields["collaborate"] = False
            cost = {suit: min(count, 4) for suit, count in cost.items()}
        if n and "holder" not in fields and dice.random() < 0.2:
            fields["inside"] = f"e{dice.randrange(n)}"
        made.append(envelope(f"e{n}", **cost, **fields))
    return event(
        characters,
        made,
        ka=(ka("boar", 18, 8, 9), ka("wyrm", 30, 40, 13)),
        encounters=(
            encounter("crypt", ["boar"], ids[:4]),
            encounter("lair", ["boar", "boar"], ids[2:10]),
            encounter("finale", ["wyrm", "boar"], ids),
        ),
    )
