"""The routes of the casting board. Each that changes it answers with the whole board."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Literal

from pydantic import BaseModel, RootModel
from typing_extensions import TypedDict

from printgen import limits
from printgen.app.event_editor import editing
from printgen.app.players.casting_board import (
    BoardView,
    CastingBoard,
    headings_to_save,
    with_newer_details,
)
from printgen.app.routing import Call, Refusal, Routes
from printgen.casting.columns import FIELDS
from printgen.casting.questions import questions
from printgen.casting.saving import give_pronouns, save, take_details
from printgen.diagnostics import Problems
from printgen.model.event import Event

routes = Routes()


class BoardAction(BaseModel):
    action: Literal[
        "move", "drop out", "pin", "unpin", "solve", "undo", "save", "give pronouns", "take details"
    ]
    player: str = ""
    part: str = ""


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
        for title, kind, help, options in questions(_event(call))
    ]


@routes.get("/cast/board")
def board(call: Call) -> BoardView:
    run = call.session.live.current_run()
    own = call.session.part(CastingBoard, run)
    with own.lock:
        return own.as_json(_event(call, run), Problems())


@routes.post("/cast/signups", most_bytes=limits.FILE_BYTES)
def take_signups(call: Call) -> BoardView:
    name = call.query.get("name", "")[-200:] or "signups.csv"
    return _change_board(call, lambda own, *_: own.take(name, call.body))


@routes.post("/cast/forget")
def forget_signups(call: Call) -> BoardView:
    return _change_board(call, lambda own, *_: own.forget())


@routes.post("/cast/columns")
def match_columns(call: Call, asked: MatchedColumns) -> BoardView:
    """Set the field of each heading, save that in the event, and propose the best casting."""
    fields = asked.root

    def change(own: CastingBoard, event: Event, problems: Problems) -> None:
        own.board.mapped = {name: [h for h in fields if fields[h] == name] for name in FIELDS}
        table, now = own.read(event, Problems())
        if table and now:
            with editing(call.session) as editor:
                editor.set("signups", {k: list(v) for k, v in headings_to_save(table).items()})
            own.board.solve(now, problems)

    return _change_board(call, change)


@routes.post("/cast/move")
def move(call: Call, asked: BoardAction) -> BoardView:
    """Carry out one action on the board, such as moving a player, pinning, solving or saving."""

    def change(own: CastingBoard, event: Event, problems: Problems) -> None:
        board, now = own.board, own.read(event, Problems())[1]
        players = {player.key: player for player in now.wishes.players} if now else {}
        player, part = players.get(asked.player), asked.part
        if not now or (asked.player and not player) or (part and part not in now.links):
            message = "The characters or the sign-ups have changed."
            raise Refusal(message, "Look at the board again.", HTTPStatus.CONFLICT)
        match asked.action:
            case "move" if player:
                board.move(now, player, part or None)
            case "drop out" if player:
                board.drop_out(now, player)
            case "pin" | "unpin":
                board.pins[part] = asked.action == "pin"
            case "solve":
                board.solve(now, problems)
            case "give pronouns" if player:
                with editing(call.session) as editor:
                    give_pronouns(editor, event, part, player)
            case "take details":
                chosen = {p: one for p, one in with_newer_details(now).items() if part in ("", p)}
                with editing(call.session) as editor:
                    take_details(editor, event, chosen)
            case "save" | "undo":
                if asked.action == "save":
                    with editing(call.session) as editor:
                        save(editor, now, {})
                else:
                    saved = {player.key for player in now.wishes.kept.values()}
                    board.dropped_out = [key for key in board.dropped_out if key not in saved]
                board.moved, board.pins, board.is_proved = {}, {}, True

    return _change_board(call, change)


def _change_board(call: Call, change: Callable[[CastingBoard, Event, Problems], None]) -> BoardView:
    """Apply `change` to the run's board under its lock, store the board, and return its view."""
    run = call.query.get("run", "")  # the one that the browser shows
    own, problems = call.session.part(CastingBoard, _event(call, run).details.run), Problems()
    with own.lock:
        change(own, _event(call, run), problems)
        if own.board.file_name:
            own.store(_event(call, run))
        return own.as_json(_event(call, run), problems)


def _event(call: Call, run: str | None = None) -> Event:
    """Return the event as last saved. Refuses if `run` is given and is no longer the chosen one."""
    event = call.snapshot().event
    if run not in (None, event.details.run):
        raise Refusal(
            "Another run has been chosen.", "Look at the board again.", HTTPStatus.CONFLICT
        )
    return event
