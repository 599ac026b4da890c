"""Small events with a layouts/ folder of their own."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from printgen.diagnostics import Problems
from printgen.pdf.faces import load_face
from printgen.reading.layouts import read_layouts
from tests.paper import character, write_event

CHINESE_FONT = Path("/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf")
LOGO_COLOUR = (0, 160, 255)


def event_with(folder, files, **sections):
    sections = {
        "characters": [character("Abbie Thorne", goals=["Find the well"], order="Shamar")],
        "handouts": [{"title": "The Letter", "to": "everyone", "text": "Come *at once*."}],
        **sections,
    }
    write_event(folder, **sections)
    for name, content in files.items():
        path = folder / "layouts" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
    return folder


def look_of(folder, files):
    problems = Problems()
    return read_layouts(event_with(folder, files), problems, load_face), list(problems)


def places(problems):
    return [(problem.code, problem.line, problem.column) for problem in problems]


def add_logo(folder):
    Image.new("RGB", (200, 100), LOGO_COLOUR).save(folder / "layouts" / "logo.png")


def add_chinese_font(folder, name):
    if not CHINESE_FONT.is_file():
        pytest.skip("needs Debian's fonts-droid-fallback, which .ci/run installs")
    shutil.copy(CHINESE_FONT, folder / "layouts" / name)
