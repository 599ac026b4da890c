import errno
import io
import re

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from printgen.disk import writing
from printgen.editing import disk
from tests.app.running import edit, until
from tests.app.writing import Writer
from tests.paper import write_event

WORD = """<html><style>p.MsoNormal {margin: 0}</style><body>
<p class=MsoNormal>She <b>never </b>came<i>, not
once</i>. 2*3*4<span style='display:none'>unseen</span></p>
<p style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>·<span>&nbsp;
</span></span><![endif]>A lamp</p>
<p style='mso-list:l1 level2 lfo2'><span style='mso-list:Ignore'>1.</span>Its oil</p>
</body></html>"""
DOCS = """<b style="font-weight:normal" id="docs-internal-guid-1"><h2><span>The mill</span></h2>
<p><span style="font-weight:400">It is </span><span style="font-weight:700">cold</span></p>
<ol><li aria-level="1"><p><span style="font-style:italic">Run</span></p></li></ol></b>"""


@pytest.fixture
def abbie(app, event, page):
    writer = Writer(page, app.open(event), event, "characters/abbie-thorne")
    writer.shows("Abbie Thorne")
    return writer


def test_a_blank_event_leads_to_a_game_that_has_no_problems(app, page, tmp_path):
    folder = write_event(tmp_path / "blank")
    writer = Writer(page, app.open(folder), folder, "event")
    keys = writer.keys
    writer.click("Write the first character")
    keys.type("Abbie Thorne\n")
    expect(writer.field("Short name")).to_be_focused()
    expect(page.locator(".form .note.error")).to_contain_text("Physicality")
    writer.field("Physicality").press("ArrowUp")
    for number in "342":
        keys.press("Tab")
        keys.type(number)
    keys.press("Tab")
    keys.type('Room # 3: "go"')
    writer.click("Add to Goals")
    keys.type("Shut it.\nFind it.\n")
    keys.press("Backspace")
    keys.press("Alt+ArrowUp")
    writer.field("Add to Gear").press_sequentially("Gun\n")
    writer.click("More Gear 1: Power")

    writer.click("Write the first envelope")
    keys.type("Runes\n")
    writer.field("Cost in diamonds").fill("3")
    writer.click("More Cost in clubs")
    writer.append("Contents", "Your name.")

    assert writer.saved() == [
        {"name": "Abbie Thorne", "id": "abbie-thorne"}
        | {"physicality": 1, "influence": 3, "thought": 4, "hope": 2}
        | {"background": 'Room # 3: "go"', "goals": ["Find it.", "Shut it."]}
        | {"gear": [{"name": "Gun", "power": 1}]}
    ]
    assert writer.saved("envelopes") == [
        {"title": "Runes", "id": "runes", "cost": "1♣ + 3♦", "contents": "Your name."}
    ]
    expect(page.get_by_label("First steps").get_by_role("link")).to_have_text("Will it play?")
    assert writer.client.settled()["errors"] == 0


@pytest.mark.slow
def test_prose_is_formatted_mentioned_and_pasted(abbie):
    keys, story = abbie.keys, abbie.field("Background")

    def rewritten(*steps):
        story.press("Control+a")
        keys.press("Delete")
        for step in steps:
            (keys.press if re.fullmatch(r"\w+\+\S+|Backspace", step) else keys.type)(step)
        return abbie.saved()[0].get("background", "").strip()

    assert rewritten("a ", "Control+b", "b c ", "Control+b", "d") == "a **b c** d"
    expect(story).to_have_text("a b c d")
    assert rewritten("a *b*", " c") == "a *b* c"
    assert rewritten("a *b*", "Backspace", " c") == "a \\*b\\* c"
    rewritten("Control+i", "(a", "Control+b", "b", "Control+i", "!")
    expect(story).to_have_text("(ab!")
    assert rewritten("a\n- b\nc\n\nd") == "a\n\n- b\n- c\n\nd"
    rewritten("go on", "Control+Shift+ArrowLeft")
    abbie.click("Italic")
    abbie.click("Heading")
    assert abbie.saved()[0]["background"].strip() == "# go *on*"

    rewritten()
    for typed, offered in ("Ask @car", "Carl Okafor"), (". @they", "They"), (" @is", None):
        keys.type(typed)
        if offered:
            expect(abbie.page.locator(".offers [aria-selected=true]")).to_contain_text(offered)
            keys.press("Enter")
    assert abbie.saved()[0]["background"] == "Ask [[carl-okafor]]. [[carl-okafor.They]] @is"
    expect(story).to_have_text("Ask Carl Okafor. They @is")

    for html, markdown in [
        (WORD, "She **never** came*, not once*. 2\\*3\\*4\n\n- A lamp\n  1. Its oil"),
        (DOCS, "## The mill\n\nIt is **cold**\n\n1. *Run*"),
    ]:
        rewritten()
        abbie.paste("Background", html)
        assert abbie.saved()[0]["background"].strip().replace("\u200b", "") == markdown


