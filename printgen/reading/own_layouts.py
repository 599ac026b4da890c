"""Reads an event's own layouts/ folder into its theme, words, stock and templates."""

import hashlib
import re
from collections.abc import Collection, Hashable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from printgen.diagnostics import Location, Problems
from printgen.inputs.decoding import read_text, whole_file
from printgen.inputs.yaml_file import read_yaml
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.prose.wording import Words
from printgen.reading.default_words import default_words
from printgen.reading.layouts_folder import LayoutsFolder
from printgen.reading.locating import EntryLocator
from printgen.templates.errors import add_set_aside_advice
from printgen.templates.own_templates import OwnTemplates
from printgen.templates.rendering import Renderer, Templates, bundled_sources
from printgen.templates.template_source import TemplateSource, imports
from printgen.text.odd_characters import tidy
from printgen.theme.font_checks import OpenFont
from printgen.theme.settings_files import SettingsFile, read_settings
from printgen.theme.stock import Catalogue
from printgen.theme.stock_file import StockFile, StockMerger
from printgen.theme.styles import Theme
from printgen.theme.theme_file import ThemeFile, ThemeMerger
from printgen.theme.words_file import WordsFile, WordsMerger

_LARGEST_FILE = 500_000
# A template that never reads one of these goes wrong in a way that no audit would find.
_MUST_USE = {
    "binder.xml": {"section": "would print the whole binder once for each section"},
    "start-here.xml": {
        "props": "would not say where the props and signs go",
        "notes": "would not say where the stapled notes go",
    },
}


def read_own_layouts(
    event: Path, layouts: Path, problems: Problems, open_font: OpenFont | None
) -> tuple[Theme, Words, Catalogue, Renderer, Hashable]:
    """Return the theme, words, stock, templates and fingerprint of an event's layouts/ folder.

    Whatever is at fault is reported, and the bundled part stands in for it.
    """
    bundled = bundled_sources()
    folder = LayoutsFolder(event, layouts, bundled, problems)
    files = {name: path for name, path in folder.files.items() if _is_small(path, folder, problems)}

    def settings(name: str, entry: type[SettingsFile]) -> TypedEntry:
        path = files.get(name)
        node = read_yaml(path, folder.shown(path), problems) if path else None
        return read_settings(entry, node, problems)

    def covers(character: str) -> bool:
        return open_font is None or any(character in open_font(p).characters for p in _fonts(theme))

    faults = Problems()
    sources = _sources(files, folder, bundled, faults)
    used = {word for source in sources.values() for word in re.findall(r"[\w-]+", source.text)}
    given = settings("theme.yaml", ThemeFile)
    merger = ThemeMerger(event, layouts, used, open_font, problems)
    theme = merger.theme(given)
    wording = WordsMerger(default_words(), covers, problems)
    phrases = settings("words.yaml", WordsFile)
    problems.locators.append(EntryLocator({"theme": given, "words": phrases}))
    wording.read(phrases)
    wording.read(given)
    words = wording.words()
    stock = settings("stock.yaml", StockFile)
    catalogue = StockMerger(covers, problems).catalogue(stock)
    for source in sources.values():
        source.check(theme, words, covers, faults)
    _report_unused_variables(sources, faults)
    for fault in faults:
        problems.add(replace(fault, advice=add_set_aside_advice(fault.advice, fault.file)))
    # If the theme could not be read, the files that it uses are unknown.
    if given.pairs or "theme.yaml" not in files or not problems.has_errors:
        unused = [n for n in files if n.endswith(".xml") and n not in sources and n not in bundled]
        folder.report_unread(unused, merger.font_files, "logo" in given.places)
    is_own = sources and not faults.has_errors
    templates = OwnTemplates(sources, words, theme) if is_own else Templates(words)
    read = tuple((path, _digest(path)) for path in (*files.values(), *merger.font_files))
    return theme, words, catalogue, templates, (read, theme.logo)


def _sources(
    files: Mapping[str, Path], folder: LayoutsFolder, bundled: Collection[str], problems: Problems
) -> dict[str, TemplateSource]:
    """Read the templates that replace bundled ones, and those that they import."""
    sources = {}
    names = [name for name in files if name in bundled]
    for name in names:  # grows as it goes
        shown = folder.shown(files[name])
        if (text := read_text(files[name], shown, problems)) is not None:
            blank_lines = "\n" * (len(text) - len(text.lstrip("\n")))
            text = tidy(text, whole_file(text, shown), problems).replace("\u2028", " ")
            sources[name] = TemplateSource(shown, blank_lines + text)
            named = imports(text)
            more = (n for n in files if n.endswith(".xml") and (n in named or "" in named))
            names += [other for other in more if other not in names]
    return sources


def _report_unused_variables(sources: Mapping[str, TemplateSource], problems: Problems) -> None:
    """Report each template that never reads a variable that `_MUST_USE` requires of it."""
    for name in _MUST_USE.keys() & sources.keys():
        text = "".join(
            sources[one].text for one in (name, *imports(sources[name].text)) if one in sources
        )
        for variable, harm in _MUST_USE[name].items():
            if not re.search(rf"\.{variable}\b", text):
                message = f"{sources[name].shown} does not use `piece.{variable}`, so it {harm}"
                hint = "copy it afresh with `printgen layouts`, and make your changes again"
                problems.error("layout", message, sources[name].line(1), hint)


def _is_small(path: Path, folder: LayoutsFolder, problems: Problems) -> bool:
    """Return whether a file is within the size limit, and report it if not."""
    with suppress(OSError):  # reading it will say what is wrong
        if path.stat().st_size > _LARGEST_FILE:
            message = f"{folder.shown(path)} is over the limit of 500 KB for a file in layouts/"
            hint = "keep only what differs from the bundled one"
            problems.error("file-too-large", message, Location(folder.shown(path)), hint)
            return False
    return True


def _fonts(theme: Theme) -> list[Path]:
    return [family.regular for family in (*theme.families.values(), *theme.fallback)]


def _digest(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").digest()
    return b""
