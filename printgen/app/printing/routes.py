"""The routes of the Print screen that make, offer and record files."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from pydantic import BaseModel, ValidationError
from starlette.responses import PlainTextResponse, Response
from typing_extensions import TypedDict

from printgen.app.modes import EVERY_MODE
from printgen.app.printing import downloads
from printgen.app.printing.builds import Builds
from printgen.app.printing.overview import Overview, PrintChoices, Printing
from printgen.app.routing import Call, Refusal, Routes, file_response

routes = Routes()


class OneBuild(BaseModel):
    build: str


class FileTick(OneBuild):
    path: str
    ticked: bool


class SetVerdict(BaseModel):
    id: str
    is_printed: bool


class PrintView(TypedDict):
    files: str  # the stamp of the event's files that this is true of
    printing: Printing | None  # None while the event has errors


@contextmanager
def _builds(call: Call) -> Iterator[Builds]:
    """Yield the current run's builds, with their lock held."""
    builds = call.session.part(Builds, call.session.live.current_run())
    with builds.lock:
        yield builds


@routes.get("/print", EVERY_MODE)
def overview(call: Call) -> PrintView:
    """Return what the Print screen shows, once the whole event has been built.

    `files` in the reply says which state of the event it is true of.
    """
    try:
        wishes = PrintChoices.model_validate(dict(call.query))
    except ValidationError:
        raise Refusal("The app did not understand that request.", "Reload the page.") from None
    live = call.session.live
    with _builds(call) as builds:
        files, whole = live.feed.state()["files"], live.final_plan()
        return {
            "files": files,
            "printing": Overview(builds, whole, wishes).shown() if whole else None,
        }


@routes.post("/print/build", EVERY_MODE)
def build(call: Call, asked: PrintChoices) -> None:
    """Make and audit the files to print, as the organiser has chosen."""
    with _builds(call) as builds:
        chosen = Overview(builds, builds.plan_or_refuse(), asked)
        builds.build(chosen.scope, chosen.stock, chosen.used)


@routes.get("/print/file/{build}/{path:path}", EVERY_MODE)
def file(call: Call) -> Response:
    """Send one PDF of a build, to be shown in a tab of its own.

    A refusal is therefore in plain text. When the event is open for printing alone, a file with
    secrets is downloaded and not shown.
    """
    try:
        with _builds(call) as builds:
            build = builds.offered(call.params["build"])
            for row in (one for job in build.files for one in job.files):
                if row.path == call.params["path"]:
                    is_shown = not (builds.spoiler_free and row.has_secrets)
                    name = row.path.rpartition("/")[2]
                    return file_response(builds.read(build, row), name, "application/pdf", is_shown)
    except Refusal as refusal:
        return PlainTextResponse(f"{refusal} {refusal.hint}", HTTPStatus.CONFLICT)
    return PlainTextResponse("There is no such file to print.", HTTPStatus.NOT_FOUND)


@routes.post("/print/tick", EVERY_MODE)
def tick(call: Call, asked: FileTick) -> None:
    """Tick or untick one file of a build as printed."""
    with _builds(call) as builds:
        builds.tick(asked.build, asked.path, asked.ticked)


@routes.post("/print/mark", EVERY_MODE)
def mark(call: Call, asked: OneBuild) -> None:
    """Enter a build in the print record."""
    with _builds(call) as builds:
        builds.mark(asked.build)


@routes.post("/print/set", EVERY_MODE)
def settle_set(call: Call, asked: SetVerdict) -> None:
    """Mark as printed, or else forget, a set of files that left earlier."""
    with _builds(call) as builds:
        (builds.mark_set if asked.is_printed else builds.forget_set)(asked.id)


@routes.get("/print/player", EVERY_MODE)
def player(call: Call) -> Response:
    """Send one player's PDF, freshly made and audited."""
    id, name = call.query.get("id", ""), call.query.get("name", "")
    with _builds(call) as builds:
        return file_response(*downloads.player_pdf(builds, id, name, "anyway" in call.query))


@routes.get("/print/site", EVERY_MODE)
def site(call: Call) -> Response:
    """Send the Narrator's site as a zip."""
    with _builds(call) as builds:
        return file_response(*downloads.site_zip(builds, "anyway" in call.query))


@routes.get("/print/shop", EVERY_MODE)
def shop(call: Call) -> Response:
    """Send a build as a zip for a copy shop."""
    with _builds(call) as builds:
        return file_response(*downloads.shop_zip(builds, call.query.get("build", "")))
