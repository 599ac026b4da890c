"""The casting board of one run. It and the sign-ups are kept in the user's own folder."""

from contextlib import suppress
from threading import RLock

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from printgen.app.problems import Problem, problems_report
from printgen.app.session import Session
from printgen.casting.board import Board
from printgen.casting.columns import Mapped, match_columns
from printgen.casting.from_file import remembered
from printgen.casting.proposal import Proposal, ordinal
from printgen.casting.saving import newer_details
from printgen.casting.signups import SignupTable, read_signups
from printgen.casting.wishes import Player, Wishes
from printgen.diagnostics import Problems
from printgen.disk import delete, making_folder, write_atomically
from printgen.model.event import Event
from printgen.text.spelling import quoted

_STORED = TypeAdapter(Board)


class BoardPlayer(TypedDict):
    key: str
    name: str
    pronouns: str
    choices: list[tuple[str, str]]  # each part, with its rank as "1st"
    vetoes: list[str]
    near: list[str]  # the parts that would bring them together with someone that they avoid


class BoardPart(TypedDict):
    id: str
    name: str
    pronouns: str
    player: BoardPlayer | None
    why: str
    broken: list[str]
    pinned: bool
    saved: bool
    newer: list[str]  # the address and pronouns in the table, where the cast has others or none
    offer: BoardPlayer | None  # for a free part, the best of those who wait


class Arrangement(TypedDict):
    parts: list[BoardPart]
    waiting: list[BoardPlayer]
    dropped_out: list[BoardPlayer]
    is_proved: bool


class ColumnView(TypedDict):
    heading: str
    example: str
    field: str


class BoardView(TypedDict):
    file: str
    columns: list[ColumnView]
    problems: list[Problem]
    casting: Arrangement | None


class CastingBoard:
    """One run's `Board` and sign-up table, loaded from disk. Hold `lock` to use it."""

    def __init__(self, session: Session, run: str) -> None:
        self._folder, self.lock = session.run_folder(run) / "casting", RLock()
        self.board, self._data = Board(), b""
        with suppress(OSError, ValueError):  # then the table is asked for again
            self._data = (self._folder / "signups").read_bytes()
            self.board = _STORED.validate_json((self._folder / "board.json").read_bytes())

    def take(self, name: str, data: bytes) -> None:
        """Store an uploaded sign-up table, whose columns must then be matched again."""
        with making_folder(self._folder):
            write_atomically(self._folder / "signups", data)
        self._data, self.board.file_name, self.board.mapped = data, name, None

    def store(self, event: Event) -> None:
        """Write the board to disk, noting which parts the event has now."""
        self.board.parts = list(event.people)
        write_atomically(self._folder / "board.json", _STORED.dump_json(self.board))

    def forget(self) -> None:
        """Delete the sign-up table and the board."""
        for name in ("signups", "board.json"):
            delete(self._folder / name)
        self.board, self._data = Board(), b""

    def read(self, event: Event, problems: Problems) -> tuple[SignupTable | None, Proposal | None]:
        """Read the stored table, and return it with the casting that is on the board.

        There is no casting until the columns are matched and the answers understood.
        """
        if not self.board.file_name:
            return None, None
        mapped = remembered(event) if self.board.mapped is None else self.board.mapped
        table = read_signups(self._data, self.board.file_name, mapped, problems)
        if not table or not table.signups or self.board.mapped is None:
            return table, None
        wishes = Wishes(event, table, problems)
        return table, None if problems.has_errors else self.board.proposal(event, wishes)

    def unsaved(self, event: Event) -> list[str]:
        """Return the names of the characters whose player on the board is not the cast's."""
        with self.lock:
            now = self.read(event, Problems())[1] if self.board.moved else None
        moved = (
            (p for p in now.links if now.cast.get(p) is not now.wishes.kept.get(p)) if now else ()
        )
        return [event.people[part].name for part in moved]

    def as_json(self, event: Event, problems: Problems) -> BoardView:
        """Return the board as the screen shows it: columns, problems and casting."""
        table, proposal = self.read(event, problems)
        # The column matcher already shows unmapped columns, so list them only if a match failed.
        is_news = self.board.mapped is not None and not proposal
        shown = [p for p in problems if p.code != "unmapped-column" or is_news]
        if table and proposal:
            shown[:0] = _unread(table, proposal.wishes)
        return {
            "file": self.board.file_name,
            "columns": _columns(table) if table else [],
            "problems": problems_report(shown, False)["problems"],
            "casting": _casting(self.board, proposal) if proposal else None,
        }


