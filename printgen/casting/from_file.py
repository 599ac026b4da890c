"""Reads a sign-up file and proposes a casting from it, for `printgen cast`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printgen.casting.columns import Mapped
from printgen.casting.other_runs import RunEvents, other_run
from printgen.casting.proposal import Proposal
from printgen.casting.signups import read_signups, remembered
from printgen.casting.solving import propose
from printgen.casting.stored_boards import Boards
from printgen.casting.unread_columns import report_doubtful, report_unread
from printgen.casting.wishes import Wishes
from printgen.diagnostics import Hint, Location, Problems
from printgen.inputs.decoding import read_bytes
from printgen.text.spelling import key_of, quoted


class SignupFile:
    """The sign-ups at `path`, for one run. `mapped` overrides the headings that it remembers."""

    def __init__(self, events: RunEvents, path: Path, mapped: Mapped, boards: Boards) -> None:
        self._events, self._path, self._boards = events, path, boards
        self._run, self._mapped = events.event.details.run, {**remembered(events.event), **mapped}
        self._name, self._data = path.name.encode("utf-8", "replace").decode("utf-8"), b""
        self.is_against_the_cast = False  # a veto in it stands against a saved player's part

    def propose(self, agreed: Sequence[str], problems: Problems) -> Proposal | None:
        """Return the best casting, or None if there are errors. A wish not kept gets a warning.

        A saved player's veto of their own part is an error, unless it has been accepted or they
        are named in `agreed`.
        """
        if not (saved := self._read(problems)):
            return None
        for name in agreed:
            self._accept(saved, name, problems)
        saved = replace(saved, accepted=self._boards.accepted())
        self.is_against_the_cast = any(map(saved.objection, saved.cast))
        _report_broken_vetoes(saved, problems)
        proposal = propose(saved, problems)
        if proposal is None or problems.has_errors:
            return None
        for part, player in proposal.cast.items():
            for broken in proposal.other_broken_wishes(part):
                assert player.location
                hint = "whoever is already in `cast` is kept, so take someone out, or tell them"
                problems.warn("wish-not-kept", broken.removesuffix("."), player.location, hint)
        return proposal

    def keep(self) -> bool:
        """Put the table on the run's board, so that drafts are checked against its vetoes.

        Returns False, and leaves the board's table, if the app has since been given another.
        """
        own = self._boards.of(self._run)
        is_outdated = own.data != self._data and own.has_newer_table_than(self._path)
        if not is_outdated:
            sharing = self._boards.sharing(self._run) if own.data else [self._run]
            if own.data != self._data:
                own.take(self._name, self._data)
                own.board.is_from_command = True
            if own.board.is_from_command or own.board.mapped is None or own.board.has_new_columns:
                own.board.mapped = {field: list(given) for field, given in self._mapped.items()}
                own.board.has_new_columns = False
            for run in sharing[1:]:
                self._boards.share_table(self._run, run)
        own.store()
        return not is_outdated

    def _read(self, problems: Problems) -> Proposal | None:
        """Return the event's own cast, with the table's wishes, or None if that has errors."""
        events, data = self._events, read_bytes(self._path, self._name, problems)
        table = None if data is None else read_signups(data, self._name, self._mapped, problems)
        if not (data and table and table.signups):
            return None
        self._data, wishes = data, Wishes(events.event, table, problems, self._boards.settlement)
        report_unread(table, wishes.names, problems)
        report_doubtful(table, problems)
        others = [other_run(events.of(run)) for run in events.others(self._run)]
        return None if problems.has_errors else Proposal(events.event, wishes, wishes.kept, others)

    def _accept(self, saved: Proposal, name: str, problems: Problems) -> None:
        """Note on the board that the player with this name or address has agreed to their part."""
        broken = {part: one for part, one in saved.cast.items() if saved.broken_veto(part)}
        named = {p for p in broken.values() if key_of(name) in (key_of(p.name), key_of(p.email))}
        if len(named) != 1 or not key_of(name):
            message = f"{quoted(name)} is not one player who has vetoed their own part"
            hint = "give their whole name, or their address, as it is in the table"
            problems.error("broken-veto", message, Location(self._name), hint)
            return
        saved = replace(saved, accepted=self._boards.accepted())
        for part in (part for part, player in broken.items() if player in named):
            self._boards.of(self._run).board.accept(saved, part)


def _report_broken_vetoes(saved: Proposal, problems: Problems) -> None:
    hint = Hint(
        "take them out of `cast`; or if they agree, add --accept with their name, and --write",
        "move them, or say that they have agreed",
    )
    for part, player in saved.cast.items():
        if said := saved.unaccepted_veto(part):
            assert player.location
            message = f"{said} They already play {saved.event.people[part].name}"
            problems.error("broken-veto", message, player.location, hint)
