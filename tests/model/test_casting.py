import pytest

from printgen.prose.tree import Paragraph, Span, source_of
from tests.model.events import envelope, prose, read, read_with_cast

SENTENCE = (
    "[[a.They]] [[a.is/are]] [[a.themself]]; ask [[a.them]] for [[a.their]] key, [[a.theirs]]."
)


@pytest.mark.parametrize(
    ("pronouns", "printed"),
    [
        ("she/her", "She is herself; ask her for her key, hers."),
        ("He / Him", "He is himself; ask him for his key, his."),
        ("they/them", "They are themself; ask them for their key, theirs."),
        ("", "They are themself; ask them for their key, theirs."),
        ("she/they", "She is herself; ask her for her key, hers."),
        ("xe/xem/xyr/xyrs/xemself", "Xe is xemself; ask xem for xyr key, xyrs."),
    ],
)
def test_pronouns(tmp_path, pronouns, printed):
    hero = read(tmp_path, f"heroes: {{name: A, pronouns: '{pronouns}', goals: '{SENTENCE}'}}").clean
    assert hero.heroes[0].goals[0].text == printed


def test_unknown_pronouns_are_an_error_only_when_a_sentence_needs_them(tmp_path):
    assert read(tmp_path, "heroes: {name: A, pronouns: any}").only.severity == "warning"
    problems = read(tmp_path, "heroes: {name: A, pronouns: any, goals: '[[a.they]]'}").problems
    assert "error" in [problem.severity for problem in problems]


def test_one_line_recasts_a_character_everywhere(tmp_path):
    text = """
        event: {venue: "[[Abbie.short_name]]'s house"}
        cast: {character: Abbie, name: Abel Thorne, pronouns: he/him, player: Sam}
        heroes: {name: "[[abbie.short_name]]'s Ghost", goals: "[[ABBIE]] ([[abbie.player]])"}
        handouts: {title: "For [[abbie.them]]", to: Abel}
    """
    event = read_with_cast(tmp_path, text).clean
    assert event.details.venue == "Abel's house"
    assert event.heroes[0].name == "Abel's Ghost"
    assert event.heroes[0].goals[0].text == "Abel Thorne (Sam)"
    assert (event.handouts[0].title, event.handouts[0].readers) == ("For him", ("abbie-thorne",))
    assert source_of(event.heroes[0].goals[0]) == "[[ABBIE]] ([[abbie.player]])"


def test_a_new_name_never_takes_a_reference_from_an_original_one(tmp_path):
    text = "cast: {character: Abbie, name: Carl Thorne}\nevent: {venue: '[[Carl]]'}"
    assert read_with_cast(tmp_path, text).clean.details.venue == "Carl Voss"


def test_what_a_reference_prints_is_not_markdown(tmp_path):
    text = "heroes: {id: a, name: '# *Star* | _x_', goals: '[[a]] and **[[a.short_name]]**'}"
    assert read(tmp_path, text).clean.heroes[0].goals[0].blocks == (
        Paragraph((Span("# *Star* | _x_ and "), Span("#", bold=True))),
    )


def test_a_name_with_full_stops(tmp_path):
    text = "heroes: {name: Dr. J. Vane, goals: '[[Dr. J. Vane]] / [[dr. j. vane.They]]'}"
    assert read(tmp_path, text).clean.heroes[0].goals[0].text == "Dr. J. Vane / They"


@pytest.mark.parametrize(
    ("typed", "code", "hint"),
    [
        ("[[Abby]]", "unknown-reference", "did you mean `Abbie`?"),
        ("[[Abby.they]]", "unknown-reference", "did you mean `Abbie`?"),
        ("[[Voss]]", "unknown-reference", "did you mean `carl-voss`?"),
        ("[[abbie.thier]]", "unknown-reference", "did you mean `their`?"),
        ("[[abbie.secrets]]", "unknown-reference", "is/are"),
        ("[[carl.player]]", "no-player", "`player`"),
        ("[[abbie] said", "open-reference", "]]"),
    ],
)
def test_a_bad_reference_is_pointed_at(tmp_path, typed, code, hint):
    problem = prose(tmp_path, f"First line.\n\nThen {typed}").only
    assert (problem.code, problem.line, problem.column) == (code, 7, 12)
    assert hint in problem.hint


def test_a_short_name_that_two_share_is_ambiguous(tmp_path):
    problem = read_with_cast(tmp_path, "heroes: {name: Abbie Roe, goals: '[[abbie]]'}").only
    assert problem.code == "ambiguous-reference"
    assert "abbie-thorne" in problem.message
    assert "abbie-roe" in problem.message


def test_escaped_brackets_are_printed(tmp_path):
    box = envelope(tmp_path, r"label: a \[[b]]", r"open_when: a \[[b]]").clean.envelopes[0]
    assert box.label.text == box.open_when == "a [[b]]"


@pytest.mark.parametrize(
    "text",
    [
        "event: {title: 'For [[abbie.player]]'}",
        "event: {subtitle: 'For [[abbie.PLAYER]]', venue: '[[abbie.PLAYER]]'}",
        "moves: {tier: soft, text: '[[abbie.player]] trips'}",
        "heroes: {id: w, name: '[[abbie.player]]'}\nevent: {title: 'For [[w]]'}",
    ],
)
def test_no_reference_takes_a_player_to_the_site(tmp_path, text):
    outcome = read_with_cast(tmp_path, text)
    assert set(outcome.codes) == {"player-on-site"}
    details = outcome.event.details
    public = [details.title, details.subtitle, *(move.text.text for move in outcome.event.moves)]
    assert "priya" not in " ".join(public).lower()


def test_a_secret_move_may_name_a_player(tmp_path):
    text = "moves: {tier: soft, text: '[[abbie.player]] trips', secret: true}"
    assert read_with_cast(tmp_path, text).clean.moves[0].text.text == "Priya trips"


def test_a_player_typed_into_the_title_is_a_warning(tmp_path):
    assert read_with_cast(tmp_path, "event: {title: Priya's Party}").only.code == "player-named"


def test_names_cannot_refer_round_in_a_loop(tmp_path):
    text = "heroes: [{id: a, name: '[[b]]'}, {id: b, name: '[[a]]'}]"
    assert set(read(tmp_path, text).codes) == {"reference-loop"}
