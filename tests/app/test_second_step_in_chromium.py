"""The Write screen when things are done twice, undone, done elsewhere too, or go wrong."""

import io
import random
from base64 import b64encode

import pytest
from PIL import Image
from playwright.sync_api import expect

from printgen import limits
from printgen.app.workspace import Workspace
from tests.app.running import edit, running, small_event
from tests.app.writing import Writer

ABBIE = "characters/abbie-thorne"


@pytest.fixture
def abbie(app, event, page):
    writer = Writer(page, app.open(event), event, ABBIE)
    writer.shows("Abbie Thorne")
    return writer


def png():
    Image.new("RGB", (600, 600), "teal").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def story(writer, number=0):
    return writer.saved()[number].get("background", "").strip()


@pytest.mark.slow
def test_words_stay_where_they_were_typed_through_a_walk_of_second_steps(event, page, tmp_path):
    with running(Workspace(tmp_path / "own")) as app:
        one = Writer(page, app.open(event), event, ABBIE)
        one.append("Background", " Ask @carl\n.\n")
        one.paste("Background", "<p>It is 10<sup>3</sup> <b>miles</b>.</p><p>Far.</p>")
        one.keys.type(" Off.")
        typed = "The oar. Ask [[carl-okafor]].\n\nIt is 10³ **miles**.\n\nFar. Off."
        assert story(one) == typed

        two = Writer(page.context.new_page(), one.client, event, "characters/carl-okafor")
        two.field("Name").fill("Tess Vane")
        two.saved()
        expect(one.field("Background")).to_contain_text("Ask Tess Vane.")
        two.click("Undo")
        expect(one.field("Background")).to_contain_text("Ask Carl Okafor.")

        two.choose("Abbie Thorne")
        two.field("Background").press("Control+Home")
        two.keys.type("Second tab. ")
        expect(one.field("Background")).to_contain_text("Second tab. The oar.")
        two.page.close()
        one.keys.type(" Oops")
        one.keys.press("Control+z")
        one.keys.type(" Before.")
        assert story(one) == f"Second tab. {typed} Before."
        port = app.server.port

    one.keys.type(" During.")
    expect(one.status).to_have_text("Not saved")
    with running(Workspace(tmp_path / "own"), port) as app:
        page.context.new_page().goto(app.open(event).address)  # as starting the app does
        page.bring_to_front()
        expect(one.status).to_have_text("Saved")
        one.keys.type(" After.")
        assert story(one) == f"Second tab. {typed} Before. During. After."
        assert story(one, 1) == "The crypt."
        assert "short_name" not in one.saved()[0]


@pytest.mark.slow
def test_changes_to_other_paragraphs_are_merged_and_a_clash_follows_the_other_side(abbie):
    page, held = abbie.page, []

    def theirs(text):
        abbie.client.send("write/set", {"key": ABBIE, "values": {"background": text}})

    def while_saving(typed, text, more=""):
        page.route("**/write/set", lambda route: held.append(route), times=1)
        with page.expect_request("**/write/set"):
            abbie.append("Background", typed)
        theirs(text)
        abbie.keys.type(more)
        held.pop().continue_()

    theirs("One is here.\n\nTwo is here.")
    expect(abbie.field("Background")).to_contain_text("Two")
    while_saving("!", "One is there.\n\nTwo is here.", more="?")
    expect(abbie.field("Background")).to_contain_text("One is there.")
    abbie.keys.type(" Yes.")
    assert story(abbie) == "One is there.\n\nTwo is here.!? Yes."

    while_saving("!", "One is far.\n\nTwo is here.!? No.")
    expect(page.locator(".clash")).to_contain_text("No.")
    theirs("One is far.\n\nTwo is here.!? Never.")
    expect(page.locator(".clash")).to_contain_text("Never.")
    abbie.keys.type(" Oh.")
    abbie.click("Keep mine")
    assert story(abbie) == "One is far.\n\nTwo is here.!? Yes.! Oh."
    expect(abbie.field("Background")).to_contain_text("One is far.")


