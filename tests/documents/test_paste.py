"""A paste gives the words that the same document would give as a file."""

import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen import limits
from printgen.diagnostics import Problems
from printgen.inputs.documents.paste import parse_paste
from printgen.inputs.documents.word import parse_word
from tests.documents import word
from tests.documents.word import heading, item, p, run, table

WORD = '<html xmlns:o="urn:schemas-microsoft-com:office:office">'


def result(document, problems):
    markdown = document.markdown(document.blocks).replace("\u200b", "")
    return markdown, [problem.message for problem in problems]


def pasted(html, google_slice=""):
    return result(parse_paste(html, problems := Problems(), google_slice), problems)


def _item(marker, text, level=1, font="Calibri"):
    return (
        f"<p class=MsoListParagraph style='mso-list:l0 level{level} lfo1'><![if !supportLists]>"
        f"<span style='font-family:{font}'><span style='mso-list:Ignore'>{marker}"
        f"<span style='font:7.0pt \"Times New Roman\"'>&nbsp; </span></span></span><![endif]>{text}"
        "<o:p></o:p></p>\n"
    )


def _font(name):
    return f'<w:rFonts w:ascii="{name}" w:hAnsi="{name}"/>'


@pytest.mark.parametrize(
    ("html", "blocks", "others"),
    [
        (
            '<p>10<sup>3</sup> for 3<span style="font-family:Symbol">¨</span>, H<sub>2</sub>O</p>',
            [p("10³ for 3", run("¨", _font("Symbol")), ", H₂O")],
            {},
        ),
        (
            "<p>She <s>ran</s> <span style='color:white'>hid</span> "
            "<span style='background:black;mso-highlight:black'>lied</span></p>",
            [
                p(
                    *("She ", run("ran", "<w:strike/>"), " "),
                    *(run("hid", '<w:color w:val="FFFFFF"/>'), " "),
                    run("lied", '<w:highlight w:val="black"/>'),
                )
            ],
            {},
        ),
        (
            "<style><!-- p.Aside, li.Aside {display:none;mso-hide:all} --></style>"
            "<p class=MsoTitle>Hal</p><h2>Go *on*</h2><p class=Aside>SECRET</p><p>1. <u>No</u></p>",
            [
                *(word.title("Hal"), heading("Go *on*", 2), p("SECRET", style="Aside")),
                p("1. ", run("No", '<w:u w:val="single"/>')),
            ],
            {},
        ),
        (
            _item("3.", "Third") + _item("a)", "Inner", 2) + _item("·", "Dot", font="Symbol"),
            [item("Third", kind=2), item("Inner", level=1, kind=2), item("Dot")],
            {},
        ),
        (
            "<ol start=3><li><p>Third</p></li><li></li><li>Fifth<ul><li>Dot</ul></li></ol>",
            [item("Third", kind=2), item(kind=2), item("Fifth", kind=2), item("Dot", level=1)],
            {},
        ),
        (
            "<table><tr><td>House<td>Member<td>Votes<tr><td rowspan=2>Heron<td colspan=2>Orla"
            "<tr><td>Pim<td><p>1</p><p>2</p></table>",
            [
                table(
                    ["House", "Member", "Votes"],
                    ["Heron", "Orla", ""],
                    ["", "Pim", p("1") + p("2")],
                )
            ],
            {},
        ),
        (
            "<table><tr><td><table><tr><td>Gate<td>Orla<tr><td>Tower<td></table></table>",
            [table(["Gate", "Orla"], ["Tower", ""])],
            {},
        ),
        (
            "<p>Go<a href='#_ftn1' name='_ftnref1'><span>[1]</span></a>"
            "<span class=MsoCommentReference><a href='#_msocom_1'>[A1]</a></span>.</p>"
            "<div style='mso-element:footnote-list'><hr><div style='mso-element:footnote' id=ftn1>"
            "<p><a href='#_ftnref1'>[1]</a> Slowly</p></div></div>"
            "<div style='mso-element:comment-list'><p>SECRET</p></div>",
            [p("Go", word.FOOTNOTE, word.COMMENT, ".")],
            {"footnote": p(" Slowly"), "comment": "SECRET"},
        ),
        (
            "<div style='mso-element:dropcap-dropped'><table><tr><td>\n"
            "<p style='mso-element:dropcap-dropped'><span>Y<o:p></o:p></span></p></table></div>\n"
            "<p>ou were born.</p><p>Then.</p>",
            ["You were born.", "Then."],
            {},
        ),
        (
            '<p><!--[if gte vml 1]><v:shape id="Box"><v:textbox><div><p>Boxed.<span '
            "style='display:none'>SECRET</span></p></div></v:textbox></v:shape><![endif]-->"
            '<![if !vml]><img src="file:///clip.png" v:shapes="Box"><![endif]>Go on.</p>',
            [p("Go on.", word.text_box(p("Boxed.")))],
            {},
        ),
        ("<p class=MsoToc1>Notes 2</p><p>Go</p>", [p("Notes 2", style="Contents"), "Go"], {}),
        (
            "<p>Go<img src='file:///clip.png' alt=SECRET></p>",
            [p("Go", word.picture(link='r:link="outside"'))],
            {},
        ),
    ],
)
def test_a_paste_and_a_file_agree(html, blocks, others):
    as_file = parse_word(word.docx(*blocks, **others), "hal.docx", problems := Problems())
    assert pasted(WORD + html) == result(as_file, problems)


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        (
            '<b style="font-weight:normal" id="docs-internal-guid-1"><p><span style="font-weight:'
            '700;background-color:transparent">A</span> 2<span style="font-size:0.6em;'
            'vertical-align:super">8</span></p><br><ol><li aria-level=1><p>One</p></li><ol><li '
            'style="list-style-type:lower-roman" aria-level=2><p>In</p></li></ol></ol></b>',
            "**A** 2⁸\n\n1. One\n   * i. In",
        ),
        (
            '<ul><li role=checkbox aria-checked=false><img src="data:image/png;base64,AAAA" '
            'aria-roledescription="checkbox"><p>Rope</p></li></ul>',
            "* ☐ Rope",
        ),
        (
            '<p>Go<a class="sdfootnoteanc" href="#sdfootnote1sym"><sup>1</sup></a>.</p>'
            '<div id="sdfootnote1"><p><a href="#sdfootnote1anc">1</a>Slowly</p></div>',
            "Go (Slowly).",
        ),
        ("<p><input type=checkbox checked> A <input type=hidden value=SECRET></p>", "☒ A"),
        ("<blockquote><p>A</p><p>B</p></blockquote>C<hr>D", "> A\n\n> B\n\nC\n\n* * *\n\nD"),
        ("<ol reversed><li>A<li>B</ol>", "2. A\n1. B"),
        ("<pre>a\nb</pre><p>c\nd<br>e</p>", "a\u2028b\n\nc d\u2028e"),
        ("<a href='https://a.b/'><u>Link</u></a><script>SECRET</script>", "Link"),
        ("<details><summary>Hint</summary>SECRET</details>", "Hint"),
        ("<p style='background:#000;color:#fff'>Seen</p>", "Seen"),
        (f"{WORD}<table><tr><td style='background:black'>Seen</table>", "Seen"),
        ("<p style='color:#eee;-webkit-text-stroke-width:0px'>Dark page</p>", "Dark page"),
        ("<table style='background:#111;-webkit-text-stroke-width:0px'><tr><td>Seen", "Seen"),
        ("<div style='font-size:0'><p style='font-size:12px'>Seen</p></div>", "Seen"),
    ],
)
def test_other_programs_and_web_pages(html, markdown):
    assert pasted(html) == (markdown, [])


