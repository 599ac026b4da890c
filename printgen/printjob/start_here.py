"""The organiser's plan, counted from the files as they were really imposed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from printgen.model.event import Character, Event, Hero
from printgen.pieces.files import CARDS, HANDOUTS, STAPLED
from printgen.pieces.piece import Piece
from printgen.pieces.registry import FILES
from printgen.printjob.document import PdfDocument
from printgen.printjob.loads import Load, paper_of
from printgen.printjob.prop_plan import Destination, destinations
from printgen.printjob.supplies import Supplies
from printgen.reprints.slip import SlipSection, StaleFile


@dataclass(frozen=True)
class PrintJob:
    """How to print one file: on what, on how many sheets, and what to do with them afterwards."""

    stem: str
    path: str
    medium: str  # paper, card, ready-cut or envelopes
    stock: str
    avery: bool  # any other maker is part of the stock's name
    duplex: str
    sheets: int
    skipped: int
    finish: str  # how to cut or fold it once printed
    first_sheet: int = 1  # where it begins in its job


@dataclass(frozen=True)
class JoinedJob:
    """One file of `jobs/`: what to load for it, and the piles that come out."""

    path: str
    medium: str
    stock: str
    avery: bool
    duplex: str
    sheets: int
    for_storytellers: bool
    piles: tuple[PrintJob, ...]


@dataclass(frozen=True)
class EnvelopeStep:
    """What goes into one envelope, and where the envelope then goes."""

    code: str
    sheets: int
    cards: int
    holds: tuple[str, ...]
    inside: str | None
    packet: int | None
    papers: int = 0  # the pages of its handouts
    count: int = 1  # how many there are alike; the rest is what goes into each


@dataclass(frozen=True)
class NotePile:
    """The stapled notes that go to one place."""

    inside: str | None
    packet: int | None
    notes: tuple[EnvelopeStep, ...]


@dataclass(frozen=True)
class PacketShare:
    """How many sheets, cards or labels of one file go to one packet."""

    stem: str
    count: int


@dataclass(frozen=True)
class PacketStep:
    """What goes into one player's packet."""

    packet: int
    name: str
    player: str
    sheets: int
    combat_cards: int
    cards: int
    envelopes: tuple[str, ...]
    shares: tuple[PacketShare, ...]  # one for each file that any packet takes from


@dataclass(frozen=True)
class PrintPlan:
    """Every file to print, with the totals of paper and stock that they need."""

    paper: str
    jobs: tuple[PrintJob, ...]
    paper_sheets: int
    card_sheets: int
    # Each stock, whether it is Avery's, and its sheets.
    ready_cut: tuple[tuple[str, bool, int], ...]
    duplex: str
    envelope_style: str
    folds_across: int
    cut_out: bool
    loads: tuple[JoinedJob, ...]


@dataclass(frozen=True)
class StartHere:
    """What the template of `start-here.pdf` is given: how to print, and how to stuff."""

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
    badges: int
    replacing: tuple[str, ...]  # how to be rid of the paper that this replaces
    notes: tuple[NotePile, ...]
    props: tuple[Destination, ...]
    omitted: tuple[str, ...]  # the stems of the files that `print: omit` leaves out
    has_players_files: bool
    needs_email: bool  # a handout is in no packet, and reaches its readers only in those files
    badges_by_name: bool  # they bear no packet numbers


def print_plan(
    documents: Sequence[PdfDocument], loads: Sequence[Load], supplies: Supplies
) -> PrintPlan:
    paper = (one for one in documents if one.stem in FILES and FILES[one.stem].printed)
    jobs = tuple(map(_job, paper))
    sheets: Counter[str] = Counter()
    ready_cut: Counter[tuple[str, bool]] = Counter()
    joined = tuple(map(_joined, loads))
    for job in joined:
        sheets[job.medium] += job.sheets
        if job.medium == "ready-cut":
            ready_cut[job.stock, job.avery] += job.sheets
    duplex = next((job.duplex for job in jobs if job.duplex != "off"), "off")
    folded, style = supplies.concertina, supplies.settings.envelope_style
    inserts = (proof for one in documents if one.stem != STAPLED.stem for proof in one.proofs)
    return PrintPlan(
        supplies.paper.name,
        jobs,
        sheets["paper"],
        sheets["card"],
        tuple((*stock, count) for stock, count in ready_cut.items()),
        duplex,
        "labels" if style == "stapled" else style,  # of those that are not notes
        folded.across,
        folded.cut_out or any(proof.strip for proof in inserts),
        joined,
    )


