import pytest

from printgen.app.workspace import Workspace
from printgen.diagnostics import Problems
from printgen.reading.event import read_event
from tests.app.running import running, small_event
from tests.paper import character

TABLE = b"""\
Timestamp,Who are you?,Email,Pronouns,First choice,Second choice,Vetoes,Avoid
1,Jo Park,jo@example.org,they/them,Abbie Thorne,Carl Okafor,,Kim
2,Sam Reyes,sam@example.org,he/him,Abbie Thorne,,Carl Okafor,
3,Lee Wu,,,,,Abbie Thorne,
4,Max Hale,,,Carl Okafor,,,
5,Kim Lo,,,Carl Okafor,Abbie Thorne,,
6,Ola Berg,,,,Abbie Thorne,,
"""


@pytest.fixture
def event(tmp_path):
    (tmp_path / "event").mkdir()
    people = [
        character("Abbie Thorne", pronouns="she/her", themes=["romance"]),
        character("Carl Okafor", contacts={"abbie": "An old flame."}),
    ]
    return small_event(tmp_path / "event", characters=people)


def saved(event, field="player"):
    return [getattr(one, field) for one in read_event(event, Problems()).cast]


def matched(client):
    columns = client.send("cast/signups", TABLE, name="answers.csv")["columns"]
    fields = {column["heading"]: column["field"] for column in columns}
    return client.send("cast/columns", fields | {"Who are you?": "player"})["casting"]


def players(casting):
    return [part["player"] and part["player"]["name"] for part in casting["parts"]]


def test_the_forms_own_questions_need_no_matching(app, event):
    client = app.open(event)
    titles = [question["title"] for question in client.ask("cast/questions")]
    table = f"{','.join(titles)}\n{','.join('x' for _ in titles)}\n".encode()
    columns = client.send("cast/signups", table, name="a.csv")["columns"]
    assert "Likes" in titles and all(column["field"] for column in columns)


def test_a_drop_out_is_replaced_by_the_best_who_waits_and_outlasts_a_restart(tmp_path, event):
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        assert players(matched(client)) == ["Sam Reyes", "Jo Park"] and not saved(event)
        client.send("cast/move", {"action": "save"})
        client.send("cast/move", {"action": "drop out", "player": "sam_reyes sam@example.org"})
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        casting = client.ask("cast/board")["casting"]
        # Lee vetoed Abbie, Max did not choose her, and Kim is to be kept from Jo.
        offer = casting["parts"][0]["offer"]
        assert (players(casting), offer["name"]) == ([None, "Jo Park"], "Ola Berg")
        client.send("cast/move", {"action": "move", "player": offer["key"], "part": "abbie-thorne"})
        client.send("cast/move", {"action": "save"})
        assert saved(event) == ["Ola Berg", "Jo Park"]
        assert saved(event, "email") == ["", "jo@example.org"]
        assert read_event(event, Problems()).signups.player == ("Who are you?",)
        client.send("cast/forget")
    assert not [
        file for file in tmp_path.rglob("*") if file.is_file() and b"Max Hale" in file.read_bytes()
    ]


def test_what_was_set_for_a_player_does_not_stay_with_the_part(app, event):
    client, jo = app.open(event), "jo_park jo@example.org"
    matched(client)
    client.send("cast/move", {"action": "save"})
    assert saved(event, "pronouns") == ["she/her", ""]
    client.send("cast/move", {"action": "give pronouns", "player": jo, "part": "carl-okafor"})
    key = [e["key"] for e in client.ask("write/outline")["entries"] if e["section"] == "cast"][1]
    client.send("write/set", {"key": key, "values": {"large_print": "yes"}})
    assert saved(event, "pronouns") == ["she/her", "they/them"]
    client.send("cast/move", {"action": "move", "player": jo, "part": "abbie-thorne"})
    sam = {"player": "sam_reyes sam@example.org", "part": "carl-okafor"}
    client.send("cast/move", {"action": "accept", **sam})
    client.send("cast/move", {"action": "save"})
    assert saved(event, "pronouns") == ["she/her", ""]
    assert saved(event, "large_print") == [True, False]


@pytest.mark.slow
def test_casting_by_drag_and_by_keyboard_in_chromium(app, event, page):
    from playwright.sync_api import expect

    page.goto(f"{app.open(event).address}#/cast")
    table = {"name": "answers.csv", "mimeType": "text/csv", "buffer": TABLE}
    page.get_by_label("Choose the table").set_input_files(table)
    page.get_by_label("Who are you?").select_option("player")
    page.get_by_role("button", name="Propose a casting").click()
    abbie, carl = (page.get_by_role("listitem", name=n) for n in ("Abbie Thorne", "Carl Okafor"))
    abbie.get_by_role("button", name="Sam Reyes").drag_to(carl)
    expect(carl).to_contain_text("Sam Reyes vetoed Carl Okafor.")
    expect(page.get_by_role("button", name="Save the casting")).to_be_disabled()
    carl.get_by_label("Pinned").uncheck()
    page.get_by_role("button", name="Max Hale").press("Enter")
    carl.get_by_role("button", name="Max Hale here: 1st choice").press("Enter")
    page.get_by_role("button", name="Solve again").click()
    page.get_by_role("button", name="Save the casting").click()
    expect(page.get_by_text("This is the saved cast.")).to_be_visible()
    assert saved(event) == ["Jo Park", "Max Hale"]


