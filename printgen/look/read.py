"""The look that one event prints with."""

from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path

from printgen.diagnostics import Problems
from printgen.look.folder import layouts_of
from printgen.look.fonts import OpenFont
from printgen.look.stock import Catalogue, bundled_catalogue
from printgen.look.templates import Renderer, Templates
from printgen.look.theme import Theme, bundled_theme
from printgen.wording import Words, bundled_words


@dataclass(frozen=True)
class Look:
    theme: Theme
    words: Words
    catalogue: Catalogue
    templates: Renderer
    fingerprint: Hashable = ()  # the same for as long as the event's own layouts are


def read_look(folder: Path, problems: Problems, open_font: OpenFont | None = None) -> Look:
    """`open_font` tries a font as a PDF will; without it, only a font's tables are checked."""
    if layouts := layouts_of(folder):
        from printgen.look.own import read_own_look

        return Look(*read_own_look(folder, layouts, problems, open_font))
    words = bundled_words()
    return Look(bundled_theme(), words, bundled_catalogue(), Templates(words))
