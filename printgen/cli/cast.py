"""`printgen cast`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from printgen.cli.common import (
    EventArgument,
    JsonOption,
    RunOption,
    emit_json,
    fail,
    find_event,
    load_or_exit,
    show_problems,
    tally,
    warn_if_no_run,
)
from printgen.cli.terminal import say, say_aside
from printgen.diagnostics import Problems

if TYPE_CHECKING:
    from printgen.casting.from_file import SignupFile
    from printgen.casting.proposal import Proposal
    from printgen.casting.stored_boards import Boards


def cast(
    signups: Annotated[
        Path, typer.Option(metavar="FILE", help="The answers to your form: a CSV or a workbook.")
    ],
    event: EventArgument = None,
    run: RunOption = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD=HEADING",
            help="The column of player, email, pronouns, choices, likes, vetoes, avoid or runs.",
        ),
    ] = None,
    accept: Annotated[
        list[str] | None,
        typer.Option(metavar="PLAYER", help="Someone who agrees to keep a part that they vetoed."),
    ] = None,
    as_json: JsonOption = False,
    write: Annotated[bool, typer.Option("--write", help="Save it in the event's cast.")] = False,
) -> None:
    """Propose who plays whom, from a table of sign-ups."""
    from printgen.bundle import EXAMPLES
    from printgen.casting.from_file import SignupFile
    from printgen.casting.other_runs import RunEvents
    from printgen.casting.saving import save
    from printgen.editing.editor import Editor
    from printgen.editing.errors import EditError

    mapped, path = _mapped(column or []), find_event(event)
    if write and path.is_relative_to(EXAMPLES):
        fail("the bundled example is not changed", "copy it with `printgen init --from parlor`")
    loaded, problems = load_or_exit(path, as_json, run=run), Problems()
    file = SignupFile(RunEvents(path, loaded.event), signups, mapped, boards_of(path))
    proposal = file.propose(accept or [], problems)
    show_problems(problems)
    if proposal is None:
        if file.is_against_the_cast:
            _keep(file, "Their draft is held back until that is answered.")
        if as_json:
            emit_json({"diagnostics": [problem.as_json() for problem in problems]})
        say_aside(f"{tally(problems)}.")
        raise typer.Exit(1)
    if write:
        try:
            save(Editor(path), proposal, mapped)
        except EditError as error:
            fail(f"nothing was saved: {error.message}", error.hint)
        _keep(
            file, "A copy of the table is kept outside the event, to check drafts against vetoes."
        )
    if as_json:
        emit_json(proposal.as_json())
    else:
        _show(proposal)
    if not proposal.is_proved:
        say_aside("So many must be kept apart that the search stopped: a better casting may exist.")
    say_aside("Saved in the event's `cast`." if write else "Nothing is saved without --write.")
    warn_if_no_run(loaded.event)


def _keep(file: "SignupFile", if_kept: str) -> None:
    outdated = "The app has newer sign-ups than this file, and drafts are checked against those."
    say_aside(if_kept if file.keep() else outdated)


def boards_of(event: Path) -> "Boards":
    """Return the casting boards that the app keeps for an event."""
    from printgen.app.workspace import event_folder, own_folder
    from printgen.casting.stored_boards import Boards

    return Boards(event_folder(own_folder(), event))


def _mapped(options: list[str]) -> dict[str, list[str]]:
    """Parse the `--column FIELD=HEADING` options into the headings of each field."""
    from printgen.casting.columns import FIELDS
    from printgen.text.spelling import key_of, quoted

    mapped: dict[str, list[str]] = {}
    for option in options:
        field, _, heading = option.partition("=")
        if key_of(field) not in FIELDS or not heading.strip():
            message = f"{quoted(option)} is not FIELD=HEADING, where FIELD is {', '.join(FIELDS)}"
            raise typer.BadParameter(message, param_hint="--column")
        mapped.setdefault(key_of(field), []).append(heading.strip())
    return mapped


def _show(proposal: "Proposal") -> None:
    people = proposal.event.people
    for part in (part for part in proposal.links if part in proposal.cast):
        say(f"{people[part].name}: {proposal.cast[part].name}\n  {proposal.why(part)}")
    if waiting := proposal.waiting:
        remarks = ((player.name, proposal.remark_on(player)) for player in waiting)
        names = (f"{name} ({remark})" if remark else name for name, remark in remarks)
        say(f"\nWaiting, in order: {', '.join(names)}")
    if uncast := proposal.uncast:
        names = (people[part].name + " (optional)" * people[part].optional for part in uncast)
        say(f"\nNobody plays: {', '.join(names)}")
