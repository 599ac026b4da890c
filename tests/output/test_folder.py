import json

import pytest

from printgen.disk import OutputError
from printgen.output.folder import OutputFolder, read_manifest
from printgen.output.manifest import Manifest
from tests.links import link
from tests.output.builds import NEW, OLD, PART, build, snapshot


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "output" / "vigil"


def files_in(folder):
    found = snapshot(folder).items()
    return {path: data for path, data in found if data and not path.endswith("manifest.json")}


def put(path, data=b"mine"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def test_a_build_replaces_the_last_and_stale_files_go(folder):
    build(folder, OLD)
    assert build(folder, NEW) == folder
    assert files_in(folder.parent) == {f"vigil/{path}": data for path, data in NEW.items()}
    assert not (folder / "gone").exists()


def test_leaving_without_commit_leaves_no_trace(folder, tmp_path):
    with OutputFolder(folder, partial=False) as output:
        output.write("print/packets.pdf", b"half")
    assert snapshot(tmp_path) == {}


@pytest.mark.parametrize("path", ["notes.txt", "gone/carl.docx", "partial/x", "gone/.DS_Store"])
def test_foreign_files_are_untouched(folder, path):
    build(folder, OLD)
    build(folder, PART, partial=True)
    put(folder / path)
    status = (folder / path).stat()
    build(folder, NEW)
    assert files_in(folder) == {**NEW, path: b"mine"}
    now = (folder / path).stat()
    assert (now.st_ino, now.st_mtime_ns) == (status.st_ino, status.st_mtime_ns)


@pytest.mark.parametrize(
    ("path", "data"),
    [
        ("start-here.pdf", b"mine"),
        ("players", b"a file"),
        ("start-here.pdf/inner", b"a folder"),
        ("manifest.json", b'{"name": "my web app"}'),
        ("manifest.json", b'{"format": 1, "files": [{"path": "thesis.doc"}]}'),
        ("manifest.json", b'{"format": 2, "files": [], "record": {}}'),
        ("manifest.json", b'{"format": 1, "fil'),
        pytest.param("manifest.json", b"[" * 100_000, id="deep"),
    ],
)
def test_a_foreign_file_with_one_of_our_names_is_refused(folder, path, data):
    put(folder / path, data)
    put(folder / "thesis.doc")
    before = snapshot(folder)
    with pytest.raises(OutputError) as caught:
        build(folder, NEW)
    assert caught.value.path == folder / path.split("/")[0]
    assert snapshot(folder) == before


def test_an_output_folder_that_is_a_file(folder):
    put(folder)
    with pytest.raises(OutputError, match="a file stands where a folder is needed"):
        build(folder, NEW)
    assert folder.read_bytes() == b"mine"


def test_a_tampered_manifest_removes_nothing_outside(folder, tmp_path):
    build(folder, OLD)
    put(tmp_path / "keep" / "a.txt")
    link(folder / "link", tmp_path / "keep")
    link(folder / "a.txt", tmp_path / "keep" / "a.txt")
    document = json.loads((folder / "manifest.json").read_bytes())
    paths = ["../../keep/a.txt", str(tmp_path / "keep/a.txt"), "link/a.txt", "a.txt", "link"]
    paths += ["", ".", "..", "players", "x\0", "x" * 5000, "\ud800", ".printgen-work/new-0"]
    document["files"] += [{"path": path} for path in paths]
    (folder / "manifest.json").write_text(json.dumps(document), encoding="utf-8")
    build(folder, NEW)
    assert (folder / "link/a.txt").read_bytes() == (folder / "a.txt").read_bytes() == b"mine"
    assert NEW.items() <= files_in(folder).items()


@pytest.mark.parametrize("name", ["site", ".printgen-work"])
def test_nothing_is_written_through_a_link(folder, tmp_path, name):
    build(folder, OLD)
    put(tmp_path / "keep" / "a.txt")
    link(folder / name, tmp_path / "keep")
    with pytest.raises(OutputError, match=name):
        build(folder, NEW)
    assert snapshot(tmp_path / "keep") == {"a.txt": b"mine"}


def test_a_tampered_plan_moves_nothing(folder, tmp_path):
    put(tmp_path / "keep.txt")
    plan = {"leaving": [], "arriving": {"../../keep.txt": "new-0"}, "made": []}
    put(folder / ".printgen-work" / "under-way", json.dumps(plan).encode())
    with pytest.raises(OutputError, match="damaged"):
        build(folder, NEW)
    assert (tmp_path / "keep.txt").exists()


def test_a_linked_folder_stays_a_link_and_a_private_one_private(folder, tmp_path):
    build(folder, OLD)
    folder.chmod(0o700)
    mode = folder.stat().st_mode
    link(tmp_path / "link", folder)
    assert build(tmp_path / "link", NEW) == tmp_path / "link"
    assert (tmp_path / "link").is_symlink()
    assert files_in(folder) == NEW
    assert folder.stat().st_mode == mode


def test_building_into_the_current_folder(folder, monkeypatch):
    build(folder, OLD)
    monkeypatch.chdir(folder)
    assert (build(type(folder)(), NEW) / "start-here.pdf").read_bytes() == b"new"


def test_a_partial_build_goes_beside_a_full_one_until_the_next(folder):
    build(folder, OLD)
    build(folder, {"print/badges.pdf": b"first"}, partial=True)
    assert build(folder, PART, partial=True) == folder / "partial"
    assert files_in(folder) == {**OLD, "partial/players/abbie.pdf": b"part"}
    assert not read_manifest(folder).partial
    assert read_manifest(folder / "partial").partial
    build(folder, NEW)
    assert not (folder / "partial").exists()


def test_a_partial_build_alone_is_never_taken_for_a_full_one(folder):
    assert build(folder, OLD, partial=True) == folder
    assert build(folder, PART, partial=True) == folder
    assert files_in(folder) == PART
    assert read_manifest(folder).partial


def test_a_partial_build_never_replaces_a_full_one(folder):
    build(folder, OLD)
    build(folder / "partial", NEW)
    with pytest.raises(OutputError):
        build(folder, PART, partial=True)
    assert files_in(folder / "partial") == NEW


@pytest.mark.parametrize("path", ["../a", "/a", "C:/a", "a\\b", "partial/a", "a//b"])
def test_paths_that_leave_the_build_are_a_mistake(folder, path):
    with pytest.raises(ValueError, match="not a free path"):
        build(folder, {path: b""})


def test_every_file_must_be_listed(folder):
    with OutputFolder(folder, partial=False) as output:
        output.write("a.pdf", b"")
        with pytest.raises(ValueError, match=r"a\.pdf"):
            output.commit(Manifest())
