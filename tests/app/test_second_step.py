"""Seeded walks through the app's routes, on events in every style of file and in each system."""

import random
from collections import Counter
from contextlib import closing

import pytest

from tests.app.second_casting import CASTING, EVENT, Organiser, newer_table, save, settle
from tests.app.second_step import PROSE, WRITING, Author
from tests.documents.word import docx, heading
from tests.editing import styles
from tests.model.events import write
from tests.slow import slow_except

STYLES = {  # with every reference sound
    style: {name: text.replace("- Abbie:", "- Abs:") for name, text in files.items()}
    for style, files in styles.STYLES.items()
} | {
    "table": {
        "event.yaml": "event: {title: The Vigil, format: 2}\n",
        "characters.csv": "Name;Concept;Goals\nAbbie Thorne;A pilot;Win\nCarl Okafor;A cook;\n",
    },
    "word": {
        "event.yaml": "event: {title: The Vigil, format: 2}\ncharacters: [Abbie Thorne]\n",
        "characters/abbie-thorne.docx": docx("You met [[carl]].", heading("Goals"), "Win."),
        "characters/carl.docx": docx("You cook."),
    },
}
CASES = [f"{style}, {system}" for style in STYLES for system in ("invictus", "none")]


def walk(author, steps, length):
    """Takes each step once, and then any of them."""
    chosen = [*author.chance.sample(steps, len(steps)), *author.chance.choices(steps, k=length)]
    for step in chosen:
        author.take_step(step)


@pytest.mark.parametrize(
    "case", slow_except(CASES, "block, invictus", "markdown, none", "word, none")
)
def test_every_word_stays_where_it_was_typed(tmp_path, case):
    style, system = case.split(", ")
    write(tmp_path / "event", STYLES[style])
    with closing(Author(tmp_path / "event", tmp_path / "own", random.Random(case))) as author:
        author.client.send("write/set", {"key": "event", "values": {"system": system}})
        author.restart()
        author.read()
        walk(author, WRITING, 35)
        assert len(author.done) >= 9
        for entry in [one for one in author.contents.entries.values() if one.section in PROSE]:

            def edit(author, key=entry.key):
                word = author.word()
                author.client.send("write/set", {"key": key, "values": {"notes": word}})
                return {(key, "notes"): Counter([word])}

            author.take_step(edit)


@pytest.mark.parametrize("seed", slow_except(range(5), 1))
def test_no_saved_casting_breaks_a_veto_that_nobody_accepted(tmp_path, seed):
    write(tmp_path / "event", {"event.yaml": EVENT})
    with closing(Organiser(tmp_path / "event", tmp_path / "own", random.Random(seed))) as organiser:
        for step in (newer_table, settle, save):
            organiser.take_step(step)
        walk(organiser, CASTING, 25 if seed == 1 else 60)
        assert organiser.breaches_seen and organiser.done["save"] > 1
