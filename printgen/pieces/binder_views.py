"""The views that the binder's template is given."""

from dataclasses import dataclass, field

from printgen.pieces import binder_stories, numbers
from printgen.pieces.binder_index import IndexEntry
from printgen.pieces.binder_stories import Stories
from printgen.pieces.fields import VisibleFields
from printgen.pieces.item_views import ItemCard
from printgen.pieces.plot_views import PlotGrid
from printgen.pieces.public import Profile
from printgen.prose.tree import Prose


@dataclass(frozen=True)
class RosterEntry:
    packet: int
    person: Profile
    hand: tuple[numbers.SuitCount, ...]
    power: int | None
    toughness: int | None
    other_attacks: tuple[numbers.AttackView, ...]
    ratings: tuple[tuple[str, int], ...]
    goals: tuple[Prose, ...]
    secrets: tuple[Prose, ...]
    notes: Prose
    envelopes: tuple[str, ...]
    fields: VisibleFields


@dataclass(frozen=True)
class KeyEntry:
    """An envelope, or a notebook's page, as the binder's key lists it."""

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
    fields: VisibleFields
    page: int = 0  # of a notebook
    copies: tuple[str, ...] = ()  # their codes, if it has several holders
    count: int = 1
    assets: tuple[numbers.AssetView, ...] = ()
    handouts: tuple[str, ...] = ()  # their titles
    says_when: bool = False  # `open_when` needs no words before it


@dataclass(frozen=True)
class PlaceView:
    name: str  # empty for whatever has no place
    envelopes: tuple[KeyEntry, ...]
    encounters: tuple[str, ...]


@dataclass(frozen=True)
class MapNode:
    """An envelope and those within it. `continues` means that they are drawn again lower down."""

    envelope: KeyEntry
    within: tuple["MapNode", ...]
    continues: bool


@dataclass(frozen=True)
class SuitBar:
    """One suit in the balance chart: how much of it is held, and how much is asked for."""

    suit: str
    symbol: str
    held: int
    asked: int
    held_length: float  # per cent of the longest bar
    asked_length: float


@dataclass(frozen=True)
class BalanceFinding:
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
    fields: VisibleFields


@dataclass(frozen=True)
class Circulation:
    """A handout, briefing or card, with the names of those who have it."""

    title: str
    readers: tuple[str, ...]
    text: Prose
    back: Prose | None = None  # of a card
    tags: tuple[str, ...] = ()
    # The rest are for a handout.
    rooms: tuple[str, ...] = ()
    inside: str = ""  # the envelope's code
    by_email: bool = False


@dataclass(frozen=True)
class Note:
    name: str | Prose
    notes: Prose


@dataclass(frozen=True)
class LogLine:
    """One printed envelope or notebook's page, to be logged when it is opened."""

    code: str
    title: str
    count: int  # so many are alike


@dataclass(frozen=True)
class NoShowLine:
    packet: int
    name: str
    advice: Prose


@dataclass(frozen=True)
class BinderView:
    notes: Prose = field(default_factory=Prose)
    characters: tuple[RosterEntry, ...] = ()
    heroes: tuple[RosterEntry, ...] = ()
    key: tuple[KeyEntry, ...] = ()
    places: tuple[PlaceView, ...] = ()
    map: tuple[MapNode, ...] = ()
    chart: tuple[SuitBar, ...] = ()
    findings: tuple[BalanceFinding, ...] = ()
    fights: tuple[BalanceFinding, ...] = ()
    clocks: tuple[ClockView, ...] = ()
    handouts: tuple[Circulation, ...] = ()
    briefings: tuple[Circulation, ...] = ()
    cards: tuple[Circulation, ...] = ()
    other_notes: tuple[Note, ...] = ()
    plots: tuple[PlotGrid, ...] = ()
    stories: tuple[Stories, ...] = ()
    index: tuple[IndexEntry, ...] = ()
    log: tuple[LogLine, ...] = ()
    no_shows: tuple[NoShowLine, ...] = ()
    section: str = ""  # the one to print; none for the cover

    def __hash__(self) -> int:
        """Hash only what tells a binder's sections apart, since most hold the whole of it."""
        return hash((self.section, *(some.letter for some in self.stories)))

    @property
    def sections(self) -> tuple[tuple[str, str], ...]:
        """The letter and name of each section that has anything in it.

        Each keeps its letter whatever others there are, so that a new one reprints only the cover.
        """
        people = self.characters + self.heroes
        every = (
            ("A", "notes", self.notes),
            ("B", "roster", people),
            ("C", "people", any(one.goals or one.secrets or one.notes for one in people)),
            ("D", "key", self.key),
            ("E", "set_up" if self.places else "map", self.places or self.map),
            ("F", "balance", self.findings),
            ("G", "fights", self.fights),
            ("H", "clocks", self.clocks),
            ("J", "handouts", self.handouts or self.briefings),
            ("K", "cards", self.cards),
            ("L", "other_notes", self.other_notes),
            ("M", "log", self.log),
            ("N", "no_shows", self.no_shows),
            ("P", "plots", self.plots),
            (binder_stories.LETTER, "stories", self.stories),
            ("Z", "index", self.index),
        )
        return tuple((letter, name) for letter, name, contents in every if contents)
