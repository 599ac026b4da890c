import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from printgen.bundle import EXAMPLES
from printgen.model.schema import json_schema

TESTS = Path(__file__).parents[1]
FILES = [
    TESTS / "data" / "boar.yaml",
    TESTS / "model" / "everything.yaml",
    *(path for path in sorted(EXAMPLES.rglob("*.yaml")) if "layouts" not in path.parts),
]
SCHEMA = json.loads(json.dumps(json_schema()))


def faults(text):
    return [fault.message for fault in Draft7Validator(SCHEMA).iter_errors(yaml.safe_load(text))]


def test_it_is_a_schema_with_a_description_for_every_field():
    Draft7Validator.check_schema(SCHEMA)
    for definition in (SCHEMA, *SCHEMA["definitions"].values()):
        assert all(field["description"] for field in definition["properties"].values())
        assert "origin" not in definition["properties"]


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_it_accepts_the_examples(path):
    assert faults(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "",
        "characters:",
        "heroes: {name: No, goals: One, items: Key, powers: [Fly]}",
        "heroes: [{Name: A, large print: yes}]",
        "heroes: [{name: A, powers: {fly: Go up.}}]",
        "gear: [Rope, {name: Gun, power: '+2'}]",
        "orders: [{name: Watch, color: red}]",
        "cast: {abbie: Sam}",
        "print: {duplex: off, paper: A4, labels: 5163}",
    ],
)
def test_it_accepts_what_people_write(text):
    assert faults(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "envelops: []",
        "heroes: [{name: A, helth: 3}]",
        "clocks: [{name: A}]",
        "characters: [{name: A, physicality: 14, influence: 1, thought: 1, hope: 1}]",
        "heroes: [{name: A, items: [{name: B, count: many}]}]",
        "moves: [{tier: medium, text: T}]",
    ],
)
def test_it_refuses_mistakes(text):
    assert faults(text)
