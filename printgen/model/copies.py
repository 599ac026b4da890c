"""The copies of an envelope, or of a notebook's page, that several people hold.

A copy's code ends in its packet's number, so it stays the same whoever else comes or goes.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from printgen import limits
from printgen.diagnostics import Problems
from printgen.model.sections.envelopes import Envelope
from printgen.model.sections.people import Person
from printgen.text.spelling import quoted


def copies_of(seals: Sequence[Envelope], people: Mapping[str, Person]) -> Iterator[Envelope]:
    """Yield the envelopes and pages as printed, with a copy for each of several holders.

    What lies inside an envelope is copied with it. An absent holder gets no copy, but if every
    holder is absent, the storyteller gets one.
    """
    by_id = {seal.id: seal for seal in seals}
    for seal in seals:
        outermost = seal
        while outermost.inside:
            outermost = by_id[outermost.inside]
        if len(outermost.holders) < 2:
            yield seal
            continue
        holders = [people[id_] for id_ in outermost.holders]
        for holder in [person for person in holders if not person.absent] or holders[:1]:
            yield replace(
                seal,
                id=f"{seal.id}@{holder.id}",
                code=f"{seal.code}-{holder.packet}",
                holder=seal.holder and holder.id,
                holders=(holder.id,) if seal.holder else (),
                inside=seal.inside and f"{seal.inside}@{holder.id}",
                after=seal.after and f"{seal.after}@{holder.id}",
                made_from=seal.entries,
            )


def numbers_alike(copies: Sequence[Envelope]) -> dict[str, int]:
    """Return how many of each copy are made up, by id.

    That is its `count`, for each of the envelopes that it lies in.
    """
    by_id = {copy.id: copy for copy in copies}

    @cache
    def alike(id_: str) -> int:
        copy = by_id[id_]
        return copy.count * (alike(copy.inside) if copy.inside in by_id else 1)

    return {id_: alike(id_) for id_ in by_id}


def check_copies(
    seals: Sequence[Envelope], people: Mapping[str, Person], problems: Problems
) -> None:
    """Report too many copies, and any envelope whose code is also that of a copy or a page."""
    copies = list(islice(copies_of(seals, people), limits.ENTRIES + 1))
    alike = numbers_alike(copies)
    if sum(alike.values()) > limits.ENTRIES:
        message = f"envelopes, pages and their copies are over the limit of {limits.ENTRIES:,}"
        hint = "give them fewer holders: what everyone reads can be a handout"
        place, most = copies[-1].place_of("holder"), max(copies, key=lambda copy: copy.count)
        if len(copies) <= limits.ENTRIES:
            place, hint = most.place_of("count"), "lower the `count`"
        problems.error("event-too-large", message, place, hint)
        return
    made = {one.code.casefold(): one for one in (*seals, *copies) if one.made_from}
    for seal in (seal for seal in seals if not seal.page):
        if other := made.get(seal.code.casefold()):
            what = f"a {'page' if other.page else 'copy'} of {other.title}"
            message = f"{quoted(seal.code)} is also the code of {what}"
            hint = "change it, or leave it out to have one chosen"
            problems.error("duplicate-code", message, seal.place_of("code"), hint)
