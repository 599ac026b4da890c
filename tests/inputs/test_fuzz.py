"""Any input ends in an event or a diagnostic. PRINTGEN_FUZZ sets how many each test tries."""

import io
import json
import os
import random
import re
import zipfile
from pathlib import Path

import pytest

from printgen.checks.printable_text import check_text
from printgen.diagnostics import Problems
from printgen.diagnostics.terminal_text import show
from printgen.model.authored import authored
from printgen.model.event import SECTIONS
from printgen.model.export import export
from printgen.model.parsing.declarations import fields_of
from printgen.reading.event import read_event
from tests.inputs.test_tables import ROWS, table, workbook
from tests.model.events import CAST, write

TRIES = int(os.environ.get("PRINTGEN_FUZZ", "60"))
EVENT = (Path(__file__).parents[1] / "model" / "everything.yaml").read_text(encoding="utf-8")
SCRAPS = [
    *"[]{}:,#&*!|>'\"%@`-?\\/.;~=_ \t\n\n\r\0\v\f\x1b\x85\xa0\xad",
    *"\u2028\u2029\ufeff\ufdd0\uffff\u200b\u0301\ufe0f\U0010ff00\U0001fffeéשׁ龍♦",
    *("[[", "]]", "[[abbie]]", "[[carl.they]]", "[[abbie.", "[[.]]", "[[abbie./]]", "![", "]("),
    *("![a](b.png)", "![]( )", "&a ", "*a", "<<: ", "---\n", "...\n", ": ", "- ", "? ", "!!set "),
    *("\\ud800", "\\U00110000", "\\x00", "0", "-1", "1e999", "9" * 30, "null", "8D", "|-|\n", "> "),
    *("Abbie", "Carl", "Shamar", "everyone", "Box", "../", "#fff", " #3", "true", "1mm,0", "%TAG "),
]
FORBIDDEN = re.compile(
    "[\0-\t\v-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufdd0-\ufdef\ufe00-\ufe0f\ufeff\ufffe\uffff]"
)


def scraps(chance):
    return "".join(chance.choices(SCRAPS, k=chance.randint(1, 5)))


def damaged(chance, text):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(text) + 1)
        other = chance.randrange(len(text) + 1)
        put = chance.choice([scraps(chance), scraps(chance), "", text[other : other + 30]])
        text = text[:at] + put + text[at + chance.choice([0, 0, 1, 8]) :]
    return text


def any_value(chance, depth=0):
    kind = chance.random()
    if kind < 0.7 or depth > 2:
        return chance.choice([chance.choice(SCRAPS), scraps(chance), None, 1, 3, "Box"])
    if kind < 0.85:
        return [any_value(chance, depth + 1) for _ in range(chance.randint(0, 3))]
    keys = ["name", "text", "power", "Abbie", scraps(chance)]
    return {chance.choice(keys): any_value(chance, depth + 1) for _ in range(chance.randint(0, 3))}


def damaged_yaml(chance):
    return {"event.yaml": damaged(chance, EVENT)}


def odd_fields(chance):
    event = {
        section: [
            {name: any_value(chance) for name in fields_of(form.entry) if chance.random() < 0.6}
            for _ in range(chance.randint(1, 2))
        ]
        for section, form in chance.sample(sorted(SECTIONS.items()), 3)
    }
    return {"event.yaml": re.sub(r'"(\w+)"', r"\1", json.dumps(event)), "people.yaml": CAST}


def odd_table(chance):
    section, form = chance.choice(sorted(SECTIONS.items()))
    names = list(fields_of(form.entry))
    text = table(
        [names, *([scraps(chance) for _ in names] for _ in range(2))], chance.choice(",;\t")
    )
    return {f"{section}.csv": chance.choice([text, damaged(chance, text)]), "people.yaml": CAST}


def odd_markdown(chance):
    body = "".join(scraps(chance) + chance.choice(["", "\n", " a "]) for _ in range(12))
    top = "---\nname: A\n---\n"
    return {"heroes/a.md": chance.choice([top, top, damaged(chance, top)]) + body, "b.yaml": CAST}


def damaged_bytes(chance):
    name, text = chance.choice([("event.yaml", EVENT[:700]), ("characters.csv", table(ROWS))])
    data = bytearray(text.encode(chance.choice(["utf-8", "utf-16", "utf-16-le"])))
    for _ in range(3):
        at = chance.randrange(len(data))
        data[at : at + chance.randint(0, 2)] = chance.randbytes(chance.randint(0, 3))
    return {name: bytes(data)}


def damaged_workbook(chance):
    def formats(sheet):
        signs = [*'0#?.,%;@/ymdhs"\\_*', "E+00", "[h]", "[$", "]", "AM/PM", "General"]
        for cell in sheet[2][1:5]:
            cell.number_format = "".join(chance.choices(signs, k=chance.randint(1, 6)))

    data = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(formats, S=ROWS))) as old,
        zipfile.ZipFile(data, "w") as new,
    ):
        victim = chance.choice([*sorted(old.namelist()), *["xl/worksheets/sheet1.xml"] * 5])
        for name in old.namelist():
            text = old.read(name).decode()
            new.writestr(name, damaged(chance, text) if name == victim else text)
    return {"characters.xlsx": data.getvalue()}


MAKERS = [damaged_yaml, odd_fields, odd_table, odd_markdown, damaged_bytes, damaged_workbook]


def try_input(folder, files):
    write(folder, files)
    problems = Problems()
    event = read_event(folder, problems)
    assert event or problems.has_errors
    if event:
        check_text(event, problems, str.isascii)
        json.dumps(export(event), ensure_ascii=False).encode("utf-8")
        assert not any(FORBIDDEN.search(piece.text) for piece in authored(event))
        assert all(character.toughness.total >= 1 for character in event.characters)
        assert all(c.person in event.people for p in event.people.values() for c in p.contacts)
    for problem in problems:
        assert problem.file in files
        assert problem.hint
        assert min(problem.line, problem.column) >= 1
        assert show(problem).replace("\n", "").isprintable()


@pytest.mark.parametrize("maker", MAKERS)
def test_any_input_ends_in_an_event_or_a_diagnostic(tmp_path, maker):
    for seed in range(TRIES):
        try_input(tmp_path / str(seed), maker(random.Random(seed)))
