"""The program that runs without Python, once it is built."""

import csv
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path

import pytest
from PIL import Image

import printgen
from printgen.bundle import EXAMPLES
from tests.app.running import until
from tests.output.builds import snapshot
from tests.paper import character, write_event
from tests.standalone.programs import (
    PATIENCE,
    PROGRAM,
    UNDER_WINE,
    WINE,
    as_it_sees,
    call,
    needs_program,
    new_user,
    opened,
)

INTERNAL = PROGRAM.parent / "_internal"
WINDOWLESS = PROGRAM.with_stem("printgen-app")
CHECKOUT = Path(__file__).parents[2]
WITH_OWN_TEMPLATES = CHECKOUT / "tests/released/format-1/event"
THAI_FONT = Path("/usr/share/fonts/truetype/noto/NotoSerifThai-Regular.ttf")

pytestmark = needs_program


@pytest.fixture
def started(tmp_path):
    """Starts the program as a new user."""
    user = new_user(tmp_path)

    @contextmanager
    def start(*arguments, program=PROGRAM):
        with subprocess.Popen(
            [*WINE, program, *arguments],
            cwd=tmp_path,
            env=user,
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


@pytest.mark.skipif(not THAI_FONT.is_file(), reason="needs Debian's fonts-noto-core")
def test_it_builds_other_scripts_and_kinds_of_picture_as_python_does(run, tmp_path):
    """Each needs a library of its own, and the scripts need what is left of ICU's data."""
    words = "น้ำที่นี่เย็นมากผู้ใหญ่กำลังไปตลาด" * 9 + "\n\nPay דוד כהן 3♣ and محمد عبد الله too."
    pictures = "\n\n![A key](key.svg)\n\n![A door](door.avif)\n\n![A face](photo.heic)"
    event = write_event(
        tmp_path / "event", characters=[character("Ann", background=words + pictures)]
    )
    (event / "layouts").mkdir()
    shutil.copy(THAI_FONT, event / "layouts/thai.ttf")
    (event / "layouts/theme.yaml").write_text("format: 1\nfonts: {fallback: [thai.ttf]}\n")
    shutil.copy(CHECKOUT / "printgen/app/static/icon.svg", event / "key.svg")
    shutil.copy(CHECKOUT / "tests/data/photo.heic", event)
    Image.new("RGB", (600, 400), "white").save(event / "door.avif")
    run("build", "event", "-o", "program", "--only", "players")
    printgen.build(event, tmp_path / "python", only="players")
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
    with started() as first, browser.new_context() as context:
        address = next(filter(None, (re.search(r"http\S+", line) for line in first.stdout)))[0]
        assert opened(tmp_path, 1) == [address]
        assert "already running" in run()
        assert opened(tmp_path, 2) == [address, address]

        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        page.goto(address)
        origin = address.partition("/?")[0]
        id = call(address, "open", {"path": as_it_sees(event)})
        assert f"/event/{id}/" in run(as_it_sees(event))  # as when it is dropped on the program
        page.goto(f"{origin}/event/{id}/#/pages/file/print/packets.pdf")
        page.locator("figure img").first.evaluate("picture => picture.decode()")

        page.goto(address)
        page.get_by_role("button", name="Quit").click()
        page.get_by_role("heading", name="has stopped").wait_for()
        assert first.wait(PATIENCE) == 0


@pytest.mark.skipif(not WINDOWLESS.is_file(), reason="Linux has no windowless program")
def test_the_windowless_program_leaves_the_app_running_and_finds_it_again(started, tmp_path):
    for count in (1, 2):
        with started(program=WINDOWLESS) as starter:
            assert starter.wait(PATIENCE) == 0
        [address] = set(opened(tmp_path, count))
        assert call(address, "open-events") == {}
    call(address, "quit", {})


def test_it_stops_by_itself_when_no_tab_is_open(run):
    assert "Stopped." in run("open", "--no-browser", "--stop-after", "0.01")


@pytest.mark.skipif(not UNDER_WINE, reason="it looks for the box with xdotool")
def test_with_no_console_a_failure_to_start_is_shown_in_a_box(started):
    with started("nowhere", program=WINDOWLESS) as starter:
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^printgen$"]
        box = subprocess.check_output(search, text=True, timeout=PATIENCE).split()[0]
        assert starter.poll() is None

        def is_closed_by_enter():
            subprocess.run(["xdotool", "windowfocus", box, "key", "Return"], capture_output=True)
            return starter.poll() is not None

        until(is_closed_by_enter)
        assert starter.returncode == 1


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
    from standalone.contents import is_used

    unused = re.compile(r"^\.\./|(^|/)tests/|__main__|\.(pyc|pyi|pyx|pxd|c|h)$")
    missing = [
        file
        for library in libraries
        for file, *_ in csv.reader(library.read_text("RECORD").splitlines())
        if is_used(file)
        and not (unused.search(file) or (INTERNAL / file).exists())
        and re.sub(r"(/__init__)?\.py$", "", file).replace("/", ".") not in modules
        and not (file.endswith(".py") and any(INTERNAL.glob(f"{file[:-3]}.*")))  # compiled
    ]
    assert libraries and not missing


def test_it_holds_every_file_of_printgens_own():
    build = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"][
        "build"
    ]
    homes = {"printgen": "printgen"} | build["targets"]["wheel"]["sources"]
    missing = [
        file
        for source, home in homes.items()
        for file in (CHECKOUT / source).rglob("*.*")
        if file.suffix not in (".py", ".pyc")
        and not (INTERNAL / home / file.relative_to(CHECKOUT / source)).exists()
    ]
    assert not missing


def test_it_carries_the_licences(libraries):
    licences = PROGRAM.parent / "licences"
    for package in (
        "[Pp]ython-3*",
        *(f"{one.name}-{one.version}" for one in libraries),
    ):
        assert any(text.stat().st_size for text in licences.glob(f"{package}/*")), package
    ours = {text.name for text in licences.glob("printgen-*/*")}
    for text in (
        "pyphen-*/README_hyph_en_GB.txt",
        *(f"{name}-*/crates.txt" for name in ("pydantic_core", "resvg_py", "watchfiles")),
        "Rust-crates/NOTICES.txt",
    ):
        assert any(licences.glob(text)), text
    named = re.findall(r"[\w.-]+-[\d.]+\.txt", (licences / "README.txt").read_text("utf-8"))
    assert "LGPL-3.txt" in named and all((licences / "texts" / name).is_file() for name in named)
    assert ours >= {"licences.txt", *(text.name for text in CHECKOUT.glob("layouts/fonts/*.txt"))}
