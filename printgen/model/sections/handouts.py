"""The `handouts` section: papers for chosen readers."""

from dataclasses import dataclass
from typing import Any, Literal, Self

from printgen.diagnostics import Hint
from printgen.model.parsing.declarations import Field, Readers, declare, derived
from printgen.model.parsing.kinds import FLAG, LINE, PROSE, choice
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import TypedEntry, lacks_column
from printgen.model.sections.groups import EVERYONE, GROUP, group_of
from printgen.model.sections.locations import WHERES
from printgen.model.sections.section import Entry, Section
from printgen.model.sections.starts import Start, check_one_place, inside_field
from printgen.prose.tree import Prose

_PAPER = "handout in-world-handout wrap-up binder"
_CONTRADICTIONS = (("to", "inside"), ("location", "inside"), ("cue", "location"), ("cue", "inside"))


@dataclass(frozen=True, kw_only=True)
class Handout(Entry):
    noun, name_field, main_field = "handout", "title", "text"
    owner_noun = "its readers"

    title: str = declare(
        LINE, Readers.OWNER, "Its heading", on=f"{_PAPER} run-sheet", required=True
    )
    text: Prose = declare(PROSE, Readers.OWNER, "What it says", on=_PAPER)
    to: tuple[str, ...] = declare(
        GROUP, Readers.STORYTELLER, "Who gets it: characters, Heroes, Orders, or `everyone`"
    )
    where: tuple[str, ...] = declare(
        WHERES,
        Readers.ORGANISER,
        "Where it lies: one place or several, with a copy in each. It then needs no `to`",
        on="run-sheet",
        name="location",
        also="locations",
    )
    inside: str | None = inside_field("In place of `to`: the envelope that it is sealed in")
    when: Literal["door", "email", "after"] | None = declare(
        choice(
            "door",
            "email",
            "after",
            hint="write door, email or after; for a moment in the game, use `cue` instead",
        ),
        Readers.ORGANISER,
        "`door` keeps it out of the emailed PDF, and `email` out of the packet. "
        "`after` puts it in the wrap-up, and needs no `to`",
        holds_back=True,
    )
    cue: str = declare(
        LINE,
        Readers.STORYTELLER,
        "In place of `when`: it waits in `cued.pdf` for `22:15`, or `When the lights fail`",
        on="run-sheet",
        holds_back=True,
    )
    in_world: bool = declare(
        FLAG, Readers.ORGANISER, "Print it as a prop, with no stamp and no reader's name"
    )
    readers: tuple[str, ...] = derived((), exported=True)  # the people that `to` comes to

    @classmethod
    def resolved(cls, typed: TypedEntry, resolver: Resolver, **given: Any) -> Self:
        problems, names = resolver.problems, typed.values.get("to", ())
        to, readers = group_of(names, resolver)
        when = typed.values.get("when")
        if when and typed.text("cue"):
            message = f"{typed.subject} has both a `when` and a `cue`"
            hint = "keep `cue` to hand it over during play, or `when` for before or after"
            problems.error("when-and-cue", message, typed.place_of("cue"), hint)
        after = (("when", "location"), ("when", "inside")) * (when == "after")
        check_one_place(typed, problems, *_CONTRADICTIONS, *after)
        is_placed = any(typed.values.get(f) or f in typed.failed for f in ("location", "inside"))
        if when == "after" and to and EVERYONE not in to:
            message = f"{typed.subject} has a `to`, but `when: after` gives it to everyone"
            hint = "take `to` out; or to keep it for those readers, give it a `cue` instead"
            if (code := "after-is-for-everyone") not in typed.values.get("silence", ()):
                problems.error(code, message, typed.place_of("to"), Hint(hint, may_silence=True))
        if when == "after" or "when" in typed.failed:
            readers = ()
        elif not names and is_placed:
            if when == "email":
                message = f"{typed.subject} goes by email, but has no `to`"
                advice = Hint("add `to: everyone`, or take `when` out", "choose who gets it")
                problems.error("no-readers", message, typed.place_of("when"), advice, "to")
        elif not names and "to" not in typed.failed and not lacks_column(typed, ("to",), problems):
            message = f"{typed.subject} has no `to`, so nobody would get it"
            advice = Hint(
                "add `to:` with characters, Heroes, Orders or everyone; or a `location`",
                "choose who gets it, or where it lies",
            )
            problems.error("no-readers", message, typed.location, advice, "to")
        elif to and len(to) >= len(names) and not readers and not problems.has_errors:
            message = f"nobody belongs to the readers of {typed.subject}, so it is in no packet"
            hint = "add a reader to `to`, or give a character that Order"
            problems.warn("no-readers", message, typed.place_of("to"), hint)
        return super().resolved(typed, resolver, to=to, readers=readers, **given)

    @property
    def start(self) -> Start:
        return Start(
            people=self.readers, rooms=self.where, inside=self.inside, cue=self.cue, when=self.when
        )

    def readers_of(self, field: Field) -> Readers:
        is_kept = self.when == "after" and field.readers is Readers.OWNER
        return Readers.STORYTELLER if is_kept else field.readers

    def owners(self) -> tuple[str, ...]:
        return self.readers


SECTION = Section("handouts", Handout, "Papers for chosen readers")
