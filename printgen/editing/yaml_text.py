"""Writes new values as YAML, each text in the plainest style that reads back as typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from printgen.diagnostics import Problems
from printgen.editing.yaml_tree import Data, NotYamlError, parse
from printgen.inputs.yaml_file import parse_yaml

_ODD = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufdd0-\ufdef\ufffe\uffff]")
_MUST_ESCAPE = rf'["\\\n\t]|{_ODD.pattern}'
_SIMPLE = re.compile(r"(?!null$)[A-Za-z0-9]+(?:[ _-][A-Za-z0-9]+)*")
_ESCAPES = {"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": r"\\"}
STEP = 2


@dataclass(frozen=True)
class YamlSlot:
    """Where a value goes: after a key or a dash in `column`, or else inside brackets."""

    column: int = 0
    in_flow: bool = False
    after_dash: bool = False
    allows_bar: bool = True  # a `|` would swallow a deeply indented comment below it

    def inner(self, after_dash: bool) -> "YamlSlot":
        return replace(self, column=self.column + STEP, after_dash=after_dash)


def value_text(data: Data, place: YamlSlot, comment: str = "") -> str:
    """Return the YAML that follows a colon or a dash, with `comment` ending its first line."""
    if isinstance(data, str):
        return " " + scalar_text(data, place, comment)
    if place.in_flow or not data:
        return f" {flow_text(data)}{comment}"
    indent = "\n" + " " * (place.column + STEP)
    inner = place.inner(isinstance(data, list))
    pairs = data.items() if isinstance(data, dict) else ((None, item) for item in data)
    block = indent.join(child_text(key, value, inner) for key, value in pairs)
    return f" {block}" if place.after_dash and not comment else comment + indent + block


def child_text(key: str | None, data: Data, place: YamlSlot) -> str:
    """Return the YAML for a key and its value, or with no key for an item of a list."""
    if key is not None:
        return f"{key_text(key)}:{value_text(data, place)}"
    return flow_text(data) if place.in_flow else f"-{value_text(data, place)}"


def flow_text(data: Data) -> str:
    """Return the YAML for a value on one line, with brackets round lists and mappings."""
    if isinstance(data, str):
        return scalar_text(data, YamlSlot(in_flow=True))
    if isinstance(data, list):
        return f"[{', '.join(map(flow_text, data))}]"
    return f"{{{', '.join(f'{key_text(key)}: {flow_text(data[key])}' for key in data)}}}"


def key_text(key: str) -> str:
    """Return the YAML for a key.

    One that starts with a space is quoted, since even a wide space would be taken for indentation.
    """
    return scalar_text(key, YamlSlot(in_flow=True), style='"' if key[:1].isspace() else "")


def scalar_text(
    text: str, place: YamlSlot, comment: str = "", style: str = "", old: str = ""
) -> str:
    """Return the YAML for a text, in the first style that reads back as typed.

    `style` is that of the text which it replaces, and `old` is that text's own source.
    """
    if style in ("", "[", "{") and "\n" not in old and _SIMPLE.fullmatch(text):
        return text + comment
    for written in _candidates(text, place, style, old):
        if written[0] in "|>":
            header, _, lines = written.partition("\n")
            written = f"{header}{comment}\n{lines}"
        else:
            written += comment
        if _reads_back(written, text, place):
            return written
    # Whatever printgen would take for a slip, such as a Windows path in double quotes, is escaped.
    return _double_quoted(text, r"[^\w ]|(?<=[\\\n\t])\w") + comment


def _candidates(text: str, place: YamlSlot, style: str, old: str) -> Iterator[str]:
    """Yield ways to write a text, starting with those most like the old source."""
    is_line = "\n" not in text
    if text and not _ODD.search(text):
        if "\n" in old and (rewrapped := _with_wrapping_kept(text, style, old, place)):
            yield rewrapped
        if (style in ("|", ">") or not is_line) and place.allows_bar and not place.in_flow:
            indicator = str(STEP) if text[0].isspace() else ""
            yield f"|{indicator}\n{_indented(text, ' ' * (place.column + STEP))}"
        if is_line and style not in ("'", '"'):
            yield text
        if style == '"':
            yield _double_quoted(text, _MUST_ESCAPE)
        if is_line and (style == "'" or "\\" in text or '"' in text):
            yield "'" + text.replace("'", "''") + "'"
    yield _double_quoted(text, _MUST_ESCAPE)


def _indented(text: str, indent: str) -> str:
    return "\n".join(indent + line if line else "" for line in text.split("\n"))


def _double_quoted(text: str, escaped: str) -> str:
    def escape(match: re.Match[str]) -> str:
        code = ord(match[0])
        return _ESCAPES.get(match[0]) or (rf"\u{code:04x}" if code < 0x10000 else rf"\U{code:08x}")

    return f'"{re.sub(escaped, escape, text)}"'


def _with_wrapping_kept(text: str, style: str, old: str, place: YamlSlot) -> str:
    """Replace only the words that differ in the old source, so its lines break as before.

    Returns "" if the source cannot be matched word for word with the text that it gave.
    """
    was = _read(old, place)
    parts = re.fullmatch(r"""([|>].*\n\s*|['"]?)((?s:.*?))(['"]?)""", old)
    if not isinstance(was, str) or not parts or not (indent := re.search(r"\n( *)\S", old)):
        return ""
    opening, source, closing = parts.groups()
    if style not in ("'", '"'):
        source, closing = source + closing, ""
    written, before, after = (re.split(r"([ \n]+)", one) for one in (source, was, text))
    if len(written) != len(before):
        return ""
    head = _shared(before, after)
    tail = _shared(before[head:][::-1], after[head:][::-1])
    new = "".join(after[head : len(after) - tail])
    new = re.sub(r"\n(?!\n)", f"\n{indent[1]}", new.replace("'", "''") if style == "'" else new)
    return "".join((opening, *written[:head], new, *written[len(written) - tail :], closing))


def _shared(one: list[str], other: list[str]) -> int:
    """Return how many items two lists have in common at their start."""
    shorter = min(len(one), len(other))
    return next((n for n in range(shorter) if one[n] != other[n]), shorter)


def _alone(written: str, place: YamlSlot) -> str:
    """Wrap a value's YAML in a one-key document, so that it can be parsed by itself."""
    return f"k: [{written}]\n" if place.in_flow else f"{' ' * place.column}k: {written}\n"


def _read(written: str, place: YamlSlot) -> "Data | None":
    try:
        documents = [document.data for document in parse(_alone(written, place))]
    except NotYamlError:
        return None
    match documents:
        case [{"k": [value]}] if place.in_flow:
            return value
        case [{"k": value}] if not place.in_flow:
            return value
    return None


def _reads_back(written: str, text: str, place: YamlSlot) -> bool:
    if _read(written, place) != text:
        return False
    problems = Problems()
    parse_yaml(_alone(written, place), "", problems)
    return all(problem.code == "control-character" for problem in problems)
