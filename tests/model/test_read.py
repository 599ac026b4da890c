import json
from pathlib import Path

import pytest

from printgen.model.authored import authored
from printgen.model.event import SECTIONS, Numbering
from printgen.model.export import export
from printgen.model.parsing.declarations import fields_of
from printgen.prose.wording import Words, bundled_words
from printgen.rules.cards import Cards
from tests.model.events import STATS, envelope, read, read_files, read_path, read_with_cast

EVERYTHING = Path(__file__).with_name("everything.yaml")


@pytest.fixture(scope="module")
def everything():
    return read_path(EVERYTHING).clean


def test_the_worked_fight_has_the_numbers_in_its_header():
    data = read_path(Path(__file__).parents[1] / "data" / "boar.yaml").exported
    abbie, _, carl = data["characters"]
    assert (abbie["power"], carl["power"], carl["toughness"]) == (12, 13, 5)
    assert (data["envelopes"][0]["code"], data["envelopes"][0]["cost"]) == ("E1", {"diamonds": 8})
    assert data["ka"][0]["cards"] == {"clubs": 8, "spades": 1}


def test_every_section_is_resolved(everything):
    abbie, carl = everything.characters
    assert everything.details.id == "the-vigil"
    assert everything.details.subtitle == "A night for Abbie Thorne"
    assert (abbie.order, abbie.office, carl.order) == (
        "shamar",
        ("synod", "magnate"),
        "night-watch",
    )
    assert [asset.name for asset in abbie.assets] == [
        "Gun",
        "Vest",
        "Sharpshooter",
        "Silver Tongue",
    ]
    assert abbie.background.text == "Abbie met Carla Voss once.\nIt went badly."
    assert [goal.text for goal in abbie.goals] == ["Find him; tell nobody", "Go home"]
    assert (carl.id, carl.short_name, carl.player) == ("carl-voss", "Carla", "Sam")
    wren = everything.heroes[0]
    assert (wren.packet, wren.actions, wren.encumbered) == (3, (("Sneak", 3), ("Sing", 0)), True)
    runes, cellar = everything.envelopes
    assert (runes.cost, runes.holder) == (Cards(clubs=3, diamonds=2), "carl-voss")
    assert (runes.only_people, runes.only_orders) == (
        ("abbie",),
        ("league-of-extranormal-inquiry",),
    )
    assert (cellar.code, cellar.open_when, cellar.inside) == ("0451", "21:30", "runes")
    hag = everything.ka[1]
    assert (hag.power, hag.toughness, hag.cards) == (8, 6, Cards(6, 1, 9, 1))
    assert everything.handouts[0].readers == ("abbie", "wren")
    assert everything.encounters[0].ka == ("boar", "boar")
    assert everything.encounters[0].hunters == ("abbie", "carl-voss")
    assert [(move.tier, move.secret) for move in everything.moves] == [("soft", 0), ("doom", 1)]
    assert everything.rules.attribute_points == 17
    assert (everything.settings.offset, everything.settings.back_offset) == ((36, -2), (0, 72))


def test_an_entry_adds_to_a_major_order(everything):
    shamar = everything.orders_by_id["shamar"]
    assert shamar.virtues == (*bundled_words().phrases["orders.shamar.virtues"], "Patience")
    assert shamar.motto == "Hold fast."
    assert len(shamar.description.blocks) > 2
    assert shamar.description.text.endswith("They meet at the mill.")
    watch = everything.orders[5]
    assert (watch.major, watch.colour, watch.sigil) == (False, "#000080", "moon")


def test_export_has_every_field_under_its_input_name(everything):
    data = json.loads(json.dumps(export(everything)))
    for section, form in SECTIONS.items():
        entry = data[section][0] if isinstance(data[section], list) else data[section]
        merged = {"id", "formerly", "notes", "silence"} if section == "cast" else set()
        assert set(fields_of(form.entry)) - merged <= set(entry), section
    abbie = data["characters"][0]
    assert abbie["background"] == "Abbie met [[carl]] once.\n\nIt went badly."
    assert abbie["contacts"] == {"carl-voss": "Owes you."}
    assert [abbie["gear"][0], abbie["gear"][1]["name"]] == ["gun", "Vest"]
    assert abbie["attacks"] == {"physicality": 12, "influence": 6, "thought": 4, "hope": 2}
    assert data["envelopes"][1]["location"] == "Under the stairs"
    assert "everything.yaml" not in json.dumps(data)


