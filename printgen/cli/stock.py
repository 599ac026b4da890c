"""`printgen stock`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Annotated

import typer

from printgen.cli.common import fail, show_problems
from printgen.cli.terminal import say

if TYPE_CHECKING:
    from printgen.impose.grid import Size
    from printgen.look.stock import Catalogue, Format, Sheet

_Row = tuple[str, str, str]  # a name, its particulars, and its other names
OwnStock = Annotated[
    Path | None,
    typer.Argument(
        metavar="[EVENT]", help="List this event's own stock as well.", show_default=False
    ),
]


def stock(event: OwnStock = None) -> None:
    """List the known labels, badges, cards and envelopes."""
    from printgen.diagnostics import Problems
    from printgen.look.read import read_look
    from printgen.look.stock import bundled_catalogue

    if event is None and any(Path(name).is_file() for name in ("event.yaml", "event.yml")):
        event = Path()
    if event is not None and not event.exists():
        fail(f"there is no event at {event}", "name its folder or YAML file, or leave it out")
    problems, catalogue = Problems(), bundled_catalogue()
    if event is not None:
        catalogue = read_look(event if event.is_dir() else event.parent, problems).catalogue
    show_problems(problems)
    if problems.has_errors:
        raise typer.Exit(1)
    for heading, rows in _sections(catalogue):
        if rows:
            _show(heading, rows)
    say("`plain` prints labels or badges on ordinary paper, with lines to cut along.")
    say('Put quotes round a name with a space or a #: --envelope-size "#10".')
    say("To add your own stock, describe it in the event's layouts/stock.yaml.")


def _sections(catalogue: "Catalogue") -> Iterator[tuple[str, list[_Row]]]:
    papers = list(catalogue.papers.values())
    for paper in (*papers, None):
        sheets = [s for s in catalogue.sheets.values() if catalogue.paper_of(s) == paper]
        usual = (
            {paper.badges: "the usual badges", paper.labels: "the usual labels"} if paper else {}
        )
        rows = [_sheet(sheet, usual.get(sheet.name, "")) for sheet in sheets]
        yield f"{paper.name if paper else 'Other'} sheets, for --labels, --badges or --cards", rows
    yield (
        "Cards to cut out, for --cards",
        _formats(catalogue.cards.values(), {"poker": "the usual"}),
    )
    usual = {paper.envelope: f"the usual with {paper.name}" for paper in papers}
    yield "Envelopes, for --envelope-size", _formats(catalogue.envelopes.values(), usual)


def _sheet(sheet: "Sheet", note: str) -> _Row:
    size, count = _measures(sheet.grid.cell), sheet.grid.capacity
    particulars = f"{size:32}  {count:2} a sheet  {sheet.description}"
    return sheet.name, particulars, _aside(note, sheet.same_as)


def _formats(formats: Iterable["Format"], notes: dict[str, str]) -> list[_Row]:
    return [
        (one.name, f"{_measures(one.size):32}  {_aside(notes.get(one.name, ''), one.same_as)}", "")
        for one in formats
    ]


def _aside(note: str, same_as: tuple[str, ...]) -> str:
    return "; ".join(filter(None, (note, f"same as {', '.join(same_as)}" if same_as else "")))


def _measures(size: "Size") -> str:
    metric = " × ".join(f"{side * 25.4 / 72:.0f}" for side in size)
    inches = " × ".join(f"{round(side / 72, 3):g}" for side in size)
    return f"{metric + ' mm':12}  {inches} in"


def _show(heading: str, rows: list[_Row]) -> None:
    say(heading)
    width = max(len(name) for name, _, _ in rows)
    for name, particulars, aside in rows:
        say(f"  {name:{width}}  {particulars}".rstrip())
        if aside:
            indent = " " * (width + 4)
            say(fill(aside, 79, initial_indent=indent, subsequent_indent=indent))
    say()
