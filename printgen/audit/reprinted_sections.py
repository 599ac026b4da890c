"""Works out which words a reprint must have, when it holds only some sections of a piece."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from printgen.audit.areas import File, areas_of, key_of
from printgen.audit.reading import Unreadable, read_file
from printgen.audit.text_matching import PrintedText
from printgen.audit.wanted import Wanted
from printgen.output.manifest import Manifest
from printgen.output.manifest_file import read_manifest
from printgen.pieces.keys import PieceKey


def sections_left(manifest: Manifest) -> dict[PieceKey, set[tuple[str, str]]]:
    """Return the sections that a reprint left alone, for each piece that it holds only in part.

    Each is given by its letter and its revision mark.
    """
    printed = {(piece.key, piece.section) for piece in manifest.record.pieces}
    keys, left = {key for key, _ in printed}, defaultdict(set)
    for piece in manifest.table.pieces if manifest.table else ():
        if piece.key in keys and (piece.key, piece.section) not in printed:
            left[piece.key].add((piece.section, piece.revision))
    return left


def beyond(want: Wanted, left: set[tuple[str, str]], folder: Path, path: str) -> Wanted:
    """Narrow `want` to what a reprint must have: the words that are not in the sections `left`.

    Those sections are read from the full build. If an earlier reprint has replaced one, nothing can
    be told, and no words are asked for.
    """
    top, texts = read_manifest(folder), []
    placed = [
        one for file in (top.files if top else ()) if file.path == path for one in file.pieces
    ]
    kept = [
        one for one in placed if key_of(one) == want.key and (one.section, one.revision) in left
    ]
    with suppress(Unreadable):
        if {(one.section, one.revision) for one in kept} == left:
            areas = areas_of(File(path, "", read_file(folder / path), (), kept))
            paper = PrintedText(run.text for area in areas if area.key for run in area.runs)
            for text in want.texts:
                if new := [line for line in text.text.split("\n") if not paper.holds(line)]:
                    texts.append(text._replace(text="\n".join(new)))
    return replace(want, texts=texts, is_whole=False)
