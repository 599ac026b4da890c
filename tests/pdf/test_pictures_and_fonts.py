import base64
import shutil
from io import BytesIO
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image

import printgen
from tests.paper import build, character, copied, squashed, write_event

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40mm" height="20mm">{}</svg>'
RED = '<rect width="100%" height="100%" fill="red"/>'
SHEET = "players/abbie.pdf"


def sheet(folder, **fields):
    event = write_event(folder, characters=[character("Abbie", **fields)])
    return build(event, folder / "out", only="players")


def only_picture(output):
    (picture,) = (image for page in output.reader(SHEET).pages for image in page.images)
    return picture


@pytest.mark.parametrize("name", ["a.avif", "a.svg", "a.HEIC"])
def test_a_picture_prints_in_its_own_shape(tmp_path, name):
    if name == "a.HEIC":
        shutil.copy(Path(__file__).parents[1] / "data/photo.heic", tmp_path / name)
    elif name == "a.svg":
        (tmp_path / name).write_text(f'<?xml version="1.0"?>\n{SVG.format(RED)}')
    else:
        Image.new("RGB", (200, 100), "red").save(tmp_path / name)
    picture = only_picture(sheet(tmp_path, background=f"![]({name})")).image
    if name == "a.HEIC":
        with Image.open(tmp_path / name) as original:
            assert picture.size == original.size
    else:
        assert picture.width == pytest.approx(2 * picture.height, rel=0.01)
        assert picture.convert("RGB").getpixel((5, 5)) == pytest.approx((255, 0, 0), abs=8)


def test_no_metadata_of_a_picture_is_printed(tmp_path):
    exif = Image.Exif()
    exif[0x010E] = "the poisoner"
    hidden = {"comment": "the poisoner", "exif": exif, "xmp": b"the poisoner"}
    Image.new("RGB", (50, 50)).save(tmp_path / "a.jpg", icc_profile=b"the poisoner", **hidden)
    picture = only_picture(sheet(tmp_path, portrait="a.jpg"))
    assert b"poisoner" not in picture.indirect_reference.get_object().get_data()


def nested(depth):
    uses = (f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(depth))
    return f'<g id="g0">{RED}</g>{"".join(uses)}'


@pytest.mark.parametrize(
    ("inside", "said"),
    [
        ('<image href="../outside.png" width="9" height="9"/>', "links to another file"),
        ('<filter id="f"><feImage href=" outside.png"/></filter>', "links to another file"),
        (f'<image href="data:;base64,{base64.b64encode(SVG.encode()).decode()}"/>', "damaged"),
        ("<foreignObject>The key</foreignObject>", "would be left out"),
        ("<text>龍</text>", "no font of ours can print: 龍"),
        (nested(9), "limit of 100,000 shapes"),
        ("<rect", "damaged"),
    ],
    ids=range(7),
)
def test_an_svg_reaches_nothing_outside_and_loses_no_words(tmp_path, inside, said):
    (tmp_path / "a.svg").write_text(SVG.format(inside), "utf-8")
    event = write_event(tmp_path, characters=[character("Abbie", portrait="a.svg")])
    (problem,) = printgen.check(event)
    assert problem.code == "unreadable-image" and said in problem.message


def bar_font(is_variable):
    """Its `x` is a bar: a fifth of the em wide at weight 400, and half of it at 700."""
    builder = FontBuilder(1000, isTTF=is_variable)
    builder.setupGlyphOrder(names := [".notdef", "space", "x"])
    builder.setupCharacterMap({32: "space", ord("x"): "x"})
    pens = {name: TTGlyphPen(None) if is_variable else T2CharStringPen(700, None) for name in names}
    width = 10 if is_variable else 200
    pens["x"].moveTo((0, 0))
    for point in ((0, 700), (width, 700), (width, 0)):
        pens["x"].lineTo(point)
    pens["x"].closePath()
    builder.setupNameTable({"familyName": "Bar", "styleName": "Regular"})
    if is_variable:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
        builder.setupFvar([("wght", 210, 210, 700, "Weight")], [])
        moves = [(0, 0), (0, 0), (490, 0), (490, 0), *[(0, 0)] * 4]
        builder.setupGvar({"x": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    else:
        builder.setupCFF("Bar", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (700, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(("name", "shares"), [("a.otf", [0.2]), ("a.ttf", [0.2, 0.5])])
def test_an_otf_font_prints_and_a_variable_one_at_regular_and_bold(tmp_path, name, shares):
    (tmp_path / "layouts").mkdir()
    (tmp_path / "layouts" / name).write_bytes(bar_font(name == "a.ttf"))
    (tmp_path / "layouts/theme.yaml").write_text(f"fonts: {{serif: {name}}}\n")
    output = sheet(tmp_path, background="xxxxxxxx **xxxxxxxx**")
    number = next(n for n, text in enumerate(output.pages(SHEET)) if "xxxxxxxx xxxxxxxx" in text)
    number += 1
    bars = [letter for letter in output.letters(SHEET, number) if letter.text == "x"][-16::8]
    widths = [(bar.right - bar.left) / (bar.bottom - bar.top) * 0.7 for bar in bars]
    assert widths[: len(shares)] == pytest.approx(shares, abs=0.01)


def test_emoji_print_and_copy_as_typed(tmp_path):
    typed = "Bring 🗝️ 🙂 🔥 💀 ✅ 🎲 👩🏽‍🔬 🇬🇧 1️⃣ too"
    output = sheet(tmp_path, background=typed)
    assert typed in output.text(SHEET)
    # PDFium leaves out a space between two of them.
    pdf = (tmp_path / "out" / SHEET).read_bytes()
    assert squashed(typed) in squashed(copied(pdf, "pdfium"))
