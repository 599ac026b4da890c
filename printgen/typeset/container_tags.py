"""Builds blocks for the tags that hold text or other tags."""

from xml.etree.ElementTree import Element

from printgen.drawing.marks import Drawing, Link, Placed
from printgen.drawing.roles import Role
from printgen.typeset import drawn_tags, figures, lists
from printgen.typeset.block_builder import BlockBuilder, TagTable
from printgen.typeset.blocks import ALIGNMENTS, Block, Frame, PageBreak, Stack
from printgen.typeset.directions import is_right_to_left_language
from printgen.typeset.rows import SHARE, Columns, Row, Ruling, Width
from printgen.typeset.style_context import TextStyle
from printgen.typeset.tag_tree import flag, number, valign
from printgen.typeset.tagging import Tagged


def _stack(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    return builder.contents(tag, text_style)


def _text(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    block = builder.contents(tag, text_style)
    if "link" not in tag.attrib:
        return block

    def linked(width: float) -> Drawing:
        words = block.whole(width)
        link = Link(0, 0, width, words.height, tag.get("link", ""))
        return Drawing(width, words.height, [Placed(0, 0, words), link], Role("Link"))

    return figures.Drawn(linked, block.natural_width())


def _box(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    height = builder.context.length(number(tag, "height"))
    box = Frame(builder.contents(tag, text_style), builder.border(tag), height)
    return Tagged(box, Role("P", alt=alt)) if (alt := tag.get("alt")) else box


def _row(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    cells = [builder.block(child, text_style) for child in tag]
    gap = builder.context.spacing(number(tag, "gap"))
    if not cells or (builder.context.piece_style.large_print and flag(tag, "reflow")):
        return Stack(cells, gap)
    widths = [_width(builder, child) for child in tag]
    return Row(cells, widths, gap, valign(tag), Ruling(between=builder.colour(tag, "between")))


def _width(builder: BlockBuilder, tag: Element) -> Width:
    if tag.get("width") == "auto" or (tag.tag in drawn_tags.SIZED and "width" not in tag.attrib):
        return Width()
    return Width(
        builder.context.length(number(tag, "width")),
        number(tag, "share", "width" not in tag.attrib),
    )


def _columns(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    main, gap = builder.contents(tag, text_style), builder.context.length(number(tag, "gutter", 22))
    found = tag.find("aside")
    aside = (
        None if found is None else builder.contents(found, builder.text_style(found, text_style))
    )
    if builder.context.piece_style.large_print:
        return Stack([aside, main], gap) if aside else main
    side = 0 if found is None else builder.context.length(number(found, "width", 170))
    mirrored = is_right_to_left_language(builder.context.theme_styles.fonts.language)
    return Columns(main, int(number(tag, "count", 2)), gap, aside, side, mirrored)


def _list(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    kind = tag.get("marker")
    items = []
    for count, child in enumerate(tag, 1):
        own = TextStyle("step") if kind == "number" else text_style
        body = builder.contents(child, builder.text_style(child, text_style))
        marker = (
            lists.tick_marker(builder.context, text_style)
            if kind == "tick"
            else lists.text_marker(
                builder.context, str(count) if kind == "number" else "•", own, body
            )
        )
        items.append((marker, body))
    return lists.item_list(
        builder.context, text_style, items, builder.context.spacing(number(tag, "gap", 3))
    )


def _table(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    rows = list(tag)
    count = max((len(row) for row in rows), default=0)
    if not count:
        return Block()
    text_style = text_style if "style" in tag.attrib else TextStyle("table")
    stacked = builder.context.piece_style.large_print and flag(tag, "reflow")
    words = [] if stacked else tag.get("align", "").split()
    aligns = [ALIGNMENTS[word] for word in words] or [0.0]
    aligns += aligns[-1:] * count
    cells = []
    for row in rows:
        own = (
            TextStyle("table-heading")
            if flag(row, "heading")
            else builder.text_style(row, text_style)
        )
        made = [
            builder.contents(cell, builder.text_style(cell, own._replace(align=align)))
            for cell, align in zip(row, aligns, strict=False)
        ]
        cells.append(made + [Block()] * (count - len(made)))
    heading = cells[0] if flag(rows[0], "heading") else None
    body = cells[1:] if heading else cells
    if stacked:
        return lists.records(builder.context, heading, body)
    widths = _column_widths(tag, cells)
    look = tag.get("look") or "lines"
    align = valign(tag)
    return lists.table(
        builder.context, heading, body, widths, look, number(tag, "padding", 3), align
    )


def _column_widths(tag: Element, cells: list[list[Block]]) -> list[Width]:
    widths = []
    for index, typed in enumerate(tag.get("columns", "").split()[: len(cells[0])]):
        if typed == "auto":
            widths.append(Width(max(row[index].natural_width() for row in cells) or 1))
        else:
            widths.append(Width(share=int(typed)))
    return widths + [SHARE] * (len(cells[0]) - len(widths))


def _page_number(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    """Build a blank for a page number, which is filled in once every page has been laid out."""
    sample = builder.context.text([("0000", text_style)], text_style)

    def blank(width: float) -> Drawing:
        drawing = Drawing(width, sample.line_height)
        builder.page_numbers.append((tag.get("of", ""), text_style, drawing))
        return drawing

    return figures.Drawn(blank, sample.natural_width())


CONTAINER_TAGS: TagTable = {
    "text": _text,
    "prose": _stack,
    "stack": _stack,
    "box": _box,
    "row": _row,
    "columns": _columns,
    "list": _list,
    "table": _table,
    "break": lambda builder, tag, text_style: PageBreak(),
    "page-number": _page_number,
}
