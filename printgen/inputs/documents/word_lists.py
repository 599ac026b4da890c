"""Works out the numbers of a Word document's lists, since Word stores no item's number."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from printgen.inputs.documents.list_labels import bullet_label, numeral
from printgen.inputs.documents.word_styles import Properties, Styles, is_on, properties_of

_LEVELS = range(9)


class ListCounters:
    """Counts the items of each list in order."""

    def __init__(self, root: Element, styles: Styles) -> None:
        self._kinds = {kind.get("abstractNumId", ""): kind for kind in root.iterfind("abstractNum")}
        self._lists = {one.get("numId", ""): one for one in root.iterfind("num")}
        self._styles = styles
        self._read: dict[str, tuple[str, list[Properties]]] = {}
        self._counts: defaultdict[str, dict[int, int]] = defaultdict(dict)
        self._started: set[tuple[str, int]] = set()

    def level_of(self, paragraph: Properties) -> int:
        """Return an item's level, from 0: its own, or else the one that is tied to its style."""
        _, forms = self._definition(paragraph["numId"])
        tied = (
            n for n, form in enumerate(forms) if form.get("pStyle") == paragraph.get("pStyle", "")
        )
        return max(0, min(_LEVELS[-1], int(paragraph.get("ilvl") or next(tied, 0))))

    def label(self, list_id: str, level: int) -> str | None:
        """Count the next item of a list, and return what it shows, such as `3.` or `b)`.

        Returns "" for a bullet, and None if the paragraph is not shown as an item.
        """
        if list_id not in self._lists:
            return None
        kind, forms = self._definition(list_id)
        counts, form = self._counts[kind], forms[level]
        for above in range(level):  # a level that was skipped has used up its first number
            counts.setdefault(above, _start(forms[above]))
        is_restart = "startOverride" in form and (list_id, level) not in self._started
        counts[level] = _start(form) if is_restart or level not in counts else counts[level] + 1
        self._started.add((list_id, level))
        for deeper in [n for n in counts if level < min(n, int(forms[n].get("lvlRestart", n)))]:
            del counts[deeper]
        text = form.get("lvlText", f"%{level + 1}." if "numFmt" in form else "")[:40]
        if form.get("numFmt", "decimal" if "%" in text else "bullet") == "bullet":
            return bullet_label(text, form.get("ascii", ""))

        def number(match: re.Match[str]) -> str:
            at = int(match[1]) - 1
            written = "decimal" if is_on(form, "isLgl") else forms[at].get("numFmt", "")
            return "" if written == "none" else numeral(counts.get(at, 1), written)

        shown = re.sub("%([1-9])", number, text).strip()
        return shown if shown.strip(".") else None

    def _definition(self, list_id: str) -> tuple[str, list[Properties]]:
        """Return the id of the definition whose count a list shares, and each level's form."""
        if list_id not in self._read:
            kind = self._kind_of(list_id)
            if style := properties_of(self._kinds.get(kind)).get("numStyleLink"):
                kind = self._kind_of(self._styles.get(style).paragraph.get("numId", "")) or kind
            own, shared = (
                Element("none") if found is None else found
                for found in (self._lists.get(list_id), self._kinds.get(kind))
            )
            self._read[list_id] = kind, [_form(own, shared, level) for level in _LEVELS]
        return self._read[list_id]

    def _kind_of(self, list_id: str) -> str:
        return properties_of(self._lists.get(list_id)).get("abstractNumId", "")


def _form(own: Element, shared: Element, level: int) -> Properties:
    override = f"lvlOverride[@ilvl='{level}']"
    found = [*own.iterfind(f"{override}/lvl"), *shared.iterfind(f"lvl[@ilvl='{level}']")]
    form = properties_of(found[0]) | properties_of(found[0].find("rPr")) if found else {}
    return form | properties_of(own.find(override))


def _start(form: Properties) -> int:
    return int(form.get("startOverride", form.get("start", 0)))  # Word leaves out a start of 0
