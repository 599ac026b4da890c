"""An author's prose into blocks."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from printgen import prose
from printgen.layout import figures, lists
from printgen.layout.blocks import ALIGNMENTS, Block, Border, Frame, Split, Stack, Unbroken
from printgen.layout.rows import Width
from printgen.layout.setting import Hand, Phrase, Voice
from printgen.layout.text import Text
from printgen.marks import Drawing

_PICTURE_HEIGHT = 300.0
_POINTS_A_PIXEL = 0.75
_LARGE_WORDS = 13.0
_LONGEST_LEAD_IN = 300  # characters; a longer paragraph would leave a hole if it moved


class ProseSetter:
    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self.paragraphs: list[Text] = []  # to say how many words to cut, if they do not fit

    def blocks(self, blocks: Iterable[prose.Block], voice: Voice) -> list[Block]:
        gap = self._hand.size(voice) * 0.5
        made = [self._block(block, voice) for block in blocks]
        for above, block in pairwise(made):
            block.before = max(block.before, gap)
            if isinstance(above, Text) and isinstance(block, _FittedTable):
                above.keep |= len(above.text) <= _LONGEST_LEAD_IN
        return made

    def paragraph(self, phrases: Sequence[Phrase], voice: Voice) -> Text:
        self.paragraphs.append(self._hand.text(phrases, voice))
        return self.paragraphs[-1]

    def _block(self, block: prose.Block, voice: Voice) -> Block:
        hand, size = self._hand, self._hand.size(voice)
        match block:
            case prose.Paragraph(spans):
                return self.paragraph(phrases_of(spans, voice), voice)
            case prose.Heading(level, spans):
                voice = Voice("subheading", align=voice.align) if level < 3 else voice
                voice = voice._replace(bold=True)
                heading = self.paragraph(phrases_of(spans, voice), voice)
                heading.keep = True
                return heading
            case prose.ItemList(items):
                voice = voice._replace(align=0)
                pairs = [
                    (
                        hand.text([(item.marker or "•", voice)], voice),
                        self._stack(item.blocks, voice),
                    )
                    for item in items
                ]
                return lists.item_list(hand, voice, pairs, size * 0.25)
            case prose.Quote(inner):
                border = Border((1, 0, 1, size), bar=hand.colours["line"])
                return Frame(self._stack(inner, voice), border)
            case prose.Table():
                return self._table(block, voice)
            case prose.Figure(image, caption):
                widest = max(image.width * _POINTS_A_PIXEL, 72)
                plate = figures.Plate(image, widest, hand.spacing(_PICTURE_HEIGHT), 0.5)
                voice = Voice("caption", align=0.5)
                words = [self.paragraph([(caption, voice)], voice)] if caption else []
                return Unbroken(Stack([plate, *words], 3))
            case prose.Divider():
                return figures.rule(hand.colours["line"], 0.6)

    def _stack(self, blocks: Iterable[prose.Block], voice: Voice) -> Block:
        return Stack(self.blocks(blocks, voice))

    def _table(self, table: prose.Table, voice: Voice) -> Block:
        # Beside words that are set large, the usual table would look like small print.
        large = self._hand.styles[voice.style].size > _LARGE_WORDS
        style, rows = voice.style if large else "table", []
        for index, row in enumerate(table.rows):
            voices = [
                Voice(style, align=ALIGNMENTS[align], bold=not index) for align in table.alignments
            ]
            pairs = zip(row, voices, strict=True)
            rows.append([self.paragraph(phrases_of(cell, own), own) for cell, own in pairs])
        return _FittedTable(self._hand, rows)


def phrases_of(spans: prose.Spans, voice: Voice) -> list[Phrase]:
    return [
        (text, voice._replace(bold=voice.bold or bold, italic=voice.italic != italic))
        if bold or italic
        else (text, voice)
        for text, bold, italic in spans
    ]


class _FittedTable(Block):
    """Columns as wide as their words ask for, which is known only once the width is."""

    def __init__(self, hand: Hand, rows: Sequence[Sequence[Text]]) -> None:
        self._hand, self._rows = hand, rows

    def _arranged(self, width: float) -> Block:
        heading, *rows = self._rows
        columns = list(zip(*self._rows, strict=True))
        room = width - self._hand.spacing(8) * (len(columns) - 1)
        # A word of freakish length is parted; it does not get to set its column's width.
        least = [min(max(cell.longest_word() for cell in cells), room / 2) for cells in columns]
        if sum(least) > room or room < 8 * len(columns):
            return lists.records(self._hand, heading, rows)
        wants = [
            max(c.natural_width() for c in cs) - n for cs, n in zip(columns, least, strict=True)
        ]
        if sum(wants) + sum(least) <= room:
            wants = [want + n + 1 for want, n in zip(wants, least, strict=True)]
        else:  # tempered, so that one wordy column leaves the others room
            wants = [max(want, 0) ** 0.5 + 0.01 for want in wants]
        spare = (room - sum(least)) / sum(wants)
        widths = [Width(share=n + want * spare) for want, n in zip(wants, least, strict=True)]
        return lists.table(self._hand, heading, rows, widths, "lines", 2.5)

    def draw(self, width: float) -> Drawing:
        return self._arranged(width).whole(width)

    def split(self, width: float, room: float, forced: bool) -> Split:
        head, rest = self._arranged(width).set(width, room, forced)
        return (head, rest and rest.ending_as(self)) if head else (None, self)
