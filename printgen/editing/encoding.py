"""Encodes a file's new text with the encoding and the line ends of the text that it replaces."""

import re
from contextlib import suppress
from difflib import SequenceMatcher

from printgen import limits
from printgen.diagnostics import Problems
from printgen.editing.errors import EditError
from printgen.inputs.decoding import LINE_END, TextFile, decode


def encoded(text: str, name: str, old: TextFile, old_bytes: bytes) -> bytes:
    """Encode text as the old file was, or in UTF-8 if that encoding lacks one of its letters.

    Raises `EditError` if the bytes would be too many, or would not read back as the same text.
    """
    raw = old_bytes.decode(old.encoding, "replace")
    marks = re.match("\ufeff*", raw)
    whole = _with_line_ends(text, old, LINE_END.findall(raw) if "\r" in raw else [])
    # Put back any byte order marks at the start, and DOS end-of-file marks at the end.
    whole = (marks[0] if marks else "") + whole + raw[len(raw.rstrip("\x1a")) :]
    for encoding in (old.encoding, "utf-8"):
        with suppress(UnicodeEncodeError):
            data = whole.encode(encoding)
            if len(data) > limits.FILE_BYTES:
                raise EditError(f"{name} would be over the limit of 20 MB.", "Add less.")
            if decode(data, name, Problems()) == text:
                return data
    hint = "Take out any control codes that came with pasted text."
    raise EditError(f"That text would not read back from {name} as it was typed.", hint)


def _with_line_ends(text: str, old: TextFile, old_ends: list[str]) -> str:
    """Give the text the old file's line ends. If they were mixed, each line keeps its own."""
    if len(set(old_ends)) < 2:
        return text.replace("\n", old.line_end)
    *lines, last = text.split("\n")
    ends = [old.line_end] * len(lines)
    matcher = SequenceMatcher(None, old.text.split("\n")[:-1], lines)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        kept = min(end - start, new_end - new_start)
        ends[new_start : new_start + kept] = old_ends[start : start + kept]
    return "".join(line + end for line, end in zip(lines, ends, strict=True)) + last
