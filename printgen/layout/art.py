"""The vocabulary's drawn tags, each into a block."""

from collections.abc import Callable
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from printgen.layout import figures, lists
from printgen.layout.blocks import Block
from printgen.layout.setting import Voice
from printgen.layout.tags import choice, flag, number
from printgen.look.faults import LayoutError
from printgen.marks import Colour

if TYPE_CHECKING:
    from printgen.layout.builder import Builder

SIZED = ("sigil", "qr", "clock", "image", "tick")  # in a row, these are as wide as they are
_SUITS = ("♣", "♥", "♦", "♠")
_LARGE_PIPS = 1.4


def _ink(builder: "Builder", voice: Voice, default: str) -> Colour:
    return builder.hand.colours[voice.colour or default]


def _size(builder: "Builder", tag: Element, default: float) -> float:
    return max(builder.hand.length(number(tag, "size", default)), 1)


def _space(builder: "Builder", tag: Element, voice: Voice) -> Block:
    return figures.space(builder.hand.spacing(number(tag, "height")))


def _rule(builder: "Builder", tag: Element, voice: Voice) -> Block:
    colour = builder.hand.colours[tag.get("colour") or "line"]
    return figures.rule(colour, number(tag, "weight", 0.5), flag(tag, "double"))


def _tick(builder: "Builder", tag: Element, voice: Voice) -> Block:
    return lists.tick_marker(builder.hand, voice)


def _pips(builder: "Builder", tag: Element, voice: Voice) -> Block:
    hand, count = builder.hand, int(number(tag, "count"))
    shape = choice(tag, "shape", ("box", "circle", *_SUITS), "box")
    if shape in _SUITS:
        glyph = hand.text([(shape, voice)], voice)
        pips, gap = [glyph.whole(glyph.natural_width())] * count, 0.0
    else:
        size = _size(builder, tag, 12) * (_LARGE_PIPS if hand.setting.large_print else 1)
        filled, heavy = number(tag, "filled"), count - number(tag, "heavy")
        inks = _ink(builder, voice, "ink"), hand.colours["accent"]
        pips = [
            figures.tick_box(size, inks[n >= heavy], shape == "circle", n < filled, n >= heavy)
            for n in range(count)
        ]
        gap = size / 4
    return figures.Pips(pips, gap, voice.align, int(number(tag, "group")))


def _clock(builder: "Builder", tag: Element, voice: Voice) -> Block:
    segments, filled = int(number(tag, "segments", 4)), int(number(tag, "filled"))
    colours = builder.hand.colours
    face = figures.clock(
        _size(builder, tag, 72), segments, filled, colours["ink"], colours["shade"]
    )
    return figures.aligned(face, voice.align)


def _bar(builder: "Builder", tag: Element, voice: Voice) -> Block:
    fill, ink = builder.colour(tag, "fill", "shade"), builder.hand.colours["ink"]
    return figures.bar(number(tag, "value"), 100, _size(builder, tag, 10), fill, ink)


def _sigil(builder: "Builder", tag: Element, voice: Voice) -> Block:
    size = _size(builder, tag, 48)
    if picture := builder.tree.image(tag, "name"):
        return figures.Plate(picture, size, size, voice.align)
    name = choice(tag, "name", figures.sigils(), "star")
    return figures.aligned(figures.sigil(name, size, _ink(builder, voice, "own")), voice.align)


def _qr(builder: "Builder", tag: Element, voice: Voice) -> Block:
    address = tag.get("address", "")
    if not address.startswith(("https://", "http://")) or len(address.encode()) > 1000:
        raise LayoutError("<qr> needs a web address", 'write address="https://…", and short', tag)
    return figures.aligned(figures.qr_code(address, _size(builder, tag, 72)), voice.align)


def _image(builder: "Builder", tag: Element, voice: Voice) -> Block:
    picture = builder.tree.image(tag, "of")
    if picture is None:
        hint = 'give one of the piece\'s pictures, such as of="{{ event.logo }}"'
        raise LayoutError("<image> has no picture", hint, tag)
    tallest = max(builder.hand.spacing(number(tag, "height", 120)), 1)
    return figures.Plate(picture, _size(builder, tag, 600), tallest, voice.align)


MAKERS: dict[str, Callable[["Builder", Element, Voice], Block]] = {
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
