"""A Word document is read as it looked: its marks, its lists, its tables and its colours."""

import pytest

from printgen.diagnostics import Problems
from printgen.inputs.documents.list_labels import numeral
from printgen.inputs.documents.word import parse_word
from tests.documents import word
from tests.documents.events import hal_of, read_hal, read_with
from tests.documents.word import heading, item, p, run, table


def read(*blocks, styles="", numbering=""):
    parts = word.parts(*blocks)
    for name, more in (("styles", styles), ("numbering", numbering)):
        parts[f"word/{name}.xml"] = parts[f"word/{name}.xml"].replace(
            f"</w:{name}>", f"{more}</w:{name}>"
        )
    document = parse_word(word.zipped(parts), "hal.docx", problems := Problems())
    return document.markdown(document.blocks), [problem.message for problem in problems]


def in_font(text, font):
    return run(text, f'<w:rFonts w:ascii="{font}" w:hAnsi="{font}"/>')


def tick_box(state):
    data = f"<w:ffData><w:checkBox>{state}</w:checkBox></w:ffData>"
    return (
        f'<w:r><w:fldChar w:fldCharType="begin">{data}</w:fldChar></w:r>'
        "<w:r><w:instrText>FORMCHECKBOX</w:instrText></w:r>"
        '<w:r><w:fldChar w:fldCharType="end"/></w:r>'
    )


def cell(inside, marks=""):
    return f"<w:tc><w:tcPr>{marks}</w:tcPr>{inside}</w:tc>"


def grid(*rows, marks=""):
    inside = "".join(f"<w:tr>{''.join(row)}</w:tr>" for row in rows)
    return f"<w:tbl><w:tblPr>{marks}</w:tblPr>{inside}</w:tbl>"


def ink(code):
    return f'<w:color w:val="{code}"/>'


def fill(code):
    return f'<w:shd w:val="clear" w:color="auto" w:fill="{code}"/>'


def shape(inside, colour):
    filled = f'<a:solidFill><a:srgbClr val="{colour}"/></a:solidFill>' if colour else "<a:noFill/>"
    box = f"<wps:txbx><w:txbxContent>{inside}</w:txbxContent></wps:txbx>" if inside else ""
    own = f'<wps:wsp><wps:spPr><a:prstGeom prst="rect"/>{filled}</wps:spPr>{box}</wps:wsp>'
    drawn = word.drawing(own).replace("<wp:inline>", '<wp:anchor behindDoc="0"><wp:wrapNone/>')
    return drawn.replace("</wp:inline>", "</wp:anchor>")


_DROP_CAP = '<w:framePr w:dropCap="drop" w:lines="3"/>'
_INNER = table(["Gate", "Orla"], ["Tower", ""])
_AS_TABLE = "| Gate | Orla |\n| --- | --- |\n| Tower |  |"


