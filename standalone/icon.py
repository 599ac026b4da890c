"""Draws the program's icon, from the one that the app shows on its tab."""

import sys
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

from standalone.contents import CHECKOUT


def draw(folder: Path) -> Path:
    """Write the icon into `folder`, in the format of macOS or else Windows, and return its path."""
    drawing = (CHECKOUT / "printgen/app/static/icon.svg").read_text("utf-8")
    png = resvg_py.svg_to_bytes(svg_string=drawing, width=1024, height=1024)
    path = folder / ("printgen.icns" if sys.platform == "darwin" else "printgen.ico")
    folder.mkdir(parents=True, exist_ok=True)
    Image.open(BytesIO(bytes(png))).save(path)
    return path
