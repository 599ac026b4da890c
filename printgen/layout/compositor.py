"""A piece into drawings. Each is laid out once, and drawn wherever it appears."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from printgen.impose.grid import Size
from printgen.layout import pages
from printgen.layout.bounds import check_bounds
from printgen.layout.builder import Builder
from printgen.layout.cards import Overflow, set_card
from printgen.layout.setting import Hand, Setting, Typecase, Voice
from printgen.layout.tags import Standing, Tree, parse, revision_mark
from printgen.look.faults import LayoutError
from printgen.look.templates import PAGE, PAGES, REVISION, Renderer
from printgen.look.theme import legible, rgb
from printgen.marks import Drawing, Placed
from printgen.pieces.piece import EventView, Piece

Value = TypeVar("Value")


@dataclass(frozen=True)
class Composed:
    """`faces` are a piece's pages, or its cards when it runs on."""

    revision: str
    faces: list[Drawing]
    back: Drawing | None = None


class _Body(NamedTuple):
    digest: bytes
    page: Size
    margin: float
    drawings: list[Drawing]


class Compositor:
    """Remembers what it set, so that a preview's next build sets only what changed."""

    def __init__(self, templates: Renderer, case: Typecase) -> None:
        self._templates, self.case = templates, case
        self._event: EventView | None = None
        self._current: dict[Hashable, Any] = {}
        self._earlier: dict[Hashable, Any] = {}
        self._standing: Standing = {}

    def begin(self, event: EventView) -> None:
        if event != self._event:
            self._earlier = {}
        elif 2 * len(self._current) < len(self._earlier):  # a mistake cut the last run short
            self._earlier |= self._current
        else:
            self._earlier = self._current
        self._current, self._event, self._standing = {}, event, {}

    def pages(self, piece: Piece, paper: Size) -> Composed:
        """A piece that flows over whole sheets, each with a footer."""
        key = "pages", piece.kind, piece.view, piece.slug, piece.large_print, paper
        return self._once(key, lambda: self._pages(piece, paper))

    def card(self, piece: Piece, size: Size, revision: str = "") -> Composed | Overflow:
        """A piece of a fixed size. Pieces that share a sheet of paper share a `revision`."""
        what = piece.kind, piece.view, piece.slug, piece.large_print
        return self._once(("card", what, size, revision), lambda: self._card(piece, size, revision))

    def shared_revision(self, *parts: tuple[Piece, Size]) -> str:
        def mark() -> str:
            return revision_mark(d for part in parts for d in self._sides(*part)[1])

        what = tuple((p.kind, p.view, p.slug, p.large_print, size) for p, size in parts)
        return self._once(("revision", what), mark)

    def _once(self, key: Hashable, make: Callable[[], Value]) -> Value:
        value: Value | None = self._current.get(key)
        if value is None:
            value = self._current[key] = self._earlier.get(key) or make()
        return value

    def _tree(self, kind: str, root: str, large_print: bool, **variables: object) -> Tree:
        variables |= {"event": self._event, "large_print": large_print}
        tree = parse(self._templates.render(kind, variables), self._standing)
        if tree.root.tag != root:
            hint = f'start it with <{root} format="1">'
            raise LayoutError(f"{kind}.xml must be a <{root}>", hint, tree.root)
        return tree

    def _setting(self, tree: Tree, large_print: bool) -> Setting:
        colours, typed = self.case.colours, tree.root.get("colour") or "accent"
        if self.case.ink_saver:
            return Setting(colours["ink"], large_print)
        try:
            return Setting(colours.get(typed) or legible(rgb(typed)), large_print)
        except ValueError:
            hint = "name one of the theme's colours, or write #rrggbb"
            raise LayoutError(f'"{typed}" is not a colour', hint, tree.root) from None

    def _sides(self, piece: Piece, size: Size) -> tuple[list[Tree], list[bytes]]:
        variables = {"piece": piece.view, "slug": piece.slug, "slot": size}
        trees = [
            self._tree(piece.kind, "card", piece.large_print, side=side, **variables)
            for side in (("front", "back") if piece.two_sided else ("front",))
        ]
        return trees, [bytes([piece.large_print]), *(tree.digest() for tree in trees)]

    def _card(self, piece: Piece, size: Size, revision: str) -> Composed | Overflow:
        trees, digests = self._sides(piece, size)
        revision = revision or revision_mark(digests)
        sides = []
        for tree in trees:
            side = set_card(tree, self.case, self._setting(tree, piece.large_print), size, revision)
            if isinstance(side, Overflow):
                return side
            check_bounds(tree, side, self.case.fonts)
            sides.append(side)
        backs = sides[1] if piece.two_sided else []
        # A back that runs on cannot go behind one card, so the rest of it gets cards of its own.
        return Composed(revision, sides[0] + backs[1:], next(iter(backs), None))

    def _footer(self, piece: Piece) -> tuple[Tree, bytes, Hand]:
        tree = self._tree("footer", "footer", piece.large_print, slug=piece.slug)
        return tree, tree.digest(), Hand(self.case, self._setting(tree, piece.large_print))

    def _pages(self, piece: Piece, paper: Size) -> Composed:
        footer, digest, hand = self._once(
            ("footer", piece.slug, piece.large_print), lambda: self._footer(piece)
        )
        height = pages.FOOTER_ROOM
        while True:
            key = "body", piece.kind, piece.view, piece.large_print, paper, height
            body = self._once(key, lambda: self._body(piece, paper, height))  # noqa: B023
            revision = revision_mark([bytes([piece.large_print]), body.digest, digest])
            count, width = len(body.drawings), body.page.width - 2 * body.margin
            footers = [
                Builder(footer, hand, {PAGE: str(n), PAGES: str(count), REVISION: revision})
                .contents(footer.root, Voice("footer"))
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
        check_bounds(footer, footers, self.case.fonts)
        foot = body.page.height - pages.FOOTER_BASE
        faces = [
            Drawing(*body.page, [Placed(0, 0, words), Placed(body.margin, foot - own.height, own)])
            for words, own in zip(body.drawings, footers, strict=True)
        ]
        return Composed(revision, faces)

    def _body(self, piece: Piece, paper: Size, footer_height: float) -> _Body:
        tree = self._tree(piece.kind, "page", piece.large_print, piece=piece.view)
        page = pages.page_size(tree, paper, piece.large_print)
        setting = self._setting(tree, piece.large_print)
        drawings = pages.set_pages(tree, self.case, setting, page, footer_height)
        check_bounds(tree, drawings, self.case.fonts)
        return _Body(tree.digest(), page, pages.margin_of(tree), drawings)
