"""Makes the files to print, and tracks whether they still match the event."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from threading import RLock
from time import monotonic, time
from typing import TYPE_CHECKING

from printgen.app.garbage import sweeping_after
from printgen.app.modes import Mode
from printgen.app.printing.failed_checks import FailedChecks
from printgen.app.printing.file_rows import FileRow, PileRow, file_rows
from printgen.app.printing.last_build import (
    MARKING_LENGTH,
    LastBuild,
    OldDownloads,
    PrintingState,
    Scope,
    digest_of,
    fingerprint,
)
from printgen.app.printing.verdict import Verdict
from printgen.app.problems import problems_report
from printgen.app.routing import Refusal
from printgen.app.session import Session
from printgen.diagnostics.hints import for_app
from printgen.disk import OutputError
from printgen.options import Options
from printgen.outgoing import Judge, release
from printgen.output.earlier_builds import earlier_builds
from printgen.output.manifest_file import MANIFEST
from printgen.pipeline import BuildSession, Plan
from printgen.reprints.marking import mark_printed, mark_set
from printgen.reprints.migration import with_downloads, with_folder
from printgen.reprints.record import update_record
from printgen.reprints.stored import Record, Way

if TYPE_CHECKING:
    from printgen.audit.report import Report

_BETWEEN_REPORTS = 0.15  # seconds


def options_for(scope: Scope, used: int, **flags: object) -> Options:
    """Return the options for building `scope` on a sheet that has `used` labels gone.

    Used labels belong to one printing, so the event's own `skip_labels` never counts here.
    """
    return Options(changed=scope == "changes", flags={"skip_labels": used, **flags})


class Builds:
    """Makes, offers and marks the builds of one run of an open event. Hold `lock` to use it."""

    def __init__(self, session: Session, run: str) -> None:
        self.session, self.run, self.lock = session, run, RLock()
        self.spoiler_free = session.mode is Mode.PRINT
        self.own_folder = session.run_folder(run)
        self.history = PrintingState.read(self.own_folder / "printing.json")
        self._plans: list[tuple[Options, Plan]] = []
        self._planned_from: Plan | None = None
        self._writer = BuildSession(self._report)  # it remembers what it drew
        self._is_working, self._is_closed, self._last_report = False, False, 0.0
        with suppress(OutputError):  # it is tried again at the next start
            self._move_into_record()

    def close(self) -> None:
        """Make any build in progress stop at its next report of progress."""
        self._is_closed = True

    @property
    def record(self) -> str:
        """The id of the record's last marking, which is empty until something is marked."""
        snapshot = self.session.live.current_snapshot()
        return snapshot.loaded.marking if snapshot else ""

    def plan_or_refuse(self) -> Plan:
        """Wait for and return the plan of the whole event as it now is.

        Refuses if the event has errors, or if another run has been chosen.
        """
        plan = self.session.live.final_plan()
        if plan is None:
            message = "Nothing can be printed while the event has errors."
            raise Refusal(message, "Mend them, and try again.", HTTPStatus.CONFLICT)
        if plan.loaded and plan.loaded.event.details.run != self.run:
            raise Refusal("Another run has just been chosen.", "Try again.", HTTPStatus.CONFLICT)
        return plan

    def plan(self, whole: Plan, options: Options) -> Plan:
        """Return the plan for `options`, given the plan of the `whole` event.

        The last few are cached until the event changes, since the screen asks at every click.
        """
        assert whole.loaded
        if whole is not self._planned_from:
            self._planned_from, self._plans = whole, []
        plan = next((plan for asked, plan in self._plans if asked == options), None)
        if plan is None:
            with self.session.live.builder() as builder:
                plan = builder.plan(self.session.path, self._for_this_run(options))
            self._plans = [*self._plans[-2:], (options, plan)]
        return plan

    def current(self, whole: Plan) -> LastBuild | None:
        """Return the last build, if building again would give the very files in its folder."""
        build = self.latest()
        is_same = build and build.event == fingerprint(whole)
        return build if build and is_same and build.is_intact(self.session.folder) else None

    def latest(self) -> LastBuild | None:
        """Return the last build, unless something else has been built or marked since.

        The event may have been edited since then.
        """
        build = self.history.build
        if build is None or build.record != self.record:
            return None
        return build if build.is_latest(self.session.folder) else None

    def build(self, scope: Scope, sheet: str, used: int) -> None:
        """Write and audit the files to print, and keep the result as the last build.

        `used` is how many labels to skip, and `sheet` names the stock that they are on.
        """
        whole, home = self.plan_or_refuse(), self.session.folder
        assert whole.loaded
        record, folder = self.record, self.session.output_folder(whole.loaded.event)
        with self.working():
            plan, landed = self.write(options_for(scope, used), folder)
            verdicts: list[Verdict] = []  # each file is released when it is opened
            self.release(plan, landed, "printer", [], lambda *it: verdicts.append(self.judge(*it)))
        files = file_rows(plan)
        for row in (one for job in files for one in job.files):
            row.digest = digest_of(landed / row.path)
        before, known = self.history.build, {(one.code, one.message) for one in whole.problems}
        news = (one for one in plan.problems if (one.code, one.message) not in known)
        self.history.used = {}  # the build has the count from here on
        self.history.build = LastBuild(
            id=secrets.token_hex(8),
            made=time(),
            scope=scope,
            folder=folder.relative_to(home).as_posix(),
            landed=landed.relative_to(home).as_posix(),
            event=self.fingerprint_if_unchanged(whole),
            record=record,
            manifest=digest_of(landed / MANIFEST),
            sheet=sheet,
            files=files,
            verdict=verdicts[0],
            warnings=[(one.severity, one.code, one.message, for_app(one.advice)) for one in news],
            ticked=before.ticked if before and not before.is_marked else set(),
        )
        self._save()

    def fingerprint_if_unchanged(self, whole: Plan) -> str:
        """Return the plan's fingerprint, or an empty string if the event has changed since."""
        then, now = fingerprint(whole), self.session.live.final_plan()
        return then if now is whole or (now and fingerprint(now) == then) else ""

    def write(self, options: Options, folder: Path) -> tuple[Plan, Path]:
        """Build into `folder`. Return the plan, and where it landed."""
        with self.session.live.builder() as builder:
            plan = builder.plan_into(self.session.path, self._for_this_run(options), folder)
        with sweeping_after():
            landed = None if plan.failed() else self._writer.write(plan, folder)
        if landed is None or plan.loaded is None:
            errors = (problem for problem in plan.problems if problem.severity == "error")
            problems = problems_report(errors, self.spoiler_free)["problems"]
            raise Refusal(
                "The files could not be made.", "", HTTPStatus.CONFLICT, problems=problems
            )
        return plan, landed

    def judge(self, report: "Report", folder: Path) -> Verdict:
        """Return the verdict on the files in `folder`, from their audit."""
        return self.session.part(FailedChecks).judge(report, folder)

    def judge_again(self) -> None:
        """Bring the last build's verdict up to date with the faults that have been accepted."""
        if build := self.history.build:
            build.verdict.is_accepted = self.session.part(FailedChecks).has_accepted(build.verdict)
            self._save()

    def check(self, message: str, anyway: bool) -> Judge:
        """Return the check that refuses, with `message`, files whose audit has failed.

        With `anyway`, the organiser has seen that words are missing, and wants them as they are.
        """

        def refuse_if_failed(report: "Report", folder: Path) -> None:
            verdict = self.judge(report, folder)
            if verdict.forbids_printing or (verdict.errors and not anyway):
                raise verdict.refusal(message, self.spoiler_free)

        return refuse_if_failed

    def release(
        self, plan: Plan, folder: Path, way: Way, paths: list[str], check: Judge | dict[str, str]
    ) -> dict[str, bytes]:
        """Let files out by `outgoing.release`, with progress, and tell the screens."""
        assert plan.loaded
        with sweeping_after():
            files = release(plan.loaded, folder, way, paths, check, self._report)
        # Told of the new record only later, Print would drop a press that came just then.
        self.session.live.catch_up()
        self.session.live.feed.renew("printed")
        return files

    def offered(self, id: str) -> LastBuild:
        """Return the build with that id, or refuse if it is out of date or must not be printed."""
        build = self.current(self.plan_or_refuse())
        if build is None or build.id != id:
            raise _out_of_date()
        if build.verdict.forbids_printing:
            message = "These files failed their check, and must not be printed."
            raise Refusal(message, "The reasons are under Checks.", HTTPStatus.CONFLICT)
        return build

    def read(self, build: LastBuild, row: FileRow | PileRow) -> bytes:
        """Return the bytes of one of a build's files, or refuse if it has been altered since."""
        whole, landed = self.plan_or_refuse(), self.session.folder / build.landed
        return self.release(whole, landed, "printer", [row.path], {row.path: row.digest})[row.path]

    def tick(self, id: str, path: str, is_ticked: bool) -> None:
        """Tick or untick one file of the last build, to show that it has been printed."""
        build = self.history.build
        if build is None or build.id != id:
            raise _out_of_date()
        digests = {row.digest for row in build.files if row.path == path}
        build.ticked = build.ticked | digests if is_ticked else build.ticked - digests
        self._save()

    def mark(self, id: str) -> None:
        """Enter the last build in the print record, as `printgen mark-printed` does.

        It is allowed after an edit too, so that only the edit need be printed next.
        """
        build, snapshot = self.latest(), self.session.live.current_snapshot()
        if build is None or build.id != id or build.verdict.forbids_printing or snapshot is None:
            message = "Nothing was marked as printed, because those are no longer the latest files."
            raise Refusal(message, "Make the files again.", HTTPStatus.CONFLICT)
        if build.is_marked:
            return
        marked = mark_printed(self.session.path, self.session.folder / build.folder, snapshot.event)
        build.record, build.is_marked = marked.record.marking, True
        self._note_marking()

    def mark_set(self, id: str) -> None:
        """Mark as printed a set that left earlier, whatever has been made since."""
        mark_set(self.session.path, self.run, id)
        self._note_marking()

    def forget_set(self, id: str) -> None:
        """Take out of the record a set that was never printed."""

        def without(record: Record) -> Record:
            return replace(record, sets=tuple(one for one in record.sets if one.id != id))

        update_record(self.session.path, self.run, without)
        self.session.live.saved()

    def keep_used(self, sheet: str, used: int) -> None:
        """Remember how many labels are gone from the sheet with that key."""
        if self.history.used.get(sheet) != used:
            self.history.used[sheet] = used
            self.history.write(self.own_folder / "printing.json")

    def _note_marking(self) -> None:
        self.history.used = {}
        self.session.live.saved()
        self._save()

    def _move_into_record(self) -> None:
        """Enter what an earlier printgen kept in the user's own folder and the output folder."""
        state, snapshot = self.history, self.session.live.current_snapshot()
        if snapshot is None or snapshot.event.details.run != self.run:
            return
        event, path, old = snapshot.event, self.session.path, state.downloaded
        times = {digest[:MARKING_LENGTH]: when for digest, when in state.marked.items()}

        def with_all(record: Record) -> Record:
            if record.is_old:
                folder = self.session.output_folder(event)
                record = with_folder(record, earlier_builds(folder, path, event))
            record = with_downloads(record, old.files.values(), old.texts)
            return replace(record, marked=record.marked or times.get(record.marking, 0))

        update_record(path, self.run, with_all)
        if times or old.files:
            state.marked, state.downloaded = {}, OldDownloads()
            self._save()

    @contextmanager
    def working(self) -> Iterator[None]:
        """Publish the progress of the block's work, so that every tab shows it."""
        self._is_working = True
        self._report("Starting", 0, 1)
        try:
            yield
        finally:
            self._is_working = False
            with self.session.live.feed.publishing() as state:
                state["printing"] = None

    def _for_this_run(self, options: Options) -> Options:
        """Return the options with this run filled in."""
        return replace(options, run=self.run)

    def _report(self, task: str, done: int, total: int) -> None:
        """Publish progress now and then, or abandon the work if the event has been closed."""
        if self._is_closed:
            raise Refusal("The event was closed before its files were made.", "", HTTPStatus.GONE)
        if self._is_working and (not done or monotonic() > self._last_report + _BETWEEN_REPORTS):
            self._last_report = monotonic()
            with self.session.live.feed.publishing() as state:
                state["printing"] = {"task": task, "share": done / max(total, 1)}

    def _save(self) -> None:
        try:
            self.history.write(self.own_folder / "printing.json")
        finally:
            self.session.live.feed.renew("printed")


def _out_of_date() -> Refusal:
    hint = "Go back to Print, and make the files again."
    return Refusal("That file is out of date.", hint, HTTPStatus.CONFLICT)
