"""The buttons that move an aside to the notes, or accept it."""

import pytest

from tests.documents.word import docx, heading, title
from tests.merging.reviews import put, values
from tests.model.events import write

TOM = "characters/tom-marsh"


@pytest.fixture
def fair(tmp_path):
    text = "event: {title: Fair, format: 2, system: none}\ncharacters: [{name: Tom Marsh}]\n"
    write(tmp_path / "fair", {"event.yaml": text})
    return tmp_path / "fair"


@pytest.fixture
def client(app, fair):
    return app.open(fair)


def the_error(client):
    return client.settled(errors=1)["problems"][0]


@pytest.mark.parametrize(
    ("typed", "story", "notes"),
    [
        (
            "Go.\n\n# GM notes\n\nHe did it.\n\n# Later\n\nOn.",
            "Go.\n\n# Later\n\nOn.",
            "He did it.",
        ),
        ("Go. GM only: he did it.\n\nTwice.", "Go.", "he did it.\n\nTwice."),
        ("Go [GM: he did it] on.", "Go on.", "he did it"),
        ("Go.\n\n%%\nHe did it.\n%%", "Go.", "He did it."),
    ],
)
def test_an_aside_is_moved_to_the_notes(client, typed, story, notes):
    put(client, TOM, background=typed)
    problem = the_error(client)
    client.send("problems/mend", {"id": problem["id"]})
    assert values(client, TOM)["background"].strip() == story
    assert values(client, TOM)["notes"].endswith(notes)
    client.settled(errors=0)


@pytest.mark.parametrize(
    "files",
    [
        {"npcs/ivo.md": "---\nname: Ivo\nconcept: 'GM only: a spy'\n---\n"},
        {"items/key.docx": docx(title("Key"), "Brass.", heading("GM notes"), "It is cursed.")},
        {"npcs.csv": "name,concept\nIvo,GM only: a spy"},
    ],
    ids=["markdown", "word", "table"],
)
def test_an_aside_is_accepted_by_a_button(client, fair, files):
    write(fair, files)
    problem = the_error(client)
    assert problem["may_silence"]
    client.send("problems/mend", {"id": problem["id"], "how": "silence"})
    client.settled(errors=0)


@pytest.mark.slow
def test_the_button_of_a_stale_copy_opens_its_review(client, fair, page):
    letter = "---\ntitle: Letter\nto: Tom\n---\nThe vicar did it with the {}."
    names = {"handouts/letter.md": "urn", "handouts/letter 2.md": "rope"}
    write(fair, {name: letter.format(weapon) for name, weapon in names.items()})
    client.settled(errors=1)
    page.goto(client.address + "#/write")
    page.get_by_role("button", name="1 error").click()
    page.locator(".mending").get_by_role("button", name="Compare them").click()
    page.get_by_role("dialog").get_by_text("rope").first.wait_for()
    assert all((fair / name).exists() for name in names)  # it is not merged unasked
