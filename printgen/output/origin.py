"""Which event a build came from, told without storing any path."""

import hashlib
import json
import unicodedata
from contextlib import suppress
from pathlib import Path

from printgen.diagnostics import Hint
from printgen.inputs.event_files import YAML
from printgen.inputs.paths import real
from printgen.model.event import Event
from printgen.model.export import export
from printgen.model.per_event import once_per_event
from printgen.model.pictures import pictures_in
from printgen.output.manifest import Manifest

OWN_FOLDERS = Hint(
    "check --run, and give each run an output folder of its own", "make the files again"
)


def yaml_files(folder: Path) -> list[Path]:
    """Return the YAML files directly in a folder, except those that start with `.` or `_`."""
    with suppress(OSError):
        files = (path for path in folder.iterdir() if path.suffix.lower() in YAML)
        return sorted(path for path in files if not path.name.startswith((".", "_")))
    return []


def stands_for_folder(file: Path) -> bool:
    """Return whether naming this file is another way to name the event in its folder."""
    return file.stem.casefold() == "event" or yaml_files(file.parent) == [file]


def source_name(event_path: Path) -> str:
    """Return the name by which a manifest knows an event: its folder's, or its file's stem."""
    path = real(event_path)
    name = (
        path.name if path.is_dir() else path.parent.name if stands_for_folder(path) else path.stem
    )
    return unicodedata.normalize("NFC", name.encode("utf-8", "replace").decode())


@once_per_event
def event_digest(event: Event) -> str:
    """Hash an event's words and pictures, but not the print settings, which flags change."""
    said = {key: value for key, value in export(event).items() if key != "print"}
    pictures = "".join(picture.digest for picture in pictures_in(event))
    return hashlib.sha256((json.dumps(said) + pictures).encode()).hexdigest()[:16]


def is_from_elsewhere(manifest: Manifest, source: str, digest: str) -> bool:
    """Return whether a build came from another event: one of another name and another digest.

    So a copy or a renamed folder counts as the same event for as long as it says the same.
    """
    return manifest.source.casefold() not in ("", source.casefold()) and manifest.digest != digest


def other_run_message(folder: Path, built_for: str, event: Event) -> str:
    """Return a message that the folder was built for another run, or "" if the run is the same."""
    held, asked = (
        f"the run '{run}'" if run else "no run" for run in (built_for, event.details.run)
    )
    return f"{folder} was last built for {held}, and this is for {asked}" * (held != asked)
