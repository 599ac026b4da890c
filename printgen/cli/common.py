"""What the commands share: their arguments, finding the event, and showing its problems."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from printgen.bundle import EXAMPLES
from printgen.cli.terminal import say_aside
from printgen.diagnostics import Problems

if TYPE_CHECKING:
    from printgen.loading import Loaded

EventArgument = Annotated[
    Path | None,
    typer.Argument(
        metavar="[EVENT]",
        help="A YAML file or a folder. By default this folder, if it holds event.yaml, "
        "and otherwise the example.",
        show_default=False,
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Write one JSON document instead.")]
OutputOption = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="DIR", help="The output folder.", show_default="output/<event-id>"
    ),
]


def find_event(event: Path | None) -> Path:
    if event is not None:
        return event
    if any(Path(name).is_file() for name in ("event.yaml", "event.yml")):
        return Path()
    say_aside("There is no event.yaml here, so this is the bundled example.")
    return EXAMPLES / "parlor"


def load_or_exit(event: Path | None, as_json: bool = False, skip: Sequence[Path] = ()) -> "Loaded":
    from printgen.loading import load

    problems = Problems()
    loaded = load(find_event(event), problems, skip=skip)
    show_problems(problems)
    if loaded is None or problems.has_errors:
        if as_json:
            emit_json({"diagnostics": [problem.as_json() for problem in problems]})
        say_aside(f"{tally(problems)}.")
        raise typer.Exit(1)
    return loaded


def show_problems(problems: Problems) -> None:
    from printgen.show import show

    for problem in problems:
        say_aside(f"{show(problem)}\n")


def tally(problems: Problems) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    return " and ".join(counted(count, noun) for count, noun in counts if count) or "No problems"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def emit_json(document: object) -> None:
    """In ASCII, which every console and every pipe on Windows carries unchanged."""
    print(json.dumps(document, indent=2), flush=True)


def fail(message: str, hint: str) -> NoReturn:
    say_aside(f"error: {message}\n  = hint: {hint}")
    raise typer.Exit(1)


def as_typed(path: Path | None) -> str:
    """A path as a word of a command that the user is told to type, with its leading space."""
    return "" if path is None else f' "{path}"' if " " in str(path) else f" {path}"
