"""The five major Orders, what an event adds to them, and the event's own minor ones."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.diagnostics import Problems
from printgen.model.event import Order
from printgen.model.form import require
from printgen.model.forms import OrderForm
from printgen.model.ids import Directory, id_of, identify, report_same_id
from printgen.model.resolver import Resolver, joined
from printgen.prose import Image
from printgen.sources.characters import one_line, tidy
from printgen.sources.nodes import NOWHERE, Scalar
from printgen.sources.spelling import key_of, quoted, suggest
from printgen.wording import Words, bundled_words

MAJOR = (
    "chorus-of-legend",
    "orthodoxy-of-staves",
    "shamar",
    "league-of-extranormal-inquiry",
    "division-six",
)
SIGILS = ("lyre", "staves", "thorn", "alembic", "eye", "star", "moon", "key", "tower", "flame")
_ADVICE = (
    "the major Orders are the Chorus, the Orthodoxy, the Shamar, the League and Division Six; "
    "declare any other under `orders`, or leave `order` empty for none"
)


def resolve_orders(
    forms: Sequence[OrderForm], words: Words, resolver: Resolver
) -> tuple[dict[str, Order], Directory]:
    orders = {identifier: _built_in(identifier, words, resolver) for identifier in MAJOR}
    directory = Directory("Order", _ADVICE)
    for identifier in MAJOR:
        for source in (words, bundled_words()):
            names = (_phrases(source, identifier, key) for key in ("name", "short_name", "aliases"))
            directory.add(identifier, *names)
    entries: dict[str, OrderForm] = {}
    minor = []
    for form in forms:
        matches = directory.matches(form.name.text) or directory.matches(id_of(form))
        if not matches:
            require(form, ("name",), resolver.problems)
            minor.append(form)
        elif entries.setdefault(matches[0], form) is not form:
            report_same_id(matches[0], entries[matches[0]], form, resolver.problems)
    for form in minor:
        _warn_of_near_miss(form, directory, resolver.problems)
    for identifier, form in (entries | identify(minor, resolver.problems)).items():
        base = orders.get(identifier) or Order(id=identifier, name="", short_name="", major=False)
        if form.name and not (base.major and directory.matches(form.name.text)):
            name = resolver.line(form.name)
            base = replace(base, name=name, short_name=name)
        orders[identifier] = _with_entry(base, form, resolver)
        aliases = (alias.text for alias in (form.short_name, *form.aliases))
        directory.add(identifier, (form.name.text, id_of(form)), (), aliases)
    return orders, directory


def _warn_of_near_miss(form: OrderForm, major: Directory, problems: Problems) -> None:
    near = suggest(form.name.text, major.spellings)
    if near and abs(len(near) - len(form.name.text.removeprefix("The "))) <= 1:
        message = f"{quoted(form.name.text)} is a new minor Order, but is spelt nearly as `{near}`"
        hint = f"to add to the major Order, write `{near}`; or add `silence: similar-order`"
        problems.warn("similar-order", message, form.name.location, hint)


def _phrases(words: Words, identifier: str, key: str) -> tuple[str, ...]:
    name = f"orders.{identifier}.{key}"
    phrase = words.phrases.get(name, bundled_words().phrases.get(name, ()))
    phrases = (phrase,) if isinstance(phrase, str) else phrase
    return tuple(tidy(text, NOWHERE, Problems()) for text in phrases)


def _built_in(identifier: str, words: Words, resolver: Resolver) -> Order:
    def lines(key: str) -> tuple[str, ...]:
        return tuple(map(one_line, _phrases(words, identifier, key)))

    description = "\n\n".join(_phrases(words, identifier, "description"))
    return Order(
        id=identifier,
        name=" ".join(lines("name")),
        short_name=" ".join(lines("short_name")),
        major=True,
        aliases=lines("aliases"),
        motto=" ".join(lines("motto")),
        archetypes=lines("archetypes"),
        virtues=lines("virtues"),
        description=resolver.prose(Scalar(description, NOWHERE)),
    )


def _with_entry(base: Order, form: OrderForm, resolver: Resolver) -> Order:
    def longer(known: tuple[str, ...], more: tuple[Scalar, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*known, *map(resolver.line, more))))

    return replace(
        base,
        **resolver.entry(base.id, form),
        short_name=resolver.line(form.short_name) or base.short_name,
        aliases=longer(base.aliases, form.aliases),
        motto=resolver.line(form.motto) or base.motto,
        archetypes=longer(base.archetypes, form.archetypes),
        virtues=longer(base.virtues, form.virtues),
        description=joined(base.description, resolver.prose(form.description)),
        colour=form.colour,
        sigil=_sigil(form.sigil, resolver),
        briefing=resolver.prose(form.briefing),
    )


def _sigil(sigil: Scalar, resolver: Resolver) -> str | Image | None:
    if key_of(sigil.text) in SIGILS:
        return key_of(sigil.text)
    if not sigil or any(sign in sigil.text for sign in "./\\"):
        return resolver.image(sigil)
    near = suggest(sigil.text, SIGILS)
    listed = f"name a picture file, or one of {', '.join(SIGILS)}"
    message = f"there is no drawn sigil {quoted(sigil.text)}"
    hint = f"did you mean `{near}`?" if near else listed
    resolver.problems.error("bad-value", message, sigil.location, hint)
    return None
