"""Copies an example into a folder, as the start of someone's own event."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from printgen.disk import OutputError, delete, making_folder, write_atomically, writing
from printgen.reprints.record import RECORD_NAME

SCHEMA = "_schema.json"  # an event skips names that start with an underscore
_SCHEMA_LINE = re.compile(rb"^# yaml-language-server:.*\n", re.MULTILINE)


def start_event(folder: Path, example: Path, schema: Mapping[str, object]) -> list[str]:
    """Copy an example and the schema into a folder, and return the files' paths in it.

    It writes every file or none, and never over another.
    """
    files = _files_of(example)
    files[SCHEMA] = (json.dumps(schema, indent=2, ensure_ascii=False) + "\n").encode("utf-8")
    for path in files:
        if os.path.lexists(folder / path):
            message = f"{folder / path} is there already, and printgen init never overwrites"
            raise OutputError(message, "name a new folder", folder / path)
    with ExitStack() as folders, ExitStack() as undo:
        for path, data in files.items():
            target = folder / path
            with writing(target):
                folders.enter_context(making_folder(target.parent))
            write_atomically(target, data)
            undo.callback(delete, target)
        undo.pop_all()
    return list(files)


def _files_of(example: Path) -> dict[str, bytes]:
    """Return an example's files by path, with its YAML pointing editors at the schema."""
    files = {}
    for file in sorted(example.rglob("*")):
        parts = file.relative_to(example).parts
        # Trying the example in place may have left these behind.
        is_generated = parts[0] == "output" or RECORD_NAME.fullmatch(parts[0])
        if is_generated or any(part[0] == "." for part in parts) or not file.is_file():
            continue
        data = file.read_bytes()
        if file.suffix in (".yaml", ".yml") and parts[0] != "layouts":
            line = f"# yaml-language-server: $schema={'../' * (len(parts) - 1) or './'}{SCHEMA}\n"
            data = line.encode("utf-8") + _SCHEMA_LINE.sub(b"", data)
        files["/".join(parts)] = data
    return files
