"""Views that anyone may read: people as the room sees them, the Orders, the primer, the rules."""

from dataclasses import dataclass

from printgen.look.theme import Theme
from printgen.model.event import Character, Event, Order, Person
from printgen.pieces.piece import EventView
from printgen.prose import Image, Prose
from printgen.rules import cards, dice
from printgen.wording import bundled_words

LONGEST_CAST_LIST = 60  # past this, a list in every packet would grow with the square of the cast
_WORKED_TOUGHNESS = 8


@dataclass(frozen=True)
class Crest:
    name: str
    short_name: str
    colour: str
    sigil: str | Image


@dataclass(frozen=True)
class Profile:
    name: str
    pronouns: str
    player: str
    concept: Prose
    portrait: Image | None
    crest: Crest | None
    offices: tuple[str, ...]
    absent: bool


@dataclass(frozen=True)
class OrderView:
    crest: Crest
    motto: str
    aliases: tuple[str, ...]
    archetypes: tuple[str, ...]
    virtues: tuple[str, ...]
    description: Prose


@dataclass(frozen=True)
class PrimerView:
    introduction: Prose
    crests: tuple[Crest, ...]  # empty for a Hero, whose game has another setting
    mottoes: tuple[str, ...]
    cast_is_posted: bool


@dataclass(frozen=True)
class CastView:
    people: tuple[Profile, ...]
    posted: bool  # on the wall, as against in a packet


@dataclass(frozen=True)
class CardRulesView:
    spades_raise_bids: bool
    suit_size: int
    toughness: int  # of the worked example
    ladder: tuple[cards.Rung, ...]


@dataclass(frozen=True)
class HeroOdds:
    """Each chance is as printed, such as 13%."""

    dice: int
    miss: str
    swing: str
    hit: str
    crit: str


@dataclass(frozen=True)
class DiceRulesView:
    odds: tuple[HeroOdds, ...]
    max_danger_dice: int | None


@dataclass(frozen=True)
class SignView:
    subject: str  # check-in or codex


class Public:
    """The public face of one event."""

    def __init__(self, event: Event, theme: Theme) -> None:
        self._event, self._theme = event, theme
        self.crests = {order.id: self._crest(order) for order in event.orders}
        self.profiles = {person.id: self._profile(person) for person in event.people.values()}
        self.cast_is_posted = len(event.present) > LONGEST_CAST_LIST

    def details(self) -> EventView:
        details = self._event.details
        known = details.title, details.subtitle, details.date, details.venue, details.canton
        return EventView(*known, self._theme.logo)

    def order(self, order: Order) -> OrderView:
        # The built-in aliases are only ways of typing the name.
        built_in = bundled_words().phrases.get(f"orders.{order.id}.aliases", ())
        aliases = tuple(alias for alias in order.aliases if alias not in built_in)
        known = order.motto, aliases, order.archetypes, order.virtues, order.description
        return OrderView(self.crests[order.id], *known)

    def primer(self, card_game: bool) -> PrimerView:
        majors = [order for order in self._event.orders if order.major and card_game]
        crests = tuple(self.crests[order.id] for order in majors)
        mottoes = tuple(order.motto for order in majors)
        return PrimerView(self._event.details.introduction, crests, mottoes, self.cast_is_posted)

    def cast(self, posted: bool = False) -> CastView:
        return CastView(tuple(self.profiles[person.id] for person in self._event.present), posted)

    def card_rules(self) -> CardRulesView:
        ladder = cards.ladder(_WORKED_TOUGHNESS, 4)
        raised = self._event.rules.spades_raise_bids
        return CardRulesView(raised, cards.SUIT_SIZE, _WORKED_TOUGHNESS, ladder)

    def dice_rules(self) -> DiceRulesView:
        return DiceRulesView(tuple(map(hero_odds, range(1, 7))), self._event.rules.max_danger_dice)

    def _crest(self, order: Order) -> Crest:
        look = {**self._theme.orders["other"], **self._theme.orders.get(order.id, {})}
        colour, sigil = order.colour or look["colour"], order.sigil or look["sigil"]
        return Crest(order.name, order.short_name, colour, sigil)

    def _profile(self, person: Person) -> Profile:
        crest, offices = None, tuple[str, ...]()
        if isinstance(person, Character):
            crest, offices = self.crests.get(person.order or ""), person.office
        known = person.name, person.pronouns, person.player, person.concept, person.portrait
        return Profile(*known, crest, offices, person.absent)


def hero_odds(count: int) -> HeroOdds:
    odds = dice.hero_odds(count)
    return HeroOdds(count, **{outcome.value: dice.percent(odds[outcome]) for outcome in odds})
