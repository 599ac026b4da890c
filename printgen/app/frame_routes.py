"""The routes that every screen of an open event uses."""

from pydantic import BaseModel
from starlette.responses import Response

from printgen.app import zips
from printgen.app.event_editor import editing
from printgen.app.live.feed import LiveState
from printgen.app.modes import EVERY_MODE, Mode
from printgen.app.players.open_boards import OpenBoards
from printgen.app.problems import problems_report
from printgen.app.routing import Call, Routes, file_response

routes = Routes()

_HEARTBEAT = 2  # seconds; a browser that hears nothing for much longer says so


class EventState(LiveState):
    mode: Mode


@routes.get("/state", EVERY_MODE)
def state(call: Call) -> EventState:
    """Return the event's state once its stamp differs from `seen`, or after a short wait."""
    call.session.follow_remembered_run()
    now = call.session.live.feed.state(call.query.get("seen", ""), _HEARTBEAT)
    vetoes = call.session.part(OpenBoards).problems(now["busy"])
    more = problems_report(vetoes, call.session.mode is Mode.PRINT)
    errors = [problem for problem in now["problems"] if problem["severity"] == "error"]
    return {
        **now,
        "mode": call.session.mode,
        "warnings": now["warnings"] + more["warnings"],
        "problems": errors + more["problems"] + now["problems"][len(errors) :],
    }


class ChosenRun(BaseModel):
    run: str


@routes.post("/run", EVERY_MODE)
def choose_run(call: Call, asked: ChosenRun) -> str:
    """Switch every screen to a run, and return the id of the run now in use."""
    call.session.choose_run(asked.run)
    return call.session.live.current_run()


@routes.get("/zip")
def save_as_zip(call: Call) -> Response:
    session, snapshot = call.session, call.session.live.current_snapshot()
    with editing(session) as editor:
        packed = zips.pack(editor.contents(), snapshot.loaded if snapshot else None)
    name = session.path.name if session.path.is_dir() else session.path.stem
    return file_response(packed, f"{name}.zip", "application/zip")
