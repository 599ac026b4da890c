"""The `orders` section: the five major Orders, what an event adds to them, and its minor ones."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from printgen.diagnostics import Hint, Problems, did_you_mean
from printgen.inputs.nodes import NOWHERE, Scalar
from printgen.model.parsing.declarations import Readers, declare, derived
from printgen.model.parsing.ids import Directory, id_of, identify
from printgen.model.parsing.kinds import LINE, LINES, PICTURE, PROSE, colour
from printgen.model.parsing.resolver import Resolver, joined
from printgen.model.parsing.typed_entries import TypedEntry, require
from printgen.model.sections.groups import members
from printgen.model.sections.section import Entry, Section
from printgen.prose.tree import Image, Prose
from printgen.prose.wording import Words, bundled_words
from printgen.text.odd_characters import one_line, tidy
from printgen.text.spelling import key_of, quoted, suggest

MAJOR = (
    "chorus-of-legend",
    "orthodoxy-of-staves",
    "shamar",
    "league-of-extranormal-inquiry",
    "division-six",
)
SIGILS = ("lyre", "staves", "thorn", "alembic", "eye", "star", "moon", "key", "tower", "flame")
PUBLIC = Readers.PUBLIC
_WRITE_UP = "order order-briefing"
_ADVICE = (
    "the major Orders are the Chorus, the Orthodoxy, the Shamar, the League and Division Six; "
    "add any other to `orders`, or leave `order` empty for none"
)


def _sigil(sigil: Scalar, _: TypedEntry, resolver: Resolver) -> str | Image | None:
    if key_of(sigil.text) in SIGILS:
        return key_of(sigil.text)
    if not sigil or any(sign in sigil.text for sign in "./\\"):
        return resolver.image(sigil)
    near = suggest(sigil.text, SIGILS)
    listed = f"name a picture file, or one of {', '.join(SIGILS)}"
    message = f"there is no drawn sigil {quoted(sigil.text)}"
    hint = did_you_mean(near, listed)
    resolver.problems.error("bad-value", message, sigil.location, hint)
    return None


_SIGIL = replace(PICTURE, name="sigil", resolve=_sigil, choices=SIGILS)
_COLOUR = colour(warn_if_unquoted=True)


@dataclass(frozen=True, kw_only=True)
class Order(Entry):
    noun, main_field = "Order", "description"
    owner_noun = "its members"

    name: str = declare(
        LINE, PUBLIC, "A major Order's name, to add to it, or a new minor Order's", on=_WRITE_UP
    )
    short_name: str = declare(LINE, PUBLIC, "Its name where there is little room", on="")
    aliases: tuple[str, ...] = declare(
        LINES, PUBLIC, "Other names that the event may call it by", on="", also="alias"
    )
    motto: str = declare(LINE, PUBLIC, "Its motto", on=_WRITE_UP)
    archetypes: tuple[str, ...] = declare(
        LINES, PUBLIC, "The kinds of people who join", on=_WRITE_UP, also="archetype"
    )
    virtues: tuple[str, ...] = declare(LINES, PUBLIC, "What it prizes", on=_WRITE_UP, also="virtue")
    description: Prose = declare(PROSE, PUBLIC, "Its write-up", on=_WRITE_UP)
    colour: str | None = declare(
        _COLOUR, PUBLIC, 'A CSS name such as `navy`, or a code in quotes: `"#8b1a1a"`', also="color"
    )
    sigil: str | Image | None = declare(_SIGIL, PUBLIC, "Its emblem: a picture, or a drawn one")
    briefing: Prose = declare(PROSE, Readers.OWNER, "What they know", on="order-briefing binder")
    major: bool = derived(False, exported=True)
    members: tuple[str, ...] = derived(())

    def owners(self) -> tuple[str, ...]:
        return self.members


class _Written(NamedTuple):
    """The event's entries by the id of their Order, and the names that find each Order."""

    entries: dict[str, TypedEntry]
    directory: Directory
    renamed: set[str]  # those whose entry gives them their name


def _major(resolver: Resolver) -> tuple[str, ...]:
    return MAJOR if resolver.is_invictus else ()


