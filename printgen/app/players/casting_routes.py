"""The routes of the casting board. Each that changes it answers with the whole board."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Literal

from pydantic import BaseModel, Field, RootModel
from typing_extensions import TypedDict

from printgen import limits
from printgen.app.event_editor import editing
from printgen.app.players.board_view import BoardView, board_view
from printgen.app.players.open_boards import OpenBoards
from printgen.app.routing import Call, Refusal, Routes
from printgen.casting.columns import FIELDS, NOT_READ
from printgen.casting.other_runs import RunEvents
from printgen.casting.players import Player
from printgen.casting.proposal import Proposal
from printgen.casting.questions import questions
from printgen.casting.saving import give_pronouns, save, take_details, with_newer_details
from printgen.casting.shared_cast import give_to_run
from printgen.casting.signups import headings_to_save, read_signups
from printgen.casting.stored_boards import Boards
from printgen.casting.vetoes import Meaning, Settlement, everything_in
from printgen.diagnostics import Problems
from printgen.diagnostics.hints import for_app
from printgen.editing.errors import as_sentence
from printgen.inputs.addresses import address_in
from printgen.text.odd_characters import one_line

routes = Routes()

Change = Callable[[Boards, RunEvents, str, Problems], None]  # with the id of the chosen run


class BoardAction(BaseModel):
    action: Literal[
        "move",
        "drop out",
        "pin",
        "unpin",
        "unpin all",
        "solve",
        "accept",
        "undo",
        "save",
        "give pronouns",
        "take details",
    ]
    player: str = ""
    part: str = ""


class MeaningOfVeto(BaseModel):
    words: str
    themes: list[str] = []
    characters: list[str] = []


class NewPlayer(BaseModel):
    name: str = Field(max_length=limits.NAME_LENGTH)
    email: str = Field("", max_length=limits.NAME_LENGTH)


class OneRun(BaseModel):
    run: str


class QuestionView(TypedDict):
    title: str
    kind: str
    help: str
    options: tuple[str, ...]


class MatchedColumns(RootModel[dict[str, str]]):
    """The field that each heading of the sign-up table is matched to."""


@routes.get("/cast/questions")
def form_questions(call: Call) -> list[QuestionView]:
    """Return the questions to put on a sign-up form for this event."""
    return [
        QuestionView(title=title, kind=kind, help=help, options=options)
        for title, kind, help, options in questions(_events(call))
    ]


@routes.get("/cast/board")
def board(call: Call) -> BoardView:
    with call.session.part(OpenBoards).reading() as boards:
        return board_view(boards, _events(call), Problems())


@routes.post("/cast/signups", most_bytes=limits.FILE_BYTES)
def take_signups(call: Call) -> BoardView:
    """Take a table for this run, and for every other that had the same one."""
    name = call.query.get("name", "")[-200:] or "signups.csv"

    def change(boards: Boards, events: RunEvents, run: str, _: Problems) -> None:
        own, found, sharing = boards.of(run), Problems(), boards.sharing(run)
        read_signups(call.body, name, own.board.mapped or {}, found)
        for error in (p for p in found if p.severity == "error" and p.code != "unmapped-column"):
            raise Refusal(as_sentence(error.message), as_sentence(for_app(error.advice)))
        own.take(name, call.body)
        table = own.table(events.event, found := Problems())
        own.board.has_new_columns = not table or bool(table.unseen) or found.has_errors
        own.board.is_to_be_solved = True
        for other in sharing[1:]:
            boards.share_table(run, other)

    return _change_board(call, change)


@routes.post("/cast/share")
def share_signups(call: Call, asked: OneRun) -> BoardView:
    """Cast this run from the table that another has."""

    def change(boards: Boards, _: RunEvents, run: str, __: Problems) -> None:
        if asked.run not in boards.with_tables():
            raise _stale()
        if not boards.of(run).data:
            boards.share_table(asked.run, run)
            boards.of(run).board.is_to_be_solved = True

    return _change_board(call, change)


@routes.post("/cast/forget")
def forget_signups(call: Call) -> BoardView:
    """Delete this run's table and board, those that share the table, and any of a deleted run."""

    def change(boards: Boards, events: RunEvents, run: str, _: Problems) -> None:
        deleted = {*boards.with_tables()} - {"", *(one.id for one in events.event.runs)}
        for one in (*boards.sharing(run), *deleted):
            boards.of(one).forget()

    return _change_board(call, change)


@routes.post("/cast/columns")
def match_columns(call: Call, asked: MatchedColumns) -> BoardView:
    """Set the field of each heading, save that in the event, and propose the best casting."""
    fields = asked.root

    def change(boards: Boards, events: RunEvents, run: str, _: Problems) -> None:
        own = boards.of(run)
        if not own.data:
            raise _stale()
        own.board.mapped = {
            name: [one for one in fields if fields[one] == name] for name in (*FIELDS, NOT_READ)
        }
        own.board.has_new_columns, own.board.is_to_be_solved = False, True
        for other in boards.sharing(run)[1:]:
            boards.share_table(run, other)
        if (table := own.table(events.event, Problems())) and table.signups:
            with editing(call.session) as editor:
                editor.set("signups", {k: list(v) for k, v in headings_to_save(table).items()})

    return _change_board(call, change)


