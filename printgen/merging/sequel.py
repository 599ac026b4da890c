"""Starts a new event with the people, places and look of an earlier one."""

import os
import re
import shutil
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from printgen.disk import OutputError, write_atomically, writing
from printgen.editing import disk
from printgen.editing.batches import Batch, with_batch
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.forms import Control, Value
from printgen.editing.meanings import with_meanings_kept
from printgen.editing.names import IN_PLACE, Mention
from printgen.editing.values import texts_in
from printgen.inputs.documents.runs import TextRun, markdown_of
from printgen.merging.incoming import Values
from printgen.merging.pictures import NewPictures
from printgen.merging.versions_of_event import check_can_be_read, picture_carrier
from printgen.model.parsing.ids import slug
from printgen.model.sections.details import FORMAT
from printgen.model.sections.orders import MAJOR
from printgen.model.sections.people import PEOPLE_AND_NPCS
from printgen.prose.placeholders import REFERENCE
from printgen.reading.layouts_folder import find_layouts_folder
from printgen.tonight.played import notes_of_every_night

# The lists that carry over unless the author says otherwise, and those that never do.
USUAL = (*PEOPLE_AND_NPCS, "orders", "gear", "traits", "marvels", "items", "locations", "cast")
NEVER = ("runs",)
_SETTINGS = ("event", "rules", "print")
_OF_ONE_EVENING = {"event": ("title", "date", "aftermath", "ignore"), "cast": ("run", "absent")}


@dataclass(frozen=True)
class SequelPlan:
    """What a sequel takes from the earlier event. Entries are named by their keys."""

    title: str
    sections: Collection[str] = USUAL
    left: Collection[str] = ()  # those who have left the story
    # The goals and secrets that are over, by key and field, each by its number.
    dropped: Mapping[tuple[str, str], Collection[int]] = field(default_factory=dict)


def start_sequel(source: EventContents, folder: Path, plan: SequelPlan) -> EventContents:
    """Write a sequel into a new or empty folder, whole or not at all. `source` is not changed."""
    check_can_be_read(source)
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        message = f"{folder} is there already, and a sequel never overwrites"
        raise OutputError(message, "name a new folder", folder)
    if source.path.is_dir() and folder.resolve().is_relative_to(source.path.resolve()):
        message = f"{folder} is inside the earlier event, and the two would be read as one"
        raise OutputError(message, "name a folder outside it", folder)
    was_there = folder.is_dir()
    try:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            return _write(source, folder, plan)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        if was_there:
            folder.mkdir(exist_ok=True)
        raise


def _write(source: EventContents, folder: Path, plan: SequelPlan) -> EventContents:
    _copy_layouts(disk.folder_of(source.path), folder)
    old, pictures, batch = disk.read_contents(folder), NewPictures(), Batch()
    carry, kept = picture_carrier(old, source, pictures, {}), _kept_entries(source, plan)
    of_the_night = notes_of_every_night(source.path)
    for key, entry in kept.items():
        made = (note for one in _keys_of(entry, source) for note in of_the_night.get(one, ()))
        notes = [_as_markdown(*note) for note in sorted(made, key=lambda note: note[0])]
        values = carry(entry, _carried_values(source, entry, kept, plan, notes))
        (batch.new if entry.form.is_list else batch.edits)[key] = values
    batch.edits["event"] = {"format": str(FORMAT), "title": plan.title} | batch.edits["event"]
    look = source.entry("theme")
    pictures.write([carry(look, look.values), *batch.new.values(), *batch.edits.values()])
    # The system comes first, since it decides the ids of the Orders.
    new = with_batch(with_batch(old, Batch(batch.edits)), Batch(new=batch.new))
    disk.write(old, new := with_meanings_kept(source, new))
    return new


def _keys_of(entry: StoredEntry, source: EventContents) -> list[str]:
    """Return every key by which an entry may be known: those from `formerly`, then its own."""
    section, names = entry.key.partition("/")[0], texts_in(entry.values.get("formerly", []))
    former = {f"{section}/{slug(name)}" for name in names}
    return [*sorted(former - source.entries.keys()), entry.key]


def _as_markdown(made: datetime, note: str) -> str:
    """Return a note from the night as a dated paragraph, in which nothing is read as a mark."""
    words = "".join(filter(str.isprintable, " ".join(note.split())))
    apart = re.sub(r"\[(?=\[)", "[\0", words)  # `markdown_of` would leave a mention as it is
    return markdown_of([TextRun(f"{made:%Y-%m-%d %H:%M}: {apart}")]).replace("[\0", "\\[")


