"""Merges an event's layouts/theme.yaml, key by key, into the bundled theme."""

import filecmp
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from printgen.bundle import LAYOUTS
from printgen.diagnostics import Hint, Location, Problems
from printgen.inputs.images import read_image
from printgen.inputs.nodes import Node, Scalar
from printgen.inputs.paths import confine
from printgen.model.parsing import kinds, shapes
from printgen.model.parsing.declarations import Declared
from printgen.model.parsing.typed_entries import Reading, TypedEntry, require
from printgen.model.sections.orders import SIGILS
from printgen.prose.wording import bundled_words
from printgen.text.spelling import key_of, quoted, suggest
from printgen.theme.font_checks import OpenFont, font_fault, is_variable
from printgen.theme.settings_files import UNREAD, WORD, by_name, hint_for, known_as, setting
from printgen.theme.styles import Family, Style, Theme, bundled_theme, lightness, rgb, type_size
from printgen.theme.words_file import WordsFile

_NAME = re.compile(r"[^\W_][\w-]{0,39}")
_SMALLEST = {"size": 8, "large": 16}
_ON_PAPER = ("ink", "muted", "accent", "red_suit")
_LEAST_CONTRAST = 0.3
_COLOUR = kinds.colour(warn_if_unquoted=False)


@dataclass(frozen=True, kw_only=True)
class OrderLook(Declared):
    noun, name_field = "Order", ""

    colour: str = setting(_COLOUR, "Its colour", also="color")
    sigil: str = setting(kinds.choice(*SIGILS), "Its drawn sigil")


@dataclass(frozen=True, kw_only=True)
class ThemeFile(WordsFile):
    colours: Any = setting(kinds.named(UNREAD), "Each colour", also="colors")
    ink_saver: Any = setting(kinds.named(_COLOUR), "What each colour becomes when saving ink")
    fonts: Any = setting(kinds.named(UNREAD), "Each font's files, and the `fallback` ones")
    styles: Any = setting(kinds.named(kinds.entry(Style)), "Each text style")
    orders: Any = setting(kinds.named(kinds.entry(OrderLook)), "Each major Order, and `other`")
    logo: Any = setting(replace(WORD, name="picture"), "A picture for the top of the sheets")


