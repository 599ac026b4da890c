"""An item as its card shows it, and as the binder repeats it."""

from dataclasses import dataclass

from printgen.model.event import Item
from printgen.pieces.fields import VisibleFields, owner_fields
from printgen.prose.tree import Image, Prose


@dataclass(frozen=True)
class ItemCard:
    name: str
    text: Prose
    image: Image | None
    count: int
    fields: VisibleFields
    tags: tuple[str, ...]
    code: str


def item_card(item: Item) -> ItemCard:
    shown = item.name, item.text, item.image, item.count
    return ItemCard(*shown, owner_fields(item), item.tags, item.code)
