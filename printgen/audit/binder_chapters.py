"""Cuts the binder into its chapters, and its roster into rows, so each number has one place."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from printgen.audit.areas import Area
from printgen.audit.number_matching import Cells, PagedRun, compact
from printgen.model.event import Person

ROSTER, KEY, SET_UP = "B", "D", "E"  # a section keeps its letter, whatever others there are
_LETTER = re.compile(r"[A-Z]\d*")


def chapters_of(areas: Iterable[Area], footer: str) -> dict[str, list[Cells]]:
    """Return the chapters of the sections that have numbers, by letter.

    `footer` is the author's words at the foot of each page.
    """
    chapters: dict[str, list[Cells]] = defaultdict(list)
    for section, group in groupby(areas, lambda area: area.section):
        first, last = section[:1], section.rpartition("–")[2][:1]
        letters = [letter for letter in (ROSTER, KEY, SET_UP) if first <= letter <= last]
        runs = [run for area in (group if letters else ()) for run in area.body(footer)]
        headed = list(_by_heading(runs, first))
        for letter in letters:
            own = [part for heading, part in headed if heading == letter] if headed else [runs]
            chapters[letter] += map(Cells, own)
    return chapters


def _by_heading(runs: list[PagedRun], first: str) -> Iterator[tuple[str, list[PagedRun]]]:
    """Yield the letter and the runs of each chapter among sections that share their pages.

    A heading ends in its letter, and all are in the type of the first.
    """
    size = next((run.size for _, run in runs if run.text.strip() == first), None)
    ends = [
        at
        for at, (_, run) in enumerate(runs)
        if run.size == size and _LETTER.fullmatch(run.text.strip())
    ]
    for at, stop in pairwise([*ends, len(runs)]):
        while at + 1 < stop < len(runs) and runs[stop - 1][1].size == size:
            stop -= 1
        yield runs[at][1].text.strip(), runs[at + 1 : stop]


def rows_of(roster: Cells, people: Sequence[Person], labels: Sequence[str]) -> dict[str, Cells]:
    """Return each person's row, by id. It starts with their packet's number and their name.

    `labels` are the headings of those two, which large print repeats before each. A rating and the
    word after it may spell the same, but further to the right.
    """
    starts, (of_number, of_name) = {}, map(compact, labels)
    for person in people:
        number, name = compact(str(person.packet)), compact(person.name)
        openings = number + name, number + of_name + name, of_number + number + of_name + name
        if found := [at for one in openings for at in roster.find_all(one)]:
            starts[person.id] = min(found, key=lambda at: (roster.left_of(at), at))
    starts = dict(sorted(starts.items(), key=lambda item: item[1]))
    spans = pairwise([*starts.values(), len(roster.text)])
    return {id: roster.between(*span) for id, span in zip(starts, spans, strict=True)}
