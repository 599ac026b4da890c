"""`manifest.json` and `printed.json` as bytes, and back."""

import hashlib
import json
from collections.abc import Iterable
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

FORMAT = 1
MANIFEST = "manifest.json"
PARTIAL = "partial"

_compact = json.JSONEncoder(ensure_ascii=False).encode


def manifest_bytes(manifest: Manifest) -> bytes:
    members = {
        "format": _compact(FORMAT),
        "event": _compact(manifest.event),
        **_given(run=_compact(manifest.run)),
        "partial": _compact(manifest.partial),
        **_given(source=_compact(manifest.source), digest=_compact(manifest.digest)),
        "files": _array((_file(file) for file in manifest.files), 1),
        "record": _object(_record(manifest.record, 2), 1),
        "withdrawn": _array(map(_compact, manifest.withdrawn), 1),
        **_given(follows=_compact(manifest.follows)),
    }
    if manifest.superseded.sent:
        members["superseded"] = _object(_record(manifest.superseded, 2), 1)
    if manifest.table is not None:
        members |= {
            "table": _object(_record(manifest.table, 2), 1),
            "outdated": _array(map(_compact, manifest.outdated), 1),
            "outdated_files": _array(map(_compact, manifest.outdated_files), 1),
        }
    return _encode(members)


def record_digest(record: PrintRecord | None) -> str:
    return hashlib.sha256(record_bytes(record)).hexdigest()[:16] if record else ""


def record_bytes(record: PrintRecord) -> bytes:
    return _encode({"format": _compact(FORMAT), **_record(record, 1)})


def read_manifest(folder: Path) -> Manifest | None:
    """None when the folder has no manifest of ours that can be read whole."""
    from pydantic import TypeAdapter, ValidationError

    document = our_manifest(folder)
    try:
        return None if document is None else TypeAdapter(Manifest).validate_python(document)
    except ValidationError:
        return None


def our_manifest(folder: Path) -> dict[str, Any] | None:
    """The manifest as JSON, checked only as far as its paths. Other tools use its name too."""
    path = folder / MANIFEST
    try:
        if path.is_symlink() or not path.is_file():
            return None
        document = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        return None
    files = document.get("files")
    if not isinstance(files, list):
        return None
    if not all(isinstance(file, dict) and isinstance(file.get("path"), str) for file in files):
        return None
    return document if "record" in document or any("audience" in file for file in files) else None


def listed_paths(document: dict[str, Any]) -> list[str]:
    """The manifest itself, then its files."""
    return [MANIFEST, *(file["path"] for file in document["files"])]


def _file(file: OutputFile) -> str:
    members = {
        "path": _compact(file.path),
        "audience": _compact(file.audience),
        "pages": _compact(file.pages),
        "pieces": _array(map(_placement, file.pieces), 3),
    }
    return _object(members, 2)


def _placement(piece: Placement) -> str:
    return _compact(
        {
            "kind": piece.kind,
            "id": piece.id,
            "owner": piece.owner,
            "revision": piece.revision,
            "side": piece.side,
            "page": piece.page,
            **({"section": piece.section} if piece.section else {}),
            "box": [round(length, 2) + 0.0 for length in piece.box],  # adding 0.0 unsigns -0.0
        }
    )


def _line(entry: PrintedPiece | SentFile) -> str:
    """Leaves out what has its default value, except the null that says where a piece is not."""
    values = ((one, getattr(entry, one.name)) for one in fields(entry))
    return _compact({f.name: value for f, value in values if value is None or value != f.default})


def _record(record: PrintRecord, depth: int) -> dict[str, str]:
    packets = {person: _compact(number) for person, number in sorted(record.packets.items())}
    codes = {envelope: _compact(code) for envelope, code in sorted(record.codes.items())}
    settings = {name: _compact(value) for name, value in record.settings.items()}
    texts = {mark: _compact(text) for mark, text in sorted(record.texts.items())}
    return {
        **_given(event=_compact(record.event)),
        "settings": _object(settings, depth),
        "packets": _object(packets, depth),
        "codes": _object(codes, depth),
        "pieces": _array(map(_line, record.pieces), depth),
        **_given(sent=_array(map(_line, record.sent), depth), texts=_object(texts, depth)),
    }


# One piece to a line reads well in a diff; json's own `indent` would give each a dozen.
def _given(**members: str) -> dict[str, str]:
    return {key: value for key, value in members.items() if value not in ('""', "[]", "{}")}


def _array(items: Iterable[str], depth: int, brackets: str = "[]") -> str:
    indent = "\n" + "  " * depth
    body = f",{indent}  ".join(items)
    return f"{brackets[0]}{indent}  {body}{indent}{brackets[1]}" if body else brackets


def _object(members: dict[str, str], depth: int) -> str:
    return _array((f"{_compact(key)}: {value}" for key, value in members.items()), depth, "{}")


def _encode(members: dict[str, str]) -> bytes:
    return (_object(members, 0) + "\n").encode("utf-8", "backslashreplace")
