"""One file, piece by piece. The manifest says where a piece is, and the paper must bear it out."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from printgen.audit import audiences, findings, wanted
from printgen.audit.audiences import ON_PAPER, ON_THE_SITE, THE_ORGANISER, Readers
from printgen.audit.findings import BUILD_AGAIN, Finding, about, pages_named
from printgen.audit.leaks import Secrets
from printgen.audit.reading import Contents
from printgen.audit.text import Printed, folded
from printgen.audit.wanted import Wanted
from printgen.diagnostics import Diagnostic
from printgen.manifest import PieceKey, Placement
from printgen.model.event import Event, Person
from printgen.wording import Words

_OWNED = (wanted.PACKETS, wanted.CARDS, wanted.COMBAT_CARDS)
_MARK, _REVISION = "\ue000", "[0-9a-z]{5}"


@dataclass
class Face:
    """A page, card or label; or, with no placement, whatever else is on its page."""

    page: int
    placement: Placement | None
    blocks: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.blocks)

    @property
    def key(self) -> PieceKey | None:
        return key_of(self.placement) if self.placement else None


@dataclass(frozen=True)
class File:
    path: str  # within its build
    shown: str  # as the user would type it
    contents: Contents
    wants: Sequence[Wanted]
    placements: Sequence[Placement] | None  # None when the manifest is no guide to it
    owner: Person | None = None


def key_of(placement: Placement) -> PieceKey:
    return placement.kind, placement.id, placement.owner


class Inspector:
    def __init__(self, event: Event, words: Words, secrets: Secrets, own_layouts: bool) -> None:
        self._event, self._secrets, self._own_layouts = event, secrets, own_layouts
        pattern = re.escape(words.say("footer.revision", mark=_MARK))
        self._revision = re.compile(rf"\b{pattern.replace(_MARK, _REVISION)}$", re.IGNORECASE)
        self.passages = 0  # how many were looked for

    def inspect(self, file: File) -> Iterator[Finding]:
        faces = list(_faces(file))
        yield from self._wrong_faces(file, faces)
        yield from self._missing(file, faces)
        if not file.path.startswith("storyteller/"):
            yield from self._leaks(file, faces)
        if file.path == wanted.PACKETS and file.contents.two_sided:
            yield from self._shared_sheets(file, faces)

    def _wrong_faces(self, file: File, faces: list[Face]) -> Iterator[Finding]:
        """These show even on a piece that has none of the author's words."""
        blank, wrong = [], []
        for face in faces:
            if not face.placement or folded(face.placement.revision) in folded(face.text):
                continue
            if any(self._revision.search(" ".join(block.split())) for block in face.blocks):
                wrong.append(face.page)
            elif not face.blocks and not self._own_layouts:  # which may have only a picture
                blank.append(face.page)
        for pages, code, fault in (
            (blank, "blank-piece", "is blank where the build put a piece"),
            (wrong, "wrong-piece", "has another piece's revision mark, or another build's"),
        ):
            if pages:
                more = f"; {len(set(pages))} pages are like that" if len(set(pages)) > 1 else ""
                yield about(file.shown, code, f"{file.shown}, page {pages[0]} {fault}{more}")

    def _missing(self, file: File, faces: list[Face]) -> Iterator[Finding]:
        by_piece: dict[PieceKey | None, list[Face]] = defaultdict(list)
        for face in faces:
            by_piece[face.key].append(face)
        sheets: dict[str | None, list[Face]] = defaultdict(list)
        for want in file.wants:
            sheets[want.holder] += by_piece[want.key] if want.on_sheets else ()

        @cache
        def printed(key: PieceKey | None, holder: str | None) -> Printed:
            own = sheets[holder] if holder else by_piece[key]
            return Printed(block for face in own for block in face.blocks)

        for want in file.wants:
            key = None if file.placements is None else want.key
            if key and not by_piece[key]:
                message = f"{file.shown} lacks {want.called}"
                found = Diagnostic("error", "missing-piece", message, BUILD_AGAIN, want.location)
                yield Finding(found, file.shown, key)
                continue
            paper = printed(None, want.holder) if key and want.on_sheets else printed(key, None)
            lost = []
            for text in want.texts:
                for passage, times in Counter(text.text.split("\n")).items():
                    self.passages += 1
                    if not paper.holds(passage, times * want.copies):
                        lost.append((text, passage))
            if lost:
                pages = f", {pages_named([face.page for face in by_piece[key]])}" if key else ""
                where = f"{file.shown}{pages} ({want.called})"
                yield from findings.missing_text(
                    file.shown, where, want.key, lost, self._own_layouts
                )

    def _leaks(self, file: File, faces: list[Face]) -> Iterator[Finding]:
        anywhere = self._file_readers(file)
        # With nothing to say whose each page is, any of the file's owners may be its reader.
        unsure = [want.key for want in file.wants] if file.placements is None else []
        loose = anywhere.union(*(self._piece_readers(file.path, key) for key in unsure))
        by_piece: dict[PieceKey | None, list[Face]] = defaultdict(list)
        for face in faces:
            by_piece[face.key].append(face)
        called = {want.key: f" ({want.called})" for want in file.wants}
        for key, own in by_piece.items():
            readers = anywhere | self._piece_readers(file.path, key) if key else loose
            astray = [
                (face.page, passage)
                for face in own
                for block in face.blocks
                for passage in self._secrets.astray(block, readers)
            ]
            if astray:
                is_pdf = file.path.lower().endswith(".pdf")
                pages = f", {pages_named([page for page, _ in astray])}" if is_pdf else ""
                where = f"{file.shown}{pages}{called.get(key, '') if key else ''}"
                found = ((p.source, p.text) for _, p in astray if p.source)
                yield from findings.leaks(file.shown, where, key, found)
        unseen: dict[str, list[str]] = defaultdict(list)
        for place, text in file.contents.unseen:
            unseen[place].append(text)
        for place, texts in unseen.items():
            yield from self._unseen(file.shown, f"{file.shown}, in {place},", texts, anywhere)

    def name_leaks(self, path: str, shown: str) -> Iterator[Finding]:
        readers = ON_THE_SITE if path.startswith("site/") else ON_PAPER
        return self._unseen(shown, f"the name of {shown}", [path], readers)

    def _unseen(
        self, shown: str, where: str, texts: Iterable[str], readers: Readers
    ) -> Iterator[Finding]:
        astray = (passage for text in texts for passage in self._secrets.astray(text, readers))
        return findings.leaks(shown, where, None, ((p.source, p.text) for p in astray if p.source))

    def _file_readers(self, file: File) -> Readers:
        if file.owner:
            return ON_PAPER | {audiences.player(file.owner.id)}
        if file.path == wanted.START_HERE:
            return ON_PAPER | {THE_ORGANISER}
        return ON_THE_SITE if file.path.startswith("site/") else ON_PAPER

    def _piece_readers(self, path: str, key: PieceKey) -> Readers:
        kind, name, owner = key
        if owner:
            return frozenset({audiences.player(owner)} if path in _OWNED else ())
        if kind == "envelope-label" and path in (wanted.LABELS, wanted.ENVELOPES):
            return frozenset({audiences.holder_of(name)})
        if kind == "envelope-insert" and path in (wanted.INSERTS, wanted.ENVELOPES):
            return frozenset({audiences.holder_of(name), audiences.opener_of(name)})
        if kind == "item-card" and path == wanted.CARDS:
            starts = (name[:at] for at, letter in enumerate(name) if letter == "/")
            envelopes = [start for start in starts if start in self._event.envelopes_by_id]
            sides = audiences.holder_of, audiences.opener_of
            return frozenset(side(envelope) for envelope in envelopes for side in sides)
        return frozenset()

    def _shared_sheets(self, file: File, faces: list[Face]) -> Iterator[Finding]:
        owners = {face.page: face.placement.owner for face in faces if face.placement}
        for page, owner in owners.items():
            if page % 2 and owners.get(page + 1, owner) != owner:
                pages = f"{file.shown}, pages {page} and {page + 1}"
                message = f"{pages} are two sides of one sheet, but go to two players"
                yield about(file.shown, "shared-sheet", message)


def _faces(file: File) -> Iterator[Face]:
    placed: dict[int, list[Placement]] = defaultdict(list)
    for placement in file.placements or ():
        placed[placement.page].append(placement)
    for number, blocks in enumerate(file.contents.pages, 1):
        faces, rest = [Face(number, one) for one in placed[number]], Face(number, None)
        boxes = [(face, *one.box) for face, one in zip(faces, placed[number], strict=True)]
        for x, y, text in blocks:
            around = (f for f, left, top, w, h in boxes if 0 <= x - left <= w and 0 <= y - top <= h)
            next(around, rest).blocks.append(text)
        yield from (*faces, rest)
