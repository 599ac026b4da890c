"""Finds where on some pages the words that are being edited are printed."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from typing_extensions import TypedDict

from printgen.app.pages.page import PagePicture
from printgen.drawing.marks import Drawing, Placed, TextLines
from printgen.text.spelling import words_of

_ENOUGH = 3  # words in a row; fewer are found by chance


class Spot(TypedDict):
    """A place on a page."""

    key: str  # of the page
    part: float  # how far down it


def find_words(text: str, pages: list[PagePicture]) -> Spot | None:
    """Return the spot where the longest run of the words in `text` ends on the pages, or None."""
    wanted = words_of(text.casefold())
    matcher, best, spot = (
        SequenceMatcher(b=wanted, autojunk=False),
        min(_ENOUGH, len(wanted)) - 1,
        None,
    )
    for page in pages if wanted else ():
        placed = list(_words(page.drawing, 0)) if page.drawing else []
        matcher.set_seq1([word for word, _ in placed])
        start, _, size = matcher.find_longest_match()
        if size > best:
            best, spot = (
                size,
                Spot(key=page.key, part=placed[start + size - 1][1] / page.size.height),
            )
    return spot


def _words(drawing: Drawing, top: float, is_turned: bool = False) -> Iterator[tuple[str, float]]:
    """Yield each word in a drawing, with its distance from the top of the page.

    A word in a turned drawing takes the distance of that drawing.
    """
    for mark in drawing.marks:
        if type(mark) is Placed:
            inner_top = top if is_turned else top + mark.y
            yield from _words(mark.drawing, inner_top, is_turned or mark.turn != 0)
        elif type(mark) is TextLines:
            for line in mark.lines:
                y = top if is_turned else top + line.baseline
                text = "".join(words for words, _ in line.runs)
                yield from ((word, y) for word in words_of(text.casefold()))
