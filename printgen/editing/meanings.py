"""Keeps every mention meaning the entry that it meant, when names change.

A renamed entry keeps its id and lists its old name under `formerly`, so a rename is one write to
one file. Only a mention that another entry's name would take is respelt, as an id. That means the
same before and after the change, so the event is sound whichever of the files have been written.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import partial

from printgen.editing.changes import with_edits
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.errors import EditError
from printgen.editing.forms import Control, Value
from printgen.editing.names import IN_PLACE, Mention, Names, Target, respelt
from printgen.editing.rewriting import Edits, check_read_back
from printgen.editing.values import fields_in, texts_in
from printgen.editing.yaml_rewrite import match_up
from printgen.inputs.delimited import with_cell
from printgen.inputs.event_files import DELIMITED
from printgen.model.parsing.ids import slug
from printgen.model.typed_names import old_names
from printgen.reading.section_names import is_field_of
from printgen.text.spelling import key_of

_SHORTEST_NAME = 3  # letters. A shorter one was most likely saved while it was being typed


def with_values_set(
    old: EventContents, entry: StoredEntry, values: Mapping[str, Value], has_signups: bool
) -> EventContents:
    """Give an entry new values, which may rename it or an item that is written inside it."""
    new = with_edits(old, {entry.key: _with_item_ids(entry, values, ())})
    if new.names.are_like(old.names):
        return new
    lost = _lost_mentions(old, new)
    if items := {target.id for target in lost.values() if target.section == IN_PLACE}:
        new = with_edits(old, {entry.key: _with_item_ids(entry, values, items)})
    own = [mention for mention, target in lost.items() if target.key == entry.key]
    return with_meanings_kept(old, _with_former_names(old, new, entry, own, has_signups))


def with_meanings_kept(
    old: EventContents, new: EventContents, keys: Collection[str] | None = None
) -> EventContents:
    """Respell each mention that would mean something else in `new`. `keys` limits the search."""
    edits = defaultdict[str, dict[str, Value]](dict)
    for entry, name, value in (
        _unchanged_fields(old, new) if not new.names.are_like(old.names) else ()
    ):
        if keys is None or entry.key in keys:
            spelt = respelt(entry.form.fields[name], value, partial(_spelling, old, new))
            edits[entry.key] |= {name: spelt} if spelt != value else {}
    return with_mentions_respelt(new, edits)


def with_mentions_respelt(contents: EventContents, edits: Edits) -> EventContents:
    """Make edits that change only how mentions are spelt, in the cells of a CSV file too."""
    in_forms = defaultdict[str, dict[str, Value]](dict)
    for key, values in edits.items():
        for name, value in values.items():
            entry = contents.entry(key)
            if (part := entry.part_with(name)) and not part.file.is_editable:
                contents = _with_cell(contents, entry, name, value)
            else:
                in_forms[key][name] = value
    return with_edits(contents, in_forms)


def shown_values(contents: EventContents, entry: StoredEntry) -> dict[str, Value]:
    """Return an entry's values for its form, which shows a location by the name that it has now."""
    names = contents.names
    values = names.parted(entry.form, entry.values)

    def present_name(mention: Mention) -> str | None:
        target = names.target(mention) if mention.sections else None
        return contents.entry(target.key).name if target else None

    for name, control in entry.form.fields.items():
        if name in values and control.kind.refers_to == ("locations",):
            values[name] = respelt(control, values[name], present_name)
    return values


def _with_cell(
    contents: EventContents, entry: StoredEntry, name: str, value: Value
) -> EventContents:
    part = entry.part_with(name)
    assert part
    file, at = part.file, fields_in(entry.form.entry, part.node)[name].location
    if file.source.suffix not in DELIMITED:
        message = f"A name in {at} would then mean something else."
        raise EditError(
            message, "Write there the full name of the one that it means, and try again."
        )
    text = _as_cell(entry.form.fields[name], value)
    is_field = partial(is_field_of, entry.section)
    new = contents.with_files(
        {file.name: file.with_text(with_cell(file.text, file.name, is_field, at, text))}
    )
    check_read_back(contents, new, {entry.key: {name: value}})
    return new


def _as_cell(control: Control, value: Value) -> str:
    if isinstance(value, str):
        return value
    lines = (one if isinstance(one, str) else ": ".join(texts_in(one)) for one in value)
    return ("; " if control.shape == "list" and control.kind.refers_to else "\n").join(lines)


def _unchanged_fields(
    old: EventContents, new: EventContents
) -> Iterator[tuple[StoredEntry, str, Value]]:
    """Yield each field whose value is the same in both, with its entry and that value.

    The others have just been typed, so their mentions mean what they now say.
    """
    for key, entry in new.entries.items():
        before = old.entries[key].values if key in old.entries else {}
        same = {name: value for name, value in entry.values.items() if before.get(name) == value}
        yield from ((entry, *one) for one in old.names.parted(entry.form, same).items())


