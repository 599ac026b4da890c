"""Undo, earlier versions, changes from outside, and disks that refuse."""

import errno
import os

import pytest

from printgen.app.write.views import changes_since
from printgen.editing import versions
from printgen.editing.editor import Editor
from printgen.editing.errors import ClashError, EditError, MissingError
from tests.app.running import edit
from tests.editing.styles import BLOCK, MARKDOWN, snapshot, text_of
from tests.links import link

ABBIE, CARL = "characters/abbie-thorne", "characters/carl-okafor"


def restarted(editor):
    editor.close()
    return Editor(editor.event, editor.folder.parent / "own")


def in_versions(editor, key, name):
    ids = (version["id"] for version in editor.versions.listed())
    return [editor.version(id_).entry(key).values.get(name) for id_ in ids]


def test_typing_in_one_field_is_one_step_and_undo_crosses_entries(editor_of):
    editor = editor_of(BLOCK)
    for typed in ("H", "He", "Hers"):
        editor.set(ABBIE, {"concept": typed})
    editor.delete(CARL)
    assert [editor.undo().key, editor.undo().key] == [CARL, ABBIE]
    assert text_of(editor) == BLOCK
    editor.undo(forwards=True)
    assert editor.contents().entry(ABBIE).values["concept"] == "Hers"


def test_undo_keeps_a_change_from_outside_or_else_refuses(editor_of):
    editor = editor_of(BLOCK)
    editor.set(CARL, {"secrets": ["Two"]})
    edit(editor.folder / "event.yaml", "The Vigil", "A much longer title")
    editor.undo()
    assert text_of(editor) == BLOCK.replace("The Vigil", "A much longer title")
    editor.undo(forwards=True)
    edit(editor.folder / "event.yaml", "Two", "Three")
    with pytest.raises(EditError, match="changed outside"):
        editor.undo()
    assert "Three" in text_of(editor)


def test_a_key_follows_its_entry_through_changes_from_outside(editor_of):
    editor = editor_of("gear:\n- {id: lamp, name: Lamp, power: 1}\n- {name: Rope, power: 2}\n")
    editor.contents()
    text = "gear:\n- {name: Oar, power: 3}\n- {id: lamp, name: Lantern, power: 1}\n"
    (editor.folder / "event.yaml").write_text(text, "utf-8")
    editor.set("gear/lamp", {"power": "5"})
    assert text_of(editor) == text.replace("1", "5")
    with pytest.raises(MissingError):
        editor.set("gear/rope", {"power": "5"})


def test_a_clash_writes_nothing_and_keeps_both(editor_of):
    editor = editor_of(BLOCK)
    editor.contents()
    edit(editor.folder / "event.yaml", "The Vigil", "Theirs")
    editor.set("event", {"venue": "No clash"}, {"venue": ""})
    with pytest.raises(ClashError) as raised:
        editor.set("event", {"title": "Mine"}, {"title": "The Vigil"})
    both = {"mine": "Mine", "theirs": "Theirs"}
    assert raised.value.question["clash"] == both | {"results": both}
    assert "Mine" not in text_of(editor)
    editor.set("event", {"title": "Mine"}, {"title": "Theirs"})
    assert {"Mine", "Theirs"} <= set(in_versions(restarted(editor), "event", "title"))


def test_typing_that_another_program_saves_over_can_be_had_back(editor_of):
    editor = editor_of(BLOCK)
    editor.set(CARL, {"background": "An hour's work"})
    (editor.folder / "event.yaml").write_text(BLOCK, "utf-8")
    editor.contents()
    editor.restore(editor.versions.listed()[0]["id"], CARL)
    assert "An hour's work" in text_of(editor)


@pytest.mark.parametrize(("text", "others"), [(BLOCK, {}), ("", MARKDOWN)])
def test_after_a_restart_one_entry_or_everything_can_be_restored(editor_of, text, others):
    editor = editor_of(text, others)
    original, first = snapshot(editor.folder), next(editor.contents().of("characters"))
    editor.delete(first.key)
    editor.set("theme", {"colours": [["ink", "#000000"]]})
    editor = restarted(editor)
    oldest = editor.versions.listed()[-1]
    assert oldest["label"] == "Before deleting Abbie Thorne"
    changes = changes_since(editor.version(oldest["id"]), editor.contents())
    assert [(c["key"], c["change"]) for c in changes] == [
        (first.key, "deleted"),
        ("theme", "changed"),
    ]
    editor.restore(oldest["id"], first.key)
    restored = next(editor.contents().of("characters"))
    assert restored.values | {"id": restored.id} == first.values | {"id": first.id}
    assert "layouts/theme.yaml" in snapshot(editor.folder)
    editor.restore(oldest["id"])
    assert snapshot(editor.folder) == original
    editor.undo()
    assert "layouts/theme.yaml" in snapshot(editor.folder)


def test_only_the_newest_versions_are_kept(editor_of, monkeypatch, tmp_path):
    monkeypatch.setattr(versions, "MOST", 3)
    editor = editor_of("event: A\n")
    for title in "BCDEF":
        editor.set("event", {"title": title})
        editor.close()
    assert in_versions(editor, "event", "title") == ["F", "E", "D"]
    assert len([name for name in snapshot(tmp_path / "own") if "states/" not in name]) == 6


def test_a_version_that_cannot_be_read_for_now_keeps_its_files(editor_of, monkeypatch, tmp_path):
    monkeypatch.setattr(versions, "MOST", 3)
    editor = editor_of("event: A\n")
    for title in "BC":
        editor.set("event", {"title": title})
        editor.close()
    newest = tmp_path / f"own/versions/{editor.versions.listed()[0]['id']}.json"
    data = newest.read_bytes()
    newest.write_bytes(b"")
    editor.set("event", {"title": "D"})
    editor.close()
    newest.write_bytes(data)
    assert in_versions(editor, "event", "title")[:2] == ["D", "C"]


def test_a_full_disk_is_refused_and_leaves_every_file_as_it_was(editor_of, monkeypatch):
    editor = editor_of("characters: [Abbie Thorne, Bea]\n", {"more.yaml": "cast: {Abbie: Sam}\n"})
    editor.set("event", {"title": "A"})
    original, writes = snapshot(editor.folder), []

    def fsync(_):
        writes.append(1)
        if len(writes) == 2:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(EditError, match="disk is full"):
        editor.set("characters/bea", {"name": "Abbie Vane"})
    assert snapshot(editor.folder) == original
    editor.set("characters/bea", {"name": "Abbie Vane"}, {"name": "Bea"})
    assert text_of(editor, "more.yaml").startswith("cast: {abbie-thorne: ")


def test_a_version_that_cannot_be_kept_is_owned_up_to(editor_of, tmp_path):
    (tmp_path / "own").write_text("a file, where a folder is needed")
    assert "could not be kept" in editor_of(BLOCK).set("event", {"title": "A"}).note


def test_nothing_is_written_through_a_link_that_leads_outside(editor_of, tmp_path):
    editor = editor_of("event: A\n")
    (tmp_path / "elsewhere").mkdir()
    link(editor.folder / "layouts", tmp_path / "elsewhere")
    with pytest.raises(EditError, match="outside"):
        editor.set("theme", {"colours": [["ink", "#000000"]]})
    assert not snapshot(tmp_path / "elsewhere")
