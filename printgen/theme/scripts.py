"""Checks that the words in an event's layouts/ can be printed with the fonts and parts at hand."""

import unicodedata
from collections.abc import Callable

from printgen.diagnostics import Hint, Location, Problems
from printgen.text.writing_systems import NOT_DRAWN, lacks_support

Covers = Callable[[str], bool]  # whether any font has a character
ADD_A_FONT = "use another character, or add a font that has it under Theme, Fonts, Fallback"


def report_unsupported(character: str, place: Location, problems: Problems) -> None:
    """Report that a character's script needs the optional `scripts` part of printgen."""
    script = unicodedata.name(character, "this").split()[0].title()
    message = f"{script} script needs the `scripts` part of printgen, which is not installed"
    hint = Hint(
        "run this where you installed printgen: python -m pip install pyicu-wheels",
        "ask whoever installed printgen to add it",
    )
    problems.error("unsupported-script", message, place, hint)


def check_printable(text: str, place: Location, covers: Covers, problems: Problems) -> bool:
    """Return whether all of a text can be printed, and report the first letter that cannot."""
    for character in dict.fromkeys(text):
        if character.isascii() or character in NOT_DRAWN:
            continue
        if lacks_support(character):
            report_unsupported(character, place.narrowed_to(character), problems)
            return False
        if not covers(character):
            message = f"no font has {character} (U+{ord(character):04X})"
            hint = Hint(
                "put a .ttf font that has it in layouts/, and name it under `fonts: fallback:`",
                ADD_A_FONT,
            )
            problems.error("missing-glyph", message, place.narrowed_to(character), hint)
            return False
    return True
