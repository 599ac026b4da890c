"""A layout's tags into blocks: what every tag shares, and the words between them."""

import re
from collections.abc import Hashable, Mapping
from copy import copy
from xml.etree.ElementTree import Element

from printgen.layout import art, holders
from printgen.layout.blocks import ALIGNMENTS, Block, Border, Stack, Unbroken
from printgen.layout.markdown import ProseSetter, phrases_of
from printgen.layout.setting import Hand, Phrase, Voice
from printgen.layout.tags import REFERENCE, Tree, choice, flag, number, numbers, valign
from printgen.layout.text import FittedText
from printgen.look.faults import LayoutError
from printgen.look.templates import LINE_BREAK, PAGE, PAGES, REFERENCE_START, REVISION
from printgen.marks import Bookmark, Colour, Drawing
from printgen.prose import Paragraph, Prose

INLINE = ("b", "i", "span")
PARTS = ("head", "foot", "aside")  # set by the tag that holds them, not in its flow
MAKERS = {**holders.MAKERS, **art.MAKERS}
_PLACING = frozenset(("together", "before", "after", "keep", "grow"))
_LARGEST_STANDING = 40  # tags
_POINTS_ELSEWHERE = ("image", "sigil", "page-number")
_VARIES = re.compile(f"[{REFERENCE_START}{PAGE}{PAGES}{REVISION}]")
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")

Part = tuple[str | Prose, Voice] | Block


