"""Finds the files that go into an event's zip: those that the event reads, and its records."""

import dataclasses
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from printgen.diagnostics import Location, Problems
from printgen.editing.contents import EventContents
from printgen.editing.disk import folder_of
from printgen.editing.uploads import UPLOADED_SUFFIXES, start_of_paths
from printgen.inputs.event_files import YAML
from printgen.merging.pictures import with_paths
from printgen.reading.loading import Loaded
from printgen.reprints.record import read_record, record_paths, records_on_disk
from printgen.reprints.stored import record_bytes


def files_to_share(contents: EventContents, loaded: Loaded | None) -> dict[Path, bytes | None]:
    """Return each file's path, with its bytes if those on the disk are not the ones to send."""
    used = _paths_in((loaded.event, loaded.layouts.theme)) if loaded else ()
    paths = *_read(contents), *_pictures_and_fonts(contents), *used, *records_of(contents.path)
    return dict.fromkeys(paths) | dict(_print_records(contents.path))


def records_of(event: Path) -> list[Path]:
    """Return the records of what was printed and played, for every run."""
    return [*records_on_disk(event).values(), *_played(event)]


def _read(contents: EventContents) -> Iterator[Path]:
    """Yield the layouts, and the files that give the event entries or that fail to.

    Sign-ups and notes lie in the same folder, and are opened only to find that they give nothing.
    """
    ignored = contents.gathered.ignored
    for file in (file for file in contents.files.values() if not ignored.covers(file.name)):
        is_own = file.is_of_layouts or file.source.suffix in YAML or not contents.path.is_dir()
        if is_own or (parsed := file.parsed(ignored)).entries or parsed.problems.has_errors:
            yield file.source.path


def _pictures_and_fonts(contents: EventContents) -> Iterator[Path]:
    """Yield those that any entry names, even one that is unfinished or is for another run."""
    for entry in contents.entries.values():
        typed: list[str] = []
        with_paths(entry.form.control, entry.values, lambda path: _noted(path, typed))  # noqa: B023
        start = start_of_paths(folder_of(contents.path), entry)
        paths = (Path(os.path.normpath(start / path)) for path in typed)
        yield from (path for path in paths if path.suffix.lower() in UPLOADED_SUFFIXES)


def _noted(path: str, found: list[str]) -> str:
    found.append(path)
    return path


def _print_records(event: Path) -> Iterator[tuple[Path, bytes | None]]:
    """Yield each record in its newest state, which its file may lack after a sync."""
    for run, path in records_on_disk(event).items():
        record = read_record(event, Problems(), run)
        yield path, record_bytes(record) if record and not record.is_old else None


def _played(event: Path) -> Iterator[Path]:
    for record in record_paths(event, ""):
        start = re.escape(record.name.removesuffix("printed.json"))
        beside = sorted(record.parent.glob("*played*.json"))
        yield from (
            one for one in beside if re.fullmatch(rf"{start}played(\.[^.]+)?\.json", one.name)
        )


def _paths_in(value: object) -> Iterator[Path]:
    """Yield the path of each picture and font anywhere within an event or a theme."""
    if isinstance(value, Path):
        yield value
    elif isinstance(value, Mapping):
        yield from _paths_in(tuple(value.values()))
    elif dataclasses.is_dataclass(value) and not isinstance(value, Location | type):
        yield from _paths_in([getattr(value, field.name) for field in dataclasses.fields(value)])
    elif isinstance(value, tuple | list):
        for part in value:
            yield from _paths_in(part)
