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
from printgen.audit.findings import BUILD_AGAIN, Finding, about, pages_named
from printgen.audit.leak_search import leaks_in
from printgen.audit.leaks import Secrets
from printgen.audit.number_matching import compact
from printgen.audit.numbers import Figures
from printgen.audit.players_details import PlayersDetails
from printgen.audit.report import Report
from printgen.audit.text_matching import PrintedText
from printgen.audit.wanted import NARRATOR, Wanted
from printgen.diagnostics import Diagnostic
from printgen.model.authored import Authored
from printgen.model.event import Event
from printgen.pieces.files import CUED, PACKETS
from printgen.pieces.keys import PieceKey
from printgen.pieces.kinds import stapled_note
from printgen.pieces.kinds.envelope_label import LABEL
from printgen.pieces.kinds.room_sign import SIGN
from printgen.pieces.registry import KINDS
from printgen.prose.wording import Words
from printgen.text.word_runs import folded

_TEMPLATES = {"footer", "start-here", "swap-slip"} | {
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
    ) -> None:
        self._event, self._words, self._secrets, self._report = event, words, secrets, report
        self._details = PlayersDetails(event, texts)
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
            yield from leaks_in(file, areas, self._secrets)
        yield from self._details.astray(file, areas)
        yield from self._wrong_pieces(file, areas)
        yield from self._missing(file, by_piece)
        for want in file.wants:
            yield from self._numbers(file, want, by_piece[want.key]) if by_piece[want.key] else ()
        yield from self._qr_codes(file)
        if file.path in (PACKETS.path, CUED.path) and file.contents.two_sided:
            yield from self._shared_sheets(file, areas)

    def _has_own_layout(self, kind: str) -> bool:
        """Return whether the event has its own template for that kind, or any file of macros."""
        return bool(self._own_layouts - (_TEMPLATES - {kind}))

    def _numbers(self, file: File, want: Wanted, areas: list[Area]) -> Iterator[Finding]:
        own = self._has_own_layout(want.key[0])
        figures = list(Figures(self._event, self._words, own).on(want.key, want.entry))
        if not figures:
            return
        is_label = want.key[0] in (LABEL.name, stapled_note.COVER.name, SIGN.name)
        text = compact("\n".join(area.for_numbers(with_footer=is_label) for area in areas))
        # The author's words on a label may name cards too.
        for passage in (line for one in want.texts if is_label for line in one.text.split("\n")):
            if re.search("[♣♥♦♠]", passage):
                text = text.replace(compact(passage), "|", 1)
        where = f"{file.shown}, {pages_named([area.page for area in areas])} ({want.called})"
        for figure in figures:
            readings = figure.readings(text)
            wrong = [reading for reading in readings if reading != figure.value]
            # Beside a name in an unknown layout, any number may stand.
            is_plain = not (own and figure.after)
            if figure.value in readings and not (figure.everywhere and wrong and is_plain):
                self._report.numbers += 1
            elif wrong and is_plain:
                yield findings.wrong_number(file.shown, where, want, figure, wrong[0])
            elif figure.required and (
                not own or (figure.vital and f"<{figure.value}>" not in text)
            ):
                yield findings.missing_number(file.shown, where, want, figure, own)
            else:
                self._report.numbers_not_found += figure.required

    def _qr_codes(self, file: File) -> Iterator[Finding]:
        sheet = next((want for want in file.wants if want.key[0] == NARRATOR), None)
        codes = qr_codes.scan(Path(file.shown), file.contents.links, whole_pages=bool(sheet))
        self._report.qr_codes += len(codes)
        site, addresses = self._event.details.site, None
        if sheet and not self._has_own_layout(NARRATOR):
            publisher = self._words.say("dice.publisher_page")
            addresses = qr_codes.tier_addresses(site) if site else [publisher]
        for fault in qr_codes.faults(codes, site, addresses):
            found = about(file.shown, "wrong-qr-code", f"{file.shown}, {fault}")
            yield replace(found, piece=sheet.key if sheet else None)

    def _wrong_pieces(self, file: File, areas: list[Area]) -> Iterator[Finding]:
        """Report pieces that are blank or bear the wrong revision mark.

        These faults show even on a piece that has none of the author's words.
        """
        blank, wrong = [], []
        for area in areas:
            if not area.placement or folded(area.placement.revision) in folded(area.text):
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
                yield about(file.shown, code, f"{file.shown}, page {pages[0]} {fault}{more}")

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
                yield Finding(found, file.shown, key)
                continue
            paper = printed(None, want.holder) if key and want.on_sheets else printed(key, None)
            lost = []
            for text in want.texts:
                for passage, times in Counter(text.text.split("\n")).items():
                    self._report.passages += 1
                    if not paper.holds(passage, times * want.copies):
                        lost.append((text, passage))
            if lost:
                pages = f", {pages_named([area.page for area in by_piece[key]])}" if key else ""
                where = f"{file.shown}{pages} ({want.called})"
                yield from findings.missing_text(
                    file.shown, where, want.key, lost, bool(self._own_layouts)
                )

    def _shared_sheets(self, file: File, areas: list[Area]) -> Iterator[Finding]:
        """Report two-sided sheets whose pieces go to two players, or join a prop to other paper."""
        sheets: dict[int, set[PieceKey]] = defaultdict(set)
        for area in areas:
            if area.key:
                sheets[(area.page + 1) // 2].add(area.key)
        for sheet, keys in sheets.items():
            sharing = [_SHARING.get(kind) for kind, _, _ in keys if _SHARING.get(kind) != "common"]
            if len({owner for _, _, owner in keys}) > 1:
                fault = "go to two players"
            elif "alone" in sharing and len(keys) > 1:
                fault = "one is a prop and the other is not part of it"
            elif "prop" in sharing and len(sharing) > 1:
                fault = "one is a prop and the other is private"
            else:
                continue
            pages = f"{file.shown}, pages {2 * sheet - 1} and {2 * sheet}"
            message = f"{pages} are two sides of one sheet, but {fault}"
            yield about(file.shown, "shared-sheet", message)
