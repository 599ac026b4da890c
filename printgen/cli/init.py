"""`printgen init`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from printgen.cli.common import as_typed, fail, find_event, load_or_exit
from printgen.cli.terminal import say


class Example(StrEnum):
    MINIMAL = "minimal"
    PARLOR = "parlor"
    TABLETOP = "tabletop"
    MYSTERY = "mystery"


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder for the new event.")],
    example: Annotated[
        Example | None,
        typer.Option(
            "--from",
            help="A few commented lines (the default), the card game's example, the dice game's, "
            "or a small game that is not Invictus.",
        ),
    ] = None,
    sequel_of: Annotated[
        Path | None,
        typer.Option(metavar="EVENT", help="Start with the people, places and look of this event."),
    ] = None,
) -> None:
    """Start a new event, ready to build. Never overwrites a file."""
    from printgen.bundle import EXAMPLES
    from printgen.editing.starter import start_event
    from printgen.model.schema import json_schema

    if sequel_of and example:
        raise typer.BadParameter("a sequel cannot start from an example too", param_hint="--from")
    if sequel_of:
        _start_sequel(folder, sequel_of)
    else:
        start_event(folder, EXAMPLES / (example or Example.MINIMAL), json_schema())
        say(f"Started an event in {folder}. Open {folder / 'event.yaml'} and make it your own.")
    say("")
    say("To write it in the app, or to see its pages change as you save:")
    say(f"  printgen open{as_typed(folder)}")
    say("To write the PDFs:")
    say(f"  printgen build{as_typed(folder)}")


def _start_sequel(folder: Path, earlier: Path) -> None:
    from printgen.editing.disk import read_contents
    from printgen.editing.errors import EditError
    from printgen.merging.sequel import SequelPlan, start_sequel

    path = find_event(earlier)
    load_or_exit(path)
    try:
        sequel = start_sequel(read_contents(path), folder, SequelPlan(folder.resolve().name))
    except EditError as error:
        fail(f"the sequel was not started: {error.message}", error.hint)
    say(f"Started a sequel in {folder}. These goals and secrets came too, so review them:")
    for entry in sequel.entries.values():
        for field in ("goals", "secrets"):
            for text in entry.values.get(field, ()):
                words = " ".join(sequel.names.words_for(text).split())
                say(f"  {entry.name}, {field[:-1]}: {words}")
