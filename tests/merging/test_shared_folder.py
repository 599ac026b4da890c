"""Two authors in one folder that a service keeps in step, late."""

import random
import re
from collections import Counter
from itertools import count
from textwrap import indent

import pytest

from printgen.editing.editor import Editor
from printgen.editing.values import texts_in
from printgen.merging.applying import Choices
from printgen.merging.arrivals import Instructions, SecondFile
from printgen.merging.settling import Settler
from tests.app.running import edit
from tests.merging.reviews import Dropped, put, values
from tests.model.events import write
from tests.slow import slow_except

EDITH, TOM = "characters/edith-marsh", "characters/tom-marsh"
COPY = "event (Sam's conflicted copy 2031-05-04).yaml"


def settle(client):
    return client.send("review/settle")


def test_a_conflicted_copy_is_merged_with_no_question_and_undo_brings_it_back(client, fair):
    theirs = (fair / "event.yaml").read_text("utf-8").replace("Your gran", "Your aunt")
    put(client, EDITH, concept="A gardener")
    write(fair, {COPY: theirs})
    assert settle(client) == {"notes": [f"Merged {COPY}."], "questions": []}
    assert values(client, TOM)["contacts"] == [["Edith", "Your aunt."]]
    assert values(client, EDITH)["concept"] == "A gardener" and not (fair / COPY).exists()
    client.settled(errors=0)
    client.send("write/undo")
    assert [one["title"] for one in settle(client)["questions"]] == [COPY]


def test_a_copy_with_no_known_ancestor_is_asked_about(client, fair):
    write(fair, {COPY: (fair / "event.yaml").read_text("utf-8").replace("A moth", "A bat")})
    (waiting,) = settle(client)["questions"]
    Dropped(client, id=waiting["id"]).take(answers={"envelopes/box/contents": "theirs"})
    assert values(client, "envelopes/box")["contents"].startswith("A bat")
    assert settle(client) == {"notes": [], "questions": []}


def test_an_editor_that_saves_an_old_copy_loses_nothing_even_after_a_restart(app, client, fair):
    old = (fair / "event.yaml").read_text("utf-8")
    put(client, TOM, background="An hour's work.")
    write(fair, {"event.yaml": old.replace("A moth", "A bat")})
    editor = Editor(fair, client.session.own_folder)
    notes, waiting = Settler().settle(editor)
    assert (len(notes), waiting) == (1, [])
    assert all(
        words in (fair / "event.yaml").read_text("utf-8") for words in ("A bat", "An hour's")
    )


def test_a_file_that_is_only_put_back_is_asked_about_once(client, fair):
    old = (fair / "event.yaml").read_text("utf-8")
    put(client, TOM, background="An hour's work.")
    write(fair, {"event.yaml": old})
    (waiting,) = settle(client)["questions"]
    Dropped(client, id=waiting["id"]).take(ticks={TOM: False})
    edit(fair / "event.yaml", "A moth", "A bat")
    assert settle(client) == {"notes": [], "questions": []}
    assert "background" not in values(client, TOM)


def test_an_ordinary_edit_in_another_program_is_left_alone(client, fair):
    put(client, TOM, background="An hour's work.")
    edit(fair / "event.yaml", "A moth", "A bat")
    assert settle(client) == {"notes": [], "questions": []}


def test_two_tabs_that_change_different_goals_need_no_question(client):
    was = {"goals": ["Live.", "Love.", "Win."]}
    put(client, TOM, **was)
    for goals in (["Die.", "Love.", "Win."], ["Live.", "Love.", "Lose."]):
        saved = client.send("write/set", {"key": TOM, "values": {"goals": goals}, "was": was})
    assert saved["entry"]["values"]["goals"] == ["Die.", "Love.", "Lose."]


