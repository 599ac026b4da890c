"""Works out the `EventContents` after each kind of change, without writing to the disk."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath

from printgen.editing.contents import EventContents, FilePart, StoredEntry
from printgen.editing.entry_lists import WrittenEntry, key_for
from printgen.editing.errors import EditError
from printgen.editing.files import SETTINGS, EventFile, MarkdownFile, YamlFile, event_file
from printgen.editing.forms import Form, Value, label_of
from printgen.editing.rewriting import NEW_ENTRY, Edits, Rewrite, check_read_back, rewritten
from printgen.editing.values import node_of, value_of, with_values
from printgen.editing.yaml_tree import Data
from printgen.inputs.event_files import MARKDOWN, SourceFile
from printgen.inputs.nodes import BLANK
from printgen.model.event import SECTIONS
from printgen.model.parsing.ids import slug, unused_id
from printgen.model.sections.people import PEOPLE_AND_NPCS
from printgen.reading.layouts_folder import find_layouts_folder
from printgen.reading.section_names import section_of_folder
from printgen.text.shared_ends import shared_ends


def with_edits(contents: EventContents, edits: Edits) -> EventContents:
    """Give entries new values."""
    return rewritten(contents, partial(edit, edits=edits)) if any(edits.values()) else contents


def edit(rewrite: Rewrite, edits: Edits) -> None:
    """Add new values to a rewrite. Each goes to the file that has its field, if one has."""
    for key, values in edits.items():
        entry, home = rewrite.old.entry(key), None
        for name, value in values.items():
            if name in entry.linked:
                message = f"{label_of(name)} comes from {entry.linked[name]}."
                raise EditError(message, "Change it there, or take the text over.")
            if part := entry.part_with(name):
                rewrite.set(entry, part, {name: value})
            elif value:
                home = home or _part_for_new_fields(rewrite, entry)
                rewrite.set(entry, home, {name: value})


def delete(rewrite: Rewrite, entries: Sequence[StoredEntry]) -> None:
    """Take entries out of a rewrite, from every file that has a part of them."""
    for entry in entries:
        _own_part(entry)
        for file, _, _ in entry.parts:
            if isinstance(file, MarkdownFile):
                rewrite.gone.append(file.name)
            else:
                listed = rewrite.listed(file, entry.section)
                listed[:] = [one for one in listed if one.key != entry.key]


def new_id(contents: EventContents, form: Form, name: str, retired: Collection[str] = ()) -> str:
    """Return an id for a new entry of that name, which no entry has and none `retired` had."""
    words = " ".join(name.split()[:6]) if form.entry.id_fields else name
    taken = _ids_in_use(contents, form) | {id_.casefold() for id_ in retired}
    return unused_id(slug(words or form.entry.noun), taken)


def is_id_taken(contents: EventContents, form: Form, id_: str) -> bool:
    """Return whether an entry of that section, or another person, has the id."""
    sections = PEOPLE_AND_NPCS if form.name in PEOPLE_AND_NPCS else (form.name,)
    return any(f"{section}/{id_}" in contents.entries for section in sections)


def _ids_in_use(contents: EventContents, form: Form) -> set[str]:
    """Return the ids of a section's entries, and of all that a mention can name."""
    others = (e for e in contents.entries.values() if e.form is form or contents.names.typed(e.key))
    return {entry.id.casefold() for entry in others}


def with_new(
    contents: EventContents,
    form: Form,
    id_: str,
    fields: dict[str, Data],
    after: StoredEntry | None = None,
) -> tuple[EventContents, str]:
    """Add an entry `after` another, or else last, and return the contents and its key.

    Its id is written out from the start, so that it outlasts a rename in another program.
    """
    others = list(contents.of(form.name))
    if len(others) >= (most := SECTIONS[form.name].most):
        raise EditError(f"An event holds at most {most:,} {form.name}.", "Delete some first.")
    if after is None or not after.is_ordinary:
        after = next((entry for entry in reversed(others) if entry.is_ordinary), None)
    file = after.parts[0].file if after else home_of(contents, form.name)
    if isinstance(file, MarkdownFile):
        file, after = markdown_beside(contents, file, id_), None
    position = after.parts[0].number + 1 if after else len(file.written(form.name))
    if not isinstance(file, MarkdownFile) or PurePosixPath(file.name).stem != id_:
        fields = fields | {key_for(form.entry, fields, "id"): id_}

    def change(rewrite: Rewrite) -> None:
        listed = rewrite.listed(file, form.name)
        document = listed[position - 1].document if after else -1
        listed.insert(position, WrittenEntry(fields, document=document))
        rewrite.meant[NEW_ENTRY] |= value_of(form.control, node_of(fields))

    new = rewritten(contents, change)
    # An entry that adds to a major Order takes that Order's id.
    return new, next(key for key in new.entries if key not in contents.entries)


