"""Packs an event as one zip, to send to a co-writer, and unpacks such a zip safely."""

import os
import shutil
import stat
import zlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from printgen import limits
from printgen.app.routing import Refusal
from printgen.app.shared_files import files_to_share
from printgen.disk import writing
from printgen.editing.contents import EventContents
from printgen.editing.disk import folder_of
from printgen.inputs.paths import is_inside, real
from printgen.merging.shared_states import note_sending
from printgen.output.names import DEVICE
from printgen.output.paths import is_plain
from printgen.reading.loading import Loaded

MOST_BYTES = 200_000_000  # packed, and unpacked

_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_TOO_LARGE = f"over the limit of {MOST_BYTES // 1_000_000} MB or {limits.FILES:,} files"
_ASK_AGAIN = "Ask for it again, saved from printgen’s menu."


def pack(contents: EventContents, loaded: Loaded | None) -> bytes:
    """Return a zip of the files that the event reads, and of its records.

    One more file says which state of the event this is, for when the zip comes back.
    """
    path, folder = contents.path, folder_of(contents.path)
    files: dict[str, bytes] = {}
    size = 0
    for file, data in files_to_share(contents, loaded).items():
        if not file.is_file() or not is_inside(folder, file):
            continue
        inner = real(file.parent).joinpath(file.name).relative_to(real(folder)).as_posix()
        size += file.stat().st_size
        if size > MOST_BYTES or len(files) >= limits.FILES:
            raise Refusal(f"This event is {_TOO_LARGE} for a zip.", "Use smaller pictures.")
        if not _is_legal(inner):
            raise Refusal(f"Some computers cannot have a file called {inner}.", "Rename it.")
        try:
            files[inner] = data or file.read_bytes()
        except OSError as error:
            raise Refusal(f"{inner} cannot be read: {error.strerror}.", "Close it.") from error
    files |= [note_sending(contents, files)]
    name, packed = path.name if path.is_dir() else path.stem, BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for inner, data in files.items():
            archive.writestr(f"{name if _is_legal(name) else 'event'}/{inner}", data)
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
