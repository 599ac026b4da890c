"""How the record changes when files are made, sent, handed to a printer or marked as printed.

Each function returns a new record, and writes nothing.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import TypeVar

from printgen.output.manifest import Manifest, PrintRecord, SentFile
from printgen.output.manifest_file import encoded, record_json
from printgen.reprints.stored import PaperSet, Record, Way, short_digest

_SETS_KEPT = 3  # of each way
Table = TypeVar("Table", bound=PrintRecord)


def with_made(record: Record, build: Manifest) -> Record:
    """Enter what a build has put in an output folder, from which anyone may send or print it.

    A file that a slip asked for counts as sent, unless printgen sent the last one itself.
    """
    sent, made = _by_path(record.sent), _by_path(record.made)
    for file in build.record.sent:
        old = sent.get(file.path)
        if old and old.owed and not old.when:
            sent[file.path] = after(file, old, made.pop(file.path, None))
        elif file.path in made or not old or after(old, file) != old or old.version != file.version:
            made[file.path] = after(file, made.get(file.path))
    marks = {piece.revision for piece in build.record.pieces if build.partial and record.marking}
    marks -= {piece.revision for piece in record.pieces}
    record = replace(record, unmarked=tuple(sorted(marks.union(record.unmarked))))
    return _with_files(record, sent.values(), made.values(), build.record)


def with_sent(record: Record, made_by: PrintRecord, paths: Collection[str], when: float) -> Record:
    """Enter those of a build's PDFs, brochure and site that have left for their readers."""
    sent, made = _by_path(record.sent), _by_path(record.made)
    for file in (file for file in made_by.sent if file.path in paths):
        old = sent.get(file.path)
        now = replace(after(file, old), when=old.when if old else 0)
        sent[file.path] = now if now == old and now.when else replace(now, when=when)
        unsent = made.pop(file.path, None)
        if unsent and after(now, unsent) != now:  # it may have been read too
            made[file.path] = after(file, unsent)
    return _with_files(record, sent.values(), made.values(), made_by)


def with_set(record: Record, build: Manifest, way: Way, when: float) -> Record:
    """Enter a build whose files have left to be printed, so that it can be marked later."""
    id = _id_of(_table_after(record, build))
    if any((one.id, one.way) == (id, way) for one in record.sets):
        return record
    stems = tuple(dict.fromkeys(piece.file for piece in build.record.pieces))
    bare = Manifest(event=build.event, partial=build.partial, record=build.record)
    bare = replace(bare, follows=build.follows, table=build.table, notices=build.notices)
    sets = [*record.sets, PaperSet(id, way, when, stems, bare)]
    dropped = [one for one in sets if one.way == way][:-_SETS_KEPT]
    return with_open_sets(record, (one for one in sets if one not in dropped))


def with_open_sets(record: Record, sets: Iterable[PaperSet]) -> Record:
    """Keep those of the sets that can still be marked, and that are not on the table already."""
    still_open = (one for one in sets if follows(record, one.build))
    new = (one for one in still_open if _table_after(record, one.build) != record.paper)
    return replace(record, sets=tuple(new))


def follows(record: Record, build: Manifest) -> bool:
    """Return whether a build can be marked: a reprint fits only the table that it was made for."""
    is_fit = not build.table or build.follows == record.marking
    return is_fit or _table_after(record, build) == record.paper


def with_marked(record: Record, build: Manifest, when: float) -> Record:
    """Enter a build as printed, with the steps of its slip done and its warnings heeded."""
    sent, made = _by_path(record.sent), _by_path(record.made)
    for notice in build.notices:
        path = notice.path
        sent[path] = _heeded(notice, sent.get(path), made.pop(path, None))
    for file in build.record.sent:
        old = sent.get(file.path)
        sent[file.path] = after(old, file) if old and old.when else after(file, old)
        if not build.partial or (file.path in made and made[file.path].version == file.version):
            made.pop(file.path, None)
    paper = _table_after(record, build)
    now = _with_files(record, sent.values(), made.values(), build.record)
    now = now.with_paper(replace(paper, texts=(build.table or build.record).texts))
    now = replace(now, unmarked=(), is_forked=False)
    if paper != record.paper or not record.marking:
        marking = short_digest(f"{record.marking} {_id_of(paper)}".encode())
        now = replace(now, marking=marking, lineage=(*now.lineage, marking))
    # What was opened at home is what has now been printed, or has been given up for it.
    now = with_open_sets(now, (one for one in now.sets if one.way == "shop"))
    return record if now == record else replace(now, marked=when)


def after(file: SentFile, *older: SentFile | None) -> SentFile:
    """Return `file` with the words and the players of its older copies, which may still be read."""
    every = file, *filter(None, older)
    words = {mark for copy in every for mark in copy.words.split()}
    players = {name for copy in every for name in copy.players}
    return replace(file, words=" ".join(sorted(words)), players=tuple(sorted(players)))


def _heeded(notice: SentFile, sent: SentFile | None, made: SentFile | None) -> SentFile:
    """Return what to record of a file once the organiser has been given a notice about it."""
    is_remade = made and made.version == notice.version and not (sent and sent.when)
    held = (made if is_remade else sent or made) or SentFile(notice.path, "")
    held = after(held, sent, made)
    return replace(
        held,
        words=" ".join(sorted(set(held.words.split()) - set(notice.words.split()))),
        players=tuple(name for name in held.players if name not in notice.players),
        owner=notice.owner or held.owner,
        owed=held.version != notice.version if notice.owed else held.owed,
    )


def _table_after(record: Record, build: Manifest) -> PrintRecord:
    """Return the table as it stands once that build's paper is in place."""
    table = replace(build.table or build.record, sent=(), texts={})
    now = replace(table, packets=build.record.packets, codes=build.record.codes)
    return with_numbers_of(now, record)


def with_numbers_of(table: Table, older: PrintRecord) -> Table:
    """Add the numbers and codes of an older table, unless they have passed to others.

    A number outlives its owner, so that no newcomer is given one that is on old paper.
    """
    numbers, codes = set(table.packets.values()), set(table.codes.values())
    return replace(
        table,
        packets={id: n for id, n in older.packets.items() if n not in numbers} | {**table.packets},
        codes={id: c for id, c in older.codes.items() if c not in codes} | {**table.codes},
    )


def _id_of(paper: PrintRecord) -> str:
    return short_digest(encoded(record_json(paper)))


def _by_path(files: Iterable[SentFile]) -> dict[str, SentFile]:
    return {file.path: file for file in files}


def _with_files(
    record: Record, sent: Iterable[SentFile], made: Iterable[SentFile], source: PrintRecord
) -> Record:
    """Return the record with these files, and the texts from `source` that they and it need."""
    sent, made = tuple(sent), tuple(made)
    lists = {file.words for file in (*sent, *made)}
    marks = {mark for words in lists for mark in words.split()}
    texts = {**{m: text for m, text in source.texts.items() if m in marks}, **record.texts}
    record = replace(record, local_name=record.local_name or source.local_name)  # codes may be out
    return replace(record, sent=sent, made=made, texts=texts, event=record.event or source.event)
