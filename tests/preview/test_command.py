import os
import signal
import socket
import subprocess
import sys
import webbrowser
from urllib.request import ProxyHandler, build_opener

import pytest
from typer.testing import CliRunner

from printgen.cli import app
from printgen.preview.live import Live
from tests.preview.previews import PATIENCE, small_event, until


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process")
def test_it_serves_writes_nothing_and_ends_cleanly_on_ctrl_c(tmp_path):
    small_event(tmp_path)
    with subprocess.Popen(
        [sys.executable, "-m", "printgen", "preview", "--no-browser"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts its background jobs deaf to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            address = process.stdout.readline().split()[-1]
            opener = build_opener(ProxyHandler({}))
            with opener.open(f"{address}download/start-here.pdf", timeout=PATIENCE) as response:
                assert response.read().startswith(b"%PDF")
            process.send_signal(signal.SIGINT)
            said, complaints = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    assert (process.returncode, complaints) == (0, "")
    assert said.endswith("Stopped.\n")
    assert [path.name for path in tmp_path.iterdir()] == ["event.yaml"]


def test_it_opens_the_browser_at_its_address(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr(Live, "run", lambda live: until(lambda: opened))
    result = CliRunner().invoke(app, ["preview", str(small_event(tmp_path))])
    assert opened[0].startswith("http://127.0.0.1:")
    assert opened[0] in result.output


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(app, ["preview", str(small_event(tmp_path)), "--port", port])
    assert result.exit_code == 1
    assert f"port {port} is in use" in result.output
    assert "leave out --port" in result.output


def test_wrong_arguments(tmp_path):
    missing = CliRunner().invoke(app, ["preview", str(tmp_path / "nowhere")])
    assert (missing.exit_code, "there is no file or folder" in missing.output) == (1, True)
    assert CliRunner().invoke(app, ["preview", str(tmp_path), "--port", "70000"]).exit_code == 2
