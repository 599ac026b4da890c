"""The state that the app holds for one open event."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import RLock
from time import monotonic
from typing import Any, TypeVar

from printgen.app.live.event import Live
from printgen.app.live.pictures import Pictures
from printgen.app.modes import Mode
from printgen.disk import write_atomically
from printgen.editing.disk import folder_of
from printgen.model.event import Event
from printgen.reading.loading import default_output

Part = TypeVar("Part")


def remember_run(own_folder: Path, run: str) -> None:
    """Store which run is chosen, in the folder that the user keeps for the event."""
    write_atomically(own_folder / "run", run.encode())


def _remembered_run(own_folder: Path) -> str:
    with suppress(OSError, ValueError):
        return (own_folder / "run").read_text("utf-8")
    return ""


class Session:
    """One open event: its live build, its pictures, and each screen's state.

    `path` is the event's folder or its one file, and `folder` is where its files are. `own_folder`
    is for what the user keeps of this event outside it, and may not exist yet.
    """

    def __init__(
        self,
        path: Path,
        mode: Mode,
        own_folder: Path,
        on_built: Callable[[], object],
    ) -> None:
        self.path, self.mode, self.own_folder = path, mode, own_folder
        self.folder = folder_of(path)
        self.site_key = secrets.token_urlsafe(16)
        self.last_used = monotonic()
        self._remembered = _remembered_run(own_folder)
        self.live = Live(path, mode is Mode.PRINT, on_built, self._remembered)
        self.pictures = Pictures()
        self._parts: dict[object, Any] = {}
        self._lock = RLock()

    def part(self, make: Callable[..., Part], *of: str) -> Part:
        """Return a screen's own state, made on first use and kept while the event is open.

        `make` is given the session, and then `of`, such as a run that has a state of its own.
        """
        with self._lock:
            if (make, of) not in self._parts:
                self._parts[make, of] = make(self, *of)
            part: Part = self._parts[make, of]
            return part

    def run_folder(self, run: str) -> Path:
        """Return the folder, within `own_folder`, for what is kept of one run."""
        return self.own_folder / "runs" / run if run else self.own_folder

    def has_signups(self) -> bool:
        """Return whether any run has a sign-up table on its casting board."""
        return any(any(self.own_folder.glob(f"{runs}casting/signups")) for runs in ("", "runs/*/"))

    def choose_run(self, run: str) -> None:
        remember_run(self.own_folder, run)
        self.follow_remembered_run()

    def follow_remembered_run(self) -> None:
        """Switch to the run that is stored on disk, if that has changed.

        `printgen open --run` may have chosen another for the app that is already running.
        """
        if (run := _remembered_run(self.own_folder)) != self._remembered:
            self._remembered = run
            self.live.choose_run(run)

    def output_folder(self, event: Event) -> Path:
        """Return where `printgen build` would write if it were run in the event's folder."""
        return self.folder / default_output(event)

    def close(self) -> None:
        """Stop the event's threads and pictures, and close each part that has a `close`."""
        for part in list(self._parts.values()):
            if hasattr(part, "close"):
                part.close()
        self.live.stop()
        self.pictures.close()
