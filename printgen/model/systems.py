"""The sections that only Invictus has. A field that only it has is declared `invictus`."""

from collections.abc import Sequence

from printgen.diagnostics import Problems
from printgen.inputs.nodes import Node

# Under `system: none`, these sections are errors, each with a reason and a hint.
_REFUSED = {
    "heroes": ("a Hero plays the dice game of Invictus", "move them to `characters`, with `stats`"),
    "ka": ("a KA fights with the playing cards of Invictus", "describe it in `npcs`"),
    "encounters": ("an encounter is a fight with the KA of Invictus", "put it in the `schedule`"),
}
# These get only a warning, with this hint.
_UNPRINTED = {
    "marvels": "for a card, move each to `traits`",
    "moves": "move them to the event's `notes`",
    "rules": "put your own rules in a handout to `everyone`",
}
INVICTUS_SECTIONS = (*_REFUSED, *_UNPRINTED)


def report_invictus_only(section: str, nodes: Sequence[Node], problems: Problems) -> None:
    """Report each entry of an Invictus section in an event with `system: none`, which omits it."""
    for node in nodes:
        if section in _REFUSED:
            why, hint = _REFUSED[section]
            message = f"{why}, and this event has `system: none`"
            problems.error("invictus-only", message, node.location, hint)
        else:
            message = f"`{section}` belongs to Invictus, so with `system: none` it is not printed"
            problems.warn("invictus-only", message, node.location, _UNPRINTED[section])
