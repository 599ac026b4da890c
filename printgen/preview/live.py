"""The rebuilding loop. After a save, the pages in view come first and the whole event second."""

import gc
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Condition, Event, Thread
from time import monotonic, sleep, time_ns
from typing import Any

from printgen.options import Options
from printgen.pipeline import Plan, Press
from printgen.preview.edition import Edition
from printgen.preview.glance import HandPress
from printgen.preview.report import crash_report, problems_report
from printgen.preview.watch import Watcher

InView = tuple[str, Collection[str]]  # a view, and the keys of its leaves

_TICK = 0.25  # seconds between looks for Ctrl-C, which on Windows does not end a wait
_LULL = 0.12  # without a request, by which we know that the page has what it wanted
_LONGEST_PAUSE = 1.0
_IDLE = 60.0
_MOST_UNSWEPT = 20  # builds, each of which leaves its parsed files in a cycle


class Live:
    """One thread runs it. The server's threads read `edition`, and wait on `state`."""

    def __init__(self, path: Path, tell: Callable[[Plan | Exception], None]) -> None:
        self._path, self._tell = path, tell
        self._press, self._hand_press = Press(self._between_pieces), HandPress()
        self.edition: Edition | None = None
        self._in_view: InView | None = None
        self._glanced_at: InView | None = None
        self._saved, self._stopped = Event(), Event()
        self._outdated = False  # the build in hand began before the latest save
        self._glance_passed = self._glance_misled = False
        self._readers: set[object] = set()
        self._last_read = self._last_told = 0.0
        self._news = Condition()
        self._state: dict[str, Any] = {"title": "", "made": "", "busy": True, "progress": 0}
        self._publish(pages=True, **problems_report(()))

    def run(self) -> None:
        """Until `stop`, or Ctrl-C."""
        watching = Thread(target=self._watch, args=[Watcher(self._path)], daemon=True)
        watching.start()
        self._saved.set()
        unswept, built_at = 0, 0.0
        try:
            while not self._stopped.is_set():
                if self._saved.wait(_TICK):
                    with _uncollected():
                        self._rebuild()
                    unswept, built_at = unswept + 1, monotonic()
                elif unswept and (unswept >= _MOST_UNSWEPT or monotonic() > built_at + _IDLE):
                    self._stand_aside()
                    unswept = 0
                    gc.unfreeze()
                    gc.collect()
                    gc.freeze()
        finally:
            self.stop()
            watching.join()

    def stop(self) -> None:
        self._stopped.set()
        self._publish()

    def state(self, seen: str = "", patience: float = 0) -> dict[str, Any]:
        """As soon as its `stamp` is not the one seen."""
        with self._news:
            self._news.wait_for(lambda: self._state["stamp"] != seen, patience)
            return self._state

    def settled(self) -> Edition | None:
        """What `build` would write now, once that is known."""
        with self._news:
            self._news.wait_for(lambda: not self._state["busy"] or self._stopped.is_set())
            return None if self._state["errors"] or self._state["busy"] else self.edition

    def look_at(self, view: str, keys: Collection[str]) -> None:
        self._in_view = view, keys

    @contextmanager
    def reading(self) -> Iterator[None]:
        """A build stands aside meanwhile, as the two would only slow each other."""
        self._readers.add(reader := object())
        try:
            yield
        finally:
            self._last_read = monotonic()
            self._readers.remove(reader)

    def _watch(self, watcher: Watcher) -> None:
        for _ in watcher.changes(self._stopped):
            self._saved.set()

    def _rebuild(self) -> None:
        self._take_save()
        while not self._stopped.is_set():
            self._outdated = False
            result: Plan | Exception
            try:
                result = self._press.plan(self._path, Options())
            except Exception as error:  # our fault, but the next save may well avoid it
                result, self._press = error, Press(self._between_pieces)
            self._take_save()
            if not self._outdated:
                self._finish(result)
                return
            if self.edition is None and isinstance(result, Plan) and not result.failed():
                self._adopt(result, busy=True)  # better than no pages at all

    def _take_save(self) -> None:
        if self._saved.is_set():
            self._saved.clear()
            self._outdated, self._glance_passed = True, False
            self._publish(busy=True, progress=0)
            self._glance()

    def _glance(self) -> None:
        self._glanced_at = self._in_view
        # While an error lies out of view, fresh pages would only be taken back again.
        if self.edition is None or self._in_view is None or self._glance_misled:
            return
        # The full build will meet the same fault, and report it.
        with suppress(Exception):
            glance = self.edition.glance(self._hand_press, self._path, *self._in_view)
            if glance.loaded:
                self._glance_passed = True
                title = glance.loaded.event.details.title
                warnings = problems_report(self.edition.plan.problems)
                self._publish(pages=True, title=title, **warnings)
                self._last_read = monotonic()
            elif glance.problems.has_errors and not self._saved.is_set():
                self._fail(problems_report(glance.problems), busy=True)
        self._stand_aside()

    def _between_pieces(self, task: str, done: int, total: int) -> None:
        """A build is never abandoned, since the press would forget the pieces not yet reached."""
        self._take_save()
        if monotonic() > self._last_told + _TICK:
            if self._glanced_at != self._in_view and self._glance_passed:  # the reader has moved
                self._glance()
            self._publish(progress=0 if self._outdated else round(100 * done / total))
            self._stand_aside()
            self._last_told = monotonic()

    def _stand_aside(self) -> None:
        deadline = monotonic() + _LONGEST_PAUSE
        while self._readers or monotonic() < self._last_read + _LULL:
            if monotonic() > deadline or self._saved.is_set():
                return
            sleep(0.01)

    def _finish(self, result: Plan | Exception) -> None:
        if isinstance(result, Plan) and not result.failed():
            self._glance_misled = False
            self._adopt(result, busy=False)
        else:
            self._glance_misled |= self._glance_passed
            report = (
                problems_report(result.problems)
                if isinstance(result, Plan)
                else crash_report(result)
            )
            self._fail(report, busy=False)
        self._tell(result)

    def _adopt(self, plan: Plan, busy: bool) -> None:
        assert plan.loaded
        self.edition = Edition(plan)
        title, report = plan.loaded.event.details.title, problems_report(plan.problems)
        self._publish(pages=True, busy=busy, title=title, made=self.edition.made, **report)

    def _fail(self, report: dict[str, Any], busy: bool) -> None:
        if self.edition:
            self.edition.forget_glances()
        self._publish(pages=True, busy=busy, **report)

    def _publish(self, pages: bool = False, **news: Any) -> None:
        """`pages` says that they may have changed. Stamps differ from those of any earlier run."""
        with self._news:
            stamp = str(max(time_ns(), int(self._state.get("stamp", 0)) + 1))
            self._state = (
                self._state | news | {"stamp": stamp} | ({"pages": stamp} if pages else {})
            )
            self._news.notify_all()


@contextmanager
def _uncollected() -> Iterator[None]:
    """Looking for cycles among a large event's marks takes seconds, so it waits for idleness."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
