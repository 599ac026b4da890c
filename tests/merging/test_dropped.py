"""Documents and spreadsheets that are dropped on the app."""

import pytest
from playwright.sync_api import expect

from tests.app.writing import Writer
from tests.documents.word import bold, docx, heading, item, p, picture, png, title
from tests.editing.styles import snapshot
from tests.merging.reviews import Dropped, add, exported, names, put, values
from tests.model.events import write

EDITH, TOM, HAL = "characters/edith-marsh", "characters/tom-marsh", "characters/hal-brandt"
STORY = docx(
    title("Hal Brandt"),
    "Pronouns: he/him",
    "It began.",
    p(picture()),
    heading("Goals"),
    item("Find [[tom]]."),
    heading("Notes"),
    "He did it.",
)
TABLE = "Name,Concept,Shoe size\nTom Marsh,A grandson,9\nKit Lavery,A judge,4\n"


def test_a_document_is_shown_and_then_becomes_an_ordinary_entry(client, fair):
    before, dropped = snapshot(fair), Dropped(client, {"Draft 3.docx": STORY}, "characters")
    (hal,) = dropped.show()["differences"]
    assert [(f["label"], f["heading"], f["readers"]) for f in hal["fields"]] == [
        ("Name", "", "Everyone"),
        ("Pronouns", "Pronouns", "Everyone"),
        ("Background", "", "Only this player"),
        ("Goals", "Goals", "Only this player"),
        ("Notes", "Notes", "Storytellers only"),
    ]
    assert snapshot(fair) == before
    assert dropped.take()["entry"]["key"] == HAL
    assert snapshot(fair).keys() - before.keys() == {"pictures/hal-brandt.png"}
    put(client, HAL, goals=["Win."])
    client.settled(errors=0)
    assert exported(fair)["characters"][2]["notes"] == "He did it."
    for _ in range(2):
        client.send("write/undo")
    assert (fair / "event.yaml").read_bytes() == before["event.yaml"]


def test_a_second_click_brings_nothing_in_twice(client):
    dropped = Dropped(client, {"a.docx": STORY}, "characters")
    asked = {"id": dropped.id, "stamp": dropped.show()["stamp"]}
    assert [client.post("review/take", asked).status_code for _ in range(2)] == [200, 410]
    assert names(client, "characters").count("Hal Brandt") == 1


def test_a_file_whose_section_is_not_known_waits_to_be_told(client):
    dropped = Dropped(client, {"a.docx": STORY}, "event")
    assert (dropped.show()["files"][0]["section"], dropped.listed()) == ("", [])
    assert dropped.take(readings={"a.docx": ["npcs", False]})["entry"]["section"] == "npcs"


@pytest.mark.parametrize(
    ("name", "said"), [("Ford characters.docx", None), ("a.docx", "characters")]
)
def test_a_document_of_several_people_does_not_give_all_their_secrets_to_the_first(
    client, name, said
):
    people = [(heading(one), heading("Secrets", 2), f"{one} lied.") for one in ("Kit", "Hal")]
    dropped = Dropped(client, {name: docx(*people[0], *people[1])}, "event")
    dropped.take(readings={name: [said, None]} if said else {})
    assert values(client, "characters/kit")["secrets"] == ["Kit lied."]
    assert values(client, "characters/hal")["secrets"] == ["Hal lied."]


def test_a_review_shows_emphasis_only_where_nothing_else_differs(client):
    def shown():
        (hal,) = Dropped(client, {"Hal.docx": document}, "characters").show()["differences"]
        return "".join(words for _, words in hal["fields"][-1]["words"])

    document = docx(title("Hal Brandt"), p("It ", bold("began"), " at 2*3, [[tom]]."))
    assert shown() == "It began at 2*3, @Tom Marsh."
    add(client, "characters", name="Hal Brandt", background="It began at 2\\*3, [[tom]].")
    assert "**began**" in shown()


@pytest.mark.parametrize("name", ["Edith Marsh.docx", "edith.docx", "Edith (1).docx"])
def test_a_story_for_someone_who_has_one_asks_which_to_keep(client, name):
    dropped = Dropped(client, {name: docx("You stole it.", heading("Goals"), "Win.")})
    assert dropped.questions() == [f"{EDITH}/background"]
    assert dropped.post().status_code == 409
    dropped.take(answers={f"{EDITH}/background": "mine"})
    edith = values(client, EDITH)
    assert edith["background"].startswith("You grew it.") and edith["goals"] == ["Win."]
    assert names(client, "characters") == ["Edith Marsh", "Tom Marsh"]
    kept = [client.ask("write/version", id=one["id"]) for one in client.ask("write/versions")]
    assert "You stole it." in str(kept)