class Author:
    """One author's computer, with the app open and a sync service that runs when it likes."""

    def __init__(self, folder, service, makes_copies):
        self.folder, self.service, self.makes_copies = folder / "event", service, makes_copies
        self.synced = dict(service)
        write(self.folder, service)
        self.restart()

    def restart(self):
        self.editor, self.settler = Editor(self.folder, self.folder.with_name("own")), Settler()

    def sync(self, copies):
        files = (path for path in self.folder.rglob("*.*") if "_replaced" not in path.parts)
        own = {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in files}
        for name in sorted({*own, *self.synced}):
            mine, was, theirs = own.get(name), self.synced.get(name), self.service.get(name)
            if mine in (was, theirs):
                continue
            if theirs != was and theirs is not None and mine is not None and self.makes_copies:
                stem, _, suffix = name.rpartition(".")
                name = f"{stem} (conflicted copy 2031-05-{next(copies):02}).{suffix}"
            if mine is not None:
                self.service[name] = mine
            elif theirs == was:
                del self.service[name]
        for name in own.keys() - self.service.keys():
            (self.folder / name).unlink()
        # The event's files may come first, and be looked at before the rest have come.
        write(self.folder, {name: data for name, data in self.service.items() if name[0] != "_"})
        self.settler.settle(self.editor)
        write(
            self.folder,
            {n: data for n, data in self.service.items() if n[0] == "_" and data != own.get(n)},
        )
        self.synced = dict(self.service)

    def settle(self, asked):
        """Answers each question so as to keep the words of both, and notes the words it shows."""
        for _ in range(20):
            if not (waiting := self.settler.settle(self.editor)[1]):
                return
            arrival = SecondFile(waiting[0])
            review, answers = arrival.review(self.editor, Instructions()), {}
            for one in review.differences:
                for field in (field for field in one.fields if field.is_clash or one.answers):
                    asked.update(words_in([field.mine, field.results]))
                    answers[f"{one.id}/{field.name}"] = (
                        "both" if "both" in field.results else "theirs"
                    )
                answers[one.id] = "mine" if one.kind == "deleted" and one.answers else "theirs"
            arrival.take(self.editor, review, Choices({}, answers))
        raise AssertionError("the questions never end")

    def entries(self):
        return {key: one.values for key, one in self.editor.contents().entries.items()}


def words_in(value):
    return [word for text in texts_in(value) for word in re.findall(r"w\d+x", text)]


def write_something(chance, editor, word, deleted):
    people = list(editor.contents().of("characters"))
    person, action = chance.choice(people), chance.choice("ppeeggcnrd")
    paragraphs = [one for one in person.values.get("background", "").split("\n\n") if one]
    at = chance.randrange(len(paragraphs) or 1)
    if action == "n":
        editor.add("characters", {"name": f"New {word}"})
    elif action == "g":
        editor.set(person.key, {"goals": [*person.values.get("goals", []), f"{word}."]})
    elif action in "cr":
        field = "concept" if action == "c" else "name"
        editor.set(person.key, {field: f"{person.values.get(field, '')} {word}".strip()})
    elif action == "d" and len(people) > 2 and chance.random() < 0.4:
        deleted.update([word, *words_in(person.values)])
        editor.delete(person.key)
    else:
        if action == "d" and paragraphs:
            deleted.update([word, *words_in(paragraphs.pop(at))])
        elif action == "e" and paragraphs:
            paragraphs[at] += f" Then {word}."
        else:
            paragraphs.insert(at, f"{word}.")
        editor.set(person.key, {"background": "\n\n".join(paragraphs)})


def people(count_):
    for n in range(count_):
        yield n, f"name: Person {n}", f"Person {n} came by the sea road.\n\nNobody met number {n}."


def listed(name, story):
    return f"  - {name}\n    background: |\n{indent(story, ' ' * 6)}\n"


STYLES = {
    "one file": {
        "event.yaml": "event: {title: Fair, format: 2, system: none}\ncharacters:\n"
        + "".join(listed(name, story) for _, name, story in people(5))
    },
    "a file each": {"event.yaml": "event: {title: Fair, format: 2, system: none}\n"}
    | {f"characters/p{n}.md": f"---\n{name}\n---\n{story}\n" for n, name, story in people(5)},
}


@pytest.mark.parametrize("seed", slow_except(range(12), 0))
@pytest.mark.parametrize("makes_copies", [True, False], ids=["copies", "last wins"])
@pytest.mark.parametrize("style", STYLES)
def test_both_end_with_the_same_event_and_no_word_is_lost_unasked(
    tmp_path, style, makes_copies, seed
):
    chance, copies = random.Random(f"{style} {seed}"), count(1)
    service = {name: text.encode() for name, text in STYLES[style].items()}
    authors = [Author(tmp_path / name, service, makes_copies) for name in "ab"]
    typed, deleted, asked = [], set(), set()
    for number in range(50):
        author = chance.choice(authors)
        if chance.random() < 0.3:
            author.sync(copies)
            author.settle(asked)
        elif chance.random() < 0.1:
            author.restart()
        else:
            typed.append(f"w{number}x")
            write_something(chance, author.editor, typed[-1], deleted)
    for author in authors * 4:
        author.sync(copies)
        author.settle(asked)
    assert authors[0].entries() == authors[1].entries()
    shown = [
        {n: v for n, v in one.items() if n not in ("id", "formerly")}
        for one in authors[0].entries().values()
    ]
    found = Counter(words_in(shown))
    assert [word for word in typed if word not in deleted | asked and found[word] != 1] == []
    assert len(asked) < len(typed) * 0.8
