"""Walks through the real app as the guide does, and takes the pictures of its screens."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from unittest.mock import patch

from PIL import Image
from playwright.sync_api import Locator, Page, expect, sync_playwright

from printgen.app.server import Server, address, listen
from printgen.app.workspace import Workspace
from printgen.bundle import EXAMPLES
from tests.documents import word

HERE = Path(__file__).parent
WINDOW = {"width": 1280, "height": 740}
SIGN_UPS = """\
Name,Email,Pronouns,Choices,Vetoes
Ana,ana@example.org,she/her,"Odile, Ruth",
Ben,ben@example.org,he/him,"Hal, Bram",illness
Cai,cai@example.org,they/them,"Fenn, Kit",
Dev,dev@example.org,he/him,"Hal, Teo",
Eva,eva@example.org,she/her,"Zoya, Ines",no fights please
Flo,flo@example.org,she/her,"Priya, Odile",
Gus,gus@example.org,he/him,"Ansel, Sol",
Hana,hana@example.org,she/her,"Ruth, Ines",grief
Ivo,ivo@example.org,he/him,"Teo, Bram",
Jo,jo@example.org,they/them,"Kit, Sol",
Kim,kim@example.org,she/her,"Odile, Priya",
Lev,lev@example.org,he/him,"Sol, Ansel",
Mo,mo@example.org,he/him,"Bram, Hal",
"""
# The folder in which the pictures are drawn means nothing to a reader.
HIDE_FOLDER = """folder => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (text.data.includes(folder)) text.data = text.data.replace(folder, "…");
  }
}"""


@contextmanager
def browsing(home: Path, event: Path | None = None, place: str = "") -> Iterator[Page]:
    (home / "Documents").mkdir(exist_ok=True)
    workspace = Workspace(home / "own")
    workspace.host_for_phones = "127.0.0.1"
    with (
        patch.dict(os.environ, XDG_DOCUMENTS_DIR=str(home / "Documents"), HOME=str(home)),
        Server(workspace, listen(0)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_context(viewport=WINDOW).new_page()
        page.set_default_timeout(90_000)
        expect.set_options(timeout=90_000)
        page.goto(address(server.port, server.key, workspace.open(event) if event else "") + place)
        yield page


def picture_of(shown: Page | Locator) -> Image.Image:
    page = shown if isinstance(shown, Page) else shown.page
    page.wait_for_timeout(3000)  # for the pages' pictures
    expect(page.get_by_text(re.compile("^(Updating|Checking)…"))).to_have_count(0)
    page.evaluate(HIDE_FOLDER, os.environ["HOME"])
    return Image.open(BytesIO(shown.screenshot())).convert("RGB")


def save(name: str, picture: Image.Image) -> None:
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(HERE / name, optimize=True)


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()


def go_to(page: Page, screen: str) -> None:
    page.get_by_role("navigation", name="Screens").get_by_role("link", name=screen).click()


def from_menu(page: Page, name: str) -> None:
    page.get_by_title("Menu").click()
    press(page, name)


def bring_in(page: Page, file: Path) -> Locator:
    with page.expect_file_chooser() as chooser:
        from_menu(page, "Bring in documents")
    chooser.value.set_files(file)
    page.get_by_role("button", name="Bring it in").wait_for()
    return page.get_by_role("dialog")


def fill(page: Page, values: dict[str, object]) -> None:
    for label, value in values.items():
        page.get_by_label(label, exact=True).fill(str(value))
    page.wait_for_timeout(1000)
    expect(page.locator("#save-status")).to_have_text("Saved")


def add(page: Page, button: str, name: str, values: dict[str, object]) -> None:
    press(page, button)
    page.get_by_role("dialog").get_by_role("textbox").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".form h1")).to_have_text(name)
    fill(page, values)


def open_entry(page: Page, name: str) -> None:
    go_to(page, "Write")
    page.get_by_role("navigation", name="Entries").get_by_role("link", name=name).click()
    expect(page.locator(".form h1")).to_have_text(name)


def writing(page: Page) -> None:
    page.get_by_text("Start a new event").wait_for()
    save("start.png", picture_of(page.locator(".start-screen")))
    press(page, "A blank event")
    page.get_by_role("dialog").get_by_role("textbox").fill("The Last Tram")
    press(page, "Start writing")
    ida = {"Pronouns": "she/her", "Physicality": 3, "Influence": 6, "Thought": 7, "Hope": 4}
    add(
        page, "Write the first character", "Ida Marsh", ida | {"Background": "It is your last run."}
    )
    tomas = ida | {"Pronouns": "he/him", "Physicality": 7, "Influence": 4, "Thought": 5}
    story = "You were driving on the night that the girl vanished. Nobody knows but"
    add(page, "New character", "Tomas Reed", tomas | {"Background": story})
    page.get_by_role("heading", name="Only this player").evaluate("it => it.scrollIntoView()")
    page.keyboard.type(" @ida", delay=100)
    page.get_by_role("option", name="Ida Marsh").first.wait_for()
    save("first-character.png", picture_of(page))
    page.keyboard.press("Enter")
    box = {"Cost in diamonds": 4, "Label": "It rattles.", "Contents": "A child's ticket."}
    add(page, "Write the first envelope", "The Lost Property Box", box)
    fill(page, {"Cost in diamonds": 30})
    page.locator("#tally.warning").click()
    save("problems.png", picture_of(page))
    press(page, "Close the problems")
    fill(page, {"Cost in diamonds": 4})


def bringing_in(page: Page, home: Path) -> None:
    numbers = "Pronouns: she/her", "Physicality: 4", "Influence: 7", "Thought: 5", "Hope: 4"
    draft = word.docx(
        word.title("Nell Okoro"),
        *map(word.p, numbers),
        word.p("You have inspected this line for nine years, and tonight you close it."),
        word.heading("Goals"),
        word.item("Find out who has been riding without a ticket."),
        word.heading("Secrets"),
        word.item("You signed the report without reading it."),
    )
    (home / "Nell.docx").write_bytes(draft)
    dialog = bring_in(page, home / "Nell.docx")
    dialog.get_by_role("combobox").first.select_option("characters")
    save("bringing-in.png", picture_of(dialog))
    press(page, "Bring it in")
    expect(page.locator(".form h1")).to_have_text("Nell Okoro")


def saved_zip(page: Page, path: Path) -> Path:
    with page.expect_download() as download:
        from_menu(page, "Save as a zip")
    download.value.save_as(path)
    return path


def writing_together(page: Page, home: Path) -> None:
    sent = saved_zip(page, home / "sent.zip")
    other = page.context.new_page()
    other.goto(page.url.partition("event/")[0])
    other.locator("input[type=file]").set_input_files(sent)
    open_entry(other, "Ida Marsh")
    fill(other, {"Background": "It is your last run, and you are glad of it."})
    open_entry(other, "Tomas Reed")
    fill(other, {"Concept": "The driver"})
    returned = saved_zip(other, home / "The Last Tram.zip")
    other.close()
    open_entry(page, "Ida Marsh")
    fill(page, {"Background": "It is your last run, after thirty years."})
    dialog = bring_in(page, returned)
    dialog.get_by_role("radio", name="Keep what is here").check()
    save("two-versions.png", picture_of(dialog))
    press(page, "Bring it in")


def printing(page: Page) -> None:
    page.reload()  # to be rid of the notices
    go_to(page, "Pages")
    page.get_by_role("link", name="Nell Okoro").click()
    save("pages.png", picture_of(page))
    go_to(page, "Print")
    press(page, "Make the files")
    page.locator(".panel.passed").wait_for()
    save("printing.png", picture_of(page))
    press(page, "I have printed these")
    press(page, "Mark as printed")
    page.get_by_text("Marked as printed").first.wait_for()
    open_entry(page, "Ida Marsh")
    fill(page, {"Name": "Ida Marlowe"})
    go_to(page, "Print")
    press(page, "Print only the changes")
    page.get_by_role("button", name="I have printed these").wait_for()
    save("changes.png", picture_of(page))


def the_last_tram(home: Path) -> None:
    """One event, from the start page to its sequel."""
    with browsing(home) as page:
        writing(page)
        bringing_in(page, home)
        writing_together(page, home)
        printing(page)
        from_menu(page, "Start a sequel")
        page.get_by_label("Its title").fill("The First Bus")
        save("sequel.png", picture_of(page.get_by_role("dialog")))


def casting(page: Page, home: Path) -> None:
    (home / "answers.csv").write_text(SIGN_UPS, "utf-8")
    go_to(page, "Players")
    page.locator(".cast-screen input[type=file]").set_input_files(home / "answers.csv")
    press(page, "Propose a casting")
    press(page, "Say what it rules out")
    save("veto.png", picture_of(page.get_by_role("dialog")))
    page.get_by_role("dialog").get_by_label("fighting").check()
    press(page, "Rule these out")
    page.get_by_text("got their first choice").wait_for()
    save("casting.png", picture_of(page))
    press(page, "Save the casting")
    page.get_by_text("This is the saved cast").wait_for()


def the_night(page: Page) -> None:
    go_to(page, "Tonight")
    page.get_by_role("switch").first.click()
    expect(page.get_by_role("switch").last).to_be_enabled()
    page.get_by_role("switch").last.click()
    with page.context.expect_page() as opened:
        page.get_by_label("The storytellers’ pages").get_by_text(
            "Open on this computer"
        ).last.click()
    phone = opened.value
    phone.set_viewport_size({"width": 360, "height": 640})
    phone.get_by_role("link", name="Door").last.click()
    press(phone, "Here")
    pictures = [picture_of(phone)]
    phone.get_by_role("link", name="Find").last.click()
    phone.get_by_label("Anyone, anything or a rule").fill("wound")
    phone.get_by_role("link", name="A round of combat").click()
    pictures.append(picture_of(phone))
    phone.get_by_role("link", name="Fight").last.click()
    phone.get_by_role("link", name="Start").first.click()
    pictures.append(picture_of(phone))
    strip = Image.new("RGB", (3 * 376 + 16, 672), "#e6e0d5")
    for number, picture in enumerate(pictures):
        strip.paste(picture, (16 + 376 * number, 16))
    save("phones.png", strip)


def the_example(home: Path) -> None:
    """The screens that need a whole cast."""
    event = Path(shutil.copytree(EXAMPLES / "parlor", home / "supper"))
    with browsing(home, event, "#/write/characters/fenn") as page:
        page.locator(".beside img").first.wait_for()
        page.get_by_role("heading", name="Only this player").evaluate("it => it.scrollIntoView()")
        save("app.png", picture_of(page))
        go_to(page, "Will it play?")
        page.get_by_role("heading", name="Who can open what").wait_for()
        save("will-it-play.png", picture_of(page))
        casting(page, home)
        the_night(page)
