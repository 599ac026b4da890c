"""The routes that mend a problem at the press of a button, on whichever screen it is shown."""

from http import HTTPStatus
from typing import Literal

from pydantic import BaseModel

from printgen.app.event_editor import editing
from printgen.app.problems import id_of_problem
from printgen.app.routing import Call, Refusal, Routes
from printgen.app.shared_files import records_of
from printgen.diagnostics.fixes import SetAside, StartAfresh
from printgen.editing.fixing import mended
from printgen.editing.upgrade import set_aside, upgrade
from printgen.model.sections.details import FORMAT

routes = Routes()


class ProblemToMend(BaseModel):
    id: str
    how: Literal["fix", "silence"] = "fix"


class ChosenMeaning(BaseModel):
    meaning: Literal["old", "new"]


@routes.post("/problems/mend")
def mend(call: Call, asked: ProblemToMend) -> str:
    """Apply a problem's fix or silence it, and return what the author should know."""
    live = call.session.live
    live.current_snapshot()
    problem = next((one for one in live.problems if id_of_problem(one) == asked.id), None)
    if problem is None:
        return ""  # it is mended already, as by the first click of two
    with editing(call.session) as editor:
        contents = editor.contents()
        if asked.how == "silence":
            codes = contents.entry(problem.entry).values.get("silence", [])
            return editor.set(
                problem.entry, {"silence": [*dict.fromkeys([*codes, problem.code])]}
            ).note
        if isinstance(problem.fix, SetAside):
            name = set_aside(editor.folder, problem.fix.file)
            live.saved()
            return f"It is now called {name}, and is no longer read."
        if isinstance(problem.fix, StartAfresh):
            for record in records_of(editor.event):
                set_aside(editor.folder, record.name)
            live.saved()
            return "Nothing of this event counts as printed or sent now."
        if found := mended(contents, problem):
            return editor.set(found[0].key, found[1]).note
    raise Refusal("That cannot be mended by a button.", "Change it by hand.", HTTPStatus.CONFLICT)


@routes.post("/problems/format")
def choose_meaning(call: Call, asked: ChosenMeaning) -> list[str]:
    """Settle an event's format, and return a sentence on each thing that was done."""
    with editing(call.session) as editor:
        if asked.meaning == "new":
            editor.set("event", {"format": str(FORMAT)})
            return []
        try:
            return upgrade(editor.event)
        finally:
            call.session.live.saved()
