"""`printgen build` and `printgen check`."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from printgen.cli import settings
from printgen.cli.common import (
    EventArgument,
    JsonOption,
    OutputOption,
    as_typed,
    counted,
    emit_json,
    find_event,
    show_problems,
    tally,
)
from printgen.cli.terminal import progress_bar, say, say_aside

if TYPE_CHECKING:
    from printgen.options import Options
    from printgen.pipeline import Plan

Strict = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]
Only = Annotated[
    list[str] | None, typer.Option(metavar="FILES", help="Just these, such as packets,badges.")
]
People = Annotated[
    list[str] | None,
    typer.Option("--for", metavar="PEOPLE", help="Just their packets, such as abbie,carl."),
]
Changed = Annotated[
    bool, typer.Option("--changed", help="Just what differs since `printgen mark-printed`.")
]


def build(
    context: typer.Context,
    event: EventArgument = None,
    output: OutputOption = None,
    only: Only = None,
    people: People = None,
    changed: Changed = False,
    strict: Strict = False,
    paper: settings.Paper = None,
    duplex: settings.Duplex = None,
    labels: settings.Labels = None,
    badges: settings.Badges = None,
    cards: settings.Cards = None,
    envelope_style: settings.EnvelopeStyle = None,
    envelope_size: settings.EnvelopeSize = None,
    skip_labels: settings.SkipLabels = None,
    offset: settings.Offset = None,
    back_offset: settings.BackOffset = None,
    ink_saver: settings.InkSaver = None,
    large_print: settings.LargePrint = None,
) -> None:
    """Check an event, then write its PDFs."""
    gc.disable()  # a build makes no cycles worth finding, and looking takes a fifth of its time
    from printgen.pipeline import Press

    options = _options(context, only, people, changed)
    with progress_bar() as progress:
        press = Press(progress)
        plan = press.plan(find_event(event), options, [output] if output else [])
        landed = None if plan.failed(strict) else press.write(plan, output)
    show_problems(plan.problems)
    if landed is None:
        say_aside(f"{tally(plan.problems)}. Nothing was written.")
        raise typer.Exit(1)
    _summarise(plan, landed)
    has_news = bool(plan.job.filed or plan.job.withdrawn)
    if changed and not has_news:
        say("Nothing has changed since the last printing.")
    elif changed or (not plan.partial and plan.loaded and plan.loaded.record):
        where = as_typed(event) + (f" -o{as_typed(output)}" if output else "")
        say(f"Once it is printed, record that with: printgen mark-printed{where}")


def check(
    context: typer.Context,
    event: EventArgument = None,
    as_json: JsonOption = False,
    strict: Strict = False,
    paper: settings.Paper = None,
    labels: settings.Labels = None,
    badges: settings.Badges = None,
    cards: settings.Cards = None,
    envelope_style: settings.EnvelopeStyle = None,
    envelope_size: settings.EnvelopeSize = None,
    large_print: settings.LargePrint = None,
) -> None:
    """Find all that a build would, and write nothing."""
    from printgen.pipeline import Press

    options = _options(context)
    with progress_bar() as progress:
        plan = Press(progress).plan(find_event(event), options)
    if as_json:
        emit_json({"diagnostics": [problem.as_json() for problem in plan.problems]})
    else:
        show_problems(plan.problems)
        title = f" in {plan.loaded.event.details.title}" if plan.loaded else ""
        say(f"{tally(plan.problems)}{title}.")
    if plan.failed(strict):
        raise typer.Exit(1)


def _options(
    context: typer.Context,
    only: list[str] | None = None,
    people: list[str] | None = None,
    changed: bool = False,
) -> "Options":
    from printgen.options import read_options

    try:
        flags = {name: context.params.get(name) for name in settings.NAMES}
        return read_options(only or None, people or None, changed, flags)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def _summarise(plan: "Plan", landed: Path) -> None:
    assert plan.loaded
    documents = [document for document in plan.job.documents if document.stem != "players"]
    rows = [(document.path, counted(document.sheets, "sheet")) for document in documents]
    if players := len(plan.job.documents) - len(documents):
        rows.append(("players/", f"{counted(players, 'PDF')}, each for one player to be sent"))
    if plan.site:
        rows.append(("site/", "the Narrator's pages, for a phone"))
    part = "part of " if plan.partial else ""
    say(f"Wrote {part}{plan.loaded.event.details.title} to {landed}\n")
    width = max(len(path) for path, _ in rows)
    for path, what in rows:
        say(f"  {path:{width}}  {what}")
    warnings = f"{tally(plan.problems)} above. " if len(plan.problems) else ""
    say(f"\n{warnings}Open first: {landed / rows[0][0]}")
