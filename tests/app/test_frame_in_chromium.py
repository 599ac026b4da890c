from playwright.sync_api import expect

from tests.app.running import edit


def test_the_pages_beside_a_form_follow_a_save(app, event, page):
    page.goto(app.open(event).address + "#/write/characters/abbie-thorne")
    picture = page.locator("figure img").first
    before = picture.get_attribute("src")
    edit(event / "event.yaml", "The oar.", "The boat.")
    expect(picture).not_to_have_attribute("src", before)
    expect(page.locator("#tally")).to_have_attribute("aria-busy", "false")


def test_an_old_browser_is_told_which_ones_work(app, event, page):
    page.add_init_script(
        "delete HTMLElement.prototype.popover; delete Navigator.prototype.locks;"
        "delete AbortSignal.timeout"
    )
    for address in (app.address, app.open(event).address):
        page.goto(address)
        expect(page.get_by_role("main")).to_contain_text("needs Safari 17, Firefox 125")
