"""Reads YAML into nodes, which keep the text as typed and its place, and reports repeated keys."""

import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Lock
from typing import Any

import yaml
from cachetools import LRUCache

from printgen import limits
from printgen.diagnostics import Hint, Location, Problems
from printgen.diagnostics.fixes import KeepAsText
from printgen.inputs.decoding import read_text
from printgen.inputs.nodes import (
    Listing,
    Node,
    Pair,
    Record,
    Scalar,
    is_blank,
    report_twice,
)
from printgen.inputs.yaml_help import BACKSLASH_IN_QUOTES, advise, quoting_hint
from printgen.inputs.yaml_survey import RefusalError, Survey, survey
from printgen.inputs.yaml_window import changed_window, top_level_keys, with_item_replaced
from printgen.text.odd_characters import BULLET, tidy, without_illegal
from printgen.text.spelling import key_of, quoted

# Every value is kept as text, so no time is spent on guessing types.
LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_PASTED = "\v\x85\u2028\f\u2029\ufeff\x1e\x1f"
_WIDE = "\u00a0\u2000-\u200a\u202f\u3000"
_WIDE_INDENT = re.compile(
    f"^[ {_WIDE}]*+(?:-[ {_WIDE}]++)?(?:[A-Za-z_]++:[ {_WIDE}]++)?", re.MULTILINE
)
_MEANT_AS_TEXT = re.compile(r"\s*(#(?:[^\s#].*| [0-9]+\s*))$")
# `"C:\new"` is valid YAML, with a newline in it.
_WINDOWS_PATH = re.compile(
    r'["\s(](?:[C-Hc-h]:\\[A-Za-z0_]|[A-Z]:\\[A-Za-mo-z0_]|\\\\\w+\\[A-Za-z0_])'
    r'|^"[^\\]*+\\[^\\"]*(?i:\.(?:png|jpe?g|gif|webp|bmp|tiff?|heic|avif|svg|[to]tf))"$'
)
_CODE_IN_WORD = re.compile(r"(?<!\\)\b[^\W\d]{1,30}\\[ntrfvNLP_][a-z]{1,30}")
_MARKED_LINE = re.compile(rf"{BULLET}|> ")
_MOST_MENDS = 20
_LEAST_REMEMBERED = 200  # lines
_LAST: LRUCache[str, tuple[list[str], Record]] = LRUCache(8)
_LAST_LOCK = Lock()


@dataclass(frozen=True)
class Documents:
    """The parsed documents of one YAML file, without the empty ones."""

    nodes: tuple[Node, ...]
    anchor_lines: frozenset[int] = frozenset()  # the lines with an anchor that is used


def read_yaml(path: Path, name: str, problems: Problems) -> Node | None:
    """Read a YAML file as one node, with the fields of several documents merged.

    Returns an empty `Record` if the file is empty, and None if it cannot be read.
    """
    text = read_text(path, name, problems)
    documents = None if text is None else parse_yaml(text, name, problems)
    if documents is None:
        return None
    if len(documents.nodes) == 1:
        return documents.nodes[0]
    pairs: list[Pair] = []
    for node in documents.nodes:
        if not isinstance(node, Record):
            return node
        pairs += node.pairs
    return Record(unique_pairs(pairs, problems), Location(name))


