"""The licences of all that the folder holds, found by tracing each file to its package."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from standalone.contents import BUNDLED, CHECKOUT

_LICENCE = re.compile(r"licen[cs]e|copying|copyright|notice|\bofl\b|readme_hyph", re.IGNORECASE)
# These may be found anywhere. Python's licence for Windows covers Microsoft's runtime.
_PYTHONS_OWN = re.compile(r"libpython|api-ms-win|msvcp\d|ucrtbase|vcruntime", re.IGNORECASE)


class _Package(NamedTuple):
    name: str
    files: set[Path]
    licences: list[Path]


def copy(sources: Iterable[Path], work_folder: Path, destination: Path) -> None:
    """Makes a folder for each package. Exits if a source has no licence that can be found."""
    left = {source for source in sources if not source.is_relative_to(work_folder)}
    for packages in (_from_pip, _from_conda, _printgen, _python, _from_debian):
        for package in packages(left):
            if package.licences and package.files & left:
                left -= package.files
                _copy_all(package.licences, destination / package.name)
                _list_crates(package.files, destination / package.name / "crates.txt")
    # These cover what is built into wheels that carry only their own licence.
    shutil.copytree(CHECKOUT / "standalone/notices", destination, dirs_exist_ok=True)
    if left:
        listed = "\n".join(sorted(map(str, left)))
        sys.exit(f"Before you share the folder, add to {destination} the licences of:\n{listed}")


def _copy_all(licences: list[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for licence in licences:
        target, count = folder / licence.name, 1
        while target.exists() and target.read_bytes() != licence.read_bytes():
            count += 1
            target = folder / f"{count}-{licence.name}"
        shutil.copyfile(licence, target)


def _list_crates(files: set[Path], target: Path) -> None:
    """List the Rust crates that a wheel's bill of materials names, if it has one."""
    lines = [
        f"{crate['name']} {crate['version']}: {licence['expression']}. {crate.get('author', '')}\n"
        for file in sorted(files)
        if file.name.endswith(".cyclonedx.json")
        for crate in json.loads(file.read_bytes())["components"]
        if crate.get("scope") != "excluded"
        for licence in crate["licenses"]
    ]
    if lines:
        target.write_text("".join(lines), "utf-8")


def _from_pip(_: set[Path]) -> Iterator[_Package]:
    for library in metadata.distributions():
        files = {Path(file.locate()): file for file in library.files or ()}
        texts = [path for path, file in files.items() if _is_licence(str(file))]
        # A library that ships no licence names it here.
        texts = texts or [path for path in files if path.name == "METADATA"]
        yield _Package(f"{library.name}-{library.version}", set(files), texts)


def _from_conda(_: set[Path]) -> Iterator[_Package]:
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        files = {Path(sys.base_prefix, file) for file in package["files"]}
        texts = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
        name = f"{package['name']}-{package['version']}"
        yield _Package(name, files, [text for text in texts if text.is_file()])


def _printgen(sources: set[Path]) -> Iterator[_Package]:
    folders = [CHECKOUT / name for name in (*BUNDLED, "printgen", "standalone")]
    files = {source for source in sources if any(map(source.is_relative_to, folders))}
    texts = [file for file in files if _is_licence(str(file.relative_to(CHECKOUT)))]
    name = f"printgen-{metadata.version('printgen')}"
    yield _Package(name, files, [CHECKOUT / "LICENSE", *sorted(texts)])


def _python(sources: set[Path]) -> Iterator[_Package]:
    """Yield Python itself, with the libraries that it comes with on Windows and macOS."""
    library = Path(sysconfig.get_path("stdlib"))
    home = library if sys.platform == "linux" else Path(sys.base_prefix)
    files = {s for s in sources if s.is_relative_to(home) or _PYTHONS_OWN.match(s.name)}
    texts = sorted({*home.glob("LICENSE*"), *library.glob("LICENSE*")})
    yield _Package(f"Python-{sys.version.split()[0]}", files, texts)


def _from_debian(sources: set[Path]) -> Iterator[_Package]:
    for source in sorted(sources) if shutil.which("dpkg-query") else ():
        pattern = "*" + str(source).removeprefix("/usr")  # /lib and /usr/lib are one folder
        said = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True)
        name = said.stdout.partition(":")[0]
        notice = Path("/usr/share/doc", name, "copyright")
        if notice.is_file():
            cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8"))
            texts = [notice, *filter(Path.is_file, map(Path, sorted(set(cited))))]
            yield _Package(name, {source}, texts)


def _is_licence(path: str) -> bool:
    return bool(_LICENCE.search(path)) and not path.endswith((".py", ".pyc"))
