"""Each kind of change, from one `EventContents` to the next. Nothing here touches the disk."""

import re
import secrets
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from printgen.editing.contents import EventContents, FilePart, StoredEntry
from printgen.editing.entry_lists import Written
from printgen.editing.errors import EditError
from printgen.editing.files import SETTINGS, EventFile, MarkdownFile, YamlFile, event_file
from printgen.editing.forms import Form, forms
from printgen.editing.values import Value, with_values
from printgen.editing.yaml_tree import Data
from printgen.inputs.event_files import SourceFile
from printgen.model.event import SECTIONS
from printgen.model.parsing.ids import slug, unused_id
from printgen.reading.layouts_folder import layouts_of

Edits = Mapping[str, Mapping[str, Value]]  # new values, by an entry's key and then by field


def with_edits(contents: EventContents, event: Path, edits: Edits) -> EventContents:
    parts: defaultdict[tuple[FilePart, str], dict[str, Value]] = defaultdict(dict)
    for key, values in edits.items():
        entry = contents.entry(key)
        home = _part_for_new_fields(contents, event, entry)
        for name, value in values.items():
            if (part := entry.part_with(name)) or value:
                parts[part or home, entry.section][name] = value
    lists: defaultdict[EventFile, dict[str, list[Written]]] = defaultdict(dict)
    for ((file, old), section), values in parts.items():
        control = forms()[section].control
        listed = lists[file].setdefault(section, list(file.entries.get(section, ())))
        if old not in listed:
            listed.append(old)
        listed[listed.index(old)] = old.with_fields(with_values(control, old.fields, values))
    files = {file.name: file.with_entries(changed) for file, changed in lists.items()}
    return contents.with_files(files, {})


def with_new(
    contents: EventContents,
    event: Path,
    form: Form,
    fields: dict[str, Data],
    after: StoredEntry | None = None,
) -> tuple[EventContents, str]:
    """With the new entry's key. It goes where its section's last entry is, unless it is `after`."""
    others = list(contents.of(form.name))
    if len(others) >= (most := SECTIONS[form.name].most):
        raise EditError(f"An event holds at most {most:,} {form.name}.", "Delete some first.")
    if after is None or after.is_read_only:
        after = next((entry for entry in reversed(others) if not entry.is_read_only), None)
    key, written = f"{form.name}/~{secrets.token_hex(4)}", Written(fields)
    file = after.parts[0].file if after else _home(contents, event, form.name)
    if isinstance(file, MarkdownFile):
        name = fields.get(form.entry.name_field) or f"new {form.entry.noun}"
        file, after = _markdown_beside(contents, file, slug(str(name))), None
    listed = list(file.entries.get(form.name, ()))
    keys = list(contents.keys.get((file.name, form.name), ()))
    position = keys.index(after.key) + 1 if after else len(keys)
    if after:
        before = after.parts[0].written
        written = replace(written, document=before.document)
    listed.insert(position, written)
    keys.insert(position, key)
    changed = {file.name: file.with_entries({form.name: listed})}
    return contents.with_files(changed, {(file.name, form.name): keys}), key


def with_many_new(
    contents: EventContents, event: Path, form: Form, entries: Sequence[Mapping[str, Value]]
) -> EventContents:
    """At the end of their section's YAML file."""
    file = _home(contents, event, form.name)
    new = [Written(with_values(form.control, {}, values)) for values in entries]
    changed = file.with_entries({form.name: [*file.entries.get(form.name, ()), *new]})
    return contents.with_files({file.name: changed}, {})


def without(contents: EventContents, entry: StoredEntry) -> EventContents:
    file, listed, keys = _listed(contents, entry)
    del listed[keys.index(entry.key)]
    keys.remove(entry.key)
    new = None if isinstance(file, MarkdownFile) else file.with_entries({entry.section: listed})
    return contents.with_files({file.name: new}, {(file.name, entry.section): keys})


def with_moved(
    contents: EventContents, event: Path, entry: StoredEntry, before: StoredEntry | None
) -> EventContents:
    """Before another entry, or else last."""
    file, listed, keys = _listed(contents, entry)
    order = [one for one in contents.of(entry.section) if one is not entry]
    if before is entry or (before and before not in order):
        return contents
    position = order.index(before) if before else len(order)
    if list(contents.of(entry.section)).index(entry) == position:
        return contents
    beside = [one for one in order[max(0, position - 1) : position + 1] if _is_with(one, file)]
    if not beside:
        message = f"This can only be moved among the entries of {_container(file)}."
        raise EditError(message, "Files are read in the order of their names.")
    if isinstance(file, MarkdownFile):
        order.insert(position, entry)
        return _with_numbered_files(contents, event, [one for one in order if _is_with(one, file)])
    written = listed.pop(keys.index(entry.key))
    keys.remove(entry.key)
    position = keys.index(beside[-1].key) + (beside[-1] is not before)
    if (document := beside[-1].parts[0].written.document) != written.document:
        written = Written(written.fields, document=document)
    listed.insert(position, written)
    keys.insert(position, entry.key)
    changed = {file.name: file.with_entries({entry.section: listed})}
    return contents.with_files(changed, {(file.name, entry.section): keys})


def _container(file: EventFile) -> str:
    return file.name.rpartition("/")[0] + "/" if isinstance(file, MarkdownFile) else file.name


