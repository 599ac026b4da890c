"""`printgen stock`."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Annotated

import typer

from printgen.cli.common import fail, show_problems
from printgen.cli.terminal import say

if TYPE_CHECKING:
    from printgen.drawing.geometry import Size
    from printgen.theme.stock import Catalogue, Format, Sheet

_Row = tuple[str, str, str]  # a name, its particulars, and its other names
Words = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[EVENT] [WORDS]...",
        help="An event, to list its own stock too; then a maker, number or size to search for.",
        show_default=False,
    ),
]


def stock(words: Words = None) -> None:
    """List or search the labels, badges, cards and envelopes."""
    from printgen.diagnostics import Problems
    from printgen.reading.layouts import read_layouts
    from printgen.theme.stock import bundled_catalogue

    words, event = words or [], None
    if words and os.path.exists(words[0]):  # noqa: PTH110 (it is False for an impossible name)
        event, words = Path(words[0]), words[1:]
    elif any(Path(name).is_file() for name in ("event.yaml", "event.yml")):
        event = Path()
    problems, catalogue = Problems(), bundled_catalogue()
    if event is not None:
        catalogue = read_layouts(event if event.is_dir() else event.parent, problems).catalogue
    show_problems(problems)
    if problems.has_errors:
        raise typer.Exit(1)
    if words:
        _show_matches(catalogue, " ".join(words))
    else:
        _show_usual(catalogue)


def _show_matches(catalogue: "Catalogue", query: str) -> None:
    from printgen.theme.stock_search import search

    found = search(catalogue, query)
    if not found:
        hint = "search by the maker, the number or the size on the box: herma, 4625 or 70x37"
        fail(f"no labels match `{query}`, and there is no event of that name", hint)
    for paper in dict.fromkeys(map(catalogue.paper_of, found)):
        sheets = [sheet for sheet in found if catalogue.paper_of(sheet) == paper]
        rows = [(s.name, _size_and_count(s), _aside("", s.same_as)) for s in sheets]
        _show(f"{paper.name if paper else 'Other'} sheets", rows)
    say(f'Name one as it is written here: --labels "{found[0].name}".')


def _show_usual(catalogue: "Catalogue") -> None:
    from printgen.theme.stock import maker_sheets

    for heading, rows in _sections(catalogue):
        if rows:
            _show(heading, rows)
    makers = ", ".join(dict.fromkeys(sheet.maker for sheet in maker_sheets()))
    say(fill(f"Many more sheets are known, from these makers: {makers}.", 79))
    say("Search them by maker, number or size: `printgen stock herma 105x42`.")
    say()
    say("`plain` prints labels or badges on ordinary paper, with lines to cut along.")
    say('Put quotes round a name with a space or a #: --envelope-size "#10".')
    say("To add your own stock, describe it in the event's layouts/stock.yaml.")


def _sections(catalogue: "Catalogue") -> Iterator[tuple[str, list[_Row]]]:
    """Yield the heading and rows of each part of the list: sheets by paper, cards and envelopes."""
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
    return sheet.name, f"{_size_and_count(sheet)}  {sheet.description}", _aside(note, sheet.same_as)


def _size_and_count(sheet: "Sheet") -> str:
    return f"{_measures(sheet.grid.cell):32}  {sheet.grid.capacity:2} a sheet"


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
