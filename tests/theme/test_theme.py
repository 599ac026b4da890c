import struct

import pytest

import printgen
from printgen.bundle import LAYOUTS
from printgen.options import read_options
from printgen.pipeline import BuildSession
from printgen.reading.default_words import default_words
from printgen.reading.starters import starters
from printgen.theme.stock import bundled_catalogue
from printgen.theme.styles import bundled_theme
from tests.links import link as make_link
from tests.paper import build, character, squashed
from tests.theme.events import LOGO_COLOUR, add_chinese_font, add_logo, event_with, look_of, places

FONT = (LAYOUTS / "fonts/Cinzel-Bold.ttf").read_bytes()
PACKETS = "print/packets.pdf"


def theme(text):
    return {"theme.yaml": f"format: 1\n{text}\n"}


def test_a_theme_is_merged_key_by_key(tmp_path):
    text = """\
Colors:
  accent: #0b4f6c
  Red Suit: darkred
styles:
  body: {size: 14pt, color: muted}
orders:
  The Division: {sigil: Moon}"""
    look, problems = look_of(tmp_path, theme(text))
    base = bundled_theme()
    assert problems == []
    assert look.theme.colours == {**base.colours, "accent": "#0b4f6c", "red_suit": "#8b0000"}
    body = look.theme.styles["body"]
    assert (body.size, body.colour, body.leading) == (14, "muted", base.styles["body"].leading)
    assert look.theme.orders["division-six"] == {**base.orders["division-six"], "sigil": "moon"}


def test_whole_copies_of_the_bundled_files_change_nothing(tmp_path):
    files = {name: (LAYOUTS / name).read_text("utf-8") for name in ("theme.yaml", "stock.yaml")}
    look, problems = look_of(tmp_path, {**files, "words.yaml": starters()["words.yaml"]})
    assert problems == []
    assert (look.theme, look.catalogue) == (bundled_theme(), bundled_catalogue())
    assert look.words.phrases == default_words().phrases


def test_every_mistake_is_reported_in_one_run(tmp_path):
    text = """\
colours:
  acent: red
  ink: blurple
  muted: "#eeeeee"
  sea: red
styles:
  body: {size: 7.9, font: sarif, wieght: 2}
  heading: big
orders:
  shammar: {colour: red}
logos: x.png
words:
  sheet:
    golas: Ziele
    player: gespielt von {spieler}
    story: {x}
  footer.packet: Paket
  kind.badge: कक
  kind.sign: 牌
  kind.primer: Room #3
language: German"""
    _, problems = look_of(tmp_path, theme(text))
    assert places(problems) == [
        ("unknown-field", 3, 3),
        ("bad-value", 4, 8),
        ("faint-colour", 5, 10),
        ("unused-look", 6, 3),
        ("number-range", 8, 16),
        ("bad-value", 8, 27),
        ("unknown-field", 8, 34),
        ("wrong-shape", 9, 12),
        ("unknown-field", 11, 3),
        ("unknown-field", 12, 1),
        ("unknown-phrase", 15, 5),
        ("unknown-blank", 16, 26),
        ("wrong-shape", 17, 12),
        ("dropped-blank", 18, 18),
        ("missing-glyph", 19, 15),
        ("missing-glyph", 20, 14),
        ("lost-comment", 21, 21),
        ("bad-value", 22, 11),
    ]
    assert {problem.file for problem in problems} == {"layouts/theme.yaml"}
    hints = " ".join(problem.hint for problem in problems)
    assert all(f"`{word}`?" in hints for word in ("accent", "serif", "shamar", "logo", "goals"))


@pytest.mark.parametrize("name", ["theme.yaml", "stock.yaml", "words.yaml"])
def test_a_newer_format_is_all_that_is_said_of_a_file(tmp_path, name):
    assert places(look_of(tmp_path, {name: "new: 1\nformat: 2"})[1]) == [("newer-format", 2, 9)]


