"""What a Word document shows is printed, and nothing else is."""

import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from printgen.diagnostics.terminal_text import show
from printgen.inputs.documents.runs import TextRun, markdown_of
from printgen.model.export import export
from printgen.prose.markdown import parse_markdown
from printgen.prose.placeholders import PLACEHOLDER
from printgen.prose.tree import Figure, ItemList, Paragraph, Span, Table
from tests.documents import word
from tests.documents.events import hal_of, read_hal, read_with, texts
from tests.documents.word import bold, heading, item, p, picture, run, table, tracked


def story(folder, *blocks, **others):
    return read_hal(folder, *blocks, **others).clean.people["hal"].background


def test_emphasis_and_a_reference_that_is_split(tmp_path):
    split = (run("["), "<w:proofErr/>", bold("[k"), bold("it.th"), run("ey]"), run("]"))
    strong = run("map", '<w:rStyle w:val="Strong"/>')
    (paragraph,) = story(
        tmp_path, p("So ", *split, run(" hid", "<w:i/>"), " the ", strong, ".")
    ).blocks
    assert [span for span in paragraph.spans if span.bold or span.italic] == [
        Span("she", bold=True),
        Span("hid", italic=True),
        Span("map", bold=True),
    ]
    assert "".join(span.text for span in paragraph.spans) == "So she hid the map."


_PIECES = [*"*_\\#>-+|~`<!()].:=a7é“ ", "  ", "1. ", "C:\\", "https://a.b/", "---", "&amp;", "[x"]
_RUNS = st.builds(
    TextRun,
    st.lists(st.sampled_from(_PIECES), max_size=4).map("".join),
    st.booleans(),
    st.booleans(),
    st.just(False),
)


@settings(max_examples=400)
@given(st.lists(_RUNS, max_size=5))
def test_no_letter_or_style_is_lost_to_markdown(runs):
    def letters(spans):
        return [(c, *span[1:3]) for span in spans for c in span.text if c not in " \u200b"]

    draft = parse_markdown(markdown_of(runs))
    assert all(isinstance(block, Paragraph) for block in draft.blocks)
    spans = [
        span._replace(text=PLACEHOLDER.sub(lambda m: draft.placeholders[int(m[1])].text, span.text))
        for block in draft.blocks
        for span in block.spans
    ]
    assert letters(spans) == letters(runs)


def test_typed_marks_print_as_typed_with_no_warning(tmp_path):
    typed = ["# of keys: 4", "- 2 to Hope", "*sigh* ~~no~~ <b>a</b>", "a | b", "1. Not a list"]
    assert story(tmp_path, "It began.", *typed).text.split("\n")[1:] == typed


def test_nested_lists_keep_their_numbers(tmp_path):
    numbered = [item("Third", kind=word.NUMBERS), item("Inner", level=1, kind=word.NUMBERS)]
    blocks = story(
        tmp_path,
        *(item("2 keys"), p("By style", style="Bullet2"), item("Deep", level=2), "Then:"),
        *(*numbered, item("Fourth", kind=word.NUMBERS)),
    ).blocks

    def shape(block):
        if isinstance(block, ItemList):
            return [(one.marker, *map(shape, one.blocks)) for one in block.items]
        return "".join(span.text for span in block.spans)

    assert list(map(shape, blocks)) == [
        [("", "2 keys", [("", "By style", [("", "Deep")])])],
        "Then:",
        [("3.", "Third", [("", "a) Inner")]), ("4.", "Fourth")],
    ]


def test_a_table(tmp_path):
    rows = ("Hour", "Bell", "Who"), ("9", p("One") + p(bold("Two")), "[[kit]] | you")
    _, found = story(tmp_path, "It began.", table(*rows)).blocks
    assert isinstance(found, Table)
    assert ["".join(s.text for s in cell) for cell in found.rows[1]] == [
        *("9", "One\nTwo", "Kit Lavery | you")
    ]