def test_the_author_can_say_that_it_is_someone_else(client):
    dropped = Dropped(client, {"Edith Marsh.docx": docx("A cousin.")})
    source = dropped.show()["differences"][0]["source_key"]
    assert dropped.take(targets={source: "new"})["entry"]["key"] == f"{EDITH}-2"
    assert exported_contact(client) == "edith-marsh"


def exported_contact(client):
    client.settled()
    return client.session.live.current_snapshot().event.people["tom-marsh"].contacts[0].person


def test_a_table_fills_in_and_adds_and_says_what_is_left_out(client):
    dropped = Dropped(client, {"Characters.csv": TABLE})
    assert dropped.listed() == [("changed", "Tom Marsh"), ("new", "Kit Lavery")]
    assert dropped.show()["notes"] == [
        "Characters.csv: `Shoe size` names no field, and is left out."
    ]
    dropped.take(ticks={"characters/kit-lavery": False})
    assert (values(client, TOM)["concept"], len(names(client, "characters"))) == ("A grandson", 2)


def test_a_misspelt_column_that_would_hold_words_back_stops_the_file(client):
    table = "tier,text,secrt\nhard,He rises.,yes\n"
    dropped = Dropped(client, {"moves.csv": table})
    assert "the column `secrt` is not a field" in dropped.show()["files"][0]["fault"]
    assert not dropped.listed()


def test_a_file_dropped_again_brings_its_changes_and_keeps_those_made_here(client):
    first = docx(title("Hal Brandt"), "It began at sea.", "The mast fell.")
    Dropped(client, {"hal.docx": first}, "characters").take()
    put(client, HAL, name="Ben Cole", background="It began at sea, in fog.\n\nThe mast fell.")
    second = docx(title("Hal Brandt"), "It began at sea.", "The mast fell on Tom.")
    dropped = Dropped(client, {"hal (1).docx": second})
    dropped.take(readings={"hal (1).docx": ["characters", False]})
    assert values(client, HAL)["background"] == "It began at sea, in fog.\n\nThe mast fell on Tom."
    assert names(client, "characters") == ["Edith Marsh", "Tom Marsh", "Ben Cole"]


def test_a_file_dropped_again_after_undo_is_offered_again(client):
    story = {"tom.docx": docx("You saw her.")}
    Dropped(client, story).take()
    client.send("write/undo")
    assert Dropped(client, story).listed() == [("changed", "Tom Marsh")]


def test_a_list_that_is_out_of_date_is_not_taken(client):
    dropped = Dropped(client, {"tom.docx": docx("You saw her.")})
    stamp = dropped.show()["stamp"]
    put(client, TOM, background="Typed meanwhile.")
    assert client.post("review/take", {"id": dropped.id, "stamp": stamp}).status_code == 409


@pytest.mark.parametrize("name", ["hal.docx", "characters.csv", "more.yaml", "a.xlsx"])
def test_a_file_that_gives_nothing_says_why(client, name):
    shown = Dropped(client, {name: b"[?"}, "characters").show()
    assert shown["files"][0]["fault"].startswith(f"{name} cannot be brought in: ")
    assert not shown["differences"]


