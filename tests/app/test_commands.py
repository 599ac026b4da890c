"""`printgen open`."""

import os
import signal
import socket
import subprocess
import sys
import threading
import webbrowser
from importlib import import_module

import httpx
import pytest
from typer.testing import CliRunner

from printgen.app import workspace
from printgen.cli import app, terminal
from tests.app.running import PATIENCE, until

open_command = import_module("printgen.cli.open")


def fetch(address, method="GET", **query):
    url = httpx.URL(address).copy_merge_params(query)
    return httpx.request(method, url, trust_env=False, timeout=PATIENCE, verify=False)


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(workspace, "own_folder", lambda: tmp_path / "own")


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process")
def test_it_serves_leaves_no_output_and_ends_cleanly_on_ctrl_c(event, tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "printgen", "open", ".", "--no-browser"],
        cwd=event,
        env=os.environ | {"XDG_DATA_HOME": str(tmp_path / "own")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts its background jobs deaf to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            address = process.stdout.readline().split()[-1]
            pdf = fetch(
                address.replace("?", "api/download?"), view="file/start-here.pdf", name="Start here"
            )
            process.send_signal(signal.SIGINT)
            said, complaints = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    assert address.startswith("http://127.0.0.1:")
    assert pdf.content.startswith(b"%PDF")
    assert (process.returncode, complaints) == (0, "")
    assert said.endswith("Stopped.\n")
    records = {"printed.json", ".printgen-record"}  # of the download
    assert {file.name for file in event.iterdir()} - records == {"event.yaml"}


def test_it_opens_the_browser_at_its_address(event, monkeypatch):
    opened = []

    def visit(address):
        opened.append(address)
        quits[0].set()

    quits, serve = [], open_command.serve
    monkeypatch.setattr(webbrowser, "open", visit)
    monkeypatch.setattr(open_command, "serve", lambda w, *a: (quits.append(w.quit), serve(w, *a)))
    result = CliRunner().invoke(app, ["open", str(event)])
    assert opened[0].startswith("http://127.0.0.1:")
    assert opened[0] in result.output


def test_saves_are_shown_while_the_terminal_takes_no_output(event, monkeypatch):
    unblocked, said, titles = threading.Event(), [], []

    def blocked(text):
        unblocked.wait()
        said.append(text)

    def edit_twice(workspace, address, _):
        [session] = workspace.sessions.values()
        state = session.live.feed.state
        try:
            for title in ("First", "Second"):
                (event / "event.yaml").write_text(f"event: {{title: {title}}}\n", "utf-8")
                until(lambda t=title: (state()["title"], state()["busy"]) == (t, False))
                titles.append((title, len(said)))
        finally:
            unblocked.set()

    monkeypatch.setattr(terminal, "say", blocked)
    monkeypatch.setattr(open_command, "serve", edit_twice)
    CliRunner().invoke(app, ["open", str(event), "--no-browser"])
    assert titles == [("First", 0), ("Second", 0)]
    assert said[0].startswith("printgen is at") and said[-1].endswith("Stopped.")


def test_a_second_start_finds_the_first_which_quits_from_its_page(event, monkeypatch):
    opened, serve = [], open_command.serve

    def start_again_and_quit(workspace, address, _):
        opened.append(address)
        open_command.open_app(event)
        assert fetch(address).status_code == 200
        assert fetch(httpx.URL(address).copy_with(path="/api/quit"), "POST").status_code == 200
        serve(workspace, None)

    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr(open_command, "serve", start_again_and_quit)
    result = CliRunner().invoke(app, ["open", str(event)], catch_exceptions=False)
    first, second = opened
    assert first == second and "?key=" in first
    assert f"printgen is at {first}" in result.output
    assert result.output.endswith("Stopped.\n")
    assert not list((event.parent / "own").rglob("*.key"))


def test_it_stops_by_itself_if_asked_to(event):
    result = CliRunner().invoke(app, ["open", str(event), "--no-browser", "--stop-after", "0.001"])
    assert (result.exit_code, result.output.endswith("Stopped.\n")) == (0, True)


def test_a_busy_port(event):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(app, ["open", str(event), "--port", port])
    assert result.exit_code == 1
    assert f"port {port} is in use" in result.output
    assert "leave out --port" in result.output


def test_wrong_arguments(tmp_path):
    missing = CliRunner().invoke(app, ["open", str(tmp_path / "nowhere")])
    assert (missing.exit_code, "there is no file or folder" in missing.output) == (1, True)
    assert CliRunner().invoke(app, ["open", str(tmp_path), "--port", "70000"]).exit_code == 2
