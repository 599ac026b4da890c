"""Seeded random edits, held against plain dictionaries and against a build's own reader."""

import random
import re

import pytest

from printgen.diagnostics import Problems
from printgen.editing.editor import Editor
from printgen.editing.forms import forms
from printgen.editing.values import as_read, cleaned
from printgen.inputs.nodes import NOWHERE
from printgen.model.parsing.resolver import with_paragraphs_kept
from printgen.reading.event import typed_sections
from printgen.reading.files import read_files
from printgen.text.odd_characters import tidy
from tests.editing.styles import STYLES, snapshot, write
from tests.slow import slow_except

PIECES = (
    *('Room # 3: "go"', "No", "null", "~", "0451", "- dash", "a: b", "it's", "C:\\new\\table.png"),
    *("*star", "&and", "!bang", "[x", "{y}", "? z", "%", "@", "`", "|", ">", "#1", ",", ";", "<<"),
    *(
        "---",
        "...",
        "é",
        "♦",
        "日本",
        "🗝",
        "\u00a0x",
        "\u2028x",
        "\tx",
        "x  ",
        "  x",
        "name",
        "word",
    ),
)
SAVED_AS = (
    ("utf-8", "\n", ""),
    ("utf-8", "\r\n", "\ufeff"),
    ("utf-16-le", "\r\n", "\ufeff"),
    ("utf-8", "\r", ""),
)
KEPT = ("id", "formerly")  # the editor writes these itself
LISTS = ("characters", "heroes", "gear", "envelopes", "cast")


def some_text(chance):
    pieces = chance.choices(PIECES, k=chance.choice((1, 1, 2, 5)))
    return "".join(p + chance.choice(("", " ", " ", "\n", "\n\n")) for p in pieces).rstrip("\n")


def some_value(chance, control, old):
    """Often a small change to the old value."""
    if control.shape == "text":
        return (old + " " if old and chance.random() < 0.4 else "") + some_text(chance)
    if control.shape == "record":
        name = chance.choice([name for name in ("name", "text") if name in control.fields])
        return (old or {}) | {name: some_text(chance)}
    items = list(old or ())
    if items and chance.random() < 0.3:
        return chance.sample(items, chance.randint(len(items) - 1, len(items)))
    was = items.pop(place := chance.randrange(len(items))) if items and chance.random() < 0.5 else 0
    place = place if was else chance.randint(0, len(items))
    if control.shape == "mapping":
        key = was[0] if was and chance.random() < 0.5 else f"{some_text(chance)} {chance.random()}"
        items.insert(place, [key, some_text(chance)])
    elif control.kind.refers_to and (not control.item.record or chance.random() < 0.5):
        items.insert(place, some_text(chance))
    else:
        is_alike = isinstance(was, dict if control.item.record else str)
        items.insert(place, some_value(chance, control.item, was if is_alike else None))
    return items


def edit(chance, editor):
    """Makes one edit, and gives the keys and values that the event should then have."""
    contents = editor.contents()
    entries = {key: entry.values for key, entry in contents.entries.items()}
    listed = [entry for entry in contents.entries.values() if entry.form.is_list]
    action = chance.choice(("add", "copy", "delete", "move", *["set"] * 8)) if listed else "add"
    if action == "add":
        entries[editor.add(chance.choice(LISTS)).key] = {}
        return action, None, entries
    entry = chance.choice(listed + [contents.entry("event")] * (action == "set"))
    if action == "copy":
        key = editor.copy(entry.key).key
        name = entry.form.entry.name_field
        entries[key] = {k: v for k, v in entry.values.items() if k not in ("id", "code", name)}
        entries[key] |= {k: v for k, v in editor.contents().entry(key).values.items() if k == name}
    elif action == "delete":
        editor.delete(entry.key)
        del entries[entry.key]
    elif action == "move":
        order = [other.key for other in contents.of(entry.section) if other is not entry]
        place = chance.randint(0, len(order))
        editor.move(entry.key, [*order, None][place])
        order.insert(place, entry.key)
        assert [other.key for other in editor.contents().of(entry.section)] == order
    else:
        names = [name for name in [*entry.form.fields, *[*entry.values] * 6] if name not in KEPT]
        name = chance.choice(names)
        control, old = entry.form.fields[name], entry.values.get(name)
        value = some_value(chance, control, old) if chance.random() < 0.85 else ""
        editor.set(entry.key, {name: value})
        read = as_read(control, cleaned(control, value))
        entries[entry.key] = {k: v for k, v in (entry.values | {name: read}).items() if v}
        action = "set" if control.shape == "text" else "set several"
    return action, entry, entries


