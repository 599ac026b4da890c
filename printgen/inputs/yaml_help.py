"""Explains a YAML error, and how to mend it, to someone who has never heard of YAML."""

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from printgen.inputs.yaml_indents import misplaced_line

if TYPE_CHECKING:
    import yaml

BACKSLASH_IN_QUOTES = "inside double quotes, a backslash starts a special code"
_LINE = re.compile(r"""( *(?:- +)*(?:[^\s"'\[{*:#>|][^:"]{0,80}: +)?)(\S.*?)\s*""")
_BLOCK_START = re.compile(r"[|>][-+0-9]{0,2}(\s+#.*)?")
_WHOLLY_QUOTED = re.compile(r"""("(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')(\s+#.*)?""")
_BLOCK_HINT = "for text of several lines, write | after the colon and indent the lines below it"
_STARTS = {
    "[[": "text that starts with [[ is read as a list",
    "[": "text that starts with [ is read as a list",
    "{": "text that starts with { is read as a mapping",
    "*": "text that starts with * is read as an alias",
    "&": "text that starts with & is read as an anchor",
    "!": "text that starts with ! is read as a tag",
    "- ": "text that starts with a dash is read as a list",
    **{sign: f"text cannot start with {sign} unless it is in quotes" for sign in "@`%|>,?]}"},
}


@dataclass(frozen=True)
class Advice:
    """Where a YAML error really is, what it means, and how to mend it.

    Lines and columns count from 0. `mended` is the line put right, where that is certain.
    """

    line: int
    column: int
    message: str
    hint: str
    mended: str | None = None


def in_quotes(text: str) -> str:
    """Quote a text for YAML, in single quotes if it has a double quote or a backslash."""
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def quoting_hint(text: str, before: str = "") -> str:
    """Return the advice to quote a text. `before` is what precedes it on its line."""
    if len(text) > 70:
        return "put the whole text in quotes, or write | and start it on the next line, indented"
    return f"put the text in quotes: {before.lstrip()}{in_quotes(text)}"


def advise(error: "yaml.MarkedYAMLError", lines: list[str]) -> Advice:
    """Find the likeliest slip behind a parser's error, which may be on an earlier line."""
    problem = f"{error.context or ''} {error.problem or ''}"
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    number = min(marks[0].line, len(lines) - 1) if marks else 0
    column = marks[0].column if marks else 0
    opened = min(marks[-1].line, len(lines) - 1) if marks else 0
    line = lines[number]
    indent = line[: len(line) - len(line.lstrip(" \t-"))]
    if "\t" in indent:
        hint = "indent with spaces, two for each level"
        if more := sum(1 for later in lines[number + 1 :] if later.startswith("\t")):
            hint += f"; the same goes for {more:,} more of the lines below"
        return Advice(number, indent.index("\t"), "this line is indented with a tab", hint)
    if line.startswith("```"):
        message = "this line is a Markdown fence, which is not part of the YAML"
        return Advice(number, 0, message, "delete it", "#")
    if "duplicate anchor" in problem:
        message = f"this anchor is given on line {opened + 1} too"
        return Advice(number, column, message, "give each anchor its own name")
    is_of_shape = re.search("block|mapping values|document start", problem)
    if is_of_shape and not _lacks_space(number, lines) and (slip := misplaced_line(number, lines)):
        number, wanted = slip
        column = len(lines[number]) - len(lines[number].lstrip())
        message = f"this line is indented too {'far' if column > wanted else 'little'}"
        spaces = f"{wanted or 'no'} space{'s' * (wanted != 1)}"
        hint = f"line it up with the others like it: start it with {spaces}, not {column}"
        return Advice(number, column, message, hint)
    # An unclosed quote or bracket is noticed late, so look first at where it opened.
    for suspect in (number,) if "block" in problem else (opened, number):
        if advice := _needs_quotes(suspect, lines, problem):
            return advice
    if advice := _unclosed_above(number, lines):
        return advice
    if "flow" in problem or "quoted scalar" in problem:
        message = "a quote or bracket that opens here is not closed, or holds text with no quotes"
        hint = "close it, and inside [ ] or { } put quotes round text with punctuation in it"
        return Advice(opened, marks[-1].column, message, hint)
    return _out_of_line(opened if "simple key" in problem else number, lines, problem)


