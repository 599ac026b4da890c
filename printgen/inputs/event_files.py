"""Finds the files that make up an event, in the order in which they are read."""

import os
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from printgen import limits
from printgen.diagnostics import Location, Problems
from printgen.inputs.paths import is_inside, real

YAML = (".yaml", ".yml")
DELIMITED = (".csv", ".tsv")
WORKBOOKS = (".xlsx", ".xlsm")
MARKDOWN = (".md", ".markdown")
WORD, ODS = ".docx", ".ods"
READABLE = (*YAML, *DELIMITED, *WORKBOOKS, *MARKDOWN, WORD, ODS)


@dataclass(frozen=True)
class SourceFile:
    path: Path
    name: str  # from the event's folder, with forward slashes

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()


def find_files(folder: Path, skip: Sequence[Path], problems: Problems) -> list[SourceFile] | None:
    """List every file that may be part of the event, or None with an error if over a limit."""
    files: list[SourceFile] = []
    size = 0
    for file in _walk(folder, folder, "", {real(folder), *map(real, skip)}, problems):
        files.append(file)
        # A document is counted once it is unpacked, and only if it is one of the event's.
        if file.suffix in READABLE and file.suffix not in (WORD, ODS) and file.path.is_file():
            size += min(file.path.stat().st_size, limits.FILE_BYTES)
        if len(files) > limits.FILES or size > limits.EVENT_BYTES:
            problems.error(
                "event-too-large",
                f"this folder is over the limit of {limits.FILES:,} files or 100 MB of text",
                Location(file.name),
                "give the event a folder of its own; names that start with _ are skipped",
            )
            return None
    return files


def _walk(
    folder: Path, parent: Path, prefix: str, seen: set[Path], problems: Problems
) -> Iterator[SourceFile]:
    try:
        with os.scandir(parent) as listing:
            entries = sorted(listing, key=lambda entry: (_name(entry).casefold(), entry.name))
        if prefix.count("/") > limits.NESTING:
            raise OSError(0, f"It is over the limit of {limits.NESTING} levels of nesting")
    except OSError as error:
        message = f"this folder cannot be read: {(error.strerror or 'unknown cause').lower()}"
        hint = "move it out of the event, or start its name with _ to have it skipped"
        problems.error("unreadable-file", message, Location(prefix or "."), hint)
        return
    for entry in entries:
        path, name = Path(entry.path), prefix + _name(entry)
        if entry.name.startswith((".", "_", "~$")):
            continue
        is_folder = os.path.isdir(path)  # noqa: PTH112, as it never raises
        if is_folder and (name.lower() in ("layouts", "output") or real(path) in seen):
            continue
        # A link to a document is reported only if the document is one of the event's.
        is_read = is_folder or path.suffix.lower() in set(READABLE) - {WORD}
        # A Windows junction is a link too, though it does not say so.
        if is_read and (is_folder or entry.is_symlink()) and not is_inside(folder, path):
            report_outside(name, problems)
        elif not is_folder:
            yield SourceFile(path, name)
        elif not is_output(folder, path):
            seen.add(real(path))
            yield from _walk(folder, path, name + "/", seen, problems)


def report_outside(name: str, problems: Problems) -> None:
    """Report a link that leads outside the event's folder."""
    message = f"{name} is a link that leads outside the event's folder"
    hint = "put a copy here in place of the link, or start its name with _ to have it skipped"
    problems.error("outside-event", message, Location(name), hint)


def _name(entry: os.DirEntry[str]) -> str:
    """Return a file's name in a form that can be shown, with its accents composed.

    A name in a foreign encoding has lone surrogates in it, which are replaced.
    """
    return unicodedata.normalize("NFC", entry.name.encode("utf-8", "replace").decode("utf-8"))


def is_output(folder: Path, path: Path) -> bool:
    """Return whether `path` is a folder that printgen wrote, going by its manifest.json."""
    manifest = path / "manifest.json"
    try:
        if not manifest.is_file() or not is_inside(folder, manifest):
            return False
        with manifest.open("rb") as file:
            start = file.read(4096)
    except OSError:
        return False
    return b'"format"' in start and b'"files"' in start
