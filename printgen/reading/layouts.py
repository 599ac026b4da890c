"""Reads the theme, wording, stock and templates that an event prints with."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from pathlib import Path

from printgen.diagnostics import Problems
from printgen.prose.wording import Words
from printgen.reading.default_words import default_words, for_system_none
from printgen.reading.layouts_folder import find_layouts_folder
from printgen.templates.rendering import Renderer, Templates
from printgen.theme.font_checks import OpenFont
from printgen.theme.stock import Catalogue, bundled_catalogue
from printgen.theme.styles import Theme, bundled_theme


@dataclass(frozen=True)
class Layouts:
    """The theme, wording, stock and templates that an event prints with."""

    theme: Theme
    words: Words
    catalogue: Catalogue
    templates: Renderer
    fingerprint: Hashable = ()  # the same for as long as the event's own layouts are

    def for_system_none(self) -> "Layouts":
        """Return these layouts with the wording for an event that has `system: none`."""
        words = for_system_none(self.words)
        templates, fingerprint = self.templates.with_words(words), (self.fingerprint, "none")
        return replace(self, words=words, templates=templates, fingerprint=fingerprint)


def read_layouts(folder: Path, problems: Problems, open_font: OpenFont | None = None) -> Layouts:
    """Return the bundled layouts, with any changes from the event's own layouts/ folder.

    `open_font` tries a font as a PDF will; without it, only a font's tables are checked.
    """
    if layouts := find_layouts_folder(folder):
        from printgen.reading.own_layouts import read_own_layouts

        return Layouts(*read_own_layouts(folder, layouts, problems, open_font))
    words = default_words()
    return Layouts(bundled_theme(), words, bundled_catalogue(), Templates(words))
