"""Checks that each character of an event's text can be printed, and that the text is finished."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence

from printgen.checks.silence import is_silenced
from printgen.diagnostics import Hint, Location, Problems
from printgen.model.authored import Authored, authored
from printgen.model.event import Event
from printgen.text.writing_systems import NOT_DRAWN, lacks_support
from printgen.theme.scripts import ADD_A_FONT, report_unsupported

_BEYOND_ASCII = re.compile("[^\x00-\x7f]")
_ASCII = frozenset(map(chr, range(0x21, 0x7F)))
# Leftovers of writing: a code, a pattern, a message and a fix for each.
_LEFTOVERS = (
    (
        "unfinished-text",
        re.compile(r"T(?<!\wT)(?:ODO|BD)\b"),
        "{} will be printed in this `{}`",
        "finish the text, or move the reminder to `notes`",
    ),
    (
        "printed-picture",
        re.compile(r"!\[[^\[\]]{0,200}+\]\[\w{1,40}\]"),
        "{} will be printed as text in this `{}`, and not as a picture",
        "save the picture in the event's folder, and write ![](map.png)",
    ),
)
_FONT_HINT = Hint(
    "use another character, or put a .ttf font that has it in the event's layouts/ folder\n"
    "and list it in layouts/theme.yaml: fonts: {fallback: [NotoSansSC-Regular.ttf]}",
    ADD_A_FONT,
)


def check_text(event: Event, problems: Problems, covers: Callable[[str], bool]) -> None:
    """Report characters that cannot be printed, and leftovers of writing such as TODO.

    `covers` says whether any font has a character.
    """
    pieces = authored(event)
    everything = "\n".join(piece.text for piece in pieces)
    used = (set(_BEYOND_ASCII.findall(everything)) | _ASCII) - NOT_DRAWN
    unsupported = {character for character in used if lacks_support(character)}
    missing = {character for character in used - unsupported if not covers(character)}
    for characters, location in _places(pieces, unsupported):
        report_unsupported(characters[0], location, problems)
    for characters, location in _places(pieces, missing):
        first = characters[0]
        name = unicodedata.name(first, "no name").lower()
        others = f", or {' '.join(characters[1:9])}" if characters[1:] else ""
        message = f"no font has {first} (U+{ord(first):04X}, {name}){others}"
        problems.error("missing-glyph", message + " …" * bool(characters[9:]), location, _FONT_HINT)
    for code, pattern, message, hint in _LEFTOVERS:
        for piece in pieces if pattern.search(everything) else ():
            found = pattern.search(piece.text)
            if found and piece.field != "notes" and not is_silenced(code, piece):
                location = piece.location.narrowed_to(found[0])
                # A date may well be TBD, but a picture's markup is never meant.
                report = problems.warn if code == "unfinished-text" else problems.error
                advice = Hint(hint, may_silence=code != "unfinished-text")
                report(code, message.format(found[0], piece.field), location, advice)


def _places(
    pieces: Sequence[Authored], wanted: Collection[str]
) -> list[tuple[list[str], Location]]:
    """Return the wanted characters that each text has, with where the first was typed."""
    if not wanted:
        return []
    pattern = re.compile(f"[{''.join(map(re.escape, sorted(wanted)))}]")
    typed, elsewhere = [], []
    for piece in pieces:
        if characters := list(dict.fromkeys(pattern.findall(piece.text))):
            own = ((c, at) for c in characters[:50] if (at := _find(piece.location, c)))
            if first := next(own, None):
                typed.append((characters[characters.index(first[0]) :], first[1]))
            else:
                elsewhere.append((characters, piece.location))
    # A character that came through a reference is reported once, where the name was typed.
    seen = {character for characters, _ in typed for character in characters}
    return typed + [place for place in elsewhere if not seen.issuperset(place[0])]


def _find(location: Location, character: str) -> Location | None:
    """Return where a character was typed within a location, whether composed or decomposed."""
    return location.find(character) or location.find(unicodedata.normalize("NFD", character))
