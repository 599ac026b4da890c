"""What an event's own template is given: copies of a view's fields, with no methods or paths."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import SimpleNamespace

from printgen.prose import Image, Prose


class Fields(SimpleNamespace):
    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(vars(self)))


class Pack(tuple[object, ...]):
    """A named tuple's values, by place and by name."""


class Held:
    """Prose or a picture, which stays behind and is printed by its number."""

    def __init__(self, number: int, original: Prose | Image) -> None:
        self._number, self._any = number, bool(original)
        if isinstance(original, Prose):
            self.text = original.text
        else:
            self.width, self.height = original.width, original.height

    def __bool__(self) -> bool:
        return self._any

    def __str__(self) -> str:
        return getattr(self, "text", "")


def stand_in(value: object, held: list[Prose | Image]) -> object:
    """Adds to `held` the prose and pictures that it meets."""
    if isinstance(value, Enum):
        return stand_in(value.value, held)
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (Prose, Image)):
        held.append(value)
        return Held(len(held) - 1, value)
    kind: type = type(value)
    named = {name: stand_in(getattr(value, name), held) for name in public_fields(kind)}
    if isinstance(value, tuple) and named:
        pack = Pack(tuple(named.values())[: len(value)])
        vars(pack).update(named)
        return pack
    if is_dataclass(value):
        return Fields(**named)
    if isinstance(value, Mapping):
        return {stand_in(key, held): stand_in(item, held) for key, item in value.items()}
    if isinstance(value, (tuple, list, frozenset)):
        return tuple(stand_in(item, held) for item in value)
    return str(value)


@cache
def public_fields(kind: type) -> tuple[str, ...]:
    names = [f.name for f in fields(kind)] if is_dataclass(kind) else getattr(kind, "_fields", ())
    properties = (name for name in dir(kind) if isinstance(getattr(kind, name, None), property))
    return tuple(name for name in (*names, *properties) if names and not name.startswith("_"))
