"""Prints all the paper for a game of Invictus, or another LARP.

The public names are those below, and the modules `printgen.rules.cards` and `printgen.rules.dice`.
"""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from printgen.diagnostics import Diagnostic
from printgen.results import BuildError, BuildResult

__all__ = ["BuildError", "BuildResult", "Diagnostic", "build", "check"]


def check(
    path: str | PathLike[str], *, run: str | None = None, **settings: object
) -> list[Diagnostic]:
    """Return every error and warning that `build` would find, and write nothing.

    `settings` are those of the event's `print` section, and override it.
    """
    from printgen.options import read_options
    from printgen.pipeline import BuildSession

    options = read_options(None, None, False, settings, run)
    return list(BuildSession().plan(Path(path), options).problems)


def build(
    path: str | PathLike[str],
    output: str | PathLike[str] | None = None,
    *,
    only: str | Iterable[str] | None = None,
    people: str | Iterable[str] | None = None,
    changed: bool = False,
    strict: bool = False,
    run: str | None = None,
    **settings: object,
) -> BuildResult:
    """Check the event and write its output folder, as `printgen build` does.

    `people` is the command's `--for`. Raises BuildError, having written nothing, if the event has
    errors or the folder cannot be written, and ValueError for an argument that makes no sense.
    """
    from printgen.options import read_options
    from printgen.pipeline import BuildSession

    session, folder = BuildSession(), None if output is None else Path(output)
    options = read_options(only, people, changed, settings, run)
    plan = session.plan_into(Path(path), options, folder)
    landed = None if plan.failed(strict) else session.write(plan, folder)
    if landed is None:
        raise BuildError(tuple(plan.problems))
    paths = [*(document.path for document in plan.job.documents), *plan.site, "manifest.json"]
    return BuildResult(landed, tuple(landed / path for path in paths), tuple(plan.problems))
