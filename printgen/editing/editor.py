"""Changes an event's files. Each change starts from what is on the disk at that moment."""

import builtins
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from math import inf
from pathlib import Path
from threading import RLock
from time import monotonic
from typing import NamedTuple

from printgen.diagnostics import Problems
from printgen.disk import OutputError
from printgen.editing import changes, disk
from printgen.editing.batches import Batch, with_batch
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.entry_lists import key_for
from printgen.editing.errors import BothVersions, ClashError, EditError, MissingError
from printgen.editing.file_states import FileStates
from printgen.editing.files import EventFile, TextEventFile
from printgen.editing.forms import Control, Form, Value, forms, label_of
from printgen.editing.meanings import shown_values, with_meanings_kept, with_values_set
from printgen.editing.three_way import merge_results
from printgen.editing.typed_names import former_names_of, typed_out
from printgen.editing.undo import OvertakenError, Steps
from printgen.editing.values import as_text, blank, cleaned, with_values
from printgen.editing.versions import Versions
from printgen.editing.yaml_tree import Data
from printgen.inputs.decoding import LINE_END
from printgen.reprints.record import read_record, records_on_disk

BETWEEN_VERSIONS = 300  # seconds of writing
_NOT_SHARED = ("id", "formerly", "code")  # by an entry and its copy
_NOT_KEPT = "This is saved, but the version before it could not be kept."


class Saved(NamedTuple):
    """What the app is told after a change: which entry to show, and any note for the author."""

    key: str = ""  # of the entry to show
    note: str = ""  # what the author should know


