"""Packs an event as one zip, to send to a co-writer, and unpacks such a zip safely."""

import dataclasses
import os
import shutil
import stat
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from printgen import limits
from printgen.app.routing import Refusal
from printgen.diagnostics import Location
from printgen.disk import writing
from printgen.inputs.event_files import is_output
from printgen.inputs.paths import is_inside, real
from printgen.output.names import DEVICE
from printgen.output.paths import is_plain
from printgen.reading.layouts_folder import find_layouts_folder
from printgen.reading.loading import Loaded
from printgen.reprints.record import records_on_disk

MOST_BYTES = 200_000_000  # packed, and unpacked

_EARLIER_VERSIONS = ("~", ".bak", ".orig", ".swp", ".tmp", ".zip")
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_TOO_LARGE = f"over the limit of {MOST_BYTES // 1_000_000} MB or {limits.FILES:,} files"
_ASK_AGAIN = "Ask for it again, saved from printgen’s menu."


def pack(path: Path, loaded: Loaded | None, own_folder: Path) -> bytes:
    """Return a zip of the event's own files, without output, hidden files or earlier versions."""
    if path.is_dir():
        folder, name, found = path, path.name, _files_under(path, path, real(own_folder))
    else:  # its folder may hold anything, so only what it uses is taken
        folder, name = path.parent, path.stem
        used = _paths_in((loaded.event, loaded.layouts.theme)) if loaded else ()
        look = find_layouts_folder(folder)
        layouts = _files_under(folder, look, real(own_folder)) if look else ()
        found = iter(dict.fromkeys([path, *records_on_disk(path).values(), *layouts, *used]))
    packed, size = BytesIO(), 0
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        for count, file in enumerate(f for f in found if f.is_file() and is_inside(folder, f)):
            inner = file.relative_to(folder).as_posix()
            size += file.stat().st_size
            if size > MOST_BYTES or count >= limits.FILES:
                hint = "Move what the event does not use out of its folder."
                raise Refusal(f"This event is {_TOO_LARGE} for a zip.", hint)
            if not _is_legal(inner):
                raise Refusal(f"Some computers cannot have a file called {inner}.", "Rename it.")
            try:
                archive.write(file, f"{name if _is_legal(name) else 'event'}/{inner}")
            except OSError as error:
                raise Refusal(f"{inner} cannot be read: {error.strerror}.", "Close it.") from error
    return packed.getvalue()


def unpack(source: BinaryIO, folder: Path) -> None:
    """Unpack a zip into the new `folder`, with every file or not at all.

    If one folder in the zip holds all the files, that level is dropped.
    """
    if source.seek(0, os.SEEK_END) > MOST_BYTES:
        raise Refusal(f"This zip is {_TOO_LARGE}.", _ASK_AGAIN)
    try:
        with ZipFile(source) as archive:
            members = _members(archive)
            with writing(folder):
                folder.mkdir(parents=True)
            try:
                for name, member in members.items():
                    with writing(folder / name), archive.open(member) as packed:
                        (folder / name).parent.mkdir(parents=True, exist_ok=True)
                        with (folder / name).open("xb") as file:
                            shutil.copyfileobj(packed, file)
            except BaseException:
                shutil.rmtree(folder, ignore_errors=True)
                raise
    except (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error) as error:
        raise Refusal("This is not a zip, or it is damaged.", _ASK_AGAIN) from error


def _members(archive: ZipFile) -> dict[str, ZipInfo]:
    """Return the files to unpack, by name, or refuse a zip that is too large or unsafe.

    zipfile reads no more of a member than its stated size, so the sum of those can be trusted.
    """
    every = archive.infolist()
    if len(every) > limits.FILES or sum(member.file_size for member in every) > MOST_BYTES:
        raise Refusal(f"Unpacked, this zip would be {_TOO_LARGE}.", _ASK_AGAIN)
    members: dict[str, ZipInfo] = {}
    for member in every:
        name = _name_of(member).removeprefix("./")
        parts = name.split("/")
        is_litter = any(p == "__MACOSX" or (p.startswith(".") and p != "..") for p in parts)
        if is_litter or not parts[-1]:
            continue
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        if not _is_legal(name) or is_link or name in members or len(parts) > limits.NESTING:
            raise Refusal(f"This zip holds {name}, which cannot safely be unpacked.", _ASK_AGAIN)
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            message = "This zip has a password, or is packed in an unusual way."
            raise Refusal(message, "Unpack it yourself, and open its folder.")
        members[name] = member
    tops = {name.partition("/")[0] for name in members}
    if len(tops) == 1 and all("/" in name for name in members):
        return {name.partition("/")[2]: member for name, member in members.items()}
    return members


def _name_of(member: ZipInfo) -> str:
    """Return a member's name, with its encoding and slashes put right.

    macOS writes UTF-8 without saying so, and some Windows tools write backslashes.
    """
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    return name.replace("\\", "/")


def _is_legal(name: str) -> bool:
    """Return whether a relative path is safe to create on every system."""
    # A screenshot's name has a narrow space in it, which does not count as printable.
    spaced = name.replace("\u202f", " ").replace("\xa0", " ")
    return is_plain(spaced) and not any(map(DEVICE.match, name.split("/")))


def _files_under(event: Path, top: Path, own_folder: Path) -> Iterator[Path]:
    """Yield the files under `top`, but not output, hidden files, backups or `own_folder`."""
    for parent, folders, names in os.walk(top):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".")
            and Path(parent, name.lower()) != event / "output"
            and Path(parent, name) != own_folder
            and not is_output(event, Path(parent, name))
        )
        for name in sorted(names):
            if not (name.startswith((".", "~$")) or name.lower().endswith(_EARLIER_VERSIONS)):
                yield Path(parent, name)


def _paths_in(value: object) -> Iterator[Path]:
    """Yield the path of each picture and font anywhere within an event or a theme."""
    if isinstance(value, Path):
        yield value
    elif isinstance(value, Mapping):
        yield from _paths_in(tuple(value.values()))
    elif dataclasses.is_dataclass(value) and not isinstance(value, Location | type):
        yield from _paths_in([getattr(value, field.name) for field in dataclasses.fields(value)])
    elif isinstance(value, tuple | list):
        for part in value:
            yield from _paths_in(part)
