"""The report's sections on the evening, the envelopes and the challenge markers."""

from collections.abc import Iterator

from printgen.balance.analysis import Analysis
from printgen.balance.cast import PeopleSet
from printgen.balance.envelopes import EnvelopeResult
from printgen.balance.evening import Shortage
from printgen.balance.report_text import ReportText
from printgen.prose.tree import ItemList, ProseBlock, Spans
from printgen.rules.hand import Cards, Suit

_VERDICTS = {True: "affordable", False: "unaffordable", None: "undecided"}


def evening(analysis: Analysis, text: ReportText) -> Iterator[ProseBlock]:
    """Write the section on whether the cast can pay for all the envelopes in one evening."""
    if not (analysis.playing or analysis.envelopes):
        return
    shut = [result.id for result in analysis.envelopes if result.obstacle]
    partly = [result.id for result in analysis.envelopes if result.shut_for]
    verdict = _VERDICTS[analysis.evening.affordable]
    if not analysis.envelopes:
        yield text.paragraph("evening.no_envelopes")
    elif not (shut or partly):
        yield text.paragraph(f"evening.{verdict}", count=sum(text.event.alike.values()))
    else:
        for key, ids in (("evening.shut", shut), ("evening.copies_shut", partly)):
            if ids:
                yield text.paragraph(key, count=len(ids), envelopes=text.envelopes(ids))
        if len(shut) < len(analysis.envelopes):
            yield text.paragraph(f"evening.rest.{verdict}")
    if analysis.evening.shortages:
        yield text.bullets([_shortage(each, analysis, text) for each in analysis.evening.shortages])
    if analysis.playing and analysis.envelopes:
        yield text.table(
            "evening.table",
            "suit held# asked# spare#",
            (
                (_suit(suit, text), str(held), str(asked), str(held - asked).replace("-", "−"))
                for suit, held, asked in analysis.suits
            ),
        )
        lacking = (s.asked - s.held for s in analysis.suits if s.suit is not Suit.SPADES)
        spades = sum(count for count in lacking if count > 0)
        if spades and not (shut or partly):  # the sum would count envelopes that nobody can open
            yield text.paragraph("evening.spades", count=spades)
    if absent := [person.id for person in text.event.people.values() if person.absent]:
        yield text.paragraph("evening.absent", names=text.people(absent, len(absent)))
    yield text.paragraph("evening.best_case")


def evening_with_no_cards(analysis: Analysis, text: ReportText) -> Iterator[ProseBlock]:
    """Write the section on whether each envelope can be opened, where nobody holds cards."""
    if shut := [result.id for result in analysis.envelopes if result.obstacle]:
        yield text.paragraph("evening.shut", count=len(shut), envelopes=text.envelopes(shut))
    if partly := [result.id for result in analysis.envelopes if result.shut_for]:
        yield text.paragraph("evening.copies_shut", envelopes=text.envelopes(partly))
    if shut or partly:
        yield _why_shut(analysis, text)
    elif analysis.envelopes:
        yield text.paragraph("evening.openable")


def _why_shut(analysis: Analysis, text: ReportText) -> ItemList:
    shut = (each for each in analysis.envelopes if each.obstacle or each.shut_for)
    return text.bullets([_why(each, text) for each in shut])


def envelopes(analysis: Analysis, text: ReportText) -> Iterator[ProseBlock]:
    """Write the section on who can open each envelope, and why any stays shut."""
    if not analysis.envelopes:
        return
    if teams := sum((result.smallest_team or 0) > 1 for result in analysis.envelopes):
        yield text.paragraph("envelopes.teamwork", count=teams)
    elif any(result.openable for result in analysis.envelopes):
        yield text.paragraph("envelopes.no_teamwork")
    yield text.table(
        "envelopes.table",
        "envelope cost alone team# indispensable",
        (_row(result, analysis.playing, text) for result in analysis.envelopes),
    )
    if (shut := _why_shut(analysis, text)).items:
        yield shut
    if any(envelope.inside for envelope in text.event.envelopes):
        yield text.paragraph("envelopes.nested")
    if any(envelope.after for envelope in text.event.seals):
        yield text.paragraph("envelopes.pages")
    if any(envelope.holder and envelope.cost for envelope in text.event.seals):
        yield text.paragraph("envelopes.held")
    if any(result.copies > 1 for result in analysis.envelopes):
        yield text.paragraph("envelopes.copied")
    if unsure := [result.id for result in analysis.envelopes if not result.exact]:
        yield text.paragraph("envelopes.inexact", envelopes=text.envelopes(unsure))


