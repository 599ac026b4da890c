"""`printgen build` and `printgen check`."""

import gc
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
    find_event,
    repeat_arguments,
    show_problems,
    tally,
    warn_if_no_run,
)
from printgen.cli.settings import with_print_flags
from printgen.cli.terminal import progress_bar, say, say_aside
from printgen.diagnostics import counted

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


@with_print_flags()
def build(
    event: EventArgument = None,
    output: OutputOption = None,
    run: RunOption = None,
    only: Only = None,
    people: People = None,
    changed: Changed = False,
    strict: Strict = False,
    **flags: object,
) -> None:
    """Check an event, then write its PDFs."""
    gc.disable()  # a build makes no cycles worth finding, and looking takes a fifth of its time
    from printgen.pipeline import BuildSession

    options = _options(flags, run, only, people, changed)
    with progress_bar() as progress:
        session = BuildSession(progress)
        plan = session.plan_into(find_event(event), options, output)
        landed = None if plan.failed(strict) else session.write(plan, output)
    show_problems(plan.problems)
    if landed is None:
        say_aside(f"{tally(plan.problems)}. Nothing was written.")
        raise typer.Exit(1)
    assert plan.loaded
    where = repeat_arguments(event, output, plan.loaded.event.details.run)
    afterwards = *_outdated(plan, landed.parent), *_next_step(plan, changed, where)
    _summarise(plan, landed, "".join(f"{line}\n" for line in afterwards))
    warn_if_no_run(plan.loaded.event)
    raise typer.Exit  # its traceback holds the plan, which returning would take time to free


@with_print_flags()
def check(
    event: EventArgument = None,
    run: RunOption = None,
    as_json: JsonOption = False,
    strict: Strict = False,
    **flags: object,
) -> None:
    """Find an event's errors and warnings, and write nothing."""
    from printgen.pipeline import BuildSession

    options = _options(flags, run)
    with progress_bar() as progress:
        plan = BuildSession(progress).plan(find_event(event), options)
    if as_json:
        emit_json({"diagnostics": [problem.as_json() for problem in plan.problems]})
    else:
        show_problems(plan.problems)
        title = f" in {plan.loaded.event.details.title}" if plan.loaded else ""
        say(f"{tally(plan.problems)}{title}.")
    if plan.failed(strict):
        raise typer.Exit(1)


def _options(
    flags: dict[str, object],
    run: str | None,
    only: list[str] | None = None,
    people: list[str] | None = None,
    changed: bool = False,
) -> "Options":
    from printgen.options import read_options

    try:
        return read_options(only or None, people or None, changed, flags, run)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def _summarise(plan: "Plan", landed: Path, afterwards: str) -> None:
    """Print the files that were written, then `afterwards`, and which file to open first."""
    assert plan.loaded
    documents = [document for document in plan.job.documents if document.stem != "players"]
    joined = {part.path for load in plan.job.loads for part in load.parts}
    rows = [(one.path, counted(one.sheets, "sheet")) for one in documents if one.path not in joined]
    at = sum(document.stem == "start-here" for document in documents)
    rows[at:at] = _jobs(plan)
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
    say(f"\n{afterwards}{warnings}Open first: {landed / rows[0][0]}")


def _jobs(plan: "Plan") -> Iterator[tuple[str, str]]:
    """Yield a row for each job, and under it one for each file that it is joined from."""
    for load in plan.job.loads:
        yield load.path, counted(load.sheets, "sheet")
        yield from (
            (f"  {pile.path}", f"  {counted(pile.sheets, 'sheet')}") for _, pile in load.piles()
        )


def _outdated(plan: "Plan", folder: Path) -> Iterator[str]:
    """Yield a line on each way in which earlier files are now out of date."""
    from printgen.output.origin import event_digest
    from printgen.reprints.sent import in_brief

    assert plan.loaded
    job, full = plan.job, plan.earlier.full
    if secret := [file.path for file in job.stale if file.secret]:
        yield f"Words that are now secret are in {', '.join(in_brief(secret))}. See the slip."
    if job.outdated_files:
        yield f"Now out of date in {folder}: {', '.join(in_brief(job.outdated_files))}"
    if plan.partial and full and full.digest != event_digest(plan.loaded.event):
        yield f"The event has changed since the rest of {folder} was built. A full build renews it."


def _next_step(plan: "Plan", changed: bool, where: str) -> Iterator[str]:
    """Yield the advice on whether to run `mark-printed`. `where` is that command's arguments."""
    job, has_record = plan.job, bool(plan.loaded and plan.loaded.marking)
    if not job.moves_paper:
        yield f"Nothing has changed {'on paper ' * bool(job.stale)}since the last printing."
        if job.stale:
            yield f"Before you make any file again, record the slip: printgen mark-printed{where}"
    elif has_record and not plan.partial:
        yield f"Only if you print all of it again, record that with: printgen mark-printed{where}"
    elif changed or not plan.partial or (has_record and job.filed):
        yield f"Once it is printed, record that with: printgen mark-printed{where}"