def test_each_run_has_its_own_board_and_the_choice_outlasts_a_restart(tmp_path, event):
    (event / "runs.yaml").write_text("runs: [Saturday, Sunday]")
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        matched(client)
        client.send("cast/move", {"action": "save"})
        client.send("run", {"run": "sunday"})
        assert client.ask("cast/board")["file"] == ""
        client.send("cast/signups", b"player\nZed\n", name="sunday.csv", run="sunday")
        client.send("cast/columns", {"player": "player"}, run="sunday")
        move = {"action": "move"}
        move["player"] = "zed "
        move["part"] = client.ask("cast/board")["casting"]["parts"][0]["id"]
        client.send("cast/move", move, run="sunday")
        client.send("cast/move", {"action": "save"}, run="sunday")
    assert saved(event) == ["Sam Reyes", "Jo Park"]
    assert read_event(event, Problems(), run="sunday").cast[0].player == "Zed"
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        assert client.ask("cast/board")["file"] == "sunday.csv"
        assert client.ask("print")["printing"]["players"][0]["player"] == "Zed"


def loaded(client, table, **chosen):
    run = client.session.live.current_run()
    columns = client.send("cast/signups", table.encode(), name="answers.csv", run=run)["columns"]
    fields = {one["heading"]: one["field"] for one in columns} | chosen
    return client.send("cast/columns", fields, run=run)


def key_of(client, section, number=0):
    return [e["key"] for e in client.ask("write/outline")["entries"] if e["section"] == section][
        number
    ]


def test_a_column_that_nobody_has_answered_yet_keeps_its_field(app, event):
    client, table = app.open(event), "Name,Choices,Never\nPat,,{}\nQuin,Abbie,\n"
    unread = loaded(client, table.format("Carl"), Never="")
    assert "`Never` names characters or themes" in unread["problems"][0]["message"]
    assert not loaded(client, table.format("Carl"), Never="vetoes")["problems"]
    loaded(client, table.format(""))
    assert players(loaded(client, table.format("Carl"))["casting"]) == ["Pat", "Quin"]


def test_vetoes_and_moves_outlast_a_rename(app, event):
    client = app.open(event)
    loaded(client, "Name,Choices,Vetoes\nPat,,Carl\nQuin,Abbie,\n")
    for name in ("D", "Dirk"):
        client.send("write/set", {"key": key_of(client, "characters", 1), "values": {"name": name}})
    assert players(client.ask("cast/board")["casting"]) == ["Pat", "Quin"]
    board = client.send("cast/move", {"action": "solve"})
    assert players(board["casting"]) == ["Pat", "Quin"] and not board["problems"]


def test_sending_knows_of_a_casting_that_is_not_saved(app, event):
    client = app.open(event)
    matched(client)
    client.send("cast/move", {"action": "save"})
    assert client.ask("mail")["waits"] == ""
    client.send("cast/move", {"action": "drop out", "player": "sam_reyes sam@example.org"})
    assert "Abbie Thorne is not saved" in client.ask("mail")["waits"]


def test_a_newer_address_is_offered_and_not_taken_unasked(app, event):
    client, table = app.open(event), "Name,Email,Pronouns,Choices\nPat,{},Abbie\nQuin,,,Carl\n"
    loaded(client, table.format("pat@example.org,"))
    client.send("cast/move", {"action": "save"})
    parts = loaded(client, table.format("pat@example.com,xe/xem"))["casting"]["parts"]
    assert [part["newer"] for part in parts] == [["pat@example.com", "xe/xem"], []]
    assert saved(event, "email")[0] == "pat@example.org"
    parts = client.send("cast/move", {"action": "take details"})["casting"]["parts"]
    assert saved(event, "email")[0] == "pat@example.com" and not parts[0]["newer"]


def test_a_characters_form_names_the_player_of_the_chosen_run(app, event):
    casts = "[{character: carl, player: Rae}, {character: carl, player: Uma, run: Sunday}]"
    (event / "runs.yaml").write_text(f"runs: [Saturday, Sunday]\ncast: {casts}")
    client = app.open(event)
    for run, player in (("sunday", "Uma"), ("saturday", "Rae"), ("", "Rae")):
        client.send("run", {"run": run})
        shown = client.ask("write/entry", key=key_of(client, "characters", 1))
        assert shown["recast"]["player"]["value"] == player
