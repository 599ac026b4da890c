"""Checks an event's own template against the vocabulary, so that nothing in it is ignored."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from printgen.diagnostics import Location
from printgen.prose.tree import Image, Prose
from printgen.templates.errors import LayoutError, PlacedTag
from printgen.templates.rendering import PAGE, PAGES, REFERENCE_END, REFERENCE_START, REVISION
from printgen.templates.vocabulary import INLINE, ROOTS, TAGS, VALUES
from printgen.text.spelling import quoted, suggest
from printgen.theme.styles import Theme, sigil_names

_DEEPEST = 24
_LARGEST = 2000
_REFERENCE = re.compile(f"{REFERENCE_START}([0-9]{{1,9}}){REFERENCE_END}")
_RESERVED = re.compile("[\ufdd0\ufdd1\ufdd6-\ufdef]")
_PLACEHOLDER = re.compile(f"[{PAGE}{PAGES}{REVISION}]")
_SPELLINGS = {"color": "colour", "center": "centre", "true": "yes", "false": "no", "src": "of"}
_FROM_HTML = {"p": "text", "div": "stack", "strong": "b", "em": "i", "img": "image", "hr": "rule"}
# What a tag, a pip and a QR code each take from a piece's allowance, in letters.
_TAG_WORK, _PIP_WORK, _CODE_WORK = 20, 5, 3000


class Fault(NamedTuple):
    message: str
    hint: str
    typed: str = ""  # what to point at, within the tag


def guess(typed: str, choices: Collection[str], otherwise: str = "") -> str:
    """Return a hint that names the likeliest choice, or else `otherwise`, or else every choice."""
    near = _SPELLINGS.get(typed.lower())
    near = near if near in choices else suggest(typed, choices)
    return f"did you mean `{near}`?" if near else otherwise or f"use one of: {', '.join(choices)}"


def tag_faults(name: str, given: Mapping[str, str | None], theme: Theme) -> Iterator[Fault]:
    """Yield the faults in a tag's name and attributes.

    A value that Jinja has yet to fill is given as None.
    """
    if name not in TAGS:
        hint = guess(_FROM_HTML.get(name, name), TAGS)
        yield Fault(f"there is no tag {quoted(f'<{name}>')}", hint, name)
        return
    known = TAGS[name].attributes
    for key, value in given.items():
        if key not in known:
            hint = guess(key, known) if known else f"<{name}> takes none"
            yield Fault(f"<{name}> has no attribute {quoted(key)}", hint, key)
        elif value and (hint := _value_hint(value.strip(" "), known[key].takes, theme)):
            shown = "prose or a picture" if REFERENCE_START in value else quoted(value)
            yield Fault(f"`{key}` on <{name}> cannot be {shown}", hint, key)


def _value_hint(value: str, takes: str | tuple[str, ...], theme: Theme) -> str:
    """Return advice on an attribute's value if it is wrong, or "" if it is allowed."""
    if takes in VALUES:
        assert isinstance(takes, str)
        pattern, described = VALUES[takes]
        if not pattern.fullmatch(value):
            return f"write {described}"
        sizes = value.replace("auto", "").split() if "number" in takes else ()
        return f"write {described}" if any(float(size) > _LARGEST for size in sizes) else ""
    if takes == "colour or code" and re.fullmatch("#[0-9a-fA-F]{6}", value):
        return ""
    if takes == "sigil" and _REFERENCE.fullmatch(value):
        return ""
    named: dict[object, Collection[str]] = {
        "style": theme.styles,
        "colour": (*theme.colours, "own"),
        "colour or none": (*theme.colours, "own", "none"),
        "colour or code": theme.colours,
        "sigil": sigil_names(),
    }
    choices = named.get(takes, takes)
    if value in choices:
        return ""
    if value.startswith("#") and "colour" in takes:
        return "give the colour a name under `colours` in layouts/theme.yaml, and use that name"
    return guess(value, choices)


