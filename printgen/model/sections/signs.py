"""The `signs` section: words on a wall, and markers for a challenge that has nothing to open."""

from dataclasses import dataclass
from typing import Literal

from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import CARDS, LINE, PROSE, choice
from printgen.model.sections.locations import WHERES
from printgen.model.sections.section import Entry, Section, notes_field
from printgen.prose.tree import Prose
from printgen.rules.cards import Cards

PUBLIC = Readers.PUBLIC


@dataclass(frozen=True, kw_only=True)
class Sign(Entry):
    noun, name_field, main_field = "sign", "title", "text"

    title: str = declare(LINE, PUBLIC, "Its heading", on="room-sign run-sheet", required=True)
    text: Prose = declare(PROSE, PUBLIC, "What it says", on="room-sign")
    cost: Cards | None = declare(
        CARDS, PUBLIC, "Makes it a challenge, paid each time, with nothing to open: `2♣`"
    )
    size: Literal["page", "half", "quarter"] = declare(
        choice("page", "half", "quarter", full="page", fullpage="page", halfpage="half"),
        PUBLIC,
        "How much of a sheet it takes",
        default="page",
    )
    where: tuple[str, ...] = declare(
        WHERES,
        Readers.ORGANISER,
        "Where it goes up: one place or several, with a copy for each",
        on="run-sheet",
        name="location",
        also="locations",
    )
    notes: Prose = notes_field(on="run-sheet")


SECTION = Section("signs", Sign, "Signs and challenge markers for the rooms")
