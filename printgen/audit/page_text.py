"""The type on a PDF's page, and where it stands.

pypdf's own extraction knows every kind of PDF, but is slow and does not keep a paragraph's lines
together. So the few operators that place plain type are followed here, and any page that has
others is left to pypdf.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

Matrix = tuple[float, ...]
_UNMOVED: Matrix = (1, 0, 0, 1, 0, 0)
_OPERATOR = re.compile(rb"(T[jfm]|cm|BT|Do|q|Q)(?=\s|$)")
_OTHER_TYPE = re.compile(rb"[('\"%]|T[JdD*]\s|BI\s")
_CHARACTER = re.compile(rb"<([0-9A-Fa-f]{2})>\s*<([0-9A-Fa-f]+)>")
_DEEPEST_FORM = 8


class Block(NamedTuple):
    """Lines of type, and where the first starts, in points from the page's top left corner."""

    x: float
    y: float
    text: str


class _Unusual(Exception):
    pass


class PageReader:
    """For the pages of one file, which share their fonts and forms."""

    def __init__(self) -> None:
        self.drawn: set[int] = set()  # the forms that some page shows, by object number
        self._alphabets: dict[int, dict[int, str]] = {}

    def blocks(self, page: Any) -> list[Block]:
        contents = page.get("/Contents")
        if contents is None:
            return []
        contents = contents.get_object()
        streams = contents if isinstance(contents, list) else [contents]
        data = b"\n".join(stream.get_object().get_data() for stream in streams)
        top = float(page.mediabox.top)
        try:
            found = list(self._follow(data, page["/Resources"], _UNMOVED, 0))
        except (_Unusual, KeyError, ValueError):
            found = self._extracted(page)
        return [Block(x, top - y, text) for x, y, text in found if text.strip()]

    def form_text(self, form: Any, page: Any) -> list[str]:
        """`page` is any in the file."""
        try:
            return [b.text for b in self._follow(form.get_data(), form["/Resources"], _UNMOVED, 0)]
        except (_Unusual, KeyError, ValueError):
            return [page.extract_xform_text(form)]

    def _follow(self, data: bytes, resources: Any, matrix: Matrix, depth: int) -> Iterator[Block]:
        if depth > _DEEPEST_FORM or _OTHER_TYPE.search(data):
            raise _Unusual
        saved: list[Matrix] = []
        alphabets: dict[bytes, dict[int, str]] = {}
        alphabet: dict[int, str] = {}
        start: tuple[float, float] | None = None
        parts: list[str] = []
        tokens = _OPERATOR.split(data)
        for operands, operator in zip(tokens[::2], tokens[1::2], strict=False):
            if operator == b"Tj":
                codes = bytes.fromhex(operands.rpartition(b"<")[2].rstrip(b"> \r\n").decode())
                parts.append(codes.decode("latin-1").translate(alphabet))
            elif operator == b"Tm":
                start = start or _times(_matrix(operands), matrix)[4:]
                parts.append("\n")
            elif operator == b"Tf":
                name = operands.split()[-2]
                if name not in alphabets:
                    alphabets[name] = self._alphabet(resources["/Font"][name.decode()])
                alphabet = alphabets[name]
            elif operator == b"q":
                saved.append(matrix)
            elif operator == b"Q":
                matrix = saved.pop() if saved else matrix
            elif operator == b"cm":
                matrix = _times(_matrix(operands), matrix)
            else:
                if parts:
                    yield Block(*(start or (matrix[4], matrix[5])), "".join(parts).strip())
                start, parts = None, []
                if operator == b"Do":
                    form = resources["/XObject"][operands.split()[-1].decode()]
                    yield from self._form(form, resources, matrix, depth)
        if parts:
            yield Block(*(start or (matrix[4], matrix[5])), "".join(parts).strip())

    def _form(self, form: Any, resources: Any, matrix: Matrix, depth: int) -> Iterator[Block]:
        if form["/Subtype"] == "/Form":
            self.drawn.add(form.indirect_reference.idnum)
            own = form.get("/Resources", resources).get_object()
            matrix = _times(tuple(map(float, form.get("/Matrix", _UNMOVED))), matrix)
            yield from self._follow(form.get_data(), own, matrix, depth + 1)

    def _alphabet(self, font: Any) -> dict[int, str]:
        if id(font) not in self._alphabets:
            table = font["/ToUnicode"].get_data()
            if font["/Subtype"] == "/Type0" or b"beginbfrange" in table:
                raise _Unusual
            self._alphabets[id(font)] = {
                int(code, 16): bytes.fromhex(letters.decode()).decode("utf-16-be")
                for code, letters in _CHARACTER.findall(table.partition(b"beginbfchar")[2])
            }
        return self._alphabets[id(font)]

    def _extracted(self, page: Any) -> list[Block]:
        found = []

        def note_text(text: str, matrix: Matrix, text_matrix: Matrix, *font: object) -> None:
            x, y = _times(text_matrix, matrix)[4:]
            found.append(Block(x, y, text))

        def note_form(operator: bytes, operands: list[str], *matrices: object) -> None:
            if operator == b"Do":
                with suppress(KeyError):  # named by a form, and not by the page
                    form = page["/Resources"]["/XObject"][operands[0]]
                    self.drawn.add(form.indirect_reference.idnum)

        page.extract_text(visitor_text=note_text, visitor_operand_before=note_form)
        return found


def _matrix(operands: bytes) -> Matrix:
    return tuple(map(float, operands.rsplit(None, 6)[-6:]))


def _times(first: Matrix, then: Matrix) -> tuple[float, float, float, float, float, float]:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    across, up = e * g + f * i + k, e * h + f * j + m
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, across, up