class RenderedValidator:
    """Checks the tags of one rendered piece. `allowance` limits its size, in letters."""

    def __init__(self, theme: Theme, references: Sequence[Prose | Image], allowance: int) -> None:
        self._theme, self._references, self._allowance = theme, references, allowance

    def validate(self, tag: PlacedTag, around: tuple[str, ...] = ()) -> None:
        """Check a tag and all that it holds, and raise LayoutError for the first fault.

        `around` names the tags that it stands in. Spaces are stripped from its attributes' values.
        """
        given = tag.attrib = {key: value.strip(" ") for key, value in tag.items()}
        for fault in tag_faults(tag.tag, given, self._theme):
            raise LayoutError(fault.message, fault.hint, tag.location.narrowed_to(fault.typed))
        self._check_place(tag, around)
        self._check_attributes(tag, around)
        around = (*around, tag.tag)
        for words in (tag.text, *(child.tail for child in tag)):
            if words and words.strip():
                self._check_words(words, tag, around)
        seen = set()
        for child in tag:
            assert isinstance(child, PlacedTag)
            if child.tag in ("head", "foot", "aside") and child.tag in seen:
                raise LayoutError(f"<{tag.tag}> has a second <{child.tag}>", "join the two", child)
            seen.add(child.tag)
            self.validate(child, around)

    def _check_place(self, tag: PlacedTag, around: tuple[str, ...]) -> None:
        if not around:
            return
        name, parent, within = tag.tag, around[-1], TAGS[tag.tag].within
        holds, message = TAGS[parent].holds, f"<{name}> cannot stand in <{parent}>"
        if name in ROOTS:
            raise LayoutError(message, "it goes round the whole template; use <stack> here", tag)
        if within and parent not in within:
            raise LayoutError(message, f"put it directly in <{within[0]}>", tag)
        if holds not in ("anything", "blocks", name) or (holds == "blocks" and name in INLINE):
            raise LayoutError(message, _contents_hint(parent), tag)
        if name == "break" and (around[0] != "page" or set(around[1:]) - {"stack"}):
            raise LayoutError(message, "it can stand only in a <page>, or a <stack> there", tag)
        if name == "columns" and name in around:
            raise LayoutError("<columns> cannot stand in <columns>", "use <row> or <table>", tag)
        if len(around) > _DEEPEST:
            message = f"tags are nested more than {_DEEPEST} deep"
            raise LayoutError(message, "take out some of those around this one", tag)

    def _check_attributes(self, tag: PlacedTag, around: tuple[str, ...]) -> None:
        needed = TAGS[tag.tag].needs
        if needed and not tag.get(needed):
            hint = "give it one, or put the tag within {% if … %} when there may be none"
            raise LayoutError(f"<{tag.tag}> has no `{needed}`", hint, tag)
        if "if-continued" in tag.attrib and not {"head", "foot"} & set(around):
            hint = "it works only within a card's <head> or <foot>"
            raise LayoutError("`if-continued` would hide this for good", hint, tag)
        for value in tag.attrib.values():
            if not all(isinstance(held, Image) for held in self._references_in(value, tag)):
                hint = "prose goes between tags: <prose>{{ … }}</prose>"
                raise LayoutError(f"<{tag.tag}> needs a picture, and this is prose", hint, tag)
        pips = int(tag.get("count") or 0) + 4 * int(tag.get("segments") or 0)
        self._spend(_TAG_WORK + pips * _PIP_WORK + _CODE_WORK * (tag.tag == "qr"), tag)

    def _check_words(self, words: str, tag: PlacedTag, around: tuple[str, ...]) -> None:
        if TAGS[tag.tag].holds != "anything":
            place = tag.location.through(_end_of(tag)).narrowed_to(words.split()[0])
            raise LayoutError(f"<{tag.tag}> holds loose words", _contents_hint(tag.tag), place)
        if around[0] == "page" and _PLACEHOLDER.search(words):
            hint = "they are known only in footer.xml and on a <card>"
            raise LayoutError("a <page> cannot print `page`, `pages` or `revision`", hint, tag)
        self._spend(len(words), tag)
        for held in self._references_in(words, tag):
            if isinstance(held, Image):
                hint = 'a picture needs its own tag: <image of="{{ … }}"/>'
                raise LayoutError(f"<{tag.tag}> holds a picture among its words", hint, tag)
            self._spend(len(held.text), tag)

    def _references_in(self, text: str, tag: PlacedTag) -> list[Prose | Image]:
        if text.isascii():
            return []
        numbers = [int(number) for number in _REFERENCE.findall(text)]
        forged = any(number >= len(self._references) for number in numbers)
        if forged or _RESERVED.search(_REFERENCE.sub("", text)):
            hint = "delete it, and print prose and pictures whole, with no filter"
            raise LayoutError(f"<{tag.tag}> holds a code that cannot be printed", hint, tag)
        return [self._references[number] for number in numbers]

    def _spend(self, work: int, tag: PlacedTag) -> None:
        self._allowance -= work
        if self._allowance < 0:
            raise LayoutError(TOO_MUCH.message, TOO_MUCH.hint, tag)


TOO_MUCH = Fault(
    "this template makes far more than one piece can hold",
    "look for a loop that runs too often, or a count that is too large",
)


def _contents_hint(parent: str) -> str:
    holds = TAGS[parent].holds
    if holds == "nothing":
        return f"<{parent}> holds nothing: write <{parent} …/>"
    return f"put <{'text' if holds == 'blocks' else holds}> around what is in it"


def _end_of(tag: PlacedTag) -> Location:
    return tag.end if tag.end.file == tag.location.file else tag.location
