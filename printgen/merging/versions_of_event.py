"""Compares the event with another version of the whole of it."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from printgen import limits
from printgen.editing.batches import folder_for_new
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.disk import folder_of
from printgen.editing.errors import EditError
from printgen.editing.files import event_file
from printgen.editing.uploads import UPLOADED_SUFFIXES, start_of_paths
from printgen.inputs.event_files import SourceFile
from printgen.inputs.images import suffix_for
from printgen.inputs.paths import is_inside
from printgen.merging.differences import own_values
from printgen.merging.incoming import Incoming, IncomingEntry, IncomingFile, Values
from printgen.merging.pictures import NewPictures, path_from, with_paths

Digests = Mapping[str, str]  # of an event's files, by name


def digest_of(data: bytes) -> str:
    return sha256(data).hexdigest()


def incoming_version(
    title: str,
    mine: EventContents,
    theirs: EventContents,
    base: EventContents | None,
    base_digests: Digests,
) -> Incoming:
    """Return another version of the event as `Incoming`. `base` is None if it is not known."""
    check_can_be_read(mine, theirs)
    incoming = Incoming(title, theirs.names, NewPictures(), has_ancestor=base is not None)
    carry = picture_carrier(mine, theirs, incoming.pictures, base_digests)
    for key, entry in theirs.entries.items():
        if (values := own_values(entry)) is not None:
            incoming.entries[key] = IncomingEntry(key, carry(entry, values))
    carry = picture_carrier(mine, base or mine, None, {})
    for key, entry in base.entries.items() if base else ():
        if (values := own_values(entry)) is not None:
            incoming.base[key] = carry(entry, values)
    incoming.files = _whole_files(mine, theirs, base_digests if base else None)
    return incoming


def incoming_event(title: str, mine: EventContents, theirs: EventContents) -> Incoming:
    """Return another event's entries as `Incoming`, of which none is taken until it is ticked."""
    check_can_be_read(mine, theirs)
    incoming = Incoming(title, theirs.names, NewPictures(), is_other_event=True, is_ticked=False)
    carry = picture_carrier(mine, theirs, incoming.pictures, {})
    for key, entry in theirs.entries.items():
        values = {name: value for name, value in entry.values.items() if name != "id"}
        if entry.section not in ("runs", "signups"):  # which belong to that event's own days
            incoming.entries[key] = IncomingEntry(key, carry(entry, values))
    return incoming


def check_can_be_read(*sides: EventContents) -> None:
    """Refuse a side with a file that cannot be read, whose entries would seem to be deleted."""
    for side in sides:
        for file in (file for file in side.files.values() if file.is_broken):
            whose = "" if side is sides[0] else "In the other version, "
            raise EditError(f"{whose}{file.name} cannot be read.", "Mend it, and try again.")
        if side.clashes:
            whose = "This event" if side is sides[0] else "The other version"
            hint = "Open it, and answer the question at the top."
            raise EditError(f"{whose} is in an older format that has two meanings.", hint)


def picture_carrier(
    mine: EventContents,
    source: EventContents,
    pictures: NewPictures | None,
    unchanged: Digests,
    key: str = "",
) -> Callable[[StoredEntry, Values], Values]:
    """Return a function that gives an entry's values with the paths that they would have here.

    It plans a copy of each picture that is not here, unless `pictures` is None. `key` is the
    entry's key here, if that is not its own.
    """
    here, there = folder_of(mine.path), folder_of(source.path)
    for_new: dict[str, Path] = {}

    def start_here(entry: StoredEntry) -> Path:
        if (own := mine.entries.get(key or entry.key)) and (own_values(own) is not None):
            return start_of_paths(here, own)
        if entry.section not in for_new:
            for_new[entry.section] = folder_for_new(mine, entry.section)
        return for_new[entry.section]

    def carried(entry: StoredEntry, typed: str) -> str:
        within = (part.file.parsed().pictures.get(typed) for part in entry.parts)
        if pictures and (data := next(filter(None, within), None)):
            wanted = here / "pictures" / f"{(key or entry.key).split('/')[-1]}{suffix_for(data)}"
            return path_from(start_here(entry), _placed(pictures, here, wanted, data))
        start = start_of_paths(there, entry, typed)
        old = Path(os.path.normpath(start / typed))
        if old.suffix.lower() not in UPLOADED_SUFFIXES or not is_inside(there, old):
            return typed
        name = path_from(there, old)
        path = here / name
        if pictures and there != here and (data := _read(old)):
            is_old = unchanged.get(name) == digest_of(data) and path.is_file()
            path = path if is_old else _placed(pictures, here, path, data)
        elif not old.is_file() and not path.is_file():
            return typed  # such as a font of printgen's own
        is_alike = path == here / name and path_from(there, start) == path_from(
            here, start_here(entry)
        )
        return typed if is_alike else path_from(start_here(entry), path)

    def carry(entry: StoredEntry, values: Values) -> Values:
        found: Values = with_paths(entry.form.control, values, lambda path: carried(entry, path))
        return found

    return carry


def _placed(pictures: NewPictures, folder: Path, wanted: Path, data: bytes) -> Path:
    if not is_inside(folder, wanted.parent):
        raise EditError(
            f"{wanted.parent.name} leads outside the event's folder.", "Remove that link."
        )
    return pictures.place(wanted, data)


def _read(path: Path) -> bytes:
    with suppress(OSError):
        return path.read_bytes() if path.stat().st_size <= limits.FILE_BYTES else b""
    return b""


def _whole_files(
    mine: EventContents, theirs: EventContents, base: Digests | None
) -> dict[str, IncomingFile]:
    """Return each file that no form can change, if the other side has changed it."""
    found = {}
    for name in dict.fromkeys((*theirs.files, *mine.files)):
        own, other = mine.files.get(name), theirs.files.get(name)
        if all(file.is_editable for file in (own, other) if file):
            continue
        now, new = (digest_of(file.data) if file else None for file in (own, other))
        was = base.get(name) if base is not None else None
        if new != now and new != was:
            source = own.source if own else SourceFile(folder_of(mine.path) / name, name)
            file = event_file(source, other.data) if other else None
            found[name] = IncomingFile(file, is_clash=now != was)
    return found
