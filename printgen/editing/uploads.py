"""Adds pictures and fonts to an event, and reads pictures back for the app to show.

Each upload is checked, and never replaces a file.
"""

import os
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from printgen.diagnostics import Problems
from printgen.diagnostics.hints import for_app
from printgen.disk import OutputError, write_atomically, writing
from printgen.editing.contents import StoredEntry
from printgen.editing.disk import refusal
from printgen.editing.errors import EditError, MissingError, as_sentence
from printgen.editing.files import SETTINGS
from printgen.editing.values import texts_in
from printgen.inputs import images
from printgen.inputs.images import checked_image, read_image, suffix_for
from printgen.inputs.nodes import NOWHERE
from printgen.inputs.paths import is_inside
from printgen.model.parsing.ids import slug
from printgen.prose.tree import Image
from printgen.reading.layouts_folder import find_layouts_folder
from printgen.reading.section_names import section_of_folder
from printgen.site.pictures import web_picture
from printgen.theme.font_checks import SUFFIXES, font_fault

MOST_BYTES = 20_000_000
UPLOADED_SUFFIXES = (*images.SUFFIXES, *SUFFIXES)


def store(folder: Path, entry: StoredEntry, name: str, data: bytes) -> str:
    """Save a picture or font in the event's `folder`, and return the path for `entry` to use."""
    typed = PurePosixPath(name.replace("\\", "/"))
    is_font = typed.suffix.lower() in SUFFIXES and entry.section in SETTINGS
    # A font in layouts/ that the theme stops naming would earn a warning.
    home = folder / ("fonts" if is_font else "pictures")
    if not is_inside(folder, home):
        raise EditError(f"{home.name} leads outside the event's folder.", "Remove that link.")
    try:
        suffix = _checked(typed.name, data, is_font)
        stem = slug(typed.stem or "picture")
        paths = (home / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
        path = next(path for path in paths if not os.path.lexists(path) or holds(path, data))
        if not path.exists():
            write_atomically(path, data)
    except OutputError as error:
        raise refusal(error) from error
    return Path(os.path.relpath(path, start_of_paths(folder, entry))).as_posix()


def picture(folder: Path, entry: StoredEntry, typed: str) -> bytes:
    """Return the picture that an entry names as `typed`, in a form that a browser can show."""
    return web_picture(picture_of(folder, entry, typed))[1]


def picture_of(folder: Path, entry: StoredEntry, typed: str) -> Image:
    """Return the picture that an entry names as `typed`, which may be inside its document."""
    problems = Problems()
    if inside := next(
        filter(None, (part.file.parsed().pictures.get(typed) for part in entry.parts)), None
    ):
        image = checked_image(inside, typed, "it", NOWHERE, problems)
    else:
        image = read_image(folder, typed, start_of_paths(folder, entry, typed), NOWHERE, problems)
    if image is None:
        raise MissingError(f"That picture cannot be shown: {next(iter(problems)).message}.")
    return image


def start_of_paths(folder: Path, entry: StoredEntry, typed: str = "") -> Path:
    """Return the folder from which a new path in an entry starts, or its `typed` one does."""
    if entry.section in SETTINGS:
        return find_layouts_folder(folder) or folder / "layouts"
    files = {part.file.name: part.file for part in entry.parts}
    for name, file in entry.linked.items():
        if typed and any(typed in text for text in texts_in(entry.values.get(name, ""))):
            return files[file].source.path.parent
    if own := next((file for file in files.values() if file.is_editable), None):
        return own.source.path.parent
    if not (entry.linked and entry.form.is_list):
        return folder
    # What is added to a linked entry goes in a Markdown file in a folder of its section.
    is_in_one = section_of_folder(entry.file)
    return files[entry.file].source.path.parent if is_in_one else folder / entry.section


def holds(path: Path, data: bytes) -> bool:
    """Return whether the path is an ordinary file with just these bytes."""
    is_like = not path.is_symlink() and path.is_file() and path.stat().st_size == len(data)
    return is_like and path.read_bytes() == data


def _checked(name: str, data: bytes, is_font: bool) -> str:
    """Refuse an upload that is not a usable font or picture, and return its true suffix."""
    with writing(Path(name)), TemporaryDirectory() as scratch:
        path, problems = Path(scratch, "upload"), Problems()
        path.write_bytes(data)
        if is_font:
            fault = font_fault(path, None)
        else:
            read_image(path.parent, path.name, path.parent, NOWHERE, problems)
            fault = next(((p.message.partition(" ")[2], for_app(p.advice)) for p in problems), None)
        if fault:
            raise EditError(f"{name} {fault[0]}.", as_sentence(fault[1]))
        return (".otf" if data.startswith(b"OTTO") else ".ttf") if is_font else suffix_for(data)
