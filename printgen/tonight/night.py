"""How the night stands, which follows from the taps that have not been undone."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from pydantic import AwareDatetime

from printgen.tonight.fights import Fights
from printgen.tonight.taps import (
    Attendance,
    ClockTap,
    CueTap,
    DoorTap,
    EnvelopeTap,
    NoteTap,
    PlotTap,
    Stored,
    Tap,
    TapRefusedError,
)

Value = TypeVar("Value")


class LoggedTap(Stored):
    id: str
    at: AwareDatetime
    words: str
    tap: Tap
    undone: bool = False

    @property
    def time(self) -> str:
        return f"{self.at:%H:%M}"


class Opening(NamedTuple):
    time: str
    by: tuple[str, ...] = ()


class Night:
    """The result of a list of taps. `lapsed` has those that an undo has left with no meaning."""

    def __init__(self, taps: Iterable[LoggedTap] = ()) -> None:
        self.cues: dict[str, str] = {}  # the time at which each was ticked
        self.door: dict[str, Attendance] = {}
        self.opened: dict[str, Opening] = {}
        self.moved: dict[str, str] = {}  # the plots that were marked by hand, and when
        self.clocks: dict[str, int] = {}
        self.notes: list[tuple[LoggedTap, NoteTap]] = []
        self.fights = Fights()
        self.lapsed: set[str] = set()
        for logged in (logged for logged in taps if not logged.undone):
            try:
                self.apply(logged)
            except TapRefusedError:
                self.lapsed.add(logged.id)

    @property
    def absent(self) -> frozenset[str]:
        """The ids of those who are marked as not coming."""
        return frozenset(key.partition("/")[2] for key, is_ in self.door.items() if is_ == "absent")

    def apply(self, logged: LoggedTap) -> bool:
        """Carry out a tap, and return whether it changed anything. Raises `TapRefusedError`."""
        match tap := logged.tap:
            case CueTap():
                time = self.cues.get(tap.cue, logged.time)
                return _put(self.cues, tap.cue, time if tap.done else None)
            case PlotTap():
                time = self.moved.get(tap.plot, logged.time)
                return _put(self.moved, tap.plot, time if tap.moved else None)
            case DoorTap():
                is_known = tap.attendance != "expected"
                return _put(self.door, tap.person, tap.attendance if is_known else None)
            case ClockTap():
                return _put(self.clocks, tap.clock, tap.filled)
            case EnvelopeTap():
                return _put(self.opened, tap.envelope, self._opening_after(tap, logged.time))
            case NoteTap():
                self.notes.append((logged, tap))
                return True
            case _:
                return self.fights.apply(tap)

    def _opening_after(self, tap: EnvelopeTap, time: str) -> Opening | None:
        before = self.opened.get(tap.envelope)
        if tap.opened:
            time, by = before or Opening(time)
            return Opening(time, tuple(dict.fromkeys(filter(None, (*by, tap.by)))))
        if before and tap.by:
            return before._replace(by=tuple(one for one in before.by if one != tap.by))
        return None


def _put(values: dict[str, Value], key: str, value: Value | None) -> bool:
    """Set a value, or with None remove it, and return whether that is a change."""
    before = values.pop(key, None)
    if value is not None:
        values[key] = value
    return before != value
