"""Keeps a dropped document or spreadsheet as a file of the event, or takes its text over."""

import os
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path, PurePosixPath

from printgen.disk import write_atomically
from printgen.editing.batches import Batch, with_batch
from printgen.editing.changes import with_edits
from printgen.editing.contents import EventContents
from printgen.editing.disk import folder_of
from printgen.editing.editor import Editor, Saved
from printgen.editing.errors import EditError, MissingError
from printgen.editing.files import EventFile, event_file
from printgen.editing.meanings import with_meanings_kept
from printgen.editing.values import blank
from printgen.inputs.event_files import SourceFile
from printgen.inputs.paths import is_inside
from printgen.merging.incoming import Incoming
from printgen.merging.pictures import NewPictures
from printgen.merging.placing import DOCUMENTS, PlacedFile
from printgen.merging.versions_of_event import picture_carrier
from printgen.model.parsing.ids import slug
from printgen.model.sections.details import FORMAT
from printgen.reading.section_names import section_of_folder

REPLACED = "_replaced"  # the folder that keeps each file that is replaced or taken out


def with_files_linked(
    contents: EventContents, files: Sequence[PlacedFile], incoming: Incoming
) -> EventContents:
    """Add dropped files as they are, and clear the fields that they will give from now on."""
    if not contents.path.is_dir():
        message = "This event is a single file, so it cannot be linked to others."
        raise EditError(message, "Bring the words in without the link.")
    added: dict[str, EventFile | None] = {name: one.file for name, one in incoming.files.items()}
    for placed in (one for one in files if one.file and not one.replaces):
        own = [key for key, one in incoming.entries.items() if one.file == placed.dropped.name]
        if own:
            name = next(n for n in _names_for(contents, placed, own[0]) if n not in added)
            added[name] = event_file(SourceFile(contents.path / name, name), placed.dropped.data)
    filled = {key: one for key, one in incoming.entries.items() if key in contents.entries}
    cleared = {
        key: {name: "" for name in one.values if name != contents.entry(key).form.entry.name_field}
        for key, one in filled.items()
    }
    new = with_edits(contents, cleared).with_files(added)
    if new.clashes and not contents.clashes:  # whoever links a file means it to be read
        new = with_edits(new, {"event": {"format": str(FORMAT)}})
    is_doubled = len(new.entries) > len(contents.entries.keys() | incoming.entries.keys())
    if is_doubled or not contents.entries.keys() <= new.entries.keys():
        message = "The link cannot be kept, since the file would not fill in the entries shown."
        raise EditError(message, "Bring the words in without the link.")
    return with_meanings_kept(contents, new)


def take_over(editor: Editor, key: str) -> Saved:
    """Turn all that an entry's linked files give into ordinary entries, and set the files aside."""
    with editor.lock:
        old = editor.contents()
        files = {part.file.name: part.file for part in old.entry(key).parts}
        linked = [file for file in files.values() if not (file.is_editable or file.is_broken)]
        if not linked:
            return Saved(key)  # as after a double click
        if any(file.source.path == old.path for file in linked):
            message = f"{old.path.name} is the whole event, so its text cannot be taken over."
            raise EditError(message, "Put it in a folder of its own, and open that folder.")
        pictures = NewPictures()
        new, batch = _with_text_taken(old, {file.name for file in linked}, pictures)
        pictures.write((*batch.new.values(), *batch.edits.values()))
        kept = [keep_copy(editor.folder, file) for file in linked]
        editor.write(new, f"taking over {linked[0].name}", key)
    return Saved(key, f"The text is now edited here. The file is no longer read: see {kept[0]}.")


def take_out(editor: Editor, name: str) -> Saved:
    """Take a linked document or spreadsheet out of the event, and keep a copy."""
    with editor.lock:
        old = editor.contents()
        file = old.files.get(name)
        if not file or file.is_editable or file.is_broken or file.source.path == editor.event:
            raise MissingError(
                f"{name} is not a document or spreadsheet that the event is linked to."
            )
        new = with_meanings_kept(old, old.with_files({name: None}))
        kept = keep_copy(editor.folder, file)
        editor.write(new, f"taking out {name}")
    return Saved(note=f"{name} is taken out, with all that it holds. A copy is in {kept}.")


def keep_copy(folder: Path, file: EventFile) -> str:
    """Copy a file into `_replaced`, and return the copy's name.

    Undo does not outlast the app, and versions hold no documents or spreadsheets.
    """
    name = PurePosixPath(file.name)
    paths = (folder / REPLACED / f"{name.stem[:100]}-{n}{name.suffix}" for n in count(1))
    path = next(p for p in paths if not os.path.lexists(p) or p.read_bytes() == file.data)
    if not is_inside(folder, path):
        raise EditError(f"{REPLACED} leads outside the event's folder.", "Remove that link.")
    write_atomically(path, file.data)
    return f"{REPLACED}/{path.name}"


def _with_text_taken(
    old: EventContents, names: set[str], pictures: NewPictures
) -> tuple[EventContents, Batch]:
    bare, batch = old.with_files(dict.fromkeys(names)), Batch()
    carry = picture_carrier(bare, old, pictures, {})
    for key, entry in old.entries.items():
        if names.isdisjoint(part.file.name for part in entry.parts):
            continue
        values, left = carry(entry, entry.values), bare.entries.get(key)
        if left:
            fields = entry.form.fields
            batch.edits[key] = {
                name: value
                for name, value in values.items()
                if entry.linked.get(name) in names
                and value != left.values.get(name, blank(fields[name]))
            }
        else:
            batch.new[key] = values
        if entry.form.is_list:
            batch.orders[entry.section] = [one.key for one in old.of(entry.section)]
    return with_meanings_kept(old, with_batch(bare, batch)), batch


def _names_for(contents: EventContents, placed: PlacedFile, key: str) -> Iterator[str]:
    """Yield the unused names under which the event would read a file as it is meant."""
    suffix, reading, stem = placed.dropped.suffix, placed.reading, slug(placed.dropped.stem)
    if reading and suffix in DOCUMENTS and not reading.is_several and "/" in key:
        homes = (n for n in contents.files if section_of_folder(n) == reading.section)
        home = PurePosixPath(next(homes, f"{reading.section}/any")).parent
        own = f"{key.partition('/')[2]}{suffix}"  # the id, by which it fills its entry in
    else:
        home, own = PurePosixPath(), f"{reading.section if reading else stem}{suffix}"
    folders = (home / f"{stem}-{n}" if n > 1 else home for n in count(1))
    names = ((folder / own).as_posix() for folder in folders)
    return (name for name in names if not os.path.lexists(folder_of(contents.path) / name))
