"""The `rules` section: house rules, each off unless given."""

from dataclasses import dataclass

from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import FLAG, whole
from printgen.model.sections.section import Located, Section

PUBLIC = Readers.PUBLIC


@dataclass(frozen=True, kw_only=True)
class HouseRules(Located):
    noun, name_field = "rules section", ""

    attribute_points: int | None = declare(
        whole(1), PUBLIC, "What each character's four attributes should add up to"
    )
    spades_raise_bids: bool = declare(FLAG, PUBLIC, "Spades add to the ceiling of a bid")
    max_danger_dice: int | None = declare(whole(1), PUBLIC, "The most danger dice on one roll")


SECTION = Section("rules", HouseRules, "House rules, each off unless given", is_list=False)
