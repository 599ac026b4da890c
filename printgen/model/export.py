"""The event as understood, as plain data for JSON. It has no paths, positions or times."""

from dataclasses import fields
from typing import Any

from printgen.model.belongings import KINDS
from printgen.model.details import FORMAT
from printgen.model.event import Asset, Character, Envelope, Event, Hero, Item, Ka, Person, Placed
from printgen.prose import Image, Prose, source_of
from printgen.rules.cards import Cards, Suit

_LEFT_OUT = {"location", "places", "in_place", "kind", "assets", "only_people", "only_orders"}


def export(event: Event) -> dict[str, Any]:
    assets = {
        section: [_entry(asset) for asset in event.assets if asset.kind == kind]
        for section, kind in KINDS.items()
    }
    sections = ("items", "envelopes", "ka", "orders", "handouts", "encounters", "moves", "clocks")
    return {
        "format": FORMAT,
        "event": _entry(event.details) | {"format": FORMAT},
        "characters": list(map(_entry, event.characters)),
        "heroes": list(map(_entry, event.heroes)),
        **assets,
        **{section: list(map(_entry, getattr(event, section))) for section in sections},
        "cast": [_casting(p) for p in event.people.values() if "character" in p.places],
        "rules": _entry(event.rules),
        "print": _entry(event.settings),
    }


def _casting(person: Person) -> dict[str, Any]:
    names = ("player", "name", "short_name", "pronouns", "large_print", "absent")
    return {"character": person.id} | {name: getattr(person, name) for name in names}


def _entry(entry: Placed) -> dict[str, Any]:
    names = sorted((f.name for f in fields(entry)), key=lambda name: name in ("notes", "silence"))
    data = {
        "location" if name == "where" else name: _value(getattr(entry, name))
        for name in names
        if name not in _LEFT_OUT and name != "contacts"
    }
    if isinstance(entry, Person):
        data["contacts"] = {contact.person: source_of(contact.text) for contact in entry.contacts}
    if isinstance(entry, Hero):
        data |= {"attributes": dict(entry.attributes), "actions": dict(entry.actions)}
    if isinstance(entry, Character | Ka):
        del data["attributes"]
        attributes = entry.attributes
        data |= {suit.attribute: attributes[suit] if attributes else None for suit in Suit}
        for section, kind in KINDS.items():
            data[section] = [_value(asset) for asset in entry.assets if asset.kind == kind]
    if isinstance(entry, Character):
        data["hand"] = _value(entry.hand)
        data["power"] = entry.power().total
        data["attacks"] = {suit.attribute: entry.power(suit).total for suit in Suit}
        data["toughness"] = entry.toughness.total
    if isinstance(entry, Envelope):
        data["only"] = [*entry.only_people, *entry.only_orders]
    return data


def _value(value: object) -> Any:
    match value:
        case Prose():
            return source_of(value)
        case Image():
            return value.name.replace("\\", "/")
        case Cards():
            return {suit.value: count for suit, count in value.items()}
        case Suit():
            return value.attribute
        case Asset(in_place=False) | Item(in_place=False):
            return value.id
        case Placed():
            return _entry(value)
        case tuple():
            return list(map(_value, value))
    return value
