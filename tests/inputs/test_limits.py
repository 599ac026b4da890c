"""Each limit is refused by name, by `printgen check` under a cap on memory and processor time.

The cap on time is loose, as machines differ: it catches work that goes on past a limit.
"""

import io
import json
import struct
import subprocess
import sys
import zipfile
import zlib

import pytest

from tests.inputs.test_tables import workbook
from tests.model.events import STATS, write
from tests.slow import slow_except

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (300_000_000, 300_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
sys.modules["numpy"] = None  # openpyxl would import it, and it reserves memory that it never uses
from printgen.cli import main
main()
"""


def aliases(seed, levels):
    rows = (f"  - &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(levels))
    return f"_x:\n  - &a0 {seed}\n" + "".join(rows)


def sheet_of(rows):
    data = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(S=[["name"]]))) as old,
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", rows + b"</sheetData>"))
    return data.getvalue()


def vast_png():
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", 10_001, 10_000, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(b"\0" * 99))


def numbered(line, count):
    return "".join(line.replace("N", str(n)) for n in range(count))


WIDE_ROW = '<row><c t="inlineStr"><is><t>cN</t></is></c>' + "<c><v>1</v></c>" * 9 + "</row>"
CASES = {
    "large file": (lambda: {"a.yaml": "#" * 20_000_001}, "20 MB"),
    "large workbook": (lambda: {"heroes.xlsx": sheet_of(b" " * 20_000_001)}, "20 MB"),
    "characters": (
        lambda: {"a.yaml": "characters:\n" + numbered(f"- {{name: cN, {STATS}}}\n", 5_001)},
        "5,000 characters",
    ),
    "very many characters": (
        lambda: {"a.yaml": "characters:\n" + numbered(f"- {{name: cN, {STATS}}}\n", 85_000)},
        "5,000 characters",
    ),
    "characters in a table": (
        lambda: {"characters.csv": "name,hope\n" + numbered("cN,1\n", 90_000)},
        "5,000 characters",
    ),
    "characters in a workbook": (
        lambda: {"characters.xlsx": sheet_of(numbered(WIDE_ROW, 80_000).encode())},
        "5,000 characters",
    ),
    "characters in Markdown": (
        lambda: {f"characters/{n}.md": "---\nname: [" for n in range(5_001)},
        "5,000 characters",
    ),
    "envelopes by title": (
        lambda: {"a.yaml": "envelopes:\n" + numbered("  eN: {cost: 1D}\n", 200_000)},
        "20,000 envelopes",
    ),
    "envelopes in many documents": (
        lambda: {"a.yaml": numbered("---\nenvelopes: {title: eN, cost: 1D}\n", 150_000)},
        "20,000 envelopes",
    ),
    "envelopes": (
        lambda: {"a.yaml": "envelopes:\n" + numbered("- {title: eN, cost: 1D}\n", 20_001)},
        "20,000 envelopes",
    ),
    "nesting": (lambda: {"a.yaml": "heroes: " + "[" * 1_000_000}, "50 levels"),
    "nesting by aliases": (
        lambda: {"a.yaml": "- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(2000))},
        "50 levels",
    ),
    "aliases": (lambda: {"a.yaml": aliases("x", 9)}, "a million"),
    "aliases of text": (lambda: {"a.yaml": aliases("x" * 100_000, 4)}, "20 MB"),
    "values": (lambda: {"a.yaml": "_x: [" + "a," * 9_000_000 + "]"}, "a million"),
    "lines": (lambda: {"a.yaml": "_x:\n" + "- a\n" * 4_900_000}, "a million"),
    "cells": (lambda: {"heroes.csv": "name\n" + "a," * 9_000_000}, "a million"),
    "columns": (lambda: {"heroes.csv": "name" + ",luck" * 900_000}, "columns"),
    "workbook cells": (lambda: {"heroes.xlsx": sheet_of(b"<c/>" * 4_000_000)}, "a million"),
    "far row": (lambda: {"heroes.xlsx": sheet_of(b'<row r="2000000000"/>')}, "rows"),
    "references": (
        lambda: {"a.yaml": f"heroes: {{id: a, name: {'x' * 999}, goals: '{'[[a]] ' * 30_000}'}}"},
        "20 MB",
    ),
    "count": (lambda: {"a.yaml": "heroes: {name: A, items: {name: B, count: 1001}}"}, "1,000"),
    "cards": (lambda: {"a.yaml": f"envelopes: {{title: A, cost: {'9' * 9999}D}}"}, "1,000"),
    "pixels": (
        lambda: {"a.yaml": "heroes: {name: A, portrait: a.png}", "a.png": vast_png()},
        "100 megapixels",
    ),
}
# One for each limit and way of counting it.
QUICK = (
    *("large file", "large workbook", "characters", "characters in a table", "envelopes"),
    *("nesting", "aliases", "aliases of text", "cells", "columns", "far row", "references"),
    *("count", "cards", "pixels"),
)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to a memory cap")
@pytest.mark.parametrize("case", slow_except(CASES, *QUICK))
@pytest.mark.slow
def test_refused_by_name_under_a_memory_cap(tmp_path, case):
    files, name = CASES[case]
    write(tmp_path, files())
    command = [sys.executable, "-X", "utf8", "-c", CAPPED, "check", "--json", str(tmp_path)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert (result.returncode, result.stderr) == (1, "")
    (problem,) = json.loads(result.stdout)["diagnostics"]
    assert name in problem["message"]