@pytest.mark.slow
def test_signs_before_numbers_and_headings_that_name_fields_stay_as_shown(abbie):
    box, keys = abbie.field("Background"), abbie.keys
    abbie.clear("Background")
    keys.type("10 o'clock")
    abbie.click("Quote")
    keys.type("\n\n5 crowns")
    abbie.click("List")
    keys.type("\n\n- 2 to Hope\n# Goals\nWin.")
    abbie.saved()
    abbie.page.reload()
    expect(box.locator("blockquote")).to_have_text("10 o'clock")
    expect(box.locator("li")).to_have_text("5 crowns")
    expect(box.locator("> p")).to_have_text(["- 2 to Hope", "Win."])
    abbie.click("Move them to Goals")
    expect(abbie.field("Goals 1")).to_have_text("Win.")
    expect(box).not_to_contain_text("Goals")


@pytest.mark.slow
def test_a_table_is_typed_and_an_input_method_composes(abbie):
    keys = abbie.keys
    abbie.clear("Background")
    abbie.click("Table")
    for cell in ("Ware", "Cost", "Oil", "3|4", "Rope"):
        keys.type(cell)
        keys.press("Tab")
    abbie.click("Align the column")
    browser = abbie.page.context.new_cdp_session(abbie.page)
    for text in ("d", "den", "deng"):
        at = {"selectionStart": len(text), "selectionEnd": len(text)}
        browser.send("Input.imeSetComposition", {"text": text} | at)
        abbie.saved()  # a save in the middle must not end the composition
    keys.insert_text("灯")
    assert story(abbie) == "| Ware | Cost |\n|---|:-:|\n| Oil | 3\\|4 |\n| Rope | 灯 |"


@pytest.mark.slow
def test_mentions_work_in_bold_in_a_short_field_and_for_any_pronouns(abbie):
    abbie.append("Background", " ")
    abbie.keys.press("Control+b")
    abbie.keys.type("@carl\n")
    abbie.keys.press("Control+b")
    abbie.keys.type(" says @they\n")
    assert story(abbie) == "The oar. **[[carl-okafor]]** says [[carl-okafor.they]]"
    abbie.client.send("write/set", {"key": "characters/carl-okafor", "values": {"pronouns": "any"}})
    abbie.page.reload()
    expect(abbie.field("Background")).to_contain_text("The oar. Carl Okafor says ")

    abbie.choose("Ledger")
    abbie.append("Open when", "When @carl\n dies")
    assert abbie.saved("envelopes")[2]["open_when"] == "When [[carl-okafor]] dies"
    edit(abbie.file, "When [[carl-okafor]] dies", '"At dusk\\nor dawn"')
    expect(abbie.field("Open when")).to_contain_text("dusk")
    abbie.append("Open when", "!")
    assert abbie.saved("envelopes")[2]["open_when"].strip() == "At dusk\nor dawn!"


@pytest.mark.slow
def test_a_name_left_in_gear_is_added_and_undo_there_keeps_to_that_box(abbie):
    abbie.append("Background", " Mine.")
    abbie.saved()
    box = abbie.field("Add to Gear")
    box.press_sequentially("Rop")
    for _ in range(5):
        abbie.keys.press("Control+z")
    expect(box).to_have_value("")
    expect(box).to_be_focused()
    abbie.keys.type("Lamp")
    abbie.keys.press("Tab")
    box.press_sequentially("Oil")
    abbie.field("Short name").click()
    assert [one["name"] for one in abbie.saved()[0]["gear"]] == ["Gun", "Lamp", "Oil"]
    expect(abbie.field("Short name")).to_be_focused()
    assert story(abbie) == "The oar. Mine."


