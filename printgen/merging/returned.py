"""Compares the event with one in another folder, such as a co-writer's zip that has come back."""

from pathlib import Path

from printgen.editing import disk
from printgen.editing.contents import EventContents
from printgen.merging import shared_states
from printgen.merging.incoming import Incoming
from printgen.merging.versions_of_event import Digests, digest_of, incoming_event, incoming_version
from printgen.reprints.record import record_path, records_on_disk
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
    incoming.notes.append(
        "printgen cannot tell which version this was made from, so it cannot tell whose each "
        "change is. Tick what to take from it."
    )
    return incoming


def _offer_records(incoming: Incoming, event: Path, other: Path, base: Digests) -> None:
    """Take a print record only if it has changed there and not here, which makes it the newer."""
    for run, path in records_on_disk(other).items():
        own, data, was = record_path(event, run), path.read_bytes(), base.get(path.name)
        now = digest_of(own.read_bytes()) if own.is_file() else None
        if digest_of(data) in (was, now):
            continue
        if now == was:
            incoming.records[own] = data
            incoming.notes.append(f"They have printed since, so their {own.name} comes too.")
        else:
            incoming.notes.append(f"You have both printed since. Your own {own.name} is kept.")
