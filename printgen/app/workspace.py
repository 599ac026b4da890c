"""All that one run of the app holds: its open events, and the user's own folder."""

from pathlib import Path
from threading import Event, RLock
from time import monotonic

import platformdirs

from printgen.app.garbage import share_one_heap
from printgen.app.modes import Mode
from printgen.app.recent import RecentEvent, RecentEvents
from printgen.app.session import Session
from printgen.inputs.paths import real

_IDLE = 600  # seconds without a request, after which an event gives way to a newly opened one


def own_folder() -> Path:
    """Return the user's own folder, where the app keeps whatever is not part of an event."""
    return platformdirs.user_data_path("printgen", appauthor=False)


def event_folder(own_folder: Path, event: Path) -> Path:
    """Return the folder for what the user keeps of an event outside the event itself."""
    return own_folder / "events" / RecentEvent(path=str(real(event)), mode=Mode.FULL).id


class Workspace:
    """The app's open events, by id, and its list of recent ones.

    Each event has an address of its own, so no tab can write to another tab's event.
    """

    def __init__(self, own_folder: Path) -> None:
        share_one_heap()
        self.sessions: dict[str, Session] = {}
        self.quit = Event()
        self.last_heard = monotonic()  # when a tab last said that it is open
        self.own_folder, self.recent = own_folder, RecentEvents(own_folder)
        self.host_for_phones = ""  # the one address on which Tonight listens, or empty for all
        self._known: dict[str, RecentEvent] = {}
        self._lock = RLock()

    def open(self, path: Path, mode: Mode | None = None) -> str:
        """Open an event and return its id, closing any others that have long been idle.

        With no `mode` it opens as it last did, so that nobody is shown a secret by accident.
        """
        with self._lock:
            event = RecentEvent(path=str(real(path)), mode=Mode.FULL)
            event = self._remembered(event.id) or event
            event.mode = mode or event.mode
            self._known[event.id] = event
            self.recent.put_first(event)
            for id, session in list(self.sessions.items()):
                is_idle = monotonic() > session.last_used + _IDLE
                # Close this event if its mode is changing, and any other if it is idle.
                if session.mode is not event.mode if id == event.id else is_idle:
                    self.sessions.pop(id).close()
            self.session(event.id)
            return event.id

    def session(self, id: str) -> Session | None:
        """Return the session of the event with that id, or None if it is unknown or gone.

        An event that was closed, or was open before a restart, is opened again.
        """
        with self._lock:
            if id not in self.sessions and not self.quit.is_set():
                event = self._remembered(id)
                if event is None or not Path(event.path).exists():
                    return None
                own = event_folder(self.own_folder, Path(event.path))
                self.sessions[id] = Session(
                    Path(event.path), event.mode, own, lambda: self._note_title(event)
                )
            return self.sessions.get(id)

    def close(self) -> None:
        self.quit.set()
        for session in list(self.sessions.values()):
            session.close()

    def _remembered(self, id: str) -> RecentEvent | None:
        return self._known.get(id) or next((e for e in self.recent.all() if e.id == id), None)

    def _note_title(self, event: RecentEvent) -> None:
        """Update the event's title in the recent list, if it has changed."""
        session = self.sessions.get(event.id)
        if session and (title := session.live.feed.state()["title"]) not in ("", event.title):
            event.title = title
            self.recent.put_first(event)
