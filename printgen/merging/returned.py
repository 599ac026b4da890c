"""Compares the event with one in another folder, such as a co-writer's zip that has come back."""

from pathlib import Path

from printgen.diagnostics import Problems
from printgen.editing import disk
from printgen.editing.contents import EventContents
from printgen.merging import shared_states
from printgen.merging.incoming import Incoming
from printgen.merging.versions_of_event import Digests, digest_of, incoming_event, incoming_version
from printgen.reprints.joining import joined
from printgen.reprints.record import read_record, record_path, records_on_disk
from printgen.reprints.stored import record_bytes
from printgen.text.spelling import key_of


def incoming_folder(title: str, mine: EventContents, other: Path, is_copying: bool) -> Incoming:
    """Return the event at `other` as `Incoming`, with a note if its ancestor is not known.

    `is_copying` says that it is only a source of entries, whatever it has in common with this one.
    """
    theirs = disk.read_contents(other)
    if is_copying:
        return incoming_event(title, mine, theirs)
    if ancestor := shared_states.common_ancestor(mine, other):
        incoming = incoming_version(title, mine, theirs, *ancestor)
        _offer_records(incoming, mine.path, other, ancestor.digests)
        return incoming
    own, given = (side.entry("event").text("title") for side in (mine, theirs))
    if key_of(own) != key_of(given) and not shared_states.are_related(mine.path, other):
        incoming = incoming_event(title, mine, theirs)
        incoming.notes.append(
            f"This is another event, {given or title}. Tick what to copy from it."
        )
        return incoming
    incoming = incoming_version(title, mine, theirs, None, {})
    incoming.is_ticked = False
    if shared_states.are_related(mine.path, other):
        _offer_records(incoming, mine.path, other, {})
    incoming.notes.append(
        "printgen cannot tell which version this was made from, so it cannot tell whose each "
        "change is. Tick what to take from it."
    )
    return incoming


def _offer_records(incoming: Incoming, event: Path, other: Path, base: Digests) -> None:
    """Join each of their print records to this event's, which then has all that either knows."""
    for run, path in records_on_disk(other).items():
        own_path, unread = record_path(event, run), Problems()
        own, theirs = (read_record(side, unread, run) for side in (event, other))
        if not theirs or unread.has_errors or digest_of(path.read_bytes()) == base.get(path.name):
            continue
        # Records of earlier formats do not say what they follow from, but the ancestor does.
        is_behind = own and own.is_old and digest_of(own_path.read_bytes()) == base.get(path.name)
        both = joined(own, theirs) if own and not is_behind else theirs
        if both == own:
            continue
        incoming.records[own_path] = record_bytes(both)
        if both.is_forked:
            kept = "theirs" if both.marking == theirs.marking else "yours"
            incoming.notes.append(f"You have both printed since. Slips will go by {kept}.")
        elif both.marking != (own.marking if own else ""):
            incoming.notes.append(f"They have printed since, so their {own_path.name} comes too.")
        else:
            incoming.notes.append(f"What they have sent out is added to {own_path.name}.")
