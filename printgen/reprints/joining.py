"""Joins two copies of a record, so that an older one never takes the place of a newer."""

from collections.abc import Iterable
from dataclasses import replace

from printgen.output.manifest import SentFile
from printgen.reprints.entering import after, with_numbers_of, with_open_sets
from printgen.reprints.stored import Record


def joined(own: Record, other: Record) -> Record:
    """Return a record of all that either knows to have gone out.

    There is only one table. If each has a marking that the other lacks, the later is kept, and the
    next slip says so.
    """
    if own.includes(other):
        return own
    if other.includes(own):
        return other
    is_own_behind, is_other_behind = (
        one.marking in ("", *two.lineage) for one, two in ((own, other), (other, own))
    )
    is_forked = not (is_own_behind or is_other_behind or own.paper == other.paper)
    is_later = other.marked > own.marked if is_own_behind == is_other_behind else is_own_behind
    lost, kept = (own, other) if is_later else (other, own)
    both = replace(
        with_numbers_of(kept, lost),
        sent=_files(lost.sent, kept.sent),
        made=_files(lost.made, kept.made),
        texts={**lost.texts, **kept.texts},
        unmarked=tuple(sorted({*kept.unmarked, *(lost.unmarked * (lost.marking == kept.marking))})),
        is_forked=is_forked or kept.is_forked,
        lineage=tuple(dict.fromkeys((*lost.lineage, *kept.lineage))),
    )
    sets = {(one.id, one.way): one for one in (*lost.sets, *kept.sets)}
    return with_open_sets(both, sorted(sets.values(), key=lambda one: one.when)).as_next_state()


def _files(first: Iterable[SentFile], second: Iterable[SentFile]) -> tuple[SentFile, ...]:
    """Keep the version of each file that was sent last, with the words of both."""
    found: dict[str, SentFile] = {}
    for file in sorted((*first, *second), key=lambda file: file.when):
        found[file.path] = after(file, found.get(file.path))
    return tuple(found.values())
