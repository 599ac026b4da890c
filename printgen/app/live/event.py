"""Reads and builds an open event again whenever its files change.

After a save, one thread reads them into a `Snapshot`, from which the pages in view are set. Another
then builds and checks the whole event, and pauses whenever a page is being asked for.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Condition, Event, Lock, Thread
from time import monotonic, strftime

from printgen.app.live.feed import Feed, LiveState
from printgen.app.live.snapshot import Files, LiveBuildSession, ReadEvent, Snapshot
from printgen.app.live.watch import Watcher
from printgen.app.problems import crash_problem, problems_report
from printgen.diagnostics import Diagnostic, Problems
from printgen.pipeline import BuildSession, Plan
from printgen.reading.loading import load

_LULL = 0.15  # seconds without a request, by which we know that the browser has its pages
_LONGEST_PAUSE = 2.0
_BETWEEN_REPORTS = 0.25


class _StoppedError(Exception):
    """Raised within a build to abandon it, once the event has been closed."""


class Live:
    """Runs the threads that watch, read and build one open event, and holds their results.

    `snapshot` and `files` are the latest that could be made, with errors or without.
    """

    def __init__(
        self, path: Path, spoiler_free: bool, on_built: Callable[[], object], run: str
    ) -> None:
        self.chosen_run = run
        self._path, self._spoiler_free, self._on_built = path, spoiler_free, on_built
        self.snapshot: Snapshot | None = None
        self.files = Files()
        self._plan: Plan | None = None
        self._unplanned: ReadEvent | None = None
        self.problems: list[Diagnostic] = []
        self.feed = Feed()
        self._watcher = Watcher(path)
        self._turn, self._stopped = Condition(), Event()
        # Saves are counted, and each thread notes the count that it has caught up with.
        self._saves, self._read, self._built = 1, 0, 0
        self._found_reading: list[Diagnostic] = []
        self._found_building: list[Diagnostic] = []
        self._requests, self._last_request, self._last_report = 0, 0.0, 0.0
        self._builder, self._building = LiveBuildSession(self._between_pieces), Lock()
        jobs = self._keep_watching, self._keep_reading, self._keep_building
        self._threads = [Thread(target=job, daemon=True) for job in jobs]
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        with self._turn:
            self._stopped.set()
            self._turn.notify_all()
        self.feed.renew()
        for thread in self._threads:
            thread.join()

    def saved(self) -> None:
        """Start reading the event again.

        Call it after a write, to spare the wait for the watcher.
        """
        self._watcher.catch_up()
        self._count_save()

    def catch_up(self) -> None:
        """Start reading the event again if any file has changed, with no wait for the watcher."""
        if self._watcher.catch_up():
            self._count_save()

    def choose_run(self, run: str) -> None:
        self.chosen_run = run
        self._count_save()

    def current_run(self) -> str:
        """Return the id of the run that the event is read for, or an empty string for none."""
        snapshot = self.current_snapshot()
        return snapshot.event.details.run if snapshot else ""

    def current_snapshot(self) -> Snapshot | None:
        """Return the snapshot, after waiting until every save so far has been read."""
        with self._turn:
            saves = self._saves
            self._turn.wait_for(lambda: self._read >= saves or self._stopped.is_set())
            return self.snapshot

    def final_plan(self) -> Plan | None:
        """Wait for the whole build, and return its plan, or None if the event has errors.

        The plan is what `printgen build` would write now.
        """
        self.catch_up()
        with self._turn:
            self._turn.wait_for(lambda: self._built == self._saves or self._stopped.is_set())
            return self._plan if self.is_built else None

    @property
    def is_built(self) -> bool:
        """Whether the whole event has been built as it now is."""
        return self._built == self._saves

    @contextmanager
    def pausing_build(self) -> Iterator[None]:
        """Pause the background build during a request, as the two would only slow each other."""
        with self._turn:
            self._requests += 1
        try:
            yield
        finally:
            with self._turn:
                self._requests -= 1
                self._last_request = monotonic()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Hold off the watcher during a block that calls `saved`, or the save would count twice."""
        with self._watcher.held_off:
            yield

    @contextmanager
    def builder(self) -> Iterator[BuildSession]:
        """Lend the background build's session, whose typeset pieces need not then be set again."""
        with self._building:
            yield self._builder

    def _count_save(self) -> None:
        """Note that the event has changed, tell the browsers, and wake the working threads."""
        with self._turn:
            self._saves += 1
            with self.feed.publishing("files") as state:
                state.update({"busy": True, "progress": 0})
            self._turn.notify_all()

    def _keep_watching(self) -> None:
        for _ in self._watcher.changes(self._stopped):
            self._count_save()

    def _next_save(self, is_due: Callable[[], bool]) -> int:
        """Wait until `is_due`, and return the count of saves, or 0 if it is time to stop."""
        with self._turn:
            self._turn.wait_for(lambda: is_due() or self._stopped.is_set())
            return 0 if self._stopped.is_set() else self._saves

    def _keep_reading(self) -> None:
        """Read the event into a new snapshot after each save, until stopped."""
        session = LiveBuildSession()
        while saves := self._next_save(lambda: self._read < self._saves):
            problems, snapshot, reading = Problems(), None, None
            with self.pausing_build():
                try:
                    loaded = load(self._path, found := Problems(), run=self.chosen_run)
                    # An event that lacks the chosen run is quietly read for no run.
                    for problem in (one for one in found if one.code != "unknown-run"):
                        problems.add(problem)
                    if loaded:
                        snapshot = Snapshot(loaded, problems.has_errors, session)
                        reading = None if found.has_errors else ReadEvent(loaded, found)
                except Exception as error:  # our fault, but the next save may well avoid it
                    problems.add(crash_problem(error))
            with self._turn:
                is_old = snapshot is None or _lost_a_file(snapshot, self.snapshot, problems)
                self.snapshot = self.snapshot if is_old else snapshot
                self._read, self._found_reading, self._unplanned = saves, list(problems), reading
                with self._publishing() as state:
                    state["old"] = is_old
                    _name_the_event(state, self.snapshot)

    def _keep_building(self) -> None:
        """Build the whole event once each save has been read, and publish the result."""
        while self._next_save(lambda: self._built < self._read == self._saves):
            try:
                self._pause()
                with self._building:
                    saves, run = self._saves, self.current_run()
                    with self._turn:
                        read, self._unplanned = self._unplanned, None
                    plan, files = self._builder.plan_and_files(self._path, run, self.files, read)
            except _StoppedError:
                return
            except Exception as error:
                plan, files = Plan(Problems()), self.files.outdated()
                self._builder = LiveBuildSession(self._between_pieces)
                plan.problems.add(crash_problem(error))
            with self._turn:
                self._turn.wait_for(lambda: self._read == self._saves or self._stopped.is_set())
                self._plan = None if plan.failed() else plan
                if not self.feed.state()["old"]:
                    self.files = files
                # Saved again meanwhile: show these pages, but stay busy and build once more.
                if saves != self._saves:
                    with self._publishing():
                        continue
                known = set(self._found_reading)
                self._found_building = [found for found in plan.problems if found not in known]
                self._built = saves
                with self._publishing() as state:
                    state.update({"busy": False, "made": strftime("%H:%M")})
            self._on_built()

    @contextmanager
    def _publishing(self) -> Iterator[LiveState]:
        """Publish the problems and new pages, with whatever else is put in the state."""
        self.problems = list(dict.fromkeys(self._found_reading + self._found_building))
        with self.feed.publishing("pages") as state:
            report = problems_report(self.problems, self._spoiler_free)
            state["errors"], state["warnings"] = report["errors"], report["warnings"]
            state["problems"] = report["problems"]
            yield state
        self._turn.notify_all()

    def _between_pieces(self, task: str, done: int, total: int) -> None:
        """Publish the build's progress now and then, and give way to any requests."""
        if monotonic() > self._last_report + _BETWEEN_REPORTS:
            self._last_report = monotonic()
            with self.feed.publishing() as state:
                state["progress"] = round(100 * done / total)
        self._pause()

    def _pause(self) -> None:
        """Wait for a lull in requests, up to a limit. Raises `_StoppedError` once stopped."""
        deadline = monotonic() + _LONGEST_PAUSE
        while self._requests or monotonic() < self._last_request + _LULL:
            if self._stopped.wait(0.01) or monotonic() > deadline:
                break
        if self._stopped.is_set():
            raise _StoppedError


def _name_the_event(state: LiveState, snapshot: Snapshot | None) -> None:
    """Put the event's title, its current run and its list of runs in the state."""
    if snapshot:
        event = snapshot.event
        state.update({"title": event.details.title, "run": event.details.run})
        state["runs"] = [{"id": run.id, "name": run.name} for run in event.runs]


def _lost_a_file(snapshot: Snapshot, before: Snapshot | None, problems: Problems) -> bool:
    """Return whether people or envelopes have gone missing while a file cannot be read.

    The earlier snapshot is then kept, since their last pages are of more use than none.
    """

    def entries(of: Snapshot) -> int:
        return len(of.event.people) + len(of.event.copies)

    is_unread = any(problem.code in ("yaml-syntax", "unreadable-file") for problem in problems)
    return is_unread and before is not None and entries(snapshot) < entries(before)