@pytest.mark.parametrize(
    "unseen",
    [
        "<span style='color:#222;background:#000'>",
        "<span style='color:rgb(250, 250, 250)'>",
        "<span style='color:hsl(0 100% 50%);background-color:red'>",
        "<span style='color:oklch(0.99 0 0)'>",
        "<span style='color:transparent'>",
        "<span style='color:red;background:currentColor'>",
        "<span style='opacity:0'><b>",
        "<span style='visibility:hidden'>",
        "<span style='font:1px serif'>",
        "<span style='text-decoration:underline line-through'>",
        "<font color=ffffff>",
        "<span style='color:white;background-image:url(squiggle.gif)'>",
        "<style>p .a {color:#fff} .a {color:#000}</style><span class=a>",
        "<style>.a {color:#fff !important}</style><span class=a style='color:red'>",
        "<table bgcolor=black><tr><td>",
    ],
)
def test_unseen_words_are_left_out_with_a_notice(unseen):
    markdown, (notice,) = pasted(f"<p>Go on.{unseen}SECRET")
    assert (markdown, "`SECRET` is not printed" in notice) == ("Go on.", True)


def test_a_paste_that_is_all_hidden_says_so():
    assert pasted("<p hidden>SECRET</p>") == ("", ["the hidden text of the paste is not printed"])