def test_a_file_of_endless_keys_is_refused_by_name(tmp_path):
    files = theme("words:\n" + "".join(f"  key{n}: a\n" for n in range(5000)))
    assert [problem.code for problem in look_of(tmp_path, files)[1]] == ["too-many-values"]


def test_a_file_without_its_format_is_read_with_a_warning(tmp_path):
    look, (problem,) = look_of(tmp_path, {"theme.yaml": "colours: {accent: navy}"})
    assert (problem.severity, problem.code) == ("warning", "no-format")
    assert look.theme.colours["accent"] == "#000080"


def test_colours_and_the_logo_reach_the_paper(tmp_path):
    files = theme('logo: logo.png\norders: {shamar: {colour: "#006400"}}')
    event = event_with(tmp_path / "event", files)
    add_logo(event)
    out = build(event, tmp_path / "out", strict=True)
    sheet = out.pieces(PACKETS, kind="character-sheet")[0]["page"]
    counts = {rgb: n for n, rgb in out.picture(PACKETS, sheet).getcolors(1 << 24)}
    assert counts[LOGO_COLOUR] > 3000 and counts[0, 100, 0] > 500
    for path in ("start-here.pdf", "storyteller/binder.pdf"):
        assert LOGO_COLOUR in {rgb for _, rgb in out.picture(path, 1).getcolors(1 << 24)}


def test_a_translation_reaches_the_paper_and_the_site(tmp_path):
    words = starters()["words.yaml"].replace("language: en", "language: de")
    words = words.replace("goals: Goals", "goals: Ziele & <Wünsche>")
    files = {"words.yaml": words, **theme("words: {site.title: Züge}")}
    out = build(event_with(tmp_path / "event", files), tmp_path / "out", strict=True)
    assert "Ziele & <Wünsche>" in out.text(PACKETS)
    assert {out.reader(path).root_object["/Lang"] for path in out.pdfs} == {"de"}
    page = (out.folder / "site/index.html").read_text("utf-8")
    assert '<html lang="de"' in page and "Züge" in page


def test_a_phrase_reworded_in_both_files_is_an_error(tmp_path):
    files = {**theme("words: {sheet.goals: A}"), "words.yaml": "format: 1\nwords: {sheet.goals: B}"}
    (problem,) = look_of(tmp_path, files)[1]
    assert problem.code == "duplicate-key" and "layouts/words.yaml:2" in problem.message


def test_chinese_prints_and_wraps_once_a_font_is_added(tmp_path):
    story = "井底有一盏灯，每到午夜就会亮起。" * 12
    cast = [character("林美", background=story, goals=["x"])]
    event = event_with(tmp_path / "event", theme("words: {sheet.goals: 目标}"), characters=cast)
    assert {problem.code for problem in printgen.check(event)} == {"missing-glyph"}
    event_with(
        event, theme("words: {sheet.goals: 目标}\nfonts: {fallback: c.ttf}"), characters=cast
    )
    add_chinese_font(event, "c.ttf")
    out = build(event, tmp_path / "out", only="packets", strict=True)
    assert story in squashed(out.text(PACKETS)) and "目标" in out.text(PACKETS)
    assert all(letter.inside((0, 0, 595, 842), 30) for letter in out.letters(PACKETS, 1))


def with_licence_bits(font, bits):
    (start,) = struct.unpack_from(">I", font, font.index(b"OS/2") + 8)
    return font[: start + 8] + bits.to_bytes(2) + font[start + 10 :]


def with_glyphs_out_of_order(font):
    """Its checksums still hold."""
    (start,) = struct.unpack_from(">I", font, font.index(b"loca") + 8)
    return (
        font[: start + 40]
        + font[start + 80 : start + 120]
        + font[start + 40 : start + 80]
        + font[start + 120 :]
    )


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (with_glyphs_out_of_order(FONT), "damaged"),
        (b"ttcf" + FONT[4:], "collection"),
        (b"wOF2" + FONT[4:], "web font"),
        *((with_licence_bits(FONT, bits), "licence") for bits in (0x2, 0x100, 0x208)),
        (FONT[: len(FONT) // 2], "damaged"),
        (FONT[:9000] + b"\xff" * 9000 + FONT[18000:], "damaged"),
        (b"<html>Not found</html>", "damaged"),
        (b"", "damaged"),
    ],
    ids=range(10),
)
def test_a_font_that_cannot_be_embedded_says_why(tmp_path, data, said):
    event = event_with(tmp_path, {**theme("fonts: {display: a.ttf}"), "a.ttf": data})
    (problem,) = printgen.check(event)
    assert places([problem]) == [("unreadable-font", 2, 18)] and said in problem.message


