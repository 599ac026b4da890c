"""Formats a diagnostic for the terminal."""

import unicodedata
from collections.abc import Iterable, Iterator

from printgen.diagnostics import Diagnostic, Location

_WIDEST_QUOTE = 100
_LEAD_IN = 40


def show(diagnostic: Diagnostic) -> str:
    """Return a problem's message, its place, its line with carets under the fault, and its hint."""
    location = diagnostic.location
    quote = _quote(location)
    label = str(location.line) if quote and not location.headings else " "
    margin = " " * len(label)
    rows = [
        f"{diagnostic.severity}[{diagnostic.code}]: {diagnostic.message}",
        f"{margin}--> {location.shown}",
    ]
    if quote:
        text, carets = quote
        rows += [f"{margin} |", f"{label} | {text}".rstrip(), f"{margin} | {carets}"]
    for number, line in enumerate(diagnostic.hint.split("\n") if diagnostic.hint else ()):
        rows.append(f"{margin} {' ' * 7 if number else '= hint:'} {line}")
    return "\n".join(escape_for_terminal(row) for row in rows)


def show_all(diagnostics: Iterable[Diagnostic]) -> Iterator[str]:
    """Yield each error, and each kind of warning: the first in full, and the others as a list."""
    kinds: dict[object, list[Diagnostic]] = {}
    for one in diagnostics:
        kinds.setdefault(one.code if one.severity == "warning" else one, []).append(one)
    for first, *others in kinds.values():
        rows = [f"  and {len(others):,} more of this kind:"] if others else []
        for other in others:
            near = f"; did you mean `{other.suggestion}`?" if other.suggestion else ""
            rows.append(f"    {other.location.shown}: {other.message}{near}")
        yield "\n".join((show(first), *map(escape_for_terminal, rows)))


def escape_for_terminal(text: str) -> str:
    """Replace any character that a terminal might obey, such as an escape, with visible text."""
    return text if text.isprintable() else "".join(map(_visible, text))


def _visible(character: str) -> str:
    if character.isprintable():
        return character
    if character == "\t" or unicodedata.category(character) == "Zs":
        return " "
    return f"<U+{ord(character):04X}>"


def _quote(location: Location) -> tuple[str, str] | None:
    """Return the place's line, trimmed to fit, and a row of carets to go under it."""
    if (source := location.source()) is None:
        return None
    line, index = source
    first = max(0, index - _LEAD_IN) if len(line) > _WIDEST_QUOTE else 0
    last = first + _WIDEST_QUOTE
    end = min(index + location.length, last)
    before = ("..." if first else "") + escape_for_terminal(line[first:index])
    marked = escape_for_terminal(line[index:end])
    after = escape_for_terminal(line[end:last]) + ("..." if last < len(line) else "")
    return before + marked + after, " " * _width(before) + "^" * max(1, _width(marked))


def _width(text: str) -> int:
    """Return how many columns of a terminal the text fills."""
    spacing = [character for character in text if not unicodedata.combining(character)]
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)
