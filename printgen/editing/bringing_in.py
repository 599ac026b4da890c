"""Adds files that are dropped on the app to the event's folder, and takes files out again.

A document, table or YAML file is put where the event will read it.
"""

import os
import re
from itertools import chain, count
from pathlib import Path, PurePosixPath

from printgen.diagnostics import Problems
from printgen.disk import OutputError, write_atomically
from printgen.editing.changes import with_edits
from printgen.editing.contents import EventContents
from printgen.editing.disk import refusal
from printgen.editing.editor import Editor, Saved
from printgen.editing.errors import EditError, MissingError, as_sentence
from printgen.editing.files import EventFile, event_file
from printgen.inputs import event_files
from printgen.inputs.event_files import SourceFile
from printgen.inputs.nodes import NOWHERE
from printgen.inputs.paths import is_inside
from printgen.model.parsing.ids import slug
from printgen.model.sections.details import FORMAT
from printgen.reading.files import parse_file
from printgen.reading.ignored import NOTHING
from printgen.reading.section_names import (
    LISTS,
    section_named,
    section_of_folder,
)
from printgen.reading.unread_files import SAVE_AS
from printgen.text.odd_characters import one_line, tidy

REPLACED = "_replaced"  # the folder that keeps each file that is replaced or taken out
_DOCUMENTS = (*event_files.MARKDOWN, event_files.WORD)


def bring_in(
    editor: Editor,
    name: str,
    data: bytes,
    section: str,
    may_replace: bool,
    is_another: bool = False,
) -> Saved:
    """Add a dropped file to the event, as one step that can be undone.

    If the author must first choose a section or agree to a replacement, raises an `EditError` whose
    `ask` says which. `is_another` says that the file is not a new version of one with the same name
    or section.
    """
    if not editor.event.is_dir():
        message = "This event is a single file, so it cannot take others."
        raise EditError(message, "Put it in a folder of its own, and open that folder.")
    contents = editor.contents()
    path = _path_for(contents, name, data, section, is_another)
    old = next((f for n, f in contents.files.items() if n.casefold() == path.casefold()), None)
    source = old.source if old else SourceFile(editor.folder / path, path)
    _check(source, data)
    if old and old.data == data:
        return Saved(_first_key(contents, old.name), f"{old.name} is already here, just the same.")
    if old and not may_replace:
        raise EditError(f"The event already has {old.name}.", "Rename yours.", ask="replace")
    kept = f" The old one is in {_keep(editor.folder, old)}." if old else ""
    new = {source.name: event_file(source, data)}
    editor.change(f"bringing in {source.name}", lambda now: _with_files(now, new))
    return Saved(_first_key(editor.last_read, source.name), f"Brought in {source.name}.{kept}")


def take_out(editor: Editor, name: str) -> Saved:
    """Remove a file from the event, keeping a copy in `_replaced`.

    This is for a document or a spreadsheet, whose entries cannot be deleted one by one.
    """
    file = editor.contents().files.get(name)
    if not file or file.source.path == editor.event:
        raise MissingError(f"{name} is not a file that the event can do without.")
    kept = _keep(editor.folder, file)
    editor.change(f"taking out {name}", lambda now: now.with_files({name: None}))
    return Saved(note=f"{name} is taken out, with all that it holds. A copy is in {kept}.")


def _with_files(contents: EventContents, files: dict[str, EventFile]) -> EventContents:
    """Add files, and move the event to the current format if they bring its first clash.

    Whoever brings a file in means it to be read, whatever format 1 made of it.
    """
    new = contents.with_files(files)
    is_first_clash = new.clashes and not contents.clashes
    return with_edits(new, {"event": {"format": str(FORMAT)}}) if is_first_clash else new


