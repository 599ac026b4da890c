"""The night as the phones are shown it. Every number is worked out here, and none in a browser."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from printgen.model.event import Event
from printgen.rules.combat import Round
from printgen.rules.hand import Suit
from printgen.tonight.fights import Fights, LiveFight
from printgen.tonight.night import LoggedTap, Night
from printgen.tonight.taps import Attendance


class TapRow(TypedDict):
    id: str
    time: str
    words: str
    undone: bool
    lapsed: bool


class NightNote(TypedDict):
    id: str
    time: str
    person: str
    text: str


class NightOpening(TypedDict):
    time: str
    by: list[str]


class FighterOutcome(TypedDict):
    """What one round does to one fighter."""

    key: str
    name: str
    escapes: bool
    is_held: bool  # they point at themselves, but somebody points at them
    cannot_pay: bool
    power: int | None  # the total that strikes them
    wounds: int
    discards: str
    falls: bool
    hand: str


class NightFighter(TypedDict):
    key: str
    name: str
    is_ka: bool
    hand: dict[Suit, int]
    cards: str
    toughness: int
    suit: Suit
    power: int
    spades_first: bool
    down: bool
    escaped: bool
    target: str
    last_target: str  # whom they pointed at in the round before, if both still stand
    ruled_power: int | None
    ruled_wounds: int | None


class NightFight(TypedDict):
    id: str
    round: int
    fighters: list[NightFighter]
    coming: list[FighterOutcome]  # if the round were ended now
    last: list[FighterOutcome]


class Absences(TypedDict):
    """The advice on each absence, as HTML."""

    by_person: dict[str, list[str]]
    together: list[str]


class NightView(TypedDict):
    stamp: str
    book: str  # changes when the event does
    absences: str  # changes with the advice on absences
    cues: dict[str, str]
    door: dict[str, Attendance]
    opened: dict[str, NightOpening]
    moved: dict[str, str]  # how each plot that has moved came to
    moved_by_hand: list[str]
    clocks: dict[str, int]
    notes: list[NightNote]
    fights: list[NightFight]


def night_view(night: Night, event: Event, stamp: str, book: str) -> NightView:
    return {
        "stamp": stamp,
        "book": book,
        "absences": f"{book} {hash(night.absent)}",
        "cues": night.cues,
        "door": night.door,
        "opened": {id_: {"time": o.time, "by": list(o.by)} for id_, o in night.opened.items()},
        "moved": _moved(night, event),
        "moved_by_hand": list(night.moved),
        "clocks": {
            c.id: min(night.clocks[c.id], c.segments) for c in event.clocks if c.id in night.clocks
        },
        "notes": [
            {"id": logged.id, "time": logged.time, "person": note.person, "text": note.text}
            for logged, note in night.notes
        ],
        "fights": [_fight(id_, one, night.fights) for id_, one in night.fights.by_id.items()],
    }


def tap_rows(taps: Iterable[LoggedTap], night: Night) -> list[TapRow]:
    return [
        {
            "id": t.id,
            "time": t.time,
            "words": t.words,
            "undone": t.undone,
            "lapsed": t.id in night.lapsed,
        }
        for t in taps
    ]


def _moved(night: Night, event: Event) -> dict[str, str]:
    """Say how each plot has moved: by an envelope of its own, or else by a storyteller's word."""
    opened = {
        envelope.original: f"{envelope.code} opened at {opening.time}"
        for id_, opening in night.opened.items()
        if (envelope := event.envelopes_by_id.get(id_))
    }
    moved = {id_: f"Marked at {time}" for id_, time in night.moved.items()}
    for plot in event.plots:
        if found := [opened[id_] for id_ in plot.envelopes if id_ in opened]:
            moved[plot.id] = ", ".join(found)
    return moved


def _fight(id_: str, fight: LiveFight, fights: Fights) -> NightFight:
    targets, last = fights.pointing(fight), fight.past[-1] if fight.past else None
    standing = fights.standing(fight)
    before = {k: t for k, t in (last.targets if last else {}).items() if {k, t} <= {*standing}}
    return {
        "id": id_,
        "round": fight.round,
        "fighters": [
            {
                "key": key,
                "name": (one := fights.fighters[key]).name,
                "is_ka": one.is_ka,
                "hand": {suit: one.hand[suit] for suit in Suit},
                "cards": str(one.hand),
                "toughness": one.toughness,
                "suit": one.suit,
                "power": one.powers.get(one.suit, 0),
                "spades_first": one.spades_first,
                "down": one.down,
                "escaped": key in fight.escaped,
                "target": targets.get(key, ""),
                "last_target": before.get(key, ""),
                "ruled_power": fight.rulings.get((key, "power")),
                "ruled_wounds": fight.rulings.get((key, "wounds")),
            }
            for key in fight.members
        ],
        "coming": _outcomes(targets, fights.outcome(fight), fights),
        "last": _outcomes(last.targets, last.result, fights) if last else [],
    }


def _outcomes(targets: dict[str, str], result: Round, fights: Fights) -> list[FighterOutcome]:
    """List what a round does to each fighter of whom there is something to announce."""
    found: list[FighterOutcome] = []
    for key, hand in result.hands.items():
        stays_out = targets.get(key) == key
        cannot_pay = key in targets and not stays_out and key not in result.attacked
        if stays_out or cannot_pay or key in result.wounds:
            found.append(
                {
                    "key": key,
                    "name": fights.fighters[key].name,
                    "escapes": key in result.escaped,
                    "is_held": stays_out and key not in result.escaped,
                    "cannot_pay": cannot_pay,
                    "power": result.power.get(key),
                    "wounds": result.wounds.get(key, 0),
                    "discards": str(result.discards.get(key, "")),
                    "falls": key in result.incapacitated,
                    "hand": str(hand),
                }
            )
    return found