def _is_with(entry: StoredEntry, file: EventFile) -> bool:
    return _container(entry.parts[0].file) == _container(file)


def _with_numbered_files(
    contents: EventContents, event: Path, order: list[StoredEntry]
) -> EventContents:
    """Markdown files are read in the order of their names, so each is numbered. Ids stay."""
    ids = {entry.key: {"id": entry.id} for entry in order if not entry.text("id")}
    contents = with_edits(contents, event, ids)
    files: dict[str, EventFile | None] = {entry.file: None for entry in order}
    keys = {}
    for number, entry in enumerate(order, 1):
        file = contents.files[entry.file]
        own = re.sub(r"^[0-9]+[-_ .]+(?=.+\.)", "", PurePosixPath(file.name).name)
        source = _beside(file, f"{number:0{max(2, len(str(len(order))))}}-{own}")
        if source.name in contents.files and source.name not in files:
            raise EditError(f"{source.name} is in the way.", "Rename that file, or delete it.")
        files[source.name] = event_file(source, file.data)
        keys[source.name, entry.section] = [entry.key]
    return contents.with_files(files, keys)


def with_file_named_after(contents: EventContents, entry: StoredEntry) -> EventContents:
    """For a Markdown file that was made before its entry had a name."""
    file = entry.parts[0].file
    if not isinstance(file, MarkdownFile) or entry.text("id") or not entry.name:
        return contents
    if file.stem == slug(entry.name):
        return contents
    new = replace(_markdown_beside(contents, file, slug(entry.name)), data=file.data)
    keys = {(new.name, entry.section): [entry.key]}
    return contents.with_files({file.name: None, new.name: new}, keys)


def with_restored(
    now: EventContents, event: Path, then: EventContents, key: str
) -> tuple[EventContents, str]:
    """With one entry as it was `then`, and its key."""
    old, new = then.entries.get(key), now.entries.get(key)
    if not old:
        return without(now, now.entry(key)), key
    if new:
        names = (n for n in old.form.fields if old.values.get(n) != new.values.get(n))
        return with_edits(now, event, {key: {n: old.values.get(n, "") for n in names}}), key
    file, written = old.parts[0]
    if isinstance(file, MarkdownFile) and file.name not in now.files:
        return now.with_files({file.name: file}, {(file.name, old.section): [key]}), key
    keys = then.keys[file.name, old.section]
    above = (now.entries[k] for k in reversed(keys[: keys.index(key)]) if k in now.entries)
    below = next((k for k in keys[keys.index(key) :] if k in now.entries), None)
    after = next(above, None)
    now, key = with_new(now, event, old.form, written.fields, after or now.entries.get(below or ""))
    if below and not after and now.entry(below).file == now.entry(key).file:
        now = with_moved(now, event, now.entry(key), now.entry(below))
    return now, key


def check_is_listed(entry: StoredEntry) -> None:
    if not entry.form.is_list:
        raise EditError(f"There is always one `{entry.section}`.", "Change its fields instead.")


def _listed(
    contents: EventContents, entry: StoredEntry
) -> tuple[EventFile, list[Written], list[str]]:
    check_is_listed(entry)
    file = entry.parts[0].file
    return file, list(file.entries[entry.section]), list(contents.keys[file.name, entry.section])


def _part_for_new_fields(contents: EventContents, event: Path, entry: StoredEntry) -> FilePart:
    if entry.form.is_list:
        return entry.parts[0]
    home = _home(contents, event, entry.section)
    own = (p for p in entry.parts if p.file is home or entry.section not in SETTINGS)
    return next((p for p in own if p.file.is_editable), None) or FilePart(home, Written({}))


def _home(contents: EventContents, event: Path, section: str) -> EventFile:
    """The YAML file for a section that has no entry to follow. It may be a new one."""
    folder = event if event.is_dir() else event.parent
    files = [file for file in contents.files.values() if isinstance(file, YamlFile)]
    if section in SETTINGS:
        layouts = (layouts_of(folder) or Path("layouts")).name
        own = (f for name, f in contents.files.items() if name.lower().startswith("layouts/"))
        files = []
        if found := next((f for f in own if section in f.name.lower()), None):
            return found
        name = f"{layouts}/{section}.yaml"
    elif not event.is_dir():
        if event.name not in contents.files:
            raise EditError(f"{event.name} cannot be read.", "Check that it is still there.")
        return contents.files[event.name]
    else:
        name = f"{section if SECTIONS[section].is_list else 'event'}.yaml"
    holders = [file for file in files if section in file.entries]
    holders += [file for file in files if file.name.casefold() == name]
    if len(files) == 1 or name == "event.yaml":
        holders += [file for file in files if "event" in file.entries]
    return holders[0] if holders else event_file(SourceFile(folder / name, name), b"")


def _markdown_beside(contents: EventContents, file: EventFile, id_: str) -> EventFile:
    taken = {PurePosixPath(name).stem.casefold() for name in contents.files} | {"readme"}
    taken |= {entry.id.casefold() for entry in contents.entries.values() if entry.file != file.name}
    return event_file(_beside(file, f"{unused_id(id_, taken)}.md"), b"")


def _beside(file: EventFile, name: str) -> SourceFile:
    return SourceFile(file.source.path.with_name(name), _container(file) + name)
