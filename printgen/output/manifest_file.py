"""Encodes `manifest.json` and the parts that `printed.json` shares, and reads a manifest back."""

import json
from dataclasses import fields
from pathlib import Path
from typing import Any

from printgen.output.manifest import (
    Manifest,
    OutputFile,
    Placement,
    PrintedPiece,
    PrintRecord,
    SentFile,
)

MANIFEST_FORMAT = 1
MANIFEST = "manifest.json"
PARTIAL = "partial"

Json = dict[str, Any]


def manifest_bytes(manifest: Manifest) -> bytes:
    document: Json = {
        "format": MANIFEST_FORMAT,
        "event": manifest.event,
        **given(run=manifest.run),
        "partial": manifest.partial,
        **given(source=manifest.source, digest=manifest.digest),
        "files": [_file(file) for file in manifest.files],
        "record": record_json(manifest.record),
        **given(follows=manifest.follows, notices=list(map(fields_json, manifest.notices))),
        **given(letters=dict(manifest.letters), changed=manifest.changed),
    }
    if manifest.table is not None:
        document["table"] = record_json(manifest.table)
        document["outdated_files"] = manifest.outdated_files
    return encoded(document)


def read_manifest(folder: Path) -> Manifest | None:
    """Read a folder's manifest, or return None if it has none of ours that can be read whole."""
    from pydantic import TypeAdapter, ValidationError

    document = our_manifest(folder)
    try:
        # One that names no source is the first release's, which says too little to build on.
        return (
            None
            if not document or "source" not in document
            else TypeAdapter(Manifest).validate_python(document)
        )
    except ValidationError:
        return None


def our_manifest(folder: Path) -> dict[str, Any] | None:
    """Return a folder's manifest as JSON, or None if it is missing, unreadable or not printgen's.

    Other tools use its name too. It is checked only as far as its paths.
    """
    path = folder / MANIFEST
    try:
        if path.is_symlink() or not path.is_file():
            return None
        document = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    if not isinstance(document, dict) or document.get("format") != MANIFEST_FORMAT:
        return None
    files = document.get("files")
    if not isinstance(files, list):
        return None
    if not all(isinstance(file, dict) and isinstance(file.get("path"), str) for file in files):
        return None
    return document if "record" in document or any("audience" in file for file in files) else None


def listed_paths(document: dict[str, Any]) -> list[str]:
    """Return the paths that a manifest accounts for: its own, then those of its files."""
    return [MANIFEST, *(file["path"] for file in document["files"])]


def _file(file: OutputFile) -> Json:
    pieces = [_placement(piece) for piece in file.pieces]
    listed = {"path": file.path, "audience": file.audience, "pages": file.pages, "pieces": pieces}
    return listed | given(parts=file.parts)


def _placement(piece: Placement) -> Json:
    box = [round(length, 2) + 0.0 for length in piece.box]  # adding 0.0 unsigns -0.0
    return fields_json(piece) | {"box": box}


def fields_json(entry: PrintedPiece | SentFile | Placement) -> Json:
    """Return the fields that differ from their defaults, and those that are None.

    The nulls are kept to say that a piece is in no packet or envelope.
    """
    values = ((one, getattr(entry, one.name)) for one in fields(entry) if one.compare)
    return {f.name: value for f, value in values if value is None or value != f.default}


def record_json(record: PrintRecord) -> Json:
    return {
        **given(event=record.event, is_approximate=record.is_approximate),
        **given(local_name=record.local_name),
        "settings": dict(record.settings),
        "packets": dict(sorted(record.packets.items())),
        "codes": dict(sorted(record.codes.items())),
        "pieces": [fields_json(piece) for piece in record.pieces],
        **given(sent=[fields_json(file) for file in record.sent]),
        **given(texts=dict(sorted(record.texts.items()))),
    }


def given(**members: object) -> Json:
    return {key: value for key, value in members.items() if value}


def encoded(document: Json) -> bytes:
    text = json.dumps(document, ensure_ascii=False, indent=1)
    return f"{text}\n".encode("utf-8", "backslashreplace")
