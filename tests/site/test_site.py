import re
from html.parser import HTMLParser
from io import BytesIO
from itertools import combinations_with_replacement
from posixpath import dirname, join, normpath

import pytest
from PIL import Image as Pillow

from printgen.model.event import Details, Event, Hero, Move
from printgen.prose import tree as prose
from printgen.prose.tree import Paragraph, Prose, Span
from printgen.prose.wording import Words, bundled_words
from printgen.rules import dice
from printgen.site.pages import site_files
from printgen.site.tables import answer_tables

PAGES = ["site/index.html", *(f"site/{tier}/index.html" for tier in dice.Tier)]
MARKUP = """D&D </script><img src="x"> {{ 7*7 }} a<b 'Жанна'"""


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.text, self.tags = "", []
        self.feed(data.decode("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def said(text, source=""):
    return Prose((Paragraph((Span(text),)),), source or text)


def site(*moves, title="Vigil", words=None):
    event = Event(details=Details(id="vigil", title=title), moves=moves)
    return site_files(event, words or bundled_words(), {"accent": "#8a1c24"})


def test_links_are_relative_and_lead_to_files():
    files = site()
    assert files == site()
    for path in PAGES:
        links = [a.get("href") or a.get("src") for _, a in Page(files[path]).tags]
        links += re.findall(r"url\((.*?)\)", files[path].decode())
        links = [link for link in links if link and link not in ("#roll", "data:,")]
        assert len(links) == 7
        assert {normpath(join(dirname(path), link)) for link in links} <= files.keys()


def test_nothing_restricted_reaches_the_site():
    secret = said("HUSH")
    event = Event(
        details=Details(id="hush", title="Vigil", notes=secret),
        heroes=(Hero(id="hush", name="HUSH", short_name="HUSH", packet=1, player="HUSH"),),
        moves=(
            Move(id="hush-1", tier="doom", text=secret, secret=True),
            Move(id="hush-2", tier="doom", text=said("Ring the bell", "[[hush]]"), notes=secret),
        ),
    )
    files = site_files(event, bundled_words(), {"accent": "#8a1c24"})
    assert b"Ring the bell" in files["site/doom/index.html"]
    assert not [path for path, data in files.items() if b"hush" in path.encode() + data.lower()]


def test_authors_words_stay_text_in_every_kind_of_block():
    spans = (Span(MARKUP, bold=True), Span("one\ntwo", italic=True))
    line = Paragraph(spans)
    blocks = (
        line,
        prose.Heading(1, spans),
        prose.ItemList((prose.ListItem("7.", (line,)),)),
        prose.Quote((line,)),
        prose.Table(("right",), ((spans,), (spans,))),
        prose.Divider(),
    )
    words = Words({**bundled_words().phrases, "site.roll.luck": MARKUP})
    files = site(Move(id="a", tier="soft", text=Prose(blocks)), title=MARKUP, words=words)
    page = Page(files["site/hard/index.html"])
    assert page.text.count(MARKUP + "onetwo") == 12
    assert page.text.count(MARKUP) == 14
    assert "7." in page.text
    tags = [tag for tag, _ in page.tags]
    assert [tags.count(tag) for tag in ("img", "script", "br", "hr")] == [0, 3, 12, 2]


@pytest.mark.parametrize(
    ("mode", "colour", "name", "shown"),
    [
        ("CMYK", (0, 0, 0, 0), "hush.jpg", (255, 255, 255)),
        ("RGBA", (0, 0, 0, 0), "hush.png", (0, 0, 0, 0)),
        ("I;16", 32768, "hush.png", (128, 128, 128)),
    ],
)
def test_pictures_are_upright_small_and_nameless(tmp_path, mode, colour, name, shown):
    exif = Pillow.Exif()
    exif.update({0x0112: 6, 0x010E: "taken at HUSH"})
    Pillow.new(mode, (2400, 100), colour).save(tmp_path / name, exif=exif)
    figure = prose.Figure(prose.Image(name, 100, 2400, "d", tmp_path / name), MARKUP)
    files = site(Move(id="a", tier="soft", text=Prose((figure,))))
    image = next(a for tag, a in Page(files["site/soft/index.html"]).tags if tag == "img")
    data = files[normpath(f"site/soft/{image['src']}")]
    assert image["alt"] == MARKUP
    assert b"HUSH" not in data
    assert "hush" not in image["src"]
    with Pillow.open(BytesIO(data)) as picture:
        assert (picture.size, picture.getpixel((5, 5))) == ((50, 1200), shown)


def test_the_tables_keys_lose_nothing_that_the_engine_reads():
    tables = answer_tables(None)
    pools = [p for n in range(5) for p in combinations_with_replacement(range(6, 0, -1), n)]
    for hero in pools[1:]:
        row = tables["rolls"][tables["outcomes"]["".join(map(str, hero[:2]))]]
        for danger in pools:
            answer = tables["answers"][
                row[f"{danger[0]}x{danger.count(danger[0])}" if danger else ""]
            ]
            assert dice.Resolution(**answer) == dice.resolve(hero, danger)
