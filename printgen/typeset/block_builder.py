"""Builds blocks from a template's tags: their text, styles and shared attributes."""

import re
from collections.abc import Callable, Hashable, Mapping
from copy import copy
from xml.etree.ElementTree import Element

from printgen.drawing.marks import Bookmark, Colour, Drawing
from printgen.drawing.roles import HEADING
from printgen.prose.tree import Paragraph, Prose
from printgen.templates.rendering import LINE_BREAK, PAGE, PAGES, REFERENCE_START, REVISION
from printgen.templates.vocabulary import INLINE
from printgen.typeset.blocks import ALIGNMENTS, Block, Border, Stack, Unbroken
from printgen.typeset.paragraphs import FittedText
from printgen.typeset.prose_blocks import ProseBuilder, phrases_of
from printgen.typeset.style_context import Phrase, StyleContext, TextStyle
from printgen.typeset.tag_tree import REFERENCE, Tree, flag, number, numbers, valign

_SET_BY_PARENT = ("head", "foot", "aside")
_PLACING = frozenset(("together", "before", "after", "keep", "grow"))
_LARGEST_CACHED = 40  # tags
_MOST_CACHED = 150  # blocks of one style
_NEVER_CACHED = ("image", "sigil", "page-number")
_VARIES = re.compile(f"[{REFERENCE_START}{PAGE}{PAGES}{REVISION}]")
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")

Part = tuple[str | Prose, TextStyle] | Block
TagTable = Mapping[str, Callable[["BlockBuilder", Element, TextStyle], Block]]


