"""A character's `disguises`: other names to go under, each with a badge."""

from dataclasses import dataclass

from printgen.model.parsing.declarations import Readers, declare, derived
from printgen.model.parsing.kinds import LINE, PROSE, reference
from printgen.model.sections.belongings import written_in_place
from printgen.model.sections.section import Entry
from printgen.prose.tree import Prose

OWNER = Readers.OWNER
_SHEET = "character-sheet hero-sheet"


@dataclass(frozen=True, kw_only=True)
class Disguise(Entry):
    noun, main_field = "disguise", "concept"

    name: str = declare(LINE, OWNER, "The name on its badge", on=f"{_SHEET} badge", required=True)
    pronouns: str = declare(
        LINE, OWNER, "By default, its owner's", on=f"{_SHEET} badge", also="pronoun"
    )
    order: str | None = declare(reference("orders"), OWNER, "The Order on its badge, if any")
    concept: Prose = declare(PROSE, OWNER, "Who they claim to be", on=_SHEET)
    badge: str = declare(LINE, OWNER, "A line or two for its badge", on="badge")
    in_place: bool = derived(True)


DISGUISES = written_in_place(Disguise)
