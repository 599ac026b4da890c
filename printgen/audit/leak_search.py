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
    Viewers,
    player,
    viewers_of,
)
from printgen.audit.findings import Finding, pages_named
from printgen.audit.leaks import Secrets
from printgen.audit.wanted import START_HERE
from printgen.model.authored import Authored
from printgen.model.event import Asset, Order
from printgen.pieces.keys import PieceKey
from printgen.pieces.kinds import brochure
from printgen.text.word_runs import words_of


def leaks_in(file: File, areas: Sequence[Area], secrets: Secrets) -> Iterator[Finding]:
    """Report the leaks in a file: on its pages, piece by piece, and then in its unseen text."""
    astray: dict[PieceKey | None, list[tuple[int, Authored, str]]] = defaultdict(list)
    everyone = _file_viewers(file.path, file.owner)
    for area in areas:
        viewers = everyone.union(*(viewers_of(file.path, key) for key in _pieces_on(area, file)))
        astray[area.key] += (
            (area.page, *found) for found in _given_away(area.paragraphs, viewers, file, secrets)
        )
    called = {want.key: f" ({want.called})" for want in file.wants}
    for key, found in astray.items():
        if found:
            is_pdf = file.path.lower().endswith(".pdf")
            pages = f", {pages_named([page for page, *_ in found])}" if is_pdf else ""
            where = f"{file.shown}{pages}{called.get(key, '') if key else ''}"
            yield from findings.leaks(file.shown, where, (one[1:] for one in found))
    unseen: dict[str, list[str]] = defaultdict(list)
    for place, text in file.contents.unseen:
        unseen[place].append(text)
    for place, texts in unseen.items():
        where = f"{file.shown}, in {place},"
        yield from findings.leaks(file.shown, where, _given_away(texts, everyone, file, secrets))


def leaks_in_name(path: str, shown: str, secrets: Secrets) -> Iterator[Finding]:
    """Report the secrets that a file's path gives away."""
    astray = secrets.astray(path, _file_viewers(path))
    found = ((passage.source, passage.text) for passage in astray if passage.source)
    return findings.leaks(shown, f"the name of {shown}", found)


def _given_away(
    texts: Iterable[str], viewers: Viewers, file: File, secrets: Secrets
) -> Iterator[tuple[Authored, str]]:
    former = [file.heirs[viewer] for viewer in viewers if viewer in file.heirs]
    viewers = viewers.union(*former)
    # The event no longer says which Order, or which common gear, was rightly a deleted player's.
    has_left = file.placements is not None and any(not heir for heir in former)
    for text in texts:
        for passage in secrets.astray(text, viewers):
            source = passage.source
            if source and not (has_left and _is_held_in_common(source)):
                yield source, passage.text


def _is_held_in_common(text: Authored) -> bool:
    return isinstance(text.entry, Order | Asset) and text.section not in ("characters", "envelopes")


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
    if path == START_HERE:
        return ON_PAPER | {THE_ORGANISER}
    if path == brochure.KIND.file.path:
        return frozenset({ANYONE})
    return ON_THE_SITE if path.startswith("site/") else ON_PAPER
