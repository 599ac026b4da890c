"""Words that syntax would eat, asides that would be printed, and messages that must not mislead."""

import pytest

from printgen.checks.old_names import check_old_names
from printgen.diagnostics import Problems
from printgen.model.parsing.short_names import short_name_of
from printgen.options import find_people
from printgen.prose.tree import ItemList, Paragraph, Quote, Table
from tests.inputs.test_habits import hero
from tests.inputs.test_tables import table
from tests.model.events import envelope, prose, read, read_files


def contents(folder, text):
    return prose(folder, text).clean.envelopes[0].contents


@pytest.mark.parametrize(
    "line",
    [
        "contents: Press 4 4 1 # then turn the wheel left.",
        "contents: Dial 441 # Wait for the tone",
        "contents: Learn the # of the room and tell nobody.",
        "label: It is marked # in red chalk",
        "open_when: Someone has pressed # twice over",
    ],
)
def test_a_hash_in_a_sentence(tmp_path, line):
    problem = envelope(tmp_path, line).only
    assert problem.code == "lost-comment"
    assert f'"{line.partition(": ")[2]}"' in problem.hint


@pytest.mark.parametrize(
    "line",
    [
        "contents: A moth. # sealed inside",
        "contents: A moth # Sealed inside.",
        "contents: A moth  # sealed inside",
        "contents: A moth # sealed",
        "contents: A moth # todo find a prop",
        "notes: Needs a prop # ask at the shop",
        "location: Room 13 # up the stairs",
        "holder: Abbie # the first to arrive",
        "contents: |\n      # The last page\n      It is torn.",
        "contents: |\n      Danger.\n      # KEEP OUT",
        "notes: |\n      Torn.\n      # note to self: ~~mend~~ it",
        'contents: "~~ Menu ~~ at https://example.org"',
        r'contents: "One\nTwo\n\nthree"',
    ],
)
def test_ordinary_comments_and_headings(tmp_path, line):
    assert envelope(tmp_path, line).problems == []


@pytest.mark.parametrize("word", [r"yes\no", r"either\this", r"left\right"])
def test_a_backslash_in_a_word(tmp_path, word):
    problem = envelope(tmp_path, f'label: "Say {word} now"').only
    assert (problem.code, word in problem.message) == ("lost-backslash", True)


@pytest.mark.parametrize(
    "text",
    [
        "- 2 to Hope after dark",
        "- 5 crowns is your balance",
        "> 3 wounds and you faint",
        ">= 3 wounds",
        "# 3 on the list",
        ">:( he wrote",
        "+ 2 to Thought\n- 2 to Hope\n- 1 Influence",
        "> 3 wounds: faint\n> 5 wounds: die",
    ],
)
def test_a_sign_is_printed(tmp_path, text):
    found = contents(tmp_path, text)
    assert (found.text, {type(block) for block in found.blocks}) == (text, {Paragraph})


@pytest.mark.parametrize(
    ("text", "kind", "printed"),
    [
        ("- 2 torches\n- 3 ropes", ItemList, "2 torches\n3 ropes"),
        ("- 21:00 Supper", ItemList, "21:00 Supper"),
        ("* 2 torches", ItemList, "2 torches"),
        ("- + 2 to Hope\n- - 1 to Luck", ItemList, "+ 2 to Hope\n- 1 to Luck"),
        ("> 3 men went in\n> and one came out", Quote, "3 men went in\nand one came out"),
        ("> 3 May 1921", Quote, "3 May 1921"),
    ],
)
def test_a_mark_before_a_number_may_still_be_a_mark(tmp_path, text, kind, printed):
    found = contents(tmp_path, text)
    assert ([type(block) for block in found.blocks], found.text) == ([kind], printed)


@pytest.mark.parametrize(
    ("cell", "goals"),
    [
        ("Find it\n- 5 crowns is your balance", ["Find it", "- 5 crowns is your balance"]),
        ("- Find it\n- 5 crowns to earn", ["Find it", "5 crowns to earn"]),
    ],
)
def test_a_sign_in_a_cell_that_is_a_list(tmp_path, cell, goals):
    event = read_files(tmp_path, {"heroes.csv": table([["name", "goals"], ["A", cell]])}).clean
    assert [goal.text for goal in event.heroes[0].goals] == goals


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("A baker.\n# note to self: she did it", "printed-comment"),
        ("A baker.\n# she is the one\nShe sings.", "printed-comment"),
        ("A baker. # She did it", "printed-comment"),
        ("A baker [GM: she did it] who sings.", "printed-comment"),
        ("A baker.\n// she did it", "printed-comment"),
        ("A baker %%she did it%%", "printed-comment"),
        ("A ~~poisoner~~ baker.", "struck-text"),
    ],
)
def test_an_aside_is_an_error(tmp_path, text, code):
    problem = prose(tmp_path, text).only
    assert (problem.severity, problem.code) == ("error", code)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "moves:\n- tier: doom\n  text: |\n    He rises.\n    secret: true"),
        ("a.yaml", "moves:\n- tier: doom\n  text: >\n    He rises.\n    Secret: yes"),
        ("a.yaml", "moves:\n- tier: doom\n  text: He rises.\n  notes: |\n    secret: true"),
        ("moves/a.md", "---\ntier: doom\n---\nsecret: true\n\nHe rises."),
        ("moves.csv", "tier,text\ndoom,He rises. (secret: yes)"),
        ("a.yaml", "heroes:\n- name: A\n  concept: |\n    Kind.\n    secrets: a killer"),
    ],
)
def test_a_secret_that_would_be_public_is_an_error(tmp_path, name, text):
    problem = read_files(tmp_path, {name: text}).only
    assert (problem.severity, problem.code) == ("error", "field-in-text")


