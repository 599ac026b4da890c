"""The event's pieces, sorted into the piles that are printed together."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from printgen.model.event import Envelope, Event, Person
from printgen.pieces.declaration import Context, PieceKind
from printgen.pieces.files import CARDS
from printgen.pieces.keys import PieceKey
from printgen.pieces.piece import FOR_ALL, FOR_STORYTELLER, Piece, Slug
from printgen.pieces.public import Public
from printgen.pieces.registry import FILES, kinds_in_order
from printgen.pieces.subjects import Subject
from printgen.prose.wording import Words
from printgen.theme.styles import Theme


class Piles:
    """Finds every piece of an event, and sorts them into a pile for each file.

    A pile is named for its file, and its views are made only when it is asked for.
    """

    def __init__(
        self, event: Event, theme: Theme, words: Words, *, for_snapshot: bool = False
    ) -> None:
        """Find and order the subjects of every kind of piece.

        A snapshot may have errors, so `for_snapshot` leaves out pieces that sum up the whole event.
        """
        self._event, self._words = event, words
        self.public = Public(event, theme)
        holders = (*event.present, *event.copies, None)
        turn = {id(holder): number for number, holder in enumerate(holders)}
        kinds = (k for k in kinds_in_order(event) if not (for_snapshot and k.needs_sound_event))
        found = [(kind, subject) for kind in kinds for subject in kind.subjects_in(event)]
        rooms = dict.fromkeys((*(p.id for p in event.locations), *(s.room.id for _, s in found)))
        room = {id: number if id else len(rooms) for number, id in enumerate(rooms)}
        self._subjects = sorted(found, key=lambda f: (turn[id(f[1].holder)], room[f[1].room.id]))
        packets: dict[str, dict[str, list[Subject[Any]]]] = defaultdict(lambda: defaultdict(list))
        cards: Counter[str] = Counter()
        for kind, subject in found:
            if subject.owner and kind.file.in_packets:
                packets[subject.owner][kind.name].append(subject)
                cards[subject.owner] += subject.copies * (kind.file is CARDS)
        held, within = defaultdict(list), defaultdict(list)
        for envelope in event.copies:
            held[envelope.holder].append(envelope)
            within[envelope.inside].append(envelope)
        self._context = Context(event, words, self.public, packets, cards, held, within)

    def pile(self, stem: str, cards: Mapping[str, int] | None = None) -> list[Piece]:
        """Make the pieces of one file, in the order that they are printed.

        That is packet by packet, then envelope by envelope, then room by room, then the rest.
        `cards` is how many each person has once they are set, counting those that ran on.
        """
        context = self.with_cards(cards or {})
        return [self.piece(k, s, context) for k, s in self._subjects if k.file.stem == stem]

    def subjects(self) -> list[tuple[PieceKind[Any], Subject[Any]]]:
        """Return every piece's kind and subject, to choose a few without making every view."""
        return self._subjects

    def not_emailed(self) -> set[PieceKey]:
        """Return the keys of the pieces that are not emailed, even if the rest of their file is."""
        return {(kind.name, s.id, s.owner) for kind, s in self._subjects if not s.emailed}

    def with_cards(self, cards: Mapping[str, int]) -> Context:
        """Return the context for views, with these people's counts of cards replaced."""
        return replace(self._context, cards={**self._context.cards, **cards})

    def stems(self) -> list[str]:
        """Return the stems of the files that have any pieces, in the order they are printed."""
        used = {kind.file.stem for kind, subject in self._subjects if subject.printed}
        return [stem for stem in FILES if stem in used]

    def piece(
        self, kind: PieceKind[Any], subject: Subject[Any], context: Context | None = None
    ) -> Piece:
        """Make the piece for one subject: its view, footer, destination, cover and sections."""
        holder, words, context = subject.holder, self._words, context or self._context
        title = kind.bookmark(subject, words) if kind.bookmark else words.say(f"kind.{kind.name}")
        slug = FOR_STORYTELLER if kind.readers == "storyteller" else FOR_ALL
        large_print, name = self._event.settings.large_print, subject.name
        packet = code = inside = None
        place = subject.entry.place_of(kind.long_field)
        if isinstance(holder, Person):
            slug, packet = Slug("one", holder.name, holder.packet), holder.packet
            packet = packet if kind.file.in_packets else None
            large_print |= holder.large_print and kind.readers == "holder"
            name, place = (name, place) if name else (holder.name, holder.location)
        elif holder:
            slug, code = Slug("sealed", envelope=holder.code), holder.code
            name = name or holder.title
            outer = self._event.envelopes_by_id.get(holder.inside or "")
            inside = outer.code if outer else None
            packet = person.packet if (person := self._holder_of(holder)) else None
            large_print |= self._is_for_large_print(holder)
        if hides_owner := bool(kind.hides_owner and kind.hides_owner(self._event)):
            slug = FOR_ALL
        back = kind.back(subject.entry) if kind.back else None
        piece = Piece(
            kind=kind.name,
            id=subject.id,
            view=kind.view(subject, context),
            slug=kind.slug or slug,
            owner=subject.owner,
            title=title,
            large_print=large_print,
            two_sided=kind.two_sided or bool(back),
            back=back or None,
            neutral=kind.neutral or (hides_owner and kind.file.medium == CARDS.medium),
            code=kind.code(subject.entry) if kind.code else "",
            printed=subject.printed,
            emailed=kind.file.emailed and subject.emailed,
            copies=subject.copies,
            cover=self.piece(kind.cover, subject, context) if kind.cover else None,
            file=kind.file.stem,
            medium=kind.medium or "",
            room=subject.room,
            packet=packet,
            envelope=code,
            inside=inside,
            name=name or title,
            location=place,
        )
        if not kind.sections:
            return piece
        sections = []
        for letter, title, view in kind.sections(piece.view, words):
            own = replace(slug, section=f"{letter} · {title}")
            sections.append(replace(piece, view=view, slug=own, title=title, section=letter))
        return replace(piece, sections=tuple(sections))

    def _holder_of(self, envelope: Envelope) -> Person | None:
        holder = self._event.people.get(envelope.holder or "")
        return None if holder is None or holder.absent else holder

    def _is_for_large_print(self, envelope: Envelope) -> bool:
        """Return whether it, or an envelope round it, is held by someone who needs large print."""
        by_id, seen = self._event.envelopes_by_id, {envelope.id}
        while (outer := by_id.get(envelope.inside or "")) and outer.id not in seen:
            envelope = outer
            seen.add(outer.id)
        holder = self._holder_of(envelope)
        return bool(holder and holder.large_print)
