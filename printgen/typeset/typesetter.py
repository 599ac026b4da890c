"""Lays out whole pieces. Each is laid out once, however often it is printed."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from printgen.drawing.geometry import FOOT_CLEARANCE, Size
from printgen.drawing.marks import Drawing, Placed
from printgen.drawing.roles import ARTIFACT
from printgen.pieces.piece import EventView, Piece
from printgen.templates.errors import LayoutError
from printgen.templates.rendering import PAGE, PAGES, REVISION, Rendered, Renderer, Templates
from printgen.theme.styles import legible, rgb
from printgen.typeset import pages
from printgen.typeset.block_builder import BlockBuilder
from printgen.typeset.bounds import check_bounds
from printgen.typeset.cards import INSIDE_A_CUT, Overflow, card_height, set_card
from printgen.typeset.even_type import Ceilings
from printgen.typeset.revision import revision_mark
from printgen.typeset.style_context import PieceStyle, StyleContext, TextStyle, ThemeStyles
from printgen.typeset.tag_table import TAG_TABLE
from printgen.typeset.tag_tree import BlockCache, Tree, parse
from printgen.typeset.tagging import with_role

Value = TypeVar("Value")
_NO_EDGE = Size(0, 0)


@dataclass(frozen=True)
class Composed:
    """A piece that has been laid out. `faces` are its pages, or its cards."""

    revision: str
    faces: list[Drawing]
    back: Drawing | None = None
    digest: bytes = b""  # of what it says; `revision` is too short to be sure of that
    short: Drawing | None = None  # its last page cut down to its words, to share a sheet


class Recording(NamedTuple):
    """What a typesetter answered, in order, and the characters for which it had no font."""

    answers: list[Any]
    missing: set[str]


class _Laid(NamedTuple):
    digest: bytes
    body: pages.Body
    drawings: list[Drawing]
    source: Hashable = None  # for a section: the key of what its template gave


class Typesetter:
    """Lays out pieces, and caches them so that the next build redoes only what changed."""

    def __init__(self, templates: Renderer, theme_styles: ThemeStyles) -> None:
        self._templates, self.theme_styles = templates, theme_styles
        self._event: EventView | None = None
        self._current: dict[Hashable, Any] = {}
        self._earlier: dict[Hashable, Any] = {}
        self._block_cache: BlockCache = {}
        self._recorded: list[Any] | None = None
        self._replayed: Iterator[Any] | None = None

    @property
    def can_be_copied(self) -> bool:
        """Whether another process may have a copy. An event's own templates have one sandbox."""
        return isinstance(self._templates, Templates)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_current": {}, "_earlier": {}, "_block_cache": {}}

    @contextmanager
    def recording(self) -> Iterator[Recording]:
        """Note the answers given in this block, for the typesetter that this is a copy of."""
        recording = Recording([], set())
        self._recorded = recording.answers
        try:
            yield recording
        finally:
            self._recorded = None
        recording.missing.update(self.theme_styles.fonts.missing)

    @contextmanager
    def replaying(self, recording: Recording | None) -> Iterator[None]:
        """Answer from a recording, if there is one, in a block that asks just what was recorded."""
        if recording:
            self._replayed = iter(recording.answers)
            self.theme_styles.fonts.missing |= recording.missing
        try:
            yield
        finally:
            self._replayed = None

    def begin(self, event: EventView) -> None:
        """Start a run. The last run's pieces can be reused, unless `event` has changed."""
        if event != self._event:
            self._earlier = {}
        elif 2 * len(self._current) < len(self._earlier):  # a mistake cut the last run short
            self._earlier |= {key: made for key, made in self._current.items() if made}
        else:
            self._earlier = self._current
        self._current, self._event = {}, event
        self._block_cache.clear()  # in place, since each footer that is kept refers to it

    def finish(self) -> None:
        """End a whole run, and forget all but the pieces that it used."""
        self._earlier = {}
        self._block_cache.clear()

    def pages(self, piece: Piece, paper: Size) -> Composed:
        """Lay out a piece that flows over whole pages, each with a footer."""
        key = "pages", piece.kind, piece.view, piece.slug, piece.large_print, paper
        return self._answer(key, lambda: self._pages(piece, paper))

    def shared_page(self, piece: Piece, sections: Sequence[Piece], paper: Size) -> Composed | None:
        """Lay out `sections` on one page with `piece`'s footer. Return None if they do not fit."""

        def joined(footer_height: float) -> _Laid | None:
            each = [self._laid(section, paper, footer_height) for section in sections]
            body = pages.on_one_page([one.body for one in each])
            digest = b"".join(one.digest for one in each)
            return body and _Laid(digest, body, pages.draw_pages(body, self.theme_styles))

        return self._answer(None, lambda: self._with_footers(piece, paper, joined))

    def card(
        self,
        piece: Piece,
        size: Size,
        revision: str = "",
        edge: Size = _NO_EDGE,
        ceilings: Ceilings = (),
    ) -> Composed | Overflow:
        """Lay out a piece of a fixed size. Pieces on one sheet may share a `revision`.

        `edge` is the width at each side, and at the top and foot, that the printer may not reach.
        """
        what = piece.kind, piece.view, piece.slug, piece.large_print
        return self._answer(
            ("card", what, size, revision, edge, ceilings),
            lambda: self._card(piece, size, revision, edge, ceilings),
        )

    def card_height(self, piece: Piece, size: Size) -> float:
        """Return how much of `size`'s height a one-sided card needs, with nothing made smaller."""

        def measure() -> float:
            (tree,), _ = self._sides(piece, size)
            style = self._piece_style(tree, piece.large_print)
            return card_height(tree, self.theme_styles, style, size)

        what = piece.kind, piece.view, piece.slug, piece.large_print
        return self._answer(("height", what, size), measure)

    def shared_revision(self, *parts: tuple[Piece, Size]) -> str:
        """Return one revision mark for several cards, such as an insert and its cover."""

        def mark() -> str:
            return revision_mark(d for part in parts for d in self._sides(*part)[1])

        what = tuple((p.kind, p.view, p.slug, p.large_print, size) for p, size in parts)
        return self._answer(("revision", what), mark)

    def _answer(self, key: Hashable, make: Callable[[], Value]) -> Value:
        """Answer a caller from the cache, a recording or `make`. With no key, nothing is cached."""
        if self._replayed:
            make = iter([next(self._replayed)]).__next__
        answer = self._cached(key, make) if key else make()
        if self._recorded is not None:
            self._recorded.append(answer)
        return answer

    def _cached(self, key: Hashable, make: Callable[[], Value]) -> Value:
        # A view is slow to hash, so each value is held in a list: one look-up both finds the
        # list and leaves somewhere to put a new value.
        place: list[Value] = self._current.setdefault(key, [])
        if not place:
            place += (self._earlier and self._earlier.get(key)) or [make()]
        return place[0]

    def _tree(self, kind: str, root: str, large_print: bool, **variables: object) -> Tree:
        return self._parsed(self._rendered(kind, large_print, **variables), kind, root)

    def _rendered(self, kind: str, large_print: bool, **variables: object) -> Rendered:
        variables |= {"event": self._event, "large_print": large_print}
        return self._templates.render(kind, variables)

    def _parsed(self, rendered: Rendered, kind: str, root: str) -> Tree:
        tree = parse(rendered, self._block_cache)
        if tree.root.tag != root:
            hint = f'start it with <{root} format="1">'
            raise LayoutError(f"{kind}.xml must be a <{root}>", hint, tree.root)
        return tree

    def _piece_style(self, tree: Tree, large_print: bool) -> PieceStyle:
        colours, typed = self.theme_styles.colours, tree.root.get("colour") or "accent"
        if self.theme_styles.ink_saver:
            return PieceStyle(colours["ink"], large_print)
        return PieceStyle(colours.get(typed) or legible(rgb(typed)), large_print)

    def _sides(self, piece: Piece, size: Size) -> tuple[list[Tree], list[bytes]]:
        """Render a card's front and any back. Return their trees, and the digests for its mark."""
        variables = {"piece": piece.view, "slug": piece.slug, "slot": size}
        trees = [self._tree(piece.kind, "card", piece.large_print, side="front", **variables)]
        if piece.back:
            back = {"piece": piece.back, "slot": size}
            trees.append(self._tree("card-back", "card", piece.large_print, **back))
        elif piece.two_sided:
            trees.append(
                self._tree(piece.kind, "card", piece.large_print, side="back", **variables)
            )
        return trees, [bytes([piece.large_print]), *(tree.digest() for tree in trees)]

    def _card(
        self, piece: Piece, size: Size, revision: str, edge: Size, ceilings: Ceilings
    ) -> Composed | Overflow:
        trees, digests = self._sides(piece, size)
        revision = revision or revision_mark(digests)
        x, y = (max(side - INSIDE_A_CUT, 0) for side in edge)  # its own inset covers that much
        inner, sides = Size(size.width - 2 * x, size.height - 2 * y), []
        for tree in trees:
            style = replace(self._piece_style(tree, piece.large_print), ceilings=ceilings)
            side = set_card(tree, self.theme_styles, style, inner, revision)
            if isinstance(side, Overflow):
                return side
            check_bounds(tree, side)
            sides.append([Drawing(*size, [Placed(x, y, face)]) for face in side])
        backs = sides[1] if piece.two_sided else []
        # A back that runs on cannot go behind one card, so the rest of it gets cards of its own.
        return Composed(revision, sides[0] + backs[1:], next(iter(backs), None), b"".join(digests))

    def _footer(self, piece: Piece) -> tuple[Tree, bytes, StyleContext]:
        tree = self._tree("footer", "footer", piece.large_print, slug=piece.slug)
        return (
            tree,
            tree.digest(),
            StyleContext(self.theme_styles, self._piece_style(tree, piece.large_print)),
        )

    def _pages(self, piece: Piece, paper: Size) -> Composed:
        composed = self._with_footers(piece, paper, lambda room: self._laid(piece, paper, room))
        assert composed
        return composed

    def _with_footers(
        self, piece: Piece, paper: Size, above: Callable[[float], _Laid | None]
    ) -> Composed | None:
        """Lay out pages by calling `above`, and put a footer on each.

        `above` is given the footer's height, and is called again if the footers turn out taller. If
        it returns None, so does this.
        """
        footer, digest, context = self._cached(
            ("footer", piece.slug, piece.large_print), lambda: self._footer(piece)
        )
        height = pages.FOOTER_ROOM
        while True:
            if not (laid := above(height)):
                return None
            body, digests = laid.body, [bytes([piece.large_print]), laid.digest, digest]
            revision = revision_mark(digests)
            count, width = len(laid.drawings), body.page.width - 2 * body.margin
            footers = [
                BlockBuilder(
                    TAG_TABLE,
                    footer,
                    context,
                    {PAGE: str(n), PAGES: str(count), REVISION: revision},
                )
                .contents(footer.root, TextStyle("footer"))
                .whole(width)
                for n in range(1, count + 1)
            ]
            tallest = max(drawing.height for drawing in footers)
            if tallest <= height:
                break
            if tallest > paper.width / 3:
                hint = "shorten the event's title and date or the name, or use a smaller style"
                raise LayoutError("the footer would take a third of the page", hint, footer.root)
            height = tallest
        check_bounds(footer, footers)
        footers = [with_role(drawing, ARTIFACT) for drawing in footers]
        foot = body.page.height - FOOT_CLEARANCE
        faces = [
            Drawing(*body.page, [Placed(0, 0, words), Placed(body.margin, foot - own.height, own)])
            for words, own in zip(laid.drawings, footers, strict=True)
        ]
        short = pages.cut_down(body, footers[-1])
        return Composed(revision, faces, digest=b"".join(digests), short=short)

    def _laid(self, piece: Piece, paper: Size, footer_height: float) -> _Laid:
        """Lay out a piece's pages, leaving room for the footers that are added later.

        A section's view may be that of the whole piece, which any edit changes. So a section is
        known by what its template gives too, and is set again only if that differs.
        """
        setting = piece.kind, piece.large_print, paper, footer_height

        def lay_out(rendered: Rendered, source: Hashable = None) -> _Laid:
            tree = self._parsed(rendered, piece.kind, "page")
            page = pages.page_size(tree, paper, piece.large_print)
            piece_style = self._piece_style(tree, piece.large_print)
            body = pages.set_body(tree, self.theme_styles, piece_style, page, footer_height)
            drawings = pages.draw_pages(body, self.theme_styles)
            check_bounds(tree, drawings)
            return _Laid(tree.digest(), body, drawings, source)

        def from_view() -> _Laid:
            rendered = self._rendered(piece.kind, piece.large_print, piece=piece.view)
            if not piece.section:
                return lay_out(rendered)
            source = "section", rendered.xml, tuple(rendered.references), setting
            return self._cached(source, lambda: lay_out(rendered, source))

        laid = self._cached(("body", piece.view, setting), from_view)
        if laid.source:  # keep it for the next run, though the view was enough in this one
            self._current.setdefault(laid.source, [laid])
        return laid