@pytest.mark.parametrize("setting", ["logo: {}", "fonts:\n  serif: {}", "fonts:\n  fallback: {}"])
@pytest.mark.parametrize("path", ["../../a.ttf", "{}/a.ttf", "https://example.invalid/a", "link"])
def test_a_path_cannot_leave_the_event(tmp_path, setting, path):
    (tmp_path / "a.ttf").write_bytes(FONT)
    files = theme(setting.format(path.format(tmp_path)))
    make_link(event_with(tmp_path / "event", files) / "layouts/link", tmp_path / "a.ttf")
    assert [problem.code for problem in look_of(tmp_path / "event", {})[1]] == ["outside-event"]


@pytest.mark.parametrize("link", ["layouts", "layouts/theme.yaml", "layouts/badge.xml"])
def test_a_link_cannot_bring_in_a_look_from_outside(tmp_path, link):
    other = event_with(tmp_path / "other", {**theme("colours: {ink: navy}"), "badge.xml": "<x/>"})
    (tmp_path / "event" / link).parent.mkdir(parents=True)
    make_link(tmp_path / "event" / link, other / link)
    look, problems = look_of(tmp_path / "event", {})
    assert [(problem.code, problem.file) for problem in problems] == [("outside-event", link)]
    assert look.theme == bundled_theme()


def test_a_file_that_looks_meant_but_does_nothing_is_a_warning(tmp_path):
    meant = [
        "bagde.xml",
        "fonts/a.ttf",
        "logo.png",
        "site/page.html",
        "theme.yaml.txt",
        "themes.yml",
    ]
    ignored = ["README.md", "OFL.txt", "_old.xml", ".DS_Store", "badge.xml~", "map.png"]
    _, problems = look_of(tmp_path, dict.fromkeys(meant + ignored, ""))
    assert [problem.file for problem in problems] == [f"layouts/{name}" for name in meant]
    assert {(problem.severity, problem.code) for problem in problems} == {
        ("warning", "unread-file")
    }
    assert "layouts/badge.xml?" in problems[0].hint and "layouts/theme.yaml?" in problems[4].hint


def test_the_fingerprint_follows_every_file(tmp_path):
    files = {**theme("logo: logo.png\nfonts: {display: a.ttf}"), "a.ttf": FONT}
    add_logo(event_with(tmp_path, files))
    changes = [
        {},
        {"theme.yaml": files["theme.yaml"] + "language: fr"},
        {"a.ttf": (LAYOUTS / "fonts/EBGaramond-Bold.ttf").read_bytes()},
        {"logo.png": (tmp_path / "layouts/logo.png").read_bytes() + b"\0"},
        *({name: starters()[name]} for name in ("stock.yaml", "words.yaml", "parts.xml")),
        {"parts.xml": starters()["parts.xml"] + "{# #}"},
    ]
    prints = [look_of(tmp_path, change)[0].fingerprint for change in changes]
    assert len(set(prints)) == len(changes)
    assert look_of(tmp_path, {})[0].fingerprint == prints[-1]


def test_a_press_that_is_used_again_sees_a_new_look(tmp_path):
    session, options, pdfs = BuildSession(), read_options("packets", None, False, {}), []
    for heading in ("Aims", "Ends", "Aims"):
        plan = session.plan(
            event_with(tmp_path, theme(f"words: {{sheet.goals: {heading}}}")), options
        )
        pdfs.append(plan.pdf(plan.job.documents[0]))
    assert pdfs[0] == pdfs[2] != pdfs[1]
