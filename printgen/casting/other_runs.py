"""What the casting of one run needs to know of the event's other runs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from printgen.casting.players import key_for
from printgen.diagnostics import Problems
from printgen.model.event import Event
from printgen.reading.event import read_event


class RunEvents:
    """The event at `path` as each of its runs has it, given one of them. Each is read once."""

    def __init__(self, path: Path, event: Event) -> None:
        self.path, self.event = path, event
        self._read = {event.details.run: event}

    def of(self, run: str) -> Event:
        if run not in self._read:
            self._read[run] = read_event(self.path, Problems(), run=run) or self.event
        return self._read[run]

    def others(self, run: str) -> list[str]:
        """Return the ids of the runs that share their players with `run`."""
        return [one.id for one in self.event.runs if run and one.id != run]


@dataclass(frozen=True)
class OtherRun:
    id: str
    name: str
    playing: Sequence[str]  # the players' keys
    dropped_out: Sequence[str]
    free: int  # how many of its parts the same sign-ups can fill


def other_run(
    event: Event,
    moved: Mapping[str, str] = {},
    dropped_out: Sequence[str] = (),
    has_own_table: bool = False,
) -> OtherRun:
    """Sum up the run that `event` was read for. `moved` has its board's unsaved changes."""
    emails = {one.character: one.email for one in event.cast}
    keys = [
        moved.get(one.id, one.player and key_for(one.player, emails.get(one.id, "")))
        for one in event.present
    ]
    free = 0 if has_own_table else keys.count("")
    name = event.run.name if event.run else ""
    return OtherRun(event.details.run, name, [key for key in keys if key], dropped_out, free)
