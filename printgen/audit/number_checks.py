"""Holds the numbers on each piece to those that the event gives."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from printgen.audit import findings
from printgen.audit.areas import Area, File
from printgen.audit.binder_chapters import KEY, ROSTER, SET_UP, chapters_of, rows_of
from printgen.audit.findings import Finding
from printgen.audit.number_matching import (
    Cells,
    Reading,
    ShownNumber,
    compact,
    readings,
    unauthored,
)
from printgen.audit.numbers import Figures
from printgen.audit.report import Report
from printgen.audit.wanted import Wanted
from printgen.model.authored import Authored
from printgen.model.event import Character, Entry, Event, Hero, Ka
from printgen.pieces.kinds import binder, fight, stapled_note
from printgen.pieces.kinds.envelope_label import LABEL
from printgen.pieces.kinds.room_sign import HIDDEN, SIGN
from printgen.prose.wording import Words

# On these, a cost may be beside the mark.
_FOOTLESS = (LABEL.name, stapled_note.COVER.name, SIGN.name, HIDDEN.name)
_TYPED_DASH = re.compile(r"(?<=\d)(?:-| to )(?=\d)")
_IN_KEY = ("name", "code", "text")  # the fields of a thing in an envelope
_NO_CELLS = Cells(())


class _Part(NamedTuple):
    """Part of a piece, with the numbers that it should show and the author's texts in it."""

    cells: Cells
    figures: Sequence[ShownNumber]
    texts: Sequence[Authored] = ()


class NumberChecker:
    """Checks pieces' numbers, and counts them in `report`."""

    def __init__(
        self, event: Event, texts: Sequence[Authored], words: Words, report: Report
    ) -> None:
        self._event, self._texts, self._words, self._report = event, texts, words, report

    def check(self, file: File, want: Wanted, areas: list[Area], own: bool) -> Iterator[Finding]:
        """Yield the wrong and missing numbers of one piece. `own` is for an event's own layout."""
        for cells, figures, texts in self._parts(want, areas, own):
            # Two ratings or assets may have one name and one value, and each must be shown.
            for figure, times in Counter(figures).items():
                is_shown, wrong = self._judge(figure, times, cells, texts, own)
                if is_shown:
                    self._report.numbers += times
                elif wrong:
                    page = cells.page_at(wrong.start) or areas[0].page
                    shown = min(wrong.values, key=lambda one: abs(len(one) - len(figure.value)))
                    yield findings.wrong_number(file.shown, page, want, figure, shown)
                elif figure.required and (
                    not own or (figure.vital and f"<{figure.value}>" not in cells.text)
                ):
                    page = cells.page_at(0) or areas[0].page
                    yield findings.missing_number(file.shown, page, want, figure, own)
                else:
                    self._report.numbers_not_found += figure.required

    def _parts(self, want: Wanted, areas: list[Area], own: bool) -> Iterator[_Part]:
        """Yield each part of a piece that has numbers, with those that it should show."""
        if not self._event.is_invictus:
            return
        figures, kind = Figures(self._words, own), want.key[0]
        footer = self._event.details.title + self._event.details.date
        if kind == binder.KIND.name:
            yield from self._in_binder(chapters_of(areas, footer), figures, want.is_whole, own)
        elif shown := list(self._figures_on(want, figures)):
            footer += getattr(self._event.people.get(want.holder or ""), "name", "")
            if kind in _FOOTLESS:
                runs = [(area.page, run) for area in areas for run in area.runs]
            else:
                runs = [run for area in areas for run in area.body(footer)]
            if own:  # its ladder may be typed as 0-4, or 0 to 4
                runs = [(n, run._replace(text=_TYPED_DASH.sub("–", run.text))) for n, run in runs]
            yield _Part(Cells(runs), shown, want.texts)

    def _figures_on(self, want: Wanted, figures: Figures) -> Iterator[ShownNumber]:
        if want.key[0] != fight.KIND.name:
            return figures.on(want.key[0], want.entry)
        fighters = self._fighters[want.key[1]]
        return (figures.in_fight(one) for one in fighters if isinstance(one, Character | Ka))

    @cached_property
    def _fighters(self) -> dict[str, Sequence[Entry]]:
        """Who is listed on each fight's page, by its id."""
        return {subject.id: subject.also for subject in fight.KIND.subjects_in(self._event)}

    def _in_binder(
        self, chapters: dict[str, list[Cells]], figures: Figures, is_whole: bool, own: bool
    ) -> Iterator[_Part]:
        people: list[Character | Hero] = [*self._event.characters, *self._event.heroes]
        seals = self._event.seals
        absent = [_NO_CELLS] * is_whole  # a reprint has only the sections that changed
        for roster in chapters[ROSTER][:1] or absent:
            labels = [self._words.say(f"binder.column.{key}") for key in ("packet", "name")]
            rows = rows_of(roster, people, labels)
            for person in people:
                yield _Part(rows.get(person.id, _NO_CELLS), list(figures.in_roster(person)))
        for key in chapters[KEY][:1] or absent:
            costs = [figures.listed_cost(one, required=bool(one.cost)) for one in seals]
            yield _Part(key, costs, self._texts_in_key())
        for chapter in () if own else chapters[SET_UP]:  # each lists only some envelopes
            yield _Part(chapter, [figures.listed_cost(one, required=False) for one in seals])

    def _texts_in_key(self) -> list[Authored]:
        """Return the texts that the binder's key prints. Any other could excuse a wrong cost."""
        seals = self._event.seals
        whole = {id(entry) for one in seals for entry in one.entries}
        things = {id(thing) for one in seals for thing in (*one.items, *one.assets)}
        return [
            text
            for text in self._texts
            if id(text.entry) in whole or (id(text.entry) in things and text.field in _IN_KEY)
        ]

    def _judge(
        self, figure: ShownNumber, times: int, cells: Cells, texts: Sequence[Authored], own: bool
    ) -> tuple[bool, Reading | None]:
        """Return whether the figure is shown rightly, and if not, any place where it is wrong."""
        found = list(readings(figure, cells.text, None if own else cells.edges))
        wrong = [one for one in found if figure.value not in one.values]
        is_there = len(found) - len(wrong) >= times
        if not wrong or (own and figure.by_name):
            return is_there, None
        shown = unauthored(figure, cells.text, (text.text for text in texts))
        unexplained = [one for one in wrong if all(shown[value] > 0 for value in one.values)]
        if not figure.required:  # so the words may be a name, or a room's, that the piece quotes
            unexplained = [one for one in unexplained if not self._is_typed(one)]
        if is_there and (shown[figure.value] >= times or not unexplained):
            return True, None
        blamed = unexplained or (wrong if figure.required and not own else [])
        return False, next(iter(blamed), None)

    def _is_typed(self, reading: Reading) -> bool:
        return (reading.lead or compact(reading.values[0])) in self._all_typed

    @cached_property
    def _all_typed(self) -> str:
        return "|".join(compact(text.text) for text in self._texts if text.field != "code")
