"""Finds words that a merge would show to someone who could not read them before."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from printgen.audit.audiences import ANYONE, THE_ORGANISER, THE_ROOM, Audiences, Viewer, player
from printgen.diagnostics import Problems
from printgen.editing.contents import EventContents
from printgen.model.authored import Authored, authored
from printgen.model.event import Envelope, Event
from printgen.model.mentionable import enrol
from printgen.prose.wording import bundled_words
from printgen.reading.event import resolve_event, resolver_for, typed_sections
from printgen.text.word_runs import RUN, sentences, words_of


class GainedReader(NamedTuple):
    """A sentence, the name of the entry that it will be in, and who will newly read it."""

    words: str
    where: str
    readers: str


def gained_readers(old: EventContents, new: EventContents) -> list[GainedReader]:
    """Return the first such sentence of each text."""
    before = defaultdict[tuple[str, ...], set[Viewer]](set)
    for text, readers in readers_of_texts(event_of(old)):
        for _, words in _sentences(text):
            before[words] |= readers
    event, found = event_of(new), []
    for text, readers in readers_of_texts(event):
        for sentence, words in _sentences(text):
            was = before.get(words)
            if was is not None and ANYONE not in was and (gained := readers - was):
                entry = text.owner or text.entry
                name = getattr(entry, entry.name_field, "") or entry.noun
                who = ", ".join(sorted({_called(one, event) for one in gained}))
                found.append(GainedReader(sentence, str(getattr(name, "text", name)), who))
                break
    return found


def event_of(contents: EventContents) -> Event:
    """Return the event that the contents make, with any mistakes passed over."""
    files, problems = replace(contents.gathered), Problems()
    resolver = resolver_for(files, typed_sections(files, problems), bundled_words(), problems)
    enrol(resolver)
    return resolve_event(resolver, "")


def readers_of_texts(event: Event) -> Iterator[tuple[Authored, set[Viewer]]]:
    """Yield each text of an event with those who can read it."""
    audiences = Audiences(event)
    for text in authored(event):
        readers = set(audiences.readers(text))
        if isinstance(text.entry, Envelope) and any(role == "inside" for role, _ in readers):
            readers |= set(map(player, text.entry.holders))
        yield text, readers


def _sentences(text: Authored) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each sentence with its words. A short one counts only if it is a whole private text."""
    whole = sentences(text.text)
    for sentence in whole:
        words = words_of(sentence)
        if len(words) >= RUN or (
            len(words) > 1 and len(whole) == 1 and "prose" in text.declared.kind.name
        ):
            yield sentence, words


def _called(viewer: Viewer, event: Event) -> str:
    role, id_ = viewer
    if viewer in (ANYONE, THE_ROOM) or role == "disguise":
        return "everyone"
    if viewer == THE_ORGANISER:
        return "the organiser"
    if role == "beneath" and id_ in event.signs_by_id:
        return f"whoever finds {event.signs_by_id[id_].title}"
    if role in ("inside", "outside"):
        envelope = event.envelopes_by_id.get(id_)
        verb = "opens" if role == "inside" else "sees"
        return f"whoever {verb} {envelope.title}" if envelope else "whoever is in the room"
    return event.people[id_].name if id_ in event.people else id_
