"""Reads the looks that Word and Excel write alike: a theme's colours, and raised text."""

from colorsys import hls_to_rgb, rgb_to_hls
from xml.etree.ElementTree import Element

from printgen.inputs.looks import BLACK, WHITE, Colour, Shift, colour_of

SHIFTS: dict[str, Shift] = {"superscript": "raised", "subscript": "lowered"}
_OTHER_NAMES = {"bg1": "lt1", "tx1": "dk1", "bg2": "lt2", "tx2": "dk2"}


class ThemeColours:
    """A theme's colours, by names such as `accent1`."""

    def __init__(self, theme: Element) -> None:
        self._colours: dict[str, Colour | None] = {"lt1": WHITE, "dk1": BLACK}
        for named in theme.iterfind("themeElements/clrScheme/*"):
            self._colours[named.tag] = self.within(named)

    def named(self, name: str) -> Colour | None:
        """Return a colour of the theme, or None if it has no such colour."""
        return self._colours.get(_OTHER_NAMES.get(name, name))

    def within(self, parent: Element) -> Colour | None:
        """Return the first colour that is given inside a drawing's element, such as a fill."""
        if (given := next((e for e in parent.iter() if e.tag.endswith("Clr")), None)) is None:
            return None
        name = given.get("lastClr") or given.get("val", "")
        colour = colour_of(name) or self.named(name) or {"white": WHITE, "black": BLACK}.get(name)
        changes = {child.tag: share_of(child.get("val", "0")) for child in given}
        return colour and relit(colour, changes.get("lumMod", 1), changes.get("lumOff", 0))


def share_of(typed: str) -> float:
    """Return a drawing's percentage, such as `50000` or `50%`, as a share of 1."""
    return float(typed[:-1]) / 100 if typed.endswith("%") else float(typed) / 100_000


def relit(colour: Colour, times: float, plus: float) -> Colour:
    """Return a colour with its lightness multiplied, and then added to."""
    hue, lightness, saturation = rgb_to_hls(*colour)
    return hls_to_rgb(hue, min(1, max(0, lightness * times + plus)), saturation)
