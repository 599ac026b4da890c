"""Finds a sheet of labels from what is printed on its box."""

import re
from collections.abc import Callable
from dataclasses import replace

from printgen.theme.stock import Catalogue, Sheet, maker_sheets, plain_name

_NUMBER = r"([0-9]+(?:[.,][0-9]+)?|[.][0-9]+)"
_UNIT = r'\s*(mm|cm|inch(?:es)?|in\b|")?'
_SIZE = re.compile(rf"(?<!\S){_NUMBER}{_UNIT}\s*[x×]\s*{_NUMBER}{_UNIT}")
_POINTS = {"m": 72 / 25.4, "c": 72 / 2.54, "i": 72.0, '"': 72.0}  # by the unit's first letter
_MOST_INCHES = 12
_TOLERANCE = 72 / 25.4  # boxes round their sizes to the millimetre


def search(catalogue: Catalogue, query: str) -> list[Sheet]:
    """Return the sheets that match every word: a maker, part of a number, a paper, or a size.

    A size is written `70x37` or `4x2in`. Whole part numbers come first, and an empty query matches
    everything. A sheet that was found by one of its other numbers is returned under that number.
    """
    query = query.casefold().replace("avery zweckform", "zweckform")  # as its boxes have it
    sizes = [_size_test(found) for found in _SIZE.finditer(query)]
    words = [plain_name(word) or word for word in _SIZE.sub(" ", query).split()]
    own = {plain_name(name) for s in catalogue.sheets.values() for name in (s.name, *s.same_as)}
    found = []
    for sheet in (*catalogue.sheets.values(), *maker_sheets()):
        is_own = catalogue.sheets.get(sheet.name) is sheet
        names = [n for n in (sheet.name, *sheet.same_as) if is_own or plain_name(n) not in own]
        paper = catalogue.paper_of(sheet)
        about = f"{sheet.maker} {paper.name if paper else ''} {sheet.description}".casefold()
        wanted = [word for word in words if word not in about]
        matching = [name for name in names if all(word in plain_name(name) for word in wanted)]
        if matching and all(fits(sheet) for fits in sizes):
            name = max(matching, key=lambda name: _is_named_in(name, words))
            found.append(replace(sheet, name=name, same_as=tuple(n for n in names if n != name)))
    return sorted(found, key=lambda sheet: not _is_named_in(sheet.name, words))


def with_part_number(typed: str) -> list[str]:
    """Return the names of the makers' sheets whose part number is a word of `typed`."""
    words = [plain_name(word) for word in typed.split() if not word.isalpha()]
    return [n for s in maker_sheets() for n in (s.name, *s.same_as) if _is_named_in(n, words)]


def _is_named_in(name: str, words: list[str]) -> bool:
    return plain_name(name.split()[-1]) in words


def _size_test(typed: re.Match[str]) -> Callable[[Sheet], bool]:
    """Return a test for labels of the typed size, either way round."""
    sides = sorted(float(typed[n].replace(",", ".")) for n in (1, 3))
    unit = typed[4] or typed[2] or ("in" if sides[1] <= _MOST_INCHES else "mm")
    short, long = (side * _POINTS[unit[0]] for side in sides)
    return lambda sheet: (
        abs(min(sheet.grid.cell) - short) <= _TOLERANCE
        and abs(max(sheet.grid.cell) - long) <= _TOLERANCE
    )
