"""`printed.json`: what is on paper already, so that a later build can print only the changes."""

import json
import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printgen.diagnostics import Hint, Location, Problems
from printgen.diagnostics.fixes import SetAside
from printgen.disk import OutputError, write_atomically
from printgen.model.event import Event
from printgen.output import journal
from printgen.output.manifest import Manifest, PrintRecord
from printgen.output.manifest_file import (
    MANIFEST,
    PARTIAL,
    RECORD_FORMAT,
    read_manifest,
    record_bytes,
    record_digest,
)
from printgen.output.origin import (
    OWN_FOLDERS,
    event_digest,
    is_from_elsewhere,
    other_run_message,
    source_name,
    stands_for_folder,
    yaml_files,
)
from printgen.reprints.migration import from_format_1

LARGEST_RECORD = 40_000_000  # bytes: about twice what the largest event allowed would fill
RECORD_NAME = re.compile(r"(?:.+\.)?printed(?:\.(?P<run>[^.]+))?\.json")
_AGAIN = "make the files again"


class Marked(NamedTuple):
    """The result of marking a build as printed."""

    record: PrintRecord  # all that is on paper now
    manifest: Manifest  # the build that was just recorded
    edited_since: bool  # the event no longer says what it did for that build


def record_path(event_path: Path, run: str = "") -> Path:
    """Return the record's path, whether the event is named by its folder or by its main file."""
    paths = record_paths(event_path, run)
    return next(filter(os.path.lexists, paths), paths[0])


def records_on_disk(event_path: Path) -> dict[str, Path]:
    """Return every record that the event has, by the id of its run."""
    names: list[str] = []
    with suppress(OSError):
        names = [path.name for path in record_path(event_path).parent.glob("*printed*.json")]
    runs = sorted({found["run"] or "" for name in names if (found := RECORD_NAME.fullmatch(name))})
    return {run: path for run in runs if (path := record_path(event_path, run)).is_file()}


def has_own_record(file: Path) -> bool:
    """Return whether the file was printed as an event by itself, and not as part of its folder."""
    return any(path == _beside(file, run) for run, path in records_on_disk(file).items())


def record_paths(event_path: Path, run: str) -> list[Path]:
    """List where the record may be, starting with the path that suits how the event was named."""
    if event_path.is_dir():
        files = [file for file in yaml_files(event_path) if stands_for_folder(file)]
        return [event_path / _name(run), *(_beside(file, run) for file in files)]
    of_folder = [event_path.with_name(_name(run))] * stands_for_folder(event_path)
    return [_beside(event_path, run), *of_folder]


def _name(run: str) -> str:
    return f"printed.{run}.json" if run else "printed.json"


def _beside(file: Path, run: str) -> Path:
    return file.with_name(f"{file.stem}.{_name(run)}")


def warn_of_unused_records(event_path: Path, event: Event, problems: Problems) -> None:
    """Warn of print records beside the event that this build, or any of its runs, does not use.

    If one were overlooked, numbers and codes that are on paper could be given out again.
    """
    run = event.details.run
    used = record_path(event_path, run)
    if event_path.is_dir():
        others = [_beside(file, run) for file in yaml_files(event_path)]
    else:
        others = [event_path.with_name(_name(run))]
    for other in others:
        if other != used and other.is_file():
            message = f"{other.name} records a printing, but this build goes by {used.name}"
            hint = f"if it is this event's latest, rename it to {used.name}; if not, move it away"
            problems.warn("other-record", message, Location(other.name), hint)
    known = {"", *(one.id.casefold() for one in event.runs)}
    for id, other in records_on_disk(event_path).items() if event.runs else ():
        if id.casefold() not in known:
            message = f"{other.name} records a printing of the run '{id}', which is not in `runs`"
            advice = (
                f"if that run was renamed, give it `id: {id}`; if it is over, move the file away"
            )
            aside = Hint(
                advice, "if that run is over, set its record aside", fix=SetAside(other.name)
            )
            problems.warn("other-record", message, Location(other.name), aside)


def warn_of_other_event(
    event_path: Path, record: PrintRecord, event: Event, problems: Problems
) -> None:
    """Warn if the record was made for an event with another id.

    It may only have a new title, but a copied folder brings the first event's record along.
    """
    if record.event not in ("", id := event.details.id):
        name = record_path(event_path, event.details.run).name
        message = f"{name} records a printing of '{record.event}', and this event is '{id}'"
        hint = Hint(
            "if only its title has changed, all is well; if this is a new event, delete that file",
            "if only its title has changed, all is well; if it is a new event, set that aside",
            fix=SetAside(name),
        )
        problems.warn("other-record", message, Location(name), hint)