class Builder:
    """`stamps` are what stand for the page number, the page count and the revision."""

    def __init__(self, tree: Tree, hand: Hand, stamps: Mapping[str, str], continued: bool = False):
        self.tree, self.hand = tree, hand
        self.prose = ProseSetter(hand)
        self.page_numbers: list[tuple[str, Voice, Drawing]] = []
        self._stamps = [*stamps.items(), (LINE_BREAK, "\n")]
        self._continued = continued
        self._standing = tree.standing.setdefault((hand.case, hand.setting), {})

    def contents(self, tag: Element, voice: Voice) -> Block:
        """A tag's words and tags, one above another."""
        blocks: list[Block] = []
        phrases: list[Phrase] = []
        authored = False
        for part in self._parts(tag, voice, []):
            if not isinstance(part, tuple):
                made = [part]
            elif isinstance(part[0], str):
                phrases.append((part[0], part[1]))
                continue
            else:
                rest = part[0].blocks
                # Its first paragraph runs on from any words that lead into it.
                if rest and isinstance(first := rest[0], Paragraph):
                    phrases += phrases_of(first.spans, part[1])
                    authored, rest = True, rest[1:]
                if not rest:
                    continue
                made = self.prose.blocks(rest, part[1])
                made[0].before = max(made[0].before, self.hand.size(part[1]) * 0.5)
            if phrases:
                blocks += self._paragraph(tag, phrases, voice, authored)
            blocks += made
            phrases, authored = [], False
        if phrases:
            blocks += self._paragraph(tag, phrases, voice, authored)
        align = valign(tag)
        # A box alone on a page would otherwise be stretched to fill it.
        if len(blocks) == 1 and not (align or blocks[0].grow or tag.tag == "page"):
            return blocks[0]
        return Stack(blocks, self.hand.spacing(number(tag, "gap")), align)

    def block(self, tag: Element, voice: Voice) -> Block:
        if tag.tag not in MAKERS:
            hint = f"the tags that can stand here are: {', '.join(MAKERS)}"
            raise LayoutError(f"<{tag.tag}> cannot stand here", hint, tag)
        if not self._continued and flag(tag, "if-continued"):
            return Block()
        likeness = _likeness(tag)
        if likeness is None:
            return self._made(tag, voice)
        key = likeness, voice, self._continued
        if key not in self._standing:
            self._standing[key] = self._made(tag, voice)
        return self._standing[key]

    def voice(self, tag: Element, voice: Voice) -> Voice:
        if tag.tag in ("b", "i"):
            return voice._replace(bold=True) if tag.tag == "b" else voice._replace(italic=True)
        given = tag.attrib
        if "style" in given:
            voice = Voice(choice(tag, "style", self.hand.styles, "body"), align=voice.align)
        if given.get("colour") and tag is not self.tree.root:
            voice = voice._replace(colour=choice(tag, "colour", self.hand.colours, "ink"))
        if "align" in given and tag.tag != "table":
            align = choice(tag, "align", ("left", "centre", "right"), "left")
            voice = voice._replace(align=ALIGNMENTS[align])
        return voice

    def colour(self, tag: Element, attribute: str, default: str = "none") -> Colour | None:
        if (tag.get(attribute) or default) == "none":
            return None
        return self.hand.colours[choice(tag, attribute, self.hand.colours, default)]

    def border(self, tag: Element) -> Border:
        sides = [self.hand.spacing(side) for side in numbers(tag, "padding")] or [0]
        # As in CSS, a side that is not given is like the one opposite.
        top, right, bottom, left = [*sides, sides[1]] if len(sides) == 3 else (sides * 4)[:4]
        radii = [self.hand.length(radius) for radius in numbers(tag, "radius")] or [0]
        fill, stroke = self.colour(tag, "fill"), self.colour(tag, "stroke")
        if self.hand.case.ink_saver and fill and not stroke:
            stroke = self.hand.colours["line"]
        padding, weight = (top, right, bottom, left), number(tag, "weight", 1)
        return Border(padding, fill, stroke, weight, (radii[0], radii[-1]), self.colour(tag, "bar"))

    def _made(self, tag: Element, voice: Voice) -> Block:
        block = MAKERS[tag.tag](self, tag, self.voice(tag, voice))
        if _PLACING.isdisjoint(tag.attrib):
            return block
        if flag(tag, "together"):
            block = Unbroken(block)
        elif len(tag):  # this may be its child's own block, which other pieces share
            block = copy(block)
        if "before" in tag.attrib:
            block.before = self.hand.spacing(number(tag, "before"))
        if "after" in tag.attrib:
            block.after = self.hand.spacing(number(tag, "after"))
        block.keep = flag(tag, "keep") or block.keep
        block.grow = flag(tag, "grow")
        return block

    def _parts(self, tag: Element, voice: Voice, parts: list[Part]) -> list[Part]:
        self._add_words(tag.text, voice, parts)
        for child in tag:
            if child.tag == "br":
                parts.append(("\n", voice))
            elif child.tag in INLINE:
                self._parts(child, self.voice(child, voice), parts)
            elif child.tag not in PARTS:
                parts.append(self.block(child, voice))
            self._add_words(child.tail, voice, parts)
        return parts

    def _add_words(self, text: str | None, voice: Voice, parts: list[Part]) -> None:
        if not text:
            return
        if not (parts and isinstance(parts[-1], tuple)) and not text.strip(" \n"):
            return  # the template's own indent
        text = _WHITE_SPACE.sub(" ", text)
        if not text.isascii():
            for stamp, meaning in self._stamps:
                text = text.replace(stamp, meaning)
        if REFERENCE_START not in text:
            parts.append((text, voice))
            return
        for index, part in enumerate(REFERENCE.split(text)):
            if not index % 2:
                parts.append((part, voice))
            elif isinstance(reference := self.tree.references[int(part)], Prose):
                parts.append((reference, voice))

    def _paragraph(
        self, tag: Element, parts: list[Phrase], voice: Voice, authored: bool
    ) -> list[Block]:
        phrases = _trimmed(parts)
        if not phrases:
            return []
        bookmark = None
        if "bookmark" in tag.attrib:
            title = " ".join("".join(words for words, _ in phrases).split())
            bookmark = Bookmark(title, int(number(tag, "bookmark", 1)), tag.get("name", ""))
        if "lines" in tag.attrib:
            text = self.hand.text
            fitted = FittedText(
                lambda by: text(phrases, voice, by, bookmark), int(number(tag, "lines"))
            )
            return [fitted]
        if authored:
            return [self.prose.paragraph(phrases, voice)]
        return [self.hand.text(phrases, voice, bookmark=bookmark)]


def _likeness(tag: Element) -> Hashable | None:
    """What tags that set alike have in common. None for one with prose, a picture or a stamp."""
    if _VARIES.search("".join(tag.itertext())):
        return None
    if not len(tag) and tag.tag in ("text", "rule", "pips"):
        return tag.tag, tag.text, *tag.items()
    family = list(tag.iter())
    if len(family) > _LARGEST_STANDING or any(one.tag in _POINTS_ELSEWHERE for one in family):
        return None
    return (
        *[(one.tag, one.text, len(one), *one.items()) for one in family],
        *[one.tail for one in family[1:]],
    )


def _trimmed(phrases: list[Phrase]) -> list[Phrase]:
    """A template's own indents and line ends are not words."""
    kept: list[Phrase] = []
    for words, voice in phrases:
        if not kept or kept[-1][0][-1] in " \n":
            words = words.lstrip(" ")
        if words:
            kept.append((words, voice))
    while kept and not kept[-1][0].strip(" "):
        kept.pop()
    return kept