def without_ids(value):
    """An entry under a heading needs one for as long as it has no name of its own."""
    if isinstance(value, dict):
        return {name: without_ids(one) for name, one in value.items() if name not in KEPT}
    return [without_ids(one) for one in value] if isinstance(value, list) else value


def check_that_a_build_reads_it(folder, contents):
    problems = Problems()
    typed = typed_sections(read_files(folder, (), problems), problems)
    assert not [p for p in problems if p.code in ("yaml-syntax", "unused-anchor", "front-matter")]
    for section in ("event", *LISTS):
        for entry, read in zip(contents.of(section), typed[section], strict=True):
            for name, value in entry.values.items():
                kind = forms()[section].fields[name].kind.name
                if kind in ("line", "prose", "prose list") and value != read.values.get(name):
                    scalars = read.values[name] if kind == "prose list" else [read.values[name]]
                    texts = [with_paragraphs_kept(s.text) if s.folded else s.text for s in scalars]
                    wanted = value if kind == "prose list" else [value]
                    assert texts == [tidy(text, NOWHERE, Problems()) for text in wanted]


def comments(files, encoding):
    return {
        c for data in files.values() for c in re.findall(r"# comment \d+", data.decode(encoding))
    }


def run(folder, style, seed, edits=20):
    chance = random.Random(f"{style} {seed}")
    encoding, line_end, bom = SAVED_AS[seed % len(SAVED_AS)]
    original = snapshot(write(folder, STYLES[style], encoding, line_end, bom))
    editor = Editor(folder)
    for _ in range(edits):
        before = snapshot(folder)
        action, entry, expected = edit(chance, editor)
        contents, after = editor.contents(), snapshot(folder)
        found = {key: without_ids(entry.values) for key, entry in contents.entries.items()}
        assert found == {key: without_ids(values) for key, values in expected.items()}
        fresh = Editor(folder).contents()
        assert [e.values for e in fresh.entries.values()] == [
            e.values for e in contents.entries.values()
        ]
        check_that_a_build_reads_it(folder, contents)
        own = [name for name in original if name in before and name in after]
        for name in (name for name in own if "\n" in STYLES[style][name]):
            text = after[name].decode(encoding)
            assert text.startswith(bom) and not {"\r", "\n"} & set(text.replace(line_end, ""))
        if action != "delete" and (action, style) != ("move", "anchors"):
            kept, now = ({name: files[name] for name in own} for files in (before, after))
            assert comments(now, encoding) == comments(kept, encoding), (action, entry.key)
    last = snapshot(folder)
    while editor.steps.done:
        editor.undo()
    assert snapshot(folder) == original
    while editor.steps.undone:
        editor.undo(forwards=True)
    assert snapshot(folder) == last


@pytest.mark.parametrize("seed", slow_except(range(4), 1, 2))
@pytest.mark.parametrize("style", STYLES)
def test_random_edits_read_back_and_disturb_nothing_else(tmp_path, monkeypatch, style, seed):
    # Mentions that follow a new name are tested apart, and would blur what each edit should do.
    monkeypatch.setattr("printgen.editing.names.Names.are_like", lambda *_: True)
    run(tmp_path, style, seed)
