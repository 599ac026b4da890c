"""Finds the one line that is wrongly indented, by trying: YAML itself blames a later one."""

import re
from collections import Counter
from itertools import pairwise

import yaml

_START = re.compile(r" *+(- (?: *\w+:(?!\S))?|[\w'-]+(?: [\w'-]+)?:(?!\S))")
_AROUND = 60  # lines on each side of the error
_SUSPECTS = 12
_LONGEST = 20_000


def misplaced_line(number: int, lines: list[str]) -> tuple[int, int] | None:
    """Find a line at or above this one whose indent can be changed to mend the YAML.

    Returns its number and the right indent, or None.
    """
    top = max(0, number - _AROUND)
    numbers = [*_parents(top, lines), *range(top, min(len(lines), number + _AROUND))]
    window = [lines[n] for n in numbers]
    if sum(map(len, window)) > _LONGEST:
        return None
    starts = {n: match[1] for n, line in enumerate(window) if (match := _START.match(line))}
    blamed = numbers.index(number)
    columns = Counter(_indent(window[n]) for n in starts)
    usual = Counter((start, _indent(window[n])) for n, start in starts.items())
    targets = {0, *(column + more for column, _ in columns.most_common(8) for more in (0, 2))}
    found = []
    for n in [n for n in starts if n <= blamed][-_SUSPECTS:] if blamed in starts else ():
        was = _indent(window[n])
        for column in targets - {was}:
            mended = [*window[:n], " " * column + window[n].lstrip(), *window[n + 1 :]]
            if {n, blamed} <= (begun := _lines_begun(mended)):
                # The likeliest mend loses no field, keeps to the file's habits, and puts the
                # line where its like are.
                alike = usual[starts[n], column] - usual[starts[n], was]
                steps = _steps(mended)
                regular = -len(steps), was % 2 - column % 2, -sum(step > 2 for step, _ in steps)
                rank = len(begun), regular, alike, column > 0, was == 0, columns[column], n
                found.append((rank, numbers[n], column))
    return max(found)[1:] if found else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _steps(lines: list[str]) -> set[tuple[int, bool]]:
    """Return each way in which a list or a mapping is indented under its key."""
    return {
        (_indent(line) - len(key) + len(key.lstrip(" -")), line.lstrip().startswith("- "))
        for key, line in pairwise(lines)
        if key.endswith(":") and _START.match(line)
    }


def _parents(top: int, lines: list[str]) -> list[int]:
    """Return the numbers of the lines above `top` that it is nested inside."""
    parents: list[int] = []
    depth = None
    for n in range(top, -1, -1):
        if (text := lines[n].lstrip()) and not text.startswith("#"):
            own = _indent(lines[n]), text.startswith("- ")
            if depth is None or own < depth:
                parents, depth = [n, *parents] if n < top else parents, own
    return parents


def _lines_begun(lines: list[str]) -> set[int]:
    """Return the lines on which a key or value starts, or none if the YAML breaks early.

    An error at the very end is allowed, since the lines are only a part of the file.
    """
    begun = set()
    try:
        for event in yaml.parse(
            "\n".join(lines) + "\n", getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        ):
            if isinstance(event, yaml.NodeEvent) and event.start_mark:
                begun.add(event.start_mark.line)
    except yaml.MarkedYAMLError as error:
        if not error.problem_mark or error.problem_mark.line < len(lines):
            return set()
    except (yaml.YAMLError, ValueError, OverflowError):
        return set()
    return begun
