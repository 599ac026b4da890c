"""A second host finds the site by its printed name, on a network that exists only for this test."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from printgen.model.site_address import local_port
from tests.tonight.phones import loaded

APART = ["unshare", "--map-root-user", "--net"]


@pytest.mark.slow
def test_a_phone_finds_the_printed_name_and_a_second_laptop_is_told_that_it_is_taken(event):
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))):
        pytest.skip("it needs Linux's unshare, nsenter and ip")
    trial = subprocess.run([*APART, "ip", "link", "add", "type", "veth"], capture_output=True)
    if trial.returncode:
        pytest.skip(f"network namespaces are refused here: {trial.stderr.decode().strip()}")
    command = [*APART, sys.executable, "-m", "tests.tonight.two_hosts", "play", event]
    played = subprocess.run(
        command, capture_output=True, cwd=Path(__file__).parents[2], timeout=200
    )
    assert played.returncode == 0, played.stderr.decode()
    assert json.loads(played.stdout) == {
        "before the Wi-Fi": "no-network",
        "address": [f"http://192.168.77.1:{local_port(loaded(event).event.details.local_name)}/"],
        "scan": ["192.168.77.1", True],
        "phones": "1 phone has connected, 1 by a printed code.",
        "a second laptop": "name-taken",
        "after stopping": None,
    }
