"""Puts mentions in the place of people's names that were typed out in a form's prose."""

from collections.abc import Callable, Container
from itertools import count
from typing import NamedTuple

from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.forms import Control, Value
from printgen.model.typed_names import TypedNames, old_names

_AROUND = 30  # letters quoted on each side


class TypedOut(NamedTuple):
    """The names that are typed out in one field."""

    quotes: list[tuple[str, str, str]]  # before each name, the name, and after it
    value: Value  # the field's, with mentions in their place


def typed_out(
    entry: StoredEntry, field: str, names: TypedNames, chosen: Container[int] | None = None
) -> TypedOut:
    """Find the names in a field, and replace them all, or those whose numbers are `chosen`."""
    quotes, numbers = list[tuple[str, str, str]](), count()

    def with_mentions(text: str) -> str:
        new, done = "", 0
        for name, match in names.find(text):
            start, end = match.span()
            quotes.append(
                (text[max(0, start - _AROUND) : start], match[0], text[end : end + _AROUND])
            )
            if chosen is None or next(numbers) in chosen:
                new, done = new + text[done:start] + names.meanings[name].mention, end
        return new + text[done:]

    value = entry.values.get(field, "")
    return TypedOut(quotes, _in_prose(entry.form.fields[field], value, with_mentions))


def former_names_of(contents: EventContents, key: str) -> TypedNames:
    """Return a search for the names that one person had, and that nobody has now."""
    typed = contents.names.typed(key)
    return old_names(contents.names.everyone).only(lambda _, meaning: meaning.person.typed is typed)


def _in_prose(control: Control, value: Value, changed: Callable[[str], str]) -> Value:
    if isinstance(value, str):
        return changed(value) if control.kind.name == "prose" else value
    if isinstance(value, dict):
        return {key: _in_prose(control.fields[key], one, changed) for key, one in value.items()}
    if control.shape == "mapping":
        return [[key, _in_prose(control.inner(key), one, changed)] for key, one in value]
    return [_in_prose(control.inner(), one, changed) for one in value]
