"""Parses the XML from an event's own template, recording where each tag was typed."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import TreeBuilder
from xml.parsers import expat

from printgen.diagnostics import Location
from printgen.templates.errors import LayoutError, PlacedTag
from printgen.templates.template_source import POSITION_MARKER, TemplateSource

_PLACE = re.compile("([0-9]{1,9}) ([0-9]{1,9}) ([0-9a-f]+)")
_ONE_ROOT = "everything goes within one <page>, <card> or <footer>"
_HINTS = {
    expat.errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT: _ONE_ROOT,
    expat.errors.XML_ERROR_SYNTAX: _ONE_ROOT,
    expat.errors.XML_ERROR_DUPLICATE_ATTRIBUTE: "give each attribute once",
}
_WELL_FORMED = 'write tags as <text style="body">…</text>, and & and < as &amp; and &lt;'


def parse_with_positions(xml: str, sources: Iterable[TemplateSource], start: Location) -> PlacedTag:
    """Parse rendered XML into tags that know where they were typed.

    `start` is the place of whatever comes before the first position marker. Raises LayoutError if
    the XML is not well formed.
    """
    return _Parser(sources, start).parse(xml.strip().encode("utf-8", "surrogatepass"))


class _Parser:
    def __init__(self, sources: Iterable[TemplateSource], start: Location) -> None:
        self._sources = {source.shown.encode().hex(): source for source in sources}
        self._place = start  # of the latest position marker
        self._open: list[PlacedTag] = []
        self._tree = TreeBuilder(element_factory=PlacedTag)

    def parse(self, data: bytes) -> PlacedTag:
        parser = expat.ParserCreate("utf-8")
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._tree.data
        parser.ProcessingInstructionHandler = self._read_position
        parser.StartDoctypeDeclHandler = self._refuse_entities
        try:
            parser.Parse(data, True)
        except expat.ExpatError as error:
            raise self._error(
                expat.errors.messages[error.code], data[parser.ErrorByteIndex :]
            ) from None
        root = self._tree.close()
        assert isinstance(root, PlacedTag)
        return root

    def _read_position(self, target: str, data: str) -> None:
        found = _PLACE.fullmatch(data) if target == POSITION_MARKER else None
        source = self._sources.get(found[3]) if found else None
        if not found or not source or int(found[1]) >= len(source.text):
            raise LayoutError(f"<?{target[:20]} …?> means nothing here", "delete it", self._place)
        self._place = source.place(int(found[1]), int(found[2]))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = self._tree.start(name, attributes)
        assert isinstance(tag, PlacedTag)
        tag.location = self._place
        self._open.append(tag)

    def _end(self, name: str) -> None:
        self._tree.end(name)
        self._open.pop().end = self._place

    def _refuse_entities(self, *_: object) -> None:
        raise LayoutError("a layout cannot have a <!DOCTYPE>", "delete it", self._place)

    def _error(self, reason: str, rest: bytes) -> LayoutError:
        """Reword expat's error for the template's author. `rest` is the XML from the fault on."""
        mismatch = reason == expat.errors.XML_ERROR_TAG_MISMATCH
        closing = re.split(r"[\s>]", rest[:80].decode("utf-8", "replace"))[0]
        if mismatch and all(tag.tag != closing for tag in self._open):
            hint = f"the tag that is open here is <{self._open[-1].tag}>"
            return LayoutError(f"</{closing}> has nothing to close", hint, self._place)
        if self._open and (mismatch or reason == expat.errors.XML_ERROR_NO_ELEMENTS):
            tag = self._open[-1]
            before = f" before the </{closing}> on line {self._place.line}" if mismatch else ""
            hint = f"close it with </{tag.tag}>, or end it with /> if it holds nothing"
            return LayoutError(f"<{tag.tag}> is not closed{before}", hint, tag)
        if reason == expat.errors.XML_ERROR_NO_ELEMENTS:
            return LayoutError("this template makes nothing at all", _ONE_ROOT, self._place)
        hint = _HINTS.get(reason, _WELL_FORMED if self._open or rest[:1] == b"<" else _ONE_ROOT)
        return LayoutError(f"the XML is at fault in or after this tag: {reason}", hint, self._place)
