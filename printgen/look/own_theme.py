"""An event's layouts/theme.yaml, merged key by key into the bundled theme."""

import filecmp
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from printgen.bundle import LAYOUTS
from printgen.diagnostics import Location, Problems
from printgen.look.fonts import OpenFont, font_fault
from printgen.look.reader import Reader, known_as
from printgen.look.theme import Family, Style, Theme, bundled_theme, lightness, rgb, sigil_names
from printgen.sources import Node, Scalar, confine, parse_colour, parse_flag, read_image, suggest
from printgen.sources.spelling import key_of, quoted
from printgen.sources.values import BadValueError
from printgen.wording import bundled_words

SECTIONS = ("colours", "ink_saver", "fonts", "styles", "orders", "logo", "language", "words")
_CUTS = [cut.name for cut in fields(Family)]
_STYLE_KEYS = [key.name for key in fields(Style)]
_NAME = re.compile(r"[^\W_][\w-]{0,39}")
_SMALLEST, _SMALLEST_LARGE, _LARGEST = 8, 16, 120
_ON_PAPER = ("ink", "muted", "accent", "red_suit")
_LEAST_CONTRAST = 0.3


class ThemeReader(Reader):
    """`used` are the words in the event's templates, which may name new colours and styles."""

    def __init__(
        self,
        event: Path,
        layouts: Path,
        used: Collection[str],
        open_font: OpenFont | None,
        problems: Problems,
    ) -> None:
        super().__init__(problems)
        self._event, self._layouts, self._open_font = event, layouts, open_font
        self._used, self._base = set(used), bundled_theme()
        self._new: list[tuple[str, str, Location, Collection[str]]] = []
        self.font_files: dict[Path, tuple[str, str] | None] = {}  # each named, with any fault

    def theme(self, given: Mapping[str, Node]) -> Theme:
        colours = self._colours(given.get("colours"))
        saving = self.fields(given.get("ink_saver"), colours)
        ink_saver = {name: code for name in saving if (code := self._colour(saving[name]))}
        families, fallback = self._fonts(given.get("fonts"))
        styles = dict(self._base.styles)
        for name, node in self._entries(given.get("styles"), self._base.styles, "style"):
            styles[name] = self._style(node, styles.get(name, Style()), families, colours)
        logo = self.scalar(given["logo"]) if "logo" in given else None
        where = self._event, self._layouts
        self._report_unused()
        return Theme(
            colours,
            {**self._base.ink_saver, **ink_saver},
            families,
            styles,
            self._orders(given.get("orders")),
            fallback,
            read_image(where[0], logo.text, where[1], logo.location, self.problems)
            if logo
            else None,
        )

    def _entries(
        self, node: Node | None, known: Collection[str], what: str
    ) -> Iterator[tuple[str, Node]]:
        for name, (key, value) in self.named(node, lambda typed: known_as(typed, known)):
            if name in known:
                yield name, value
            elif _NAME.fullmatch(name) and name not in ("own", "none"):
                self._new.append((name, what, key.location, known))
                yield name, value
            else:
                message = f"{quoted(key.text)} cannot be the name of a {what}"
                hint = "choose another, of letters, digits and hyphens"
                self.problems.error("unknown-field", message, key.location, hint)

    def _report_unused(self) -> None:
        for name, what, place, known in self._new:
            if name in self._used:
                continue
            if near := suggest(name, known):
                message = f"there is no {what} `{name}`"
                self.problems.error("unknown-field", message, place, f"did you mean `{near}`?")
            else:
                message = f"no style or template uses the {what} `{name}`, so it changes nothing"
                self.problems.warn("unused-look", message, place, f"in use: {', '.join(known)}")

    def _colour(self, node: Node) -> str | None:
        if isinstance(node, Scalar) and not node.text and node.comment:  # a code with no quotes
            code = node.comment.split()[0]
            node = Scalar(code, node.location.narrowed_to(code))
        return self.parsed(node, parse_colour)

    def _colours(self, node: Node | None) -> dict[str, str]:
        colours, places = dict(self._base.colours), {}
        for name, value in self._entries(node, self._base.colours, "colour"):
            colours[name] = self._colour(value) or colours.get(name, colours["ink"])
            places[name] = value.location
        pairs = [(name, "") for name in _ON_PAPER] + [("on_banner", "banner"), ("ink", "tint")]
        for ink, ground in pairs:
            levels = (lightness(rgb(colours.get(name, "#ffffff"))) for name in (ink, ground))
            place = places.get(ground) or places.get(ink)
            if place and abs(next(levels) - next(levels)) < _LEAST_CONTRAST:
                on = f"`{ground}`" if ground else "white paper"
                message = f"words in `{ink}` will be hard to read on {on}"
                hint = "make one darker or the other lighter: most people print in grey"
                self.problems.warn("faint-colour", message, place, hint)
        return colours

    def _fonts(self, node: Node | None) -> tuple[dict[str, Family], tuple[Path, ...]]:
        families, fallback = dict(self._base.families), self._base.fallback
        for name, value in self._entries(node, (*families, "fallback"), "font"):
            if name == "fallback":
                fallback = tuple(filter(None, map(self._font, self.items(value))))
                continue
            one_file = isinstance(value, Scalar) and value.text
            given = {"regular": value} if one_file else self.fields(value, _CUTS)
            if name not in families and "regular" not in given:
                message, hint = f"the font `{name}` has no `regular`", "write regular: Name.ttf"
                self.problems.error("missing-field", message, value.location, hint)
            cuts = {cut: path for cut, file in given.items() if (path := self._font(file))}
            families[name] = replace(families.get(name, Family(families["serif"].regular)), **cuts)
        return families, fallback

    def _font(self, node: Node) -> Path | None:
        if (typed := self.scalar(node)) is None:
            return None
        found = Problems()
        path = confine(self._event, typed.text, self._layouts, typed.location, found)
        if path is None:
            bundled = {file.name: file for file in (LAYOUTS / "fonts").glob("*.ttf")}
            if typed.text in bundled:
                return bundled[typed.text]
            for problem in found:
                hint = "name the font's .ttf file, and put a copy of it in the event's layouts/"
                is_file = "." in typed.text and problem.code == "missing-file"
                self.problems.add(problem if is_file else replace(problem, hint=hint))
            return None
        if path not in self.font_files:
            self.font_files[path] = font_fault(path, self._open_font)
        if fault := self.font_files[path]:
            message = f"{quoted(typed.text)} {fault[0]}"
            self.problems.error("unreadable-font", message, typed.location, fault[1])
            return None
        # A PDF holds a font once, so a copy goes by the name of the first.
        known = (*(LAYOUTS / "fonts").glob("*.ttf"), *self.font_files)
        return next(other for other in known if filecmp.cmp(other, path, shallow=False))

    def _style(
        self, node: Node, base: Style, families: Collection[str], colours: Collection[str]
    ) -> Style:
        changes: dict[str, Any] = {}
        for key, value in self.fields(node, _STYLE_KEYS).items():
            if key == "font":
                changes[key] = self.choice(value, families, "font under `fonts` called")
            elif key == "colour":
                changes[key] = self.choice(
                    value, (*colours, "own"), "colour under `colours` called"
                )
            elif key in ("size", "large"):
                # A footer's small print is already under the floor, and may stay there.
                floor = _SMALLEST if key == "size" else _SMALLEST_LARGE
                limits = min(floor, getattr(base, key) or floor), _LARGEST
                why = "smaller type cannot be read in a dim room, and larger does not fit"
                changes[key] = self.within(value, key, limits, why)
            elif key in ("before", "after"):
                changes[key] = self.within(value, key, (0, 144), "it is a space, such as 12 or 4mm")
            elif key in ("leading", "tracking"):
                factors = (0.9, 3) if key == "leading" else (-0.05, 0.5)
                why = "it is multiplied by the size of the type"
                changes[key] = self.within(value, key, factors, why, _parse_factor)
            else:
                changes[key] = self.parsed(value, parse_flag)
        self._used |= {changes.get("font", ""), changes.get("colour", "")}
        return replace(base, **{key: value for key, value in changes.items() if value is not None})

    def _orders(self, node: Node | None) -> dict[str, Mapping[str, str]]:
        orders = dict(self._base.orders)
        for name, (key, value) in self.named(node, self._order_called):
            if name not in orders:
                near = suggest(name, orders)
                hint = "a minor Order's `colour` and `sigil` go in its entry under `orders`"
                message = f"{quoted(name)} is not one of the five major Orders"
                hint = f"did you mean `{near}`?" if near else hint
                self.problems.error("unknown-field", message, key.location, hint)
                continue
            for part, typed in self.fields(value, ("colour", "sigil")).items():
                is_colour = part == "colour"
                chosen = (
                    self._colour(typed)
                    if is_colour
                    else self.choice(typed, sigil_names(), "drawn sigil")
                )
                orders[name] = {**orders[name], part: chosen or orders[name][part]}
        return orders

    def _order_called(self, typed: str) -> str | None:
        phrases, plain = bundled_words().phrases, key_of(typed).removeprefix("the_")
        for order in self._base.orders:
            if known_as(plain, (order, *phrases.get(f"orders.{order}.aliases", ()))):
                return order
        return None


def _parse_factor(text: str) -> float:
    if not re.fullmatch(r"[+-]?([0-9]{1,9}([.,][0-9]*)?|\.[0-9]+)", text):
        raise BadValueError(
            f"{quoted(text)} is not a number", "write one such as 1.25, with no unit"
        )
    return float(text.replace(",", "."))
