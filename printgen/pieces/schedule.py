"""The evening in order: the schedule, with each cued handout at its time."""

import re
from typing import NamedTuple

from printgen.model.event import Event, Handout, Moment

_CLOCK = re.compile(r"(\d{1,2})(?:[:.h](\d\d))?\s*(?:([ap])\.?m\.?)?", re.IGNORECASE)
_DAY, _EARLY = 24 * 60, 3 * 60  # a cue this long before the first time is early, not next day


class Timetable(NamedTuple):
    timed: list[Moment | Handout]
    untimed: list[Handout]  # cues that have no place in the schedule


def timetable(event: Event) -> Timetable:
    table = Timetable(list(event.schedule), [])
    for handout in (handout for handout in event.handouts if handout.cue):
        if (index := _place_among(list(map(time_of, table.timed)), handout.cue)) is None:
            table.untimed.append(handout)
        else:
            table.timed.insert(index, handout)
    return table


def time_of(row: Moment | Handout) -> str:
    return row.cue if isinstance(row, Handout) else row.time


def minutes(time: str) -> int | None:
    """Parse `22:15`, `22.15`, `10:15 pm` or `10pm` as minutes since midnight, or return None."""
    match = _CLOCK.fullmatch(time)
    if not match or not (match[2] or match[3]):
        return None
    hour = int(match[1]) % 12 + 12 * (match[3].lower() == "p") if match[3] else int(match[1])
    return hour * 60 + int(match[2] or 0)


def _place_among(times: list[str], cue: str) -> int | None:
    """Return the index at which a cue goes in the schedule, or None if it has no place there.

    It goes after the rows with the same words for a time, or else by the clock, even past midnight.
    """
    if same := [n for n, time in enumerate(times) if time.casefold() == cue.casefold()]:
        return same[-1] + 1
    timed = [(n, at) for n, time in enumerate(times) if (at := minutes(time)) is not None]
    if (due := minutes(cue)) is None or not timed:
        return None
    start = timed[0][1] - _EARLY
    return next((n for n, at in timed if (at - start) % _DAY > (due - start) % _DAY), len(times))
