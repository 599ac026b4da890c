"""Builds blocks for the tags that draw a figure, such as a rule, a clock or a picture."""

from xml.etree.ElementTree import Element

from printgen.drawing.marks import Colour
from printgen.drawing.roles import Role
from printgen.templates.errors import LayoutError
from printgen.typeset import figures, lists
from printgen.typeset.block_builder import BlockBuilder, TagTable
from printgen.typeset.blocks import Block
from printgen.typeset.style_context import TextStyle
from printgen.typeset.tag_tree import flag, number
from printgen.typeset.tagging import Tagged

SIZED = ("sigil", "qr", "clock", "image", "tick")  # in a row, these are as wide as they are
_SUITS = ("♣", "♥", "♦", "♠")
_COUNTED = {"box": "boxes", "circle": "circles"}
_LARGE_PIPS = 1.4


def _ink(builder: BlockBuilder, text_style: TextStyle, default: str) -> Colour:
    return builder.context.colours[text_style.colour or default]


def _size(builder: BlockBuilder, tag: Element, default: float) -> float:
    return max(builder.context.length(number(tag, "size", default)), 1)


def _space(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    return figures.space(builder.context.spacing(number(tag, "height")))


def _rule(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    colour = builder.context.colours[tag.get("colour") or "line"]
    return figures.rule(colour, number(tag, "weight", 0.5), flag(tag, "double"))


def _tick(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    return lists.tick_marker(builder.context, text_style)


def _pips(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    context, count = builder.context, int(number(tag, "count"))
    shape = tag.get("shape") or "box"
    counts = [(_COUNTED.get(shape, shape), count)]
    if shape in _SUITS:
        glyph = context.text([(shape, text_style)], text_style)
        pips, gap = [glyph.whole(glyph.natural_width())] * count, 0.0
    else:
        size = _size(builder, tag, 12) * (_LARGE_PIPS if context.piece_style.large_print else 1)
        filled, heavy = number(tag, "filled"), count - number(tag, "heavy")
        inks = _ink(builder, text_style, "ink"), context.colours["accent"]
        pips = [
            figures.tick_box(size, inks[n >= heavy], shape == "circle", n < filled, n >= heavy)
            for n in range(count)
        ]
        gap = size / 4
        counts += [(key, n) for key in ("filled", "heavy") if (n := int(number(tag, key)))]
    row = figures.Pips(pips, gap, text_style.align, int(number(tag, "group")))
    return figures.described(row, "", *counts)


def _clock(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    segments, filled = int(number(tag, "segments", 4)), int(number(tag, "filled"))
    colours = builder.context.colours
    face = figures.clock(
        _size(builder, tag, 72), segments, filled, colours["ink"], colours["shade"]
    )
    counts = ("clock", segments), ("filled", filled)
    return figures.described(figures.aligned(face, text_style.align), "", *counts)


def _bar(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    fill, ink = builder.colour(tag, "fill", "shade"), builder.context.colours["ink"]
    bar = figures.bar(number(tag, "value"), 100, _size(builder, tag, 10), fill, ink)
    return figures.described(bar, "", ("bar", round(number(tag, "value"))))


def _sigil(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    size = _size(builder, tag, 48)
    if picture := builder.tree.image(tag, "name"):
        return figures.FittedPicture(picture, size, size, text_style.align)
    name = tag.get("name") or "star"
    return figures.aligned(
        figures.sigil(name, size, _ink(builder, text_style, "own")), text_style.align
    )


def _qr(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    address = tag.get("address", "")
    if not address.startswith(("https://", "http://")) or len(address.encode()) > 1000:
        raise LayoutError("<qr> needs a web address", 'write address="https://…", and short', tag)
    code = figures.aligned(figures.qr_code(address, _size(builder, tag, 72)), text_style.align)
    return Tagged(figures.described(code, "", ("qr", 1)), Role("Link"))


def _image(builder: BlockBuilder, tag: Element, text_style: TextStyle) -> Block:
    picture = builder.tree.image(tag, "of")
    assert picture
    tallest = max(builder.context.spacing(number(tag, "height", 120)), 1)
    fitted = figures.FittedPicture(picture, _size(builder, tag, 600), tallest, text_style.align)
    return figures.described(fitted, tag.get("alt", ""))


DRAWN_TAGS: TagTable = {
    "space": _space,
    "rule": _rule,
    "tick": _tick,
    "pips": _pips,
    "clock": _clock,
    "bar": _bar,
    "sigil": _sigil,
    "qr": _qr,
    "image": _image,
}