def read_record(event_path: Path, problems: Problems, run: str = "") -> PrintRecord | None:
    """Read the print record, or return None if nothing has been marked as printed.

    A record that cannot be read also gives None, with an error.
    """
    path = record_path(event_path, run)
    if not os.path.lexists(path):
        return None
    place = Location(path.name)
    try:
        document = _load(path)
        version = document.get("format")
        if isinstance(version, int) and version > RECORD_FORMAT:
            message = f"{path.name} has format {version}, from a newer printgen than this one"
            problems.error("record-format", message, place, "upgrade printgen")
            return None
        return _understand(document)
    except json.JSONDecodeError as error:
        reason, place = "it is not valid JSON", Location(path.name, error.lineno, error.colno)
    except (UnicodeError, RecursionError):
        reason = "it is not valid JSON"
    except OSError as error:
        reason = error.strerror or str(error)
    except ValueError as error:
        reason = str(error)
    message = f"{path.name}, the record of what was printed, cannot be read: {reason}"
    hint = Hint(
        "restore it from a copy, or delete it and print everything afresh",
        "restore it from a copy, or set it aside and print everything afresh",
        fix=SetAside(path.name),
    )
    problems.error("record-damaged", message, place, hint)
    return None


def mark_printed(event_path: Path, folder: Path, event: Event) -> Marked:
    """Write the latest build in the folder to the event's print record.

    Raise `OutputError` if there is no such build, if it is another event's or run's, or if the
    record cannot be read or has changed since a partial build was made from it.
    """
    manifest = _latest_build(folder)
    if manifest.event != event.details.id:
        message = f"{folder} holds a build of '{manifest.event}', not of '{event.details.id}'"
        raise OutputError(message, Hint("name this event's output folder with -o", _AGAIN), folder)
    digest, run = event_digest(event), event.details.run
    if message := other_run_message(folder, manifest.run, event):
        raise OutputError(message, OWN_FOLDERS, folder)
    if is_from_elsewhere(manifest, source_name(event_path), digest):
        message = f"{folder} holds a build from '{manifest.source}', which is another event"
        advice = (
            "give each event an output folder of its own with -o, and build this one there. "
            "If it is unchanged since you printed it, there is no need to print again"
        )
        raise OutputError(message, Hint(advice, _AGAIN), folder)
    path, problems = record_path(event_path, run), Problems()
    earlier = read_record(event_path, problems, run)
    for problem in problems:
        raise OutputError(problem.message, problem.advice, path)
    record = _after(earlier or PrintRecord(), manifest)
    if manifest.table and record != earlier and manifest.follows != record_digest(earlier):
        message = f"{path.name} has changed since the build in {folder} was made from it"
        raise OutputError(message, "build again, and follow the new start-here.pdf", folder)
    write_atomically(path, record_bytes(record))
    return Marked(record, manifest, edited_since=manifest.digest not in ("", digest))


def _load(path: Path) -> dict[str, object]:
    if Path(os.path.realpath(path)).parent != Path(os.path.realpath(path.parent)):
        raise ValueError("it is a link to another folder")
    if not path.is_file():
        raise ValueError("it is not a file")
    if path.stat().st_size > LARGEST_RECORD:
        raise ValueError(f"it is over {LARGEST_RECORD // 1_000_000} MB")
    document = json.loads(path.read_bytes())
    if not isinstance(document, dict):
        raise ValueError("it is not a print record")
    return document


def _understand(document: dict[str, object]) -> PrintRecord:
    from pydantic import TypeAdapter, ValidationError

    if (version := document.get("format")) not in range(1, RECORD_FORMAT + 1):
        raise ValueError(f"its format is not from 1 to {RECORD_FORMAT}")
    for key in ("packets", "codes", "pieces"):
        if key not in document:
            raise ValueError(f"it has no {key}")
    try:
        record = TypeAdapter(PrintRecord).validate_python(document)
    except ValidationError as error:
        raise ValueError(f"its {error.errors()[0]['loc'][0]} are damaged") from error
    if any(number < 1 for number in record.packets.values()):
        raise ValueError("a packet's number is below 1")
    return from_format_1(record) if version == 1 else record


def _latest_build(folder: Path) -> Manifest:
    if journal.is_under_way(folder):
        message = f"The last build into {folder} has not finished"
        raise OutputError(message, Hint("run printgen build again first", _AGAIN), folder)
    later = read_manifest(folder / PARTIAL)
    if later and later.partial:
        return later
    if not later and os.path.lexists(folder / PARTIAL / MANIFEST):
        folder /= PARTIAL  # recording the older build instead would be a silent mistake
    elif manifest := read_manifest(folder):
        return manifest
    message = f"{folder} holds no build that can be read, so there is nothing to record"
    raise OutputError(
        message, Hint("run printgen build first, or name its folder with -o", _AGAIN), folder
    )


def _after(earlier: PrintRecord, manifest: Manifest) -> PrintRecord:
    """Return the record as it stands once that build's paper is in place."""
    record = manifest.table or manifest.record
    # A number outlives its owner, so that no newcomer is given one that is on old paper.
    share = manifest.record
    packets, codes = {**earlier.packets, **share.packets}, {**earlier.codes, **share.codes}
    return replace(record, packets=packets, codes=codes)
