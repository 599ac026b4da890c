"""An author who keeps changing their mind, and the laws that must hold after each step.

Every step types a new marked word. Each returns the fields that it means to change, and the
event is then read afresh from the disk and compared with what it was.
"""

import re
from collections import Counter
from contextlib import ExitStack
from itertools import count

from printgen.app.event_editor import editing
from printgen.app.workspace import Workspace
from printgen.editing import disk
from printgen.editing.names import respelt
from printgen.editing.values import texts_in
from printgen.merging.readers import event_of, readers_of_texts
from tests.app.running import running
from tests.documents.word import docx, heading, title
from tests.merging.reviews import Dropped

MARK = re.compile(r"\bw\d+x\b")
NAMES = ["Quentin", "Rex", "Guard", "Will Hart", "No", "Zoë 0451"]
PROSE = {
    "characters": ["background", "notes"],
    "heroes": ["background", "notes"],
    "envelopes": ["contents", "notes"],
}
AWKWARD = [
    "{}",
    "## Notes\n\n{}",
    "**Costume**\n\n{}",
    "- 2 to {}",
    "Goals: {}",
    "---\n\n{}",
    "# {}",
]
PASTED = ["<p>{}</p>", "<h2>Goals</h2><ul><li>{}</li></ul>", "<table><tr><td>a<td>{}</table>"]


def marks(value):
    return Counter(word for text in texts_in(value or "") for word in MARK.findall(text))


class Author:
    """Drives the app's routes. `state` has each value on the disk, by its entry and field."""

    def __init__(self, folder, own_folder, chance):
        self.folder, self.own_folder, self.chance = folder, own_folder, chance
        self.numbers, self.done, self.running = count(1), Counter(), ExitStack()
        self.readers = {}
        self.restart()
        self.read()

    def take_step(self, step):
        """Takes a step, and checks the laws."""
        before, undoable = self.state, len(self.editor.steps.done)
        meant = step(self)
        self.read()
        changed = {
            place: (before.get(place), self.state.get(place))
            for place in {*before, *self.state}
            if before.get(place) != self.state.get(place)
        }
        if meant is None:
            assert not changed, f"{step.__name__} was refused, and yet changed the event"
            return
        self.done[step.__name__] += 1
        unmeant = {p: one for p, one in changed.items() if p not in meant and p[0] not in meant}
        assert not unmeant, f"{step.__name__} changed something else: {unmeant}"
        for place, words in meant.items():
            if words is not None:
                assert marks(self.state.get(place)) == words, f"{step.__name__} misplaced words"
        if len(self.editor.steps.done) > undoable:
            self.undoable.append(changed)
        elif changed and step not in (undo, edit_outside) and self.undoable:  # one run of typing
            self.undoable[-1] = changed | {
                place: (old, self.state.get(place)) for place, (old, _) in self.undoable[-1].items()
            }

    def read(self):
        self.contents = contents = disk.read_contents(self.folder)
        assert not [entry.key for entry in contents.entries.values() if entry.is_read_only]
        self.state = {
            (key, name): respelt(entry.form.fields[name], value, self.meaning)
            for key, entry in contents.entries.items()
            for name, value in contents.names.parted(entry.form, entry.values).items()
            if value and name not in ("id", "formerly")
        }
        self.state |= {(key, ""): "there" for key in contents.entries}
        now = {}
        for text, readers in readers_of_texts(event_of(contents)):
            for word in MARK.findall(text.text):
                now[word] = now.get(word, set()) | readers
        for word, readers in now.items():
            assert readers <= self.readers.setdefault(word, readers), f"{word} gained a reader"

    def meaning(self, mention):
        """Spells a mention as the entry that it means. One of a deleted entry keeps that."""
        target = self.contents.names.target(mention)
        return target.id if target else None

    def restart(self):
        self.running.close()
        self.client = self.running.enter_context(running(Workspace(self.own_folder))).open(
            self.folder
        )
        self.undoable = []
        assert self.client.send("review/settle") == {"notes": [], "questions": []}

    @property
    def editor(self):
        with editing(self.client.session) as editor:
            return editor

    def word(self):
        return f"w{next(self.numbers)}x"

    def any_entry(self, sections=PROSE):
        found = [one for one in self.contents.entries.values() if one.section in sections]
        return self.chance.choice(found)

    def any_prose(self):
        entry = self.any_entry()
        field = self.chance.choice([n for n in PROSE[entry.section] if n not in entry.linked])
        return entry.key, field

    def shown(self, key):
        return self.client.ask("write/entry", key=key)

    def with_word(self, key, field, *words):
        return {(key, field): marks(self.state.get((key, field))) + Counter(words)}

    def mentioning(self, keys):
        """The fields whose mentions lose or regain their meaning when those entries go or come."""
        return {
            place: marks(value)
            for place, value in self.state.items()
            if is_reference(place, value) and place[0] not in keys
        }

    def close(self):
        self.running.close()


def is_reference(place, value):
    named = ("contacts", "holder", "only", "character", "inside", "run")
    return place[1] in named or "[[" in "".join(texts_in(value))