def signs(analysis: Analysis, text: ReportText) -> Iterator[ProseBlock]:
    """Write the section on who can pay for each challenge marker."""
    rows = [
        (
            result.sign.title,
            str(result.sign.cost),
            _alone(result.alone, analysis.playing, text),
            f"{result.smallest_team or text.say('signs.no_team')}{'?' * (not result.exact)}",
        )
        for result in analysis.signs
    ]
    if rows:
        yield text.paragraph("signs.each_time")
        yield text.table("signs.table", "sign cost alone team#", rows)


def _suit(suit: Suit, text: ReportText) -> str:
    return text.say("suit", symbol=suit.symbol, attribute=text.words.say(f"attribute.{suit}"))


def _shortage(shortage: Shortage, analysis: Analysis, text: ReportText) -> Spans:
    useful = {Suit.SPADES, *(suit for suit, _ in shortage.asked.items())}
    payers = shortage.payers
    return text.spans(
        "evening.shortage" if shortage.short else "evening.packing",
        count=shortage.short,
        envelopes=text.envelopes(shortage.envelopes),
        asked=shortage.asked,
        held=sum((Cards.of(suit, shortage.held[suit]) for suit in useful), Cards()),
        payers=text.say("whole_cast")
        if payers == analysis.playing
        else text.people(payers, len(payers)),
    )


def _row(result: EnvelopeResult, playing: PeopleSet, text: ReportText) -> tuple[str, ...]:
    envelope = text.event.envelopes_by_id[result.id]
    cost = [str(envelope.cost) if envelope.cost else text.say("envelopes.free")]
    if envelope.cost and not envelope.collaborate:
        cost.append(text.say("envelopes.solo"))
    if outer := text.event.envelopes_by_id.get(envelope.inside or ""):
        cost.append(text.say("envelopes.inside", code=outer.code))
    if before := text.event.envelopes_by_id.get(envelope.after or ""):
        cost.append(text.say("envelopes.after", code=before.code))
    made = sum(text.event.alike[copy.id] for copy in text.event.copies_by_original[result.id])
    if made > 1:
        cost.append(text.say("envelopes.copies", count=made))
    team = str(result.smallest_team) if result.exact else f"{result.smallest_team}?"
    return (
        text.envelope(result.id),
        ", ".join(cost),
        _alone(result.alone, playing, text),
        text.say("envelopes.no_team") if result.obstacle else team,
        text.people(result.indispensable, len(result.indispensable)) or text.say("none"),
    )


def _alone(alone: PeopleSet, playing: PeopleSet, text: ReportText) -> str:
    unable = playing - alone
    if not alone:
        return text.say("nobody")
    if not unable and len(alone) > 1 and playing:
        return text.say("anyone")
    if 0 < len(unable) <= 3 and len(alone) > 4:
        return text.say("anyone_but", names=text.people(unable, len(unable)))
    return text.people(alone, len(alone))


def _why(result: EnvelopeResult, text: ReportText) -> Spans:
    envelope, obstacle = text.event.envelopes_by_id[result.id], result.obstacle
    if obstacle is None:
        names = text.people(result.shut_for, len(result.shut_for))
        return text.spans("envelopes.why.copies", envelope=text.envelope(result.id), names=names)
    why: str = obstacle.kind
    if envelope.page and why in ("chain", "outer"):
        why += "_page"
    elif why == "short" and result.copies > 1 and envelope.holder and not envelope.only:
        why = "short_copies"
    return text.spans(
        f"envelopes.why.{why}",
        count=obstacle.short,
        envelope=text.envelope(result.id),
        outer=text.envelope(text.event.envelopes_by_id[obstacle.at].original),
        cost=envelope.cost,
        holder=text.name.get(envelope.holder or "", ""),
        names=text.people(result.allowed, len(result.allowed)),
    )
