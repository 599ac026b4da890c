"""Handouts, encounters, moves and clocks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from printgen.model.belongings import unused_id
from printgen.model.event import Character, Clock, Encounter, Handout, Move, Person
from printgen.model.form import lacks_column
from printgen.model.forms import ClockForm, EncounterForm, HandoutForm, KaForm, MoveForm
from printgen.model.ids import Directory, identify, slug
from printgen.model.resolver import Resolver
from printgen.sources.nodes import Scalar

EVERYONE = "everyone"


@dataclass
class Scenes:
    resolver: Resolver
    people: Sequence[Person]  # in packet order
    orders: Directory

    def __post_init__(self) -> None:
        self._everyone = Directory("group", "")
        self._everyone.add(EVERYONE, ("everybody", "all"))
        self._packets = {person.id: person.packet for person in self.people}
        self._all = tuple(self._packets)
        self._hunters = tuple(p.id for p in self.people if isinstance(p, Character))
        self._members: dict[str | None, list[str]] = {}
        for person in self.people:
            if isinstance(person, Character):
                self._members.setdefault(person.order, []).append(person.id)

    def handout(self, identifier: str, form: HandoutForm) -> Handout:
        problems, origin = self.resolver.problems, form.origin
        to, readers = self._audience(form.to)
        if not form.to and "to" not in origin.failed and not lacks_column(form, ("to",), problems):
            message = f"{origin.subject} has no `to`, so nobody would get it"
            hint = "add `to:` with characters, Heroes, Orders or everyone"
            problems.error("no-readers", message, origin.location, hint)
        elif to and len(to) >= len(form.to) and not readers and not problems.has_errors:
            message = f"nobody belongs to the readers of {origin.subject}, so it is in no packet"
            hint = "add a reader to `to`, or give a character that Order"
            problems.warn("no-readers", message, origin.place_of("to"), hint)
        return Handout(
            **self.resolver.entry(identifier, form),
            title=self.resolver.line(form.title),
            text=self.resolver.prose(form.text),
            to=to,
            readers=readers,
        )

    def encounters(
        self, forms: Sequence[EncounterForm], ka: Mapping[str, KaForm]
    ) -> Iterator[Encounter]:
        resolver = self.resolver
        directory = Directory("KA", "use the id or the name of an entry under `ka`")
        for identifier, entry in ka.items():
            directory.add(identifier, (entry.name.text,))
        characters = set(self._hunters)
        all_heroes = self._packets.keys() - characters
        for identifier, form in identify(forms, resolver.problems).items():
            foes = tuple(found for _, found in resolver.finder.each(form.ka, directory))
            named, hunters = self._audience(form.hunters) if form.hunters else ((), self._hunters)
            if heroes := [name for name in named if name in all_heroes]:
                message = f"`{heroes[0]}` is a Hero of the dice game, so has no cards to fight with"
                location = form.origin.place_of("hunters")
                resolver.problems.error("hero-hunter", message, location, "list only characters")
            # Hunters stay in the order given, as that is the order of the report.
            order = dict.fromkeys((*named, *hunters)) if named else hunters
            encounter = Encounter(
                **resolver.entry(identifier, form),
                name=resolver.line(form.name),
                ka=foes,
                hunters=tuple(name for name in order if name in characters) if named else hunters,
                where=resolver.line(form.location),
            )
            if foes:
                yield encounter

    def moves(self, forms: Sequence[MoveForm]) -> Iterator[Move]:
        """A move has no name, so unless it is given an id it takes one from its first words."""
        given = identify((f for f in forms if f.id or f.origin.stem), self.resolver.problems)
        identifiers = {id(form): identifier for identifier, form in given.items()}
        used = set(given)
        for form in forms:
            opening = " ".join(form.text.text[:200].split()[:6])
            identifier = identifiers.get(id(form)) or unused_id(slug(opening), used)
            # A `secret` that cannot be read is no reason for a second error.
            is_secret = bool(form.secret) or "secret" in form.origin.failed
            text = self.resolver.prose(form.text, "" if is_secret else "site")
            entry = self.resolver.entry(identifier, form)
            if text:
                yield Move(**entry, tier=form.tier or "soft", text=text, secret=is_secret)

    def clock(self, identifier: str, form: ClockForm) -> Clock:
        filled = form.filled or 0
        if form.segments and filled > form.segments:
            message = f"{form.origin.subject} has {filled} filled, but {form.segments} segments"
            hint = "`filled` is how many of the segments start shaded"
            location = form.origin.place_of("filled")
            self.resolver.problems.error("filled-range", message, location, hint)
        return Clock(
            **self.resolver.entry(identifier, form),
            name=self.resolver.line(form.name),
            segments=form.segments or 4,
            filled=min(filled, form.segments or 4),
            text=self.resolver.prose(form.text),
        )

    def _audience(self, names: Sequence[Scalar]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The ids as named, and the people that they come to, in packet order."""
        people = self.resolver.cast.directory
        found = list(self.resolver.finder.each(names, people, self.orders, self._everyone))
        named = tuple(dict.fromkeys(identifier for _, identifier in found))
        if any(directory is self._everyone for directory, _ in found):
            return named, self._all
        readers = {
            person
            for directory, identifier in found
            for person in (
                [identifier] if directory is people else self._members.get(identifier, [])
            )
        }
        return named, tuple(sorted(readers, key=self._packets.__getitem__))
