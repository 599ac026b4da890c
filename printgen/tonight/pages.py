"""Makes a page for a phone of each entry and each rule, for the storytellers to look up."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from markupsafe import Markup
from typing_extensions import TypedDict

from printgen.model.event import Character, Contact, Entry, Envelope, Event, Ka, Place
from printgen.model.parsing.declarations import Field, fields_of
from printgen.model.sections.section import Noted
from printgen.pieces.subjects import is_card_game
from printgen.prose.tree import Image, Prose
from printgen.prose.wording import Words
from printgen.rules.cards import SUIT_SIZE, Cards, Suit
from printgen.rules.dice import Outcome, Peril, Tier
from printgen.site.pages import ProseHtml

# Sections that are about printing or casting, or that another page shows in full.
_NOT_LOOKED_UP = {"print", "rules", "runs", "cast", "signups", "schedule", "moves"}
_NOT_SHOWN = {
    *("id", "formerly", "silence", "short_name", "teaser", "themes", "large_print", "listed"),
    *("style", "size", "in_world", "site", "system", "format", "ignore", "colour", "sigil"),
    *(suit.attribute for suit in Suit),
}
_LABELS = {"ka": "KA", "to": "For", "open_when": "Opens"}

Facts = list[tuple[str, str]]  # a label and its HTML


class LookUpPage(TypedDict):
    key: str
    kind: str
    name: str
    also: str  # other words by which it is found
    facts: Facts


class EntryPages:
    """Shows each entry's fields as they are declared, so a new field needs no work here."""

    def __init__(self, event: Event, html: ProseHtml) -> None:
        self._event, self._html = event, html
        self._listed = [
            (section, entry)
            for section, entry in event.entries()
            if isinstance(entry, Noted) and section not in _NOT_LOOKED_UP
        ]
        self._names = {(s, getattr(e, "id", "")): _name(e) for s, e in self._listed}
        self._in_room: dict[str, list[str]] = defaultdict(list)
        self._held: dict[str, list[str]] = defaultdict(list)
        for _, entry in self._listed:
            where = getattr(entry, "where", ())
            for room in (where,) if isinstance(where, str) else where:
                self._in_room[room].append(f"{_capitalised(entry.noun)}: {_name(entry)}")
            for holder in getattr(entry, "holders", ()):
                self._held[holder].append(_name(entry))

    def __iter__(self) -> Iterator[LookUpPage]:
        for section, entry in self._listed:
            words = (getattr(entry, name, "") for name in ("player", "short_name", "code"))
            things = (*getattr(entry, "disguises", ()), *getattr(entry, "items", ()))
            yield {
                "key": f"{section}/{getattr(entry, 'id', '')}",
                "kind": _capitalised(entry.noun),
                "name": _name(entry),
                "also": " ".join((*words, *(thing.name for thing in things))),
                "facts": [*self._numbers(entry), *self._fields(entry), *self._ties(entry)],
            }
        for room in sorted(self._in_room.keys() - self._event.places_by_name.keys() - {""}):
            facts: Facts = [("Here", _list(self._in_room[room]))]
            yield {
                "key": f"rooms/{room}",
                "kind": "Location",
                "name": room,
                "also": "",
                "facts": facts,
            }

    def _numbers(self, entry: Noted) -> Iterator[tuple[str, str]]:
        if isinstance(entry, Character) and self._event.is_invictus:
            hand, power, toughness = entry.hand, entry.power().total, entry.toughness.total
        elif isinstance(entry, Ka):
            hand, power, toughness = entry.cards, entry.power, entry.toughness
        else:
            return
        yield "Starts with", f"{hand} · Power {power} · Toughness {toughness}"

    def _fields(self, entry: Noted) -> Iterator[tuple[str, str]]:
        hidden = {*_NOT_SHOWN, entry.name_field}
        hidden |= {"cards", "power", "toughness"} if isinstance(entry, Ka) else set()
        hidden |= {"code"} if isinstance(entry, Envelope) else set()
        for name, field in fields_of(type(entry)).items():
            value = getattr(entry, "holders" if name == "holder" else field.attribute)
            if (
                name not in hidden
                and value != field.default
                and (html := self._shown(value, field))
            ):
                yield _LABELS.get(name, name.replace("_", " ").capitalize()), html

    def _ties(self, entry: Noted) -> Iterator[tuple[str, str]]:
        """Yield what other entries say of this one: its plots, what it holds, what lies there."""
        if isinstance(entry, Place) and (things := self._in_room.get(entry.name)):
            yield "Here", _list(things)
        if isinstance(entry, Entry) and self._event.people_and_npcs.get(entry.id) is entry:
            for plot, part in self._event.parts.get(entry.id, ()):
                yield f"In {plot.name}", self._html(part)
            if held := self._held.get(entry.id):
                yield "Holds", _list(held)

    def _shown(self, value: object, field: Field) -> Markup:
        match value:
            case Prose():
                return self._html(value)
            case Contact():
                return _titled(
                    self._event.people_and_npcs[value.person].name, self._html(value.text)
                )
            case Entry():
                facts = (
                    html
                    if label in ("Text", "Contents")
                    else Markup("<div>{}: {}</div>").format(label, Markup(html))
                    for label, html in self._fields(value)
                )
                return _titled(_name(value), Markup().join(map(Markup, facts)))
            case bool():
                return Markup("Yes" if value else "No")
            case str():
                names = (self._names.get((section, value)) for section in field.kind.refers_to)
                return Markup.escape(next(filter(None, names), value))
            case int() | Cards():
                return Markup.escape(str(value))
            case (str() as name, int() | str() as rating) if field.kind.name in (
                "stats",
                "ratings",
            ):
                return Markup("{}: <b>{}</b>").format(name, rating)
            case tuple() if value:
                return _list([self._shown(one, field) for one in value])
            case Image():
                return self._html.picture(value)
        return Markup()


