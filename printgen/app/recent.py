"""The events that were opened lately, kept in the user's own folder."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from threading import Lock

from pydantic import BaseModel, TypeAdapter

from printgen.app.modes import Mode
from printgen.disk import OutputError, write_atomically

_MOST_KEPT = 30


class RecentEvent(BaseModel):
    path: str
    mode: Mode
    title: str = ""

    @property
    def id(self) -> str:
        """A digest of the path. It outlasts a restart, so an open tab finds its event again."""
        return hashlib.sha256(os.fsencode(self.path)).hexdigest()[:12]


_LIST = TypeAdapter(list[RecentEvent])


class RecentEvents:
    """The stored list of recently opened events.

    It is only a convenience, so the app carries on when it cannot be read or written.
    """

    def __init__(self, own_folder: Path) -> None:
        self._file, self._lock = own_folder / "recent.json", Lock()

    def all(self) -> list[RecentEvent]:
        """Return the recent events, latest first."""
        try:
            return _LIST.validate_json(self._file.read_bytes())
        except (OSError, ValueError):
            return []

    def put_first(self, event: RecentEvent) -> None:
        with self._lock:
            self._write([event, *(other for other in self.all() if other.id != event.id)])

    def forget(self, id: str) -> None:
        with self._lock:
            self._write([event for event in self.all() if event.id != id])

    def _write(self, events: list[RecentEvent]) -> None:
        with suppress(OSError, OutputError, ValueError):
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._file, _LIST.dump_json(events[:_MOST_KEPT], indent=1))
