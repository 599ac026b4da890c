"""Pictures as cameras and paint programs save them."""

import pytest
from PIL import Image

from tests.paper import build, character, write_event

SHEET = "players/ann.pdf"


def printed(tmp_path, picture, name, times=1, **saving):
    folder = tmp_path / "event"
    handout = {"title": "Map", "to": "Ann", "text": "\n\n".join([f"![]({name})"] * times)}
    write_event(folder, characters=[character("Ann")], handouts=[handout])
    picture.save(folder / name, **saving)
    out = build(folder, tmp_path / "out", only="players")
    return out, out.pieces(SHEET, kind="handout")[0]["page"]


def blue_box(page):
    """Where the page is pure blue."""
    red, green, blue = (band.point(lambda level: 255 * (level > 127)) for band in page.split())
    blank = Image.new("L", page.size)
    return Image.composite(blank, Image.composite(blank, blue, green), red).getbbox()


@pytest.mark.parametrize(
    "mode, name", [("RGB", "a.jpg"), ("CMYK", "a.jpg"), ("P", "a.gif"), ("RGBA", "a.png")]
)
def test_each_kind_of_file_prints_in_its_own_colour_and_shape(tmp_path, mode, name):
    out, page = printed(tmp_path, Image.new("RGB", (200, 100), "blue").convert(mode), name)
    left, top, right, bottom = blue_box(out.picture(SHEET, page, dpi=72))
    assert (right - left, bottom - top) == pytest.approx((150, 75), abs=2)


def test_a_photograph_taken_on_its_side_is_printed_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    out, page = printed(tmp_path, Image.new("RGB", (400, 200), "blue"), "a.jpg", exif=exif)
    left, top, right, bottom = blue_box(out.picture(SHEET, page, dpi=72))
    assert (bottom - top) / (right - left) == pytest.approx(2, abs=0.05)


def test_what_is_transparent_shows_the_paper(tmp_path):
    picture = Image.new("RGBA", (200, 200), (0, 0, 255, 0))
    picture.paste((0, 0, 255, 255), (0, 0, 200, 40))
    out, page = printed(tmp_path, picture, "a.png")
    _, top, _, bottom = blue_box(out.picture(SHEET, page, dpi=72))
    assert bottom - top == pytest.approx(30, abs=2)


def test_a_large_picture_is_stored_once_at_no_more_than_300_dpi(tmp_path):
    out, _ = printed(tmp_path, Image.new("RGB", (6000, 6000), "blue"), "a.jpg", times=3)
    reader = out.reader(SHEET)
    objects = [reader.get_object(number) for number in reader.xref[0]]
    (stored,) = (o for o in objects if isinstance(o, dict) and o.get("/Subtype") == "/Image")
    assert stored["/Width"] == 300 / 72 * 300  # it is printed 300 points square
