import pytest
from playwright.sync_api import expect

TITLES = {
    "Write": "Writing",
    "Will it play?": "Will it play?",
    "Players": "Casting and sending",
    "Pages": "Looking at the pages",
    "Print": "Printing",
    "Tonight": "On the night",
}


def open_help(page, title):
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Help", exact=True).click()
    expect(opened.value.locator("h1")).to_have_text(title)
    return opened.value


@pytest.mark.slow
def test_help_opens_at_the_page_for_each_screen(app, event, page):
    page.goto(app.address)
    guide = open_help(page, "Starting and stopping")
    expect(guide.locator("main img")).not_to_have_js_property("naturalWidth", 0)
    guide.get_by_role("navigation").get_by_role("link", name="Glossary").click()
    expect(guide.locator("h1")).to_have_text("Glossary")
    guide.set_viewport_size({"width": 360, "height": 640})
    assert guide.evaluate("document.documentElement.scrollWidth") == 360
    page.goto(app.open(event).address)
    for screen, title in TITLES.items():
        tab = page.get_by_role("navigation", name="Screens").get_by_role("link", name=screen)
        tab.click()
        expect(tab).to_have_attribute("aria-current", "page")
        open_help(page, title).close()
