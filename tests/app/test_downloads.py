"""What Print knows beyond the event: earlier downloads, and what the output folder held."""

import shutil

from printgen.app.workspace import Workspace
from tests.app.running import edit, running
from tests.app.test_printing import made, opened, printed, shown, text_of

TOLD = "You saw who cut the bell rope on the night of the flood."


def download(client):
    assert client.get("print/player", id="abbie-thorne", name="Abbie Thorne").status_code == 200


def from_pages(client):
    client.settled()
    assert client.download("characters/abbie-thorne").status_code == 200


def move_to_carl(file):
    edit(file, TOLD, "The oar.")
    edit(file, "The crypt.", TOLD)


def test_a_slip_tells_of_a_secret_that_only_a_download_held(tmp_path, event):
    file = event / "event.yaml"
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        printed(client)
        edit(file, "The oar.", TOLD)
        from_pages(client)
        assert shown(client)["since"]["stale"] == []
    move_to_carl(file)
    with running(Workspace(tmp_path / "own")) as app:
        client = app.open(event)
        assert shown(client)["since"]["told"] == ["the PDF made for Abbie Thorne"]
        download(client)  # a newer copy does not unsay it
        slip = made(client, scope="changes")
        assert "now secret" in text_of(opened(client, slip, "start-here.pdf").content)
        client.send("print/mark", {"build": slip["id"]})
        assert shown(client)["since"]["told"] == []


def test_a_first_printing_warns_of_a_secret_that_was_downloaded(app, event):
    edit(event / "event.yaml", "The oar.", TOLD)
    download(client := app.open(event))
    move_to_carl(event / "event.yaml")

    def warnings():
        return [one["code"] for one in client.settled()["problems"]]

    assert "words-now-secret" in warnings()
    printed(client)
    assert "words-now-secret" not in warnings()


def test_a_build_over_that_of_another_event_says_so(app, event, tmp_path):
    made(app.open(event))
    copy = shutil.copytree(event, tmp_path / "sunday")
    edit(copy / "event.yaml", "The oar.", "The boat.")
    made(client := app.open(copy))
    [warning] = shown(client)["problems"]
    assert warning["code"] == "other-build" and " -o" not in warning["hint"]
