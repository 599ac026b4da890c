"""The `moves` section: additions to the Narrator's tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from printgen.model.parsing.declarations import Field, Readers, declare
from printgen.model.parsing.kinds import FLAG, PROSE, choice
from printgen.model.parsing.resolver import Resolver
from printgen.model.sections.section import Entry, Section
from printgen.prose.tree import Prose


@dataclass(frozen=True, kw_only=True)
class Move(Entry):
    noun, name_field, main_field = "move", "text", "text"
    id_fields = ("text",)

    tier: Literal["soft", "hard", "doom"] = declare(
        choice("soft", "hard", "doom", softmove="soft", hardmove="hard", doommove="doom"),
        Readers.PUBLIC,
        "The built-in table that it joins",
        default="soft",
        required=True,
    )
    text: Prose = declare(
        PROSE,
        Readers.PUBLIC,
        "The move. It is on the site, unless it is secret",
        on="narrator-moves site",
        required=True,
    )
    secret: bool = declare(
        FLAG, Readers.STORYTELLER, "Only the storytellers may read it", holds_back=True
    )

    def readers_of(self, field: Field) -> Readers:
        return Readers.STORYTELLER if self.secret else field.readers


def _resolve(resolver: Resolver) -> Iterator[Move]:
    for id_, typed in resolver.identified("moves").items():
        # A `secret` that cannot be read is no reason for a second error.
        secret = typed.values.get("secret", "secret" in typed.failed)
        text = resolver.prose(typed.text("text"), "" if secret else "site")
        move = Move.resolved(typed, resolver, id=id_, text=text, secret=secret)
        if text:
            yield move


SECTION = Section("moves", Move, "Additions to the Narrator's move tables", resolve=_resolve)
