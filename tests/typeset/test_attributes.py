"""Every attribute that the vocabulary promises has an effect on the paper."""

import pytest

from printgen.drawing.geometry import Size
from printgen.pdf.writer import write_pdf
from printgen.pieces.piece import FOR_ALL, Piece
from printgen.prose.tree import Image
from printgen.prose.wording import bundled_words
from printgen.templates.rendering import REFERENCE_END, REFERENCE_START
from printgen.templates.vocabulary import GROUPS, TAGS
from printgen.typeset.cards import Overflow
from printgen.typeset.typesetter import Typesetter
from tests.reference.pages import IMAGES
from tests.typeset.test_vocabulary import PLAIN, STYLES, Given

LINES = "a<br/>" * 30 + "a"
LOW = '<space height="660"/>'
CELLS = "<tr><td>a<br/>a</td><td>b</td></tr>"
LOGO = f"{REFERENCE_START}0{REFERENCE_END}"
# For each group or tag, layouts that use its attributes. One in [brackets] is taken out in turn.
LAYOUTS = {
    "styling": ['<text [style="title"] [colour="accent"] [align="right"]>a</text>'],
    "place": [
        'a<text [before="20"] [after="20"]>a</text>a',
        f'{LOW}<text [keep="yes"]>a</text><space height="99"/>',
        f'{LOW}<text [together="yes"]>{LINES}</text>',
        '<box [grow="yes"] stroke="ink">a</box>',
        '<row><text [width="40"]>a</text><text [share="3"]>a</text><text>a</text></row>',
        '<card><head><text [if-continued="yes"]>a</text></head></card>',
    ],
    "flow": ['<box height="99" [gap="9"] [valign="bottom"]><text>a</text><text>a</text></box>'],
    "border": [
        '<box [padding="9"] [fill="tint"] [bar="ink"]>a</box>',
        '<box [stroke="ink"] [weight="3"] [radius="4"]>a</box>',
    ],
    "root": ['<page [colour="#123456"]><text colour="own">a</text></page>'],
    "page": [
        '<page [margin="99"] [orientation="landscape"] [notes="Notes"]>a</page>',
        '<page [pages="1"]><space height="400"/><space height="400"/>a</page>',
    ],
    "card": [
        '<card [design="90 126"] [inset="20"]>a</card>',
        f'<card [floor="11"]>{"a<br/>" * 18}</card>',
        f'<card [least="0.3"]><text style="title">{"a<br/>" * 18}</text></card>',
        f'<card [continues="yes"]>{LINES}</card>',
    ],
    "text": [
        f'<text [lines="1"] [link="https://example.org"]>{"word " * 20}</text>',
        '<text [bookmark="1"] [name="n"]>a</text><page-number of="n"/>',
    ],
    "box": ['<box [height="99"] [alt="b"] stroke="ink">a</box>'],
    "row": ['<row [between="ink"] [reflow="yes"]><text>a</text><text>a</text></row>'],
    "columns": [f'<columns [count="3"] [gutter="50"]>{LINES}</columns>'],
    "aside": ['<columns>a<aside [width="99"]>a</aside></columns>'],
    "list": ['<list [marker="tick"] [gap="20"]><item>a</item><item>a</item></list>'],
    "table": [
        f'<table [columns="1 3"] [align="right"] [valign="bottom"] [look="grid"]>{CELLS}</table>',
        f'<table [padding="9"] [reflow="yes"]>{CELLS}</table>',
    ],
    "tr": [f'<table><tr [heading="yes"]><td>a</td></tr>{CELLS}</table>'],
    "space": ['<space [height="9"]/>a'],
    "rule": ['<rule [weight="2"] [double="yes"]/>'],
    "pips": [
        '<pips [count="6"] [shape="circle"] [size="9"] [filled="1"] [heavy="1"] [group="2"]/>'
    ],
    "clock": ['<clock [segments="6"] [filled="1"] [size="40"]/>'],
    "bar": ['<bar [value="50"] [size="20"] [fill="ink"]/>'],
    "sigil": ['<sigil [name="tower"] [size="20"]/>'],
    "qr": ['<qr [address="https://example.org"] [size="200"]/>'],
    "image": [
        f'<image [of="{LOGO}"] [size="20"] [alt="b"]/>',
        f'<image of="{LOGO}" [height="20"]/>',
    ],
    "page-number": ['<text bookmark="1" name="n">a</text><page-number [of="n"]/>'],
}
# An attribute that a tag needs is given another value, since it cannot be left out.
OTHER = {
    "count": 'count="2"',
    "address": 'address="https://example.com"',
    'of="n"': 'of="m"',
    "of": f'of="{REFERENCE_START}1{REFERENCE_END}"',
}
PICTURES = [Image(n, 9, 9, n, IMAGES / f"{n}.png") for n in ("badge", "combat-card")]
ATTRIBUTES = [
    (owner, name)
    for owner, names in {**GROUPS, **{name: tag.own for name, tag in TAGS.items()}}.items()
    for name in names
    if name != "format"
]


def paper(layout, large_print, spoken=None):
    xml = layout.replace("[", "").replace("]", "")
    root = "card" if xml.startswith("<card") else "page"
    xml = xml if xml.startswith(f"<{root}") else f"<page>{xml}</page>"
    typesetter = Typesetter(Given({**PLAIN, root: xml}, PICTURES), STYLES)
    piece = Piece(kind=root, id="", view=None, slug=FOR_ALL, large_print=large_print)
    if root == "card":
        made = typesetter.card(piece, Size(180, 252))
    else:
        made = typesetter.pages(piece, Size(595, 842))
    return made if isinstance(made, Overflow) else write_pdf(made.faces, "", "en", spoken=spoken)


@pytest.mark.parametrize(("owner", "name"), ATTRIBUTES)
def test_an_attribute_changes_the_paper(owner, name):
    (layout,) = (layout for layout in LAYOUTS[owner] if f"[{name}=" in layout)
    start = layout.index(f"[{name}=")
    typed = layout[start + 1 : layout.index("]", start)]
    without = layout.replace(typed, OTHER.get(typed) or OTHER.get(name, ""))
    options = name == "reflow", bundled_words() if name == "alt" else None
    assert paper(layout, *options) != paper(without, *options)
