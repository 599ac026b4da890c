"""Checks one file, piece by piece.

The manifest says where a piece is, and the paper must bear it out.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from printgen.audit import findings, qr_codes
from printgen.audit.areas import Area, ByPiece, File, areas_of
from printgen.audit.findings import BUILD_AGAIN, Excerpt, Finding, about, on_page, pages_named
from printgen.audit.leak_search import LeakFinder
from printgen.audit.leaks import Secrets
from printgen.audit.memory import Memory, key_for
from printgen.audit.number_checks import NumberChecker
from printgen.audit.players_details import PlayersDetails
from printgen.audit.report import Report
from printgen.audit.text_matching import PrintedText
from printgen.audit.wanted import NARRATOR, Wanted
from printgen.diagnostics import Diagnostic
from printgen.model.authored import Authored
from printgen.model.event import Event
from printgen.pieces.files import CUED, PACKETS
from printgen.pieces.keys import PieceKey
from printgen.pieces.registry import KINDS
from printgen.prose.wording import Words
from printgen.rules.dice import Tier
from printgen.text.word_runs import folded

_TEMPLATES = {"footer", "start-here", "swap-slip", "stack-cover"} | {
    one.name for kind in KINDS for one in (kind, kind.cover) if one
}
_SHARING = {kind.name: kind.sharing for kind in KINDS}
_MARK, _REVISION = "\ue000", "[0-9a-z]{5}"


class Inspector:
    """Checks files, and counts in `report` what it has looked for."""

    def __init__(
        self,
        event: Event,
        texts: Sequence[Authored],
        words: Words,
        secrets: Secrets,
        own_layouts: set[str],
        report: Report,
        memory: Memory,
    ) -> None:
        self._event, self._words, self._report, self._memory = event, words, report, memory
        self._details = PlayersDetails(event, texts)
        self._numbers = NumberChecker(event, texts, words, report)
        self._leaks = LeakFinder(event, words, secrets)
        self._own_layouts = own_layouts  # the event's own templates, by name
        pattern = re.escape(words.say("footer.revision", mark=_MARK))
        self._revision = re.compile(rf"\b{pattern.replace(_MARK, _REVISION)}$", re.IGNORECASE)

    def inspect(self, file: File) -> Iterator[Finding]:
        """Yield every finding in one file: leaks, and wrong or missing pieces, words and numbers.

        Its QR codes are checked too, and what shares a sheet.
        """
        areas = list(areas_of(file))
        by_piece: ByPiece = defaultdict(list)
        for area in areas:
            by_piece[area.key].append(area)
        if not file.path.startswith("storyteller/"):
            yield from self._leaks.in_file(file, areas)
        yield from self._details.astray(file, areas)
        yield from self._wrong_pieces(file, areas)
        yield from self._missing(file, by_piece)
        for want in file.wants:
            if by_piece[want.key]:
                own = self._has_own_layout(want.key[0])
                yield from self._numbers.check(file, want, by_piece[want.key], own)
        yield from self._qr_codes(file)
        if file.path in (PACKETS.path, CUED.path):
            yield from self._shared_sheets(file, areas)

    def _has_own_layout(self, kind: str) -> bool:
        """Return whether the event has its own template for that kind, or any file of macros."""
        return bool(self._own_layouts - (_TEMPLATES - {kind}))

    def _qr_codes(self, file: File) -> Iterator[Finding]:
        site, wanted, heads = self._event.details.site, [], []
        if any(w.key[0] == NARRATOR for w in file.wants) and not self._has_own_layout(NARRATOR):
            publisher = [] if site else [self._words.say("dice.publisher_page")]
            site = self._event.details.printed_site
            tiers = qr_codes.tier_addresses(site)
            names = (self._words.say(f"dice.tiers.{tier.value}.name") for tier in Tier)
            heads = qr_codes.headings(file.contents.pages, dict(zip(names, tiers, strict=True)))
            wanted = tiers + publisher
        codes = qr_codes.scan(Path(file.shown), file.contents.links, wanted)
        self._report.qr_codes += len(codes)
        for page, address, said in qr_codes.faults(codes, site, wanted, heads):
            yield on_page(file.shown, page, "wrong-qr-code", said, address)

    def _wrong_pieces(self, file: File, areas: list[Area]) -> Iterator[Finding]:
        """Report pieces that are blank or bear the wrong revision mark.

        These faults show even on a piece that has none of the author's words.
        """
        blank, wrong = [], []
        for area in areas:
            mark = folded(area.placement.revision) if area.placement else ""
            if not mark or any(mark in folded(text) for text in reversed(area.paragraphs)):
                continue
            if any(self._revision.search(" ".join(text.split())) for text in area.paragraphs):
                wrong.append(area.page)
            elif not area.text.strip() and not self._own_layouts:  # which may have only a picture
                blank.append(area.page)
        for pages, code, fault in (
            (blank, "blank-piece", "is blank where the build put a piece"),
            (wrong, "wrong-piece", "has another piece's revision mark, or another build's"),
        ):
            if pages:
                more = f"; {len(set(pages))} pages are like that" if len(set(pages)) > 1 else ""
                yield on_page(file.shown, pages[0], code, fault + more)

    def _missing(self, file: File, by_piece: ByPiece) -> Iterator[Finding]:
        sheets: dict[str | None, list[Area]] = defaultdict(list)
        for want in file.wants:
            sheets[want.holder] += by_piece[want.key] if want.on_sheets else ()
        # A card's back is on a later page than the card that it runs on to.
        order = {placement: number for number, placement in enumerate(file.placements or ())}

        @cache
        def printed(key: PieceKey | None, holder: str | None) -> PrintedText:
            own = sheets[holder] if holder else by_piece[key]
            own = sorted(own, key=lambda area: order[area.placement] if area.placement else 0)
            return PrintedText(run.text for area in own for run in area.runs)

        for want in file.wants:
            key = None if file.placements is None else want.key
            if key and not by_piece[key]:
                message = f"{file.shown} lacks {want.called}"
                found = Diagnostic("error", "missing-piece", message, BUILD_AGAIN, want.location)
                yield Finding(found, file.shown)
                continue
            paper = printed(None, want.holder) if key and want.on_sheets else printed(key, None)
            first = by_piece[key][0].page if key else None
            if lost := [Excerpt(*one, first) for one in self._lost(want, paper)]:
                pages = f", {pages_named([area.page for area in by_piece[key]])}" if key else ""
                where = f"{file.shown}{pages} ({want.called})"
                yield from findings.missing_text(file.shown, where, lost, bool(self._own_layouts))

    def _lost(self, want: Wanted, paper: PrintedText) -> list[tuple[Authored, str]]:
        """Return the passages that a piece lacks, each with the text that it is from.

        Paper that held the very same texts in an earlier audit is not searched again.
        """
        wanted = [(text, Counter(text.text.split("\n"))) for text in want.texts]
        self._report.passages += sum(len(passages) for _, passages in wanted)
        if not wanted:
            return []
        key = key_for("held", want.copies, paper.as_drawn, [text.text for text in want.texts])
        if self._memory.recall(key):
            return []
        lost = [
            (text, passage)
            for text, passages in wanted
            for passage, times in passages.items()
            if not paper.holds(passage, times * want.copies)
        ]
        self._memory.keep(key, not lost)
        return lost

    def _shared_sheets(self, file: File, areas: list[Area]) -> Iterator[Finding]:
        """Report sheets whose pieces go to two players, or join a prop to other paper."""
        sides = 1 + file.contents.two_sided
        sheets: dict[int, dict[PieceKey, set[int]]] = defaultdict(lambda: defaultdict(set))
        for area in areas:
            if area.key:
                sheets[(area.page - 1) // sides * sides + 1][area.key].add(area.page)
        for first, pages in sheets.items():
            sharing = {_SHARING.get(kind) for kind, _, _ in pages}
            props = [on for (kind, _, _), on in pages.items() if _SHARING.get(kind) == "prop"]
            if len({owner for _, _, owner in pages}) > 1:
                fault = "go to two players"
            elif "alone" in sharing and len(pages) > 1:
                fault = "one is a prop and the other is not part of it"
            elif props and ("private" in sharing or not set.intersection(*props)):
                fault = "one is a prop and the other is private"
            else:
                continue
            where = f"pages {first} and {first + 1} are two sides of one sheet"
            where = where if sides > 1 else f"page {first} has two pieces"
            message = f"{file.shown}, {where}, but {fault}"
            yield replace(about(file.shown, "shared-sheet", message), page=first)
