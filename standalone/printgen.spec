# Builds dist/printgen, a folder that runs without Python, for the system that this runs on:
#     pyinstaller --noconfirm standalone/printgen.spec
import sys
from pathlib import Path

checkout = Path(SPECPATH).parent
sys.path.insert(0, str(checkout))

from standalone import contents, licences

wanted = contents.wanted()
found = Analysis(
    ["launcher.py"],
    pathex=[checkout],
    hiddenimports=wanted.modules,
    datas=wanted.data,
    excludes=contents.unwanted(),
)
program = EXE(PYZ(found.pure), found.scripts, name="printgen", exclude_binaries=True)
folder = COLLECT(program, found.binaries, found.datas, name="printgen")

held = [*found.pure, *found.scripts, *found.binaries, *found.datas]
sources = [Path(source) for _, source, _ in held if Path(source).is_absolute()]
licences.copy(sources, Path(workpath), Path(folder.name) / "licences")