@pytest.mark.slow
def test_entries_are_renamed_moved_copied_deleted_and_brought_back(abbie):
    page = abbie.page
    abbie.field("Name").fill("")
    abbie.saved()
    abbie.keys.type("Ada Lane")
    assert abbie.saved("envelopes")[0]["holder"] == "abbie"
    expect(page).to_have_url(re.compile("/abbie-thorne$"))
    expect(abbie.field("Name")).to_be_focused()

    abbie.click("Move down the list")
    abbie.lists("Carl Okafor", "Ada Lane")
    page.locator(".entries li").nth(1).drag_to(page.locator(".entries li").first)
    abbie.lists("Ada Lane", "Carl Okafor")
    abbie.click("Copy")
    abbie.keys.type("Copy of Ada Lane\n")
    abbie.shows("Copy of Ada Lane")

    abbie.choose("Letter")
    abbie.click("Delete")
    expect(page.locator("dialog li")).to_have_text("Key: Inside")
    abbie.click("Delete")
    abbie.shows("Key")
    page.keyboard.press("Control+z")
    abbie.shows("Letter")

    page.keyboard.press("/")
    page.keyboard.type("crypt\n")
    abbie.shows("Carl Okafor")
    expect(abbie.field("Background")).to_be_focused()
    page.keyboard.type("vault")
    assert abbie.saved()[-1]["background"] == "The vault."

    abbie.field("Find anything").press("Escape")
    abbie.click("History")
    page.locator(".history label").last.click()
    page.locator(".history section", has_text="Carl").get_by_role("button").click()
    expect(abbie.field("Background")).to_have_text("The crypt.")
    abbie.lists("Ada Lane", "Copy of Ada Lane", "Carl Okafor")


@pytest.mark.slow
def test_what_cannot_be_saved_is_kept_until_it_can_be(abbie, monkeypatch):
    page = abbie.page

    def full(path, data):
        with writing(path):
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr(disk, "write_atomically", full)
        abbie.append("Background", " One.")
        expect(abbie.status).to_have_text("Not saved")
        expect(page.locator(".not-saved")).to_contain_text("full")
        page.once("dialog", lambda asked: asked.accept())
        page.reload()
        expect(abbie.field("Background")).to_have_text("The oar. One.")
    assert abbie.saved()[0]["background"] == "The oar. One."

    # The first save arrives, but its answer is lost.
    page.route("**/write/set", lambda route: (route.fetch(), route.abort()), times=1)
    abbie.append("Background", "!")
    expect(abbie.status).to_have_text("Not saved")
    page.route("**/api/**", lambda route: route.abort())
    abbie.keys.type(" Two.")
    page.unroute("**/api/**")
    assert abbie.saved()[0]["background"] == "The oar. One.! Two."


def test_a_change_from_outside_appears_and_a_clash_asks(abbie):
    page, held = abbie.page, []
    edit(abbie.file, "The oar.", "The boat.")
    expect(abbie.field("Background")).to_have_text("The boat.")

    page.route("**/write/set", lambda route: held.append(route), times=1)
    with page.expect_request("**/write/set"):
        abbie.append("Background", "!")
    edit(abbie.file, "The boat.", "The raft.")
    until(lambda: page.evaluate("1") and held)[0].continue_()
    expect(page.locator(".clash .compared p")).to_have_text(["The boat.!", "The raft."])
    expect(abbie.status).to_have_text("Not saved")
    abbie.click("Keep both")
    assert abbie.saved()[0]["background"].strip() == "The boat.!\n\nThe raft."


@pytest.mark.slow
def test_a_problem_is_mended_at_its_field_and_a_broken_file_as_text(abbie, event):
    page = abbie.page
    edit(abbie.file, "The oar.", "Ask [[carll]].")
    page.locator(".form .note.error .fix").click()
    expect(abbie.field("Background")).to_have_text("Ask Carl Okafor.")

    (event / "more.yaml").write_text('clocks:\n  - {name: "Dawn, segments: 4}\n')
    page.get_by_role("link", name="Mend it").click()
    abbie.field("more.yaml").press("Control+Home")
    for key in ["ArrowDown", *["ArrowRight"] * 12]:
        page.keyboard.press(key)
    page.keyboard.press("Backspace")
    page.get_by_role("link", name="Back to the forms").click()
    abbie.choose("Dawn")
    assert (event / "more.yaml").read_text() == "clocks:\n  - {name: Dawn, segments: 4}\n"

    (event / "handouts.csv").write_text("title,text,to\nThe Map,North.,everyone\n")
    abbie.choose("The Map")
    expect(abbie.field("Title")).not_to_be_editable()
    page.route("**/write/open", lambda route: route.fulfill(json={}))
    with page.expect_request("**/write/open") as asked:
        abbie.click("Open the file")
    assert asked.value.post_data_json == {"file": "handouts.csv"}


