"""The listener gives players only the site, bounds what it is asked, and stops when told to."""

import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from http.client import HTTPConnection
from ipaddress import IPv4Interface

import httpx
import pytest
from typer.testing import CliRunner

import printgen
from printgen.app.workspace import Workspace
from printgen.cli import app
from printgen.cli.mark_printed import mark_printed
from printgen.model.site_address import local_port
from printgen.outgoing import release
from printgen.site.pages import site_files
from printgen.tonight import advice, bounds, network
from tests.app.running import edit, running, until
from tests.paper import build
from tests.tonight.phones import CARL, Phone, hunt, loaded, served

KEYED = ("", "night", "book", "absences", "taps", "every-tap", "storytellers.js")


def status(serving, path, method="GET", **headers):
    """Sends the path just as it is, which httpx would not."""
    connection = HTTPConnection("127.0.0.1", serving.port, timeout=30)
    try:
        connection.request(method, path, headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


def test_without_the_key_it_gives_just_what_the_built_site_holds(event, serving, tmp_path):
    build(event, tmp_path / "out", only="site")
    (site,) = (tmp_path / "out").rglob("site")
    with Phone(serving.own_address) as player:
        for file in filter(os.path.isfile, site.rglob("*")):
            assert player.get(file.relative_to(site).as_posix()).content == file.read_bytes()
        assert "Soft moves" in player.get("soft", follow_redirects=True).text
    others = ["/event.yaml", "/played.json", "/../event.yaml", "/fonts/", "/api/state", "/site/"]
    others += [
        f"/storytellers/{key}{route}" for key in ("", "/", "wrong/", "%C3%A9/") for route in KEYED
    ]
    assert {status(serving, path, method) for path in others for method in ("GET", "POST")} == {404}


def test_a_site_that_fails_the_audit_is_not_served(event, tmp_path, monkeypatch):
    def leaking(*given):
        files = site_files(*given)
        files["site/doom/index.html"] += b"<p>She opened the zanzibar door.</p>"
        return files

    with served(event) as serving, Phone(serving) as phone:
        assert (status(serving, "/doom/"), serving.site_fault) == (200, None)
        monkeypatch.setattr("printgen.tonight.serving.site_files", leaking)
        serving.read_again()
        assert status(serving, "/doom/") == 404
        assert phone.tap("clock", clock="dawn", filled=1)
    with running(Workspace(tmp_path / "own")) as app:
        shown = app.open(event).send("tonight/serve", {"on": True})
        assert "failed its check, so it is not served" in shown["remarks"][0]["text"]
        with Phone(shown["site"]["here"]) as player:
            assert player.get("doom/").status_code == 404
    monkeypatch.undo()
    with served(event) as serving:
        assert status(serving, "/doom/") == 200


def test_a_new_title_keeps_the_codes_of_paper_that_is_out(event, tmp_path):
    with served(event, port=None) as serving:
        edit(event / "event.yaml", "Boar Hunt", "Stag Hunt")
        serving.read_again()
        until(lambda: serving.naming != "loopback")
        assert "new title" in advice.on_printed_codes(serving.naming, serving.loaded.event).text
    address = loaded(event).event.details.printed_site
    folder = printgen.build(event, tmp_path / "out").folder
    release(loaded(event), folder, "printer", ["storyteller/narrator-moves.pdf"], lambda *_: None)
    edit(event / "event.yaml", "Stag Hunt", "Last Hunt")
    assert loaded(event).event.details.printed_site == address


def test_the_key_opens_no_file_and_no_tap_edits_the_event(event, serving, phone):
    before = (event / "event.yaml").read_bytes()
    assert {phone.get(route).status_code for route in KEYED} == {200}
    for name in ("event.yaml", "../event.yaml", "main.js", "fonts/../../theme.yaml"):
        assert status(serving, f"/{serving.storytellers_path}{name}") == 404
    assert phone.get("book").headers["Cache-Control"] == "no-store"
    phone.tap("note", person=CARL, text="Limps")
    assert (event / "event.yaml").read_bytes() == before
    assert sorted(path.name for path in event.iterdir()) == ["event.yaml", "played.json"]
    assert serving.storytellers_path.split("/")[1] not in (event / "played.json").read_text()


def test_a_new_key_or_the_switch_shuts_out_the_old_address(serving, phone):
    serving.open_storytellers(new_key=True)
    assert phone.get("night").status_code == 404
    assert phone.send_tap("note", person=CARL, text="Hm").status_code == 404
    with Phone(serving) as new:
        assert new.ask()["notes"] == []
        serving.close_storytellers()
        assert new.get("night").status_code == 404


def test_requests_are_bounded_in_size_and_shape(serving, phone):
    assert phone.post("tap", content=b" " * (bounds.LARGEST_BODY + 1)).status_code == 413
    assert status(serving, "/", Padding="x" * bounds.LARGEST_HEAD) in (400, 431)
    for body in (b"", b"[" * 9000, b"\xff", b'{"id": "a", "words": "", "tap": {"kind": "x"}}'):
        assert phone.post("tap", content=body).status_code == 400
    assert phone.send_tap("note", person=CARL, text="x" * 2001).status_code == 400
    assert phone.send_tap("note", person="characters/nobody", text="x").status_code == 409
    assert phone.send_tap("clock", clock="dawn", filled=7).status_code == 409


def test_too_many_requests_are_refused_while_the_storytellers_go_on(serving, phone, monkeypatch):
    monkeypatch.setattr(bounds, "monotonic", lambda: 0)
    assert [status(serving, "/none") for _ in range(102)] == [404] * 100 + [429] * 2
    assert phone.tap("clock", clock="dawn", filled=1)
    monkeypatch.setattr(bounds, "monotonic", lambda: 1)
    assert status(serving, "/") == 200


def test_idle_connections_give_way_to_new_ones(serving):
    with ExitStack() as stack:
        idle = [
            stack.enter_context(socket.create_connection(("127.0.0.1", serving.port), 30))
            for _ in range(bounds.CONNECTIONS_EACH)
        ]
        assert status(serving, "/") == 200
        try:
            assert idle[0].recv(1) == b""
        except ConnectionError:
            assert status(serving, "/") == 200


def test_only_the_local_network_is_near():
    own = [IPv4Interface("11.0.0.5/24")]
    near = [network.is_near(one, own) for one in ("192.168.1.9", "11.0.0.9", "11.0.1.9", "")]
    assert near == [True, True, False, False]


def test_it_stops_when_told_to_and_announces_nothing_on_loopback(event, monkeypatch):
    monkeypatch.setattr(network, "Announcer", lambda *_: pytest.fail("it announced a name"))
    with served(event, port=None) as first, served(event, port=None) as second:
        assert first.port == local_port(first.loaded.event.details.local_name) != second.port
        assert (first.naming, second.naming) == ("loopback", "port-taken")
        assert "is taken" in advice.on_printed_codes(second.naming, second.loaded.event).text
        assert status(second, "/") == 200
        assert "No phone" in advice.on_phones(second.phones, second.is_opened_here).text
    with pytest.raises(ConnectionError):
        status(first, "/")


def test_the_command_follows_edits_and_its_night_survives_a_kill(event, tmp_path):
    own = dict.fromkeys(("XDG_DATA_HOME", "LOCALAPPDATA", "HOME"), str(tmp_path / "own"))

    def start(stack, *flags):
        command = [sys.executable, "-m", "printgen", "tonight", event, "--host", "127.0.0.1"]
        process = subprocess.Popen(
            [*command, "--storytellers", *flags], stdout=subprocess.PIPE, env=os.environ | own
        )
        stack.enter_context(process)
        stack.callback(process.kill)
        return [re.search(r"http\S+", process.stdout.readline().decode())[0] for _ in range(2)]

    with ExitStack() as stack:
        site, secret = start(stack, "--port", "0")
        phone = stack.enter_context(Phone(secret))
        assert "Narrator" in phone.get(site).text
        phone.tap("note", person=CARL, text="Limps")
        edit(event / "event.yaml", "Supper.", "Dinner.")
        until(lambda: "Dinner" in phone.get("book").text)
    port = str(httpx.URL(site).port)
    with ExitStack() as stack, Phone(secret) as phone:
        assert start(stack, "--port", port) == [site, secret]
        assert phone.ask()["notes"][0]["text"] == "Limps"
    with ExitStack() as stack:
        assert start(stack, "--port", port, "--new-key")[1] != secret


def test_the_command_explains_what_it_cannot_do(event, serving, tmp_path):
    def fault(path, *flags):
        result = CliRunner().invoke(app, ["tonight", str(path), "--host", "127.0.0.1", *flags])
        assert result.exit_code
        return result.stderr

    assert "is in use" in fault(event, "--port", str(serving.port))
    assert "numeric address" in fault(event, "--host", "my-laptop")
    (tmp_path / "plain.yaml").write_text("event: {system: none}\ncharacters: [{name: Ann}]")
    assert "--storytellers" in fault(tmp_path / "plain.yaml")


@pytest.mark.parametrize(
    ("site", "words"),
    [
        ("http://localhost:8721", "this computer's own"),
        ("http://127.0.0.1/vigil", "this computer's own"),
        ("http://[::1]/", "this computer's own"),
        ("http://0.0.0.0:8000", "this computer's own"),
        ("https://drive.google.com/drive/folders/1AbCdEf", "not a web host"),
        ("https://drive.google.com/drive/folders/1AbCdEf?usp=sharing", "not a web host"),
        ("https://www.dropbox.com/sh/abc", "not a web host"),
        ("https://1drv.ms/f/abc", "not a web host"),
        ("https://club.github.io/vigil", ""),
        ("https://toolbox.com/vigil", ""),
        ("http://192.168.1.20:8000", ""),
    ],
)
def test_a_site_that_no_phone_could_open_is_an_error(tmp_path, site, words):
    event = hunt(tmp_path / "e", event={"title": "T", "site": site})
    found = [problem for problem in printgen.check(event) if problem.code == "bad-site"]
    assert [(p.severity, words in p.message) for p in found] == [("error", True)] * bool(words)


def test_the_printed_address_never_changes(event, tmp_path):
    def address():
        return loaded(event).event.details.printed_site

    assert address() == "http://printgen-6c98.local:27800/"
    build(event, tmp_path / "out")
    for title, new in (("Boar Hunt", "Stag Hunt"), ("Stag Hunt", "Last Hunt")):
        mark_printed(event, tmp_path / "out")
        edit(event / "event.yaml", title, new)
        assert address() == "http://printgen-6c98.local:27800/"
        build(event, tmp_path / "out", changed=True)
