"""Where a thing starts the game, and the checks that it has one place to be.

Handouts, notebooks, envelopes, signs and cards each give a `Start`. `pieces/rooms.py` turns that
into copies of paper, and the audit into readers.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from printgen import limits
from printgen.diagnostics import Hint, Problems
from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import reference
from printgen.model.parsing.typed_entries import TypedEntry


@dataclass(frozen=True, kw_only=True)
class Start:
    """The places that each get a copy of a thing. With none, the storyteller has it."""

    people: tuple[str, ...] = ()  # their ids
    rooms: tuple[str, ...] = ()  # locations' names, or free text
    inside: str | None = None  # an envelope's id
    under: str | None = None  # the id of the sign that hides it, in each of the rooms
    # These say how the people get theirs, if not in their packets and their PDFs alike.
    cue: str = ""
    when: str | None = None  # `door`, `email` or `after`


_PLACES = {
    "to": "with its readers",
    "holder": "in a packet",
    "location": "in a room",
    "inside": "inside an envelope",
    "under": "under a sign",
    "cue": "on a cue",
    "when": "after the game",
}


def inside_field(about: str) -> Any:
    """Declare `inside`, which names the envelope that a thing starts in."""
    return declare(reference("envelopes"), Readers.ORGANISER, about, holds_back=True)


def report_two_places(typed: TypedEntry, first: str, second: str, problems: Problems) -> None:
    """Report that two of an entry's fields contradict each other about where it starts."""
    message = f"{typed.subject} cannot start both {_PLACES[first]} and {_PLACES[second]}"
    hint = Hint(f"keep `{first}` or `{second}`, and take the other out", "empty one of the two")
    code = "two-places"
    if (first, second) == ("holder", "inside"):
        code, hint = "held-and-inside", Hint("give the `holder` to the outer envelope")
    problems.error(code, message, typed.place_of(first), hint)


def check_one_place(typed: TypedEntry, problems: Problems, *pairs: tuple[str, str]) -> None:
    """Report the first of these pairs of fields of which the entry has both."""
    for first, second in pairs:
        if typed.values.get(first) and typed.values.get(second):
            report_two_places(typed, first, second, problems)
            return


def break_loops(
    outer: dict[str, str | None], field: str, written: Mapping[str, TypedEntry], problems: Problems
) -> None:
    """Report entries that are inside or under each other, or too deep, and cut those links.

    `outer` gives the id that each has in `field`, and is changed in place.
    """
    depths: dict[str, int] = {}
    for start in outer:
        noun = written[start].entry.noun
        chain: dict[str, None] = {}
        current: str | None = start
        while current is not None and current not in depths and current not in chain:
            chain[current] = None
            current = outer[current]
        path = list(chain)
        if current in chain:
            loop = path[path.index(current) :]
            shown = f" is {field} ".join(written[name].subject for name in (*loop[:10], current))
            message = f"{noun}s are {field} each other in a loop: {shown}"
            hint = f"take `{field}` off the {'top' if field == 'under' else 'outermost'} one"
            problems.error(f"{noun}-loop", message, written[path[-1]].place_of(field), hint)
            outer[path[-1]] = None
        for name in reversed(path):
            depths[name] = depths.get(outer[name] or "", 0) + 1
            if depths[name] > limits.NESTING:
                message = f"{noun}s are over the limit of {limits.NESTING} levels of nesting"
                hint = f"start a new chain of {noun}s here"
                problems.error("too-deep", message, written[name].place_of(field), hint)
                outer[name], depths[name] = None, 1


def outermost(id_: str, outer: Mapping[str, str | None]) -> str:
    """Return the id of the envelope round all the rest, or of the sign on top."""
    while next_out := outer[id_]:
        id_ = next_out
    return id_
