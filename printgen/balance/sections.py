"""The balance report as prose, for the terminal and the binder alike."""

from collections.abc import Iterator
from dataclasses import dataclass

from printgen.balance import envelope_report, fight_report, no_show_report
from printgen.balance.analysis import Analysis
from printgen.balance.cast import PeopleSet
from printgen.balance.plots import losses
from printgen.balance.report_text import MOST_NAMES, ReportText
from printgen.model.event import Event
from printgen.prose.tree import Prose, ProseBlock, Span
from printgen.prose.wording import Words

_MOST_IN_A_RANK = 12


@dataclass(frozen=True, slots=True)
class ReportSection:
    key: str
    title: str
    prose: Prose


def report(analysis: Analysis, event: Event, words: Words) -> tuple[ReportSection, ...]:
    """Write the balance report, leaving out the sections that have nothing to say."""
    return worded(analysis, ReportText(event, words))


def worded(analysis: Analysis, text: ReportText) -> tuple[ReportSection, ...]:
    """Write the report's sections with the given `text`."""
    writers = {
        "evening": envelope_report.evening,
        "envelopes": envelope_report.envelopes,
        "signs": envelope_report.signs,
        "no_shows": no_show_report.no_shows,
        "plots": _plots,
        "bids": _bids,
        "idle": _idle,
        "fights": fight_report.fights,
    }
    if not text.has_cards:
        writers["evening"] = envelope_report.evening_with_no_cards
        del writers["envelopes"], writers["bids"], writers["idle"]
    return tuple(
        ReportSection(key, text.say(f"{key}.title"), Prose(blocks))
        for key, write in writers.items()
        if (blocks := tuple(write(analysis, text)))
    )


def _plots(analysis: Analysis, text: ReportText) -> Iterator[ProseBlock]:
    lines = [
        (
            *text.spans("plots.line", plot=text.entry("plots", plot.id, plot.name)),
            Span(" "),
            *losses(result, text),
        )
        for plot, result in zip(text.event.plots, analysis.plots, strict=True)
    ]
    if lines:
        yield text.bullets(lines, most=len(lines))


def _bids(analysis: Analysis, text: ReportText) -> Iterator[ProseBlock]:
    if not analysis.playing:
        return
    yield text.paragraph("bids.raised" if text.event.rules.spades_raise_bids else "bids.plain")
    rows = []
    for ceiling in sorted({n for ranks in analysis.bids.values() for n in ranks}, reverse=True):
        groups = (ranks.get(ceiling, ()) for ranks in analysis.bids.values())
        rows.append((str(ceiling), *(text.people(g, len(g), _MOST_IN_A_RANK) for g in groups)))
    yield text.table("bids.table", "ceiling# hearts diamonds", rows)


def _idle(analysis: Analysis, text: ReportText) -> Iterator[ProseBlock]:
    def named(idle: PeopleSet) -> str:
        busy = analysis.playing - idle
        if not busy:
            return text.say("idle.anybody")
        if len(busy) < len(idle) and len(busy) <= MOST_NAMES:
            return text.say("idle.anybody_but", names=text.people(busy, len(busy)))
        return text.people(idle, len(idle), _MOST_IN_A_RANK)

    lines = [
        text.spans(f"idle.{s}", names=named(idle)) for s, idle in analysis.idle.items() if idle
    ]
    if lines and (analysis.envelopes or analysis.encounters):
        yield text.bullets(lines)
