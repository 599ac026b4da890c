"""Players' PDFs, the brochure and the site: what was last made, and what is out of date."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from printgen.output.manifest import PrintedPiece, PrintRecord, SentFile
from printgen.pieces.kinds import brochure, cast_list
from printgen.pieces.registry import FILES

SITE, BROCHURE = "site/", brochure.KIND.file.path
PUBLISHED = {SITE: "site", BROCHURE: "brochure"}  # each with its phrase under `slip.action`


def players_files(pieces: Iterable[PrintedPiece], paths: Mapping[str, str]) -> dict[str, SentFile]:
    """Return a record, without `words`, of the PDF that each owner's pieces make, by owner."""
    own: dict[str, list[str]] = defaultdict(list)
    cast = {}
    for piece in pieces:
        if piece.owner and piece.kind == cast_list.KIND.name:
            cast[piece.owner] = piece.revision
        elif piece.owner and piece.file in FILES and FILES[piece.file].emailed:
            own[piece.owner].append(f"{piece.revision}×{piece.copies}")
    return {
        owner: SentFile(paths[owner], _digest(map(str.encode, sorted(marks))), cast.get(owner, ""))
        for owner, marks in own.items()
    }


def site_file(site: Mapping[str, bytes], words: str) -> SentFile:
    return SentFile(SITE, _digest(site[path] for path in sorted(site)), words=words)


def _digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:10]


def differs(now: SentFile, copies: Collection[SentFile]) -> bool:
    """Return whether a file's reader may lack it as it now is, by more than the who's who.

    The who's who counts too in a copy that a slip has recalled or whose words were not recorded,
    since it may tell a secret.
    """
    may_tell = any((copy.owed or not copy.words) and copy.cast != now.cast for copy in copies)
    return may_tell or {copy.revision for copy in copies} != {now.revision}


def outdated(full: PrintRecord, now: PrintRecord, is_whole: bool) -> set[str]:
    """Return the files of a full build that differ from `now`.

    Unless `is_whole`, `now` is only part of the event, and what it lacks is not compared.
    """
    then, fresh = ({(p.key, p.section): p for p in one.pieces} for one in (full, now))
    paths = set[str]()
    for key in (then | fresh) if is_whole else fresh:
        both = [piece for piece in (then.get(key), fresh.get(key)) if piece]
        if len(both) == 1 or len({(p.revision, p.copies, p.file) for p in both}) > 1:
            paths |= {FILES[p.file].path for p in both if p.file in FILES}
            paths |= {"start-here.pdf"}  # its names and counts may be wrong too
        elif len({(piece.packet, piece.inside, piece.room) for piece in both}) > 1:
            paths.add("start-here.pdf")
    paths &= {"start-here.pdf", *(FILES[p.file].path for p in full.pieces if p.file in FILES)}
    made = {file.path: file.version for file in now.sent}
    for file in full.sent:
        if (is_whole or file.path in made) and made.get(file.path) != file.version:
            paths.add(file.path)
    return paths


def in_brief(paths: Iterable[str]) -> list[str]:
    """Shorten a list of paths: more than three players' PDFs are named by their folder."""
    paths = list(paths)
    many = sum(path.startswith("players/") for path in paths) > 3
    return list(
        dict.fromkeys("players/" if many and p.startswith("players/") else p for p in paths)
    )