def _copy_layouts(source: Path, folder: Path) -> None:
    if layouts := find_layouts_folder(source):
        for path in layouts.rglob("*"):
            inner = path.relative_to(source)
            if (
                path.is_file()
                and not path.is_symlink()
                and not any(p[0] in "._" for p in inner.parts)
            ):
                write_atomically(folder / inner, path.read_bytes())


def _kept_entries(source: EventContents, plan: SequelPlan) -> dict[str, StoredEntry]:
    sections = {*_SETTINGS, *plan.sections}.difference(NEVER)
    entries = source.entries.items()
    kept = {k: one for k, one in entries if one.section in sections and k not in plan.left}
    # A day's own cast carries over only if there was no other day.
    has_one_run, cast = len(list(source.of("runs"))) == 1, dict[str, str]()
    for key, casting in sorted(entries, key=lambda one: "run" in one[1].values):
        if casting.section == "cast" and key in kept:
            refers_to = casting.form.fields["character"].kind.refers_to
            person = source.names.target(Mention(casting.text("character"), refers_to))
            if person and person.key in kept and (has_one_run or not casting.text("run")):
                cast[person.key] = key
    return {key: one for key, one in kept.items() if one.section != "cast" or key in cast.values()}


def _carried_values(
    source: EventContents,
    entry: StoredEntry,
    kept: Collection[str],
    plan: SequelPlan,
    notes: list[str],
) -> Values:
    values = dict[str, Value]()
    for name, value in source.names.parted(entry.form, entry.values).items():
        if name in ("id", "format", *_OF_ONE_EVENING.get(entry.section, ())):
            continue
        if over := plan.dropped.get((entry.key, name)):
            value = [one for number, one in enumerate(value) if number not in over]
        values[name] = _LeftBehind(source, kept, notes).without(entry.form.fields[name], value)
    if notes:
        values["notes"] = "\n\n".join(filter(None, (values.get("notes", ""), *notes)))
    return {name: value for name, value in values.items() if value}


@dataclass
class _LeftBehind:
    """Takes out of a value all that refers to what the sequel does not have.

    What someone knew of a person who has left is added to `notes`, so that it is not lost.
    """

    source: EventContents
    kept: Collection[str]
    notes: list[str]

    def without(self, control: Control, value: Value) -> Value:
        sections = control.kind.refers_to
        if isinstance(value, dict):
            return {name: self.without(control.fields[name], one) for name, one in value.items()}
        if control.shape == "mapping":
            pairs = [[key, self.without(control.inner(key), one)] for key, one in value]
            gone = [
                pair
                for pair in pairs
                if sections and self._name_if_gone(Mention(pair[0], sections))
            ]
            self.notes += (
                f"{self._name_if_gone(Mention(k, sections))}: {text}" for k, text in gone
            )
            return [pair for pair in pairs if pair not in gone]
        if isinstance(value, list):
            whole = Control(control.kind)
            items = (
                self.without(whole if sections and isinstance(one, str) else control.inner(), one)
                for one in value
            )
            return [one for one in items if one]
        if sections and (name := self._name_if_gone(Mention(value, sections))):
            return name if sections == ("locations",) else ""  # a place may be any words
        return re.sub(rf"\\\[|{REFERENCE}", self._as_words, value) if control.kind.texts else value

    def _as_words(self, match: re.Match[str]) -> str:
        if not match["reference"] or not self._name_if_gone(Mention(match["reference"])):
            return match[0]
        return re.sub(r"[\\*_\[\]]", r"\\\g<0>", self.source.names.words_for(match[0]))

    def _name_if_gone(self, mention: Mention) -> str:
        target = self.source.names.target(mention)
        is_built_in = target and target.section == "orders" and target.id in MAJOR
        if not target or target.key in self.kept or (is_built_in and self.source.names.is_invictus):
            return ""
        if target.section == IN_PLACE:
            return "" if target.id in self._items_kept() else target.id
        return self.source.entry(target.key).name or target.id

    def _items_kept(self) -> set[str]:
        """Return the ids of the items that are written inside an entry which is kept."""
        lists = (self.source.entry(key).values.get("items", ()) for key in self.kept)
        items = (item for listed in lists for item in listed if isinstance(item, dict))
        return {item.get("id") or slug(item.get("name", "")) for item in items}
