"""The block, which is the unit of layout, and the blocks that stack and frame others."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.drawing.marks import Colour, Drawing, Mark, Placed, Shape, rectangle

# What was set, if anything could be, and what is left for the next page, if anything is.
Split = tuple[Drawing | None, "Block | None"]
TOLERANCE = 0.01
TALLEST_MOVED = 130.0  # about eight lines; to move a taller row on, whole, would leave a hole
ALIGNMENTS = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Block:
    """Content that can be drawn at a given width, and perhaps split across pages."""

    before = 0.0
    after = 0.0
    keep = False  # stays on the page of the block that follows
    keep_if_short = False
    grow = False  # takes the spare height of a card or a row
    stretches = False  # `fill` draws it differently from `whole`
    right_to_left = False  # its first words run from right to left
    _is_remainder = False
    _whole: Drawing | None = None

    def draw(self, width: float) -> Drawing:
        """Draw the whole block, however tall it is."""
        return Drawing(width, 0)

    def whole(self, width: float) -> Drawing:
        """Return the result of `draw`, which is cached for the latest width."""
        if self._whole is None or self._whole.width != width:
            self._whole = self.draw(width)
        return self._whole

    def set(self, width: float, room: float, forced: bool = False) -> Split:
        """Draw as much as fits in the height `room`, and return that drawing and the rest.

        `forced` means that this is the top of a page, so something must be drawn.
        """
        # A remainder is not tried whole: doing so on every page would take quadratic time.
        if not self._is_remainder and self.whole(width).height <= room + TOLERANCE:
            return self.whole(width), None
        return self.split(width, room, forced)

    def split(self, width: float, room: float, forced: bool) -> Split:
        """Do the work of `set` for a block that may not fit. By default it is never parted."""
        return (self.whole(width), None) if forced else (None, self)

    def fill(self, width: float, height: float) -> Drawing:
        """Draw the whole block stretched to `height`, which is at least what it needs."""
        return self.whole(width)

    def is_kept(self, width: float) -> bool:
        """Return whether it must stay, whole, on the page where the next block starts."""
        return self.keep or (self.keep_if_short and self.whole(width).height <= TALLEST_MOVED)

    def natural_width(self) -> float:
        """Return how wide it would be if nothing wrapped."""
        return 0.0

    def as_remainder_of(self, original: "Block") -> "Block":
        """Mark this block as the remainder of `original`, with its `after` and `keep`."""
        self.after, self.keep, self._is_remainder = original.after, original.keep, True
        return self


class PageBreak(Block):
    """A block that ends the page, when it is in a stack."""


class Stack(Block):
    """Blocks one above another."""

    def __init__(self, blocks: Sequence[Block], gap: float = 0, align: float = 0) -> None:
        self.blocks, self.gap, self.align = blocks, gap, align
        self.stretches = bool(align) or any(block.grow for block in blocks)
        if blocks:
            self.before, self.after, self.keep = blocks[0].before, blocks[-1].after, blocks[-1].keep
            self.right_to_left = blocks[0].right_to_left

    def draw(self, width: float) -> Drawing:
        return self._stacked(width, [block.whole(width) for block in self.blocks], 0)

    def fill(self, width: float, height: float) -> Drawing:
        """Share the spare height among the blocks that grow, or else place them all by `align`."""
        spare = height - self.whole(width).height
        growing = sum(block.grow for block in self.blocks)
        drawings = []
        for block in self.blocks:
            drawing = block.whole(width)
            if block.grow:
                share = drawing.height + spare / growing
                filled = block.fill(width, share)
                drawing = Drawing(width, share, filled.marks, filled.role)
            drawings.append(drawing)
        return self._stacked(width, drawings, 0 if growing else spare * self.align)

    def set(self, width: float, room: float, forced: bool = False) -> Split:
        """Draw the blocks that fit in `room`, and return that drawing and the rest.

        A block that is kept, such as a heading, moves to the next page with the block after it.
        """
        drawings: list[Drawing] = []
        y = 0.0
        held = 0  # how many of the blocks just set are kept with the next one
        for index, block in enumerate(self.blocks):
            if type(block) is PageBreak and index:
                return self._split_after(width, drawings, self.blocks[index + 1 :])
            y += self._space_before(index)
            # `held == index` means that only kept blocks are above this one, so it too counts as
            # the top of the page.
            head, rest = block.set(width, room - y, forced and held == index)
            # A block that is kept with the next must not be split either.
            is_kept = block.is_kept(width)
            splits_a_heading = is_kept and rest is not None and not (forced and held == index)
            if head is None or splits_a_heading or (held and y + head.height > room + TOLERANCE):
                # This block goes to the next page, and takes the blocks that are kept with it.
                index -= held
                if not index and not forced:
                    return None, self
                # If those start the page, moving them would leave it empty and never end. So they
                # stay, and the break comes after them.
                index = index or held
                return self._split_after(width, drawings[:index], self.blocks[index:])
            drawings.append(head)
            if rest is not None:
                return self._split_after(width, drawings, [rest, *self.blocks[index + 1 :]])
            y += head.height
            held = held + 1 if is_kept else 0
        return self._stacked(width, drawings, 0), None

    def natural_width(self) -> float:
        return max((block.natural_width() for block in self.blocks), default=0.0)

    def _space_before(self, index: int) -> float:
        if not index:
            return 0.0
        return max(self.gap, self.blocks[index - 1].after, self.blocks[index].before)

    def _stacked(self, width: float, drawings: Sequence[Drawing], y: float) -> Drawing:
        marks: list[Mark] = []
        for index, drawing in enumerate(drawings):
            y += self._space_before(index)
            marks.append(Placed(0, y, drawing))
            y += drawing.height
        return Drawing(width, y, marks)

    def _split_after(
        self, width: float, drawings: Sequence[Drawing], rest: Sequence[Block]
    ) -> Split:
        remainder = Stack(rest, self.gap).as_remainder_of(self) if rest else None
        return self._stacked(width, drawings, 0), remainder


class Unbroken(Block):
    """A block that is split only if it is too tall for any page."""

    def __init__(self, inner: Block) -> None:
        self.inner = inner
        self.before, self.after, self.keep = inner.before, inner.after, inner.keep

    def draw(self, width: float) -> Drawing:
        return self.inner.whole(width)

    def split(self, width: float, room: float, forced: bool) -> Split:
        return self.inner.set(width, room, forced) if forced else (None, self)

    def natural_width(self) -> float:
        return self.inner.natural_width()


@dataclass(frozen=True)
class Border:
    """A box's outline and fill. Padding is clockwise from the top; a bar is a thick left edge."""

    padding: tuple[float, float, float, float] = (0, 0, 0, 0)
    fill: Colour | None = None
    stroke: Colour | None = None
    weight: float = 1.0
    radii: tuple[float, float] = (0, 0)
    bar: Colour | None = None
    mirrored: bool = False  # the bar is on the right

    def around(self, inner: Drawing, width: float, height: float) -> Drawing:
        """Draw this border at the given size, with `inner` inside its padding."""
        marks: list[Mark] = []
        outline = rectangle(width, height, *self.radii)
        if self.fill:
            marks.append(Shape(0, 0, outline, fill=self.fill))
        if self.bar:
            x = width - 2 if self.mirrored else 0
            marks.append(Shape(x, 0, rectangle(2, height), fill=self.bar))
        marks.append(Placed(self.padding[3], self.padding[0], inner))
        if self.stroke:
            marks.append(Shape(0, 0, outline, stroke=self.stroke, weight=self.weight))
        return Drawing(width, height, marks)


