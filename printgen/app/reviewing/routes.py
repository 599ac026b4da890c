"""The routes by which something arrives, is reviewed, and is taken or let go."""

import secrets
import shutil
from http import HTTPStatus
from io import BytesIO
from pathlib import Path
from tempfile import mkdtemp

from pydantic import BaseModel
from typing_extensions import TypedDict

from printgen import limits
from printgen.app import zips
from printgen.app.event_editor import editing
from printgen.app.reviewing.views import ReviewView, review_view, stamp_of
from printgen.app.routing import Call, Refusal, Routes
from printgen.app.session import Session
from printgen.app.start import folders
from printgen.app.write import views
from printgen.editing.three_way import Answer
from printgen.merging.applying import Choices
from printgen.merging.arrivals import Arrival, DroppedFiles, Instructions, OtherEvent, SecondFile
from printgen.merging.dropped import DropMemory
from printgen.merging.placing import Reading, dropped_file
from printgen.merging.settling import Settler

routes = Routes()

_MOST_WAITING = 8


class Inbox:
    """What has arrived at an open event, by id, until it is taken or let go."""

    def __init__(self, session: Session) -> None:
        self.arrivals: dict[str, Arrival] = {}
        self.settler, self.memory = Settler(), DropMemory(session.own_folder)
        self._unpacked: dict[str, Path] = {}

    def add(self, arrival: Arrival, scratch: Path | None = None) -> str:
        for id_ in list(self.arrivals)[:-_MOST_WAITING]:
            self.remove(id_)
        same = (key for key, one in self.arrivals.items() if one == arrival)
        id_ = next(same, secrets.token_hex(8))
        self.arrivals[id_] = arrival
        self._unpacked |= {id_: scratch} if scratch else {}
        return id_

    def find(self, id_: str) -> Arrival:
        if id_ not in self.arrivals:
            message = "printgen no longer has those files."
            raise Refusal(
                message, "If they are not in the event, drop them again.", HTTPStatus.GONE
            )
        return self.arrivals[id_]

    def remove(self, id_: str) -> None:
        self.arrivals.pop(id_, None)
        if scratch := self._unpacked.pop(id_, None):
            shutil.rmtree(scratch, ignore_errors=True)

    def close(self) -> None:
        for id_ in list(self.arrivals):
            self.remove(id_)


class OneArrival(BaseModel):
    id: str


class Decisions(OneArrival):
    readings: dict[str, tuple[str, bool | None]] = {}  # each file's `Reading`
    targets: dict[str, str] = {}
    keeps_link: bool = False
    ticks: dict[str, bool] = {}
    answers: dict[str, Answer] = {}
    stamp: str = ""

    def instructions(self) -> Instructions:
        readings = {name: Reading(*reading) for name, reading in self.readings.items()}
        return Instructions(readings, self.targets, self.keeps_link)

    def choices(self) -> Choices:
        return Choices() if self.keeps_link else Choices(self.ticks, self.answers)


class SourceEvent(BaseModel):
    path: str


class WaitingVersion(TypedDict):
    id: str
    title: str


class Settled(TypedDict):
    notes: list[str]  # on each version that has just been merged
    questions: list[WaitingVersion]


@routes.post("/review/file", most_bytes=zips.MOST_BYTES)
def add_file(call: Call) -> str:
    """Take in one dropped file, beside those with the same `id`, and return their id."""
    name, inbox = call.query.get("name", ""), call.session.part(Inbox)
    if name.lower().endswith(".zip"):
        scratch = Path(mkdtemp(prefix="printgen-"))
        try:
            event = folders.unpack_event(BytesIO(call.body), scratch / "event")
        except BaseException:
            shutil.rmtree(scratch, ignore_errors=True)
            raise
        return inbox.add(OtherEvent(Path(name).name, event), scratch)
    file, others = dropped_file(name, call.body), inbox.arrivals.get(call.query.get("id", ""))
    files = others.files if isinstance(others, DroppedFiles) else []
    total = sum(len(one.data) for one in (file, *files))
    if len(file.data) > limits.FILE_BYTES or total > zips.MOST_BYTES:
        message = f"{file.name} is over the limit of 20 MB for one file, or 200 MB for all."
        raise Refusal(message, "Use smaller files.", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    if isinstance(others, DroppedFiles):
        files[:] = [*(one for one in files if one.name != file.name), file]
        return call.query["id"]
    return inbox.add(DroppedFiles([file], inbox.memory, call.query.get("shown", "")))


@routes.post("/review/event")
def add_event(call: Call, asked: SourceEvent) -> str:
    """Take another event on this computer as a source of entries, and return its id."""
    path = folders.event_at(folders.typed_path(asked.path))
    return call.session.part(Inbox).add(OtherEvent(path.name, path, is_copying=True))


@routes.post("/review/show")
def show(call: Call, asked: Decisions) -> ReviewView:
    """Say what would become of an arrival, with these decisions. Nothing is changed."""
    arrival = call.session.part(Inbox).find(asked.id)
    with editing(call.session) as editor:
        return review_view(arrival.review(editor, asked.instructions()), asked.choices())


@routes.post("/review/take")
def take(call: Call, asked: Decisions) -> views.SavedView:
    inbox = call.session.part(Inbox)
    with editing(call.session) as editor:
        arrival = inbox.find(asked.id)
        review = arrival.review(editor, asked.instructions())
        if stamp_of(review) != asked.stamp:
            message = "The event has changed since this list was made."
            raise Refusal(message, "Look through it again.", HTTPStatus.CONFLICT)
        saved = arrival.take(editor, review, asked.choices())
        inbox.remove(asked.id)
        return views.saved(editor, saved, call.session.live.chosen_run)


@routes.post("/review/leave")
def leave(call: Call, asked: OneArrival) -> None:
    call.session.part(Inbox).remove(asked.id)


@routes.post("/review/settle")
def settle(call: Call) -> Settled:
    """Merge each second version of a file that needs no question, and list the others."""
    inbox = call.session.part(Inbox)
    with editing(call.session) as editor:
        notes, waiting = inbox.settler.settle(editor)
        questions = [
            WaitingVersion(id=inbox.add(SecondFile(one)), title=one.title) for one in waiting
        ]
        return {"notes": notes, "questions": questions}
