"""What there is to look at. A view is named `file/<path>`, `site/`, or `<section>/<id>`."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from printgen.app.pages.page import joined
from printgen.diagnostics import counted
from printgen.model.event import Character, Details, Entry, Event, Person
from printgen.model.parsing.ids import id_of
from printgen.printjob.document import PdfDocument

# Where the event keeps a section's entries, if not under the section's own name.
_KEPT_IN = dict.fromkeys(("gear", "traits", "marvels"), "assets")
_PEOPLE = ("characters", "heroes", "cast")


class View(NamedTuple):
    view: str
    group: str  # of the contents; a view with none is not listed
    name: str
    note: str = ""
    mark: str = ""
    file: str = ""  # the PDF to download


def contents(event: Event, documents: Mapping[str, PdfDocument], spoiler_free: bool) -> list[View]:
    files = [
        _file(document)
        for document in documents.values()
        if not spoiler_free or document.audience == "public" or document.stem == "start-here"
    ]
    if event.is_invictus:
        files.append(View("site/", "Files", "The Narrator’s site", "What a QR code opens", "web"))
    if spoiler_free:
        return files
    envelopes = (
        View(f"envelopes/{e.id}", "Envelopes", e.title, f"Envelope {e.code}", e.code)
        for e in event.envelopes
    )
    notebooks = (
        View(f"notebooks/{n.id}", "Envelopes", n.title, f"Notebook {n.code}", n.code)
        for n in event.notebooks
    )
    return [*_players(event, documents), *envelopes, *notebooks, *files]


def find_entry(event: Event, section: str, id: str) -> Entry | Details | None:
    """Settings have no pages of their own, so they are shown on the first player's."""
    if section in _PEOPLE:
        return event.people.get(id)
    if not id:
        return event.details if section == "event" else next(iter(event.present), event.details)
    entries = getattr(event, _KEPT_IN.get(section, section), ())
    listed = entries if isinstance(entries, tuple) else ()
    found = [entry for entry in listed if isinstance(entry, Entry)]
    # The editor knows a move or a schedule entry by all of its words, and not just the first few.
    by_words = (entry for entry in found if entry.typed and id_of(entry.typed) == id)
    return next((entry for entry in found if entry.id == id), None) or next(by_words, None)


def section_of(person: Person) -> str:
    return "characters" if isinstance(person, Character) else "heroes"


def _file(document: PdfDocument) -> View:
    name = document.title.partition(" · ")[0]  # then comes the event's title, as it was
    group, count = "" if document.stem == "players" else "Files", len(document.pages)
    note = joined(counted(count, "page"), document.path)
    return View(
        f"file/{document.path}",
        group,
        name,
        note,
        f"{count} {'p' if count == 1 else 'pp'}.",
        document.path,
    )


def _players(event: Event, documents: Mapping[str, PdfDocument]) -> Iterator[View]:
    own = {d.proofs[0].piece.owner: d.path for d in documents.values() if d.stem == "players"}
    for person in event.present:
        order = event.orders_by_id.get(getattr(person, "order", None) or "")
        note = joined(f"Packet {person.packet}", person.player, order.short_name if order else "")
        view = f"{section_of(person)}/{person.id}"
        yield View(view, "Players", person.name, note, str(person.packet), own.get(person.id, ""))
