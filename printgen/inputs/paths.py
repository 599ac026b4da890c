"""Follows the paths that an event names, and refuses any that leads out of its folder.

Events get passed around, so one must not be able to read its recipient's other files.
"""

import os
import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote

from printgen.diagnostics import Hint, Location, Problems, did_you_mean
from printgen.text.spelling import quoted, suggest

_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|data:|file:|www\.[^/]+/", re.IGNORECASE)
_ROOTED = re.compile(r"/|[A-Za-z]:|~/")
_COPY_IT = "copy the file into the event's folder, and name it from there: pictures/map.png"


def confine(
    folder: Path, typed_path: str, relative_to: Path, location: Location, problems: Problems
) -> Path | None:
    """Return the file that `typed_path` names, starting from the folder `relative_to`.

    Returns None, with an error, unless it is an ordinary file inside `folder` once links are
    followed.
    """
    typed = typed_path.strip().replace("\\", "/")
    if _ADDRESS.match(typed):
        message = f"{quoted(typed_path)} is an address, and printgen never fetches anything"
        problems.error("outside-event", message, location, _COPY_IT)
        return None
    try:
        # Before the disk is touched: on Windows, merely looking at //host/file calls that host.
        inside = not _ROOTED.match(typed)
        path = _follow(folder, relative_to, typed) if inside else None
        if path is None:
            message = f"{quoted(typed_path)} leads outside the event's folder"
            problems.error("outside-event", message, location, _COPY_IT)
            return None
        if path.is_file():
            return path
        hint = _where_it_may_be(folder, relative_to, typed, path)
    except (OSError, ValueError):
        hint = _COPY_IT
    problems.error("missing-file", f"there is no file {quoted(typed_path)}", location, hint)
    return None


def is_inside(folder: Path, path: Path) -> bool:
    """Return whether a path is in the folder, or is the folder, once links are followed."""
    return real(path).is_relative_to(real(folder))


def real(path: Path) -> Path:
    """Resolve a path's links. Unlike `Path.resolve`, this does not raise on a loop of them."""
    return Path(os.path.realpath(path))


def _follow(folder: Path, start: Path, typed: str) -> Path | None:
    """Follow a path one part at a time, and return None as soon as it leaves `folder`."""
    path = real(start)
    for part in typed.split("/"):
        path = real(path / _as_on_disk(path, part))
        if not is_inside(folder, path):
            return None
    return path


def _as_on_disk(parent: Path, name: str) -> str:
    """Return a name as it is spelt in the folder, if just one file loosely matches it.

    Windows and macOS overlook case and the form of accents, so every machine must.
    """
    if not parent.is_dir() or os.path.lexists(parent / name):
        return name
    wanted = {_loosely(name), _loosely(unquote(name))}
    matches = [child.name for child in parent.iterdir() if _loosely(child.name) in wanted]
    return matches[0] if len(matches) == 1 else name


def _loosely(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def _where_it_may_be(folder: Path, start: Path, typed: str, path: Path) -> str | Hint:
    rule = "a path starts from the folder of the file that names it"
    from_top = _follow(folder, folder, typed)
    if from_top and from_top.is_file():
        return f"{rule}: write {Path(os.path.relpath(from_top, real(start))).as_posix()}"
    beside = path.parent.iterdir() if path != real(folder) and path.parent.is_dir() else ()
    near = suggest(path.name, sorted(child.name for child in beside))
    return did_you_mean(near, rule)
