"""Finds the headings that Google Docs adds to a download, to name a document's tabs."""

import re
from collections.abc import Sequence

from printgen.inputs.documents.blocks import DocumentBlock, plain

# What Docs calls a tab that has not been renamed, in its commoner languages.
_NAME = (
    "(?:Tab|Onglet|Pestaña|Scheda|Tabblad|Karta|Вкладка|Flik|Fane|Välilehti|Guia|Separador)"
    "[ \u00a0][0-9]{1,3}"
)
MAY_HAVE_TABS = re.compile(rf"^# \**{_NAME}", re.MULTILINE)


def tab_names(blocks: Sequence[DocumentBlock]) -> list[DocumentBlock]:
    """Return the headings that only name a tab, and can go without joining two parts into one.

    Those have a top-level heading straight below, or start a document of one tab. `Karta 1` over
    some prose is kept, since it may be a card's title.
    """
    named = [
        n for n, b in enumerate(blocks) if _is_top(b) and re.fullmatch(_NAME, plain(b.content))
    ]
    if named == [0] and plain(blocks[0].content) == "Tab 1":
        return [blocks[0]]
    return [blocks[n] for n in named if any(map(_is_top, blocks[n + 1 : n + 2]))]


def _is_top(block: DocumentBlock) -> bool:
    return block.kind == "heading" and block.rank <= 1
