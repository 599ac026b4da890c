import gc
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from printgen.diagnostics import Diagnostic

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

# Or each child process would compile the whole program again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# The address bar's pop-ups cost half a second for each tab. The switch replaces Playwright's own,
# so the rest are those of its list that keep a browser steady and off the network.
UNWANTED_FEATURES = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "AimEnabled", "LensOverlay", "MediaRouter"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "PaintHolding"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "DestroyProfileOnBrowserClose"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "SkipListAccountsWithoutGaiaCookies"),
)


def pytest_collection_finish():
    """Or each search for garbage would walk every module and test that is loaded."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def garbage_is_collected():
    """`printgen build` turns that off, as its process is about to end."""
    yield
    gc.enable()


@pytest.fixture(scope="session")
def undocumented_codes():
    """Collects each code that is reported and that docs/diagnostics.md does not list."""
    manual = (Path(__file__).parents[1] / "docs/diagnostics.md").read_text("utf-8")
    lines = manual.split("\n## ", 1)[1].splitlines()
    listed = set(re.findall(r"`([a-z-]+)`", " ".join(line.split(" | ")[0] for line in lines)))
    found, create = set(), Diagnostic.__init__

    def recording(self, *arguments, **named):
        create(self, *arguments, **named)
        if self.code not in listed:
            found.add(self.code)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Diagnostic, "__init__", recording)
        yield found


@pytest.fixture(autouse=True)
def every_code_is_documented(undocumented_codes):
    yield
    codes = sorted(undocumented_codes)
    undocumented_codes.clear()
    assert not codes, "add these to docs/diagnostics.md"


# For a module only: Playwright keeps an event loop running for as long as it is open.
@pytest.fixture(scope="module")
def browser():
    """The system's Chromium, driven by Playwright. Give each test a context of its own."""
    sync_api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    program = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if program is None:
        pytest.skip("there is no Chromium on PATH")
    with sync_api.sync_playwright() as playwright:
        switch = f"--disable-features={','.join(UNWANTED_FEATURES)}"
        chromium = playwright.chromium.launch(executable_path=program, args=[switch])
        yield chromium
        chromium.close()
