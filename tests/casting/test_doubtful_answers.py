"""Answers that could be taken in two ways are never taken in silence."""

import pytest

from tests.casting.test_command import EVENT, cast, exported, parts  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("Name,Vetoes\nJo,I really do not want any romance\n", "did you mean `romance`?"),
        ("Name,Vetoes\nJo,Please not Dana!\n", "did you mean `Dana Reed`?"),
        ("Name,Vetoes [romance]\nJo,Never\n", "`Vetoes [romance]: Never` is not understood"),
        ("Name,Vetoes\nJo,betrayal (and grief)\n", "did you mean `betrayal` and `grief`?"),
        ("Name,Vetoes\nJo,no fights\n", "Jo's veto `no fights` is not understood"),
        ('Name,Vetoes\nJo,"grief, spiders"\n', "Jo's veto `grief, spiders`"),
        ("Name,Vetoes\nJo,Yes\n", "Jo's veto `Vetoes: Yes`"),
        ("Name,Choices,Anything you won't play?\nJo,Abbie,kissing\n", "sounds like vetoes"),
        ("Name,Choices,演じたくないもの\nJo,Abbie,romance\n", "names characters or themes"),
        ("Name,Vetoes,Notes,\nJo,,Hello,grief\n", "has no heading, and names"),
    ],
)
def test_a_veto_that_is_not_understood_stops_the_casting(cast, table, said):
    result = cast(table)
    assert result.exit_code == 1
    assert said in " ".join(result.stderr.split())


def test_a_grid_of_what_they_are_happy_with_is_not_read_backwards(cast):
    result = cast("Name,Happy with [grief]\nJo,No\n", "--column", "vetoes=Happy with")
    assert result.exit_code == 1 and "did you mean `grief`?" in result.stderr


@pytest.mark.parametrize(
    ("table", "flags", "said"),
    [
        ("Name,Choices\nJo,lots of the stairs\n", [], "passed over"),
        ("Name,Themes [grief]\nJo,Yes\n", ["--column", "vetoes=Themes"], "a yes is taken"),
        ("Name,Choices\nJo,Dana\nTotal,\n", [], "row of totals"),
    ],
)
def test_a_doubtful_answer_is_a_warning(cast, table, flags, said):
    result = cast(table, "--json", *flags)
    assert [player for _, player, _ in parts(result)] == ["Jo"]
    assert said in result.stderr


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Sam,other@example.org", "its address is another"),
        ("Alice,sam@example.org", "its name is another"),
        ("Sam Ash,", "someone other than Sam"),
    ],
)
def test_a_row_that_is_like_someone_in_the_cast(cast, row, said):
    entry = "cast: [{character: abbie, player: Sam, email: sam@example.org}]"
    (cast.event / "cast.yaml").write_text(entry)
    assert said in " ".join(cast(f"Name,Email\n{row}\n").stderr.split())


def test_the_later_answer_counts_in_a_table_sorted_newest_first(cast):
    table = "Timestamp,Name,Choices\n3/14/2027 1:00:00 PM,Jo,Dana\n3/14/2027 9:00:00 AM,Jo,Carl\n"
    assert parts(cast(table, "--json")) == [("dana", "Jo", 1)]


def test_dates_that_could_be_either_way_round_keep_the_vetoes_of_both_answers(cast):
    table = "Timestamp,Name,Choices,Vetoes\n1/2/2027 9:00,Jo,Abbie,grief\n2/1/2027 9:00,Jo,Dana,\n"
    result = cast(table, "--json")
    assert parts(result)[0][0] != "dana"
    assert "could have the day or the month first" in " ".join(result.stderr.split())


def test_an_anonymous_microsoft_form_that_asks_for_an_address(cast):
    cast("ID,Email,Name,Your name,Email address\n1,anonymous,,Jo,jo@example.org\n", "--write")
    assert [one["email"] for one in exported(cast.event)["cast"]] == ["jo@example.org"]


def test_someone_cast_beforehand_has_only_their_blanks_filled(cast):
    entry = "cast: [{character: abbie, player: Sam, player_pronouns: she/her}]"
    (cast.event / "cast.yaml").write_text(entry)
    cast("Name,Email,Pronouns\nsam,sam@example.org,they/them\n", "--write")
    (sam,) = exported(cast.event)["cast"]
    saved = sam["player"], sam["email"], sam["player_pronouns"]
    assert saved == ("Sam", "sam@example.org", "she/her")


@pytest.mark.parametrize("veto", ["Abbie", "Thorne", "Abbie Thorne", "Noah"])
def test_a_veto_holds_by_the_name_that_a_character_had_before_the_cast_changed_it(cast, veto):
    (cast.event / "event.yaml").write_text(EVENT.replace("id: abbie,", "id: a1,"))
    (cast.event / "cast.yaml").write_text("cast: [{character: a1, name: Noah Lark}]\n")
    result = cast(f"Name,Choices,Vetoes\nSam,,{veto}\nJo,Carl,\nKim,Dana,\n", "--json")
    assert ("a1", "Sam", None) not in parts(result) and "passed over" not in result.stderr


def test_a_rank_is_not_taken_for_the_number_in_a_name(cast):
    (cast.event / "event.yaml").write_text(EVENT.replace("Dana Reed", "Guard 1"))
    result = cast("Name,Choices [Abbie],Choices [Guard 1]\nJo,1,2\n", "--json")
    assert parts(result) == [("abbie", "Jo", 1)]
