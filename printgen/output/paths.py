"""Paths as a manifest lists them: whether they lie inside a folder, and their subfolders."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

WORK = ".printgen-work"
_JUNCTION = 0xA0000003  # its reparse tag, which `stat` names only on Windows


def is_plain(path: str) -> bool:
    """Return whether a path is relative, with forward slashes and no way up on any system.

    A path in printgen's own work folder is not plain.
    """
    parts = path.split("/")
    return (
        path.isprintable()
        and not {"\\", ":"} & set(path)
        and all(part.strip(". ") for part in parts)
        and parts[0] != WORK
    )


def is_link(path: Path) -> bool:
    """Return whether the path is a symbolic link or a Windows junction."""
    try:
        # Not `realpath`: on Windows it gives another name for a file that is being deleted.
        status = path.lstat()
    except (OSError, ValueError):
        return False
    return stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION


def is_inside(root: Path, path: str) -> bool:
    """Return whether a path is plain, and has no link along it below `root`."""
    return is_plain(path) and not any(is_link(root / step) for step in folders_of([f"{path}/"]))


def files_inside(root: Path, paths: Iterable[str]) -> list[str]:
    """Return those of the paths that are ordinary files inside `root`, each once."""
    inside = (path for path in dict.fromkeys(paths) if is_inside(root, path))
    # Unlike pathlib, this says no to a name that is too long rather than raising.
    return [path for path in inside if os.path.isfile(root / path)]  # noqa: PTH113


def folders_of(paths: Iterable[str]) -> list[str]:
    """Return every folder that the paths pass through, outermost first."""
    return sorted({path[:n] for path in paths for n, letter in enumerate(path) if letter == "/"})


def remove_empty_folders(root: Path, folders: Iterable[str]) -> None:
    for folder in sorted(folders, reverse=True):
        if is_inside(root, folder):
            with suppress(OSError):
                (root / folder).rmdir()
