"""Checks a phone's tap against the event, and adds what only the event knows."""

from collections.abc import Iterator
from itertools import count

from printgen.balance.cast import as_hunter, as_monster
from printgen.model.event import Character, Event, Ka
from printgen.rules.fights import Combatant
from printgen.rules.hand import Cards, Suit
from printgen.rules.ratings import power
from printgen.tonight.book import Book, key_of_person
from printgen.tonight.night import Night
from printgen.tonight.taps import (
    MOST_FIGHTERS,
    ClockTap,
    CueTap,
    DoorTap,
    Entrant,
    EnvelopeTap,
    JoinTap,
    NoteTap,
    PlotTap,
    SentTap,
    TapRefusedError,
)

_GONE = "That is no longer in the event."


def admitted(sent: SentTap, event: Event, book: Book, night: Night) -> SentTap:
    """Return the tap as it is to be stored. Raise `TapRefusedError` if it names nothing real."""
    if sent.run != event.details.run:
        raise TapRefusedError("That was for another run of the event.")
    people = {key_of_person(one) for one in event.people_and_npcs.values()}
    match tap := sent.tap:
        case JoinTap():
            filled = tap.model_copy(update={"entrants": list(_entrants(tap, event, night))})
            return sent.model_copy(update={"tap": filled})
        case CueTap():
            is_real = any(cue["id"] == tap.cue for cue in book["schedule"])
        case DoorTap() | NoteTap():
            is_real = tap.person in people
        case EnvelopeTap():
            is_real = tap.envelope in event.envelopes_by_id and tap.by in ("", *people)
        case PlotTap():
            is_real = any(plot.id == tap.plot for plot in event.plots)
        case ClockTap():
            is_real = any(c.id == tap.clock and tap.filled <= c.segments for c in event.clocks)
        case _:
            is_real = True
    if not is_real:
        raise TapRefusedError(_GONE)
    return sent


def _entrants(tap: JoinTap, event: Event, night: Night) -> Iterator[Entrant]:
    """Yield those whom a tap brings in. An encounter starts with its KA and its hunters."""
    who = tap.who
    if not who and (encounter := next((e for e in event.encounters if e.id == tap.fight), None)):
        here = {person.id for person in event.present} - night.absent
        hunters = [f"characters/{id_}" for id_ in encounter.hunters if id_ in here]
        who = [*(f"ka/{id_}" for id_ in encounter.ka), *hunters][:MOST_FIGHTERS]
    characters = {key_of_person(one): one for one in event.characters}
    monsters, taken = {f"ka/{ka.id}": ka for ka in event.ka}, set(night.fights.fighters)
    for key in who:
        if character := characters.get(key):
            yield _entrant(key, character.name, character, as_hunter(character))
        elif ka := monsters.get(key):
            # Each KA that joins is a creature of its own, with a fresh hand.
            number = next(n for n in count(1) if f"{key}/{tap.fight}/{n}" not in taken)
            taken.add(own := f"{key}/{tap.fight}/{number}")
            name = f"{ka.name} {number}" if number > 1 or who.count(key) > 1 else ka.name
            yield _entrant(own, name, ka, as_monster(ka))
        elif known := night.fights.fighters.get(key):  # a KA that escaped, and comes back
            yield Entrant(key=key, name=known.name, is_ka=True, hand={}, toughness=1, powers={})
        else:
            raise TapRefusedError(_GONE)


def _entrant(key: str, name: str, entry: Character | Ka, numbers: Combatant) -> Entrant:
    powers, bonuses = dict(numbers.attacks), [asset.bonus for asset in entry.assets]
    for suit in Suit:
        powers.setdefault(suit, max(0, power(entry.attributes or Cards(), bonuses, suit).total))
    return Entrant(
        key=key,
        name=name,
        is_ka=isinstance(entry, Ka),
        hand=dict(numbers.hand.items()),
        toughness=numbers.toughness,
        powers={suit: max(0, total) for suit, total in powers.items()},
    )
