"""Things that an entry has: each named from its own section, or written in place."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import InitVar, dataclass, field
from functools import partial
from typing import Any

from printgen.diagnostics import Hint
from printgen.inputs.nodes import Scalar
from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import Kind, Readers, declare, derived, fields_of
from printgen.model.parsing.ids import id_of, unused_id
from printgen.model.parsing.kinds import LINE, PROSE
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.model.sections.section import Entry, Section, directory_of
from printgen.prose.tree import Prose

_CARDS = "asset-card item-card power-card ka binder"


@dataclass(frozen=True, kw_only=True)
class Belonging(Entry):
    """A thing that an entry has, such as gear, an item or an ability.

    Its owner is whoever may read the field that holds it.
    """

    main_field = "text"

    name: str = declare(LINE, Readers.OWNER, "Its name", on=_CARDS, required=True)
    text: Prose = declare(PROSE, Readers.OWNER, "What its card says", on=_CARDS)
    in_place: bool = derived(False)  # written inside its owner, so its id is unique only there


def back_field() -> Any:
    """Declare the field for the words on the back of a thing's card."""
    about = "The other face of its card, to show to someone else"
    return declare(PROSE, Readers.OWNER, about, on="asset-card item-card binder")


@dataclass(frozen=True, kw_only=True)
class Ability(Belonging):
    """A KA's ability or a Hero's power. It is always written in place."""

    noun = "ability or power"


def written_in_place(entry: type[Entry]) -> Kind:
    """Return the kind for a list of entries that have no section of their own."""

    def resolve(written: Sequence[TypedEntry], _: TypedEntry, resolver: Resolver) -> Any:
        used: set[str] = set()
        return tuple(
            entry.resolved(typed, resolver, id=unused_id(id_of(typed), used), in_place=True)
            for typed in written
            if typed.text("name")
        )

    read = partial(shapes.described, entry)
    return Kind("entries", read, {}, (), resolve, for_templates=False, holds=entry)


ABILITIES = written_in_place(Ability)


@dataclass
class _Usage:
    """The things that owners have named so far, and the ids in use, in one reading of an event."""

    resolver: InitVar[Resolver]  # not stored, since that cycle would keep the event in memory
    named: set[tuple[str, str]] = field(default_factory=set)  # by section and id
    in_doubt: set[str] = field(default_factory=set)  # sections that a failed name may have meant
    ids: defaultdict[object, set[str]] = field(default_factory=lambda: defaultdict(set))


def section_of(
    name: str, entry: type[Any], noun: str, also: str = "", **given: Any
) -> Section[Any]:
    """Return a section of things for owners to name, each resolved with the attributes `given`."""

    def resolve(resolver: Resolver) -> Iterator[Belonging]:
        for id_, typed in resolver.identified(name).items():
            yield entry.resolved(typed, resolver, id=id_, **given)

    advice = Hint(
        f"define it in the `{name}` section, or write it in place: {{name: ...}}",
        "remove it, and choose or add another",
    )
    directory = directory_of(name, noun, advice, "name")
    about = f"{name.capitalize()} that several people can have"
    return Section(name, entry, about, also=also, directory=directory, resolve=resolve)


def things_from(section: Section[Any], **given: Any) -> Kind:
    """Return the kind for a list of things, each named from the section or written in place."""

    def by_id(resolver: Resolver) -> dict[str, Belonging]:
        return {thing.id: thing for thing in section.entries(resolver)}

    def resolve(
        wanted: Sequence[Scalar | TypedEntry], owner: TypedEntry, resolver: Resolver
    ) -> Any:
        usage, among = resolver.once(_Usage), resolver.directories(section.name)
        found = {
            name: [id_ for _, id_ in resolver.finder.each((name,), *among)]
            for name in wanted
            if isinstance(name, Scalar)
        }
        # One owner's gear, traits and marvels are all cards of one kind, so need distinct ids.
        used = usage.ids[owner, section.entry]
        for ids in found.values():
            used.update(ids)
            usage.named.update((section.name, id_) for id_ in ids)
            usage.in_doubt.update(() if ids else (section.name,))
        things: list[Belonging] = []
        for thing in wanted:
            if isinstance(thing, Scalar):
                things += (resolver.once(by_id)[id_] for id_ in found[thing])
            elif id_ := id_of(thing):
                own = {"id": unused_id(id_, used), "in_place": True, **given}
                things.append(section.entry.resolved(thing, resolver, **own))
        return tuple(things)

    return Kind(
        "things",
        partial(shapes.owned, section.entry),
        {},
        default=(),
        resolve=resolve,
        for_templates=False,
        refers_to=(section.name,),
        holds=section.entry,
    )


def warn_of_unused(sections: Sequence[Section[Any]], resolver: Resolver) -> None:
    """Warn of each thing that nobody has. Call this once every section is resolved.

    There is no warning if an error may have hidden the thing's owner.
    """
    everything = (typed for section in resolver.typed.values() for typed in section)
    failed = (fields_of(typed.entry)[name].kind for typed in everything for name in typed.failed)
    if not resolver.finder.is_complete or any(kind.name == "things" for kind in failed):
        return
    usage = resolver.once(_Usage)
    for section in sections:
        if issubclass(section.entry, Belonging) and section.name not in usage.in_doubt:
            for thing in section.entries(resolver):
                if (section.name, thing.id) not in usage.named and not thing.is_duplicate:
                    message = f"nobody has {thing.name}, so it is never printed"
                    hint = Hint("list it under whoever has it", may_silence=True)
                    resolver.problems.warn("unused-entry", message, thing.location, hint)