@routes.post("/cast/settle")
def settle_veto(call: Call, asked: MeaningOfVeto) -> BoardView:
    """Remember what the words of a veto rule out, which may be nothing."""

    def change(boards: Boards, events: RunEvents, run: str, _: Problems) -> None:
        wishes = _ready(boards, events).wishes
        offered = everything_in(wishes.names)
        said = (veto.words for player in wishes.players for veto in player.said)
        are_known = {*asked.themes} <= {*offered.themes}
        if asked.words not in said or not (
            are_known and {*asked.characters} <= {*offered.characters}
        ):
            raise _stale()
        meaning = Meaning(tuple(asked.themes), tuple(asked.characters))
        boards.settle(run, asked.words, Settlement(meaning, offered))

    return _change_board(call, change)


@routes.post("/cast/player")
def add_player(call: Call, asked: NewPlayer) -> BoardView:
    """Put someone who did not sign up on the waiting list."""
    player = Player(one_line(asked.name), one_line(asked.email))
    if not player.name:
        raise Refusal("The player has no name.", "Type one.")
    if player.email and not address_in(player.email):
        raise Refusal("That is not one email address.", "Write one such as jo@example.org.")

    def change(boards: Boards, events: RunEvents, run: str, _: Problems) -> None:
        if known := _ready(boards, events).wishes.roll.find_same(player.key):
            hint = "If this is someone else, give their full name."
            raise Refusal(f"{known.name} is on the board already.", hint)
        boards.of(run).board.add(player)

    return _change_board(call, change)


@routes.post("/cast/move")
def move(call: Call, asked: BoardAction) -> BoardView:
    """Carry out one action on the board, such as moving a player, pinning, solving or saving."""

    def change(boards: Boards, events: RunEvents, run: str, problems: Problems) -> None:
        board, now, part = boards.of(run).board, _ready(boards, events), asked.part
        player = now.wishes.roll.find(asked.player) if asked.player else None
        if (asked.player and not player) or (part and part not in now.links):
            raise _stale()
        match asked.action:
            case "move" if player:
                board.move(now, player, part or None)
            case "drop out" if player:
                board.drop_out(now, player)
            case "pin" | "unpin":
                board.pins[part] = asked.action == "pin"
            case "unpin all":
                board.unpin_all(now)
            case "solve":
                board.solve(now, problems)
            case "accept" if player and now.cast.get(part) is player:
                board.accept(now, part)
            case "give pronouns" if player and now.wishes.kept.get(part) is player:
                with editing(call.session) as editor:
                    give_pronouns(editor, now.event, part, player)
                board.lent_pronouns.append(part)
            case "take details":
                chosen = {p: one for p, one in with_newer_details(now).items() if part in ("", p)}
                with editing(call.session) as editor:
                    take_details(editor, now.event, chosen)
            case "save":
                with editing(call.session) as editor:
                    save(editor, now, {}, board.lent_pronouns)
                board.lent_pronouns = [p for p in board.lent_pronouns if p not in now.unsaved]
                board.note_saved()
            case "undo":
                board.go_back(now)
            case _:
                raise _stale()

    return _change_board(call, change)


@routes.get("/cast/unassigned")
def unassigned(call: Call) -> list[str]:
    """Return the players who were cast before there were runs, until it is said whose they are."""
    return call.session.part(OpenBoards).unassigned_players()


@routes.post("/cast/assign")
def assign(call: Call, asked: OneRun) -> None:
    """Give those players and their board to one run, or with no `run` leave them in every one."""
    own = call.session.part(OpenBoards)
    with own.changing() as boards:
        events = _events(call)
        if not own.unassigned_players():
            return  # it is answered already, as by the first click of two
        if not asked.run:
            boards.of("").board.is_for_every_run = True
            boards.of("").store()
            return
        if asked.run not in (one.id for one in events.event.runs):
            raise _stale()
        with editing(call.session) as editor:
            give_to_run(editor, events, asked.run)
        boards.hand_over(asked.run)
        if not events.event.run:
            call.session.choose_run(asked.run)


def _change_board(call: Call, change: Change) -> BoardView:
    """Apply `change` to the chosen run's board, store the board, and return its view.

    A new table is cast from as soon as its columns are matched and its vetoes understood.
    """
    run, problems = call.query.get("run", ""), Problems()  # the run that the browser shows
    with call.session.part(OpenBoards).changing() as boards:
        change(boards, _events(call, run), run, problems)
        events, own = _events(call, run), boards.of(run)
        if own.board.is_to_be_solved:
            reading = boards.read(events, run)
            if reading.is_ready and not reading.now.unclear:
                own.board.is_to_be_solved = False
                own.board.solve(reading.now, problems)
        own.store()
        return board_view(boards, events, problems)


def _ready(boards: Boards, events: RunEvents) -> Proposal:
    """Return the casting on the chosen run's board, or refuse while its table cannot be read."""
    reading = boards.read(events, events.event.details.run)
    if not reading.is_ready:
        raise _stale()
    return reading.now


def _stale() -> Refusal:
    message = "The characters or the sign-ups have changed."
    return Refusal(message, "Look at the board again.", HTTPStatus.CONFLICT)


def _events(call: Call, run: str | None = None) -> RunEvents:
    """Return the event as last saved. Refuses if `run` is given and is no longer the chosen one."""
    event = call.snapshot().event
    if run not in (None, event.details.run):
        raise Refusal(
            "Another run has been chosen.", "Look at the board again.", HTTPStatus.CONFLICT
        )
    return call.session.part(OpenBoards).events(event)
