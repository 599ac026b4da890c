"""The binder's plots: a grid of them against the characters, and then each in full."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from printgen.model.event import Event
from printgen.pieces.fields import VisibleFields, all_fields
from printgen.prose.tree import Paragraph, Prose
from printgen.prose.wording import Words

if TYPE_CHECKING:
    from printgen.balance import Analysis

_ACROSS = 16  # plots in one grid


@dataclass(frozen=True)
class PartView:
    name: str
    absent: bool
    npc: bool
    text: Prose


@dataclass(frozen=True)
class PlotView:
    number: int
    name: str
    summary: Prose
    parts: tuple[PartView, ...]
    envelopes: tuple[tuple[str, str], ...]  # each code and title
    no_shows: Prose
    notes: Prose
    fields: VisibleFields


@dataclass(frozen=True)
class GridRow:
    name: str
    absent: bool
    npc: bool
    plots: tuple[int, ...]  # by number


@dataclass(frozen=True)
class PlotGrid:
    plots: tuple[PlotView, ...]
    rows: tuple[GridRow, ...]


def plot_grids(event: Event, analysis: "Analysis", words: Words) -> tuple[PlotGrid, ...]:
    """Divide the plots among grids that each fit across a page.

    Each grid has the people who are in its own plots. The first also has those who are in none.
    """
    across = _ACROSS // 2 if event.settings.large_print else _ACROSS
    plots, rows = tuple(_plots(event, analysis, words)), tuple(_rows(event))
    grids = []
    for first in range(0, len(plots), across):
        own = range(first + 1, first + across + 1)
        within = (r for r in rows if any(n in own for n in r.plots) or not (first or r.plots))
        grids.append(PlotGrid(plots[first : first + across], tuple(within)))
    return tuple(grids)


def _rows(event: Event) -> Iterator[GridRow]:
    numbers = {plot.id: number for number, plot in enumerate(event.plots, 1)}
    for id_, one in event.people_and_npcs.items():
        plots = tuple(numbers[plot.id] for plot, _ in event.parts.get(id_, ()))
        if plots or id_ in event.people:
            yield GridRow(one.name, *_standing(event, id_), plots)


def _standing(event: Event, id_: str) -> tuple[bool, bool]:
    """Return whether this person is absent, and whether they are an NPC."""
    person = event.people.get(id_)
    return (person.absent, False) if person else (False, True)


def _plots(event: Event, analysis: "Analysis", words: Words) -> Iterator[PlotView]:
    from printgen.balance.plots import losses  # it is slow to import
    from printgen.balance.report_text import ReportText

    text = ReportText(event, words)
    for number, (plot, result) in enumerate(zip(event.plots, analysis.plots, strict=True), 1):
        parts = (
            PartView(event.people_and_npcs[p.person].name, *_standing(event, p.person), p.text)
            for p in plot.parts
        )
        envelopes = (event.envelopes_by_id[id_] for id_ in plot.envelopes)
        yield PlotView(
            number,
            plot.name,
            plot.summary,
            tuple(parts),
            tuple((envelope.code, envelope.title) for envelope in envelopes),
            Prose((Paragraph(losses(result, text)),)),
            plot.notes,
            all_fields(plot),
        )
