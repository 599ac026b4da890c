"""Finds a place in the event for each picture and font that comes with an entry."""

import os
import re
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from printgen.disk import write_atomically
from printgen.editing.forms import Control, Value
from printgen.editing.uploads import holds
from printgen.editing.values import texts_in

_IN_PROSE = re.compile(r"(?<!\\)(!\[[^\]]*+\]\( *+)(?:<([^<>\n]*+)>|([^()\s]++))")


class NewPictures:
    """The pictures that a merge would add. None ever replaces a file."""

    def __init__(self) -> None:
        self._planned: dict[Path, bytes] = {}

    def place(self, wanted: Path, data: bytes) -> Path:
        """Return where these bytes are or will be: at that path, or else at a numbered one."""
        for path in (wanted.with_stem(wanted.stem + f"-{n}" * (n > 1)) for n in count(1)):
            if holds(path, data) or self._planned.get(path) == data:
                return path
            if path not in self._planned and not os.path.lexists(path):
                self._planned[path] = data
                return path
        raise AssertionError

    def write(self, values: Iterable[Value]) -> None:
        """Write those that any of the values names."""
        text = unquote("\n".join(text for value in values for text in texts_in(value)))
        for path, data in self._planned.items():
            if path.name in text:
                write_atomically(path, data)


def with_paths(control: Control, value: Value, change: Callable[[str], str]) -> Value:
    """Return a value with the path of each picture and font replaced by what `change` gives."""

    def in_prose(match: re.Match[str]) -> str:
        path = unquote(match[2] or match[3] or "")
        return match[0] if (new := change(path)) == path else match[1] + quote(new)

    if isinstance(value, dict):
        return {name: with_paths(control.fields[name], one, change) for name, one in value.items()}
    if isinstance(value, list) and control.shape == "mapping":
        return [[key, with_paths(control.inner(key), one, change)] for key, one in value]
    if isinstance(value, list):
        return [with_paths(control.inner(), one, change) for one in value]
    if control.kind.name in ("picture", "font"):
        return value and change(value)
    return _IN_PROSE.sub(in_prose, value) if control.kind.name == "prose" else value


def path_from(start: Path, path: Path) -> str:
    """Return a path as it is typed in a file of the folder `start`."""
    return Path(os.path.relpath(path, start)).as_posix()