def with_many_new(
    contents: EventContents, form: Form, entries: Sequence[Mapping[str, Value]]
) -> EventContents:
    """Add entries at the end of their section's YAML file."""
    file = home_of(contents, form.name)
    new = [WrittenEntry(with_values(form.control, {}, values)) for values in entries]
    return rewritten(contents, lambda rewrite: rewrite.listed(file, form.name).extend(new))


def without(contents: EventContents, entry: StoredEntry) -> EventContents:
    """Return the event without an entry."""
    return rewritten(contents, partial(delete, entries=[entry]))


def with_moved(
    contents: EventContents, entry: StoredEntry, before: StoredEntry | None
) -> EventContents:
    """Move an entry before another, or else to the end."""
    file, number, _ = _own_part(entry)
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
        return with_numbered_files(contents, [one for one in order if _is_with(one, file)])

    def change(rewrite: Rewrite) -> None:
        listed = rewrite.listed(file, entry.section)
        written, neighbour = listed.pop(number), beside[-1]
        at = next(n for n, one in enumerate(listed) if one.key == neighbour.key)
        if listed[at].document != written.document:
            written = WrittenEntry(written.fields, document=listed[at].document, key=written.key)
        listed.insert(at + (neighbour is not before), written)

    return rewritten(contents, change)


def with_restored(now: EventContents, then: EventContents, key: str) -> EventContents:
    """Put one entry back as it was `then`."""
    old, new = then.entries.get(key), now.entries.get(key)
    if not old:
        return without(now, now.entry(key))
    if new:
        differing = (n for n in old.form.fields if old.values.get(n) != new.values.get(n))
        kept = ("id", "formerly")  # since others may have come to use them
        return with_edits(
            now, {key: {n: old.values.get(n, "") for n in differing if n not in kept}}
        )
    file, number, _ = old.parts[0]
    if file.source.suffix in MARKDOWN and file.name not in now.files:
        return now.with_files({file.name: file})
    keys = [entry.key for entry in then.of(old.section) if entry.file == file.name]
    above = (now.entries[k] for k in reversed(keys[: keys.index(key)]) if k in now.entries)
    below = next((now.entries[k] for k in keys[keys.index(key) :] if k in now.entries), None)
    after, fields = next(above, None), file.written(old.section)[number].fields
    restored, key = with_new(now, old.form, old.id, fields, after or below)
    if below and not after and below.file == restored.entry(key).file:
        restored = with_moved(restored, restored.entry(key), restored.entry(below.key))
    return _with_old_lines(now, restored, key, _own_lines(without(then, old), then, file.name))


def _own_lines(lacking: EventContents, having: EventContents, name: str) -> tuple[list[str], slice]:
    """Return a file's lines, and those among them that another state of it lacks."""
    own, other = (
        side.files[name].text.splitlines(True) if name in side.files else []
        for side in (having, lacking)
    )
    start, tail = shared_ends(other, own)
    return own, slice(start, len(own) - tail)


def _with_old_lines(
    before: EventContents, restored: EventContents, key: str, old: tuple[list[str], slice]
) -> EventContents:
    """Spell a restored entry as it once was, comments and all, if that reads the same."""
    file = restored.entry(key).parts[0].file
    lines, own = _own_lines(before, restored, file.name)
    lines[own] = old[0][old[1]]
    new = restored.with_files({file.name: file.with_text("".join(lines))})
    with suppress(EditError):
        check_read_back(restored, new, {})
        return new if list(new.entries) == list(restored.entries) else restored
    return restored


def check_is_listed(entry: StoredEntry) -> None:
    """Raise `EditError` if the entry's section is a single set of fields, not a list."""
    if not entry.form.is_list:
        raise EditError(f"There is always one `{entry.section}`.", "Change its fields instead.")


