"""Renders with an event's own templates, and names the line of each mistake in them."""

import pickle
import re
from collections.abc import Mapping
from typing import Any

from printgen.diagnostics import Location
from printgen.prose.tree import Image, Prose
from printgen.prose.wording import Words
from printgen.templates.errors import LayoutError
from printgen.templates.located_xml import parse_with_positions
from printgen.templates.rendering import Rendered, Templates, bundled_sources
from printgen.templates.sandbox_process import SECONDS, SandboxProcess
from printgen.templates.sandbox_values import sandbox_copy
from printgen.templates.template_source import TemplateSource, imports, unknown_phrase
from printgen.templates.validation import TOO_MUCH, RenderedValidator, guess
from printgen.text.spelling import quoted
from printgen.theme.styles import Theme

# A piece may hold a fixed number of letters, plus a multiple of the size of its pickled view.
_FOR_A_PAGE, _FOR_A_CARD, _TIMES_ITS_VIEW = 150_000, 20_000, 20
_MARKUP = 5  # its XML may be this many times as long, for tags, indents and position markers
_DEFINED = re.compile(r"\{%[-+]?\s*macro\s+(\w+)")
_LOOP = "look for a loop within a loop, or a value that doubles each time round"
_FAULTS = {
    "time": (f"this template had not finished when its {SECONDS:g} seconds ran out", _LOOP),
    "memory": ("this template needs far too much memory", _LOOP),
    "size": TOO_MUCH[:2],
    "recursion": ("this template calls itself without end", "make the macro or import stop"),
    "python": (
        "a template may not reach into Python",
        "use only the variables and functions that docs/reference/layouts.md lists",
    ),
    "stopped": (
        "the process that runs the event's templates stopped without a word",
        "it may have run out of memory; move this file away to print with the bundled one",
    ),
}


class OwnTemplates:
    """A renderer for an event that has templates of its own.

    A template that is the event's, or that imports one of the event's, is run in the sandbox and
    its output is validated. The rest are rendered as bundled.
    """

    def __init__(self, own: Mapping[str, TemplateSource], words: Words, theme: Theme) -> None:
        self._own, self._words, self._theme = own, words, theme
        self._texts = bundled_sources()
        for name, source in own.items():
            text = source.with_positions()
            if name.endswith("parts.xml") and (bundled := self._texts.get(name)):
                self._texts[f"bundled/{name}"] = bundled
                text += _lacking_macros(name, source.text, bundled)
            self._texts[name] = text
        self._bundled, self._sandbox = Templates(words), SandboxProcess(self._texts, words)
        self._first_own = {name: self._own_file_in(name) for name in self._texts}

    def render(self, name: str, variables: Mapping[str, object]) -> Rendered:
        file = f"{name}.xml"
        source = self._first_own[file]
        if source is None:
            return self._bundled.render(name, variables)
        held: list[Prose | Image] = []
        request = pickle.dumps((file, {k: sandbox_copy(v, held) for k, v in variables.items()}))
        on_pages = "piece" in variables and "slot" not in variables
        allowance = (_FOR_A_PAGE if on_pages else _FOR_A_CARD) + _TIMES_ITS_VIEW * len(request)
        answer = self._sandbox.ask(request, _MARKUP * allowance)
        if "xml" not in answer:
            raise self._error(answer, source)
        references = [held[number] for number in answer["numbers"]]
        root = parse_with_positions(answer["xml"], self._own.values(), source.line(1))
        RenderedValidator(self._theme, references, allowance).validate(root)
        return Rendered(answer["xml"], references, root)

    def with_words(self, words: Words) -> "OwnTemplates":
        return OwnTemplates(self._own, words, self._theme)

    def _own_file_in(self, name: str) -> TemplateSource | None:
        """Return the event's own file for this template, or else the first that it imports."""
        names = [name]
        for each in names:  # grows as it goes
            if each in self._own:
                return self._own[each]
            named = imports(self._texts.get(each, ""))
            # An empty name is an import that is worked out as it runs, so it may be any template.
            names += sorted((set(self._texts) if "" in named else named) - set(names))
        return None

    def _error(self, fault: Mapping[str, Any], source: TemplateSource) -> LayoutError:
        """Turn a sandbox fault into an error at the innermost line that the event wrote."""
        name = fault.get("name", "")
        message, hint = self._message_and_hint(fault["kind"], name, fault.get("choices", []))
        frames = [(file, line) for file, line in fault.get("frames", ()) if file in self._texts]
        places = [self._own[file].line(line) for file, line in frames[::-1] if file in self._own]
        if not places and frames:
            message += " (in the bundled {}, line {}, which uses this file)".format(*frames[-1])
        if places and re.fullmatch(r"[\w.-]+", name):
            return LayoutError(message, hint, _where_typed(name, places))
        return LayoutError(message, hint, places[0] if places else source.line(1))

    def _message_and_hint(self, kind: str, name: str, choices: list[str]) -> tuple[str, str]:
        match kind:
            case "variable":
                return f"there is no variable {quoted(name)}", guess(name, choices)
            case "field":
                hint = (
                    guess(name, choices)
                    if choices
                    else "see docs/reference/layouts.md for each field"
                )
                return f"there is no field or macro {quoted(name)} here", hint
            case "nothing":
                message = f"this piece has nothing to take {quoted(name)} from"
                return message, "what stands before it may be empty, so test that with {% if … %}"
            case "phrase":
                return unknown_phrase(name, self._words)
            case "blank":
                return f"this phrase has a blank {{{name}}} to fill", f'say("…", {name}=…)'
            case "template":
                hint = guess(name, self._texts, "name a file in the event's layouts/ folder")
                return f"there is no template {quoted(name)}", hint
            case "unprintable":
                hint = 'join a list with | join(", "), and call a macro with its brackets'
                hint = f"print one of its fields: {', '.join(choices)}" if choices else hint
                return "this is not something that can be printed", hint
            case "other":
                return f"this cannot be worked out: {name}", "check each value and argument here"
        return _FAULTS[kind]


def _lacking_macros(name: str, copy: str, bundled: str) -> str:
    """Return Jinja that takes from the bundled file each macro that the event's copy lacks.

    So an event's file of macros need hold only some of them.
    """
    lacking = sorted(set(_DEFINED.findall(bundled)) - set(_DEFINED.findall(copy)))
    taken = "".join(f"{{% set {macro} = _bundled.{macro} %}}" for macro in lacking)
    return f'{{% import "bundled/{name}" as _bundled %}}{taken}' if lacking else ""


def _where_typed(name: str, places: list[Location]) -> Location:
    """Find where an unknown name was typed: on one of the failing lines, or else above them.

    A name fails where it is used, which may be after where it was typed.
    """
    word = re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
    earlier = ((at, line) for at in places for line in range(at.line, 0, -1))
    for place, line in (*((at, at.line) for at in places), *earlier):
        if found := word.search(place.lines[line - 1]):
            return Location(place.file, line, found.start() + 1, len(name), lines=place.lines)
    return places[0]
