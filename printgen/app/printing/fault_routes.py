"""The routes by which a storyteller looks at what an audit found, and chooses to go on."""

import re
from contextlib import suppress
from http import HTTPStatus
from typing import Annotated

from pydantic import BaseModel, StringConstraints
from starlette.responses import Response

from printgen.app.printing.builds import Builds
from printgen.app.printing.failed_checks import FailedChecks
from printgen.app.routing import Call, Refusal, Routes

routes = Routes()


class AcceptedFaults(BaseModel):
    keys: list[Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")]]


@routes.get("/faults/page")
def page(call: Call) -> Response:
    """Send a picture of the page that a fault is on, with its `words` marked."""
    from printgen.app.printing.marked_page import marked_page  # pdfium is slow to load

    pdf, number, words = (call.query.get(name, "") for name in ("pdf", "page", "words"))
    if re.fullmatch("[0-9a-f]{64}", pdf) and re.fullmatch("[0-9]{1,6}", number):
        with suppress(OSError):
            data = call.session.part(FailedChecks).copy_of(pdf).read_bytes()
            if picture := marked_page(data, int(number), words):
                return Response(picture, media_type="image/png")
    raise Refusal("That page is no longer kept.", "Make the files again.", HTTPStatus.NOT_FOUND)


@routes.post("/faults/accept")
def accept(call: Call, asked: AcceptedFaults) -> None:
    """Let files be printed or sent despite these faults."""
    call.session.part(FailedChecks).accept(asked.keys)
    builds = call.session.part(Builds, call.session.live.current_run())
    with builds.lock:
        builds.judge_again()
