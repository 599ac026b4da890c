import pytest
import yaml

from printgen.diagnostics import Problems
from printgen.inputs import yaml_file
from printgen.inputs.yaml_file import read_yaml
from tests.model.events import envelope, read, write


@pytest.fixture(autouse=True, params=["libyaml", "pure Python"])
def _both_parsers(request, monkeypatch):
    if request.param == "pure Python":
        monkeypatch.setattr(yaml_file, "LOADER", yaml.BaseLoader)


@pytest.mark.parametrize("typed", ["No", "0451", "21:30", "1.10", "2027-03-14", "1e3", "Null", "="])
def test_text_stays_as_typed(tmp_path, typed):
    assert envelope(tmp_path, f"code: {typed}").clean.envelopes[0].code == typed


def test_a_field_is_the_one_that_it_plainly_is(tmp_path):
    text = """
        Characters:
          - {Name: A, Physicality: +2, INFLUENCE: "5", thought: 5.0, hope: 1, wonders: [{name: W}]}
        envelopes: {title: B, open when: Dusk}
        orders: {name: Watch, color: red, Short-Name: W}
    """
    event = read(tmp_path, text).clean
    assert str(event.characters[0].attributes) == "2♣ 5♥ 5♦ 1♠"
    assert event.characters[0].assets[0].kind == "marvel"
    assert (event.envelopes[0].open_when, event.orders[5].colour) == ("Dusk", "#ff0000")


@pytest.mark.parametrize(
    ("lines", "cause", "fix"),
    [
        (["label: Warning: run"], "colon", 'label: "Warning: run"'),
        (["label: It reads:"], "colon", 'label: "It reads:"'),
        (["silence:", "  - **Run** now"], "*", '- "**Run** now"'),
        (["label: *Run* now"], "*", 'label: "*Run* now"'),
        (["label: [[abbie]] lied"], "[[", 'label: "[[abbie]] lied"'),
        (["label: [[abbie]]"], "[", '"[[abbie]]"'),
        (["label: [torn] page"], "[", '"[torn] page"'),
        (["label: {{ 7*7 }}"], "brackets", '"{{ 7*7 }}"'),
        (['label: "Hi," he said'], "quotation mark", "label: '\"Hi,\" he said'"),
        (["label: 'It's late'"], "quotation mark", "label: \"'It's late'\""),
        (["label: 'Tis late"], "not closed", '"\'Tis late"'),
        ([r'label: "C:\Users\gm"'], "backslash", r"label: 'C:\Users\gm'"),
        ([r'label: "C:\new\table"'], "backslash", r"'C:\new\table'"),
        (["label: @home"], "@", '"@home"'),
        (["label: > a verse"], ">", '"> a verse"'),
        (["label: !Danger here"], "!", '"!Danger here"'),
        (["label: &c and so on"], "&", '"&c and so on"'),
        (["only:", "  - Warning: run"], "colon", '"Warning: run"'),
        (["label:Runes"], "space", "label: Runes"),
        (["label: [a, b"], "not closed", "close it"),
        (["label: a", " code: b"], "indented", "line it up"),
        (["label: |", "  One.", "Two."], "indented", "|"),
    ],
)
def test_a_slip_names_its_cause_and_shows_the_fix(tmp_path, lines, cause, fix):
    problem = envelope(tmp_path, *lines, "location: Hall").only
    assert problem.line == 3 + len(lines)
    assert cause in problem.message
    assert fix in problem.hint


def test_a_tab_as_indent(tmp_path):
    problem = read(tmp_path, "event:\n\ttitle: A").only
    assert (problem.line, problem.message) == (2, "this line is indented with a tab")


def test_several_slips_and_what_follows_them_come_in_one_run(tmp_path):
    outcome = envelope(
        tmp_path, "label: A: b", "contents: **B** c", "holder: Abbie", "colaborate: no"
    )
    assert [(p.code, p.line) for p in outcome.problems] == [
        ("yaml-syntax", 4),
        ("yaml-syntax", 5),
        ("unknown-field", 7),
    ]


def test_fences_pasted_with_an_example(tmp_path):
    outcome = read(tmp_path, "```yaml\nheroes: [A]\n```")
    assert [(p.line, p.hint) for p in outcome.problems] == [(1, "delete it"), (3, "delete it")]


def test_a_mended_slip_hides_no_unknown_reference(tmp_path):
    assert envelope(tmp_path, "label: A: b", "holder: Zed").codes == [
        "yaml-syntax",
        "unknown-reference",
    ]


def test_a_name_of_unseen_characters_is_no_name(tmp_path):
    assert read(tmp_path, 'heroes: [{name: "\u00ad\t\u200b"}]').only.code == "missing-field"


