"""Any layout ends in a message with a place, or in drawings that hold each of its words."""

from itertools import count
from random import Random

import pytest

from printgen.diagnostics import Location
from printgen.drawing.geometry import Size
from printgen.drawing.marks import BLACK, Placed, TextLines
from printgen.pdf.faces import load_face
from printgen.pdf.writer import write_pdf
from printgen.pieces.piece import FOR_ALL, Piece
from printgen.prose.tree import Paragraph, Prose, Span
from printgen.templates.errors import LayoutError
from printgen.templates.located_xml import parse_with_positions
from printgen.templates.rendering import REFERENCE_END, REFERENCE_START, Rendered
from printgen.templates.validation import RenderedValidator
from printgen.templates.vocabulary import INLINE, ROOTS, TAGS
from printgen.theme.styles import bundled_theme, sigil_names
from printgen.typeset.block_builder import BlockBuilder
from printgen.typeset.cards import Overflow
from printgen.typeset.fonts import FontSet
from printgen.typeset.style_context import PieceStyle, StyleContext, TextStyle, ThemeStyles
from printgen.typeset.tag_table import TAG_TABLE
from printgen.typeset.tag_tree import parse
from printgen.typeset.typesetter import Typesetter
from tests.slow import slow

THEME = bundled_theme()
STYLES = ThemeStyles(THEME, FontSet(THEME, load_face, "en"), ink_saver=False)
PLAIN = {"footer": '<footer format="1"/>', "page": '<page format="1"/>'}
BLOCKS = [
    n for n, tag in TAGS.items() if not tag.within and n not in (*ROOTS, *INLINE, "image", "break")
]


class Writer:
    """Random layouts from the vocabulary. Each word is one letter of its own, so none can break."""

    def __init__(self, seed):
        self.random, self.references, self.words = Random(seed), [], []
        self._letters = (chr(0x4E00 + n) for n in count())

    def number(self, most=2000):
        usual = self.random.choice((0, 1, 2, 3, 4, 6, 12, 30))
        return str(
            usual if self.random.random() < 0.9 else min(self.random.choice((90, 400, 2000)), most)
        )

    def value(self, takes):
        pick, colours = self.random.choice, [*THEME.colours]
        if self.random.random() < 0.004:
            return pick(("", " ", "-1", "nan", "1e9", "١", "x y", "0.0001", "\ufdd3"))
        if isinstance(takes, tuple):
            return pick(takes)
        if counts := {
            "1 or 2 numbers": (1, 2),
            "2 numbers": (2,),
            "1 to 4 numbers": (1, 2, 3, 4),
        }.get(takes):
            return " ".join(self.number() for _ in range(pick(counts)))
        choices = {
            "style": [*THEME.styles],
            "colour": [*colours, "own"],
            "colour or none": [*colours, "none"],
            "colour or code": [*colours, "#ffffff", "#000000"],
            "sigil": sigil_names(),
            "number or auto": ("auto", self.number()),
            "yes or no": ("yes", "no"),
            "shares": ("auto", "1 99", "auto auto 1 1 1 1 1"),
            "alignments": ("right", "left centre"),
            "address": ("https://example.invalid/é(",),
            "text": ("a", "b"),
        }
        return pick(choices[takes]) if takes in choices else self.number(400)

    def text(self):
        words = [next(self._letters) for _ in range(self.random.choice((1, 1, 3, 8, 150)))]
        self.words += words
        if self.random.random() < 0.7:
            return " ".join(words)
        halves = (" ".join(half) for half in (words[::2], words[1::2]) if half)
        self.references.append(Prose(tuple(Paragraph((Span(half),)) for half in halves)))
        return f"{REFERENCE_START}{len(self.references) - 1}{REFERENCE_END}"

    def tag(self, name, depth=0):
        tag, random = TAGS[name], self.random
        given = "".join(
            f' {key}="{self.value(attribute.takes)}"'
            for key, attribute in tag.attributes.items()
            if key == tag.needs or (key != "if-continued" and random.random() < 0.2)
        )
        parts = {"card": ("head", "foot"), "columns": ("aside",)}.get(name, ())
        inside = [self.tag(part, depth + 1) for part in parts if random.random() < 0.4]
        for _ in range(random.choice((0, 1, 1, 2, 3, 4)) if tag.holds != "nothing" else 0):
            if tag.holds in TAGS:
                inside.append(self.tag(tag.holds, depth))
            elif tag.holds == "anything" and random.random() < 0.3 + depth / 5:
                inside.append(self.text())
            else:
                names = BLOCKS + [*INLINE] * (tag.holds == "anything")
                names += ["break"] * (name == "page" or random.random() < 0.1)
                inside.append(self.tag(random.choice(names), depth + 1))
        return f"<{name}{given}>{' '.join(inside)}</{name}>"


