"""The event's people, numbered for the searches, with their hands and what each may open."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from printgen.model.event import Asset, Character, Envelope, Event, Ka
from printgen.rules.fights import Combatant
from printgen.rules.hand import Cards, Suit
from printgen.rules.ledger import Challenge, Ledger, People, members, union
from printgen.rules.ratings import power


@dataclass(frozen=True, slots=True)
class PeopleSet:
    """A set of people, stored as bits. Iterating gives their ids in packet order."""

    bits: People = 0
    _ids: Sequence[str] = field(default=(), compare=False, repr=False)

    def __iter__(self) -> Iterator[str]:
        return (self._ids[person] for person in members(self.bits))

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __sub__(self, other: "PeopleSet") -> "PeopleSet":
        return PeopleSet(self.bits & ~other.bits, self._ids)


class Holdings:
    """Everyone in the event, numbered, with the hand that each is dealt.

    That includes absent people and Heroes, though only a character of Invictus has cards.
    """

    def __init__(self, event: Event) -> None:
        self.people = tuple(event.people.values())
        self.ids = tuple(event.people)
        self.number = {id_: n for n, id_ in enumerate(self.ids)}
        self.hands = [p.hand if isinstance(p, Character) else Cards() for p in self.people]
        self.dealt = Ledger.dealt(self.hands)
        self.everyone = (1 << len(self.people)) - 1
        self.present = self.named(person.id for person in event.present)
        self.characters = self.named(one.id for one in event.characters if event.is_invictus)
        self.playing = self.present & self.characters
        self._orders: dict[str | None, People] = defaultdict(int)
        for character in event.characters:
            self._orders[character.order] |= self.named([character.id])

    def named(self, ids: Iterable[str | None]) -> People:
        """Return the bits of the people with those ids, ignoring None and unknown ids."""
        return union(1 << self.number[id_] for id_ in ids if id_ is not None and id_ in self.number)

    def group(self, people: People) -> PeopleSet:
        """Wrap the bits in a set that gives people's ids."""
        return PeopleSet(people, self.ids)

    def allowed(self, envelope: Envelope) -> People:
        """Return who may try an envelope: those in `only`; or else its holder; or else anyone.

        A Hero cannot pay, so one who holds an envelope with a cost merely carries it.
        """
        able = self.characters if has_cost(envelope) else self.everyone
        if envelope.only_people or envelope.only_orders:
            orders = union(self._orders[order] for order in envelope.only_orders)
            return (self.named(envelope.only_people) | orders) & able
        return self.named([envelope.holder]) & able or able

    def challenge(self, envelope: Envelope, among: People) -> Challenge:
        """Return an envelope's cost as a challenge for those of `among` who may try it."""
        payers = self.allowed(envelope) & among
        return Challenge(envelope.cost or Cards(), payers, solo=not envelope.collaborate)

    @cached_property
    def hunters(self) -> dict[int, Combatant]:
        """Each character who is playing, by number, as a combatant with a fresh hand."""
        return {
            n: as_hunter(person)
            for n, person in enumerate(self.people)
            if isinstance(person, Character) and not person.absent
        }


def has_cost(envelope: Envelope) -> bool:
    return envelope.cost is not None and envelope.cost.total > 0


def as_monster(ka: Ka) -> Combatant:
    attacks = _attacks(ka.power, ka.attributes or Cards(), ka.assets)
    return Combatant(ka.cards, ka.toughness, attacks)


def as_hunter(character: Character) -> Combatant:
    attacks = _attacks(character.power().total, character.attributes, character.assets)
    return Combatant(character.hand, character.toughness.total, attacks)


def _attacks(
    physical: int, attributes: Cards, assets: Sequence[Asset]
) -> tuple[tuple[Suit, int], ...]:
    """Return each suit that a fighter can attack with and its Power, strongest first."""
    bonuses = [asset.bonus for asset in assets]
    powers = {Suit.CLUBS: physical}
    for suit in (asset.attribute for asset in assets if asset.power > 0):
        powers.setdefault(suit, power(attributes, bonuses, suit).total)
    return tuple(sorted(powers.items(), key=lambda attack: -attack[1]))
