"""What the reader can look at: a file's pages, all that one player gets, or one envelope."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from printgen.gather.document import Document
from printgen.gather.proofs import Proof
from printgen.loading import Loaded
from printgen.manifest import PieceKey
from printgen.marks import Drawing, Placed
from printgen.model.event import Envelope, Event
from printgen.pieces.piece import Piece
from printgen.preview.glance import Choice

_SEALED = ("envelope-labels", "envelopes", "envelope-inserts", "cards")
STEMS = {
    "player": ("packets", "combat-cards", "badges", "packet-labels", *_SEALED),
    "envelope": _SEALED,
}
_NAME_TAGS = ("badge", "packet-label")


@dataclass(frozen=True)
class Leaf:
    """One picture. Its `key` outlasts edits, so that the reader's place can be kept by it."""

    key: str
    caption: str
    drawing: Drawing
    group: str = ""
    proofs: tuple[Proof, ...] = ()  # what is printed on a file's page
    sheet: int | None = None  # which of its proof's pages it is, if it is a whole one


def key_of(piece: Piece) -> PieceKey:
    return piece.kind, piece.id, piece.owner


def file_leaves(document: Document) -> list[Leaf]:
    proofs = {key_of(proof.piece): proof for proof in document.proofs}
    on_page: dict[int, dict[PieceKey, Proof]] = defaultdict(dict)
    for placement in document.placements:
        key = placement.kind, placement.id, placement.owner
        if key in proofs:  # a cover is placed under a kind of its own
            on_page[placement.page][key] = proofs[key]
    leaves: list[Leaf] = []
    seen: Counter[PieceKey] = Counter()
    for number, page in enumerate(document.pages, 1):
        here, caption = tuple(on_page[number].values()), f"Page {number}"
        if not here:
            after = leaves[-1].key if leaves else ""
            leaves.append(Leaf(f"{after}/blank", f"{caption} · blank", page))
        elif _is_sheets(here[0]):
            piece = here[0].piece
            sheet = seen[key_of(piece)]
            seen[key_of(piece)] += 1
            caption = " · ".join(filter(None, (caption, piece.slug.name, piece.title)))
            leaves.append(Leaf(_key(piece, sheet), caption, page, proofs=here, sheet=sheet))
        else:
            first, last = (p.piece.slug.name or p.piece.envelope for p in (here[0], here[-1]))
            caption += f" · {first}" if first == last else f" · {first} to {last}"
            leaves.append(Leaf(str(number), caption, page, proofs=here))
    return leaves


def refreshed(leaf: Leaf, fresh: Mapping[PieceKey, Proof]) -> Leaf:
    """Fresh pieces in their old places. Only a full build can move them, or add pages."""
    faces: dict[Drawing, Drawing] = {}
    for proof in leaf.proofs:
        if again := fresh.get(key_of(proof.piece)):
            sides = {side: face for side, _, face in _sides(again)}
            for side, _, old in _sides(proof):
                new = sides.get(side)
                if new and (new.width, new.height) == (old.width, old.height):
                    faces[old] = new
    page = leaf.drawing
    if leaf.sheet is not None:
        return replace(leaf, drawing=faces.get(leaf.proofs[0].composed.faces[leaf.sheet], page))
    marks = [
        mark._replace(drawing=faces.get(mark.drawing, mark.drawing))
        if type(mark) is Placed
        else mark
        for mark in page.marks
    ]
    return replace(leaf, drawing=Drawing(page.width, page.height, marks))


def belonging(kind: str, id: str, event: Event) -> Choice:
    """The pieces in a player's packet, or in an envelope."""
    codes = {envelope.code for envelope in _envelopes(kind, id, event)}
    return lambda piece: piece.envelope in codes or (kind == "player" and piece.owner == id)


def piece_leaves(kind: str, id: str, loaded: Loaded, proofs: Iterable[Proof]) -> list[Leaf]:
    """Each piece alone, as it is once cut out."""
    event = loaded.event
    envelopes = {e.code: _envelope_heading(e) for e in _envelopes(kind, id, event)}
    groups: dict[str, list[Leaf]] = {
        name: [] for name in ("Sheets", "Cards", "Badge and label", *envelopes.values())
    }
    belongs = belonging(kind, id, event)
    chosen = [proof for proof in proofs if belongs(proof.piece)]
    # An envelope's label, then its insert, then its cards.
    chosen.sort(key=lambda proof: (proof.piece.kind != "envelope-label", not proof.covers))
    for proof in chosen:
        piece = proof.piece
        if piece.envelope:
            group = envelopes[piece.envelope]
        elif _is_sheets(proof):
            group = "Sheets"
        else:
            group = "Badge and label" if piece.kind in _NAME_TAGS else "Cards"
        is_named = piece.name not in (piece.slug.name, piece.title) and not group.endswith(
            piece.name
        )
        name = piece.name if is_named else piece.title
        if not is_named and (piece.envelope or not name):
            name = loaded.words.say(f"kind.{piece.kind}")
        copies = f"{piece.copies} copies" if piece.copies > 1 else ""
        for side, called, face in _sides(proof):
            caption = " · ".join(filter(None, (name, called, copies)))
            groups[group].append(Leaf(_key(piece, side), caption, face, group))
    return [leaf for leaves in groups.values() for leaf in leaves]


def _envelopes(kind: str, id: str, event: Event) -> list[Envelope]:
    found = [e for e in event.envelopes if (e.holder if kind == "player" else e.id) == id]
    for outer in found:  # grows as it goes
        found += (e for e in event.envelopes if e.inside == outer.id and e not in found)
    return found


def _envelope_heading(envelope: Envelope) -> str:
    return f"Envelope {envelope.code} · {envelope.title}"


def _sides(proof: Proof) -> Iterator[tuple[str, str, Drawing]]:
    """Each with a lasting name, and one to show."""
    faces = proof.composed.faces
    for number, face in enumerate(faces):
        yield str(number), f"{number + 1} of {len(faces)}" if len(faces) > 1 else "", face
    for number, (_, cover) in enumerate(proof.covers):
        yield f"outside-{number}", "outside", cover
    if proof.composed.back:
        yield "back", "back", proof.composed.back


def _is_sheets(proof: Proof) -> bool:
    return proof.stock is None and not proof.covers


def _key(piece: Piece, side: object) -> str:
    return f"{piece.kind}/{piece.id}/{piece.owner or ''}/{side}"
