"""The text that a PDF's pages show, and where it stands."""

import ctypes
import math
from codecs import utf_16_le_decode
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise, starmap
from operator import itemgetter
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import PdfMatrix, raw

from printgen.audit.memory import NO_MEMORY, Memory
from printgen.pdfium_lock import PDFIUM_LOCK
from printgen.text.writing_systems import HAS_COMPLEX

_WIDEST_LEADING = 2.5  # in ems
_SAME = 0.1  # points: two lengths this close differ only by rounding
_Placed = tuple[Any, float, float, float, float]  # a text object, its up vector, and its start


class TextRun(NamedTuple):
    """Text on one line in one style. It starts at `x` and `y`, in points from the top left."""

    text: str
    x: float = 0
    y: float = 0
    size: float = 0  # 0 for text that has no place on a page, which is a paragraph by itself
    baseline: float = 0  # how far down its line is, seen with the text upright


_as_run: Any = partial(tuple.__new__, TextRun)  # a plain tuple is far quicker to pack


def read_pages(
    pdf: bytes, digests: Sequence[bytes] = (), memory: Memory = NO_MEMORY
) -> list[list[TextRun]]:
    """Return each page's runs, in the order in which they are drawn.

    Given the `digests` of the pages, it reads only those that `memory` does not have.
    """
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        if memory is NO_MEMORY or len(digests) != len(document):
            return [_read_page(page) for page in document]
        pages = []
        for number, digest in enumerate(digests):
            if (runs := memory.recall(digest)) is None:
                memory.keep(digest, runs := list(map(tuple, _read_page(document[number]))))
            pages.append(list(map(_as_run, runs)))
        return pages


def paragraphs(runs: Iterable[TextRun]) -> list[str]:
    """Join runs into lines, and lines into paragraphs.

    A PDF has no paragraphs, so lines of one size that follow closely are taken for one.
    """
    lines: list[TextRun] = []
    for run in runs:
        if lines and run.size and abs(run.baseline - lines[-1].baseline) < _SAME:
            text, x, y, size, baseline = lines[-1]
            lines[-1] = TextRun(text + run.text, x, y, max(size, run.size), baseline)
        else:
            lines.append(run)
    steps = [math.inf, *starmap(_step, pairwise(lines)), math.inf, math.inf]
    texts: list[str] = []
    for n, line in enumerate(lines):
        # The step between two paragraphs is longer than the steps inside them.
        if steps[n] < min(steps[n - 1], steps[n + 1]) + _SAME:
            texts[-1] += f"\n{line.text}"
        else:
            texts.append(line.text)
    return texts


def _step(above: TextRun, line: TextRun) -> float:
    """Return the distance between two baselines, or infinity if they cannot share a paragraph."""
    step = line.baseline - above.baseline
    return step if line.size == above.size and 0 < step <= _WIDEST_LEADING * line.size else math.inf


def _read_page(page: Any) -> list[TextRun]:
    things = map(partial(raw.FPDFPage_GetObject, page.raw), range(raw.FPDFPage_CountObjects(page)))
    placed = [text for text in _texts(things) if text[1] or text[2]]
    runs = _runs(page, placed)
    if HAS_COMPLEX("".join([run.text for run in runs])):
        runs = list(_as_spelt_out(page, placed))
    page.close()
    return [run for run in runs if run.text]


def _runs(page: Any, placed: list[_Placed]) -> list[TextRun]:
    text_page = page.get_textpage()
    letters, buffer = text_page.raw, (ctypes.c_ushort * (2 * text_page.count_chars() + 2))()
    room, view = ctypes.sizeof(buffer), memoryview(buffer).cast("B")
    size, top = ctypes.c_float(), page.get_mediabox()[3]
    runs = []
    for thing, c, d, x, y in placed:
        length, scale = raw.FPDFTextObj_GetText(thing, letters, buffer, room), math.hypot(c, d)
        raw.FPDFTextObj_GetFontSize(thing, size)
        text = utf_16_le_decode(view[: max(length - 2, 0)], "replace")[0]
        text = text.replace("\2", "-")  # pdfium's code for a hyphen that ends a line
        runs.append(TextRun(text, x, top - y, size.value * scale, -(x * c + y * d) / scale))
    return runs


def _as_spelt_out(page: Any, placed: list[_Placed]) -> Iterator[TextRun]:
    """Read a page's runs, taking the text of each span that spells out its glyphs.

    pdfium muddles any line whose glyphs are not in the order of their letters. A span around such
    glyphs gives their text, so the rest of the page is read without them.
    """
    things = [thing for thing, *_ in placed]
    spans = list(map(_span, things))
    for thing, span in zip(things, spans, strict=True):
        raw.FPDFPageObj_SetIsActive(thing, not span)
    for span, group in groupby(zip(spans, things, _runs(page, placed), strict=True), itemgetter(0)):
        if span:  # on the baseline of its letters, and not of an accent
            yield max(group, key=lambda one: _extent(one[1]))[2]._replace(text=span[1])
        else:
            yield from (run for _, _, run in group)


def _span(thing: Any) -> tuple[int, str] | None:
    """Return the address and text of the outermost span that spells out a text object, if any."""
    length = ctypes.c_ulong()
    for index in range(raw.FPDFPageObj_CountMarks(thing)):
        mark = raw.FPDFPageObj_GetMark(thing, index)
        for key in (b"Alt", b"ActualText"):
            if raw.FPDFPageObjMark_GetParamBlobValue(mark, key, None, 0, length):
                data = (ctypes.c_ubyte * length.value)()
                raw.FPDFPageObjMark_GetParamBlobValue(mark, key, data, len(data), length)
                return ctypes.addressof(mark.contents), bytes(data).decode("utf-16", "replace")
    return None


def _extent(thing: Any) -> float:
    left, foot, right, top = sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(thing, *sides)
    return right.value - left.value + top.value - foot.value


def _texts(things: Iterable[Any]) -> Iterator[_Placed]:
    """Yield the text objects among `things` and inside their forms.

    Each comes with the vector that points up for it, and the point at which it starts.
    """
    matrix = raw.FS_MATRIX()
    for thing in things:
        kind = raw.FPDFPageObj_GetType(thing)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFPageObj_GetMatrix(thing, matrix)
            yield thing, matrix.c, matrix.d, matrix.e, matrix.f
        elif kind == raw.FPDF_PAGEOBJ_FORM:
            raw.FPDFPageObj_GetMatrix(thing, matrix)
            a, b, c, d, e, f = PdfMatrix.from_raw(matrix).get()
            count = raw.FPDFFormObj_CountObjects(thing)
            inner = map(partial(raw.FPDFFormObj_GetObject, thing), range(count))
            for text, u, v, x, y in _texts(inner):
                yield text, u * a + v * c, u * b + v * d, x * a + y * c + e, x * b + y * d + f
