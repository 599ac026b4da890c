"""Parsing only the item that has changed gives what parsing the whole file gives."""

import random
from dataclasses import astuple

import pytest

from printgen.diagnostics import Problems
from printgen.editing import yaml_tree
from printgen.inputs import yaml_file
from printgen.inputs.nodes import Listing, Scalar
from tests.slow import slow_except

ITEMS = [
    "  - name: A\n    story: |\n      One.\n\n      Two.\n    goals:\n      - Win\n",
    "  - name: 'B\n      folded'\n    gear: [Lamp, {name: Gun}]  # a remark\n\n",
    "  # a comment\n  - Eve\n",
    "  - {name: C}\n",
    "  - name: D\n    notes: >\n      Long\n      line.\n",
]
LINES = [
    "",
    "      more",
    "    hope: 3",
    "  - name: New",
    "x: 1",
    "---",
    "# c",
    "    k: 'open",
    "  -",
]
BITS = ["a", " é", "'", '"', ": ", " #1", "&a ", "*a", "!t ", "- ", " ", "\u2028", "["]


def edited(text, chance):
    lines = text.split("\n")
    at, kind = chance.randrange(len(lines)), chance.randrange(4)
    if kind == 0:
        lines.insert(at, chance.choice(LINES))
    elif kind == 1:
        del lines[at]
    else:
        cut = chance.randint(0, len(lines[at])) if kind == 2 else len(lines[at])
        lines[at] = lines[at][:cut] + chance.choice(BITS) + lines[at][cut:]
    return "\n".join(lines)


def described(node):
    at = node.location
    place = at.line, at.column, at.length, at.last_line, at.source()
    if isinstance(node, Scalar):
        return node.text, node.comment, node.folded, node.remark, place
    if isinstance(node, Listing):
        return list(map(described, node.items)), place
    return [tuple(map(described, pair)) for pair in node.pairs], place


def read(text, name):
    documents = yaml_file.parse_yaml(text, name, problems := Problems())
    nodes = documents and list(map(described, documents.nodes))
    return nodes, [(one.code, one.line) for one in problems]


def spans(parse, *arguments):
    try:
        return list(map(astuple, parse(*arguments)))
    except yaml_tree.NotYamlError:
        return None


@pytest.mark.parametrize("seed", slow_except(range(8), 0))
def test_an_edited_file_reads_as_it_would_afresh(monkeypatch, seed):
    chance, shortcuts = random.Random(seed), 0
    monkeypatch.setattr(yaml_file, "_LEAST_REMEMBERED", 0)
    for _ in range(300):
        people, others = ("".join(chance.choices(ITEMS, k=3)) for _ in range(2))
        old = f"event: {{title: T}}\ncharacters:\n{people}npcs:  # c\n{others}"
        new = edited(old, chance)
        yaml_file._LAST.clear()
        afresh = read(new, "a.yaml")
        yaml_file._LAST.clear()
        (before,) = yaml_file.parse_yaml(old, "a.yaml", Problems()).nodes
        assert read(new, "a.yaml") == afresh, new
        shortcuts += yaml_file._LAST["a.yaml"][1] is not before and (
            yaml_file._LAST["a.yaml"][1].pairs[0] is before.pairs[0]
        )
        again = spans(yaml_tree.parse_again, old, yaml_tree.parse(old), new)
        assert again == spans(yaml_tree.parse, new, True), new
    assert shortcuts > 60
