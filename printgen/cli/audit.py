"""`printgen audit`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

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
from printgen.diagnostics.terminal_text import escape_for_terminal, show

if TYPE_CHECKING:
    from printgen.audit.findings import Finding
    from printgen.audit.report import Report

_MOST_SHOWN = 30

AnywayOption = Annotated[
    bool,
    typer.Option("--anyway", help="Go on though the audit fails. Look at what it found first."),
]


def audit(
    event: EventArgument = None,
    output: OutputOption = None,
    run: RunOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check a build's words, numbers, QR codes and secrets."""
    from printgen.audit import builds as reader
    from printgen.reading.loading import default_output

    loaded = load_or_exit(event, as_json, skip=[output] if output else [], run=run)
    folder = output or default_output(loaded.event)
    with progress_bar() as progress:
        report = reader.audit(loaded, folder, progress)
    if as_json:
        emit_json({"diagnostics": [problem.as_json() for problem in report.problems]})
    else:
        show_findings(report, folder)
        if report.files:
            files, pages = counted(report.files, "file"), counted(report.pages, "page")
            part = ", which holds part of the event" if report.partial else ""
            say(f"Read {files} ({pages}) in {folder}{part}.")
        for line in report.summary():
            say(line)
        if report.findings:
            say(f"{tally(report.problems)}.")
    if report.problems.has_errors:
        raise typer.Exit(1)


def show_findings(report: "Report", folder: Path) -> None:
    """Print what an audit of `folder` found, each finding with its page and its words."""
    from printgen.audit.report import CODES

    # Past a screenful, what matters most must still be among those shown.
    findings = sorted(
        report.findings, key=lambda f: (f.diagnostic.severity, CODES.index(f.diagnostic.code))
    )
    for finding in findings[:_MOST_SHOWN]:
        say_aside("\n".join([show(finding.diagnostic), *_evidence(finding, folder), ""]))
    if len(findings) > _MOST_SHOWN:
        say_aside(f"And {len(findings) - _MOST_SHOWN:,} more, which `audit --json` lists.\n")


def _evidence(finding: "Finding", folder: Path) -> Iterator[str]:
    """Yield the lines that give a finding's page, and its words in full."""
    if finding.page:
        yield escape_for_terminal(f"  = see: {folder / finding.file}, page {finding.page}")
    if finding.words:
        yield escape_for_terminal(f"  = words: {' '.join(finding.words.split())}")
