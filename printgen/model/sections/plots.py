"""The `plots` section: each story once, with every character's part in it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import LINE, PROSE, references
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.model.sections.people import CONTACTS, SHEET, Contact, read_by_person
from printgen.model.sections.section import Entry, Section
from printgen.prose.tree import Prose

STORYTELLER = Readers.STORYTELLER
# Each part has a reader of its own, so `authored` lists it as that person's text.
_PARTS = replace(CONTACTS, read=partial(read_by_person, "part"), texts=None)


@dataclass(frozen=True, kw_only=True)
class Plot(Entry):
    noun, main_field, owner_noun = "plot", "summary", "its character"

    name: str = declare(LINE, STORYTELLER, "Its name", on="binder wrap-up", required=True)
    summary: Prose = declare(PROSE, STORYTELLER, "What is really going on", on="binder wrap-up")
    parts: tuple[Contact, ...] = declare(
        _PARTS,
        Readers.OWNER,
        "Each character's part, for their own sheet, which does not name the plot",
        on=f"{SHEET} npc-brief binder wrap-up",
        also="part",
    )
    envelopes: tuple[str, ...] = declare(
        references("envelopes"), STORYTELLER, "The envelopes that it needs", also="envelope"
    )

    @classmethod
    def resolved(cls, typed: TypedEntry, resolver: Resolver, **given: Any) -> Self:
        plot = super().resolved(typed, resolver, **given)
        return replace(plot, envelopes=tuple(dict.fromkeys(plot.envelopes)))


SECTION = Section("plots", Plot, "Stories, each with every character's part in it")
