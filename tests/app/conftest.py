import pytest

from printgen.app.workspace import Workspace
from tests.app.running import PATIENCE, running, small_event


@pytest.fixture
def event(tmp_path):
    """The folder of a small event."""
    (tmp_path / "event").mkdir()
    return small_event(tmp_path / "event")


@pytest.fixture
def app(tmp_path):
    """The app on its start page. `app.open(folder)` gives a client for an event."""
    with running(Workspace(tmp_path / "own")) as client:
        yield client


@pytest.fixture
def page(browser):
    """A tab that fails its test if a script throws, or the page breaks its content policy."""
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE * 1000)
    faults = []
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on(
            "console", lambda said: "Security Policy" in said.text and faults.append(said.text)
        )
        yield context.new_page()
    assert not faults
