"""Leaves out a table's rows that are not entries: sums, subheadings and a paste's leavings."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from printgen.diagnostics import Problems
from printgen.inputs import cell_words
from printgen.inputs.grid import Row, Worksheet
from printgen.text.spelling import quoted

_FENCE = re.compile(r"(?:```|~~~)[`~]*\w*")
_RULE = re.compile(r":?[-–—]+:?|[=_]{3,}")
_REMARK = re.compile(r"(?:#+|//) .*|[-=—]{2,}+ ?\w.*[-=—]{2}")
_NUMBER = re.compile(r"[-+(]?[$£€]?[0-9].{0,20}")


def entry_rows(
    grid: Worksheet, rows: Sequence[Row], known: Sequence[bool], problems: Problems
) -> Iterator[Row]:
    """Yield the rows that are entries, and warn of skipped ones that might have been.

    `known` says which columns are read.
    """
    kept: list[Row] = []
    is_past_fence = False
    for row, cells in rows:
        # A tick box is FALSE even in an empty row.
        filled = [
            (n, text)
            for n, cell in enumerate(cells)
            if (text := cell.strip()) and not _is_unticked(text)
        ]
        if row in grid.totals or all(_RULE.fullmatch(text) for _, text in filled):
            continue
        column, first = filled[0]
        is_alone = len(filled) == 1
        if is_alone and _FENCE.fullmatch(first):
            is_past_fence = True
            continue
        read = [(n, text) for n, text in filled if n == column or (n < len(known) and known[n])]
        hint = "delete it, or if it is an entry, fill in another of its cells"
        if row in grid.subheadings:
            cause = "is merged across columns, so it is taken for a subheading"
            hint = "if it is an entry, unmerge it"
        elif is_alone and is_past_fence and len(known) > 1:
            cause = "is below the ``` that ends the table, so it is skipped"
        elif is_alone and len(known) > 1 and _REMARK.fullmatch(first):
            cause = "is taken for a remark or a subheading, so it is skipped"
        elif kept and _is_total(first.lstrip("_"), read[1:], kept):
            if first.startswith("_"):
                continue
            cause = "is taken for a row of totals, so it is skipped"
            hint = "write _ before it to say so; if it is an entry, give it some text or an `id`"
        else:
            kept.append((row, cells))
            yield row, cells
            continue
        place = grid.place(row, column + 1, cells[column])
        problems.warn("unread-cell", f"{quoted(first)} {cause}", place, hint)


def _is_unticked(text: str) -> bool:
    return len(text) < 9 and ((text.isupper() and text.lower() in cell_words.FALSE) or text == "☐")


def _is_total(label: str, rest: Sequence[tuple[int, str]], above: Sequence[Row]) -> bool:
    """Return whether a row is one of totals.

    `Total` and numbers is enough. With a longer label, such as `Total points`, the numbers must be
    the sums of the rows above, since `Total War` may be a clock.
    """
    if not cell_words.TOTAL.match(label) or not all(_NUMBER.fullmatch(text) for _, text in rest):
        return False
    if cell_words.TOTAL.fullmatch(label.rstrip(":= ")):
        return True
    if len(rest) < 2 or not 1 < len(above) < 1000:
        return False
    with suppress(ValueError):
        return all(
            int(text) == sum(int(cells[n] or 0) for _, cells in above if n < len(cells))
            for n, text in rest
        )
    return False