def test_a_field_in_a_text_may_be_deliberate(tmp_path):
    assert hero(tmp_path, "concept: |\n  Her\n  secrets: none\nsilence: field-in-text").clean


def test_a_public_field_indented_into_a_text(tmp_path):
    problem = read(tmp_path, "event:\n  introduction: |\n    Hello.\n    venue: Mill").only
    assert (problem.severity, problem.code, problem.line) == ("error", "field-in-text", 4)


def test_text_pasted_from_word(tmp_path):
    text = (
        "\tYou kept the key.\n\tNobody asked.\n\uf0b7\tPay\no\tin silver\n"
        "2.\tOpen\na.\tquietly\nThen:\nWho\tOwes\nIvo\t4\nPia\t9\nThe end."
    )
    event = read_files(tmp_path, {"heroes/a.md": f"---\nname: A\n---\n{text}"}).clean
    first, second, bullets, numbers, then, debts, end = event.heroes[0].background.blocks
    assert [one.spans[0].text for one in (first, second, then, end)] == [
        "You kept the key.",
        "Nobody asked.",
        "Then:",
        "The end.",
    ]
    assert bullets.items[0].blocks[1].items[0].blocks[0].spans[0].text == "in silver"
    assert (numbers.items[0].marker, numbers.items[0].blocks[1].spans[0].text) == (
        "2.",
        "a. quietly",
    )
    assert isinstance(debts, Table)
    assert [[cell[0].text for cell in row] for row in debts.rows] == [
        ["Who", "Owes"],
        ["Ivo", "4"],
        ["Pia", "9"],
    ]


def test_paragraphs_that_were_never_wrapped(tmp_path):
    text = "You kept the key. " * 12 + "Nobody asked.\nThen it rained."
    assert contents(tmp_path, text).text == text


@pytest.mark.parametrize("bullet", "\uf0a7\uf0d8\uf0fc\uf076")
def test_wingdings_bullets(tmp_path, bullet):
    found = contents(tmp_path, f"{bullet}\tPay\n{bullet} Count")
    assert (type(found.blocks[0]), found.text) == (ItemList, "Pay\nCount")


def test_a_recast_warns_wherever_the_old_name_is_typed(tmp_path):
    text = """\
        heroes:
          - name: Kit Lavery
          - name: Kit Marlowe
            short_name: Marlowe
          - name: Ivo Penn
            background: |
              [[Kit Lavery]] and Kit Marlowe met Kit Lavery.
              Ask Lavery. Kitchen.
            contacts:
              Kit Lavery: Kit Lavery lied.
        cast:
          - {character: kit-lavery, name: Kat Jones, notes: Was Kit Lavery}
    """
    check_old_names(read(tmp_path, text).clean, problems := Problems())
    assert [(p.line, p.column) for p in problems] == [(7, 42), (8, 11), (10, 19)]
    assert all("`[[kit-lavery]]`" in problem.hint for problem in problems)


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Captain John Archer", "John"),
        ("Rev. Dr. Ada Vane", "Ada"),
        ("Mrs Hudson", "Mrs Hudson"),
        ("The Grey Stranger", "The Grey Stranger"),
        ("Lady of the Lake", "Lady of the Lake"),
        ("Captain", "Captain"),
        ("Zoë, the Bold", "Zoë"),
    ],
)
def test_a_title_is_no_short_name(name, short):
    assert short_name_of(name) == short


def test_references_by_a_first_word_keep_their_meaning(tmp_path):
    text = """\
        heroes:
          - name: Captain John Archer
            concept: "[[Captain.short_name]] and [[John]]"
          - name: John Smith
    """
    event = read(tmp_path, text).clean
    assert event.heroes[0].concept.text == "John and John Smith"
    assert find_people(event, ["Captain", "John"], Problems()) == set(event.people)


def test_a_deleted_character_who_is_mentioned(tmp_path):
    assert "`absent: true`" in envelope(tmp_path, "label: Ask [[zebedee]]").only.hint


LINES = [
    "event:",
    "  title: Vigil",
    "  venue: Mill",
    "heroes:",
    "  - name: Abbie",
    '    concept: "[[carl]] knows"',
    "    powers:",
    "      - name: Fly",
    "        text: Up",
    "    background: |",
    "      Born here.",
    "    goals: [Find him] # soon",
    "    luck: 1",
    "  - name: Carl",
    "    luck: 2",
    "    health: 5",
    "moves:",
    "  - tier: doom",
    "    text: The well",
    "",
]


@pytest.mark.parametrize("line", [1, 2, 3, 5, 6, 7, 8, 10, 13, 14, 15, 18])
def test_an_indentation_slip_is_placed_on_its_own_line(tmp_path, line):
    typed = LINES[line - 1]
    indent = len(typed) - len(typed.lstrip())
    for wrong in {max(0, indent - 1), indent + 1, indent + 2} - {indent}:
        lines = [*LINES[: line - 1], " " * wrong + typed.lstrip(), *LINES[line:]]
        problem = read_files(tmp_path, {"event.yaml": "\n".join(lines)}).only
        assert (problem.line, f"{indent or 'no'} spaces" in problem.hint) == (line, True), wrong
