"""The open event's state, which browsers wait on for changes."""

from threading import Condition
from time import time_ns
from typing import Any


class Feed:
    def __init__(self, **state: Any) -> None:
        self._changed = Condition()
        self._state: dict[str, Any] = state | {"stamp": str(time_ns())}

    def publish(self, *renewed: str, **news: Any) -> None:
        """Each key in `renewed` gets the new stamp, which differs from those of any earlier run."""
        with self._changed:
            stamp = str(max(time_ns(), int(self._state["stamp"]) + 1))
            self._state = self._state | news | dict.fromkeys(("stamp", *renewed), stamp)
            self._changed.notify_all()

    def state(self, seen: str = "", patience: float = 0) -> dict[str, Any]:
        """As soon as its `stamp` is not the one seen, or after `patience` seconds."""
        with self._changed:
            self._changed.wait_for(lambda: self._state["stamp"] != seen, patience)
            return self._state
