"""Builds lists and tables, whether a template or an author's Markdown asked for them."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.drawing.marks import Drawing, Placed
from printgen.drawing.roles import Role
from printgen.typeset import figures
from printgen.typeset.blocks import Block, Stack, Unbroken
from printgen.typeset.directions import RIGHT_TO_LEFT_MARK
from printgen.typeset.rows import SHARE, ListItemBlock, Row, Ruling, TableBlock, Width
from printgen.typeset.style_context import StyleContext, TextStyle
from printgen.typeset.tagging import Tagged, table_cells

_SHORT_TABLE = 5  # rows, which are read at a glance and so stay on one page


def tick_marker(context: StyleContext, text_style: TextStyle) -> Block:
    """Build a box to tick, level with the first line of words in that style."""
    size = context.size(text_style)
    height = size * context.styles[text_style.style].leading
    box = figures.tick_box(round(size * 0.75, 1), context.colours["ink"], False, False, False)
    return figures.aligned(
        Drawing(box.width, height, [Placed(0, (height - box.height) / 2, box)]), 0
    )


def text_marker(context: StyleContext, marker: str, text_style: TextStyle, body: Block) -> Block:
    """Build an item's number or bullet, which runs in the same direction as its `body`."""
    return context.text(
        [(RIGHT_TO_LEFT_MARK * body.right_to_left + marker, text_style)], text_style
    )


def item_list(
    context: StyleContext, text_style: TextStyle, items: Sequence[tuple[Block, Block]], gap: float
) -> Block:
    """Build a list from items that are each a marker and its text."""
    widest = max((marker.natural_width() for marker, _ in items), default=0)
    space = context.size(text_style) * 0.55
    made: list[Block] = [Tagged(ListItemBlock(*item, widest, space), Role("LI")) for item in items]
    return Tagged(Stack(_without_widows(made), gap), Role("L"))


def table(
    context: StyleContext,
    heading: Sequence[Block] | None,
    rows: Sequence[Sequence[Block]],
    widths: Sequence[Width],
    look: str,
    padding: float,
    align: float = 0,
    gutter: float = 8,
) -> Block:
    """Build a table whose heading repeats on each page. `look` is `lines`, `grid` or `plain`."""
    line, tint = context.colours["line"], context.colours["tint"]
    ends, sides = context.spacing(padding), context.spacing(gutter / 2)
    rulings = {
        "lines": Ruling((ends, 0), below=line),
        "grid": Ruling((ends, sides), between=line, around=line),
        "plain": Ruling((ends, 0)),
    }
    headings = {
        "lines": Ruling((ends, 0), below=context.colours["ink"]),
        "grid": Ruling((ends, sides), tint, between=line, around=line),
        "plain": rulings["plain"],
    }
    mirrored = 2 * sum(cell.right_to_left for cell in heading or ()) > len(heading or ())
    top, ruling = (replace(one[look], mirrored=mirrored) for one in (headings, rulings))
    head = _tr(Row(table_cells(heading, "Column"), widths, 2 * sides, 1, top)) if heading else None
    body = [_tr(Row(table_cells(cells, "Row"), widths, 2 * sides, align, ruling)) for cells in rows]
    for row in body[:-1] if len(body) <= _SHORT_TABLE else ():
        row.keep_if_short = True
    return Tagged(TableBlock(head, Stack(_without_widows(body))), Role("Table"))


def records(
    context: StyleContext, heading: Sequence[Block] | None, rows: Sequence[Sequence[Block]]
) -> Block:
    """Build one small table for each row, in place of a table that is too wide for its page."""
    gap, blocks = context.spacing(6), list[Block]()
    for cells in rows:
        lines: Sequence[Block] = cells
        if heading:
            pairs = zip(heading, cells, strict=True)
            lines = [
                _tr(Row(table_cells(pair, "Row"), [SHARE, Width(share=2)], gap)) for pair in pairs
            ]
        rule = figures.rule(context.colours["line"], 0.5)
        record = Stack([*lines, rule], gap / 2)
        blocks.append(Unbroken(Tagged(record, Role("Table")) if heading else record))
    return Stack(blocks if rows else heading or [], gap)


def _tr(row: Row) -> Block:
    return Tagged(row, Role("TR"))


def _without_widows(rows: list[Block]) -> list[Block]:
    """Keep the first two rows together, and the last two, unless they are tall."""
    if len(rows) > 1:
        rows[0].keep_if_short = rows[-2].keep_if_short = True
    return rows
