"""`python -m standalone` builds the download for the system that it runs on."""

import argparse
import subprocess
import sys
from pathlib import Path

from standalone.contents import CHECKOUT
from standalone.downloads import pack


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m standalone", description=__doc__)
    parser.add_argument("--dist", type=Path, default=Path("dist"), help="where the result goes")
    parser.add_argument(
        "--only",
        choices=["folder", "download"],
        help="build the program's folder, or pack one that is already built",
    )
    asked = parser.parse_args()
    dist = asked.dist.resolve()
    if asked.only != "download":
        build_folder(dist)
    if asked.only != "folder":
        download = pack(dist)
        print(f"{download} ({download.stat().st_size / 1e6:.0f} MB)")


def build_folder(dist: Path) -> None:
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={dist}"]
    work, spec = CHECKOUT / "build" / sys.platform, CHECKOUT / "standalone/printgen.spec"
    command = [sys.executable, "-m", "PyInstaller", *options, f"--workpath={work}", str(spec)]
    if status := subprocess.call(command):
        sys.exit(status)


main()
