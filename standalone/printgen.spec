# Builds a folder that runs without Python, for the system that this runs on.
# `python -m standalone` runs this, and then packs the folder.
import sys
from pathlib import Path

checkout = Path(SPECPATH).parent
sys.path.insert(0, str(checkout))

from standalone import contents, icon, icu_data, licences

wanted, unwanted = contents.wanted(), contents.unwanted()
icons = {} if sys.platform == "linux" else {"icon": str(icon.draw(Path(workpath)))}


def program(name, found, **options):
    return EXE(PYZ(found.pure), found.scripts, name=name, exclude_binaries=True, **icons, **options)


analyses = [
    Analysis(
        ["launcher.py"],
        pathex=[checkout],
        hiddenimports=wanted.modules,
        datas=wanted.data,
        excludes=unwanted,
        module_collection_mode={"zeroconf": "py"},  # its licence asks that it can be replaced
    )
]
programs = [program("printgen", analyses[0])]
if sys.platform != "linux":
    analyses.append(Analysis(["windowless.py"], excludes=unwanted))
    programs.insert(0, program("printgen-app", analyses[1], console=False))

files = [file for found in analyses for file in (*found.binaries, *found.datas)]
files = [file for file in files if contents.is_used(file[0])]
collected = COLLECT(*programs, files, name="printgen")
folder = Path(collected.name)

if sys.platform == "win32":
    [library] = folder.rglob("icudt*.dll")
    icu_data.cut_down(library)

held = [*files, *(module for found in analyses for module in (*found.pure, *found.scripts))]
sources = [Path(source) for _, source, _ in held if Path(source).is_absolute()]
licences.copy(sources, Path(workpath), folder / "licences")

if sys.platform == "darwin":
    BUNDLE(
        collected,
        Tree(str(folder / "licences"), prefix="licences"),
        name="printgen.app",
        version=contents.VERSION,
        info_plist={
            "CFBundleExecutable": "printgen-app",
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": "15.0",  # for ICU
            "LSUIElement": True,  # no icon in the Dock, since the browser is its window
            "NSLocalNetworkUsageDescription": "Tonight serves pages to the phones in the room.",
        },
        **icons,
    )
