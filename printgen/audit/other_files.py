"""Checks the files in an output folder that the build did not write.

Whatever lies in `site/` is published.
"""

import filecmp
import os
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from printgen.audit.findings import Finding, about
from printgen.audit.reading import FileText
from printgen.bundle import LAYOUTS
from printgen.diagnostics import Problems
from printgen.inputs import event_files
from printgen.output.paths import is_link

MOVE_IT = "move it out of the output folder, or delete it"
_LOOK = f"look at it yourself, or {MOVE_IT}"
# What web hosts ask for, and what a desktop leaves behind.
_SETTINGS = ("cname", ".nojekyll", "robots.txt", "_headers", "_redirects", ".htaccess", ".ds_store")
_SHARED = ("jobs", "players", "print", "site")  # others' files in storyteller/ give nothing away
_SOURCES = (*event_files.YAML, *event_files.DELIMITED)


def files_in(folder: Path) -> Iterator[str]:
    """Yield the path of whatever might be printed, sent or published along with a build.

    A folder that is hidden, is a link or cannot be listed is given as if it were one file.
    """
    with suppress(OSError):
        yield from (p.name for p in folder.iterdir() if p.suffix.lower() == ".pdf" and p.is_file())
    for name in _SHARED:
        closed: list[OSError] = []
        for parent, folders, files in os.walk(folder / name, onerror=closed.append):
            whole = [one for one in folders if one.startswith(".") or is_link(Path(parent, one))]
            folders[:] = set(folders).difference(whole)
            yield from (Path(parent, one).relative_to(folder).as_posix() for one in files + whole)
        locked = (Path(error.filename) for error in closed if isinstance(error, PermissionError))
        yield from (path.relative_to(folder).as_posix() for path in locked)


def is_bundled_font(file: Path) -> bool:
    """Return whether the file is a copy of a bundled font or its licence. The site has some."""
    return _is_same(file, LAYOUTS / "fonts" / file.name)


def is_site_picture(file: Path) -> bool:
    """Return whether the file is named after its own hash, as the build names a site's pictures."""
    return len(file.stem) > 8 and sha256(file.read_bytes()).hexdigest().startswith(file.stem)


def stray_file_findings(
    path: str, file: Path, contents: FileText, home: Path, out: Path
) -> Iterator[Finding]:
    """Report what is wrong with a stray file's being there, whatever its words.

    `home` is the event's folder, and `out` the output folder.
    """
    if path.startswith("site/"):
        if reason := _why_private(file, contents, home, out):
            message = f"{file} would be published with the site, and {reason}"
            yield about(str(file), "private-file", message, f"before you publish, {MOVE_IT}")
        elif file.name.lower() not in _SETTINGS:
            message = f"{file} is no part of this build, and would be published with the site"
            yield about(str(file), "unchecked-file", message, _LOOK, "warning")
        return
    if path.lower().endswith(".pdf"):
        yield unexpected(path, file)
    if contents.is_opaque or contents.has_pictures:
        message = f"{file} is no part of this build, and the audit cannot read all that it shows"
        yield about(str(file), "unchecked-file", message, _LOOK, "warning")


def unexpected(path: str, file: Path) -> Finding:
    """Report a file that the event does not call for: an error in `players/`, or else a warning."""
    if path.startswith("players/"):
        message = f"{file} is not the file of anyone who is playing"
        return about(str(file), "unexpected-file", message, MOVE_IT)
    message = f"{file} is no part of this build, and could be printed by mistake"
    return about(str(file), "unexpected-file", message, MOVE_IT, "warning")


def _why_private(file: Path, contents: FileText, home: Path, out: Path) -> str:
    """Say why a stray file must not be published, or return "" if no reason is found."""
    if is_link(file):
        return "is a link to something outside it"
    if contents.is_opaque:
        return "may hold anything: it is not a page, a picture or plain text"
    if contents.made_by_printgen:
        return "is one of printgen's files for the organiser or the players"
    if file.suffix.lower() in _SOURCES:
        return "is of a kind that events are written in"
    sources = event_files.find_files(home, [out], Problems()) or ()
    original = next((source for source in sources if _is_same(file, source.path)), None)
    return f"is a copy of the event's {original.name}" if original else ""


def _is_same(file: Path, other: Path) -> bool:
    try:
        return file.stat().st_size > 0 and filecmp.cmp(file, other, shallow=False)
    except OSError:
        return False
