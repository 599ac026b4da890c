"""Views that anyone may read: people as the room sees them, and the Orders."""

from dataclasses import dataclass, replace

from printgen.model.event import Character, Disguise, Event, Npc, Order, Person
from printgen.model.parsing.short_names import short_name_of
from printgen.pieces.fields import VisibleFields, public_fields
from printgen.pieces.piece import EventView
from printgen.prose.tree import Image, Prose
from printgen.prose.wording import bundled_words
from printgen.theme.styles import Theme


@dataclass(frozen=True)
class Crest:
    """An Order's name, colour and sigil."""

    name: str
    short_name: str
    colour: str
    sigil: str | Image


@dataclass(frozen=True)
class Profile:
    """What anyone may know of a character, a Hero or an NPC."""

    name: str
    pronouns: str
    player: str
    concept: Prose
    portrait: Image | None
    crest: Crest | None
    offices: tuple[str, ...]
    absent: bool
    fields: VisibleFields
    player_pronouns: str = ""
    badge: str = ""


@dataclass(frozen=True)
class NameTag:
    person: Profile


@dataclass(frozen=True)
class OrderView:
    crest: Crest
    motto: str
    aliases: tuple[str, ...]
    archetypes: tuple[str, ...]
    virtues: tuple[str, ...]
    description: Prose
    fields: VisibleFields


class Public:
    """The public views of one event, each made once."""

    def __init__(self, event: Event, theme: Theme) -> None:
        self._event, self._theme = event, theme
        self._own_pronouns = {one.character: one.player_pronouns for one in event.cast}
        self.crests = {order.id: self._crest(order) for order in event.orders}
        self.profiles = {person.id: self._profile(person) for person in event.people.values()}
        self.profiles |= {npc.id: self._npc_profile(npc) for npc in event.npcs}

    def details(self) -> EventView:
        details = self._event.details
        known = details.title, details.subtitle, details.date, details.venue, details.canton
        run = self._event.run
        return EventView(*known, self._theme.logo, details.system, run.name if run else "")

    def order(self, order: Order) -> OrderView:
        # The built-in aliases are only ways of typing the name.
        built_in = bundled_words().phrases.get(f"orders.{order.id}.aliases", ())
        aliases = tuple(alias for alias in order.aliases if alias not in built_in)
        known = order.motto, aliases, order.archetypes, order.virtues, order.description
        return OrderView(self.crests[order.id], *known, public_fields(order))

    def disguised(self, disguise: Disguise, owner: Person) -> Profile:
        """Return a disguise's profile, which has nothing of its owner's but the player.

        The exception is the owner's pronouns, if the disguise gives none.
        """
        stranger = Character(
            name=disguise.name,
            short_name=short_name_of(disguise.name),
            pronouns=disguise.pronouns or owner.pronouns,
            player=owner.player,
            concept=disguise.concept,
            order=disguise.order,
            badge=disguise.badge,
        )
        return replace(
            self._profile(stranger), player_pronouns=self._own_pronouns.get(owner.id, "")
        )

    def _npc_profile(self, npc: Npc) -> Profile:
        """Return an NPC's profile, which names no player.

        It is shown to their contacts, or to everyone if they are `listed`.
        """
        known = ("name", "short_name", "pronouns", "concept", "portrait")
        return self._profile(Character(**{name: getattr(npc, name) for name in known}))

    def _crest(self, order: Order) -> Crest:
        look = {**self._theme.orders["other"], **self._theme.orders.get(order.id, {})}
        colour, sigil = order.colour or look["colour"], order.sigil or look["sigil"]
        return Crest(order.name, order.short_name, colour, sigil)

    def _profile(self, person: Person) -> Profile:
        crest, offices = None, tuple[str, ...]()
        if isinstance(person, Character):
            crest, offices = self.crests.get(person.order or ""), person.office
        own = self._own_pronouns.get(person.id, "")
        known = person.name, person.pronouns, person.player, person.concept, person.portrait
        return Profile(
            *known, crest, offices, person.absent, public_fields(person), own, person.badge
        )