def with_newer_details(now: Proposal) -> dict[str, Player]:
    """Return the saved players, by part, whose address or pronouns differ from the cast's."""
    saved = ((part, one) for part, one in now.cast.items() if one is now.wishes.kept.get(part))
    return {part: one for part, one in saved if newer_details(now.event, part, one)}


def _unread(table: SignupTable, wishes: Wishes) -> Problems:
    """Return a warning for each question that names characters or themes but is not read."""
    problems, hint = Problems(), "if it holds vetoes or choices, choose Match the columns"
    for question, column in {c.question: c for c in wishes.unread_wishes(table)}.items():
        message = f"{quoted(question)} names characters or themes, but is not read"
        problems.warn("unmapped-column", message, table.place(column), hint)
    return problems


def headings_to_save(table: SignupTable) -> Mapped:
    """Return each field's headings for the event's `signups` section.

    A field gets none if its columns would be matched anyway, by their plain headings.
    """
    plain = match_columns([column for column in table.columns if table.cells(column)], {})
    return {
        field: [] if own == plain[field] else list(dict.fromkeys(c.question for c in own))
        for field, own in table.fields.items()
    }


def _columns(table: SignupTable) -> list[ColumnView]:
    """Return the questions to be matched, each with an example answer and its field.

    A grid's rows are one question. One that nobody has answered is listed only if it has a field.
    """
    fields = {column: field for field, own in table.fields.items() for column in own}
    found: dict[str, ColumnView] = {}
    for column in table.columns:
        if not column.is_bookkeeping and (
            cells := table.cells(column) or [""] * (column in fields)
        ):
            example = cells[0] if column.row == column.heading else f"{column.row}: {cells[0]}"
            one = ColumnView(
                heading=column.question, example=example[:80], field=fields.get(column, "")
            )
            found.setdefault(column.question, one)
    return list(found.values())


def _casting(board: Board, now: Proposal) -> Arrangement:
    """Return each part with its player and the reasons, and who is waiting or has dropped out."""
    newer = with_newer_details(now)
    kept, avoided = now.wishes.kept, {other for p in now.wishes.players for other in p.avoid}

    def player(one: Player) -> BoardPlayer:
        near = (
            [p for p in now.links if now.conflicting_parts(one, p)]
            if one.avoid or one in avoided
            else []
        )
        return {
            "key": one.key,
            "name": one.name,
            "pronouns": one.pronouns,
            "choices": [(part, ordinal(rank)) for part, rank in one.choices.items()],
            "vetoes": list(one.vetoes),
            "near": near,
        }

    def part(id_: str) -> BoardPart:
        person, holder = now.event.people[id_], now.cast.get(id_)
        offered = [] if holder else now.replacements(id_)[:1]
        return {
            "id": id_,
            "name": person.name,
            "pronouns": person.pronouns,
            "player": player(holder) if holder else None,
            "why": now.why(id_) if holder else "",
            "broken": now.broken(id_) if holder else [],
            "pinned": board.is_pinned(now, id_),
            "saved": holder is kept.get(id_),
            "newer": [*newer_details(now.event, id_, newer[id_]).values()] if id_ in newer else [],
            "offer": player(offered[0]) if offered else None,
        }

    return {
        "parts": list(map(part, now.links)),
        "waiting": list(map(player, now.waiting)),
        "dropped_out": list(map(player, now.left_out)),
        "is_proved": now.is_proved,
    }
