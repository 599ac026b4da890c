"""Ways of writing a document that could put a secret on a player's sheet."""

import pytest

from tests.documents.events import hal_of, read_hal, read_with, texts
from tests.documents.word import bold, docx, heading, p, table, title

BREAK = "<w:r><w:br/></w:r>"
STORY, SECRET = "You were born at sea.", "He is the killer, in truth."


def styled(text, look):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def in_heading(*runs):
    return f'<w:p><w:pPr><w:outlineLvl w:val="0"/></w:pPr>{"".join(runs)}</w:p>'


def codes(outcome):
    return [problem.code for problem in outcome.problems]


@pytest.mark.parametrize(
    "blocks",
    [
        (STORY, in_heading(styled("Notes", ""), BREAK, styled(SECRET, ""))),
        (STORY, p(bold("Notes"), BREAK, SECRET)),
        (p(STORY, BREAK, "Notes:", BREAK, SECRET),),
    ],
)
def test_a_line_break_ends_a_heading(tmp_path, blocks):
    hal = hal_of(read_hal(tmp_path, *blocks))
    assert (hal.background.text, hal.notes.text) == (STORY, SECRET)


def test_a_line_break_ends_a_heading_in_markdown(tmp_path):
    text = f"{STORY}\n\n**Goals**  \nFind it.\n**Notes**\\\n{SECRET}\n"
    hal = hal_of(read_with(tmp_path, {"characters/hal.md": text}))
    assert (hal.background.text, texts(hal.goals), hal.notes.text) == (STORY, ["Find it."], SECRET)


@pytest.mark.parametrize(
    ("block", "code"),
    [
        *(
            (heading(words), "storyteller-heading")
            for words in ("GM Notes.", "Not for Hal's player", "Don't give this to the player")
        ),
        *(
            (heading(words), "storyteller-heading")
            for words in ("Notes (do not show the player)", "Hidden from player", "Staff only")
        ),
        *(
            (heading(words), "storyteller-heading")
            for words in ("Player must not see this", "What the player doesn’t know")
        ),
        *((heading(words), "storyteller-heading") for words in ("Casting notes", "Notes to self")),
        *((heading(words), "field-in-text") for words in ("Plot notes", "Notes (not for Ann)")),
        (
            table(("Born", "At sea", "Age", "40"), ("Likes", "Rum", "Notes", SECRET)),
            "field-in-text",
        ),
        (heading("What you do not know"), None),
        (heading("Players do not need a costume"), None),
        (f"GM note – {SECRET}", "storyteller-heading"),
        *(
            (heading(words), "field-in-text")
            for words in ("Notes: he did it", "Notes - Hal", "Notes (private)", "What the GM knows")
        ),
        (title("Odile Marsh"), "field-in-text"),
        (heading("Notes from the expedition"), None),
        (heading("When to call a GM"), None),
    ],
)
def test_what_looks_meant_for_someone_else(tmp_path, block, code):
    assert codes(read_hal(tmp_path, STORY, block, SECRET)) == [code] * bool(code)


def test_two_people_under_one_heading(tmp_path):
    one, other = ((heading(n, 1), STORY, heading("Goals", 2), "Win.") for n in ("Hal", "Odile"))
    outcome = read_hal(tmp_path, STORY, heading("Youth", 1), *one[1:], *other)
    assert codes(outcome) == ["field-in-text"]


@pytest.mark.parametrize(
    "block",
    [
        p("It was ", styled("Kit", '<w:highlight w:val="black"/>')),
        p("It was ", styled("Kit", '<w:color w:val="000000"/><w:shd w:fill="000000"/>')),
        table(("Who", "When"), (p("He ", styled("Kit", '<w:color w:val="FFFFFF"/>')), "Nine")),
        p(
            "It was ",
            "<w:r/><w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>"
            f"<w:sdtContent>{styled('Type Kit here', '')}</w:sdtContent></w:sdt>",
        ),
    ],
)
def test_words_that_the_writer_could_not_see_or_did_not_write(tmp_path, block):
    outcome = read_hal(tmp_path, STORY, block)
    assert codes(outcome) == ["left-out"]
    assert "Kit" not in hal_of(outcome).background.text


def test_an_old_drop_down_list_gives_its_choice(tmp_path):
    field = (
        '<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:ddList><w:result w:val="1"/>'
        '<w:listEntry w:val="red"/><w:listEntry w:val="blue"/></w:ddList></w:ffData></w:fldChar>'
        '<w:instrText>FORMDROPDOWN</w:instrText><w:fldChar w:fldCharType="end"/></w:r>'
    )
    assert hal_of(read_hal(tmp_path, p("Wear ", field, "."))).background.text == "Wear blue."


@pytest.mark.parametrize(("look", "expected"), [("", ["left-out"]), ("<w:vanish/>", [])])
def test_a_hidden_heading_hides_nothing_under_it(tmp_path, look, expected):
    hidden = in_heading(styled("Notes", "<w:vanish/>"))
    assert codes(read_hal(tmp_path, STORY, hidden, p(styled(SECRET, look)), STORY)) == expected


def test_a_small_heading_that_ends_notes_in_bold(tmp_path):
    blocks = STORY, p(bold("Notes")), SECRET, heading("What he did", 2), SECRET
    assert codes(read_hal(tmp_path, *blocks)) == ["field-in-text"]


@pytest.mark.parametrize("name", ["Notes", "Text"])
def test_a_handout_whose_title_is_a_fields_name_does_not_join_another_in_silence(tmp_path, name):
    both = docx(heading("Letter", 1), "To: Kit", STORY, heading(name, 1), "To: Hal", SECRET)
    outcome = read_with(tmp_path, {"handouts.docx": both})
    assert codes(outcome) == ["field-in-text"]
