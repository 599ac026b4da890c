"""No veto is broken in silence, and no run takes another's players."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from printgen.app.workspace import Workspace
from printgen.cli import app as cli
from printgen.diagnostics import Problems
from printgen.reading.event import read_event
from tests.app.running import running, small_event
from tests.app.test_casting_board import key_of, loaded, players, saved
from tests.paper import character

TABLE = (
    "Name,Email,Pronouns,Choices,Vetoes\n"
    "Jo,jo@example.org,she/her,Abbie,{}\nSam,sam@example.org,,Carl,{}\nKim,kim@example.org,,Abbie,\n"
)
JO, SAM, KIM = (f"{name} {name}@example.org" for name in ("jo", "sam", "kim"))
ABBIE, CARL = "abbie-thorne", "carl-okafor"


@pytest.fixture
def event(tmp_path):
    (tmp_path / "event").mkdir()
    people = [
        character("Abbie Thorne", pronouns="he/him", themes=["romance"]),
        character("Carl Okafor", themes=["violence"]),
    ]
    return small_event(tmp_path / "event", characters=people, envelopes=[])


def send(client, route, body=None, **query):
    return client.send(f"cast/{route}", body, run=client.session.live.current_run(), **query)


def act(client, action, player="", part=""):
    return send(client, "move", {"action": action, "player": player, "part": part})["casting"]


def newer(client, table):
    return send(client, "signups", table.encode(), name="newer.csv")


def cast_and_saved(client, *vetoes):
    loaded(client, TABLE.format(*vetoes or ("", "")))
    act(client, "save")
    return client


def broken(client):
    state = client.settled()
    return [one["message"] for one in state["problems"] if one["code"] == "broken-veto"]


def drafts(event):
    return sorted(path.stem for path in event.rglob("*.eml"))


def add_runs(client):
    for name in ("Saturday", "Sunday"):
        client.send("write/add", {"section": "runs", "values": {"name": name}})


def test_free_text_holds_up_casting_until_it_is_matched_and_that_is_remembered(
    tmp_path, event, monkeypatch
):
    table = TABLE.format('"No romance please, and nothing about grief"', "no fights")
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        casting = loaded(client, table)["casting"]
        (jo,), (sam,) = (one["said"] for one in casting["waiting"][:2])
        assert players(casting) == [None, None] and players(act(client, "solve")) == [None, None]
        assert (jo["themes"], sam["words"], sam["is_clear"]) == (["romance"], "no fights", False)
        send(client, "settle", {"words": jo["words"], "themes": ["romance"]})
        casting = send(client, "settle", {"words": "no fights", "themes": ["violence"]})["casting"]
        assert players(casting) == ["Sam", "Jo"]
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        assert players(newer(client, table)["casting"]) == ["Sam", "Jo"]
        monkeypatch.setattr("printgen.app.workspace.own_folder", lambda: tmp_path / "own")
        (tmp_path / "a.csv").write_text(table)
        result = CliRunner().invoke(cli, ["cast", str(event), "--signups", str(tmp_path / "a.csv")])
        assert "Abbie Thorne: Sam" in result.stdout
        act(client, "save")
        assert not broken(client)
        client.send("write/set", {"key": f"characters/{ABBIE}", "values": {"themes": ["duels"]}})
        assert any("Sam's veto `no fights` is not settled" in one for one in broken(client))


def test_a_swap_onto_a_veto_is_saved_only_once_it_is_accepted_by_name(app, event):
    client = cast_and_saved(app.open(event), "", "romance")
    assert act(client, "move", JO, CARL)["parts"][0]["veto"] == "Sam vetoed romance."
    refused = client.post("cast/move", {"action": "save"})
    assert "Sam vetoed romance" in refused.json()["message"] and saved(event) == ["Jo", "Sam"]
    wrong = {"action": "accept", "player": JO, "part": ABBIE}
    assert client.post("cast/move", wrong).status_code == 409
    act(client, "accept", SAM, ABBIE)
    act(client, "save")
    assert saved(event) == ["Sam", "Jo"] and not broken(client)
    newer(client, TABLE.format("", "romance; Abbie"))
    assert broken(client) == ["Sam vetoed Abbie Thorne and romance. They play Abbie Thorne"]


def test_a_newer_table_holds_back_that_draft_alone(app, event, tmp_path, monkeypatch):
    client = cast_and_saved(app.open(event))
    client.send("mail/write")
    newer(client, TABLE.format("Abbie", ""))
    assert broken(client) and client.ask("state")["warnings"] == 1
    assert client.get("mail/file", name=f"{ABBIE}.eml").status_code == 409
    assert client.send("mail/write")["players"][0]["fault"] == "Jo vetoed Abbie Thorne."
    assert drafts(event) == [CARL]
    monkeypatch.setattr("printgen.app.workspace.own_folder", lambda: tmp_path / "own")
    result = CliRunner().invoke(cli, ["mail", str(event), "-o", str(tmp_path / "out")])
    assert "Jo vetoed Abbie Thorne" in result.stdout and drafts(tmp_path / "out") == [CARL]
    act(client, "accept", JO, ABBIE)
    client.send("mail/write")
    assert not broken(client) and drafts(event) == [ABBIE, CARL]


def test_send_waits_for_a_drop_out_even_under_a_table_that_is_not_matched(app, event):
    client = cast_and_saved(app.open(event))
    act(client, "drop out", JO)
    for table in (TABLE, TABLE.replace("Choices", "Wanted")):
        newer(client, table.format("", ""))
        assert client.ask("mail")["waits"] and client.post("mail/write").status_code == 409
    assert not drafts(event)


def test_columns_outlast_a_table_with_an_error_and_a_wrong_file_replaces_nothing(app, event):
    client, table = app.open(event), "Who?,Wants,Won't\nJo,Abbie,{}\nSam,,romance\n"
    chosen = {"Who?": "player", "Wants": "choices", "Won't": "vetoes"}
    assert (
        "leave only Carl" in loaded(client, table.format("Abbie"), **chosen)["news"][0]["message"]
    )
    assert players(newer(client, table.format(""))["casting"]) == ["Jo", "Sam"]
    for name, data in (("story.docx", b"PK"), ("empty.csv", b""), ("few.csv", b"Who?,Wants\n")):
        assert client.post("cast/signups", data, name=name).status_code == 400
    assert client.ask("cast/board")["file"] == "newer.csv"


@pytest.mark.parametrize("by_button", [False, True])
def test_a_recast_character_is_unchanged_when_the_player_drops_out(app, event, by_button):
    client = cast_and_saved(app.open(event))
    values = {"name": "Bryony"} if by_button else {"name": "Bryony", "pronouns": "she/her"}
    if by_button:
        act(client, "give pronouns", JO, ABBIE)
    client.send("write/set", {"key": key_of(client, "cast"), "values": values})
    act(client, "drop out", JO)
    part = act(client, "save")["parts"][0]
    assert (part["name"], part["pronouns"], part["player"]) == ("Bryony", "she/her", None)


def test_a_typed_cast_has_a_board_that_loses_nobody(app, event):
    (event / "cast.yaml").write_text(
        "cast: [{character: abbie, player: Jo, email: jo@example.org}]"
    )
    client = app.open(event)
    send(client, "player", {"name": "Sam", "email": "sam@example.org"})
    assert client.post("cast/player", {"name": "sam"}).status_code == 400
    act(client, "move", SAM, ABBIE)
    assert [one["name"] for one in act(client, "save")["waiting"]] == ["Jo"]
    act(client, "solve")
    assert not act(client, "unpin all")["has_pins"]
    act(client, "save")
    assert saved(event, "email") == ["sam@example.org", "jo@example.org"]


def test_a_cast_from_before_the_runs_goes_to_one_and_the_other_starts_empty(app, event):
    client = cast_and_saved(app.open(event), "violence", "")
    add_runs(client)
    client.send("run", {"run": "sunday"})
    assert client.ask("cast/unassigned") == ["Jo", "Sam"] and client.ask("mail")["waits"]
    for run in ("saturday", "sunday"):  # the second click of two
        client.send("cast/assign", {"run": run})
    sunday = client.ask("cast/board")
    assert players(sunday["casting"]) == [None, None] and not client.ask("cast/unassigned")
    assert {"First choice", "Which days"} <= {one["title"] for one in client.ask("cast/questions")}
    assert [(one["run"], one["file"]) for one in sunday["elsewhere"]] == [
        ("saturday", "answers.csv")
    ]
    casting = send(client, "share", {"run": "saturday"})["casting"]
    assert (
        "Kim" in players(casting) and casting["waiting"][0]["remark"] == "plays in the Saturday run"
    )

    newer(client, TABLE.format("", "violence"))
    assert broken(client) == ["Sam vetoed violence. They play Carl Okafor in the Saturday run"]
    client.send("run", {"run": "saturday"})
    client.send("write/set", {"key": "runs/saturday", "values": {"name": "Opening night"}})
    board = client.ask("cast/board")
    assert client.settled()["run"] == "saturday" and board["shared_with"] == ["Sunday"]
    assert players(board["casting"]) == ["Jo", "Sam"] and len(board["casting"]["waiting"]) == 1


def test_a_cast_that_plays_in_every_run_keeps_its_vetoes(app, event):
    client = cast_and_saved(app.open(event), "violence", "")
    add_runs(client)
    client.send("cast/assign", {"run": ""})
    client.send("run", {"run": "sunday"})
    assert not client.ask("cast/unassigned") and not client.ask("mail")["waits"]
    assert act(client, "move", JO, CARL)["parts"][1]["veto"] == "Jo vetoed violence."


def test_players_typed_into_their_characters_go_to_the_run_with_its_print_record(app, tmp_path):
    client = app.open(event := small_event(tmp_path))
    for command in ("build", "mark-printed"):
        assert (
            CliRunner().invoke(cli, [command, str(event), "-o", str(event / "output")]).exit_code
            == 0
        )
    add_runs(client)
    client.send("cast/assign", {"run": "saturday"})
    casts = (read_event(event, Problems(), run=run).present for run in ("saturday", "sunday"))
    assert [[one.player for one in cast] for cast in casts] == [["Sam", "Zoë"], ["", ""]]
    assert (event / "printed.saturday.json").read_bytes() == (event / "printed.json").read_bytes()


def test_changed_drafts_stay_marked_and_a_corrected_address_is_a_change(tmp_path, event):
    def changed(client):
        return [one["player"] for one in client.send("mail/write")["players"] if one["changed"]]

    with running(Workspace(tmp_path / "own")) as app:
        client = cast_and_saved(app.open(event))
        assert changed(client) == []
        client.send("mail/address", {"part": ABBIE, "player": "Jo", "address": "jo@example.com"})
        assert changed(client) == changed(client) == ["Jo"]
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        client.send("mail/address", {"part": CARL, "player": "Sam", "address": "sam@example.com"})
        assert changed(client) == ["Jo", "Sam"]
        assert client.get("mail/file").status_code == 200
        client.send("mail/address", {"part": CARL, "player": "Sam", "address": "s@example.com"})
        assert changed(client) == ["Sam"]


DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "answers.csv"));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector("main").dispatchEvent(drop);
}"""


