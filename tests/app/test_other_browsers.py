"""From a blank event to an opened PDF, in WebKit (Safari's engine) and in Firefox.

These need a screen, Selenium, WebKitWebDriver and geckodriver, so they run only when asked for:

    PRINTGEN_BROWSERS=1 xvfb-run -a pytest tests/app/test_other_browsers.py
"""

import os
import shutil
from contextlib import suppress

import pytest
import yaml

from printgen.app.start import folders
from tests.app.running import PATIENCE, until

if "PRINTGEN_BROWSERS" not in os.environ:
    pytest.skip("PRINTGEN_BROWSERS is not set", allow_module_level=True)

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import Keys

# Selenium's own WebKit driver calls it in a way that Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

ROWS_HOLD_THEIR_LINKS = """
const right = (element) => element.getBoundingClientRect().right;
const links = [...document.querySelectorAll(".files li a")];
return links.every((link) => right(link) <= right(link.closest("li")) + 1);
"""


def program(name):
    """Its path, without which Selenium would try to download it."""
    path = shutil.which(name)
    assert path, f"there is no {name} on PATH"
    return path


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.set_preference("pdfjs.disabled", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


class Tab:
    """Each step waits until it can be done, as a person does."""

    def __init__(self, driver):
        self.driver = driver

    def eventually(self, step):
        def attempt():
            with suppress(WebDriverException):
                return step()

        return until(attempt)

    def ask(self, expression):
        return self.eventually(lambda: self.driver.execute_script(f"return {expression}"))

    def click(self, words):
        named = f"[@aria-label='{words}' or .//text()[normalize-space()='{words}']]"
        ready = "[not(@disabled or @aria-disabled='true')]"
        path = f"(//button|//a){named}{ready}"
        self.eventually(lambda: self.driver.find_element("xpath", path).click() or True)

    def focus(self, label):
        labelled = f"//*[normalize-space()='{label}']"
        path = (
            f"//*[@id={labelled}/@for or @aria-labelledby={labelled}/@id or @aria-label='{label}']"
        )
        self.eventually(lambda: self.driver.find_element("xpath", path).click() or True)

    def type(self, text):
        self.driver.switch_to.active_element.send_keys(text)

    def enter_frame(self):
        frame = self.eventually(lambda: self.driver.find_element("css selector", "iframe"))
        self.driver.switch_to.frame(frame)

    def name_it(self, name):
        self.ask("document.activeElement.matches('dialog input')")
        self.type(name)
        self.type(Keys.ENTER)  # apart, since Firefox's driver lets nothing redraw between keys
        self.ask(
            f"!document.querySelector('dialog') && document.body.textContent.includes('{name}')"
        )


@pytest.fixture(params=[webkit, firefox])
def tab(request, tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "usual_folder", lambda: tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    with request.param() as driver:
        driver.set_window_size(1280, 900)
        driver.set_page_load_timeout(PATIENCE)
        try:
            yield Tab(driver)
        finally:
            driver.save_screenshot(tmp_path / "last.png")


def test_from_a_blank_event_to_an_opened_pdf(app, tab, tmp_path):
    driver = tab.driver
    driver.get(app.address)
    tab.click("A blank event")
    tab.name_it("The Wake")

    tab.click("Write the first character")
    tab.name_it("Abbie Thorne")
    tab.focus("Physicality")
    tab.type("1")
    for number in "342":
        tab.type(Keys.TAB)
        tab.type(number)
    tab.focus("Background")
    tab.type("She hid the oar.")

    def background():
        event = yaml.safe_load((tmp_path / "The Wake/event.yaml").read_text("utf-8"))
        return event["characters"][0].get("background")

    until(lambda: background() == "She hid the oar.")
    tab.ask("document.querySelector('figure img')?.naturalWidth")

    tab.click("Pages")
    tab.click("The Narrator’s site")
    tab.enter_frame()
    tab.ask("document.title.includes('The Wake') && document.fonts.size")
    tab.ask("[...document.fonts].every((font) => font.status === 'loaded')")
    driver.switch_to.default_content()

    tab.click("Print")
    tab.click("Make the files")
    first = driver.current_window_handle
    tab.ask("document.querySelector('.files a.primary')")
    assert driver.execute_script(ROWS_HOLD_THEIR_LINKS)
    tab.click("Open Start here")
    [second] = until(lambda: set(driver.window_handles) - {first})
    driver.switch_to.window(second)
    if driver.name != "firefox":
        tab.enter_frame()  # both show a PDF with PDF.js, and WebKit keeps that in a frame
    tab.ask("document.querySelector('.textLayer')?.textContent.includes('spoils nothing')")
    assert tab.ask("innerWidth") > 600
