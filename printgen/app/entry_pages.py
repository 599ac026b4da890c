"""The pieces that one entry puts on paper, each alone, as it is once cut out."""

import re
from collections.abc import Iterator

from printgen.app.draft import Draft, SetPiece
from printgen.app.page import Page, joined, sides
from printgen.model.event import Details, Entry, Envelope, Event, Notebook, Person, Plot

_GROUPS = {"paper": "Sheets", "cards": "Cards"}
_OTHER_GROUP = "Badge and label"
_MOST_PARTS = 12  # sheets that are set again after each change to a plot


def entry_pages(entry: Entry | Details, draft: Draft) -> list[Page]:
    if isinstance(entry, Person | Envelope | Notebook):
        return _held_pages(entry, draft)
    chosen = draft.choose(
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
        sheets = draft.set(chosen[:_MOST_PARTS])
        return [page for each in sheets for page in _pages(each, "", entry, draft)]
    first = {kind.name: (kind, subject) for kind, subject in reversed(chosen)}
    once = [first[name] for name in dict.fromkeys(kind.name for kind, _ in chosen)]
    return [page for each in draft.set(once) for page in _pages(each, "", entry, draft)]


def _held_pages(entry: Person | Envelope | Notebook, draft: Draft) -> list[Page]:
    """All that is in a packet or an envelope, down to envelopes within envelopes."""
    envelopes, style = _envelopes(draft.event, entry), draft.event.settings.envelope_style
    headings = {
        one.code: f"{'Note' if one.style_under(style) == 'stapled' else 'Envelope'} "
        f"{one.code} · {one.title}"
        for one in envelopes
    }
    holders = {id(holder) for holder in (entry, *envelopes)}
    groups: dict[str, list[Page]] = {
        name: [] for name in (*_GROUPS.values(), _OTHER_GROUP, *headings.values())
    }
    found = draft.set(draft.choose(lambda _, subject: id(subject.holder) in holders))
    # A player's sheet comes first, and an envelope's cards last.
    found.sort(key=lambda s: (not s.kind.name.endswith("-sheet"), s.kind.file.medium == "cards"))
    for each in found:
        group = headings.get(each.piece.envelope or "")
        group = group or _GROUPS.get(each.kind.file.medium, _OTHER_GROUP)
        groups[group] += _pages(each, group, entry, draft)
    return [page for pages in groups.values() for page in pages]


def _pages(found: SetPiece, group: str, entry: Entry | Details, draft: Draft) -> Iterator[Page]:
    kind, piece, proof = found
    is_named = piece.name not in (piece.slug.name, piece.title) and not group.endswith(piece.name)
    name = piece.name if is_named and group else draft.loaded.words.say(f"kind.{kind.name}")
    whose = "" if group else piece.slug.name
    copies = f"{piece.copies} copies" if piece.copies > 1 else ""
    for side, called, face in sides(proof) if proof else [("0", "", None)]:
        # The entry's own id is left out, so that a rename keeps the reader's place.
        path = (re.sub(f"^{re.escape(entry.id)}(?![^#@])", "", p) for p in piece.id.split("/"))
        yield Page(
            "/".join((kind.name, *path, side)), joined(name, whose, called, copies), face, group
        )


def _envelopes(event: Event, entry: Person | Envelope | Notebook) -> list[Envelope]:
    """Of one that several people hold, the first copy."""
    if isinstance(entry, Person):
        found = [copy for copy in event.copies if copy.holder == entry.id]
    else:
        own = [copy for copy in event.copies if copy.entries[-1] is entry]
        found = [copy for copy in own if copy.copy_for == own[0].copy_for]
    for outer in found:  # grows as it goes
        found += (e for e in event.copies if e.inside == outer.id and e not in found)
    return found