@pytest.mark.parametrize(
    ("files", "key", "given"),
    [
        ({"Hal.docx": STORY}, HAL, "background"),
        ({"tom.docx": docx("You saw her.")}, TOM, "background"),
        ({"characters.docx": docx(heading("Hal Brandt"), "It began.")}, HAL, "background"),
        ({"characters.csv": "name,concept,goals\nHal Brandt,A sailor,\n"}, HAL, "concept"),
        ({"hal.md": "# Hal Brandt\n\nIt began.\n\n## Notes\n\nHush.\n"}, HAL, "background"),
    ],
    ids=["new", "filling in", "several", "table", "markdown"],
)
def test_a_linked_entry_takes_other_fields_and_its_text_can_be_taken_over(
    client, fair, files, key, given
):
    Dropped(client, files, "characters").take(keeps_link=True)
    assert set(files.values()) & {
        data for one in snapshot(fair).values() for data in (one, one.decode("latin1"))
    }
    refused = client.post("write/set", {"key": key, "values": {given: "Mine."}})
    assert "take the text over" in refused.json()["hint"]
    photo = client.send("write/upload", png(), key=key, name="face.png")["path"]
    put(client, key, portrait=photo, secrets=["You lie."])
    client.settled(errors=0)
    before = exported(fair)
    client.send("write/take-over", {"key": key})
    client.settled(errors=0)
    after = exported(fair)
    for event in (before, after):
        for person in event["characters"]:
            person["portrait"] = bool(person["portrait"])
            person["background"] = person["background"].partition("![")[0]
    assert after == before
    assert put(client, key, **{given: "Mine."})["entry"]["values"][given] == "Mine."
    assert len(list((fair / "_replaced").iterdir())) == 1


def test_a_link_that_would_double_an_entry_is_refused(client):
    assert (
        "link cannot be kept"
        in Dropped(client, {"characters.csv": TABLE}).show(keeps_link=True)["refusal"]
    )


@pytest.mark.parametrize(("name", "asks"), [("tom-marsh.docx", False), ("Tom.docx", True)])
def test_a_new_version_of_a_linked_file_replaces_it(client, fair, name, asks):
    write(fair, {"characters/tom-marsh.docx": docx("Old.")})
    dropped, file = Dropped(client, {name: docx("New.")}), "characters/tom-marsh.docx"
    assert dropped.show()["differences"][0]["fields"][0]["words"] == [
        ["out", "Old."],
        ["in", "New."],
    ]
    assert dropped.questions() == [file] * asks
    dropped.take(answers={file: "theirs"} if asks else {})
    assert values(client, TOM)["background"] == "New."
    assert (fair / "_replaced/tom-marsh-1.docx").read_bytes() == docx("Old.")


def test_only_a_linked_file_can_be_taken_out(client, fair):
    write(fair, {"handouts/a.docx": docx(title("A"), "To: everyone", "Hi.")})
    assert client.post("write/take-out", {"file": "event.yaml"}).status_code == 404
    client.send("write/take-out", {"file": "handouts/a.docx"})
    assert not names(client, "handouts")
    client.send("write/undo")
    assert names(client, "handouts") == ["A"]


def test_a_co_writers_copy_of_a_file_keeps_the_changes_of_both(client, fair):
    theirs = (fair / "event.yaml").read_text("utf-8").replace("A moth", "A bat")
    add(client, "envelopes", title="Tin", open_when="Never", contents="Rust.")
    Dropped(client, {"event.yaml": theirs}).take()
    assert names(client, "envelopes") == ["Box", "Tin"]
    assert values(client, "envelopes/box")["contents"] == "A bat flies out of it."


@pytest.mark.slow
def test_a_dropped_story_is_reviewed_in_the_browser(client, fair, page):
    writer = Writer(page, client, fair, EDITH)
    writer.drop(writer.field("Background"), "Edith.docx", docx("You stole it."))
    expect(page.get_by_role("button", name="Bring it in")).to_be_disabled()
    page.get_by_label("Take the other").check()
    writer.click("Bring it in")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(writer.field("Background")).to_have_text("You stole it.")


@pytest.mark.slow
def test_several_are_deleted_in_the_browser_after_a_question(client, fair, page):
    add(client, "characters", name="Kit Lavery")
    writer = Writer(page, client, fair, TOM)
    writer.click("Choose several characters")
    for name in ("Tom Marsh", "Kit Lavery"):
        page.get_by_role("dialog").get_by_label(name).check()
    page.get_by_role("button", name="Delete…").dblclick()
    expect(page.get_by_role("dialog")).to_contain_text("until you change them: Box.")
    page.get_by_role("dialog").get_by_role("button", name="Delete", exact=True).click()
    writer.lists("Edith Marsh")


def test_a_linked_documents_title_may_be_a_former_name(client, fair):
    write(fair, {"characters/tom-marsh.docx": docx(title("Tom Marsh"), "You saw her.")})
    put(client, TOM, name="Ben Cole")
    assert not [one for one in client.settled()["problems"] if one["severity"] == "error"]
    assert values(client, TOM)["background"] == "You saw her."