@pytest.mark.slow
def test_pictures_are_dropped_in_and_the_look_is_changed(abbie, event):
    page, picture = abbie.page, io.BytesIO()
    Image.new("RGB", (600, 600), "teal").save(picture, "PNG")
    abbie.drop(page.locator("[data-field=portrait] .upload"), "my face.png", picture.getvalue())
    expect(page.locator(".upload img")).to_have_js_property("naturalWidth", 600)
    assert (event / abbie.saved()[0]["portrait"]).read_bytes() == picture.getvalue()
    abbie.drop(abbie.field("Background"), "map (old).png", picture.getvalue())
    expect(page.locator(".pictured")).to_have_js_property("naturalWidth", 600)

    abbie.choose("Theme")
    abbie.field("Colours: Accent").fill("#004488")
    abbie.field("Fonts: Display: Regular").select_option("EBGaramond-Bold.ttf")
    abbie.saved()
    assert yaml.safe_load((event / "layouts/theme.yaml").read_text("utf-8")) == {
        "format": 1,
        "colours": {"accent": "#004488"},
        "fonts": {"display": {"regular": "EBGaramond-Bold.ttf"}},
    }
    assert abbie.client.settled()["errors"] == 0


@pytest.mark.slow
def test_every_field_of_every_section_has_a_control_in_a_narrow_window(abbie):
    page, client = abbie.page, abbie.client
    page.set_viewport_size({"width": 360, "height": 400})
    sections = client.ask("write/form")["sections"]
    for section in (section for section in sections if section["is_list"]):
        section["key"] = client.send("write/add", {"section": section["name"]})["entry"]["key"]
    for section in sections:
        page.goto(f"{page.url.split('#')[0]}#/write/{section.get('key', section['name'])}")
        title = f"Unnamed {section['noun']}" if section["is_list"] else section["label"]
        abbie.shows(title)
        drawn = page.locator(".run > .fields > :has(input, select, button, [role=textbox])")
        names = drawn.evaluate_all("all => all.map((each) => each.dataset.field)")
        assert sorted(names) == sorted(field["name"] for field in section["fields"])
        assert page.locator(".scroller").evaluate("box => box.scrollWidth <= box.clientWidth"), (
            title
        )


@pytest.mark.slow
def test_the_page_turns_to_the_words_that_are_being_edited(app, event, page):
    story = " ".join(f"Wave {n} broke on the sand." for n in range(400))
    edit(event / "event.yaml", "The oar.", f"{story} Then the lamp went out.")
    writer = Writer(page, app.open(event), event, "characters/abbie-thorne")
    first, last = (page.get_by_alt_text(f"Character sheet · {n} of 3") for n in (1, 3))
    expect(first).to_be_in_viewport(ratio=0.9)
    writer.append("Background", " You ran.")
    expect(last).to_be_in_viewport(ratio=0.3)
    writer.field("Name").click()
    expect(first).to_be_in_viewport(ratio=0.9)


@pytest.mark.slow
def test_a_name_that_was_typed_out_can_follow_a_rename(abbie):
    abbie.append("Background", " Carl Okafor has it, or Carl did.")
    abbie.click("Make it a mention")
    expect(abbie.page.locator(".typed-out")).to_have_count(0)
    abbie.choose("Carl Okafor")
    abbie.field("Name").fill("Tess Vane")
    expect(abbie.page.locator(".former-name mark")).to_have_text(["Carl"])
    abbie.click("Change those that are ticked")
    expect(abbie.page.locator(".former-name")).to_have_count(0)
    story = "The oar. [[carl-okafor]] has it, or [[carl-okafor.short_name]] did."
    assert abbie.saved()[0]["background"] == story


def test_more_offers_the_sections_that_are_not_in_use(abbie):
    abbie.click("More…")
    offered = abbie.page.get_by_role("dialog")
    expect(offered).not_to_contain_text("Envelopes")
    offered.get_by_role("button", name="The monsters").press("Enter")
    expect(offered.get_by_label("Name")).to_be_focused()
    abbie.keys.type("The Eel\n")
    abbie.shows("The Eel")
    assert abbie.saved("ka") == [{"name": "The Eel", "id": "the-eel"}]
