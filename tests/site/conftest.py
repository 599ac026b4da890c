import pytest

from tests.site.phone import STOPPED_CLOCK, publish


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page. Any error in the console, or request outside the site, fails the test."""
    contexts, faults = [], []

    def open_page(path="index.html", *, before="", scripts=True, width=320, **event):
        site = publish(tmp_path, **event)
        size = {"width": width, "height": 568}
        context = browser.new_context(viewport=size, has_touch=True, java_script_enabled=scripts)
        contexts.append(context)
        context.add_init_script(before)
        context.add_init_script(STOPPED_CLOCK)
        context.on("console", lambda message: faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda r: r.url.startswith(tmp_path.as_uri()) or faults.append(r.url))
        page = context.new_page()
        page.goto(f"{site}/{path}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