@pytest.mark.parametrize(
    ("block", "markdown"),
    [
        (p(tick_box(""), tick_box("<w:checked/>"), tick_box('<w:default w:val="1"/>')), "☐☒☒"),
        (p(tick_box('<w:default w:val="1"/><w:checked w:val="0"/>')), "☐"),
        (p(in_font("W D §¨©ª", "Symbol"), in_font(" \uf0a7\uf0b3", "Symbol")), "Ω Δ ♣♦♥♠ ♣≥"),
        (p(in_font("\uf0feJà", "Wingdings"), in_font("P", "Wingdings 2")), "☑☺→✓"),
        (p(in_font("ª«", "Zapf Dingbats"), in_font("♠", "Segoe UI Symbol")), "♥♠♠"),
        (p(run("2ª", '<w:rFonts w:ascii="Arial" w:hAnsi="Symbol"/>')), "2♠"),
        (p(run("not", f'{ink("000000")}<w:u w:val="single"/>')), "*not*"),
        (p(run("link", f'{ink("1155CC")}<w:u w:val="single"/>')), "link"),
        (p("10", run("-3", '<w:vertAlign w:val="superscript"/>')), "10⁻³"),
        (p("Y", marks=_DROP_CAP) + p("ou were."), "You were."),
        (p("T", style="berschrift1", marks=_DROP_CAP) + heading("he mill"), "# The mill"),
        (grid([cell(_INNER + p())]), _AS_TABLE),
        (grid([cell(_INNER), cell(_INNER)]), f"{_AS_TABLE}\n\n{_AS_TABLE}"),
        (p(word.text_box(_INNER)), _AS_TABLE),
        (
            grid([cell(p("A")), cell(p("B"))], [cell(p("C")), cell(_INNER)]),
            "| A | B |\n| --- | --- |\n| C | Gate \\| Orla\u2028Tower \\| |",
        ),
        (
            word.title("Tab 1") + word.title("Hal") + word.title("Tab 2") + heading("A"),
            "# Hal\n\n# A",
        ),
        (heading("Karta 1") + p("A card."), "# Karta 1\n\nA card."),
    ],
)
def test_it_reads_as_it_looked(block, markdown):
    assert read(block) == (markdown, [])


@pytest.mark.parametrize(
    "symbol",
    [
        in_font("\uf0ff", "Wingdings"),
        in_font("a", "Marlett"),
        '<w:r><w:sym w:font="Runes" w:char="F041"/></w:r>',
    ],
)
def test_an_unknown_symbol_never_becomes_a_letter(symbol):
    markdown, (message,) = read(p("Pay 3", symbol))
    assert (markdown, message.startswith("a symbol of the font")) == ("Pay 3", True)


def test_googles_markdown_does_not_name_anyone_after_a_tab(tmp_path):
    text = "# Tab 1\n\n# **Hal Brandt**\n\nYou are a smith.\n"
    hal = hal_of(read_with(tmp_path, {"characters/hal.md": text}))
    assert (hal.name, hal.background.text) == ("Hal Brandt", "You are a smith.")


def level(number, form, text, more=""):
    return (
        f'<w:lvl w:ilvl="{number}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{text}"/>{more}</w:lvl>'
    )


def listed(number, inside):
    return (
        f'<w:abstractNum w:abstractNumId="{number}">{inside}</w:abstractNum>'
        f'<w:num w:numId="{number}"><w:abstractNumId w:val="{number}"/></w:num>'
    )


def test_a_list_style_gives_its_numbers():
    style = (
        '<w:style w:type="numbering" w:styleId="Steps"><w:pPr><w:numPr><w:numId w:val="7"/>'
        "</w:numPr></w:pPr></w:style>"
    )
    numbering = listed(7, level(0, "decimal", "%1.")) + listed(8, '<w:numStyleLink w:val="Steps"/>')
    items = item("Lamp", kind=8), item("Bell", kind=8)
    assert read(*items, styles=style, numbering=numbering) == ("1. Lamp\n2. Bell", [])


def test_an_item_keeps_its_number_unless_it_is_hidden_or_deleted():
    def gone(mark):
        return item(run("X", mark), kind=2).replace("</w:pPr>", f"<w:rPr>{mark}</w:rPr></w:pPr>")

    skipped = (
        item(kind=2),
        item(run("X", "<w:strike/>"), kind=2),
        gone("<w:vanish/>"),
        gone("<w:del/>"),
    )
    assert read(item("A", kind=2), *skipped, item("B", kind=2))[0] == "3. A\n6. B"


