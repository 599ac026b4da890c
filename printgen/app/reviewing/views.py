"""A review as the browser shows it: each difference in words, with what differs marked."""

from hashlib import blake2s

from typing_extensions import TypedDict

from printgen.app.reviewing.marked_words import Marked, mark_words, wording_for
from printgen.app.write.views import changes_since
from printgen.editing.errors import EditError
from printgen.editing.forms import Control, Form, forms, label_of
from printgen.editing.names import Names
from printgen.editing.three_way import Answer
from printgen.inputs.event_files import WORD, YAML
from printgen.merging.applying import Choices
from printgen.merging.arrivals import Review
from printgen.merging.differences import Difference, FieldDifference, Kind
from printgen.merging.placing import PlacedFile
from printgen.merging.readers import gained_readers
from printgen.model.parsing.declarations import Readers
from printgen.reading.section_names import LISTS

_READERS = {
    Readers.PUBLIC: "Everyone",
    Readers.ROOM: "Everyone in the room",
    Readers.LABEL: "Whoever sees it",
    Readers.SEALED: "Whoever opens it",
    Readers.ORGANISER: "The organiser",
    Readers.STORYTELLER: "Storytellers only",
}


class FieldReview(TypedDict):
    label: str
    heading: str  # that gave it, in a dropped file
    readers: str
    words: Marked  # from the value here to that which would be taken
    question: str  # empty unless it is a clash
    results: dict[Answer, Marked]


class DifferenceView(TypedDict):
    id: str
    kind: Kind
    section: str
    noun: str
    name: str
    is_ticked: bool
    answers: tuple[Answer, ...]
    fields: list[FieldReview]
    source_key: str  # by which to say which entry it fills in; empty unless it was dropped
    here: str


class DroppedFileView(TypedDict):
    name: str
    section: str | None  # None if the file says so itself, and empty if it must be chosen
    is_several: bool | None  # None unless it is a Word document
    fault: str


class GainedReaderView(TypedDict):
    words: str
    where: str
    readers: str


class ReviewView(TypedDict):
    title: str
    stamp: str  # which must come with the choices, to show what they were about
    files: list[DroppedFileView]
    sections: list[tuple[str, str]]
    entries: dict[str, list[tuple[str, str]]]  # the key and name of each that could be filled in
    may_link: bool
    is_copying: bool
    differences: list[DifferenceView]
    gained: list[GainedReaderView]
    notes: list[str]
    refusal: str  # why it cannot be taken as it is chosen


def stamp_of(review: Review) -> str:
    return blake2s(ascii(review.differences).encode(), digest_size=8).hexdigest()


def review_view(review: Review, choices: Choices) -> ReviewView:
    """Describe a review, and what the present choices would give a new reader."""
    contents, gained, refusal = review.contents, [], ""
    assumed: dict[str, Answer] = dict.fromkeys(choices.unanswered(review.differences), "theirs")
    try:
        if choices.taken(review.differences):
            result = review.result(Choices(choices.ticks, {**assumed, **choices.answers}))
            gained = gained_readers(contents, result)
    except EditError as error:
        refusal = f"{error.message} {error.hint}"
    new = [one for one in review.files if one.file and not one.replaces]
    sections = {one.id.partition("/")[0] for one in review.differences if new}
    return {
        "title": review.incoming.title,
        "stamp": stamp_of(review),
        "files": list(map(_file_view, review.files)),
        "sections": [(name, label_of(name)) for name in LISTS],
        "entries": {
            name: [(e.key, e.name or e.id) for e in contents.of(name)] for name in sections
        },
        "may_link": bool(new)
        and contents.path.is_dir()
        and all(one.dropped.suffix not in YAML for one in new),
        "is_copying": review.incoming.is_other_event,
        "differences": [_difference_view(review, one) for one in review.differences],
        "gained": [
            {"words": words, "where": where, "readers": readers} for words, where, readers in gained
        ],
        "notes": review.incoming.notes,
        "refusal": refusal,
    }


def _file_view(placed: PlacedFile) -> DroppedFileView:
    reading = placed.reading
    return {
        "name": placed.dropped.name,
        "section": reading.section if reading else None,
        "is_several": reading.is_several if reading and placed.dropped.suffix == WORD else None,
        "fault": placed.fault,
    }


def _difference_view(review: Review, one: Difference) -> DifferenceView:
    form = forms().get(one.id.partition("/")[0]) if one.kind != "file" else None
    entry = review.incoming.entries.get(one.id)
    headings = entry.headings if entry else {}
    shown = (field for field in one.fields if field.name != "formerly")
    names = review.contents.names
    fields = [_field_view(form, one, field, headings, names) for field in shown] if form else []
    is_dropped = bool(review.files and form and form.is_list)
    return {
        "id": one.id,
        "kind": one.kind,
        "section": form.name if form else "",
        "noun": form.entry.noun if form and form.is_list else "",
        "name": one.name or (label_of(form.name) if form else ""),
        "is_ticked": one.is_ticked,
        "answers": one.answers,
        "fields": fields if form else _within_file(review, one.id),
        "source_key": entry.source_key if entry and is_dropped else "",
        "here": one.here,
    }


def _field_view(
    form: Form,
    difference: Difference,
    field: FieldDifference,
    headings: dict[str, str],
    names: Names,
) -> FieldReview:
    control, versions = form.fields.get(field.name), (field.mine, field.results["theirs"])
    is_asked = field.is_clash and not difference.answers
    words = wording_for(*versions, names)
    mine, theirs = map(words, versions)
    results = field.results.items() if is_asked else ()
    return {
        "label": control.label if control else "Order",
        "heading": headings.get(field.name, ""),
        "readers": _readers_of(form, control) if control else "",
        "words": mark_words(mine, theirs),
        "question": f"{difference.id}/{field.name}" * is_asked,
        "results": {
            answer: _without_out(mark_words(theirs if answer == "mine" else mine, words(value)))
            for answer, value in results
        },
    }


def _without_out(marked: Marked) -> Marked:
    return [part for part in marked if part[0] != "out"]


def _within_file(review: Review, name: str) -> list[FieldReview]:
    """Return what taking a whole file would change in the entries that it gives."""
    new = review.contents.with_files({name: review.incoming.files[name].file})
    return [
        {
            "label": f"{entry['name']}: {(control := form.fields[field['field']]).label}",
            "heading": "",
            "readers": _readers_of(form, control),
            "words": mark_words(*map(wording_for(*versions, new.names), versions)),
            "question": "",
            "results": {},
        }
        for entry in changes_since(review.contents, new)
        for form in [forms()[entry["section"]]]
        for field in entry["fields"]
        for versions in [(field["then"], field["now"])]
    ]


def _readers_of(form: Form, control: Control) -> str:
    owner = getattr(form.entry, "owner_noun", "owner").replace("`", "")
    whose = "this player" if form.name in ("characters", "heroes") else owner
    return _READERS.get(control.readers) or f"Only {'its owner' if whose == 'owner' else whose}"
