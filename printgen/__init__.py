"""Turns YAML into the paper for a game of Invictus.

The public names are those below, and the modules `printgen.rules.cards` and `printgen.rules.dice`.
"""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from printgen.diagnostics import Diagnostic
from printgen.results import BuildError, BuildResult

__all__ = ["BuildError", "BuildResult", "Diagnostic", "build", "check"]


def check(path: str | PathLike[str], **settings: object) -> list[Diagnostic]:
    """Every error and warning that `build` would find, with nothing written.

    `settings` are those of the event's `print` section, and win over it.
    """
    from printgen.options import read_options
    from printgen.pipeline import Press

    return list(Press().plan(Path(path), read_options(None, None, False, settings)).problems)


def build(
    path: str | PathLike[str],
    output: str | PathLike[str] | None = None,
    *,
    only: str | Iterable[str] | None = None,
    people: str | Iterable[str] | None = None,
    changed: bool = False,
    strict: bool = False,
    **settings: object,
) -> BuildResult:
    """Checks the event and writes its output folder, as `printgen build` does.

    `people` is the command's `--for`. Raises BuildError, having written nothing, if the event has
    errors or the folder cannot be written, and ValueError for an argument that makes no sense.
    """
    from printgen.options import read_options
    from printgen.pipeline import Press

    press, folder = Press(), None if output is None else Path(output)
    options = read_options(only, people, changed, settings)
    plan = press.plan(Path(path), options, [folder] if folder else [])
    landed = None if plan.failed(strict) else press.write(plan, folder)
    if landed is None:
        raise BuildError(tuple(plan.problems))
    paths = [*(document.path for document in plan.job.documents), *plan.site, "manifest.json"]
    return BuildResult(landed, tuple(landed / path for path in paths), tuple(plan.problems))
