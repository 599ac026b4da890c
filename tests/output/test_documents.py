"""The files in samples/ are a promise that format 1 keeps opening. Never edit them."""

from dataclasses import replace
from pathlib import Path

from printgen.diagnostics import Problems
from printgen.output.manifest import Manifest, OutputFile, Placement, PrintedPiece, PrintRecord
from printgen.output.manifest_file import manifest_bytes, read_manifest, record_bytes
from printgen.reprints.record import read_record

SAMPLES = Path(__file__).parent / "samples"
SHEET = PrintedPiece("character-sheet", "abbie", "abbie", "4F2A", packet=1)
INSERT = PrintedPiece("envelope-insert", "crypt", None, "91C0", envelope="E1", inside="E2")
PAGE = Placement("character-sheet", "abbie", "abbie", "4F2A", "front", 1, (0, 0, 595.28, 841.89))


def manifest_with(page):
    return Manifest(
        files=(OutputFile("players/abbie.pdf", "player", 2, (page,)),),
        event="vigil",
        partial=True,
        record=PrintRecord((SHEET,), {"abbie": 1}),
        withdrawn=(("badge", "carl", "carl"),),
    )


def test_the_first_manifest_format_opens():
    assert read_manifest(SAMPLES) == manifest_with(PAGE)


def test_a_manifest_is_written_the_same_way_with_boxes_rounded():
    exact = replace(PAGE, box=(-0.0001, 0, 595.2755905, 841.8897637))
    assert manifest_bytes(manifest_with(exact)) == (SAMPLES / "manifest.json").read_bytes()


def test_the_first_record_format_opens_and_is_written_the_same_way():
    record = PrintRecord((SHEET, INSERT), {"łucja": 2, "abbie": 1}, {"crypt": "E1"})
    assert read_record(SAMPLES, Problems()) == record
    assert record_bytes(record) == (SAMPLES / "printed.json").read_bytes()


def test_a_missing_or_damaged_manifest_is_none(tmp_path):
    assert read_manifest(tmp_path) is None
    damaged = (SAMPLES / "manifest.json").read_bytes().replace(b'"front"', b"7")
    (tmp_path / "manifest.json").write_bytes(damaged)
    assert read_manifest(tmp_path) is None