class Frame(Block):
    """A block with a border and padding."""

    stretches = True
    _NARROWEST = 24.0  # in points; nested frames drop their padding to keep this width

    def __init__(self, inner: Block, border: Border, least_height: float = 0) -> None:
        self.inner, self.border, self.least_height = inner, border, least_height
        top, right, bottom, left = border.padding
        self._sides, self._ends = left + right, top + bottom

    def draw(self, width: float) -> Drawing:
        height = self.inner.whole(self._inside(width)).height + self._ends
        return self.fill(width, max(height, self.least_height))

    def fill(self, width: float, height: float) -> Drawing:
        inside = self._inside(width)
        stretches = self.inner.stretches
        inner = self.inner.fill(inside, height - self._ends) if stretches else None
        return self._framed(inner or self.inner.whole(inside), width, height)

    def split(self, width: float, room: float, forced: bool) -> Split:
        head, rest = self.inner.set(self._inside(width), room - self._ends, forced)
        if head is None:
            return None, self
        remainder = Frame(rest, self.border).as_remainder_of(self) if rest else None
        return self._framed(head, width, head.height + self._ends), remainder

    def natural_width(self) -> float:
        return self.inner.natural_width() + self._sides

    def _inside(self, width: float) -> float:
        return width - self._sides if width - self._sides >= self._NARROWEST else width

    def _framed(self, inner: Drawing, width: float, height: float) -> Drawing:
        # `_inside` dropped the padding, so cancel the indent that `around` will add.
        if self._sides and inner.width == width:
            inner = Drawing(width, inner.height, [Placed(-self.border.padding[3], 0, inner)])
        return self.border.around(inner, width, height)
