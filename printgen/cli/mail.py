"""`printgen mail`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from printgen.cli.audit import AnywayOption, show_findings
from printgen.cli.cast import boards_of
from printgen.cli.common import (
    EventArgument,
    OutputOption,
    RunOption,
    fail,
    find_event,
    show_problems,
    tally,
    warn_if_no_run,
)
from printgen.cli.settings import with_print_flags
from printgen.cli.terminal import progress_bar, say, say_aside
from printgen.diagnostics import counted

if TYPE_CHECKING:
    from printgen.audit.report import Report
    from printgen.mail.letters import Letter
    from printgen.mail.writing import Mailing


@with_print_flags()
def mail(
    event: EventArgument = None,
    output: OutputOption = None,
    run: RunOption = None,
    anyway: AnywayOption = False,
    **flags: object,
) -> None:
    """Write an unsent email for each player, with their PDF."""
    from printgen.casting.other_runs import RunEvents
    from printgen.mail.writing import PLAYERS_ONLY, write_mail
    from printgen.options import read_options
    from printgen.pipeline import BuildSession
    from printgen.reading.loading import default_output

    try:
        options = replace(read_options(None, None, False, flags, run), only=PLAYERS_ONLY.only)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    path = find_event(event)
    with progress_bar() as progress:
        plan = BuildSession(progress).plan_into(path, options, output)
    if plan.failed() or plan.loaded is None:
        show_problems(plan.problems)
        say_aside(f"{tally(plan.problems)}. Nothing was written, so send no earlier drafts.")
        raise typer.Exit(1)

    def judge(report: "Report", folder: Path) -> None:
        show_findings(report, folder)
        if report.problems.has_errors and not anyway:
            say_aside("There are no drafts, because they failed the audit. See --anyway.")
            raise typer.Exit(1)

    loaded = plan.loaded.event
    boards, events = boards_of(path), RunEvents(path, loaded)
    if not (reading := boards.read(events, loaded.details.run, with_other_runs=False)).is_ready:
        show_problems(reading.problems)
        fail(
            "no drafts were written: the newest sign-ups are not read yet, and may hold a veto",
            "match their columns in the app, under Players, or run `printgen cast` with --write",
        )
    held = dict(boards.objections(events, loaded.details.run))
    try:
        mailing = write_mail(plan, output or default_output(loaded), judge, held)
    finally:
        show_problems(plan.problems)
    _summarise(mailing)
    warn_if_no_run(plan.loaded.event)


def _summarise(mailing: "Mailing") -> None:
    sent = [letter for letter in mailing.letters if not letter.fault]
    if sent:
        say(f"Wrote {counted(len(sent), 'draft')} and merge.csv to {mailing.folder}\n")
    elif not any(letter.held for letter in mailing.letters):
        say("There are no drafts to write. Give each player an `email` in the event's `cast`.")
    for letter in sent:
        say(f"  {_who(letter)}: {letter.address}")
    if mailing.changed:
        say(f"\nNew or changed since the last drafts: {', '.join(map(_who, mailing.changed))}")
    if left := [letter for letter in mailing.letters if letter.fault]:
        say("\nNo draft for:")
    for letter in left:
        say(f"  {_who(letter)}: {letter.fault}")
    if any(letter.held for letter in left):
        say("Answer a veto in the app, under Players, or see --accept in `printgen cast --help`.")
    if sent:
        say("\nNothing has been sent. Open each .eml file in your mail program, and send it.")


def _who(letter: "Letter") -> str:
    name, player = letter.person.name, letter.person.player
    return f"{name} ({player})" if player else name
