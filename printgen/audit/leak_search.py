"""Searches each part of a file for words that those who see that part may not read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from printgen.audit import findings
from printgen.audit.areas import Area, File, key_of
from printgen.audit.audiences import (
    ANYONE,
    ON_PAPER,
    ON_THE_SITE,
    THE_ORGANISER,
    Viewer,
    Viewers,
    holders_in,
    player,
    viewers_of,
)
from printgen.audit.findings import Excerpt, Finding
from printgen.audit.leaks import Secrets
from printgen.audit.reading import SPOKEN
from printgen.audit.wanted import START_HERE
from printgen.model.event import Event
from printgen.pieces.keys import PieceKey
from printgen.pieces.kinds import brochure
from printgen.prose.wording import Words
from printgen.rules.cards import Suit
from printgen.text.word_runs import words_of


class LeakFinder:
    """Finds the leaks in one event's files."""

    def __init__(self, event: Event, words: Words, secrets: Secrets) -> None:
        self._secrets, self._holders = secrets, holders_in(event)
        said = (words.say(f"spoken.{suit.value}", count=count) for suit in Suit for count in (1, 2))
        self._suit_words = {word for text in said for word in words_of(text) if not word.isdigit()}

    def in_file(self, file: File, areas: Sequence[Area]) -> Iterator[Finding]:
        """Report the leaks in a file: on its pages, piece by piece, and then in its unseen text."""
        if file.owner and self._has_left(file, frozenset({player(file.owner)})):
            return
        astray: dict[PieceKey | None, list[Excerpt]] = defaultdict(list)
        everyone, is_pdf = _file_viewers(file.path, file.owner), file.path.lower().endswith(".pdf")
        for area in areas:
            own = frozenset[Viewer]().union(
                *(viewers_of(file.path, key) for key in _pieces_on(area, file))
            )
            if not self._has_left(file, own):
                page, viewers = area.page if is_pdf else None, everyone | own
                for text in area.paragraphs:
                    astray[area.key] += excerpts(self._secrets, text, viewers, page)
        called = {want.key: f" ({want.called})" for want in file.wants}
        for key, found in astray.items():
            yield from findings.leaks(file.shown, found, called.get(key, "") if key else "")
        unseen: dict[str, list[Excerpt]] = defaultdict(list)
        for place, text in dict.fromkeys(file.contents.unseen):
            found = excerpts(self._secrets, text, everyone)
            if found and (place != SPOKEN or self._leaks_unspoken(text, everyone)):
                unseen[place] += found
        for place, found in unseen.items():
            yield from findings.leaks(file.shown, found, f", in {place},")

    def _has_left(self, file: File, viewers: Viewers) -> bool:
        """Return whether paper is for a holder that the event has lost since it was built.

        The event no longer says what was rightly theirs.
        """
        return file.is_stale and bool(viewers) and viewers.isdisjoint(self._holders)

    def _leaks_unspoken(self, text: str, viewers: Viewers) -> bool:
        """Return whether a screen reader's text leaks without the words that it says for suits."""
        printed = " ".join(word for word in words_of(text) if word not in self._suit_words)
        return any(self._secrets.astray(printed, viewers))


def excerpts(
    secrets: Secrets, text: str, viewers: Viewers, page: int | None = None
) -> list[Excerpt]:
    """Return the authored words that a text gives away to those viewers."""
    astray = secrets.astray(text, viewers)
    return [Excerpt(passage.source, words, page) for passage, words in astray if passage.source]


def leaks_in_name(path: str, shown: str, secrets: Secrets) -> Iterator[Finding]:
    """Report the secrets that a file's path gives away."""
    found = excerpts(secrets, path, _file_viewers(path))
    return findings.leaks(shown, found, where=f"the name of {shown}")


def _pieces_on(area: Area, file: File) -> Iterable[PieceKey]:
    """Return the pieces that an area may be part of.

    The manifest says which, unless pages have come or gone. Then revision marks tell, and failing
    those it may be any piece in the file.
    """
    if file.placements is not None:
        return [area.key] if area.key else []
    words = set(words_of(area.text))
    marked = {key_of(piece) for piece in file.built if piece.revision.lower() in words}
    return marked or [want.key for want in file.wants]


def _file_viewers(path: str, owner: str | None = None) -> Viewers:
    """Return who sees the whole of the file at `path`."""
    if owner:
        return ON_PAPER | {player(owner)}
    if path == START_HERE or path.startswith("jobs/"):  # whose names and covers give the stock
        return ON_PAPER | {THE_ORGANISER}
    if path == brochure.KIND.file.path:
        return frozenset({ANYONE})
    return ON_THE_SITE if path.startswith("site/") else ON_PAPER