@dataclass
class ThemeMerger:
    """Checks an event's theme.yaml, and makes the theme with its changes."""

    event: Path
    layouts: Path
    used: set[str]  # the words in the event's templates, which may name new colours and styles
    open_font: OpenFont | None
    problems: Problems
    font_files: dict[Path, tuple[str, str] | None] = field(default_factory=dict)  # with any fault
    _new: list[tuple[str, str, Location, Collection[str]]] = field(default_factory=list)

    def theme(self, typed: TypedEntry) -> Theme:
        """Return the bundled theme with the file's changes."""
        base, given = bundled_theme(), typed.values
        colours = self._colours(typed)
        ink_saver = dict(base.ink_saver)
        for name, code in self._known(given.get("ink_saver", ()), colours, "a colour"):
            ink_saver |= {name: code} if code else {}
        families, fallback = self._fonts(typed)
        styles = dict(base.styles)
        for name, _, style in self._known_or_new(given.get("styles", ()), base.styles, "style"):
            styles[name] = self._style(style, styles.get(name, Style()), families, colours)
        self._report_unused()
        logo = None
        if path := typed.text("logo"):
            logo = read_image(self.event, path.text, self.layouts, path.location, self.problems)
        return Theme(colours, ink_saver, families, styles, self._orders(typed), fallback, logo)

    def _known(
        self, pairs: Any, known: Collection[str], what: str, hint: str = "", called: Any = None
    ) -> Iterator[tuple[str, Any]]:
        """Yield each name and value whose name is `known`, and report the others."""
        called = called or (lambda typed: known_as(typed, known))
        for name, key, value in by_name(pairs, called, self.problems):
            if name in known:
                yield name, value
            else:
                message, advice = f"{quoted(name)} is not {what}", hint_for(name, known, hint)
                self.problems.error("unknown-field", message, key.location, advice)

    def _known_or_new(
        self, pairs: Any, known: Collection[str], what: str
    ) -> Iterator[tuple[str, Scalar, Any]]:
        """Yield each name, key and value, and note new names for `_report_unused`."""
        for name, key, value in by_name(pairs, lambda typed: known_as(typed, known), self.problems):
            if name in known:
                yield name, key, value
            elif _NAME.fullmatch(name) and name not in ("own", "none"):
                self._new.append((name, what, key.location, known))
                yield name, key, value
            else:
                message = f"{quoted(key.text)} cannot be the name of a {what}"
                hint = "choose another, of letters, digits and hyphens"
                self.problems.error("unknown-field", message, key.location, hint)

    def _report_unused(self) -> None:
        """Report each new name that nothing uses, as an error if it looks like a misspelling."""
        for name, what, place, known in self._new:
            if name in self.used:
                continue
            if near := suggest(name, known):
                message = f"there is no {what} `{name}`"
                self.problems.error("unknown-field", message, place, Hint(suggestion=near))
            else:
                message = f"no style or template uses the {what} `{name}`, so it changes nothing"
                self.problems.warn("unused-look", message, place, f"in use: {', '.join(known)}")

    def _colours(self, typed: TypedEntry) -> dict[str, str]:
        colours, places = dict(bundled_theme().colours), {}
        given = typed.values.get("colours", ())
        for name, _, node in self._known_or_new(given, bundled_theme().colours, "colour"):
            code = _COLOUR.read(node, Reading(self.problems, typed, name))
            colours[name], places[name] = code or colours.get(name, colours["ink"]), node.location
        grounds = [(name, "") for name in _ON_PAPER] + [("on_banner", "banner"), ("ink", "tint")]
        for ink, ground in grounds:
            levels = (lightness(rgb(colours.get(name, "#ffffff"))) for name in (ink, ground))
            place = places.get(ground) or places.get(ink)
            if place and abs(next(levels) - next(levels)) < _LEAST_CONTRAST:
                on = f"`{ground}`" if ground else "white paper"
                message = f"words in `{ink}` will be hard to read on {on}"
                hint = "make one darker or the other lighter: most people print in grey"
                self.problems.warn("faint-colour", message, place, hint)
        return colours

    def _fonts(self, typed: TypedEntry) -> tuple[dict[str, Family], tuple[Family, ...]]:
        families, fallback = dict(bundled_theme().families), bundled_theme().fallback
        given = typed.values.get("fonts", ())
        for name, _, node in self._known_or_new(given, (*families, "fallback"), "font"):
            reading = Reading(self.problems, typed, name)
            if name == "fallback":
                found = (self._family(item, reading, None) for item in shapes.items(node))
                fallback = tuple(filter(None, found))
            elif family := self._family(node, reading, families.get(name)):
                families[name] = family
            else:  # so that the styles that name it raise no further error
                families.setdefault(name, families["serif"])
        return families, fallback

    def _family(self, node: Node, reading: Reading, base: Family | None) -> Family | None:
        typed = kinds.entry(Family).read(node, reading)
        if typed is None:
            return None
        require(typed, () if base else ["regular"], self.problems)
        cuts = {cut: path for cut, file in typed.values.items() if (path := self._font(file))}
        for light, heavy in (("regular", "bold"), ("italic", "bold_italic")):
            if light in cuts and is_variable(cuts[light]):
                cuts.setdefault(heavy, cuts[light])
        return replace(base, **cuts) if base else Family(**cuts) if "regular" in cuts else None

    def _font(self, typed: Scalar) -> Path | None:
        """Return the file of a font, the event's own or a bundled one, or None with an error."""
        found = Problems()
        bundled = {file.name: file for file in (LAYOUTS / "fonts").glob("*.ttf")}
        path = confine(self.event, typed.text, self.layouts, typed.location, found)
        if path is None:
            for problem in () if typed.text in bundled else found:
                hint = Hint(
                    "name the font's .ttf or .otf file, and put a copy in the event's layouts/",
                    "add the font's .ttf or .otf file",
                )
                is_file = "." in typed.text and problem.code == "missing-file"
                self.problems.add(problem if is_file else replace(problem, advice=hint))
            return bundled.get(typed.text)
        if path not in self.font_files:
            self.font_files[path] = font_fault(path, self.open_font)
        if fault := self.font_files[path]:
            message = f"{quoted(typed.text)} {fault[0]}"
            self.problems.error("unreadable-font", message, typed.location, fault[1])
            return None
        # A PDF holds a font once, so a copy goes by the name of the first.
        known = (*bundled.values(), *self.font_files)
        return next(other for other in known if filecmp.cmp(other, path, shallow=False))

    def _style(
        self,
        typed: TypedEntry | None,
        base: Style,
        fonts: Collection[str],
        colours: Collection[str],
    ) -> Style:
        if typed is None:
            return base
        # These depend on the rest of the theme. Small print may stay as small as it is bundled.
        narrower = {"font": kinds.choice(*fonts), "colour": kinds.choice(*colours, "own")}
        narrower |= {k: type_size(min(n, getattr(base, k) or n)) for k, n in _SMALLEST.items()}
        changes = dict(typed.values)
        for key in changes.keys() & narrower:
            changes[key] = narrower[key].read(
                typed.pairs[key].value, Reading(self.problems, typed, key)
            )
        self.used |= {changes.get("font", ""), changes.get("colour", "")}
        return replace(base, **{key: value for key, value in changes.items() if value is not None})

    def _orders(self, typed: TypedEntry) -> dict[str, Mapping[str, str]]:
        orders = dict(bundled_theme().orders)
        what = "one of the five major Orders"
        hint = "a minor Order's `colour` and `sigil` go in its own entry"
        for name, look in self._known(typed.values.get("orders", ()), orders, what, hint, _order):
            orders[name] = {**orders[name], **(look.values if look else {})}
        return orders


def _order(typed: str) -> str | None:
    phrases, plain = bundled_words().phrases, key_of(typed).removeprefix("the_")
    for order in bundled_theme().orders:
        if known_as(plain, (order, *phrases.get(f"orders.{order}.aliases", ()))):
            return order
    return None