def home_of(contents: EventContents, section: str) -> EventFile:
    """Return the YAML file for a section that has no entry to follow. It may be a new one."""
    event = contents.path
    folder = event if event.is_dir() else event.parent
    read = (file for file in contents.files.values() if file.source in contents.gathered.parsed)
    files = [file for file in read if isinstance(file, YamlFile)]
    if section in SETTINGS:
        layouts = (find_layouts_folder(folder) or Path("layouts")).name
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
    holders = [file for file in files if file.has_section(section)]
    holders += [file for file in files if file.name.casefold() == name]
    if len(files) == 1 or name == "event.yaml":
        holders += [file for file in files if file.has_section("event")]
    return holders[0] if holders else event_file(SourceFile(folder / name, name), b"")


def _own_part(entry: StoredEntry) -> FilePart:
    """Return the part that gives an entry its place, or refuse if a form cannot change it."""
    check_is_listed(entry)
    for file in (part.file for part in entry.parts if not part.file.is_editable):
        if not file.is_broken:
            message = f"{entry.name or 'This'} comes from {file.name}."
            raise EditError(message, "Change it there, or take the text over.")
        file.written(entry.section)  # which says why it cannot be changed
    return entry.parts[0]


def _part_for_new_fields(rewrite: Rewrite, entry: StoredEntry) -> FilePart:
    """Return the part that takes the fields which an entry does not have yet. It may be new."""
    contents = rewrite.old
    if entry.form.is_list:
        own = (part for part in entry.parts if part.file.is_editable or part.file.is_broken)
        return next(own, None) or _companion(rewrite, entry)
    home = home_of(contents, entry.section)
    home = next((file for file in rewrite.lists if file.name == home.name), home)
    own = (p for p in entry.parts if p.file is home or entry.section not in SETTINGS)
    return next((p for p in own if p.file.is_editable), None) or FilePart(home, 0, BLANK)


def _companion(rewrite: Rewrite, entry: StoredEntry) -> FilePart:
    """Start a Markdown file for what is added to an entry of a document or a spreadsheet.

    The reader joins the two by their id, and the entry keeps its place in its list.
    """
    contents, first = rewrite.old, entry.parts[0].file
    if not contents.path.is_dir():
        raise EditError(f"{first.name} cannot be changed here.", "Open it, and change it there.")
    if not section_of_folder(first.name):
        name = f"{entry.section}/{entry.section}.md"
        first = event_file(SourceFile(contents.path / name, name), b"")
    taken = {file.name: file for file in rewrite.lists}
    part = FilePart(markdown_beside(contents, first, entry.id, taken), 0, BLANK)
    if PurePosixPath(part.file.name).stem != entry.id:
        rewrite.set(entry, part, {"id": entry.id})
    return part


def _container(file: EventFile) -> str:
    """Return the name of what holds a file's entries: its folder if Markdown, or else itself."""
    return file.name.rpartition("/")[0] + "/" if isinstance(file, MarkdownFile) else file.name


def _is_with(entry: StoredEntry, file: EventFile) -> bool:
    return _container(entry.parts[0].file) == _container(file)


def with_numbered_files(contents: EventContents, order: list[StoredEntry]) -> EventContents:
    """Number Markdown files, which are read in the order of their names. Their ids stay."""
    ids = {entry.key: {"id": entry.id} for entry in order if not entry.text("id")}
    contents = with_edits(contents, ids)
    files: dict[str, EventFile | None] = {entry.file: None for entry in order}
    for number, entry in enumerate(order, 1):
        file = contents.files[entry.file]
        own = re.sub(r"^[0-9]+[-_ .]+(?=.+\.)", "", PurePosixPath(file.name).name)
        source = _beside(file, f"{number:0{max(2, len(str(len(order))))}}-{own}")
        if source.name in contents.files and source.name not in files:
            raise EditError(f"{source.name} is in the way.", "Rename that file, or delete it.")
        files[source.name] = event_file(source, file.data)
    new = contents.with_files(files)
    check_read_back(contents, new, {})
    return new


def markdown_beside(
    contents: EventContents, file: EventFile, id_: str, planned: Collection[str] = ()
) -> EventFile:
    """Return a new, empty Markdown file for an entry, in the folder of another file."""
    others = (PurePosixPath(name) for name in (*contents.files, *planned))
    folder = PurePosixPath(file.name).parent
    taken = {
        p.stem.casefold() for p in others if p.parent == folder and p.suffix.lower() in MARKDOWN
    }
    return event_file(_beside(file, f"{unused_id(id_.lstrip('_'), taken | {'readme'})}.md"), b"")


def _beside(file: EventFile, name: str) -> SourceFile:
    return SourceFile(file.source.path.with_name(name), _container(file) + name)
