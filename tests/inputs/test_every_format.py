"""The same typing means the same in every kind of file, as the command line reports it."""

import json

import pytest
from typer.testing import CliRunner

from printgen.cli import app
from tests.inputs.test_tables import table, workbook
from tests.model.events import write

STATS = {"physicality": "3", "influence": "3", "thought": "3", "hope": "3"}
ENTRIES = {"characters": {"name": "Abbie", **STATS}, "envelopes": {"title": "Box", "cost": "1D"}}


def as_yaml(fields, indent=""):
    return "".join(f"{indent}{k}: {json.dumps(v, ensure_ascii=False)}\n" for k, v in fields.items())


def saved(kind, section, fields):
    """The file, and the line and column of its last field."""
    rows, count = [list(fields), list(fields.values())], len(fields)
    column = len(rows[0][-1]) + 3
    return {
        "yaml": ({"a.yaml": f"{section}:\n{as_yaml(fields, '  ')}"}, (count + 1, column + 2)),
        "md": ({f"{section}/a.md": f"---\n{as_yaml(fields)}---\n"}, (count + 1, column)),
        "csv": ({f"{section}.csv": table(rows, ";")}, (2, count)),
        "tsv": ({f"{section}.tsv": table(rows, "\t").encode("utf-16")}, (2, count)),
        "xlsx": ({"plan.xlsx": workbook(**{section.title(): rows})}, (2, count)),
    }[kind]


@pytest.fixture(params=["yaml", "md", "csv", "tsv", "xlsx"])
def run(request, tmp_path):
    def run(command, section, field, typed):
        rest = {key: value for key, value in ENTRIES[section].items() if key != field.lower()}
        files, place = saved(request.param, section, {**rest, field: typed})
        write(tmp_path, files)
        result = CliRunner().invoke(app, [*command.split(), str(tmp_path)])
        return result.exit_code, json.loads(result.stdout), place

    return run


@pytest.mark.parametrize(
    ("section", "field", "typed", "key", "value"),
    [
        ("envelopes", "cost", "♦\ufe0f 8", "cost", {"diamonds": 8}),
        ("envelopes", "COST", "8 hope + 1h", "cost", {"hearts": 1, "spades": 8}),
        ("envelopes", "Open when", "21:30", "open_when", "21:30"),
        ("envelopes", "code", "0451", "code", "0451"),
        ("envelopes", "title", "1.10", "title", "1.10"),
        ("envelopes", "collaborate", "No", "collaborate", False),
        ("envelopes", "label", r"D&D <b> 50% {{ 7*7 }}", "label", r"D&D <b> 50% {{ 7*7 }}"),
        ("characters", "name", "No", "name", "No"),
        ("characters", "name", "Dvor\u030ca\u0301k\u00a0Жанна", "name", "Dvořák Жанна"),
        ("characters", "Thought", "5.0", "thought", 5),
        ("characters", "order", "division 6", "order", "division-six"),
        ("characters", "goals", "Find him; tell nobody", "goals", ["Find him; tell nobody"]),
    ],
)
def test_what_was_meant(run, section, field, typed, key, value):
    status, event, _ = run("export", section, field, typed)
    assert (status, event[section][0][key]) == (0, value)


@pytest.mark.parametrize(
    ("section", "field", "typed", "code"),
    [
        ("envelopes", "cost", "8?", "bad-cards"),
        ("envelopes", "label", "TBD", "unfinished-text"),
        ("characters", "hope", "5.5", "bad-value"),
        ("characters", "order", "Shamarr", "unknown-reference"),
        ("characters", "concept", "龍", "missing-glyph"),
        ("characters", "concept", "नमस्ते", "missing-glyph"),
        ("characters", "portrait", r"..\..\out.png", "outside-event"),
    ],
)
def test_a_problem_is_at_its_place(run, section, field, typed, code):
    status, report, (line, column) = run("check --json --strict", section, field, typed)
    (problem,) = (p for p in report["diagnostics"] if p["code"] == code)
    assert (status, problem["line"]) == (1, line)
    assert problem["column"] in (column, column + 1)  # inside the quotes, or at them
    assert all(p["severity"] == "warning" for p in report["diagnostics"] if p is not problem)
