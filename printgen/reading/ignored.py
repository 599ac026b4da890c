"""`event: ignore`: the files, folders, worksheets and columns that are not to be read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from printgen.diagnostics import Problems
from printgen.inputs.nodes import NOWHERE, Node
from printgen.model.parsing.typed_entries import read_merged
from printgen.model.sections.details import Details
from printgen.text.odd_characters import one_line

Steps = tuple[str, ...]


@dataclass(frozen=True)
class Ignored:
    """The paths that an event says not to read.

    Each item is a path: folders, a file, a worksheet and a column, with slashes between. Any step
    but the last may be left out, so `Email` is that column of every table.
    """

    items: tuple[Steps, ...] = ()

    def covers(self, file: str, *within: str | None) -> bool:
        """Return whether a file is ignored, or with `within`, a worksheet or column of it.

        A file is also ignored if one of its folders is.
        """
        if not self.items:
            return False
        path = _steps("/".join(filter(None, (file, *within))))
        ends = [len(path)] if within else range(1, len(path) + 1)
        return any(_matches(item, path[:end]) for item in self.items for end in ends)


NOTHING = Ignored()


def ignored_by(details: Iterable[Node]) -> Ignored:
    """Return what the nodes of the `event` section say to ignore."""
    listed = read_merged(Details, details, NOWHERE, Problems()).values.get("ignore", ())
    return Ignored(tuple(steps for item in listed if (steps := _steps(item.text))))


def _steps(path: str) -> Steps:
    steps = (one_line(step).casefold() for step in path.replace("\\", "/").split("/"))
    return tuple(step for step in steps if step not in ("", "."))


def _matches(item: Steps, path: Sequence[str]) -> bool:
    """Return whether an item ends as the path does, and has its other steps in the same order."""
    above = iter(path[:-1])  # each `in` uses it up as far as the match, which checks the order
    return item[-1] == path[-1] and all(step in above for step in item[:-1])
