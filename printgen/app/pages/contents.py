"""Lists the views that the Pages screen can show, and finds the entry behind one.

A view is named `file/<path>`, `site/`, or `<section>/<id>`.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from printgen.app.pages.page import joined
from printgen.diagnostics import counted
from printgen.model.event import Character, Details, Entry, Event, Person
from printgen.model.sections.people import PEOPLE
from printgen.printjob.document import PdfDocument

# Where the event keeps a section's entries, if not under the section's own name.
_KEPT_IN = dict.fromkeys(("gear", "traits", "marvels"), "assets")


@dataclass(frozen=True)
class View:
    """One thing to look at, as the contents list it: a player, an envelope, a file or the site."""

    view: str
    group: str  # of the contents; a view with none is not listed
    name: str
    note: str = ""
    mark: str = ""
    file: str = ""  # the PDF to download


def contents(event: Event, documents: Mapping[str, PdfDocument], spoiler_free: bool) -> list[View]:
    """Return the views of the event's players, envelopes, notebooks and files.

    With `spoiler_free`, return only the site and the files that hold no secret.
    """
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
    """Return the entry whose pages are shown for a section and id, or None.

    A cast entry shows its character's. Settings have no pages of their own, so they are shown on
    the first player's.
    """
    if section == "cast":
        own = (one.character for one in event.cast if one.typed and one.typed.id == id)
        return event.people.get(next(own, ""))
    if section in PEOPLE:
        return event.people.get(id)
    if not id:
        return event.details if section == "event" else next(iter(event.present), event.details)
    entries = getattr(event, _KEPT_IN.get(section, section), ())
    listed = entries if isinstance(entries, tuple) else ()
    found = [entry for entry in listed if isinstance(entry, Entry)]
    return next((entry for entry in found if entry.id == id), None)


def section_of(person: Person) -> str:
    """Return the name of the section that a person is written in."""
    return "characters" if isinstance(person, Character) else "heroes"


def _file(document: PdfDocument) -> View:
    name = document.title.partition(" · ")[0]  # drop the event's title, which may be old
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
    names = Counter(person.name for person in event.present)
    for person in event.present:
        order = event.orders_by_id.get(getattr(person, "order", None) or "")
        note = joined(f"Packet {person.packet}", person.player, order.short_name if order else "")
        view = f"{section_of(person)}/{person.id}"
        mark = joined(person.player * (names[person.name] > 1), str(person.packet))
        yield View(view, "Players", person.name, note, mark, own.get(person.id, ""))
