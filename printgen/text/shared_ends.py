"""Measures what two long texts or lists have in common at each end."""

from collections.abc import Callable, Sequence


def shared_ends(old: Sequence[object], new: Sequence[object]) -> tuple[int, int]:
    """Return how much the two have in common at the start, and then in the rest at the end."""

    def ends_agree(near: int, far: int) -> bool:
        return old[len(old) - far : len(old) - near] == new[len(new) - far : len(new) - near]

    most = min(len(old), len(new))
    head = _longest(most, lambda near, far: old[near:far] == new[near:far])
    return head, _longest(most - head, ends_agree)


def _longest(most: int, agree: Callable[[int, int], bool]) -> int:
    """Search by halves, since comparing slices is far quicker than a loop over their items."""
    least = 0
    while least < most:
        middle = (least + most + 1) // 2
        least, most = (middle, most) if agree(least, middle) else (least, middle - 1)
    return least
