import gc
import shutil
import subprocess
import sys

import pytest

import printgen
from printgen.bundle import EXAMPLES
from printgen.templates import sandbox_process
from printgen.templates.rendering import bundled_sources
from tests.paper import build
from tests.templates.manual import print_everything
from tests.theme.events import add_logo, event_with, look_of, places

PACKETS = "print/packets.pdf"


def handout(line):
    """With that as its third line."""
    lines = "{# Mine. #}", '<page format="1">', f"  {line}", "{{ piece.text }}", "</page>"
    return {"handout.xml": "\n".join(lines)}


def only_problem(folder, files):
    with pytest.raises(printgen.BuildError) as failed:
        printgen.build(event_with(folder / "event", files), folder / "out", only="packets")
    (problem,) = failed.value.diagnostics
    return problem


def print_a_small_example(folder):
    event = shutil.copytree(EXAMPLES / "minimal", folder / "minimal", dirs_exist_ok=True)
    printgen.build(event, folder / "output", strict=True)


@pytest.mark.parametrize(
    ("printing", "least"),
    [(print_a_small_example, 10), pytest.param(print_everything, 31, marks=pytest.mark.slow)],
)
@pytest.mark.slow
def test_copies_of_every_template_print_the_same_bytes(tmp_path, printing, least):
    for example in ("minimal", "parlor", "tabletop"):
        (tmp_path / "own" / example / "layouts").mkdir(parents=True)
        for name, text in bundled_sources().items():
            (tmp_path / "own" / example / "layouts" / name).write_text(text, encoding="utf-8")
    files = {}
    for side in ("own", "bundled"):
        printing(tmp_path / side)
        pdfs = (tmp_path / side).rglob("*.pdf")
        files[side] = {path.relative_to(tmp_path / side): path.read_bytes() for path in pdfs}
    assert files["own"].keys() == files["bundled"].keys() and len(files["own"]) >= least
    assert [path for path, data in files["own"].items() if data != files["bundled"][path]] == []


def test_a_file_of_macros_changes_the_bundled_templates_that_use_it(tmp_path):
    parts = bundled_sources()["parts.xml"].replace("{{ words }}", "{{ mine.star() }}{{ words }}", 1)
    mine = "{% macro star() %}Look: {% endmacro %}"
    files = {"Parts.xml": '{% import "mine.xml" as mine %}' + parts, "mine.xml": mine}
    out = build(
        event_with(tmp_path / "event", files), tmp_path / "out", only="packets", strict=True
    )
    assert "Look: Goals" in out.text(PACKETS)


def test_restyling_a_template_keeps_its_revision_marks(tmp_path):
    marks = []
    for line in (
        "<text>Read me</text>",
        '\n\n<text style="title">Read me</text>',
        "<text>No</text>",
    ):
        out = build(event_with(tmp_path / "event", handout(line)), tmp_path / "out", only="packets")
        marks.append(out.pieces(PACKETS, kind="handout")[0]["revision"])
    assert marks[0] == marks[1] != marks[2]


