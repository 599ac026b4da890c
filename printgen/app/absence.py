"""Notices that nobody is using the app, so that one with no window does not run on for ever."""

from time import monotonic

from printgen.app.tonight.routes import Tonight
from printgen.app.workspace import Workspace

_NIGHT = 12 * 3600  # seconds; phones may be silent for most of a game
_LONGEST_STEP = 5  # seconds; a longer gap between two looks means that the computer was asleep


class Absence:
    """Counts the waking time since a page or a phone was last heard from."""

    def __init__(self, workspace: Workspace, patience: float) -> None:
        self._workspace, self._patience = workspace, patience
        self._looked, self._seconds = monotonic(), 0.0

    def is_too_long(self) -> bool:
        """Return whether `patience` seconds have passed in silence. Call it every moment or so."""
        sessions = list(self._workspace.sessions.values())
        heard = max([self._workspace.last_heard, *(one.last_used for one in sessions)])
        before, self._looked = self._looked, monotonic()
        step = min(self._looked - before, _LONGEST_STEP)
        self._seconds = 0 if heard > before else self._seconds + step
        serves_phones = any(one.part(Tonight).serving for one in sessions)
        return self._seconds > max(self._patience, _NIGHT if serves_phones else 0)
