"""Gear, traits, marvels and items: those in their own sections, and those written in place."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Generic, Literal, TypeVar

from printgen.model.event import Ability, Asset, Item
from printgen.model.forms import AbilityForm, AssetForm, CharacterForm, ItemForm, KaForm
from printgen.model.ids import Directory, id_of, identify, is_duplicate
from printgen.model.resolver import Resolver
from printgen.sources.nodes import Scalar

KINDS: Mapping[str, Literal["gear", "trait", "marvel"]] = {
    "gear": "gear",
    "traits": "trait",
    "marvels": "marvel",
}
Thing = TypeVar("Thing", Asset, Item)
Written = TypeVar("Written", AssetForm, ItemForm)


class Shelf(Generic[Written, Thing]):
    """One section, from which owners take things by name."""

    def __init__(
        self,
        section: str,
        forms: Sequence[Written],
        make: Callable[[str, Written, bool], Thing],
        resolver: Resolver,
    ) -> None:
        self._make: Callable[[str, Written, bool], Thing] = make
        self._resolver = resolver
        self._taken: set[str] = set()
        self._is_in_doubt = not resolver.finder.is_complete
        advice = f"define it in the `{section}` section, or write it in place: {{name: ...}}"
        self._directory = Directory(KINDS.get(section, "item"), advice)
        self.things: dict[str, Thing] = {}
        for identifier, form in identify(forms, resolver.problems).items():
            self.things[identifier] = make(identifier, form, False)
            self._directory.add(identifier, (form.name.text,))

    def take(self, wanted: Sequence[Scalar | Written], used: set[str]) -> Iterator[Thing]:
        """One owner's things. `used` is that owner's ids so far, which those in place avoid."""
        finder = self._resolver.finder
        names = {
            thing: [found for _, found in finder.each((thing,), self._directory)]
            for thing in wanted
            if isinstance(thing, Scalar)
        }
        self._is_in_doubt |= not all(names.values())
        for identifiers in names.values():
            self._taken.update(identifiers)
            used.update(identifiers)
        for thing in wanted:
            if isinstance(thing, Scalar):
                yield from (self.things[identifier] for identifier in names[thing])
            elif identifier := id_of(thing):
                yield self._make(unused_id(identifier, used), thing, True)

    def warn_of_leftovers(self) -> None:
        for identifier, thing in self.things.items():
            if not (identifier in self._taken or self._is_in_doubt or is_duplicate(identifier)):
                message = f"nobody has {thing.name}, so it is never printed"
                hint = "list it under whoever has it, or add `silence: unused-entry` to it"
                self._resolver.problems.warn("unused-entry", message, thing.location, hint)


class Belongings:
    def __init__(
        self,
        assets: Mapping[str, Sequence[AssetForm]],
        items: Sequence[ItemForm],
        resolver: Resolver,
    ) -> None:
        self._resolver = resolver
        self._assets = {
            section: Shelf(section, assets[section], self._asset_maker(section), resolver)
            for section in KINDS
        }
        self._items = Shelf("items", items, self._item, resolver)

    @property
    def assets(self) -> tuple[Asset, ...]:
        return tuple(asset for shelf in self._assets.values() for asset in shelf.things.values())

    @property
    def items(self) -> tuple[Item, ...]:
        return tuple(self._items.things.values())

    def assets_of(self, owner: CharacterForm | KaForm) -> tuple[Asset, ...]:
        used: set[str] = set()
        shelves = self._assets.items()
        return tuple(a for name, shelf in shelves for a in shelf.take(getattr(owner, name), used))

    def items_of(self, wanted: Sequence[Scalar | ItemForm]) -> tuple[Item, ...]:
        return tuple(self._items.take(wanted, set()))

    def abilities_of(self, forms: Sequence[AbilityForm]) -> tuple[Ability, ...]:
        resolver = self._resolver
        used: set[str] = set()
        return tuple(
            Ability(
                **resolver.entry(unused_id(id_of(form), used), form),
                name=resolver.line(form.name),
                text=resolver.prose(form.text),
            )
            for form in forms
            if form.name
        )

    def warn_of_leftovers(self) -> None:
        for shelf in self._assets.values():
            shelf.warn_of_leftovers()
        self._items.warn_of_leftovers()

    def _asset_maker(self, section: str) -> Callable[[str, AssetForm, bool], Asset]:
        def make(identifier: str, form: AssetForm, in_place: bool) -> Asset:
            return Asset(
                **self._resolver.entry(identifier, form),
                kind=KINDS[section],
                name=self._resolver.line(form.name),
                power=form.power,
                toughness=form.toughness,
                attribute=form.attribute,
                text=self._resolver.prose(form.text),
                in_place=in_place,
            )

        return make

    def _item(self, identifier: str, form: ItemForm, in_place: bool) -> Item:
        return Item(
            **self._resolver.entry(identifier, form),
            name=self._resolver.line(form.name),
            text=self._resolver.prose(form.text),
            image=self._resolver.image(form.image),
            count=form.count or 1,
            in_place=in_place,
        )


def unused_id(identifier: str, used: set[str]) -> str:
    """The id, numbered if it is taken. It is added to `used`."""
    unused, number = identifier, 1
    while unused in used:
        number = number + 1 if number < 20 else max(number + 1, len(used))
        unused = f"{identifier}-{number}"
    used.add(unused)
    return unused