@pytest.mark.parametrize(
    ("line", "points_at", "said"),
    [
        ("{{ piece.title ) }}", "{{", "Jinja cannot read"),
        ("{% if piece.title %}", "{% if", "endif"),
        ("{{ peice.title }}", "peice", "`piece`?"),
        ("{{ piece.titel }}", "titel", "`title`?"),
        ("{% set t = piece.titel %}\n\n{{ t }}", "titel", "`title`?"),
        ('{% import "parts.xml" as p %}{{ p.heading(piece.titel) }}', "titel", "`title`?"),
        ("{{ event.logo.width }}", "width", "{% if"),
        ("{{ piece.title | uper }}", "uper", "`upper`?"),
        ("{{ piece }}", "{{", "fields: "),
        ("{{ 1 / 0 }}", "{{", "division by zero"),
        ('{{ say("sheet.golas") }}', "sheet.golas", "`sheet.goals`?"),
        ('{{ say("sheet." ~ "golas") }}', "{{", "`sheet.goals`?"),
        ('{{ say("footer.packet") }}', "{{", "{number}"),
        ('{% import "prats.xml" as p %}', "prats.xml", "`parts.xml`?"),
        ('{% include "../event.yaml" %}', "{%", "no template"),
        ("<text>Salt & iron</text>", "&", "&amp;"),
        ("<text>1 < 2</text>", "< 2", "&lt;"),
        ("<box><text>Open</box>", "<text", "<text> is not closed"),
        ("<rule/></text>", "</text", "nothing to close"),
        ("<text>a</txet>", "txet", "`text`?"),
        ('<rule/><text style="body>a</text>', "<text", "XML"),
        ("<text style=body>a</text>", "style", "quotes"),
        ("<text style=“body”>a</text>", "style", "straight quotes"),
        ('<rule after="1" after="2"/>', "<rule", "once"),
        ("<txet>a</txet>", "txet", "`text`?"),
        ("<p>a</p>", "p>", "`text`?"),
        ('<text stlye="body">a</text>', "stlye", "`style`?"),
        ('<text color="ink">a</text>', "color", "`colour`?"),
        ('<text align="center">a</text>', "align", "`centre`?"),
        ('<text colour="#ff0000">a</text>', "colour", "theme.yaml"),
        ("<text style=\"{{ 'bdoy' }}\">a</text>", "style", "`body`?"),
        ('{% if false %}<box padding="4mm"/>{% endif %}', "padding", "numbers"),
        ('<box padding="{{ 3000 }}"/>', "padding", "2000"),
        ('<text link="file:///a">a</text>', "link", "https://"),
        ("<row><text>a</text> loose</row>", "loose", "loose words"),
        ("<rule>lost</rule>", "lost", "holds nothing"),
        ("<head>lost</head>", "<head", "<card>"),
        ("<list><text>a</text></list>", "<text", "<item>"),
        ("<columns><aside>a</aside><aside>b</aside></columns>", "<aside>b", "second"),
        ('<text if-continued="yes">lost</text>', "<text", "hide"),
        ("<box><columns>a<break/>b<break/>c</columns></box>", "<break", "<page>"),
        ("<text>{{ page }}</text>", "<text", "footer.xml"),
        ('<image of="{{ event.logo }}"/>', "<image", "{% if"),
        ('<image of="{{ piece.text }}"/>', "<image", "this is prose"),
        ("<text>&#xFDD0;7&#xFDD1;</text>", "<text", "cannot be printed"),
        ('<box padding="2000 0">far below</box>', "<box", "beyond the edge"),
    ],
)
def test_a_mistake_is_reported_where_it_was_typed(tmp_path, line, points_at, said):
    problem = only_problem(tmp_path, handout(line))
    assert problem.file == "layouts/handout.xml"
    assert places([problem]) == [("layout", 3, line.index(points_at) + 3)]
    assert said in f"{problem.message} {problem.hint}"


def test_mistakes_in_the_text_are_all_reported_at_once(tmp_path):
    files = {**handout('<txet/>\n<rule wieght="1"/>'), "badge.xml": "\n{% fi %}"}
    _, problems = look_of(tmp_path, files)
    assert [(problem.file[8:], problem.line) for problem in problems] == [
        ("badge.xml", 2),
        ("handout.xml", 3),
        ("handout.xml", 4),
    ]


def test_a_mistake_in_a_macro_is_reported_in_the_macros_file(tmp_path):
    files = handout('{% import "mine.xml" as mine %}{{ mine.cells() }}')
    files["mine.xml"] = "{% macro cells() %}\n\n<td>a</td>{% endmacro %}"
    problem = only_problem(tmp_path, files)
    assert (problem.file, problem.line) == ("layouts/mine.xml", 3)


def test_a_macro_that_a_copy_lacks_comes_from_the_bundled_file(tmp_path):
    printed = []
    for side, files in (("bundled", {}), ("own", {"parts.xml": "{# Nothing. #}"})):
        event = event_with(tmp_path / side, files)
        folder = printgen.build(event, tmp_path / f"{side}-out", only="packets").folder
        printed.append((folder / "print/packets.pdf").read_bytes())
    assert printed[0] == printed[1]


def test_a_macro_that_has_lost_its_arguments_is_reported_with_its_user(tmp_path):
    problem = only_problem(tmp_path, {"parts.xml": "{% macro masthead() %}{% endmacro %}"})
    assert problem.file == "layouts/parts.xml" and "in the bundled" in problem.message


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ('<page format="2"><new/></page>', "newer-format", "format 2"),
        ('<card format="1">a</card>', "layout", "must be a <page>"),
        ("", "layout", "one <page>"),
        ('<!DOCTYPE page [<!ENTITY a "b">]><page format="1"/>', "layout", "&lt;"),
        ('{{ "<!DOCTYPE page []>" | safe }}<page format="1"/>', "layout", "DOCTYPE"),
        ('<page format="1">क</page>', "missing-glyph", "U+0915"),
    ],
)
def test_a_whole_file_that_is_wrong_says_so(tmp_path, text, code, said):
    event = event_with(tmp_path, {"handout.xml": text})
    problem = printgen.check(event)[0]
    assert (problem.code, problem.file) == (code, "layouts/handout.xml")
    assert said in f"{problem.message} {problem.hint}"