@pytest.mark.slow
def test_pastes_make_rows_keep_lines_bring_pictures_or_are_refused(abbie, event):
    page = abbie.page
    abbie.click("Add to Goals")
    abbie.paste("Goals 1", "<ul><li>Win.</li><li>Go <b>home</b>.</li></ul>")
    assert abbie.saved()[0]["goals"] == ["Win.", "Go **home**."]
    abbie.keys.press("Control+z")
    assert not abbie.saved()[0].get("goals")

    abbie.clear("Background")
    abbie.paste("Background", "", "7 pm doors\n8 pm supper")
    assert story(abbie) == "7 pm doors\n\n8 pm supper"
    abbie.keys.press("Control+a")
    for html, text in (("<div>" * 5000 + "deep", "deep"), ("", "a" * (limits.PROSE_LETTERS + 1))):
        abbie.paste("Background", html, text)
        expect(page.locator(".notices .failed")).to_be_visible()
        abbie.click("Dismiss")
        assert story(abbie) == "7 pm doors\n\n8 pm supper"

    picture = f'<img src="data:image/png;base64,{b64encode(png()).decode()}">'
    abbie.paste("Background", f"<p>A <i>map</i>:</p><p>{picture}</p><ol><li>Go</li></ol>", "A map")
    copied = story(abbie)
    assert copied == "A *map*:\n\n![](pictures/pasted-picture.png)\n\n1. Go"
    abbie.field("Background").press("Control+a")
    abbie.keys.press("Control+c")
    (event / "npcs").mkdir()
    (event / "npcs/ned.md").write_text("---\nname: Ned\n---\n", "utf-8")
    abbie.choose("Ned")
    page.locator(".prose.main [role=textbox]").press("Control+v")
    expect(page.locator(".pictured")).to_have_js_property("naturalWidth", 600)
    abbie.saved()
    assert copied.replace("pictures/", "../pictures/") in (event / "npcs/ned.md").read_text("utf-8")


@pytest.mark.slow
def test_typing_goes_on_while_the_file_has_a_slip_or_the_folder_is_away(abbie, event):
    page, good = abbie.page, abbie.file.read_text("utf-8")
    abbie.field("Background").press("Control+End")
    abbie.file.write_text(good.replace("Burn it.", '"Burn it.'), "utf-8")
    expect(page.locator(".form")).to_contain_text("has a slip in it")
    abbie.keys.type(" One.")
    expect(page.locator(".not-saved")).to_contain_text("event.yaml")
    abbie.file.write_text(good, "utf-8")
    assert story(abbie) == "The oar. One."

    away = event.rename(event.with_name("away"))
    abbie.keys.type(" Two.")
    expect(page.locator(".not-saved")).to_contain_text("no longer")
    expect(page.locator(".form")).to_contain_text("has been moved")
    abbie.keys.type(" Three.")
    away.rename(event)
    assert story(abbie) == "The oar. One. Two. Three."


@pytest.mark.slow
def test_a_linked_entry_takes_other_fields_and_a_portrait_and_can_be_taken_over(abbie, event):
    page = abbie.page
    (event / "people").mkdir()
    (event / "people/characters.csv").write_text("name,background\nEdith Marsh,The mill.\n")
    abbie.choose("Edith Marsh")
    expect(abbie.field("Background")).not_to_be_editable()
    abbie.append("Short name", "Edie")
    abbie.drop(page.locator("[data-field=portrait] .upload"), "face.png", png())
    expect(page.locator(".upload img")).to_have_js_property("naturalWidth", 600)
    abbie.saved()
    assert not [one for one in abbie.client.settled()["problems"] if one["field"] == "portrait"]
    page.get_by_role("button", name="Take the text over").dblclick()
    expect(abbie.field("Background")).to_be_editable()
    abbie.append("Background", " Hers.")
    abbie.saved()
    values = abbie.client.ask("write/entry", key="characters/edith-marsh")["values"]
    assert (values["short_name"], values["background"]) == ("Edie", "The mill. Hers.")
    expect(page.locator(".upload img")).to_have_js_property("naturalWidth", 600)


