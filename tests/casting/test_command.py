import json
import random
from itertools import permutations

import openpyxl
import pytest
from typer.testing import CliRunner

from printgen.cli import app
from tests.paper import character, write_event

STATS = "physicality: 3, influence: 3, thought: 3, hope: 3"
EVENT = f"""\
# Our game
characters:
  - {{id: abbie, name: Abbie Thorne, themes: [romance], contacts: {{carl: An old flame.}}, {STATS}}}
  - {{id: carl, name: "Carl, Duke of Voss", themes: "betrayal, Romance", {STATS}}}
  - {{id: dana, name: Dana Reed, themes: [grief], {STATS}}}
"""
PLAIN = """\
player,email,choices,vetoes
Jo Park,jo@example.org,Abbie; Dana,
Sam Reyes,sam@example.org,Abbie; Carl,grief
Kim Lo,kim@example.org,Dana,romance
"""
BEST = [("abbie", "Jo Park", 1), ("carl", "Sam Reyes", 2), ("dana", "Kim Lo", 1)]


@pytest.fixture
def cast(tmp_path):
    (event := tmp_path / "event").mkdir()
    (event / "event.yaml").write_text(EVENT)

    def run(table, *flags, name="answers.csv"):
        if table is not None:
            (tmp_path / name).write_text(table, "utf-8")
        arguments = ["cast", str(event), "--signups", str(tmp_path / name), *flags]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    run.event = event
    return run


def parts(result):
    assert result.exit_code == 0, result.stderr
    return [tuple(one.values()) for one in json.loads(result.stdout)["cast"]]


def exported(event):
    return json.loads(CliRunner().invoke(app, ["export", str(event)]).stdout)


FORMS = {
    "plain": (PLAIN, []),
    "by hand": (
        "Sign-ups for May;;\n\nNAME;Choice 2;1st choice;Veto\nJo Park;dana;ABBIE;none\n;;;\n"
        "Sam Reyes;Carl;Abbie Thorne;Dana\nKim Lo;;Reed;Abbie and Carl\n",
        [],
    ),
    "numbered": (
        'player,choices\nJo Park,"2. Dana, 1. Abbie"\nSam Reyes,1) Abbie 2) Carl\nKim Lo,Dana\n',
        [],
    ),
    "ticks joined by commas": (
        "Timestamp,What is your name?,Who would you like?,Won't play\n"
        '3/14/2027 9:05:11,Jo Park,"Abbie Thorne, Dana Reed",\n'
        '3/14/2027 9:06:00,Sam Reyes,"Abbie Thorne, Carl, Duke of Voss",grief\n'
        '3/14/2027 9:07:00,Kim Lo,Dana Reed,"romance, betrayal"\n',
        ["player=What is your name?", "choices=who would you like", "vetoes=Won’t play"],
    ),
    "a grid of ranks": (
        'Name,Rank [Abbie Thorne],"Rank [Carl, Duke of Voss]",Rank [Dana Reed],Vetoes [romance]\n'
        "Jo Park,1st,,2nd,No\nSam Reyes,First choice,2,,\nKim Lo,,,1,Yes\n",
        ["choices=Rank"],
    ),
    "a grid of names": (
        "Name,Top [First],Top [Second]\nJo Park,Abbie,Dana\nSam Reyes,Abbie,Carl\nKim Lo,Dana,\n",
        ["choices=Top"],
    ),
}


@pytest.mark.parametrize(("table", "columns"), FORMS.values(), ids=FORMS)
def test_every_kind_of_table_gives_the_same_casting_with_no_warning(cast, table, columns):
    result = cast(table, "--json", *(f"--column={column}" for column in columns))
    assert parts(result) == BEST
    assert "warning" not in result.stderr


def test_a_workbook_from_microsoft_forms(cast, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["ID", "Start time", "Email", "Name", "Your name", "Rank the parts"])
    rows = [("Jo Park", "Abbie;Dana;"), ("Sam Reyes", "Abbie;Carl;"), ("Kim Lo", "Dana;")]
    for number, row in enumerate(rows, 1):
        book.active.append([number, "2027-03-14", "anonymous", None, *row])
    book.save(tmp_path / "a.xlsx")
    assert parts(cast(None, "--json", "--column=choices=Rank the parts", name="a.xlsx")) == BEST