def test_a_secret_indented_into_public_text(tmp_path):
    problem = envelope(tmp_path, "label: |", "  Runes.", "  contents: The butler did it.").only
    assert (problem.code, problem.line, problem.column) == ("field-in-text", 6, 7)


def test_a_first_line_that_is_indented_too_far(tmp_path):
    problem = envelope(tmp_path, "label: |", "      One.", "  Two.").only
    assert (problem.line, problem.hint) == (5, "indent it only as far as line 6")


def test_a_comma_inside_braces(tmp_path):
    assert "comma" in read(tmp_path, "heroes: [{name: A, concept: Big, loud}]").only.hint


@pytest.mark.parametrize(
    ("lines", "fix"),
    [
        (["label: Room #3"], '"Room #3"'),
        (["label: Room # 3"], '"Room # 3"'),
        (["label: #1 fan"], '"#1 fan"'),
        (["label:", "  # Heading", "  Text."], "label: |"),
    ],
)
def test_text_lost_to_a_comment_is_an_error(tmp_path, lines, fix):
    problem = envelope(tmp_path, *lines).only
    assert (problem.severity, problem.code) == ("error", "lost-comment")
    assert fix in problem.hint


def test_a_real_comment_is_no_warning(tmp_path):
    lines = ["label: Runes  # on the door", "collaborate: no #alone", 'code: "#3" #odd']
    assert envelope(tmp_path, *lines).clean.envelopes[0].code == "#3"


def test_a_colour_without_quotes_is_still_used(tmp_path):
    outcome = read(tmp_path, "orders:\n- name: Watch\n  colour: #8B1A1A")
    assert (outcome.only.code, outcome.event.orders[5].colour) == ("lost-comment", "#8b1a1a")


def test_documents_anchors_merges_and_empty_sections(tmp_path):
    text = """\
        ---
        defaults: &usual {physicality: 3, influence: 3, thought: 3, hope: 3}
        gear:
        characters:
          - &first {<<: *usual, name: A, Hope: 5, player: ~}
          - {<<: [*first], name: B}
          -
        ---
        ---
        heroes: {name: C, goals: One}
    """
    event = read(tmp_path, text).clean
    assert [(p.name, p.player) for p in event.people.values()] == [("A", ""), ("B", ""), ("C", "")]
    assert [character.attributes.spades for character in event.characters] == [5, 5]


def test_a_misspelt_section_is_not_excused_by_an_anchor_in_it(tmp_path):
    text = "heros:\n  - &a {name: A}\n  - {<<: *a, name: B}"
    assert read(tmp_path, text).only.code == "unknown-section"


def test_an_alias_cycle_names_the_loop(tmp_path):
    problem = read(tmp_path, "heroes: &all [{name: A, items: *all}]").only
    assert (problem.code, problem.column) == ("alias-loop", 32)
    assert "*all" in problem.message


def test_no_break_spaces_pasted_as_indentation(tmp_path):
    text = "heroes:\n\u00a0\u00a0-\u00a0name:\u00a0A\n\u00a0 \u00a0 luck: 2"
    assert read(tmp_path, text).clean.heroes[0].luck == 2


def test_a_python_tag_is_never_run(tmp_path):
    assert "yaml-syntax" in read(tmp_path, "event: !!python/object/apply:os.getcwd []").codes


def test_read_yaml_gives_located_nodes(tmp_path):
    write(tmp_path, {"theme.yaml": "fonts:\n  fallback: [é.ttf, 007]\n", "empty.yaml": ""})
    problems = Problems()
    second = read_yaml(tmp_path / "theme.yaml", "t", problems).get("fonts").get("fallback").items[1]
    assert (second.text, str(second.location)) == ("007", "t:2:21")
    assert read_yaml(tmp_path / "empty.yaml", "e", problems).pairs == ()
    assert read_yaml(tmp_path / "absent.yaml", "a", problems) is None
    assert [problem.code for problem in problems] == ["unreadable-file"]


@pytest.mark.parametrize(
    "pasted",
    ["- title: New\n  cost: 4D", "- title: New\ncost: 4D", "    title: New\n    cost: 4D"],
)
def test_an_entry_pasted_above_the_first_is_blamed_and_not_its_neighbour(tmp_path, pasted):
    problem = read(tmp_path, f"envelopes:\n{pasted}\n  - title: Old\n    cost: 7D").only
    assert problem.line == 2
    assert "line 4" in problem.message and "2 spaces" in problem.hint


def test_an_unused_anchor_is_a_warning_only_where_it_may_be_a_word(tmp_path):
    assert envelope(tmp_path, "label: &c and so on").only.code == "unused-anchor"
    assert not list(read(tmp_path, "event:\n  introduction: &x |\n    Come in.\n").problems)
