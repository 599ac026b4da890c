"""Words that were plainly not meant for players stop the build, wherever they were written."""

import csv
import io
import json

import pytest

from printgen.checks.namesakes import check_namesakes
from printgen.checks.repeated_secrets import check_repeated_secrets
from printgen.diagnostics import Problems
from tests.documents.word import docx, heading, title
from tests.model.events import read_files

EVENT = {"event.yaml": "event: {title: Case, format: 2, system: none}\ncharacters: [Bex Hart]\n"}
STORY, SECRET = "You keep the inn.", "She is the heir."
LABELS = """\
GM notes; GM only; GM-Infos; Keeper only; For the host; Admin only; Moderator only; Host only
Storyteller's eyes only; Not for players; Notizen für die Spielleitung; SL-Info; Nur für die SL
Spielleiternotizen; Nicht für Spieler; Réservé aux orgas; Notes MJ; Pour le maître du jeu
Ne pas montrer aux joueurs; Notas del máster; Solo para el director de juego; Note per il master
Riservato agli organizzatori; Alleen voor de spelleiding; Informacje dla MG; Tylko dla mistrza gry
Jen pro organizátory; Poznámky pro vypravěče; Только для мастеров; Заметки ведущего
Не для игроков; Endast för spelledare; Spelledarinfo; Kun for spilleder; Noter til arrangørerne
Vain pelinjohdolle; Aðeins fyrir stjórnanda; Notas do mestre""".replace("\n", "; ").split("; ")


