"""Lays out a `<page>`: content that flows over as many pages as it needs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printgen.drawing.geometry import FOOT_CLEARANCE, Size
from printgen.drawing.marks import Drawing, Placed
from printgen.drawing.roles import Role
from printgen.typeset import figures
from printgen.typeset.block_builder import BlockBuilder
from printgen.typeset.blocks import Block, Stack
from printgen.typeset.style_context import (
    SMALLEST_LARGE_PRINT,
    PieceStyle,
    StyleContext,
    TextStyle,
    ThemeStyles,
)
from printgen.typeset.tag_table import TAG_TABLE
from printgen.typeset.tag_tree import Tree, number
from printgen.typeset.tagging import Tagged, silenced

MARGIN = 48.0
STRIP_EDGE = 10.0  # above and below a page that is cut down to share a sheet
FOOTER_ROOM = 10.0  # for one line; a taller footer has its page laid out again
_ABOVE_THE_FOOTER = 8.0
_NOTE_LINE, _FEWEST_LINES = 26.0, 5
_NEARLY_EMPTY = 56.0  # a last page with less than this on it is a waste of paper
_BETWEEN_SECTIONS = 26.0


class Body(NamedTuple):
    """A piece's laid-out content, as a drawing for each page, without margins or footers."""

    page: Size
    margin: float
    room: float  # down to the footer
    contents: list[Drawing]
    notes: str  # the heading of the ruled lines that fill the last page, if there are any
    style: PieceStyle


def page_size(tree: Tree, paper: Size, large_print: bool) -> Size:
    landscape = tree.root.get("orientation") == "landscape" and not large_print
    return paper.turned() if landscape else paper


def margin_of(tree: Tree) -> float:
    return min(max(number(tree.root, "margin", MARGIN), 36), 144)


def set_body(
    tree: Tree, theme_styles: ThemeStyles, piece_style: PieceStyle, page: Size, footer_height: float
) -> Body:
    """Flow a `<page>` template's content over as many pages as it needs.

    The text shrinks a little if that meets the template's `pages`, or saves a nearly empty last
    page. If the last page is still nearly empty, more is carried over to it.
    """
    margin = margin_of(tree)
    width = page.width - 2 * margin
    room = page.height - margin - FOOT_CLEARANCE - footer_height - _ABOVE_THE_FOOTER
    if piece_style.large_print:
        piece_style = replace(piece_style, floor=SMALLEST_LARGE_PRINT)

    def flowed(squeeze: float, held_back: tuple[int, float] = (0, 0)) -> list[Drawing]:
        builder = BlockBuilder(
            TAG_TABLE, tree, StyleContext(theme_styles, replace(piece_style, squeeze=squeeze)), {}
        )
        body = builder.contents(tree.root, builder.text_style(tree.root, TextStyle()))
        drawings = flow(Tagged(body, Role("Sect")), width, room, held_back)
        _fill_page_numbers(builder, drawings)
        return drawings

    drawings = flowed(1)
    wanted = int(number(tree.root, "pages"))
    squeezes: tuple[float, ...] = ()
    if 0 < wanted < len(drawings) <= wanted + 1:
        squeezes = 0.96, 0.92, 0.88, 0.84
    elif len(drawings) > 1 and drawings[-1].height < _NEARLY_EMPTY:
        squeezes = (0.96,)
    if not piece_style.large_print:
        tighter = (flowed(squeeze) for squeeze in squeezes)
        drawings = next((pages for pages in tighter if len(pages) < len(drawings)), drawings)
    if len(drawings) > 1 and drawings[-1].height < _NEARLY_EMPTY:
        drawings = flowed(
            1, (len(drawings) - 1, 1.5 * _NEARLY_EMPTY)
        )  # carry more over to the last page
    return Body(page, margin, room, drawings, tree.root.get("notes", ""), piece_style)


def on_one_page(bodies: Sequence[Body]) -> Body | None:
    """Join bodies one below another on a single page, or return None if they do not fit."""
    first, marks, top = bodies[0], [], 0.0
    for body in bodies:
        if len(body.contents) > 1 or (body.page, body.margin) != (first.page, first.margin):
            return None
        marks.append(Placed(0, top, body.contents[0]))
        top += body.contents[0].height + _BETWEEN_SECTIONS
    joined = Drawing(first.contents[0].width, top - _BETWEEN_SECTIONS, [*marks])
    return first._replace(contents=[joined]) if joined.height <= first.room else None


def draw_pages(body: Body, theme_styles: ThemeStyles) -> list[Drawing]:
    """Draw each page of a body, with any ruled lines for notes on the last.

    Footers are left off, so that packets can share the drawings.
    """
    margin, context = body.margin, StyleContext(theme_styles, body.style)
    pages = [Drawing(*body.page, [Placed(margin, margin, drawing)]) for drawing in body.contents]
    used, width = body.contents[-1].height + _NOTE_LINE, body.page.width - 2 * margin
    if body.notes and (lines := _note_lines(body.notes, context, width, body.room - used)):
        pages[-1].marks.append(Placed(margin, margin + used, lines))
    return pages


def cut_down(body: Body, footer: Drawing) -> Drawing:
    """Draw a body's last page as a strip: its words, with the footer straight below them."""
    words = body.contents[-1]
    foot = STRIP_EDGE + words.height + _ABOVE_THE_FOOTER
    marks = Placed(body.margin, STRIP_EDGE, words), Placed(body.margin, foot, footer)
    return Drawing(body.page.width, foot + footer.height + STRIP_EDGE, [*marks])


def flow(
    block: Block, width: float, room: float, held_back: tuple[int, float] = (0, 0)
) -> list[Drawing]:
    """Split a block into pages.

    `held_back` is a page (from 1) and a height to leave unused on it.
    """
    drawings: list[Drawing] = []
    rest: Block | None = block
    while rest:
        usable = room - (held_back[1] if len(drawings) + 1 == held_back[0] else 0)
        head, left = rest.set(width, usable, forced=True)
        assert head is not None
        is_stretched = rest.stretches and not left and rest.whole(width).height <= usable
        drawings.append(rest.fill(width, usable) if is_stretched else head)
        rest = left
    return drawings


def _note_lines(title: str, context: StyleContext, width: float, room: float) -> Drawing | None:
    """Draw ruled lines for notes, to fill the rest of the last page.

    Return None if too few would fit.
    """
    text_style = TextStyle("heading")
    heading = context.text([(title, text_style)], text_style)
    pitch = _NOTE_LINE * (1.5 if context.piece_style.large_print else 1)
    count = int((room - heading.whole(width).height) // (pitch + 0.5))
    if count < _FEWEST_LINES:
        return None
    rule = figures.rule(context.colours["line"], 0.5)
    return silenced(Stack([heading, *[rule, figures.space(pitch)] * count, rule])).whole(width)


def _fill_page_numbers(builder: BlockBuilder, drawings: list[Drawing]) -> None:
    """Fill in each `<page-number>` blank with the page that its bookmark fell on."""
    if not builder.page_numbers:
        return
    pages = {mark.name: n for n, drawing in enumerate(drawings, 1) for mark in drawing.bookmarks()}
    for name, text_style, blank in builder.page_numbers:
        if name in pages:
            words = builder.context.text([(str(pages[name]), text_style)], text_style)
            blank.marks[:] = [Placed(0, 0, words.whole(blank.width))]