def parse_yaml(
    text: str,
    name: str,
    problems: Problems,
    shown: tuple[str, ...] | None = None,
    most_entries: Callable[[str], int] = lambda _: limits.NODES,
) -> Documents | None:
    """Parse YAML text into its documents that are not empty, or return None with an error.

    `shown` is the file's lines, if `text` is only its top. `most_entries` gives the longest that
    the list under a top-level key may be.
    """
    shown = shown or tuple(_lines(text))
    text = without_illegal(text, Location(name, lines=shown, last_line=len(shown)), problems)
    text, restore = make_parseable(text)
    lines = _lines(text)
    converter, heard = _Converter(name, shown, lines, restore, Problems()), len(list(problems))
    if root := _with_item_parsed(converter):
        return _remembered(name, lines, root)
    mended: set[int] = set()
    while True:
        try:
            found = survey(LOADER(text), most_entries)
            roots = list(yaml.compose_all(text, LOADER))
            break
        except RefusalError as refusal:
            refusal.report(Location(name, lines=shown), problems)
            return None
        except (yaml.YAMLError, ValueError, OverflowError) as error:
            marked = error if isinstance(error, yaml.MarkedYAMLError) else yaml.MarkedYAMLError()
            advice = advise(marked, lines)
            if advice.line in mended:
                return None
            length = len(lines[advice.line].rstrip()) - advice.column
            location = Location(name, advice.line + 1, advice.column + 1, length, lines=shown)
            problems.error("yaml-syntax", advice.message, location, advice.hint)
            # Mend the line in memory and go on, so that one run shows every problem.
            mended.add(advice.line)
            spent = len(mended) > _MOST_MENDS or len(mended) * len(text) > limits.FILE_BYTES / 2
            if advice.mended is None or spent:
                return None
            lines[advice.line] = advice.mended
            text = "\n".join(lines)
    converter = _Converter(name, shown, lines, restore, problems)
    converter.report_swallowed(found)
    nodes = tuple(node for node in map(converter.convert, roots) if not is_blank(node))
    is_plain = len(roots) == 1 and not found.anchor_lines and len(list(problems)) == heard
    if is_plain and nodes and isinstance(nodes[0], Record):
        return _remembered(name, lines, nodes[0])
    return Documents(nodes, frozenset(line + 1 for line in found.anchor_lines))


def _lines(text: str) -> list[str]:
    """Split text into lines that its other versions share, since each node keeps its file's."""
    return list(map(sys.intern, text.split("\n")))


def _remembered(name: str, lines: list[str], root: Record) -> Documents:
    """Keep a long file that has no anchors and no problems, for its next edit to start from."""
    if len(lines) >= _LEAST_REMEMBERED:
        with _LAST_LOCK:
            _LAST[name] = lines, root
    return Documents((root,))


def _with_item_parsed(converter: "_Converter") -> Record | None:
    """Return a file's root, if only one item has changed since it was last parsed."""
    with _LAST_LOCK:
        old, root = _LAST.get(converter.name, ([], None))
    if not root or not (window := changed_window(old, converter.lines, top_level_keys(root))):
        return None
    try:
        found = survey(LOADER(window.text), lambda _: limits.NODES)
        if (node := yaml.compose(window.text, LOADER)) is None:
            return None
        parsed = converter.convert(node)
    except (RefusalError, yaml.YAMLError, ValueError, OverflowError):
        return None
    if found.swallowed or found.anchor_lines or any(converter.problems):
        return None
    return with_item_replaced(root, window, parsed, converter.shown)


def unique_pairs(pairs: list[Pair], problems: Problems) -> tuple[Pair, ...]:
    """Keep the first pair with each key, and report the others."""
    first: dict[str, Pair] = {}
    for pair in pairs:
        earlier = first.setdefault(pair.key.text, pair)
        if earlier is not pair:
            report_twice(earlier.key, pair.key, problems)
    return tuple(first.values())


def make_parseable(text: str) -> tuple[str, dict[int, str]]:
    """Replace the characters that YAML would trip on, keeping every column where it was.

    Returns the text, and a table for `str.translate` that puts pasted breaks back. Wide spaces in
    an indent become plain ones for good.
    """
    if not text.isascii() and re.search(f"[{_WIDE}]", text):
        text = _WIDE_INDENT.sub(lambda match: re.sub(r"\s", " ", match[0]), text)
    restore: dict[int, str] = {}
    # YAML refuses these pasted breaks, or ends a line at them. Private characters stand in.
    spare = (chr(code) for code in range(0x10FF00, 0x10FFFE) if chr(code) not in text)
    for pasted in _PASTED:
        if pasted in text:
            stand_in = next(spare, " ")
            text = text.replace(pasted, stand_in)
            restore[ord(stand_in)] = pasted
    restore.pop(ord(" "), None)
    return text, restore


