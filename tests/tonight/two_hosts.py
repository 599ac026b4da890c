"""Plays a laptop and a phone in two network namespaces of its own, and prints what the phone finds.

`test_two_hosts.py` starts it inside the first, which has no link to any real network.
"""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

from printgen.tonight import advice
from printgen.tonight.serving import Serving, night_files
from tests.app.running import until
from tests.tonight.phones import loaded


def serve(path):
    event = loaded(path)
    return closing(Serving(lambda: event, night_files(event, path.parent / "own")))


def scan(name, port):
    """Do as a phone does with a printed code: find the name, and fetch the page."""
    from zeroconf import AddressResolverIPv4, Zeroconf

    with Zeroconf() as zeroconf:
        found = AddressResolverIPv4(f"{name}.")
        if not found.request(zeroconf, 4000):
            return None
    (address,) = found.parsed_addresses()
    connection = HTTPConnection(address, int(port), timeout=20)
    connection.request("GET", "/soft/", headers={"Host": f"{name}:{port}"})
    return [address, b"Soft moves" in connection.getresponse().read()]


def settled(serving):
    until(lambda: serving.naming != "asking")
    return serving.naming


def play(path):
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "this is not a new namespace"
    with ExitStack() as stack:
        command = ["unshare", "--net", "sh", "-c", "echo; read line"]
        holder = stack.enter_context(subprocess.Popen(command, stdin=-1, stdout=-1))
        holder.stdout.readline()
        there = ["nsenter", "--net", "--preserve-credentials", "--target", str(holder.pid)]

        def ip(line, where=()):
            subprocess.run([*where, "ip", *line.split()], check=True)

        def on_phone(*arguments):
            command = [
                *there,
                sys.executable,
                "-m",
                "tests.tonight.two_hosts",
                *map(str, arguments),
            ]
            return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)

        ip("link set lo up")
        with serve(path) as serving:
            seen = {"before the Wi-Fi": settled(serving)}
            ip(f"link add wlan0 type veth peer name wlan1 netns {holder.pid}")
            for where, link, number in (((), "wlan0", 1), (there, "wlan1", 2)):
                ip(f"address add 192.168.77.{number}/24 dev {link}", where)
                ip(f"link set {link} up", where)
            ip("link set lo up", there)
            until(lambda: serving.naming == "announced")
            name = f"{serving.loaded.event.details.local_name}.local"
            seen["address"] = serving.addresses
            seen["scan"] = on_phone("scan", name, serving.port)
            seen["phones"] = advice.on_phones(serving.phones, serving.is_opened_here).text
            seen["a second laptop"] = on_phone("rival", path)
        seen["after stopping"] = on_phone("scan", name, serving.port)
        return seen


def rival(path):
    with serve(Path(path)) as serving:
        return settled(serving)


if __name__ == "__main__":
    roles = {"play": lambda path: play(Path(path)), "scan": scan, "rival": rival}
    print(json.dumps(roles[sys.argv[1]](*sys.argv[2:])))
