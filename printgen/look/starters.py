"""What `printgen layouts` lists, and the file that it copies into an event for each."""

import re
from textwrap import indent

from printgen.bundle import LAYOUTS, RULEBOOK

_FIRST_COMMENT = re.compile(r'\{#\s*(?:format="1"\.)?(.*?)#\}|#(.*?)\n', re.DOTALL)


def purposes() -> dict[str, str]:
    """What each file is for, by its name: the comment that it starts with."""
    starters = (LAYOUTS / "starters" / f"{name}.yaml" for name in ("theme", "words", "stock"))
    found = {}
    for path in (*starters, *sorted(LAYOUTS.glob("*.xml"), key=lambda path: path.stem)):
        comment = _FIRST_COMMENT.match(path.read_text(encoding="utf-8"))
        found[path.name] = " ".join((comment[1] or comment[2]).split()) if comment else ""
    return found


def starter(name: str) -> str:
    text = (LAYOUTS / ("" if name.endswith(".xml") else "starters") / name).read_text("utf-8")
    if name == "words.yaml":
        # The most seen come first, and the file that holds `language` first of all.
        files = sorted(
            RULEBOOK.glob("*.yaml"), key=lambda p: (p.stem != "common", p.stem != "packet", p.stem)
        )
        text += "\n".join(indent(file.read_text(encoding="utf-8"), "  ") for file in files)
    return text
