"""Help shows the bundled manual, and needs nothing else."""

import tomllib
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from selectolax.lexbor import LexborHTMLParser

from printgen.app.help.manual import guide_pages
from printgen.bundle import DOCS


def test_every_link_and_picture_within_help_is_served(app):
    waiting, anchors, wanted = ["/help/guide/README.md"], {}, set()
    while waiting:
        if (path := waiting.pop()) in anchors:
            continue
        answer = app.http.get(path)
        assert answer.status_code == 200, path
        page = LexborHTMLParser(answer.text if path.endswith(".md") else "")
        anchors[path] = {"", *(node.id for node in page.css("[id]"))}
        for node in page.css("[href], [src]"):
            to = urlsplit(urljoin(path, node.attributes.get("href") or node.attributes["src"]))
            if to.netloc:
                assert node.tag == "a" and "/guide/" not in path, "the guide needs no internet"
            else:
                waiting.append(to.path)
                wanted.add((to.path, to.fragment))
    assert [(path, anchor) for path, anchor in wanted if anchor not in anchors[path]] == []
    assert {f"/help/{page.path}" for page in guide_pages()} <= anchors.keys()
    assert "/help/pictures/printing.png" in anchors


def test_a_link_to_a_file_that_help_lacks_keeps_its_words(app):
    page = LexborHTMLParser(app.http.get("/help/reference/themes.md").text)
    assert "listed in the bundled theme." in " ".join(page.text().split())
    assert "bundled theme" not in [link.text() for link in page.css("a")]


def test_the_wheel_and_so_the_program_carry_the_manual():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    assert DOCS.name in wheel["only-include"]
    assert wheel["sources"][DOCS.name] == f"printgen/bundled/{DOCS.name}"