def add(author):
    section, word = author.chance.choice(list(PROSE)), author.word()
    name = {"title" if section == "envelopes" else "name": author.chance.choice(NAMES)}
    body = {"section": section, "values": name | {"notes": word}}
    key = author.client.send("write/add", body)["entry"]["key"]
    assert (key, "") not in author.state
    return {key: None, (key, "notes"): Counter([word])}


def type_prose(author):
    (key, field), word = author.any_prose(), author.word()
    was = author.shown(key)["values"].get(field, "")
    typed = author.chance.choice(AWKWARD).format(word)
    if author.chance.random() < 0.3:
        typed += f" [[{author.any_entry(['characters']).id}]]"
    values = {field: f"{was}\n\n{typed}".strip()}
    author.client.send("write/set", {"key": key, "values": values, "was": {field: was}})
    return author.with_word(key, field, word)


def type_goal(author):
    entry, word = author.any_entry(["characters"]), author.word()
    goals = [*author.shown(entry.key)["values"].get("goals", []), f"Find: {word}, #1"]
    reply = author.client.post("write/set", {"key": entry.key, "values": {"goals": goals}})
    assert reply.is_success != ("goals" in entry.linked)
    return author.with_word(entry.key, "goals", word) if reply.is_success else None


def paste(author):
    (key, field), word = author.any_prose(), author.word()
    html = author.chance.choice(PASTED).format(word) + '<p style="display:none">w0x</p>'
    tree = author.client.send("write/paste", {"key": key, "html": html})["tree"]
    author.client.send("write/set", {"key": key, "values": {field: tree}})
    return {(key, field): Counter([word])}


def rename(author):
    entry = author.any_entry()
    field = entry.form.entry.name_field
    values = {field: author.chance.choice(NAMES)}
    reply = author.client.post("write/set", {"key": entry.key, "values": values})
    assert reply.is_success != (field in entry.linked), reply.text
    return {(entry.key, field): Counter()} if reply.is_success else None


def delete(author):
    entry = author.any_entry()
    if len(list(author.contents.of(entry.section))) < 2:
        return None
    reply = author.client.post("write/delete", {"key": entry.key})
    assert reply.is_success != bool(entry.linked), reply.text
    if not reply.is_success:
        return None
    assert entry.key not in disk.read_contents(author.folder).entries
    return {entry.key: None} | author.mentioning([entry.key])


def undo(author):
    steps = len(author.editor.steps.done)
    reply = author.client.post("write/undo")
    changed = author.undoable.pop() if len(author.editor.steps.done) < steps else {}
    if not reply.is_success:
        return None
    keys = {key for key, field in changed if not field}
    return author.mentioning(keys) | {place: marks(old) for place, (old, _) in changed.items()}


def restore(author):
    if not (versions := author.client.ask("write/versions")):
        return None
    id_ = author.chance.choice(versions)["id"]
    changes = [one for one in author.client.ask("write/version", id=id_) if one["section"] in PROSE]
    changes = [one for one in changes if one["change"] != "added"]
    if not changes:
        return None
    change = author.chance.choice(changes)
    key = change["key"]
    author.client.send("write/restore", {"id": id_, "key": key})
    meant = {(key, one["field"]): marks(one["then"]) for one in change["fields"]}
    return author.mentioning([key]) | {key: None} | meant


def bring_in(author):
    story, note = author.word(), author.word()
    file = docx(title(f"Cousin {next(author.numbers)}"), story, heading("Notes"), note)
    key = Dropped(author.client, {f"{story}.docx": file}, "characters").take()["entry"]["key"]
    assert (key, "") not in author.state
    return {key: None, (key, "background"): Counter([story]), (key, "notes"): Counter([note])}


def take_over(author):
    entry = author.any_entry()
    if not entry.linked:
        return None
    author.client.send("write/take-over", {"key": entry.key})
    return {}


def type_in_two_tabs(author):
    (key, field), first, second = author.any_prose(), author.word(), author.word()
    was = author.shown(key)["values"].get(field, "")
    replies = [
        author.client.post(
            "write/set", {"key": key, "values": {field: text.strip()}, "was": {field: was}}
        )
        for text in (f"{was}\n\n{first}", f"{second}\n\n{was}")
    ]
    assert [reply.status_code for reply in replies] == [200, 200 if was else 409]
    return author.with_word(key, field, first, *[second] * bool(was))


def edit_outside(author):
    places = [(place, word) for place, value in author.state.items() for word in marks(value)]
    if not places:
        return None
    ((key, field), old), word = author.chance.choice(places), author.word()
    for part in author.contents.entry(key).parts:
        if part.file.is_text:
            path = part.file.source.path
            path.write_bytes(path.read_bytes().replace(old.encode(), f"{old} {word}".encode()))
    assert author.client.send("review/settle") == {"notes": [], "questions": []}
    return author.with_word(key, field, word)


def restart(author):
    author.restart()
    return {}


WRITING = [
    *(add, type_prose, type_prose, type_goal, paste, rename, rename, delete, undo, restore),
    *(bring_in, take_over, type_in_two_tabs, edit_outside, restart),
]