def test_a_picture_is_cropped_as_it_looked(tmp_path):
    whole, cropped = story(tmp_path, p(picture()), p(picture('r="50000"'))).blocks
    assert isinstance(whole, Figure)
    assert (whole.image.read(), whole.caption) == (word.png(), "")
    colours = Image.open(io.BytesIO(cropped.image.read())).convert("RGB").getcolors()
    assert colours == [(400, (0, 0, 255))]


def test_symbols_and_raised_digits(tmp_path):
    suit = '<w:r><w:sym w:font="Symbol" w:char="F0A8"/></w:r>'
    raised = run("2", '<w:vertAlign w:val="superscript"/>')
    assert story(tmp_path, p("Pay 8", suit, " for 10", raised, ".")).text == "Pay 8♦ for 10²."


_CONTENTS = (  # as Google Docs writes it, with no style
    '<w:sdt><w:sdtPr><w:docPartObj><w:docPartGallery w:val="Table of Contents"/></w:docPartObj>'
    f"</w:sdtPr><w:sdtContent>{p('Notes')}</w:sdtContent></w:sdt>"
)
_HIDDEN = run("SECRET", "<w:vanish/>")
_CODE = "".join(
    f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>{after}'
    for step, after in (("begin", run("SECRET")), ("separate", run("on")), ("end", ""))
)


@pytest.mark.parametrize(
    ("block", "others", "printed"),
    [
        (p("Go ", _HIDDEN, "on."), {}, "Go on."),
        (p("Go ", run("SECRET", '<w:rStyle w:val="Unseen"/>'), "on."), {}, "Go on."),
        (p("SECRET", run("Go on.", '<w:vanish w:val="0"/>'), style="Whisper"), {}, "Go on."),
        (p("Go on.", style="Loop") + p("SECRET", style="Aside"), {}, "Go on."),
        (p("Go on.", word.COMMENT), {"comment": "SECRET"}, "Go on."),
        (p("Go ", _CODE, "."), {}, "Go on."),
        (p("Go on.", word.text_box(p("Boxed.", _HIDDEN))), {}, "Go on.\nBoxed."),
        (p("Go", word.FOOTNOTE, "."), {"footnote": p(" Slowly", _HIDDEN)}, "Go (Slowly)."),
        (p("Go on.") + p(word.FOOTNOTE, style="Aside"), {"footnote": p("SECRET")}, "Go on."),
        (p("Go.", picture(label='hidden="1"')), {"header": p("Page 2", _HIDDEN)}, "Go."),
    ],
)
def test_what_is_hidden_never_prints(tmp_path, block, others, printed):
    outcome = read_hal(tmp_path, block, **others)
    assert hal_of(outcome).background.text == printed
    assert "SECRET" not in json.dumps(outcome.exported)


def test_tracked_changes_are_accepted_with_one_warning(tmp_path):
    ended = '<w:rPr><w:del w:id="1" w:author="A"/></w:rPr>'
    gone = table(["SECRET", "SECRET"]).replace("<w:tr>", "<w:tr><w:trPr><w:del/></w:trPr>")
    outcome = read_hal(
        tmp_path,
        "It began.",
        heading("The mill"),
        p("You ", tracked("del", "SECRET"), tracked("ins", "saw"), " it", marks=ended),
        p(tracked("moveFrom", "SECRET"), tracked("moveTo", " burn.")),
        gone,
    )
    assert hal_of(outcome).background.text == "It began.\nThe mill\nYou saw it burn."
    assert (outcome.only.code, outcome.only.location.heading) == ("tracked-changes", "The mill")
    assert "SECRET" not in json.dumps(export(outcome.event))


