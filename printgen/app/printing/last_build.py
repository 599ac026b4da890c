"""The last build that the Print screen made, kept in the user's own folder across restarts."""

import hashlib
import json
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError, field_validator

from printgen.app.printing.file_rows import FileRow
from printgen.app.printing.verdict import Finding, Verdict
from printgen.disk import write_atomically
from printgen.model.export import export
from printgen.output.manifest import SentFile
from printgen.output.manifest_file import MANIFEST, PARTIAL
from printgen.pipeline import Plan

Scope = Literal["all", "changes"]
MARKING_LENGTH = 16  # the marking of a record of format 2 is the start of its digest


class LastBuild(BaseModel):
    """A build's files, its audit, and the digests that show whether it is still current."""

    id: str
    made: float  # seconds since 1970
    scope: Scope
    folder: str  # the output folder, from the event's
    landed: str  # that folder, or `partial/` in it
    event: str  # its `fingerprint` then; empty if it changed during the build
    record: str  # the print record's marking then, or once this build was marked in it
    manifest: str  # its digest
    sheet: str  # the stock on which labels were skipped
    files: list[FileRow]
    verdict: Verdict
    warnings: list[Finding] = []  # that the event alone does not give
    ticked: set[str] = set()  # by digest, so that a file that comes out the same keeps its tick
    is_marked: bool = False

    @field_validator("record")
    @classmethod
    def _as_marking(cls, stored: str) -> str:
        return stored[:MARKING_LENGTH]

    @property
    def skipped(self) -> int:
        """How many used labels the build leaves blank."""
        return sum(row.skipped for row in self.files)

    def still_skipped(self, stock: str) -> int:
        """Return how many labels a new build on `stock` should skip, as this one did.

        That is none on other stock, or once the part-used sheet has been through the printer.
        """
        waiting = (row for row in self.files if row.digest not in self.ticked)
        return 0 if self.is_marked or stock != self.sheet else sum(row.skipped for row in waiting)

    def is_latest(self, home: Path) -> bool:
        """Return whether nothing else has been built into its folder since."""
        newest = digest_of(home / self.folder / PARTIAL / MANIFEST)
        return self.manifest == (newest or digest_of(home / self.folder / MANIFEST))

    def is_intact(self, home: Path) -> bool:
        """Return whether all its files are still on disk as they were written."""
        landed = home / self.landed
        return all(
            digest_of(landed / row.path) == row.digest for job in self.files for row in job.files
        )


class OldDownloads(BaseModel):
    """The downloads that were kept here before the record had them."""

    files: dict[str, tuple[float, SentFile]] = {}  # by path, with the time
    texts: dict[str, str] = {}


class PrintingState(BaseModel):
    """What the Print screen keeps on disk for one run: its last build, and its used labels."""

    build: LastBuild | None = None
    used: dict[str, int] = {}  # the labels gone from a sheet, by its key
    # These two are read only to be moved into the record.
    marked: dict[str, float] = {}  # when the print record with this digest was written
    downloaded: OldDownloads = OldDownloads()

    @staticmethod
    def read(path: Path) -> "PrintingState":
        """Read the state, or return an empty one if the file is missing or damaged.

        That is no error, since the files to print can be made again.
        """
        with suppress(OSError, ValidationError):
            return PrintingState.model_validate_json(path.read_bytes())
        return PrintingState()

    def write(self, path: Path) -> None:
        write_atomically(path, self.model_dump_json().encode())


def fingerprint(plan: Plan) -> str:
    """Return a digest that stays the same for as long as a build would write the same pages.

    It outlasts a restart. The revision marks stand for the pictures, which `export` only names.
    """
    assert plan.loaded
    parts = [
        version("printgen"),
        repr(plan.loaded.layouts.fingerprint),
        export(plan.loaded.event),
        [piece.revision for piece in plan.job.filed],
    ]
    return digest(json.dumps(parts).encode())


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_of(path: Path) -> str:
    """Return the digest of a file, or an empty string if it is missing or cannot be read."""
    with suppress(OSError):
        return digest(path.read_bytes()) if path.is_file() else ""
    return ""
