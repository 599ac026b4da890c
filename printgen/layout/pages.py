"""A `<page>` layout: words that flow over as many sheets as they need."""

from dataclasses import replace

from printgen.impose.grid import Size
from printgen.layout import figures
from printgen.layout.blocks import Block, Stack
from printgen.layout.builder import Builder
from printgen.layout.setting import SMALLEST_LARGE_PRINT, Hand, Setting, Typecase, Voice
from printgen.layout.tags import Tree, choice, number
from printgen.marks import Drawing, Placed

MARGIN = 48.0
FOOTER_BASE = 30.0  # from the footer's last line to the foot of the page
FOOTER_ROOM = 20.0
_PENCIL_LINE, _FEWEST_LINES = 26.0, 5
_STRAY = 56.0  # a last page with less than this on it is a waste of paper


def page_size(tree: Tree, paper: Size, large_print: bool) -> Size:
    orientation = choice(tree.root, "orientation", ("portrait", "landscape"), "portrait")
    return paper.turned() if orientation == "landscape" and not large_print else paper


def margin_of(tree: Tree) -> float:
    return min(max(number(tree.root, "margin", MARGIN), 36), 144)


def set_pages(
    tree: Tree, case: Typecase, setting: Setting, page: Size, footer_height: float
) -> list[Drawing]:
    """Page-sized drawings with room left for the footer, so that packets can share them."""
    margin = margin_of(tree)
    width = page.width - 2 * margin
    room = page.height - margin - FOOTER_BASE - footer_height - 10
    if setting.large_print:
        setting = replace(setting, floor=SMALLEST_LARGE_PRINT)

    def flowed(squeeze: float, held_back: tuple[int, float] = (0, 0)) -> list[Drawing]:
        builder = Builder(tree, Hand(case, replace(setting, squeeze=squeeze)), {})
        body = builder.contents(tree.root, builder.voice(tree.root, Voice()))
        drawings = flow(body, width, room, held_back)
        _number_contents(builder, drawings)
        return drawings

    drawings = flowed(1)
    wanted = int(number(tree.root, "pages"))
    squeezes: tuple[float, ...] = ()
    if 0 < wanted < len(drawings) <= wanted + 1:
        squeezes = 0.96, 0.92, 0.88, 0.84
    elif len(drawings) > 1 and drawings[-1].height < _STRAY:
        squeezes = (0.96,)
    if not setting.large_print:
        tighter = (flowed(squeeze) for squeeze in squeezes)
        drawings = next((pages for pages in tighter if len(pages) < len(drawings)), drawings)
    if len(drawings) > 1 and drawings[-1].height < _STRAY:
        drawings = flowed(1, (len(drawings) - 1, 1.5 * _STRAY))  # so give it some company
    pages = [Drawing(*page, [Placed(margin, margin, drawing)]) for drawing in drawings]
    if title := tree.root.get("notes"):
        used = drawings[-1].height + _PENCIL_LINE
        if lines := _ruled(title, Hand(case, setting), width, room - used):
            pages[-1].marks.append(Placed(margin, margin + used, lines))
    return pages


def flow(
    block: Block, width: float, room: float, held_back: tuple[int, float] = (0, 0)
) -> list[Drawing]:
    """`held_back` is a page, counted from 1, and how much of its room to leave unused."""
    drawings: list[Drawing] = []
    rest: Block | None = block
    while rest:
        usable = room - (held_back[1] if len(drawings) + 1 == held_back[0] else 0)
        if rest.stretches and rest.whole(width).height <= usable:
            return [*drawings, rest.fill(width, usable)]
        head, rest = rest.set(width, usable, forced=True)
        assert head is not None
        drawings.append(head)
    return drawings


def _ruled(title: str, hand: Hand, width: float, room: float) -> Drawing | None:
    """Lines to write on, in what is left of the last page. They never cost a sheet."""
    voice = Voice("heading")
    heading = hand.text([(title, voice)], voice)
    pitch = _PENCIL_LINE * (1.5 if hand.setting.large_print else 1)
    count = int((room - heading.whole(width).height) // (pitch + 0.5))
    if count < _FEWEST_LINES:
        return None
    rule = figures.rule(hand.colours["line"], 0.5)
    return Stack([heading, *[rule, figures.space(pitch)] * count, rule]).whole(width)


def _number_contents(builder: Builder, drawings: list[Drawing]) -> None:
    if not builder.page_numbers:
        return
    pages = {mark.name: n for n, drawing in enumerate(drawings, 1) for mark in drawing.bookmarks()}
    for name, voice, blank in builder.page_numbers:
        if name in pages:
            words = builder.hand.text([(str(pages[name]), voice)], voice)
            blank.marks[:] = words.whole(blank.width).marks
