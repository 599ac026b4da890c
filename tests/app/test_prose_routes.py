"""Prose as a tree, pastes and the other routes that work within a field."""

import pytest

from printgen import limits
from printgen.bundle import LAYOUTS
from tests.editing.styles import snapshot
from tests.prose.test_editing import line, node, text

ABBIE, CARL = "characters/abbie-thorne", "characters/carl-okafor"


@pytest.fixture
def client(app, event):
    return app.open(event)


def tree(*content):
    return {"type": "doc", "content": list(content), "source": ""}


def save(client, key=ABBIE, was=None, **values):
    return client.send("write/set", {"key": key, "values": values, "was": was or {}})


def nested(depth):
    return node("quote", nested(depth - 1)) if depth else line("deep")


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        (tree(node("video")), "cannot hold"),
        (tree(text("words outside a paragraph")), "cannot hold"),
        (tree(line(text("a", "underline"))), "cannot hold"),
        (tree(line(node("mention", typed="a]]b"))), "cannot hold"),
        (tree(node("heading", "a", level=9)), "cannot hold"),
        (tree(node("table", node("row", node("cell")), node("row"))), "cannot hold"),
        ({"type": "doc", "content": "a"}, "cannot hold"),
        (tree(node("list", node("item", line("a")), sign=".", start=1000)), "from 0 to 999"),
        (tree(nested(limits.NESTING + 1)), "levels"),
        (tree(line("a" * (limits.PROSE_LETTERS + 1))), "500,000 letters"),
    ],
)
def test_a_malformed_or_oversized_tree_is_refused_and_the_text_stays(client, event, sent, said):
    before = snapshot(event)
    answer = client.post("write/set", {"key": ABBIE, "values": {"background": sent}})
    assert answer.is_client_error and said in answer.json()["message"]
    assert snapshot(event) == before


@pytest.mark.parametrize(
    ("clipboard", "markdown"),
    [
        ({"text": "7 pm doors\r\n8 pm supper"}, "7 pm doors\n\n8 pm supper"),
        ({"text": "Row, row\nyour boat\n\nMerrily"}, "Row, row  \nyour boat\n\nMerrily"),
        ({"text": "so long " * 8 + "a\nline\n\nEnd"}, "so long " * 8 + "a line\n\nEnd"),
        ({"text": "•\tOne\n•\tTwo"}, "- One\n- Two"),
        ({"text": "a\tb\n1\t2\n"}, "| a | b |\n|---|---|\n| 1 | 2 |"),
        ({"html": "<p>10<sup>3</sup> for [[carl]]</p>", "text": "103"}, "10³ for [[carl]]"),
        ({"html": "<blockquote>10 o'clock</blockquote>"}, "> \u200b10 o'clock"),
        ({"html": "<ul><li>5 crowns</ul>"}, "• 5 crowns"),
        ({"html": "<meta charset=utf-8>", "text": "plain"}, "plain"),
        ({"html": "<p style='display:none'>unseen</p>", "text": "unseen"}, ""),
    ],
)
def test_a_paste_is_read_as_it_looked(client, clipboard, markdown):
    pasted = client.send("write/paste", {"key": ABBIE} | clipboard)
    assert bool(pasted["notes"]) == (not markdown)
    values = save(client, background=pasted["tree"])["entry"]["values"]
    assert values.get("background", "") == markdown


@pytest.mark.parametrize(
    "clipboard",
    [
        {"html": "<div>" * 5000 + "deep"},
        {"html": "a" * (limits.PROSE_LETTERS + 1)},
        {"text": "a" * (limits.PROSE_LETTERS + 1)},
        {"text": "> " * 100 + "deep\nstill"},
    ],
)
def test_an_oversized_paste_is_refused(client, clipboard):
    answer = client.post("write/paste", {"key": ABBIE} | clipboard)
    assert answer.is_client_error and "limit" in answer.json()["message"]


def test_a_save_says_whether_it_was_merged_with_another(client):
    was = {"background": "One a.\n\nTwo b."}
    assert save(client, background=was["background"])["unmerged"] == {}
    assert save(client, was=was, background="One A.\n\nTwo b.")["unmerged"] == {}
    saved = save(client, was=was, background=tree(line("One a."), line("Two B. ")))
    assert saved["entry"]["values"]["background"] == "One A.\n\nTwo B."
    assert saved["unmerged"] == {"background": "One a.\n\nTwo B."}


def test_two_tabs_that_change_different_goals_keep_both_and_double_none(client):
    was = {"goals": ["Win it.", "Find it.", "Hide it.", "Go home."]}
    save(client, **was)
    save(client, was=was, goals=["Win it all.", *was["goals"][1:]])
    mine = [tree(line(goal)) for goal in (*was["goals"][:3], "Go home soon.")]
    goals = save(client, was=was, goals=mine)["entry"]["values"]["goals"]
    assert goals == ["Win it all.", "Find it.", "Hide it.", "Go home soon."]


def test_headings_that_name_fields_stay_in_a_markdown_story_until_they_are_moved(client, event):
    (event / "characters").mkdir()
    (event / "characters/ned.md").write_text("---\nname: Ned\n---\nOld.\n", "utf-8")
    blocks = [line("Born."), node("heading", "Notes", level=1), line("Shy.")]
    blocks += [line(text("Costume", "bold")), line("A hat.")]
    entry = save(client, "characters/ned", background=tree(*blocks))["entry"]
    assert entry["values"].keys() == {"name", "background"} and not entry["read_only"]
    assert [one["to"] for one in entry["headings"]] == ["notes", "costume"]
    asked = {"key": entry["key"], "field": "background", "to": "notes", "start": 1}
    values = client.send("write/move-words", asked)["entry"]["values"]
    assert (values["notes"], values["background"]) == ("Shy.", "Born.\n\n**Costume**\n\nA hat.")
    assert client.post("write/move-words", asked).status_code == 409


def test_a_rename_leaves_ordinary_words_unticked_and_finds_the_surname(client):
    save(client, CARL, name="Will Hart")
    save(client, background="Will you open it? Ask Mr Hart, or *Will*.")
    save(client, CARL, name="Ben Cole")
    places = [(p["quote"][1], p["is_likely"]) for p in client.ask("write/former-name", key=CARL)]
    assert places == [("Will", False), ("Hart", True), ("Will", True)]


def test_a_bare_site_gains_https(client):
    values = save(client, "event", site="www.myclub.org/ferry")["entry"]["values"]
    assert values["site"] == "https://www.myclub.org/ferry"
    assert client.settled()["errors"] == 0


def test_a_font_is_added_as_a_fallback_once(client):
    font = (LAYOUTS / "fonts/EBGaramond-Bold.ttf").read_bytes()
    for _ in range(2):
        path = client.send("write/fallback-font", font, name="My Font.ttf")["path"]
    assert client.ask("write/entry", key="theme")["values"]["fonts"] == [["fallback", [path]]]
    assert client.post("write/fallback-font", font, name="face.png").status_code == 400
    assert client.settled()["errors"] == 0