class Editor:
    """Reads and changes the event at `event`, which is a folder or one file.

    Earlier versions are kept in `own_folder`, if there is one. `has_signups` says whether players
    may have chosen characters by the names that those have now. The methods may be called from any
    thread, and raise `EditError`.
    """

    def __init__(
        self,
        event: Path,
        own_folder: Path | None = None,
        has_signups: Callable[[], bool] = bool,
    ) -> None:
        self._has_signups = has_signups
        self.event, self.folder = event, disk.folder_of(event)
        self.versions = Versions(own_folder / "versions", self.folder) if own_folder else None
        self.states = FileStates(self.folder, own_folder and own_folder / "states")
        self.changed_outside: set[str] = set()  # files in which words may have been saved over
        self.steps = Steps()
        self.lock = RLock()
        self.writes = 0
        self.last_read = EventContents(event, {})
        self._kept_at, self._is_kept = -inf, True  # whether our last change is in a version
        self._deleted_ids: set[str] = set()

    def contents(self) -> EventContents:
        """Return the event as it now is on the disk, noticing any change from outside."""
        with self.lock:
            if (new := disk.read_contents(self.event, self.last_read)) is not self.last_read:
                # Another program may have saved an older text over what was typed here.
                self._keep_own("Before a change from outside")
                for name, before, after in _changed_texts(self.last_read, new):
                    self.states.of(name).note_outside(before, after)
                old = self.last_read.files
                self.changed_outside |= {n for n, f in new.files.items() if f is not old.get(n)}
                self.last_read, self._kept_at = new, -inf
            return self.last_read

    def close(self) -> None:
        """Keep the last change made here as a version, unless it is in one already."""
        with self.lock:
            self._keep_own("When the event was closed")

    def set(
        self, key: str, values: Mapping[str, Value], was: Mapping[str, Value] | None = None
    ) -> Saved:
        """Replace whole fields of an entry, where "" clears one.

        Raises `ClashError` if a field no longer has the value given in `was`, unless it already has
        the new one.
        """
        with self.lock:
            old = self.contents()
            entry = old.entry(key)
            values = _cleaned(entry.form.control, values, entry.unknown)
            if values.get("id", entry.id) != entry.id:
                raise EditError("An entry's id never changes.", "Rename it instead.")
            values = self._merged_with_newer(old, entry, values, was or {})
            fields = ", ".join(label_of(name).lower() for name in values)
            new = with_values_set(old, entry, values, self._has_signups())
            label = f"the change to {fields} of {_called(entry)}"
            return self._save(new, label, Saved(key), (key, *values))

    def add(self, section: str, values: Mapping[str, Value] | None = None) -> Saved:
        form = forms().get(section)
        if not form or not form.is_list:
            raise MissingError(f"There is no list of {section}.", "Reload the page.")
        unnamed = {form.entry.name_field: ""} if form.entry.name_field else {}
        fields = with_values(form.control, {**unnamed}, _cleaned(form.control, values or {}, {}))
        with self.lock:
            return self._add(self.contents(), form, fields, None, "adding")

    def change(self, label: str, changed: Callable[[EventContents], EventContents]) -> Saved:
        """Make several changes that rename nothing, as one write and one step to undo."""
        with self.lock:
            return self.write(changed(self.contents()), label)

    def write(self, new: EventContents, label: str, key: str = "") -> Saved:
        """Write contents that were made from those last read, as one step, under one lock."""
        return self._save(new, label, Saved(key), is_drastic=True)

    def keep_version(self, contents: EventContents, label: str) -> None:
        """Put another state of the event in its History."""
        self._keep(contents, label)

    def retired_ids(self) -> "builtins.set[str]":
        """Return the ids that no new entry may have, so that it takes over nobody's packet."""
        records = (read_record(self.event, Problems(), run) for run in records_on_disk(self.event))
        printed = {id_ for one in filter(None, records) for id_ in (*one.packets, *one.codes)}
        return printed | self._deleted_ids

    def mention(self, key: str, chosen: Mapping[tuple[str, str], Collection[int]]) -> Saved:
        """Put mentions in the place of a person's former names, where those are typed out.

        `chosen` has the numbers of the places to change, by an entry's key and its field.
        """
        with self.lock:
            old = self.contents()
            names, edits = former_names_of(old, key), defaultdict[str, dict[str, Value]](dict)
            for (other, field), numbers in chosen.items():
                if field in old.entry(other).form.fields:
                    edits[other][field] = typed_out(old.entry(other), field, names, numbers).value
            label = f"the mentions of {_called(old.entry(key))}"
            return self._save(changes.with_edits(old, edits), label, Saved(key))

    def copy(self, key: str, name: str = "") -> Saved:
        """Add a copy of an entry under another name, without what two entries cannot share."""
        with self.lock:
            old = self.contents()
            entry = old.entry(key)
            changes.check_is_listed(entry)
            form, (file, number, _) = entry.form, entry.parts[0]
            fields = with_values(form.control, {}, entry.values)
            if entry.is_ordinary:
                fields = dict(file.written(entry.section)[number].fields)
            for field in _NOT_SHARED:
                fields.pop(key_for(form.entry, fields, field), None)
            fields = with_values(form.control, fields, _name_of_copy(entry, name))
            return self._add(old, form, fields, entry, "making")

    def copy_several(self, keys: Sequence[str]) -> Saved:
        """Add a copy of each entry just after it, as one step."""
        with self.lock:
            old, batch, taken = self.contents(), Batch(), self.retired_ids()
            entries = [old.entry(key) for key in dict.fromkeys(keys)]
            for entry in entries:
                changes.check_is_listed(entry)
                values = {n: value for n, value in entry.values.items() if n not in _NOT_SHARED}
                values |= _name_of_copy(entry, "")
                name = values.get(entry.form.entry.name_field, "")
                taken.add(id_ := changes.new_id(old, entry.form, name, taken))
                batch.new[key := f"{entry.section}/{id_}"] = values
                order = batch.orders.setdefault(
                    entry.section, [e.key for e in old.of(entry.section)]
                )
                order.insert(order.index(entry.key) + 1, key)
            new = with_meanings_kept(old, with_batch(old, batch))
            return self._save(new, f"copying {_all_called(entries)}", Saved(next(iter(batch.new))))

    def move_several(self, keys: Sequence[str], before: str | None) -> Saved:
        """Move entries of one section, in their order, before another or else to the end."""
        with self.lock:
            old = self.contents()
            entries = [old.entry(key) for key in dict.fromkeys(keys)]
            listed = [one.key for one in old.of(entries[0].section)]
            order = [key for key in listed if key not in keys]
            at = order.index(before) if before in order else len(order)
            order[at:at] = [key for key in listed if key in keys]
            new = with_batch(old, Batch(orders={entries[0].section: order}))
            if (
                len(order) != len({*order, *keys})
                or [e.key for e in new.of(entries[0].section)] != order
            ):
                message = "These can only be moved among the entries of their own file or folder."
                raise EditError(message, "Files are read in the order of their names.")
            return self._save(new, f"moving {_all_called(entries)}", Saved(keys[0]))

    def delete(self, *keys: str) -> Saved:
        """Delete entries, as one step."""
        with self.lock:
            old = self.contents()
            entries = [old.entry(key) for key in dict.fromkeys(keys)]
            new = with_meanings_kept(old, with_batch(old, Batch(gone=[e.key for e in entries])))
            self._deleted_ids.update(entry.id for entry in entries)
            label = f"deleting {_all_called(entries)}"
            return self._save(new, label, Saved(keys[0]), is_drastic=True)

    def move(self, key: str, before: str | None) -> Saved:
        """Move an entry before another, or with None to the end of its section."""
        with self.lock:
            old = self.contents()
            entry = old.entry(key)
            new = changes.with_moved(old, entry, old.entry(before) if before else None)
            is_first = any(
                not name.rpartition("/")[2][0].isdigit()
                for name in old.files.keys() - new.files.keys()
            )
            note = "Their files now have numbers, which keep them in this order." * is_first
            return self._save(new, f"moving {_called(entry)}", Saved(entry.key, note))

    def undo(self, forwards: bool = False) -> Saved:
        """Undo the last step, or with `forwards` redo the last one that was undone."""
        with self.lock:
            done, undone = self.steps.done, self.steps.undone
            source, target = (undone, done) if forwards else (done, undone)
            if not source:
                raise EditError(f"There is nothing to {'redo' if forwards else 'undo'}.")
            try:
                new = source[-1].applied(self.contents(), forwards)
            except OvertakenError:
                source.pop()
                raise
            note = self._write(new, "Before undoing", not self.steps.undone)
            target.append(step := source.pop())
            step.typing = None
            return Saved(step.key, note)

    def text(self, name: str) -> tuple[str, str]:
        """Return a file's text, and the stamp that `set_text` needs to save it."""
        file = _text_file(self.contents(), name)
        return file.text, sha256(file.data).hexdigest()

    def set_text(self, name: str, text: str, stamp: str) -> tuple[Saved, str]:
        """Replace a file's text, and return the result with the file's new stamp.

        Raises `ClashError` if the file has been given some other text since `stamp` was taken.
        """
        with self.lock:
            theirs, now = self.text(name)
            old, text = self.last_read, LINE_END.sub("\n", text)
            new = old.with_files({name: _text_file(old, name).with_text(text)})
            if stamp != now and text != theirs:
                raise self._clash(name, lambda: new, {"mine": text, "theirs": theirs, "stamp": now})
            saved = self._save(new, f"the change to {name}", Saved(), ("text", name))
            return saved, sha256(new.files[name].data).hexdigest()

    def version(self, id_: str) -> EventContents:
        """Return the event as it was in an earlier version."""
        if not self.versions:
            raise MissingError("No earlier versions are kept.")
        return self.versions.contents(id_, self.contents())

    def restore(self, id_: str, key: str | None = None) -> Saved:
        """Put one entry, or with no `key` every text file, back as it was in a version."""
        with self.lock:
            new = self.version(id_)
            old, label = self.last_read, "restoring an earlier version"
            if key:
                label = f"restoring {_called(new.entries.get(key) or old.entry(key))}"
                then, new = new, changes.with_restored(old, new, key)
                # The entry's mentions keep their old meanings, and all others their present ones.
                new = with_meanings_kept(then, new, {key})
                new = with_meanings_kept(old, new, new.entries.keys() - {key})
            return self._save(new, label, Saved(key or ""), is_drastic=True)

    def _add(
        self,
        old: EventContents,
        form: Form,
        fields: dict[str, Data],
        after: StoredEntry | None,
        doing: str,
    ) -> Saved:
        """Add an entry, with an id that is not on paper, so that it takes nobody's packet."""
        name = as_text(fields.get(key_for(form.entry, fields, form.entry.name_field), ""))
        id_ = changes.new_id(old, form, name, self.retired_ids())
        new, key = changes.with_new(old, form, id_, fields, after)
        label = f"{doing} {_called(new.entry(key))}"
        return self._save(with_meanings_kept(old, new), label, Saved(key))

    def _merged_with_newer(
        self,
        old: EventContents,
        entry: StoredEntry,
        values: dict[str, Value],
        was: Mapping[str, Value],
    ) -> dict[str, Value]:
        """Return the values with any changes that were saved since `was`, or raise `ClashError`."""
        merged = dict(values)
        for name in (name for name in values if name in was and name in entry.form.fields):
            control, mine = entry.form.fields[name], values[name]
            base = was[name] or blank(control)
            if entry.values.get(name, blank(control)) in (base, mine):
                continue
            theirs = shown_values(old, entry).get(name, blank(control))
            results = merge_results(control, cleaned(control, base), mine, theirs)
            if "mine" in results:
                raise self._clash(
                    f"{control.label} of {_called(entry)}",
                    lambda: changes.with_edits(old, {entry.key: values}),
                    {"mine": mine, "theirs": theirs, "results": results},
                )
            merged[name] = results["theirs"]
        return merged

    def _clash(
        self, what: str, with_mine: Callable[[], EventContents], both: BothVersions
    ) -> ClashError:
        """Keep both sides of a clash as versions, and return the error to raise.

        Either side can then be had back, whichever the author chooses.
        """
        self._keep(self.last_read, f"{what}, as it was changed elsewhere")
        with suppress(EditError):
            self._keep(with_mine(), f"{what}, as it was typed here")
        message = f"{what} was changed elsewhere while you were typing."
        return ClashError(message, "Choose which to keep.", clash=both)

    def _save(
        self,
        new: EventContents,
        label: str,
        saved: Saved,
        typing: Hashable = None,
        is_drastic: bool = False,
    ) -> Saved:
        """Write the new contents if they differ, and record the step for undo.

        Quick changes with the same `typing` share a step. One that `is_drastic` has a version kept
        before it, however recent the last version is.
        """
        old = self.last_read
        if not disk.differences(old, new):
            self.last_read = new
            return saved
        note = self._write(new, f"Before {label}", is_drastic, saved.key)
        self.steps.add(old, new, label, saved.key, typing)
        return Saved(saved.key, f"{saved.note} {note}".strip())

    def _write(self, new: EventContents, label: str, is_drastic: bool, key: str = "") -> str:
        """Write the files, that of the entry `key` last, and return what the author should know."""
        old, notes = self.last_read, []
        if is_drastic or monotonic() > self._kept_at + BETWEEN_VERSIONS:
            notes += [] if self._keep(old, label) else [_NOT_KEPT]
        entry = old.entries.get(key) or new.entries.get(key)
        disk.write(old, new, last=entry.file if entry else "")
        self.last_read, self._is_kept = new, False
        self.writes += 1
        for name, before, after in _changed_texts(old, new):
            self.states.of(name).note_write(before, after)
            if _encoding(old, name) == "cp1252" and _encoding(new, name) == "utf_8":
                notes.append(f"{name} is now saved as UTF-8, since it needed more letters.")
        return " ".join(notes)

    def _keep(self, contents: EventContents, label: str) -> bool:
        """Keep the contents as a version, and return False if that could not be written."""
        try:
            if self.versions:
                self.versions.keep(contents, label)
        except OutputError:
            return False
        self._kept_at = monotonic()
        return True

    def _keep_own(self, label: str) -> None:
        """Keep the last change made here as a version, unless it is in one already."""
        self._is_kept = self._is_kept or self._keep(self.last_read, label)


