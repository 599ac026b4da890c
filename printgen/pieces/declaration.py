"""`PieceKind`, which declares a kind of piece, and the context from which its view is made."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Generic, Literal, NamedTuple

from printgen.model.event import Details, Entry, Envelope, Event
from printgen.pieces.files import Medium, PrintFile
from printgen.pieces.piece import Slug
from printgen.pieces.public import Public
from printgen.pieces.subjects import About, Subject
from printgen.prose.tree import Prose
from printgen.prose.wording import Words

# `holder` is the player whose packet it is in, or whoever opens the envelope that it is in.
# `outside` is whoever has that envelope in their hands, still shut.
Readers = Literal["holder", "outside", "everyone", "storyteller"]
# A `prop` is shown to other players, so only a `common` piece, which tells nothing, may back it.
# Nothing may back one that is `alone`.
Sharing = Literal["private", "prop", "common", "alone"]


class PieceSection(NamedTuple):
    """Part of a long piece, which has its own revision mark and is reprinted alone."""

    letter: str
    title: str
    view: Hashable


@dataclass(frozen=True)
class Context:
    """What a view may be made from, besides its subject."""

    event: Event
    words: Words
    public: Public
    packets: Mapping[str, Mapping[str, Sequence[Subject[Any]]]]  # by person's id, then by kind
    cards: Mapping[str, int]  # how many each person has, by id
    held: Mapping[str | None, Sequence[Envelope]]  # copies, by the id of their holder
    within: Mapping[str | None, Sequence[Envelope]]  # by the id of the envelope round them


@dataclass(frozen=True, eq=False)
class PieceKind(Generic[About]):
    """The declaration of one kind of piece in one file: who gets one, and what it shows."""

    name: str  # of its template, and its `kind` in the manifest
    title: str  # in English: the phrase `kind.<name>`
    _: KW_ONLY
    file: PrintFile
    readers: Readers
    subjects: Callable[[Event], Iterable[Subject[About]]]  # there is one piece for each
    view: Callable[[Subject[About], Context], Hashable]  # all that its template is given
    prints: tuple[str, ...] = ()  # fields to audit on it, besides those declared to be on it
    place: int = 0  # among the pieces of one packet in its file, lowest on top
    page: str = ""  # its name in `print: packet`, which chooses it and places it instead
    medium: Medium | None = None  # for a card or badge that is cut from a file of plain pages
    hides_owner: Callable[[Event], bool] | None = None  # its template is not told whose it is
    two_sided: bool = False  # a card with a back
    back: Callable[[About], Prose] | None = None  # the author's words for one, if there are any
    slug: Slug | None = None  # for its footer, in place of whose it is
    neutral: bool = False  # it bears only its revision mark, so the plan must say where it goes
    code: Callable[[About], str] | None = None  # the author's, which it bears in place of that mark
    sharing: Sharing = "private"  # what it may share a two-sided sheet with
    # Cuts the view into sections. The piece itself is then only what comes before them.
    sections: Callable[[Any, Words], Iterable[PieceSection]] | None = None
    cover: "PieceKind[About] | None" = None  # what shows when it is folded
    # Whoever prints the file sees its bookmarks, so by default a bookmark is the kind's title.
    bookmark: Callable[[Subject[About], Words], str] | None = None
    long_field: str = ""  # the field that an error points to when the piece does not fit
    invictus: bool = False  # an event with `system: none` has none
    needs_sound_event: bool = False  # it is not laid out once an error has been found

    def subjects_in(self, event: Event) -> Iterator[Subject[About]]:
        """Yield this kind's subjects in an event, each with its piece's id.

        The manifest and the print record know the piece by that id. There are none if the event
        leaves this kind out.
        """
        is_left_out = self.page and self.page not in event.settings.packet
        if is_left_out or (self.invictus and not event.is_invictus):
            return
        seen: Counter[tuple[str, str | None]] = Counter()
        for subject in self.subjects(event):
            entry: Entry | Details = subject.entry
            id = subject.id or (self.name if isinstance(entry, Details) else entry.id)
            if isinstance(subject.holder, Envelope) and subject.holder.entries[0] is not entry:
                id = f"{subject.holder.id}/{id}"
            elif subject.room.id:
                id = f"{subject.room.holder}/{id}"
            seen[id, subject.owner] += 1  # one packet may have two cards of one name
            nth = seen[id, subject.owner]
            yield replace(subject, id=f"{id}~{nth}" if nth > 1 else id)


def by_name(subject: Subject[Any], words: Words) -> str:
    """Return the subject's name as its bookmark.

    Use it only where the name is no secret from those who print the file.
    """
    return subject.name
