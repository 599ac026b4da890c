"""Finds an app that is already running, so that a second start does not make a second one.

Each running app holds a lock in the user's own folder, beside a file with its key.
"""

import json
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from filelock import FileLock, Timeout

from printgen.app.server import address

_PATIENCE = 5  # seconds


class Instances:
    """The register of running apps, kept in the user's own folder.

    If the folder cannot be written, the app runs all the same, but cannot be found.
    """

    def __init__(self, own_folder: Path) -> None:
        self._folder = own_folder / "running"

    @contextmanager
    def starting(self) -> Iterator[None]:
        """Hold the start-up lock for the block, so that two quick double-clicks take turns."""
        with ExitStack() as stack:
            with suppress(OSError):
                for folder in (self._folder.parent, self._folder):
                    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.enter_context(FileLock(self._folder / "starting.lock", 3 * _PATIENCE))
            yield

    def find(self, event: Path | None, port: int) -> str | None:
        """Return the address of a running app that has `event` open, or None.

        With no `event` any app will do, and with `port` 0 any port.
        """
        for file in self._folder.glob(f"{port or '*'}.key"):
            with suppress(OSError, ValueError, KeyError, HTTPException):
                if self._is_running(file):
                    its_port, key = int(file.stem), file.read_text("ascii")
                    return address(its_port, key, _ask_for_event_id(its_port, key, event))
        return None

    def last_port(self) -> int:
        """Return the port that the app last used, or 0 if that is not known.

        On the same port, a tab that was left open finds the app again, with its unsaved text.
        """
        try:
            return int((self._folder / "last-port").read_text("ascii")) % 65536
        except (OSError, ValueError):
            return 0

    @contextmanager
    def running(self, port: int, key: str) -> Iterator[None]:
        """Register this app's port and key for the block, so that `find` can find it."""
        file = self._folder / f"{port}.key"
        with ExitStack() as stack:
            with suppress(OSError):
                stack.enter_context(FileLock(file.with_suffix(".lock"), 0))
                file.touch(0o600)
                stack.callback(file.unlink, missing_ok=True)
                file.write_text(key, "ascii")
                (self._folder / "last-port").write_text(str(port), "ascii")
            yield

    def _is_running(self, file: Path) -> bool:
        """Return whether the app that wrote a key file holds its lock. If not, delete the file."""
        try:
            with FileLock(file.with_suffix(".lock"), 0):
                file.unlink()
        except Timeout:
            return True
        return False


def _ask_for_event_id(port: int, key: str, event: Path | None) -> str:
    """Ask a running app for its id of `event`.

    Raises KeyError unless it has that open. With no `event`, this only checks that the app answers,
    and returns an empty string.
    """
    with closing(HTTPConnection("127.0.0.1", port, timeout=_PATIENCE)) as connection:
        connection.request("GET", f"/api/open-events?key={key}")
        open_events = json.load(connection.getresponse())
    return str(open_events[str(event)]) if event else ""