def start_here(
    event: Event,
    documents: Sequence[PdfDocument],
    loads: Sequence[Load],
    supplies: Supplies,
    partial: bool,
    replacing: Sequence[str],
) -> StartHere:
    """Count what goes into each envelope and packet, and make the view of the organiser's plan."""
    counts: Counter[tuple[str, str | None, str | None]] = Counter()
    envelopes: dict[str, Piece] = {}
    posted = False
    for document in (one for one in documents if FILES[one.stem].in_packets):
        is_paper = FILES[document.stem].medium == "paper"
        if is_paper:
            sheets = {document.sheet_of(one.page): one.owner for one in document.placements}
            counts.update((document.stem, owner, None) for owner in sheets.values())
        for proof in document.proofs:
            piece = proof.piece
            what = "insert" if piece.cover else document.stem
            if not is_paper or piece.envelope:
                counts[what, piece.owner, piece.envelope] += proof.count
            posted |= (document.stem, piece.kind) == ("signs", "cast-list")
            if piece.envelope and document.stem not in (CARDS.stem, HANDOUTS.stem):
                envelopes[piece.envelope] = piece
    badges = sum(counts["badges", person.id, None] for person in event.present)
    for key in [key for key in counts if key[0] == "badges"]:
        counts[key] = 1  # a second badge would tell whose the disguise is
    held: dict[int | None, list[str]] = {}
    for code, piece in envelopes.items():
        held.setdefault(piece.packet, []).append(code)
    owners = {owner for _, owner, _ in counts}
    people = [person for person in event.present if person.id in owners or person.packet in held]
    shared_out = dict.fromkeys(stem for stem, owner, _ in counts if owner)
    packets = tuple(
        PacketStep(
            person.packet,
            person.name,
            person.player,
            counts["packets", person.id, None],
            counts["combat-cards", person.id, None],
            counts["cards", person.id, None],
            tuple(held.get(person.packet, ())),
            tuple(PacketShare(stem, counts[stem, person.id, None]) for stem in shared_out),
        )
        for person in people
    )
    steps = tuple(
        EnvelopeStep(
            code,
            counts["insert", None, code] // alike,
            counts["cards", None, code] // alike,
            holds,
            envelopes[code].inside,
            envelopes[code].packet,
            counts[HANDOUTS.stem, None, code] // alike,
            alike,
        )
        for code, holds in _inner_first(envelopes)
        for alike in [envelopes[code].copies]
    )
    piles: dict[tuple[str | None, int | None], list[EnvelopeStep]] = {}
    stapled = {code for code, piece in envelopes.items() if piece.file == STAPLED.stem}
    for step in (step for step in steps if step.code in stapled):
        piles.setdefault((step.inside, step.packet), []).append(step)
    in_order = sorted(piles, key=lambda place: (not place[0], not place[1], place[1] or 0))
    characters = sum(isinstance(person, Character) and event.is_invictus for person in people)
    return StartHere(
        print_plan(documents, loads, supplies),
        partial,
        supplies.envelope.name,
        supplies.envelope.nominal,
        supplies.paper.packet_envelope,
        tuple(step for step in steps if step.code not in stapled),
        packets,
        characters + (0 if partial else _most_ka(event)),
        sum(isinstance(person, Hero) for person in people),
        event.details.site,
        posted,
        len(people) if partial and badges else badges,
        tuple(replacing),
        tuple(NotePile(*place, tuple(piles[place])) for place in in_order),
        destinations(documents),
        tuple(stem for stem in event.settings.omit if stem in FILES),
        "players" not in event.settings.omit,
        any(handout.when == "email" for handout in event.handouts),
        event.has_disguises,
    )


def _most_ka(event: Event) -> int:
    """Count the decks that the KA need: one each, or more where a fight has several of one KA."""
    needed = Counter(ka.id for ka in event.ka)
    for encounter in event.encounters:
        needed |= Counter(encounter.ka)
    return needed.total()


def _inner_first(envelopes: dict[str, Piece]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each envelope's code with the codes of those that it holds, inner ones first.

    The piles' order is kept, except that an envelope waits until all that it holds are done.
    """
    holds: dict[str | None, list[str]] = {}
    for code, piece in envelopes.items():
        holds.setdefault(piece.inside, []).append(code)
    # An envelope waits for each one that it holds, and once more for its own turn in the pile.
    waiting = {code: len(holds.get(code, ())) + 1 for code in envelopes}
    for code in envelopes:
        ready: str | None = code
        while ready in waiting:
            waiting[ready] -= 1
            if waiting[ready]:
                break
            yield ready, tuple(holds.get(ready, ()))
            ready = envelopes[ready].inside


def _joined(load: Load) -> JoinedJob:
    paper, piles = load.paper, tuple(_job(pile, sheet) for sheet, pile in load.piles())
    how = load.duplex, load.sheets, load.for_storytellers
    return JoinedJob(load.path, paper.medium, paper.stock, paper.avery, *how, piles)


def _job(document: PdfDocument, first_sheet: int = 1) -> PrintJob:
    first, kind, paper = document.proofs[0], FILES[document.stem].medium, paper_of(document)
    stock, finish = None if kind == "paper" else first.stock, "fold" if first.covers else ""
    if document.stem == STAPLED.stem:
        finish = "staple"
    elif paper.medium == "envelopes":
        finish = "feed"
    elif stock and stock.grid:
        finish = "" if stock.sticky and kind != "cards" else "separate"
    elif stock or (kind == "signs" and _has_cuts(document)):
        finish = "cut"
    faces = pairwise(document.placements if stock and document.duplex == "off" else ())
    if pair := next((pair for pair in faces if pair[1].side == "back"), None):
        front, back = pair
        finish = "fold-over" if finish == "cut" and front.page == back.page else "pair"
    load = paper.medium, stock.name if stock else "", paper.avery
    counts = document.duplex, document.sheets, document.skipped
    return PrintJob(document.stem, document.path, *load, *counts, finish, first_sheet)


def _has_cuts(signs: PdfDocument) -> bool:
    return any(placed.box[3] < signs.pages[0].height for placed in signs.placements)


@dataclass(frozen=True)
class StackCover:
    """What the template of a cover for the storytellers' job is given."""

    is_last: bool


@dataclass(frozen=True)
class SwapSlip:
    """What the swap slip's template is given: what to print, swap and send again."""

    plan: PrintPlan
    sections: tuple[SlipSection, ...]
    post_cast: bool
    partial: bool
    stale: tuple[StaleFile, ...]
