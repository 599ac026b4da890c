"""A whole print job: the chosen pieces, set and imposed, and the organiser's plan for them."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from printgen.diagnostics import Problems
from printgen.model.event import Event
from printgen.output.manifest import PrintedPiece, PrintRecord, SentFile
from printgen.output.names import player_paths
from printgen.pieces.files import CARDS, PACKETS
from printgen.pieces.kinds import brochure, cast_list
from printgen.pieces.piece import FOR_ORGANISER, Piece
from printgen.pieces.piles import Piles
from printgen.pieces.registry import FILES, KINDS
from printgen.pieces.subjects import each_envelope
from printgen.printjob import absences, fit, prop_plan, start_here
from printgen.printjob.document import PdfDocument
from printgen.printjob.imposition.slots import Duplex
from printgen.printjob.loads import COVER, Load, loads_of
from printgen.printjob.proofs import Proof, Proofer, cards_by_owner
from printgen.printjob.setting import set_in_turn
from printgen.printjob.sign_strips import with_strips
from printgen.printjob.supplies import Supplies
from printgen.prose.wording import Words
from printgen.reprints import naming
from printgen.reprints.history import History
from printgen.reprints.replacement import replace_packets, replace_pieces
from printgen.reprints.sent import PUBLISHED
from printgen.reprints.slip import SlipSection, StaleFile
from printgen.reprints.steps import Reprint
from printgen.reprints.table import Tabletop
from printgen.typeset.typesetter import Typesetter

Progress = Callable[[str, int, int], None]  # what is being done, how much of it, and of how much


@dataclass(frozen=True)
class Selection:
    """Which part of the event to print. With nothing given, all of it."""

    only: frozenset[str] = frozenset()
    people: frozenset[str] = frozenset()
    since: PrintRecord | None = None
    omitted: frozenset[str] = frozenset()

    @property
    def has_jobs(self) -> bool:
        """Whether the files are joined. Those that are asked for by name are printed alone."""
        return not self.only or self.since is not None

    @property
    def partial(self) -> bool:
        return bool(self.only or self.people or self.since)

    def includes(self, person: str) -> bool:
        return not self.people or person in self.people

    def wants(self, stem: str) -> bool:
        """Return whether to make a file: a pile by its stem, `players`, `site` or `start-here`."""
        if stem == "start-here" and self.since is not None:
            return True
        if self.only or stem in self.omitted:
            return stem in self.only
        # A player's file is all of their packet or nothing, so it is no part of a swap.
        return not ((stem == "players" and self.since) or (stem == "site" and self.partial))


@dataclass
class Job:
    """The PDFs of one build, and what they mean for the print record."""

    documents: list[PdfDocument] = field(default_factory=list)
    record: PrintRecord = field(default_factory=PrintRecord)  # of what these files hold
    notices: list[SentFile] = field(default_factory=list)  # about files that went out earlier
    loads: list[Load] = field(default_factory=list)  # the files of `jobs/`
    # The rest are for a partial build.
    table: PrintRecord | None = None  # the whole table, once its paper is in place
    moves_paper: bool = True  # false for a slip with nothing to print, swap or move
    stale: list[StaleFile] = field(default_factory=list)  # of those that are sent or published
    outdated_files: list[str] = field(default_factory=list)  # in the full build beside it

    @property
    def filed(self) -> tuple[PrintedPiece, ...]:
        return self.record.pieces


@dataclass
class JobBuilder:
    """Sets the selected pieces of an event, and gathers them into PDFs."""

    event: Event
    piles: Piles
    words: Words
    typesetter: Typesetter
    supplies: Supplies
    selection: Selection
    problems: Problems
    progress: Progress

    def build(self, history: History) -> Job:
        """Make the job: a reprint with a swap slip if the selection has `since`, or else afresh.

        The job is empty if there are errors once the pieces are set.
        """
        proofer = Proofer(self.typesetter, self.supplies, self.problems)
        proofs = self._proofs(proofer)
        if self.problems.has_errors:
            return Job()
        if self.selection.since:
            job = self._changed(proofs, history, proofer)
        else:
            job = self._afresh(proofs, history)
        fit.check_offsets(job.documents, self.supplies, self.problems)
        job.documents += self._players(proofs) if self.selection.wants("players") else []
        return job

    def despite_errors(self) -> list[PdfDocument]:
        """Make what files can be made, without the plan, for an event that has errors."""
        proofs = self._proofs(Proofer(self.typesetter, self.supplies, self.problems))
        return self._documents(proofs) + self._players(proofs)

    def _proofs(self, proofer: Proofer) -> dict[str, list[Proof]]:
        """Set every piece that the build needs, by the stem of its file."""
        selection = self.selection
        everything = selection.wants("start-here")  # a plan counts it all, and a slip compares it
        for_players = [s for s in FILES if FILES[s].emailed and selection.wants("players")]
        counted = [s for s in FILES if FILES[s].emailed or s not in selection.omitted] * everything
        stems = [s for s in FILES if s in counted or selection.wants(s) or s in for_players]
        if self.problems.has_errors:
            unsafe = {kind.file.stem for kind in KINDS if kind.needs_sound_event}
            stems = [stem for stem in stems if stem not in unsafe]
        cards = self._cards_each() if PACKETS.stem in stems else {}
        pieces = [(s, piece) for s in stems for piece in self._chosen(self.piles.pile(s, cards))]
        proofs: dict[str, list[Proof]] = {stem: [] for stem in stems}
        report = partial(self.progress, "Setting")

        def is_counted(piece: Piece) -> bool:
            return bool(cards and piece.file == CARDS.stem and piece.owner)

        each = set_in_turn(pieces, proofer, self.typesetter, self.supplies, report, is_counted)
        for (stem, _), own in zip(pieces, each, strict=True):
            proofs[stem] += own
        proofer.report_misfits()
        prop_plan.check_codes((p for pile in proofs.values() for p in pile), self.problems)
        stapled = {subject.copy.code for subject in each_envelope(self.event, "stapled")}
        cards_in_envelopes = (
            p for p in proofs.get(CARDS.stem, ()) if p.piece.envelope not in stapled
        )
        fit.check_sealed_cards(cards_in_envelopes, self.supplies, self.problems)
        for stem in (stem for stem in proofs if FILES[stem].medium == "signs"):
            proofs[stem] = with_strips(proofs[stem], self.typesetter, self.supplies.paper.size)
        return {stem: proofer.evened(stem, pile) for stem, pile in proofs.items()}

    def _cards_each(self) -> Counter[str]:
        """Set the cards ahead of the sheets, which say how many cards their owner has."""
        proofer = Proofer(self.typesetter, self.supplies, Problems())
        cards = [piece for piece in self._chosen(self.piles.pile(CARDS.stem)) if piece.owner]
        tasks = [(CARDS.stem, piece) for piece in cards]
        report = partial(self.progress, "Counting cards")
        each = set_in_turn(tasks, proofer, self.typesetter, self.supplies, report)
        return cards_by_owner(zip(cards, (next(iter(own), None) for own in each), strict=True))

    def _chosen(self, pile: list[Piece]) -> Iterable[Piece]:
        """Narrow a pile to what is in the selected people's packets, nested envelopes included.

        With no people selected, or for a swap slip, the whole pile is kept.
        """
        if not self.selection.people or self.selection.since:
            return pile
        chosen = [e for e in self.event.copies if e.holder in self.selection.people]
        for outer in chosen:  # grows as it goes
            chosen += (e for e in self.event.copies if e.inside == outer.id)
        codes = {envelope.code for envelope in chosen}
        return (
            p
            for p in pile
            if (p.packet and p.owner in self.selection.people) or p.envelope in codes
        )

    def _on_paper(self, proofs: dict[str, list[Proof]]) -> dict[str, list[Proof]]:
        """Leave out the files that are omitted, and the pieces that go only by email."""
        wanted = (stem for stem in proofs if stem not in self.selection.omitted)
        return {stem: [proof for proof in proofs[stem] if proof.piece.printed] for stem in wanted}

    def _documents(self, proofs: dict[str, list[Proof]]) -> list[PdfDocument]:
        settings, documents, proofs = self.supplies.settings, [], self._on_paper(proofs)
        # The part-used sheet goes to the last file of labels: the envelopes' if there are any.
        labels = [
            s for s in reversed(FILES) if FILES[s].medium in ("labels", "badges") and proofs.get(s)
        ]
        on_used_sheet = next(filter(self.selection.wants, labels), next(iter(labels), None))
        if on_used_sheet:
            fit.check_skip(proofs[on_used_sheet][0], self.supplies, self.problems)
        for stem, pile in proofs.items():
            if not pile:
                continue
            file = FILES[stem]
            two_sided = file.two_sided or (file is CARDS and any(p.piece.back for p in pile))
            document = PdfDocument(
                stem,
                file.path,
                self._title(self.words.say(f"file.{stem}")),
                file.audience,
                settings.duplex if two_sided else "off",
                settings.skip_labels if stem == on_used_sheet else 0,
                on_screen=file.on_screen,
                on_envelopes=file.medium == "envelopes" and not pile[0].covers,
            )
            if file.medium == "paper":
                document.add_sheets([proof for proof in pile if not proof.stock])
                document.add_slots([p for p in pile if p.stock], self.supplies, by_hand=True)
            elif file.medium == "signs":
                document.add_signs(pile, self.supplies.paper.size)
            elif pile[0].covers:
                document.add_folded(pile, self.supplies)
            else:
                document.add_slots(pile, self.supplies)
            documents.append(document)
        return documents

    def _players(self, proofs: dict[str, list[Proof]]) -> list[PdfDocument]:
        """Gather each selected player's own PDF: their sheets, then their cards."""
        owned: dict[str, tuple[list[Proof], list[Proof]]] = {}
        for pile in proofs.values():
            for proof in (proof for proof in pile if proof.piece.emailed):
                if proof.piece.owner and self.selection.includes(proof.piece.owner):
                    owned.setdefault(proof.piece.owner, ([], []))[bool(proof.stock)].append(proof)
        paths, documents = player_paths(self.event.people), []
        for owner, (sheets, cards) in owned.items():
            title = self._title(self.event.people[owner].name)
            document = PdfDocument("players", paths[owner], title, "player", on_screen=True)
            document.add_sheets(sheets)
            document.add_slots(cards, self.supplies, by_hand=True)
            documents.append(document)
        return documents

    def _afresh(self, proofs: dict[str, list[Proof]], history: History) -> Job:
        """Make a job with no swap slip: what is printed takes the place of its old copy."""
        selection, every = self.selection, self._documents(proofs)
        documents = [document for document in every if selection.wants(document.stem)]
        paper = (document for document in documents if FILES[document.stem].printed)
        printed = [history.with_words(piece) for one in paper for piece in one.filed]
        now = history.as_record(self._filed(self._on_paper(proofs), history), ())
        files = self._sent(self._filed(proofs, history), history)
        files += _brochure(proofs, history) if selection.wants(brochure.KIND.file.stem) else []
        job = Job(
            documents, history.as_record(printed, files), history.notices(not selection.partial)
        )
        replacing: list[str] = []
        if selection.partial:
            table = Tabletop(history.record.pieces)
            if selection.only:
                replace_pieces(
                    table, Tabletop(printed), history.codes, selection.wants("start-here")
                )
            else:
                replacing = replace_packets(table, Tabletop(printed), history.codes, self.words)
            job.table = history.as_record(table.pieces(), ())
            now = replace(now, sent=tuple(files))
            job.outdated_files = history.outdated(now, is_whole=False)
        job.loads = self._loads(every) if selection.has_jobs else []
        if selection.wants("start-here"):
            for_some, loads = bool(selection.people), job.loads or self._loads(every)
            view = start_here.start_here(
                self.event, every, loads, self.supplies, for_some, replacing
            )
            job.documents = [self._plan(self._plan_proof("start-here", view)), *documents]
        return job

    def _filed(self, proofs: dict[str, list[Proof]], history: History) -> list[PrintedPiece]:
        piles = (pile for stem, pile in proofs.items() if FILES[stem].printed)
        return [history.with_words(proof.filed) for pile in piles for proof in pile]

    def _sent(self, pieces: Iterable[PrintedPiece], history: History) -> list[SentFile]:
        """Return the records of the players' PDFs and the site that this build makes."""
        selection = self.selection
        own = (piece for piece in pieces if selection.includes(piece.owner or ""))
        return history.files(own if selection.wants("players") else (), selection.wants("site"))

    def _changed(self, proofs: dict[str, list[Proof]], history: History, proofer: Proofer) -> Job:
        """Make a job of only what differs from the print record, headed by its swap slip."""
        selection, people = self.selection, self.event.people
        emailed = self._filed(proofs, history)
        wanted, signs = self._filed(self._on_paper(proofs), history), cast_list.POSTED.file.stem
        posted = self.piles.piece(cast_list.POSTED, cast_list.on_the_wall(self.event))
        (on_the_wall,) = proofer.proofs(signs, posted)
        if not cast_list.is_posted(self.event):
            proofs = {**proofs, signs: [*proofs.get(signs, ()), on_the_wall]}
        reprint = Reprint(
            Tabletop(history.record.pieces),
            Tabletop(wanted),
            names={person.packet: person.name for person in people.values()},
            wants_file=selection.wants,
            only_packets={people[id].packet for id in selection.people},
            two_sided=self.supplies.settings.duplex != "off",
            cards_resized=history.record.settings.get("cards") != self.supplies.cards.name,
            is_harmless=lambda old: signs not in selection.omitted and history.is_harmless(old),
            posted_cast=history.with_words(on_the_wall.filed),
            still_good=absences.still_good(
                self.event, history.record.pieces, proofs[PACKETS.stem], self.piles, proofer
            ),
            piece_names=naming.piece_names(
                self.piles.subjects(), (proof.piece for pile in proofs.values() for proof in pile)
            ),
        )
        reprint.run()
        again = {(piece.key, piece.section) for piece in reprint.printed}
        documents = self._documents(
            {
                stem: [proof for proof in pile if (proof.filed.key, proof.piece.section) in again]
                for stem, pile in proofs.items()
            }
        )
        sent = history.files(emailed, with_site=True) + _brochure(proofs, history)
        now = history.as_record(wanted, sent)
        notices, stale = history.review(now.sent, selection.people)
        job = Job(
            record=history.as_record(reprint.printed, self._sent(emailed, history)),
            notices=notices,
            loads=self._loads(documents),
            table=history.as_record(reprint.table.pieces(), ()),
            moves_paper=bool(reprint.sections or reprint.post_cast),
            stale=stale,
        )
        job.outdated_files = history.outdated(now, is_whole=True)
        notes = list(history.notes(reprint.printed, reprint.table.pieces(), stale))
        slip = start_here.SwapSlip(
            start_here.print_plan(documents, job.loads, self.supplies),
            (*[SlipSection(lines=tuple(notes), notes=True)] * bool(notes), *reprint.sections),
            reprint.post_cast,
            bool(selection.only or selection.people),
            tuple(file for file in stale if file.is_owed and file.path not in PUBLISHED),
        )
        job.documents = [self._plan(self._plan_proof("swap-slip", slip)), *documents]
        return job

    def _loads(self, documents: list[PdfDocument]) -> list[Load]:
        def cover(duplex: Duplex, is_last: bool) -> PdfDocument:
            proof = self._plan_proof(COVER, start_here.StackCover(is_last))
            sheet = PdfDocument(COVER, "", proof.piece.title, "storyteller", duplex)
            sheet.add_sheets([proof])
            return sheet

        return loads_of(documents, cover)

    def _plan(self, proof: Proof) -> PdfDocument:
        title = self._title(proof.piece.title)
        document = PdfDocument("start-here", "start-here.pdf", title, "organiser")
        document.add_sheets([proof])
        return document

    def _plan_proof(self, kind: str, view: Hashable) -> Proof:
        title = self.words.say(f"kind.{kind}")
        large_print = self.supplies.settings.large_print
        piece = Piece(
            kind=kind, id=kind, view=view, slug=FOR_ORGANISER, title=title, large_print=large_print
        )
        return Proof(piece, self.typesetter.pages(piece, self.supplies.paper.size))

    def _title(self, name: str) -> str:
        return f"{name} · {self.event.details.title}"


def _brochure(proofs: dict[str, list[Proof]], history: History) -> list[SentFile]:
    own = proofs.get(brochure.KIND.file.stem, ())
    return [history.brochure(proof.composed.revision) for proof in own]
