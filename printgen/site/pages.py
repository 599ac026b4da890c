"""Renders the static pages behind the QR codes, as files in memory."""

import base64
import colorsys
import hashlib
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from printgen.bundle import LAYOUTS
from printgen.model.event import Event
from printgen.prose.tree import Image, Prose, Spans
from printgen.prose.wording import Words
from printgen.rules.dice import Outcome, Peril
from printgen.site.pictures import web_picture
from printgen.site.tables import FACES, answer_tables
from printgen.site.view import site_view

_TEMPLATES = LAYOUTS / "site"
_FONTS = (
    "Cinzel-Bold.ttf",
    "Cinzel-OFL.txt",
    "AtkinsonHyperlegibleNext-Regular.ttf",
    "AtkinsonHyperlegibleNext-Bold.ttf",
    "AtkinsonHyperlegibleNext-OFL.txt",
)
_SCRIPT_PHRASES = ("site.roll.", "dice.outcomes.", "dice.no_danger_dice")


class ProseHtml:
    """Turns prose into HTML, and gathers the pictures that it shows, by their addresses."""

    def __init__(self) -> None:
        self.pictures: dict[str, bytes] = {}
        self._addresses: dict[Image, str] = {}

    def __call__(self, prose: Prose) -> Markup:
        return Markup(self._macros.blocks(prose.blocks).strip())

    def spans(self, spans: Spans) -> Markup:
        return Markup(self._macros.spans(spans))

    def picture(self, image: Image) -> Markup:
        return Markup('<img loading="lazy" src="{}" alt="">').format(self.address_of(image))

    def address_of(self, image: Image) -> str:
        if image not in self._addresses:
            name, data = web_picture(image)
            self._addresses[image] = f"pictures/{name}"
            self.pictures[f"pictures/{name}"] = data
        return self._addresses[image]

    @cached_property
    def _macros(self) -> Any:
        variables = {"root": "", "picture": self.address_of}
        return _environment().get_template("prose.html").make_module(variables)


def site_files(event: Event, words: Words, colours: Mapping[str, str]) -> dict[str, bytes]:
    """Return each file of the site, by its path in the output folder.

    Only an Invictus event has a site.
    """
    if not event.is_invictus:
        return {}
    view = site_view(event, words)
    assets = {f"fonts/{name}": (LAYOUTS / "fonts" / name).read_bytes() for name in _FONTS}

    html = ProseHtml()
    scripts = [(_TEMPLATES / name).read_text("utf-8") for name in ("address.js", "script.js")]
    phrases = {key: words.say(key) for key in words.phrases if key.startswith(_SCRIPT_PHRASES)}
    shared = {
        "site": view,
        "words": words,
        "picture": html.address_of,
        "faces": FACES,
        "perils": list(Peril),
        "outcomes": list(Outcome),
        "data": {"tables": answer_tables(view.max_danger_dice), "phrases": phrases},
        "address_script": Markup(scripts[0]),
        "script": Markup(scripts[1]),
    }
    pages = {}
    for tier in (None, *view.tiers):
        path, root = (f"{tier.id}/index.html", "../") if tier else ("index.html", "")
        style = _render("style.css", root=root, **_shades(colours["accent"]))
        policy = _content_policy(scripts, style)
        page = _render(
            "page.html", here=tier, root=root, style=Markup(style), policy=policy, **shared
        )
        pages[path] = page.encode("utf-8")
    return {f"site/{path}": data for path, data in (pages | assets | html.pictures).items()}


def _render(template: str, **variables: object) -> str:
    return _environment().get_template(template).render(variables)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES, encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _content_policy(scripts: Sequence[str], style: str) -> str:
    """Return a Content-Security-Policy that allows only these scripts and this style.

    It also stops the browser from asking any other site for anything.
    """
    *script_hashes, style_hash = (
        f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
        for text in (*scripts, style)
    )
    return (
        f"default-src 'none'; script-src {' '.join(script_hashes)}; style-src {style_hash}; "
        "img-src 'self' data:; font-src 'self'; base-uri 'none'; form-action 'none'"
    )


def _shades(accent: str) -> dict[str, str]:
    """Return a deep and a bright shade of the accent colour.

    The accent was chosen for white paper, and the site's pages are dark.
    """
    hue, _, saturation = colorsys.rgb_to_hls(*(level / 255 for level in bytes.fromhex(accent[1:])))
    shades = [colorsys.hls_to_rgb(hue, step / 100, saturation) for step in range(101)]
    deep = [shade for shade in shades if _luminance(shade) <= 0.07][-1]
    bright = next(shade for shade in shades if _luminance(shade) >= 0.33)
    return {
        name: "#" + bytes(round(level * 255) for level in shade).hex()
        for name, shade in (("deep", deep), ("bright", bright))
    }


def _luminance(colour: tuple[float, float, float]) -> float:
    """Return a colour's luminance, near enough to WCAG's, by which contrast is judged."""
    red, green, blue = colour
    return float(0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2)
