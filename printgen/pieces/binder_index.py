"""The binder's index. It gives sections, not pages, so only a change of names reprints it."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from printgen.model.event import Event, Npc, Person, Place
from printgen.pieces.binder_stories import letter_of
from printgen.prose.wording import Words

_MOST_HOLDERS = 3


@dataclass(frozen=True)
class IndexEntry:
    initial: str
    name: str
    about: str
    letters: tuple[str, ...]


def index(event: Event, letters: Mapping[str, str], words: Words) -> tuple[IndexEntry, ...]:
    """Return the index's entries in alphabetical order, ignoring articles and accents.

    `letters` gives the letter of each section that this binder has, by name.
    """
    articles = tuple(f"{article} " for article in words.say("binder.articles").casefold().split())
    found = {}
    for name, about, sections in (
        *_people(event, words),
        *_things(event, words, "set_up" in letters),
    ):
        key = unicodedata.normalize("NFKD", name.casefold())
        key = key.partition(" ")[2] if key.startswith(articles) else key
        key = "".join(c for c in key if c.isalnum() or c == " ").strip()
        # Only a letter that has a capital gets an initial to stand under.
        initial = key[0].title() if key[:1].isalpha() and key[0] != key[0].title() else ""
        # A section is given by its name or, for a story, by its letter. Absent ones are dropped.
        known = tuple(
            letters.get(one, one) for one in sections if one in letters or one[:1].isupper()
        )
        found[key, name, about] = IndexEntry(initial, name, about, known)
    return tuple(found[key] for key in sorted(found))


Listed = tuple[str, str, tuple[str, ...]]  # a name, what it is, and sections by name or by letter


def _people(event: Event, words: Words) -> Iterator[Listed]:
    plotters = {part.person for plot in event.plots for part in plot.parts}
    for one in event.people.values():
        hides = "people" if one.goals or one.secrets or one.notes else ""
        plots = "plots" * (one.id in plotters)
        yield one.name, str(one.packet), ("roster", hides, plots, letter_of(one))
        for disguise in one.disguises:
            yield disguise.name, words.say("binder.is.disguise", name=one.name), (letter_of(one),)
    for npc in event.npcs:
        yield npc.name, words.say("binder.is.npc"), ("plots" * (npc.id in plotters),)
    fighting = {id_ for encounter in event.encounters for id_ in encounter.ka}
    for ka in event.ka:
        yield ka.name, words.say("binder.is.ka"), ("fights" * (ka.id in fighting),)


def _things(event: Event, words: Words, has_set_up: bool) -> Iterator[Listed]:
    for envelope in event.envelopes:
        yield envelope.title, words.say("binder.is.envelope", code=envelope.code), ("key",)
    for book in event.notebooks:
        yield book.title, words.say("binder.is.notebook"), ("key",)
    rooms = {e.where for e in event.envelopes if not e.inside and not e.holders}
    rooms |= {fight.where for fight in event.encounters}
    for name, what, section in (
        *((room, "place", "set_up") for room in rooms if room and has_set_up),
        *((plot.name, "plot", "plots") for plot in event.plots),
        *((clock.name, "clock", "clocks") for clock in event.clocks),
        *((handout.title, "handout", "handouts") for handout in event.handouts),
        *((order.name, "briefing", "handouts") for order in event.orders if order.briefing),
        *((fight.name, "fight", "fights") for fight in event.encounters),
    ):
        yield name, words.say(f"binder.is.{what}"), (section,)
    # Items change hands, so "who started with it?" is what a storyteller asks.
    starts: dict[str, dict[str, str]] = defaultdict(dict)
    holders: tuple[Person | Npc | Place, ...] = (
        *event.people.values(),
        *event.npcs,
        *event.locations,
    )
    for holder in holders:
        for item in holder.items:
            starts[item.name][holder.name] = "cards" * bool(
                item.text and not isinstance(holder, Npc)
            )
    for envelope in event.envelopes:
        for name in (*(one.name for one in envelope.items), *(one.name for one in envelope.assets)):
            starts[name][words.say("binder.is.inside", code=envelope.code)] = "key"
    for name, where in starts.items():
        some = list(where)
        about = ", ".join(some[:_MOST_HOLDERS]) + "…" * (len(some) > _MOST_HOLDERS)
        yield name, about, tuple(sorted(set(where.values()), reverse=True))