class Given:
    """In place of the sandbox: this XML, checked as an event's own is."""

    def __init__(self, layouts, references):
        self.layouts, self.references = layouts, references

    def render(self, name, variables):
        root = parse_with_positions(self.layouts[name], [], Location(f"layouts/{name}.xml"))
        RenderedValidator(THEME, self.references, 150_000).validate(root)
        return Rendered("", self.references, root)


def printed(drawing):
    for mark in drawing.marks:
        if isinstance(mark, Placed):
            yield from printed(mark.drawing)
        elif isinstance(mark, TextLines):
            yield from (text for line in mark.lines for text, _ in line.runs)


def outcome(seed):
    writer = Writer(seed)
    root = writer.random.choice(("page", "page", "card", "card", "footer"))
    typesetter = Typesetter(Given({**PLAIN, root: writer.tag(root)}, writer.references), STYLES)
    kind, large = root.replace("footer", "page"), writer.random.random() < 0.2
    piece = Piece(kind=kind, id="", view=None, slug=FOR_ALL, large_print=large)
    try:
        if root == "card":
            made = typesetter.card(piece, writer.random.choice((Size(180, 252), Size(500, 400))))
        else:
            made = typesetter.pages(piece, Size(595, 842))
    except LayoutError as error:
        assert error.location and error.hint
        return "refused"
    if isinstance(made, Overflow):
        return "too full"
    assert set(writer.words) <= set("".join(t for face in made.faces for t in printed(face))), seed
    pdf = write_pdf(made.faces, "", "en")
    assert pdf.startswith(b"%PDF")
    return "printed"


@pytest.mark.parametrize("seeds", [range(50), *slow(range(50, 200))], ids=str)
@pytest.mark.slow
def test_any_layout_prints_every_word_or_says_why_not(seeds):
    outcomes = [outcome(seed) for seed in seeds]
    assert outcomes.count("printed") > len(seeds) / 2 and "refused" in outcomes


def builder_of(xml):
    return BlockBuilder(
        TAG_TABLE, parse(Rendered(xml, [])), StyleContext(STYLES, PieceStyle(BLACK)), {}
    )


@pytest.mark.parametrize(
    ("typed", "sides"),
    [
        ("1", (1, 1, 1, 1)),
        ("1 2", (1, 2, 1, 2)),
        ("1 2 3", (1, 2, 3, 2)),
        ("1 2 3 4", (1, 2, 3, 4)),
    ],
)
def test_padding_reads_as_in_css(typed, sides):
    builder = builder_of(f'<box padding="{typed}"/>')
    assert builder.border(builder.tree.root).padding == sides


@pytest.mark.parametrize(("grow", "stretches"), [("no", False), ("yes", True)])
def test_a_box_alone_on_a_page_fills_it_only_when_asked(grow, stretches):
    builder = builder_of(f'<page><box grow="{grow}">a</box></page>')
    assert builder.contents(builder.tree.root, TextStyle()).stretches == stretches


def test_a_tag_does_not_pass_its_spacing_to_words_that_are_set_once_and_shared():
    builder = builder_of('<page><stack before="50"><text>a</text></stack><text>a</text></page>')
    assert [builder.block(tag, TextStyle()).before for tag in builder.tree.root] == [50, 0]
