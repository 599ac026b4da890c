"""The Print screen's routes, through an organiser's evening."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image
from pypdf import PdfReader

from printgen.app.modes import Mode
from printgen.app.workspace import Workspace
from tests.app.running import edit, running, small_event
from tests.paper import build, squashed

SECRETS = ("The oar", "The crypt", "Burn it", "It is cold", "All paid")


def shown(client, **wishes):
    return client.ask("print", **wishes)["printing"]


def made(client, **wishes):
    client.send("print/build", wishes)
    return shown(client)["build"]


def printed(client, **wishes):
    build = made(client, **wishes)
    client.send("print/mark", {"build": build["id"]})
    return build


def opened(client, build, path):
    return client.get(f"print/file/{build['id']}/{path}")


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages).split())


def paths(rows):
    return [row["path"] for row in rows]


def test_a_first_printing_and_two_changes_across_a_restart(tmp_path, event):
    file = event / "event.yaml"
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        before = shown(client)
        assert (before["build"], before["since"]) == (None, None)
        assert not (event / "output").exists()
        first = made(client)
        assert first["verdict"]["result"] == "passed"
        assert paths(first["files"]) == paths(before["planned"])
        assert paths(first["files"])[:2] == ["start-here.pdf", "jobs/1-paper.pdf"]
        for row in first["files"]:
            assert (
                len(PdfReader(BytesIO(opened(client, first, row["path"]).content)).pages)
                == row["sheets"]
            )
        client.send("print/tick", {"build": first["id"], "path": "start-here.pdf", "ticked": True})

    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        again = shown(client)["build"]
        assert again["id"] == first["id"]
        assert [row["path"] for row in again["files"] if row["ticked"]] == ["start-here.pdf"]
        client.send("print/mark", {"build": first["id"]})
        assert shown(client)["build"]["is_marked"] and not shown(client)["since"]["has_news"]

        edit(file, "The oar.", "The boat.")
        now = shown(client)
        assert (now["scope"], now["build"], now["since"]["packets"]) == ("changes", None, [1])
        assert now["since"]["stale"] == ["Abbie Thorne"]
        second = made(client)
        packets = text_of(opened(client, second, "print/packets.pdf").content)
        assert "The boat." in packets and "The crypt." not in packets

        # The story changes again before the organiser has said that those were printed.
        edit(file, "The crypt.", "The tower.")
        assert shown(client)["since"]["packets"] == [1, 2]
        client.send("print/mark", {"build": shown(client)["earlier"]["id"]})
        assert shown(client)["since"]["packets"] == [2]
        last = printed(client)
        assert client.get("print/shop", build=last["id"]).status_code == 409
        assert not shown(client)["since"]["has_news"]


def logo(event, colour):
    Image.new("RGB", (300, 300), colour).save(event / "layouts/logo.png")


CHANGES = {
    "a setting": lambda event, _: edit(event / "event.yaml", "'off'", "long-edge"),
    "a picture": lambda event, _: logo(event, "blue"),
    "a colour": lambda event, _: edit(event / "layouts/theme.yaml", "#440000", "#004400"),
    "a file of the build": lambda _, folder: (folder / "print/badges.pdf").write_bytes(b"%PDF"),
    "another program's build": lambda event, folder: build(event, folder, only=["badges"]),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.slow
def test_files_that_no_longer_match_are_not_offered(app, event, change):
    (event / "layouts").mkdir()
    (event / "layouts/theme.yaml").write_text(
        "logo: logo.png\ncolours: {accent: '#440000'}", "utf-8"
    )
    logo(event, "red")
    small_event(event, print={"duplex": "off"})
    client = app.open(event)
    old = made(client)
    CHANGES[change](event, event / "output/the-vigil")
    assert shown(client)["build"] is None
    assert "out of date" in opened(client, old, "print/packets.pdf").text
    assert client.get("print/shop", build=old["id"]).status_code == 409


@pytest.mark.slow
def test_used_labels_count_for_one_printing_and_not_at_a_copy_shop(app, event):
    client, typed = app.open(event), (event / "event.yaml").read_bytes()
    sheet = shown(client)["sheet"]
    made(client, sheet=sheet["key"], used=12)
    edit(event / "event.yaml", "2♦", "4♦")  # a correction, before anything is printed
    first = made(client)
    labels = next(row for row in first["files"] if row["skipped"])
    pile = labels["piles"][0]
    assert (pile["title"], labels["skipped"], pile["sheets"]) == (sheet["file"], 12, 2)

    packed = ZipFile(BytesIO(client.get("print/shop", build=first["id"]).content))
    ticket, *names = packed.namelist()
    assert names == [path.split("/")[-1] for path in paths(first["files"])]
    assert len(PdfReader(packed.open(ticket)).pages) == 1
    for name in names:
        pages = len(PdfReader(packed.open(name)).pages)
        line = rf"{name}(A4paper|A4card|AveryL\d{{4}})One{pages}{pages}"
        assert re.search(line, squashed(text_of(packed.read(ticket))))
        assert pages == 2 or "labels" not in name  # one sheet for each of its piles

    client.send("print/mark", {"build": first["id"]})
    edit(event / "event.yaml", "4♦", "3♦")
    assert shown(client, sheet=sheet["key"], used=12)["sheet"]["used"] == 0
    assert (event / "event.yaml").read_bytes() == typed.replace(b"2\xe2", b"3\xe2")


def test_a_download_is_of_the_event_as_it_now_is_and_leaves_the_build_alone(app, event):
    client = app.open(event)
    first = made(client)
    site = ZipFile(BytesIO(client.get("print/site").content))
    assert "index.html" in site.namelist() and shown(client)["build"]["id"] == first["id"]
    edit(event / "event.yaml", "The oar.", "The boat.")
    abbie = shown(client)["players"][0]
    text = text_of(client.get("print/player", id=abbie["id"], name=abbie["name"]).content)
    assert "The boat." in text and "The crypt." not in text
    assert client.get("print/player", id=abbie["id"], name="Carl Okafor").status_code == 409


def test_files_that_leak_are_withheld_and_printing_alone_is_not_told_the_secret(app, event):
    secret = "You drowned the abbot in the font on Candlemas."
    edit(event / "event.yaml", "The crypt.", secret)
    client = app.open(event, Mode.PRINT)
    first = made(client)
    how = {
        p: opened(client, first, p).headers["Content-Disposition"] for p in paths(first["files"])
    }
    assert how["start-here.pdf"].startswith("inline")
    assert how["jobs/1-paper.pdf"].startswith("attachment")

    (event / "output/the-vigil/site/notes.txt").write_text(secret, "utf-8")
    leaky = made(client)
    assert leaky["verdict"]["result"] == "failed"
    assert opened(client, leaky, "print/packets.pdf").status_code == 409
    assert client.post("print/mark", {"build": leaky["id"]}).status_code == 409
    said = json.dumps([shown(client), client.ask("print/settings")])
    assert not [words for words in ("drowned", *SECRETS) if words in said]


def test_missing_words_stop_a_download_until_it_is_asked_for_anyway(app, event):
    (event / "layouts").mkdir()
    sheet = '<page format="1"><text>Nothing much</text></page>'
    (event / "layouts/character-sheet.xml").write_text(sheet, "utf-8")
    client = app.open(event)
    abbie = {key: shown(client)["players"][0][key] for key in ("id", "name")}
    assert client.get("print/player", **abbie).json()["result"] == "omissions"
    assert "Nothing much" in text_of(client.get("print/player", **abbie, anyway=1).content)


def test_an_event_with_errors_prints_nothing_and_names_a_fault_of_stock_to_anyone(app, event):
    client = app.open(small_event(event, print={"labels": "L7613"}), Mode.PRINT)
    assert shown(client) is None and client.post("print/build").status_code == 409
    [problem] = [p for p in client.settled()["problems"] if p["severity"] == "error"]
    assert "L7613" in problem["message"] and "printgen stock" not in problem["hint"]


def test_settings_are_saved_in_the_event_and_nothing_else_can_be(app, event):
    client, before = app.open(event, Mode.PRINT), (event / "event.yaml").read_bytes()
    for refused in ({"title": "Mine"}, {"offset": "a bit"}):
        assert client.post("print/settings", refused).status_code == 400
    assert (event / "event.yaml").read_bytes() == before
    assert client.send("print/settings", {"paper": "letter", "envelope_size": "#10"}) is None
    assert shown(client)["planned"][0]["load"] == "Letter paper"
    assert "plain Letter paper" in text_of(client.get("print/calibration.pdf").content)
    client.send("print/settings", {"paper": ""})
    assert shown(client)["planned"][0]["load"] == "A4 paper"


def test_any_makers_stock_is_found_with_its_picture(app, event):
    client = app.open(event)
    found = client.ask("print/stock", setting="labels", search="herma 4625")["choices"][0]
    assert (found["name"], len(found["cells"])) == ("Herma 4625", 14)
    american = client.ask("print/stock", setting="labels", search="avery 5163")["choices"][0]
    assert squashed(american["about"]).startswith("10toasheetofLetter,4×2in")
    assert client.ask("print/stock", setting="labels", search="zzzz")["count"] == 0
