"""An event that is sent to a co-writer as a zip, and comes back."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.editing.styles import snapshot
from tests.merging.reviews import Dropped, add, exported, names, put, values
from tests.model.events import write

EDITH, TOM, BOX = "characters/edith-marsh", "characters/tom-marsh", "envelopes/box"


def zip_of(client):
    return client.get("zip").content


def unpacked(app, data, folder):
    with ZipFile(BytesIO(data)) as archive:
        archive.extractall(folder)
    return app.open(next(folder.iterdir()))


@pytest.fixture
def other(app, client, tmp_path):
    """The co-writer, who has unpacked the zip."""
    return unpacked(app, zip_of(client), tmp_path / "theirs")


def returned(other, client):
    return Dropped(client, {"back.zip": zip_of(other)})


def photo(colour):
    Image.new("RGB", (400, 400), colour).save(data := BytesIO(), "PNG")
    return data.getvalue()


def test_changes_to_different_things_are_both_kept_as_one_step(client, other, fair):
    put(
        client,
        EDITH,
        name="Ida Marsh",
        background="You grew it well.\n\nIt stopped growing in July.",
    )
    put(other, EDITH, background="You grew it.\n\nIt stopped growing in June.")
    add(other, "handouts", title="Rules", text="Ask [[Edith]].", to=["Edith Marsh"])
    other.send("write/move", {"key": TOM, "before": EDITH})
    other.send("write/delete", {"key": BOX})
    before, back = (fair / "event.yaml").read_bytes(), returned(other, client)
    assert back.listed() == [
        ("changed", "Ida Marsh"),
        ("new", "Rules"),
        ("deleted", "Box"),
        ("order", "Characters"),
    ]
    back.take()
    event = exported(fair)
    assert [one["name"] for one in event["characters"]] == ["Tom Marsh", "Ida Marsh"]
    assert (
        event["characters"][1]["background"] == "You grew it well.\n\nIt stopped growing in June."
    )
    assert (event["handouts"][0]["to"], event["envelopes"]) == (["edith-marsh"], [])
    assert returned(other, client).listed() == []
    client.send("write/undo")
    assert (fair / "event.yaml").read_bytes() == before


def test_after_a_round_trip_both_have_the_same_event_and_nothing_is_asked_twice(
    client, other, fair
):
    for turn in range(3):
        put(client, EDITH, concept=f"Mine {turn}")
        put(other, TOM, concept=f"Theirs {turn}")
        returned(other, client).take()
        returned(client, other).take()
        assert exported(fair) == exported(other.session.path)


@pytest.mark.parametrize("deleter", ["here", "there"])
def test_what_one_deleted_and_the_other_edited_is_asked_about(client, other, deleter):
    one, two = (client, other) if deleter == "here" else (other, client)
    one.send("write/delete", {"key": BOX})
    put(two, BOX, contents="A bat.")
    back = returned(other, client)
    assert back.questions() == [BOX]
    back.take(answers={BOX: "theirs" if deleter == "here" else "mine"})
    assert values(client, BOX)["contents"] == "A bat."


def test_two_new_entries_of_one_name_can_both_stay_and_each_mention_keeps_its_own(
    client, other, fair
):
    for side, whose, key in ((client, "mine", EDITH), (other, "theirs", TOM)):
        add(side, "npcs", name="Guard", concept=f"The guard is {whose}")
        put(side, key, goals=["Bribe [[Guard]]."], contacts=[["Guard", "He saw."]])
    back = returned(other, client)
    assert back.questions() == ["npcs/guard"]
    back.take(answers={"npcs/guard": "both"})
    client.settled()
    event = client.session.live.current_snapshot().event
    guards = [event.people_and_npcs[one.contacts[0].person] for one in event.characters]
    assert [guard.concept.text for guard in guards] == ["The guard is mine", "The guard is theirs"]


def test_the_same_entry_made_on_both_sides_is_not_doubled(client, other):
    add(client, "npcs", name="Guard")
    add(other, "npcs", name="Guard", concept="Sleepy")
    returned(other, client).take()
    assert (names(client, "npcs"), values(client, "npcs/guard")["concept"]) == (["Guard"], "Sleepy")


def test_pictures_of_one_name_from_both_sides_are_both_kept(client, other, fair):
    for side, key, colour in ((client, EDITH, "red"), (other, TOM, "blue")):
        put(
            side,
            key,
            portrait=side.send("write/upload", photo(colour), key=key, name="me.png")["path"],
        )
    returned(other, client).take()
    found = [(fair / values(client, key)["portrait"]).read_bytes() for key in (EDITH, TOM)]
    assert found == [photo("red"), photo("blue")]


def test_a_spreadsheet_and_a_template_come_back_whole(client, other, fair):
    files = {"npcs.csv": "name\nLen\n", "layouts/sign.xml": '<page format="1">Hi</page>'}
    write(other.session.path, files)
    returned(other, client).take()
    assert all((fair / name).read_text("utf-8") == text for name, text in files.items())
    client.send("write/undo")
    assert not files.keys() & snapshot(fair).keys()


def test_words_that_gain_a_reader_are_pointed_out(client, other):
    put(other, TOM, background="You row. You fed the marrow sugar water.")
    put(other, BOX, holder=["Edith"])
    gained = [(one["where"], one["readers"]) for one in returned(other, client).show()["gained"]]
    assert gained == [("Tom Marsh", "Tom Marsh"), ("Box", "Edith Marsh")]
    assert returned(other, client).show(ticks={TOM: False, BOX: False})["gained"] == []


def record(number):
    return json.dumps({"format": 1, "packets": {"tom-marsh": number}, "codes": {}, "pieces": []})


@pytest.mark.parametrize(("mine", "theirs", "kept"), [(2, 1, 2), (2, 3, 2), (1, 3, 3)])
def test_a_print_record_is_never_replaced_by_an_older_one(
    app, client, fair, tmp_path, mine, theirs, kept
):
    write(fair, {"printed.json": record(1)})
    other = unpacked(app, zip_of(client), tmp_path / "theirs")
    write(fair, {"printed.json": record(mine)})
    write(other.session.path, {"printed.json": record(theirs)})
    put(other, TOM, concept="Tall")
    returned(other, client).take()
    assert json.loads((fair / "printed.json").read_bytes())["packets"] == {"tom-marsh": kept}


@pytest.mark.parametrize(
    ("title", "said"), [("Salt Fair", "cannot tell which version"), ("Ferry", "another event")]
)
def test_a_zip_with_no_known_ancestor_says_so_and_takes_only_what_is_ticked(
    app, client, tmp_path, title, said
):
    text = f"event: {{title: {title}, system: none}}\ncharacters: [Kit, Len]\n"
    write(tmp_path / "far", {"event.yaml": text})
    back = returned(app.open(tmp_path / "far"), client)
    assert said in back.show()["notes"][0]
    back.take(ticks={"characters/kit": True})
    assert names(client, "characters") == ["Edith Marsh", "Tom Marsh", "Kit"]


def test_entries_are_copied_from_another_event_on_this_computer(client, tmp_path):
    write(tmp_path / "far", {"event.yaml": "npcs: [{name: Len, items: [Key]}]\nitems: [Key]\n"})
    far = Dropped(client, id=client.send("review/event", {"path": str(tmp_path / "far")}))
    far.take(ticks={"npcs/len": True, "items/key": True})
    client.settled(errors=0)
    assert names(client, "npcs") == ["Len"]


def test_a_zip_holds_no_words_that_were_deleted(client, other):
    put(client, EDITH, secrets=[])
    with ZipFile(BytesIO(zip_of(client))) as archive:
        assert not any(b"sugar" in archive.read(name) for name in archive.namelist())


def test_a_file_that_cannot_be_read_there_deletes_nothing_here(client, other):
    write(other.session.path, {"event.yaml": "characters: [", "b.yaml": "npcs: [Len]"})
    back = returned(other, client)
    assert "cannot be read" in client.post("review/show", {"id": back.id}).json()["message"]


def test_the_limits_on_zips_hold(client):
    with ZipFile(data := BytesIO(), "w") as archive:
        archive.writestr("../event.yaml", "npcs: [Len]")
    refused = client.post("review/file", data.getvalue(), name="a.zip")
    assert "cannot safely be unpacked" in refused.json()["message"]