def with_lists_kept(text: str, lines: Sequence[str]) -> str:
    """Put back the line breaks of a list or a verse, which YAML joins if it has no `|`.

    `lines` are the source lines of the text.
    """
    marked = [line for line in map(str.strip, lines[1:]) if _MARKED_LINE.match(line)]
    if len(marked) + bool(_MARKED_LINE.match(text)) < 2:
        return text
    parts = []
    start = 0
    for line in marked:
        if (end := text.find(f" {line}", start)) > 0 and text[end - 1] not in " \n":
            parts.append(text[start:end])
            start = end + 1
    return "\n".join((*parts, text[start:]))


def _lost_backslash(typed: str) -> str:
    r"""Return the first word, such as `yes\no`, whose backslash YAML takes for a code.

    Returns "" if there is none, or if other backslashes show that the author knows the codes.
    """
    words = _CODE_IN_WORD.findall(typed) if "\\" in typed else []
    return words[0] if len(words) == typed.count("\\") > 0 else ""


@dataclass
class _Converter:
    """Converts PyYAML's nodes into ours, and reports what YAML has most likely misread."""

    name: str
    shown: tuple[str, ...]
    lines: list[str]
    restore: dict[int, str]
    problems: Problems

    def __post_init__(self) -> None:
        self._done: dict[yaml.Node, Node] = {}

    def convert(self, node: yaml.Node) -> Node:
        if node not in self._done:
            if isinstance(node, yaml.ScalarNode):
                self._done[node] = self._scalar(node)
            elif isinstance(node, yaml.SequenceNode):
                self._done[node] = Listing(tuple(map(self.convert, node.value)), self._place(node))
            else:
                self._done[node] = self._record(node)
        return self._done[node]

    def report_swallowed(self, found: Survey) -> None:
        """Report each first word that YAML has dropped as a tag or an unused anchor."""
        for mark, sign in found.swallowed[:_MOST_MENDS]:
            text = self._line(mark.line)[mark.column :].strip()
            location = Location(self.name, mark.line + 1, mark.column + 1, lines=self.shown)
            message = f"YAML takes a first word that starts with {sign} for its own, and drops it"
            if sign == "!":
                self.problems.error("yaml-syntax", message, location, quoting_hint(text))
                continue
            anchor, _, rest = text.partition(" ")
            if anchor.islower() and rest and not rest[0].islower():  # as in `&intro The night`
                self.problems.warn("unused-anchor", message, location, quoting_hint(text))
            else:
                fix = KeepAsText(rest, text)
                advice = Hint(quoting_hint(text), "", fix=fix, may_silence=True)
                self.problems.error("unused-anchor", message, location, advice)

    def _line(self, number: int) -> str:
        return self.lines[number] if number < len(self.lines) else ""

    def _typed(self, location: Location) -> str:
        start = location.column - 1
        return self._line(location.line - 1)[start : start + location.length]

    def _place(self, node: Any) -> Location:
        start, end = node.start_mark, node.end_mark
        line, column, last = start.line, start.column, end.line
        if last == line:
            length = end.column - column
        else:
            length = len(self._line(line)) - column
            # A block ends where the next thing starts, which may be lines further on.
            if not self._line(last)[: end.column].strip(" -"):
                last -= 1
        line = min(line, len(self.shown) - 1)
        return Location(self.name, line + 1, column + 1, length or 1, None, self.shown, last + 1)

    def _scalar(self, node: Any) -> Scalar:
        location = self._place(node)
        text = node.value.translate(self.restore) if self.restore else node.value
        comment = remark = ""
        if not node.style:
            text = "" if text in ("~", "null") else text
            line = self._line(node.end_mark.line)
            if match := _MEANT_AS_TEXT.match(line, node.end_mark.column):
                comment = match[1].rstrip()
            elif line.startswith(" #", node.end_mark.column):
                remark = line[node.end_mark.column :].strip()
        elif node.style == '"' and _WINDOWS_PATH.search(typed := self._typed(location)):
            hint = quoting_hint(typed.strip('"'))
            self.problems.error("yaml-syntax", BACKSLASH_IN_QUOTES, location, hint)
            text = typed.strip('"')
        elif node.style == '"' and (word := _lost_backslash(typed)):
            message = f"{BACKSLASH_IN_QUOTES}, so {quoted(word)} loses a letter"
            read = word.replace("\\n", "\n").replace("\\t", "\t")
            quotes = "to print it as typed, use single quotes; for several lines, write |"
            advice = Hint(quotes, "", fix=KeepAsText(read, word), may_silence=True)
            self.problems.error("lost-backslash", message, location.narrowed_to(word), advice)
        folded = not node.style or node.style == ">"
        if folded and location.last_line > location.line:
            text = with_lists_kept(text, self.shown[location.line - 1 : location.last_line])
        return Scalar(tidy(text, location, self.problems), location, comment, folded, remark=remark)

    def _record(self, node: Any) -> Node:
        location = self._place(node)
        own: list[Pair] = []
        merged: list[Pair] = []
        for raw_key, raw_value in node.value:
            key, value = self.convert(raw_key), self.convert(raw_value)
            if not isinstance(key, Scalar):
                text = self._typed(location).strip()
                message = "brackets make this a list or a mapping, where text should be"
                self.problems.error("yaml-syntax", message, location, quoting_hint(text))
                return Scalar(tidy(text.translate(self.restore), location, Problems()), location)
            if key.text == "<<":
                merged += self._merged(value)
                continue
            is_plain = isinstance(raw_value, yaml.ScalarNode) and not raw_value.style
            if is_plain and isinstance(value, Scalar) and not value.comment:
                value = self._with_lost_line(key, value, raw_value.end_mark.line + 1)
                value = self._with_lost_heading(key, value)
            own.append(Pair(key, value))
        pairs = unique_pairs(own, self.problems)
        if not merged:
            return Record(pairs, location)
        taken = {key_of(pair.key.text) for pair in pairs}
        inherited = {key_of(pair.key.text): pair for pair in reversed(merged)}
        more = [pair for key, pair in reversed(inherited.items()) if key not in taken]
        return Record((*pairs, *more), location)

    def _with_lost_heading(self, key: Scalar, value: Scalar) -> Scalar:
        """Note, as the value's `comment`, a Markdown heading that YAML dropped above it.

        Without a `|`, such a heading is a comment.
        """
        if value.location.line <= key.location.line + 1:
            return value
        between = self.lines[key.location.line : value.location.line - 1]
        heading = next((line.strip() for line in between if line.strip().startswith("#")), "")
        return replace(value, comment=heading) if heading else value

    def _with_lost_line(self, key: Scalar, value: Scalar, number: int) -> Scalar:
        """Note, as the value's `comment`, a next line such as `#1` that YAML dropped.

        Without a `|`, text that goes on in that way is a comment.
        """
        line = self._line(number)
        if "#" not in line or not re.match(rf" {{{key.location.column},}}#[0-9]", line):
            return value
        location = replace(value.location, last_line=number + 1)
        return replace(value, comment=line.strip(), location=location)

    def _merged(self, value: Node) -> list[Pair]:
        sources = value.items if isinstance(value, Listing) else (value,)
        if not all(isinstance(source, Record) for source in sources):
            message = "`<<` copies the fields of a mapping, and this is not one"
            self.problems.error("yaml-syntax", message, value.location, "write <<: *anchor")
        return [pair for source in sources if isinstance(source, Record) for pair in source.pairs]
