"""`printgen audit`."""

import gc

import typer

from printgen.cli.common import (
    EventArgument,
    JsonOption,
    OutputOption,
    counted,
    emit_json,
    load_or_exit,
    tally,
)
from printgen.cli.terminal import progress_bar, say, say_aside

_MOST_SHOWN = 30


def audit(
    event: EventArgument = None, output: OutputOption = None, as_json: JsonOption = False
) -> None:
    """Read a build back: nothing missing, no secret astray."""
    from printgen.audit import folder as reader
    from printgen.loading import default_output
    from printgen.show import show

    gc.set_threshold(100_000)  # its index is large and lasting, and each look walks all of it
    loaded = load_or_exit(event, as_json, skip=[output] if output else [])
    folder = output or default_output(loaded.event)
    with progress_bar() as progress:
        report = reader.audit(loaded.event, loaded.words, loaded.path, folder, progress)
    problems = list(report.problems)
    if as_json:
        emit_json({"diagnostics": [problem.as_json() for problem in problems]})
    else:
        # Past a screenful, what matters most must still be among those shown.
        problems.sort(key=lambda problem: problem.code in ("missing-text", "missing-piece"))
        for problem in problems[:_MOST_SHOWN]:
            say_aside(f"{show(problem)}\n")
        if len(problems) > _MOST_SHOWN:
            say_aside(f"And {len(problems) - _MOST_SHOWN:,} more, which --json lists.\n")
        if report.files:
            files, pages = counted(report.files, "file"), counted(report.pages, "page")
            part = ", which holds part of the event" if report.partial else ""
            say(f"Read {files} ({pages}) in {folder}{part}.")
        if not report.problems.has_errors:
            passages = counted(report.passages, "passage")
            say(f"Looked for {passages}: nothing is missing, and no secret is astray.")
        if problems:
            say(f"{tally(report.problems)}.")
    if report.problems.has_errors:
        raise typer.Exit(1)
