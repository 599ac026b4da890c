"""Reads a file's bytes as text, and warns where the text may not be what was typed."""

import json
import math
import re
import stat
from dataclasses import dataclass
from pathlib import Path

from charset_normalizer import from_bytes

from printgen import limits
from printgen.diagnostics import Location, Problems
from printgen.text.spelling import quoted

_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
LINE_END = re.compile("\r\r\n|\r\n?|\n")
# An accented Latin letter or a punctuation mark in UTF-8, as Windows-1252 shows it.
_GARBLED = re.compile("â€|â™|Ã[\xa0-¿]|\ufffd")
_SAVE_AS = "save the file as UTF-8 (in Excel, choose CSV UTF-8)"


@dataclass(frozen=True)
class TextFile:
    """A file's text, with `\\n` for line ends, and how to save it again as it was saved."""

    text: str
    encoding: str  # a Python codec that writes no byte order mark of its own
    line_end: str  # the first that the file has


def read_bytes(path: Path, name: str, problems: Problems) -> bytes | None:
    """Return a file's bytes, or None with an error if it is unreadable or too large."""
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise OSError(0, "It is not an ordinary file")
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, limits.FILE_BYTES) + 1)
    except OSError as error:
        message = f"{name} cannot be read: {(error.strerror or 'unknown cause').lower()}"
        hint = "check that it is there, and close any program that has it open"
        problems.error("unreadable-file", message, Location(name), hint)
        return None
    if len(data) > limits.FILE_BYTES:
        message = f"{name} is over the limit of 20 MB for one file"
        hint = "split it into several files in the event's folder"
        problems.error("file-too-large", message, Location(name), hint)
        return None
    return data


def read_text(path: Path, name: str, problems: Problems) -> str | None:
    """Return a file's text with its line ends as newlines, or None with an error.

    `name` is what messages call the file.
    """
    data = read_bytes(path, name, problems)
    return None if data is None else decode(data, name, problems)


def decode(data: bytes, name: str, problems: Problems) -> str | None:
    """Return the text that `decode_file` finds in the bytes, or None with an error."""
    file = decode_file(data, name, problems)
    return file.text if file else None


def decode_file(data: bytes, name: str, problems: Problems) -> TextFile | None:
    """Decode a file's bytes, noting their encoding and line ends.

    Returns None, with an error, unless all of it is text in one encoding.
    """
    if max(data.count(b"\n"), data.count(b"\r")) > limits.LINES:
        message = f"{name} is over the limit of a million lines"
        problems.error("file-too-large", message, Location(name), "split it into several files")
        return None
    unicode = json.detect_encoding(data)
    # Left to guess, the library reads a short table as Chinese. So it is offered only the form of
    # Unicode that the first bytes name and Windows-1252, and a sample too short to guess from.
    encodings = [unicode.removesuffix("-sig"), "cp1252"]
    match = from_bytes(data, 1, 1, math.inf, encodings, preemptive_behaviour=False).best()
    is_legacy = match is None or match.encoding == "cp1252"
    if data.startswith(_NOT_TEXT) or (unicode == "utf-8" and data.count(0, 0, 4096) > 8):
        message = f"{name} is not plain text, whatever its name says"
        hint = "use Save As and choose plain text or CSV UTF-8; renaming a file does not convert it"
        problems.error("not-text", message, Location(name), hint)
        return None
    if match is None or (is_legacy and (unicode != "utf-8" or _GARBLED.search(str(match)))):
        message = f"part of {name} is not {encodings[0].upper()}: it was saved in another encoding"
        place = whole_file(_with_newlines(data.decode(unicode, "replace")), name)
        hint = f"type the marked character again, then {_SAVE_AS}"
        problems.error("mixed-encoding", message, place.narrowed_to("\ufffd"), hint)
        return None
    text, encoding = _with_newlines(str(match)), match.encoding
    _warn_of_doubtful_letters(text, name, is_legacy, problems)
    if encoding in ("utf_16", "utf_32"):
        encoding += "_le" if data.startswith(b"\xff") else "_be"
    line_end = LINE_END.search(str(match))
    return TextFile(text, encoding, line_end[0] if line_end else "\n")


def whole_file(text: str, name: str) -> Location:
    """Return a location that covers all of a file's text."""
    lines = tuple(text.split("\n"))
    return Location(name, lines=lines, last_line=len(lines))


def _warn_of_doubtful_letters(text: str, name: str, is_legacy: bool, problems: Problems) -> None:
    if is_legacy and (word := re.search(r"[A-Za-z]{0,20}[^\x00-\x7f]\w{0,20}", text)):
        message = f"{name} is not UTF-8, so it was read as Windows-1252"
        hint = f"check that {quoted(word[0])} is what you typed; to be sure, {_SAVE_AS}"
        problems.warn(
            "guessed-encoding", message, whole_file(text, name).narrowed_to(word[0]), hint
        )
    elif not text.isascii() and (word := _GARBLED.search(text)):
        message = f"{quoted(word[0])} looks like a letter that an earlier save damaged"
        hint = f"type it again, with any others like it, then {_SAVE_AS}"
        problems.warn("garbled-text", message, whole_file(text, name).narrowed_to(word[0]), hint)


def _with_newlines(text: str) -> str:
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return LINE_END.sub("\n", text) if "\r" in text else text
