"""Checks that a code of the game's own stands for one kind of item."""

from printgen.diagnostics import Problems
from printgen.model.authored import belongings
from printgen.model.event import Entry, Event, Item
from printgen.text.spelling import quoted


def check_item_codes(event: Event, problems: Problems) -> None:
    """Report different items that have one code, since whoever stuffs goes by the code alone."""
    owners = (entry for _, entry in event.entries() if isinstance(entry, Entry))
    held = (thing for owner in owners for _, thing in belongings(owner))
    first: dict[str, Item] = {}
    for item in {id(one): one for one in held if isinstance(one, Item) and one.code}.values():
        other = first.setdefault(item.code.casefold(), item)
        if _card(item) != _card(other):
            earlier = other.place_of("code")
            message = (
                f"two different items have the code {quoted(item.code)}: here and at {earlier}"
            )
            hint = "change one, or their cards will be mixed up in the packets"
            problems.error("duplicate-code", message, item.place_of("code"), hint)


def _card(item: Item) -> tuple[object, ...]:
    return item.name, item.text.blocks, item.image, item.back.blocks, item.tags
