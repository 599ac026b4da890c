"""Reports the cells of a worksheet that its author could not see, if players would read them."""

from collections.abc import Iterable, Iterator

from printgen.diagnostics import Hint, Problems
from printgen.diagnostics.location import column_letters
from printgen.inputs.grid import Worksheet
from printgen.inputs.looks import CROSSED_OUT
from printgen.inputs.nodes import Pair, Record
from printgen.inputs.tables import report_struck
from printgen.model.parsing.declarations import Declared, Field, Readers, fields_of
from printgen.model.parsing.field_names import field_named
from printgen.model.parsing.not_for_players import reaches_players

_CODE = "unseen-words"


def checked_for_unseen(
    entry: type[Declared], records: Iterable[Record], grid: Worksheet, problems: Problems
) -> Iterator[Record]:
    """Yield the records, and report hidden or unreadable cells of theirs that would be printed."""
    if not (grid.is_hidden or grid.hidden_rows or grid.hidden_columns or grid.obscured):
        yield from records
        return
    for record in records:
        named = [(field_named(entry, pair.key.text), pair) for pair in record.pairs if pair.value]
        secret = next((pair for name, pair in named if name == "secret"), None)
        cells = [(fields_of(entry)[name], pair) for name, pair in named if name]
        printed = [pair for field, pair in cells if reaches_players(field, secret)]
        _report_hidden(printed, grid, problems)
        for field, pair in cells:
            at = pair.value.location
            how = grid.obscured.get((at.line, at.column))
            if how and (pair in printed or _is_shown_value(field)):
                message = f"this cell has {how} text, which players would read like any other"
                hint = Hint("delete it; or to print it, make it plain", may_silence=True)
                problems.error("struck-text" if how == CROSSED_OUT else _CODE, message, at, hint)
            elif how == CROSSED_OUT:
                report_struck(at, problems)
        yield record


def _is_shown_value(field: Field) -> bool:
    """Return whether players get a field that has no words of its own, such as gear or a score."""
    is_private = field.readers in (Readers.STORYTELLER, Readers.ORGANISER)
    return not (is_private or field.kind.texts or isinstance(field.default, bool))


def _report_hidden(printed: list[Pair], grid: Worksheet, problems: Problems) -> None:
    """Report the hidden worksheet, row and columns that one entry's printed cells are in."""
    if printed and grid.is_hidden:
        message = "this worksheet is hidden, but players would read it"
        hint = "to print it, unhide it; to leave it out, start its name with _"
        problems.error(_CODE, message, grid.place(1, 1), hint)
        return
    for at in [pair.value.location for pair in printed[:1]]:
        if at.line in grid.hidden_rows:
            message = f"row {at.line} is hidden, but players would read it"
            advice = "to print it, unhide it; to leave it out, delete it"
            problems.error(_CODE, message, at, Hint(advice, may_silence=True))
    for key, value in printed:
        if (column := value.location.column) in grid.hidden_columns:
            message = f"column {column_letters(column)} is hidden, but players would read it"
            hint = "to print it, unhide it; to leave it out, start its heading with _"
            problems.error(_CODE, message, key.location, hint)
