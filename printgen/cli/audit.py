"""`printgen audit`."""

import gc

import typer

from printgen.cli.common import (
    EventArgument,
    JsonOption,
    OutputOption,
    RunOption,
    emit_json,
    load_or_exit,
    tally,
)
from printgen.cli.terminal import progress_bar, say, say_aside
from printgen.diagnostics import counted

_MOST_SHOWN = 30


def audit(
    event: EventArgument = None,
    output: OutputOption = None,
    run: RunOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check a build's words, numbers, QR codes and secrets."""
    from printgen.audit import builds as reader
    from printgen.audit.report import CODES
    from printgen.diagnostics.terminal_text import show
    from printgen.reading.loading import default_output

    gc.set_threshold(100_000)  # collect seldom: each pass walks the audit's whole, large index
    loaded = load_or_exit(event, as_json, skip=[output] if output else [], run=run)
    folder = output or default_output(loaded.event)
    with progress_bar() as progress:
        report = reader.audit(loaded, folder, progress)
    problems = list(report.problems)
    if as_json:
        emit_json({"diagnostics": [problem.as_json() for problem in problems]})
    else:
        # Past a screenful, what matters most must still be among those shown.
        problems.sort(key=lambda problem: (problem.severity, CODES.index(problem.code)))
        for problem in problems[:_MOST_SHOWN]:
            say_aside(f"{show(problem)}\n")
        if len(problems) > _MOST_SHOWN:
            say_aside(f"And {len(problems) - _MOST_SHOWN:,} more, which --json lists.\n")
        if report.files:
            files, pages = counted(report.files, "file"), counted(report.pages, "page")
            part = ", which holds part of the event" if report.partial else ""
            say(f"Read {files} ({pages}) in {folder}{part}.")
        for line in report.summary():
            say(line)
        if problems:
            say(f"{tally(report.problems)}.")
    if report.problems.has_errors:
        raise typer.Exit(1)
