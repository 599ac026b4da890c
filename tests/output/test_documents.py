"""The manifest and the print record as files. Never edit samples/: it is in record format 1."""

import json
from dataclasses import replace
from pathlib import Path

from printgen.diagnostics import Problems
from printgen.output.manifest import Manifest, OutputFile, Placement, PrintedPiece, PrintRecord
from printgen.output.manifest_file import manifest_bytes, read_manifest
from printgen.reprints.record import read_record
from printgen.reprints.stored import Record, record_bytes

SAMPLES = Path(__file__).parent / "samples"
SHEET = PrintedPiece("character-sheet", "abbie", "abbie", "4F2A", packet=1)
INSERT = PrintedPiece("envelope-insert", "crypt", None, "91C0", envelope="E1", inside="E2")
PAGE = Placement("character-sheet", "abbie", "abbie", "4F2A", "front", 1, (0, 0, 595.28, 841.89))
RECORD = Record((SHEET, INSERT), {"łucja": 2, "abbie": 1}, {"crypt": "E1"})


def manifest_with(page):
    return Manifest(
        files=(OutputFile("players/abbie.pdf", "player", 2, (page,)),),
        event="vigil",
        source="event",
        partial=True,
        record=PrintRecord((SHEET,), {"abbie": 1}),
    )


def test_a_manifest_reads_back_with_its_boxes_rounded(tmp_path):
    exact = replace(PAGE, box=(-0.0001, 0, 595.2755905, 841.8897637))
    (tmp_path / "manifest.json").write_bytes(manifest_bytes(manifest_with(exact)))
    assert read_manifest(tmp_path) == manifest_with(PAGE)


def test_a_missing_or_damaged_manifest_is_none(tmp_path):
    assert read_manifest(tmp_path) is None
    damaged = manifest_bytes(manifest_with(PAGE)).replace(b'"front"', b"7")
    (tmp_path / "manifest.json").write_bytes(damaged)
    assert read_manifest(tmp_path) is None


def test_the_first_record_format_opens_and_is_known_to_be_approximate():
    record = read_record(SAMPLES, Problems())
    assert (record.packets, record.codes) == (RECORD.packets, RECORD.codes)
    assert [replace(piece, file="") for piece in record.pieces] == [SHEET, INSERT]
    assert record.is_approximate


def test_a_record_is_written_in_format_3_and_reads_back(tmp_path):
    (tmp_path / "printed.json").write_bytes(record_bytes(RECORD))
    assert json.loads(record_bytes(RECORD))["format"] == 3
    assert read_record(tmp_path, Problems()) == RECORD


def test_a_record_of_a_later_format_is_refused_and_not_misread(tmp_path):
    later = json.loads(record_bytes(RECORD)) | {"format": 4}
    (tmp_path / "printed.json").write_text(json.dumps(later))
    problems = Problems()
    assert read_record(tmp_path, problems) is None
    assert problems.has_errors and "newer" in " ".join(one.message for one in problems)
