import errno
import json
import os

import pytest

from printgen.disk import OutputError
from printgen.editing.starter import start_event
from tests.output.builds import snapshot

EXAMPLE = {
    "event.yaml": b"# yaml-language-server: $schema=elsewhere.json\nevent: {}\n",
    "people/late/cast.yml": b"cast: []\n",
    "layouts/theme.yaml": b"format: 1\n",
    "people/abbie.md": b"---\n",
    "printed.json": b"{}",
    "output/vigil/manifest.json": b"{}",
    ".DS_Store": b"",
}


@pytest.fixture
def example(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    for path, data in EXAMPLE.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder


def test_each_event_file_points_at_the_schema(example, tmp_path):
    start_event(tmp_path, example, {"title": "♦"})
    files = {path: data for path, data in snapshot(tmp_path).items() if data is not None}
    assert json.loads(files.pop("_schema.json")) == {"title": "♦"}
    assert files == {
        "event.yaml": b"# yaml-language-server: $schema=./_schema.json\nevent: {}\n",
        "people/late/cast.yml": b"# yaml-language-server: $schema=../../_schema.json\ncast: []\n",
        "layouts/theme.yaml": b"format: 1\n",
        "people/abbie.md": b"---\n",
    }


@pytest.mark.parametrize("name", ["event.yaml", "_schema.json", "people"])
def test_a_file_in_the_way_stops_everything(example, tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(OutputError, match=name):
        start_event(tmp_path, example, {})
    assert snapshot(tmp_path) == {name: b"mine"}


@pytest.mark.parametrize("room", range(5))
def test_a_full_disk_leaves_nothing(example, tmp_path, monkeypatch, room):
    written = []

    def fill(descriptor):
        if len(written) == room:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        written.append(descriptor)

    monkeypatch.setattr(os, "fsync", fill)
    with pytest.raises(OutputError, match="disk is full"):
        start_event(tmp_path / "games" / "vigil", example, {})
    assert snapshot(tmp_path) == {}
