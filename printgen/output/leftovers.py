"""Removing the hidden folder that a killed build of printgen 0.1 can leave beside its output.

That version exchanged the two folders, so the hidden one holds a whole build, secrets included.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from printgen.output.manifest_file import PARTIAL, listed_paths, our_manifest
from printgen.output.paths import WORK, files_inside, is_link


def remove_swap_folder(folder: Path) -> None:
    """Removes the files that its manifests list. Anything else in it goes back to `folder`."""
    swap = folder.parent / f".{folder.name}.printgen-swap"
    with suppress(OSError):
        if is_link(swap) or not swap.is_dir():
            return
        shutil.rmtree(swap / WORK, ignore_errors=True)
        for build in (swap / PARTIAL, swap):
            if not is_link(build) and (document := our_manifest(build)):
                for path in reversed(files_inside(build, listed_paths(document))):
                    (build / path).unlink()
        for entry in sorted(swap.rglob("*"), reverse=True):
            home = folder / entry.relative_to(swap)
            if entry.is_dir() and not entry.is_symlink():
                entry.rmdir()
            elif not os.path.lexists(home):
                home.parent.mkdir(parents=True, exist_ok=True)
                entry.rename(home)
        swap.rmdir()