@pytest.mark.parametrize(
    ("block", "header", "named"),
    [
        (p(run("He did it", "<w:strike/>")), "", "crossed-out text `He did it`"),
        (p(run("He did it", '<w:color w:val="FFFFFF"/>')), "", "white text `He did it`"),
        (p(word.drawing("<c:chart/>")), "", "a chart"),
        (p(picture(link='r:link="outside"')), "", "only linked"),
        (p("Notes 2", style="Contents"), "", "table of contents"),
        (_CONTENTS, "", "table of contents"),
        (p(word.drawing("<wps:wsp/>")), "", "a drawn shape"),
        (p(), p("Draft for Sam"), "header is not printed, and it holds `Draft for Sam`"),
    ],
)
def test_nothing_visible_is_left_out_in_silence(tmp_path, block, header, named):
    (tmp_path / "outside.png").write_bytes(word.png())
    outcome = read_hal(tmp_path, "It began.", block, header=header)
    assert (outcome.only.code, outcome.only.severity) == ("left-out", "warning")
    assert named in outcome.only.message
    assert [type(block) for block in hal_of(outcome).background.blocks] == [Paragraph]


def test_a_footnote_and_a_box_have_the_readers_of_their_place(tmp_path):
    box = word.text_box(heading("Boxed"), p("More."))
    blocks = "It began.", heading("Notes"), p("He did it", word.FOOTNOTE, box), "So there."
    hal = hal_of(read_hal(tmp_path, *blocks, footnote=p("twice")))
    assert texts([hal.background, hal.notes]) == [
        *("It began.", "He did it (twice)\nBoxed\nMore.\nSo there.")
    ]


@pytest.mark.parametrize(
    "box", [lambda *own: p(word.text_box(*own)), lambda *own: table(["".join(own)])]
)
def test_a_heading_in_a_box_ends_with_the_box(tmp_path, box):
    blocks = "It began.", box(heading("Notes"), p("He did it.")), p("\ufeff"), "It went on."
    hal = read_hal(tmp_path, *blocks).clean.people["hal"]
    assert texts([hal.background, hal.notes]) == ["It began.\nIt went on.", "He did it."]


def test_a_problem_is_placed_by_its_heading_and_its_words(tmp_path):
    problem = read_hal(tmp_path, "It began.", heading("Goals"), item("Find [[kitt]].")).only
    assert show(problem).split("\n")[1:5] == [
        " --> characters/hal.docx, under “Goals”",
        "  |",
        "  | Find [[kitt]].",
        "  |      ^^^^^^^^",
    ]
    assert problem.as_json()["heading"] == "Goals"


def _with(xml):
    return word.parts("x") | {"word/document.xml": xml}


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"", "unreadable-document"),
        (lambda: word.docx("x")[:900], "unreadable-document"),
        (lambda: bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600), "unreadable-document"),
        (lambda: word.zipped({"content.xml": "<a/>"}), "unreadable-document"),
        (lambda: word.zipped(word.parts("x"), zipfile.ZIP_BZIP2), "unreadable-document"),
        (
            lambda: word.zipped(_with('<!DOCTYPE d [<!ENTITY e "x">]><d><body>&e;</body></d>')),
            "unreadable-document",
        ),
        (lambda: word.docx("<w:sdt>" * 5000 + "</w:sdt>" * 5000), "unreadable-document"),
        (lambda: word.docx("<w:p/>" * 500_001), "file-too-large"),
        (lambda: word.zipped(_with(" " * 40_000_001)), "file-too-large"),
        (lambda: word.docx(p(picture()), image=b"not a picture"), "unreadable-image"),
    ],
)
def test_a_damaged_or_oversized_document(tmp_path, make, code):
    problem = read_with(tmp_path, {"characters/hal.docx": make()}).only
    assert (problem.code, problem.severity, problem.file) == (code, "error", "characters/hal.docx")


def test_a_link_that_leads_outside_is_not_followed(tmp_path):
    (tmp_path / "hal.docx").write_bytes(word.docx("SECRET"))
    (tmp_path / "event/characters").mkdir(parents=True)
    try:
        (tmp_path / "event/characters/hal.docx").symlink_to(tmp_path / "hal.docx")
    except OSError:
        pytest.skip("this account cannot make links")
    assert read_with(tmp_path / "event", {}).only.code == "outside-event"
