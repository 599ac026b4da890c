import os
import shutil
from threading import Event

import pytest
import watchfiles

import printgen
from printgen.app.live.watch import Watcher
from tests.app.running import edit, small_event


def put(folder, name):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text("new")


@pytest.mark.parametrize(
    ("name", "in_a_folder", "beside_a_file"),
    [
        ("event.yaml", True, True),
        ("more.yaml", True, False),
        ("characters/dee.md", True, False),
        ("cast.xlsx", True, False),
        ("pictures/map.PNG", True, True),
        ("_art/map.jpg", True, True),
        ("layouts/theme.yaml", True, True),
        ("Layouts/theme.yaml", True, True),
        ("layouts/fonts/own.ttf", True, True),
        ("event.printed.json", True, True),
        ("output/the-vigil/site/map.png", False, False),
        (".git/index", False, False),
        (".event.yaml.swp", False, False),
        ("event.yaml~", False, False),
        ("~$cast.xlsx", False, False),
        ("downloaded.pdf", False, False),
    ],
)
def test_which_files_count(tmp_path, name, in_a_folder, beside_a_file):
    small_event(tmp_path)
    watchers = Watcher(tmp_path), Watcher(tmp_path / "event.yaml")
    for change in (lambda: put(tmp_path, name), (tmp_path / name).unlink):
        change()
        assert [watcher.has_changed() for watcher in watchers] == [in_a_folder, beside_a_file]
        assert not any(watcher.has_changed() for watcher in watchers)


def test_a_build_into_the_event_is_no_change(tmp_path):
    watcher = Watcher(small_event(tmp_path))
    printgen.build(tmp_path, tmp_path / "to-print")
    assert not watcher.has_changed(frozenset({str(tmp_path / "to-print" / "manifest.json")}))


def test_a_save_that_keeps_the_size_and_the_time_is_known_by_its_notice(tmp_path):
    file = small_event(tmp_path) / "event.yaml"
    watcher, before = Watcher(tmp_path), file.stat()
    edit(file, "The oar", "The ear")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert watcher.has_changed(frozenset({str(file)}))


def test_a_folder_replaced_whole_is_a_change(tmp_path):
    watcher = Watcher(small_event(tmp_path / "event"))
    shutil.rmtree(tmp_path / "event")
    assert watcher.has_changed()
    small_event(tmp_path / "event")
    assert watcher.has_changed()


def test_it_goes_on_when_the_system_will_not_watch(tmp_path, monkeypatch):
    def refuse(*paths, **options):
        raise OSError("OS file watch limit reached")

    monkeypatch.setattr(watchfiles, "watch", refuse)
    changes = Watcher(small_event(tmp_path)).changes(Event())
    put(tmp_path, "more.yaml")
    assert next(changes, "it gave up") is None
