"""Which field each part of a document goes to, and which entry."""

import base64

import pytest

from printgen.prose.tree import Figure, Heading
from tests.documents import word
from tests.documents.events import hal_of, read_hal, read_with, texts
from tests.documents.word import bold, docx, heading, item, p, table, title

NUMBERS = ("Physicality: 5", "Influence: 3", "Thought: 4", "Hope: 2")


@pytest.mark.parametrize(
    "top",
    [
        ("Pronouns: she/her", "Age: 34", *NUMBERS),
        (p(bold("pronouns: "), "she/her"), p(bold("Age"), ": 34"), *(p(bold(n)) for n in NUMBERS)),
        (p("<w:r><w:br/></w:r>".join(map(word.run, ("Pronouns: she/her", "Age: 34", *NUMBERS)))),),
        (
            table(
                *(("Field", "Value"), ("Pronouns:", "she/her"), ("Age", "34")),
                *(line.split(": ") for line in NUMBERS),
            ),
        ),
        (
            "Pronouns: she/her",
            "Age: 34",
            table(*zip(*(n.split(": ") for n in NUMBERS), strict=True)),
        ),
    ],
)
@pytest.mark.parametrize("name", [title("Odile Marsh"), p(bold("Odile Marsh"))])
def test_a_title_and_short_fields(tmp_path, name, top):
    outcome = read_with(tmp_path, {"characters/odile.docx": docx(name, *top, "You kept the map.")})
    odile = outcome.clean.people["odile"]
    assert (odile.name, odile.pronouns, odile.physicality) == ("Odile Marsh", "she/her", 5)
    assert odile.background.text == "Age: 34\nYou kept the map."


@pytest.mark.parametrize("kind", ["docx", "md"])
def test_headings_start_fields(tmp_path, kind):
    lines = [
        *("# Before tonight", "It began.", "## GOALS:", "- Find it.", "- Keep it, [[kit]]."),
        *("## Hope", "You had some, once, before the weir broke and took the mill.", "# Contacts"),
        *("- [[kit]] – She owes you: a lot.", "# 3. Notes", "He did it.", "## Secrets", "Twice."),
        *("# Concept", "A thief.", "# Secret", "You can swim.", "You did not."),
    ]

    def block(line):
        mark, _, text = line.partition(" ")
        return heading(text, len(mark)) if "#" in mark else item(text) if mark == "-" else p(line)

    data = "\n\n".join(lines) if kind == "md" else docx(*map(block, lines))
    hal = read_with(tmp_path, {f"characters/hal.{kind}": data}).clean.people["hal"]
    assert (hal.name, hal.hope, hal.concept.text) == ("Hal Brandt", 2, "")
    assert hal.background.text.split("\n") == [
        *("Before tonight", "It began.", "Hope", lines[6], "Concept", "A thief.")
    ]
    assert texts(hal.goals) == ["Find it.", "Keep it, Kit Lavery."]
    assert texts(hal.secrets) == ["You can swim.", "You did not."]
    assert [(c.person, c.text.text) for c in hal.contacts] == [("kit", "She owes you: a lot.")]
    assert hal.notes.text == "He did it.\nSecrets\nTwice."


def test_a_line_in_bold_serves_as_a_heading(tmp_path):
    blocks = "It began.", "Goals:", "• Find it.", p(bold("Notes")), "One.", p(bold("Truth")), "Two."
    hal = read_hal(tmp_path, *blocks).clean.people["hal"]
    assert texts([hal.background, *hal.goals, hal.notes]) == [
        *("It began.", "Find it.", "One.\nTruth\nTwo.")
    ]


@pytest.mark.parametrize(
    "block",
    [
        *map(heading, ("GM notes", "For the Storyteller", "Notes (GM)", "ST only", "GM")),
        *map(heading, ("Notes for GMs", "The truth (not for players)", "Narrator’s notes:")),
        p(bold("GM NOTES")),
        p("GM note: he did it, and must never learn so."),
        table(("GM notes", "He did it.")),
    ],
)
@pytest.mark.parametrize("above", [(), ("It began.",)])
def test_what_looks_meant_for_storytellers_is_an_error(tmp_path, above, block):
    problems = read_hal(tmp_path, *above, block, "He did it.").problems
    assert [one.code for one in problems if one.severity == "error"] == ["storyteller-heading"]


def test_other_headings_are_prose(tmp_path):
    headings = ("When to call a GM", "St Mary’s", "The staff", "Silence", "Votes", "Name")
    blocks = "It began.", *map(heading, headings), heading("Notes"), heading("GM notes", 2), "So."
    assert hal_of(outcome := read_hal(tmp_path, *blocks)).background.text.count("\n") == 6
    assert outcome.problems == []


def test_a_secret_in_public_prose_is_a_warning(tmp_path):
    files = {"locations/mill.docx": docx(title("The mill"), "Dusty.", heading("Secrets"), "A key.")}
    assert read_with(tmp_path, files).only.code == "field-in-text"
    late = read_hal(tmp_path / "other", "It began.", "Notes: he did it.").only
    assert (late.code, "---" in late.hint) == ("field-in-text", False)


@pytest.mark.parametrize(
    "parts",
    [
        (p(bold("Hal:"), " You lit it."), p(bold("Kit Lavery"), " — You saw.")),
        (heading("Hal", 2), "You lit it.", heading("[[kit]]", 2), "You saw."),
        (p(bold("Hal")), "You lit it.", p(bold("Kit")), "You saw."),
        (table(("Who", "What"), ("Hal", "You lit it."), ("Kit", "You saw.")),),
    ],
)
def test_names_with_their_texts(tmp_path, parts):
    files = {"plots/fire.docx": docx(title("The fire"), heading("Parts"), *parts)}
    exported = read_with(tmp_path, files).exported["plots"][0]["parts"]
    assert exported == {"hal": "You lit it.", "kit": "You saw."}


