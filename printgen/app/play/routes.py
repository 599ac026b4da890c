"""The routes of the Will it play? screen."""

from typing_extensions import TypedDict

from printgen.app.pages.contents import section_of
from printgen.app.play.headlines import Headline, Headlines
from printgen.app.play.linked_text import LinkedText, SectionWords
from printgen.app.play.ties import Ties, ties
from printgen.app.routing import Call, Routes
from printgen.balance import Analysis, as_json
from printgen.balance.json_report import AnalysisJson, CardCounts, cards_as_json
from printgen.balance.sections import worded
from printgen.model.event import Event
from printgen.rules.hand import Cards

routes = Routes()


class PlayerHand(TypedDict):
    section: str
    name: str
    short: str
    hand: CardCounts | None


class EnvelopeCost(TypedDict):
    code: str
    title: str
    cost: CardCounts
    solo: bool
    made: int  # counting every holder's copy, and those alike
    holders: tuple[str, ...]
    notebook: str | None  # for a page: the id of its notebook, and `after` that of the page before
    after: str | None
    inside: str | None
    allowed: list[str] | None


class SignCost(TypedDict):
    title: str
    cost: CardCounts


class KaNumbers(TypedDict):
    name: str
    power: int
    toughness: int
    cards: CardCounts


class FightSides(TypedDict):
    name: str
    ka: tuple[str, ...]
    hunters: list[str]


class BalanceEntries(TypedDict):
    people: list[tuple[str, PlayerHand]]
    envelopes: list[tuple[str, EnvelopeCost]]
    signs: list[tuple[str, SignCost]]
    ka: list[tuple[str, KaNumbers]]
    encounters: list[tuple[str, FightSides]]


class BalanceView(BalanceEntries):
    analysis: AnalysisJson
    said: dict[str, SectionWords]
    headlines: list[Headline]
    ties: Ties


@routes.get("/balance")
def balance(call: Call) -> BalanceView | None:
    """Return the balance analysis, the entries that it names, its report's words, and the ties.

    The analysis is what `printgen balance --json` gives. None if the event has never been read.
    """
    with call.session.live.pausing_build():
        if (snapshot := call.session.live.snapshot) is None:
            return None
        event, analysis = snapshot.event, snapshot.analysis
        text, tied = LinkedText(event, snapshot.loaded.words), ties(event)
        said = {section.key: text.section(section) for section in worded(analysis, text)}
    return {
        "analysis": as_json(analysis),
        "said": said,
        "headlines": Headlines(analysis, tied, text, said).all(snapshot.has_errors),
        "ties": tied,
        **_entries(event, analysis),
    }


def _entries(event: Event, analysis: Analysis) -> BalanceEntries:
    """Return the names and numbers of the people, envelopes, signs, KA and encounters."""
    allowed = {result.id: result.allowed for result in analysis.envelopes}
    hunters = {result.id: result.hunters for result in analysis.encounters}
    holds_cards = {one.id: one for one in event.characters if event.is_invictus}
    people: dict[str, PlayerHand] = {
        person.id: {
            "section": section_of(person),
            "name": person.name,
            "short": person.short_name,
            "hand": cards_as_json(holds_cards[person.id].hand)
            if person.id in holds_cards
            else None,
        }
        for person in event.present
    }
    envelopes: dict[str, EnvelopeCost] = {
        envelope.id: {
            "code": envelope.code,
            "title": envelope.title,
            "cost": cards_as_json(envelope.cost or Cards()),
            "solo": not envelope.collaborate,
            "made": sum(
                event.alike[one.id] for one in event.copies_by_original.get(envelope.id, ())
            ),
            "holders": envelope.holders,
            "notebook": envelope.id.partition("#")[0] if envelope.page else None,
            "after": envelope.after,
            "inside": envelope.inside,
            # None is the whole cast, which would make a long list for each envelope.
            "allowed": list(who) if analysis.playing - (who := allowed[envelope.id]) else None,
        }
        for envelope in event.seals
    }
    return {
        "people": list(people.items()),
        "envelopes": list(envelopes.items()),
        "signs": [
            (s.id, {"title": s.title, "cost": cards_as_json(s.cost)}) for s in event.signs if s.cost
        ],
        "ka": [
            (
                ka.id,
                {
                    "name": ka.name,
                    "power": ka.power,
                    "toughness": ka.toughness,
                    "cards": cards_as_json(ka.cards),
                },
            )
            for ka in event.ka
        ],
        "encounters": [
            (e.id, {"name": e.name, "ka": e.ka, "hunters": list(hunters[e.id])})
            for e in event.encounters
        ],
    }
