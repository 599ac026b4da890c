"""Lists the user's folders for the start page, and finds the event in one.

The server must do this, since a browser will not tell a page where a file is.
"""

import os
import re
import shutil
import string
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import BinaryIO, Literal

import platformdirs
from typing_extensions import TypedDict

from printgen.app import zips
from printgen.app.routing import Refusal
from printgen.inputs.event_files import MARKDOWN, READABLE, WORD, YAML
from printgen.output.names import file_stems
from printgen.reading.section_names import (
    section_named,
)
from printgen.reprints.record import has_own_record

_MOST_LISTED = 2000
_EVENT_FILES = tuple(f"event{suffix}" for suffix in YAML)


class NamedPath(TypedDict):
    name: str
    path: str


class FolderItem(NamedPath):
    kind: Literal["event", "folder", "file", "zip"]


class FolderListing(TypedDict):
    path: str
    parent: str | None
    entries: list[FolderItem]
    more: bool
    places: list[NamedPath]


def usual_folder() -> Path:
    """Return the folder where new events go by default: Documents, or else the home folder."""
    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else Path.home()


def typed_path(text: str) -> Path:
    """Return the path that the user typed, or refuse unless it is absolute and exists.

    Quotes round it are dropped, since Windows adds them to a path that is copied.
    """
    path = Path(os.path.expanduser(text.strip().strip('"')))  # noqa: PTH111, as it never raises
    if not path.is_absolute() or not os.path.exists(path):  # noqa: PTH110
        raise Refusal(f"There is no folder or file {text}.", "It may have been moved or renamed.")
    return Path(os.path.normpath(path))


def listing(folder: Path) -> FolderListing:
    """List a folder's subfolders and the files that can be opened, without reading any file."""
    try:
        with os.scandir(folder) as found:
            shown = list(islice(filter(None, map(_listed, found)), _MOST_LISTED + 1))
    except OSError as error:
        raise Refusal(f"{folder} cannot be opened: {error.strerror}.", "Choose another.") from error
    shown.sort(
        key=lambda entry: (entry["kind"] not in ("event", "folder"), entry["name"].casefold())
    )
    return {
        "path": str(folder),
        "parent": str(folder.parent) if folder.parent != folder else None,
        "entries": shown[:_MOST_LISTED],
        "more": len(shown) > _MOST_LISTED,
        "places": [{"name": name, "path": str(path)} for name, path in _places().items()],
    }


def event_at(path: Path) -> Path:
    """Return the event that a chosen path means, or refuse if there is none.

    `event.yaml` means its folder, unless it has a print record as an event of its own.
    """
    if path.name.lower() in _EVENT_FILES and not has_own_record(path):
        return path.parent
    if path.is_dir():
        if not _has_event_file(path) and (inner := _events_within(path)):
            hint = f"Open one of those inside it: {', '.join(inner[:10])}."
            raise Refusal(f"There is no event in {path.name or path} itself.", hint)
        with suppress(OSError):
            if any(map(_is_part_of_an_event, path.iterdir())):
                return path
    elif path.suffix.lower() in READABLE:
        return path
    hint = "Choose the folder that holds its event.yaml, or start a new event."
    raise Refusal(f"There is no event in {path.name or path}.", hint)


def unpack_event(source: BinaryIO, folder: Path) -> Path:
    """Unpack a zip into a new folder, and return its event. If it has none, undo it and refuse."""
    zips.unpack(source, folder)
    try:
        event_at(folder)
    except Refusal:
        shutil.rmtree(folder)
        raise Refusal("There is no event in this zip.", "Choose one that printgen saved.") from None
    # An event that is one file keeps its print record under that file's name.
    return next((file for file in folder.glob("*.y*ml") if has_own_record(file)), folder)


def check_is_outside_events(folder: Path) -> None:
    """Refuse a place for a new event that another event would read as its own."""
    if outer := next(filter(_has_event_file, (folder, *folder.parents)), None):
        message = f"That is inside the event {outer.name}, and the two would be read as one."
        raise Refusal(message, "Choose a folder outside it.")


def _has_event_file(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in _EVENT_FILES)


def _events_within(folder: Path) -> list[str]:
    """Return the paths of the events that are a level or two below a folder."""
    found = []
    for depth in ("*/", "*/*/"):
        with suppress(OSError):
            for inner in islice(folder.glob(depth), _MOST_LISTED):
                parts = inner.relative_to(folder).parts
                if _has_event_file(inner) and not any(part[0] in "._" for part in parts):
                    found.append("/".join(parts))
    return sorted(found)


def new_folder(parent: Path, name: str) -> Path:
    """Return an unused path in `parent`, named as nearly `name` as every system allows."""
    plain = " ".join(re.sub(r'[<>:"/\\|?*]', " ", name).split())[:60].strip("._ ") or "Event"
    stem = file_stems([plain])[plain]
    folders = (parent / (f"{stem} {n}" if n > 1 else stem) for n in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))


def _is_part_of_an_event(path: Path) -> bool:
    if path.name.startswith((".", "_")):
        return False
    is_named = section_named(path.stem) is not None
    suffix = path.suffix.lower()
    is_whole = path.is_dir() or suffix == WORD
    return is_named if is_whole else suffix in READABLE and suffix not in MARKDOWN


def _listed(entry: os.DirEntry[str]) -> FolderItem | None:
    """Describe a folder, YAML file or zip for the listing, or return None for anything else."""
    path = Path(entry.path)
    if entry.name.startswith((".", "$")):
        return None
    if os.path.isdir(path):  # noqa: PTH112, as it never raises
        is_event = _has_event_file(path)
        return {"name": entry.name, "path": entry.path, "kind": "event" if is_event else "folder"}
    if (suffix := path.suffix.lower()) not in (".zip", *YAML):
        return None
    return {"name": entry.name, "path": entry.path, "kind": "zip" if suffix == ".zip" else "file"}


def _places() -> dict[str, Path]:
    """Return the shortcuts that exist on this machine, such as Documents and the drives."""
    places = {
        "Home": Path.home(),
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Drives": Path("/Volumes"),
    }
    if os.name == "nt":
        places |= {f"{letter}:": Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:]}
    return {name: path for name, path in places.items() if os.path.isdir(path)}  # noqa: PTH112
