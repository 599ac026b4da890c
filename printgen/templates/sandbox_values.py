"""Copies a view's fields for an event's own template, without their methods or paths."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import SimpleNamespace

from printgen.prose.tree import Image, Prose


class Fields(SimpleNamespace):
    """A dataclass's fields and properties, by name."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(vars(self)))


class NamedValues(tuple[object, ...]):
    """A named tuple's values, by place and by name."""


class ContentReference:
    """Refers by number to prose or a picture, which is not sent to the sandbox."""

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


def sandbox_copy(value: object, held: list[Prose | Image]) -> object:
    """Copy a value for the sandbox, and append its prose and pictures to `held`."""
    if isinstance(value, Enum):
        return sandbox_copy(value.value, held)
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (Prose, Image)):
        held.append(value)
        return ContentReference(len(held) - 1, value)
    kind: type = type(value)
    named = {name: sandbox_copy(getattr(value, name), held) for name in public_fields(kind)}
    if isinstance(value, tuple) and named:
        values = NamedValues(tuple(named.values())[: len(value)])
        vars(values).update(named)
        return values
    if is_dataclass(value):
        return Fields(**named)
    if isinstance(value, Mapping):
        return {sandbox_copy(key, held): sandbox_copy(item, held) for key, item in value.items()}
    if isinstance(value, (tuple, list, frozenset)):
        return tuple(sandbox_copy(item, held) for item in value)
    return str(value)


@cache
def public_fields(kind: type) -> tuple[str, ...]:
    """Return the public fields and properties of a dataclass or named tuple, by name."""
    names = [f.name for f in fields(kind)] if is_dataclass(kind) else getattr(kind, "_fields", ())
    properties = (name for name in dir(kind) if isinstance(getattr(kind, name, None), property))
    return tuple(name for name in (*names, *properties) if names and not name.startswith("_"))