def test_it_says_why(cast):
    said = cast(PLAIN).stdout
    assert "Their 2nd choice. Abbie Thorne goes to Jo Park, whose 1st choice it is." in said


def test_a_heading_that_is_not_plain_is_never_guessed(cast):
    result = cast("Name,Who do you fancy?\nJo,Abbie\n")
    assert result.exit_code == 1 and '--column "FIELD=Who do you fancy?"' in result.stderr
    result = cast("Who?,Choices\nJo,Abbie\n")
    assert result.exit_code == 1 and '--column "player=HEADING"' in result.stderr


def test_a_second_answer_counts_in_the_place_of_the_first(cast):
    result = cast(PLAIN + "Lee,,Carl,\njo,JO@example.org,Carl,\n", "--json")
    assert parts(result)[:2] == [("abbie", "Sam Reyes", 1), ("carl", "jo", 1)]
    assert json.loads(result.stdout)["waiting"] == ["Lee"]
    assert "jo answered again, so this row counts, in the place of row 2" in result.stderr


@pytest.mark.parametrize("second", ["Jo Park,other@example.org", "Max Park,jo@example.org"])
def test_two_people_may_share_a_name_or_an_address(cast, second):
    result = cast(f"player,email\nJo Park,jo@example.org\n{second}\n", "--json")
    assert len(parts(result)) == 2 and "taken for someone else" in result.stderr


def test_a_choice_may_be_typed_without_its_accents(tmp_path):
    event = write_event(
        tmp_path / "own", characters=[character("Søren Vik"), character("Inés Paz")]
    )
    (table := tmp_path / "answers.csv").write_text("player,choices\nJo,Ines\nMo,soren vik\n")
    result = CliRunner().invoke(app, ["cast", str(event), "--signups", str(table), "--json"])
    assert parts(result) == [("søren-vik", "Mo", 1), ("inés-paz", "Jo", 1)]


def test_an_unknown_choice_keeps_the_ranks_after_it_and_an_unknown_veto_stops(cast):
    result = cast("player,choices\nJo,Abby Thorn; Dana\n", "--json")
    assert parts(result) == [("dana", "Jo", 2)]
    assert "row 2" in result.stderr and "did you mean `Abbie Thorne`?" in result.stderr
    result = cast("player,vetoes\nJo,romanse\n")
    assert result.exit_code == 1 and "did you mean `romance`?" in result.stderr


def test_vetoes_that_leave_no_casting_name_the_smallest_group(cast):
    result = cast("player,vetoes\nAl,\nJo,romance\nSam,Abbie; Carl\n")
    assert result.exit_code == 1
    assert "the vetoes of Jo and Sam leave only Dana Reed for the 2 of them" in result.stderr


def test_those_who_ask_are_kept_apart_or_told(cast):
    table = "player,choices,avoid,vetoes\nJo,Abbie,Sam,{0}\nSam Reyes,Carl; Dana,,{0}\n"
    assert parts(cast(table.format(""), "--json"))[1] == ("dana", "Sam Reyes", 2)
    assert "Jo asked to be kept apart from Sam Reyes, but" in cast(table.format("grief")).stderr


def test_writing_keeps_the_file_and_the_next_run_moves_nobody(cast):
    table = "Who?,Email,Pronouns,choices,likes\n=Jo # [[abbie]],jo@example.org,xe/xem,Carl,grief\n"
    assert cast(table, "--column=player=Who?", "--write").exit_code == 0
    assert (cast.event / "event.yaml").read_text().startswith(EVENT)
    (jo,) = exported(cast.event)["cast"]
    assert (jo["character"], jo["player"], jo["pronouns"]) == ("carl", "=Jo # [[abbie]]", "")
    assert (jo["email"], jo["player_pronouns"]) == ("jo@example.org", "xe/xem")
    again = cast(table + "Sam,,,Carl; Dana,\n", "--json", "--write")
    assert parts(again) == [("carl", "=Jo # [[abbie]]", 1), ("dana", "Sam", 2)]
    assert len(exported(cast.event)["cast"]) == 2


