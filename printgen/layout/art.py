"""The vocabulary's drawn tags, each into a block."""

from collections.abc import Callable
from typing import Protocol
from xml.etree.ElementTree import Element

from printgen.layout import figures, lists
from printgen.layout.blocks import Block
from printgen.layout.setting import Hand, Voice
from printgen.layout.tags import Tree, choice, flag, number
from printgen.look.faults import LayoutError
from printgen.marks import Colour

SIZED = ("sigil", "qr", "clock", "image", "tick")  # in a row, these are as wide as they are
_SUITS = ("♣", "♥", "♦", "♠")
_LARGE_PIPS = 1.4


class Context(Protocol):
    tree: Tree
    hand: Hand

    def colour(self, tag: Element, attribute: str, default: str = "none") -> Colour | None: ...


def _ink(context: Context, voice: Voice, default: str) -> Colour:
    return context.hand.colours[voice.colour or default]


def _size(context: Context, tag: Element, default: float) -> float:
    return max(context.hand.length(number(tag, "size", default)), 1)


def _space(context: Context, tag: Element, voice: Voice) -> Block:
    return figures.space(context.hand.spacing(number(tag, "height")))


def _rule(context: Context, tag: Element, voice: Voice) -> Block:
    colour = context.hand.colours[tag.get("colour") or "line"]
    return figures.rule(colour, number(tag, "weight", 0.5), flag(tag, "double"))


def _tick(context: Context, tag: Element, voice: Voice) -> Block:
    return lists.tick_marker(context.hand, voice)


def _pips(context: Context, tag: Element, voice: Voice) -> Block:
    hand, count = context.hand, int(number(tag, "count"))
    shape = choice(tag, "shape", ("box", "circle", *_SUITS), "box")
    if shape in _SUITS:
        glyph = hand.text([(shape, voice)], voice)
        pips, gap = [glyph.whole(glyph.natural_width())] * count, 0.0
    else:
        size = _size(context, tag, 12) * (_LARGE_PIPS if hand.setting.large_print else 1)
        filled, heavy = number(tag, "filled"), count - number(tag, "heavy")
        inks = _ink(context, voice, "ink"), hand.colours["accent"]
        pips = [
            figures.tick_box(size, inks[n >= heavy], shape == "circle", n < filled, n >= heavy)
            for n in range(count)
        ]
        gap = size / 4
    return figures.Pips(pips, gap, voice.align, int(number(tag, "group")))


def _clock(context: Context, tag: Element, voice: Voice) -> Block:
    segments, filled = int(number(tag, "segments", 4)), int(number(tag, "filled"))
    colours = context.hand.colours
    face = figures.clock(
        _size(context, tag, 72), segments, filled, colours["ink"], colours["shade"]
    )
    return figures.aligned(face, voice.align)


def _bar(context: Context, tag: Element, voice: Voice) -> Block:
    fill, ink = context.colour(tag, "fill", "shade"), context.hand.colours["ink"]
    return figures.bar(number(tag, "value"), 100, _size(context, tag, 10), fill, ink)


def _sigil(context: Context, tag: Element, voice: Voice) -> Block:
    size = _size(context, tag, 48)
    if picture := context.tree.image(tag, "name"):
        return figures.Plate(picture, size, size, voice.align)
    name = choice(tag, "name", figures.sigils(), "star")
    return figures.aligned(figures.sigil(name, size, _ink(context, voice, "own")), voice.align)


def _qr(context: Context, tag: Element, voice: Voice) -> Block:
    address = tag.get("address", "")
    if not address.startswith(("https://", "http://")) or len(address.encode()) > 1000:
        raise LayoutError("<qr> needs a web address", 'write address="https://…", and short', tag)
    return figures.aligned(figures.qr_code(address, _size(context, tag, 72)), voice.align)


def _image(context: Context, tag: Element, voice: Voice) -> Block:
    picture = context.tree.image(tag, "of")
    if picture is None:
        hint = 'give one of the piece\'s pictures, such as of="{{ event.logo }}"'
        raise LayoutError("<image> has no picture", hint, tag)
    tallest = max(context.hand.spacing(number(tag, "height", 120)), 1)
    return figures.Plate(picture, _size(context, tag, 600), tallest, voice.align)


MAKERS: dict[str, Callable[[Context, Element, Voice], Block]] = {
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