@pytest.mark.slow
def test_slips_of_the_hand_on_the_players_screen_in_chromium(app, event, page):
    def button(name):
        return page.get_by_role("button", name=name)

    page.goto(f"{app.open(event).address}#/cast")
    expect(page.get_by_text("Nobody is cast yet.")).to_be_visible()
    page.evaluate(DROP, TABLE.format("", "no kissing"))
    button("Propose a casting").click()
    button("Say what it rules out").first.click()
    page.get_by_role("dialog").get_by_label("romance").check()
    button("Rule these out").click()
    abbie, carl = (page.get_by_role("listitem", name=n) for n in ("Abbie Thorne", "Carl Okafor"))
    expect(carl).to_contain_text("no kissing")
    abbie.get_by_role("button", name="Jo she/her").click()
    expect(carl).to_contain_text("Sam to Abbie Thorne: breaks their veto")
    expect(carl).to_have_class("part error")
    page.keyboard.press("Escape")

    for name, then in (("Mark as dropped out", "Nobody yet"), ("Give it to Kim", "Their 1st")):
        abbie.get_by_role("button", name=name).hover()
        for count in (1, 2):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            expect(abbie).to_contain_text(then)
    button("Save the casting").click()
    expect(page.get_by_text("This is the saved cast.")).to_be_visible()
    assert saved(event) == ["Kim", "Sam"]
    button("Forget the sign-ups").click()
    button("Keep them").click()
    expect(page.get_by_text("answers.csv")).to_be_visible()

    page.get_by_role("link", name="Send").click()
    page.get_by_text("Change the wording").click()
    page.get_by_label("Subject").fill("Yours, {player}")
    page.get_by_role("link", name="the cast", exact=True).click()
    page.locator(".form").get_by_role("link", name="Abbie").click()
    expect(page.get_by_label("Email")).to_have_value("kim@example.org")
    page.get_by_role("link", name="Players", exact=True).click()
    expect(page.get_by_role("heading", name="Yours, Kim")).to_be_visible()

    page.evaluate(DROP, TABLE.format("", "violence"))
    page.get_by_role("link", name="Pages").click()
    button("Open the board").click()
    button("Sam has agreed to play Carl Okafor").click()
    expect(page.get_by_role("alert")).to_have_count(0)
