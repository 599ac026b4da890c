"""`printgen init`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from printgen.cli.common import as_typed
from printgen.cli.terminal import say


class Example(StrEnum):
    MINIMAL = "minimal"
    PARLOR = "parlor"
    TABLETOP = "tabletop"
    MYSTERY = "mystery"


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder for the new event.")],
    example: Annotated[
        Example,
        typer.Option(
            "--from",
            help="A few commented lines, the card game's example, the dice game's, "
            "or a small game that is not Invictus.",
        ),
    ] = Example.MINIMAL,
) -> None:
    """Start a new event, ready to build. Never overwrites a file."""
    from printgen.bundle import EXAMPLES
    from printgen.editing.starter import start_event
    from printgen.model.schema import json_schema

    start_event(folder, EXAMPLES / example, json_schema())
    say(f"Started an event in {folder}. Open {folder / 'event.yaml'} and make it your own.")
    say("")
    say("To write it in the app, or to see its pages change as you save:")
    say(f"  printgen open{as_typed(folder)}")
    say("To write the PDFs:")
    say(f"  printgen build{as_typed(folder)}")
