"""Whether words from an event's look can be printed as they are meant."""

import unicodedata
from collections.abc import Callable

from printgen.diagnostics import Location, Problems
from printgen.text.writing_systems import NOT_DRAWN, lacks_support

Covers = Callable[[str], bool]  # whether any font has a character


def report_unsupported(character: str, place: Location, problems: Problems) -> None:
    script = unicodedata.name(character, "this").split()[0].title()
    message = f"{script} script needs the `scripts` part of printgen, which is not installed"
    hint = "run this where you installed printgen: python -m pip install pyicu-wheels"
    problems.error("unsupported-script", message, place, hint)


def check_printable(text: str, place: Location, covers: Covers, problems: Problems) -> bool:
    """Reports the first character that cannot be."""
    for character in dict.fromkeys(text):
        if character.isascii() or character in NOT_DRAWN:
            continue
        if lacks_support(character):
            report_unsupported(character, place.narrowed_to(character), problems)
            return False
        if not covers(character):
            message = f"no font has {character} (U+{ord(character):04X})"
            hint = "put a .ttf font that has it in layouts/, and name it under `fonts: fallback:`"
            problems.error("missing-glyph", message, place.narrowed_to(character), hint)
            return False
    return True