@pytest.mark.slow
def test_a_double_click_makes_one_copy_and_a_run_takes_its_cast_with_it(app, page, tmp_path):
    cast = [{"character": "abbie", "run": "sunday", "player": "Jo"}]
    runs, schedule = [{"name": "Sunday"}], [{"time": "19:00", "text": "Doors"}]
    event = small_event(tmp_path / "runs", runs=runs, cast=cast, schedule=schedule)
    writer = Writer(page, app.open(event), event, "event")
    writer.choose("Doors")
    page.get_by_role("button", name="Copy", exact=True).dblclick(delay=150)
    expect(page.locator(".entries li a[href*=schedule]")).to_have_count(2)
    assert len(writer.saved("schedule")) == 2
    page.goto(page.url.split("#")[0] + "#/write/runs/sunday")
    writer.shows("Sunday")
    writer.click("Delete")
    expect(page.get_by_label("Delete its cast too: 1 part")).to_be_checked()
    writer.click("Delete")
    expect(page.locator(".notices")).to_contain_text("is deleted")
    assert not writer.saved("cast")


@pytest.mark.slow
def test_a_link_to_a_section_lists_the_entries_meant(app, page, tmp_path):
    event = small_event(tmp_path / "heroes", characters=[], envelopes=[], heroes=[{"name": "Hild"}])
    writer = Writer(page, app.open(event), event, "characters?field=teaser")
    page.locator(".section-page").get_by_role("link", name="Hild").click()
    expect(writer.field("Teaser")).to_be_focused()
    page.goto(page.url.split("#")[0] + "#/write/cast")
    writer.click("+ Add Hild to the cast")
    expect(writer.field("Email")).to_be_focused()


@pytest.mark.slow
def test_the_keys_reach_the_parts_of_a_long_story_that_are_out_of_sight(abbie):
    keys, parts = abbie.keys, [f"Wave _{n}_ broke." for n in range(150)]
    abbie.client.send("write/set", {"key": ABBIE, "values": {"background": "\n\n".join(parts)}})
    expect(abbie.field("Background")).to_contain_text("149")
    abbie.append("Background", " End.")
    expect(abbie.page.get_by_text("broke. End.")).to_be_in_viewport()
    for key in ["ArrowUp"] * 60 + ["End"]:
        keys.press(key)
    keys.type(" Up.")
    keys.press("Control+Home")
    keys.type("Start. ")
    parts[0], parts[89], parts[149] = (
        f"{before}Wave *{n}* broke.{after}"
        for before, n, after in (("Start. ", 0, ""), ("", 89, " Up."), ("", 149, " End."))
    )
    assert story(abbie) == "\n\n".join(parts)
    keys.press("Control+Shift+End")
    keys.type("All gone.")
    assert story(abbie) == "Start. All gone."
    keys.press("Control+z")
    assert story(abbie) == "\n\n".join(parts)


_SHOWN = """(box) => {
  const letters = [], walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, within = [];
    for (let up = node.parentElement; up !== box; up = up.parentElement)
      within.push(up.tagName + (up.dataset.align ?? up.dataset.sign ?? ""));
    for (const letter of node.data.replace(/\\s/g, "")) letters.push(`${letter} ${within}`);
  }
  return letters;
}"""
TYPED = ["oar ", "- ", "* ", "1. ", "> ", "# ", "A", "5 ", "*", "_", "|", "\\", "[", "]", "@carl\n"]
PRESSED = ["Enter", "Shift+Enter", "Backspace", "Delete", "Home", "ArrowUp", "Shift+ArrowLeft"]
PRESSED += ["Shift+ArrowUp", "Control+End", "Control+b", "Control+i", "Control+z", "Control+c"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_whatever_keys_and_tools_make_is_saved_and_comes_back_as_it_was_shown(abbie, seed):
    chance, box = random.Random(seed), abbie.field("Background")
    tools = abbie.page.locator(".main .toolbar button:not(.picture-tool)")
    box.focus()
    for _ in range(4):
        for _ in range(40):
            if (roll := chance.random()) < 0.5:
                abbie.keys.type(chance.choice(TYPED))
            elif roll < 0.85:
                abbie.keys.press(chance.choice([*PRESSED, "Control+v"]))
            else:
                tools.nth(chance.randrange(9)).dispatch_event("click")
        stored, shown = story(abbie), box.evaluate(_SHOWN)
        abbie.page.reload()
        assert box.evaluate(_SHOWN) == shown, stored
        box.press("Control+End")
