"""Reports the columns of a sign-up table that are not read, or that may be read the wrong way."""

from printgen.casting import vocabulary
from printgen.casting.columns import WISHES, Column, plain_field
from printgen.casting.names import Names, is_known, mentioned, option_of, split_names
from printgen.casting.signups import MATCH_THE_COLUMNS, SignupTable
from printgen.casting.vetoes import asks_for_consent
from printgen.casting.vocabulary import plain, tick_in
from printgen.diagnostics import Hint, Problems
from printgen.text.spelling import quoted

_SAMPLE = 200  # cells


def names_parts(column: Column, names: Names) -> bool:
    """Return whether a column's heading or answers are the names of characters or themes."""
    among = names.characters, names.themes
    listed = (name for cell in column.cells[:_SAMPLE] for name, _ in split_names(cell, among))
    return bool(option_of(column, among)) or any(is_known(name, among) for name in listed)


def may_hold_vetoes(column: Column, names: Names) -> bool:
    """Return whether a column sounds like vetoes, or has no heading and names parts."""
    if column.follows:
        return names_parts(column, names)
    if vocabulary.PLAINLY_VETOES.search(heading := plain(column.heading)):
        return True
    themes = (one for cell in column.cells[:_SAMPLE] for one in mentioned(cell, [names.themes]))
    return bool(vocabulary.REFUSAL.search(heading)) and (names_parts(column, names) or any(themes))


def report_unread(table: SignupTable, names: Names, problems: Problems) -> None:
    """Warn of unread columns. It is an error if they may hold vetoes."""
    if not (unread := table.unseen) or not table.signups:
        return
    # No list of words knows every language, so with no vetoes found, any names may be those.
    is_doubted = may_hold_vetoes if table.fields["vetoes"] else _may_be_the_vetoes
    vetoes = {column.title: column for column in unread[::-1] if is_doubted(column, names)}
    for title, column in vetoes.items():
        why = "sounds like vetoes"
        if column.follows or not may_hold_vetoes(column, names):
            why = "has no heading, and " * bool(column.follows) + "names characters or themes"
        hint = Hint(
            f"{_how_to_map(title, table)}; to leave it out, start its heading with _",
            MATCH_THE_COLUMNS,
        )
        message = f"{quoted(title)} {why}, but is not read"
        problems.error("unmapped-column", message, table.place(column), hint)
    if not (unread := [column for column in unread if column.title not in vetoes]):
        return
    first = next((column for column in unread if names_parts(column, names)), unread[0])
    titles = dict.fromkeys(column.title for column in unread)
    message = f"these columns are not read: {', '.join(map(quoted, titles))}"
    hint = Hint(_how_to_map(first.title, table), MATCH_THE_COLUMNS)
    problems.warn("unmapped-column", message, table.place(first), hint)


def _may_be_the_vetoes(column: Column, names: Names) -> bool:
    return may_hold_vetoes(column, names) or names_parts(column, names)


def _how_to_map(title: str, table: SignupTable) -> str:
    fields = ", ".join(table.fields)
    return f'to have it read, map it: --column "FIELD={title}", where FIELD is {fields}'


def report_left_out(table: SignupTable, names: Names, problems: Problems) -> None:
    """Warn of each column that a person has left out, though it names characters or themes."""
    left_out = {one.title: one for one in table.unread[::-1] if one.title in table.left_out}
    for title, column in left_out.items():
        if names_parts(column, names):
            message = f"{quoted(title)} names characters or themes, but is not read"
            hint = f"if it holds vetoes or choices, {MATCH_THE_COLUMNS}"
            problems.warn("unmapped-column", message, table.place(column), hint)


def report_doubtful(table: SignupTable, problems: Problems) -> None:
    """Warn of ticks that are read as vetoes under no word of refusal, and of unheaded wishes."""
    ticks = (c for c in table.fields["vetoes"] if any(map(tick_in, c.cells[:_SAMPLE])))
    for title, column in {c.title: c for c in reversed(list(ticks))}.items():
        is_refusal = plain_field(title) or vocabulary.REFUSAL.search(plain(title))
        if not is_refusal and not asks_for_consent(column):
            message = f"under {quoted(title)}, a yes is taken for a veto, and a no for none"
            hint = "if a yes means that they are willing, swap the answers in the table"
            problems.warn("unmapped-column", message, table.place(column), hint)
    for name in (name for name in WISHES if name != "vetoes"):
        for column in (column for column in table.fields[name] if column.follows):
            message = f"this column has no heading, so it is read as more `{name}`"
            hint = "if it holds anything else, give it a heading"
            problems.warn("unmapped-column", message, table.place(column), hint)
