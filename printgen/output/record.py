"""`printed.json`: what is on paper already, so that a later build can print only the changes."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printgen.diagnostics import Location, Problems
from printgen.manifest import Manifest, PrintRecord
from printgen.output import journal
from printgen.output.documents import FORMAT, MANIFEST, PARTIAL, read_manifest, record_bytes
from printgen.output.errors import OutputError, writing

LARGEST_RECORD = 40_000_000  # bytes: about twice what the largest event allowed would fill
_RESTORE = "restore it from a copy, or delete it and print everything afresh"


class Marked(NamedTuple):
    record: PrintRecord  # all that is on paper now
    manifest: Manifest  # the build that was just recorded


def record_path(event_path: Path) -> Path:
    if event_path.is_dir():
        return event_path / "printed.json"
    return event_path.with_name(f"{event_path.stem}.printed.json")


def read_record(event_path: Path, problems: Problems) -> PrintRecord | None:
    """None when nothing has been marked as printed, or, with an error, when it cannot be read."""
    path = record_path(event_path)
    if not os.path.lexists(path):
        return None
    place = Location(path.name)
    try:
        document = _load(path)
        version = document.get("format")
        if isinstance(version, int) and version > FORMAT:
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
    problems.error("record-damaged", message, place, _RESTORE)
    return None


def mark_printed(event_path: Path, folder: Path, event_id: str) -> Marked:
    """Records the latest build in the folder."""
    manifest = _latest_build(folder)
    if manifest.event != event_id:
        message = f"{folder} holds a build of '{manifest.event}', not of '{event_id}'"
        raise OutputError(message, "name this event's output folder with -o", folder)
    path, problems = record_path(event_path), Problems()
    earlier = read_record(event_path, problems) or PrintRecord()
    for problem in problems:
        raise OutputError(problem.message, problem.hint, path)
    record = _combined(earlier, manifest)
    _write_in_one_step(path, record_bytes(record))
    return Marked(record, manifest)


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

    if document.get("format") != FORMAT:
        raise ValueError(f"its format is not {FORMAT}")
    for key in ("packets", "codes", "pieces"):
        if key not in document:
            raise ValueError(f"it has no {key}")
    try:
        record = TypeAdapter(PrintRecord).validate_python(document)
    except ValidationError as error:
        raise ValueError(f"its {error.errors()[0]['loc'][0]} are damaged") from error
    if any(number < 1 for number in record.packets.values()):
        raise ValueError("a packet's number is below 1")
    return record


def _latest_build(folder: Path) -> Manifest:
    if journal.is_under_way(folder):
        message = f"The last build into {folder} has not finished"
        raise OutputError(message, "run printgen build again first", folder)
    later = read_manifest(folder / PARTIAL)
    if later and later.partial:
        return later
    if not later and os.path.lexists(folder / PARTIAL / MANIFEST):
        folder /= PARTIAL  # recording the older build instead would be a silent mistake
    elif manifest := read_manifest(folder):
        return manifest
    message = f"{folder} holds no build that can be read, so there is nothing to record"
    raise OutputError(message, "run printgen build first, or name its folder with -o", folder)


def _combined(earlier: PrintRecord, manifest: Manifest) -> PrintRecord:
    printed = manifest.record
    gone = {*manifest.withdrawn, *(piece.key for piece in printed.pieces)}
    kept = [piece for piece in earlier.pieces if manifest.partial and piece.key not in gone]
    # A number outlives its owner, so that no newcomer is given one that is on old paper.
    return PrintRecord(
        pieces=(*kept, *printed.pieces),
        packets={**earlier.packets, **printed.packets},
        codes={**earlier.codes, **printed.codes},
        settings=printed.settings,
    )


def _write_in_one_step(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")  # events skip dotted names
    try:
        with writing(path):
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
