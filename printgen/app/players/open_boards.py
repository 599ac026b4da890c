"""The casting boards of an open event, and what the other screens must know of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import NamedTuple

from printgen.app.event_editor import editing
from printgen.app.live.snapshot import Snapshot
from printgen.app.session import Session
from printgen.casting.other_runs import RunEvents
from printgen.casting.shared_cast import unassigned_players
from printgen.casting.stored_boards import Boards
from printgen.diagnostics import Diagnostic, Location
from printgen.model.event import Event

_PATIENCE = 1  # second; a large casting may be in the solving


class Sending(NamedTuple):
    """What stands in the way of one run's drafts."""

    waits: str  # why no draft may be written yet, or nothing
    held: dict[str, str]  # why one character's may not, by id


class OpenBoards:
    """Lends an event's boards to one request at a time."""

    def __init__(self, session: Session) -> None:
        self._session, self._lock = session, RLock()
        self._boards = Boards(session.own_folder)
        self._events: RunEvents | None = None
        self._problems: list[Diagnostic] = []
        self._problems_of: Snapshot | None = None

    @contextmanager
    def reading(self) -> Iterator[Boards]:
        with self._lock:
            yield self._boards

    @contextmanager
    def changing(self) -> Iterator[Boards]:
        """Lend the boards, and then have every screen look at the problems again."""
        try:
            with self._lock:
                self._problems_of = None
                yield self._boards
        finally:
            self._session.live.feed.renew()

    def events(self, event: Event) -> RunEvents:
        """Return the event as each run has it. That is kept until the event is read again."""
        if not self._events or self._events.event is not event:
            self._events = RunEvents(self._session.path, event)
        return self._events

    def unassigned_players(self) -> list[str]:
        """Return the players of a cast that has no run, until the organiser says whose it is."""
        with self.reading() as boards, editing(self._session) as editor:
            is_answered = boards.of("").board.is_for_every_run
            return [] if is_answered else unassigned_players(editor.contents())

    def sending(self, event: Event) -> Sending:
        """Return what stands in the way of the drafts of the run that `event` was read for."""
        with self.reading() as boards:
            events, run = self.events(event), event.details.run
            reading = boards.read(events, run, with_other_runs=False)
            unsaved = [event.people[part].name for part in reading.now.unsaved]
            waits = ""
            if not reading.is_ready:
                waits = "The newest sign-ups are not read yet, and may hold a veto."
            elif unsaved:
                waits = f"The casting of {', '.join(unsaved)} is not saved, "
                waits += "so a draft could go to the wrong player."
            elif run and self.unassigned_players():
                waits = "The cast has no run yet, so a draft could name the wrong day."
            return Sending(waits, dict(boards.objections(events, run)))

    def problems(self, is_busy: bool) -> list[Diagnostic]:
        """Return a warning for each veto that stands against the saved cast of any run.

        Its `field` is the run's id. So as not to slow typing, a change to the event's files is
        not looked at while it `is_busy` being built.
        """
        snapshot = self._session.live.snapshot
        is_due = self._problems_of is None or not (is_busy or self._problems_of is snapshot)
        if not (snapshot and is_due):
            return self._problems
        if not self._lock.acquire(timeout=_PATIENCE):
            self._session.live.feed.renew()  # so that the browser asks again
            return self._problems
        try:
            self._problems = list(self._found(self.events(snapshot.event)))
            self._problems_of = snapshot
            return self._problems
        finally:
            self._lock.release()

    def _found(self, events: RunEvents) -> Iterator[Diagnostic]:
        runs = {one.id: f" in the {one.name} run" for one in events.event.runs} or {"": ""}
        hint = "their draft is held back until that is answered on the casting board"
        for run, where in runs.items():
            for part, said in self._boards.objections(events, run):
                message = f"{said} They play {events.of(run).people[part].name}{where}"
                yield Diagnostic("warning", "broken-veto", message, hint, Location(""), field=run)
