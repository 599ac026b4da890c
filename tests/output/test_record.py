import errno
import os
from dataclasses import replace

import pytest

from printgen.bundle import EXAMPLES
from printgen.diagnostics import Problems
from printgen.disk import OutputError
from printgen.output.manifest import PrintedPiece, PrintRecord
from printgen.reading.default_words import default_words
from printgen.reading.event import read_event
from printgen.reprints.marking import mark_printed
from printgen.reprints.record import read_record, record_path
from tests.output.builds import OLD, PART, build, snapshot

ABBIE, CARL, DORA = (
    PrintedPiece("badge", name, name, "0001") for name in ("abbie", "carl", "dora")
)
FIRST = PrintRecord((ABBIE, CARL), {"abbie": 1, "carl": 2}, {"crypt": "E1"})


def event(id):
    found = read_event(EXAMPLES / "minimal", Problems(), default_words())
    return replace(found, details=replace(found.details, id=id))


VIGIL = event("vigil")


@pytest.fixture
def printed(tmp_path):
    build(tmp_path / "out", OLD, record=FIRST)
    assert mark_printed(tmp_path, tmp_path / "out", VIGIL).record.paper == FIRST
    return tmp_path


def test_where_the_record_lives(tmp_path):
    assert record_path(tmp_path) == tmp_path / "printed.json"
    assert record_path(tmp_path / "vigil.v2.yaml") == tmp_path / "vigil.v2.printed.json"


def test_no_record_is_no_problem(tmp_path):
    problems = Problems()
    assert read_record(tmp_path, problems) is None
    assert not problems


def test_a_full_build_replaces_the_pieces_and_keeps_old_numbers(printed):
    build(printed / "out", OLD, record=PrintRecord((DORA,), {"dora": 3}, {"bell": "E2"}))
    mark_printed(printed, printed / "out", VIGIL)
    assert read_record(printed, Problems()).paper == PrintRecord(
        (DORA,), {"abbie": 1, "carl": 2, "dora": 3}, {"crypt": "E1", "bell": "E2"}
    )


def test_only_this_events_latest_build_is_recorded(printed):
    with pytest.raises(OutputError, match="'vigil', not of 'wake'"):
        mark_printed(printed, printed / "out", event("wake"))
    with pytest.raises(OutputError, match="holds no build"):
        mark_printed(printed, printed / "nowhere", VIGIL)
    build(printed / "out", PART, partial=True)
    (printed / "out/partial/manifest.json").write_bytes(b"{")
    with pytest.raises(OutputError, match="partial holds no build"):
        mark_printed(printed, printed / "out", VIGIL)


@pytest.mark.parametrize(
    ("data", "code", "line"),
    [
        (b"", "record-damaged", 1),
        (b'{\n"format": 1,\n<<<<<<< HEAD', "record-damaged", 3),
        (b"\xff\xff\xff", "record-damaged", 1),
        (b"[]", "record-damaged", 1),
        pytest.param(b"[" * 100_000, "record-damaged", 1, id="deep"),
        (b'{"format": 1}', "record-damaged", 1),
        (b'{"format": 1, "packets": {"a": 0}, "codes": {}, "pieces": []}', "record-damaged", 1),
        (b'{"format": 1, "packets": {}, "codes": {}, "pieces": [{}]}', "record-damaged", 1),
        (b'{"format": 4}', "record-format", 1),
    ],
)
def test_an_unreadable_record_is_reported_and_never_overwritten(printed, data, code, line):
    (printed / "printed.json").write_bytes(data)
    problems = Problems()
    assert read_record(printed, problems) is None
    assert [(p.code, p.file, p.line) for p in problems] == [(code, "printed.json", line)]
    with pytest.raises(OutputError):
        mark_printed(printed, printed / "out", VIGIL)
    assert (printed / "printed.json").read_bytes() == data


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_notepad_opens(printed, encoding):
    path = printed / "printed.json"
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert read_record(printed, Problems()).paper == FIRST


def test_a_full_disk_keeps_the_old_record(printed, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    build(printed / "out", OLD, record=PrintRecord((DORA,)))
    before = snapshot(printed)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OutputError, match="disk is full"):
        mark_printed(printed, printed / "out", VIGIL)
    assert snapshot(printed) == before
