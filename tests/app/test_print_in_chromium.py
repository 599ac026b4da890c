"""The Print screen, as an organiser uses it."""

import pytest
from playwright.sync_api import expect

from printgen.app.modes import Mode
from tests.app.running import edit


def press(page, name):
    """By keyboard, once it is ready."""
    button = page.get_by_role("button", name=name).last
    expect(button).to_be_enabled()
    button.press("Enter")


@pytest.mark.slow
def test_an_evening_by_keyboard_from_the_stock_to_a_late_change(app, event, page):
    page.goto(app.open(event).address + "#/print")
    rows = page.locator(".files li")
    press(page, "Labels:")
    page.keyboard.type("herma 4625")
    page.keyboard.press("Enter")
    expect(rows.filter(has_text="Envelope labels")).to_contain_text("Herma 4625")
    expect(page.get_by_role("button", name="Labels:")).to_be_focused()

    press(page, "Line up the printer")
    page.get_by_label("across").fill("0.5")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Moved by 0.5, 0 mm")).to_be_visible()
    page.locator(".used-labels .cell").nth(2).click()
    expect(rows.filter(has_text="Envelope labels")).to_contain_text("starts at label 4")

    press(page, "Make the files")
    expect(page.locator(".panel.passed")).to_be_visible()
    expect(page.get_by_role("heading", name="What to print")).to_be_focused()
    page.get_by_label("Printed: Start here").press("Space")
    expect(page.locator(".files a.primary")).to_have_accessible_name("Open 1. Players’ papers")
    press(page, "I have printed these")
    expect(page.get_by_role("dialog")).to_contain_text("You have not ticked 1. Players’ papers")
    press(page, "Mark as printed")
    expect(page.get_by_text("Nothing on paper has changed")).to_be_visible()

    edit(event / "event.yaml", "The crypt.", "The tower.")
    expect(page.get_by_text("For packet 2.")).to_be_visible()
    expect(page.locator(".panel.passed, .files li a")).to_have_count(0)
    press(page, "Print only the changes")
    expect(rows.first.get_by_role("link")).to_have_accessible_name("Open Swap slip")
    with page.expect_download() as saved:
        press(page, "Zip for a copy shop")
    assert saved.value.suggested_filename == "the-vigil-copy-shop.zip"


@pytest.mark.slow
def test_printing_alone_in_a_narrow_window_saves_secrets_unseen(app, event, page):
    page.set_viewport_size({"width": 320, "height": 400})
    page.goto(app.open(event, Mode.PRINT).address + "#/print")
    page.get_by_label("Both sides").select_option("long-edge")
    expect(page.locator(".files li").nth(1)).to_contain_text("both sides")
    press(page, "Make the files")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save 1. Packets").click()
    assert (
        saved.value.suggested_filename == "1-paper-both-sides.pdf" and len(page.context.pages) == 1
    )
    page.get_by_label("One player’s PDF").select_option("Carl Okafor (Zoë)")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download", exact=True).click()
    assert "carl" in saved.value.suggested_filename
    assert page.locator("main").evaluate("main => main.scrollWidth <= main.clientWidth")


@pytest.mark.slow
def test_a_shops_paper_is_marked_after_a_change_and_a_page_keeps_its_place(app, event, page):
    page.goto(app.open(event).address + "#/print")
    choices = page.locator("details", has_text="Pages in a packet")
    choices.locator("summary").click()
    pages, primer = choices.locator("label"), page.get_by_label("Primer", exact=True)
    order = pages.all_inner_texts()
    for count in (len(order) - 1, len(order)):
        primer.click()
        expect(choices.locator("summary")).to_contain_text(f"{count} of {len(order)}")
        assert pages.all_inner_texts() == order

    press(page, "Make the files")
    with page.expect_download():
        press(page, "Zip for a copy shop")
    edit(event / "event.yaml", "Zoë", "Jo")
    press(page, "Make the files again")
    expect(page.locator(".panel.passed")).to_be_visible()
    press(page, "I have printed these")
    page.get_by_role("dialog").get_by_role("button", name="The shop’s paper").click()
    expect(page.get_by_text("For packet 2.")).to_be_visible()


@pytest.mark.slow
def test_a_file_is_unticked_and_the_count_of_sheets_follows(app, event, page):
    page.goto(app.open(event).address + "#/print")
    jobs, total = page.locator(".files > ol"), page.locator(".panel.lead p")
    expect(jobs).to_contain_text("Badges")
    before = total.inner_text()
    page.get_by_text("Files to make").click()
    page.get_by_label("Badges", exact=True).click()
    expect(jobs).not_to_contain_text("Badges")
    expect(total).not_to_have_text(before)
    assert "omit" in (event / "event.yaml").read_text(encoding="utf-8")
    page.get_by_label("Badges", exact=True).click()
    expect(total).to_have_text(before)
    press(page, "Make the files")
    expect(page.get_by_role("link", name="Open Packets alone")).to_be_visible()
