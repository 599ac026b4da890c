"""A new event that starts from an earlier one."""

import shutil

import pytest
from typer.testing import CliRunner

import printgen
from printgen.bundle import EXAMPLES
from printgen.cli import app as cli
from tests.app.running import Client
from tests.editing.styles import snapshot
from tests.merging.reviews import add, exported, names, put, values

KEPT = ("characters", "heroes", "npcs", "gear", "traits", "marvels", "items", "locations", "cast")
LEFT = (
    "envelopes",
    "notebooks",
    "plots",
    "handouts",
    "signs",
    "ka",
    "encounters",
    "clocks",
    "schedule",
    "runs",
)


def init(folder, earlier):
    return CliRunner().invoke(
        cli, ["init", str(folder), "--sequel-of", str(earlier)], catch_exceptions=False
    )


@pytest.mark.parametrize("example", ["minimal", "parlor", "tabletop", "mystery"])
def test_a_sequel_has_the_people_and_look_and_none_of_the_evening(tmp_path, example):
    first = shutil.copytree(EXAMPLES / example, tmp_path / "first")
    before, result = snapshot(first), init(tmp_path / "The Next", first)
    assert result.exit_code == 0, result.output
    old, new = exported(first), exported(tmp_path / "The Next")
    for section in (*KEPT, "orders"):
        assert [one.get("id") for one in new[section]] == [one.get("id") for one in old[section]]
    assert not any(new[section] for section in LEFT) and not new["event"]["aftermath"]
    assert (new["event"]["title"], new["print"]) == ("The Next", old["print"])
    assert not [one for one in printgen.check(tmp_path / "The Next") if one.severity == "error"]
    layouts = {name: data for name, data in before.items() if name.startswith("layouts/")}
    assert layouts.items() <= snapshot(tmp_path / "The Next").items()
    assert snapshot(first) == before


def test_a_sequel_never_overwrites_or_goes_inside_the_first(fair, tmp_path):
    assert "already" in init(fair, fair).output
    assert "inside" in init(fair / "next", fair).output
    assert list(snapshot(fair)) == ["event.yaml"]


def test_the_author_chooses_what_is_kept_and_a_mention_of_the_rest_becomes_its_words(app, client):
    edith, tom = "characters/edith-marsh", "characters/tom-marsh"
    put(client, edith, pronouns="she/her")
    put(
        client, tom, goals=["Open [[Box]].", "Go."], background="[[Edith]] hid [[edith.their]] key."
    )
    add(client, "handouts", title="Rules", text="Be kind.", to=["Edith", "Tom"])
    offered = client.ask("sequel")["people"][1]
    assert offered["lines"] == [["goals", 0, "Open Box."], ["goals", 1, "Go."]]
    asked = {
        "title": "Next",
        "sections": ["handouts"],
        "left": [edith],
        "dropped": [[tom, "goals", 1]],
    }
    sequel = Client(app.server, app.http, client.send("sequel", asked))
    sequel.settled(errors=0, title="Next")
    assert names(sequel, "characters") == ["Tom Marsh"]
    assert values(sequel, tom) == {
        "name": "Tom Marsh",
        "id": "tom-marsh",
        "goals": ["Open Box."],
        "background": "Edith Marsh hid her key.",
        "notes": "Edith Marsh: Your gran.",
    }
    assert values(sequel, "handouts/rules")["to"] == ["Tom"]
