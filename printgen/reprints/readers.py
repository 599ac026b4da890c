"""Who holds each file that has gone out, and what it tells them that they should not know."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from printgen.model.authored import Authored
from printgen.model.event import Event, Handout, Person
from printgen.output.manifest import SentFile
from printgen.output.names import player_paths
from printgen.reprints.passages import Passages
from printgen.reprints.sent import PUBLISHED
from printgen.reprints.stored import Record


@dataclass
class Readers:
    """Matches a record's files to the event's people, who may since be absent, renamed or gone.

    `texts` has the words of every passage that is or was public, by fingerprint.
    """

    event: Event
    record: Record
    passages: Passages
    texts: Mapping[str, str]

    @cached_property
    def paths(self) -> dict[str, str]:
        """Each person's PDF, by their id."""
        return player_paths(self.event.people)

    @cached_property
    def _owners(self) -> dict[str, str]:
        return {path: id for id, path in self.paths.items()}

    def of(self, file: SentFile) -> Person | None:
        """Return the character whose PDF it is, under their present name, if they still exist."""
        if file.path in PUBLISHED:
            return None
        owner = self._owners.get(file.path, file.owner)
        return self.event.people.get(owner) or self._renamed(file)

    def _renamed(self, file: SentFile) -> Person | None:
        """Return the newcomer who has this file's player or, failing that, most of its words.

        A character with no `id` gets a new one with a new name.
        """
        marks = set(file.words.split())

        def likeness(person: Person) -> tuple[bool, int]:
            private = self.passages.private_to(person.id)
            return person.player in file.players, len(marks & private)

        unprinted = (p for p in self.event.people.values() if p.id not in self.record.packets)
        newcomers = (p for p in unprinted if not self.passages.is_among(p.name, marks))
        best = max(newcomers, key=likeness, default=None)
        return best if best and any(likeness(best)) else None

    def secrets_in(self, file: SentFile) -> dict[str, Authored]:
        """Return what the file gives away, by the fingerprint of the passage that does so."""
        reader = self.of(file)
        found = self.passages.given_away(file.words, self.texts, reader.id if reader else None)
        if reader or file.path in PUBLISHED:
            return found
        return {m: one for m, one in found.items() if m not in self._shared or _is_for_one(one)}

    @cached_property
    def _shared(self) -> set[str]:
        """The private passages that someone has been sent, and may still read.

        A deleted character who had one too, such as a group's briefing, had it by right.
        """
        own = ((file, self._owners.get(file.path)) for file in self.record.sent)
        found = (self.passages.private_to(id) & {*file.words.split()} for file, id in own if id)
        return set[str]().union(*found) - self.texts.keys()

    def moved_players(self, file: SentFile) -> tuple[str, ...]:
        """Return the players who may have read this file's secrets, and now play another part."""
        reader = self.of(file)
        others = {person.player for person in self.event.present} - {reader and reader.player}
        moved = tuple(name for name in file.players if name in others)
        return moved if moved and self.passages.any_secret(file.words) else ()


def _is_for_one(secret: Authored) -> bool:
    """Return whether a secret is one character's alone, so that nobody else had it by right."""
    return isinstance(secret.entry, Person | Handout) and len(secret.entry.owners()) < 2
