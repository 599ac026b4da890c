"""The `signups` section: which columns of a sign-up table hold which answers."""

from dataclasses import dataclass, replace
from typing import Any

from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import NAMES
from printgen.model.sections.section import Located, Section

# A heading is kept whole, whatever its punctuation, and is never printed.
_HEADINGS = replace(NAMES, read=shapes.texts)


def _headings(about: str) -> Any:
    return declare(_HEADINGS, Readers.ORGANISER, about)


@dataclass(frozen=True, kw_only=True)
class SignupColumns(Located):
    noun, name_field = "set of sign-up columns", ""

    player: tuple[str, ...] = _headings("The player's name. Several columns are joined")
    email: tuple[str, ...] = _headings("Their address")
    pronouns: tuple[str, ...] = _headings("Their own pronouns")
    choices: tuple[str, ...] = _headings("The characters that they want, best first")
    likes: tuple[str, ...] = _headings("Themes that they would enjoy")
    vetoes: tuple[str, ...] = _headings("Characters or themes that they will not play")
    avoid: tuple[str, ...] = _headings("Players whom they want to be kept apart from")
    runs: tuple[str, ...] = _headings("The runs that they can come to")


SECTION = Section("signups", SignupColumns, "The headings of the sign-up table", is_list=False)
