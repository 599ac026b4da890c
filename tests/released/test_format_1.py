"""What users stored with the first release opens whole, with the same marks, numbers and codes.

Commit f773989 read `format-1/event` and wrote its `printed.json`, `manifest.json` and
`export.json`. Never edit or renew them. A character and an envelope were printed and then
withdrawn, so the numbers have gaps that only the record can explain.
"""

import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import printgen
from printgen.cli import app
from tests.paper import Output

SAMPLE = Path(__file__).parent / "format-1"
# The binder is now in sections, with a who's who, and a contact no longer names their player.
REWORDED = {("binder", "binder"), ("cast-list", "binder"), ("character-sheet", "łucja-odea")}
# The combat card now says what incapacitation is.
REWORDED |= {("combat-card", "łucja-odea"), ("combat-card", "brannoch")}
# An item card no longer names its first owner, and the wrap-up is new.
REWORDED |= {("item-card", "token"), ("item-card", "the-clock-case/brass-weight")}
REWORDED |= {("wrap-up", "wrap-up")}
# Nor does any other card.
REWORDED |= {("asset-card", one) for one in ("boathook", "salt-lamp", "sea-legs")}
REWORDED |= {("power-card", "vanish")}
# New too are the door sheet, the fights' pages, and the Narrator's strip for each Hero.
REWORDED |= {("door", "door"), ("fight", "the-slipway"), ("narrator-moves", "narrator-moves")}


def stored(path):
    return json.loads(path.read_text("utf-8"))


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def marks(manifest):
    pieces = (piece for file in manifest["files"] for piece in file["pieces"])
    return {(piece["kind"], piece["id"], piece["owner"]): piece["revision"] for piece in pieces}


def reprinted(folder):
    files = [file for file in stored(folder / "manifest.json")["files"] if "/" in file["path"]]
    return {key[:2] for key in marks({"files": files})}


def as_released(now, then):
    """`now`, without the keys that later releases have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_released(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.fixture
def event(tmp_path):
    return shutil.copytree(SAMPLE / "event", tmp_path / "event")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    result = printgen.build(SAMPLE / "event", tmp_path_factory.mktemp("out"), strict=True)
    return result.folder


def test_every_revision_mark_is_the_same_unless_its_piece_was_reworded(built):
    now, then = marks(stored(built / "manifest.json")), marks(stored(SAMPLE / "manifest.json"))
    differing = {key[:2] for key in now | then if now.get(key) != then.get(key)}
    assert differing == {*REWORDED, ("start-here", "start-here"), ("brochure", "brochure")}


def test_packet_numbers_and_codes_are_the_same():
    exported = json.loads(run("export", SAMPLE / "event"))
    people = (*exported["characters"], *exported["heroes"])
    assert {one["id"]: one["packet"] for one in people} == {
        "brannoch": 1,
        "łucja-odea": 3,
        "wren": 4,
    }
    assert [envelope["code"] for envelope in exported["envelopes"]] == ["E2", "E3", "L1"]


def test_export_has_every_released_key_and_value():
    then = stored(SAMPLE / "export.json")
    now = as_released(json.loads(run("export", SAMPLE / "event")), then)
    assert json.dumps(now, indent=1) == json.dumps(then, indent=1)  # as text, 1 is not true


def test_the_build_passes_the_audit(built):
    assert json.loads(run("audit", SAMPLE / "event", "-o", built, "--json"))["diagnostics"] == []


def test_the_released_record_reprints_only_what_was_reworded_and_says_why(event, tmp_path):
    out, then = tmp_path / "out", stored(event / "printed.json")
    run("build", event, "-o", out, "--changed")
    assert reprinted(out) == REWORDED
    assert "made by an earlier release" in Output(out).text("start-here.pdf")
    run("mark-printed", event, "-o", out)
    now = stored(event / "printed.json")
    assert (now["packets"], now["codes"]) == (then["packets"], then["codes"])
    assert "Nothing has changed" in run("build", event, "-o", out, "--changed")
    assert "earlier release" not in Output(out).text("start-here.pdf")


def test_an_edit_reprints_only_what_it_changes(event, tmp_path):
    source = event / "event.yaml"
    source.write_text(source.read_text("utf-8").replace("Come alone", "Come armed"), "utf-8")
    folder = printgen.build(event, tmp_path / "out", changed=True).folder
    edited = {("envelope-insert", "a-letter"), ("insert-cover", "a-letter")}
    assert reprinted(folder) == REWORDED | edited


def test_a_build_replaces_the_files_that_a_released_manifest_lists(event, tmp_path):
    out = tmp_path / "out"
    (out / "print").mkdir(parents=True)
    shutil.copy(SAMPLE / "manifest.json", out)
    (out / "print/packets.pdf").write_bytes(b"old")
    printgen.build(event, out)
    assert (out / "print/packets.pdf").read_bytes().startswith(b"%PDF")
