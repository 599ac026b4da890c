"""Reads the bundled manual, and turns its Markdown into HTML."""

import posixpath
import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from printgen.bundle import DOCS

CONTENTS = "guide/README.md"
_SHOWN = ("guide/*.md", "reference/*.md", "pictures/*.png")


@dataclass(frozen=True)
class ManualPage:
    path: str
    title: str
    sections: tuple[tuple[str, str], ...]  # the anchor and the words of each second-level heading
    links: tuple[str, ...]  # the paths of the pages that it leads to, in order
    html: str


@cache
def manual_files() -> dict[str, Path]:
    """Return the pages and pictures that Help shows, by their paths within the manual."""
    found = (file for pattern in _SHOWN for file in DOCS.glob(pattern))
    return {file.relative_to(DOCS).as_posix(): file for file in found}


def guide_pages() -> list[ManualPage]:
    """Return the guide's pages, in the order in which its contents first name them."""
    paths = dict.fromkeys([CONTENTS, *manual_page(CONTENTS).links])
    return [manual_page(path) for path in paths if path.startswith("guide/")]


@cache
def manual_page(path: str) -> ManualPage:
    """Return the page at that path, which must be one of `manual_files`."""
    markdown = MarkdownIt("commonmark").enable("table")
    tokens = markdown.parse(manual_files()[path].read_text("utf-8"))
    headings, links = [], []
    for before, token in pairwise(tokens):
        parts = token.children or []
        if before.type == "heading_open":
            words = "".join(part.content for part in parts)
            before.attrs["id"] = anchor(words)
            headings.append((before.tag, words))
        links += _keep_links_within_help(parts, posixpath.dirname(path))
    sections = tuple((anchor(words), words) for tag, words in headings if tag == "h2")
    html = markdown.renderer.render(tokens, markdown.options, {})
    return ManualPage(path, headings[0][1], sections, tuple(links), html)


def anchor(heading: str) -> str:
    """Return a heading's anchor as GitHub spells it, so that one link serves both."""
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def _keep_links_within_help(parts: list[Token], folder: str) -> list[str]:
    """Turn each link to a file that Help lacks into plain words, and return the others' paths."""
    kept, is_dropped = [], False
    for part in parts:
        if part.type == "link_open":
            target = str(part.attrs["href"]).partition("#")[0]
            path = posixpath.normpath(posixpath.join(folder, target))
            is_dropped = bool(target) and "://" not in target and path not in manual_files()
            kept += [path] if path in manual_files() else []
        if part.type in ("link_open", "link_close"):
            part.hidden = is_dropped
    return kept
