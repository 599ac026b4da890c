"""Adds a piece, a field, a setting and a section to a copy of the program, in few files each."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.paper import Output, character, write_event

pytestmark = pytest.mark.slow

MODULE = '''"""A card of each player's goals."""

from dataclasses import dataclass

from printgen.pieces.declaration import PieceKind
from printgen.pieces.files import PrintFile
from printgen.pieces.subjects import each_of
from printgen.prose.tree import Prose


@dataclass(frozen=True)
class GoalsView:
    goals: tuple[Prose, ...]


KIND = PieceKind(
    "goal-card",
    "Goal card",
    file=PrintFile("goal-cards", "Pocket goals", place=35, medium="cards", emailed=True),
    readers="holder",
    subjects=lambda event: each_of(event.present),
    view=lambda subject, context: GoalsView(subject.entry.goals),
    prints=("goals",),
)
'''
TEMPLATE = """{# A card of goals. #}
{% import "parts.xml" as parts %}
<card format="1" inset="9">
  <text>{{ say("kind.goal-card") }}</text>
  {% for goal in piece.goals %}<prose>{{ goal }}</prose>{% endfor %}
  {{ parts.card_foot(slug) }}
</card>
"""
FIELD = """\
    limp: Prose = declare(PROSE, OWNER, "How they walk", on="character-sheet", heading="Your walk")
"""
FIELD_ON_SHEET = """\
{% if piece.fields.limp %}
<text style="heading">{{ say("field.limp") }}</text><prose>{{ piece.fields.limp }}</prose>
{% endif %}
"""
SECTION = '''"""What the town is saying."""

from dataclasses import dataclass

from printgen.model.parsing.declarations import Readers, declare
from printgen.model.parsing.kinds import LINE, PROSE
from printgen.model.sections.section import Entry, Section
from printgen.prose.tree import Prose


@dataclass(frozen=True, kw_only=True)
class Rumour(Entry):
    noun, main_field = "rumour", "text"

    name: str = declare(LINE, Readers.STORYTELLER, "Its name", on="", required=True)
    text: Prose = declare(PROSE, Readers.PUBLIC, "What is said", on="rumour-card")


SECTION = Section("rumours", Rumour, "What the town is saying")
'''
SECTIONS_CARD = '''"""A card for each rumour."""

from printgen.pieces.declaration import PieceKind
from printgen.pieces.files import PrintFile
from printgen.pieces.subjects import Subject

