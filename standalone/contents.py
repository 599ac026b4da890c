"""What goes into the folder: printgen, and the whole of each library that it depends on.

PyInstaller alone follows only `import`, and would miss data files and modules loaded by name.
"""

import inspect
import re
import sys
import tomllib
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path, PurePath

from packaging.requirements import Requirement

CHECKOUT = Path(__file__).resolve().parents[1]

_PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
VERSION: str = _PROJECT["project"]["version"]
BUNDLED: dict[str, str] = _PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["sources"]
_DEVELOPERS_EXTRAS = {"dev", "standalone", "test"}
_UNUSED_FOLDERS = {"..", "__pycache__", "tests"}
_UNUSED_SUFFIXES = {".c", ".h", ".pxd", ".pyi", ".pyx"}
# Pillow's drawing of text and filelock's database are optional, and printgen uses neither.
_UNUSED_FILES = re.compile(r"_imagingft\.|sqlite3\.(dll|pyd|cpython|so)|dist-info[/\\]sboms")


@dataclass
class Contents:
    modules: list[str] = field(default_factory=list)
    data: list[tuple[str, str]] = field(default_factory=list)  # each source, and its new folder

    def add(self, home: Path, file: PurePath) -> None:
        """`file` starts from `home`, which is where imports start."""
        folders = file.parent.parts
        if _UNUSED_FOLDERS.intersection(folders) or file.suffix in _UNUSED_SUFFIXES:
            return
        name = inspect.getmodulename(file.name)
        if name is None or any("." in part for part in (*folders, name)):
            self.data.append((str(home / file), str(file.parent)))
        elif name != "__main__":
            self.modules.append(".".join((*folders, name)).removesuffix(".__init__"))


def wanted() -> Contents:
    contents = Contents()
    for own in filter(Path.is_file, (CHECKOUT / "printgen").rglob("*")):
        contents.add(CHECKOUT, own.relative_to(CHECKOUT))
    for source, folder in BUNDLED.items():
        for own in filter(Path.is_file, (CHECKOUT / source).rglob("*")):
            inner = own.parent.relative_to(CHECKOUT / source)
            if "__pycache__" not in inner.parts:
                contents.data.append((str(own), str(folder / inner)))
    for file in _installed("printgen").files or ():
        if file.name == "METADATA":  # for its version
            contents.data.append((str(file.locate()), str(file.parent)))
    for library in _libraries().values():
        for file in library.files or ():
            contents.add(Path(str(library.locate_file(""))), file)
    return contents


def unwanted() -> list[str]:
    """Whatever else is installed, which a library would use if it could."""
    ours = {"printgen", *_libraries()}
    others = {
        m for m, owners in metadata.packages_distributions().items() if ours.isdisjoint(owners)
    }
    return sorted(others - {"printgen", *sys.stdlib_module_names} | {"readline", "tkinter"})


def is_used(file: str) -> bool:
    """Return whether a file that PyInstaller would put in the folder is worth its room."""
    return PurePath(file).suffix not in _UNUSED_SUFFIXES and not _UNUSED_FILES.search(file)


def _libraries() -> dict[str, metadata.Distribution]:
    """The dependencies and the users' extras, with all that they need in turn."""
    lines = list(_PROJECT["project"]["dependencies"])
    for extra, more in _PROJECT["project"]["optional-dependencies"].items():
        lines += [] if extra in _DEVELOPERS_EXTRAS else more
    libraries, seen = {}, set()
    waiting = [(line, "") for line in lines]
    while waiting:
        line, extra = asked = waiting.pop()
        needed = Requirement(line)
        applies = not needed.marker or needed.marker.evaluate({"extra": extra})
        if applies and asked not in seen and needed.name != "printgen":
            seen.add(asked)
            library = _installed(needed.name)
            libraries[library.name] = library
            waiting += [(r, e) for r in library.requires or () for e in ("", *needed.extras)]
    return libraries


def _installed(name: str) -> metadata.Distribution:
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        sys.exit(f"{name} is not installed. Install the extra `standalone`, which must include it.")
