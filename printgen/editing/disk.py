"""Reads an event's files, and writes a change to several of them as one step."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from printgen.diagnostics import Problems
from printgen.disk import OutputError, delete, write_atomically, writing
from printgen.editing.contents import EventContents, reading_order
from printgen.editing.errors import EditError, as_sentence
from printgen.editing.files import EventFile, event_file
from printgen.inputs import event_files
from printgen.inputs.decoding import read_bytes
from printgen.inputs.event_files import SourceFile
from printgen.inputs.paths import is_inside, real
from printgen.reading.files import is_read
from printgen.reading.layouts_folder import LayoutsFolder, find_layouts_folder

_TEXT_OF_LAYOUTS = (*event_files.YAML, ".xml")


def folder_of(event: Path) -> Path:
    return event if event.is_dir() else event.parent


def read_contents(event: Path, known: EventContents | None = None) -> EventContents:
    """Read the event's files. Return the `known` contents itself if none has changed."""
    files = {}
    for source in sorted(_sources(event), key=lambda source: reading_order(source.name)):
        if (data := read_bytes(source.path, source.name, Problems())) is not None:
            old = known.files.get(source.name) if known else None
            files[source.name] = old if old and old.data == data else event_file(source, data)
    return known if known and files == known.files else EventContents(event, files, known)


def differences(
    old: EventContents, new: EventContents
) -> dict[str, tuple[bytes | None, bytes | None]]:
    """Return each changed file's bytes before and after, with None for no file.

    Files that are deleted come last.
    """
    pairs = {
        name: (_bytes(old.files.get(name)), _bytes(new.files.get(name)))
        for name in (*new.files, *old.files)
    }
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}


def write(old: EventContents, new: EventContents, last: str = "") -> None:
    """Write every file that differs, or else put back what had been written and raise.

    The file named `last` is written after the others, so it is what makes the change.
    """
    event, changed = old.path, differences(old, new)
    changed = dict(sorted(changed.items(), key=lambda one: one[0] == last))
    paths = {name: (new.files.get(name) or old.files[name]).source.path for name in changed}
    for name, path in paths.items():
        if path != event and not is_inside(folder_of(event), path):
            raise EditError(f"{name} leads outside the event's folder.", "Put a copy in its place.")
        if changed[name][0] is None and os.path.lexists(path):
            raise EditError(f"{name} is there, but cannot be read.", "Close whatever has it open.")
        if path.exists() and not os.access(path, os.W_OK):
            raise EditError(f"{name} is read-only.", "Allow changes to it, or work on a copy.")
        if read_bytes(path, name, Problems()) != changed[name][0]:
            raise EditError(f"Another program has just changed {name}.", "Try again.")
    done: list[str] = []
    try:
        for name, path in paths.items():
            _put(path, changed[name][1])
            done.append(name)
    except OutputError as error:
        for name in list(done):
            with suppress(OutputError):
                _put(paths[name], changed[name][0])
                done.remove(name)
        stuck = f" Only {', '.join(done)} took the change." if done else ""
        raise refusal(error, stuck) from error


def refusal(error: OutputError, more: str = "") -> EditError:
    """Turn a failed write into an `EditError`, with `more` added to its message."""
    return EditError(f"{error.message}.{more}", as_sentence(error.hint))


def _put(path: Path, data: bytes | None) -> None:
    if data is not None:
        write_atomically(real(path), data)
    else:
        with writing(path):
            delete(path)


def _bytes(file: EventFile | None) -> bytes | None:
    return file.data if file else None


def _sources(event: Path) -> Iterator[SourceFile]:
    folder = folder_of(event)
    if event.is_dir():
        found = event_files.find_files(event, (), Problems()) or ()
        for source in filter(is_read, found):
            if source.suffix != event_files.WORD or is_inside(event, source.path):
                yield source
    else:
        yield SourceFile(event, event.name)
    if layouts := find_layouts_folder(folder):
        listing = LayoutsFolder(folder, layouts, (), Problems())
        own = (p for p in listing.files.values() if p.suffix.lower() in _TEXT_OF_LAYOUTS)
        yield from (SourceFile(path, listing.shown(path)) for path in own)
