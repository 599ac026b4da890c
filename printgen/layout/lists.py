"""Lists and tables, whether a template or an author's Markdown asked for them."""

from collections.abc import Sequence

from printgen.layout import figures
from printgen.layout.blocks import Block, Stack, Unbroken
from printgen.layout.rows import SHARE, Item, Row, Ruling, Table, Width
from printgen.layout.setting import Hand, Voice
from printgen.marks import Drawing, Placed

TABLE_LOOKS = ("lines", "grid", "plain")
_SHORT_TABLE = 5  # rows, which are read at a glance and so stay on one page


def tick_marker(hand: Hand, voice: Voice) -> Block:
    """A box to tick, level with the first line of words in that voice."""
    size = hand.size(voice)
    height = size * hand.styles[voice.style].leading
    box = figures.tick_box(round(size * 0.75, 1), hand.colours["ink"], False, False, False)
    return figures.aligned(
        Drawing(box.width, height, [Placed(0, (height - box.height) / 2, box)]), 0
    )


def item_list(hand: Hand, voice: Voice, items: Sequence[tuple[Block, Block]], gap: float) -> Block:
    """Each item is a marker and its words."""
    widest = max((marker.natural_width() for marker, _ in items), default=0)
    indent = widest + hand.size(voice) * 0.55
    return Stack(_without_strays([Item(marker, body, indent) for marker, body in items]), gap)


def table(
    hand: Hand,
    heading: Sequence[Block] | None,
    rows: Sequence[Sequence[Block]],
    widths: Sequence[Width],
    look: str,
    padding: float,
    align: float = 0,
) -> Block:
    line, tint = hand.colours["line"], hand.colours["tint"]
    ends, sides = hand.spacing(padding), hand.spacing(4)
    rulings = {
        "lines": Ruling((ends, 0), below=line),
        "grid": Ruling((ends, sides), between=line, around=line),
        "plain": Ruling((ends, 0)),
    }
    headings = {
        "lines": Ruling((ends, 0), below=hand.colours["ink"]),
        "grid": Ruling((ends, sides), tint, between=line, around=line),
        "plain": rulings["plain"],
    }
    head = Row(heading, widths, 2 * sides, 1, headings[look]) if heading else None
    body: list[Block] = [Row(cells, widths, 2 * sides, align, rulings[look]) for cells in rows]
    for row in body[:-1] if len(body) <= _SHORT_TABLE else ():
        row.keep = True
    return Table(head, Stack(_without_strays(body)))


def records(hand: Hand, heading: Sequence[Block] | None, rows: Sequence[Sequence[Block]]) -> Block:
    """A table too wide for its page, as one small table for each row."""
    gap, blocks = hand.spacing(6), list[Block]()
    for cells in rows:
        lines: Sequence[Block] = cells
        if heading:
            pairs = zip(heading, cells, strict=True)
            lines = [Row(pair, [SHARE, Width(share=2)], gap) for pair in pairs]
        rule = figures.rule(hand.colours["line"], 0.5)
        blocks.append(Unbroken(Stack([*lines, rule], gap / 2)))
    return Stack(blocks if rows else heading or [], gap)


def _without_strays(rows: list[Block]) -> list[Block]:
    """No row or item is left alone at the top or the foot of a page."""
    if len(rows) > 1:
        rows[0].keep = rows[-2].keep = True
    return rows
