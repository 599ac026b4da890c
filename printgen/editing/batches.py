"""Makes many changes to an event's entries in one rewrite of each file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from printgen.editing import changes
from printgen.editing.contents import EventContents
from printgen.editing.entry_lists import WrittenEntry
from printgen.editing.errors import EditError
from printgen.editing.files import EventFile, MarkdownFile
from printgen.editing.forms import Value, forms
from printgen.editing.rewriting import Rewrite, rewritten
from printgen.editing.values import with_values
from printgen.model.event import SECTIONS


@dataclass
class Batch:
    """Changes to entries, each by its key. An order may leave keys out, and may have new ones."""

    edits: dict[str, dict[str, Value]] = field(default_factory=dict)
    new: dict[str, dict[str, Value]] = field(default_factory=dict)
    gone: list[str] = field(default_factory=list)
    orders: dict[str, list[str]] = field(default_factory=dict)  # by section


def with_batch(contents: EventContents, batch: Batch) -> EventContents:
    """Return the event with all of a batch's changes. New entries get the ids in their keys."""
    if not any(vars(batch).values()):
        return contents
    _check_limits(contents, batch)

    def change(rewrite: Rewrite) -> None:
        changes.edit(rewrite, batch.edits)
        for key, file in _homes(contents, batch):
            _add(rewrite, file, key, batch.new[key])
        changes.delete(rewrite, [contents.entry(key) for key in batch.gone])
        for section, order in batch.orders.items():
            _sort_within_files(rewrite, section, order)

    new = rewritten(contents, change)
    for section, order in batch.orders.items():
        new = _with_files_in_order(new, section, order, batch)
    return new


def folder_for_new(contents: EventContents, section: str) -> Path:
    """Return the folder from which the paths in a section's new entries will start."""
    return _home(contents, section).source.path.parent


def _home(contents: EventContents, section: str) -> EventFile:
    """Return the file of a section's last entry that is written by forms, or else a YAML file."""
    own = [one.parts[0].file for one in contents.of(section) if not one.linked]
    editable = [file for file in own if file.is_editable]
    return editable[-1] if editable else changes.home_of(contents, section)


def _homes(contents: EventContents, batch: Batch) -> Iterator[tuple[str, EventFile]]:
    """Yield the file for each new entry. Sections that need the same new file share it."""
    by_section, by_name = dict[str, EventFile](), dict[str, EventFile]()
    for key in batch.new:
        section, _, id_ = key.partition("/")
        file = by_section.get(section) or by_section.setdefault(section, _home(contents, section))
        if isinstance(file, MarkdownFile):
            file = changes.markdown_beside(contents, file, id_, by_name)
        yield key, by_name.setdefault(file.name, file)


def _add(rewrite: Rewrite, file: EventFile, key: str, values: Mapping[str, Value]) -> None:
    section, _, id_ = key.partition("/")
    form, values = forms()[section], {name: one for name, one in values.items() if name != "id"}
    is_named = isinstance(file, MarkdownFile) and PurePosixPath(file.name).stem == id_
    fields = with_values(form.control, {}, values if is_named else values | {"id": id_})
    rewrite.listed(file, section).append(WrittenEntry(fields, key=key))
    rewrite.meant[key] |= values


def _sort_within_files(rewrite: Rewrite, section: str, order: Sequence[str]) -> None:
    """Put each YAML file's entries in order. Those that the order leaves out keep their places."""
    rank = {key: number for number, key in enumerate(order)}
    files = {one.parts[0].file for one in rewrite.old.of(section)}
    files |= {file for file, lists in rewrite.lists.items() if section in lists}
    for file in (one for one in files if one.is_editable and not isinstance(one, MarkdownFile)):
        listed = rewrite.listed(file, section)
        places = [number for number, one in enumerate(listed) if one.key in rank]
        moved = sorted((listed[number] for number in places), key=lambda one: rank[one.key])
        for number, one in zip(places, moved, strict=True):
            document = listed[number].document
            is_at_home = one.document == document or one.source is None
            listed[number] = (
                replace(one, document=document) if is_at_home else _alone(one, document)
            )


def _alone(one: WrittenEntry, document: int) -> WrittenEntry:
    return WrittenEntry(one.fields, document=document, key=one.key)


def _with_files_in_order(
    contents: EventContents, section: str, order: Sequence[str], batch: Batch
) -> EventContents:
    """Number the Markdown files of each folder, if the entries that were there have moved."""
    rank = {key: number for number, key in enumerate(order)}
    own = [
        one
        for one in contents.of(section)
        if one.key in rank and len(one.parts) == 1 and isinstance(one.parts[0].file, MarkdownFile)
    ]
    for folder in dict.fromkeys(PurePosixPath(one.file).parent for one in own):
        there = [one for one in own if PurePosixPath(one.file).parent == folder]
        ranks = [rank[one.key] for one in there if one.key not in batch.new]
        if ranks != sorted(ranks):
            contents = changes.with_numbered_files(
                contents, sorted(there, key=lambda e: rank[e.key])
            )
    return contents


def _check_limits(contents: EventContents, batch: Batch) -> None:
    keys = {*contents.entries, *batch.new}.difference(batch.gone)
    for section in {key.partition("/")[0] for key in batch.new}:
        if sum(key.startswith(f"{section}/") for key in keys) > (most := SECTIONS[section].most):
            raise EditError(f"An event holds at most {most:,} {section}.", "Delete some first.")