def _written(resolver: Resolver) -> _Written:
    """Match each entry of `orders` to a major Order or a new minor one, and index their names."""
    directory, problems = Directory("Order", _ADVICE), resolver.problems
    if not resolver.is_invictus:
        directory = Directory("group", "add each group to `orders`")
    for id_ in _major(resolver):
        for words in (resolver.words, bundled_words()):
            directory.add(
                id_, *(_phrases(words, id_, k) for k in ("name", "short_name", "aliases"))
            )
    major: dict[TypedEntry, str] = {}
    for typed in resolver.typed["orders"]:
        if matches := directory.matches(typed.text("name").text) or directory.matches(id_of(typed)):
            major[typed] = matches[0]
        else:
            require(typed, ["name"], problems)
            _warn_of_near_miss(typed.text("name"), directory, problems)
    entries = identify(resolver.typed["orders"], problems, fixed=major)
    renamed = set()
    for id_, typed in entries.items():
        name = typed.text("name").text
        if name and not (id_ in _major(resolver) and directory.matches(name)):
            renamed.add(id_)
        aliases = (typed.text("short_name"), *typed.values.get("aliases", ()))
        directory.add_entry(typed, (name, id_of(typed)), (), (alias.text for alias in aliases))
    return _Written(entries, directory, renamed)


def _resolve(resolver: Resolver) -> Iterator[Order]:
    entries, _, renamed = resolver.once(_written)
    for id_ in dict.fromkeys((*_major(resolver), *entries)):
        order = _built_in(id_, resolver) if id_ in _major(resolver) else Order()
        if id_ in entries:
            order = _added_to(order, Order.resolved(entries[id_], resolver), id_ in renamed)
        yield replace(order, id=id_, members=tuple(resolver.once(members)[id_]))


def _added_to(base: Order, own: Order, is_renamed: bool) -> Order:
    """Merge an entry into an Order, adding to its lists and description and replacing the rest."""
    return replace(
        own,
        major=base.major,
        name=own.name if is_renamed else base.name,
        short_name=own.short_name or (own.name if is_renamed else base.short_name),
        aliases=tuple(dict.fromkeys(base.aliases + own.aliases)),
        motto=own.motto or base.motto,
        archetypes=tuple(dict.fromkeys(base.archetypes + own.archetypes)),
        virtues=tuple(dict.fromkeys(base.virtues + own.virtues)),
        description=joined(base.description, own.description),
    )


def _warn_of_near_miss(name: Scalar, major: Directory, problems: Problems) -> None:
    near = suggest(name.text, major.spellings)
    if near and abs(len(near) - len(name.text.removeprefix("The "))) <= 1:
        message = f"{quoted(name.text)} is a new minor Order, but is spelt nearly as `{near}`"
        hint = Hint(f"to add to the major Order, write `{near}`", may_silence=True)
        problems.warn("similar-order", message, name.location, hint)


def _phrases(words: Words, id_: str, key: str) -> tuple[str, ...]:
    name = f"orders.{id_}.{key}"
    phrase = words.phrases.get(name, bundled_words().phrases.get(name, ()))
    phrases = (phrase,) if isinstance(phrase, str) else phrase
    return tuple(tidy(text, NOWHERE, Problems()) for text in phrases)


def _built_in(id_: str, resolver: Resolver) -> Order:
    """Return a major Order as the event's wording describes it, before any entry adds to it."""

    def lines(key: str) -> tuple[str, ...]:
        return tuple(map(one_line, _phrases(resolver.words, id_, key)))

    description = "\n\n".join(_phrases(resolver.words, id_, "description"))
    return Order(
        name=" ".join(lines("name")),
        short_name=" ".join(lines("short_name")),
        major=True,
        aliases=lines("aliases"),
        motto=" ".join(lines("motto")),
        archetypes=lines("archetypes"),
        virtues=lines("virtues"),
        description=resolver.prose(Scalar(description, NOWHERE)),
    )


SECTION = Section(
    "orders",
    Order,
    "Minor Orders, and additions to the five major ones",
    directory=lambda resolver: resolver.once(_written).directory,
    resolve=_resolve,
)
