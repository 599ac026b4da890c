"""Checks the text of an event's own template without running it, and marks where its tags are."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, islice

from jinja2 import Environment, TemplateSyntaxError, nodes

from printgen.diagnostics import Location, Problems
from printgen.model.parsing.typed_entries import is_newer_format
from printgen.prose.wording import Words
from printgen.templates.validation import guess, tag_faults
from printgen.templates.vocabulary import ROOTS
from printgen.text.spelling import quoted
from printgen.theme.scripts import Covers, check_printable
from printgen.theme.settings_files import FORMAT
from printgen.theme.styles import Theme

POSITION_MARKER = "at"  # the target of the processing instruction that says where a tag was typed
_MOST_FAULTS = 50
_HIDDEN = "\ufdd0"  # stands for each character of Jinja, or of a comment
_TAG = re.compile(
    rf"<(/?)([^\s<>/!?{_HIDDEN}][^\s<>/{_HIDDEN}]*+)((?:\"[^\"<]*+\"|'[^'<]*+'|[^<>\"'])*+>)?"
)
_ATTRIBUTE = re.compile(rf"([^\s=\"'/>{_HIDDEN}]++)\s*+(=\s*+)?(\"[^\"]*+\"|'[^']*+'|[^\s>]*+)")
_STRAY = re.compile(
    rf"&(?!(?:amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);)|<(?![A-Za-z/?{_HIDDEN}])"
)
_IMPORT = re.compile(r"""\{%[-+]?\s*(?:import|from|include|extends)\s+(?:["']([^"']*)["']\s)?""")
_JINJA_HINT = "each {{ needs its }}, and each {% if %} or {% for %} its {% endif %} or {% endfor %}"


def imports(text: str) -> set[str]:
    """Return the files that a template imports, includes or extends.

    A name that is worked out as the template runs is returned as an empty string.
    """
    return set(_IMPORT.findall(text))


class TemplateSource:
    """The text of one template. `shown` is its path, as messages give it."""

    def __init__(self, shown: str, text: str) -> None:
        self.shown, self.text = shown, text
        self.lines = tuple(text.split("\n"))
        self._starts = list(accumulate((len(line) + 1 for line in self.lines), initial=0))
        self._markup = ""  # the text with all else hidden, so that offsets match

    def place(self, offset: int, length: int = 1) -> Location:
        """Return the location of `length` characters from an offset in the text."""
        line, last = (bisect_right(self._starts, n) for n in (offset, offset + length - 1))
        column = offset - self._starts[line - 1] + 1
        return Location(self.shown, line, column, length, lines=self.lines, last_line=last)

    def line(self, number: int) -> Location:
        """Return the location of a line without its indent, or of the nearest that exists."""
        number = min(max(number, 1), len(self.lines))
        text = self.lines[number - 1]
        return self.place(
            self._starts[number - 1] + len(text) - len(text.lstrip()), len(text.strip()) or 1
        )

    def with_positions(self) -> str:
        """Return the text with a position marker before each tag. Line numbers do not change.

        `check` must have run first, since it finds which text is markup.
        """
        parts, done = list[str](), 0
        for tag in _TAG.finditer(self._markup):
            marker = (
                f"<?{POSITION_MARKER} {tag.start()} {len(tag[0])} {self.shown.encode().hex()}?>"
            )
            parts += self.text[done : tag.start()], marker
            done = tag.start()
        return "".join(parts) + self.text[done:]

    def check(self, theme: Theme, words: Words, covers: Covers, problems: Problems) -> None:
        """Add to `problems` each fault that can be found without running the template."""
        declared = re.search(r"""\bformat=["']([0-9]+)["']""", self.text)
        if declared:
            version, place = float(declared[1]), self.place(*_extent(declared))
            if is_newer_format(self.shown, version, FORMAT, place, problems):
                return
        for message, place, hint in islice(self._faults(theme, words, problems), _MOST_FAULTS):
            problems.error("layout", message, place, hint)
        printed = re.sub(r"\{#.*?(#\}|$)|<!--.*?(-->|$)", "", self.text, flags=re.S)
        check_printable(printed, self.line(1).through(self.line(len(self.lines))), covers, problems)

    def _faults(
        self, theme: Theme, words: Words, problems: Problems
    ) -> Iterator[tuple[str, Location, str]]:
        environment = Environment()
        try:
            tree = environment.parse(self.text)  # compiling would run its sums, unsandboxed
            self._markup = self._without_jinja(environment)
            yield from self._name_faults(tree, environment, words)
        except TemplateSyntaxError as error:
            yield f"Jinja cannot read this: {error.message}", self._unclosed(error), _JINJA_HINT
            return
        except (RecursionError, ValueError):
            yield "this is too deeply nested or too long for Jinja", self.line(1), "simplify it"
            return
        for stray in _STRAY.finditer(self._markup):
            hint = "to print & or <, write &amp; or &lt;"
            yield f"`{stray[0]}` means something else in XML", self.place(stray.start()), hint
        opened: set[str] = set()
        for tag in _TAG.finditer(self._markup):
            if not tag[1]:
                opened.add(tag[2])
            if not self._markup.startswith(_HIDDEN, tag.end(2)) or tag[2] in ROOTS:
                yield from self._tag_faults(tag, opened, theme, problems)

    def _without_jinja(self, environment: Environment) -> str:
        """Return the text with Jinja and comments masked, so that offsets stay the same."""
        markup, done = "", 0
        for _, kind, value in environment.lex(self.text):
            start = self.text.index(value, done)
            markup += " " * (start - done) + (value if kind == "data" else _HIDDEN * len(value))
            done = start + len(value)
        return re.sub("<!--.*?(?:-->|$)", lambda found: _HIDDEN * len(found[0]), markup, flags=re.S)

    def _unclosed(self, error: TemplateSyntaxError) -> Location:
        """Return the place of a syntax error, or of the opening of a block that is never closed.

        Jinja notices such a block only at the end of the file.
        """
        if innermost := re.search(r"needs to be closed is '(\w+)'", error.message or ""):
            opened: list[re.Match[str]] = []
            before = self.text[: self._starts[min(error.lineno, len(self.lines))]]
            for block in re.finditer(rf"\{{%[-+]?\s*(end)?{innermost[1]}\b", before):
                opened = opened[:-1] if block[1] else [*opened, block]
            if opened and "end of template" in (error.message or ""):
                return self.place(*_extent(opened[-1]))
        return self.line(error.lineno)

    def _name_faults(
        self, tree: nodes.Template, environment: Environment, words: Words
    ) -> Iterator[tuple[str, Location, str]]:
        for used in tree.find_all(nodes.Filter):
            if used.name not in environment.filters or used.name == "random":
                hint = guess(
                    used.name, set(environment.filters) - {"random"}, "see Jinja's filters"
                )
                place = self.line(used.lineno).narrowed_to(used.name)
                yield f"there is no filter {quoted(used.name)}", place, hint
        for call in tree.find_all(nodes.Call):
            says = isinstance(call.node, nodes.Name) and call.node.name in ("say", "each")
            if says and call.args and isinstance(call.args[0], nodes.Const):
                key = str(call.args[0].value)
                if key not in words.phrases and f"{key}.other" not in words.phrases:
                    message, hint = unknown_phrase(key, words)
                    yield message, self.line(call.lineno).narrowed_to(key), hint

    def _tag_faults(
        self, tag: re.Match[str], opened: set[str], theme: Theme, problems: Problems
    ) -> Iterator[tuple[str, Location, str]]:
        closing, name = tag[1], tag[2]
        given: dict[str, str | None] = {}
        places = {name: self.place(tag.start(2), len(name))}
        for found in _ATTRIBUTE.finditer(self._markup, *tag.span(3)) if tag[3] else ():
            key, value = found[1], found[3]
            places[key] = self.place(*_extent(found))
            if not (found[2] and value.startswith(("'", '"'))):
                if _HIDDEN not in tag[0] or found[2]:
                    yield (
                        f"{quoted(key)} needs a value in straight quotes",
                        places[key],
                        'as in gap="4"',
                    )
                return
            given[key] = None if _HIDDEN in value or "&" in value else value[1:-1]
        for fault in tag_faults(name, given, theme):
            if not closing or name not in opened:
                yield fault.message, places[fault.typed], fault.hint
        if name in ROOTS and tag[3] and not closing and "format" not in given:
            hint = f'write <{name} format="1">, so that later versions of printgen read it rightly'
            problems.warn("no-format", f"<{name}> does not give its format", places[name], hint)


def unknown_phrase(key: str, words: Words) -> tuple[str, str]:
    """Return the message and the hint for a phrase that does not exist."""
    hint = guess(key, words.phrases, "`printgen layouts words` writes out every phrase")
    return f"there is no phrase {quoted(key)}", hint


def _extent(found: re.Match[str]) -> tuple[int, int]:
    return found.start(), len(found[0])
