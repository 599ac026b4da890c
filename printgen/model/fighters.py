"""Characters, Heroes and KA: everyone who has numbers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

from printgen.diagnostics import Location
from printgen.model.belongings import Belongings
from printgen.model.casting import Role, first_word
from printgen.model.event import Character, Contact, Hero, Ka
from printgen.model.form import require
from printgen.model.forms import CharacterForm, HeroForm, KaForm, PersonForm
from printgen.model.ids import Directory
from printgen.model.resolver import Resolver, joined
from printgen.rules import cards
from printgen.rules.cards import Cards, Suit
from printgen.sources.nodes import Scalar
from printgen.sources.spelling import key_of
from printgen.sources.yaml_file import report_twice

_ATTRIBUTES = tuple(suit.attribute for suit in Suit)
_OUTRIGHT = ("power", "toughness", "cards")
_KA_HINT = "give a KA either power, toughness and cards, or all four attributes"


def number_packets(identifiers: list[str], frozen: Mapping[str, int]) -> dict[str, int]:
    """A number that is on paper is never given to anyone else, even once its owner has gone."""
    fresh = count(max(frozen.values(), default=0) + 1)
    return {identifier: frozen.get(identifier) or next(fresh) for identifier in identifiers}


@dataclass
class Fighters:
    resolver: Resolver
    belongings: Belongings
    orders: Directory
    packets: Mapping[str, int]

    def character(self, identifier: str, form: CharacterForm) -> Character:
        person = self._person(identifier, self.resolver.cast.roles[identifier])
        # An attribute that could not be read is reported already; 1 keeps the sums possible.
        attributes = Cards(*(getattr(form, name) or 1 for name in _ATTRIBUTES))
        assets = self.belongings.assets_of(form)
        toughness = cards.toughness(attributes, [asset.bonus for asset in assets]).total
        if toughness < 1:
            if form.physicality:
                self._report_toughness(form, toughness)
            assets = tuple(asset for asset in assets if asset.toughness >= 0)
        order = self.resolver.finder.one(form.order, self.orders)
        return Character(
            **person, attributes=attributes, order=order, office=form.office, assets=assets
        )

    def hero(self, identifier: str, form: HeroForm) -> Hero:
        harm = form.harm or 0
        if harm > (form.health or 0) and "health" not in form.origin.failed:
            boxes = f"only {form.health} health" if form.health else "no `health`"
            message = f"{form.origin.subject} has {harm} harm, but {boxes}"
            hint = "`health` is all the boxes, and `harm` is how many of them are marked"
            self.resolver.problems.error("harm-range", message, form.origin.place_of("harm"), hint)
        return Hero(
            **self._person(identifier, self.resolver.cast.roles[identifier]),
            attributes=self._ratings(form.attributes),
            actions=self._ratings(form.actions),
            health=form.health,
            harm=min(harm, form.health or 0),
            exhaustion=form.exhaustion or 0,
            encumbered=bool(form.encumbered),
            luck=form.luck or 0,
            powers=self.belongings.abilities_of(form.powers),
        )

    def ka(self, identifier: str, form: KaForm) -> Ka:
        resolver = self.resolver
        has_attributes = any(name in form.origin.places for name in _ATTRIBUTES)
        require(form, _ATTRIBUTES if has_attributes else _OUTRIGHT, resolver.problems, _KA_HINT)
        attributes = Cards(*(getattr(form, name) or 0 for name in _ATTRIBUTES))
        assets = self.belongings.assets_of(form)
        bonuses = [asset.bonus for asset in assets]
        toughness = form.toughness or cards.toughness(attributes, bonuses).total
        if toughness < 1 and not form.origin.failed:
            self._report_toughness(form, toughness)
        return Ka(
            **resolver.entry(identifier, form),
            name=resolver.line(form.name),
            power=cards.power(attributes, bonuses).total if form.power is None else form.power,
            toughness=max(1, toughness),
            cards=form.cards or (attributes if attributes.total else Cards(clubs=1)),
            attributes=attributes if has_attributes else None,
            assets=assets,
            form=form.form,
            appearance=resolver.prose(form.appearance),
            doorway=resolver.prose(form.doorway),
            weakness=resolver.prose(form.weakness),
            abilities=self.belongings.abilities_of(form.abilities),
            image=resolver.image(form.image),
        )

    def _person(self, identifier: str, role: Role) -> dict[str, Any]:
        resolver, form, casting = self.resolver, role.form, role.casting
        entry = resolver.entry(identifier, form)
        places: dict[str, Location] = entry["places"]
        for name in ("goals", "secrets"):
            places |= {f"{name}.{n}": item.location for n, item in enumerate(getattr(form, name))}
        large_print = form.large_print
        if casting:
            places |= {name: at for name, at in casting.origin.places.items() if name != "id"}
            entry["notes"] = joined(entry["notes"], resolver.prose(casting.notes))
            entry["silence"] += casting.silence
            large_print = large_print if casting.large_print is None else casting.large_print
        name = resolver.line(role.name, "name") or identifier
        return entry | {
            "name": name,
            "short_name": resolver.line(role.short_name, "name") or first_word(name),
            "packet": self.packets[identifier],
            "pronouns": resolver.line(role.pronouns, "name"),
            "player": resolver.line(role.player, "name"),
            "concept": resolver.prose(form.concept),
            "portrait": resolver.image(form.portrait),
            "items": self.belongings.items_of(form.items),
            "background": resolver.prose(form.background),
            "goals": tuple(map(resolver.prose, form.goals)),
            "secrets": tuple(map(resolver.prose, form.secrets)),
            "contacts": tuple(self._contacts(form)),
            "large_print": bool(large_print),
            "absent": bool(casting and casting.absent),
        }

    def _contacts(self, form: PersonForm) -> Iterator[Contact]:
        resolver = self.resolver
        first: dict[str, Scalar] = {}
        for name, text in form.contacts:
            person = resolver.finder.among(name, (resolver.cast.directory,))
            prose = resolver.prose(text)
            if person and person[1] in first:
                report_twice(first[person[1]], name, resolver.problems)
            elif person:
                first[person[1]] = name
                yield Contact(person[1], prose, name.location.through(text.location))

    def _ratings(self, ratings: tuple[tuple[Scalar, int], ...]) -> tuple[tuple[str, int], ...]:
        first: dict[str, Scalar] = {}
        for name, _ in ratings:
            if (earlier := first.setdefault(key_of(name.text), name)) is not name:
                report_twice(earlier, name, self.resolver.problems)
        return tuple((self.resolver.line(name), dice) for name, dice in ratings)

    def _report_toughness(self, form: CharacterForm | KaForm, toughness: int) -> None:
        self.resolver.problems.error(
            "toughness-range",
            f"Toughness must be at least 1, but {form.origin.subject} has {toughness}",
            form.origin.place_of("physicality"),
            "raise Physicality, or lessen what gear, traits and marvels take away",
        )
