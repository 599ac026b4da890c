"""Lists how what has come from elsewhere differs from the event, entry by entry."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.forms import Form, Value, forms
from printgen.editing.three_way import Answer, merge_order, merge_results
from printgen.editing.values import blank
from printgen.merging.incoming import Incoming, Values
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of

Kind = Literal[
    "new",
    "changed",
    "deleted",  # there
    "deleted here",  # and changed there
    "namesake",  # new on both sides
    "order",
    "file",
]


@dataclass
class FieldDifference:
    """A field's value here, and what it becomes. Only a clash has a result for each answer."""

    name: str
    mine: Value
    results: dict[Answer, Value]

    @property
    def is_clash(self) -> bool:
        return "mine" in self.results


@dataclass
class Difference:
    """One thing to take or leave. `id` is an entry's key, a section, or a file's name."""

    id: str
    kind: Kind
    name: str
    fields: list[FieldDifference] = field(default_factory=list)
    answers: tuple[Answer, ...] = ()  # if it is a clash as a whole
    here: str = ""  # the key of the entry that it would change
    is_ticked: bool = True

    @property
    def questions(self) -> list[str]:
        """The id of each question that must be answered before this is taken."""
        if self.answers:
            return [self.id]
        return [f"{self.id}/{one.name}" for one in self.fields if one.is_clash]


def own_values(entry: StoredEntry) -> Values | None:
    """Return the values that no document or spreadsheet gives, or None if those give it whole."""
    if entry.form.is_list and not any(part.file.is_editable for part in entry.parts):
        return None
    return {n: value for n, value in entry.values.items() if n != "id" and n not in entry.linked}


def find_differences(contents: EventContents, incoming: Incoming) -> list[Difference]:
    """Return all that taking `incoming` would change, and all that must be asked."""
    found = [*_of_files(incoming), *_of_entries(contents, incoming), *_of_order(contents, incoming)]
    for one in found:
        one.is_ticked &= incoming.is_ticked
    return found


def keys_of(section: str, entries: Mapping[str, object]) -> list[str]:
    return [key for key in entries if key.startswith(f"{section}/")]


def _of_files(incoming: Incoming) -> Iterator[Difference]:
    for name, one in incoming.files.items():
        yield Difference(name, "file", name, answers=("mine", "theirs") * one.is_clash)


def _of_entries(contents: EventContents, incoming: Incoming) -> Iterator[Difference]:
    is_whole = incoming.has_ancestor or incoming.is_other_event
    unknown_there = {
        (one.section, key_of(one.name)): one
        for key, one in contents.entries.items()
        if is_whole and one.name and key not in incoming.base and key not in incoming.entries
    }
    for key, entry in incoming.entries.items():
        form, base = forms()[key.partition("/")[0]], incoming.base.get(key)
        name, mine = _name_in(form, entry.values), contents.entries.get(key)
        if mine and incoming.has_ancestor and own_values(mine) is None and incoming.files:
            mine = None  # they have taken over the text of the file that gives it here
        if base is None and not form.entry.id_fields:
            mine = mine or unknown_there.get((form.name, key_of(name)))
        if mine is None:
            if base is None:
                yield Difference(key, "new", name, _between(form, {}, entry.values))
            elif changed := _between(form, base, entry.values):
                yield Difference(key, "deleted here", name, changed, ("mine", "theirs"))
        elif base is None and is_whole and form.is_list:
            if fields := _merged_fields(mine, None, entry.values, False):
                answers: tuple[Answer, ...] = ("both", "mine", "theirs")
                is_same = not any(one.is_clash for one in fields) and incoming.has_ancestor
                kind: Kind = "changed" if is_same else "namesake"
                yield Difference(key, kind, name, fields, answers * (not is_same), mine.key)
        elif fields := _merged_fields(mine, base, entry.values, incoming.has_ancestor):
            yield Difference(key, "changed", mine.name or name, fields, here=key)
    yield from _deleted_there(contents, incoming)


def _deleted_there(contents: EventContents, incoming: Incoming) -> Iterator[Difference]:
    for key, base in incoming.base.items():
        mine = contents.entries.get(key)
        if key in incoming.entries or not mine or not mine.form.is_list:
            continue
        if (own := own_values(mine)) is not None:
            changed = _between(mine.form, base, own) if incoming.has_ancestor else []
            fields = changed or _between(mine.form, own, {})
            answers: tuple[Answer, ...] = ("mine", "theirs") if changed else ()
            yield Difference(key, "deleted", mine.name, fields, answers, key, incoming.has_ancestor)


def _of_order(contents: EventContents, incoming: Incoming) -> Iterator[Difference]:
    for form in forms().values() if incoming.has_ancestor else ():
        sides = (incoming.base, contents.entries, incoming.entries)
        base, mine, theirs = (keys_of(form.name, side) for side in sides)
        merged = [key for key in merge_order(base, mine, theirs) if key in contents.entries]
        if merged != mine:
            before, after = ([contents.entry(k).name for k in keys] for keys in (mine, merged))
            order = FieldDifference("", before, {"theirs": after})
            yield Difference(form.name, "order", "", [order])


def _merged_fields(
    mine: StoredEntry, base: Values | None, theirs: Values, has_ancestor: bool
) -> list[FieldDifference]:
    found = []
    for name, control in mine.form.fields.items():
        empty = blank(control)
        own, other = mine.values.get(name, empty), theirs.get(name, empty)
        if own == other or name == "id" or (has_ancestor and name in mine.linked):
            continue
        was = (base or {}).get(name, empty if has_ancestor or name == "formerly" else None)
        if (results := merge_results(control, was, own, other)) != {"theirs": own}:
            found.append(FieldDifference(name, own, results))
    return found


def _between(form: Form, old: Values, new: Values) -> list[FieldDifference]:
    """Return the fields that differ between two versions of an entry."""
    pairs = ((n, old.get(n, blank(one)), new.get(n, blank(one))) for n, one in form.fields.items())
    return [FieldDifference(name, was, {"theirs": now}) for name, was, now in pairs if was != now]


def _name_in(form: Form, values: Values) -> str:
    name = values.get(form.entry.name_field, "")
    return one_line(name)[:200] if isinstance(name, str) else ""
