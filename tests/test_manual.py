"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from printgen.app.help.manual import anchor as anchor_of
from printgen.app.help.manual import guide_pages
from printgen.cli import app
from printgen.cli.init import init
from tests.cli import manual as options
from tests.paper import Output, squashed

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def run(line):
    return CliRunner().invoke(app, shlex.split(line)[1:], catch_exceptions=False)


def test_an_event_in_a_text_editor_goes_as_the_lesson_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lesson = "docs/reference/text-editor.md"
    start, _preview, *later = "".join(blocks(lesson, "sh")).splitlines()
    assert run(start).exit_code == 0
    event, (envelope,) = Path("lighthouse/event.yaml"), blocks(lesson, "yaml")
    starter = event.read_text("utf-8")

    def save(entry):
        event.write_text(starter.replace("envelopes:\n", f"envelopes:\n{entry}"), "utf-8")

    save(envelope.replace("label", "lable"))
    assert blocks(lesson, "text")[0] in run("printgen check lighthouse").stderr
    save(envelope)
    assert [run(line).exit_code for line in later] == [0, 0, 0]
    out = Output(Path("output/the-lighthouse"))
    assert "4♦" in squashed(out.text("print/envelope-labels.pdf"))
    assert "with the name Mara Voss" in out.text("print/envelope-inserts.pdf")
    (flags,) = re.findall("`(--envelope-style.*?)`", (ROOT / lesson).read_text("utf-8"))
    assert run(f"printgen build lighthouse --strict {flags}").exit_code == 0


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    init(Path("lighthouse"))
    exec(blocks("docs/reference/commands.md", "python")[0], {})
    assert Path("out/print/packets.pdf").is_file()


def test_every_command_is_in_the_manual():
    page = (ROOT / "docs/reference/commands.md").read_text("utf-8")
    listed = re.findall(r"^\| `([a-z][a-z-]*)[ `]", page, re.M)
    commands = [c.name or c.callback.__name__.replace("_", "-") for c in app.registered_commands]
    assert sorted(listed) == sorted(commands)


def test_the_table_of_options_is_as_declared():
    assert options.PAGE.read_text("utf-8") == options.page(), "run `python -m tests.cli.manual`"


def test_ci_runs_the_readme_s_test_command_word_for_word():
    _, tests = blocks("README.md", "sh")[0].splitlines()
    assert "pytest" in tests and f"  {tests}\n" in (ROOT / ".ci/run").read_text("utf-8")


def test_every_package_is_in_the_architecture():
    page = (ROOT / "docs/dev/architecture.md").read_text("utf-8")
    packages = [file.parent.name for file in (ROOT / "printgen").glob("*/**/__init__.py")]
    assert [name for name in packages if f"{name}/`" not in page] == []


@pytest.mark.parametrize(
    "page", PAGES, ids=lambda page: f"{page.parent.name}/{page.name}".removeprefix(ROOT.name)
)
def test_every_link_leads_somewhere(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in map(anchor_of, headings), anchor


def test_the_readme_or_the_guide_s_contents_name_every_page():
    named = re.findall(r"]\(docs/([^)#]+)", PAGES[0].read_text("utf-8"))
    named += [page.path for page in guide_pages()]
    assert {page.relative_to(ROOT / "docs").as_posix() for page in PAGES[2:]} <= set(named)


def test_the_guide_is_short_and_needs_no_terminal():
    text = " ".join(page.read_text("utf-8") for page in (ROOT / "docs/guide").glob("*.md"))
    assert len(text.split()) <= 10_000
    assert not re.findall(r"```|`printgen |`--\w|(?i:yaml)", text)


def test_whatever_the_guide_sets_in_bold_is_in_the_app():
    """So a button cannot be renamed without the guide. Labels made from parts are listed here."""
    sources = [*(ROOT / "frontend/src").rglob("*.ts*"), *(ROOT / "printgen").rglob("*.py")]
    sources += (ROOT / "content/rulebook").glob("*.yaml")
    known = " ".join(" ".join(file.read_text("utf-8") for file in sources).lower().split())
    known += " everyone may read, only this player may read, make the files again"
    known += " more info, run anyway"  # which are Windows's
    for page in (ROOT / "docs/guide").glob("*.md"):
        labels = re.findall(r"\*\*(.+?)\*\*", " ".join(page.read_text("utf-8").split()))
        assert [label for label in labels if label.lower() not in known] == [], page.name


def test_every_picture_is_shown():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    pictures = (ROOT / "docs/pictures").glob("*.png")
    assert [file.name for file in pictures if f"pictures/{file.name})" not in text] == []
