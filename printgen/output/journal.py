"""Swaps a build into place file by file, by a plan on disk that lets it be undone.

Old files move aside, manifests first; new ones move in, the manifest last. So a folder that has a
manifest has all of that build. Renaming the plan is what commits the new build.
"""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from printgen.diagnostics import Hint
from printgen.disk import OutputError, delete, move, writing
from printgen.output.manifest_file import MANIFEST
from printgen.output.paths import WORK, folders_of, is_inside, remove_empty_folders

_UNDER_WAY = "under-way"
_DONE = "done"


def swap(root: Path, old: Sequence[str], staged: Mapping[str, Path]) -> None:
    """Replace the `old` files with the `staged` ones. If this raises, `settle` undoes it."""
    work = root / WORK
    # An unchanged file stays where it is, so a viewer that holds it open is no obstacle.
    unchanged = {path for path in old if path in staged and _are_equal(root / path, staged[path])}
    leaving = [path for path in old if path not in unchanged]
    arriving = {path: file.name for path, file in staged.items() if path not in unchanged}
    made = [folder for folder in folders_of(arriving) if not (root / folder).is_dir()]
    with writing(root):
        plan = {"leaving": leaving, "arriving": arriving, "made": made}
        (work / "plan").write_bytes(json.dumps(plan).encode("ascii"))
        move(work / "plan", work / _UNDER_WAY)
    for number, path in enumerate(leaving):
        with writing(root / path):
            move(root / path, work / f"old-{number}")
    for path, name in arriving.items():
        with writing(root / path):
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            move(work / name, root / path)
    with writing(root):
        move(work / _UNDER_WAY, work / _DONE)


def is_under_way(root: Path) -> bool:
    """Return whether a swap has begun in the folder, and has been neither finished nor undone."""
    return os.path.lexists(root / WORK / _UNDER_WAY)


def settle(root: Path) -> None:
    """Undo an unfinished swap, or tidy a finished one. This may itself be cut short and rerun."""
    work = root / WORK
    if is_under_way(root):
        leaving, arriving, made = _read_plan(root, _UNDER_WAY)
        _undo(root, leaving, arriving)
        remove_empty_folders(root, made)
        delete(work / _UNDER_WAY)
    elif (work / _DONE).exists():
        remove_empty_folders(root, folders_of(_read_plan(root, _DONE)[0]))
        delete(work / _DONE)


def _undo(root: Path, leaving: list[str], arriving: dict[str, str]) -> None:
    work = root / WORK
    for path, name in reversed(arriving.items()):
        if not (work / name).exists():
            with writing(root / path):
                if (root / path).is_file():
                    move(root / path, work / name)
                else:
                    (work / name).touch()  # or a rerun would take the old file for the new one
    for number, path in reversed(list(enumerate(leaving))):
        if (work / f"old-{number}").exists() and not (root / path).exists():
            with writing(root / path):
                (root / path).parent.mkdir(parents=True, exist_ok=True)
                move(work / f"old-{number}", root / path)


def _read_plan(root: Path, name: str) -> tuple[list[str], dict[str, str], list[str]]:
    """Read a swap's plan, refusing one that is damaged or names a path outside the folder.

    Output folders get passed around, so a plan is trusted no more than a manifest.
    """
    work = root / WORK
    try:
        plan = json.loads((work / name).read_bytes())
        leaving, arriving, made = list(plan["leaving"]), dict(plan["arriving"]), list(plan["made"])
        if all(is_inside(root, path) for path in (*leaving, *arriving, *made)) and all(
            is_inside(work, staged) for staged in arriving.values()
        ):
            return leaving, arriving, made
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        pass
    message = f"An earlier build was cut short, and its notes in {work} are damaged"
    raise OutputError(message, Hint("build into a new folder with -o", "delete that folder"), work)


def _are_equal(present: Path, staged: Path) -> bool:
    try:
        return (
            present.name != MANIFEST
            and present.stat().st_size == staged.stat().st_size
            and present.read_bytes() == staged.read_bytes()
        )
    except OSError:
        return False
