"""What a no-show takes out of each plot."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printgen.balance.envelopes import EnvelopeResult
from printgen.balance.report_text import ReportText
from printgen.model.event import Event
from printgen.prose.tree import Span, Spans


@dataclass(frozen=True, slots=True)
class PlotResult:
    """Who plays one plot, and what it depends on."""

    id: str
    playing: tuple[str, ...]  # the people with a part who are coming
    absent: tuple[str, ...]
    shut: tuple[str, ...]  # its envelopes that nobody can open as things are
    # Each person whom its envelopes depend on, with a part or not, and those envelopes.
    needs: tuple[tuple[str, tuple[str, ...]], ...]

    @property
    def is_thin(self) -> bool:
        """Whether one no-show would leave it with a single player, or none."""
        return len(self.playing) <= 2


def judge_plots(event: Event, envelopes: Sequence[EnvelopeResult]) -> Iterator[PlotResult]:
    results = {result.id: result for result in envelopes}
    for plot in event.plots:
        people = [event.people[p.person] for p in plot.parts if p.person in event.people]
        own = [results[id_] for id_ in plot.envelopes if id_ in results]
        needs = defaultdict(list)
        for result in own:
            for person in result.indispensable:
                needs[person].append(result.id)
        yield PlotResult(
            plot.id,
            tuple(person.id for person in people if not person.absent),
            tuple(person.id for person in people if person.absent),
            tuple(result.id for result in own if result.obstacle),
            tuple((person, tuple(ids)) for person, ids in needs.items()),
        )


def losses(plot: PlotResult, text: ReportText) -> Spans:
    """Say in a few sentences what a plot has lost already, and what one more no-show would take."""
    sentences, playing = [], plot.playing
    if plot.absent:
        names = text.people(plot.absent, len(plot.absent))
        sentences.append(text.spans("plots.absent", count=len(plot.absent), names=names))
    if plot.shut:
        shut = text.envelopes(plot.shut)
        sentences.append(text.spans("plots.shut", envelopes=shut))
    left = ("nobody", "only", "pair", "many")[min(len(playing), 3)]
    blanks = {"names": text.any_of(playing), "count": len(playing) - 1}
    sentences.append(text.spans(f"plots.{left}", **blanks))
    for person, ids in plot.needs:
        blanks = {"name": text.name[person], "envelopes": text.envelopes(ids)}
        sentences.append(text.spans("plots.needs", **blanks))
    return tuple(span for sentence in sentences for span in (Span(" "), *sentence))[1:]
