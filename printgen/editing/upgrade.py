"""Moves an event to format 2 and keeps what it meant in format 1."""

import os
import zlib
from collections.abc import Callable
from functools import partial
from itertools import chain, count
from pathlib import Path

from printgen.disk import move, write_atomically, writing
from printgen.editing import disk
from printgen.editing.changes import home_of, with_edits
from printgen.editing.contents import EventContents
from printgen.editing.errors import EditError
from printgen.editing.files import EventFile, with_prose_in_front
from printgen.editing.meanings import with_mentions_respelt
from printgen.editing.names import Mention
from printgen.inputs.delimited import with_cell
from printgen.inputs.event_files import DELIMITED
from printgen.inputs.images import suffix_for
from printgen.inputs.markdown_file import body_of
from printgen.inputs.paths import is_inside
from printgen.model.sections.details import FORMAT
from printgen.model.sections.groups import EVERYONE, GROUP
from printgen.model.sections.people import PEOPLE
from printgen.reading.format_1 import Clash, prose_in_format_1
from printgen.reading.section_names import is_field_of, section_named

COPIES = "_before-upgrade"  # the folder that keeps each file as it was


def upgrade(event: Path) -> list[str]:
    """Settle every clash and write `format: 2`, and return a sentence on each thing that was done.

    Each step keeps the old meaning and the format is written last, so an upgrade that is cut
    short can be run again. Raises `EditError` or `OutputError`.
    """
    old, folder = disk.read_contents(event), disk.folder_of(event)
    if not old.clashes:
        return []
    _upgraded(old, {})  # what only the author can settle is refused before anything is written
    done = [_renamed(folder, clash) for clash in old.clashes if clash.kind in ("file", "folder")]
    old, pictures = disk.read_contents(event), dict[Path, bytes]()
    new, said = _upgraded(old, pictures)
    copies = _free(folder / COPIES, lambda n: f"{COPIES}-{n}")
    changed = [name for name in disk.differences(old, new) if name in old.files]
    for name in changed:
        write_atomically(copies / name, old.files[name].data)
    for path, data in pictures.items():
        write_atomically(path, data)
    part = new.entry("event").part_with("format")
    disk.write(old, new, last=part.file.name if part else "")
    kept = [f"Each file that changed is in {copies.name}, as it was."] * bool(changed)
    return [*done, *said, f"The event now says `format: {FORMAT}`.", *kept]


def set_aside(folder: Path, name: str) -> str:
    """Put _ before the name of a file or folder, so it is not read, and return the new name."""
    path = folder / name
    if not is_inside(folder, path.parent) or not os.path.lexists(path):
        raise EditError(f"{name} is not in the event's folder.", "Reload the page.")
    return _move(folder, path, f"_{path.stem}")


def _renamed(folder: Path, clash: Clash) -> str:
    if clash.kind == "file":
        name = clash.location.file
        return f"{name} is now {set_aside(folder, name)}, which is not read."
    path = folder / clash.name  # its documents are entries of the section around it
    return f"{clash.name} is now {_move(folder, path, f'{path.stem} folder')}."


def _move(folder: Path, path: Path, stem: str) -> str:
    target = _free(path.with_stem(stem), lambda n: f"{stem}-{n}{path.suffix}")
    with writing(path):
        move(path, target)
    return target.relative_to(folder).as_posix()


def _free(path: Path, numbered: Callable[[int], str]) -> Path:
    others = (path.with_name(numbered(n)) for n in count(2))
    return next(one for one in chain([path], others) if not os.path.lexists(one))