def _path_for(
    contents: EventContents, name: str, data: bytes, section: str, is_another: bool
) -> str:
    """Choose a dropped file's path: that of the file it replaces, or else a new one."""
    typed = PurePosixPath(one_line(tidy(name, NOWHERE, Problems())).replace("\\", "/"))
    suffix = typed.suffix.lower()
    if suffix not in event_files.READABLE:
        how = f"Save it as {SAVE_AS[suffix]}." if suffix in SAVE_AS else ""
        other = "Drop a picture on its field. Elsewhere, drop documents, spreadsheets or YAML."
        raise EditError(f"{typed.name} cannot be brought in.", how or other)
    # A browser numbers a second download: hal (1).docx.
    stem = slug(re.sub(r" ?\([0-9]+\)$", "", typed.stem))
    known = (PurePosixPath(name) for name, one in contents.files.items() if one.parsed().entries)
    same = [str(p) for p in known if stem in _dropped_as(p) and p.suffix.lower() == suffix]
    same = [name for name in same if not name.lower().startswith("layouts/")]
    if len(same) == 1 and not (section or is_another):
        return same[0]
    usual = PurePosixPath(_usual_path(contents, typed.name, stem, data, section))
    names = (f"{stem}-{n}" if n > 1 or section_named(stem) else stem for n in count(1))
    # A table is known by its section's name, so a second one needs a folder of its own.
    others = (usual.with_stem(one) if usual.parent.name else one / usual for one in names)
    taken = {name.casefold() for name in contents.files} if is_another else set()
    return next(str(p) for p in chain([usual], others) if str(p).casefold() not in taken)


def _dropped_as(path: PurePosixPath) -> set[str]:
    """Return the names, as slugs, under which a file of the event may have been dropped."""
    is_second = path.parent.name and section_named(path.stem) and not section_of_folder(str(path))
    return {slug(path.stem), slug(path.parent.name if is_second else path.stem)}


def _usual_path(contents: EventContents, name: str, stem: str, data: bytes, section: str) -> str:
    """Return where such a file usually goes, or ask for its section if that is not known."""
    suffix = PurePosixPath(name).suffix.lower()
    file = stem + suffix
    if suffix in event_files.YAML or (suffix not in event_files.MARKDOWN and section_named(stem)):
        return file
    if suffix not in _DOCUMENTS and parse_file(SourceFile(Path(file), file), data, NOTHING).entries:
        return file  # a workbook, whose worksheets are named after sections
    if section not in LISTS:
        filled = (e.section for e in contents.entries.values() if e.form.is_list and e.id == stem)
        message = f"Say which section {name} belongs to."
        raise EditError(message, "", ask="section", likely=next(filled, ""))
    if suffix not in _DOCUMENTS:
        return section + suffix
    homes = (PurePosixPath(n).parent for n in contents.files if section_of_folder(n) == section)
    return (next(homes, PurePosixPath(section)) / file).as_posix()


def _check(source: SourceFile, data: bytes) -> None:
    """Refuse a file that has no entries. One with mistakes is let in, and they are listed."""
    parsed = parse_file(source, data, NOTHING)
    if not parsed.entries:
        why = min(parsed.problems, key=lambda problem: problem.severity != "error", default=None)
        cause = why.message if why else "it has no entry"
        message = f"{source.path.name} was not brought in: {cause}."
        raise EditError(message, as_sentence(why.advice) if why else "")


def _keep(folder: Path, old: EventFile) -> str:
    """Copy a file into `_replaced`, and return the copy's path.

    Nothing else could bring it back: undo does not outlast the app, and versions hold no documents
    or spreadsheets.
    """
    name = PurePosixPath(old.name)
    paths = (folder / REPLACED / f"{name.stem}-{n}{name.suffix}" for n in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    if not is_inside(folder, path):
        raise EditError(f"{REPLACED} leads outside the event's folder.", "Remove that link.")
    try:
        write_atomically(path, old.data)
    except OutputError as error:
        raise refusal(error) from error
    return f"{REPLACED}/{path.name}"


def _first_key(contents: EventContents, name: str) -> str:
    own = (e for e in contents.entries.values() if any(p.file.name == name for p in e.parts))
    return next((entry.key for entry in own), "")
