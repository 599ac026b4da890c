"""Makes allowance for reprints when a build is audited.

After an edit and a reprint, the full build is bound to lack what was reprinted. That excuses what
is missing from it. It never excuses a leak.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from printgen.audit.areas import File, areas_of, key_of
from printgen.audit.findings import BUILD_AGAIN, EXPLAINED_BY_AN_EDIT, Finding, about
from printgen.audit.reading import Unreadable, read_file
from printgen.audit.text_matching import PrintedText
from printgen.audit.wanted import NARRATOR, SITE, START_HERE, Wanted
from printgen.output.manifest import Manifest
from printgen.output.manifest_file import PARTIAL, read_manifest
from printgen.pieces.keys import PieceKey
from printgen.pieces.registry import KINDS

_COVERS = {(kind.name, kind.file.stem): kind.cover.name for kind in KINDS if kind.cover}


def excuse_reprinted(
    found: Iterable[Finding], folder: Path, top: Manifest, later: Manifest
) -> Iterator[Finding]:
    """Yield the findings in the full build `top`, less those that the reprint `later` explains.

    Each file that `later` outdates gets one warning instead.
    """
    replaced = replaced_pieces(top, later)
    # Large print alone changes a revision, so without a slip only a finding shows an edit.
    has_slip = any(kind == "swap-slip" for kind, _, _ in _revisions(later))
    outdated = {
        str(folder / file.path)
        for file in top.files
        if has_slip
        and file.path != START_HERE
        and not replaced.isdisjoint(map(key_of, file.pieces))
    }
    for finding in found:
        code = finding.diagnostic.code
        if code in EXPLAINED_BY_AN_EDIT and finding.piece in replaced:
            outdated.add(finding.path)
        elif code != "unexpected-file" or finding.path not in outdated:
            yield finding
    for path in sorted(outdated):
        message = (
            f"{path} is out of date: {folder / PARTIAL} or an earlier reprint has later pieces"
        )
        hint = BUILD_AGAIN.within("before you print or send this file, ")
        yield about(path, "replaced-by-partial", message, hint, "warning")


def replaced_pieces(top: Manifest, later: Manifest) -> set[PieceKey]:
    """Return the pieces of the full build that reprints have outdated.

    `partial/` holds only the latest reprint, but its manifest allows for those before it.
    """
    replaced = set(later.outdated)
    # The record has a folded piece once, but its outside is audited as a piece of its own.
    for piece in (*top.record.pieces, *(later.table or later.record).pieces):
        if piece.key in replaced and (cover := _COVERS.get((piece.kind, piece.file))):
            replaced.add((cover, piece.id, piece.owner))
    if any(kind == NARRATOR for kind, _, _ in replaced):  # the site has the same moves
        replaced.add((SITE, SITE, None))
    return replaced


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
    return replace(want, texts=texts, entry=None)


def _revisions(manifest: Manifest) -> dict[PieceKey, str]:
    placed = {key_of(piece): piece.revision for file in manifest.files for piece in file.pieces}
    return placed | {piece.key: piece.revision for piece in manifest.record.pieces}
