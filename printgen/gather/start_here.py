"""The organiser's plan, counted from the files as they were really imposed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printgen.gather.document import Document
from printgen.gather.files import PILES
from printgen.gather.reprint import SlipSection
from printgen.gather.supplies import Supplies
from printgen.look.stock import bundled_catalogue, find
from printgen.model.event import Character, Event, Hero
from printgen.pieces.piece import Piece


@dataclass(frozen=True)
class PrintJob:
    stem: str
    path: str
    medium: str  # paper, card, ready-cut or envelopes
    stock: str
    avery: bool  # as against the event's own stock
    duplex: str
    sheets: int
    skipped: int
    finish: str  # what to do with it once printed


@dataclass(frozen=True)
class EnvelopeStep:
    code: str
    sheets: int
    cards: int
    holds: tuple[str, ...]
    inside: str | None
    packet: int | None


@dataclass(frozen=True)
class PacketStep:
    packet: int
    name: str
    player: str
    sheets: int
    combat_cards: int
    cards: int
    envelopes: tuple[str, ...]


@dataclass(frozen=True)
class PrintPlan:
    paper: str
    jobs: tuple[PrintJob, ...]
    paper_sheets: int
    card_sheets: int
    ready_cut: tuple[
        tuple[str, bool, int], ...
    ]  # each stock, whether it is Avery's, and its sheets
    duplex: str
    envelope_style: str
    folds_across: int
    cut_out: bool


@dataclass(frozen=True)
class StartHere:
    plan: PrintPlan
    partial: bool
    envelope_size: str
    envelope_nominal: str
    packet_envelope: str
    envelopes: tuple[EnvelopeStep, ...]  # inner ones first
    packets: tuple[PacketStep, ...]
    decks: int
    heroes: int
    site: str
    cast_is_posted: bool


@dataclass(frozen=True)
class StaleFile:
    path: str
    name: str
    player: str


@dataclass(frozen=True)
class SwapSlip:
    plan: PrintPlan
    sections: tuple[SlipSection, ...]
    post_cast: bool
    partial: bool
    stale: tuple[StaleFile, ...]


def print_plan(documents: Sequence[Document], supplies: Supplies) -> PrintPlan:
    jobs = tuple(_job(document) for document in documents if document.stem in PILES)
    sheets: Counter[str] = Counter()
    ready_cut: Counter[tuple[str, bool]] = Counter()
    for job in jobs:
        sheets[job.medium] += job.sheets
        if job.medium == "ready-cut":
            ready_cut[job.stock, job.avery] += job.sheets
    duplex = next((job.duplex for job in jobs if job.duplex != "off"), "off")
    folded = supplies.concertina
    return PrintPlan(
        supplies.paper.name,
        jobs,
        sheets["paper"],
        sheets["card"],
        tuple((*stock, count) for stock, count in ready_cut.items()),
        duplex,
        supplies.settings.envelope_style,
        folded.across,
        folded.cut_out,
    )


def start_here(
    event: Event, documents: Sequence[Document], supplies: Supplies, partial: bool
) -> StartHere:
    counts: Counter[tuple[str, str | None, str | None]] = Counter()
    envelopes: dict[str, Piece] = {}
    posted = False
    for document in documents:
        for proof in document.proofs if document.stem in PILES else ():
            piece = proof.piece
            what = "insert" if piece.cover else document.stem
            count = document.sheets_for(proof.count) if what == "packets" else proof.count
            counts[what, piece.owner, piece.envelope] += count
            posted |= (document.stem, piece.kind) == ("signs", "cast-list")
            if piece.envelope and piece.cover:
                envelopes[piece.envelope] = piece
    held: dict[int | None, list[str]] = {}
    for code, piece in envelopes.items():
        held.setdefault(piece.packet, []).append(code)
    people = [person for person in event.present if counts["packets", person.id, None]]
    packets = tuple(
        PacketStep(
            person.packet,
            person.name,
            person.player,
            counts["packets", person.id, None],
            counts["combat-cards", person.id, None],
            counts["cards", person.id, None],
            tuple(held.get(person.packet, ())),
        )
        for person in people
    )
    steps = tuple(
        EnvelopeStep(
            code,
            counts["insert", None, code],
            counts["cards", None, code],
            holds,
            envelopes[code].inside,
            envelopes[code].packet,
        )
        for code, holds in _inner_first(envelopes)
    )
    characters = sum(isinstance(person, Character) for person in people)
    return StartHere(
        print_plan(documents, supplies),
        partial,
        supplies.envelope.name,
        supplies.envelope.nominal,
        supplies.paper.packet_envelope,
        steps,
        packets,
        characters + (0 if partial else _most_ka(event)),
        sum(isinstance(person, Hero) for person in people),
        event.details.site,
        posted,
    )


def _most_ka(event: Event) -> int:
    """A fight with two of one KA needs a deck for each."""
    needed = Counter(ka.id for ka in event.ka)
    for encounter in event.encounters:
        needed |= Counter(encounter.ka)
    return needed.total()


def _inner_first(envelopes: dict[str, Piece]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Keeps the piles' order, but holds an envelope back until all that it holds are done."""
    holds: dict[str | None, list[str]] = {}
    for code, piece in envelopes.items():
        holds.setdefault(piece.inside, []).append(code)
    waiting = {code: len(holds.get(code, ())) + 1 for code in envelopes}
    for code in envelopes:
        ready: str | None = code
        while ready in waiting:
            waiting[ready] -= 1
            if waiting[ready]:
                break
            yield ready, tuple(holds.get(ready, ()))
            ready = envelopes[ready].inside


def _job(document: Document) -> PrintJob:
    first, kind = document.proofs[0], PILES[document.stem].medium
    stock, medium, finish = first.stock, "paper", "fold" if first.covers else ""
    if stock and kind == "envelopes":
        medium, finish = "envelopes", "feed"
    elif stock and stock.grid:
        medium, finish = "ready-cut", "" if stock.sticky and kind != "cards" else "separate"
    elif stock:
        medium, finish = "card" if kind in ("cards", "badges") else "paper", "cut"
    if first.piece.two_sided and document.duplex == "off":
        front, back = document.placements[:2]
        finish = "fold-over" if finish == "cut" and front.page == back.page else "pair"
    name = stock.name if stock else ""
    avery = find(name, bundled_catalogue().sheets.values()) is not None
    counts = document.duplex, document.sheets, document.skipped
    return PrintJob(document.stem, document.path, medium, name, avery, *counts, finish)
