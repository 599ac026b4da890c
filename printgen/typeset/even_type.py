"""Finds one size of type for pieces that are printed side by side, such as a sheet of badges."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from printgen.drawing.marks import Drawing, Placed, TextLines

Ceilings = tuple[tuple[str, float], ...]  # the largest size for each of some styles
_MOST_SHRUNK = 0.78  # one very long name must not make all the rest small


def shared_sizes(faces: Iterable[Drawing]) -> Ceilings:
    """Return a ceiling for each style that the faces set at several sizes.

    It is the smallest of those sizes, leaving out any that is far below the largest.
    """
    sizes: dict[str, set[float]] = defaultdict(set)
    for face in faces:
        for style, size in _sizes(face):
            sizes[style].add(size)
    return tuple(
        (style, min(size for size in used if size >= _MOST_SHRUNK * max(used)))
        for style, used in sorted(sizes.items())
        if len(used) > 1
    )


def exceeds(face: Drawing, ceilings: Ceilings) -> bool:
    """Return whether any text on a face is larger than its style's ceiling."""
    largest = dict(ceilings)
    return any(size > largest.get(style, size) for style, size in _sizes(face))


def _sizes(drawing: Drawing) -> Iterator[tuple[str, float]]:
    for mark in drawing.marks:
        if type(mark) is Placed:
            yield from _sizes(mark.drawing)
        elif type(mark) is TextLines:
            yield mark.style, mark.size
