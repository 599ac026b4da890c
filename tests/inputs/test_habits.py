"""Ordinary ways of typing and saving: each gives the clean event, or one message with its cause."""

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from printgen.prose.tree import ItemList, Paragraph, Quote, Span
from tests.inputs.test_tables import table, workbook
from tests.model.events import read, read_files


def hero(folder, fields):
    """A Hero whose given lines start at line 3."""
    lines = "".join(f"    {line}\n" for line in fields.split("\n"))
    return read_files(folder, {"event.yaml": f"heroes:\n  - name: A\n{lines}"})


def heroes(folder, content, name="heroes.csv"):
    return read_files(folder, {name: content})


@pytest.mark.parametrize("start", ["", " |", " >"])
@pytest.mark.parametrize("marker", ["• ", "•\t", "\uf0b7\t", "– ", "-", "1. ", "2) "])
def test_a_pasted_list_is_a_list_of_goals(tmp_path, start, marker):
    outcome = hero(tmp_path, f"goals:{start}\n  {marker}Find him\n  {marker}Go home")
    assert [goal.text for goal in outcome.clean.heroes[0].goals] == ["Find him", "Go home"]


@pytest.mark.parametrize("marker", ["•\t", "· ", "\uf0b7\t", "●\u00a0"])
def test_pasted_bullets_in_prose_and_in_a_cell(tmp_path, marker):
    typed = f"{marker}One\n{marker}Two"
    found = heroes(tmp_path, table([["name", "background", "goals"], ["A", typed, typed]])).clean
    (bullets,) = found.heroes[0].background.blocks
    assert [item.blocks[0].spans[0].text for item in bullets.items] == ["One", "Two"]
    assert [goal.text for goal in found.heroes[0].goals] == ["One", "Two"]


def test_folded_text_keeps_its_lists_and_verse_but_one_dash_is_a_dash(tmp_path):
    outcome = hero(
        tmp_path, "background: >\n  - a\n  - b\n\n  > c\n  > d\nconcept: Tall\n  - or so"
    )
    bullets, verse = outcome.clean.heroes[0].background.blocks
    assert (type(bullets), len(bullets.items)) == (ItemList, 2)
    assert verse == Quote((Paragraph((Span("c\nd"),)),))
    assert outcome.event.heroes[0].concept.text == "Tall - or so"


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("well\x1eknown hy\x1fphen", "well-known hy\u00adphen"),
        ("One\n\u00a0\nTwo", "One\nTwo"),
        ("# of keys: 3", "# of keys: 3"),
        ("- - . / ... -", "- - . / ... -"),
        ("• • • – – –", "• • • – – –"),
    ],
)
def test_pasted_prose(tmp_path, typed, printed):
    outcome = hero(tmp_path, "background: |\n  " + typed.replace("\n", "\n  "))
    assert outcome.clean.heroes[0].background.text == printed


@pytest.mark.parametrize(
    ("fields", "code", "line", "words"),
    [
        ("concept: >\n  Kind\n  secrets: a killer", "field-in-text", 5, "`secrets:`"),
        ("concept: |\n  Kind\n  Secret: a killer", "field-in-text", 5, "`Secret:`"),
        ('concept: "Kind\nsecrets: a killer"', "field-in-text", 4, "`secrets:`"),
        ("goals:\n  - One\n   - Two", "joined-items", 5, "line its hyphen up"),
        ("concept:\n  #1 fan", "lost-comment", 4, '"#1 fan"'),
        ("concept: In room\n  #3", "lost-comment", 4, '"In room #3"'),
        ("goals:\n  * One", "yaml-syntax", 4, "write - One"),
        ("goals:\n  - Ask: why: not", "yaml-syntax", 4, '- "Ask: why: not"'),
        ("background: | Hello", "yaml-syntax", 3, "next line"),
        ("background:\n  One\n  # Two\n  Three", "yaml-syntax", 5, "comment"),
        ("contacts:\n  - name: A\n    text: B", "wrong-shape", 4, "Carl: He owes"),
        (r'concept: "c:\new"', "yaml-syntax", 3, r"'c:\new'"),
        (r'concept: "Z:\temp"', "yaml-syntax", 3, r"'Z:\temp'"),
        (r'concept: "\\attic\new"', "yaml-syntax", 3, r"'\\attic\new'"),
        (r'concept: "art\new.png"', "yaml-syntax", 3, r"'art\new.png'"),
    ],
)
def test_a_slip_in_an_entry(tmp_path, fields, code, line, words):
    problem = hero(tmp_path, fields).only
    assert (problem.code, problem.line) == (code, line)
    assert words in f"{problem.message} {problem.hint}"


def test_what_only_looks_like_a_slip(tmp_path):
    outcome = hero(tmp_path, 'background: |\n  Born.\n\n  Goals: few.\nconcept: "Plan B:\\nrun"')
    assert outcome.clean.heroes[0].concept.text == "Plan B: run"


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("event:\n  title:Vigil", "title: Vigil"),
        ("heroes:\n  - name:Abbie", "name: Abbie"),
        ("heroes\n  - name: A", "`heroes:`"),
        ("heroes:\n  -name: A\n   luck: 2", "- name: A"),
        ("heroes:\n  - name: A\n  - luck: 2", "take away its hyphen"),
        ("heroes:\n\t- A\n\t- B\n\t- C", "2 more"),
        ("- title: Box\n  cost: 1D", "`envelopes:`"),
    ],
)
def test_a_slip_in_a_file(tmp_path, text, fix):
    assert fix in read(tmp_path, text).only.hint


@pytest.mark.parametrize("typed", ["Thought: 8", "8♦.", "8 cards of diamonds", "8\uf0a8"])
def test_more_ways_to_write_a_cost(tmp_path, typed):
    outcome = read_files(tmp_path, {"envelopes.csv": f"title,cost\nBox,{typed}"})
    assert outcome.exported["envelopes"][0]["cost"] == {"diamonds": 8}