def test_a_picture_is_kept_unless_it_was_cropped():
    image = f"<img width=40 src='data:image/png;base64,{base64.b64encode(word.png()).decode()}'>"
    assert list(parse_paste(image, Problems()).pictures.values()) == [word.png()]
    cropped = parse_paste(f"<span style='overflow:hidden;width:20px'>{image}", heard := Problems())
    assert (cropped.pictures, [problem.code for problem in heard]) == ({}, ["left-out"])


def _slice(text, start, end):
    marks = [[], *[None] * (start - 1), ["suggest.1"], *[None] * (end - start - 1), []]
    resolved = {"dsl_spacers": text, "dsl_suggesteddeletions": {"sgsl_sugg": marks}}
    return json.dumps({"data": json.dumps({"resolved": resolved})})


def test_suggestions_in_google_docs_are_accepted():
    html = "<p>🙂 You trust <b>Pim</b>Orla or Kit.</p>"
    markdown, (notice,) = pasted(html, _slice("🙂 You trust PimOrla or Kit.\n", 16, 27))
    assert (markdown, "as if accepted" in notice) == ("🙂 You trust **Pim**.", True)
    assert "both the old words and the new" in pasted(html, _slice("Other words", 2, 4))[1][0]
    assert pasted("<p>Go</p>", "{") == ("Go", [])


@pytest.mark.parametrize(
    "make",
    [
        lambda: "x" * (limits.PASTE_BYTES + 1),
        lambda: "<br>" * (limits.PASTE_TAGS + 1),
        lambda: "<div></span>" * 50_000,
        lambda: "<div/>" * 50_000,
        lambda: "<select>" + "<option>x" * 50_000,
        lambda: "<p " + " ".join(f"a{n}" for n in range(100_000)),
        lambda: "<style>a~p~p~p{color:red}</style>" + "<p>x" * 3000,
        lambda: "".join(f"<p><b id={n}>" for n in range(150)) + "<p>x" * 50_000,
        lambda: "<style>" + "a{b:c}" * 100_000,
        lambda: "<p>x" * (limits.PARAGRAPHS + 1),
    ],
)
def test_an_oversized_paste_is_refused(make):
    problems = Problems()
    assert parse_paste(make(), problems) is None
    assert [problem.code for problem in problems] == ["file-too-large"]


_PIECES = [
    *(
        f"<{t}>"
        for t in [
            "p",
            "/p",
            "li",
            "ol",
            "/ol",
            "table",
            "/table",
            "tr",
            "td",
            "h1",
            "b",
            "style",
            "select",
            "svg",
            "br",
            "details",
        ]
    ),
    *(
        "<td rowspan=0 colspan=-1>",
        "<li value=x aria-level=99>",
        "<img src='data:image/png;base64,é'>",
    ),
    *("<span style='", "color:", "color(", "rgb(1e999,0,0)", "font:", "list-style:", ";", "'>"),
    *(
        "mso-list:Ignore",
        "<a href=#_ftn1>",
        "<div id=ftn1>",
        "<!--[if gte vml 1]><v:textbox>",
        "-->",
    ),
    *("x", " ", "\ud800", "\0", "{", "}", "<", "&#xFDD0;"),
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(_PIECES), max_size=15).map("".join))
def test_any_html_is_read(html):
    assert parse_paste(html, Problems()) is not None
