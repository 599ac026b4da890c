"""`printgen init`."""

import os
import re
import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from printgen.cli.common import fail
from printgen.cli.terminal import say


class Example(StrEnum):
    MINIMAL = "minimal"
    PARLOR = "parlor"
    TABLETOP = "tabletop"


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder for the new event.")],
    example: Annotated[
        Example,
        typer.Option(
            "--from", help="A few commented lines, the card game's example, or the dice game's."
        ),
    ] = Example.MINIMAL,
) -> None:
    """Start an event that builds as it is. Never overwrites a file."""
    from printgen.bundle import EXAMPLES
    from printgen.model.schema import json_schema
    from printgen.output.errors import OutputError
    from printgen.output.starter import start_event

    try:
        start_event(folder, EXAMPLES / example, json_schema())
    except OutputError as error:
        fail(error.message, error.hint)
    say(f"Started an event in {folder}. Open {folder / 'event.yaml'} and make it your own.")
    say("")
    say("To see its pages change as you save:")
    say(f"  printgen preview {_as_typed(folder)}")
    say("To write the PDFs:")
    say(f"  printgen build {_as_typed(folder)}")


def _as_typed(folder: Path) -> str:
    text = str(folder)
    if text.startswith("-"):
        text = f".{os.sep}{text}"
    if os.name != "nt":
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w.:\\-]+", text) else f'"{text}"'
