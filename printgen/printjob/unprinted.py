"""Warns when an event's own template, copied from an older release, leaves out a newer field."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from printgen.diagnostics import Problems
from printgen.drawing.marks import Drawing, Placed, TextLines
from printgen.model.authored import Authored, authored
from printgen.model.event import SECTIONS, Ability, Event
from printgen.pieces.declaration import PieceKind
from printgen.pieces.subjects import Subject
from printgen.pieces.texts import PrintedTexts
from printgen.printjob.document import PdfDocument
from printgen.templates.rendering import Renderer

_ENOUGH = 24  # letters from the start of a text, by which to know it
_CODE = "field-not-printed"
_OLDER = {Ability, *(section.entry for section in SECTIONS.values() if section.since == 1)}


def warn_of_unprinted(
    event: Event,
    pieces: Iterable[tuple[PieceKind[Any], Subject[Any]]],
    documents: Iterable[PdfDocument],
    templates: Renderer,
    problems: Problems,
) -> None:
    """Once for each field and kind of piece, if that kind has no entry's words for it."""
    own = [(kind, subject) for kind, subject in pieces if templates.own_file(kind.name)]
    if not own:
        return
    newer = PrintedTexts(filter(_is_newer, authored(event)))
    wanted: dict[tuple[str, str, str], list[Authored]] = defaultdict(list)
    for kind, subject in own:
        for text in newer.on(kind.name, subject):
            wanted[kind.name, text.section, text.field].append(text)
    drawn: dict[str, list[str]] = {name: [] for name, _, _ in wanted}
    for proof in (proof for document in documents for proof in document.proofs):
        if proof.piece.kind in drawn:
            faces = (*proof.composed.faces, proof.composed.back, *dict(proof.covers).values())
            drawn[proof.piece.kind] += (run for face in faces if face for run in _runs(face))
    printed = {name: _letters("".join(runs)) for name, runs in drawn.items()}
    for (name, section, field), texts in wanted.items():
        # A short text, such as a stat's number, may be there by chance, so one entry's must all be.
        lost = {id(t.entry) for t in texts if _letters(t.text)[:_ENOUGH] not in printed[name]}
        if all(id(text.entry) in lost for text in texts) and _CODE not in event.details.silence:
            message = (
                f"`{field}` of `{section}` is left off the {name.replace('-', ' ')}, "
                f"which is printed with the event's own {templates.own_file(name)}"
            )
            hint = (
                "move it away, copy it afresh with `printgen layouts`, and redo your changes; "
                f"or if you mean it, add `silence: {_CODE}` under `event`"
            )
            problems.warn(_CODE, message, texts[0].location, hint)


def _is_newer(text: Authored) -> bool:
    # A plot's part counts as its character's text, and only `section` tells where it is from.
    in_newer = text.section in SECTIONS and SECTIONS[text.section].since > 1
    return in_newer or text.declared.since > 1 or type(text.entry) not in _OLDER


def _runs(drawing: Drawing) -> Iterator[str]:
    for mark in drawing.marks:
        if type(mark) is Placed:
            yield from _runs(mark.drawing)
        elif type(mark) is TextLines:
            yield from (text for line in mark.lines for text, _ in line.runs)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
