"""Swapping a whole folder in one step, which no kill can cut in half.

Linux and macOS can exchange two folders. The new build is laid out in a hidden twin beside the
folder, the two change places, and the twin, which now holds the old build, is removed.
"""

import os
import shutil
import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from printgen.output.documents import MANIFEST, PARTIAL, listed_paths, our_manifest
from printgen.output.lock import LOCK
from printgen.output.paths import WORK, files_inside, folders_of, is_link

_FINDER_NOTES = ".DS_Store"  # macOS leaves one wherever a user looks; it is carried over


def swap_whole_folder(folder: Path, old: Collection[str], staged: Mapping[str, Path]) -> bool:
    """False, with nothing changed, when it cannot be done or the folder is not ours alone."""
    twin = _twin_of(folder)
    if sys.platform not in ("linux", "darwin") or os.path.lexists(twin):
        return False
    try:
        if Path.cwd().is_relative_to(folder) or not _holds_only(folder, old):
            return False
        _lay_out(twin, folder, staged)
        if folder.exists():
            _exchange(twin, folder)
        else:
            twin.rename(folder)
    except OSError:
        return False
    finally:
        remove_twin(folder)
    return True


def remove_twin(folder: Path) -> None:
    """Removes what the twin's manifests list. Anything else in it goes back to the folder."""
    twin = _twin_of(folder)
    with suppress(OSError):
        if is_link(twin) or not twin.is_dir():
            return
        shutil.rmtree(twin / WORK, ignore_errors=True)
        for build in (twin / PARTIAL, twin):
            if document := our_manifest(build):
                for path in reversed(files_inside(build, listed_paths(document))):
                    (build / path).unlink()
        for path in sorted(_contents(twin), reverse=True):
            if (twin / path).is_dir() and not (twin / path).is_symlink():
                (twin / path).rmdir()
            elif not os.path.lexists(folder / path):
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (twin / path).rename(folder / path)
        twin.rmdir()


def _twin_of(folder: Path) -> Path:
    return folder.parent / f".{folder.name}.printgen-swap"


def _holds_only(folder: Path, files: Collection[str]) -> bool:
    ours = {*files, *folders_of(files)}
    return not folder.exists() or all(
        path in ours or Path(path).name == _FINDER_NOTES for path in _contents(folder)
    )


def _contents(folder: Path, prefix: str = "") -> Iterator[str]:
    for entry in sorted(folder.iterdir()):
        if prefix + entry.name != WORK:
            yield prefix + entry.name
            if entry.is_dir() and not entry.is_symlink():
                yield from _contents(entry, f"{prefix}{entry.name}/")


def _lay_out(twin: Path, folder: Path, staged: Mapping[str, Path]) -> None:
    """Hard links cost no space, and leave the staged files ready for the other way."""
    for name in ("", *folders_of(staged)):
        (twin / name).mkdir()
        if (folder / name).is_dir():  # whoever was kept out of the folder stays out
            status = (folder / name).stat()
            shutil.chown(twin / name, status.st_uid, status.st_gid)
            shutil.copystat(folder / name, twin / name)
    # The manifest goes first, so that whatever a kill leaves in the twin is listed.
    for path in sorted(staged, key=lambda path: path != MANIFEST):
        (twin / path).hardlink_to(staged[path])
    if (folder / WORK / LOCK).exists():
        (twin / WORK).mkdir()
        (twin / WORK / LOCK).hardlink_to(folder / WORK / LOCK)


def _exchange(first: Path, second: Path) -> None:
    """The standard library has no name for this call."""
    exchange, current_folder = 2, -100  # RENAME_EXCHANGE or RENAME_SWAP, and Linux's AT_FDCWD
    try:
        import ctypes

        system = ctypes.CDLL(None, use_errno=True)
        if sys.platform == "darwin":
            failed = system.renamex_np(bytes(first), bytes(second), exchange)
        else:
            failed = system.renameat2(
                current_folder, bytes(first), current_folder, bytes(second), exchange
            )
    except (ImportError, AttributeError) as error:
        raise OSError("this system cannot exchange folders") from error
    if failed:
        raise OSError(ctypes.get_errno(), "the folders could not be exchanged")