def _cleaned(
    control: Control, values: Mapping[str, Value], unknown: Mapping[str, str]
) -> dict[str, Value]:
    """Check and tidy the values from a form. A key that is no field can only be cleared."""
    for name, value in values.items():
        if name not in control.fields and (value or name not in unknown):
            raise EditError(f"There is no field `{name}` here.", "Reload the page.")
    fields = control.fields
    return {k: cleaned(fields[k], value) if k in fields else "" for k, value in values.items()}


def _called(entry: StoredEntry) -> str:
    name = entry.name if len(entry.name) <= 40 else f"{entry.name[:39]}…"
    return name or (
        f"a new {entry.form.entry.noun}" if entry.form.is_list else label_of(entry.section)
    )


def _name_of_copy(entry: StoredEntry, name: str) -> dict[str, Value]:
    named = {entry.form.entry.name_field: name or f"Copy of {entry.name}"}
    return {} if entry.form.entry.id_fields else _cleaned(entry.form.control, named, {})


def _all_called(entries: Sequence[StoredEntry]) -> str:
    more = len(entries) - 1
    return _called(entries[0]) + f" and {more} more" * bool(more)


def _changed_texts(old: EventContents, new: EventContents) -> Iterator[tuple[str, bytes, bytes]]:
    """Yield the name and both states of each text file that is in both, and differs."""
    for name, (before, after) in disk.differences(old, new).items():
        if before is not None and after is not None and new.files[name].is_text:
            yield name, before, after


def _text_file(contents: EventContents, name: str) -> EventFile:
    if not (file := contents.files.get(name)) or not file.is_text:
        raise MissingError(f"{name} is not one of the event's YAML or Markdown files.")
    return file


def _encoding(contents: EventContents, name: str) -> str:
    file = contents.files.get(name)
    return file.decoded.encoding if isinstance(file, TextEventFile) and file.decoded else ""