def test_authored_gives_each_text_once_with_its_owner_and_line(everything):
    pieces = list(authored(everything))
    found = {p.text: (p.section, p.owner and p.owner.id, p.field) for p in pieces}
    assert found["It itches."] == ("gear", "abbie", "text")
    assert found["Rubbing"] == ("items", "runes", "name")
    assert found["Be elsewhere."] == ("powers", "wren", "text")
    assert found["It charges."] == ("abilities", "boar", "text")
    assert found["Owes you."] == ("characters", None, "contacts")
    assert found["Under the stairs"] == ("envelopes", None, "location")
    assert found["Bring candles."] == ("event", None, "notes")
    assert [piece.text for piece in pieces].count("Gun") == 1
    goal = next(piece for piece in pieces if piece.text == "Go home")
    assert goal.location.lines[goal.location.line - 1].endswith("- Go home")
    assert "Division Six" not in found


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ("the shamar", "shamar"),
        ("Division 6", "division-six"),
        ("The Division", "division-six"),
        ("League", "league-of-extranormal-inquiry"),
        ("CHORUS OF LEGEND", "chorus-of-legend"),
    ],
)
def test_a_major_order_by_any_of_its_names(tmp_path, typed, order):
    event = read(tmp_path, f"characters: {{name: A, order: {typed}, {STATS}}}").clean
    assert event.characters[0].order == order


def test_a_translated_order_answers_to_both_names(tmp_path):
    words = Words({**bundled_words().phrases, "orders.division-six.name": "Abteilung Sechs"})
    text = f"""
        characters:
          - {{name: A, order: Abteilung Sechs, {STATS}}}
          - {{name: B, order: Division Six, {STATS}}}
        orders: [{{name: Division Six, briefing: Hush.}}]
    """
    event = read(tmp_path, text, words=words).clean
    assert {character.order for character in event.characters} == {"division-six"}
    assert event.orders[4].name == "Abteilung Sechs"


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("heroes: [{name: W, health: 3, harm: 4}]", "harm-range", "4 harm"),
        ("heroes: [{name: W, actions: {Run: 1, run: 2}}]", "duplicate-key", "twice"),
        ("heroes: [{name: Carl Voss}]", "duplicate-id", "people.yaml:3"),
        ("heroes: [{name: W, contacts: {Abbie: a, abbie-thorne: b}}]", "duplicate-key", "twice"),
        ("clocks: [{name: C, segments: 4, filled: 5}]", "filled-range", "5 filled"),
        ("clocks: [{name: C}]", "missing-field", "`segments`"),
        ("handouts: [{title: H}]", "no-readers", "nobody"),
        ("handouts: [{title: H, to: League}]", "no-readers", "no packet"),
        ("handouts: [{title: H, to: Abby}]", "unknown-reference", "`Abbie`"),
        ("envelopes: [{title: E}]", "missing-field", "open_when"),
        ("envelopes: [{title: E, cost: 1D, inside: E}]", "envelope-loop", "E is inside E"),
        ("ka: [{name: K, power: 3}]", "missing-field", "`toughness` or `cards`"),
        ("ka: [{name: K, physicality: 3}]", "missing-field", "`influence`"),
        ("ka: [{name: K, power: 3, toughness: 0, cards: 1C}]", "number-range", "from 1"),
        ("encounters: [{name: F, ka: Boar}]", "unknown-reference", "KA"),
        ("gear: [{name: Rope}]", "unused-entry", "never printed"),
        ("moves: [{tier: medium, text: T}]", "bad-value", "soft, hard or doom"),
        ("orders: [{name: Shamar}, {name: The Shamar}]", "duplicate-id", "shamar"),
        ("orders: [{name: Shamer}]", "similar-order", "shamar"),
        ("orders: [{name: Watch, sigil: mooon}]", "bad-value", "`moon`"),
        ("orders: [{name: Watch, colour: mud}]", "bad-value", "colour"),
        ("cast: [{character: Carl}, {character: carl-voss}]", "cast-twice", "event.yaml:1"),
        ("event: {format: 3, novelty: 1}", "newer-format", "format 3"),
        ("event: {site: example.org}", "bad-site", "https://"),
        ("event: {site: 'javascript:alert(1)'}", "bad-site", "https://"),
        ("print: {offset: '3,0'}", "bad-value", "no unit"),
        ("print: {duplex: yes}", "bad-value", "long-edge"),
        ("envelops: []", "unknown-section", "`envelopes`"),
        ("title: Vigil", "unknown-section", "`event:`"),
        ("- name: Abbie", "wrong-shape", "section"),
        (f"characters: {{name: A, order: Shammar, {STATS}}}", "unknown-reference", "`shamar`"),
        (f"characters: {{name: A, order: Owls, {STATS}}}", "unknown-reference", "to `orders`"),
        (
            f"characters: {{name: A, gear: {{name: Curse, toughness: -3}}, {STATS}}}",
            "toughness-range",
            "A has 0",
        ),
    ],
)
def test_one_mistake_is_one_problem(tmp_path, text, code, words):
    problem = read_with_cast(tmp_path, text).only
    assert problem.code == code
    assert words in f"{problem.message} {problem.hint} {problem.location}"
    assert problem.hint