def _needs_quotes(number: int, lines: list[str], problem: str) -> Advice | None:
    """Return advice if the value on this line is text that YAML takes for its own syntax."""
    line = lines[number]
    match = _LINE.fullmatch(line[:5000])
    if not match or not match[1].strip() or _BLOCK_START.fullmatch(match[2]):
        return None
    before, value = match[1], line[len(match[1]) :].rstrip()
    if ":" in before and (dash := re.match(" *- +", before)) and _is_in_prose_list(number, lines):
        cause = "a colon followed by a space ends the text and starts another field"
        before, value = dash[0], line[dash.end() :].rstrip()
    elif started := re.match(r"\|-? +(?=[^\W\d])", value):
        message = "text cannot start on the same line as its |"
        mended = before + in_quotes(value[started.end() :])
        return Advice(number, len(before), message, "move it to the next line, indented", mended)
    elif _WHOLLY_QUOTED.fullmatch(value):
        if "escape" not in problem and "hex" not in problem:
            return None
        cause = BACKSLASH_IN_QUOTES
        value = value[1 : value.rindex('"')] if value[0] == '"' else value
    elif value[0] in "\"'":
        if value.count(value[0]) == 1:
            return None
        cause = "text that starts with a quotation mark ends at the next one"
    elif start := next((start for start in _STARTS if value.startswith(start)), None):
        if _is_structure(value, problem):
            return None
        cause = _STARTS[start]
        if "undefined alias" in problem and re.fullmatch(r"\*[\w-]+", value):
            cause += f", and there is no anchor &{value[1:]} above"
    elif re.search(r":(\s|$)", value) and "mapping values" in problem and ":" in before:
        cause = "a colon followed by a space ends the text and starts another field"
    else:
        return None
    mended = before + in_quotes(value)
    return Advice(number, len(before), cause, quoting_hint(value, before), mended)


def _is_in_prose_list(number: int, lines: list[str]) -> bool:
    """Return whether the line is a goal or a secret, which is all text and has no fields."""
    above = reversed(lines[max(0, number - 200) : number])
    heading = next((line for line in above if line.rstrip().endswith(":")), "")
    is_within = len(heading) - len(heading.lstrip(" -")) <= lines[number].index("-")
    return is_within and heading.strip(" -:").lower() in ("goals", "secrets")


def _is_structure(value: str, problem: str) -> bool:
    """Return whether a value that starts with a sign was meant as YAML, and not as text."""
    if value.startswith(("[[", "{{")):
        return False
    if value[0] in "[{":
        return value.endswith(("]", "}")) or not re.search(r"[\]}]", value)
    return bool(re.fullmatch(r"[*&][\w-]+", value)) and "undefined alias" not in problem


def _unclosed_above(number: int, lines: list[str]) -> Advice | None:
    """Return advice if a quotation mark is left open on this line or above it.

    Such a quote runs on to the next one, and the parser's error shows there.
    """
    for above in range(number, max(-1, number - 200), -1):
        match = _LINE.fullmatch(lines[above][:5000])
        if match and match[1].strip() and match[2][0] in "\"'":
            if match[2].count(match[2][0]) == 1:
                message = "the quotation mark that opens this text is not closed"
                hint = f"close it, or if it is part of the text, {quoting_hint(match[2], match[1])}"
                return Advice(above, len(match[1]), message, hint)
            if above < number:
                break
    return None


def _above(number: int, lines: list[str]) -> int:
    return next((n for n in range(number - 1, -1, -1) if lines[n].strip()), number)


def _lacks_space(number: int, lines: list[str]) -> Advice | None:
    """Return advice if this line or the one above lacks a space after a colon or hyphen.

    A dash, bullet or star in place of a hyphen counts too.
    """
    for suspect in (number, _above(number, lines)):
        if tight := re.match(r"( *(?:- +)?[A-Za-z_]+:)(?!//)(\S.*)", lines[suspect]):
            mended = f"{tight[1]} {tight[2]}"
            hint = f"write {mended.strip()[:70]}"
            return Advice(suspect, len(tight[1]), "a space must follow this colon", hint, mended)
        if tight := re.match(r"( *)(?:-(?=[A-Za-z])|[–—•] *|\* +)(.*)", lines[suspect]):
            mended = f"{tight[1]}- {tight[2]}"
            message = "an item of a list must start with a hyphen and a space"
            advice = Advice(suspect, len(tight[1]), message, f"write {mended.strip()[:70]}", mended)
            # The fields below may line up with the slip, and then mending it would blame them.
            is_moved = len(mended) != len(lines[suspect]) and re.match(r"\w+: ", tight[2])
            return replace(advice, mended=None) if is_moved else advice
    return None


