"""A whole print job: the piles set, chosen, imposed, and topped with the organiser's plan."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from printgen.diagnostics import Problems
from printgen.gather import fit, reprint, start_here
from printgen.gather.document import Document
from printgen.gather.files import IN_A_PLAYERS_FILE, PILES, TAKES_THE_USED_SHEET, packet_pile
from printgen.gather.proofs import Proof, Proofer
from printgen.gather.supplies import Supplies
from printgen.layout.compositor import Compositor
from printgen.manifest import Filed, PieceKey, PrintRecord
from printgen.model.event import Event
from printgen.output.names import file_stems
from printgen.pieces.piece import FOR_ORGANISER, Piece
from printgen.pieces.piles import Piles
from printgen.wording import Words

Progress = Callable[[str, int, int], None]  # what is being done, how much of it, and of how much


@dataclass(frozen=True)
class Selection:
    """Which part of the event to print. With nothing given, all of it."""

    only: frozenset[str] = frozenset()
    people: frozenset[str] = frozenset()
    since: PrintRecord | None = None

    @property
    def partial(self) -> bool:
        return bool(self.only or self.people or self.since)

    def wants(self, stem: str) -> bool:
        if self.only:
            return stem in self.only or (stem == "start-here" and self.since is not None)
        # A player's file is all of their packet or nothing, so it is no part of a swap.
        return not ((stem == "players" and self.since) or (stem == "site" and self.partial))

    def covers(self, printed: Filed) -> bool:
        """Whether a piece that was printed would be among these, if it were still in the game."""
        if not (self.only or self.people):
            return True
        if printed.owner is None or (self.people and printed.owner not in self.people):
            return False
        return self.wants(packet_pile(printed.kind))


@dataclass
class Job:
    documents: list[Document] = field(default_factory=list)
    filed: list[Filed] = field(default_factory=list)
    withdrawn: list[PieceKey] = field(default_factory=list)


@dataclass
class Gatherer:
    event: Event
    piles: Piles
    words: Words
    compositor: Compositor
    supplies: Supplies
    selection: Selection
    problems: Problems
    progress: Progress

    def gather(self) -> Job:
        selection = self.selection
        proofer = Proofer(self.compositor, self.supplies, self.problems)
        proofs = self._proofs(proofer)
        if self.problems.has_errors:
            return Job()
        players = self._players(proofs) if selection.wants("players") else []
        if selection.since:
            job = self._changed(proofs, selection.since, proofer)
        else:
            documents = self._documents(proofs)
            plan = [self._start_here(documents)] if selection.wants("start-here") else []
            documents = [document for document in documents if selection.wants(document.stem)]
            job = Job(plan + documents, [p.filed for d in documents for p in d.proofs])
        fit.check_offsets(job.documents, self.supplies, self.problems)
        job.documents += players
        return job

    def _proofs(self, proofer: Proofer) -> dict[str, list[Proof]]:
        selection = self.selection
        everything = selection.wants("start-here") and not selection.since
        for_players = IN_A_PLAYERS_FILE if selection.wants("players") else ()
        stems = [s for s in PILES if everything or selection.wants(s) or s in for_players]
        if self.problems.has_errors:  # its sums need a sound event, and it cannot overflow
            stems = [stem for stem in stems if stem != "binder"]
        cards = self._cards_each() if "packets" in stems else {}
        pieces = [(s, piece) for s in stems for piece in self._chosen(self.piles.pile(s, cards))]
        proofs: dict[str, list[Proof]] = {stem: [] for stem in stems}
        for done, (stem, piece) in enumerate(pieces):
            self.progress("Setting", done, len(pieces))
            if proof := proofer.proof(stem, piece):
                proofs[stem].append(proof)
        proofer.report_misfits()
        fit.check_sealed_cards(proofs.get("cards", ()), self.supplies, self.problems)
        return proofs

    def _cards_each(self) -> Counter[str]:
        """A long card runs on to a second, and its owner's sheet must count both."""
        proofer, counts = Proofer(self.compositor, self.supplies, Problems()), Counter[str]()
        cards = list(self._chosen(self.piles.pile("cards")))
        for done, piece in enumerate(cards):
            self.progress("Counting cards", done, len(cards))
            if piece.owner and (proof := proofer.proof("cards", piece)):
                counts[piece.owner] += proof.count
        return counts

    def _chosen(self, pile: list[Piece]) -> Iterable[Piece]:
        """With `people`: what is in their packets, down to envelopes within envelopes."""
        if not self.selection.people:
            return pile
        chosen = [e for e in self.event.envelopes if e.holder in self.selection.people]
        for outer in chosen:  # grows as it goes
            chosen += (e for e in self.event.envelopes if e.inside == outer.id)
        codes = {envelope.code for envelope in chosen}
        return (p for p in pile if p.owner in self.selection.people or p.envelope in codes)

    def _documents(self, proofs: dict[str, list[Proof]]) -> list[Document]:
        settings, documents = self.supplies.settings, []
        labels = [stem for stem in TAKES_THE_USED_SHEET if proofs.get(stem)]
        on_used_sheet = next(filter(self.selection.wants, labels), next(iter(labels), None))
        if on_used_sheet:
            fit.check_skip(proofs[on_used_sheet][0], self.supplies, self.problems)
        for stem, pile in proofs.items():
            if not pile:
                continue
            kind = PILES[stem]
            document = Document(
                stem,
                f"{kind.folder}/{stem}.pdf",
                self._title(self.words.say(f"file.{stem}")),
                kind.audience,
                settings.duplex if kind.two_sided else "off",
                settings.skip_labels if stem == on_used_sheet else 0,
            )
            if kind.medium == "paper":
                document.add_sheets(pile)
            elif pile[0].covers:
                document.add_folded(pile, self.supplies)
            else:
                document.add_slots(pile, self.supplies)
            documents.append(document)
        return documents

    def _players(self, proofs: dict[str, list[Proof]]) -> list[Document]:
        owned: dict[str, tuple[list[Proof], list[Proof]]] = {}
        for stem in IN_A_PLAYERS_FILE:
            for proof in proofs[stem]:
                if proof.piece.owner:
                    owned.setdefault(proof.piece.owner, ([], []))[stem != "packets"].append(proof)
        stems, documents = file_stems(self.event.people), []
        for owner, (sheets, cards) in owned.items():
            title = self._title(self.event.people[owner].name)
            document = Document("players", f"players/{stems[owner]}.pdf", title, "player")
            document.add_sheets(sheets)
            document.add_slots(cards, self.supplies, by_hand=True)
            documents.append(document)
        return documents

    def _changed(
        self, proofs: dict[str, list[Proof]], record: PrintRecord, proofer: Proofer
    ) -> Job:
        selection = self.selection
        proofs = {stem: pile for stem, pile in proofs.items() if selection.wants(stem)}
        filed = [proof.filed for pile in proofs.values() for proof in pile]
        found = reprint.changes(record, filed, selection.covers)
        again = {change.piece.key for change in found if change.action in ("swap", "add")}
        proofs = {s: [p for p in pile if p.filed.key in again] for s, pile in proofs.items()}
        post_cast = any(change.action == "post" for change in found)
        if post_cast and (posted := proofer.proof("signs", self.piles.posted_cast())):
            proofs.setdefault("signs", []).append(posted)
        documents = self._documents(proofs)
        names = {person.packet: person.name for person in self.event.people.values()}
        stale, stems = reprint.stale_players(found), file_stems(self.event.people)
        slip = start_here.SwapSlip(
            start_here.print_plan(documents, self.supplies),
            reprint.slip_sections(found, record, names),
            post_cast,
            bool(selection.only or selection.people),
            tuple(
                start_here.StaleFile(f"players/{stems[person.id]}.pdf", person.name, person.player)
                for person in self.event.present
                if person.id in stale
            ),
        )
        return Job(
            [self._plan("swap-slip", slip), *documents],
            [change.now for change in found if change.now],
            [change.piece.key for change in found if change.now is None],
        )

    def _start_here(self, documents: list[Document]) -> Document:
        partial = bool(self.selection.people)
        return self._plan(
            "start-here", start_here.start_here(self.event, documents, self.supplies, partial)
        )

    def _plan(self, kind: str, view: Hashable) -> Document:
        title = self.words.say(f"kind.{kind}")
        large_print = self.supplies.settings.large_print
        piece = Piece(
            kind=kind, id=kind, view=view, slug=FOR_ORGANISER, title=title, large_print=large_print
        )
        document = Document("start-here", "start-here.pdf", self._title(title), "organiser")
        document.add_sheets([Proof(piece, self.compositor.pages(piece, self.supplies.paper.size))])
        return document

    def _title(self, name: str) -> str:
        return f"{name} · {self.event.details.title}"
