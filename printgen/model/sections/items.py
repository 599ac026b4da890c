"""The `items` section: things that people carry, or find in envelopes."""

from dataclasses import dataclass

from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import LINE, LINES, PICTURE, whole
from printgen.model.sections.belongings import Belonging, back_field, section_of, things_from
from printgen.prose.tree import Image, Prose


@dataclass(frozen=True, kw_only=True)
class Item(Belonging):
    noun = "item"

    image: Image | None = declare(PICTURE, Readers.OWNER, "A picture for its card")
    count: int = declare(whole(1), Readers.OWNER, "How many there are", default=1)
    code: str = declare(
        LINE,
        Readers.PUBLIC,
        "The game's own number, printed in place of the neutral code",
        on="item-card",
    )
    back: Prose = back_field()
    tags: tuple[str, ...] = declare(
        LINES, Readers.OWNER, "Words for its card, such as `bulky`", on="item-card binder"
    )


SECTION = section_of("items", Item, "item")
ITEMS = things_from(SECTION)
