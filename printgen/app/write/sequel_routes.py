"""The routes that start a sequel of the open event."""

from collections import defaultdict

from pydantic import BaseModel
from typing_extensions import TypedDict

from printgen.app.event_editor import editing
from printgen.app.modes import Mode
from printgen.app.routing import Call, Refusal, Routes
from printgen.app.start import folders
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.forms import label_of
from printgen.merging.sequel import NEVER, USUAL, SequelPlan, start_sequel
from printgen.model.sections.people import PEOPLE_AND_NPCS
from printgen.reading.section_names import LISTS

routes = Routes()

_REVIEWED = ("goals", "secrets")


class SectionOffer(TypedDict):
    name: str
    label: str
    count: int
    is_usual: bool


class PersonOffer(TypedDict):
    key: str
    name: str
    lines: list[tuple[str, int, str]]  # each goal and secret: its field, its number and its words


class SequelOffer(TypedDict):
    sections: list[SectionOffer]
    people: list[PersonOffer]


class NewSequel(BaseModel):
    title: str
    sections: list[str]
    left: list[str] = []
    dropped: list[tuple[str, str, int]] = []


@routes.get("/sequel")
def offer(call: Call) -> SequelOffer:
    """List what a sequel could keep, with everyone's goals and secrets for review."""
    with editing(call.session) as editor:
        contents = editor.contents()
        counts = {name: len(list(contents.of(name))) for name in LISTS if name not in NEVER}
        return {
            "sections": [
                {"name": name, "label": label_of(name), "count": count, "is_usual": name in USUAL}
                for name, count in counts.items()
                if count and name not in PEOPLE_AND_NPCS
            ],
            "people": [_person(contents, one) for s in PEOPLE_AND_NPCS for one in contents.of(s)],
        }


@routes.post("/sequel")
def start(call: Call, asked: NewSequel) -> str:
    """Start a sequel in a folder beside this event's, open it, and return its id."""
    if not (title := " ".join(asked.title.split())):
        raise Refusal("The sequel has no title.", "Give it one.")
    dropped = defaultdict[tuple[str, str], set[int]](set)
    for key, field, number in asked.dropped:
        dropped[key, field] |= {number} if field in _REVIEWED else set()
    folder = folders.new_folder(call.session.path.parent, title)
    plan = SequelPlan(
        title, {*PEOPLE_AND_NPCS, *set(LISTS).intersection(asked.sections)}, asked.left, dropped
    )
    with editing(call.session) as editor:
        start_sequel(editor.contents(), folder, plan)
    return call.workspace.open(folder, Mode.FULL)


def _person(contents: EventContents, entry: StoredEntry) -> PersonOffer:
    lines = [
        (field, number, contents.names.words_for(text))
        for field in _REVIEWED
        for number, text in enumerate(entry.values.get(field, ()))
    ]
    return {"key": entry.key, "name": entry.name, "lines": lines}
