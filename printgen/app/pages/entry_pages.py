"""Makes pictures of the pieces that one entry puts on paper, each as it is once cut out."""

import re
from collections.abc import Iterator

from printgen.app.live.snapshot import SetPiece, Snapshot
from printgen.app.pages.page import PagePicture, joined, sides
from printgen.model.event import Details, Entry, Envelope, Event, Notebook, Person, Plot

_GROUPS = {"paper": "Sheets", "cards": "Cards"}
_OTHER_GROUP = "Badge and label"
_MOST_PARTS = 12  # sheets that are set again after each change to a plot


def entry_pages(entry: Entry | Details, snapshot: Snapshot) -> list[PagePicture]:
    """Return the pages to show for an entry.

    For a person, envelope or notebook, that is all it holds. For a plot it is the sheets with its
    parts, and for anything else one piece of each kind that prints it.
    """
    if isinstance(entry, Person | Envelope | Notebook):
        return _held_pages(entry, snapshot)
    chosen = snapshot.choose(
        lambda _, subject: any(
            type(each) is type(entry) and each.id == entry.id
            for each in (subject.entry, *subject.also)
        )
    )
    # What is about the entry comes before what only mentions it, and one copy of each will do.
    chosen.sort(
        key=lambda choice: (type(choice[1].entry) is not type(entry), choice[0].name != "primer")
    )
    if isinstance(entry, Plot):  # each sheet has another part
        sheets = snapshot.set(chosen[:_MOST_PARTS])
        return [page for each in sheets for page in _pages(each, "", entry, snapshot)]
    first = {kind.name: (kind, subject) for kind, subject in reversed(chosen)}
    once = [first[name] for name in dict.fromkeys(kind.name for kind, _ in chosen)]
    return [page for each in snapshot.set(once) for page in _pages(each, "", entry, snapshot)]


def _held_pages(entry: Person | Envelope | Notebook, snapshot: Snapshot) -> list[PagePicture]:
    """Return the pages of all that a packet or envelope holds, nested envelopes included."""
    envelopes, style = _envelopes(snapshot.event, entry), snapshot.event.settings.envelope_style
    headings = {
        one.code: f"{'Note' if one.style_under(style) == 'stapled' else 'Envelope'} "
        f"{one.code} · {one.title}"
        for one in envelopes
    }
    holders = {id(holder) for holder in (entry, *envelopes)}
    groups: dict[str, list[PagePicture]] = {
        name: [] for name in (*_GROUPS.values(), _OTHER_GROUP, *headings.values())
    }
    found = snapshot.set(snapshot.choose(lambda _, subject: id(subject.holder) in holders))
    # A player's sheet comes first, and an envelope's cards last.
    found.sort(key=lambda s: (not s.kind.name.endswith("-sheet"), s.kind.file.medium == "cards"))
    for each in found:
        group = headings.get(each.piece.envelope or "")
        group = group or _GROUPS.get(each.kind.file.medium, _OTHER_GROUP)
        groups[group] += _pages(each, group, entry, snapshot)
    return [page for pages in groups.values() for page in pages]


def _pages(
    found: SetPiece, group: str, entry: Entry | Details, snapshot: Snapshot
) -> Iterator[PagePicture]:
    """Yield a captioned picture of each side of a piece, or one empty one if it was not set."""
    kind, piece, proof = found
    owner = snapshot.event.people.get(piece.owner or "")
    said_elsewhere = piece.slug.name, piece.title, owner and owner.name
    is_named = piece.name not in said_elsewhere and not group.endswith(piece.name)
    name = piece.name if is_named and group else snapshot.loaded.words.say(f"kind.{kind.name}")
    whose = "" if group else piece.slug.name
    copies = f"{piece.copies} copies" if piece.copies > 1 else ""
    for side, called, face in sides(proof) if proof else [("0", "", None)]:
        # The entry's own id is left out, so that a rename keeps the reader's place.
        path = (re.sub(f"^{re.escape(entry.id)}(?![^#@])", "", p) for p in piece.id.split("/"))
        yield PagePicture(
            "/".join((kind.name, *path, side)), joined(name, whose, called, copies), face, group
        )


def _envelopes(event: Event, entry: Person | Envelope | Notebook) -> list[Envelope]:
    """Return the envelopes that a person holds or an entry makes, and all those inside them.

    Where an entry is copied for several people, only the first person's copy is taken.
    """
    if isinstance(entry, Person):
        found = [copy for copy in event.copies if copy.holder == entry.id]
    else:
        own = [copy for copy in event.copies if copy.entries[-1] is entry]
        found = [copy for copy in own if copy.copy_for == own[0].copy_for]
    for outer in found:  # grows as it goes
        found += (e for e in event.copies if e.inside == outer.id and e not in found)
    return found
