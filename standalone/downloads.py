"""Packs a built program as one file: a Windows installer, a macOS zip or a Linux archive."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from standalone import icon
from standalone.contents import CHECKOUT, VERSION


def pack(dist: Path) -> Path:
    """Pack whichever system's program is in `dist`, and return the file, which is there too."""
    folder, name = dist / "printgen", f"printgen-{VERSION}"
    if (folder / "printgen.exe").is_file():
        return _installer(folder, dist / f"{name}-windows-setup.exe")
    if (app := dist / "printgen.app").is_dir():
        target = dist / f"{name}-macos-{platform.machine()}.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, target], check=True)
        return target
    if not folder.is_dir():
        sys.exit(f"There is no program to pack in {dist}. Build its folder first.")
    stem = dist / f"{name}-linux-{platform.machine()}"
    return Path(shutil.make_archive(str(stem), "gztar", dist, folder.name))


def _installer(folder: Path, target: Path) -> Path:
    if not shutil.which("makensis"):
        sys.exit("The installer needs NSIS. Install it, and put makensis on the PATH.")
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    with TemporaryDirectory() as work:
        values = {
            "FOLDER": folder,
            "ICON": icon.draw(Path(work)),
            "KILOBYTES": size // 1024,
            "TARGET": target,
            "VERSION": VERSION,
        }
        defines = (f"-D{name}={value}" for name, value in values.items())
        script = CHECKOUT / "standalone/installer.nsi"
        subprocess.run(["makensis", "-V2", "-WX", *defines, script], check=True)
    return target
