"""Builds blocks from an author's prose."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from printgen.drawing.marks import Drawing
from printgen.drawing.roles import SUBHEADING, Role
from printgen.prose import tree as prose
from printgen.typeset import figures, lists
from printgen.typeset.blocks import ALIGNMENTS, Block, Border, Frame, Split, Stack, Unbroken
from printgen.typeset.directions import has_right_to_left, runs_right_to_left
from printgen.typeset.paragraphs import Text
from printgen.typeset.rows import Width
from printgen.typeset.style_context import Phrase, StyleContext, TextStyle
from printgen.typeset.tagging import Tagged

_PICTURE_HEIGHT = 300.0
_POINTS_A_PIXEL = 0.75
_LARGE_WORDS = 13.0
_LONGEST_LEAD_IN = 300  # characters; a longer paragraph would leave a hole if it moved


class ProseBuilder:
    """Builds blocks from prose, and keeps a list of the paragraphs that it made."""

    def __init__(self, context: StyleContext) -> None:
        self._context = context
        self.paragraphs: list[Text] = []  # to say how many words to cut, if they do not fit

    def blocks(self, blocks: Iterable[prose.ProseBlock], text_style: TextStyle) -> list[Block]:
        """Build spaced blocks from prose. A short paragraph is kept with a table that follows."""
        gap = self._context.size(text_style) * 0.42
        made = [self._block(block, text_style) for block in blocks]
        for above, block in pairwise(made):
            block.before = max(block.before, gap)
            if isinstance(above, Text) and isinstance(block, _FittedTable):
                above.keep |= len(above.text) <= _LONGEST_LEAD_IN
        return made

    def paragraph(
        self, phrases: Sequence[Phrase], text_style: TextStyle, rank: int = 0, scale: float = 1.0
    ) -> Text:
        self.paragraphs.append(self._context.text(phrases, text_style, scale, rank=rank))
        return self.paragraphs[-1]

    def _block(self, block: prose.ProseBlock, text_style: TextStyle) -> Block:
        context, size = self._context, self._context.size(text_style)
        match block:
            case prose.Paragraph(spans):
                return self.paragraph(phrases_of(spans, text_style), text_style)
            case prose.Heading(level, spans):
                text_style = (
                    TextStyle("subheading", align=text_style.align) if level < 3 else text_style
                )
                text_style = text_style._replace(bold=True)
                rank = SUBHEADING + level
                scale = max(size / context.size(text_style), 1)  # never smaller than its text
                heading = self.paragraph(phrases_of(spans, text_style), text_style, rank, scale)
                heading.keep = True
                return heading
            case prose.ItemList(items):
                text_style = text_style._replace(align=0)
                bodies = [self._stack(item.blocks, text_style) for item in items]
                pairs = [
                    (lists.text_marker(context, item.marker or "•", text_style, body), body)
                    for item, body in zip(items, bodies, strict=True)
                ]
                return lists.item_list(context, text_style, pairs, size * 0.25)
            case prose.Quote(inner):
                quoted = Tagged(self._stack(inner, text_style), Role("BlockQuote"))
                padding = (1, size, 1, 0) if quoted.right_to_left else (1, 0, 1, size)
                bar = context.colours["line"]
                return Frame(quoted, Border(padding, bar=bar, mirrored=quoted.right_to_left))
            case prose.Table():
                return self._table(block, text_style)
            case prose.Figure(image, caption):
                widest = max(image.width * _POINTS_A_PIXEL, 72)
                picture = figures.FittedPicture(
                    image, widest, context.spacing(_PICTURE_HEIGHT), 0.5
                )
                text_style = TextStyle("caption", align=0.5)
                words = [self.paragraph([(caption, text_style)], text_style)] if caption else []
                return Unbroken(figures.described(Stack([picture, *words], 3), caption))
            case prose.Divider():
                return figures.rule(context.colours["line"], 0.6)

    def _stack(self, blocks: Iterable[prose.ProseBlock], text_style: TextStyle) -> Block:
        return Stack(self.blocks(blocks, text_style))

    def _table(self, table: prose.Table, text_style: TextStyle) -> Block:
        # Beside words that are set large, the usual table would look like small print.
        large = self._context.styles[text_style.style].size > _LARGE_WORDS
        style, rows = text_style.style if large else "table", []
        aligns = [ALIGNMENTS[align] for align in table.alignments]
        heading = " ".join(span.text for cell in table.rows[0] for span in cell)
        if has_right_to_left(heading) and runs_right_to_left(heading):
            aligns = [align or 1 for align in aligns]  # so that a number stays under its heading
        for index, row in enumerate(table.rows):
            styles = [TextStyle(style, align=align, bold=not index) for align in aligns]
            pairs = zip(row, styles, strict=True)
            rows.append([self.paragraph(phrases_of(cell, own), own) for cell, own in pairs])
        return _FittedTable(self._context, rows)


def phrases_of(spans: prose.Spans, text_style: TextStyle) -> list[Phrase]:
    """Give each span its style. Italics within an italic style turn upright."""
    return [
        (
            text,
            text_style._replace(bold=text_style.bold or bold, italic=text_style.italic != italic),
        )
        if bold or italic
        else (text, text_style)
        for text, bold, italic in spans
    ]


class _FittedTable(Block):
    """A Markdown table, whose columns are sized to their text once the width is known."""

    def __init__(self, context: StyleContext, rows: Sequence[Sequence[Text]]) -> None:
        self._context, self._rows = context, rows

    def _arranged(self, width: float) -> Block:
        """Build the table for this width, or a record for each row if its columns cannot fit.

        Each column gets the width of its longest word, and then a share of what is left.
        """
        heading, *rows = self._rows
        columns = list(zip(*self._rows, strict=True))
        gutter = 18 if self._context.piece_style.large_print else 8  # well over a word space
        room = width - self._context.spacing(gutter) * (len(columns) - 1)
        # A very long word is broken, so that it does not set its column's width.
        least = [min(max(cell.longest_word() for cell in cells), room / 2) for cells in columns]
        if sum(least) > room or room < 8 * len(columns):
            return lists.records(self._context, heading, rows)
        wants = [
            max(c.natural_width() for c in cs) - n for cs, n in zip(columns, least, strict=True)
        ]
        if sum(wants) + sum(least) <= room:
            wants = [want + n + 1 for want, n in zip(wants, least, strict=True)]
        else:  # square roots, so that one long column leaves room for the others
            wants = [max(want, 0) ** 0.5 + 0.01 for want in wants]
        spare = (room - sum(least)) / sum(wants)
        widths = [Width(share=n + want * spare) for want, n in zip(wants, least, strict=True)]
        return lists.table(self._context, heading, rows, widths, "lines", 2.5, gutter=gutter)

    def draw(self, width: float) -> Drawing:
        return self._arranged(width).whole(width)

    def split(self, width: float, room: float, forced: bool) -> Split:
        head, rest = self._arranged(width).set(width, room, forced)
        return (head, rest and rest.as_remainder_of(self)) if head else (None, self)
