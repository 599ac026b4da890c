"""The layout vocabulary: each tag into a block."""

import re
from collections.abc import Callable, Iterator, Mapping
from xml.etree.ElementTree import Element

from printgen.layout import art, figures, lists
from printgen.layout.blocks import ALIGNMENTS, Block, Border, Frame, PageBreak, Stack, Unbroken
from printgen.layout.markdown import ProseSetter, phrases_of
from printgen.layout.rows import SHARE, Columns, Row, Ruling, Width
from printgen.layout.setting import Hand, Phrase, Voice
from printgen.layout.tags import REFERENCE, Tree, choice, flag, number, numbers
from printgen.layout.text import FittedText
from printgen.look.faults import LayoutError
from printgen.look.templates import LINE_BREAK, REFERENCE_START
from printgen.marks import Bookmark, Colour, Drawing, Link
from printgen.prose import Paragraph, Prose

INLINE = ("b", "i", "span", "br")
PARTS = ("head", "foot", "aside")  # set by the tag that holds them, not in its flow
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")


class Builder:
    """`stamps` are what stand for the page number, the page count and the revision."""

    def __init__(self, tree: Tree, hand: Hand, stamps: Mapping[str, str], continued: bool = False):
        self.tree, self.hand = tree, hand
        self.prose = ProseSetter(hand)
        self.page_numbers: list[tuple[str, Voice, Drawing]] = []
        self._stamps = str.maketrans({**stamps, LINE_BREAK: "\n"})
        self._continued = continued

    def contents(self, tag: Element, voice: Voice) -> Block:
        """A tag's words and tags, one above another."""
        blocks: list[Block] = []
        phrases: list[Phrase] = []
        authored = False
        for part in self._parts(tag, voice):
            if isinstance(part, tuple) and isinstance(part[0], str):
                phrases.append((part[0], part[1]))
                continue
            if isinstance(part, tuple):
                assert isinstance(part[0], Prose)
                rest = list(part[0].blocks)
                # Its first paragraph runs on from any words that lead into it.
                if rest and isinstance(first := rest[0], Paragraph):
                    phrases += phrases_of(first.spans, part[1])
                    authored, rest = True, rest[1:]
                made = self.prose.blocks(rest, part[1])
                if made:
                    made[0].before = max(made[0].before, self.hand.size(part[1]) * 0.5)
            else:
                made = [part]
            if made:
                blocks += self._paragraph(tag, phrases, voice, authored) + made
                phrases, authored = [], False
        blocks += self._paragraph(tag, phrases, voice, authored)
        align = ALIGNMENTS[choice(tag, "valign", ("top", "middle", "bottom"), "top")]
        if len(blocks) == 1 and not align and not blocks[0].grow:
            return blocks[0]
        return Stack(blocks, self.hand.spacing(number(tag, "gap")), align)

    def block(self, tag: Element, voice: Voice) -> Block:
        if tag.tag not in _MAKERS:
            hint = f"the tags that can stand here are: {', '.join(_MAKERS)}"
            raise LayoutError(f"<{tag.tag}> cannot stand here", hint, tag)
        if not tag.attrib:
            return _MAKERS[tag.tag](self, tag, self.voice(tag, voice))
        if flag(tag, "if-continued") and not self._continued:
            return Block()
        block = _MAKERS[tag.tag](self, tag, self.voice(tag, voice))
        if flag(tag, "together"):
            block = Unbroken(block)
        if "before" in tag.attrib:
            block.before = self.hand.spacing(number(tag, "before"))
        if "after" in tag.attrib:
            block.after = self.hand.spacing(number(tag, "after"))
        block.keep = flag(tag, "keep") or block.keep
        block.grow = flag(tag, "grow")
        return block

    def voice(self, tag: Element, voice: Voice) -> Voice:
        if tag.tag in ("b", "i"):
            return voice._replace(bold=True) if tag.tag == "b" else voice._replace(italic=True)
        if "style" in tag.attrib:
            voice = Voice(choice(tag, "style", self.hand.styles, "body"), align=voice.align)
        if tag.get("colour") and tag is not self.tree.root:
            voice = voice._replace(colour=choice(tag, "colour", self.hand.colours, "ink"))
        if "align" in tag.attrib and tag.tag != "table":
            align = choice(tag, "align", ("left", "centre", "right"), "left")
            voice = voice._replace(align=ALIGNMENTS[align])
        return voice

    def colour(self, tag: Element, attribute: str, default: str = "none") -> Colour | None:
        return self.hand.colours.get(choice(tag, attribute, [*self.hand.colours, "none"], default))

    def border(self, tag: Element) -> Border:
        given = [self.hand.spacing(side) for side in numbers(tag, "padding")] or [0]
        top, right, bottom, left = (given * 4)[:4]
        radii = [self.hand.length(radius) for radius in numbers(tag, "radius")] or [0]
        fill, stroke = self.colour(tag, "fill"), self.colour(tag, "stroke")
        if self.hand.case.ink_saver and fill and not stroke:
            stroke = self.hand.colours["line"]
        weight = number(tag, "weight", 1)
        radius = radii[0], radii[-1]
        return Border(
            (top, right, bottom, left), fill, stroke, weight, radius, self.colour(tag, "bar")
        )

    def _parts(self, tag: Element, voice: Voice) -> Iterator[tuple[str | Prose, Voice] | Block]:
        yield from self._words(tag.text, voice)
        for child in tag:
            if child.tag == "br":
                yield "\n", voice
            elif child.tag in INLINE:
                yield from self._parts(child, self.voice(child, voice))
            elif child.tag not in PARTS:
                yield self.block(child, voice)
            yield from self._words(child.tail, voice)

    def _words(self, text: str | None, voice: Voice) -> Iterator[tuple[str | Prose, Voice]]:
        if not text:
            return
        text = _WHITE_SPACE.sub(" ", text)
        if not text.isascii():
            text = text.translate(self._stamps)
        if REFERENCE_START not in text:
            yield text, voice
            return
        for index, part in enumerate(REFERENCE.split(text)):
            if not index % 2:
                yield part, voice
            elif isinstance(reference := self.tree.references[int(part)], Prose):
                yield reference, voice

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

    def _text(self, tag: Element, voice: Voice) -> Block:
        block = self.contents(tag, voice)
        if "link" not in tag.attrib:
            return block

        def linked(width: float) -> Drawing:
            words = block.whole(width)
            link = Link(0, 0, width, words.height, tag.get("link", ""))
            return Drawing(width, words.height, [*words.marks, link])

        return figures.Drawn(linked, block.natural_width())

    def _box(self, tag: Element, voice: Voice) -> Block:
        height = self.hand.length(number(tag, "height"))
        return Frame(self.contents(tag, voice), self.border(tag), height)

    def _row(self, tag: Element, voice: Voice) -> Block:
        cells = [self.block(child, voice) for child in self._children(tag)]
        gap = self.hand.spacing(number(tag, "gap"))
        if not cells or (self.hand.setting.large_print and flag(tag, "reflow")):
            return Stack(cells, gap)
        widths = [self._width(child) for child in tag]
        align = ALIGNMENTS[choice(tag, "valign", ("top", "middle", "bottom"), "top")]
        return Row(cells, widths, gap, align, Ruling(between=self.colour(tag, "between")))

    def _width(self, tag: Element) -> Width:
        if tag.get("width") == "auto" or (tag.tag in art.SIZED and "width" not in tag.attrib):
            return Width()
        return Width(
            self.hand.length(number(tag, "width")), number(tag, "share", "width" not in tag.attrib)
        )

    def _columns(self, tag: Element, voice: Voice) -> Block:
        main, gap = self.contents(tag, voice), self.hand.length(number(tag, "gutter", 22))
        found = tag.find("aside")
        aside = None if found is None else self.contents(found, self.voice(found, voice))
        if self.hand.setting.large_print:
            return Stack([aside, main], gap) if aside else main
        side = 0 if found is None else self.hand.length(number(found, "width", 170))
        return Columns(main, min(max(int(number(tag, "count", 2)), 1), 4), gap, aside, side)

    def _list(self, tag: Element, voice: Voice) -> Block:
        kind = choice(tag, "marker", ("bullet", "tick", "number"), "bullet")
        items = []
        for count, child in enumerate(self._children(tag, "item"), 1):
            own = Voice("step") if kind == "number" else voice
            marker = (
                lists.tick_marker(self.hand, voice)
                if kind == "tick"
                else self.hand.text([(str(count) if kind == "number" else "•", own)], own)
            )
            items.append((marker, self.contents(child, self.voice(child, voice))))
        return lists.item_list(self.hand, voice, items, self.hand.spacing(number(tag, "gap", 3)))

    def _table(self, tag: Element, voice: Voice) -> Block:
        rows = self._children(tag, "tr")
        count = max((len(row) for row in rows), default=0)
        if not count:
            return Block()
        voice = voice if "style" in tag.attrib else Voice("table")
        stacked = self.hand.setting.large_print and flag(tag, "reflow")
        words = [] if stacked else tag.get("align", "").split()
        if not set(words) <= ALIGNMENTS.keys():
            raise LayoutError("a table's columns align left, centre or right", "mend `align`", tag)
        aligns = [ALIGNMENTS[word] for word in words] or [0.0]
        aligns += aligns[-1:] * count
        cells = []
        for row in rows:
            own = Voice("table-heading") if flag(row, "heading") else self.voice(row, voice)
            made = [
                self.contents(cell, self.voice(cell, own._replace(align=align)))
                for cell, align in zip(self._children(row, "td"), aligns, strict=False)
            ]
            cells.append(made + [Block()] * (count - len(made)))
        heading = cells[0] if flag(rows[0], "heading") else None
        body = cells[1:] if heading else cells
        if stacked:
            return lists.records(self.hand, heading, body)
        widths = self._column_widths(tag, cells)
        look = choice(tag, "look", lists.TABLE_LOOKS, "lines")
        align = ALIGNMENTS[choice(tag, "valign", ("top", "middle", "bottom"), "top")]
        return lists.table(self.hand, heading, body, widths, look, number(tag, "padding", 3), align)

    def _column_widths(self, tag: Element, cells: list[list[Block]]) -> list[Width]:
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

    def _page_number(self, tag: Element, voice: Voice) -> Block:
        """Left blank until every page is made."""
        sample = self.hand.text([("0000", voice)], voice)

        def blank(width: float) -> Drawing:
            drawing = Drawing(width, sample.line_height)
            self.page_numbers.append((tag.get("of", ""), voice, drawing))
            return drawing

        return figures.Drawn(blank, sample.natural_width())

    def _children(self, tag: Element, only: str = "") -> list[Element]:
        """For tags that hold nothing but other tags, where loose words would be lost."""
        wanted = f"<{only}>" if only else "a tag such as <text>"
        if any((text or "").strip() for text in (tag.text, *(child.tail for child in tag))):
            raise LayoutError(f"<{tag.tag}> holds loose words", f"put them in {wanted}", tag)
        for child in tag:
            if only and child.tag != only:
                raise LayoutError(f"<{tag.tag}> cannot hold <{child.tag}>", f"use {wanted}", child)
        return list(tag)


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


_MAKERS: dict[str, Callable[[Builder, Element, Voice], Block]] = {
    "text": Builder._text,
    "prose": Builder.contents,
    "stack": Builder.contents,
    "box": Builder._box,
    "row": Builder._row,
    "columns": Builder._columns,
    "list": Builder._list,
    "table": Builder._table,
    "break": lambda builder, tag, voice: PageBreak(),
    "page-number": Builder._page_number,
    **art.MAKERS,
}
