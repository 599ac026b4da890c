"""Changes an event's files. Each change starts from what is on the disk at that moment."""

from collections.abc import Callable, Collection, Hashable, Mapping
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
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.entry_lists import key_for
from printgen.editing.errors import ClashError, EditError, MissingError
from printgen.editing.files import TextEventFile
from printgen.editing.forms import Control, forms, label_of
from printgen.editing.names import Names, may_name
from printgen.editing.renaming import Following, following
from printgen.editing.typed_names import former_names, typed_out
from printgen.editing.undo import OvertakenError, Steps
from printgen.editing.values import Value, blank, cleaned, with_values
from printgen.editing.versions import Versions
from printgen.inputs.decoding import LINE_END
from printgen.model.parsing import kinds
from printgen.model.sections.people import PEOPLE
from printgen.reprints.record import read_record, records_on_disk
from printgen.text.spelling import key_of

BETWEEN_VERSIONS = 300  # seconds of writing
_NOT_KEPT = "This is saved, but the version before it could not be kept."


class Saved(NamedTuple):
    key: str = ""  # of the entry to show
    note: str = ""  # what the author should know


class Editor:
    """`event` is a folder or one file. Earlier versions are kept in `own_folder`, if there is one.

    `signed_up_for` gives the ids of people whom sign-ups may name, which a rename must keep.
    Its methods may be called from any thread, and raise `EditError`.
    """

    def __init__(
        self,
        event: Path,
        own_folder: Path | None = None,
        signed_up_for: Callable[[], Collection[str]] = tuple,
    ) -> None:
        self._signed_up_for = signed_up_for
        self.event, self.folder = event, disk.folder_of(event)
        self.versions = Versions(own_folder / "versions", self.folder) if own_folder else None
        self.steps = Steps()
        self.lock = RLock()
        self.writes = 0
        self.last_read = EventContents({})
        self._names: tuple[EventContents, Names] | None = None
        self._kept_at, self._is_kept = -inf, True  # whether our last change is in a version
        # The keys of entries whose `id` is ours and not the author's, and of those that we made.
        self._pinned: set[str] = set()
        self._made: set[str] = set()

    def contents(self) -> EventContents:
        with self.lock:
            old = self.last_read
            files = disk.read_files(self.event, old.files)
            if files != old.files:
                # Another program may have saved an older text over what was typed here.
                self._keep_own("Before a change from outside")
                self.last_read, self._kept_at = EventContents(files, old), -inf
            return self.last_read

    def names(self, contents: EventContents) -> Names:
        with self.lock:
            if not self._names or self._names[0] is not contents:
                self._names = contents, Names(contents)
            return self._names[1]

    def close(self) -> None:
        with self.lock:
            self._keep_own("When the event was closed")

    def set(
        self, key: str, values: Mapping[str, Value], was: Mapping[str, Value] | None = None
    ) -> Saved:
        """Whole fields, where "" clears one. A field in `was` must still have that value."""
        with self.lock:
            old = self.contents()
            entry = old.entry(key)
            values = _cleaned(entry.form.control, values, entry.unknown)
            self._check_for_clash(old, entry, values, was or {})
            fields = ", ".join(label_of(name).lower() for name in values)
            label = f"the change to {fields} of {_called(entry)}"
            if not any(may_name(entry, name) for name in values):
                new = changes.with_edits(old, self.event, {entry.key: values})
                self._names = new, self.names(old)
                return self._save(new, label, Saved(entry.key), (entry.key, *values))
            renamed, is_pinned = self._renamed(old, entry, values)
            saved = Saved(entry.key, renamed.note)
            saved = self._save(renamed.done(self.event), label, saved, (entry.key, *values))
            (self._pinned.add if is_pinned else self._pinned.discard)(entry.key)
            return saved

    def add(self, section: str, values: Mapping[str, Value] | None = None) -> Saved:
        form = forms().get(section)
        if not form or not form.is_list:
            raise MissingError(f"There is no list of {section}.", "Reload the page.")
        unnamed = {form.entry.name_field: ""} if form.entry.name_field else {}
        fields = with_values(form.control, {**unnamed}, _cleaned(form.control, values or {}, {}))
        with self.lock:
            old = self.contents()
            return self._add(old, *changes.with_new(old, self.event, form, fields), "adding")

    def change(self, label: str, changed: Callable[[EventContents], EventContents]) -> Saved:
        """Several changes that rename nothing, as one write and one step to undo."""
        with self.lock:
            return self._save(changed(self.contents()), label, Saved(), is_drastic=True)

    def mention(self, key: str, former: str) -> Saved:
        """Wherever a person's former name is typed out, a mention of them takes its place."""
        with self.lock:
            old = self.contents()
            wanted = former_names(old, self.names(old), old.entry(key), former)
            edits = {
                one.key: {field: typed.value for field, typed in found.items()}
                for one in old.entries.values()
                if not one.is_read_only and (found := typed_out(one, wanted))
            }
            new = changes.with_edits(old, self.event, edits)
            return self._save(new, f"the mentions in place of {former}", Saved(key))

    def copy(self, key: str) -> Saved:
        """The copy has a name of its own, and no `id` or `code`, since those cannot be shared."""
        with self.lock:
            old = self.contents()
            entry = old.entry(key)
            form, name_field = entry.form, entry.form.entry.name_field
            changes.check_is_listed(entry)
            fields = dict(entry.parts[0].written.fields)
            if entry.is_read_only:
                fields = with_values(form.control, {}, entry.values)
            for name in ("id", "code"):
                fields.pop(key_for(form.entry, fields, name), None)
            if entry.name and form.fields[name_field].kind.name == kinds.LINE.name:
                taken = {key_of(other.name) for other in old.entries.values()}
                names = (
                    f"Copy{f' {n}' * (n > 1)} of {entry.name}" for n in range(1, len(taken) + 2)
                )
                name = next(name for name in names if key_of(name) not in taken)
                fields[key_for(form.entry, fields, name_field)] = name
            return self._add(old, *changes.with_new(old, self.event, form, fields, entry), "making")

    def delete(self, key: str) -> Saved:
        with self.lock:
            old = self.contents()
            entry = old.entry(key)
            new, label = changes.without(old, entry), f"deleting {_called(entry)}"
            return self._save(new, label, Saved(entry.key), is_drastic=True)

    def move(self, key: str, before: str | None) -> Saved:
        with self.lock:
            old = self.contents()
            entry = old.entry(key)
            new = changes.with_moved(old, self.event, entry, old.entry(before) if before else None)
            is_first = any(
                not name.rpartition("/")[2][0].isdigit()
                for name in old.files.keys() - new.files.keys()
            )
            note = "Their files now have numbers, which keep them in this order." * is_first
            return self._save(new, f"moving {_called(entry)}", Saved(entry.key, note))

    def undo(self, forwards: bool = False) -> Saved:
        """Or with `forwards`, redo."""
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
        """A file's text, and the stamp with which to save it."""
        file = _text_file(self.contents(), name)
        return file.text, sha256(file.data).hexdigest()

    def set_text(self, name: str, text: str, stamp: str) -> tuple[Saved, str]:
        """With the new stamp."""
        with self.lock:
            theirs, now = self.text(name)
            old, text = self.last_read, LINE_END.sub("\n", text)
            unknown = {place: () for place in old.keys if place[0] == name}
            new = old.with_files({name: _text_file(old, name).with_text(text)}, unknown)
            if stamp != now and text != theirs:
                raise self._clash(name, lambda: new, mine=text, theirs=theirs, stamp=now)
            saved = self._save(new, f"the change to {name}", Saved(), ("text", name))
            return saved, sha256(new.files[name].data).hexdigest()

    def version(self, id_: str) -> EventContents:
        if not self.versions:
            raise MissingError("No earlier versions are kept.")
        return self.versions.contents(id_, self.contents())

    def restore(self, id_: str, key: str | None = None) -> Saved:
        """One entry as it was in an earlier version, or else every file."""
        with self.lock:
            new = self.version(id_)
            old, label, note = self.last_read, "restoring an earlier version", ""
            if key:
                label = f"restoring {_called(new.entries.get(key) or old.entry(key))}"
                then = Names(new)
                new, key = changes.with_restored(old, self.event, new, key)
                new = following(then, new, {key}).done(self.event)
                followed = following(self.names(old), new, new.entries.keys() - {key})
                new, note = followed.done(self.event), followed.note
            return self._save(new, label, Saved(key or "", note), is_drastic=True)

    def _add(self, old: EventContents, new: EventContents, key: str, doing: str) -> Saved:
        """The newcomer's name may be one by which another was known."""
        followed, label = following(self.names(old), new), f"{doing} {_called(new.entry(key))}"
        self._made.add(key)
        return self._save(followed.done(self.event), label, Saved(key, followed.note))

    def _renamed(
        self, old: EventContents, entry: StoredEntry, values: dict[str, Value]
    ) -> tuple[Following, bool]:
        """Its id follows its name, but is pinned if paper, sign-ups or a mention need it."""
        runs = records_on_disk(self.event)
        is_in_use = any(
            entry.id in {*record.packets, *record.codes, *(p.room for p in record.pieces if p.room)}
            for record in filter(None, (read_record(self.event, Problems(), run) for run in runs))
        )
        is_in_use |= entry.section in PEOPLE and entry.id in self._signed_up_for()
        if entry.section == "runs":  # its id names its record, its output and its casting board
            is_in_use = entry.id in runs or entry.key not in self._made

        def attempt(values: dict[str, Value]) -> Following:
            new = changes.with_edits(old, self.event, {entry.key: values})
            if entry.key in self._made and not is_in_use:
                new = changes.with_file_named_after(new, new.entry(entry.key))
            return following(self.names(old), new)

        if "id" in values:
            return attempt(values), False
        is_ours = entry.key in self._pinned and not is_in_use
        free = attempt(values | ({"id": ""} if is_ours else {}))
        if entry.id in ("", free.contents.entry(entry.key).id) or not (free.left or is_in_use):
            return free, False
        pinned = attempt(values | {"id": entry.id})
        is_better = is_in_use or pinned.left.total() < free.left.total()
        return (pinned, True) if is_better else (free, False)

    def _check_for_clash(
        self,
        old: EventContents,
        entry: StoredEntry,
        values: dict[str, Value],
        was: Mapping[str, Value],
    ) -> None:
        for name in (name for name in values if name in was and name in entry.form.fields):
            control = entry.form.fields[name]
            expected = (was[name] or blank(control), values[name])
            if entry.values.get(name, blank(control)) in expected:
                continue
            theirs = self.names(old).values(entry).get(name, blank(control))
            if theirs not in expected:
                raise self._clash(
                    f"{control.label} of {_called(entry)}",
                    lambda: changes.with_edits(old, self.event, {entry.key: values}),
                    field=name,
                    mine=values[name],
                    theirs=theirs,
                )

    def _clash(
        self, what: str, with_mine: Callable[[], EventContents], **both: Value
    ) -> ClashError:
        """Each side goes into a version, so that either can be had back whichever is chosen."""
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
        old = self.last_read
        if not disk.differences(old, new):
            self.last_read = new
            return saved
        note = self._write(new, f"Before {label}", is_drastic)
        self.steps.add(old, new, label, saved.key, typing)
        return Saved(saved.key, f"{saved.note} {note}".strip())

    def _write(self, new: EventContents, label: str, is_drastic: bool) -> str:
        """Anything that the author should know."""
        old, notes = self.last_read, []
        if is_drastic or monotonic() > self._kept_at + BETWEEN_VERSIONS:
            notes += [] if self._keep(old, label) else [_NOT_KEPT]
        disk.write(self.event, old, new)
        self.last_read, self._is_kept = new, False
        self.writes += 1
        for name in disk.differences(old, new):
            if _encoding(old, name) == "cp1252" and _encoding(new, name) == "utf_8":
                notes.append(f"{name} is now saved as UTF-8, since it needed more letters.")
        return " ".join(notes)

    def _keep(self, contents: EventContents, label: str) -> bool:
        self._kept_at = monotonic()
        try:
            if self.versions:
                self.versions.keep(contents, label)
        except OutputError:
            return False
        return True

    def _keep_own(self, label: str) -> None:
        self._is_kept = self._is_kept or self._keep(self.last_read, label)


def _cleaned(
    control: Control, values: Mapping[str, Value], unknown: Mapping[str, str]
) -> dict[str, Value]:
    """A key that is no field can only be cleared."""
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


def _text_file(contents: EventContents, name: str) -> TextEventFile:
    if not isinstance(file := contents.files.get(name), TextEventFile):
        raise MissingError(f"{name} is not one of the event's YAML or Markdown files.")
    return file


def _encoding(contents: EventContents, name: str) -> str:
    file = contents.files.get(name)
    return file.decoded.encoding if isinstance(file, TextEventFile) and file.decoded else ""
