"""The Windows installer, which PRINTGEN_INSTALLER names. It installs for the present user."""

import os
import shutil
import struct
import subprocess
from importlib import metadata
from pathlib import Path

import pytest

from tests.app.running import until
from tests.output.builds import snapshot
from tests.standalone.programs import (
    PATIENCE,
    PROGRAM,
    UNDER_WINE,
    WINE,
    call,
    new_user,
    opened,
)

INSTALLER = Path(os.environ.get("PRINTGEN_INSTALLER", "")).resolve()
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\printgen"
WITHOUT_CONSOLE = 2
START = ["start"] if UNDER_WINE else ["cmd", "/c", "start", ""]
LIST_PROCESSES = ["wmic", "process", "get", "caption"] if UNDER_WINE else ["tasklist"]

pytestmark = pytest.mark.skipif("PRINTGEN_INSTALLER" not in os.environ, reason="none is named")


def run(*command, **options):
    return subprocess.run([*WINE, *command], stdin=subprocess.DEVNULL, timeout=PATIENCE, **options)


def said_by(*command):
    return run(*command, capture_output=True, text=True).stdout.strip()


def processes():
    encoding = "utf-16" if UNDER_WINE else None  # as its `wmic` writes
    return run(*LIST_PROCESSES, capture_output=True, text=True, encoding=encoding).stdout


def users_folder(variable):
    path = said_by("cmd", "/c", f"echo %{variable}%")
    return Path(said_by("winepath", "--unix", path) if UNDER_WINE else path).resolve()


def on_its_drive(path):
    """Wine's shell cannot follow a shortcut that is reached through a hidden folder, as `.wine`."""
    return said_by("winepath", "--windows", path) if UNDER_WINE else str(path)


def subsystem(program):
    data = program.read_bytes()
    return struct.unpack_from("<H", data, struct.unpack_from("<I", data, 0x3C)[0] + 92)[0]


def sizes(folder):
    return {f.relative_to(folder): f.stat().st_size for f in folder.rglob("*") if f.is_file()}


def test_it_installs_runs_is_replaced_and_is_removed_leaving_the_users_things(tmp_path):
    home = users_folder("LOCALAPPDATA") / "Programs/printgen"
    shortcut = users_folder("APPDATA") / "Microsoft/Windows/Start Menu/Programs/printgen.lnk"
    user = new_user(tmp_path)
    del user["WIN_PD_OVERRIDE_LOCAL_APPDATA"]  # so that its own folder is the real one
    own_folder, starts = users_folder("LOCALAPPDATA") / "printgen", iter((1, 2))

    def start_from_the_menu():
        run(*START, on_its_drive(shortcut), env=user, check=True)
        return opened(tmp_path, next(starts))[-1]

    def quit(address):
        call(address, "quit", {})
        until(lambda: "printgen" not in processes(), PATIENCE)

    assert b'level="asInvoker"' in INSTALLER.read_bytes()  # it asks for no administrator
    run(INSTALLER, "/S", check=True)
    installed = sizes(home)
    assert sum(installed.values()) < 130_000_000
    assert installed.pop(Path("uninstall.exe")) and installed == sizes(PROGRAM.parent)
    assert subsystem(home / "printgen-app.exe") == WITHOUT_CONSOLE
    assert metadata.version("printgen") in said_by("reg", "query", LISTING, "/v", "DisplayVersion")

    # The worst place for an event is the program's own folder.
    address = start_from_the_menu()
    id = call(address, "new", {"name": "The Wake", "parent": on_its_drive(home)})
    assert "printgen.exe" in processes()
    assert run(INSTALLER, "/S").returncode == 2  # since it is running
    assert (home / "_internal/base_library.zip").is_file()
    quit(address)
    kept = snapshot(home / "The Wake"), snapshot(own_folder)
    assert all(kept)

    (home / "_internal/of-an-older-release.dll").touch()
    run(INSTALLER, "/S", check=True)
    assert not (home / "_internal/of-an-older-release.dll").exists()
    assert (snapshot(home / "The Wake"), snapshot(own_folder)) == kept
    address = start_from_the_menu()
    assert id in [event["id"] for event in call(address, "start")["recent"]]
    quit(address)

    kept = snapshot(home / "The Wake"), snapshot(own_folder)
    run(home / "uninstall.exe", "/S", check=True)  # which goes on in a copy of itself
    until(lambda: run("reg", "query", LISTING, capture_output=True).returncode, PATIENCE)
    assert [path.name for path in home.iterdir()] == ["The Wake"] and not shortcut.exists()
    assert (snapshot(home / "The Wake"), snapshot(own_folder)) == kept
    shutil.rmtree(home)