def _upgraded(old: EventContents, pictures: dict[Path, bytes]) -> tuple[EventContents, list[str]]:
    """Return the event with each clash inside a file settled, and a sentence on each.

    Pictures that must become files of their own are added to `pictures`.
    """
    files, ignored, said = dict(old.files), list[str](), list[str]()
    # From the end of each file, so that the places of the others stay true.
    for clash in sorted(
        old.clashes, key=lambda c: (c.location.line, c.location.column), reverse=True
    ):
        at, file = clash.location, files.get(clash.location.file)
        if file is None or clash.kind in ("file", "folder", "holder"):
            continue
        if clash.kind == "anchors":
            files[at.file], done = _with_own_key(file, clash), f"is now `_{clash.name}`"
        elif clash.kind == "prose":
            files[at.file], done = (
                _with_prose_kept(file, pictures),
                "stays in its prose, which is now between the lines of ---",
            )
        elif clash.kind == "column" and (escaped := _with_own_column(old, file, clash)):
            files[at.file], done = escaped, f"is now headed `_{clash.name}`, and is not read"
        else:
            _check_is_passed_over(old, file, clash)
            ignored.append("/".join(filter(None, (at.file, at.sheet, clash.name))))
            done = "is listed under `ignore`"
        said.insert(0, f"{clash.said[0].upper()}{clash.said[1:]} {done}.")
    new = _with_holders_kept(old.with_files(files), said)
    details = new.entry("event")
    if (part := details.part_with("format")) and not part.file.is_editable:
        ignored.append(f"{part.file.name}/format")
    if not home_of(new, "event").is_editable:
        raise EditError(
            f"{new.path.name} cannot be changed by printgen.",
            "Put it in a folder of its own, and upgrade that folder.",
        )
    if ignored:
        new = _with_ignored(new, ignored)
    return with_edits(new, {"event": {"format": str(FORMAT)}}), said


def _with_ignored(contents: EventContents, items: list[str]) -> EventContents:
    listed = [*contents.entry("event").values.get("ignore", ()), *sorted(items)]
    return with_edits(contents, {"event": {"ignore": listed}})


def _with_own_key(file: EventFile, clash: Clash) -> EventFile:
    """Put _ before the clashing YAML key, which marks it as the author's own."""
    lines, at = file.text.split("\n"), clash.location
    line, column = lines[at.line - 1], at.column - 1
    lines[at.line - 1] = line[:column] + line[column:].replace(clash.name, f"_{clash.name}", 1)
    return file.with_text("\n".join(lines))


def _with_prose_kept(file: EventFile, pictures: dict[Path, bytes]) -> EventFile:
    """Move a Markdown file's prose into its front matter, where no heading starts a field."""
    inside = dict[str, bytes]()
    prose = prose_in_format_1(body_of(file.text), inside)
    for name, data in inside.items():
        stem, suffix = f"picture-{zlib.crc32(data):08x}", suffix_for(data)
        pictures[file.source.path.with_name(stem + suffix)] = data
        prose = prose.replace(name, stem + suffix)
    return with_prose_in_front(file, prose)


def _with_own_column(old: EventContents, file: EventFile, clash: Clash) -> EventFile | None:
    """Put _ before a CSV column's heading, or return None if that would not settle the clash."""
    if file.source.suffix not in DELIMITED:
        return None
    is_field = partial(is_field_of, section_named(file.source.path.stem))
    new = file.with_text(
        with_cell(file.text, file.name, is_field, clash.location, f"_{clash.name}")
    )
    is_left = any(one.said == clash.said for one in old.with_files({file.name: new}).clashes)
    return None if is_left else new


def _check_is_passed_over(old: EventContents, file: EventFile, clash: Clash) -> None:
    """Refuse a worksheet that format 1 read as the section that its workbook is named after."""
    own, read = section_named(file.source.path.stem), old.gathered.parsed[file.source].tables
    if clash.kind == "worksheet" and own and all(table.section != own for table in read):
        raise EditError(
            f"Format 1 read {clash.said} as `{own}`.", f"Rename it {own}, and try again."
        )


def _with_holders_kept(contents: EventContents, said: list[str]) -> EventContents:
    """Respell each holder who is a person so that no Order or group could be meant."""
    for clash in [one for one in contents.clashes if one.kind == "holder"]:
        person = contents.names.target(Mention(clash.name, PEOPLE))
        if person is None:
            continue  # it was an error in format 1 too
        spelling = person.id
        if (
            contents.names.target(Mention(spelling, GROUP.refers_to)) != person
            or spelling == EVERYONE
        ):
            spelling = f"{person.id} the character"
            former = contents.entry(person.key).values.get("formerly", [])
            contents = with_edits(
                contents, {person.key: {"formerly": [*dict.fromkeys([*former, spelling])]}}
            )
        holders = (
            (e, e.values.get("holder", []))
            for e in contents.entries.values()
            if "holder" in e.form.fields
        )
        edits = {
            entry.key: {"holder": [spelling if one == clash.name else one for one in names]}
            for entry, names in holders
            if clash.name in names
        }
        contents = with_mentions_respelt(contents, edits)
        said.append(f"{clash.said[0].upper()}{clash.said[1:]} is now `{spelling}`.")
    return contents