def _lost_mentions(old: EventContents, new: EventContents) -> dict[Mention, Target]:
    """Return each mention that no longer means what it did, with what that was."""
    found: list[Mention] = []
    for entry, name, value in _unchanged_fields(old, new):
        respelt(entry.form.fields[name], value, found.append)
    meant = {mention: old.names.target(mention) for mention in found}
    return {one: was for one, was in meant.items() if was and new.names.target(one) != was}


def _spelling(old: EventContents, new: EventContents, mention: Mention) -> str | None:
    """Return another way to type a mention, if its own would now mean something else."""
    was = old.names.target(mention)
    return spelling_for(was, old.names.who(mention), mention, new.names) if was else None


def spelling_for(meant: Target, who: str, mention: Mention, names: Names) -> str | None:
    """Return a way to type a mention of `who` so that it means that entry, or None if it does."""
    if (now := names.target(mention)) == meant:
        return None
    form = " ".join(mention.typed.split()).removeprefix(who)
    typed = names.typed(meant.key)
    for name in (meant.id, typed.text(typed.entry.name_field).text if typed else ""):
        if name and names.target(mention._replace(typed=name + form)) == meant:
            return name + form
    if now and typed:
        raise EditError(f"“{who}” would then mean another entry.", "Choose another name.")
    # What it meant has gone, so it must be an error, and not pass to a namesake.
    return f"{who} (deleted){form}" if now else None


def _with_former_names(
    old: EventContents,
    new: EventContents,
    entry: StoredEntry,
    lost: list[Mention],
    has_signups: bool,
) -> EventContents:
    """Add to a renamed entry's `formerly` each name that it has lost and that is still in use."""
    now = new.entry(entry.key)
    if not new.names.typed(entry.key):
        return new
    former = [name for name in now.values.get("formerly", ()) if key_of(name) != key_of(now.name)]
    if key_of(entry.name) not in map(key_of, (now.name, "", *former)):
        # Its id goes on answering to the name that it was made from, so that must be known.
        is_in_id = slug(entry.name) == entry.id.casefold()
        is_person = old.names.person(entry.key) is not None
        is_known = is_person and (has_signups or _is_typed_out(new, entry))
        if lost or is_in_id or (is_known and len(entry.name) >= _SHORTEST_NAME):
            former.append(entry.name)
    new = _with_formerly(new, entry.key, former)
    still_lost = (one for one in lost if new.names.target(one) != old.names.target(one))
    # A name that has passed to another entry is respelt where it is used, and is not kept here.
    unused = (
        old.names.who(one) for one in still_lost if not new.names.has_name(old.names.who(one))
    )
    return _with_formerly(new, entry.key, list(dict.fromkeys((*former, *unused))))


def _with_formerly(contents: EventContents, key: str, names: list[str]) -> EventContents:
    is_same = names == contents.entry(key).values.get("formerly", [])
    return contents if is_same else with_edits(contents, {key: {"formerly": names}})


def _is_typed_out(new: EventContents, was: StoredEntry) -> bool:
    """Return whether any text has a person's old name, or a part of it that nobody has now."""
    names = old_names(new.names.everyone, {was.id: [was.name]})
    texts = (text for entry in new.entries.values() for text in texts_in(entry.values))
    return any(
        names.meanings[name].person.typed.id == was.id
        for text in texts
        for name, _ in names.find(text)
    )


def _with_item_ids(
    entry: StoredEntry, values: Mapping[str, Value], mentioned: Collection[str]
) -> Mapping[str, Value]:
    """Give each item that is written in place the id that it had, if it has one or is `mentioned`.

    A form that is being typed in may not yet have heard of an id that an earlier save wrote.
    """
    before, after = entry.values.get("items", []), values.get("items")
    if not after or not before:
        return values
    names = [
        [one.get("name") if isinstance(one, dict) else one for one in some]
        for some in (before, after)
    ]
    items = []
    for number, item, name in zip(match_up(*names), after, names[1], strict=True):
        was = before[number] if number is not None else None
        is_same = isinstance(was, dict) and (len(before) == len(after) or was.get("name") == name)
        if was and is_same and isinstance(item, dict) and "id" not in item:
            if "id" in was:
                item = {key: was[key] for key in ("id", "formerly") if key in was} | item
            elif was.get("name") != name and slug(was.get("name", "")) in mentioned:
                item = item | {"id": slug(was["name"]), "formerly": [was["name"]]}
        items.append(item)
    return {**values, "items": items}
