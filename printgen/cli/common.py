"""What the commands share: their arguments, finding the event, and showing its problems."""

import json
import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from printgen.bundle import EXAMPLES
from printgen.cli.terminal import say_aside
from printgen.diagnostics import Hint, Problems, counted
from printgen.diagnostics.hints import for_terminal

if TYPE_CHECKING:
    from printgen.model.event import Event
    from printgen.reading.loading import Loaded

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


def _not_blank(run: str | None) -> str | None:
    if run is not None and not run.strip():
        raise typer.BadParameter("give the name of a run")
    return run


RunOption = Annotated[
    str | None,
    typer.Option(
        "--run",
        metavar="NAME",
        callback=_not_blank,
        help="One of the event's `runs`, to use its cast.",
    ),
]


def find_event(event: Path | None) -> Path:
    """Return the event given, or else this folder if it has an event.yaml, or else the example."""
    if event is not None:
        return event
    if any(Path(name).is_file() for name in ("event.yaml", "event.yml")):
        return Path()
    say_aside("There is no event.yaml here, so this is the bundled example.")
    return EXAMPLES / "parlor"


def load_or_exit(
    event: Path | None, as_json: bool = False, skip: Sequence[Path] = (), run: str | None = None
) -> "Loaded":
    """Load an event and show its problems. Exit with status 1 if it has errors."""
    from printgen.reading.loading import load

    problems = Problems()
    loaded = load(find_event(event), problems, skip=skip, run=run or "")
    show_problems(problems)
    if loaded is None or problems.has_errors:
        if as_json:
            emit_json({"diagnostics": [problem.as_json() for problem in problems]})
        say_aside(f"{tally(problems)}.")
        raise typer.Exit(1)
    return loaded


def run_or_exit(event: Path, run: str | None) -> str:
    """Return the id of the run that `--run` names, or exit if the event has no such run.

    The event's other errors are left for the app to show.
    """
    from printgen.reading.loading import load

    problems = Problems()
    loaded = load(event, problems, run=run) if run else None
    for problem in problems:
        if problem.code == "unknown-run":
            fail(problem.message, problem.hint)
    return (loaded and loaded.event.details.run) or run or ""


def warn_if_no_run(event: "Event") -> None:
    """List the event's runs if it has some and none was chosen. For commands that write."""
    if event.runs and not event.run:
        say_aside(
            "No --run was given, so only the cast entries without a `run` count. "
            f"This event's runs are: {', '.join(run.id for run in event.runs)}."
        )


def repeat_arguments(event: Path | None, output: Path | None, run: str) -> str:
    """Return the event, `-o` and `--run` as arguments of a command for the user to type next."""
    flags = (("-o", output), ("--run", Path(run) if run else None))
    return as_typed(event) + "".join(f" {flag}{as_typed(value)}" for flag, value in flags if value)


def show_problems(problems: Problems) -> None:
    from printgen.diagnostics.terminal_text import show_all

    for shown in show_all(problems):
        say_aside(f"{shown}\n")


def tally(problems: Problems) -> str:
    """Return a count of the problems in words, such as "1 error and 2 warnings"."""
    errors = sum(problem.severity == "error" for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    return " and ".join(counted(count, noun) for count, noun in counts if count) or "No problems"


def emit_json(document: object) -> None:
    """Print JSON in ASCII, which every console and pipe on Windows carries unchanged."""
    print(json.dumps(document, indent=2), flush=True)


def fail(message: str, hint: str | Hint) -> NoReturn:
    """End the command with an error and status 1."""
    say_aside(f"error: {message}\n  = hint: {for_terminal(hint)}")
    raise SystemExit(1)


def as_typed(path: Path | None) -> str:
    """Return a path quoted for the user's shell, after a space, or an empty string for None."""
    if path is None:
        return ""
    text = f".{os.sep}{path}" if str(path).startswith("-") else str(path)
    if os.name != "nt":
        return f" {shlex.quote(text)}"
    return f" {text}" if re.fullmatch(r"[\w.:\\-]+", text) else f' "{text}"'
