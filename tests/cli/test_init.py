import json
import re

import pytest
from typer.testing import CliRunner

from printgen.bundle import EXAMPLES
from printgen.cli import app


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("example", ["minimal", "parlor", "tabletop", "mystery"])
def test_an_example_is_copied_and_wired_to_the_schema(tmp_path, example):
    assert run("init", tmp_path / "new", "--from", example).exit_code == 0
    printed = json.loads(run("schema").stdout)
    originals = list((EXAMPLES / example).rglob("*.yaml"))
    assert EXAMPLES / example / "event.yaml" in originals
    for original in originals:
        copy = tmp_path / "new" / original.relative_to(EXAMPLES / example)
        if copy.parent.name != "layouts":
            first, rest = copy.read_text(encoding="utf-8").split("\n", 1)
            target = first.removeprefix("# yaml-language-server: $schema=")
            assert json.loads((copy.parent / target).read_bytes()) == printed
            assert rest == original.read_text(encoding="utf-8")


def test_it_says_what_to_type_next_and_never_overwrites(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert re.search(
        r"""printgen build ['"]my \[red\] game['"]""", run("init", "my [red] game").output
    )
    (tmp_path / "my [red] game" / "event.yaml").write_bytes(b"mine")
    again = run("init", "my [red] game")
    assert again.exit_code == 1
    assert "overwrites" in again.output
    assert (tmp_path / "my [red] game" / "event.yaml").read_bytes() == b"mine"


def test_an_unknown_example_is_wrong_usage(tmp_path):
    assert run("init", tmp_path / "new", "--from", "../rulebook").exit_code == 2
    assert not (tmp_path / "new").exists()
