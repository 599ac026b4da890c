"""The report's section on the fights."""

from collections import Counter
from collections.abc import Iterator, Mapping

from printgen.balance.analysis import Analysis
from printgen.balance.encounters import EncounterResult, EnvelopePayments, FightResult
from printgen.balance.report_text import ReportText, heading
from printgen.prose.tree import Paragraph, ProseBlock, Span

_MOST_LISTED = 14


def fights(analysis: Analysis, text: ReportText) -> Iterator[ProseBlock]:
    """Write the section on how each encounter ends, and who paid for the envelopes before it."""
    if not analysis.encounters:
        return
    yield text.paragraph("fights.method")
    if unpaid := analysis.evening.unpaid:
        yield text.paragraph("fights.unpaid", envelopes=text.envelopes(unpaid))
    ka = {each.id: text.entry("ka", each.id, each.name) for each in text.event.ka}
    for encounter, result in zip(text.event.encounters, analysis.encounters, strict=True):
        yield heading(encounter.name)
        if not (result.hunters and encounter.ka):
            yield text.paragraph("fights.nobody")
            continue
        foes = [
            text.say("fights.ka", count=count, name=ka[id_])
            for id_, count in Counter(encounter.ka).items()
        ]
        yield _opening(result, text.some(foes, len(foes)), ka, analysis, text)
        # With no cards gone from the hunters' hands, the spent rows would only repeat the fresh.
        shown = [each for each in result.outcomes if result.bill.hunters or each.hands == "fresh"]
        yield text.table(
            "fights.table",
            "hands targeting result rounds# fallen",
            (_row(outcome, ka, text) for outcome in shown),
        )
        yield from _bill(result.bill, text)


def _opening(
    result: EncounterResult, foes: str, ka: Mapping[str, str], analysis: Analysis, text: ReportText
) -> Paragraph:
    hunters = text.people(result.hunters, len(result.hunters))
    whole_cast = result.hunters == analysis.playing and len(result.hunters) > 1
    sentences = [
        text.spans("fights.whole_cast" if whole_cast else "fights.sides", hunters=hunters, ka=foes),
        text.spans(
            "fights.first_round" if result.wounds else "fights.first_round_harmless",
            count=result.wounds,
            power=result.power,
            ka=ka[result.fewest_to_wound[0][0]],
        ),
        *(
            text.spans("fights.fewest" if count else "fights.unwoundable", count=count, ka=ka[id_])
            for id_, count in result.fewest_to_wound
        ),
    ]
    return Paragraph(tuple(span for each in sentences for span in (Span(" "), *each))[1:])


def _row(outcome: FightResult, ka: Mapping[str, str], text: ReportText) -> tuple[str, ...]:
    fallen = [(text.name[id_], when) for id_, when in outcome.down]
    fallen += [(ka[id_], when) for id_, when in outcome.ka_down]
    fallen.sort(key=lambda fall: fall[1])
    falls = (text.say("fights.fall", name=name, round=when) for name, when in fallen)
    return (
        text.say(f"fights.hands.{outcome.hands}"),
        text.say(f"fights.targeting.{outcome.targeting}"),
        text.say(f"fights.result.{outcome.result}"),
        str(outcome.rounds),
        text.some(falls, len(fallen), _MOST_LISTED) or text.say("nobody"),
    )


def _bill(bill: EnvelopePayments, text: ReportText) -> Iterator[ProseBlock]:
    outsiders = text.people(bill.outsiders, len(bill.outsiders), _MOST_LISTED)
    shares = (
        text.say("fights.share", name=text.name[id_], cards=paid) for id_, paid in bill.hunters
    )
    hunters = text.some(shares, len(bill.hunters), _MOST_LISTED)
    if outsiders or hunters:
        who = "both" if outsiders and hunters else "outsiders" if outsiders else "hunters"
        yield text.paragraph(
            f"fights.paid.{who}", outsiders=outsiders, cards=bill.outsiders_paid, hunters=hunters
        )
