"""The folder that runs without Python. PRINTGEN_PROGRAM names its program, once that is built.

On Linux, a program for Windows is run under Wine.
"""

import csv
import os
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path

import pytest

import printgen
from printgen.bundle import EXAMPLES
from tests.app.running import until
from tests.output.builds import snapshot

PROGRAM = Path(os.environ.get("PRINTGEN_PROGRAM", "")).resolve()
FOR_WINDOWS = PROGRAM.suffix == ".exe"
UNDER_WINE = FOR_WINDOWS and os.name != "nt"
INTERNAL = PROGRAM.parent / "_internal"
CHECKOUT = Path(__file__).parents[1]
WITH_OWN_TEMPLATES = CHECKOUT / "tests/released/format-1/event"
PATIENCE = 180  # seconds

pytestmark = pytest.mark.skipif("PRINTGEN_PROGRAM" not in os.environ, reason="no program is named")


def as_it_sees(path):
    return f"Z:{path}" if UNDER_WINE else str(path)


@pytest.fixture
def started(tmp_path):
    """Starts the program as a new user, whose browser only notes each address in `opened`."""
    browser = tmp_path / ("browser.bat" if FOR_WINDOWS else "browser")
    shell = '#!/bin/sh\necho "$1 $LD_LIBRARY_PATH" >>opened\n'
    browser.write_text("@echo %* >>opened\n" if FOR_WINDOWS else shell, "ascii")
    browser.chmod(0o700)
    own = dict.fromkeys(("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), tmp_path)
    places = {name: as_it_sees(path) for name, path in (own | {"BROWSER": browser}).items()}
    if UNDER_WINE:
        del places["HOME"], places["XDG_DATA_HOME"]

    @contextmanager
    def start(*arguments):
        with subprocess.Popen(
            [*(["wine"] if UNDER_WINE else []), PROGRAM, *arguments],
            cwd=tmp_path,
            env=os.environ | places | {"LD_LIBRARY_PATH": ""},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    return start


@pytest.fixture
def run(started):
    def to_its_end(*arguments, status=0):
        with started(*arguments) as process:
            said = process.communicate(timeout=PATIENCE)[0]
        assert process.returncode == status, said
        return said

    return to_its_end


@pytest.fixture
def event(tmp_path):
    return shutil.copytree(WITH_OWN_TEMPLATES, tmp_path / "My Event")


def test_it_builds_the_example_as_python_does(run, tmp_path):
    assert metadata.version("printgen") in run("--version")
    run("build", "-o", "program")
    printgen.build(EXAMPLES / "parlor", tmp_path / "python")
    assert snapshot(tmp_path / "program") == snapshot(tmp_path / "python")


def test_it_builds_and_audits_an_event_with_its_own_templates(run, event, tmp_path):
    run("build", event.name, "-o", "program")
    run("audit", event.name, "-o", "program")
    printgen.build(event, tmp_path / "python")
    assert snapshot(tmp_path / "program") == snapshot(tmp_path / "python")


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("{{ piece.title | attr('__cl' ~ 'ass__') }}", "Python"),
        (
            "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
            "finish",
        ),
    ],
    ids=["reaches for Python", "never ends"],
)
def test_templates_are_still_in_their_sandbox(run, event, line, refusal):
    (event / "layouts/handout.xml").write_text(f'<page format="1"><text>{line}</text></page>')
    said = run("check", event.name, status=1)
    assert "handout.xml" in said and refusal in said


def test_a_double_click_opens_the_app_a_second_finds_it_and_its_page_quits(
    started, run, event, browser, tmp_path
):
    def opened(count):
        until(lambda: (tmp_path / "opened").read_text().count("\n") == count)
        return (tmp_path / "opened").read_text().split()

    (tmp_path / "opened").touch()
    with started() as first, browser.new_context() as context:
        address = next(filter(None, (re.search(r"http\S+", line) for line in first.stdout)))[0]
        assert opened(1) == [address]
        assert "already running" in run()
        assert opened(2) == [address, address]

        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        page.goto(address)
        origin = address.partition("/?")[0]
        id = page.request.post(f"{origin}/api/open", data={"path": as_it_sees(event)}).json()
        assert f"/event/{id}/" in run(as_it_sees(event))  # as when it is dropped on the program
        page.goto(f"{origin}/event/{id}/#/pages/file/print/packets.pdf")
        page.locator("figure img").first.evaluate("picture => picture.decode()")

        page.goto(address)
        page.get_by_role("button", name="Quit").click()
        page.get_by_role("heading", name="has stopped").wait_for()
        assert first.wait(PATIENCE) == 0


@pytest.fixture(scope="module")
def modules():
    from PyInstaller.archive.readers import pkg_archive_contents

    return set(pkg_archive_contents(str(PROGRAM)))


@pytest.fixture(scope="module")
def libraries():
    return [one for one in metadata.distributions(path=[str(INTERNAL)]) if one.name != "printgen"]


def test_it_holds_every_library_that_printgen_declares_or_imports(modules, libraries):
    import grimp
    from packaging.requirements import Requirement
    from packaging.utils import canonicalize_name

    declared = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    names = {canonicalize_name(Requirement(line).name) for line in declared["dependencies"]}
    assert names <= {canonicalize_name(library.name) for library in libraries}

    graph = grimp.build_graph("printgen", include_external_packages=True, cache_dir=None)
    compiled = {path.name.partition(".")[0] for path in INTERNAL.iterdir()}
    assert graph.modules - modules - compiled - sys.stdlib_module_names <= {"printgen.__main__"}


def test_it_holds_every_file_of_every_library(modules, libraries):
    unused = re.compile(r"^\.\./|(^|/)tests/|__main__|\.(pyc|pyi|pyx|pxd|c|h)$")
    missing = [
        file
        for library in libraries
        for file, *_ in csv.reader(library.read_text("RECORD").splitlines())
        if not (unused.search(file) or (INTERNAL / file).exists())
        and re.sub(r"(/__init__)?\.py$", "", file).replace("/", ".") not in modules
        and not (file.endswith(".py") and any(INTERNAL.glob(f"{file[:-3]}.*")))  # compiled
    ]
    assert libraries and not missing


def test_it_carries_the_licences(libraries):
    licences = PROGRAM.parent / "licences"
    for package in (
        "[Pp]ython-3*",
        *(f"{one.name}-{one.version}" for one in libraries),
    ):
        assert any(text.stat().st_size for text in licences.glob(f"{package}/*")), package
    ours = {text.name for text in licences.glob("printgen-*/*")}
    assert ours >= {"licences.txt", *(text.name for text in CHECKOUT.glob("layouts/fonts/*.txt"))}