def table(*rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


def in_yaml(section="characters", **fields):
    return {"more.yaml": json.dumps({section: [fields]}, ensure_ascii=False)}


def errors(folder, files):
    problems = read_files(folder, EVENT | files).problems
    assert all(problem.severity == "error" for problem in problems), problems
    return [problem.code for problem in problems]


@pytest.mark.parametrize("label", LABELS)
def test_a_label_in_any_language_and_from_any_source(tmp_path, label):
    files = {
        **in_yaml(name="Ada", background=f"{STORY}\n\n# {label}\n\n{SECRET}"),
        "characters.csv": table(("name", "goals"), ("Cy", f"{STORY}\n{label}: {SECRET}")),
        "characters/di.docx": docx(title("Di"), STORY, heading(label), SECRET),
        "characters/eve.md": f"---\nname: Eve\n---\n{STORY} ({label}: {SECRET})",
    }
    assert sorted(errors(tmp_path, files)) == ["printed-comment", *["storyteller-heading"] * 3]


@pytest.mark.parametrize(
    "aside",
    [
        f"%%\n{SECRET}\n\nTruly.\n%%",
        f"<!--\n{SECRET}\n-->",
        f"Go on. GM note: {SECRET}",
        f"GM: {SECRET}",
        f"- **GM only** – {SECRET}",
        f"> [!gm]\n> {SECRET}",
        f"{SECRET} (GM only)",
        f"| Born | At sea |\n|---|---|\n| GM notes | {SECRET} |",
        f"## Confidential\n{SECRET}",
        f"## Notes\n{SECRET}",
        f"## GM notes on Ada\n{SECRET}",
        f"**Notizen**\n{SECRET}",
        "TODO: decide if she is the heir",
    ],
)
def test_each_way_of_marking_an_aside(tmp_path, aside):
    assert len(errors(tmp_path, in_yaml(name="Ada", background=f"{STORY}\n\n{aside}"))) == 1


@pytest.mark.parametrize(
    "text",
    [
        "The GM of the hotel owes you money.",
        "The GM of the hotel: a man who owes you money.",
        "Ask a GM only if you must",
        "Tell the storyteller: she will know what to do.",
        "If you die (ask the GM), lie down.",
        "## The keeper's notes\nThey are in the lighthouse.",
        "## For the Master\nYou would do anything.",
        "## When to call a GM\nAt once.",
        "## Notes\n\\_\\_\\_\\_\\_\\_",
        "Narrator: Once upon a time there was an inn.",
        "Organisers: Jo and Sam",
        "Do not tell the other players",
        "This game is not for players under 18.",
        "You own 50% and she owns 100%.",
        "Der Meister der Zunft: ein harter Mann.",
    ],
)
def test_ordinary_prose(tmp_path, text):
    assert errors(tmp_path, in_yaml(name="Ada", background=f"{STORY}\n\n{text}")) == []


def test_a_prop_may_say_staff_only_but_not_gm_only(tmp_path):
    sign = {"title": "Staff only", "text": "# Confidential\nKeep out."}
    assert errors(tmp_path, in_yaml("signs", **sign)) == []
    assert errors(tmp_path, in_yaml("signs", title="GM only")) == ["storyteller-heading"]


def test_a_part_is_checked_and_what_only_storytellers_read_is_not(tmp_path):
    aside = f"GM only: {SECRET}"
    plot = {"name": "Heir", "summary": aside, "notes": aside, "parts": {"Bex": aside}}
    assert errors(tmp_path, in_yaml("plots", **plot)) == ["storyteller-heading"]


def test_silence_accepts_it_for_its_own_entry_alone(tmp_path):
    one = {"name": "Ada", "background": f"GM only: {SECRET}"}
    both = [one | {"silence": "storyteller-heading"}, one | {"name": "Cy"}]
    outcome = read_files(tmp_path, EVENT | {"more.yaml": json.dumps({"characters": both})})
    assert outcome.only.entry == "characters/cy"


@pytest.mark.parametrize("column", ["wehn", "Cue time", "Time", "cues", "Txet"])
def test_a_misspelt_column_that_held_words_back_or_gave_them(tmp_path, column):
    rows = table(("title", "to", column), ("Solution", "everyone", "after"))
    assert errors(tmp_path, {"handouts.csv": rows}) == ["unknown-column"]


@pytest.mark.parametrize(
    ("line", "count"),
    [("When: after", 1), ("Wehn: after", 1), ("Cue: When the bell rings", 1), ("When: Tuesday", 0)],
)
def test_a_field_that_holds_back_but_is_in_the_text(tmp_path, line, count):
    letter = f"---\ntitle: Solution\nto: everyone\n---\n{line}\n\n{SECRET}"
    assert errors(tmp_path, {"handouts/a.md": letter}) == ["field-in-text"] * count


LEDGER = "You buried the ledger under the pear tree."


def checked(folder, check, **sections):
    event = read_files(folder, EVENT | {"more.yaml": json.dumps(sections, indent=1)}).clean
    check(event, problems := Problems())
    return list(problems)


@pytest.mark.parametrize(
    "public",
    [
        {"signs": [{"title": "Note", "text": f"Read this: {LEDGER.upper()}"}]},
        {"handouts": [{"title": "News", "to": "everyone", "text": LEDGER}]},
        {
            "envelopes": [
                {"title": "Box", "contents": "Dust.", "open_when": "At ten", "label": LEDGER}
            ]
        },
    ],
)
def test_a_secret_in_public_is_an_error_that_names_both_places(tmp_path, public):
    ada = {"name": "Ada", "secrets": [f"Nobody knows. {LEDGER}"]}
    (problem,) = checked(tmp_path, check_repeated_secrets, characters=[ada], **public)
    assert (problem.severity, problem.code) == ("error", "secret-in-public")
    assert "more.yaml:6" in problem.message and problem.line > 6
    ada["silence"] = "secret-in-public"
    assert checked(tmp_path, check_repeated_secrets, characters=[ada], **public) == []


def test_a_story_may_repeat_its_concept(tmp_path):
    ada = {"name": "Ada", "concept": LEDGER, "background": LEDGER}
    assert checked(tmp_path, check_repeated_secrets, characters=[ada]) == []


def test_two_people_of_one_name_are_a_warning(tmp_path):
    files = {f"characters/{stem}.md": "---\nname: Ada Moss\n---\n" for stem in ("ada", "old")}
    check_namesakes(read_files(tmp_path, EVENT | files).clean, problems := Problems())
    assert [(one.severity, one.code) for one in problems] == [("warning", "duplicate-name")]