class BlockBuilder:
    """Builds the blocks of one template.

    `placeholders` gives the text for the page number, the page count and the revision mark.
    """

    def __init__(
        self,
        tags: TagTable,
        tree: Tree,
        context: StyleContext,
        placeholders: Mapping[str, str],
        continued: bool = False,
    ):
        self._tags, self.tree, self.context = tags, tree, context
        self.prose = ProseBuilder(context)
        self.page_numbers: list[tuple[str, TextStyle, Drawing]] = []
        self._placeholders = [*placeholders.items(), (LINE_BREAK, "\n")]
        self._continued = continued
        self._block_cache = tree.block_cache.setdefault(
            (context.theme_styles, context.piece_style), {}
        )

    def contents(self, tag: Element, text_style: TextStyle) -> Block:
        """Build one block from a tag's text and child tags, stacked from top to bottom."""
        blocks: list[Block] = []
        phrases: list[Phrase] = []
        authored = False
        for part in self._parts(tag, text_style, []):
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
                made[0].before = max(made[0].before, self.context.size(part[1]) * 0.5)
            if phrases:
                blocks += self._paragraph(tag, phrases, text_style, authored)
            blocks += made
            phrases, authored = [], False
        if phrases:
            blocks += self._paragraph(tag, phrases, text_style, authored)
        align = valign(tag)
        # A box alone on a page would otherwise be stretched to fill it.
        if len(blocks) == 1 and not (align or blocks[0].grow or tag.tag == "page"):
            return blocks[0]
        return Stack(blocks, self.context.spacing(number(tag, "gap")), align)

    def block(self, tag: Element, text_style: TextStyle) -> Block:
        """Build a tag's block, or reuse the one that was built from the same markup and style."""
        if not self._continued and flag(tag, "if-continued"):
            return Block()
        markup = _cache_key(tag)
        if markup is None:
            return self._build(tag, text_style)
        key = markup, text_style, self._continued
        cache = self._block_cache
        # Most blocks are used once, so the cache drops the least recently used. Popping and
        # inserting again moves a block to the end.
        block = cache[key] = cache.pop(key) if key in cache else self._build(tag, text_style)
        if len(cache) > _MOST_CACHED:
            del cache[next(iter(cache))]
        return block

    def text_style(self, tag: Element, text_style: TextStyle) -> TextStyle:
        """Return the style within a tag: the inherited one, with the tag's own changes."""
        if tag.tag == "b":
            return text_style._replace(bold=True)
        if tag.tag == "i":
            return text_style._replace(italic=True)
        given = tag.attrib
        if "style" in given:
            text_style = TextStyle(given["style"] or "body", align=text_style.align)
        if given.get("colour") and tag is not self.tree.root:
            text_style = text_style._replace(colour=given["colour"])
        if "align" in given and tag.tag != "table":
            text_style = text_style._replace(align=ALIGNMENTS[given["align"] or "left"])
        return text_style

    def colour(self, tag: Element, attribute: str, default: str = "none") -> Colour | None:
        name = tag.get(attribute) or default
        return None if name == "none" else self.context.colours[name]

    def border(self, tag: Element) -> Border:
        """Read a tag's padding, fill and outline.

        When saving ink, a filled box is always outlined.
        """
        sides = [self.context.spacing(side) for side in numbers(tag, "padding")] or [0]
        # As in CSS, a side that is not given is like the one opposite.
        top, right, bottom, left = [*sides, sides[1]] if len(sides) == 3 else (sides * 4)[:4]
        radii = [self.context.length(radius) for radius in numbers(tag, "radius")] or [0]
        fill, stroke = self.colour(tag, "fill"), self.colour(tag, "stroke")
        if self.context.theme_styles.ink_saver and fill and not stroke:
            stroke = self.context.colours["line"]
        padding, weight = (top, right, bottom, left), number(tag, "weight", 1)
        return Border(padding, fill, stroke, weight, (radii[0], radii[-1]), self.colour(tag, "bar"))

    def _build(self, tag: Element, text_style: TextStyle) -> Block:
        block = self._tags[tag.tag](self, tag, self.text_style(tag, text_style))
        if _PLACING.isdisjoint(tag.attrib):
            return block
        if flag(tag, "together"):
            block = Unbroken(block)
        elif len(tag):  # this may be its child's own block, which other pieces share
            block = copy(block)
        if "before" in tag.attrib:
            block.before = self.context.spacing(number(tag, "before"))
        if "after" in tag.attrib:
            block.after = self.context.spacing(number(tag, "after"))
        block.keep = flag(tag, "keep") or block.keep
        block.grow = flag(tag, "grow")
        return block

    def _parts(self, tag: Element, text_style: TextStyle, parts: list[Part]) -> list[Part]:
        """Append a tag's contents to `parts`, as styled words, prose and blocks, and return it."""
        self._add_words(tag.text, text_style, parts)
        for child in tag:
            if child.tag == "br":
                parts.append(("\n", text_style))
            elif child.tag in INLINE:
                self._parts(child, self.text_style(child, text_style), parts)
            elif child.tag not in _SET_BY_PARENT:
                parts.append(self.block(child, text_style))
            self._add_words(child.tail, text_style, parts)
        return parts

    def _add_words(self, text: str | None, text_style: TextStyle, parts: list[Part]) -> None:
        if not text:
            return
        if not (parts and isinstance(parts[-1], tuple)) and not text.strip(" \n"):
            return  # the template's own indent
        text = _WHITE_SPACE.sub(" ", text)
        if not text.isascii():
            for placeholder, meaning in self._placeholders:
                text = text.replace(placeholder, meaning)
        if REFERENCE_START not in text:
            parts.append((text, text_style))
            return
        for index, part in enumerate(REFERENCE.split(text)):
            # The split alternates between plain text and the numbers of references.
            if not index % 2:
                parts.append((part, text_style))
            elif isinstance(reference := self.tree.references[int(part)], Prose):
                parts.append((reference, text_style))

    def _paragraph(
        self, tag: Element, parts: list[Phrase], text_style: TextStyle, authored: bool
    ) -> list[Block]:
        phrases = _trimmed(parts)
        if not phrases:
            return []
        bookmark = None
        if "bookmark" in tag.attrib:
            title = " ".join("".join(words for words, _ in phrases).split())
            bookmark = Bookmark(title, int(number(tag, "bookmark", 1)), tag.get("name", ""))
        # A label that is kept with what follows is its heading.
        rank = HEADING if text_style.style == "label" and flag(tag, "keep") else 0
        if "lines" in tag.attrib:
            text = self.context.text
            fitted = FittedText(
                lambda by: text(phrases, text_style, by, bookmark, rank), int(number(tag, "lines"))
            )
            return [fitted]
        if authored:
            return [self.prose.paragraph(phrases, text_style, rank)]
        return [self.context.text(phrases, text_style, bookmark=bookmark, rank=rank)]


def _cache_key(tag: Element) -> Hashable | None:
    """Return a key for a tag's markup, or None if its block is not to be cached.

    That is so if it is large, or holds prose, a picture, a page number or a placeholder.
    """
    if _VARIES.search("".join(tag.itertext())):
        return None
    if not len(tag) and tag.tag in ("text", "rule", "pips"):
        return tag.tag, tag.text, *tag.items()
    family = list(tag.iter())
    if len(family) > _LARGEST_CACHED or any(one.tag in _NEVER_CACHED for one in family):
        return None
    return (
        *[(one.tag, one.text, len(one), *one.items()) for one in family],
        *[one.tail for one in family[1:]],
    )


def _trimmed(phrases: list[Phrase]) -> list[Phrase]:
    """Remove the spaces that come from the template's indents and line ends."""
    kept: list[Phrase] = []
    for words, text_style in phrases:
        if not kept or kept[-1][0][-1] in " \n":
            words = words.lstrip(" ")
        if words:
            kept.append((words, text_style))
    while kept and not kept[-1][0].strip(" "):
        kept.pop()
    return kept
