"""An event's own layouts/ folder, read into its look."""

import hashlib
import re
from collections.abc import Collection, Hashable, Mapping
from contextlib import suppress
from pathlib import Path

from printgen.diagnostics import Location, Problems
from printgen.look import own_stock, own_theme
from printgen.look.folder import LayoutsFolder
from printgen.look.fonts import OpenFont
from printgen.look.own_templates import OwnTemplates
from printgen.look.own_words import WordsReader
from printgen.look.reader import Reader
from printgen.look.source import Source, imports
from printgen.look.stock import Catalogue
from printgen.look.templates import Renderer, Templates, bundled_sources
from printgen.look.theme import Theme
from printgen.sources import Node, read_text, read_yaml
from printgen.sources.characters import tidy
from printgen.sources.text import whole_file
from printgen.wording import Words

_LARGEST_FILE = 500_000


def read_own_look(
    event: Path, layouts: Path, problems: Problems, open_font: OpenFont | None
) -> tuple[Theme, Words, Catalogue, Renderer, Hashable]:
    """Whatever is at fault is reported, and the bundled part stands in for it."""
    bundled = bundled_sources()
    folder = LayoutsFolder(event, layouts, bundled, problems)
    files = {name: path for name, path in folder.files.items() if _is_small(path, folder, problems)}

    def settings(name: str, sections: Collection[str]) -> dict[str, Node]:
        tree = (
            read_yaml(files[name], folder.shown(files[name]), problems) if name in files else None
        )
        return Reader(problems).file(tree, sections)

    def covers(character: str) -> bool:
        return open_font is None or any(character in open_font(p).widths for p in _fonts(theme))

    faults = Problems()
    sources = _sources(files, folder, bundled, faults)
    used = {word for source in sources.values() for word in re.findall(r"[\w-]+", source.text)}
    given = settings("theme.yaml", own_theme.SECTIONS)
    reader = own_theme.ThemeReader(event, layouts, used, open_font, problems)
    theme = reader.theme(given)
    wording = WordsReader(covers, problems)
    wording.read(settings("words.yaml", ("language", "words")))
    wording.read(given)
    words = wording.words()
    stock = settings("stock.yaml", own_stock.SECTIONS)
    catalogue = own_stock.StockReader(covers, problems).catalogue(stock)
    for source in sources.values():
        source.check(theme, words, covers, faults)
    for fault in faults:
        problems.add(fault)
    if (
        given or "theme.yaml" not in files or not problems.has_errors
    ):  # else what it uses is unknown
        unused = [n for n in files if n.endswith(".xml") and n not in sources and n not in bundled]
        folder.report_unread(unused, reader.font_files, "logo" in given)
    is_own = sources and not faults.has_errors
    templates = OwnTemplates(sources, words, theme) if is_own else Templates(words)
    read = tuple((path, _digest(path)) for path in (*files.values(), *reader.font_files))
    return theme, words, catalogue, templates, (read, theme.logo)


def _sources(
    files: Mapping[str, Path], folder: LayoutsFolder, bundled: Collection[str], problems: Problems
) -> dict[str, Source]:
    """The templates that replace bundled ones, and those that they import."""
    sources = {}
    names = [name for name in files if name in bundled]
    for name in names:  # grows as it goes
        shown = folder.shown(files[name])
        if (text := read_text(files[name], shown, problems)) is not None:
            blank_lines = "\n" * (len(text) - len(text.lstrip("\n")))
            text = tidy(text, whole_file(text, shown), problems).replace("\u2028", " ")
            sources[name] = Source(shown, blank_lines + text)
            named = imports(text)
            more = (n for n in files if n.endswith(".xml") and (n in named or "" in named))
            names += [other for other in more if other not in names]
    return sources


def _is_small(path: Path, folder: LayoutsFolder, problems: Problems) -> bool:
    with suppress(OSError):  # reading it will say what is wrong
        if path.stat().st_size > _LARGEST_FILE:
            message = f"{folder.shown(path)} is over the limit of 500 KB for a file in layouts/"
            hint = "keep only what differs from the bundled one"
            problems.error("file-too-large", message, Location(folder.shown(path)), hint)
            return False
    return True


def _fonts(theme: Theme) -> list[Path]:
    return [*(family.regular for family in theme.families.values()), *theme.fallback]


def _digest(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").digest()
    return b""