def test_all_problems_in_one_run_and_a_usable_event(tmp_path):
    outcome = read(
        tmp_path,
        """\
        characters:
          - name: Abbie Thorne
            physicallity: 3
            influence: 3
            thought: 14
            hope: 5.5
        envelopes:
          - {title: A, cost: 8, holder: Abbie}
          - {title: B, cost: 1D, inside: C, holder: Abbie}
          - {title: C, cost: 1D, inside: B}
        """,
    )
    assert [(p.code, p.line, p.column) for p in outcome.problems] == [
        ("unknown-field", 3, 5),
        ("attribute-range", 5, 14),
        ("bad-value", 6, 11),
        ("bad-cards", 8, 22),
        ("held-and-inside", 9, 45),
        ("envelope-loop", 10, 34),
    ]
    assert outcome.problems[0].hint == "did you mean `physicality`?"
    assert outcome.problems[1].message == "Thought must be from 1 to 13, but Abbie Thorne has 14"
    assert "B is inside C is inside B" in outcome.problems[5].message
    assert outcome.event.characters[0].toughness.total >= 1
    assert [e.inside for e in outcome.event.envelopes] == [None, "c", None]


def test_a_broken_file_does_not_make_its_entries_unknown(tmp_path):
    files = {"a.yaml": "characters: [{name: Abbie", "b.yaml": "event: {venue: '[[abbie]]'}"}
    assert read_files(tmp_path, files).codes == ["yaml-syntax"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("envelopes:\n- {title: Box, cost: 1D}\n- {title: BOX, cost: 1D}", "duplicate-id"),
        (
            "envelopes:\n- {title: A, code: x, cost: 1D}\n- {title: B, code: X, cost: 1D}",
            "duplicate-code",
        ),
        ("event:\n  title: A\n  title: B", "duplicate-key"),
        ("event:\n  title: A\n  Title: B", "duplicate-key"),
    ],
)
def test_a_repeat_names_both_places(tmp_path, text, code):
    problem = read(tmp_path, text).only
    assert (problem.code, problem.line) == (code, 3)
    assert "event.yaml:2:" in problem.message


def test_silence_covers_only_its_own_entry_and_never_an_error(tmp_path):
    text = """\
        gear:
          - name: Rope
            silence: unused-entry
          - name: Lamp
          - {name: Axe, power: much, silence: [bad-value, unused-entry]}
    """
    problems = read(tmp_path, text).problems
    assert [(p.code, p.line) for p in problems] == [("unused-entry", 4), ("bad-value", 5)]


def test_two_characters_may_each_have_a_gun(tmp_path):
    text = f"""
        characters:
          - {{name: A, gear: [{{name: Gun, power: 1}}, {{name: Gun}}], {STATS}}}
          - {{name: B, gear: {{Gun: {{power: 2}}}}, {STATS}}}
    """
    first, second = read(tmp_path, text).clean.characters
    assert [asset.id for asset in first.assets] == ["gun", "gun-2"]
    assert (second.assets[0].id, second.power().total) == ("gun", 5)


