import shutil

import pytest
from hypothesis import HealthCheck, settings

# Seeded, so that a red run is red for everyone; no deadlines, since machines differ.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


# For a module only: Playwright keeps an event loop running for as long as it is open.
@pytest.fixture(scope="module")
def browser():
    """The system's Chromium, driven by Playwright. Give each test a context of its own."""
    sync_api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    program = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if program is None:
        pytest.skip("there is no Chromium on PATH")
    with sync_api.sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()