@pytest.mark.parametrize(
    ("levels", "labels"),
    [
        (level(0, "upperRoman", "%1") + level(1, "decimal", "%1.%2", "<w:isLgl/>"), "I 1.1 II 2.1"),
        (
            level(0, "ordinal", "%1") + level(1, "decimalZero", "%2", '<w:lvlRestart w:val="0"/>'),
            "1st 01 2nd 02",
        ),
        (
            level(0, "none", "Clue:")
            + level(1, "bullet", "\uf0a8", '<w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr>'),
            "Clue: ☐ Clue: ☐",
        ),
    ],
)
def test_labels(levels, labels):
    items = (item("x", level=n, kind=7) for n in (0, 1, 0, 1))
    markdown, _ = read(*items, numbering=listed(7, levels))
    assert [
        part for part in markdown.replace("\\", "").split() if part not in ("*", "x")
    ] == labels.split()


def test_numerals():
    asked = (1994, "upperRoman"), (28, "lowerLetter"), (112, "ordinal"), (3, "ordinalText")
    assert [numeral(*one) for one in asked] == ["MCMXCIV", "bb", "112th", "Third"]


_BANDED = (
    '<w:style w:type="table" w:styleId="Banded"><w:tblStylePr w:type="firstRow">'
    f'<w:tcPr>{fill("4472C4")}</w:tcPr></w:tblStylePr><w:tblStylePr w:type="band2Horz">'
    f"<w:tcPr>{fill('000000')}</w:tcPr></w:tblStylePr></w:style>"
)
_WHITE = p(run("WORD", ink("FFFFFF")))


def styled(row, look=""):
    rows = ([cell(_WHITE if n == row else p("a")), cell(p("b"))] for n in range(3))
    return grid(*rows, marks=f'<w:tblStyle w:val="Banded"/>{look}')


@pytest.mark.parametrize(
    ("block", "is_seen"),
    [
        (p(run("WORD", ink("222222") + '<w:highlight w:val="black"/>')), False),
        (p(run("WORD", ink("FF0000") + '<w:highlight w:val="red"/>')), False),
        (p(run("WORD", '<w:highlight w:val="black"/>')), False),
        (p(run("WORD", ink("000000") + '<w:shd w:val="solid" w:color="000000"/>')), False),
        (p(run("WORD", ink("F2F2F2"))), False),
        (p(run("WORD", '<w:color w:val="auto" w:themeColor="background1"/>')), False),
        (p(run("WORD", '<w:sz w:val="2"/>')), False),
        (p(run("WORD", "<w:textFill><w:noFill/></w:textFill>")), False),
        (p(run("WORD", ink("000000")), marks=fill("000000")), False),
        (grid([cell(p(run("WORD", ink("000000"))), fill("000000"))]), False),
        (grid([cell(_WHITE, fill("FFFFFF"))], marks=fill("000000")), False),
        (styled(1), False),
        (styled(0, '<w:tblLook w:firstRow="0"/>'), False),
        (p(shape(_WHITE, "FFFFFF")), False),
        (p(shape(_WHITE, "")), False),
        (styled(0), True),
        (styled(2), True),
        (p(shape(_WHITE, "203060")), True),
        (p(word.picture(), shape(_WHITE, "")), True),
        (p(run("WORD", fill("000000"))), True),  # Word turns automatic ink white
        (p(run("WORD", ink("FFFFFF") + '<w:highlight w:val="darkBlue"/>')), True),
        (p(run("WORD", ink("FF0000") + '<w:highlight w:val="yellow"/>')), True),
        (p(run("WORD", ink("A6A6A6"))), True),
    ],
)
def test_words_are_judged_by_what_lies_behind_them(block, is_seen):
    markdown, messages = read(block, styles=_BANDED)
    assert ("WORD" in markdown, "`WORD`" in "".join(messages)) == (is_seen, not is_seen)


def test_one_stretch_of_unseen_words_gets_one_warning():
    runs = (run(text, ink("FFFFFF")) for text in ("He d", "id", " ", "it"))
    assert read(p("Go.", *runs))[1] == ["the white text `He did it` is not printed"]


def test_a_black_box_over_the_text_is_an_error(tmp_path):
    problem = read_hal(tmp_path, p("He did it.", shape("", "000000"))).only
    assert (problem.code, problem.severity) == ("unseen-words", "error")
