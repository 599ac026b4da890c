"""All that the storytellers' pages know of the event itself, which no tap changes."""

from markupsafe import Markup
from typing_extensions import TypedDict

from printgen.model.event import Character, Envelope, Event, Handout, Hero, Moment, Npc, Person
from printgen.pieces.kinds.run_sheet import cue_of
from printgen.pieces.schedule import minutes, time_of, timetable
from printgen.prose.wording import Words
from printgen.site.pages import ProseHtml
from printgen.tonight.pages import EntryPages, LookUpPage, rule_pages


class BookCue(TypedDict):
    id: str
    time: str
    minutes: int | None  # since midnight, if the time is a clock's
    is_timed: bool  # or else it has no place in the schedule
    words: str
    html: str
    place: str


class BookPerson(TypedDict):
    key: str
    name: str
    short_name: str
    player: str
    packet: int
    fights: bool


class BookEnvelope(TypedDict):
    id: str
    code: str
    title: str
    about: str
    page: str  # the key of the page that tells what is in it


class BookPlot(TypedDict):
    id: str
    name: str
    people: list[str]


class BookClock(TypedDict):
    id: str
    name: str
    segments: int
    filled: int
    html: str


class BookName(TypedDict):
    id: str
    name: str


class Book(TypedDict):
    title: str
    run: str
    has_fights: bool
    schedule: list[BookCue]
    people: list[BookPerson]  # those who have a packet
    envelopes: list[BookEnvelope]
    plots: list[BookPlot]
    clocks: list[BookClock]
    encounters: list[BookName]
    ka: list[BookName]
    pages: list[LookUpPage]


def key_of_person(person: Person | Npc) -> str:
    kinds = {Character: "characters", Hero: "heroes", Npc: "npcs"}
    return f"{kinds[type(person)]}/{person.id}"


def make_book(event: Event, words: Words, html: ProseHtml) -> Book:
    timed, untimed = timetable(event)
    cues = [(row, True) for row in timed] + [(row, False) for row in untimed]
    return {
        "title": " · ".join(
            filter(None, (event.details.title, event.run.name if event.run else ""))
        ),
        "run": event.details.run,
        "has_fights": event.is_invictus and bool(event.characters),
        "schedule": [_cue(row, is_timed, event, words, html) for row, is_timed in cues],
        "people": [_person(person) for person in event.present],
        "envelopes": [_envelope(copy, event) for copy in event.copies],
        "plots": [
            {
                "id": plot.id,
                "name": plot.name,
                "people": [key_of_person(event.people_and_npcs[p.person]) for p in plot.parts],
            }
            for plot in event.plots
        ],
        "clocks": [
            {
                "id": c.id,
                "name": c.name,
                "segments": c.segments,
                "filled": c.filled,
                "html": html(c.text),
            }
            for c in event.clocks
        ],
        "encounters": [{"id": one.id, "name": one.name} for one in event.encounters],
        "ka": [{"id": one.id, "name": one.name} for one in event.ka],
        "pages": [*EntryPages(event, html), *rule_pages(event, words, html)],
    }


def _cue(
    row: Moment | Handout, is_timed: bool, event: Event, words: Words, html: ProseHtml
) -> BookCue:
    if isinstance(row, Handout):
        cue = cue_of(row, event)
        key, names = ("give", cue.readers) if cue.readers else ("nobody", cue.absent)
        to = words.say("run_sheet.everyone") if cue.everyone else words.listing(names)
        spans = words.spans(f"run_sheet.{key}", title=row.title, names=to, count=len(names))
        id_, plain, shown, place = f"handouts/{row.id}", row.title, html.spans(spans), ""
    else:
        id_, plain, place = f"schedule/{row.id}", row.text.text, row.where
        shown = html(row.text) + Markup('<div class="quiet">{}</div>').format(html(row.notes))
    return {
        "id": id_,
        "time": time_of(row),
        "minutes": minutes(time_of(row)),
        "is_timed": is_timed,
        "words": plain,
        "html": shown,
        "place": place,
    }


def _person(person: Person) -> BookPerson:
    return {
        "key": key_of_person(person),
        "name": person.name,
        "short_name": person.short_name,
        "player": person.player,
        "packet": person.packet,
        "fights": isinstance(person, Character),
    }


def _envelope(copy: Envelope, event: Event) -> BookEnvelope:
    holder = event.people[copy.holder].name if copy.holder else ""
    outer = f"inside {event.envelopes_by_id[copy.inside].code}" if copy.inside else ""
    about = (str(copy.cost or ""), copy.open_when, holder, outer, copy.where)
    return {
        "id": copy.id,
        "code": copy.code,
        "title": copy.title,
        "about": " · ".join(filter(None, about)),
        "page": f"{'notebooks' if copy.page else 'envelopes'}/{copy.entries[-1].id}",
    }
