import re
import shlex
import shutil
from dataclasses import fields
from pathlib import Path

import pytest
from typer.testing import CliRunner

from printgen.bundle import LAYOUTS
from printgen.cli import app
from printgen.reading.starters import starters
from printgen.theme.styles import Style, bundled_theme
from tests.paper import build
from tests.templates import manual
from tests.theme.events import add_chinese_font, add_logo, event_with

THEMES = manual.PAGE.with_name("themes.md").read_text(encoding="utf-8")
BOTH = THEMES + manual.PAGE.read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```(?:yaml|xml)\n(\{?# layouts/(\S+).*?)```", BOTH, re.DOTALL)


def test_the_reference_is_fresh():
    is_fresh = manual.PAGE.read_text(encoding="utf-8") == manual.page()
    assert is_fresh, "docs/reference/layouts.md is stale: run `python -m tests.templates.manual`"


def test_every_theme_key_is_in_the_manual():
    theme = bundled_theme()
    keys = (*theme.colours, *theme.families, *(key.name for key in fields(Style)))
    assert [key for key in keys if f"`{key}`" not in THEMES] == []


@pytest.mark.parametrize(("text", "name"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_builds_and_changes_the_paper(tmp_path, text, name):
    event = event_with(tmp_path / "event", {name: text})
    if "logo.png" in text:
        add_logo(event)
    if "Chinese.ttf" in text:
        add_chinese_font(event, "Chinese.ttf")
        shutil.copy(LAYOUTS / "fonts/DejaVuSans-Bold.ttf", event / "layouts/Title.ttf")
    stock = {"badges": "shop-24", "cards": "square", "envelope_size": "wage"}
    options = {"only": "packets,badges,combat-cards", "strict": True}
    own = build(event, tmp_path / "own", **options, **(stock if name == "stock.yaml" else {}))
    plain = build(event_with(tmp_path / "plain", {}), tmp_path / "bundled", **options)
    assert any((own.folder / p).read_bytes() != (plain.folder / p).read_bytes() for p in own.pdfs)


def test_the_commands_run_and_their_starters_build(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    event = event_with(Path("my-event"), {})
    lines = "".join(re.findall(r"```sh\n(.*?)```", BOTH, re.DOTALL)).splitlines()
    assert {CliRunner().invoke(app, shlex.split(line)[1:]).exit_code for line in lines} == {0}
    assert len(list((event / "layouts").iterdir())) == 4
    own = {"labels": "my-labels", "cards": "my-cards", "envelope_size": "my-envelopes"}
    assert "my-labels" in build(event, "out", strict=True, **own).text("start-here.pdf")


def test_every_line_of_the_starter_theme_works_once_uncommented(tmp_path):
    text = re.sub(r"(?m)^( *)# (?= *[a-z_]+:)", r"\1", starters()["theme.yaml"])
    event = event_with(tmp_path / "event", {"theme.yaml": text})
    add_logo(event)
    for name in ("Title.ttf", "NotoSansSC-Regular.ttf"):
        shutil.copy(LAYOUTS / "fonts/DejaVuSans.ttf", event / "layouts" / name)
    out = build(event, tmp_path / "out", only="packets", strict=True)
    assert "What you want" in out.text("print/packets.pdf")
