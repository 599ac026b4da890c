"""Every kind of piece that `kinds/` declares, and the files and phrases that follow from them."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from printgen.model.event import Event
from printgen.pieces import kinds
from printgen.pieces.declaration import PieceKind


def _declared() -> tuple[PieceKind[Any], ...]:
    modules = (import_module(f"{kinds.__name__}.{m.name}") for m in iter_modules(kinds.__path__))
    found = (one for module in modules for one in vars(module).values() if type(one) is PieceKind)
    return tuple(sorted(dict.fromkeys(found), key=lambda kind: (kind.file.place, kind.place)))


KINDS = _declared()
FILES = {kind.file.stem: kind.file for kind in KINDS}  # in the order that they are printed
PHRASES = {
    **{f"kind.{kind.name}": kind.title for kind in KINDS},
    **{f"file.{stem}": file.title for stem, file in FILES.items()},
    **{f"plan.purpose.{stem}": file.purpose for stem, file in FILES.items()},
}


def kinds_in_order(event: Event) -> list[PieceKind[Any]]:
    """Return every kind in printing order, with a packet's pages as the event orders them."""
    turn = {page: number for number, page in enumerate(event.settings.packet)}
    return sorted(KINDS, key=lambda kind: (kind.file.place, turn.get(kind.page, len(turn))))
