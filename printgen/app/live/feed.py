"""The open event's state, which browsers wait on for changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition
from time import time_ns
from typing import Literal

from typing_extensions import TypedDict

from printgen.app.problems import Problem

Stamp = Literal["stamp", "files", "pages", "printed"]


class RunName(TypedDict):
    id: str
    name: str


class PrintProgress(TypedDict):
    task: str
    share: float


class LiveState(TypedDict):
    stamp: str  # changes with anything here
    files: str  # changes as soon as any of the event's files does
    pages: str  # changes whenever the pages or the problems may have
    printed: str  # changes with what the Print screen has made or marked
    title: str
    run: str  # the id of the run that every screen follows, or empty for none
    runs: list[RunName]
    busy: bool
    progress: int
    printing: PrintProgress | None
    old: bool  # the files cannot be read, so the pages are from before
    made: str
    errors: int
    warnings: int
    problems: list[Problem]


class Feed:
    """Holds the `LiveState`, and wakes the requests that wait for it to change."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._state = LiveState(
            stamp=str(time_ns()),
            files="",
            pages="",
            printed="",
            title="",
            run="",
            runs=[],
            busy=True,
            progress=0,
            printing=None,
            old=False,
            made="",
            errors=0,
            warnings=0,
            problems=[],
        )

    @contextmanager
    def publishing(self, *renewed: Stamp) -> Iterator[LiveState]:
        """Yield the state to change, and then tell each browser. The `renewed` stamps change."""
        with self._changed:
            state = self._state.copy()
            yield state
            # From the clock, so that it differs from the stamps of any earlier run of the app.
            state["stamp"] = str(max(time_ns(), int(state["stamp"]) + 1))
            for name in renewed:
                state[name] = state["stamp"]
            self._state = state
            self._changed.notify_all()

    def renew(self, *stamps: Stamp) -> None:
        """Change the given stamps and tell each browser, leaving the rest of the state as it is."""
        with self.publishing(*stamps):
            pass

    def state(self, seen: str = "", patience: float = 0) -> LiveState:
        """Return the state once its `stamp` is not the one seen, or after `patience` seconds."""
        with self._changed:
            self._changed.wait_for(lambda: self._state["stamp"] != seen, patience)
            return self._state
