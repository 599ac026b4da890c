"""A storyteller sees what a failed audit found, and can choose to go on."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect
from typer.testing import CliRunner

from printgen import cli
from printgen.app.live.watch import Watcher
from printgen.app.modes import Mode
from printgen.app.workspace import Workspace
from printgen.bundle import LAYOUTS
from tests.app.running import edit, running, small_event
from tests.app.test_print_in_chromium import press
from tests.app.test_printing import made, opened, shown, text_of

SECRET = "You drowned the abbot in the font on Candlemas."
PACKETS, YELLOW = "print/packets.pdf", (255, 221, 110)


@pytest.fixture
def leaky(event):
    """An event whose own layout prints the second character's secret on every sheet."""
    small_event(event, cast=[{"character": "Abbie Thorne", "email": "sam@example.org"}])
    edit(event / "event.yaml", "The crypt.", SECRET)
    sheet = (LAYOUTS / "character-sheet.xml").read_text("utf-8")
    (event / "layouts").mkdir()
    sheet = sheet.replace("</page>", f"<text>{SECRET}</text></page>")
    (event / "layouts/character-sheet.xml").write_text(sheet, "utf-8")
    return event


def colours(client, fault, **changes):
    asked = {name: fault[name] for name in ("pdf", "page", "words")} | changes
    picture = Image.open(BytesIO(client.get("faults/page", **asked).content))
    return {colour for _, colour in picture.getcolors(1 << 24)}


def accept(client, faults):
    client.send("faults/accept", {"keys": [fault["key"] for fault in faults]})


def test_files_are_printed_once_every_fault_is_accepted_and_after_a_restart(tmp_path, leaky):
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(leaky)
        build = made(client)
        faults = build["verdict"]["faults"]
        fault = next(one for one in faults if one["file"] == PACKETS)
        assert (fault["code"], fault["words"]) == ("leak", SECRET)
        assert YELLOW in colours(client, fault) and YELLOW not in colours(client, fault, words="")
        assert not [one for one in build["verdict"]["problems"] if "again" in one["hint"]]
        accept(client, faults[1:])
        assert opened(client, build, PACKETS).status_code == 409
        accept(client, faults[:1])
        assert shown(client)["build"]["verdict"]["is_accepted"]
        assert SECRET in text_of(opened(client, build, PACKETS).content)
        assert client.get("print/shop", build=build["id"]).status_code == 200
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(leaky, Mode.PRINT)
        assert opened(client, made(client), PACKETS).status_code == 200
        stray = leaky / "output/the-vigil/site/notes.txt"
        stray.write_text(SECRET, "utf-8")
        assert opened(client, made(client), PACKETS).status_code == 409


def test_a_refused_download_shows_its_page_and_goes_once_it_is_accepted(app, leaky):
    client = app.open(leaky)
    abbie = {key: shown(client)["players"][0][key] for key in ("id", "name")}
    [fault] = client.get("print/player", **abbie, anyway=1).json()["faults"]
    assert YELLOW in colours(client, fault)
    for wrong in ({"page": 99}, {"page": "x"}, {"pdf": "../printing"}, {"pdf": "0" * 64}):
        asked = {"pdf": fault["pdf"], "page": 1} | wrong
        assert client.get("faults/page", **asked).status_code == 404
    accept(client, [fault])
    assert SECRET in text_of(client.get("print/player", **abbie).content)


def test_the_screens_are_told_of_a_downloads_record_before_it_ends(app, event, monkeypatch):
    monkeypatch.setattr(Watcher, "has_changed", lambda *_: False)
    client = app.open(event)
    abbie = {key: shown(client)["players"][0][key] for key in ("id", "name")}
    before = client.settled()["files"]
    assert client.get("print/player", **abbie).status_code == 200
    assert client.ask("state")["files"] != before


def test_one_who_only_prints_sees_no_fault_and_accepts_none(app, leaky):
    client = app.open(leaky, Mode.PRINT)
    verdict = made(client)["verdict"]
    assert (verdict["result"], verdict["faults"]) == ("failed", [])
    abbie = {key: shown(client)["players"][0][key] for key in ("id", "name")}
    refusal = client.get("print/player", **abbie)
    assert "A storyteller can" in refusal.json()["hint"] and "abbot" not in refusal.text
    assert client.post("faults/accept", {"keys": []}).status_code == 403
    assert client.get("faults/page").status_code == 403


@pytest.mark.slow
def test_going_on_takes_a_tick_and_a_button(app, leaky, page):
    page.goto(app.open(leaky).address + "#/print")
    dialog = page.get_by_role("dialog")
    page.get_by_label("One player’s PDF").select_option(index=1)
    page.get_by_role("button", name="Download", exact=True).click()
    expect(dialog.locator("blockquote")).to_have_text(SECRET)
    dialog.get_by_role("checkbox").check()
    with page.expect_download():
        press(page, "Go on anyway")

    press(page, "Make the files")
    press(page, "See the page and the words")
    expect(dialog.get_by_role("img")).not_to_have_js_property("naturalWidth", 0)
    press(page, "Go on anyway")
    expect(dialog.get_by_role("checkbox")).to_be_focused()
    press(page, "Stop")
    expect(page.locator(".files li a")).to_have_count(0)
    press(page, "See the page and the words")
    dialog.get_by_role("checkbox").check()
    press(page, "Go on anyway")
    expect(page.get_by_text("Going on despite the check")).to_be_visible()
    expect(page.locator(".files li a").first).to_be_visible()


def test_drafts_are_written_once_their_faults_are_accepted(app, leaky):
    client = app.open(leaky)
    accept(client, client.post("mail/write").json()["faults"])
    client.send("mail/write")
    assert client.ask("mail")["drafts"] == "current"


def test_the_command_shows_the_page_and_the_words_and_goes_on_only_if_asked(tmp_path, leaky):
    command, mail = ["mail", str(leaky), "-o", str(tmp_path / "out")], tmp_path / "out/mail"
    refused = CliRunner().invoke(cli.app, command)
    assert refused.exit_code == 1 and not list(mail.glob("*.eml"))
    assert f"words: {SECRET}" in refused.stderr and "--anyway" in refused.stderr
    assert CliRunner().invoke(cli.app, [*command, "--anyway"]).exit_code == 0
    assert list(mail.glob("*.eml"))