@pytest.mark.parametrize(
    "text",
    [
        "name,concept,secrets\nA,kind,\nname,secrets,concept\nB,killer,shy",
        "name,concept,secrets\nA,kind,\n NAME ,Concept,SECRETS\nB,shy,killer",
        "name,concept\nA,kind\n\nname,concept,secrets\nB,shy,killer",
        "Player,,Notes\nname,concept,secrets\nA,kind,\nB,shy,killer",
        'name,concept,secrets\nA,"=""kind""",\nB,shy,killer',
    ],
)
def test_each_block_of_rows_is_read_by_its_own_headings(tmp_path, text):
    found = heroes(tmp_path, text).exported["heroes"]
    assert [(h["name"], h["concept"], h["secrets"]) for h in found] == [
        ("A", "kind", []),
        ("B", "shy", ["killer"]),
    ]


def test_an_entry_may_be_named_like_a_field(tmp_path):
    found = heroes(tmp_path, "name,concept,secrets\nLuck,Player,Her name").clean
    assert [person.name for person in found.heroes] == ["Luck"]


@pytest.mark.parametrize(
    ("name", "text", "place", "words"),
    [
        ("heroes", "Character,luck\nA,1\nB,2", (1, 1), "change `Character` to `name`"),
        ("clocks", "name,segmnts\nA,1\nB,2", (1, 2), "change `segmnts` to `segments`"),
        ("envelopes", "title,label\nA,a\nB,b", (1, 1), "no column `cost` or `open_when`"),
        ("handouts", "title,text\nA,a\nB,b", (1, 1), "no column `to`"),
        ("clocks", "name,text,segments\nA,a,4\nB,b,", (3, 3), "fill in this cell"),
        ("clocks", "name,segments\nA,#REF!", (2, 2), "#REF!"),
        ("cast", "name,physicality,thought,hope\nA,1,1,1\nB,1,1,1", (1, 1), "`characters`"),
        ("heroes", "Name,A,B\nLuck,1,2\nConcept,x,y", (1, 1), "down the side"),
        ("heroes", 'name,goals,concept\nA,"a,\nb",\nB,"c, d","Hi," he said', (3, 3), "quote"),
        ("heroes", 'name,powers\nA,"Fly: Go up\nand away"', (2, 2), "`and away`"),
    ],
)
def test_one_fault_in_a_table_is_one_error(tmp_path, name, text, place, words):
    (error,) = (p for p in heroes(tmp_path, text, f"{name}.csv").problems if p.severity == "error")
    assert (error.line, error.column) == place
    assert words in f"{error.message} {error.hint}"


def test_a_stray_comma_that_shifts_cells_into_an_empty_column(tmp_path):
    problem = heroes(tmp_path, "name,secrets,concept\nA,,\nB,A spy, and a killer,").only
    assert (problem.code, problem.line) == ("surplus-cell", 3)


def test_ratings_on_one_line(tmp_path):
    found = heroes(tmp_path, 'name,actions\nA,"Run: 2, Hide: 1"').clean
    assert found.heroes[0].actions == (("Run", 2), ("Hide", 1))


def test_a_quotation_mark_in_an_unquoted_tsv_swallows_no_row(tmp_path):
    found = heroes(tmp_path, 'name\tconcept\nA\t"Open\nB\t6 ft 2"\n', "heroes.tsv").clean
    assert [person.concept.text for person in found.heroes] == ['"Open', '6 ft 2"']


@pytest.mark.parametrize("title", ["Notes", "Value"])
def test_a_setting_may_be_named_like_a_field(tmp_path, title):
    details = heroes(tmp_path, f"title,{title}\nvenue,Mill", "event.csv").clean.details
    assert (details.title, details.venue) == (title, "Mill")


def strike_cell(sheet):
    sheet["B3"].font = Font(strike=True)


def strike_word(sheet):
    sheet["B3"] = CellRichText("R&D is ", TextBlock(InlineFont(strike=True), "not "), "safe")


@pytest.mark.parametrize(
    ("change", "code", "names"),
    [
        (strike_cell, "struck-text", "ABC"),
        (strike_word, "struck-text", "ABC"),
        (lambda sheet: sheet.merge_cells("A3:B3"), "unread-cell", "AC"),
    ],
)
def test_formatting_that_changes_the_meaning_is_mentioned(tmp_path, change, code, names):
    data = workbook(change, S=[["name", "concept"], ["A", "a"], ["B", "b"], ["C", "c"]])
    outcome = heroes(tmp_path, data, "heroes.xlsx")
    assert (outcome.only.code, outcome.only.line) == (code, 3)
    assert "".join(person.name for person in outcome.event.heroes) == names


def test_tall_headings_are_no_entry(tmp_path):
    def change(sheet):
        sheet.merge_cells("A1:A2")
        sheet.merge_cells("B1:B2")

    data = workbook(change, S=[["name", "luck", "_paid"], [None, None, "_cash"], ["A", 1]])
    assert [person.name for person in heroes(tmp_path, data, "heroes.xlsx").clean.heroes] == ["A"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("heroes/act-one.csv", "name,luck\nA,1"),
        ("heroes.xlsx", workbook(One=[["name", "luck"], ["A"]], Two=[["name", "luck"], ["B"]])),
        ("event.xls", "x"),
        ("event.md", "Welcome."),
    ],
    ids=range(4),
)
def test_more_that_looks_meant_is_mentioned(tmp_path, name, content):
    problem = read_files(tmp_path, {"a.yaml": "", name: content}).only
    assert (problem.code, problem.file) == ("unread-file", name)
