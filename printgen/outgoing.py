"""The one way out. Every file for a player, a printer, a shop or a web host leaves by `release`.

The site that Tonight serves passes `clear_for_serving`.
"""

import hashlib
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from time import time
from typing import TYPE_CHECKING

from printgen.audit.memory import Memory
from printgen.bundle import EXAMPLES
from printgen.diagnostics import Hint
from printgen.disk import OutputError, writing
from printgen.output.manifest import Manifest
from printgen.output.manifest_file import read_manifest
from printgen.reading.loading import Loaded
from printgen.reprints.entering import with_sent, with_set
from printgen.reprints.record import update_record
from printgen.reprints.sent import SITE
from printgen.reprints.stored import Record, Way

if TYPE_CHECKING:
    from printgen.audit.report import Report

Judge = Callable[["Report", Path], object]  # raises to keep the files in that folder back
Progress = Callable[[str, int, int], None]

_READ_BEFORE = Memory()


def release(
    loaded: Loaded,
    folder: Path,
    way: Way,
    paths: Collection[str],
    check: Judge | Mapping[str, str],
    progress: Progress | None = None,
) -> dict[str, bytes]:
    """Audit the build in `folder`, enter those of its files in the record, and return their bytes.

    `check` is given the audit's report, and raises unless the files may go. For files that have
    passed already it is instead the SHA-256 that each had then. Nothing is recorded of files that
    are kept back, and none leave if the record cannot be written: that raises `OutputError`.
    """
    files = {path: _read(folder / path) for path in paths}
    if not isinstance(check, Mapping):
        check(*_audit(loaded, folder, way, progress))
    elif any(hashlib.sha256(data).hexdigest() != check.get(path) for path, data in files.items()):
        raise _out_of_date(folder)
    if (build := read_manifest(folder)) is None:
        raise _out_of_date(folder)
    if files and not loaded.path.is_relative_to(EXAMPLES):
        run = loaded.event.details.run
        update_record(loaded.path, run, lambda old: _entered(old, build, way, paths), loaded.record)
    return files


def clear_for_serving(loaded: Loaded, site: Mapping[str, bytes], accepted: Collection[str]) -> None:
    """Audit the site's files, and raise `OutputError` for any fault that is not `accepted`.

    Nothing is recorded. The record's entry for the site stands for the copy at a web host, which a
    slip may ask to have replaced; this copy follows each edit, and goes when the serving stops.
    """
    from printgen.audit.builds import audit_site

    with writing(Path(gettempdir())), TemporaryDirectory() as name:
        for path, data in site.items():
            Path(name, path).parent.mkdir(parents=True, exist_ok=True)
            Path(name, path).write_bytes(data)
        report = audit_site(loaded, Path(name))
    if report.blocking(accepted):
        hint = Hint(
            "run `printgen build` and `printgen audit` to see the fault",
            "make the files in Print to see the fault",
        )
        raise OutputError("The Narrator's site has failed its check", hint, loaded.path)


def _audit(
    loaded: Loaded, folder: Path, way: Way, progress: Progress | None
) -> tuple["Report", Path]:
    """Return the audit's report, and the folder from which its findings name their files."""
    from printgen.audit.builds import audit, audit_mail  # large, and not needed while writing

    if way == "mail":
        return audit_mail(loaded, folder.parent), folder.parent
    return audit(loaded, folder, progress, _READ_BEFORE), folder


def _entered(record: Record, build: Manifest, way: Way, paths: Collection[str]) -> Record:
    left, now = {SITE if path.startswith(SITE) else path for path in paths}, time()
    record = with_sent(record, build.record, left, now)
    is_paper = way in ("printer", "shop") or build.record.pieces
    return with_set(record, build, way, now) if is_paper else record


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise _out_of_date(file.parent) from error


def _out_of_date(folder: Path) -> OutputError:
    hint = Hint("run the command again", "make the files again")
    return OutputError(f"The files in {folder} have changed since they were made", hint, folder)
