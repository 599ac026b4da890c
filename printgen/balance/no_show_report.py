"""The report's section on what each person's absence would cost."""

from collections import defaultdict
from collections.abc import Iterator

from printgen.balance.analysis import Analysis
from printgen.balance.encounters import LARGEST_PARTY_REPLAYED
from printgen.balance.report_text import ReportText
from printgen.prose.tree import ProseBlock


def no_shows(analysis: Analysis, text: ReportText) -> Iterator[ProseBlock]:
    """Write the section, unless nothing could be lost but plots, which have their own."""
    if not analysis.no_shows or not (analysis.envelopes or analysis.encounters):
        return
    sharing = defaultdict[str, list[str]](list)  # people whose absence costs the same share a line
    for id_, loss in losses_without(analysis, text).items():
        sharing[loss].append(id_)
    unsure = [each.id for each in analysis.no_shows if each.rest_affordable is None]
    if sharing:
        yield text.bullets(
            [
                text.spans("no_shows.line", count=len(ids), names=text.any_of(ids), loss=loss)
                for loss, ids in sharing.items()
            ]
        )
    if not analysis.evening.affordable:
        yield text.paragraph("no_shows.not_asked")
    elif unsure:
        yield text.paragraph("no_shows.undecided", names=text.any_of(unsure))
    elif not sharing:
        yield text.paragraph("no_shows.safe" if text.has_cards else "no_shows.safe_no_cards")
    elif sum(map(len, sharing.values())) < len(analysis.no_shows):
        others = "others_safe_but_plots" if analysis.plots else "others_safe"
        yield text.paragraph(f"no_shows.{others if text.has_cards else 'others_safe_no_cards'}")
    if any(encounter.indispensable is None for encounter in analysis.encounters):
        yield text.paragraph("no_shows.large_fights", most=LARGEST_PARTY_REPLAYED)


def losses_without(analysis: Analysis, text: ReportText) -> dict[str, str]:
    """Return a phrase on what goes with each person who would be missed, by their id."""
    event, losses = text.event, {}
    named = defaultdict[tuple[str, str], list[str]](list)  # by person, and the phrase's key
    for encounter, result in zip(event.encounters, analysis.encounters, strict=True):
        for id_ in result.indispensable or ():
            named[id_, "fights"].append(text.entry("encounters", encounter.id, encounter.name))
    for plot, cast in zip(event.plots, analysis.plots, strict=True):
        for id_ in cast.playing if cast.is_thin else ():
            key = "plots_empty" if len(cast.playing) == 1 else "plots_alone"
            named[id_, key].append(text.entry("plots", plot.id, plot.name))
    for each in analysis.no_shows:
        parts = []
        held = [id_ for id_ in each.lost if each.id in event.envelopes_by_id[id_].holders]
        shut = [id_ for id_ in each.lost if each.id not in event.envelopes_by_id[id_].holders]
        for key, ids in (("no_shows.held", held), ("no_shows.lost", shut)):
            if ids:
                parts.append(text.say(key, count=len(ids), envelopes=text.envelopes(ids)))
        if each.rest_affordable is False:
            parts.append(text.say("no_shows.rest_short" if each.lost else "no_shows.short"))
        for key in ("fights", "plots_empty", "plots_alone"):
            if names := named.get((each.id, key)):
                listed = text.some(names, len(names))
                parts.append(text.say(f"no_shows.{key}", fights=listed, plots=listed))
        if parts:
            losses[each.id] = "; ".join(parts)
    return losses
