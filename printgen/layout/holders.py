"""The vocabulary's tags that hold words or other tags, each into a block."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from printgen.layout import art, figures, lists
from printgen.layout.blocks import ALIGNMENTS, Block, Frame, PageBreak, Stack
from printgen.layout.rows import SHARE, Columns, Row, Ruling, Width
from printgen.layout.setting import Voice
from printgen.layout.tags import choice, flag, number, valign
from printgen.look.faults import LayoutError
from printgen.marks import Drawing, Link

if TYPE_CHECKING:
    from printgen.layout.builder import Builder


def _stack(builder: "Builder", tag: Element, voice: Voice) -> Block:
    return builder.contents(tag, voice)


def _text(builder: "Builder", tag: Element, voice: Voice) -> Block:
    block = builder.contents(tag, voice)
    if "link" not in tag.attrib:
        return block

    def linked(width: float) -> Drawing:
        words = block.whole(width)
        link = Link(0, 0, width, words.height, tag.get("link", ""))
        return Drawing(width, words.height, [*words.marks, link])

    return figures.Drawn(linked, block.natural_width())


def _box(builder: "Builder", tag: Element, voice: Voice) -> Block:
    height = builder.hand.length(number(tag, "height"))
    return Frame(builder.contents(tag, voice), builder.border(tag), height)


def _row(builder: "Builder", tag: Element, voice: Voice) -> Block:
    cells = [builder.block(child, voice) for child in _children(tag)]
    gap = builder.hand.spacing(number(tag, "gap"))
    if not cells or (builder.hand.setting.large_print and flag(tag, "reflow")):
        return Stack(cells, gap)
    widths = [_width(builder, child) for child in tag]
    align = valign(tag)
    return Row(cells, widths, gap, align, Ruling(between=builder.colour(tag, "between")))


def _width(builder: "Builder", tag: Element) -> Width:
    if tag.get("width") == "auto" or (tag.tag in art.SIZED and "width" not in tag.attrib):
        return Width()
    return Width(
        builder.hand.length(number(tag, "width")), number(tag, "share", "width" not in tag.attrib)
    )


def _columns(builder: "Builder", tag: Element, voice: Voice) -> Block:
    main, gap = builder.contents(tag, voice), builder.hand.length(number(tag, "gutter", 22))
    found = tag.find("aside")
    aside = None if found is None else builder.contents(found, builder.voice(found, voice))
    if builder.hand.setting.large_print:
        return Stack([aside, main], gap) if aside else main
    side = 0 if found is None else builder.hand.length(number(found, "width", 170))
    return Columns(main, min(max(int(number(tag, "count", 2)), 1), 4), gap, aside, side)


def _list(builder: "Builder", tag: Element, voice: Voice) -> Block:
    kind = choice(tag, "marker", ("bullet", "tick", "number"), "bullet")
    items = []
    for count, child in enumerate(_children(tag, "item"), 1):
        own = Voice("step") if kind == "number" else voice
        marker = (
            lists.tick_marker(builder.hand, voice)
            if kind == "tick"
            else builder.hand.text([(str(count) if kind == "number" else "•", own)], own)
        )
        items.append((marker, builder.contents(child, builder.voice(child, voice))))
    return lists.item_list(builder.hand, voice, items, builder.hand.spacing(number(tag, "gap", 3)))


def _table(builder: "Builder", tag: Element, voice: Voice) -> Block:
    rows = _children(tag, "tr")
    count = max((len(row) for row in rows), default=0)
    if not count:
        return Block()
    voice = voice if "style" in tag.attrib else Voice("table")
    stacked = builder.hand.setting.large_print and flag(tag, "reflow")
    words = [] if stacked else tag.get("align", "").split()
    if not set(words) <= ALIGNMENTS.keys():
        raise LayoutError("a table's columns align left, centre or right", "mend `align`", tag)
    aligns = [ALIGNMENTS[word] for word in words] or [0.0]
    aligns += aligns[-1:] * count
    cells = []
    for row in rows:
        own = Voice("table-heading") if flag(row, "heading") else builder.voice(row, voice)
        made = [
            builder.contents(cell, builder.voice(cell, own._replace(align=align)))
            for cell, align in zip(_children(row, "td"), aligns, strict=False)
        ]
        cells.append(made + [Block()] * (count - len(made)))
    heading = cells[0] if flag(rows[0], "heading") else None
    body = cells[1:] if heading else cells
    if stacked:
        return lists.records(builder.hand, heading, body)
    widths = _column_widths(tag, cells)
    look = choice(tag, "look", lists.TABLE_LOOKS, "lines")
    align = valign(tag)
    return lists.table(builder.hand, heading, body, widths, look, number(tag, "padding", 3), align)


def _column_widths(tag: Element, cells: list[list[Block]]) -> list[Width]:
    widths = []
    for index, typed in enumerate(tag.get("columns", "").split()[: len(cells[0])]):
        if typed == "auto":
            widths.append(Width(max(row[index].natural_width() for row in cells) or 1))
        elif re.fullmatch(r"[1-9][0-9]?", typed):
            widths.append(Width(share=int(typed)))
        else:
            hint = 'each column is a share of the width, or auto: columns="auto 2 1"'
            raise LayoutError(f'"{typed}" is not a width for a column', hint, tag)
    return widths + [SHARE] * (len(cells[0]) - len(widths))


def _page_number(builder: "Builder", tag: Element, voice: Voice) -> Block:
    """Left blank until every page is made."""
    sample = builder.hand.text([("0000", voice)], voice)

    def blank(width: float) -> Drawing:
        drawing = Drawing(width, sample.line_height)
        builder.page_numbers.append((tag.get("of", ""), voice, drawing))
        return drawing

    return figures.Drawn(blank, sample.natural_width())


def _children(tag: Element, only: str = "") -> list[Element]:
    """For tags that hold nothing but other tags, where loose words would be lost."""
    wanted = f"<{only}>" if only else "a tag such as <text>"
    if any((text or "").strip() for text in (tag.text, *(child.tail for child in tag))):
        raise LayoutError(f"<{tag.tag}> holds loose words", f"put them in {wanted}", tag)
    for child in tag:
        if only and child.tag != only:
            raise LayoutError(f"<{tag.tag}> cannot hold <{child.tag}>", f"use {wanted}", child)
    return list(tag)


MAKERS: dict[str, Callable[["Builder", Element, Voice], Block]] = {
    "text": _text,
    "prose": _stack,
    "stack": _stack,
    "box": _box,
    "row": _row,
    "columns": _columns,
    "list": _list,
    "table": _table,
    "break": lambda builder, tag, voice: PageBreak(),
    "page-number": _page_number,
}
