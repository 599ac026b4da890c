"""The `schedule` section: what happens when, in the order that it is written."""

from dataclasses import dataclass

from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import LINE, PROSE
from printgen.model.sections.locations import WHERE
from printgen.model.sections.section import Entry, Section, notes_field
from printgen.prose.tree import Prose

STORYTELLER = Readers.STORYTELLER


@dataclass(frozen=True, kw_only=True)
class Moment(Entry):
    """One entry of the schedule."""

    noun, name_field, main_field = "schedule entry", "text", "text"
    id_fields = ("text",)

    time: str = declare(
        LINE, STORYTELLER, "When, printed as typed: `22:15`, `After supper`", on="run-sheet"
    )
    text: Prose = declare(PROSE, STORYTELLER, "What happens", on="run-sheet", required=True)
    where: str = declare(WHERE, STORYTELLER, "Where it happens", on="run-sheet", name="location")
    notes: Prose = notes_field(on="run-sheet")


SECTION = Section("schedule", Moment, "What happens when")
