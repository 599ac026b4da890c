"""Building small events, and reading the paper back as a player or a printer would."""

import json
import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
import yaml
from pypdf import PdfReader

import printgen

DATA = Path(__file__).parent / "data"


def character(name, **fields):
    return {"name": name, "physicality": 4, "influence": 3, "thought": 5, "hope": 2, **fields}


def write_event(folder, **sections):
    folder.mkdir(parents=True, exist_ok=True)
    event = {"event": {"title": "The Vigil"}, **sections}
    text = yaml.safe_dump(event, allow_unicode=True, sort_keys=False)
    (folder / "event.yaml").write_text(text, encoding="utf-8")
    return folder


def build(event, output, **options):
    return Output(printgen.build(event, output, **options).folder)


def rejoined(text):
    """With each word that was parted between two lines made whole."""
    return re.sub(r"\u00ad\s*|(?<=[^\W\d_][-—])\n(?=\w)", "", text)


def copied(pdf, reader):
    """What a reader of PDFs gives for the whole of a file's bytes."""
    if reader == "pypdf":
        return "\n".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)
    if reader == "pdfium":
        with pypdfium2.PdfDocument(pdf) as document:
            return "\n".join(page.get_textpage().get_text_range() for page in document)
    if not shutil.which("pdftotext"):
        pytest.skip("needs Poppler, which .ci/run installs")
    command = ["pdftotext", "-enc", "UTF-8", "-", "-"]
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()


def squashed(text):
    """Without white space, and with straight quotes, so that line breaks do not matter."""
    return re.sub(r"\s+", "", text).translate(str.maketrans("‘’“”", "''\"\""))


@dataclass(frozen=True)
class Letter:
    """One printed character, and the box of its ink in points from the page's top left."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float

    def inside(self, box, margin=0.0):
        x, y, width, height = box
        across = x + margin <= self.left and self.right <= x + width - margin
        return across and y + margin <= self.top and self.bottom <= y + height - margin


@dataclass
class Output:
    folder: Path

    @cached_property
    def files(self):
        manifest = json.loads((self.folder / "manifest.json").read_text(encoding="utf-8"))
        return {file["path"]: file for file in manifest["files"]}

    @property
    def pdfs(self):
        """Those that are drawn, without the jobs that are joined from them."""
        return [p for p in self.files if p.endswith(".pdf") and not p.startswith("jobs/")]

    def pieces(self, path, **wanted):
        pieces = self.files[path]["pieces"]
        return [p for p in pieces if all(p[key] == value for key, value in wanted.items())]

    def reader(self, path):
        return PdfReader(self.folder / path)

    def pages(self, path):
        return [rejoined(page.extract_text()) for page in self.reader(path).pages]

    def text(self, path):
        return " ".join(" ".join(self.pages(path)).split())

    def letters(self, path, number):
        with pypdfium2.PdfDocument(self.folder / path) as document:
            page = document[number - 1]
            height, text, found = page.get_height(), page.get_textpage(), []
            for index in range(text.count_chars()):
                letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
                if not letter.isspace():
                    left, bottom, right, top = text.get_charbox(index)
                    size = pypdfium2.raw.FPDFText_GetFontSize(text, index)
                    found.append(Letter(letter, left, height - top, right, height - bottom, size))
            return found

    def picture(self, path, number, dpi=150):
        with pypdfium2.PdfDocument(self.folder / path) as document:
            return document[number - 1].render(scale=dpi / 72).to_pil().convert("RGB")
