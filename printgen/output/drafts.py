"""`mail/` in an output folder: drafts, their PDFs, and a manifest of its own."""

from dataclasses import replace
from pathlib import Path, PurePosixPath

from printgen.output.folder import OutputFolder
from printgen.output.manifest import Manifest
from printgen.output.manifest_file import read_manifest

MAIL = "mail"
MERGE = "merge.csv"


def draft_name(pdf: str) -> str:
    """Return the file name of the draft that carries the PDF at that path."""
    return f"{PurePosixPath(pdf).stem}.eml"


def has_outdated_drafts(output: Path, build: Manifest) -> bool:
    """Return whether `mail/` holds drafts that differ from what `build` would send.

    The PDFs' revisions show what the event's digest cannot: a new picture, layout or wording.
    """
    mail = read_manifest(output / MAIL)
    if not mail or not mail.files:
        return False
    now = {file.path: (file.revision, file.cast) for file in build.record.sent}
    differ = (now[f.path] != (f.revision, f.cast) for f in mail.record.sent if f.path in now)
    return mail.digest != build.digest or any(differ)


def remove_drafts(output: Path) -> None:
    """Delete the drafts and their PDFs.

    The manifest stays, to say which PDFs may have been sent.
    """
    if mail := read_manifest(output / MAIL):
        with OutputFolder(output / MAIL, partial=True) as folder:
            folder.commit(replace(mail, files=()))