def rule_pages(event: Event, words: Words, html: ProseHtml) -> Iterator[LookUpPage]:
    """Yield a page for each rule of the games that the event uses, in the words of its papers."""
    if not event.is_invictus:
        return
    rules = dict(_card_rules(event)) if is_card_game(event) else {}
    rules |= _dice_rules(event) if event.heroes else {}
    blanks = {"most": SUIT_SIZE, "limit": event.rules.max_danger_dice}
    for title, keys in rules.items():
        text = [html.spans(spans) for key in keys for spans in words.each(key, **blanks)]
        plain = " ".join(words.say(key, **blanks) for key in keys)
        facts: Facts = [("", Markup().join(Markup("<p>{}</p>").format(line) for line in text))]
        yield {
            "key": f"rule/{title}",
            "kind": "Rule",
            "name": words.say(title),
            "also": plain,
            "facts": facts,
        }
    for tier in Tier:
        usual = [html.spans(spans) for spans in words.each(f"dice.tiers.{tier}.moves")]
        own = [html(move.text) for move in event.moves if move.tier == tier]
        name = words.say("site.tier_title", tier=words.say(f"dice.tiers.{tier}.name"))
        yield {
            "key": f"moves/{tier}",
            "kind": "Rule",
            "name": name,
            "also": "",
            "facts": [("", _list(usual + own))],
        }


def _card_rules(event: Event) -> Iterator[tuple[str, tuple[str, ...]]]:
    ceiling = "raised_ceiling" if event.rules.spades_raise_bids else "ceiling"
    yield "card_rules.hand", ("card_rules.hand_text",)
    yield "card_rules.challenges", ("card_rules.challenges_text",)
    yield "card_rules.bids", ("card_rules.bids_text", f"card_rules.{ceiling}")
    yield "card_rules.round", ("card_rules.round_steps",)
    yield "codex.title", ("codex.duties", "sign.codex.closing")
    yield "safety.title", ("safety.check_in", "safety.death", "safety.subjects")


def _dice_rules(event: Event) -> Mapping[str, tuple[str, ...]]:
    limit = ("dice_rules.limit",) * (event.rules.max_danger_dice is not None)
    return {
        "dice_rules.when": ("dice_rules.when_text", "dice.when_to_roll"),
        "dice_rules.danger": ("dice.danger", "dice.no_danger_dice", *limit),
        "site.rules.fate": ("dice.fate", "dice.opening"),
        "site.rules.prompts": ("dice.prompts",),
        **{
            f"dice.rolls.{k}.name": (f"dice.rolls.{k}.text",)
            for k in ("action", "reaction", "downtime")
        },
        **{
            f"dice.outcomes.{k}.name": (f"dice.outcomes.{k}.dice", f"dice.outcomes.{k}.result")
            for k in Outcome
        },
        **{f"dice.perils.{k}.name": (f"dice.perils.{k}.when",) for k in Peril},
    }


def _name(entry: Noted) -> str:
    name = str(getattr(entry, entry.name_field, ""))
    return f"{entry.code} {name}" if isinstance(entry, Envelope) else name


def _capitalised(noun: str) -> str:
    return noun[:1].upper() + noun[1:]


def _titled(title: str, html: Markup) -> Markup:
    return Markup("<b>{}</b> {}").format(title, html)


def _list(items: list[str] | list[Markup]) -> Markup:
    """Return items as HTML, escaping any that are plain text. One alone needs no list."""
    if len(items) == 1:
        return Markup.escape(items[0])
    return Markup("<ul>{}</ul>").format(
        Markup().join(Markup("<li>{}</li>").format(i) for i in items)
    )
