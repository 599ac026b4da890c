"""What would print wrongly stops the build unless it is accepted. What prints rightly builds."""

import pytest

import printgen
from tests.model.events import read_files, write

EVENT = """\
event: {title: Case, format: 2, system: none}
cast: [{character: bex, player: Jo Kim, name: Ben Hale}]
characters:
  - {name: Bex Hart}
  - name: Ada Moss
"""


def problems(folder, lines):
    write(folder, {"event.yaml": EVENT + "".join(f"    {one}\n" for one in lines.split("\n"))})
    found = printgen.check(folder)
    return [(one.severity, one.code) for one in found]


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("background: You live in room #3", "lost-comment"),
        ("background: Learn the # of the room.", "lost-comment"),
        ("goals:\n  - One\n   - Two", "joined-items"),
        ("background: &c and so on", "unused-anchor"),
        (r'background: "Say yes\no now"', "lost-backslash"),
        ("background: You owe [[bex] a pound.", "open-reference"),
        ("background: You owe Bex a pound.", "old-name"),
        ("teaser: A friend of Jo Kim.", "player-named"),
        ("background: See ![the map][image1].", "printed-picture"),
        ("background: You run the cafÃ©.", "garbled-text"),
        ("background: |\n  A smith.\n  costume: An apron", "field-in-text"),
    ],
)
def test_a_wrong_result_is_an_error_that_silence_accepts(tmp_path, lines, code):
    assert problems(tmp_path, lines) == [("error", code)]
    assert problems(tmp_path, f"silence: {code}\n{lines}") == []


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("background: You are a smith. #check this", "lost-comment"),
        ("background: You are a smith #todo more", "lost-comment"),
        ("background: &story You are a smith.", "unused-anchor"),
        ("notes: She owes Bex a pound.", "old-name"),
    ],
)
def test_what_most_likely_prints_rightly_is_only_a_warning(tmp_path, lines, code):
    assert problems(tmp_path, lines) == [("warning", code)]


def odile(folder, name, text):
    files = {"event.yaml": "event: {format: 2, system: none}", f"characters/{name}.md": text}
    return read_files(folder, files)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("odile", "# Draft 2\n\n# **Odile Marsh**\n\nYou are a smith."),
        ("odile", "# Odile Marsh\n\n# Early days\n\nYou are a smith."),
        ("smith", "# Odile Marsh\n\n# Background\n\nYou are a smith."),
        ("smith", "# Odile Marsh\n\n## Early days\n\nYou are a smith."),
        ("smith", "# Draft 2\n\nName: Odile Marsh\n\nYou are a smith."),
    ],
)
def test_a_renamed_tab_is_not_taken_for_the_name(tmp_path, name, text):
    assert odile(tmp_path, name, text).clean.characters[0].name == "Odile Marsh"


@pytest.mark.parametrize(
    ("name", "title"), [("smith", "# Odile Marsh"), ("odile", "**Odile Marsh**")]
)
def test_two_lines_that_could_each_be_the_name_are_an_error(tmp_path, name, title):
    problem = odile(tmp_path, name, f"# Draft 2\n\n{title}\n\nYou are a smith.").only
    assert (problem.severity, problem.code) == ("error", "duplicate-key")
    assert "Draft 2" in problem.message and "Odile Marsh" in problem.message
