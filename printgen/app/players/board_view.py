"""A casting board as the Players screen shows it."""

from typing_extensions import TypedDict

from printgen.app.problems import Problem, problems_report
from printgen.casting.board import Board
from printgen.casting.names import Names
from printgen.casting.other_runs import RunEvents
from printgen.casting.players import Player
from printgen.casting.proposal import Proposal, ordinal
from printgen.casting.saving import newer_details, with_newer_details
from printgen.casting.signups import SignupTable
from printgen.casting.stored_boards import Boards
from printgen.casting.unread_columns import may_hold_vetoes
from printgen.diagnostics import Problems


class VetoView(TypedDict):
    """A player's own words, and what they rule out: only a suggestion, while not `is_clear`."""

    words: str
    themes: tuple[str, ...]
    characters: tuple[str, ...]
    is_clear: bool
    is_settled: bool


class BoardPlayer(TypedDict):
    key: str
    name: str
    pronouns: str
    remark: str  # why they come after others
    can_come: bool
    choices: list[tuple[str, str]]  # each part, with its rank as "1st"
    said: list[VetoView]
    vetoes: list[str]  # parts
    avoid: list[str]  # players' keys


class BoardPart(TypedDict):
    id: str
    name: str
    pronouns: str
    optional: bool
    linked: list[str]  # the parts that are contacts, or share a plot
    player: BoardPlayer | None
    why: str
    veto: str  # a sentence on the one that is broken
    is_accepted: bool
    broken: list[str]  # other wishes
    pinned: bool
    saved: bool
    newer: list[str]  # the address and pronouns in the table, where the cast has others or none
    offer: BoardPlayer | None  # for a free part, the best of those who wait


class Arrangement(TypedDict):
    parts: list[BoardPart]
    waiting: list[BoardPlayer]
    dropped_out: list[BoardPlayer]
    themes: list[str]
    characters: list[tuple[str, str]]  # each id and name, absent or not
    has_pins: bool
    is_proved: bool


class ColumnView(TypedDict):
    heading: str
    example: str
    field: str


class TableElsewhere(TypedDict):
    run: str
    name: str  # of the run
    file: str


class BoardView(TypedDict):
    file: str
    shared_with: list[str]  # the names of the other runs that have this table
    elsewhere: list[TableElsewhere]  # the tables on offer to a board that has none
    columns: list[ColumnView]
    problems: list[Problem]  # of the table
    news: list[Problem]  # what went wrong in the last action
    casting: Arrangement | None  # None until the table can be read


def board_view(boards: Boards, events: RunEvents, news: Problems) -> BoardView:
    """Return the chosen run's board."""
    run = events.event.details.run
    table, _, now, problems, is_ready = boards.read(events, run)
    own, names = boards.of(run), {one.id: one.name for one in events.event.runs}
    # The column matcher already shows unmapped columns, so list them only if a match failed.
    is_matching = own.board.mapped is None or own.board.has_new_columns
    shown = [one for one in problems if one.code != "unmapped-column" or not is_matching]
    offered = {boards.of(one).data: one for one in boards.with_tables() if one in ("", *names)}
    return {
        "file": own.board.file_name if own.data else "",
        "shared_with": [names[one] for one in boards.sharing(run)[1:] if one in names],
        "elsewhere": [
            {"run": one, "name": names.get(one, ""), "file": boards.of(one).board.file_name}
            for one in offered.values()
            if not own.data
        ],
        "columns": _columns(table, now.wishes.names) if table else [],
        "problems": problems_report(shown, False)["problems"],
        "news": problems_report(news, False)["problems"],
        "casting": _casting(own.board, now) if is_ready else None,
    }


def _columns(table: SignupTable, names: Names) -> list[ColumnView]:
    """Return the questions to be matched, each with an example answer and its likely field.

    A grid's rows are one question. One that nobody has answered is listed only if it has a field.
    """
    fields = {column: "vetoes" for column in table.unseen if may_hold_vetoes(column, names)}
    fields |= {column: field for field, own in table.fields.items() for column in own}
    found: dict[str, ColumnView] = {}
    for column in (one for one in table.questions if one.cells or one in fields):
        example = next(iter(column.cells), "")
        if column.title != column.heading:
            example = f"{column.splits[-1][1]}: {example}"
        view = ColumnView(heading=column.title, example=example[:80], field=fields.get(column, ""))
        if not found.setdefault(column.title, view)["field"] and view["field"]:
            found[column.title] = view
    return list(found.values())


def _player(one: Player, now: Proposal) -> BoardPlayer:
    return {
        "key": one.key,
        "name": one.name,
        "pronouns": one.pronouns,
        "remark": now.remark_on(one),
        "can_come": one.can_come(now.event.details.run),
        "choices": [(part, ordinal(rank)) for part, rank in one.choices.items()],
        "said": [
            {
                "words": veto.words,
                "themes": veto.meaning.themes,
                "characters": veto.meaning.characters,
                "is_clear": veto.is_clear,
                "is_settled": veto.is_settled,
            }
            for veto in one.said
        ],
        "vetoes": list(one.vetoes),
        "avoid": [other.key for other in one.avoid],
    }


def _casting(board: Board, now: Proposal) -> Arrangement:
    """Return each part with its player and the reasons, and who is waiting or has dropped out."""
    newer, is_unclear = with_newer_details(now), bool(now.unclear)

    def part(id_: str) -> BoardPart:
        person, holder = now.event.people[id_], now.cast.get(id_)
        offered = [] if holder or is_unclear else now.replacements(id_)[:1]
        veto = now.broken_veto(id_) if holder else ""
        return {
            "id": id_,
            "name": person.name,
            "pronouns": person.pronouns,
            "optional": person.optional,
            "linked": list(now.links[id_]),
            "player": _player(holder, now) if holder else None,
            "why": now.why(id_) if holder else "",
            "veto": veto,
            "is_accepted": bool(veto) and not now.unaccepted_veto(id_),
            "broken": now.other_broken_wishes(id_) if holder else [],
            "pinned": board.is_pinned(now, id_),
            "saved": holder is now.wishes.kept.get(id_),
            "newer": [*newer_details(now.event, id_, newer[id_]).values()] if id_ in newer else [],
            "offer": _player(offered[0], now) if offered else None,
        }

    parts = list(map(part, now.links))
    return {
        "parts": parts,
        "waiting": [_player(one, now) for one in now.waiting],
        "dropped_out": [_player(one, now) for one in now.left_out],
        "themes": sorted(now.wishes.names.with_theme, key=str.casefold),
        "characters": [(id_, person.name) for id_, person in now.event.people.items()],
        "has_pins": any(one["pinned"] for one in parts)
        or any(p in now.waiting for p in now.told_to_wait),
        "is_proved": now.is_proved,
    }
