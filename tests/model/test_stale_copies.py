"""A second copy of a file is an error that names both, and is not read."""

import pytest

from printgen.diagnostics import Problems
from printgen.diagnostics.fixes import CompareVersions, SetAside
from printgen.reading.loading import load
from tests.documents.word import docx, heading
from tests.model.events import read_files, write

EVENT = {"event.yaml": "event: {title: Case, format: 2, system: none}\ncharacters: [Bex, Cy]"}
LETTER = "---\ntitle: {}\nto: {}\n---\nThe vicar did it with the urn."


@pytest.mark.parametrize(
    "ending",
    [
        " (Jo's conflicted copy 2027-01-01)",
        " (Jo (work)'s conflicted copy 2027-01-01) (1)",
        " (Copie en conflit de Jo 2027-01-01)",
        " (In Konflikt stehende Kopie von Jo 2027-01-01)",
        " (Конфликтующая копия с компьютера Jo 2027-01-01)",
        " (Jo の競合コピー 2027-01-01)",
        " (salinan bentrok Jo 2027-01-01)",
        " (conflicted copy 2027-01-01 101010)",
        " (SFConflict jo 2027-01-01-10-10-10)",
        " (Conflicted copy phone 202701011010)",
        " [conflicted]",
        ".sync-conflict-20270101-101010-ABCDEFG",
        "_conflict-20270101-101010",
        "_NAS_Jan-01-101010-2027_Conflict",
        "[Conflict]",
        "-DESKTOP-4F7K2LQ",
        "-JO-PC",
        "-Jo’s MacBook Air",
        " (jo@example.org)",
        " (1)",
        " 2",
        " - Kopie",
    ],
)
def test_a_copy_from_any_service(tmp_path, ending):
    copy = f"handouts/letter{ending}.md"
    files = {
        "handouts/letter.md": LETTER.format("Letter", "Bex"),
        copy: LETTER.format("Letter", "Cy"),
    }
    outcome = read_files(tmp_path, EVENT | files)
    problem = outcome.only
    assert (problem.severity, problem.code) == ("error", "conflicted-copy")
    assert problem.fix == CompareVersions(copy)
    assert copy in problem.message and "handouts/letter.md" in problem.message
    assert [one.readers for one in outcome.event.handouts] == [("bex",)]


@pytest.mark.parametrize(
    ("ending", "text"),
    [
        (" 2", LETTER.format("Second letter", "Cy")),
        (" (2)", "---\ntitle: Letter\nto: Cy\n---\nCome home at once, all is forgiven."),
        (" (the conflict)", LETTER.format("War", "Cy")),
        ("-conflict", LETTER.format("Letter", "Cy")),
        ("-2", LETTER.format("Letter", "Cy")),
    ],
)
def test_a_file_of_its_own(tmp_path, ending, text):
    files = {
        "handouts/letter.md": LETTER.format("Letter", "Bex"),
        f"handouts/letter{ending}.md": text,
    }
    assert len(read_files(tmp_path, EVENT | files).clean.handouts) == 2


@pytest.mark.parametrize(
    ("name", "copy", "data"),
    [
        ("schedule.csv", "schedule (1).csv", "time,text\n21:00,The bell rings"),
        ("schedule.yaml", "schedule 2.yaml", "schedule: [{time: '21:00', text: The bell rings}]"),
        ("event.yaml", "event-LAPTOP-4F7K2LQ.yaml", EVENT["event.yaml"]),
        ("npcs.docx", "npcs (conflicted copy).docx", docx(heading("Ivo", 1), "A smith.")),
    ],
    ids=["table", "list", "event", "document"],
)
def test_a_copy_of_any_kind_of_file(tmp_path, name, copy, data):
    problem = read_files(tmp_path, EVENT | {name: data, copy: data}).only
    assert (problem.code, problem.file) == ("conflicted-copy", copy)


def test_a_copy_whose_original_has_gone(tmp_path):
    copy = "handouts/letter (conflicted copy).md"
    assert read_files(tmp_path, EVENT | {copy: LETTER.format("A", "Cy")}).only.fix == SetAside(copy)


def test_a_copy_of_the_theme(tmp_path):
    names = "layouts/theme.yaml", "layouts/theme (conflicted copy).yaml"
    write(tmp_path, EVENT | dict.fromkeys(names, "format: 1"))
    load(tmp_path, problems := Problems())
    assert [(one.code, one.file) for one in problems] == [("conflicted-copy", names[1])]