@pytest.mark.parametrize("format", [1, 2])
def test_sign_ups_that_lie_in_the_event_are_no_part_of_it(cast, format):
    (cast.event / "event.yaml").write_text(f"{EVENT}event: {{format: {format}}}\n")
    result = cast(PLAIN, "--json", name="event/signups.csv")
    assert parts(result) == BEST and "warning" not in result.stderr


def test_a_spreadsheet_is_never_rewritten(cast):
    (cast.event / "cast.csv").write_text(rows := "character,player\nabbie,Pat\n")
    assert parts(cast("player,choices\nJo,Abbie; Dana\n", "--json", "--write"))[1][:2] == (
        "dana",
        "Jo",
    )
    (cast.event / "cast.csv").write_text(rows := rows + "carl,\n")
    result = cast("player\nKim\n", "--write")
    assert result.exit_code == 1 and "has a row in cast.csv" in result.stderr
    assert (cast.event / "cast.csv").read_text() == rows


def test_the_rules_are_weighed_in_their_order(cast):
    themes = {"abbie": {"romance"}, "carl": {"romance", "betrayal"}, "dana": {"grief"}}
    for seed in range(25):
        rng = random.Random(seed)
        wishes = [
            (rng.sample(list(themes), rng.randint(0, 3)), rng.sample(["romance", "grief"], 1))
            for _ in range(rng.randint(2, 3))
        ]
        rows = "".join(f"P{n},{';'.join(c)},{t[0]}\n" for n, (c, t) in enumerate(wishes))

        def score(chosen, wishes=wishes):
            pairs = list(zip(chosen, wishes, strict=True))
            ranks = [choices.index(part) + 1 for part, (choices, _) in pairs if part in choices]
            return -len(ranks), sum(ranks), -sum(t[0] in themes[part] for part, (_, t) in pairs)

        found = sorted(parts(cast("player,choices,likes\n" + rows, "--json")), key=lambda p: p[1])
        best = min(map(score, permutations(themes, len(wishes))))
        assert score([part for part, _, _ in found]) == best, seed


def test_players_who_asked_are_not_put_in_one_plot(cast):
    table = "player,choices,avoid\nJo,Carl,Sam\nSam,Dana; Eve,\n"
    eve = f"characters: [{{id: eve, name: Eve, {STATS}}}]\n"
    (cast.event / "more.yaml").write_text(eve)
    assert parts(cast(table, "--json")) == [("carl", "Jo", 1), ("dana", "Sam", 1)]
    (cast.event / "plots.yaml").write_text("plots: [{name: Debt, parts: [carl, dana]}]")
    assert parts(cast(table, "--json")) == [("carl", "Jo", 1), ("eve", "Sam", 2)]


def test_an_optional_part_is_cast_last_unless_a_veto_needs_it(cast):
    (cast.event / "event.yaml").write_text(EVENT.replace("id: dana,", "id: dana, optional: true,"))
    table = "player,choices,vetoes\nJo,Dana; Abbie,{}\nSam,Carl,\n"
    assert parts(cast(table.format(""), "--json")) == [("abbie", "Jo", 2), ("carl", "Sam", 1)]
    assert "Nobody plays: Dana Reed (optional)" in cast(None).stdout
    assert ("dana", "Jo", 1) in parts(cast(table.format("romance"), "--json"))
    assert ("dana", "Jo", 1) in parts(cast(table.format("") + "Kim,,\n", "--json"))


def test_one_form_gives_a_part_to_as_many_as_it_can_over_the_runs(cast):
    (cast.event / "runs.yaml").write_text("runs: [Saturday, Sunday]")
    days = ["Saturday; Sunday", "either", "", "Saturday", "Saturday", "Sunday", "Saturday"]
    table = "player,Which days\n" + "".join(f"P{n},{own}\n" for n, own in enumerate(days))
    found = [
        {player for _, player, _ in parts(cast(table, "--json", "--write", "--run", run))}
        for run in ("saturday", "sunday")
    ]
    assert found[0] | found[1] == {f"P{n}" for n in range(6)}
    assert {"P3", "P4"} <= found[0] and "P5" in found[1]
