"""Writes one run's email drafts, and tracks whether they still match the event."""

from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from typing import Literal

from typing_extensions import TypedDict

from printgen.app.players.casting_board import CastingBoard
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
    name: str
    player: str
    address: str
    fault: str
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
    unsaved: list[str]  # the characters whose player on the board is not the one in the cast


class Drafts:
    """The email drafts of one run.

    Hold the lock of `builds` to use it. What was written is remembered only in memory, so after a
    restart they must be written again.
    """

    def __init__(self, session: Session, run: str) -> None:
        self._session, self.builds = session, session.part(Builds, run)
        self._event = ""  # its `fingerprint` when they were written
        self._digests: dict[str, str] = {}  # of the files, by path
        self._changed: set[str] = set()

    def shown(self) -> MailView:
        """Return each player's letter, the wording, and whether the drafts on disk are current."""
        whole, problems = self.builds.plan_or_refuse(), Problems()
        assert whole.loaded
        event, words, folder = whole.loaded.event, whole.loaded.words, self._folder(whole)
        pdfs, is_current = player_paths(event.people), self._are_current(whole)
        players: list[LetterView] = [
            {
                "name": one.person.name,
                "player": one.person.player,
                "address": one.address,
                "fault": one.fault,
                "subject": one.subject,
                "message": one.message,
                "file": draft_name(pdfs[one.person.id]),
                "changed": is_current and one.person.id in self._changed,
            }
            for one in letters(event, words, problems)
        ]
        shared = (problem for problem in problems if problem.code == "shared-email")
        return {
            "players": players,
            "wording": {key: "\n".join(words.phrase(f"mail.{key}", {})) for key in PHRASES},
            "problems": problems_report(shared, False)["problems"],
            "drafts": "current" if is_current else "old" if drafts_in(folder) else "none",
            "folder": str(folder),
            "unsaved": self._session.part(CastingBoard, self.builds.run).unsaved(event),
        }

    def write(self) -> None:
        """Write the drafts and audit them. If they fail, remove them again and refuse."""
        whole, live = self.builds.plan_or_refuse(), self._session.live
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
        mailing = write_mail(plan, output, self.builds.check(message, anyway=False))
        self._changed = {letter.person.id for letter in mailing.changed}
        self._digests = {path: digest(data) for path, data in mailing.files.items()}
        self._event = self.builds.fingerprint_if_unchanged(whole)

    def files(self, only: str) -> dict[str, bytes]:
        """Return the bytes of the file named `only`, or of all if that is empty, by path.

        Refuses if they have been altered since their audit, or if the event has changed.
        """
        whole = self.builds.plan_or_refuse()
        paths = [path for path in self._digests if only in ("", path)]
        if paths and self._are_current(whole):
            return self.builds.release(whole, self._folder(whole), "mail", paths, self._digests)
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

    def _are_current(self, whole: Plan) -> bool:
        if not self._digests or self._event != fingerprint(whole):
            return False
        folder = self._folder(whole)
        return all(digest_of(folder / path) == own for path, own in self._digests.items())

    def _folder(self, whole: Plan) -> Path:
        assert whole.loaded
        return self._session.output_folder(whole.loaded.event) / MAIL
