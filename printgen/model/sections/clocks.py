"""The `clocks` section: the storytellers' countdowns."""

from dataclasses import dataclass, replace
from typing import Any, Self

from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import LINE, PROSE, whole
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.model.sections.section import Entry, Section
from printgen.prose.tree import Prose

STORYTELLER = Readers.STORYTELLER


@dataclass(frozen=True, kw_only=True)
class Clock(Entry):
    noun, main_field = "clock", "text"

    name: str = declare(LINE, STORYTELLER, "Its name", on="binder", required=True)
    segments: int = declare(whole(1), STORYTELLER, "How many in all", default=4, required=True)
    filled: int = declare(whole(0), STORYTELLER, "How many start filled", default=0)
    text: Prose = declare(
        PROSE, STORYTELLER, "What moves it, and what happens when it fills", on="binder"
    )

    @classmethod
    def resolved(cls, typed: TypedEntry, resolver: Resolver, **given: Any) -> Self:
        clock = super().resolved(typed, resolver, **given)
        if clock.filled > clock.segments and "segments" in typed.values:
            message = f"{typed.subject} has {clock.filled} filled, but {clock.segments} segments"
            hint = "`filled` is how many of the segments start shaded"
            resolver.problems.error("filled-range", message, typed.place_of("filled"), hint)
        return replace(clock, filled=min(clock.filled, clock.segments))


SECTION = Section("clocks", Clock, "The storytellers' clocks")
