"""The storyteller's binder: everything needed to run the night."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from printgen import balance
from printgen.model.event import (
    Ability,
    Asset,
    Character,
    Entry,
    Envelope,
    Event,
    Hero,
    Item,
    Ka,
    Person,
)
from printgen.pieces import numbers
from printgen.pieces.envelopes import Envelopes
from printgen.pieces.packets import ItemCard, item_card
from printgen.pieces.public import Profile, Public
from printgen.prose import Prose
from printgen.wording import Words

_MAP_DEPTH = 3  # boxes across a page; a longer chain starts again below


@dataclass(frozen=True)
class RosterEntry:
    packet: int
    person: Profile
    hand: tuple[numbers.SuitCount, ...]
    power: int | None
    toughness: int | None
    other_attacks: tuple[numbers.Attack, ...]
    ratings: tuple[tuple[str, int], ...]
    goals: tuple[Prose, ...]
    secrets: tuple[Prose, ...]
    notes: Prose
    envelopes: tuple[str, ...]


@dataclass(frozen=True)
class KeyEntry:
    code: str
    title: str
    cost: tuple[numbers.SuitCount, ...]
    collaborate: bool
    open_when: str
    only: tuple[str, ...]
    location: str
    holder: str
    holder_absent: bool
    inside: str
    label: Prose
    contents: Prose
    consequence: Prose
    items: tuple[ItemCard, ...]
    notes: Prose


@dataclass(frozen=True)
class Place:
    name: str  # empty for whatever has no place
    envelopes: tuple[KeyEntry, ...]
    encounters: tuple[str, ...]


@dataclass(frozen=True)
class MapNode:
    envelope: KeyEntry
    within: tuple["MapNode", ...]
    continues: bool


@dataclass(frozen=True)
class SuitBar:
    suit: str
    symbol: str
    held: int
    asked: int
    held_length: float  # per cent of the longest bar
    asked_length: float


@dataclass(frozen=True)
class Finding:
    key: str
    title: str
    prose: Prose


@dataclass(frozen=True)
class ClockView:
    name: str
    segments: int
    filled: int
    text: Prose
    notes: Prose


@dataclass(frozen=True)
class Circulation:
    title: str
    readers: tuple[str, ...]
    text: Prose


@dataclass(frozen=True)
class Note:
    name: str | Prose
    notes: Prose


@dataclass(frozen=True)
class BinderView:
    notes: Prose
    characters: tuple[RosterEntry, ...]
    heroes: tuple[RosterEntry, ...]
    key: tuple[KeyEntry, ...]
    places: tuple[Place, ...]
    map: tuple[MapNode, ...]
    chart: tuple[SuitBar, ...]
    findings: tuple[Finding, ...]
    fights: tuple[Finding, ...]
    clocks: tuple[ClockView, ...]
    handouts: tuple[Circulation, ...]
    briefings: tuple[Circulation, ...]
    cards: tuple[Circulation, ...]
    other_notes: tuple[Note, ...]


def binder_view(event: Event, public: Public, envelopes: Envelopes, words: Words) -> BinderView:
    key = {envelope.id: _key_entry(event, envelope) for envelope in event.envelopes}
    held: dict[str | None, list[str]] = defaultdict(list)
    for envelope in event.envelopes:
        held[envelope.holder].append(envelope.code)
    roster = [(p, _roster_entry(p, public, held[p.id])) for p in event.people.values()]
    chart, findings = _balance(event, words)
    return BinderView(
        event.details.notes,
        tuple(entry for person, entry in roster if isinstance(person, Character)),
        tuple(entry for person, entry in roster if isinstance(person, Hero)),
        tuple(key.values()),
        _places(event, key),
        tuple(_map(envelopes, key)),
        chart,
        tuple(finding for finding in findings if finding.key != "fights"),
        tuple(finding for finding in findings if finding.key == "fights"),
        tuple(ClockView(c.name, c.segments, c.filled, c.text, c.notes) for c in event.clocks),
        tuple(Circulation(h.title, _names(event, h.to, words), h.text) for h in event.handouts),
        tuple(Circulation(o.name, (), o.briefing) for o in event.orders if o.briefing),
        _cards(event),
        tuple(dict.fromkeys(Note(name, e.notes) for name, e in _other_entries(event) if e.notes)),
    )


def _roster_entry(person: Person, public: Public, held: list[str]) -> RosterEntry:
    character = person if isinstance(person, Character) else None
    return RosterEntry(
        person.packet,
        public.profiles[person.id],
        numbers.suit_counts(character.hand if character else None),
        character.power().total if character else None,
        character.toughness.total if character else None,
        numbers.other_attacks(character.attributes, character.assets) if character else (),
        person.attributes + person.actions if isinstance(person, Hero) else (),
        person.goals,
        person.secrets,
        person.notes,
        tuple(held),
    )


def _names(event: Event, ids: tuple[str, ...], words: Words | None = None) -> tuple[str, ...]:
    named = (event.people.get(id) or event.orders_by_id.get(id) for id in ids)
    return tuple(
        one.name if one else words.say("binder.everyone") if words else "" for one in named
    )


def _cards(event: Event) -> tuple[Circulation, ...]:
    """Each card that has words to rule on, once, however many hold it."""
    holders: dict[tuple[str, Prose], dict[str, str]] = defaultdict(dict)
    for person in event.people.values():
        things: list[Asset | Ability | Item] = [*person.items]
        things += person.assets if isinstance(person, Character) else ()
        things += person.powers if isinstance(person, Hero) else ()
        for thing in things:
            if thing.text:
                holders[thing.name, thing.text][person.id] = person.name
    cards = (Circulation(name, tuple(who.values()), text) for (name, text), who in holders.items())
    return tuple(sorted(cards, key=lambda card: card.title.casefold()))


def _key_entry(event: Event, envelope: Envelope) -> KeyEntry:
    holder = event.people.get(envelope.holder or "")
    outer = event.envelopes_by_id.get(envelope.inside or "")
    return KeyEntry(
        envelope.code,
        envelope.title,
        numbers.suit_counts(envelope.cost),
        envelope.collaborate,
        envelope.open_when,
        _names(event, envelope.only_orders + envelope.only_people),
        envelope.where,
        holder.name if holder else "",
        bool(holder and holder.absent),
        outer.code if outer else "",
        envelope.label,
        envelope.contents,
        envelope.consequence,
        tuple(map(item_card, envelope.items)),
        envelope.notes,
    )


def _places(event: Event, key: dict[str, KeyEntry]) -> tuple[Place, ...]:
    """Held and nested envelopes are in place once the stuffing is done."""
    loose = [e for e in key.values() if not e.inside and (not e.holder or e.holder_absent)]
    ka_names = {ka.id: ka.name for ka in event.ka}
    names: dict[str, str] = {}
    here: dict[str, tuple[list[KeyEntry], list[str]]] = defaultdict(lambda: ([], []))
    for entry in loose:
        here[names.setdefault(entry.location.casefold(), entry.location)][0].append(entry)
    for fight in event.encounters:
        foes = ", ".join(ka_names.get(id, id) for id in fight.ka)
        title = f"{fight.name} ({foes})"
        here[names.setdefault(fight.where.casefold(), fight.where)][1].append(title)
    places = (Place(name, tuple(found), tuple(fights)) for name, (found, fights) in here.items())
    return tuple(sorted(places, key=lambda place: not place.name))


def _map(envelopes: Envelopes, key: dict[str, KeyEntry]) -> Iterator[MapNode]:
    def node(envelope: Envelope, depth: int) -> MapNode:
        inner = envelopes.within[envelope.id]
        if inner and depth == _MAP_DEPTH:
            roots.append(envelope)
            return MapNode(key[envelope.id], (), continues=True)
        return MapNode(key[envelope.id], tuple(node(e, depth + 1) for e in inner), continues=False)

    roots = [e for e in envelopes.within[None] if envelopes.within[e.id]]
    for root in roots:  # grows as chains outrun the page
        yield node(root, 1)


def _balance(event: Event, words: Words) -> tuple[tuple[SuitBar, ...], list[Finding]]:
    if not event.characters:
        return (), []
    analysis = balance.analyse(event)
    longest = max([1, *(max(suit.held, suit.asked) for suit in analysis.suits)])
    chart = tuple(
        SuitBar(
            suit.suit.value,
            suit.suit.symbol,
            suit.held,
            suit.asked,
            *(round(100 * count / longest, 1) for count in (suit.held, suit.asked)),
        )
        for suit in analysis.suits
    )
    return chart, [Finding(s.key, s.title, s.prose) for s in balance.report(analysis, event, words)]


def _other_entries(event: Event) -> Iterator[tuple[str | Prose, Entry]]:
    """Those whose notes have no other page."""
    owners: tuple[Character | Ka, ...] = (*event.characters, *event.ka)
    for asset in (*event.assets, *(asset for owner in owners for asset in owner.assets)):
        yield asset.name, asset
    carriers: tuple[Person | Envelope, ...] = (*event.characters, *event.heroes, *event.envelopes)
    for item in (*event.items, *(item for carrier in carriers for item in carrier.items)):
        yield item.name, item
    yield from ((power.name, power) for hero in event.heroes for power in hero.powers)
    yield from ((ability.name, ability) for ka in event.ka for ability in ka.abilities)
    yield from ((entry.name, entry) for entry in event.orders)
    yield from ((entry.name, entry) for entry in event.encounters)
    yield from ((handout.title, handout) for handout in event.handouts)
    yield from ((move.text, move) for move in event.moves)
