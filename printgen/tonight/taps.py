"""The taps that a storyteller can make. These are also the stored format of `played.json`.

Each says how a thing is to be, and never "toggle" or "add one", so two people who make the same tap
at once agree. People are named by their keys, such as `characters/ada`, and all else by its id.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from printgen import limits
from printgen.rules.hand import Suit

LONGEST_NOTE = 2_000
MOST_FIGHTERS = 100

Id = Annotated[str, Field(max_length=2 * limits.NAME_LENGTH)]
Count = Annotated[int, Field(ge=0, le=100 * limits.NUMBER)]
Attendance = Literal["expected", "here", "absent"]


class TapRefusedError(Exception):
    """A tap that cannot count as things are. Its message tells the storyteller why."""


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class CueTap(Stored):
    kind: Literal["cue"]
    cue: Id
    done: bool


class DoorTap(Stored):
    kind: Literal["door"]
    person: Id
    attendance: Attendance


class EnvelopeTap(Stored):
    """Marks an envelope as opened or shut. With `by`, it adds or takes away just that opener."""

    kind: Literal["envelope"]
    envelope: Id
    opened: bool
    by: Id = ""


class PlotTap(Stored):
    kind: Literal["plot"]
    plot: Id
    moved: bool


class ClockTap(Stored):
    kind: Literal["clock"]
    clock: Id
    filled: Count


class NoteTap(Stored):
    kind: Literal["note"]
    person: Id
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_NOTE)]


class Entrant(Stored):
    """A fighter's numbers on joining. They are stored, so no later edit changes a past round."""

    key: Id
    name: str
    is_ka: bool
    hand: dict[Suit, Count]
    toughness: Annotated[int, Field(ge=1)]
    powers: dict[Suit, int]  # of an attack with each suit, with their usual attack first


class JoinTap(Stored):
    """Starts a fight if `who` is empty, and otherwise brings those characters or KA into it."""

    kind: Literal["join"]
    fight: Id
    who: Annotated[list[Id], Field(max_length=MOST_FIGHTERS)] = []
    entrants: list[Entrant] = []  # filled in by the server


class LeaveTap(Stored):
    kind: Literal["leave"]
    fight: Id
    fighter: Id


class PointTap(Stored):
    """Says whom some fighters point at. An empty target is a hand that is lowered again."""

    kind: Literal["point"]
    fight: Id
    round: Count
    targets: dict[Id, Id]


class FighterTap(Stored):
    """Overrules whichever of a fighter's numbers and choices are given."""

    kind: Literal["fighter"]
    fighter: Id
    hand: dict[Suit, Count] = {}
    powers: dict[Suit, Count] = {}
    toughness: Annotated[Count, Field(ge=1)] | None = None
    suit: Suit | None = None
    spades_first: bool | None = None
    down: bool | None = None


class RulingTap(Stored):
    """Overrules the total Power on a target, or its wounds, for one round. None withdraws that."""

    kind: Literal["ruling"]
    fight: Id
    round: Count
    target: Id
    number: Literal["power", "wounds"]
    value: Count | None


class RoundTap(Stored):
    """Ends a round, which lands its wounds."""

    kind: Literal["round"]
    fight: Id
    round: Count


FightTap = JoinTap | LeaveTap | PointTap | FighterTap | RulingTap | RoundTap
Tap = Annotated[
    CueTap | DoorTap | EnvelopeTap | PlotTap | ClockTap | NoteTap | FightTap,
    Field(discriminator="kind"),
]


class Undoing(Stored):
    """Takes back an earlier tap, or lets it count again."""

    kind: Literal["undo"]
    tap: Id
    undone: bool


class SentTap(Stored):
    """A tap as a phone sends it. It counts once, however often its `id` arrives."""

    id: Annotated[str, Field(min_length=1, max_length=40)]
    words: Annotated[str, Field(max_length=300)]  # for the list from which taps are undone
    run: Id = ""  # a tap that has waited must not land in another day's record
    waited: Annotated[int, Field(ge=0, le=10**8)] = 0  # seconds since it was made
    tap: Tap | Undoing
