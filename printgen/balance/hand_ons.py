"""What the storytellers should hand on, and to whom, when someone does not come."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from printgen.balance.analysis import Analysis
from printgen.balance.cast import Holdings
from printgen.balance.routes import find_routes, own_obstacle
from printgen.model.event import Envelope, Event, Person
from printgen.prose.tree import Spans
from printgen.prose.wording import Words
from printgen.rules.hand import can_pay
from printgen.rules.ledger import People, StepBudget

_STEPS = 30_000
_STRANGERS = 20


class HandOns:
    """Words the advice for each absence, given that those in `absent` are away as well."""

    def __init__(
        self, event: Event, analysis: Analysis, words: Words, absent: Collection[str] = ()
    ) -> None:
        self._event, self._analysis, self._words = event, analysis, words
        self._cast = Holdings(event)
        self._here = {one.id: one for one in event.present if one.id not in absent}
        self._in_order, self._here_bits = list(self._here.values()), self._cast.named(self._here)
        self._shut_without = {one.id: one.lost for one in analysis.no_shows}
        self._needed = {one.id for one in analysis.no_shows if one.rest_affordable is False}
        self._ranked: dict[str, list[str]] = {}
        # What each person has, and all who have each thing.
        self._things: dict[str, list[tuple[str, Envelope | None]]] = defaultdict(list)
        self._holders: dict[tuple[str, Envelope | None], set[str]] = defaultdict(set)
        for thing, holders in self._held():
            self._holders[thing].update(holders)
        for thing, all_holders in self._holders.items():
            for holder in all_holders:
                self._things[holder].append(thing)

    def advice(self, person: Person) -> tuple[Spans, ...]:
        """Return a sentence for each thing to do if that person does not come."""
        found = (*self._gifts(person), *self._shut(person), *self._plots(person))
        return (*found, *self._fights(person)) or (self._words.spans("no_show.nothing"),)

    def shut_together(self) -> tuple[Spans, ...]:
        """Return advice on the envelopes that no one absence shuts, but all of them together do."""
        away = [one.id for one in self._event.present if one.id not in self._here]
        if len(away) < 2:
            return ()
        told = {id_ for person in away for id_ in self._shut_without[person]}
        could = {one.id for one in self._analysis.envelopes if not one.obstacle} - told
        routes = find_routes(self._event, self._cast, self._here_bits, StepBudget(_STEPS))
        shut = [id_ for id_, route in routes.items() if route.obstacle and id_ in could]
        return tuple(self._remedies(shut, self._here_bits, self._event.people[away[0]]))

    def heirs(self, person: Person, envelope: Envelope | None = None) -> list[str]:
        """Return the ids of the best two people to take over from someone, the better first.

        For an envelope, it matters most who may open it, then who can pay, then who is in its plot.
        """
        if not envelope:
            return self._closest_to(person)[:2]
        cast, cost = self._cast, envelope.cost
        may = cast.allowed(envelope) if envelope.only else cast.everyone
        plots = (plot for plot in self._event.plots if envelope.id in plot.envelopes)
        involved = dict.fromkeys(part.person for plot in plots for part in plot.parts)

        def drawbacks(id_: str) -> tuple[bool, ...]:
            is_short = cost is not None and not can_pay(cast.hands[cast.number[id_]], cost)
            return not may >> cast.number[id_] & 1, is_short, id_ not in involved

        allowed = islice(cast.group(may & self._here_bits), _STRANGERS)
        candidates = dict.fromkeys((*self._closest_to(person), *involved, *allowed))
        others = (id_ for id_ in candidates if id_ in self._here and id_ != person.id)
        return sorted(others, key=drawbacks)[:2]

    def _closest_to(self, person: Person) -> list[str]:
        """Rank others by shared plots, then by being a contact, then by sharing an Order.

        Of those with no tie, only the next few packets are tried, which keeps a large cast quick.
        """
        if person.id not in self._ranked:
            plots = self._event.parts.get(person.id, ())
            shared = Counter(part.person for plot, _ in plots for part in plot.parts)
            known, order = {c.person for c in person.contacts}, getattr(person, "order", None)

            def distance(other: Person) -> tuple[int, ...]:
                return (
                    type(other) is not type(person),
                    -shared[other.id],
                    other.id not in known,
                    not order or getattr(other, "order", None) != order,
                    # The next packet, so that strangers' things do not all go to the first.
                    other.packet < person.packet,
                    other.packet,
                )

            start = bisect(self._in_order, person.packet, key=lambda one: one.packet)
            following = (*self._in_order[start : start + _STRANGERS], *self._in_order[:_STRANGERS])
            ids = {*shared, *known, *(one.id for one in following)} - {person.id}
            others = (self._here[id_] for id_ in ids if id_ in self._here)
            self._ranked[person.id] = [one.id for one in sorted(others, key=distance)]
        return self._ranked[person.id]

    def _held(self) -> Iterator[tuple[tuple[str, Envelope | None], Iterable[str]]]:
        """Yield each printed clue that starts with someone: its name, its seal and its holders."""
        event, say = self._event, self._words.say
        for one in event.envelopes:
            yield (say("no_show.envelope", code=one.code, title=one.title), one), one.holders
        for book in event.notebooks:
            yield (say("no_show.notebook", code=book.code, title=book.title), None), book.holders
        for handout in event.handouts:
            key = "no_show.cued" if handout.cue else "no_show.handout"
            if handout.when != "email" and not handout.where:
                yield (say(key, title=handout.title), None), handout.readers
        for person in event.people.values():
            for item in person.items:
                yield (say("no_show.item", name=item.name), None), (person.id,)

    def _gifts(self, person: Person) -> Iterator[Spans]:
        """Yield what to give to whom, of the things that nobody else who is here has."""
        by_heirs = defaultdict(list)
        for name, envelope in self._things.get(person.id, ()):
            holders = self._holders[name, envelope]
            if not any(id_ in self._here for id_ in holders if id_ != person.id):
                by_heirs[tuple(self.heirs(person, envelope))].append(name)
        for heirs, names in by_heirs.items():
            things = self._words.listing(names)
            key = "no_show.give" if heirs else "no_show.keep"
            yield self._words.spans(key, things=things, heir=self._either(heirs))

    def _shut(self, person: Person) -> Iterator[Spans]:
        here = self._here_bits & ~self._cast.named([person.id])
        yield from self._remedies(self._shut_without.get(person.id, ()), here, person)
        if person.id in self._needed:
            yield self._words.spans("no_show.all_too_dear")

    def _remedies(self, shut: Collection[str], here: People, person: Person) -> Iterator[Spans]:
        """Yield how to keep each of those envelopes in play, unless handing one on is enough."""
        for envelope in (self._event.envelopes_by_id[id_] for id_ in shut):
            challenge = self._cast.challenge(envelope, here)
            is_handed_on = envelope.holder and not self._cast.named([envelope.holder]) & here
            if is_handed_on and not envelope.only:
                continue
            # Once it is handed on, its holder's absence no longer stands in the way.
            present = here | self._cast.named([envelope.holder])
            obstacle = own_obstacle(envelope, challenge, self._cast, present)
            name = self._words.say("no_show.envelope", code=envelope.code, title=envelope.title)
            if obstacle and obstacle.kind == "nobody":
                if heir := self._either(self.heirs(person, envelope)):
                    yield self._words.spans("no_show.allow", envelope=name, heir=heir)
            elif obstacle or not (is_handed_on or envelope.waits_for in shut):
                yield self._words.spans("no_show.too_dear", envelope=name)

    def _plots(self, person: Person) -> Iterator[Spans]:
        """Yield the plots that lose a part, and who might step in where under two are left."""
        sturdy = []
        for plot, _ in self._event.parts.get(person.id, ()):
            others = (part.person for part in plot.parts if part.person != person.id)
            left = list(islice((id_ for id_ in others if id_ in self._here), 2))
            if len(left) > 1:
                sturdy.append(plot.name)
            else:
                outsiders = [id_ for id_ in self._closest_to(person) if id_ not in left][:2]
                name = "".join(self._here[id_].name for id_ in left)
                lone = self._words.spans(
                    f"no_show.plot.{'one' if left else 'none'}", plot=plot.name, name=name
                )
                part = self._words.spans("no_show.part", heir=self._either(outsiders))
                yield (*lone, *part) if outsiders else lone
        if sturdy:
            plots = self._words.listing(sturdy)
            yield self._words.spans("no_show.parts_lost", plots=plots, count=len(sturdy))

    def _fights(self, person: Person) -> Iterator[Spans]:
        for encounter, result in zip(
            self._event.encounters, self._analysis.encounters, strict=True
        ):
            if person.id in (result.indispensable or ()):
                yield self._words.spans("no_show.fight", name=encounter.name)

    def _either(self, heirs: Iterable[str]) -> str:
        """Name an heir, with the second choice in brackets in case the first is away too."""
        first, second, *_ = (*(self._here[id_].name for id_ in heirs), "", "")
        return self._words.say("no_show.either", first=first, second=second) if second else first
