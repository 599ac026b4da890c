"""The last good build, as the page asks for it. Views are named `kind/id`."""

from collections.abc import Collection
from pathlib import Path
from time import strftime
from typing import Any

from printgen.gather.document import Document
from printgen.gather.files import IN_A_PLAYERS_FILE, PILES
from printgen.model.event import Character, Person
from printgen.pipeline import Plan
from printgen.preview import views
from printgen.preview.glance import Glance, HandPress
from printgen.preview.views import Leaf


class Edition:
    def __init__(self, plan: Plan) -> None:
        assert plan.loaded
        self.plan, self._loaded, self.made = plan, plan.loaded, strftime("%H:%M:%S")
        self.documents = {document.path: document for document in plan.job.documents}
        self._built: dict[str, dict[str, Leaf]] = {}
        self._glanced: dict[str, dict[str, Leaf]] = {}  # newer than the build

    def leaves(self, view: str) -> dict[str, Leaf]:
        """By key, in order. None at all if there is no such view."""
        return self._glanced.get(view) or self._as_built(view)

    def glance(self, press: HandPress, path: Path, view: str, keys: Collection[str]) -> Glance:
        """Reads the event again, and renews those of the view's leaves, or all if that is quick."""
        kind, _, id = view.partition("/")
        if kind in views.STEMS:
            glance = press.glance(path, views.STEMS[kind], lambda e: views.belonging(kind, id, e))
            if glance.loaded:
                leaves = views.piece_leaves(kind, id, glance.loaded, glance.proofs)
                self._glanced[view] = {leaf.key: leaf for leaf in leaves}
            return glance
        shown = [leaf for key, leaf in self._as_built(view).items() if key in keys]
        wanted = {views.key_of(proof.piece) for leaf in shown for proof in leaf.proofs}
        stem = self.documents[id].stem if shown else ""
        stems = IN_A_PLAYERS_FILE if stem == "players" else PILES.keys() & {stem}
        glance = press.glance(path, stems, lambda _: lambda piece: views.key_of(piece) in wanted)
        fresh = {views.key_of(proof.piece): proof for proof in glance.proofs}
        if fresh:
            renewed = {leaf.key: views.refreshed(leaf, fresh) for leaf in shown}
            self._glanced[view] = self.leaves(view) | renewed
        return glance

    def forget_glances(self) -> None:
        self._glanced = {}

    def contents(self) -> list[dict[str, Any]]:
        """Every view. The page lists those that have a `section`."""
        event, documents = self._loaded.event, self.documents.values()
        own = {d.proofs[0].piece.owner: d for d in documents if d.stem == "players"}
        return [
            *(self._file(document) for document in documents),
            *(self._player(person, own.get(person.id)) for person in event.present),
            *(
                {
                    "view": f"envelope/{e.id}",
                    "section": "envelopes",
                    "mark": e.code,
                    "name": e.title,
                }
                for e in event.envelopes
            ),
        ]

    def _file(self, document: Document) -> dict[str, Any]:
        entry = {"view": f"file/{document.path}", "note": document.path, "file": document.path}
        name = document.title.removesuffix(f" · {self._loaded.event.details.title}")
        section = "" if document.stem == "players" else "files"
        return entry | {"section": section, "name": name, "mark": str(len(document.pages))}

    def _player(self, person: Person, document: Document | None) -> dict[str, Any]:
        orders = self._loaded.event.orders_by_id
        order = orders.get(person.order or "") if isinstance(person, Character) else None
        return {
            "view": f"player/{person.id}",
            "section": "players",
            "mark": str(person.packet),
            "name": person.name,
            "note": " · ".join(filter(None, (person.player, order.short_name if order else ""))),
            "file": document and document.path,
        }

    def _as_built(self, view: str) -> dict[str, Leaf]:
        if view not in self._built:
            kind, _, id = view.partition("/")
            leaves = []
            if kind == "file" and id in self.documents:
                leaves = views.file_leaves(self.documents[id])
            elif kind in views.STEMS:
                piles = (d for d in self.documents.values() if d.stem in views.STEMS[kind])
                proofs = (proof for document in piles for proof in document.proofs)
                leaves = views.piece_leaves(kind, id, self._loaded, proofs)
            if not leaves:
                return {}
            self._built[view] = {leaf.key: leaf for leaf in leaves}
        return self._built[view]
