"""An event's casting boards and sign-up tables, which are kept in the user's own folder."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from printgen.casting.board import Board
from printgen.casting.other_runs import RunEvents, other_run
from printgen.casting.players import Player
from printgen.casting.proposal import Acceptance, Proposal
from printgen.casting.signups import SignupTable, read_signups, remembered
from printgen.casting.unread_columns import report_doubtful, report_left_out, report_unread
from printgen.casting.vetoes import Settlement
from printgen.casting.wishes import Wishes
from printgen.diagnostics import Problems
from printgen.disk import delete, write_atomically, writing
from printgen.model.event import Event

_STORED = TypeAdapter(Board)


class StoredBoard:
    """One run's `Board`, and the bytes of its sign-up table."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.board, self.data = folder, Board(), b""
        self._read: tuple[object, SignupTable | None, Problems] = None, None, Problems()
        with suppress(OSError, ValueError):  # then the table is asked for again
            self.board = _STORED.validate_json((folder / "board.json").read_bytes())
            self.data = (folder / "signups").read_bytes()

    def take(self, name: str, data: bytes) -> None:
        """Store a sign-up table in the place of any earlier one."""
        write_atomically(self._folder / "signups", data)
        self.data, self.board.file_name, self.board.is_from_command = data, name, False

    def has_newer_table_than(self, file: Path) -> bool:
        """Return whether the app was given its table after `file` was last changed."""
        if not self.data or self.board.is_from_command:
            return False
        return (self._folder / "signups").stat().st_mtime > file.stat().st_mtime

    def store(self) -> None:
        write_atomically(self._folder / "board.json", _STORED.dump_json(self.board))

    def forget(self) -> None:
        """Delete the sign-up table and the board."""
        for file in (self._folder / "signups", self._folder / "board.json"):
            with writing(file), suppress(FileNotFoundError):
                delete(file)
        self.board, self.data = Board(is_for_every_run=self.board.is_for_every_run), b""
        if self.board.is_for_every_run:
            self.store()

    def table(self, event: Event, problems: Problems) -> SignupTable | None:
        """Return the table as read by its matched columns, or None if there is none."""
        if not self.data:
            return None
        name, mapped = self.board.file_name, self.board.mapped or remembered(event)
        if self._read[0] != (asked := (self.data, name, mapped)):
            found = Problems()
            self._read = asked, read_signups(self.data, name, mapped, found), found
        for problem in self._read[2]:
            problems.add(problem)
        return self._read[1]


class BoardReading(NamedTuple):
    """A board as it stands, given the event as it now is."""

    table: SignupTable | None
    saved: Proposal  # the event's cast
    now: Proposal  # with the board's moves
    problems: Problems  # of the table
    is_ready: bool  # False while the table has an error, or its columns are to be matched


class Boards:
    """The boards of all of an event's runs, in `own_folder`. They are not for several threads.

    A veto, and whatever was settled or accepted of it, counts in every run.
    """

    def __init__(self, own_folder: Path) -> None:
        self._folder, self._boards = own_folder, dict[str, StoredBoard]()
        for run in ("", *sorted(path.parent.name for path in own_folder.glob("runs/*/casting"))):
            self.of(run)

    def of(self, run: str) -> StoredBoard:
        if run not in self._boards:
            folder = self._folder / "runs" / run if run else self._folder
            self._boards[run] = StoredBoard(folder / "casting")
        return self._boards[run]

    def with_tables(self) -> list[str]:
        return [run for run, own in self._boards.items() if own.data]

    def sharing(self, run: str) -> list[str]:
        """Return `run`, and the others whose boards have the very same table."""
        data = self.of(run).data
        return [
            run,
            *(one for one in self.with_tables() if one != run and self.of(one).data == data),
        ]

    def settlement(self, words: str) -> Settlement | None:
        """Return what a person has said that the words of a veto mean."""
        boards = (own.board for own in self._boards.values())
        return next((board.settled[words] for board in boards if words in board.settled), None)

    def accepted(self) -> list[Acceptance]:
        return [one for stored in self._boards.values() for one in stored.board.accepted]

    def settle(self, run: str, words: str, settlement: Settlement) -> None:
        for own in self._boards.values():
            if own is self.of(run) or words in own.board.settled:
                own.board.settled[words] = settlement
                own.store()

    def share_table(self, source: str, target: str) -> None:
        """Give one run another's table, with its columns matched as they are there."""
        given, own = self.of(source), self.of(target)
        own.take(given.board.file_name, given.data)
        own.board.mapped = given.board.mapped
        own.board.has_new_columns = given.board.has_new_columns
        own.store()

    def hand_over(self, run: str) -> None:
        """Give a run the board from before there were runs, unless it has a table of its own."""
        shared, own = self.of(""), self.of(run)
        if own.data:
            own.board.accepted += shared.board.accepted
        else:
            own.board = replace(shared.board, accepted=shared.board.accepted + own.board.accepted)
            if shared.data:
                own.take(shared.board.file_name, shared.data)
        own.store()
        if own.data == shared.data:
            shared.forget()

    def read(self, events: RunEvents, run: str, with_other_runs: bool = True) -> BoardReading:
        """Read one run's board. The other runs' casts matter only to the order of those waiting."""
        event, own, problems = events.of(run), self.of(run), Problems()
        table, board = own.table(event, problems), own.board
        others = (self.of(one) for one in self.with_tables() if one not in self.sharing(run))
        other_tables = [found for one in others if (found := one.table(event, Problems()))]
        added = (Player(*one) for one in board.added)
        wishes = Wishes(event, table, problems, self.settlement, added, other_tables)
        if table:
            report_unread(table, wishes.names, problems)
            report_left_out(table, wishes.names, problems)
            report_doubtful(table, problems)
        other_runs = []
        for id_ in events.others(run) if with_other_runs else ():
            theirs, has_own_table = self.of(id_).board, self.of(id_).data not in (b"", own.data)
            other_runs.append(
                other_run(events.of(id_), theirs.moved, theirs.dropped_out, has_own_table)
            )
        saved = Proposal(event, wishes, wishes.kept, other_runs, self.accepted())
        is_matched = board.mapped is not None and not board.has_new_columns
        is_ready = not own.data or (is_matched and not problems.has_errors)
        return BoardReading(table, saved, board.laid_over(saved), problems, is_ready)

    def objections(self, events: RunEvents, run: str) -> Iterator[tuple[str, str]]:
        """Yield each part of a run's saved cast that a veto stands against, with a sentence."""
        if self.with_tables():
            saved = self.read(events, run, with_other_runs=False).saved
            yield from ((part, said) for part in saved.cast if (said := saved.objection(part)))