def _out_of_line(number: int, lines: list[str], problem: str) -> Advice:
    """Return advice for a line that fits nowhere, when no surer cause has been found."""
    if advice := _lacks_space(number, lines):
        return advice
    above = _above(number, lines)
    line = lines[number]
    column = len(line) - len(line.lstrip())
    if "mapping values" in problem and re.fullmatch(r" *[A-Za-z_]+ *", lines[above]):
        mended = lines[above].rstrip() + ":"
        hint = f"write `{mended.strip()}`; or, {_BLOCK_HINT}"
        return Advice(above, len(mended) - 1, "a colon is missing after this word", hint)
    comment = re.search(r"(?<!\S)#", lines[above])
    if comment and above < number and not re.match(r" *(-|[\w ]+:)", line):
        message = "YAML takes this # for the start of a comment, which ends the text too soon"
        return Advice(above, comment.start(), message, _BLOCK_HINT)
    if re.match(r"[*&!@`%\[{]", line.lstrip()):
        message = f"text cannot start with {line.lstrip()[0]} unless it is in quotes"
        return Advice(number, column, message, _BLOCK_HINT)
    if pasted := _unlike_the_first_entry(number, lines):
        return pasted
    if "simple key" in problem:
        message = "this line is neither `field: value` nor indented as part of the text above"
        return Advice(number, column, message, f"add the colon; or, {_BLOCK_HINT}")
    if "mapping values" in problem:
        message = "this line has a colon, but is indented as if it were part of the text above"
        return Advice(number, column, message, f"line it up with the other fields; {_BLOCK_HINT}")
    if first := _indented_opening(number, column, lines):
        message = "the first line of this text is indented further than the rest"
        return Advice(first, column, message, f"indent it only as far as line {number + 1}")
    hint = f"the fields of one entry must start in the same column; {_BLOCK_HINT}"
    return Advice(number, column, "this line does not line up with the ones above it", hint)


def _unlike_the_first_entry(number: int, lines: list[str]) -> Advice | None:
    """Return advice if the first entry of this line's list starts unlike this one.

    An entry pasted in at the top of a list sets the indent, and YAML blames the next one.
    """
    dash = re.match(r"( +)- ", lines[number])
    if not dash:
        return None
    column, first = len(dash[1]), number
    for above in range(number - 1, max(-1, number - 200), -1):
        line = lines[above]
        if line.startswith(dash[0]):
            return None
        if heading := re.fullmatch(r"( *(?:- +)?)[\w ]+:\s*(#.*)?", line):
            if len(heading[1]) < column:
                break
        elif line.strip() and not line.lstrip().startswith("#"):
            first = above
    else:
        return None
    start = len(lines[first]) - len(lines[first].lstrip())
    if first == number or not re.match(r" *(- |[\w ]+: )", lines[first]):
        return None
    message = f"this entry does not start as the one on line {number + 1} does"
    hint = (
        "each entry of a list needs a dash in the same column, with its fields lined up after it; "
        f"line {number + 1} has {column} spaces and then a dash"
    )
    return Advice(first, start, message, hint)


def _indented_opening(number: int, column: int, lines: list[str]) -> int | None:
    """Return the number of the first line of a `|` text, if that is indented too far.

    It must be further in than both this line and the usual step.
    """
    first = None
    for above in range(number - 1, max(-1, number - 200), -1):
        line = lines[above]
        if line.strip() and len(line) - len(line.lstrip()) <= column:
            key = len(line) - len(line.lstrip(" -"))
            is_outside = key < column and first and lines[first].startswith(" " * (key + 3))
            return first if is_outside and line.rstrip().rstrip("-+").endswith(("|", ">")) else None
        first = above if line.strip() else first
    return None