def test_a_part_never_goes_to_the_reader_above(tmp_path):
    blocks = title("The fire"), heading("Parts"), "Hal: You lit it.", "Kit saw who it was."
    assert read_with(tmp_path, {"plots/fire.docx": docx(*blocks)}).only.code == "wrong-shape"


def test_things_are_named_or_written_in_place(tmp_path):
    files = {"items.csv": "name\nLamp\n"}
    files["characters/hal.docx"] = docx(heading("Items"), item("Lamp"), item("Rope: Ten feet."))
    items = read_with(tmp_path, files).clean.people["hal"].items
    assert [(one.name, one.text.text) for one in items] == [("Lamp", ""), ("Rope", "Ten feet.")]


def test_one_entry_under_each_top_level_heading(tmp_path):
    blocks = [title("The cast"), heading("Hal Brandt"), "His.", heading("Goals", 2), "Win."]
    blocks += [heading("Hope"), *NUMBERS, "Hers.", heading("Notes"), "A ghost."]
    people = read_with(tmp_path, {"characters.docx": docx(*blocks)}).clean.people
    assert list(people) == ["hal", "kit", "hope"]
    assert texts([people["hal"].background, *people["hal"].goals]) == ["His.", "Win."]
    assert texts([people["hope"].background, people["hope"].notes]) == ["Hers.", "A ghost."]
    assert (
        read_with(tmp_path, {"characters.docx": docx("By Sam.", *blocks)}).only.code == "left-out"
    )
    assert read_with(tmp_path, {"characters.docx": docx("By Sam.")}).only.code == "no-header"


def test_a_field_in_both_places_names_both(tmp_path):
    assert hal_of(read_hal(tmp_path, title("Hal"), "It began.")).background.text == "It began."
    for blocks in ((title("Hal"), "Hope: 3"), (title("Henry"),)):
        problem = read_hal(tmp_path, *blocks).only
        assert (problem.code, problem.file) == ("duplicate-key", "characters/hal.docx")
        assert "characters.csv, row 2" in problem.message
    both = read_with(tmp_path, {"characters/hal.md": "Old.", "characters/hal.docx": docx("New.")})
    assert "characters/hal.md:1" in both.only.message


def test_the_event_s_own_document(tmp_path):
    files = {"event.docx": docx(title("Salt Fair"), "Venue: The mill", "Welcome, all.")}
    details = read_with(tmp_path, files | {"rules.docx": b"?"}).clean.details
    assert (details.venue, details.introduction.text) == ("The mill", "Welcome, all.")


FROM_GOOGLE = f"""\
# **Before tonight** {{#before-tonight}}

#{" "}

You kept the map\\! **Ask \\[\\[k**it.them\\]\\].[^1]

![][image1]

## **Notes** {{#notes}}

He did it.

[^1]:  Nicely.

[image1]: <data:image/png;base64,{base64.b64encode(word.png()).decode()}>
"""


def test_markdown_from_google_docs(tmp_path):
    hal = read_with(tmp_path, {"characters/hal.md": FROM_GOOGLE}).clean.people["hal"]
    first, _, last = hal.background.blocks
    assert (type(first), type(last), last.image.read()) == (Heading, Figure, word.png())
    assert hal.background.text == "Before tonight\nYou kept the map! Ask her. (Nicely.)\n"
    assert hal.notes.text == "He did it."


def test_a_line_break_does_not_carry_a_story_into_a_public_field(tmp_path):
    lines = "Concept: A thief.", "You did it.", "Notes: He did,", "and twice."
    hal = hal_of(read_hal(tmp_path, p("<w:r><w:br/></w:r>".join(map(word.run, lines)))))
    assert texts([hal.concept, hal.background, hal.notes]) == [
        *("A thief.", "You did it.", "He did,\nand twice.")
    ]


def test_numbers_below_a_story_are_a_warning(tmp_path):
    blocks = title("Hal Brandt, the miller"), "His.", p(bold("Kit")), "Hope: 2", "Hers."
    outcome = read_hal(tmp_path, *blocks)
    assert outcome.only.code == "field-in-text"
    assert hal_of(outcome).background.text.startswith("Hal Brandt, the miller\nHis.")


def test_google_s_table_of_contents_starts_no_field(tmp_path):
    text = "[**Goals**](#goals)\n\n[Notes\t2](#notes)\n\nIt began.\n\n# Goals\n\nWin.\n\n---\n"
    outcome = read_with(tmp_path, {"characters/hal.md": text})
    assert texts([hal_of(outcome).background, *hal_of(outcome).goals]) == ["It began.", "Win."]
    assert outcome.only.code == "left-out"


@pytest.mark.parametrize(
    ("name", "blocks", "code"),
    [
        ("orders/guild.docx", (title("Guild"), "Old.", "Briefing: We did it."), "field-in-text"),
        ("moves/a.docx", ("Tier: hard", "It falls.", "Secret: yes"), "field-in-text"),
        ("characters/hal.docx", (), "unread-file"),
        ("characters/hal.md", None, "unread-file"),
    ],
)
def test_a_field_too_far_down_or_an_empty_download(tmp_path, name, blocks, code):
    problems = read_with(tmp_path, {name: b"" if blocks is None else docx(*blocks)}).problems
    assert {problem.code for problem in problems} == {code}
    assert not any("---" in problem.hint for problem in problems)
