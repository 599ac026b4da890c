"""A file's text, however it was saved."""

import codecs
import re
import stat
from pathlib import Path

from printgen.diagnostics import Location, Problems
from printgen.sources import limits
from printgen.sources.spelling import quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
# An accented Latin letter or a punctuation mark in UTF-8, and the same read as Windows-1252.
_SURELY_UTF8 = re.compile(rb"\xc3[\xa0-\xbf]|\xe2[\x80\x99][\x80-\xbf]")
_GARBLED = re.compile("â€|â™|Ã[¡-¿]|\ufffd")
_SAVE_AS = "save the file as UTF-8 (in Excel, choose CSV UTF-8)"


def read_bytes(path: Path, name: str, problems: Problems) -> bytes | None:
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise OSError(0, "It is not an ordinary file")
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, limits.FILE_BYTES) + 1)
    except OSError as error:
        problems.error(
            "unreadable-file",
            f"{name} cannot be read: {(error.strerror or 'unknown cause').lower()}",
            Location(name),
            "check that it is there, and close any program that has it open",
        )
        return None
    if len(data) > limits.FILE_BYTES:
        problems.error(
            "file-too-large",
            f"{name} is over the limit of 20 MB for one file",
            Location(name),
            "split it into several files in the event's folder",
        )
        return None
    return data


def read_text(path: Path, name: str, problems: Problems) -> str | None:
    """The text with `\\n` for line ends. `name` is what messages call the file."""
    data = read_bytes(path, name, problems)
    return None if data is None else decode(data, name, problems)


def decode(data: bytes, name: str, problems: Problems) -> str | None:
    encoding = _encoding_of(data)
    if data.startswith(_NOT_TEXT) or (encoding in (None, "utf-8") and data.count(0, 0, 4096) > 8):
        problems.error(
            "not-text",
            f"{name} is not plain text, whatever its name says",
            Location(name),
            "use Save As and choose plain text or CSV UTF-8; renaming a file does not convert it",
        )
        return None
    if max(data.count(b"\n"), data.count(b"\r")) > limits.LINES:
        message = f"{name} is over the limit of a million lines"
        problems.error("file-too-large", message, Location(name), "split it into several files")
        return None
    try:
        text = _with_newlines(data.decode(encoding or "utf-8"))
    except UnicodeDecodeError as error:
        if encoding is None and not _SURELY_UTF8.search(data):
            return _guess(data, name, problems)
        text = _with_newlines(data.decode(encoding or "utf-8", "replace"))
        problems.error(
            "mixed-encoding",
            f"{name} is {error.encoding.upper()}, but part of it was saved in another encoding",
            whole_file(text, name).narrowed_to("\ufffd"),
            f"type the marked character again, then {_SAVE_AS}",
        )
        return text.replace("\ufffd", "?")
    if not text.isascii() and (garbled := _GARBLED.search(text)):
        problems.warn(
            "garbled-text",
            f"{quoted(garbled[0])} looks like a letter that an earlier save damaged",
            whole_file(text, name).narrowed_to(garbled[0]),
            f"type it again, with any others like it, then {_SAVE_AS}",
        )
    return text


def whole_file(text: str, name: str) -> Location:
    lines = tuple(text.split("\n"))
    return Location(name, lines=lines, last_line=len(lines))


def _encoding_of(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:400:2], data[1:400:2]
    if odd.count(0) > len(odd) / 3 and even.count(0) < len(even) / 10:
        return "utf-16-le"
    if even.count(0) > len(even) / 3 and odd.count(0) < len(odd) / 10:
        return "utf-16-be"
    return None


def _guess(data: bytes, name: str, problems: Problems) -> str:
    text = _with_newlines(data.decode("cp1252", "replace"))
    sample = re.search(r"[A-Za-z]{0,20}[^\x00-\x7f]\w{0,20}", text)
    word = sample[0] if sample else ""
    problems.warn(
        "guessed-encoding",
        f"{name} is not UTF-8, so it was read as Windows-1252",
        whole_file(text, name).narrowed_to(word),
        f"check that {quoted(word)} is what you typed; to be sure, {_SAVE_AS}",
    )
    return text


def _with_newlines(text: str) -> str:
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return re.sub("\r\r\n|\r\n?", "\n", text) if "\r" in text else text