@pytest.mark.parametrize(
    ("name", "identifier"),
    [
        ('Jo "Knuckles" Reed', "jo-knuckles-reed"),
        ("Act 1: The Well", "act-1-the-well"),
        ("A/B", "a-b"),
        ("CON", "con_"),
        ("O’Brien", "obrien"),
        ("Łucja Dvořák", "łucja-dvořák"),
        ("Жанна", "жанна"),
        ("李 明", "李-明"),
    ],
)
def test_ids_are_legal_file_names(tmp_path, name, identifier):
    text = f"event: {{title: '{name}'}}\nheroes: [{{name: '{name}', goals: '[[{name}]]'}}]"
    event = read(tmp_path, text).clean
    assert (event.details.id, event.heroes[0].id) == (identifier, identifier)
    assert event.heroes[0].goals[0].text == name


def test_names_without_letters_and_long_names_get_distinct_ids(tmp_path):
    names = ["..", "???", "x" * 300 + "a", "x" * 300 + "b"]
    heroes = read(tmp_path, f"heroes: {json.dumps([*names, {'name': 'Z', 'id': '../z'}])}").clean
    identifiers = [hero.id for hero in heroes.heroes]
    assert len(set(identifiers)) == 5
    assert all(len(i) <= 100 and i.replace("-", "").isalnum() for i in identifiers)


def test_an_event_with_no_title_is_named_for_its_file_or_folder(tmp_path):
    assert read(tmp_path / "The Mill", "").clean.details.id == "the-mill"
    assert read_path(tmp_path / "The Mill" / "event.yaml").clean.details.title == "event"


def test_printed_numbers_and_codes_never_change_or_come_back(tmp_path):
    text = """
        heroes: [New, Old]
        cast: [{character: Old, absent: true}]
        envelopes:
          - {title: Late, cost: 1D}
          - {title: Kept, cost: 1D}
          - {title: Mine, cost: 1D, code: E6}
          - {title: Later, cost: 1D}
    """
    printed = Numbering({"old": 1, "gone": 2}, {"kept": "E1", "mine": "E2", "gone": "E4"})
    event = read(tmp_path, text, numbering=lambda _: printed).clean
    assert [(person.id, person.packet) for person in event.people.values()] == [
        ("old", 1),
        ("new", 3),
    ]
    assert [person.id for person in event.present] == ["new"]
    assert [e.code for e in event.envelopes] == ["E5", "E1", "E6", "E7"]


def test_a_given_code_wins_over_a_default_and_over_a_printed_one(tmp_path):
    text = "envelopes: [{title: A, cost: 1D}, {title: B, cost: 1D, code: E1}]"
    assert [e.code for e in read(tmp_path, text).clean.envelopes] == ["E2", "E1"]
    outcome = read(tmp_path, text, numbering=lambda _: Numbering(codes={"a": "E1"}))
    assert outcome.only.code == "code-reused"
    assert [e.code for e in outcome.event.envelopes] == ["E2", "E1"]


@pytest.mark.parametrize("names", ["[Abbie, Carl]", "Abbie; Carl", "Abbie, Carl"])
def test_names_in_a_list_or_on_one_line(tmp_path, names):
    event = envelope(tmp_path, f"only: {names}").clean
    assert event.envelopes[0].only_people == ("abbie-thorne", "carl-voss")


def test_a_name_shared_by_a_character_and_an_order_is_ambiguous(tmp_path):
    text = "heroes: [League Smith]\nhandouts: {title: H, to: League}"
    assert read(tmp_path, text).only.code == "ambiguous-reference"


def test_reading_again_sees_an_edit_of_the_same_size(tmp_path):
    assert read(tmp_path, "event: {title: Aaa}").clean.details.title == "Aaa"
    assert read(tmp_path, "event: {title: Bbb}").clean.details.title == "Bbb"
    assert read(tmp_path, "evnt: 1").codes == read(tmp_path, "evnt: 1").codes == ["unknown-section"]
