import gc
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from printgen.diagnostics import Diagnostic
from printgen.diagnostics.hints import for_app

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

# A command, a flag, or a line of YAML.
NOT_FOR_THE_APP = re.compile(r"`printgen |\bpip install|(?<![\w-])(--[a-z]{2}|-o\b)|`\w+: [^`]+`")
# The app shows these beside the file's own text, which is all that there is to mend.
ABOUT_TYPING = {"yaml-syntax", "front-matter", "layout"}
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
def faults_in_diagnostics():
    """Collects each code that the manual lacks, and each hint that the app should not give."""
    manual = (Path(__file__).parents[1] / "docs/reference/diagnostics.md").read_text("utf-8")
    lines = manual.split("\n## ", 1)[1].splitlines()
    listed = set(re.findall(r"`([a-z-]+)`", " ".join(line.split(" | ")[0] for line in lines)))
    found, create = set(), Diagnostic.__init__

    def recording(self, *arguments, **named):
        create(self, *arguments, **named)
        if self.code not in listed:
            found.add(f"add {self.code} to docs/reference/diagnostics.md")
        if self.code not in ABOUT_TYPING and NOT_FOR_THE_APP.search(hint := for_app(self.advice)):
            found.add(f"{self.code} needs other words for the app: {hint}")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Diagnostic, "__init__", recording)
        yield found


@pytest.fixture(autouse=True)
def every_diagnostic_is_documented_and_fit_for_the_app(faults_in_diagnostics):
    yield
    faults = sorted(faults_in_diagnostics)
    faults_in_diagnostics.clear()
    assert not faults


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
