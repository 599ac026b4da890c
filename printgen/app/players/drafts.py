"""Writes one run's email drafts, and tracks whether they still match the event."""

from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from typing import Literal

from typing_extensions import TypedDict

from printgen.app.garbage import sweeping_after
from printgen.app.players.open_boards import OpenBoards, Sending
from printgen.app.printing.builds import Builds
from printgen.app.printing.last_build import digest, digest_of, fingerprint
from printgen.app.problems import Problem, problems_report
from printgen.app.routing import Refusal
from printgen.app.session import Session
from printgen.audit.drafts import drafts_in
from printgen.diagnostics import Problems
from printgen.mail.letters import PHRASES, letters
from printgen.mail.writing import PLAYERS_ONLY, write_mail
from printgen.output.drafts import MAIL, draft_name, remove_drafts
from printgen.output.manifest_file import read_manifest
from printgen.output.names import player_paths
from printgen.output.origin import source_name
from printgen.pipeline import Plan


class LetterView(TypedDict):
    id: str
    name: str
    player: str
    address: str
    fault: str
    is_held: bool  # by a veto
    subject: str
    message: str
    file: str
    changed: bool


class MailView(TypedDict):
    players: list[LetterView]
    wording: dict[str, str]
    problems: list[Problem]
    drafts: Literal["current", "old", "none"]
    folder: str
    waits: str  # why no draft may be written yet, or nothing


class Drafts:
    """The email drafts of one run.

    Hold the lock of `builds` to use it. What was written is remembered only in memory, so after a
    restart they must be written again.
    """

    def __init__(self, session: Session, run: str) -> None:
        self._session, self.builds = session, session.part(Builds, run)
        self._event = ""  # its `fingerprint` when they were written
        self._digests: dict[str, str] = {}  # of the files, by path
        self._held: dict[str, str] = {}  # when they were written
        self._downloaded: set[str] = set()  # digests

    def shown(self) -> MailView:
        """Return each player's letter, the wording, and whether the drafts on disk are current."""
        whole, problems = self.builds.plan_or_refuse(), Problems()
        assert whole.loaded
        event, words, folder = whole.loaded.event, whole.loaded.words, self._folder(whole)
        pdfs, sending = player_paths(event.people), self._sending(whole)
        is_current, changed = self._are_current(whole, sending), _marked_as_changed(folder)
        players: list[LetterView] = [
            {
                "id": one.person.id,
                "name": one.person.name,
                "player": one.person.player,
                "address": one.address,
                "fault": one.fault,
                "is_held": bool(one.held),
                "subject": one.subject,
                "message": one.message,
                "file": draft_name(pdfs[one.person.id]),
                "changed": pdfs[one.person.id] in changed,
            }
            for one in letters(event, words, problems, sending.held)
        ]
        shared = (problem for problem in problems if problem.code == "shared-email")
        return {
            "players": players,
            "wording": {key: "\n".join(words.phrase(f"mail.{key}", {})) for key in PHRASES},
            "problems": problems_report(shared, False)["problems"],
            "drafts": "current" if is_current else "old" if drafts_in(folder) else "none",
            "folder": str(folder),
            "waits": sending.waits,
        }

    def write(self) -> None:
        """Write the drafts and audit them. If they fail, remove them again and refuse."""
        whole, live = self.builds.plan_or_refuse(), self._session.live
        if (sending := self._sending(whole)).waits:
            raise Refusal(sending.waits, "See the casting board.", HTTPStatus.CONFLICT)
        output, self._event = self._folder(whole).parent, ""
        assert whole.loaded
        self._remove_stranded(output, whole.loaded.event.details.id)
        with live.builder() as builder:
            options = replace(PLAYERS_ONLY, run=self.builds.run)
            plan = builder.plan_into(self._session.path, options, output)
        message = "There are no drafts, because they failed their check."
        if errors := [problem for problem in plan.problems if problem.severity == "error"]:
            remove_drafts(output)
            problems = problems_report(errors, False)["problems"]
            raise Refusal(message, "", HTTPStatus.CONFLICT, problems=problems)
        marked, pdfs = _marked_as_changed(output / MAIL), player_paths(whole.loaded.event.people)
        unsent = [
            id_
            for id_, pdf in pdfs.items()
            if pdf in marked and self._digests.get(draft_name(pdf)) not in self._downloaded
        ]
        judge = self.builds.check(message, anyway=False)
        with sweeping_after():
            mailing = write_mail(plan, output, judge, sending.held, unsent)
        self._digests = {path: digest(data) for path, data in mailing.files.items()}
        self._held = sending.held
        self._event = self.builds.fingerprint_if_unchanged(whole)

    def files(self, only: str) -> dict[str, bytes]:
        """Return the bytes of the file named `only`, or of all if that is empty, by path.

        Refuses if they have been altered since their audit, or if the event has changed.
        """
        whole = self.builds.plan_or_refuse()
        paths = [path for path in self._digests if only in ("", path)]
        if paths and self._are_current(whole, self._sending(whole)):
            files = self.builds.release(whole, self._folder(whole), "mail", paths, self._digests)
            self._downloaded.update(self._digests[path] for path in paths)
            return files
        raise Refusal("The drafts are out of date.", "Write them again.", HTTPStatus.CONFLICT)

    def _remove_stranded(self, output: Path, event: str) -> None:
        """Remove this run's drafts from the output folders of the event's earlier titles.

        The output folder is named after the title, so a new title leaves the old drafts behind.
        """
        own = source_name(self._session.path), self.builds.run
        for folder in output.parent.glob(f"*/{MAIL}"):
            mail = read_manifest(folder)
            if mail and (mail.source, mail.run) == own and mail.event != event:
                remove_drafts(folder.parent)

    def _sending(self, whole: Plan) -> Sending:
        assert whole.loaded
        snapshot = self._session.live.current_snapshot()
        # The boards keep what they have read for as long as they are given the same snapshot.
        is_same = snapshot and snapshot.event.details.run == self.builds.run
        event = snapshot.event if snapshot and is_same else whole.loaded.event
        return self._session.part(OpenBoards).sending(event)

    def _are_current(self, whole: Plan, sending: Sending) -> bool:
        if sending.waits or sending.held != self._held:
            return False
        if not self._digests or self._event != fingerprint(whole):
            return False
        folder = self._folder(whole)
        return all(digest_of(folder / path) == own for path, own in self._digests.items())

    def _folder(self, whole: Plan) -> Path:
        assert whole.loaded
        return self._session.output_folder(whole.loaded.event) / MAIL


def _marked_as_changed(folder: Path) -> tuple[str, ...]:
    """Return the PDFs' paths of those drafts in a folder that differ from earlier ones."""
    mail = read_manifest(folder)
    return mail.changed if mail else ()
