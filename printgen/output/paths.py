"""Telling whether a listed path really lies inside a folder, and tidying up after one."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

WORK = ".printgen-work"


def is_plain(path: str) -> bool:
    """Relative, with forward slashes, and with no way up on any system."""
    parts = path.split("/")
    return (
        path.isprintable()
        and not {"\\", ":"} & set(path)
        and all(part.strip(". ") for part in parts)
        and parts[0] != WORK
    )


def is_link(path: Path) -> bool:
    """A symbolic link or a Windows junction, or something reached through one."""
    return Path(os.path.realpath(path)) != path or os.path.islink(path)  # noqa: PTH114


def is_inside(root: Path, path: str) -> bool:
    """`root` must have had its own links resolved."""
    return is_plain(path) and not is_link(root / path)


def files_inside(root: Path, paths: Iterable[str]) -> list[str]:
    """Those of the paths that are ordinary files inside `root`, each once."""
    inside = (path for path in dict.fromkeys(paths) if is_inside(root, path))
    # Unlike pathlib, this says no to a name that is too long rather than raising.
    return [path for path in inside if os.path.isfile(root / path)]  # noqa: PTH113


def folders_of(paths: Iterable[str]) -> list[str]:
    """Every folder that the paths pass through, outermost first."""
    return sorted({path[:n] for path in paths for n, letter in enumerate(path) if letter == "/"})


def remove_empty_folders(root: Path, folders: Iterable[str]) -> None:
    for folder in sorted(folders, reverse=True):
        if is_inside(root, folder):
            with suppress(OSError):
                (root / folder).rmdir()


def missing_folders(folder: Path) -> list[Path]:
    """The folder and those above it that do not exist yet, innermost first."""
    return [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