KIND = PieceKind(
    "rumour-card",
    "Rumour",
    file=PrintFile("rumours", "Rumours", place=36, medium="cards"),
    readers="everyone",
    subjects=lambda event: [Subject(rumour) for rumour in event.rumours],
    view=lambda subject, context: (subject.entry.text,),
)
'''
SECTIONS_TEMPLATE = """{# A rumour. #}
{% import "parts.xml" as parts %}
<card format="1" inset="9"><prose>{{ piece[0] }}</prose>{{ parts.card_foot(slug) }}</card>
"""
SETTING = '    staples: int = declare(whole(0), ORGANISER, "How many staples", default=0)\n'
# One process takes command after command, since starting it costs more than any of them.
COMMANDS = """
import json, sys
from typer.testing import CliRunner
from printgen.cli import app

for line in sys.stdin:
    done = CliRunner().invoke(app, json.loads(line), catch_exceptions=False)
    print(json.dumps([done.exit_code, done.stdout + done.stderr]), flush=True)
"""
ON_THE_PRINT_SCREEN = """
from pathlib import Path
from printgen.app.printing.file_rows import file_rows
from printgen.options import Options
from printgen.pipeline import BuildSession

print(*(row.title for row in file_rows(BuildSession().plan(Path("event"), Options()))), sep=",")
"""
LIMP = "You drag the foot that the abbot cursed."
GOAL, FILE = "Find the ring of the drowned abbot.", "print/goal-cards.pdf"


def insert(path, text, before):
    source = path.read_text("utf-8")
    assert before in source
    path.write_text(source.replace(before, text + before, 1), "utf-8")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("program")
    for name in ("printgen", "layouts", "content"):
        shutil.copytree(Path(__file__).parents[1] / name, home / name)
    (home / "printgen/pieces/kinds/goal_card.py").write_text(MODULE, encoding="utf-8")
    (home / "layouts/goal-card.xml").write_text(TEMPLATE, encoding="utf-8")
    insert(home / "printgen/model/sections/people.py", FIELD, before="    large_print: bool =")
    insert(home / "layouts/character-sheet.xml", FIELD_ON_SHEET, before="</page>")
    insert(home / "printgen/model/sections/print_settings.py", SETTING, before="    ink_saver:")
    (home / "printgen/model/sections/rumours.py").write_text(SECTION, encoding="utf-8")
    event = home / "printgen/model/event.py"
    insert(event, "from printgen.model.sections.rumours import Rumour\n", before="__all__")
    insert(event, "    rumours,\n", before="    runs,\n")
    insert(event, "    rumours: tuple[Rumour, ...] = _holds(rumours.SECTION)\n", "    runs:")
    (home / "printgen/pieces/kinds/rumour_card.py").write_text(SECTIONS_CARD, encoding="utf-8")
    (home / "layouts/rumour-card.xml").write_text(SECTIONS_TEMPLATE, encoding="utf-8")
    cast = [
        character("Ada Lark", id="ada", goals=[GOAL], limp=LIMP),
        character("Bo Finch", id="bo"),
    ]
    write_event(home / "event", characters=cast)
    return home


def python(home, *arguments):
    command, path = [sys.executable, *arguments], {"PYTHONPATH": str(home)}
    return subprocess.Popen(
        command, cwd=home, env=os.environ | path, stdin=PIPE, stdout=PIPE, encoding="utf-8"
    )


def said_by(home, *arguments):
    with python(home, *arguments) as process:
        said, _ = process.communicate()
    assert process.returncode == 0, said
    return said


@pytest.fixture(scope="module")
def run(home):
    def command(*words, fails=False):
        print(json.dumps(words), file=process.stdin, flush=True)
        code, said = json.loads(process.stdout.readline())
        assert bool(code) == fails, said
        return said

    with python(home, "-c", COMMANDS) as process:
        yield command


def test_a_piece_is_built_listed_planned_and_audited(home, run):
    run("build", "event", "-o", "out")
    out = Output(home / "out")
    assert GOAL in out.text(FILE) and "Goal card" in out.text("players/ada.pdf")
    files = json.loads((home / "out/manifest.json").read_text("utf-8"))["files"]
    placed = next(file["pieces"] for file in files if file["path"] == FILE)
    assert [(p["kind"], p["owner"]) for p in placed] == [("goal-card", "ada"), ("goal-card", "bo")]
    plan = out.text("start-here.pdf")
    assert FILE in plan and "pocket goals" in plan.casefold()
    run("audit", "event", "-o", "out")
    (home / "out" / FILE).unlink()
    assert "goal-cards.pdf is missing" in run("audit", "event", "-o", "out", fails=True)


def test_a_piece_takes_its_place_on_the_print_screen(home):
    assert "2. Combat cards and Pocket goals,3. Badges" in said_by(home, "-c", ON_THE_PRINT_SCREEN)


def test_a_piece_is_built_alone_and_the_audit_misses_what_its_template_leaves_out(home, run):
    template = home / "layouts/goal-card.xml"
    template.write_text(TEMPLATE.replace("piece.goals", "[]"), encoding="utf-8")
    try:
        said_by(home, "-mprintgen", "build", "event", "-o", "only", "--only", "goal-cards")
    finally:
        template.write_text(TEMPLATE, encoding="utf-8")
    assert [path.name for path in (home / "only").rglob("*.pdf")] == ["goal-cards.pdf"]
    assert "Ada Lark's goal card" in run("audit", "event", "-o", "only", fails=True)


def test_a_pieces_titles_can_be_translated(home, run):
    write_event(home / "other", characters=[character("Ada Lark")])
    run("layouts", "words", "other")
    words = home / "other/layouts/words.yaml"
    words.write_text(words.read_text("utf-8").replace("Goal card", "Zielkarte"), encoding="utf-8")
    run("build", "other", "-o", "german", "--only", "goal-cards", "--strict")
    assert "Zielkarte" in Output(home / "german").text(FILE)


def test_a_field_is_printed_exported_and_kept_to_its_readers(home, run):
    run("build", "event", "-o", "field")
    out = Output(home / "field")
    assert f"Your walk {LIMP}".lower() in out.text("players/ada.pdf").lower()
    assert [path for path in out.pdfs if LIMP in out.text(path)] == [
        "print/packets.pdf",
        "players/ada.pdf",
    ]
    assert json.loads(run("export", "event"))["characters"][0]["limp"] == LIMP
    (home / "field/site/notes.txt").write_text(LIMP, encoding="utf-8")
    assert "the `limp` of Ada Lark" in run("audit", "event", "-o", "field", fails=True)


def test_a_field_and_a_setting_reach_the_schema_and_the_flags(run):
    definitions = json.loads(run("schema"))["definitions"]
    assert "How they walk" in definitions["Character"]["properties"]["limp"]["description"]
    assert "staples" in definitions["Print"]["properties"]
    assert "-1 is not from 0" in run("build", "event", "--staples", "-1", fails=True)


def test_a_section_gets_its_card_and_its_notes_reach_the_binder(home, run):
    said, note = "The abbot walks at night.", "It is the miller in a sheet."
    rumours = [{"name": "The Walker", "text": said, "notes": note}]
    write_event(home / "town", characters=[character("Ada Lark")], rumours=rumours)
    run("build", "town", "-o", "said", "--strict")
    out = Output(home / "said")
    assert said in out.text("print/rumours.pdf")
    assert [path for path in out.pdfs if note in out.text(path)] == ["storyteller/binder.pdf"]
    run("audit", "town", "-o", "said")