FOR_EVER = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
DOUBLING = (
    "{% set n = namespace(s='a') %}{% for _ in range(99) %}{% set n.s = n.s ~ n.s %}{% endfor %}"
)
CAPPED = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap at once")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("{{ ''.__class__ }}", "Python"),
        ("{{ say.__self__ }}", "Python"),
        ("{{ piece | attr('__dict__') }}", "Python"),
        ("{{ '{0.__class__}'.format(piece) }}", "Python"),
        ("{{ event.logo._source }}", "Python"),
        ("{{ piece.text._source }}", "Python"),
        ("{{ event.logo.read() }}", "no field"),
        ("{{ 9 ** (9 ** 9) }}", "memory"),
        ("{{ 'a' * 99999999999 }}", "memory"),
        pytest.param("{{ 'a'.center(2000000000) }}", "memory", marks=CAPPED),
        ("{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}", "without end"),
        ("{% for a in range(99999) %}<text>again</text>{% endfor %}", "far more"),
        ('{% for a in range(99) %}<pips count="2000"/>{% endfor %}', "far more"),
        ("{{ ('<box>' * 9999 ~ '</box>' * 9999) | safe }}", "nested"),
    ],
)
def test_a_template_cannot_reach_python_or_take_the_machine(tmp_path, line, said):
    files = {**handout(line), "theme.yaml": "format: 1\nlogo: logo.png"}
    add_logo(event_with(tmp_path / "event", files))
    problem = only_problem(tmp_path, files)
    assert said in problem.message and problem.file == "layouts/handout.xml"


@pytest.mark.parametrize(
    ("line", "number"),
    [(FOR_EVER, 3), ("{{ ([[1]] * 2000000) | sum(start=[]) | length }}", 1)],
    ids=["in a loop", "in one long call"],
)
@pytest.mark.slow
def test_a_template_that_never_ends_is_ended(tmp_path, monkeypatch, line, number):
    monkeypatch.setattr(sandbox_process, "SECONDS", 1.0)
    problem = only_problem(tmp_path, handout(line))
    assert "had not finished" in problem.message and problem.line == number


def test_many_slow_pieces_run_out_of_time_too(tmp_path, monkeypatch):
    monkeypatch.setattr(sandbox_process, "SECONDS", 1.0)
    monkeypatch.setattr(sandbox_process, "_SECONDS_A_PIECE", 0)
    slow = handout("{% for a in range(30) %}{% for b in range(99999) %}{% endfor %}{% endfor %}")
    letters = [{"title": f"Letter {n}", "to": "everyone"} for n in range(500)]
    (problem,) = printgen.check(event_with(tmp_path, slow, handouts=letters))
    assert "had not finished" in problem.message


@CAPPED
def test_a_template_that_eats_memory_is_ended(tmp_path):
    problem = only_problem(tmp_path, handout(DOUBLING))
    assert problem.line == 3 and ("memory" in problem.message or "finished" in problem.message)


def test_the_sandbox_imports_nothing_from_the_event(tmp_path, monkeypatch):
    event = event_with(tmp_path / "event", handout("<text>Mine</text>"))
    for name in ("json", "jinja2", "pickle", "sitecustomize"):
        (event / f"{name}.py").write_text("raise SystemExit")
    monkeypatch.chdir(event)
    monkeypatch.setenv("PYTHONPATH", str(event))
    assert "Mine" in build(".", tmp_path / "out", only="packets").text(PACKETS)


@pytest.mark.parametrize(
    ("files", "count"),
    [({}, 0), ({"theme.yaml": "format: 1"}, 0), ({"parts.xml": bundled_sources()["parts.xml"]}, 1)],
    ids=["no layouts", "a theme", "templates"],
)
def test_one_process_runs_own_templates_and_ends_with_the_build(
    tmp_path, monkeypatch, files, count
):
    started, start = [], subprocess.Popen

    def recording(*arguments, **options):
        started.append(start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", recording)
    assert printgen.check(event_with(tmp_path, files)) == []
    gc.collect()
    assert [process.poll() is not None for process in started] == [True] * count
